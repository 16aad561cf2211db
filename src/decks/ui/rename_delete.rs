use super::open_deck::{DeckDialog, OpenDeck};
use crate::{
    decks::{
        api::{DeleteDeck, DescribeDeck},
        text,
    },
    ui::{
        dialog::{Dialog, DialogActions},
        form::{Field, Form},
    },
};
use leptos::{prelude::*, server_fn::ServerFn};

#[component]
pub fn Rename(open: OpenDeck) -> impl IntoView {
    let action = DescribeDeck::PATH;
    let is_open = open.opens_on(DeckDialog::Rename);
    let name = open.part(|deck| deck.summary.name.clone());
    let on_done = move |_: String| {
        is_open.set(false);
        open.writes.refresh();
    };
    view! {
        <Dialog is_open on_close=move || is_open.set(false) label=text::rename()>
            <Form action on_done class="stack">
                <h2>{text::rename()}</h2>
                <input type="hidden" name="deck_id" value=open.id.to_string() />
                <Field label=text::deck_name()>
                    <input name="name" required autocomplete="off" dir="auto" value=name />
                </Field>
                <DialogActions is_open>
                    <button class="button primary">{text::save()}</button>
                </DialogActions>
            </Form>
        </Dialog>
    }
}

#[component]
pub fn Delete(open: OpenDeck) -> impl IntoView {
    let action = DeleteDeck::PATH;
    let is_open = open.opens_on(DeckDialog::Delete);
    let name = open.part(|deck| deck.summary.name.clone());
    view! {
        <Dialog is_open on_close=move || is_open.set(false) label=text::delete()>
            <Form action class="stack">
                <h2>{text::delete()}</h2>
                <p>{move || text::delete_warning(&name.get())}</p>
                <input type="hidden" name="deck_id" value=open.id.to_string() />
                <DialogActions is_open>
                    <button class="button danger">{text::delete_for_good()}</button>
                </DialogActions>
            </Form>
        </Dialog>
    }
}
