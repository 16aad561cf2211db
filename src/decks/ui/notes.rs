use super::open_deck::OpenDeck;
use crate::{
    decks::{api::describe_deck, rules::NOTES_MAX, text},
    ui::{form::Field, page::on_window},
};
use leptos::{ev, prelude::*};

#[component]
pub fn Notes(open: OpenDeck) -> impl IntoView {
    let OpenDeck { id, writes, deck, draft_notes: draft, .. } = open;
    let saved = open.part(|deck| deck.notes.clone());
    if !open.is_yours {
        return view! {
            <p class="panel deck-notes" dir="auto">
                {saved}
            </p>
        }
        .into_any();
    }
    let save = move || {
        let Some(Some(notes)) = draft.try_get_untracked() else { return };
        writes.send("notes".to_owned(), move |_| async move {
            describe_deck(id, None, None, Some(notes.clone()), None).await?;
            deck.try_update(|deck| deck.notes = notes.clone());
            draft.try_update(|draft| draft.take_if(|draft| *draft == notes));
            writes.toasts.succeed_on_topic(text::notes(), text::notes_saved());
            Ok(())
        });
    };
    // Back leaves the page while the field still has the focus.
    on_cleanup(save);
    // The browser asks before it reloads or closes the page, and the notes are saved meanwhile.
    on_window(ev::beforeunload, move |event| {
        if draft.read_untracked().is_some() {
            save();
            event.prevent_default();
        }
    });
    view! {
        <div class="stack deck-notes">
            <Field label=text::notes() hint=text::notes_hint()>
                <textarea
                    rows="12"
                    maxlength=NOTES_MAX.to_string()
                    dir="auto"
                    placeholder=text::notes_example()
                    prop:value=move || draft.get().unwrap_or_else(|| saved.get())
                    on:input=move |event| draft.set(Some(event_target_value(&event)))
                    on:blur=move |_| save()
                ></textarea>
            </Field>
            <button class="button" type="button" on:click=move |_| save()>
                {text::save()}
            </button>
        </div>
    }
    .into_any()
}
