//! The pages at `/account` and `/reset-password`.

use super::{password::Password, settings::Account};
use crate::{
    accounts::{rules::Purpose, ui::if_link_works},
    app::{
        api::{ChangePassword, DeleteAccount, ResetPassword},
        text,
    },
    ui::{
        dialog::{Dialog, DialogActions},
        form::Form,
        icon::Icon,
        invitation::{DeadEnd, for_members},
        page::{member, use_query},
        storage_owner::StorageOwner,
        toast::Toasts,
    },
};
use leptos::{html, prelude::*, server_fn::ServerFn};
use leptos_meta::Title;

#[component]
pub fn AccountPage() -> impl IntoView {
    for_members("user", text::account(), text::account_pitch(), || {
        view! {
            <div class="stack narrow-page">
                <h1>{text::account()}</h1>
                <div class="panel">
                    <Account />
                </div>
                <NewPassword />
                <section class="panel stack">
                    <h2>{text::your_data()}</h2>
                    <p class="muted">{text::your_data_hint()}</p>
                    <a class="button" href="/api/accounts/export" rel="external" download>
                        {text::download_data()}
                    </a>
                </section>
                <Deletion />
            </div>
        }
    })
}

#[component]
fn NewPassword() -> impl IntoView {
    let toasts = Toasts::get();
    let name = NodeRef::<html::Input>::new();
    let on_done = move |_: String| {
        toasts.succeed(text::password_changed());
        name.get_untracked().and_then(|field| field.form()).inspect(|form| form.reset());
    };
    view! {
        <Form action=ChangePassword::PATH on_done class="panel stack">
            <h2>{text::password()}</h2>
            // For password managers.
            <input hidden autocomplete="username" value=member().map(|member| member.name) node_ref=name />
            <Password name="password" label=text::current_password() is_new=false />
            <Password name="new_password" label=text::new_password() is_new=true />
            <button class="button primary">{text::change_password()}</button>
        </Form>
    }
}

#[component]
fn Deletion() -> impl IntoView {
    let is_open = RwSignal::new(false);
    let owner = StorageOwner::current();
    let is_owner = member().is_some_and(|member| member.is_owner);
    view! {
        <section class="panel stack">
            <h2>{text::leave_club()}</h2>
            <p class="muted">{if is_owner { crate::accounts::text::is_owner() } else { text::deletion_hint() }}</p>
            <button class="button danger" type="button" hidden=is_owner on:click=move |_| is_open.set(true)>
                {text::delete_account()}
            </button>
        </section>
        <Dialog is_open on_close=move || is_open.set(false) label=text::delete_account()>
            <Form action=DeleteAccount::PATH reloads=true on_done=move |_: String| owner.sign_out() class="stack">
                <h2>{text::delete_account()}</h2>
                <p>{text::deletion_warning()}</p>
                <Password name="password" label=text::password() is_new=false />
                <DialogActions is_open>
                    <button class="button danger">{text::delete_for_good()}</button>
                </DialogActions>
            </Form>
        </Dialog>
    }
}

#[derive(Clone, Default, PartialEq, serde::Deserialize)]
struct Reset {
    token: String,
}

#[component]
pub fn ResetPage() -> impl IntoView {
    let token = use_query::<Reset>().get_untracked().token;
    if token.is_empty() {
        return view! { <DeadEnd title=text::incomplete_link() advice=text::incomplete_link_hint() /> }.into_any();
    }
    if_link_works(Purpose::Reset, token, |token, name| reset_form(token, name.unwrap_or_default()))
}

fn reset_form(token: String, name: String) -> AnyView {
    view! {
        <Title text=text::new_password() />
        <section class="narrow-page sign-in">
            <Icon name="lock" />
            <h1>{text::new_password()}</h1>
            <p class="lead">{text::reset_lead(&name)}</p>
            <Form action=ResetPassword::PATH reloads=true class="panel stack">
                <input type="hidden" name="token" value=token />
                // For password managers.
                <input hidden autocomplete="username" value=name />
                <Password name="password" label=text::password() is_new=true />
                <button class="button primary large">{text::save_and_sign_in()}</button>
            </Form>
        </section>
    }
    .into_any()
}
