use super::{
    icon::Icon,
    page::{member, use_return_link},
};
use crate::base::text::{sign_in, sign_up};
use leptos::prelude::*;
use leptos_meta::Title;

/// The page for a member; for a guest, what an account would bring.
pub fn for_members<V: IntoView>(
    icon: &'static str,
    title: &'static str,
    pitch: &'static str,
    page: impl FnOnce() -> V,
) -> AnyView {
    let page =
        if member().is_some() { page().into_any() } else { view! { <Invitation icon title pitch /> }.into_any() };
    view! {
        <Title text=title />
        {page}
    }
    .into_any()
}

/// What a guest sees in place of a member's page.
#[component]
pub fn Invitation(
    icon: &'static str,
    title: &'static str,
    pitch: &'static str,
    /// The visitor can hardly have an account yet.
    #[prop(optional)]
    is_for_newcomer: bool,
) -> impl IntoView {
    let button = |is_primary| if is_primary { "button primary" } else { "button" };
    view! {
        <section class="empty invitation">
            <Icon name=icon />
            <h1>{title}</h1>
            <p class="lead">{pitch}</p>
            <div class="actions">
                <a class=button(!is_for_newcomer) href=use_return_link("/sign-in")>
                    {sign_in()}
                </a>
                <a class=button(is_for_newcomer) href=use_return_link("/sign-up")>
                    {sign_up()}
                </a>
            </div>
        </section>
    }
}
