use crate::mines::{
    paths, text,
    ui::{
        frame::Frame,
        pixel::{Toolbar, figures, shortcut_link},
    },
};
use leptos::prelude::*;

#[component]
pub fn HowToPage() -> impl IntoView {
    let keys = [
        (text::arrow_keys(), text::move_cursor()),
        (text::enter_key(), text::reveal()),
        ("F", text::flag()),
        ("M", text::mode()),
        ("H", text::hint()),
        ("P", text::pause()),
        ("F2", text::new_game()),
    ];
    view! {
        <Frame title=text::how_to_play()>
            <Toolbar heading=text::how_to_play() />
            <div class="pixel-page mines-cards">
                {card(text::numbers_title(), text::numbers_lesson(), "mine 2 mine 1 2 1 0 0 0")}
                {card(text::flags_title(), text::flags_lesson(), "1 1 1 1 flag 1 1 1 1")}
                {card(text::modes_title(), text::modes_lesson(), "0 1 hidden 0 1 flag 0 1 hidden")}
                {card(
                    text::hints_title(),
                    text::hints_lesson(),
                    "0 0 0 1:evidence 1:evidence 1 hidden hidden 1:subject",
                )} {shortcut_link(paths::LESSON, "🎓", text::take_lesson())}
                <aside aria-label=text::keys()>
                    {figures("mines-keys", keys.map(|(key, effect)| (key.to_owned(), effect.to_owned())).into())}
                </aside>
            </div>
        </Frame>
    }
}

/// `sketch` lists nine cells as the stylesheet names them, each with a class after a colon.
fn card(heading: &'static str, body: &'static str, sketch: &'static str) -> impl IntoView {
    let cells = sketch.split(' ').map(|cell| {
        let (cell, mark) = cell.split_once(':').unwrap_or((cell, ""));
        view! { <div class=format!("mines-cell {mark}") data-art=cell></div> }
    });
    view! {
        <section class="pixel-card mines-card">
            <div class="mines-sketch" aria-hidden="true">
                {cells.collect_view()}
            </div>
            <h2>{heading}</h2>
            <p class="pixel-prose">{body}</p>
        </section>
    }
}
