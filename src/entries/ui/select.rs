use super::WriteQueue;
use leptos::{html, prelude::*};
use web_sys::{Event, KeyboardEvent};

/// A change that comes this soon after a key press was made by that key.
const KEY_TO_CHANGE_MS: f64 = 100.0;

/// A select that saves its choice. Arrows only browse, until Enter or Tab: saving each
/// option on the way could merge two entries.
#[component]
pub fn Select<T>(
    #[prop(into)] label: String,
    options: Vec<(T, String)>,
    saved: Signal<T>,
    on_choose: Callback<T>,
    writes: WriteQueue,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let (values, names): (Vec<T>, Vec<String>) = options.into_iter().unzip();
    let values = StoredValue::new(values);
    let saved_place = Memo::new(move |_| {
        let saved = saved.get();
        values.with_value(|values| values.iter().position(|value| *value == saved).unwrap_or_default())
    });
    let node = NodeRef::<html::Select>::new();
    Effect::new(move || {
        writes.track_failures();
        let place = saved_place.get();
        if let Some(select) = node.get() {
            select.set_selected_index(place as i32);
        }
    });
    let browsed_at = StoredValue::new(0.0_f64);
    let is_unsaved = StoredValue::new(false);
    let save = move || {
        // A select also loses the focus when its row goes.
        if is_unsaved.try_update_value(std::mem::take) != Some(true) {
            return;
        }
        let place = node.get_untracked().map(|select| select.selected_index() as usize).unwrap_or_default();
        if let Some(value) = values.with_value(|values| values.get(place).cloned()) {
            on_choose.run(value);
        }
    };
    let on_key = move |event: KeyboardEvent| {
        if event.key() != "Enter" {
            browsed_at.set_value(event.time_stamp());
        } else if is_unsaved.get_value() {
            event.prevent_default();
            save();
        }
    };
    let on_change = move |event: Event| {
        is_unsaved.set_value(true);
        if event.time_stamp() - browsed_at.get_value() > KEY_TO_CHANGE_MS {
            save();
        }
    };
    let first = saved_place.get_untracked();
    let option = |(place, name): (usize, String)| {
        let is_selected = place == first;
        view! { <option selected=is_selected>{name}</option> }
    };
    let options = names.into_iter().enumerate().map(option).collect_view();
    view! {
        <select node_ref=node aria-label=label on:keydown=on_key on:change=on_change on:blur=move |_| save()>
            {options}
        </select>
    }
}
