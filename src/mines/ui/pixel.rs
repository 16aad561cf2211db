//! The small parts of the Pixel Classic theme.

use crate::{
    base::{ApiError, ApiResult, text::loading},
    mines::{paths, text},
};
use leptos::prelude::*;

/// The variation selector keeps phones from drawing it as an emoji.
pub const BACK_ARROW: &str = "◀\u{fe0e}";

/// The bar of every page but the game's home.
#[component]
pub fn Toolbar(
    #[prop(into)] heading: Signal<String>,
    #[prop(default = paths::HOME.into(), into)] back_to: String,
    /// Gives whether it has kept the visitor on the page.
    #[prop(optional, into)]
    catch_back: Option<Callback<(), bool>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let label = if back_to == paths::HOME { text::back_to_menu() } else { text::back() };
    let back = move |event: web_sys::MouseEvent| {
        if catch_back.is_some_and(|catch| catch.run(())) {
            event.prevent_default();
        }
    };
    view! {
        <header class="pixel-toolbar">
            <a class="pixel-button pixel-square" href=back_to aria-label=label title=label on:click=back>
                {BACK_ARROW}
            </a>
            <h1>{heading}</h1>
            {children.map(|children| children())}
        </header>
    }
}

/// An emoji that only decorates the words beside it.
#[component]
pub fn Emoji(symbol: &'static str) -> impl IntoView {
    view! {
        <span class="pixel-emoji" aria-hidden="true">
            {symbol}
        </span>
    }
}

/// A link that stands out from the buttons around it.
pub fn shortcut_link(address: &'static str, symbol: &'static str, label: &'static str) -> impl IntoView {
    view! {
        <a class="mines-shortcut" href=address>
            <Emoji symbol />
            {label}
        </a>
    }
}

#[component]
pub fn Switch(
    symbol: &'static str,
    label: &'static str,
    help: &'static str,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_flip: Callback<()>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="pixel-switch"
            role="switch"
            aria-checked=move || is_on.get().to_string()
            on:click=move |_| on_flip.run(())
        >
            <Emoji symbol />
            <span>{label} " " <small>{help}</small></span>
            <span class="pixel-switch-state" aria-hidden="true">
                {move || if is_on.get() { text::on() } else { text::off() }}
            </span>
        </button>
    }
}

/// Each is a name and its value.
pub fn figures(class: &'static str, figures: Vec<(String, String)>) -> impl IntoView {
    let figure = |(name, value): (String, String)| {
        view! {
            <div>
                <dt>{name}</dt>
                <dd>{value}</dd>
            </div>
        }
    };
    view! { <dl class=class>{figures.into_iter().map(figure).collect_view()}</dl> }
}

pub fn waiting() -> AnyView {
    view! {
        <p class="pixel-notice waiting" role="status">
            {loading()}
        </p>
    }
    .into_any()
}

pub fn failure(error: ApiError, retry: Option<Callback<()>>) -> AnyView {
    let next_step = match retry.filter(|_| error.is_temporary()) {
        Some(retry) => view! {
            <button type="button" class="pixel-button" on:click=move |_| retry.run(())>
                {crate::base::text::retry()}
            </button>
        }
        .into_any(),
        None => view! {
            <a class="pixel-button" href=paths::HOME>
                {text::menu()}
            </a>
        }
        .into_any(),
    };
    view! {
        <div class="pixel-notice" role="alert">
            <Emoji symbol="🚧" />
            <p>{error.message}</p>
            {next_step}
        </div>
    }
    .into_any()
}

/// Unlike the site's `Loaded`, it leaves the data out of the server's page, which must serve anyone offline.
/// It loads again when `request`'s signals change.
pub fn load_in_browser<T, F, V>(request: impl Fn() -> F + 'static, show: impl Fn(T) -> V + Send + 'static) -> AnyView
where
    T: Clone + Send + Sync + 'static,
    F: Future<Output = ApiResult<T>> + 'static,
    V: IntoView + 'static,
{
    let reply = LocalResource::new(request);
    let retry = Callback::new(move |()| reply.refetch());
    let content = move || match reply.get() {
        None => waiting(),
        Some(Ok(value)) => untrack(|| show(value)).into_any(),
        Some(Err(error)) => failure(error, Some(retry)),
    };
    content.into_any()
}
