use super::{
    rules::{
        COUNTED_MAX, Change, CollectionHit, CollectionPage, Copies, ENTRIES_MAX, Entry, EntryError, EntryId,
        NameFilter, PAGE_SIZE, WriteKey,
    },
    store,
};
use crate::{
    base::{
        ApiError, ApiResult, MemberId,
        text::{field_out_of_range, field_too_small, lang},
    },
    cards::rules::catalogue::Catalogue,
    platform::{db::Conn, request::Call},
};
use uuid::Uuid;

const QUICK_HITS: u32 = 4;

pub async fn page(call: &Call, catalogue: &Catalogue, typed: &str, page: u32) -> ApiResult<CollectionPage> {
    let member = call.signed_in()?.id;
    if page == 0 {
        return Err(ApiError::bad_input(field_too_small("page", 1)));
    }
    let filter = NameFilter::new(catalogue, typed, lang())?;
    let mut conn = call.platform.db.read().await?;
    let (total, quantity) = store::totals(&mut conn, member, &filter).await?;
    let pages = total.div_ceil(PAGE_SIZE).max(1);
    let page = page.min(pages);
    let stored = store::page(&mut conn, member, &filter, lang(), page).await?;
    let shown =
        |Entry { id, copies }| Entry { id, copies: Copies { card: copies.card.looked_up(catalogue), ..copies } };
    Ok(CollectionPage { entries: stored.into_iter().map(shown).collect(), page, pages, total, quantity })
}

/// The member's few best entries for a name being typed.
pub async fn quick(
    call: &Call,
    catalogue: &Catalogue,
    member: MemberId,
    filter: &NameFilter,
) -> ApiResult<Vec<CollectionHit>> {
    let mut conn = call.platform.db.read().await?;
    let entries = store::best(&mut conn, member, filter, QUICK_HITS).await?;
    Ok(entries.into_iter().map(|entry| entry.copies.hit(catalogue)).collect())
}

/// How many copies of each card the member has, in any printing.
pub async fn owned(call: &Call, cards: Vec<Uuid>) -> ApiResult<Vec<(Uuid, u32)>> {
    let member = call.signed_in()?.id;
    if cards.len() > COUNTED_MAX {
        return Err(ApiError::bad_input(field_out_of_range("cards", 0, COUNTED_MAX as u64)));
    }
    let mut conn = call.platform.db.read().await?;
    let mut counts = Vec::new();
    for card in cards {
        counts.push((card, store::copies_of(&mut conn, member, card).await?));
    }
    Ok(counts)
}

/// `details` says how the copies differ from one near-mint copy as printed.
pub async fn add(call: &Call, catalogue: &Catalogue, key: String, printing_id: Uuid, details: Change) -> ApiResult<()> {
    let member = call.signed_in()?.id;
    let Some(mut conn) = begin_once(call, member, key).await? else { return Ok(()) };
    let copies = Copies::one(catalogue, printing_id)?.changed(catalogue, details)?;
    if let Some(alike) = store::find_alike(&mut conn, member, &copies).await? {
        let merged = copies.plus(alike.copies.quantity)?;
        store::save(&mut conn, member, alike.id, &merged).await?;
    } else if store::count(&mut conn, member).await? < ENTRIES_MAX {
        store::insert(&mut conn, member, &copies).await?;
    } else {
        return Err(EntryError::Full { most: ENTRIES_MAX }.into());
    }
    Ok(conn.commit().await?)
}

/// An entry that comes to have another's key takes its copies.
pub async fn change(call: &Call, catalogue: &Catalogue, key: String, id: EntryId, change: Change) -> ApiResult<()> {
    let member = call.signed_in()?.id;
    let Some(mut conn) = begin_once(call, member, key).await? else { return Ok(()) };
    let entry = store::find(&mut conn, member, id).await?.ok_or(EntryError::NoSuchEntry)?;
    let mut copies = entry.copies.changed(catalogue, change)?;
    let alike = store::find_alike(&mut conn, member, &copies).await?;
    if let Some(other) = alike.filter(|alike| alike.id != id) {
        copies = copies.plus(other.copies.quantity)?;
        store::remove(&mut conn, member, other.id).await?;
    }
    store::save(&mut conn, member, id, &copies).await?;
    Ok(conn.commit().await?)
}

pub async fn remove(call: &Call, id: EntryId) -> ApiResult<()> {
    let member = call.signed_in()?.id;
    let mut conn = begin(call, member).await?;
    store::remove(&mut conn, member, id).await?;
    Ok(conn.commit().await?)
}

async fn begin(call: &Call, member: MemberId) -> ApiResult<Conn> {
    let mut conn = call.platform.db.write().await?;
    store::lock(&mut conn, member, call.arrived).await?;
    Ok(conn)
}

/// `None` for a retry of a write that is already done.
async fn begin_once(call: &Call, member: MemberId, key: String) -> ApiResult<Option<Conn>> {
    let key = WriteKey::parse(key)?;
    let mut conn = begin(call, member).await?;
    let is_new = store::claim(&mut conn, member, &key, call.arrived).await?;
    Ok(is_new.then_some(conn))
}
