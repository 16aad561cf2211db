//! The browser's storage. When it is blocked or full, values last as long as the page instead.

use leptos::prelude::window;
use serde::{Serialize, de::DeserializeOwned};
use std::{cell::RefCell, collections::BTreeMap};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

/// Starts every key. A new format takes a new number, and migrates the old keys.
const FORMAT: &str = "taverne.v1.";

thread_local! {
    /// What the browser refused to store.
    static UNSAVED: RefCell<BTreeMap<(Storage, String), String>> = const { RefCell::new(BTreeMap::new()) };
}

/// Asks the browser, once for each tab, never to evict what is stored. Safari would after a week without a visit.
pub fn ask_to_persist() {
    const ASKED: &str = "site.asked-to-persist";
    if Storage::Session.read(ASKED) != Some(true) {
        Storage::Session.write(ASKED, &true);
        // Absent over plain HTTP.
        _ = persist();
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "storage"], catch)]
    fn persist() -> Result<JsValue, JsValue>;
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Storage {
    Local,
    /// Until the tab closes.
    Session,
}

impl Storage {
    /// A value that cannot be read is set aside under another key, rather than written over.
    pub fn read<T: DeserializeOwned>(self, key: &str) -> Option<T> {
        let text = self.text(key)?;
        serde_json::from_str(&text).inspect_err(|_| self.set_aside(key, text.clone())).ok()
    }

    pub fn write(self, key: &str, value: &impl Serialize) {
        self.write_text(key, serde_json::to_string(value).unwrap_or_default());
    }

    /// Tries again what did not fit, and gives whether all is saved now.
    pub fn retry_unsaved(self) -> bool {
        self.unsaved().into_iter().fold(true, |all, (key, text)| self.write_text(&key, text) & all)
    }

    pub fn is_saved(self, key: &str) -> bool {
        self.unsaved_text(key).is_none()
    }

    pub fn remove(self, key: &str) {
        self.forget_unsaved(key);
        self.storage().map(|storage| storage.remove_item(&format!("{FORMAT}{key}")));
    }

    /// In alphabetical order.
    pub fn keys(self, prefix: &str) -> Vec<String> {
        let mut keys: Vec<String> = self.unsaved().into_iter().map(|(key, _)| key).collect();
        if let Some(storage) = self.storage() {
            let stored = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
            keys.extend(stored.filter_map(|key| key.strip_prefix(FORMAT).map(str::to_owned)));
        }
        keys.retain(|key| key.starts_with(prefix));
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    fn storage(self) -> Option<web_sys::Storage> {
        (if self == Self::Local { window().local_storage() } else { window().session_storage() }).ok()?
    }

    fn text(self, key: &str) -> Option<String> {
        self.unsaved_text(key).or_else(|| self.storage()?.get_item(&format!("{FORMAT}{key}")).ok()?)
    }

    fn write_text(self, key: &str, text: String) -> bool {
        let is_saved = self.storage().is_some_and(|storage| storage.set_item(&format!("{FORMAT}{key}"), &text).is_ok());
        self.forget_unsaved(key);
        if !is_saved {
            UNSAVED.with_borrow_mut(|unsaved| unsaved.insert((self, key.to_owned()), text));
        }
        is_saved
    }

    fn unsaved(self) -> Vec<(String, String)> {
        let all = UNSAVED.with_borrow(Clone::clone).into_iter();
        all.filter(|((storage, _), _)| *storage == self).map(|((_, key), text)| (key, text)).collect()
    }

    fn unsaved_text(self, key: &str) -> Option<String> {
        UNSAVED.with_borrow(|unsaved| unsaved.get(&(self, key.to_owned())).cloned())
    }

    fn forget_unsaved(self, key: &str) {
        UNSAVED.with_borrow_mut(|unsaved| unsaved.remove(&(self, key.to_owned())));
    }

    fn set_aside(self, key: &str, text: String) {
        self.remove(key);
        // After the owner's part of the key, so that it goes when they sign out.
        self.write_text(&key.replacen('.', ".unreadable.", 1), text);
    }
}
