use crate::{
    base::{
        ApiError, ApiResult, MemberId,
        text::{field_too_small, lang},
    },
    cards::{
        self,
        rules::{catalogue::Catalogue, search::CopyFacts},
        service::{Library, Question},
    },
    collection::{
        rules::{
            CollectionHit, ENTRIES_MAX, Entry, EntryId, EntryPage, EntrySummary, Overview, PAGE_SIZE, Sort, listing,
        },
        store::{self, generations, loans},
    },
    entries::{
        self,
        rules::{Kind, NameFilter},
    },
    platform::{self, request::Call},
};
use std::{collections::HashSet, sync::Arc};

const QUICK_HITS: u32 = 4;
const UNMATCHED_SHOWN: u32 = 50;

pub async fn page(
    call: &Call,
    library: &Library,
    question: Question,
    kind: Option<Kind>,
    sort: Sort,
    page: u32,
) -> ApiResult<EntryPage> {
    let member = call.signed_in()?.id;
    let catalogue = question.catalogue.clone();
    let db = &call.platform.db;
    if page == 0 {
        return Err(ApiError::bad_input(field_too_small("page", 1)));
    }
    let filter = NameFilter::new(&catalogue, &question.query, lang())?;
    let generation = store::record(&mut db.read().await?, member).await?.generation;
    let text = store::summary_text(&mut db.read().await?, generation).await?;
    let reader = catalogue.clone();
    let mut summaries = platform::blocking(move || store::read_summaries(&text, &reader)).await;
    summaries.retain(|summary| kind.is_none_or(|kind| summary.kind == kind));
    let mut warnings = Vec::new();
    if !question.query.trim().is_empty() {
        // What the catalogue has lost can only be found by its stored name.
        let named: HashSet<EntryId> = match summaries.iter().any(|summary| summary.printing.is_none()) {
            true => store::named(&mut db.read().await?, generation, &filter, ENTRIES_MAX).await?.into_iter().collect(),
            false => HashSet::new(),
        };
        warnings = filter_by_query(&mut summaries, library, question, &named).await?;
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
    let stored = store::find(&mut db.read().await?, generation, &ids).await?;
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

/// Keeps what passes the query, and gives its warnings.
async fn filter_by_query(
    summaries: &mut Vec<EntrySummary>,
    library: &Library,
    question: Question,
    named: &HashSet<EntryId>,
) -> ApiResult<Vec<String>> {
    let catalogue = question.catalogue.clone();
    let kinds: Vec<_> = summaries
        .iter()
        .map(|summary| (summary.language, summary.finish))
        .collect::<HashSet<_>>()
        .into_iter()
        .collect();
    let facts: Vec<CopyFacts> =
        kinds.iter().map(|(language, finish)| CopyFacts { language: language.code(), finish: finish.mark() }).collect();
    let (passing, query) = library
        .answer(Arc::new(question), move |catalogue, ask, must_stop| catalogue.passing(ask, &facts, must_stop))
        .await?;
    summaries.retain(|summary| {
        match (summary.printing, kinds.iter().position(|&kind| kind == (summary.language, summary.finish))) {
            (Some(printing), Some(kind)) => passing[kind][catalogue.original_of(printing)],
            _ => named.contains(&summary.id),
        }
    });
    Ok(query.warnings.iter().map(cards::text::warning).collect())
}

pub async fn overview(call: &Call, catalogue: Arc<Catalogue>) -> ApiResult<Overview> {
    let member = call.signed_in()?.id;
    let mut conn = call.platform.db.read().await?;
    let record = store::record(&mut conn, member).await?;
    let can_undo = generations::can_undo(&mut conn, record.generation).await?;
    let unmatched_count = generations::count_unmatched_lines(&mut conn, record.generation).await?;
    let lines = generations::unmatched_lines(&mut conn, record.generation, UNMATCHED_SHOWN).await?;
    drop(conn);
    Ok(Overview {
        is_open: record.is_open,
        can_undo,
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
    let generation = store::record(&mut conn, member).await?.generation;
    let ids = store::named(&mut conn, generation, filter, QUICK_HITS).await?;
    Ok(store::find(&mut conn, generation, &ids).await?.into_iter().map(|entry| entry.copies.hit(catalogue)).collect())
}
