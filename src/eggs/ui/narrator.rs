//! Le Bug, the spider who comments on the hunt.

use crate::{
    base::ApiResult,
    eggs::{
        api,
        rules::{NarratorLines, NarratorRequest},
        text,
    },
    ui::{storage::Storage, storage_owner::StorageOwner, toast::Toasts},
};
use leptos::{prelude::*, task::spawn_local};

/// Not a member's key, so that it outlasts a sign-out.
const SILENCED: &str = "site.narrator-silenced";

#[derive(Clone, Copy)]
pub struct Narrator {
    /// What he is saying over the page.
    pub line: RwSignal<Option<String>>,
    pub is_silenced: RwSignal<bool>,
    storage_owner: StorageOwner,
    toasts: Toasts,
}

/// One hint, and whether a plainer one follows.
#[derive(Clone)]
pub struct Hint {
    pub line: String,
    pub has_more: bool,
}

impl Narrator {
    pub fn new() -> Self {
        let is_silenced = RwSignal::new(false);
        Effect::new(move || is_silenced.set(Storage::Local.read(SILENCED) == Some(true)));
        Self { line: RwSignal::new(None), is_silenced, storage_owner: StorageOwner::current(), toasts: Toasts::get() }
    }

    pub fn say(self, line: String) {
        self.line.set((!self.is_silenced.get_untracked()).then_some(line));
    }

    pub fn dismiss(self) {
        self.line.set(None);
    }

    pub fn silence(self) {
        self.set_silenced(true);
        self.toasts.succeed(text::silenced());
    }

    fn set_silenced(self, is_silenced: bool) {
        Storage::Local.write(SILENCED, &is_silenced);
        self.is_silenced.set(is_silenced);
        self.dismiss();
    }

    /// Once for each page. `is_still_there` is asked when the server has answered.
    pub fn greet(self, page: String, is_still_there: impl FnOnce() -> bool + 'static) {
        let key = self.storage_owner.key(&format!("narrator.greeted.{page}"));
        if self.is_silenced.get_untracked() || Storage::Local.read(&key) == Some(true) {
            return;
        }
        spawn_local(async move {
            let script = api::ask_narrator(NarratorRequest::Arrival, Some(page), None).await.unwrap_or_default();
            if let Some(line) = script.lines.into_iter().next().filter(|_| is_still_there()) {
                Storage::Local.write(&key, &true);
                self.say(line);
            }
        });
    }

    /// For that egg, or else for the one that suits the page. It is plainer each time.
    pub async fn next_hint(self, page: Option<String>, slug: Option<String>) -> ApiResult<Hint> {
        let NarratorLines { topic, lines } = api::ask_narrator(NarratorRequest::Hint, page, slug).await?;
        let key = self.storage_owner.key(&format!("narrator.hints.{topic}"));
        let given = Storage::Local.read(&key).unwrap_or(0_usize).min(lines.len().saturating_sub(1));
        Storage::Local.write(&key, &(given + 1));
        Ok(Hint { has_more: given + 1 < lines.len(), line: lines.into_iter().nth(given).unwrap_or_default() })
    }

    pub fn say_hint(self, page: Option<String>) {
        if !self.is_silenced.get_untracked() {
            spawn_local(async move { _ = self.next_hint(page, None).await.map(|hint| self.say(hint.line)) });
        }
    }
}

/// A failure's page has no narrator, and so no setting.
#[component]
pub fn NarratorSetting() -> impl IntoView {
    use_context::<Narrator>().map(|narrator| {
        let choose = move |event| narrator.set_silenced(!event_target_checked(&event));
        view! {
            <label class="checkbox">
                <input type="checkbox" checked prop:checked=move || !narrator.is_silenced.get() on:change=choose />
                <span>{text::let_him_speak()}</span>
            </label>
        }
    })
}
