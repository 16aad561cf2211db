//! The controls that a deck's page and the collection's both have.

use super::{PrintingChoice, WriteQueue, printings::printing_code};
use crate::{
    cards::text::local_name,
    entries::{
        rules::{Amount, EntryCard, QUANTITY_MAX},
        text,
    },
    ui::icon::Icon,
};
use leptos::{html, prelude::*};
use uuid::Uuid;

#[derive(Clone, Copy)]
pub enum RowEdit {
    Quantity(Amount),
    Printing(Uuid),
    Remove,
}

#[component]
pub fn PrintingButton(
    card: Memo<EntryCard>,
    on_edit: Callback<RowEdit>,
    printing_choice: RwSignal<Option<PrintingChoice>>,
) -> impl IntoView {
    let code = move || card.with(|card| printing_code(&card.set, &card.number, card.lang.as_deref()));
    let label = move || card.with(|card| text::printing_of(local_name(&card.name, &card.french_name), &code()));
    view! {
        <button
            class="button entry-printing"
            type="button"
            aria-haspopup="dialog"
            aria-label=label
            disabled=move || !card.read().standing.knows_card()
            on:click=move |_| {
                printing_choice
                    .set(
                        Some(PrintingChoice {
                            card: card.get_untracked(),
                            on_edit,
                        }),
                    )
            }
        >
            {code}
        </button>
    }
}

#[component]
pub fn RemoveButton(name: String, on_edit: Callback<RowEdit>) -> impl IntoView {
    let label = text::remove(&name);
    view! {
        <button
            class="icon-button sheet-remove"
            type="button"
            aria-label=label.clone()
            title=label
            on:click=move |_| on_edit.run(RowEdit::Remove)
        >
            <Icon name="trash" />
        </button>
    }
}

/// Folds and unfolds the menus of a list's bar.
#[component]
pub fn OptionsButton(label: &'static str, shows_options: RwSignal<bool>) -> impl IntoView {
    view! {
        <button
            class="icon-button"
            type="button"
            aria-label=label
            title=label
            aria-expanded=move || shows_options.get().to_string()
            on:click=move |_| shows_options.update(|shows| *shows = !*shows)
        >
            <Icon name="sliders" />
        </button>
    }
}

#[component]
pub fn Stepper(name: String, quantity: Memo<u32>, on_edit: Callback<RowEdit>, writes: WriteQueue) -> impl IntoView {
    let input = NodeRef::<html::Input>::new();
    Effect::new(move || {
        writes.track_failures();
        let saved = quantity.get().to_string();
        if let Some(input) = input.get() {
            input.set_value(&saved);
        }
    });
    let on_change = move |_| {
        let Some(Some(input)) = input.try_get_untracked() else { return };
        match input.value().parse::<u32>() {
            Ok(typed) => on_edit.run(RowEdit::Quantity(Amount::To(typed))),
            Err(_) => input.set_value(&quantity.get_untracked().to_string()),
        }
    };
    let step = move |by: i32| on_edit.run(RowEdit::Quantity(Amount::By(by)));
    // Not `disabled`, which would drop the focus at the last step.
    let is_lowest = move || (quantity.get() == 1).to_string();
    view! {
        <div class="stepper" data-quick-taps>
            <button
                class="icon-button"
                type="button"
                aria-label=text::one_less(&name)
                aria-disabled=is_lowest
                on:click=move |_| step(-1)
            >
                <Icon name="minus" />
            </button>
            <input
                node_ref=input
                type="number"
                inputmode="numeric"
                min="1"
                max=QUANTITY_MAX.to_string()
                value=quantity.get_untracked().to_string()
                aria-label=text::quantity_of(&name)
                on:change=on_change
            />
            <button class="icon-button" type="button" aria-label=text::one_more(&name) on:click=move |_| step(1)>
                <Icon name="plus" />
            </button>
        </div>
    }
}
