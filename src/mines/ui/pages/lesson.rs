use crate::mines::{
    paths,
    rules::{
        Action, Level, Mode, Move, Status, Variant,
        lesson::{Exercise, Pattern, Slip},
    },
    text,
    ui::{
        board::{Board, Mark, Zoom, focus_board},
        feedback::Feedback,
        frame::Frame,
        panel::{GamePanel, ModeSwitch, Tips},
        pixel::{Emoji, Toolbar, waiting},
        storage::ProgressStorage,
    },
};
use crate::ui::page::use_is_in_browser;
use leptos::{html, prelude::*};

#[component]
pub fn LessonPage() -> impl IntoView {
    let done = RwSignal::new(0);
    let is_in_browser = use_is_in_browser();
    let screen = move || match Pattern::ALL.get(done.get()) {
        _ if !is_in_browser.get() => waiting(),
        Some(&pattern) => view! { <ExercisePanel pattern done /> }.into_any(),
        None => finished(),
    };
    view! {
        <Frame title=text::lesson()>
            <Toolbar heading=text::lesson() />
            {screen}
        </Frame>
    }
}

#[component]
fn ExercisePanel(pattern: Pattern, done: RwSignal<usize>) -> impl IntoView {
    let storage = ProgressStorage::get();
    let exercise = RwSignal::new(Exercise::new(pattern));
    let grid = exercise.read_untracked().game.setup().grid;
    let slip = RwSignal::new(None::<Slip>);
    let mode = RwSignal::<Mode>::default();
    let cells = Memo::new(move |_| exercise.read().game.cells().to_vec());
    let is_solved = Memo::new(move |_| exercise.read().answers().is_empty());
    let marks = Memo::new(move |_| {
        let exercise = exercise.read();
        // After a slip, the answer shows.
        let answers = exercise.answers().into_iter().filter(|_| slip.get().is_some());
        let mark = |Move { action, at }| (at, if action == Action::Flag { Mark::ProvedMine } else { Mark::Subject });
        exercise.numbers.iter().map(|&at| (at, Mark::Evidence)).chain(answers.map(mark)).collect()
    });
    let play = Callback::new(move |next: Move| {
        let played = exercise.write().play(next);
        slip.set(played.err());
        if played.is_ok() {
            Feedback::after(next.action, Status::Playing).play(storage.preferences());
        }
    });
    Effect::new(focus_board);
    let next = NodeRef::<html::Button>::new();
    Effect::new(move || _ = next.get().map(|next| next.focus()));
    let tools = move || match is_solved.get() {
        true => view! {
            <button type="button" class="pixel-button go" node_ref=next on:click=move |_| *done.write() += 1>
                {text::carry_on()}
            </button>
        }
        .into_any(),
        false => view! {
            <ModeSwitch mode />
            <Tips />
        }
        .into_any(),
    };
    let (name, task) = text::pattern(pattern);
    let heading = format!("{}/{} · {name}", done.get_untracked() + 1, Pattern::ALL.len());
    let reply = move || slip.get().map(text::slip).or(is_solved.get().then(text::well_done));
    view! {
        <GamePanel grid status=Memo::new(|_| Status::Playing) class:lesson=true>
            <h2 class="mines-counters mines-lesson-title">{heading}</h2>
            <Board grid cells marks mode is_frozen=is_solved zoom=Zoom::new() on_move=play />
            <div class="mines-controls">
                <p class="pixel-prose">{task}</p>
                {tools}
                <p class="mines-kicker" role="status">
                    {reply}
                </p>
            </div>
        </GamePanel>
    }
}

fn finished() -> AnyView {
    view! {
        <div class="pixel-notice">
            <Emoji symbol="🎓" />
            <h2>{text::lesson_over()}</h2>
            <p>{text::after_lesson()}</p>
            <a
                class="pixel-button go"
                href=paths::play(Variant {
                    size: Level::Easy.into(),
                    no_guess: true,
                })
            >
                {text::play()}
            </a>
        </div>
    }
    .into_any()
}
