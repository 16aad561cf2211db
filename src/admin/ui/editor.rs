//! What the editors of pages, announcements and the notice are made of. They run only in the browser.

use super::frame::{Tab, lock_note};
use crate::{
    admin::{
        rules::{Bilingual, ITEMS_MAX, Part},
        text,
    },
    base::{ApiResult, Lang, text::lang, wire::Done},
    ui::{form::Field, icon::Icon, storage::Storage, storage_owner::StorageOwner},
};
use leptos::{prelude::*, task::spawn_local};
use serde::{Serialize, de::DeserializeOwned};

/// One part of a draft.
pub struct Binding<T: Send + Sync + 'static> {
    pub value: Signal<T>,
    pub set: Callback<T>,
}

impl<T: Send + Sync> Clone for Binding<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Binding<T> {}

impl<T: Clone + Default + Send + Sync + 'static> Binding<T> {
    pub fn of(signal: RwSignal<T>) -> Self {
        Self { value: signal.into(), set: Callback::new(move |value| signal.set(value)) }
    }

    pub fn update(self, change: impl FnOnce(&mut T)) {
        let mut value = self.value.get_untracked();
        change(&mut value);
        self.set.run(value);
    }

    pub fn part<U>(self, pick: impl Fn(&mut T) -> &mut U + Copy + Send + Sync + 'static) -> Binding<U>
    where
        U: Clone + Send + Sync + 'static,
    {
        Binding {
            value: Signal::derive(move || pick(&mut self.value.get()).clone()),
            set: Callback::new(move |part| self.update(|whole| *pick(whole) = part)),
        }
    }
}

/// What is being typed. It outlasts a reload or a visit to another page.
pub struct Draft<T: Send + Sync + 'static> {
    pub typed: Binding<T>,
    saved: StoredValue<T>,
    key: StoredValue<String>,
    is_busy: RwSignal<bool>,
    failure: RwSignal<Option<String>>,
}

impl<T: Send + Sync> Clone for Draft<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Draft<T> {}

impl<T: Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static> Draft<T> {
    pub fn open(name: &str, saved: T) -> Self {
        let key = StoredValue::new(StorageOwner::current().key(&format!("admin.draft.{name}")));
        let typed = RwSignal::new(Storage::Session.read(&key.read_value()).unwrap_or_else(|| saved.clone()));
        let saved = StoredValue::new(saved);
        Effect::new(move || match typed.get() {
            typed if typed == saved.get_value() => Storage::Session.remove(&key.read_value()),
            typed => Storage::Session.write(&key.read_value(), &typed),
        });
        Self { typed: Binding::of(typed), saved, key, is_busy: RwSignal::new(false), failure: RwSignal::new(None) }
    }

    /// One request at a time. A refusal stays beside the buttons.
    pub fn send<R: 'static>(
        self,
        request: impl Future<Output = ApiResult<R>> + 'static,
        then: impl FnOnce(R) + 'static,
    ) {
        if self.is_busy.try_update(|is_busy| std::mem::replace(is_busy, true)) != Some(false) {
            return;
        }
        self.failure.set(None);
        spawn_local(async move {
            let reply = request.await;
            if self.is_busy.try_set(false).is_none() {
                reply.map_or_else(|error| self.failure.set(Some(error.message)), then);
            }
        });
    }

    /// Then loads the tab again.
    pub fn save(self, tab: Tab, request: impl Future<Output = ApiResult<Done>> + 'static) {
        let sent = self.typed.value.get_untracked();
        self.send(request, move |_| {
            // What was typed meanwhile is still a draft.
            if self.typed.value.get_untracked() == sent {
                Storage::Session.remove(&self.key.read_value());
            }
            _ = window().location().assign(&tab.once_saved());
        });
    }

    /// The last refusal, and a way to drop what is not saved.
    pub fn status(self) -> AnyView {
        let failure = move || {
            self.failure.get().map(|message| {
                view! {
                    <div class="notice failure" role="alert">
                        <Icon name="alert" />
                        <p>{message}</p>
                    </div>
                }
            })
        };
        let discard = move |_| {
            self.failure.set(None);
            self.typed.set.run(self.saved.get_value());
        };
        view! {
            {failure}
            <p class="unsaved muted" class:idle=move || self.typed.value.get() == self.saved.get_value()>
                {text::unsaved()}
                <button class="button quiet" type="button" on:click=discard>
                    {text::discard()}
                </button>
            </p>
        }
        .into_any()
    }
}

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

/// Items that open one at a time, and can be added, moved up and removed.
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
        let change = move |edit: fn(&mut Vec<T>, usize), then_open| {
            open.set(then_open);
            items.update(|all| edit(all, place));
        };
        let body = move || {
            view! {
                <fieldset class="field stack" disabled=is_locked>
                    {fields(item)}
                    <div class="actions">
                        <button
                            class="button quiet"
                            type="button"
                            hidden=place == 0
                            on:click=move |_| change(|all, place| all.swap(place - 1, place), Some(place - 1))
                        >
                            {text::move_up()}
                        </button>
                        <button
                            class="button quiet"
                            type="button"
                            on:click=move |_| change(|all, place| drop(all.remove(place)), None)
                        >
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
