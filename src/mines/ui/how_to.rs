use super::toolbar::Toolbar;
use crate::{mines::text, ui::page::lazy_page};
use leptos::prelude::*;
use leptos_meta::Title;

lazy_page!(MinesHowToRoute => MinesHowToPage);

#[component]
fn MinesHowToPage() -> impl IntoView {
    view! {
        <Title text=text::how_to_play() />
        <main class="pixel">
            <Toolbar heading=text::how_to_play().to_owned() />
            <div class="mines-lessons">
                {lesson(text::numbers_title(), text::numbers_lesson(), "mine 2 mine 1 2 1 0 0 0")}
                {lesson(text::flags_title(), text::flags_lesson(), "1 1 1 1 flag 1 1 1 1")}
                {lesson(text::modes_title(), text::modes_lesson(), "0 1 hidden 0 1 flag 0 1 hidden")}
                {lesson(text::shortcuts_title(), text::shortcuts_lesson(), "flag 1 hidden 1 1 hidden hidden hidden hidden")}
            </div>
        </main>
    }
    .into_any()
}

/// `sketch` lists nine cells, as the board's `data-cell` names them.
fn lesson(heading: &'static str, body: &'static str, sketch: &'static str) -> impl IntoView {
    let cells = sketch.split(' ').map(|cell| view! { <div class="mines-cell" data-cell=cell></div> }).collect_view();
    view! {
        <section class="mines-lesson">
            <div class="mines-sketch" aria-hidden="true">
                {cells}
            </div>
            <h2>{heading}</h2>
            <p>{body}</p>
        </section>
    }
}
