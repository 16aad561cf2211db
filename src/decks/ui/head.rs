//! A deck's name, format and figures, and what is done to it as a whole.

use super::{
    color_symbols,
    open_deck::OpenDeck,
    sharing::{ExportAndCopy, Share},
};
use crate::{
    decks::{
        api::{DeleteDeck, DescribeDeck, describe_deck},
        text,
    },
    entries::{
        text::{add_cards, cards, cost},
        ui::Select,
    },
    ui::{
        dialog::{Dialog, DialogActions},
        form::{Field, Form},
        icon::Icon,
    },
};
use leptos::{prelude::*, server_fn::ServerFn};
use leptos_meta::Title;

#[component]
pub fn DeckHeader(open: OpenDeck, is_adding: RwSignal<bool>) -> impl IntoView {
    let deck = open.deck;
    let name = open.part(|deck| deck.summary.name.clone());
    let (actions, byline) = match deck.get_untracked() {
        deck if deck.is_yours => (view! { <OwnerActions open name is_adding /> }.into_any(), None),
        deck => (
            view! { <ExportAndCopy open /> }.into_any(),
            Some(format!("{} · {}", text::format_of(&deck.summary.format), text::by(&deck.owner))),
        ),
    };
    let unpriced = move || {
        let count = deck.read().cost.unpriced;
        (count > 0).then(|| view! { <small class="muted">{text::unpriced(count)}</small> })
    };
    view! {
        {move || view! { <Title text=name.get() /> }}
        <header class="list-head">
            <div class="deck-title">
                <h1>
                    <bdi>{name}</bdi>
                </h1>
                <p class="deck-facts">
                    {byline.map(|byline| view! { <bdi>{byline}</bdi> })}
                    <span>{move || cards(deck.read().summary.cards.into())}</span>
                    <span class="price" title=text::cost_hint()>
                        {move || cost(deck.read().cost)}
                    </span> {unpriced} {move || color_symbols(&deck.read().summary.colors)}
                </p>
            </div>
            <div class="actions deck-actions">{actions}</div>
        </header>
    }
}

#[component]
fn OwnerActions(open: OpenDeck, name: Memo<String>, is_adding: RwSignal<bool>) -> impl IntoView {
    let OpenDeck { id, writes, .. } = open;
    let saved = Signal::from(open.part(|deck| deck.summary.format.clone()));
    let on_choose = Callback::new(move |code: String| {
        writes.send(code.clone(), move |_| describe_deck(id, None, Some(code)));
    });
    view! {
        <Select label=text::format_label() options=text::formats() saved on_choose writes />
        <Rename open name />
        <Share open />
        <Delete open name />
        <button class="button primary" type="button" aria-haspopup="dialog" on:click=move |_| is_adding.set(true)>
            <Icon name="plus" />
            {add_cards()}
        </button>
    }
}

#[component]
fn Rename(open: OpenDeck, name: Memo<String>) -> impl IntoView {
    let action = DescribeDeck::PATH;
    let is_open = RwSignal::new(false);
    let begin = move |_| is_open.set(true);
    let on_done = move |_: String| {
        is_open.set(false);
        open.writes.refresh();
    };
    view! {
        <button class="icon-button" type="button" aria-label=text::rename() title=text::rename() on:click=begin>
            <Icon name="edit" />
        </button>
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
fn Delete(open: OpenDeck, name: Memo<String>) -> impl IntoView {
    let action = DeleteDeck::PATH;
    let is_open = RwSignal::new(false);
    view! {
        <button
            class="icon-button"
            type="button"
            aria-label=text::delete()
            title=text::delete()
            on:click=move |_| is_open.set(true)
        >
            <Icon name="trash" />
        </button>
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
