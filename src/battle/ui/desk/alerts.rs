//! Gives each alert once on a device, however many tabs are open.

use super::{Desk, attention::Attention, widget::use_is_in_room};
use crate::{
    base::text::close,
    battle::{
        api,
        rules::{
            BattleId,
            alerts::{self, Alert},
        },
        text,
    },
    ui::{
        dialog::Dialog, icon::Icon, page::elements, storage::Storage, storage_owner::StorageOwner, timer::Timer,
        toast::Toasts,
    },
};
use leptos::prelude::*;

const GIVEN: &str = "battle.alerts";
const MOST_REMEMBERED: usize = 60;
/// A tab out of sight lets one in sight speak first.
const HIDDEN_WAIT_MS: u32 = 400;
const POPUP_MS: u32 = 12_000;

#[derive(Clone)]
struct Popup {
    key: String,
    message: String,
    battle: BattleId,
}

#[component]
pub fn Alerts(desk: Desk) -> impl IntoView {
    let holder = StorageOwner::current();
    let toasts = Toasts::get();
    let attention = Attention::new();
    let is_in_room = use_is_in_room();
    let popup = RwSignal::new(None::<Popup>);
    let is_reminding = RwSignal::new(false);
    let soon = Timer::new();
    let later = Timer::new();
    let fading = Timer::new();
    let again = Trigger::new();
    let give = move |key: String, alert: Alert| {
        let battle = desk.state.get_untracked().battle;
        let message = text::alert(&alert, battle.as_ref());
        let id = battle.as_ref().map(|battle| battle.battle_id);
        attention.call(&message);
        let is_here = id.is_some_and(|id| untrack(|| is_in_room(id)));
        let show_popup = |battle| {
            popup.set(Some(Popup { key: key.clone(), message: message.clone(), battle }));
            fading.start(POPUP_MS, move || popup.set(None));
        };
        match alert {
            Alert::LastOneRunning => {
                popup.set(None);
                is_reminding.set(true);
            }
            Alert::Launched | Alert::BattleOver if is_here => popup.set(None),
            // These pages have a banner for it.
            Alert::Invited { .. } if !elements(".dashboard, .battle-hall").is_empty() => {}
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
        let due = alerts::due(&desk.state.read_untracked(), desk.clock.exact());
        let is_due = |key: &str| due.iter().any(|(other, _)| other == key);
        if popup.read_untracked().as_ref().is_some_and(|shown| !is_due(&shown.key)) {
            popup.set(None);
        }
        // Before the server has spoken, nothing is known to be over.
        if desk.state.read_untracked().now != Default::default() {
            forget_invitations(holder, is_due);
        }
        due.into_iter().filter(|(key, _)| claim(holder, key)).for_each(|(key, alert)| give(key, alert));
    };
    Effect::new(move || {
        again.track();
        let state = desk.state.get();
        let now = desk.clock.exact();
        if document().hidden() {
            soon.start(HIDDEN_WAIT_MS, give_new)
        } else {
            give_new()
        }
        match alerts::next_at(&state, now) {
            Some(moment) => later.start(moment.millis_since(now) + 1, move || again.notify()),
            None => later.cancel(),
        }
    });
    view! {
        <div class="battle-popup" role="status">{move || popup.get().map(|shown| card(shown, popup, desk))}</div>
        <Reminder desk is_reminding />
    }
    .into_any()
}

/// Gives whether nobody has given this alert yet.
fn claim(holder: StorageOwner, key: &str) -> bool {
    let mut given: Vec<String> = Storage::Local.read(&holder.key(GIVEN)).unwrap_or_default();
    if !holder.is_still_here() || given.iter().any(|other| other == key) {
        return false;
    }
    given.insert(0, key.to_owned());
    given.truncate(MOST_REMEMBERED);
    Storage::Local.write(&holder.key(GIVEN), &given);
    true
}

/// One that was answered may be made again, and is then news.
fn forget_invitations(holder: StorageOwner, is_pending: impl Fn(&str) -> bool) {
    let given: Vec<String> = Storage::Local.read(&holder.key(GIVEN)).unwrap_or_default();
    let kept: Vec<&String> = given.iter().filter(|key| !key.ends_with(alerts::INVITED) || is_pending(key)).collect();
    if kept.len() < given.len() {
        Storage::Local.write(&holder.key(GIVEN), &kept);
    }
}

fn card(Popup { message, battle, .. }: Popup, popup: RwSignal<Option<Popup>>, desk: Desk) -> AnyView {
    let is_invitation = desk.state.read_untracked().invitations.iter().any(|invitation| invitation.battle_id == battle);
    let page = if is_invitation { "/dashboard".to_owned() } else { api::page_of(battle) };
    let is_elsewhere = !untrack(|| use_is_in_room()(battle));
    let link = is_elsewhere
        .then(|| view! { <a class="button primary" href=page on:click=move |_| popup.set(None)>{text::see()}</a> });
    view! {
        <div class="notice">
            <Icon name="swords" />
            <p>{message}</p>
            {link}
            <button class="icon-button" type="button" aria-label=close() on:click=move |_| popup.set(None)><Icon name="close" /></button>
        </div>
    }
    .into_any()
}

#[component]
fn Reminder(desk: Desk, is_reminding: RwSignal<bool>) -> impl IntoView {
    let running = Memo::new(move |_| {
        let state = desk.state.read();
        state
            .open_battle()
            .filter(|battle| battle.you().is_some_and(|you| you.session_open))
            .map(|battle| battle.battle_id)
    });
    Effect::new(move || {
        if running.get().is_none() {
            is_reminding.set(false);
        }
    });
    let stop = move |_| {
        if let Some(id) = running.get_untracked() {
            desk.task.run(api::chrono_stop(id), move |_| desk.refresh.run(()));
        }
    };
    // The safe choice comes first, since a key pressed for something else may land on it.
    view! {
        <Dialog is_open=is_reminding on_close=move || is_reminding.set(false) label=text::others_finished()>
            <div class="stack">
                <h2>{text::others_finished()}</h2>
                <p>{text::still_running()}</p>
                <div class="actions">
                    <button class="button" type="button" on:click=move |_| is_reminding.set(false)>{text::keep_going()}</button>
                    <button class="button primary" type="button" on:click=stop>{text::stop_chrono()}</button>
                </div>
            </div>
        </Dialog>
    }
    .into_any()
}
