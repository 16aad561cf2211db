use crate::mines::{
    rules::{Preference, Preferences, ads::Provider},
    text,
    ui::{
        ads::use_provider,
        feedback::Feedback,
        frame::Frame,
        pixel::{Switch, Toolbar, waiting},
        storage::ProgressStorage,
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
    let storage = ProgressStorage::get();
    let provider = use_provider(true.into());
    let switch = move |symbol, label, help, choice: fn(bool) -> Preference, read: fn(Preferences) -> bool| {
        let is_on = Signal::derive(move || read(storage.preferences()));
        let flip = move || {
            let chosen = choice(!is_on.get_untracked());
            storage.prefer(chosen);
            // A sample of what was just turned on, and of nothing else.
            Feedback::Flag.play(Preferences { sound: false, vibration: false, ..Preferences::default() }.with(chosen));
        };
        view! { <Switch symbol label help is_on on_flip=flip /> }
    };
    let consent = move || {
        provider.get().map(|provider| match provider {
            Provider::GoogleH5 => {
                switch("📣", text::outside_ads(), text::outside_ads_help(), Preference::Consent, |own| {
                    own.consent == Some(true)
                })
            }
            _ => switch(
                "📣",
                text::house_ads(),
                text::house_ads_help(),
                Preference::BetweenGames,
                Preferences::shows_between_games,
            ),
        })
    };
    let is_loaded = Memo::new(move |_| storage.is_loaded());
    move || match is_loaded.get() {
        false => waiting(),
        true => view! {
            <div class="pixel-page">
                {switch("🔊", text::sound(), text::sound_help(), Preference::Sound, |own| own.sound)}
                {switch("📳", text::vibration(), text::vibration_help(), Preference::Vibration, |own| own.vibration)}
                {switch("📺", text::retro(), text::retro_help(), Preference::Retro, |own| own.retro)} {consent}
            </div>
        }
        .into_any(),
    }
}
