use super::{
    icon::Icon,
    page::{link_and_return, member, use_here, use_return_link},
};
use crate::base::text::{back_home, sign_in, sign_up};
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

/// What a link that cannot be used leads to.
#[component]
pub fn DeadEnd(title: &'static str, advice: &'static str) -> impl IntoView {
    // Only a sign-up page has somewhere to go next: any other would be come back to.
    let here = use_here().get_untracked();
    let sign_in_href = link_and_return("/sign-in", if here.starts_with("/sign-up") { &here } else { "/" });
    view! {
        <Title text=title />
        <section class="empty invitation">
            <Icon name="lock" />
            <h1>{title}</h1>
            <p class="lead">{advice}</p>
            <div class="actions">
                <a class="button" href="/" rel="external">
                    {back_home()}
                </a>
                <a class="button" href=sign_in_href hidden=member().is_some()>
                    {sign_in()}
                </a>
            </div>
        </section>
    }
}
