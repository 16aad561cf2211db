//! The sign-in and sign-up pages.

use super::password::Password;
use crate::{
    accounts::{
        api::{check_link, is_invitation_only},
        rules::Purpose,
        text::{dead_link, dead_link_title, needs_invitation},
    },
    app::{
        api::{SignIn, SignUp, has_guest_data},
        text,
    },
    base::{ApiResult, text::sign_in},
    mines::ui::guest_progress,
    ui::{
        form::{Checkbox, Field, Form, typed},
        icon::Icon,
        invitation::DeadEnd,
        loaded::Loaded,
        page::{facts, link_and_return, use_here, use_query},
    },
};
use leptos::{prelude::*, server_fn::ServerFn};
use leptos_meta::Title;

#[component]
pub fn SignInPage() -> impl IntoView {
    let sign_up_href = link_and_return("/sign-up", &use_here().get_untracked());
    view! {
        <Title text=sign_in() />
        <SignInForm title=text::sign_in_title() lead=text::sign_in_lead() is_new=false>
            {text::no_account()}
            <a href=sign_up_href>{text::sign_up()}</a>
        </SignInForm>
    }
}

#[component]
pub fn SignUpPage() -> impl IntoView {
    let sign_in_href = link_and_return("/sign-in", &use_here().get_untracked());
    let query = use_query::<SignInQuery>();
    let checked = Resource::new(|| (), move |()| check_invitation(query.get_untracked().invitation));
    let page = move |(is_invitation_only, is_invited): (bool, Option<bool>)| {
        let lead = match (is_invitation_only, is_invited) {
            (true, None) => {
                return view! { <DeadEnd title=text::invitation_needed() advice=needs_invitation() /> }.into_any();
            }
            (true, Some(false)) => return view! { <DeadEnd title=dead_link_title() advice=dead_link() /> }.into_any(),
            (false, Some(false)) => text::invitation_not_needed().to_owned(),
            (_, Some(true)) => text::invited_to(&facts().site_name),
            (false, None) => text::sign_up_lead().to_owned(),
        };
        let sign_in_href = sign_in_href.clone();
        view! {
            <Title text=text::sign_up() />
            <SignInForm title=text::sign_up_title() lead is_new=true>
                {text::has_account()}
                <a href=sign_in_href>{sign_in()}</a>
            </SignInForm>
        }
        .into_any()
    };
    view! { <Loaded from=checked children=page /> }
}

/// Whether the club asks for an invitation, and whether this one works.
async fn check_invitation(token: Option<String>) -> ApiResult<(bool, Option<bool>)> {
    let is_invited = match token {
        Some(token) => Some(check_link(Purpose::Invitation, token).await?.is_valid),
        None => None,
    };
    Ok((is_invitation_only().await?, is_invited))
}

#[derive(Clone, Default, PartialEq, serde::Deserialize)]
struct SignInQuery {
    next: Option<String>,
    invitation: Option<String>,
}

#[component]
fn SignInForm(title: &'static str, #[prop(into)] lead: String, is_new: bool, children: Children) -> impl IntoView {
    let action = if is_new { SignUp::PATH } else { SignIn::PATH };
    let SignInQuery { next, invitation } = use_query().get_untracked();
    let guest_data = Resource::new(|| (), |()| has_guest_data());
    let has_played = RwSignal::new(facts().has_guest_games);
    Effect::new(move || has_played.set(guest_progress::exists()));
    // Clubs share computers: whoever signs in may not be the one who played.
    let keep_guest_data = move || {
        let has_some = guest_data.get() == Some(Ok(true)) || has_played.get();
        has_some.then(|| view! { <Checkbox name="keep_guest_data" label=text::keep_guest_data() checked=false /> })
    };
    let name = typed(action, "name");
    let remembers = typed(action, "remember").is_some();
    view! {
        <section class="narrow-page sign-in">
            <Icon name="door" />
            <h1>{title}</h1>
            <p class="lead">{lead}</p>
            <Form action reloads=true class="panel stack">
                <input type="hidden" name="next" value=next.unwrap_or_default() />
                <input type="hidden" name="invitation" value=invitation.unwrap_or_default() />
                <Field label=text::name() hint=if is_new { text::name_hint() } else { "" }>
                    <input
                        name="name"
                        required
                        autocomplete="username"
                        autocapitalize="off"
                        spellcheck="false"
                        dir="auto"
                        value=name
                    />
                </Field>
                <Password name="password" label=text::password() is_new />
                <div>
                    <Checkbox name="remember" label=text::remember() checked=remembers />
                    <Transition>{keep_guest_data}</Transition>
                </div>
                <button class="button primary large">{if is_new { text::sign_up() } else { sign_in() }}</button>
            </Form>
            <p class="muted">{children()}</p>
            {(!is_new).then(|| view! { <p class="muted">{text::forgot_password()}</p> })}
        </section>
    }
}
