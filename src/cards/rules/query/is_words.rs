//! The values of `is:` and `not:`.

use super::{
    Context, Holding, Needle, Node, Op, Status, Tally, Term, Trait, lands,
    values::{ValueError, choose, exact_name, or_else},
};
use crate::cards::rules::{fold::reduced, look::LookPart, records::Mark};

#[derive(Clone, Copy)]
enum Is {
    Layout(&'static str),
    Trait(Trait),
    Mark(Mark),
    NotMark(Mark),
    Look(LookPart, &'static str),
    Holding(Holding),
    GameChanger,
    InOneSet,
    Battle,
    Brawler,
    Oathbreaker,
    DuelCommander,
    Atypical,
    Typical,
}

#[rustfmt::skip]
const WORDS: &[(&str, Is)] = &[
    ("split", Is::Layout("split")), ("flip", Is::Layout("flip")), ("transform tdfc", Is::Layout("transform")),
    ("meld", Is::Layout("meld")), ("leveler", Is::Layout("leveler")), ("adventure", Is::Layout("adventure")),
    ("mdfc modaldfc", Is::Layout("modal_dfc")), ("reversible reversiblecard", Is::Layout("reversible_card")),
    ("artseries", Is::Layout("art_series")), ("doublefacedtoken", Is::Layout("double_faced_token")), ("frontcard", Is::Layout("front_card")),
    ("dfc", Is::Trait(Trait::DoubleFaced)), ("token", Is::Trait(Trait::Token)), ("permanent", Is::Trait(Trait::Permanent)),
    ("spell", Is::Trait(Trait::Spell)), ("historic", Is::Trait(Trait::Historic)), ("vanilla", Is::Trait(Trait::Vanilla)),
    ("frenchvanilla", Is::Trait(Trait::FrenchVanilla)), ("modal", Is::Trait(Trait::Modal)), ("bear", Is::Trait(Trait::Bear)),
    ("party", Is::Trait(Trait::Party)), ("outlaw", Is::Trait(Trait::Outlaw)), ("commander", Is::Trait(Trait::Commander)),
    ("companion", Is::Trait(Trait::Companion)), ("hybrid", Is::Trait(Trait::Hybrid)), ("phyrexian", Is::Trait(Trait::Phyrexian)),
    ("manland creatureland", Is::Trait(Trait::CreatureLand)),
    ("reserved", Is::Mark(Mark::Reserved)), ("reprint", Is::Mark(Mark::Reprint)), ("promo", Is::Mark(Mark::Promo)),
    ("digital", Is::Mark(Mark::Digital)), ("booster", Is::Mark(Mark::Booster)), ("gamechanger gc", Is::GameChanger),
    ("full fullart", Is::Mark(Mark::FullArt)), ("hires", Is::Mark(Mark::HighRes)), ("spotlight", Is::Mark(Mark::Spotlight)),
    ("foil", Is::Mark(Mark::Foil)), ("nonfoil", Is::Mark(Mark::Nonfoil)), ("etched", Is::Mark(Mark::Etched)),
    ("funny", Is::Mark(Mark::Funny)), ("old", Is::Mark(Mark::OldFrame)), ("new", Is::NotMark(Mark::OldFrame)),
    ("owned", Is::Holding(Holding::Owned)), ("spare", Is::Holding(Holding::Spare)), ("borrowable", Is::Holding(Holding::Borrowable)),
    ("partner", Is::Trait(Trait::Partner)), ("textless", Is::Mark(Mark::Textless)), ("oversized", Is::Mark(Mark::Oversized)),
    ("firstprint firstprinting", Is::NotMark(Mark::Reprint)), ("unique", Is::InOneSet), ("battle", Is::Battle),
    ("brawler", Is::Brawler), ("oathbreaker", Is::Oathbreaker), ("duelcommander", Is::DuelCommander),
    ("borderless", Is::Look(LookPart::Border, "borderless")), ("ub", Is::Look(LookPart::PromoType, "universesbeyond")),
    ("extended", Is::Look(LookPart::FrameEffect, "extendedart")), ("atypical", Is::Atypical), ("default", Is::Typical),
];

// Scryfall's own names. A catalogue may know more: these are understood even by one that has no such card.
const LAYOUTS: &str = "normal saga class case mutate prototype prepare planar scheme vanguard emblem augment host";
const FRAME_EFFECTS: &str = "showcase extendedart inverted colorshifted shatteredglass legendary miracle nyxtouched \
    enchantment draft devoid tombstone snow lesson spree sunmoondfc compasslanddfc originpwdfc mooneldrazidfc \
    waxingandwaningmoondfc convertdfc fandfc upsidedowndfc";
const PROMO_TYPES: &str = "universesbeyond prerelease release boosterfun buyabox bundle promopack datestamped stamped \
    fnm gameday judgegift arenaleague playerrewards convention instore league mediainsert giftbox intropack setpromo \
    storechampionship tourney wizardsplaynetwork planeswalkerdeck starterdeck startercollection beginnerbox \
    alchemy rebalanced playtest serialized poster concept textured neonink surgefoil galaxyfoil halofoil ripplefoil \
    raisedfoil confettifoil rainbowfoil doublerainbow gilded oilslick stepandcompleat godzillaseries draculaseries";

/// What sets a printing apart from the usual frame of its day, besides having full art or no text.
#[rustfmt::skip]
const ATYPICAL: [(LookPart, &str); 9] = [
    (LookPart::Border, "borderless"), (LookPart::Frame, "future"), (LookPart::PromoType, "boosterfun"),
    (LookPart::FrameEffect, "showcase"), (LookPart::FrameEffect, "extendedart"), (LookPart::FrameEffect, "inverted"),
    (LookPart::FrameEffect, "etched"), (LookPart::FrameEffect, "colorshifted"), (LookPart::FrameEffect, "shatteredglass"),
];

pub fn read(typed: &str, context: &Context) -> Result<Node, ValueError> {
    let word = Some(reduced(typed)).filter(|word| !word.is_empty()).ok_or(ValueError::BadValue)?;
    let cycle = |names: &str| Node::Any(names.split(", ").map(exact_name).map(Node::Term).collect());
    let named = or_else(choose(&word, WORDS).map(Is::node), || choose(&word, lands::CYCLES).map(cycle));
    or_else(named, || value_of_a_field(typed, &word, context))
}

/// A layout, a promo type or a frame effect. A few words are both of the last two.
fn value_of_a_field(typed: &str, word: &str, context: &Context) -> Result<Node, ValueError> {
    let layout = Term::Layout(typed.to_owned());
    if LAYOUTS.split(' ').any(|known| known == typed) || (context.is_in_catalogue)(&layout) {
        return Ok(Node::Term(layout));
    }
    let looks = [LookPart::PromoType, LookPart::FrameEffect].map(|part| look(part, word));
    if !looks.iter().any(context.is_in_catalogue) {
        choose(word, &[(PROMO_TYPES, ()), (FRAME_EFFECTS, ()), (LAYOUTS, ())])?;
    }
    Ok(Node::Any(looks.map(Node::Term).into()))
}

fn look(part: LookPart, value: &str) -> Term {
    Term::Look(part, Some(value.to_owned()))
}

impl Is {
    fn node(self) -> Node {
        let is = |kind| Node::Term(Term::Trait(kind));
        let status = |format: &str, status| Node::Term(Term::Format(format.to_owned(), status));
        match self {
            Self::Layout(layout) => Node::Term(Term::Layout(layout.to_owned())),
            Self::Trait(kind) => is(kind),
            Self::Mark(mark) => Node::Term(Term::Mark(mark)),
            Self::NotMark(mark) => Node::Term(Term::Mark(mark)).negated(),
            Self::Look(part, value) => Node::Term(look(part, value)),
            Self::Holding(holding) => Node::Term(Term::Holding(holding)),
            Self::GameChanger => Node::Term(Term::In(vec![Term::Mark(Mark::GameChanger)])),
            Self::InOneSet => Node::Term(Term::Tally(Tally::Sets, Op::Equal, 1.0)),
            // Battles have a layout to their name, but Scryfall files them under `transform`.
            Self::Battle => Node::Term(Term::Type(Needle::Piece("battle".to_owned()))),
            Self::Brawler => Node::All(vec![
                Node::Any(vec![is(Trait::Leader), is(Trait::Planeswalker)]),
                status("brawl", Status::Playable),
            ]),
            Self::Oathbreaker => Node::All(vec![is(Trait::Planeswalker), status("oathbreaker", Status::Playable)]),
            // There, "restricted" means banned as a commander.
            Self::DuelCommander => Node::All(vec![
                is(Trait::Leader),
                status("duel", Status::Playable),
                status("duel", Status::Restricted).negated(),
            ]),
            Self::Atypical => {
                let looks = ATYPICAL.into_iter().map(|(part, value)| look(part, value));
                Node::Any(looks.chain([Mark::FullArt, Mark::Textless].map(Term::Mark)).map(Node::Term).collect())
            }
            Self::Typical => Self::Atypical.node().negated(),
        }
    }
}
