//! Who may see a deck, and what they are shown.

use crate::{
    base::{ApiError, ApiResult, MemberId, Timestamp, text::lang},
    cards::rules::catalogue::Catalogue,
    collection::service::{
        CollectionCache,
        supply::{self, OFFERS_SHOWN},
    },
    decks::{
        files::export::{self, Dialect},
        rules::{
            Audience, Contents, Deck, DeckEntry, DeckError, DeckId, DeckSummary, DeckView, Needs, SharedDeck, Supplies,
            Tuning, Verdict, Zone, ZonedLine, cost_of, filters,
            legality::{self, Problem},
            mark_availability,
        },
        store::{self, DeckRecord, history},
        text,
    },
    entries::{
        self,
        rules::{UnmatchedPage, line_finder},
    },
    friends,
    platform::request::Call,
};
use std::{collections::HashSet, sync::Arc};

pub use crate::decks::store::count_for_club;

/// To anyone who may not see it, a deck is the same as none.
pub async fn contents(call: &Call, id: DeckId, share: Option<&str>) -> ApiResult<(DeckRecord, Contents)> {
    let conn = &mut call.platform.db.snapshot().await?;
    let viewer = call.member_id();
    let refusal =
        || -> ApiError { call.signed_in().err().filter(|_| share.is_none()).unwrap_or(DeckError::NotFound.into()) };
    let record = store::find(conn, id).await?.ok_or_else(refusal)?;
    let may_see = match (record.audience, viewer) {
        _ if viewer == Some(record.owner) => true,
        (Audience::Link, _) => share.is_some() && share == record.share_token.as_deref(),
        (Audience::Friends, Some(viewer)) => friends::service::are_friends(conn, viewer, record.owner).await?,
        (Audience::Club, Some(_)) => true,
        _ => false,
    };
    if !may_see {
        return Err(refusal());
    }
    let contents = store::contents::load(conn, &record).await?;
    Ok((record, contents))
}

/// With its entries up to date, by zone and by name.
pub(super) fn looked_up(deck: Contents, catalogue: &Catalogue) -> Contents {
    let mut entries: Vec<_> = deck.entries.into_iter().map(|entry| entry.looked_up(catalogue, lang())).collect();
    entries.sort_by_cached_key(|entry| (entry.zone, entry.card.sort_key(lang())));
    Contents { entries, ..deck }
}

pub(super) async fn supplies(
    call: &Call,
    cache: &CollectionCache,
    catalogue: &Arc<Catalogue>,
    entries: impl IntoIterator<Item = &DeckEntry>,
    most_offers: usize,
) -> ApiResult<Supplies> {
    let cards = Vec::from_iter(entries.into_iter().map(|entry| entry.card.oracle_id).collect::<HashSet<_>>());
    let supplies = supply::of_cards(call, cache, catalogue, &cards, most_offers).await?;
    Ok(supplies.into_iter().map(|supply| (supply.oracle_id, supply)).collect())
}

pub async fn load(
    call: &Call,
    cache: &CollectionCache,
    catalogue: Arc<Catalogue>,
    id: DeckId,
    share: Option<&str>,
    view: DeckView,
) -> ApiResult<Deck> {
    let (record, deck) = contents(call, id, share).await?;
    let (cards, colors) = deck.size_and_colors(&catalogue);
    let unmatched_copies = deck.unmatched_copies();
    let Contents { format, notes, mut entries, unmatched_lines, .. } = looked_up(deck, &catalogue);
    let is_yours = call.member_id() == Some(record.owner);
    let last_action =
        if is_yours { history::last_action(&mut call.platform.db.read().await?, id).await? } else { None };
    let mut needs = None;
    if call.member.is_some() {
        let supplies = supplies(call, cache, &catalogue, &entries, OFFERS_SHOWN).await?;
        mark_availability(id, &mut entries, &supplies);
        needs = Some(Needs::of(&catalogue, id, &entries, &supplies));
    }
    let found = legality::check(&catalogue, &format, &entries, &unmatched_copies);
    let (unchecked, problems): (Vec<_>, Vec<_>) =
        found.iter().partition(|found| matches!(found, Problem::NotChecked(_)));
    let explain = |found: &[&Problem]| found.iter().map(|problem| text::problems::explain(problem, &entries)).collect();
    Ok(Deck {
        filters: filters(&catalogue, &format, &entries),
        summary: DeckSummary { cards, colors, ..record.summary },
        owner: record.owner_name,
        is_yours,
        audience: record.audience,
        share_token: record.share_token,
        cost: cost_of(&entries),
        notes,
        tuning: Tuning::of(&catalogue, &entries),
        unmatched_in_main: unmatched_copies.iter().filter(|(zone, _)| *zone == Zone::Main).map(|each| each.1).sum(),
        view,
        verdict: Verdict::of(&format, &found),
        at_fault: problems
            .iter()
            .zip(0..)
            .filter_map(|(problem, place)| Some((entries[problem.entry()?].card.oracle_id, place)))
            .collect(),
        problems: explain(&problems),
        unchecked: explain(&unchecked),
        entries,
        needs,
        unmatched_count: unmatched_lines.len() as u32,
        unmatched_lines: page_of(catalogue, &unmatched_lines, None).await.lines,
        can_undo: last_action.is_some(),
        last_action: last_action.as_ref().map(entries::text::action),
    })
}

pub async fn unmatched_page(
    call: &Call,
    catalogue: Arc<Catalogue>,
    id: DeckId,
    share: Option<&str>,
    typed: &str,
    page: Option<u32>,
) -> ApiResult<UnmatchedPage> {
    let is_found = line_finder(typed)?;
    let mut lines = contents(call, id, share).await?.1.unmatched_lines;
    lines.retain(|each| is_found(&each.line));
    Ok(page_of(catalogue, &lines, page).await)
}

async fn page_of(catalogue: Arc<Catalogue>, lines: &[ZonedLine], page: Option<u32>) -> UnmatchedPage {
    let (page, shown) = UnmatchedPage::of(lines, page);
    let shown = shown.iter().map(|each| (each.id, each.line.clone())).collect();
    UnmatchedPage { lines: entries::service::explain_unmatched_lines(catalogue, shown).await, ..page }
}

pub async fn export(
    call: &Call,
    catalogue: &Catalogue,
    id: DeckId,
    share: Option<&str>,
    dialect: Dialect,
) -> ApiResult<String> {
    let (_, deck) = contents(call, id, share).await?;
    Ok(export::write(catalogue, &looked_up(deck, catalogue), dialect))
}

pub async fn of_friends(call: &Call) -> ApiResult<Vec<SharedDeck>> {
    let friends = friends::service::list(call).await?.friends;
    let mut conn = call.platform.db.read().await?;
    let mut decks = Vec::new();
    for friend in friends {
        let shared = store::shared_by(&mut conn, friend.user_id, true).await?;
        decks.extend(shared.into_iter().map(|deck| SharedDeck {
            id: deck.id,
            name: deck.name,
            format: deck.format,
            owner: friend.name.clone(),
        }));
    }
    Ok(decks)
}

/// Friends' decks, then the rest of the club's.
pub async fn of_others(call: &Call) -> ApiResult<Vec<SharedDeck>> {
    let member = call.signed_in()?.id;
    let mut decks = of_friends(call).await?;
    let listed: HashSet<DeckId> = decks.iter().map(|deck| deck.id).collect();
    let for_club = store::for_club(&mut call.platform.db.read().await?).await?.into_iter();
    decks.extend(for_club.filter(|(owner, deck)| *owner != member && !listed.contains(&deck.id)).map(|(_, deck)| deck));
    Ok(decks)
}

/// Those of [`of_others`] that have changed since then, latest first.
pub async fn of_others_since(call: &Call, since: Timestamp) -> ApiResult<Vec<(Timestamp, SharedDeck)>> {
    let member = call.signed_in()?.id;
    let mut conn = call.platform.db.read().await?;
    let friends = friends::service::friend_ids(&mut conn, member).await?;
    let shared = store::shared_since(&mut conn, since).await?.into_iter();
    let seen = shared
        .filter(|(owner, audience, ..)| *owner != member && (*audience == Audience::Club || friends.contains(owner)));
    Ok(seen.map(|(.., time, deck)| (time, deck)).collect())
}

/// What a member shares with their friends, or with the whole club.
pub async fn shared_by(call: &Call, member: MemberId, is_friend: bool) -> ApiResult<Vec<DeckSummary>> {
    Ok(store::shared_by(&mut call.platform.db.read().await?, member, is_friend).await?)
}
