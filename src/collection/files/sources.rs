//! What each tool calls its columns and its grades. Every word here is reduced: lower-case letters and digits.

use crate::{
    collection::rules::import::{SPREADSHEET, TAVERNE},
    entries::rules::{
        Condition::{self, *},
        Finish, Kind, Shop,
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Name,
    Quantity,
    /// Copies in this finish: some of the row's, or more, as its layout says.
    CountOf(Finish),
    /// The row's quantity counts fours.
    Playset,
    SetCode,
    SetName,
    Number,
    Id,
    ShopId(Shop),
    Condition,
    Language,
    Finish,
    Proxy,
    Kind,
    /// A list such as `foil/signed`.
    Extras,
    /// A type or a rarity, of which only "Token" matters.
    TokenHint,
    Binder,
    Paid,
    Currency,
    Note,
}

/// For any sheet. Of two columns for one field, the first named here is read.
#[rustfmt::skip]
pub const COLUMNS: [(Field, &str); 24] = [
    (Field::Name, "simplename cardname name englishname card cards nomdelacarte nomcarte nomanglais nomvo nom nomfrancais nomvf carte cartes cardtitle"),
    (Field::CountOf(Finish::Foil), "foilcount foilqty foilquantity foilcopies quantitefoil qtefoil countfoil qtyfoil quantityfoil nbfoil"),
    (Field::CountOf(Finish::Foil), "specialfoilcount"),
    (Field::CountOf(Finish::Etched), "etchedcount etchedqty etchedquantity"),
    (Field::Playset, "isplayset"),
    (Field::SetCode, "setcode editioncode expansioncode setid codeextension codedelextension codededition codeedition code"),
    (Field::SetName, "setname editionname expansionname set edition expansion extension nomdelextension"),
    (Field::Number, "collectornumber cardnumber collector number cn numerodecollection numerodecarte numero no"),
    (Field::Id, "scryfallid idscryfall"),
    (Field::ShopId(Shop::Tcgplayer), "tcgplayerid tcgid"),
    (Field::ShopId(Shop::Cardmarket), "cardmarketid idproduct"),
    (Field::ShopId(Shop::Mtgo), "mtgoid"),
    (Field::Condition, "condition etat"),
    (Field::Language, "language languages lang idlanguage langue"),
    (Field::Finish, "finish foil foils isfoil printing premium finition"),
    (Field::Proxy, "proxy isproxy playtestcard playtest"),
    (Field::Kind, "kind bindertype"),
    (Field::Extras, "extras"),
    (Field::TokenHint, "type typeline"),
    (Field::TokenHint, "rarity rarete"),
    (Field::Binder, "binder bindername foldername folder classeur box boite location emplacement tags"),
    (Field::Paid, "purchaseprice pricebought acquiredprice pricepaid paid prixdachat prixachat prixpaye"),
    (Field::Currency, "purchasecurrency purchasepricecurrency currency devise"),
    (Field::Note, "note notes comment comments commentaire commentaires remarque remarques"),
];

const QUANTITY_NAMES: &str =
    "quantity count qty copies amount groupcount totalqty owned quantite qte nombre nb exemplaires";
const QUANTITY_STEMS: [&str; 5] = ["quantit", "qty", "qte", "copies", "exemplaire"];
/// With one of these, a header counts something else than the row's copies.
const OTHER_COUNTS: [&str; 6] = ["foil", "trade", "echange", "wish", "want", "souhait"];

/// Such as `Regular` or `Non-foil Qty`: it counts only the copies that are not foil.
pub fn counts_plain_copies(header: &str) -> bool {
    const PLAIN: [&str; 6] = ["regular", "reg", "normal", "normale", "nonfoil", "nonfoils"];
    let is_count = |word: &str| word.is_empty() || QUANTITY_NAMES.split(' ').any(|name| name == word);
    PLAIN.iter().any(|plain| {
        header.strip_prefix(plain).is_some_and(is_count) || header.strip_suffix(plain).is_some_and(is_count)
    })
}

/// The columns with the surest claim to be the quantity.
pub fn quantity_columns(headers: &[String]) -> Vec<usize> {
    let claims: [fn(&str) -> bool; 4] = [
        |header| QUANTITY_NAMES.split(' ').any(|name| name == header),
        counts_plain_copies,
        |header| {
            QUANTITY_STEMS.iter().any(|stem| header.contains(stem))
                && !OTHER_COUNTS.iter().any(|other| header.contains(other))
        },
        |header| ["stock", "instock", "enstock", "total", "have"].contains(&header),
    ];
    let claiming = |claim: fn(&str) -> bool| (0..headers.len()).filter(|&at| claim(&headers[at])).collect::<Vec<_>>();
    claims.into_iter().map(claiming).find(|columns| !columns.is_empty()).unwrap_or_default()
}

pub struct Source {
    pub name: &'static str,
    /// Columns that it always has, and no source before it has all of.
    signature: &'static str,
    pub columns: &'static [(Field, &'static str)],
    /// Where its scale differs from the usual one.
    pub conditions: &'static [(Condition, &'static str)],
    pub kind: Kind,
    /// A card with two faces has a row for each.
    pub repeats_faces: bool,
}

const ANY: Source =
    Source { name: SPREADSHEET, signature: "", columns: &[], conditions: &[], kind: Kind::Paper, repeats_faces: false };
/// Seven grades, folded into five.
const EUROPEAN: &[(Condition, &str)] = &[(Mp, "lightplayed lightlyplayed lp"), (Hp, "played pl")];

#[rustfmt::skip]
static SOURCES: [Source; 14] = [
    Source { name: TAVERNE, signature: "count collectornumber kind mtgoid", ..ANY },
    Source { name: "Deckbox", signature: "tradelistcount cardnumber", ..ANY },
    Source { name: "Moxfield", signature: "tradelistcount", ..ANY },
    Source { name: "Dragon Shield", signature: "foldername tradequantity", conditions: EUROPEAN, ..ANY },
    Source { name: "Dragon Shield", signature: "expansioncode singlecurrentprice", conditions: EUROPEAN, ..ANY },
    Source { name: "ManaBox", signature: "manaboxid", conditions: EUROPEAN, ..ANY },
    Source { name: "TopDecked", signature: "acquireddate id", columns: &[(Field::Id, "id")], ..ANY },
    Source { name: "Archidekt", signature: "dateadded editioncode", ..ANY },
    Source { name: "MTGGoldfish", signature: "card setid", ..ANY },
    Source { name: "TCGplayer", signature: "simplename", columns: &[(Field::ShopId(Shop::Tcgplayer), "productid")], ..ANY },
    Source { name: "MTGO", signature: "id premium", columns: &[(Field::ShopId(Shop::Mtgo), "id")], kind: Kind::Digital, ..ANY },
    Source { name: "Cardmarket", signature: "idproduct", conditions: &[(Nm, "1 2"), (Lp, "3 4"), (Mp, "5 lp"), (Hp, "6 pl"), (Dmg, "7")], ..ANY },
    Source { name: "UrzaGatherer", signature: "foilcount specialfoilcount", conditions: EUROPEAN, repeats_faces: true, ..ANY },
    ANY,
];

pub fn recognise(headers: &[String]) -> &'static Source {
    let fits = |source: &&Source| {
        source.signature.split_whitespace().all(|column| headers.iter().any(|header| header == column))
    };
    SOURCES.iter().find(fits).unwrap_or(&ANY)
}
