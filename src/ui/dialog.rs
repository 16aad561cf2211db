use super::{
    back_guard::BackGuard,
    icon::Icon,
    page::{elements, on_window},
    timer::device_now,
};
use crate::base::{
    Timestamp,
    text::{cancel, close},
};
use leptos::{ev, html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlFormElement};

const DELIBERATE_PAUSE_MS: u32 = 700;

/// A modal dialog. The browser traps the focus and gives it back; Escape and the backdrop close it.
#[component]
pub fn Dialog(
    #[prop(into)] is_open: Signal<bool>,
    #[prop(into)] on_close: Callback<()>,
    #[prop(into)] label: Signal<&'static str>,
    #[prop(optional)] class: &'static str,
    /// For one that opens by itself: taps that were aimed at the page behind do not close it.
    #[prop(optional)]
    is_surprise: bool,
    children: Children,
) -> impl IntoView {
    let node = NodeRef::<html::Dialog>::new();
    let last_press_at = StoredValue::new(Timestamp::default());
    let is_deliberate = move || {
        let pause = device_now().millis_since(last_press_at.get_value());
        last_press_at.set_value(device_now());
        !is_surprise || pause > DELIBERATE_PAUSE_MS
    };
    let back_guard = use_context::<BackGuard>();
    Effect::new(move || match (node.get(), is_open.get()) {
        (Some(dialog), true) if !dialog.open() => {
            last_press_at.set_value(device_now());
            _ = dialog.show_modal();
            back_guard.into_iter().for_each(BackGuard::arm);
        }
        (Some(dialog), false) => dialog.close(),
        _ => {}
    });
    // The content fills the element, so only the backdrop is ever the target itself. A drag that
    // merely ends there, such as selecting text, must not count.
    let pressed_backdrop = StoredValue::new(false);
    let is_backdrop = |event: &web_sys::Event| event.target() == event.current_target();
    // A second Escape closes it whatever `cancel` said.
    let on_closed = move |_| {
        let Some(dialog) = node.try_get_untracked().flatten().filter(|dialog| !dialog.open()) else { return };
        // An abandoned edit does not come back.
        if let Ok(Some(form)) = dialog.query_selector("form[method=post]") {
            form.unchecked_into::<HtmlFormElement>().reset();
        }
        if is_open.get_untracked() {
            on_close.run(());
        }
    };
    view! {
        <dialog
            node_ref=node
            class=format!("dialog {class}")
            aria-label=label
            on:cancel=move |event: web_sys::Event| {
                event.prevent_default();
                on_close.run(());
            }
            on:close=on_closed
            on:pointerdown=move |event| pressed_backdrop.set_value(is_backdrop(&event) && is_deliberate())
            on:click=move |event| {
                if pressed_backdrop.get_value() && is_backdrop(&event) {
                    on_close.run(());
                }
            }
        >
            <div class="dialog-body">{children()}</div>
        </dialog>
    }
}

/// The `is_open` of a dialog whose content comes with it: a frame later, once the focus has something to land on.
pub fn once_drawn(has_content: impl Fn() -> bool + Copy + Send + Sync + 'static) -> Signal<bool> {
    let is_drawn = RwSignal::new(false);
    Effect::new(move || {
        let has_content = has_content();
        request_animation_frame(move || _ = is_drawn.try_set(has_content));
    });
    Signal::derive(move || is_drawn.get() && has_content())
}

/// A dialog that is open while something is chosen, and whose content is made afresh each time.
pub fn dialog_for<T: Clone + Send + Sync + 'static>(
    chosen: RwSignal<Option<T>>,
    label: &'static str,
    class: &'static str,
    content: impl Fn(T) -> AnyView + Send + 'static,
) -> AnyView {
    let is_open = once_drawn(move || chosen.read().is_some());
    view! {
        <Dialog is_open on_close=move || chosen.set(None) label class>
            {move || chosen.get().map(|chosen| untrack(|| content(chosen)))}
        </Dialog>
    }
    .into_any()
}

/// In the calling component, the browser's Back closes an open dialog rather than leaving the page.
pub fn close_dialogs_on_back() {
    const OPEN: &str = "main dialog[open]";
    provide_context(BackGuard::new(|| !elements(OPEN).is_empty()));
    on_window(ev::popstate, |_| {
        elements(OPEN).iter().for_each(|dialog| dialog.unchecked_ref::<HtmlDialogElement>().close());
    });
}

pub fn is_any_dialog_open() -> bool {
    matches!(document().query_selector("dialog[open]"), Ok(Some(_)))
}

#[component]
pub fn DialogHead(#[prop(into)] title: String, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    view! {
        <div class="dialog-head">
            <h2>{title}</h2>
            <CloseButton on_close />
        </div>
    }
}

#[component]
pub fn CloseButton(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    view! {
        <button class="icon-button" type="button" aria-label=close() on:click=move |_| on_close.run(())>
            <Icon name="close" />
        </button>
    }
}

/// The last row of a dialog: a button that cancels, then the children.
#[component]
pub fn DialogActions(is_open: RwSignal<bool>, children: Children) -> impl IntoView {
    view! {
        <div class="actions">
            <button class="button" type="button" on:click=move |_| is_open.set(false)>
                {cancel()}
            </button>
            {children()}
        </div>
    }
}

/// A quiet button that asks before it acts.
#[component]
pub fn Confirm(
    label: &'static str,
    question: &'static str,
    #[prop(into)] warning: Signal<String>,
    /// An icon and its name, to show in place of the label.
    #[prop(optional)]
    icon: Option<(&'static str, String)>,
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let confirm = move |_| {
        is_open.set(false);
        on_confirm.run(());
    };
    let (class, face, name) = match icon {
        Some((icon, name)) => ("icon-button", view! { <Icon name=icon /> }.into_any(), Some(name)),
        None => ("button quiet", label.into_any(), None),
    };
    view! {
        <button class=class type="button" aria-label=name.clone() title=name on:click=move |_| is_open.set(true)>
            {face}
        </button>
        <Dialog is_open on_close=move || is_open.set(false) label=question>
            <div class="stack">
                <h2>{question}</h2>
                <p>{warning}</p>
                <DialogActions is_open>
                    <button class="button danger" type="button" on:click=confirm>
                        {label}
                    </button>
                </DialogActions>
            </div>
        </Dialog>
    }
}
