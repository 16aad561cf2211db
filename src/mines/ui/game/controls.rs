//! Under the board: the tools while the game lasts, then its result.

use super::local_game::{LocalGame, Pause};
use crate::{
    mines::{
        rules::{Mode, Status},
        text,
        ui::{
            panel::{ModeSwitch, Tips},
            pixel::Emoji,
            result::{NextSteps, ResultDialog},
            shortcuts::on_shortcut,
        },
    },
    ui::toast::Toasts,
};
use leptos::prelude::*;

#[component]
pub fn Controls(game: LocalGame, mode: RwSignal<Mode>, restart: Callback<()>) -> impl IntoView {
    let result = Memo::new(move |_| game.result.get());
    let explanation = Memo::new(move |_| game.explanation.read().as_ref().map(text::explanation));
    let content = move || match result.get() {
        Some(result) => {
            let is_hinted_win = result.outcome.is_won && result.outcome.is_hinted;
            let remark = explanation.get_untracked().or_else(|| is_hinted_win.then(|| text::hinted_win().to_owned()));
            let id = result.outcome.id.clone();
            view! {
                <ResultDialog result remark>
                    <NextSteps game=id again=text::play_again() restart />
                </ResultDialog>
            }
            .into_any()
        }
        None => view! {
            <ModeSwitch mode>
                <HintButton game />
            </ModeSwitch>
            <Show when=move || explanation.read().is_some() fallback=Tips>
                <p class="mines-message">{explanation}</p>
            </Show>
        }
        .into_any(),
    };
    let announcement = Memo::new(move |_| {
        format!("{} {}", text::end_message(game.recorded.read().status()), explanation.get().unwrap_or_default())
    });
    view! {
        <div class="mines-controls">{content}</div>
        <p class="visually-hidden" role="status">
            {announcement}
        </p>
    }
}

/// It is never really disabled, so that it can say why there is no hint.
#[component]
fn HintButton(game: LocalGame) -> impl IntoView {
    let toasts = Toasts::get();
    let ask = move || match game.recorded.with_untracked(|recorded| (recorded.can_be_hinted(), recorded.status())) {
        (true, _) => game.set_pause(Some(Pause::Ad)),
        (_, Status::Ready) => toasts.fail(text::hint_too_soon()),
        _ => toasts.fail(text::hint_spent()),
    };
    on_shortcut("h", ask);
    let is_spent = move || (!game.recorded.read().can_be_hinted()).to_string();
    view! {
        <button
            type="button"
            class="pixel-button hint"
            aria-disabled=is_spent
            aria-keyshortcuts="H"
            on:click=move |_| ask()
        >
            <Emoji symbol="💡" />
            {text::hint()}
        </button>
    }
}
