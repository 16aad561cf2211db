//! The page at `/collection/wishes`.

use super::{
    frame::{Tab, frame},
    offers::LoanOffers,
    query::ListQuery,
};
use crate::{
    accounts::api::is_invitation_only,
    cards::{text::local_name, ui::card_href},
    collection::{
        api::{load_wishes, open_collection, share_wishlist},
        rules::{WishMatch, Wishes},
        text::{loans, whereabouts, wishes as text},
    },
    entries::{
        rules::Kind,
        text::cards,
        ui::{MoreLines, WriteQueue},
    },
    friends::{rules::Circle, ui::CircleChoice},
    ui::loaded::Loaded,
};
use leptos::prelude::*;

#[component]
pub fn WishesPage() -> impl IntoView {
    frame(Tab::Wishes, || {
        let loaded = Resource::new(|| (), |()| async { Ok((load_wishes().await?, is_invitation_only().await?)) });
        view! { <Loaded from=loaded children=|(first, is_closed_club)| view! { <Matches first is_closed_club /> } /> }
            .into_any()
    })
}

#[component]
fn Matches(first: Wishes, is_closed_club: bool) -> impl IntoView {
    let writes = WriteQueue::new();
    let (lending, wishlist) = (RwSignal::new(first.sharing.lending), RwSignal::new(first.sharing.wishlist));
    let wishes = RwSignal::new(first);
    writes.reload_after_writes(wishes, true, move || {
        lending.track();
        load_wishes()
    });
    let no_offer = move || match wishes.with(|wishes| (wishes.wished, wishes.offered.len())) {
        (0, _) => Some(text::no_wish()),
        (_, 0) => Some(text::none_offered()),
        _ => None,
    };
    let no_want = move || match (lending.get(), wishes.read().wanted.len()) {
        (Circle::Private, _) => Some(text::open_first()),
        (_, 0) => Some(text::none_wanted()),
        _ => None,
    };
    let key = |matched: &WishMatch| format!("{matched:?}");
    let own_wishes = ListQuery { kind: Some(Kind::Wishlist), ..ListQuery::default() }.href();
    view! {
        <section class="panel stack wishes">
            <h2>{text::offered()}</h2>
            <p class="muted">{no_offer}</p>
            <ul class="rows" aria-label=text::offered()>
                <For each=move || wishes.get().offered key=key children=move |matched| offered(matched, writes) />
            </ul>
            <a href=own_wishes>{move || text::see_wishlist(&cards(wishes.read().wished as u64))}</a>
        </section>
        <section class="panel stack wishes">
            <h2>{text::wanted()}</h2>
            <p class="muted">{no_want}</p>
            <ul class="rows" aria-label=text::wanted()>
                <For each=move || wishes.get().wanted key=key children=wanted />
            </ul>
            {move || view! { <MoreLines count=wishes.read().left_out /> }}
        </section>
        <div class="panel stack wishes">
            <CircleChoice label=text::who_sees() chosen=wishlist save=share_wishlist warns=false />
            <CircleChoice
                label=loans::open()
                chosen=lending
                save=|circle| open_collection(true, Some(circle))
                warns=!is_closed_club
            />
        </div>
    }
}

fn offered(WishMatch { name, french_name, quantity, supply, .. }: WishMatch, writes: WriteQueue) -> impl IntoView {
    view! {
        <li>
            <div>
                <a href=card_href(
                    supply.oracle_id,
                    None,
                )>{format!("{quantity} × {}", local_name(&name, &french_name))}</a>
            </div>
            <div class="actions">
                <LoanOffers supply wanted=quantity writes />
            </div>
        </li>
    }
}

fn wanted(WishMatch { name, french_name, quantity, supply, wanted_by }: WishMatch) -> impl IntoView {
    let names: Vec<String> = wanted_by.into_iter().map(|(name, copies)| format!("{name} ({copies})")).collect();
    view! {
        <li>
            <div>
                <a href=card_href(supply.oracle_id, None)>{local_name(&name, &french_name).to_owned()}</a>
                <small class="muted">{text::wanted_by(&names.join(", "))}</small>
            </div>
            <span class="badge">{whereabouts::spare(quantity)}</span>
        </li>
    }
}
