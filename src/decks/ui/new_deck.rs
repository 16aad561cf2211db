//! The page at `/decks/new`.

use super::back_to_decks;
use crate::{
    decks::{api::CreateDeck, text},
    entries::ui::new_key,
    ui::{
        form::{Field, Form, typed},
        icon::Icon,
        invitation::for_members,
    },
};
use leptos::{html, prelude::*, server_fn::ServerFn};

#[component]
pub fn NewDeckPage() -> impl IntoView {
    for_members("deck", text::new_deck(), text::pitch(), || {
        view! { <div class="narrow-page">{back_to_decks()} <h1>{text::new_deck()}</h1> <NewDeck /></div> }
    })
}

#[component]
fn NewDeck() -> impl IntoView {
    let action = CreateDeck::PATH;
    let name = typed(action, "name");
    let chosen = typed(action, "format").unwrap_or_default();
    let key = RwSignal::new(String::new());
    Effect::new(move || key.set(new_key()));
    let option = |(code, label): (String, String)| {
        let is_chosen = code == chosen;
        view! {
            <option value=code selected=is_chosen>
                {label}
            </option>
        }
    };
    let formats = text::formats().into_iter().map(option).collect_view();
    let field = NodeRef::<html::Input>::new();
    field.on_load(|field| request_animation_frame(move || _ = field.focus()));
    view! {
        <Form action class="panel stack">
            <input type="hidden" name="key" value=key />
            <Field label=text::deck_name()>
                <input name="name" required autocomplete="off" dir="auto" value=name node_ref=field />
            </Field>
            <Field label=text::format_label()>
                <select name="format">{formats}</select>
            </Field>
            <button class="button primary">
                <Icon name="plus" />
                {text::create()}
            </button>
        </Form>
    }
}
