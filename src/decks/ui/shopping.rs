//! What the viewer lacks: to borrow, or to buy.

use super::open_deck::OpenDeck;
use crate::{
    cards::{
        rules::view::Price,
        text::{euros, local_name},
        ui::card_href,
    },
    collection::ui::{LoanOffers, deck_links},
    decks::{
        api::ask_for_deck,
        rules::{MissingCard, Needs},
        text::{self, borrowing, workshop},
    },
    entries::{
        text::{cards, cost, import::lines},
        ui::printing_code,
    },
    ui::{icon::Icon, share::copy_selection},
};
use leptos::{html, prelude::*};

#[component]
pub fn Shopping(open: OpenDeck) -> impl IntoView {
    let needs = open.part(|deck| deck.needs.clone().unwrap_or_default());
    let owned = move || needs.with(|needs| needs.needed - needs.missing);
    let shortfall = move || {
        let needs = needs.read();
        let unpriced = (needs.cost.unpriced > 0).then(|| text::unpriced(needs.cost.unpriced));
        format!("{} {}", text::lacks(&cards(needs.missing.into()), &cost(needs.cost)), unpriced.unwrap_or_default())
    };
    let row = move |lack: MissingCard| {
        let MissingCard { card, missing, .. } = lack.clone();
        let name = format!("{missing} × {}", local_name(&card.name, &card.french_name));
        let price = euros(card.price.map(|price| Price { cents: price.cents.saturating_mul(missing), ..price }));
        view! {
            <li>
                <a href=card_href(card.oracle_id, Some(card.printing_id))>
                    <span>{name}</span>
                    <small class="muted">{printing_code(&card.set, &card.number, card.lang.as_deref())}</small>
                    <span class="price">{price}</span>
                </a>
                {where_to_get(open, lack)}
            </li>
        }
    };
    let list = NodeRef::<html::Textarea>::new();
    let copy = move |_| {
        let Some(list) = list.get_untracked() else { return };
        _ = list.focus();
        list.select();
        copy_selection(open.writes.toasts, workshop::list_copied());
    };
    let unmatched = open.part(|deck| deck.unmatched_count);
    let is_complete = move || needs.read().missing == 0;
    view! {
        <section class="panel stack deck-panel">
            <h2>{text::your_copies()}</h2>
            <p>{move || text::owned_summary(owned(), needs.read().needed)}</p>
            <progress max=move || needs.read().needed value=owned aria-hidden="true"></progress>
            <AskForAll open needs />
            <div class="deck-shopping" hidden=is_complete>
                <textarea
                    rows="2"
                    readonly
                    aria-label=workshop::shopping_list()
                    node_ref=list
                    prop:value=move || needs.read().shopping_list()
                ></textarea>
                <button class="button" type="button" on:click=copy>
                    <Icon name="copy" />
                    {workshop::copy_list()}
                </button>
            </div>
            <p class="notice" hidden=move || unmatched.get() == 0>
                {move || workshop::not_listed(&lines(unmatched.get() as usize))}
            </p>
            <p hidden=is_complete>
                <strong>{shortfall}</strong>
                <br />
                <small class="muted">{workshop::cheapest_hint()}</small>
            </p>
            <ul class="deck-lacks">{move || needs.get().lacks.into_iter().map(row).collect_view()}</ul>
        </section>
    }
}

/// The viewer's other decks that hold the card, and those who can lend it.
pub fn where_to_get(open: OpenDeck, MissingCard { missing, supply, .. }: MissingCard) -> AnyView {
    let decks = deck_links(supply.other_decks(open.id.0).filter(|_| supply.at_home() > 0));
    view! {
        {decks}
        <LoanOffers supply wanted=missing writes=open.writes />
    }
    .into_any()
}

#[component]
fn AskForAll(open: OpenDeck, needs: Memo<Needs>) -> impl IntoView {
    let counts = Memo::new(move |_| needs.read().asked_and_askable());
    let ask = move |_| {
        let share = open.share();
        if !open.writes.is_busy() {
            open.writes.send("ask for all".to_owned(), move |key| async move {
                ask_for_deck(open.id, share, key).await.map(|asked| open.writes.toasts.inform(borrowing::asked(&asked)))
            });
        }
    };
    view! {
        <div class="ask-for-all" hidden=move || counts.get().1 == 0>
            <button class="button primary" type="button" on:click=ask>
                <Icon name="users" />
                {move || borrowing::ask_for_all(&cards(counts.get().1.into()))}
            </button>
            <small class="muted">{borrowing::ask_hint()}</small>
        </div>
        <a href="/loans" hidden=move || counts.get().0 == 0>
            {move || borrowing::awaiting(&cards(counts.get().0.into()))}
        </a>
    }
}
