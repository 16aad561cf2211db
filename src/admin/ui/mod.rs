//! The page at `/admin`.

mod catalogue;
mod lists;

use super::{
    api::{self, ClaimSite},
    rules::Overview,
    text,
};
use crate::{
    accounts::{rules::Purpose, ui::if_link_works},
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
use lists::{Links, Lobbies, Members};

#[derive(Clone, Default, PartialEq, serde::Deserialize)]
struct AdminQuery {
    claim: Option<String>,
}

#[component]
pub fn AdminPage() -> impl IntoView {
    match use_query::<AdminQuery>().get_untracked().claim.filter(|_| member().is_none_or(|member| !member.is_owner)) {
        Some(token) => if_link_works(Purpose::Ownership, token, |token, _| claim_page(token)),
        None => for_members("crown", text::admin(), text::pitch(), || {
            let overview = Resource::new(|| (), |()| api::load_overview());
            view! { <Loaded from=overview whole_page=true children=|initial| view! { <Panels initial /> } /> }
        }),
    }
}

fn claim_page(token: String) -> AnyView {
    if member().is_none() {
        return view! {
            <Title text=text::claim_title() />
            <Invitation icon="crown" title=text::claim_title() pitch=text::claim_pitch() is_for_newcomer=true />
        }
        .into_any();
    }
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

#[component]
fn Panels(initial: Overview) -> impl IntoView {
    let is_invitation_only = initial.is_invitation_only;
    view! {
        <div class="stack reading-page admin">
            <h1>{text::admin()}</h1>
            <Catalogue initial />
            <SignUpSettings is_invitation_only />
            <Members />
            <Lobbies />
            <Links />
        </div>
    }
}

#[component]
fn SignUpSettings(is_invitation_only: bool) -> impl IntoView {
    let is_on = RwSignal::new(is_invitation_only);
    let invitation = RwSignal::new(None::<String>);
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
    let link = |path: String| view! { <OneTimeLink path label=text::invitation_link() purpose=Purpose::Invitation /> };
    view! {
        <section class="panel stack">
            <h2>{text::signing_up()}</h2>
            <label class="checkbox">
                <input type="checkbox" checked=is_invitation_only prop:checked=is_on on:change=choose />
                <span>{text::invitation_only()}</span>
            </label>
            <div class="actions">
                <button class="button" type="button" on:click=invite>
                    <Icon name="plus" />
                    {text::invite()}
                </button>
            </div>
            {move || invitation.get().map(link)}
        </section>
    }
}

#[component]
fn OneTimeLink(path: String, label: &'static str, purpose: Purpose) -> impl IntoView {
    view! {
        <section class="one-time-link">
            <CopyLink path label />
            <small class="muted" role="status">
                {text::works_once(purpose.days())}
            </small>
        </section>
    }
}
