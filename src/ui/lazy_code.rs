//! Code that a page's first screen does without. It is fetched as soon as the visitor moves, or when it is asked for.

use super::page::on_window;
use futures_util::future::LocalBoxFuture;
use leptos::{ev, prelude::*, task::spawn_local};

/// `T` is a pointer to the function that a lazy bundle holds.
#[derive(Clone, Copy)]
pub struct LazyCode<T: 'static> {
    load: fn() -> LocalBoxFuture<'static, T>,
    is_wanted: StoredValue<bool>,
    code: RwSignal<Option<T>>,
}

impl<T: Copy + Send + Sync> LazyCode<T> {
    pub fn new(load: fn() -> LocalBoxFuture<'static, T>) -> Self {
        let lazy = Self { load, is_wanted: StoredValue::new(false), code: RwSignal::new(None) };
        on_window(ev::pointerover, move |_| lazy.fetch());
        on_window(ev::keydown, move |_| lazy.fetch());
        lazy
    }

    pub fn fetch(self) {
        if self.is_wanted.try_update_value(|is_wanted| std::mem::replace(is_wanted, true)) == Some(false) {
            spawn_local(async move { _ = self.code.try_set(Some((self.load)().await)) });
        }
    }

    /// Tracked.
    pub fn get(self) -> Option<T> {
        self.code.get()
    }
}
