use crate::{
    base::text::sign_in,
    collection::text,
    ui::{
        icon::Icon,
        page::{through, use_here},
    },
};
use leptos::prelude::*;

/// What a guest sees in place of a member's page.
#[component]
pub fn Invitation(icon: &'static str, title: &'static str, pitch: &'static str) -> impl IntoView {
    let here = use_here();
    view! {
        <section class="empty invitation">
            <Icon name=icon />
            <h1>{title}</h1>
            <p class="lead">{pitch}</p>
            <div class="actions">
                <a class="button primary" href=move || through("/sign-in", &here.get())>{sign_in()}</a>
                <a class="button" href=move || through("/sign-up", &here.get())>{text::sign_up()}</a>
            </div>
        </section>
    }
    .into_any()
}
