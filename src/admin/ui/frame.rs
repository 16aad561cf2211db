//! What the pages share: who may see them, their heading and their tabs.

use crate::{
    accounts::rules::AccountError,
    admin::{api::CARDS_PAGE, text},
    ui::{
        icon::Icon,
        invitation::for_members,
        loaded::ErrorPage,
        page::{member, use_query},
    },
};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Overview,
    Club,
    Cards,
    Pages,
    Members,
}

impl Tab {
    fn path_and_name(self) -> (&'static str, &'static str) {
        match self {
            Self::Overview => ("/admin", text::overview()),
            Self::Club => ("/admin/club", text::club()),
            Self::Cards => (CARDS_PAGE, text::cards()),
            Self::Pages => ("/admin/pages", text::pages()),
            Self::Members => ("/admin/members", text::members()),
        }
    }

    /// Where a change leads. Settings are fixed for a page's life, so it is loaded anew.
    pub fn once_saved(self) -> String {
        format!("{}?saved=true", self.path_and_name().0)
    }
}

#[derive(Clone, Default, PartialEq, serde::Deserialize)]
struct SavedQuery {
    #[serde(default)]
    saved: bool,
}

pub fn is_owner() -> bool {
    member().is_some_and(|member| member.is_owner)
}

pub fn for_owner(tab: Tab, content: fn() -> AnyView) -> AnyView {
    only_if(is_owner(), AccountError::NotOwner, move || frame(tab, content))
}

/// A guest is asked to sign in, and any other member is refused.
pub fn only_if(is_allowed: bool, refusal: AccountError, page: impl FnOnce() -> AnyView) -> AnyView {
    let page = || if is_allowed { page() } else { view! { <ErrorPage error=refusal.into() /> }.into_any() };
    for_members("crown", text::admin(), text::pitch(), page)
}

pub fn frame(current: Tab, content: fn() -> AnyView) -> AnyView {
    let link = |tab: Tab| {
        let (path, name) = tab.path_and_name();
        view! {
            <a href=path aria-current=(tab == current).then_some("page")>
                {name}
            </a>
        }
    };
    let tabs = is_owner().then(|| {
        view! {
            <nav class="club-tabs" aria-label=text::admin()>
                {[Tab::Overview, Tab::Club, Tab::Cards, Tab::Pages, Tab::Members].map(link)}
            </nav>
        }
    });
    let query = use_query::<SavedQuery>();
    view! {
        <div class="stack reading-page admin">
            <h1>{text::admin()}</h1>
            {tabs}
            <p class="notice" role="status" hidden=move || !query.read().saved>
                <Icon name="check" />
                {text::saved()}
            </p>
            {content()}
        </div>
    }
    .into_any()
}

/// Goes under what cannot be edited here.
pub fn lock_note(is_locked: bool, why: &'static str) -> Option<AnyView> {
    is_locked.then(|| {
        view! {
            <small class="field-note">
                <Icon name="lock" />
                {why}
            </small>
        }
        .into_any()
    })
}
