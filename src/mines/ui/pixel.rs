//! The small parts of the Pixel Classic theme.

use crate::{
    base::{ApiError, ApiResult, text::loading},
    mines::{paths, text},
    ui::latest_request::LatestRequest,
};
use leptos::{prelude::*, task::spawn_local};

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
            <a class="pixel-button pixel-square" href=back_to aria-label=label title=label on:click=back>{BACK_ARROW}</a>
            <h1>{move || heading.get()}</h1>
            {children.map(|children| children())}
        </header>
    }
    .into_any()
}

/// An emoji that only decorates the words beside it.
#[component]
pub fn Emoji(symbol: &'static str) -> impl IntoView {
    view! { <span class="pixel-emoji" aria-hidden="true">{symbol}</span> }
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
        <button type="button" class="pixel-switch" role="switch" aria-checked=move || is_on.get().to_string() on:click=move |_| on_flip.run(())>
            <Emoji symbol />
            <span>{label} " " <small>{help}</small></span>
            <span class="pixel-lever" aria-hidden="true">{move || if is_on.get() { text::on() } else { text::off() }}</span>
        </button>
    }
    .into_any()
}

/// Each is a name and its value.
pub fn figures(class: &'static str, figures: Vec<(String, String)>) -> AnyView {
    let figure = |(name, value): (String, String)| view! { <div><dt>{name}</dt><dd>{value}</dd></div> };
    view! { <dl class=class>{figures.into_iter().map(figure).collect_view()}</dl> }.into_any()
}

pub fn waiting() -> AnyView {
    view! { <p class="pixel-notice waiting" role="status">{loading()}</p> }.into_any()
}

pub fn failure(error: ApiError, retry: Option<Callback<()>>) -> AnyView {
    let next_step = match retry.filter(|_| error.is_temporary()) {
        Some(retry) => {
            view! { <button type="button" class="pixel-button" on:click=move |_| retry.run(())>{crate::base::text::retry()}</button> }
                .into_any()
        }
        None => view! { <a class="pixel-button" href=paths::HOME>{text::menu()}</a> }.into_any(),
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

/// Loads in the browser only, unlike the site's own wrapper, and again when `request`'s signals change.
pub fn fetched<T, F>(request: impl Fn() -> F + 'static, show: impl Fn(T) -> AnyView + Send + 'static) -> AnyView
where
    T: Clone + Send + Sync + 'static,
    F: Future<Output = ApiResult<T>> + 'static,
{
    let reply = RwSignal::new(None::<ApiResult<T>>);
    let again = Trigger::new();
    let turns = LatestRequest::new();
    Effect::new(move || {
        again.track();
        let turn = turns.begin();
        let request = request();
        spawn_local(async move {
            let answer = request.await;
            if turns.is_current(turn) {
                reply.set(Some(answer));
            }
        });
    });
    let retry = Callback::new(move |()| again.notify());
    let content = move || match reply.get() {
        None => waiting(),
        Some(Ok(value)) => untrack(|| show(value)),
        Some(Err(error)) => failure(error, Some(retry)),
    };
    content.into_any()
}
