//! Reaches a member who is looking elsewhere: a sound, a buzz, the tab's title, and the system's own notice.

use crate::{
    base::text,
    ui::{
        page::{facts, on_window},
        service_worker, sound,
        storage::Storage,
        storage_owner::StorageOwner,
        toast::Toasts,
    },
};
use leptos::{ev, prelude::*, task::spawn_local};
use wasm_bindgen::prelude::*;

pub const NOTIFICATION_WORKER: &str = "/notifications/worker.js";
pub const WORKER_SCRIPT: &str = include_str!("scripts/worker.js");
const WANTS_NOTIFICATIONS: &str = "battle.notifications";
const BELL: &str = "🔔 ";

#[wasm_bindgen]
extern "C" {
    /// Absent over plain HTTP.
    type Notification;
    #[wasm_bindgen(static_method_of = Notification, js_name = requestPermission, catch)]
    async fn request_permission() -> Result<JsValue, JsValue>;

    type ServiceWorkerRegistration;
    #[wasm_bindgen(method, js_name = showNotification, catch)]
    async fn show_notification(this: &ServiceWorkerRegistration, title: &str) -> Result<JsValue, JsValue>;
}

/// Android refuses `new Notification()`.
async fn register_worker() -> Option<ServiceWorkerRegistration> {
    service_worker::register(NOTIFICATION_WORKER, "/notifications/").await.map(JsCast::unchecked_into)
}

#[derive(Clone, Copy)]
pub struct Notifier {
    storage_owner: StorageOwner,
    site_name: StoredValue<String>,
    /// The page's own title, while ours stands in for it.
    title: StoredValue<Option<String>>,
}

impl Notifier {
    pub fn new() -> Self {
        let site_name = StoredValue::new(facts().site_name.clone());
        let notifier = Self { storage_owner: StorageOwner::current(), site_name, title: StoredValue::new(None) };
        on_window(ev::visibilitychange, move |_| notifier.restore_title());
        on_window(ev::focus, move |_| notifier.restore_title());
        // An iPhone stays silent unless its sound was started by a tap.
        on_window(ev::click, |_| sound::resume());
        // A worker must be running by the time that it is needed.
        if notifier.is_wanted() {
            spawn_local(async { _ = register_worker().await });
        }
        notifier
    }

    fn is_wanted(self) -> bool {
        Storage::Local.read(&self.storage_owner.key(WANTS_NOTIFICATIONS)) == Some(true)
    }

    pub fn notify(self, message: &str) {
        sound::beep(&[659.0, 880.0, 1319.0], 0.14);
        sound::buzz(200);
        if !document().hidden() && document().has_focus().unwrap_or(true) {
            return;
        }
        if !document().title().starts_with(BELL) {
            self.title.set_value(Some(document().title()));
        }
        document().set_title(&format!("{BELL}{message}"));
        if self.is_wanted() {
            let title = format!("{} · {message}", self.site_name.get_value());
            spawn_local(async move {
                if let Some(worker) = register_worker().await {
                    _ = worker.show_notification(&title).await;
                }
            });
        }
    }

    fn restore_title(self) {
        let title = self.title.get_value().filter(|_| !document().hidden() && document().title().starts_with(BELL));
        title.inspect(|title| document().set_title(title));
    }
}

#[component]
pub fn NotifyButton() -> impl IntoView {
    let storage_owner = StorageOwner::current();
    let toasts = Toasts::get();
    let is_on = RwSignal::new(false);
    Effect::new(move || is_on.set(Storage::Local.read(&storage_owner.key(WANTS_NOTIFICATIONS)) == Some(true)));
    let choose = move |event| {
        let is_wanted = event_target_checked(&event);
        spawn_local(async move {
            let is_granted = is_wanted
                && Notification::request_permission().await.is_ok_and(|answer| answer == "granted")
                && register_worker().await.is_some();
            if is_wanted && !is_granted {
                toasts.fail(text::notifications_refused());
            }
            Storage::Local.write(&storage_owner.key(WANTS_NOTIFICATIONS), &is_granted);
            is_on.try_set(is_granted);
        });
    };
    view! {
        <label class="checkbox">
            <input
                type="checkbox"
                prop:checked=is_on
                on:change=choose
                on:click=move |event| is_on.set(event_target_checked(&event))
            />
            <span>{text::notify_me()}</span>
        </label>
    }
}
