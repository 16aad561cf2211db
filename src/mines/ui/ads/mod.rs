//! Consent, and the ad before a hint or between games.

mod google;

pub use google::preload_google;

use super::{board::focus_board, pixel::Emoji, storage::ProgressStorage};
use crate::{
    mines::{
        api::load_ads,
        rules::Preference,
        rules::ads::{Announcement, INTERSTITIALS_PER_VISIT, Provider, REWARDED_SECONDS},
        text,
    },
    ui::{
        dialog::{Dialog, is_any_dialog_open},
        storage::Storage,
        timer::{Timer, device_now, every},
    },
};
use google::Ending;
use leptos::{prelude::*, task::spawn_local};
use rand::seq::IndexedRandom;

/// For our server, and then for Google.
const TIMEOUT_MS: u32 = 5000;
const INTERSTITIAL_DUE: &str = "site.interstitial-due";
const INTERSTITIALS_SHOWN: &str = "site.interstitials-shown";

pub fn note_game_over() {
    Storage::Session.write(INTERSTITIAL_DUE, &true);
}

/// Gives whether one is due, and counts it.
pub fn take_interstitial() -> bool {
    let shown = Storage::Session.read(INTERSTITIALS_SHOWN).unwrap_or(0);
    let is_due = Storage::Session.read(INTERSTITIAL_DUE) == Some(true) && shown < INTERSTITIALS_PER_VISIT;
    Storage::Session.remove(INTERSTITIAL_DUE);
    Storage::Session.write(INTERSTITIALS_SHOWN, &(shown + u32::from(is_due)));
    is_due
}

/// The site's provider, once `is_needed` and unless ads are off or the server is out of reach.
pub fn use_provider(is_needed: Signal<bool>) -> ReadSignal<Option<Provider>> {
    let (provider, set_provider) = signal(None);
    Effect::new(move || {
        if is_needed.get() {
            spawn_local(async move {
                set_provider.try_set(load_ads().await.ok().map(|ads| ads.provider).filter(|&own| own != Provider::Off));
            });
        }
    });
    provider
}

#[component]
pub fn ConsentDialog() -> impl IntoView {
    let storage = ProgressStorage::get();
    let has_no_consent = Memo::new(move |_| storage.is_loaded() && storage.preferences().consent.is_none());
    let provider = use_provider(has_no_consent.into());
    // An answer about the club's announcements says nothing of Google, should the club turn to it later.
    let is_google = move || provider.get() == Some(Provider::GoogleH5);
    let is_unasked =
        Memo::new(move |_| has_no_consent.get() && (is_google() || storage.preferences().between_games.is_none()));
    let answer = move |is_yes: bool| {
        storage.prefer(if untrack(is_google) { Preference::Consent(is_yes) } else { Preference::BetweenGames(is_yes) });
        focus_board();
    };
    let question = move || if is_google() { text::consent_to_google() } else { text::consent_to_house() };
    // Rather than cover another dialog, it waits for the next page.
    let may_ask = Memo::new(move |_| provider.get().is_some() && !is_any_dialog_open());
    let is_open = Signal::derive(move || is_unasked.get() && may_ask.get());
    view! {
        <Dialog is_open on_close=move || answer(false) label=text::consent_title()>
            <h2>{text::consent_title()}</h2>
            <p class="pixel-prose">{question}</p>
            <p class="pixel-prose quiet">{text::consent_either_way()}</p>
            <div class="mines-buttons">
                <button type="button" class="pixel-button" on:click=move |_| answer(false)>
                    {text::refuse()}
                </button>
                <button type="button" class="pixel-button" on:click=move |_| answer(true)>
                    {text::accept()}
                </button>
            </div>
        </Dialog>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Google,
    House,
}

/// Runs one ad from when it is mounted. With ads off or no network, it is earned and over at once.
#[component]
pub fn AdBreak(
    #[prop(optional, into)] on_earned: Option<Callback<()>>,
    #[prop(into)] on_end: Callback<()>,
) -> impl IntoView {
    let preferences = untrack(|| ProgressStorage::get().preferences());
    let is_rewarded = on_earned.is_some();
    let source = RwSignal::new(None);
    let announcement = StoredValue::new(None);
    let is_earned = RwSignal::new(!is_rewarded);
    let earn = Callback::new(move |()| {
        is_earned.set(true);
        on_earned.inspect(|on_earned| on_earned.run(()));
    });
    let finish = Callback::new(move |()| {
        earn.run(());
        on_end.run(());
    });
    let timeout = Timer::new();
    timeout.start(TIMEOUT_MS, move || finish.run(()));
    spawn_local(async move {
        let is_refused = |provider| provider == Provider::House && !is_rewarded && !preferences.shows_between_games();
        let ads = load_ads().await.ok().filter(|ads| ads.provider != Provider::Off && !is_refused(ads.provider));
        if source.is_disposed() {
            return;
        }
        timeout.cancel();
        let Some(ads) = ads else { return finish.run(()) };
        announcement.set_value(ads.announcements.choose(&mut rand::rng()).cloned());
        let is_google = ads.provider == Provider::GoogleH5 && preferences.consent == Some(true);
        source.set(Some(if is_google { Source::Google } else { Source::House }));
    });

    let after_google = Callback::new(move |ending| match ending {
        Ending::Earned => finish.run(()),
        Ending::Skipped => on_end.run(()),
        Ending::NoAd => source.set(Some(Source::House)),
    });
    Effect::new(move || {
        if source.get() == Some(Source::Google) {
            google::run_break(is_rewarded, preferences.sound, after_google);
        }
    });
    let is_open = Signal::derive(move || source.get() == Some(Source::House));
    let content =
        move || Some(house_ad(is_open.get().then(|| announcement.get_value())??, is_rewarded.then_some(earn)));
    let close_label = move || match (is_rewarded, is_earned.get()) {
        (true, false) => text::skip_ad(),
        (true, true) => text::see_hint(),
        (false, _) => text::carry_on(),
    };
    view! {
        <Dialog is_open on_close=on_end label=text::advertisement() class="mines-ad">
            {content}
            <button type="button" class="pixel-button" class:go=is_earned autofocus on:click=move |_| on_end.run(())>
                {close_label}
            </button>
        </Dialog>
    }
}

fn house_ad(Announcement { title, text: words, link }: Announcement, earn: Option<Callback<()>>) -> AnyView {
    let countdown = earn.map(|earn| {
        let since = device_now();
        let left = RwSignal::new(REWARDED_SECONDS);
        every(100, move || {
            let now_left = REWARDED_SECONDS.saturating_sub(device_now().seconds_since(since));
            if now_left < left.get_untracked() {
                left.set(now_left);
                if now_left == 0 {
                    earn.run(());
                }
            }
        });
        let status = move || if left.get() == 0 { text::hint_ready().to_owned() } else { text::hint_in(left.get()) };
        view! {
            <progress aria-hidden="true" max=REWARDED_SECONDS value=move || REWARDED_SECONDS - left.get()></progress>
            <p class="mines-countdown" role="status">
                {status}
            </p>
        }
    });
    let link = link.map(|link| {
        view! {
            <a class="mines-ad-link" href=link target="_blank" rel="noopener">
                {text::have_a_look()}
                " ↗\u{fe0e}"
            </a>
        }
    });
    view! {
        <p class="mines-kicker">
            <Emoji symbol="📣" />
            " "
            {text::from_the_club()}
        </p>
        <h2 dir="auto">{title}</h2>
        <p class="pixel-prose" dir="auto">
            {words}
        </p>
        {link}
        {countdown}
    }
    .into_any()
}
