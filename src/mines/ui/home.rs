use super::{
    HOW_TO_PLAY, PLAY,
    logo::Logo,
    toolbar::{BackButton, Emoji},
};
use crate::{
    base::text::{back_home, cancel},
    mines::{
        rules::{Level, Setup},
        text,
    },
    ui::{dialog::Dialog, page::lazy_page},
};
use leptos::prelude::*;
use leptos_meta::Title;

lazy_page!(MinesHomeRoute => MinesHomePage);

#[component]
fn MinesHomePage() -> impl IntoView {
    let is_choosing = RwSignal::new(false);
    // Until the wasm has loaded, the link leads straight to an easy game.
    let choose = move |event: web_sys::MouseEvent| {
        event.prevent_default();
        is_choosing.set(true);
    };
    view! {
        <Title text=text::minesweeper() />
        <main class="pixel mines-home">
            <BackButton to="/" label=back_home() />
            <div class="mines-title">
                <Logo />
                <p>{text::tagline()}</p>
            </div>
            <nav class="mines-menu" aria-label=text::minesweeper()>
                <a class="pixel-button go" href=PLAY aria-haspopup="dialog" on:click=choose>
                    <Emoji symbol="💣" />
                    {text::play()}
                </a>
                <a class="pixel-button" href=HOW_TO_PLAY>
                    <Emoji symbol="💡" />
                    {text::how_to_play()}
                </a>
            </nav>
            <DifficultyDialog is_open=is_choosing />
        </main>
    }
    .into_any()
}

#[component]
fn DifficultyDialog(is_open: RwSignal<bool>) -> impl IntoView {
    let close = Callback::new(move |()| is_open.set(false));
    view! {
        <Dialog is_open=is_open on_close=close label=text::difficulty() class="mines-difficulty">
            <h2>{text::difficulty()}</h2>
            {Level::ALL.into_iter().map(level_link).collect_view()}
            <button type="button" class="pixel-button" on:click=move |_| is_open.set(false)>
                {cancel()}
            </button>
        </Dialog>
    }
}

fn level_link(level: Level) -> impl IntoView {
    let Setup { grid, mines } = level.setup();
    let address = format!("{PLAY}?level={}", level.code());
    view! {
        <a class="pixel-button mines-level" data-level=level.code() href=address>
            <span>{text::level(level)}</span>
            <small>{text::board_size(grid.width, grid.height, mines)}</small>
        </a>
    }
}
