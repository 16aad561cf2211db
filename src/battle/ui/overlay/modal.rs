use super::{ChronoTab, LiveActivity, start_forms::start_forms};
use crate::{
    battle::{
        api,
        rules::{BattleState, Solo, Status},
        text,
        ui::chrono::{BattleChrono, ChronoButton, ChronoPanel, StopQr},
    },
    ui::{
        dialog::{CloseButton, Dialog},
        icon::Icon,
        notifier::NotifyButton,
        page::use_here,
    },
};
use leptos::prelude::*;

#[component]
pub fn ChronoModal(activity: LiveActivity) -> impl IntoView {
    let modal = activity.modal;
    let here = use_here();
    Effect::watch(move || here.get(), move |_, _, _| modal.set(None), false);
    let tab = move |own: ChronoTab, label: &'static str| {
        let is_chosen = move || (modal.get() == Some(own)).to_string();
        view! {
            <button type="button" aria-pressed=is_chosen on:click=move |_| modal.set(Some(own))>
                {label}
            </button>
        }
    };
    let chosen = Memo::new(move |_| modal.get());
    let panel = move || match chosen.get() {
        None => ().into_any(),
        Some(ChronoTab::Solo) => view! {
            <SoloTab activity />
            <NotifyButton />
        }
        .into_any(),
        Some(ChronoTab::Battle) => view! {
            <BattleTab activity />
            <NotifyButton />
        }
        .into_any(),
    };
    view! {
        <Dialog
            is_open=Signal::derive(move || modal.get().is_some())
            on_close=move || modal.set(None)
            label=text::chrono()
            class="chrono-modal"
        >
            <div class="stack">
                <header>
                    <div class="segments">
                        {tab(ChronoTab::Solo, text::solo())}{tab(ChronoTab::Battle, text::battle())}
                    </div>
                    <CloseButton on_close=move || modal.set(None) />
                </header>
                {panel}
            </div>
        </Dialog>
    }
}

#[component]
fn SoloTab(activity: LiveActivity) -> impl IntoView {
    let running = Memo::new(move |_| activity.state.read().running_solo(activity.clock.now()).cloned());
    let panel = move || match running.get() {
        Some(solo) => solo_chrono(solo, activity),
        None => start_forms(ChronoTab::Solo, activity),
    };
    view! {
        {panel}
        <a class="back-link" href="/record">
            {text::solo_history()}
            <Icon name="arrow-right" />
        </a>
    }
}

fn solo_chrono(solo: Solo, activity: LiveActivity) -> AnyView {
    let Solo { chrono_id, timer_seconds, stop_token, .. } = solo.clone();
    let title = text::title_of_solo(&solo);
    let solo = StoredValue::new(solo);
    let run = Memo::new(move |_| solo.read_value().run(activity.clock.now()));
    let seconds = Memo::new(move |_| solo.read_value().seconds(activity.clock.now()));
    let stop = move || activity.stopper.stop_solo(chrono_id, activity.after_stop);
    let is_busy = Signal::derive(move || activity.stopper.is_stopping_solo());
    view! {
        <h2>
            <bdi>{title}</bdi>
        </h2>
        <ChronoPanel run seconds timer_seconds>
            <ChronoButton run seconds is_busy on_press=stop />
            <StopQr token=Some(stop_token) />
        </ChronoPanel>
    }
    .into_any()
}

#[component]
fn BattleTab(activity: LiveActivity) -> impl IntoView {
    let phase = Memo::new(move |_| {
        let state = activity.state.read();
        let playing = state.open_battle().filter(|battle| battle.you().is_none_or(|you| !you.run.is_over()));
        playing.map(|battle| (battle.battle_id, battle.status))
    });
    move || match phase.get().and_then(|_| activity.state.get_untracked().battle) {
        Some(battle) => current_battle(battle, activity),
        None => start_forms(ChronoTab::Battle, activity),
    }
}

fn current_battle(first: BattleState, activity: LiveActivity) -> AnyView {
    let id = first.battle_id;
    let title = text::title_of(&first);
    let has_chrono = first.status == Status::Active && first.race.is_none();
    let state = Memo::new(move |_| {
        activity.state.get().battle.filter(|battle| battle.battle_id == id).unwrap_or_else(|| first.clone())
    });
    let chrono = has_chrono.then(|| {
        view! {
            <BattleChrono
                state
                clock=activity.clock
                task=activity.task
                on_start=move |_: BattleState| activity.refresh.run(())
                on_stop=activity.after_stop
            />
        }
    });
    view! {
        <div>
            <h2>
                <bdi>{title}</bdi>
            </h2>
            <p class="muted">{move || text::situation_of(&state.read(), activity.clock.now())}</p>
        </div>
        {chrono}
        <a class="button" href=api::page_of(id) on:click=move |_| activity.modal.set(None)>
            {text::back_to_battle()}
            <Icon name="arrow-right" />
        </a>
    }
    .into_any()
}
