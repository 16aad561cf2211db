use super::{icon::Icon, timer::Timer};
use leptos::prelude::*;

const SHOWN_FOR_MS: u32 = 6000;
const MOST_AT_ONCE: usize = 3;

#[derive(Clone)]
struct Toast {
    id: u32,
    message: String,
    is_failure: bool,
    topic: Option<&'static str>,
}

#[derive(Clone, Copy, Default)]
pub struct Toasts {
    shown: RwSignal<Vec<Toast>>,
    last_id: StoredValue<u32>,
}

impl Toasts {
    pub fn get() -> Self {
        expect_context()
    }

    pub fn tell(self, message: impl Into<String>) {
        self.show(message.into(), false, None);
    }

    /// It takes the place of any other on this topic.
    pub fn tell_latest(self, topic: &'static str, message: impl Into<String>) {
        self.show(message.into(), false, Some(topic));
    }

    pub fn fail(self, message: impl Into<String>) {
        self.show(message.into(), true, None);
    }

    fn show(self, message: String, is_failure: bool, topic: Option<&'static str>) {
        self.last_id.update_value(|id| *id += 1);
        self.shown.update(|shown| {
            shown.retain(|toast| toast.message != message && (topic.is_none() || toast.topic != topic));
            shown.push(Toast { id: self.last_id.get_value(), message, is_failure, topic });
            shown.drain(..shown.len().saturating_sub(MOST_AT_ONCE));
        });
    }
}

/// Shows an element above any open dialog, which only the top layer can do.
pub fn raise(element: &web_sys::HtmlElement) {
    _ = element.hide_popover();
    _ = element.show_popover();
}

#[component]
pub fn ToastHost() -> impl IntoView {
    let Toasts { shown, .. } = Toasts::get();
    let host = NodeRef::<leptos::html::Div>::new();
    Effect::new(move || {
        shown.track();
        if let Some(host) = host.get() {
            // After the frame in which a dialog may open too.
            request_animation_frame(move || raise(&host));
        }
    });
    let toast = move |Toast { id, message, is_failure, .. }: Toast| {
        let timer = Timer::new();
        Effect::new(move || timer.start(SHOWN_FOR_MS, move || shown.write().retain(|toast| toast.id != id)));
        view! {
            <p class="toast" class:failure=is_failure>
                <Icon name=if is_failure { "alert" } else { "check" } />
                {message}
            </p>
        }
    };
    view! {
        <div class="toasts" popover="manual" role="status" node_ref=host>
            <For each=move || shown.get() key=|toast| toast.id children=toast />
        </div>
    }
}
