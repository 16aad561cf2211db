//! Who is here and who is coming. An organiser adds, links and drops players.

use super::{
    live::LiveNight,
    who::{Named, WhoField},
};
use crate::{
    base::{MemberId, label::fold},
    decks::text::problems::verdict,
    nights::{
        api::{add_player, check_decks, drop_player, identify_player, remove_player},
        rules::{Answer, Attendee, DeckCheck, Player, Status},
        text::{self, desk},
        ui::is_organiser,
    },
    ui::{
        dialog::{DialogHead, dialog_for},
        icon::Icon,
        loaded::Empty,
        rows::rows_panel,
        task::Task,
        timer::poll,
        toast::Toasts,
    },
};
use leptos::{prelude::*, task::spawn_local};

const DECKS_REFRESH_MS: u32 = 15_000;

#[component]
pub fn Players(live: LiveNight) -> impl IntoView {
    let attendees = live.select(|night| night.attendees.clone());
    let is_organiser = is_organiser();
    let may_add = live.select(move |night| is_organiser && night.summary.status == Status::Open);
    let deck_of = deck_notes(live);
    let adding = RwSignal::new(None::<()>);
    let managed = RwSignal::new(None::<Player>);
    let here = move || {
        let mut players = live.players.get();
        players.sort_by_cached_key(|player| fold(&player.name));
        rows_panel(text::here(), players.into_iter().map(|player| player_row(deck_of(player.user_id), player, managed)))
    };
    let answers = move |heading, belongs: fn(&Attendee) -> bool| {
        let row =
            move |attendee: Attendee| attendee_row(live, deck_of(Some(attendee.user_id)), attendee, may_add.get());
        move || rows_panel(heading, attendees.get().into_iter().filter(|_| live.is_current()).filter(belongs).map(row))
    };
    view! {
        <div class="actions" hidden=move || !may_add.get()>
            <button class="button" type="button" on:click=move |_| adding.set(Some(()))>
                <Icon name="plus" />
                {desk::add_player()}
            </button>
        </div>
        <Show when=move || live.players.read().is_empty() && attendees.read().is_empty()>
            <Empty icon="users" title=text::nobody_yet()>
                <p>{text::nobody_yet_hint()}</p>
            </Empty>
        </Show>
        {here}
        {answers(text::coming(), |each| each.answer == Answer::Yes && each.waiting_place.is_none())}
        {answers(text::waiting(), |each| each.waiting_place.is_some())}
        {answers(text::maybe(), |each| each.answer == Answer::Maybe)}
        {answers(text::not_coming(), |each| each.answer == Answer::No)}
        {dialog_for(adding, desk::add_player(), "top-dialog", move |()| add_form(live, adding))}
        {dialog_for(managed, desk::player(), "top-dialog", move |player| manage(live, player, managed))}
    }
}

/// For an organiser, each member's deck and how it stands in the format. The list is of use without them.
fn deck_notes(live: LiveNight) -> impl Fn(Option<MemberId>) -> Option<String> + Copy + Send + Sync {
    let checks = RwSignal::new(Vec::<DeckCheck>::new());
    let format = live.select(|night| night.summary.plan.format.clone());
    if is_organiser() {
        let load =
            move || spawn_local(async move { _ = check_decks(live.id, true).await.map(|all| checks.try_set(all)) });
        Effect::new(move || format.with(|_| load()));
        // Editing a deck does not change the night.
        poll(DECKS_REFRESH_MS, load);
    }
    move |member| {
        let check = checks.read().iter().find(|check| Some(check.user_id) == member).cloned()?;
        let standing = match check.verdict {
            Some(found) => verdict(found, &format.read()).map(|(_, words)| words),
            None => Some(text::deck_deleted().to_owned()),
        };
        Some([check.name].into_iter().chain(standing).collect::<Vec<_>>().join(" · "))
    }
}

fn name_and_note(name: &str, note: Option<String>) -> impl IntoView + use<> {
    view! {
        <div>
            <bdi>{text::name(name)}</bdi>
            {note.map(|note| view! { <small class="muted">{note}</small> })}
        </div>
    }
}

fn player_row(deck: Option<String>, player: Player, managed: RwSignal<Option<Player>>) -> impl IntoView {
    let note = deck.or(player.user_id.is_none().then(|| text::walk_in().to_owned()));
    let lines = name_and_note(&player.name, note);
    let dropped = player.is_dropped.then(|| view! { <span class="badge">{text::dropped()}</span> });
    let edit = is_organiser().then(|| {
        view! {
            <button
                class="icon-button"
                type="button"
                aria-label=desk::manage(&text::name(&player.name))
                on:click=move |_| managed.set(Some(player.clone()))
            >
                <Icon name="edit" />
            </button>
        }
    });
    view! { <li>{lines} {dropped} {edit}</li> }
}

fn attendee_row(live: LiveNight, deck: Option<String>, attendee: Attendee, may_add: bool) -> impl IntoView {
    let Attendee { user_id, name, .. } = attendee;
    let check_in = may_add.then(|| {
        let press = move |_| live.send(add_player(live.id, None, Some(user_id)));
        view! {
            <button class="button" type="button" aria-label=desk::check_in_of(&name) on:click=press>
                {desk::check_in()}
            </button>
        }
    });
    view! { <li>{name_and_note(&name, deck)} {check_in}</li> }
}

/// It stays open, as people come in groups.
fn add_form(live: LiveNight, is_open: RwSignal<Option<()>>) -> AnyView {
    let typed = RwSignal::new(String::new());
    // One at a time: a walk-in's name is refused the second time.
    let (task, toasts) = (Task::new(), Toasts::get());
    let on_choose = Callback::new(move |(name, member): Named| {
        task.run(live.refreshed(add_player(live.id, Some(name.clone()), member)), move |_| {
            toasts.succeed_on_topic(desk::add_player(), desk::added(name.trim()));
            typed.try_update(|typed| _ = (*typed == name || member.is_some()).then(|| typed.clear()));
        });
    });
    view! {
        <DialogHead title=desk::add_player() on_close=move || is_open.set(None) />
        <WhoField label=desk::who() walk_in_label=desk::add_walk_in() typed on_choose />
    }
    .into_any()
}

fn manage(live: LiveNight, player: Player, managed: RwSignal<Option<Player>>) -> AnyView {
    let Player { player_id, user_id, name, is_dropped } = player;
    let close = move || managed.set(None);
    let typed = RwSignal::new(if user_id.is_none() { name.clone() } else { String::new() });
    let on_choose = Callback::new(move |(name, member): Named| {
        live.send_then(identify_player(live.id, player_id, Some(name), member), move |_| close());
    });
    let drop = move |_| live.send_then(drop_player(live.id, player_id, Some(!is_dropped)), move |_| close());
    let remove = move |_| live.send_then(remove_player(live.id, player_id), move |_| close());
    let is_open = live.state.read().summary.status == Status::Open;
    view! {
        <div class="stack">
            <DialogHead title=text::name(&name) on_close=close />
            <button class="button" type="button" hidden=!is_open on:click=drop>
                {if is_dropped { desk::bring_back() } else { desk::drop() }}
            </button>
            <button
                class="button danger"
                type="button"
                hidden=live.state.read().table_of(player_id).is_some()
                on:click=remove
            >
                {desk::remove()}
            </button>
            <WhoField label=desk::link_or_rename() walk_in_label=desk::rename() typed on_choose />
        </div>
    }
    .into_any()
}
