//! Under the board: the tools while the game lasts, then its result.

use super::session::{Pause, Session, Verdict};
use crate::{
    mines::{
        paths,
        rules::{Mode, Status},
        text,
        ui::{
            pixel::Emoji,
            table::{ModeSwitch, ResultDialog, on_shortcut, outcome_figures, tips},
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
    let news = move || format!("{} {}", text::verdict(session.run.read().status()), lesson.get().unwrap_or_default());
    view! {
        <div class="mines-dock">{content}</div>
        <p class="visually-hidden" role="status">{Memo::new(move |_| news())}</p>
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

fn result(Verdict { outcome, best, is_record }: Verdict, lesson: Option<String>, restart: Callback<()>) -> AnyView {
    let status = if outcome.is_won { Status::Won } else { Status::Lost };
    let remark = lesson.or_else(|| (outcome.is_won && outcome.is_hinted).then(|| text::hinted_win().to_owned()));
    view! {
        <ResultDialog status is_record>
            {outcome_figures(&outcome, best)}
            {remark.map(|remark| view! { <p class="mines-lesson">{remark}</p> })}
            <div class="mines-buttons">
                <button type="button" class="pixel-button go" on:click=move |_| restart.run(())>{text::play_again()}</button>
                <a class="pixel-button" href=paths::HOME>{text::menu()}</a>
            </div>
        </ResultDialog>
    }
    .into_any()
}
