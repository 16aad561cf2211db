//! What an editor holds until it is saved.

use super::frame::Tab;
use crate::{
    admin::{rules::Version, text},
    base::{ApiResult, wire::Done},
    ui::{icon::Icon, storage::Storage, storage_owner::StorageOwner},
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
    saved_version: Version,
    /// What was saved when the typing began.
    began_from: RwSignal<Version>,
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
        let saved_version = Version::of(&saved);
        let (began_from, typed) =
            Storage::Session.read(&key.read_value()).unwrap_or_else(|| (saved_version, saved.clone()));
        let (began_from, typed, saved) = (RwSignal::new(began_from), RwSignal::new(typed), StoredValue::new(saved));
        Effect::new(move || match typed.get() {
            typed if typed == saved.get_value() => {
                began_from.set(saved_version);
                Storage::Session.remove(&key.read_value());
            }
            typed => Storage::Session.write(&key.read_value(), &(began_from.get_untracked(), typed)),
        });
        let (is_busy, failure) = (RwSignal::new(false), RwSignal::new(None));
        Self { typed: Binding::of(typed), saved, saved_version, began_from, key, is_busy, failure }
    }

    /// What a save may replace.
    pub fn seen(self) -> Option<Version> {
        Some(self.saved_version)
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
            let outdated = (self.began_from.get() != self.saved_version).then(|| text::outdated_draft().to_owned());
            self.failure.get().or(outdated).map(|message| {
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
