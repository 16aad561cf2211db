//! The banners and buttons that pages show of a member's activity.

use super::{ChronoContext, ChronoTab};
use crate::{
    base::text::close,
    battle::{
        api,
        rules::{ActivityState, Invitation},
        text,
        ui::{forms::TakeSeatForm, slides::Slides},
    },
    ui::{icon::Icon, page::member, storage::Storage, storage_owner::StorageOwner, task::Task, timer::ServerClock},
};
use leptos::prelude::*;

const NEWS_READ: &str = "battle.news-read";

/// Rendered with the page, so that nothing jumps, then kept up to date. A guest gets nothing.
fn with_activity(show: fn(Memo<ActivityState>) -> AnyView) -> AnyView {
    if member().is_none() {
        return ().into_any();
    }
    let live = ChronoContext::get().state;
    let loaded = Resource::new(|| (), |()| api::load_activity());
    let content = move || {
        let first = loaded.get()?.unwrap_or_default();
        Some(show(Memo::new(move |_| live.get().filter(|live| live.now >= first.now).unwrap_or_else(|| first.clone()))))
    };
    view! { <Transition>{content}</Transition> }.into_any()
}

#[component]
pub fn StatusBanner(#[prop(optional)] id: Option<&'static str>) -> impl IntoView {
    view! {
        <div id=id class="battle-sticky">
            {with_activity(status)}
        </div>
    }
}

fn status(activity: Memo<ActivityState>) -> AnyView {
    let modal = ChronoContext::get().modal;
    let clock = ServerClock::starting_at(activity.read_untracked().now);
    Effect::new(move || clock.catch_up(activity.read().now));
    let shown = Memo::new(move |_| {
        activity.read().open_battle().map(|battle| (battle.battle_id, battle.status, text::mode_of(battle)))
    });
    let situation = move || activity.read().open_battle().map(|battle| text::situation_of(battle, clock.now()));
    let banner = move || {
        let (id, status, mode) = shown.get()?;
        Some(view! {
            <section class="gb-banner" aria-label=text::your_battle()>
                <a href=api::page_of(id)>
                    <span class="kicker">{format!("{} · {}", text::battle(), text::status_name(status))}</span>
                    <span>{mode} " · " <strong>{situation}</strong></span>
                </a>
                <button class="button primary" type="button" on:click=move |_| modal.set(Some(ChronoTab::Battle))>
                    <Icon name="timer" />
                    {text::chrono()}
                </button>
            </section>
        })
    };
    banner.into_any()
}

#[component]
pub fn InvitationBanner() -> impl IntoView {
    with_activity(|activity| {
        let dismissed = RwSignal::new(Vec::new());
        let task = Task::new();
        // The next state replaces these dismissals, and may bring a new invitation to the same lobby.
        Effect::watch(move || activity.read().now, move |_, _, _| dismissed.write().clear(), false);
        let pending = move || {
            let is_kept = |invitation: &Invitation| !dismissed.read().contains(&invitation.battle_id);
            activity.get().invitations.into_iter().filter(is_kept).collect::<Vec<_>>()
        };
        let banner = move |invitation: Invitation| {
            let battle_id = invitation.battle_id;
            let dismiss =
                move |_| task.run(api::battle_invite_dismiss(battle_id), move |_| dismissed.write().push(battle_id));
            view! {
                <section class="panel battle-banner dashboard-battle-invite-banner" aria-label=text::invitation()>
                    <Icon name="swords" />
                    <div>
                        <h2>{text::invites_you(&invitation.host_name)}</h2>
                        <p class="muted">{text::terms_of_invitation(&invitation)}</p>
                    </div>
                    <div class="actions">
                        <TakeSeatForm battle_id label=text::join() />
                        <button class="button quiet" type="button" on:click=dismiss>
                            {text::ignore()}
                        </button>
                    </div>
                </section>
            }
        };
        view! { <For each=pending key=|invitation| invitation.battle_id children=banner /> }.into_any()
    })
}

#[component]
pub fn ChronoLauncher() -> impl IntoView {
    let ChronoContext { state, modal } = ChronoContext::get();
    let is_in_battle = move || state.read().as_ref().is_some_and(|activity| activity.open_battle().is_some());
    let open = move |_| modal.set(Some(if is_in_battle() { ChronoTab::Battle } else { ChronoTab::Solo }));
    view! {
        <button class="button primary large" type="button" on:click=open>
            <Icon name="timer" />
            {text::launch_chrono()}
        </button>
    }
}

/// It stays until the member closes it on this device.
#[component]
pub fn NewsBanner() -> impl IntoView {
    let key = StoredValue::new(StorageOwner::current().key(NEWS_READ));
    let is_read = RwSignal::new(false);
    let is_open = RwSignal::new(false);
    Effect::new(move || is_read.set(Storage::Local.read(&key.read_value()) == Some(true)));
    let dismiss = move |_| {
        Storage::Local.write(&key.read_value(), &true);
        is_read.set(true);
    };
    view! {
        <section class="panel battle-banner" hidden=is_read>
            <Icon name="bell" />
            <div>
                <p class="kicker">{text::news()}</p>
                <h2>{text::battles()}</h2>
                <p class="muted">{text::battles_lead()}</p>
            </div>
            <div class="actions">
                <button class="button" type="button" on:click=move |_| is_open.set(true)>
                    {text::tutorial()}
                </button>
                <button class="button quiet" type="button" on:click=dismiss>
                    {close()}
                </button>
            </div>
        </section>
        <Slides is_open />
    }
}
