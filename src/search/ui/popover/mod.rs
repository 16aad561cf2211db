//! The header's search bar, which opens into a combobox over the page.

mod lines;
mod panel;

use super::search_href;
use crate::{
    base::text::close,
    search::text,
    ui::{
        dialog::is_any_dialog_open,
        icon::Icon,
        page::{is_typing, on_window, scroll_into_view},
    },
};
use leptos::{ev, html, prelude::*};
use leptos_router::hooks::use_navigate;
use panel::Panel;
use wasm_bindgen::JsCast;
use web_sys::{FocusEvent, HtmlElement, KeyboardEvent};

#[derive(Clone, Copy)]
struct Popover {
    input: NodeRef<html::Input>,
    is_open: RwSignal<bool>,
    /// What was last looked up.
    query: RwSignal<String>,
    /// The option that the arrows are on.
    active: RwSignal<Option<usize>>,
}

fn option_id(place: usize) -> String {
    format!("quick-option-{place}")
}

fn option_at(place: usize) -> Option<HtmlElement> {
    document().get_element_by_id(&option_id(place)).map(JsCast::unchecked_into)
}

impl Popover {
    fn typed(self) -> String {
        self.input.get_untracked().map(|input| input.value()).unwrap_or_default()
    }

    fn look_up(self) {
        self.is_open.set(true);
        self.active.set(None);
        self.query.set(self.typed());
    }

    fn open(self) {
        self.look_up();
        // At once, or a phone would not bring up its keyboard.
        self.input.get_untracked().inspect(|input| {
            _ = input.focus();
            input.select();
        });
    }

    fn close_and_clear(self) {
        self.is_open.set(false);
        self.input.get_untracked().inspect(|input| {
            input.set_value("");
            _ = input.blur();
        });
    }

    fn move_active(self, is_down: bool) {
        let count = (0..).map_while(option_at).count();
        let next = match self.active.get_untracked() {
            None if is_down => Some(0),
            Some(place) if is_down => Some(place + 1),
            active => active.unwrap_or(count).checked_sub(1),
        };
        self.active.set(next.filter(|&place| place < count));
        next.and_then(option_at).inspect(|option| scroll_into_view(option));
    }

    fn on_key(self, event: &KeyboardEvent) {
        let is_open = self.is_open.get_untracked();
        match (event.key().as_str(), self.active.get_untracked().and_then(option_at)) {
            _ if event.is_composing() => return,
            ("ArrowDown" | "ArrowUp", _) if !is_open => self.look_up(),
            ("ArrowDown", _) => self.move_active(true),
            ("ArrowUp", _) => self.move_active(false),
            ("Enter", Some(option)) if is_open => option.click(),
            _ => return,
        }
        event.prevent_default();
    }

    fn on_shortcut(self, event: &KeyboardEvent) {
        let has_command = event.ctrl_key() || event.meta_key();
        // A browser's autofill sends key events that have no key.
        let key = js_sys::Reflect::get(event, &"key".into()).ok().and_then(|key| key.as_string()).unwrap_or_default();
        // Handled on the window, as the focus may have left the field for the panel or its button.
        if key == "Escape" && self.is_open.get_untracked() && !event.is_composing() {
            event.prevent_default();
            self.is_open.set(false);
            self.input.get_untracked().map(|input| input.focus());
        }
        let is_ours = if has_command {
            key.eq_ignore_ascii_case("k") && !event.shift_key() && !event.alt_key()
        } else {
            key == "/" && !is_typing(event)
        };
        if is_ours && !is_any_dialog_open() {
            event.prevent_default();
            self.open();
        }
    }
}

#[component]
pub fn HeaderSearch() -> impl IntoView {
    let popover = Popover {
        input: NodeRef::new(),
        is_open: RwSignal::new(false),
        query: RwSignal::new(String::new()),
        active: RwSignal::new(None),
    };
    let Popover { input, is_open, active, .. } = popover;
    on_window(ev::keydown, move |event| popover.on_shortcut(&event));
    on_window(ev::popstate, move |_| is_open.set(false));
    // The visitor may have started before the wasm had loaded.
    Effect::new(move || {
        if input.get().is_some_and(|input| !input.value().is_empty() && input.matches(":focus") == Ok(true)) {
            popover.look_up();
        }
    });
    let navigate = use_navigate();
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        navigate(&search_href(&popover.typed()), Default::default());
        popover.close_and_clear();
    };
    let focus_left = move |event: FocusEvent| {
        let next = event.related_target().map(JsCast::unchecked_into::<web_sys::Element>);
        if next.is_some_and(|next| !matches!(next.closest(".quick"), Ok(Some(_)))) {
            is_open.set(false);
        }
    };
    view! {
        <div class="quick" class:open=is_open on:focusout=focus_left>
            <div class="quick-backdrop" on:click=move |_| is_open.set(false)></div>
            <a
                class="icon-button quick-opener"
                href="/search"
                tabindex="-1"
                aria-label=text::search()
                on:click=move |event| {
                    event.prevent_default();
                    popover.open();
                }
            >
                <Icon name="search" />
            </a>
            <form class="search-box" role="search" action="/search" on:submit=submit>
                <Icon name="search" />
                <input
                    node_ref=input
                    name="q"
                    type="search"
                    role="combobox"
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    enterkeyhint="search"
                    placeholder=text::placeholder()
                    aria-label=text::search()
                    aria-autocomplete="list"
                    aria-controls="quick-results"
                    aria-keyshortcuts="/ Control+K Meta+K"
                    aria-expanded=move || is_open.get().to_string()
                    aria-activedescendant=move || active.get().filter(|_| is_open.get()).map(option_id)
                    on:click=move |_| popover.look_up()
                    on:input=move |_| popover.look_up()
                    on:keydown=move |event| popover.on_key(&event)
                />
                <kbd aria-hidden="true">"/"</kbd>
                <button
                    class="icon-button quick-close"
                    type="button"
                    aria-label=close()
                    on:click=move |_| popover.close_and_clear()
                >
                    <Icon name="close" />
                </button>
            </form>
            <div class="quick-panel">
                <Panel popover />
            </div>
        </div>
    }
}
