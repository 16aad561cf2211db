//! What the editors of pages, announcements and the notice are made of. They run only in the browser.

use super::{draft::Binding, frame::lock_note};
use crate::{
    admin::{
        rules::{Bilingual, ITEMS_MAX, Part},
        text,
    },
    base::{Lang, text::lang},
    ui::{form::Field, icon::Icon, page::elements},
};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

/// A field for each language, the visitor's first.
pub fn bilingual(label: &'static str, part: Part, words: Binding<Bilingual>, is_locked: bool) -> AnyView {
    let field = move |language: Lang| {
        let Binding { value, set } = words.part(move |words| words.typed_in(language));
        let on_input = move |event| set.run(event_target_value(&event));
        let rows = if part == Part::PageText { 10 } else { 3 };
        let control = match part.has_lines() {
            true => view! { <textarea rows=rows lang=language.code() disabled=is_locked prop:value=value on:input=on_input></textarea> }.into_any(),
            false => view! { <input lang=language.code() disabled=is_locked prop:value=value on:input=on_input /> }.into_any(),
        };
        view! { <Field label=text::in_language(label, language)>{control}</Field> }
    };
    view! {
        <div>
            <div class="bilingual">{lang().pick([Lang::En, Lang::Fr], [Lang::Fr, Lang::En]).map(field)}</div>
            {lock_note(is_locked, text::set_by_file())}
        </div>
    }
    .into_any()
}

pub fn link_field(Binding { value, set }: Binding<String>) -> AnyView {
    view! {
        <Field label=text::link() hint=text::link_hint()>
            <input
                inputmode="url"
                autocapitalize="off"
                prop:value=value
                on:input=move |event| set.run(event_target_value(&event))
            />
        </Field>
    }
    .into_any()
}

pub fn checkbox(label: &'static str, Binding { value, set }: Binding<bool>, is_locked: bool) -> AnyView {
    view! {
        <div>
            <label class="checkbox">
                <input
                    type="checkbox"
                    disabled=is_locked
                    prop:checked=value
                    on:change=move |event| set.run(event_target_checked(&event))
                />
                <span>{label}</span>
            </label>
            {lock_note(is_locked, text::set_by_file())}
        </div>
    }
    .into_any()
}

/// Items that open one at a time, and can be added, moved and removed.
pub fn list<T: Clone + Default + Send + Sync + 'static>(
    items: Binding<Vec<T>>,
    add_label: &'static str,
    is_locked: bool,
    title_of: fn(&T) -> &Bilingual,
    fields: fn(Binding<T>) -> AnyView,
) -> AnyView {
    let count = Memo::new(move |_| items.value.read().len());
    let open = RwSignal::new(None::<usize>);
    let row = move |place: usize| {
        // A removed row may be read once more before it goes.
        let value = Signal::derive(move || items.value.read().get(place).cloned().unwrap_or_default());
        let item = Binding { value, set: Callback::new(move |item| items.update(|all| all[place] = item)) };
        let is_open = Memo::new(move |_| open.get() == Some(place));
        let move_to = move |other: usize, class: &str| {
            open.set(Some(other));
            items.update(|all| all.swap(place, other));
            focus_last(format!(".edited-list :is([aria-expanded=true], .{class}:not([hidden]))"));
        };
        let remove = move |_| {
            open.set(None);
            items.update(|all| drop(all.remove(place)));
            focus_last(".edited-list + .actions button".to_owned());
        };
        let body = move || {
            view! {
                <fieldset class="field stack" disabled=is_locked>
                    {fields(item)}
                    <div class="actions">
                        <button
                            class="button quiet up"
                            type="button"
                            hidden=place == 0
                            on:click=move |_| move_to(place - 1, "up")
                        >
                            {text::move_up()}
                        </button>
                        <button
                            class="button quiet down"
                            type="button"
                            hidden=move || place + 1 == count.get()
                            on:click=move |_| move_to(place + 1, "down")
                        >
                            {text::move_down()}
                        </button>
                        <button class="button quiet" type="button" on:click=remove>
                            {text::remove()}
                        </button>
                    </div>
                </fieldset>
            }
        };
        view! {
            <li>
                <button
                    type="button"
                    aria-expanded=move || is_open.get().to_string()
                    on:click=move |_| open.set((!is_open.get()).then_some(place))
                >
                    <bdi>{move || format!("{}. {}", place + 1, title_of(&value.get()).get(lang()))}</bdi>
                    <Icon name=if is_locked { "lock" } else { "edit" } />
                </button>
                {move || is_open.get().then(body)}
            </li>
        }
    };
    let add = move |_| {
        open.set(Some(count.get()));
        items.update(|all| all.push(T::default()));
    };
    view! {
        <ol class="edited-list">
            <For each=move || 0..count.get() key=|place| *place children=row />
        </ol>
        <div class="actions">
            <button class="button" type="button" hidden=move || { is_locked || count.get() >= ITEMS_MAX } on:click=add>
                <Icon name="plus" />
                {add_label}
            </button>
            {lock_note(is_locked, text::set_by_file())}
        </div>
    }
    .into_any()
}

/// Once the list is drawn again, since the button that was pressed goes with its row.
fn focus_last(selector: String) {
    request_animation_frame(move || {
        if let Some(button) = elements(&selector).pop() {
            _ = button.unchecked_ref::<web_sys::HtmlElement>().focus();
        }
    });
}
