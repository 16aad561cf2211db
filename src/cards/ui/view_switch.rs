use crate::cards::text;
use leptos::prelude::*;

/// Chooses between a list and pictures.
#[component]
pub fn ViewSwitch(#[prop(into)] has_pictures: Signal<bool>, #[prop(into)] on_choose: Callback<bool>) -> impl IntoView {
    let choice = move |own: bool, label: &'static str| {
        let is_chosen = move || (has_pictures.get() == own).to_string();
        view! {
            <button type="button" aria-pressed=is_chosen on:click=move |_| on_choose.run(own)>
                {label}
            </button>
        }
    };
    view! {
        <div class="segments view-switch" role="group" aria-label=text::view_as()>
            {choice(false, text::as_list())}
            {choice(true, text::as_pictures())}
        </div>
    }
}
