use crate::mines::{
    rules::{Choice, Preferences},
    text,
    ui::{
        ads::use_provider,
        feedback::Cue,
        frame::Frame,
        keeping::Locker,
        pixel::{Switch, Toolbar, waiting},
    },
};
use leptos::prelude::*;

#[component]
pub fn SettingsPage() -> impl IntoView {
    view! {
        <Frame title=text::settings()>
            <Toolbar heading=text::settings() />
            <Switches />
        </Frame>
    }
}

#[component]
fn Switches() -> impl IntoView {
    let locker = Locker::get();
    let provider = use_provider(true.into());
    let switch = move |symbol, label, help, choice: fn(bool) -> Choice| {
        let is_on = Signal::derive(move || locker.preferences().with(choice(true)) == locker.preferences());
        let flip = move || {
            let chosen = choice(!is_on.get_untracked());
            locker.prefer(chosen);
            // A sample of what was just turned on, and of nothing else.
            Cue::Flag.give(Preferences { sound: false, vibration: false, ..Preferences::default() }.with(chosen));
        };
        view! { <Switch symbol label help is_on on_flip=flip /> }
    };
    let consent =
        move || provider.get().map(|_| switch("📣", text::outside_ads(), text::outside_ads_help(), Choice::Consent));
    let is_loaded = Memo::new(move |_| locker.is_loaded());
    move || match is_loaded.get() {
        false => waiting(),
        true => view! {
            <div class="pixel-page">
                {switch("🔊", text::sound(), text::sound_help(), Choice::Sound)}
                {switch("📳", text::vibration(), text::vibration_help(), Choice::Vibration)}
                {switch("📺", text::retro(), text::retro_help(), Choice::Retro)}
                {consent}
            </div>
        }
        .into_any(),
    }
}
