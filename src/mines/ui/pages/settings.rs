use crate::{
    mines::{
        rules::Preferences,
        text,
        ui::{
            ads::use_provider,
            feedback::Cue,
            frame::Frame,
            keeping::Locker,
            pixel::{Switch, Toolbar, waiting},
        },
    },
    ui::page::lazy_page,
};
use leptos::prelude::*;

lazy_page!(SettingsRoute => SettingsPage);

#[component]
fn SettingsPage() -> impl IntoView {
    view! {
        <Frame title=text::settings()>
            <Toolbar heading=text::settings() />
            <Switches />
        </Frame>
    }
}

#[component]
fn Switches() -> impl IntoView {
    let (locker, provider) = (Locker::get(), use_provider(true.into()));
    let switch = move |symbol, label, help, field: fn(&mut Preferences) -> &mut bool| {
        let flip = move || {
            locker.prefer(|preferences| *field(preferences) ^= true);
            // A sample of what was just turned on, and of nothing else.
            let mut sample = Preferences { sound: false, vibration: false, ..Preferences::default() };
            *field(&mut sample) = *field(&mut untrack(|| locker.preferences()));
            Cue::Flag.give(sample);
        };
        let is_on = Signal::derive(move || *field(&mut locker.preferences()));
        view! { <Switch symbol label help is_on on_flip=flip /> }
    };
    let consent = move || {
        let flip = move || locker.prefer(|preferences| preferences.consent = Some(preferences.consent != Some(true)));
        let is_on = Signal::derive(move || locker.preferences().consent == Some(true));
        provider.get().map(|_| view! { <Switch symbol="📣" label=text::outside_ads() help=text::outside_ads_help() is_on on_flip=flip /> })
    };
    let is_loaded = Memo::new(move |_| locker.is_loaded());
    move || match is_loaded.get() {
        false => waiting(),
        true => view! {
            <div class="pixel-page">
                {switch("🔊", text::sound(), text::sound_help(), |all| &mut all.sound)}
                {switch("📳", text::vibration(), text::vibration_help(), |all| &mut all.vibration)}
                {switch("📺", text::retro(), text::retro_help(), |all| &mut all.retro)}
                {consent}
            </div>
        }
        .into_any(),
    }
}
