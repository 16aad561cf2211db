use super::{floating::keep_clear, icon::Icon, timer::Timer};
use leptos::prelude::*;
use std::sync::Arc;

const SHOWN_FOR_MS: u32 = 6000;
/// As long as the fade in the stylesheet.
const LEAVES_IN_MS: u32 = 300;
const MOST_AT_ONCE: usize = 3;

#[derive(Clone, Copy)]
enum Tone {
    Success,
    News,
    Failure,
}

#[derive(Clone)]
struct Toast {
    id: u32,
    message: String,
    tone: Tone,
    topic: Option<&'static str>,
    button: Option<ToastButton>,
}

/// Its label, and what it does. It may outlive the page that offered it.
type ToastButton = (&'static str, Arc<dyn Fn() + Send + Sync>);

#[derive(Clone, Copy, Default)]
pub struct Toasts {
    shown: RwSignal<Vec<Toast>>,
    last_id: StoredValue<u32>,
}

impl Toasts {
    pub fn get() -> Self {
        expect_context()
    }

    pub fn succeed(self, message: impl Into<String>) {
        self.show(message.into(), Tone::Success, None, None);
    }

    /// It takes the place of any other on this topic.
    pub fn succeed_on_topic(self, topic: &'static str, message: impl Into<String>) {
        self.show(message.into(), Tone::Success, Some(topic), None);
    }

    /// With a button, such as "Undo". It takes the place of any other with that label.
    pub fn offer(self, message: String, label: &'static str, on_press: impl Fn() + Send + Sync + 'static) {
        self.show(message, Tone::Success, Some(label), Some((label, Arc::new(on_press))));
    }

    /// For what is neither the visitor's success nor a failure.
    pub fn inform(self, message: impl Into<String>) {
        self.show(message.into(), Tone::News, None, None);
    }

    pub fn fail(self, message: impl Into<String>) {
        self.show(message.into(), Tone::Failure, None, None);
    }

    /// Above a dialog that opened after them.
    pub fn raise(self) {
        self.shown.notify();
    }

    fn show(self, message: String, tone: Tone, topic: Option<&'static str>, button: Option<ToastButton>) {
        self.last_id.update_value(|id| *id += 1);
        self.shown.update(|shown| {
            shown.retain(|toast| toast.message != message && (topic.is_none() || toast.topic != topic));
            shown.push(Toast { id: self.last_id.get_value(), message, tone, topic, button });
            shown.drain(..shown.len().saturating_sub(MOST_AT_ONCE));
        });
    }
}

#[component]
pub fn ToastHost() -> impl IntoView {
    let Toasts { shown, .. } = Toasts::get();
    let host = NodeRef::<leptos::html::Div>::new();
    keep_clear(host, Signal::derive(move || !shown.read().is_empty()));
    let toast = move |Toast { id, message, tone, button, .. }: Toast| {
        let (timer, exit) = (Timer::new(), Timer::new());
        let is_leaving = RwSignal::new(false);
        let dismiss = move || shown.write().retain(|toast| toast.id != id);
        let shown_for = if button.is_some() { 2 * SHOWN_FOR_MS } else { SHOWN_FOR_MS };
        Effect::new(move || {
            exit.start(shown_for - LEAVES_IN_MS, move || is_leaving.set(true));
            timer.start(shown_for, dismiss);
        });
        let button = button.map(|(label, on_press)| {
            let press = move |_| {
                dismiss();
                on_press();
            };
            view! {
                <button class="button" type="button" on:click=press>
                    {label}
                </button>
            }
        });
        let (class, icon) = match tone {
            Tone::Success => ("toast", "check"),
            Tone::News => ("toast news", "info"),
            Tone::Failure => ("toast failure", "alert"),
        };
        view! {
            <p class=class class:leaving=is_leaving>
                <Icon name=icon />
                {message}
                {button}
            </p>
        }
    };
    view! {
        <div class="floating toasts" popover="manual" role="status" node_ref=host>
            <For each=move || shown.get() key=|toast| toast.id children=toast />
        </div>
    }
}
