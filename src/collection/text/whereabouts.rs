use super::kind_name;
use crate::{
    base::text::texts,
    collection::rules::{Place, Supply},
    entries::{
        rules::{Finish, Kind},
        text::finish_name,
        ui::printing_code,
    },
};

texts! {
    where_is_mine = "Where yours are", "Où sont tes exemplaires";
    in_your_deck(name: &str) = "In your {name} deck", "Dans ton deck {name}";
    of_which(count: u32) = "of which {count}", "dont {count}";
    spare(count: u32) = "{count} spare", "Libres : {count}";
    in_decks(count: u32) = "{count} in decks", "{count} dans tes decks";
    lent(count: u32) = "{count} lent", "{count} en prêt";
    borrowed(count: u32) = "{count} borrowed", "Emprunts : {count}";
    can_lend(names: &str) = "{names} can lend it", "À emprunter à {names}";
}

/// `M21 #177 · Foil · Proxy`.
pub fn copy_of(place: &Place) -> String {
    let finish = (place.finish != Finish::Nonfoil).then(|| finish_name(place.finish));
    let kind = (place.kind != Kind::Paper).then(|| kind_name(place.kind));
    let code = printing_code(&place.set, &place.number, Some(place.language.code()));
    [Some(code.as_str()), finish, kind].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// What a row of the collection says of its card: who can lend a wish, or where paper copies have gone.
pub fn remarks(kind: Kind, supply: &Supply) -> Vec<String> {
    if kind == Kind::Wishlist && !supply.offers.is_empty() {
        return vec![can_lend(&supply.offers.iter().map(|offer| offer.name.as_str()).collect::<Vec<_>>().join(", "))];
    }
    let built = supply.decks.iter().map(|deck| deck.quantity).fold(0, u32::saturating_add).min(supply.at_home());
    let counts = [(built, in_decks as fn(u32) -> String), (supply.lent, lent)].into_iter();
    counts.filter(|&(count, _)| count > 0 && kind.is_paper()).map(|(count, label)| label(count)).collect()
}
