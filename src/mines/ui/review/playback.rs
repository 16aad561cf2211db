//! Which move a review is at, and the controls that change it.

use crate::{
    mines::{
        rules::{Key, RecordedGame, review::Review},
        text,
        ui::shortcuts::on_shortcut,
    },
    ui::{
        page::{elements, is_typing, on_window},
        storage::Storage,
        storage_owner::StorageOwner,
        timer::Timer,
    },
};
use leptos::{ev, prelude::*};

/// A replay keeps the game's pace, within these bounds for each move.
const SHORTEST_WAIT_MS: u32 = 40;
const LONGEST_WAIT_MS: u32 = 3000;
/// In halves of the game's own speed.
const SPEEDS: [(u32, &str); 4] = [(1, "½×"), (2, "1×"), (4, "2×"), (8, "4×")];
const BOOKMARK: &str = "mines.review-bookmark";

#[derive(Clone, Copy)]
pub struct Playback {
    pub review: StoredValue<Review>,
    /// The board just before the move under review, or after the last.
    pub position: Memo<RecordedGame>,
    pub is_playing: RwSignal<bool>,
    shown: RwSignal<usize>,
    speed: RwSignal<u32>,
    first: usize,
    end: usize,
}

impl Playback {
    /// It opens on the board as the game left it, unless the player is back from practice.
    pub fn new(review: Review) -> Self {
        let (first, end) = (review.first_move, review.length());
        let shown = RwSignal::new(take_bookmark(&review.game.log().id).unwrap_or(end).clamp(first, end));
        let review = StoredValue::new(review);
        let position = Memo::new(move |_| review.read_value().before(shown.get()));
        let playback =
            Self { review, position, is_playing: RwSignal::new(false), shown, speed: RwSignal::new(2), first, end };
        let timer = Timer::new();
        Effect::new(move || match (playback.is_playing.get(), shown.get()) {
            (true, next) if next < end => {
                let pause = review.read_value().pause_before(next).clamp(SHORTEST_WAIT_MS, LONGEST_WAIT_MS);
                timer.start(pause * 2 / playback.speed.get(), move || shown.set(next + 1));
            }
            (true, _) => playback.is_playing.set(false),
            (false, _) => timer.cancel(),
        });
        playback
    }

    pub fn shown(self) -> usize {
        self.shown.get()
    }

    pub fn go_to(self, number: usize) {
        self.is_playing.set(false);
        self.shown.set(number.clamp(self.first, self.end));
    }

    pub fn step(self, by: isize) {
        self.go_to(self.shown.get_untracked().saturating_add_signed(by));
    }

    pub fn bookmark(self) {
        let place = (self.review.read_value().game.log().id.clone(), self.shown.get_untracked());
        Storage::Session.write(&StorageOwner::current().key(BOOKMARK), &place);
    }

    fn toggle(self) {
        if self.shown() == self.end {
            self.shown.set(self.first);
        }
        self.is_playing.update(|is_playing| *is_playing ^= true);
    }

    /// Past the last mistake comes the first.
    fn jump(self, is_forward: bool) {
        let mistakes = self.review.read_value().mistakes();
        let shown = self.shown();
        let target = match is_forward {
            true => mistakes.iter().find(|&&number| number > shown).or(mistakes.first()),
            false => mistakes.iter().rfind(|&&number| number < shown).or(mistakes.last()),
        };
        target.into_iter().for_each(|&number| self.go_to(number));
    }
}

fn take_bookmark(game: &Key) -> Option<usize> {
    let key = StorageOwner::current().key(BOOKMARK);
    let (_, number) = Storage::Session.read::<(Key, usize)>(&key).filter(|(id, _)| id == game)?;
    Storage::Session.remove(&key);
    Some(number)
}

/// The children stand beside the slider.
#[component]
pub fn PlaybackControls(playback: Playback, children: Children) -> impl IntoView {
    on_shortcut("b", move || playback.jump(false));
    on_shortcut("n", move || playback.jump(true));
    on_shortcut("p", move || playback.toggle());
    on_window(ev::keydown, move |event: web_sys::KeyboardEvent| {
        // The board and the fields have their own use for the arrows.
        let is_taken =
            is_typing(&event) || !elements(".mines-board :focus, dialog[open]").is_empty() || event.alt_key();
        match event.key().as_str() {
            "ArrowLeft" if !is_taken => playback.step(-1),
            "ArrowRight" if !is_taken => playback.step(1),
            _ => {}
        }
    });
    let is_faultless = playback.review.read_value().mistakes().is_empty();
    let jump = move |is_forward: bool, face: &'static str, label: &'static str, key: &'static str| {
        view! {
            <button
                type="button"
                class="pixel-button hint"
                aria-label=label
                title=format!("{label} ({key})")
                aria-keyshortcuts=key
                disabled=is_faultless
                on:click=move |_| playback.jump(is_forward)
            >
                {face}
            </button>
        }
    };
    let step = move |by: isize, face: &'static str, label: &'static str| {
        let go = move |_| playback.step(by);
        view! {
            <button type="button" class="pixel-button" aria-label=label title=label on:click=go>
                {face}
            </button>
        }
    };
    let speed = |(halves, name): (u32, &'static str)| {
        view! {
            <option value=halves selected=halves == playback.speed.get_untracked()>
                {name}
            </option>
        }
    };
    view! {
        <div class="mines-playback" data-quick-taps>
            {jump(false, "«!", text::previous_mistake(), "B")}
            {step(-1, "−1", text::previous_move())}
            <button type="button" class="pixel-button go" aria-keyshortcuts="P" on:click=move |_| playback.toggle()>
                {move || if playback.is_playing.get() { text::pause() } else { text::watch() }}
            </button>
            {step(1, "+1", text::next_move())}
            {jump(true, "!»", text::next_mistake(), "N")}
        </div>
        <div class="mines-timeline" data-quick-taps>
            {children()}
            <input
                type="range"
                aria-label=text::moves()
                min=playback.first
                max=playback.end
                prop:value=playback.shown
                on:input=move |event| playback.go_to(event_target_value(&event).parse().unwrap_or(0))
            />
            <select
                class="pixel-button"
                aria-label=text::speed()
                on:change=move |event| playback.speed.set(event_target_value(&event).parse().unwrap_or(2))
            >
                {SPEEDS.into_iter().map(speed).collect_view()}
            </select>
        </div>
    }
}
