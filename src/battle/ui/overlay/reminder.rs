//! Tells a player whose chrono still runs that a rival has finished.

use super::LiveActivity;
use crate::{
    battle::text,
    ui::{dialog::Dialog, floating::rectangle_of, games::Games, page::elements, placement::Rectangle},
};
use leptos::prelude::*;
use web_sys::{Element, MouseEvent};

#[component]
pub fn Reminder(activity: LiveActivity, is_reminding: RwSignal<bool>) -> impl IntoView {
    let running = Memo::new(move |_| activity.running_battle().filter(|_| !activity.stopper.is_stopping_battle()));
    let heading = Memo::new(move |_| activity.state.read().open_battle().map_or("", text::reminder_of));
    Effect::new(move || {
        if is_reminding.get() && running.get().is_none() {
            is_reminding.set(false);
        }
    });
    let games = Games::get();
    let is_open = Signal::derive(move || is_reminding.get() && !games.is_in_play());
    // The page's own "I'm done" still shows through the backdrop, and a finger may be on its way there.
    let stop_if_aimed_at = move |tap: MouseEvent| {
        let is_backdrop = event_target::<Element>(&tap).tag_name() == "DIALOG";
        let place = Rectangle { x: tap.client_x().into(), y: tap.client_y().into(), width: 1.0, height: 1.0 };
        let is_under = |button: &Element| rectangle_of(button).overlap(&place) > 0.0;
        if is_backdrop && elements("main .battle-chrono.running > button").iter().any(is_under) {
            activity.stop_battle();
        }
    };
    // The safe choice comes first, since a key pressed for something else may land on it.
    view! {
        <Dialog is_open on_close=move || is_reminding.set(false) label=heading on:click=stop_if_aimed_at>
            <div class="stack">
                <h2>{heading}</h2>
                <p>{text::still_running()}</p>
                <div class="actions">
                    <button class="button" type="button" on:click=move |_| is_reminding.set(false)>
                        {text::keep_going()}
                    </button>
                    <button class="button primary" type="button" on:click=move |_| activity.stop_battle()>
                        {text::stop_chrono()}
                    </button>
                </div>
            </div>
        </Dialog>
    }
}
