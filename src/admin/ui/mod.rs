//! The page at `/admin`.

mod catalogue;
mod lists;

use super::{
    api::{self, ClaimSite},
    rules::Overview,
    text,
};
use crate::{
    accounts::rules::Purpose,
    ui::{
        form::Form,
        icon::Icon,
        invitation::{Invitation, for_members},
        loaded::Loaded,
        page::{member, use_query},
        share::CopyLink,
        task::Task,
        toast::Toasts,
    },
};
use catalogue::Catalogue;
use leptos::{prelude::*, server_fn::ServerFn, task::spawn_local};
use leptos_meta::Title;
use lists::{Links, Members};

#[derive(Clone, Default, PartialEq, serde::Deserialize)]
struct Asked {
    claim: Option<String>,
}

#[component]
pub fn AdminPage() -> impl IntoView {
    match use_query::<Asked>().get_untracked().claim.filter(|_| member().is_none_or(|member| !member.is_owner)) {
        Some(_) if member().is_none() => view! {
            <Title text=text::claim_title() />
            <Invitation icon="crown" title=text::claim_title() pitch=text::claim_pitch() is_for_newcomer=true />
        }
        .into_any(),
        Some(token) => claim(token),
        None => for_members("crown", text::admin(), text::pitch(), || {
            let overview = Resource::new(|| (), |()| api::load_club());
            view! { <Loaded from=overview whole_page=true children=screen /> }.into_any()
        }),
    }
}

fn claim(token: String) -> AnyView {
    view! {
        <Title text=text::claim_title() />
        <section class="empty invitation">
            <Icon name="crown" />
            <h1>{text::claim_title()}</h1>
            <p class="lead">{text::claim_lead()}</p>
            <Form action=ClaimSite::PATH reloads=true class="stack">
                <input type="hidden" name="token" value=token />
                <button class="button primary large">{text::claim()}</button>
            </Form>
        </section>
    }
    .into_any()
}

fn screen(first: Overview) -> AnyView {
    let is_invitation_only = first.is_invitation_only;
    view! {
        <div class="stack reading-page admin">
            <h1>{text::admin()}</h1>
            <Catalogue first />
            <SigningUp is_invitation_only />
            <Members />
            <Links />
        </div>
    }
    .into_any()
}

#[component]
fn SigningUp(is_invitation_only: bool) -> impl IntoView {
    let is_on = RwSignal::new(is_invitation_only);
    let invitation = RwSignal::new(None);
    let task = Task::new();
    let toasts = Toasts::get();
    let choose = move |event| {
        let on = event_target_checked(&event);
        is_on.set(on);
        spawn_local(async move {
            if let Err(error) = api::set_invitation_only(on).await {
                is_on.try_set(!on);
                toasts.fail(error.message);
            }
        });
    };
    let invite = move |_| task.run(api::make_invitation(), move |link| invitation.set(Some(link.path)));
    view! {
        <section class="panel stack">
            <h2>{text::signing_up()}</h2>
            <label class="checkbox">
                <input type="checkbox" checked=is_invitation_only prop:checked=move || is_on.get() on:change=choose />
                <span>{text::invitation_only()}</span>
            </label>
            <div class="actions"><button class="button" type="button" on:click=invite><Icon name="plus" />{text::invite()}</button></div>
            {move || invitation.get().map(|path| one_time_link(path, text::invitation_link(), Purpose::Invitation))}
        </section>
    }
    .into_any()
}

fn one_time_link(path: String, label: &'static str, purpose: Purpose) -> AnyView {
    view! { <section class="one-time-link"><CopyLink path label /><small class="muted" role="status">{text::works_once(purpose.days())}</small></section> }
        .into_any()
}
