//! What a component can ask about the current page, its address and the window.

use crate::base::{Member, PageFacts};
use leptos::prelude::*;
use leptos_router::{hooks::use_location, location::Url};
use std::sync::{Arc, OnceLock};

pub fn facts() -> Arc<PageFacts> {
    use_context().unwrap_or_default()
}

pub fn member() -> Option<Member> {
    facts().member.clone()
}

/// The address of the owner's own. Unlike the other facts, it can change during a page's life.
#[derive(Clone, Copy)]
pub struct ClubLogo(pub RwSignal<Option<String>>);

impl ClubLogo {
    pub fn get() -> Self {
        expect_context()
    }
}

/// The class that makes a club's name smaller, so that all of it shows.
pub fn name_length(name: &str) -> &'static str {
    let has_long_word = name.split([' ', '-']).any(|word| word.chars().count() > 16);
    match name.chars().count() {
        ..=10 => "short",
        11..=26 if !has_long_word => "long",
        _ => "very-long",
    }
}

/// The address of a file of `public/`.
pub fn asset(name: &str) -> String {
    // The same for every page, and a context is slow to find for each of a page's hundreds of symbols.
    static ROOT: OnceLock<String> = OnceLock::new();
    [ROOT.get_or_init(|| expect_context::<Arc<PageFacts>>().assets.clone()), "/", name].concat()
}

/// False on the server and during hydration, then true.
pub fn use_is_in_browser() -> ReadSignal<bool> {
    let (is_in_browser, set) = signal(false);
    Effect::new(move || set.set(true));
    is_in_browser
}

/// The current path and query.
pub fn use_here() -> Memo<String> {
    let location = use_location();
    // Not a derived signal, which a view on its way out would read once it is disposed.
    Memo::new(move |_| match location.search.get().trim_start_matches('?') {
        "" => location.pathname.get(),
        query => format!("{}?{query}", location.pathname.get()),
    })
}

/// The query string as a typed value, or the default one if it cannot be read.
///
/// The router's own map decodes twice, which would turn a typed `%41` into `A`.
pub fn use_query<T: serde::de::DeserializeOwned + Default + PartialEq + Send + Sync + 'static>() -> Memo<T> {
    let query = use_location().search;
    Memo::new(move |_| serde_html_form::from_str(query.read().trim_start_matches('?')).unwrap_or_default())
}

/// The query of the page at `path`, if it can be read. The address changes before a page goes, and this does not follow it there.
pub fn use_query_of<T>(path: &'static str) -> Memo<Option<T>>
where
    T: serde::de::DeserializeOwned + Clone + PartialEq + Send + Sync + 'static,
{
    let location = use_location();
    Memo::new(move |last: Option<&Option<T>>| match (last, location.pathname.get()) {
        (Some(last), here) if here.trim_end_matches('/') != path => last.clone(),
        _ => serde_html_form::from_str(location.search.read().trim_start_matches('?')).ok(),
    })
}

/// A link to `page` (sign-in or sign-up) that comes back to `here` afterwards.
pub fn link_and_return(page: &str, here: &str) -> String {
    match here.strip_prefix("/sign-in").or(here.strip_prefix("/sign-up")) {
        Some(query) => format!("{page}{query}"),
        None if here == "/" => page.to_owned(),
        None => format!("{page}?next={}", Url::escape(here)),
    }
}

/// [`link_and_return`] to the current address, which it follows.
pub fn use_return_link(page: &'static str) -> Memo<String> {
    let here = use_here();
    Memo::new(move |_| link_and_return(page, &here.get()))
}

/// Sets the status of a page being rendered on the server.
pub fn set_status(#[cfg_attr(not(feature = "ssr"), allow(unused_variables))] status: u16) {
    #[cfg(feature = "ssr")]
    if let (Some(reply), Ok(status)) = (use_context::<leptos_axum::ResponseOptions>(), status.try_into()) {
        reply.set_status(status);
    }
}

/// Calls `listener` for an event of the whole window, until the component goes.
pub fn on_window<E>(event: E, listener: impl Fn(E::EventType) + 'static)
where
    E: leptos::ev::EventDescriptor + 'static,
    E::EventType: wasm_bindgen::JsCast,
{
    let handle = window_event_listener(event, listener);
    on_cleanup(move || handle.remove());
}

pub fn elements(selector: &str) -> Vec<web_sys::Element> {
    use wasm_bindgen::JsCast;
    let Ok(nodes) = document().query_selector_all(selector) else { return Vec::new() };
    (0..nodes.length()).filter_map(|index| nodes.get(index)?.dyn_into().ok()).collect()
}

/// The whole address in the browser's bar, which can lag behind the router's.
pub fn address() -> Option<String> {
    window().location().href().ok()
}

/// Scrolls just enough to show an element.
pub fn scroll_into_view(element: &web_sys::Element) {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|media| media.matches())
}

/// Whether a key press is text for a field rather than a shortcut.
pub fn is_typing(event: &web_sys::KeyboardEvent) -> bool {
    use wasm_bindgen::JsCast;
    let target = event.target().and_then(|target| target.dyn_into::<web_sys::HtmlElement>().ok());
    target.is_some_and(|target| {
        target.is_content_editable() || matches!(target.tag_name().as_str(), "INPUT" | "TEXTAREA" | "SELECT")
    })
}
