//! Who may see a deck, and what they are shown.

use crate::{
    base::{ApiError, ApiResult, text::lang},
    cards::rules::catalogue::Catalogue,
    collection,
    decks::{
        files::export::{self, Dialect},
        rules::{
            Audience, CardDisplay, Charts, Deck, DeckEntry, DeckError, DeckId, FriendsDeck, Needs, Zone, cost_of,
            filters, legality,
        },
        store::{self, DeckRecord, history, unmatched},
        text,
    },
    entries::{
        self,
        rules::{Line, UnmatchedLineId},
    },
    friends,
    platform::{db::Conn, request::Call},
};
use std::sync::Arc;

const UNMATCHED_SHOWN: usize = 100;

pub struct DeckContents {
    pub record: DeckRecord,
    pub entries: Vec<DeckEntry>,
    pub unmatched_lines: Vec<(UnmatchedLineId, Zone, Line)>,
}

/// To anyone who may not see it, a deck is the same as none.
pub async fn contents(
    call: &Call,
    conn: &mut Conn,
    catalogue: &Catalogue,
    id: DeckId,
    share: Option<&str>,
) -> ApiResult<DeckContents> {
    let viewer = call.member_id();
    let refusal =
        || -> ApiError { call.signed_in().err().filter(|_| share.is_none()).unwrap_or(DeckError::NotFound.into()) };
    let record = store::find(conn, id).await?.ok_or_else(refusal)?;
    let may_see = match (record.audience, viewer) {
        _ if viewer == Some(record.owner) => true,
        (Audience::Link, _) => share.is_some() && share == record.share_token.as_deref(),
        (Audience::Friends, Some(viewer)) => friends::service::are_friends(conn, viewer, record.owner).await?,
        _ => false,
    };
    if !may_see {
        return Err(refusal());
    }
    let shown = |entry: DeckEntry| DeckEntry {
        look: CardDisplay::of(catalogue, &entry.card, lang()),
        card: entry.card.looked_up(catalogue),
        ..entry
    };
    let mut entries: Vec<DeckEntry> = store::entries(conn, id).await?.into_iter().map(shown).collect();
    entries.sort_by_cached_key(|entry| (entry.zone as u8, entry.card.sort_key(lang())));
    Ok(DeckContents { record, entries, unmatched_lines: unmatched::list(conn, id).await? })
}

pub async fn load(call: &Call, catalogue: Arc<Catalogue>, id: DeckId, share: Option<&str>) -> ApiResult<Deck> {
    let mut conn = call.platform.db.read().await?;
    let DeckContents { record, entries, unmatched_lines } = contents(call, &mut conn, &catalogue, id, share).await?;
    let is_yours = call.member_id() == Some(record.owner);
    let can_undo = is_yours && history::can_undo(&mut conn, id).await?;
    drop(conn);
    let mut summary = record.summary;
    entries.iter().for_each(|entry| summary.count(&catalogue, entry.zone, entry.card.oracle_id, entry.quantity));
    let needs = match call.member {
        Some(_) => Some(Needs::of(&entries, collection::service::loans::supply(call, &Needs::cards(&entries)).await?)),
        None => None,
    };
    let unmatched_copies: Vec<(Zone, u32)> =
        unmatched_lines.iter().map(|(_, zone, line)| (*zone, line.quantity)).collect();
    let problems = legality::check(&catalogue, &summary.format, &entries, &unmatched_copies);
    Ok(Deck {
        filters: filters(&catalogue, &summary.format, &entries),
        summary,
        owner: record.owner_name,
        is_yours,
        audience: record.audience,
        share_token: record.share_token,
        cost: cost_of(&entries),
        charts: Charts::of(&entries),
        at_fault: problems.iter().filter_map(|problem| Some(entries[problem.entry()?].card.oracle_id)).collect(),
        problems: problems.iter().map(|problem| text::problems::explain(problem, &entries)).collect(),
        entries,
        needs,
        unmatched_count: unmatched_lines.len() as u32,
        unmatched_lines: entries::service::explain_unmatched_lines(
            catalogue,
            unmatched_lines.into_iter().take(UNMATCHED_SHOWN).map(|(id, _, line)| (id, line)).collect(),
        )
        .await,
        can_undo,
    })
}

pub async fn export(
    call: &Call,
    catalogue: &Catalogue,
    id: DeckId,
    share: Option<&str>,
    dialect: Dialect,
) -> ApiResult<String> {
    let DeckContents { entries, unmatched_lines, .. } =
        contents(call, &mut call.platform.db.read().await?, catalogue, id, share).await?;
    let unmatched_lines: Vec<(Zone, Line)> = unmatched_lines.into_iter().map(|(_, zone, line)| (zone, line)).collect();
    Ok(export::write(catalogue, &entries, &unmatched_lines, dialect))
}

pub async fn of_friends(call: &Call) -> ApiResult<Vec<FriendsDeck>> {
    let friends = friends::service::list(call).await?.friends;
    let mut conn = call.platform.db.read().await?;
    let mut decks = Vec::new();
    for friend in friends {
        let shared = store::for_friends(&mut conn, friend.user_id).await?;
        decks.extend(shared.into_iter().map(|deck| FriendsDeck {
            id: deck.id,
            name: deck.name,
            format: deck.format,
            owner: friend.name.clone(),
        }));
    }
    Ok(decks)
}
