//! Leptos compiles kilobytes of machinery for each closure that it is given. These hand it one boxed type instead.

use foldhash::quality::FixedState;
use leptos::prelude::*;
use std::{
    hash::{BuildHasher, Hash},
    pin::Pin,
};

/// A part of a view that is drawn again when a signal that it reads changes.
pub fn redrawn<V: IntoView + 'static>(mut view: impl FnMut() -> V + Send + 'static) -> AnyView {
    let view: Box<dyn FnMut() -> AnyView + Send> = Box::new(move || view().into_any());
    view.into_any()
}

pub fn effect(run: impl FnMut() + 'static) {
    let run: Box<dyn FnMut()> = Box::new(run);
    Effect::new(run);
}

pub fn memo<T: PartialEq + Send + Sync + 'static>(compute: impl Fn() -> T + Send + Sync + 'static) -> Memo<T> {
    fn boxed<T: PartialEq + Send + Sync + 'static>(compute: Box<dyn Fn() -> T + Send + Sync>) -> Memo<T> {
        Memo::new(move |_| compute())
    }
    boxed(Box::new(compute))
}

pub type Later<T> = Pin<Box<dyn Future<Output = T>>>;

pub fn spawn(work: impl Future<Output = ()> + 'static) {
    let work: Later<()> = Box::pin(work);
    leptos::task::spawn_local(work);
}

/// Like Leptos's `For`: a row is drawn once, and stays for as long as its key does.
pub fn keyed<T: Send + 'static, Rows: IntoIterator<Item = T>, K: Hash, V: IntoView + 'static>(
    each: impl Fn() -> Rows + Send + 'static,
    key: impl Fn(&T) -> K + Send + 'static,
    draw: impl Fn(T) -> V + Clone + Send + 'static,
) -> AnyView {
    type Row = (u64, Box<dyn FnOnce() -> AnyView + Send>);
    fn boxed(each: Box<dyn Fn() -> Vec<Row> + Send>) -> AnyView {
        view! { <For each key=|row: &Row| row.0 children=|row: Row| row.1() /> }.into_any()
    }
    let row = move |item: T| -> Row {
        let draw = draw.clone();
        (FixedState::default().hash_one(key(&item)), Box::new(move || draw(item).into_any()))
    };
    boxed(Box::new(move || each().into_iter().map(&row).collect()))
}
