use crate::{entries::text, ui::icon::Icon};
use leptos::prelude::*;

/// `action` says what it would undo, if anything.
#[component]
pub fn UndoButton(action: Memo<Option<String>>, #[prop(into)] on_undo: Callback<()>) -> impl IntoView {
    let undo = move |_| {
        if action.read_untracked().is_some() {
            on_undo.run(());
        }
    };
    let label = move || action.get().map_or(text::undo().to_owned(), |action| text::undo_this(&action));
    // Not `disabled`, which would drop the focus at the last step.
    view! {
        <button
            class="button undo-button"
            type="button"
            data-quick-taps
            aria-disabled=move || action.read().is_none().to_string()
            on:click=undo
        >
            <Icon name="undo" />
            <span>{label}</span>
        </button>
    }
}
