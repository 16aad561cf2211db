//! Gives each alert once on a device, however many tabs are open.

use super::{LiveActivity, reminder::Reminder, widget::use_is_on_battle_page};
use crate::{
    battle::{
        api,
        rules::{
            BattleId,
            alerts::{self, Alert},
        },
        text,
    },
    ui::{
        dialog::CloseButton, floating::keep_clear, icon::Icon, notifier::Notifier, page::elements, storage::Storage,
        storage_owner::StorageOwner, timer::Timer, toast::Toasts,
    },
};
use leptos::{html, prelude::*};

const GIVEN: &str = "battle.alerts";
const MOST_REMEMBERED: usize = 60;
/// A hidden tab waits, so that a visible one gives the alert.
const HIDDEN_WAIT_MS: u32 = 400;
const POPUP_MS: u32 = 12_000;

#[derive(Clone)]
struct Popup {
    key: String,
    message: String,
    battle: BattleId,
}

#[component]
pub fn Alerts(activity: LiveActivity) -> impl IntoView {
    let storage_owner = StorageOwner::current();
    let toasts = Toasts::get();
    let notifier = Notifier::new();
    let is_on_battle_page = use_is_on_battle_page();
    let popup = RwSignal::new(None::<Popup>);
    let is_reminding = RwSignal::new(false);
    let hidden_delay = Timer::new();
    let next_alert = Timer::new();
    let popup_timeout = Timer::new();
    let recheck = Trigger::new();
    let give = move |key: String, alert: Alert| {
        let battle = activity.state.get_untracked().battle;
        let message = text::alert(&alert, battle.as_ref());
        let id = battle.as_ref().map(|battle| battle.battle_id);
        notifier.notify(&message);
        let is_here = id.is_some_and(|id| untrack(|| is_on_battle_page(id)));
        let show_popup = |battle| {
            popup.set(Some(Popup { key: key.clone(), message: message.clone(), battle }));
            popup_timeout.start(POPUP_MS, move || popup.set(None));
        };
        match alert {
            Alert::StillRunning => is_reminding.set(true),
            Alert::Launched | Alert::BattleOver if is_here => popup.set(None),
            // These pages have a banner for it.
            Alert::Invited { .. } if !elements(".dashboard, .battle-list-page").is_empty() => {}
            Alert::Invited { battle, .. } => show_popup(battle),
            Alert::Launched | Alert::BattleOver => id.into_iter().for_each(show_popup),
            // Nothing may cover a racer's board.
            Alert::RivalDone { .. } if battle.is_some_and(|battle| battle.race.is_none()) => {
                toasts.inform(message.clone());
                id.into_iter().for_each(show_popup);
            }
            _ => toasts.inform(message.clone()),
        }
    };
    let give_new = move || {
        let due = alerts::due(&activity.state.read_untracked(), activity.clock.exact());
        let is_due = |key: &str| due.iter().any(|(other, _)| other == key);
        if popup.read_untracked().as_ref().is_some_and(|shown| !is_due(&shown.key)) {
            popup.set(None);
        }
        // Before the server's first message, nothing is known to be over.
        if activity.state.read_untracked().now != Default::default() {
            forget_invitations(storage_owner, is_due);
        }
        due.into_iter().filter(|(key, _)| claim(storage_owner, key)).for_each(|(key, alert)| give(key, alert));
    };
    Effect::new(move || {
        recheck.track();
        let state = activity.state.get();
        let now = activity.clock.exact();
        if document().hidden() {
            hidden_delay.start(HIDDEN_WAIT_MS, give_new)
        } else {
            give_new()
        }
        match alerts::next_at(&state, now) {
            Some(moment) => next_alert.start(moment.millis_since(now) + 1, move || recheck.notify()),
            None => next_alert.cancel(),
        }
    });
    let node = NodeRef::<html::Div>::new();
    keep_clear(node, Signal::derive(move || popup.read().is_some()));
    view! {
        <div class="floating battle-popup" popover="manual" role="status" node_ref=node>
            {move || popup.get().map(|shown| popup_card(shown, popup, activity))}
        </div>
        <Reminder activity is_reminding />
    }
}

/// Marks the alert as given, and gives false if a tab already had.
fn claim(storage_owner: StorageOwner, key: &str) -> bool {
    let mut given: Vec<String> = Storage::Local.read(&storage_owner.key(GIVEN)).unwrap_or_default();
    if !storage_owner.is_current() || given.iter().any(|other| other == key) {
        return false;
    }
    given.insert(0, key.to_owned());
    given.truncate(MOST_REMEMBERED);
    Storage::Local.write(&storage_owner.key(GIVEN), &given);
    true
}

/// An invitation that was answered may be sent again, and must then alert again.
fn forget_invitations(storage_owner: StorageOwner, is_pending: impl Fn(&str) -> bool) {
    let given: Vec<String> = Storage::Local.read(&storage_owner.key(GIVEN)).unwrap_or_default();
    let kept: Vec<&String> = given.iter().filter(|key| !key.ends_with(alerts::INVITED) || is_pending(key)).collect();
    if kept.len() < given.len() {
        Storage::Local.write(&storage_owner.key(GIVEN), &kept);
    }
}

fn popup_card(shown: Popup, popup: RwSignal<Option<Popup>>, activity: LiveActivity) -> impl IntoView {
    let Popup { message, battle, .. } = shown;
    let is_invitation =
        activity.state.read_untracked().invitations.iter().any(|invitation| invitation.battle_id == battle);
    let page = if is_invitation { "/dashboard".to_owned() } else { api::page_of(battle) };
    let is_elsewhere = !untrack(|| use_is_on_battle_page()(battle));
    let link = is_elsewhere.then(|| {
        view! {
            <a class="button primary" href=page on:click=move |_| popup.set(None)>
                {text::see()}
            </a>
        }
    });
    view! {
        <div class="notice">
            <Icon name="swords" />
            <p>{message}</p>
            {link}
            <CloseButton on_close=move || popup.set(None) />
        </div>
    }
}
