//! Reading a collection: a page of it, its binders and its sets.

use super::{
    CollectionCache,
    supply::{self, OFFERS_SHOWN},
};
use crate::{
    base::{
        ApiError, ApiResult, MemberId,
        text::{field_too_small, lang},
    },
    cards::{
        rules::{catalogue::Catalogue, fold::reduced},
        service::{CardService, SearchRequest},
    },
    collection::{
        rules::{
            Binder, CollectionHit, Entry, EntryPage, EntrySummary, Filter, Inventory, LastChange, ListedEntry,
            Overview, PAGE_SIZE, SharedDetails, Sort, binder,
            completion::{self, SetCompletion},
            listing::page_of,
            quantity_of,
        },
        store::{self, changes, unmatched},
    },
    entries::{
        self,
        rules::{Action, CardDisplay, Kind, NameFilter, UnmatchedPage},
        search::{HeldCopy, passing},
    },
    platform::request::Call,
};
use std::sync::Arc;

const QUICK_HITS: u32 = 4;

pub(super) async fn own_inventory(
    call: &Call,
    cache: &CollectionCache,
    catalogue: &Arc<Catalogue>,
) -> ApiResult<Arc<Inventory>> {
    Ok(cache.inventory(&call.platform.db, catalogue, call.signed_in()?.id).await?)
}

/// The entries that pass, and the query's warnings. `inventory` is the caller's, for that catalogue.
pub(super) async fn find<'a>(
    call: &Call,
    card_service: &CardService,
    cache: &CollectionCache,
    catalogue: &Arc<Catalogue>,
    inventory: &'a Inventory,
    filter: &Filter,
) -> ApiResult<(Vec<&'a EntrySummary>, Vec<String>)> {
    let is_wanted = |details: &SharedDetails| filter.admits(details.kind, &details.binder);
    let wanted: Vec<bool> = inventory.details.iter().map(is_wanted).collect();
    let mut found: Vec<&EntrySummary> =
        inventory.entries.iter().filter(|entry| wanted[entry.details as usize]).collect();
    if filter.q.trim().is_empty() {
        return Ok((found, Vec::new()));
    }
    let request = SearchRequest::new(catalogue.clone(), filter.q.clone(), String::new(), true);
    let request = supply::with_holdings(call, cache, request).await?;
    let (passing, warnings) = passing(card_service, request, inventory.details.iter().map(held_copy).collect()).await?;
    // What the catalogue has lost can only be found by its own details, or its stored name.
    let typed = reduced(&filter.q);
    let is_named = |names: &String| !typed.is_empty() && names.contains(&typed);
    found.retain(|entry| match entry.printing {
        Some(printing) => passing.has(catalogue, entry.details as usize, printing),
        None => passing
            .has_whatever_its_card(entry.details as usize)
            .unwrap_or_else(|| inventory.lost_names.get(&entry.id).is_some_and(is_named)),
    });
    Ok((found, warnings))
}

fn held_copy(details: &SharedDetails) -> HeldCopy<'_> {
    HeldCopy {
        language: details.language,
        finish: details.finish,
        unlisted_set: details.unlisted_set.as_deref(),
        binder: Some(&details.binder),
        may_be_spare: details.kind == Kind::Paper,
    }
}

pub async fn page(
    call: &Call,
    card_service: &CardService,
    cache: &CollectionCache,
    filter: Filter,
    sort: Sort,
    page: u32,
) -> ApiResult<EntryPage> {
    let member = call.signed_in()?.id;
    if page == 0 {
        return Err(ApiError::bad_input(field_too_small("page", 1)));
    }
    let catalogue = card_service.catalogue();
    let inventory = own_inventory(call, cache, &catalogue).await?;
    let (found, warnings) = find(call, card_service, cache, &catalogue, &inventory, &filter).await?;
    let total = found.len() as u32;
    let pages = total.div_ceil(PAGE_SIZE).max(1);
    let page = page.min(pages);
    let ids = page_of(&found, page, sort, &catalogue, lang());
    let stored = store::entries::find(&mut call.platform.db.read().await?, member, &ids).await?;
    let cards: Vec<_> = stored.iter().map(|entry| entry.copies.card.oracle_id).collect();
    let supplies = supply::of_cards(call, cache, &catalogue, &cards, OFFERS_SHOWN).await?;
    let listed = |(Entry { id, copies }, supply)| ListedEntry {
        look: CardDisplay::of(&catalogue, &copies.card, lang()),
        entry: Entry { id, copies: copies.looked_up(&catalogue) },
        supply,
    };
    let unvalued = found.iter().copied().filter(|entry| !inventory.details_of(entry).kind.is_paper());
    Ok(EntryPage {
        entries: stored.into_iter().zip(supplies).map(listed).collect(),
        page,
        pages,
        total,
        quantity: quantity_of(&found),
        value: inventory.value_of(&found),
        unvalued: quantity_of(&Vec::from_iter(unvalued)),
        warnings,
    })
}

pub async fn binders(call: &Call, cache: &CollectionCache, catalogue: &Arc<Catalogue>) -> ApiResult<Vec<Binder>> {
    Ok(own_inventory(call, cache, catalogue).await?.binders.clone())
}

pub async fn sets(call: &Call, cache: &CollectionCache, catalogue: &Arc<Catalogue>) -> ApiResult<Vec<SetCompletion>> {
    Ok(completion::by_set(&*own_inventory(call, cache, catalogue).await?, catalogue))
}

pub async fn overview(call: &Call, cache: &CollectionCache, catalogue: Arc<Catalogue>) -> ApiResult<Overview> {
    let member = call.signed_in()?.id;
    let binders = binder::largest(&own_inventory(call, cache, &catalogue).await?.binders, |binder| binder.quantity);
    let mut conn = call.platform.db.read().await?;
    let record = store::record(&mut conn, member).await?;
    let can_undo = changes::latest_import(&mut conn, member).await?.is_some();
    let last_change = changes::latest(&mut conn, member).await?.map(|change| LastChange {
        change_id: change.id,
        action: entries::text::action(&change.action),
        is_import: change.action == Action::Import,
    });
    let unmatched_count = unmatched::count(&mut conn, member).await?;
    let lines = unmatched::first(&mut conn, member, UnmatchedPage::SIZE).await?;
    drop(conn);
    Ok(Overview {
        lending: record.sharing.lending,
        binders,
        can_undo,
        last_change,
        unmatched_lines: entries::service::explain_unmatched_lines(catalogue, lines).await,
        unmatched_count,
    })
}

/// The member's few best entries for a name being typed.
pub async fn quick(
    call: &Call,
    catalogue: &Catalogue,
    member: MemberId,
    filter: &NameFilter,
) -> ApiResult<Vec<CollectionHit>> {
    let mut conn = call.platform.db.read().await?;
    let ids = store::entries::named(&mut conn, member, filter, QUICK_HITS).await?;
    Ok(store::entries::find(&mut conn, member, &ids)
        .await?
        .into_iter()
        .map(|entry| entry.copies.hit(catalogue))
        .collect())
}
