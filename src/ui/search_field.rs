use leptos::{html, prelude::*};

/// A field for a query that lives in the address, and so may also change without being typed.
#[component]
pub fn SearchField(
    #[prop(optional)] input: NodeRef<html::Input>,
    #[prop(into)] query: Signal<String>,
    label: &'static str,
    placeholder: &'static str,
    #[prop(into)] on_type: Callback<String>,
) -> impl IntoView {
    Effect::new(move |has_run: Option<()>| match (input.get(), query.get()) {
        (Some(input), query) if input.value() == query => {}
        // It was typed before the wasm had loaded.
        (Some(input), _) if has_run.is_none() => on_type.run(input.value()),
        (Some(input), query) => input.set_value(&query),
        (None, _) => {}
    });
    view! {
        <input
            node_ref=input
            name="q"
            type="search"
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            enterkeyhint="search"
            value=query.get_untracked()
            placeholder=placeholder
            aria-label=label
            on:input=move |event| on_type.run(event_target_value(&event))
        />
    }
}
