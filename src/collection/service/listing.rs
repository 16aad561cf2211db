use crate::{
    base::{
        ApiError, ApiResult, MemberId,
        text::{field_too_small, lang},
    },
    cards::{
        rules::catalogue::Catalogue,
        service::{CardService, SearchRequest},
    },
    collection::{
        rules::{
            CollectionHit, ENTRIES_MAX, Entry, EntryId, EntryPage, EntrySummary, LastChange, Overview, PAGE_SIZE, Sort,
            listing,
        },
        store::{self, changes, loans, unmatched},
    },
    entries::{
        self,
        rules::{Action, Kind, NameFilter, UnmatchedPage},
        search::{HeldCopy, keep_passing},
    },
    platform::{self, request::Call},
};
use std::{collections::HashSet, sync::Arc};

const QUICK_HITS: u32 = 4;

pub async fn page(
    call: &Call,
    card_service: &CardService,
    request: SearchRequest,
    kind: Option<Kind>,
    sort: Sort,
    page: u32,
) -> ApiResult<EntryPage> {
    let member = call.signed_in()?.id;
    let catalogue = request.catalogue.clone();
    let db = &call.platform.db;
    if page == 0 {
        return Err(ApiError::bad_input(field_too_small("page", 1)));
    }
    let filter = NameFilter::new(&catalogue, &request.query, lang())?;
    let text = store::entries::summary_text(&mut db.read().await?, member).await?;
    let reader = catalogue.clone();
    let mut summaries = platform::blocking(move || store::entries::read_summaries(&text, &reader)).await;
    summaries.retain(|summary| kind.is_none_or(|kind| summary.kind == kind));
    let mut warnings = Vec::new();
    if !request.query.trim().is_empty() {
        // What the catalogue has lost can only be found by its stored name.
        let named: HashSet<EntryId> = match summaries.iter().any(|summary| summary.printing.is_none()) {
            true => {
                store::entries::named(&mut db.read().await?, member, &filter, ENTRIES_MAX).await?.into_iter().collect()
            }
            false => HashSet::new(),
        };
        warnings =
            keep_passing(&mut summaries, card_service, request, held_copy, |summary| named.contains(&summary.id))
                .await?;
    }
    let sorter = catalogue.clone();
    let language = lang();
    let (value, summaries) = platform::blocking(move || {
        listing::sort(&mut summaries, sort, &sorter, language);
        (listing::value(&summaries, &sorter), summaries)
    })
    .await;
    let total = summaries.len() as u32;
    let copies = |summary: &EntrySummary| u64::from(summary.quantity);
    let pages = total.div_ceil(PAGE_SIZE).max(1);
    let page = page.min(pages);
    let ids: Vec<EntryId> = summaries
        .iter()
        .skip(((page - 1) * PAGE_SIZE) as usize)
        .take(PAGE_SIZE as usize)
        .map(|summary| summary.id)
        .collect();
    let stored = store::entries::find(&mut db.read().await?, member, &ids).await?;
    let mut lent = loans::lent(&mut db.read().await?, member).await?;
    Ok(EntryPage {
        lent: stored.iter().filter_map(|entry| lent.remove_entry(&entry.copies.card.oracle_id)).collect(),
        entries: stored
            .into_iter()
            .map(|Entry { id, copies }| Entry { id, copies: copies.looked_up(&catalogue) })
            .collect(),
        page,
        pages,
        total,
        quantity: summaries.iter().map(copies).sum(),
        value,
        unvalued: summaries.iter().filter(|summary| summary.kind != Kind::Paper).map(copies).sum(),
        warnings,
    })
}

fn held_copy(summary: &EntrySummary) -> HeldCopy<'_> {
    let EntrySummary { printing, language, finish, .. } = *summary;
    HeldCopy { printing, language, finish, unlisted_set: summary.unlisted_set.as_deref() }
}

pub async fn overview(call: &Call, catalogue: Arc<Catalogue>) -> ApiResult<Overview> {
    let member = call.signed_in()?.id;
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
        is_open: record.is_open,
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
