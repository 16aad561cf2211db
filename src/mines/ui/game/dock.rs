//! Under the board: the tools while the game lasts, then its result.

use super::session::{Pause, Session};
use crate::{
    mines::{
        paths,
        rules::{Mode, Status},
        text,
        ui::{
            pixel::Emoji,
            result::{ResultDialog, Verdict},
            shortcuts::on_shortcut,
            table::{ModeSwitch, tips},
        },
    },
    ui::toast::Toasts,
};
use leptos::prelude::*;

#[component]
pub fn Dock(session: Session, mode: RwSignal<Mode>, restart: Callback<()>) -> impl IntoView {
    let verdict = Memo::new(move |_| session.verdict.get());
    let lesson = Memo::new(move |_| session.lesson.read().as_ref().map(text::lesson));
    let content = move || match verdict.get() {
        Some(verdict) => result(verdict, lesson.get_untracked(), restart),
        None => view! {
            <ModeSwitch mode><HintButton session /></ModeSwitch>
            {move || lesson.get().map_or_else(tips, |lesson| view! { <p class="mines-lesson">{lesson}</p> }.into_any())}
        }
        .into_any(),
    };
    let news = Memo::new(move |_| {
        format!("{} {}", text::verdict(session.run.read().status()), lesson.get().unwrap_or_default())
    });
    view! {
        <div class="mines-dock">{content}</div>
        <p class="visually-hidden" role="status">{move || news.get()}</p>
    }
    .into_any()
}

/// It stays in reach when it has nothing to give, so as to say why.
#[component]
fn HintButton(session: Session) -> impl IntoView {
    let toasts = Toasts::get();
    let ask = move || match session.run.with_untracked(|run| (run.can_be_hinted(), run.status())) {
        (true, _) => session.set_pause(Some(Pause::Ad)),
        (_, Status::Ready) => toasts.fail(text::hint_too_soon()),
        _ => toasts.fail(text::hint_spent()),
    };
    on_shortcut("h", ask);
    let is_spent = move || (!session.run.read().can_be_hinted()).to_string();
    view! {
        <button type="button" class="pixel-button hint" aria-disabled=is_spent aria-keyshortcuts="H" on:click=move |_| ask()>
            <Emoji symbol="💡" />
            {text::hint()}
        </button>
    }
}

fn result(verdict: Verdict, lesson: Option<String>, restart: Callback<()>) -> AnyView {
    let is_hinted_win = verdict.outcome.is_won && verdict.outcome.is_hinted;
    let remark = lesson.or_else(|| is_hinted_win.then(|| text::hinted_win().to_owned()));
    view! {
        <ResultDialog verdict remark>
            <button type="button" class="pixel-button go" on:click=move |_| restart.run(())>{text::play_again()}</button>
            <a class="pixel-button" href=paths::HOME>{text::menu()}</a>
        </ResultDialog>
    }
    .into_any()
}
