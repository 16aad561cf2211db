//! The one wrapper for loading and failure, and the page that a failure gets.

use super::{
    icon::Icon,
    page::{link_and_return, set_status, use_here, use_is_in_browser},
    scroll_place,
};
use crate::base::{ApiError, ApiResult, text};
use leptos::prelude::*;
use leptos_meta::Title;

/// Shows a resource once loaded, and keeps showing it while a newer one loads.
///
/// The server builds the children several times, and drops all but the last. So a resource that they create must
/// read its request before it first waits, or else be [`in_browser`].
#[component]
pub fn Loaded<T, F, V>(
    from: Resource<ApiResult<T>>,
    /// A failure replaces the whole page and sets its HTTP status.
    #[prop(optional)]
    whole_page: bool,
    children: F,
) -> impl IntoView
where
    T: Clone + serde::Serialize + serde::de::DeserializeOwned + Send + Sync + 'static,
    F: Fn(T) -> V + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let content = move || {
        scroll_place::restore();
        from.get().map(|reply| match reply {
            Ok(value) => children(value).into_any(),
            Err(error) if whole_page && error.status != 0 => view! { <ErrorPage error /> }.into_any(),
            Err(error) => view! { <Failed error on_retry=move || from.refetch() /> }.into_any(),
        })
    };
    view! { <Loading content /> }
}

/// Draws only once the page is hydrated.
pub fn in_browser(content: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let is_in_browser = use_is_in_browser();
    (move || is_in_browser.get().then(|| untrack(&content))).into_any()
}

/// Not generic, so that `Transition` is compiled once rather than for each use of [`Loaded`].
#[component]
fn Loading(#[prop(into)] content: ViewFn) -> impl IntoView {
    let fallback = || {
        view! {
            <p class="loading" role="status">
                {text::loading()}
            </p>
        }
    };
    view! { <Transition fallback>{move || content.run()}</Transition> }
}

#[component]
pub fn Failed(error: ApiError, #[prop(into)] on_retry: Callback<()>) -> impl IntoView {
    let retry = error.is_temporary().then(|| {
        view! {
            <button class="button" type="button" on:click=move |_| on_retry.run(())>
                {text::retry()}
            </button>
        }
    });
    view! {
        <div class="notice failure" role="alert">
            <Icon name="alert" />
            <p>{error.message}</p>
            {retry}
        </div>
    }
}

/// An empty state, which says what to do next.
#[component]
pub fn Empty(icon: &'static str, #[prop(into)] title: String, children: Children) -> impl IntoView {
    view! {
        <div class="empty">
            <Icon name=icon />
            <p class="empty-title">{title}</p>
            {children()}
        </div>
    }
}

#[component]
pub fn ErrorPage(error: ApiError) -> impl IntoView {
    set_status(error.status);
    let title = match error.status {
        404 => text::page_missing(),
        400..500 => text::page_refused(),
        _ => text::page_broken(),
    };
    let here = use_here().get_untracked();
    let next_step = match error.status {
        401 => Some(
            view! {
                <a class="button primary" href=link_and_return("/sign-in", &here)>
                    {text::sign_in()}
                </a>
            }
            .into_any(),
        ),
        500.. => Some(
            view! {
                <a class="button primary" href=here rel="external">
                    {text::retry()}
                </a>
            }
            .into_any(),
        ),
        _ => None,
    };
    view! {
        <Title text=title />
        <section class="error-page">
            <Icon name="door" />
            <p class="kicker">{error.status}</p>
            <h1>{title}</h1>
            <p class="lead">{error.message}</p>
            <div class="actions">
                {next_step} <a class="button" href="/" rel="external">
                    {text::back_home()}
                </a>
            </div>
        </section>
    }
}
