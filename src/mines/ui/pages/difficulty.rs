use crate::{
    base::{ApiError, minutes_and_seconds, text::cancel},
    mines::{
        paths,
        rules::{Level, Preference, Progress, Setup, Size, Variant},
        text,
        ui::{
            pixel::{Switch, shortcut_link},
            storage::{ProgressStorage, saved},
        },
    },
    ui::dialog::Dialog,
};
use leptos::prelude::*;
use leptos_router::hooks::use_navigate;

#[component]
pub fn DifficultyDialog(is_open: RwSignal<bool>) -> impl IntoView {
    let storage = ProgressStorage::get();
    let no_guess = Memo::new(move |_| storage.preferences().no_guess);
    let is_custom = RwSignal::new(false);
    // For each variant under way, its chrono.
    let under_way = Memo::new(move |_| {
        let games = if is_open.get() { saved::resumable(storage.owner) } else { Vec::new() };
        games.iter().map(|game| (game.log().variant, minutes_and_seconds(game.log().millis / 1000))).collect::<Vec<_>>()
    });
    // A game chosen here resumes at once, even if it was left paused.
    Effect::watch(move || is_open.get(), move |_, _, _| saved::note_pause(storage.owner, None), false);
    let link = move |size: Size| {
        let variant = move || Variant { size, no_guess: no_guess.get() };
        let detail = move || match under_way.read().iter().find(|(own, _)| *own == variant()) {
            Some((_, time)) => format!("{} · {time}", text::resume()),
            None => text::setup(size.setup()),
        };
        view! {
            <a class="pixel-button mines-level" data-level=size.code() href=move || paths::play(variant())>
                <span>{text::size(size)}</span>
                " "
                <small>{detail}</small>
            </a>
        }
    };
    let unlisted = move || {
        let is_listed = |variant: &Variant| variant.size.level().is_some() && variant.no_guess == no_guess.get();
        under_way.get().into_iter().filter(|(variant, _)| !is_listed(variant)).map(resume_link).collect_view()
    };
    // The first time that a newcomer is here, and no other.
    let offers_lesson = RwSignal::new(false);
    let is_ready = Memo::new(move |_| is_open.get() && storage.is_loaded());
    Effect::new(move || {
        let is_new = |progress: &Progress| progress.tally.games == 0 && !progress.preferences.lesson_offered;
        offers_lesson.set(is_ready.get() && untrack(|| storage.with(is_new)) == Some(true));
        if offers_lesson.get_untracked() {
            untrack(|| storage.prefer(Preference::LessonOffered(true)));
        }
    });
    let lesson = move || offers_lesson.get().then(|| shortcut_link(paths::LESSON, "🎓", text::lesson_offer()));
    let flip = move || storage.prefer(Preference::NoGuess(!no_guess.get_untracked()));
    view! {
        <Dialog is_open on_close=move || is_open.set(false) label=text::difficulty()>
            <h2>{text::difficulty()}</h2>
            {lesson}
            {unlisted}
            {Level::MAIN.into_iter().map(|level| link(Size::Level(level))).collect_view()}
            <div class="mines-buttons mines-more">
                {link(Level::Expert.into())}
                <button
                    type="button"
                    class="pixel-button"
                    aria-expanded=move || is_custom.get().to_string()
                    on:click=move |_| is_custom.set(!is_custom.get())
                >
                    {text::custom()}
                </button>
            </div>
            <Show when=move || is_custom.get()>
                <CustomForm no_guess />
            </Show>
            <Switch symbol="🧠" label=text::no_guess() help=text::no_guess_help() is_on=no_guess on_flip=flip />
            <button type="button" class="pixel-button" on:click=move |_| is_open.set(false)>
                {cancel()}
            </button>
        </Dialog>
    }
}

fn resume_link((variant, time): (Variant, String)) -> impl IntoView {
    view! {
        <a class="mines-shortcut" href=paths::play(variant)>
            {text::resume_game(&text::variant(variant), &time)}
        </a>
    }
}

#[component]
fn CustomForm(no_guess: Memo<bool>) -> impl IntoView {
    let [width, height, mines] = ["20", "12", "40"].map(|value| RwSignal::new(value.to_owned()));
    let mistake = RwSignal::new(None);
    let navigate = use_navigate();
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let [width, height, mines] = [width, height, mines].map(|typed| typed.get().trim().parse().unwrap_or(0));
        match Setup::custom(width, height, mines).and_then(|setup| Variant::new(Size::Custom(setup), no_guess.get())) {
            Ok(variant) => navigate(&paths::play(variant), Default::default()),
            Err(error) => mistake.set(Some(ApiError::from(error).message)),
        }
    };
    let field = |label: &'static str, typed: RwSignal<String>| {
        view! { <label>{label} <input inputmode="numeric" autocomplete="off" bind:value=typed /></label> }
    };
    let alert = |mistake: String| {
        view! {
            <p class="pixel-prose" role="alert">
                {mistake}
            </p>
        }
    };
    view! {
        <form class="mines-custom" on:submit=submit>
            {field(text::width(), width)}
            {field(text::height(), height)}
            {field(text::mines(), mines)}
            {move || mistake.get().map(alert)}
            <button class="pixel-button go">{text::play()}</button>
        </form>
    }
}
