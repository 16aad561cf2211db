//! What a review says and marks of one move.

use super::playback::Playback;
use crate::{
    base::text::lang,
    mines::{
        rules::{
            Position, RecordedGame,
            logic::Chances,
            review::{Review, Verdict},
        },
        text,
        ui::{
            board::{Mark, marks_of, marks_of_proof},
            shortcuts::on_shortcut,
        },
    },
    ui::{storage::Storage, storage_owner::StorageOwner},
};
use leptos::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Moment {
    pub marks: Vec<(Position, Mark)>,
    heading: String,
    sentences: String,
    is_mistake: bool,
}

impl Moment {
    /// Of the move that was played next from `position`.
    pub fn of(review: &Review, position: &RecordedGame) -> Self {
        let number = position.log().steps.len();
        let (Some(verdict), Some(&step)) = (review.verdict(number), review.game.log().steps.get(number)) else {
            let help = if review.mistakes().is_empty() { text::no_mistake() } else { text::review_help() };
            let last = position.log().steps.last().map(|step| (step.at, Mark::Played));
            let heading = text::end_of_game().to_owned();
            return Self { marks: last.into_iter().collect(), heading, sentences: help.to_owned(), is_mistake: false };
        };
        let mut marks = vec![(step.at, Mark::Played)];
        let mut sentences = vec![text::verdict(verdict, step.kind)];
        match verdict {
            Verdict::Needless(guess) => {
                let proof = position.proof(step.at);
                marks.extend(proof.as_ref().map_or_else(|| vec![(guess.safest, Mark::Subject)], marks_of_proof));
                sentences
                    .push(text::sure_move(proof.as_ref().map_or(guess.safest, |proof| proof.cell), proof.as_ref()));
            }
            Verdict::Forced(guess) if !guess.is_safest() => marks.push((guess.safest, Mark::Safer)),
            Verdict::Hint => {
                let hint = review.before(number + 1).explanation();
                marks.extend(hint.iter().flat_map(marks_of));
                sentences.extend(hint.as_ref().map(text::explanation));
            }
            _ => {}
        }
        let name = text::verdict_name(verdict, review.is_fatal(number));
        Self {
            marks,
            heading: text::move_heading(review.shown_number(number), &name),
            sentences: sentences.join(" "),
            is_mistake: verdict.is_mistake(),
        }
    }
}

/// It stays as it was left from one review to the next.
pub fn remembered_chances_switch() -> RwSignal<bool> {
    let key = StorageOwner::current().key("mines.shows-chances");
    let is_on = RwSignal::new(Storage::Session.read(&key).unwrap_or(false));
    Effect::new(move || Storage::Session.write(&key, &is_on.get()));
    is_on
}

#[component]
pub fn ChancesSwitch(playback: Playback, is_on: RwSignal<bool>) -> impl IntoView {
    let flip = move || {
        is_on.update(|is_on| *is_on ^= true);
        // A game that is over has no chances left to show.
        if is_on.get() && playback.position.get().status().is_over() {
            playback.step(-1);
        }
    };
    on_shortcut("c", flip);
    view! {
        <button
            type="button"
            class="pixel-button"
            aria-keyshortcuts="C"
            aria-pressed=move || is_on.get().to_string()
            on:click=move |_| flip()
        >
            {text::chances()}
        </button>
    }
}

#[component]
pub fn MomentCard(
    playback: Playback,
    moment: Memo<Moment>,
    shows_chances: RwSignal<bool>,
    chances: Memo<Option<Chances>>,
    cursor: RwSignal<Position>,
) -> impl IntoView {
    let note = move || {
        let (position, at) = (playback.position.read(), cursor.get());
        shows_chances.get().then(|| match chances.read().as_ref() {
            None if position.game().is_under_way() => text::too_tangled().to_owned(),
            None => text::no_chances_here().to_owned(),
            Some(_) if position.game().cell(at).is_open() => text::chances_help().to_owned(),
            Some(chances) => text::chance_at(at.y + 1, at.x + 1, &lang().percent(chances.at(at))),
        })
    };
    view! {
        <div class="mines-moment" class:mistake=move || moment.read().is_mistake>
            // A screen reader could not keep up with a replay.
            <p role="status" aria-live=move || if playback.is_playing.get() { "off" } else { "polite" }>
                <strong>{move || moment.read().heading.clone()}</strong>
                " "
                {move || moment.read().sentences.clone()}
            </p>
            <p class="mines-chance-note">{note}</p>
        </div>
    }
}
