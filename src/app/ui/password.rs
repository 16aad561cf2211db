use crate::{
    accounts::rules::PASSWORD_MIN,
    app::text,
    ui::{form::Field, icon::Icon},
};
use leptos::prelude::*;

#[component]
pub fn Password(name: &'static str, label: &'static str, is_new: bool) -> impl IntoView {
    let is_shown = RwSignal::new(false);
    view! {
        <div class="password">
            <Field label hint=if is_new { text::password_hint(PASSWORD_MIN) } else { String::new() }>
                <input
                    name=name
                    type=move || if is_shown.get() { "text" } else { "password" }
                    required
                    autocapitalize="off"
                    spellcheck="false"
                    minlength=is_new.then_some(PASSWORD_MIN)
                    autocomplete=if is_new { "new-password" } else { "current-password" }
                />
            </Field>
            <button
                class="icon-button"
                type="button"
                aria-label=text::show_password()
                aria-pressed=move || is_shown.get().to_string()
                on:click=move |_| is_shown.update(|shown| *shown = !*shown)
            >
                <Icon name="eye" />
            </button>
        </div>
    }
}
