//! The sign-in and sign-up pages.

use super::password::Password;
use crate::{
    accounts::text::needs_invitation,
    app::{
        api::{SignIn, SignUp, SignedIn, has_guest_data, is_invitation_only},
        text,
    },
    base::text::sign_in,
    mines::ui::guest_progress,
    ui::{
        form::{Checkbox, Field, Form, typed},
        icon::Icon,
        page::{link_and_return, use_here, use_query},
    },
};
use leptos::{html, prelude::*, server_fn::ServerFn};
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
    view! {
        <Title text=text::sign_up() />
        <SignInForm title=text::sign_up_title() lead=text::sign_up_lead() is_new=true>
            {text::has_account()}
            <a href=sign_in_href>{sign_in()}</a>
        </SignInForm>
    }
}

#[derive(Clone, Default, PartialEq, serde::Deserialize)]
struct SignInQuery {
    next: Option<String>,
    invitation: Option<String>,
}

#[component]
fn SignInForm(title: &'static str, lead: &'static str, is_new: bool, children: Children) -> impl IntoView {
    let action = if is_new { SignUp::PATH } else { SignIn::PATH };
    let SignInQuery { next, invitation } = use_query().get_untracked();
    let is_uninvited = is_new && invitation.is_none();
    let is_closed =
        Resource::new(|| (), move |()| async move { is_uninvited && is_invitation_only().await == Ok(true) });
    let closed = move || {
        (is_closed.get() == Some(true)).then(|| {
            view! {
                <p class="notice invitation-only">
                    <Icon name="lock" />
                    {needs_invitation()}
                </p>
            }
        })
    };
    let guest_data = Resource::new(|| (), |()| has_guest_data());
    let has_played = RwSignal::new(false);
    Effect::new(move || has_played.set(guest_progress::exists()));
    let choices = NodeRef::<html::Div>::new();
    let move_guest_progress = move |reply: String| {
        let choice = choices.get_untracked().map(|choices| choices.query_selector("[name=keep_guest_data]:checked"));
        if let (Some(Ok(Some(_))), Ok(SignedIn { member_id })) = (choice, serde_json::from_str(&reply)) {
            guest_progress::move_to_member(member_id);
        }
    };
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
            <Transition>{closed}</Transition>
            <Form action reloads=true on_done=move_guest_progress class="panel stack">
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
                <div node_ref=choices>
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
