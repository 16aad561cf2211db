use super::findings;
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
            CollectionHit, CollectionPage, Cost, ENTRIES_MAX, Entry, EntryId, Kind, NameFilter, Outline, Overview,
            PAGE_SIZE, Sort, listing,
        },
        store::{self, generations, loans},
    },
    platform::{self, request::Call},
};
use std::{collections::HashSet, sync::Arc};

const QUICK_HITS: u32 = 4;
const STRAYS_SHOWN: u32 = 50;

pub async fn page(
    call: &Call,
    library: &Library,
    question: Question,
    kind: Option<Kind>,
    sort: Sort,
    page: u32,
) -> ApiResult<CollectionPage> {
    let member = call.signed_in()?.id;
    let catalogue = question.catalogue.clone();
    let db = &call.platform.db;
    if page == 0 {
        return Err(ApiError::bad_input(field_too_small("page", 1)));
    }
    let filter = NameFilter::new(&catalogue, &question.query, lang())?;
    let generation = store::head(&mut db.read().await?, member).await?.generation;
    let text = store::outline_text(&mut db.read().await?, generation).await?;
    let reader = catalogue.clone();
    let mut outlines = platform::blocking(move || store::read_outlines(&text, &reader)).await;
    outlines.retain(|outline| kind.is_none_or(|kind| outline.kind == kind));
    let mut warnings = Vec::new();
    if !question.query.trim().is_empty() {
        // What the catalogue has lost can only be found by its stored name.
        let named: HashSet<EntryId> = match outlines.iter().any(|outline| outline.printing.is_none()) {
            true => store::named(&mut db.read().await?, generation, &filter, ENTRIES_MAX).await?.into_iter().collect(),
            false => HashSet::new(),
        };
        warnings = narrow(&mut outlines, library, question, &named).await?;
    }
    let sorter = catalogue.clone();
    let language = lang();
    let (value, outlines) = platform::blocking(move || {
        listing::sort(&mut outlines, sort, &sorter, language);
        (Cost::of_outlines(&outlines, &sorter), outlines)
    })
    .await;
    let total = outlines.len() as u32;
    let copies = |outline: &Outline| u64::from(outline.quantity);
    let pages = total.div_ceil(PAGE_SIZE).max(1);
    let page = page.min(pages);
    let ids: Vec<EntryId> = outlines
        .iter()
        .skip(((page - 1) * PAGE_SIZE) as usize)
        .take(PAGE_SIZE as usize)
        .map(|outline| outline.id)
        .collect();
    let stored = store::find(&mut db.read().await?, generation, &ids).await?;
    let mut lent = loans::lent(&mut db.read().await?, member).await?;
    Ok(CollectionPage {
        lent: stored.iter().filter_map(|entry| lent.remove_entry(&entry.copies.card.oracle_id)).collect(),
        entries: stored
            .into_iter()
            .map(|Entry { id, copies }| Entry { id, copies: copies.looked_up(&catalogue) })
            .collect(),
        page,
        pages,
        total,
        quantity: outlines.iter().map(copies).sum(),
        value,
        unvalued: outlines.iter().filter(|outline| outline.kind != Kind::Paper).map(copies).sum(),
        warnings,
    })
}

/// Keeps what passes the query, and gives its warnings.
async fn narrow(
    outlines: &mut Vec<Outline>,
    library: &Library,
    question: Question,
    named: &HashSet<EntryId>,
) -> ApiResult<Vec<String>> {
    let catalogue = question.catalogue.clone();
    let kinds: Vec<_> =
        outlines.iter().map(|outline| (outline.language, outline.finish)).collect::<HashSet<_>>().into_iter().collect();
    let facts: Vec<CopyFacts> =
        kinds.iter().map(|(language, finish)| CopyFacts { language: language.code(), finish: finish.mark() }).collect();
    let (passing, query) = library
        .answer(Arc::new(question), move |catalogue, ask, must_stop| catalogue.passing(ask, &facts, must_stop))
        .await?;
    outlines.retain(|outline| {
        match (outline.printing, kinds.iter().position(|&kind| kind == (outline.language, outline.finish))) {
            (Some(printing), Some(kind)) => passing[kind][catalogue.original_of(printing)],
            _ => named.contains(&outline.id),
        }
    });
    Ok(query.warnings.iter().map(cards::text::warning).collect())
}

pub async fn overview(call: &Call, catalogue: Arc<Catalogue>) -> ApiResult<Overview> {
    let member = call.signed_in()?.id;
    let mut conn = call.platform.db.read().await?;
    let head = store::head(&mut conn, member).await?;
    let can_undo = generations::can_undo(&mut conn, head.generation).await?;
    let stray_count = generations::count_strays(&mut conn, head.generation).await?;
    let lines = generations::strays(&mut conn, head.generation, STRAYS_SHOWN).await?;
    drop(conn);
    Ok(Overview { is_open: head.is_open, can_undo, strays: findings::strays(catalogue, lines).await, stray_count })
}

/// The member's few best entries for a name being typed.
pub async fn quick(
    call: &Call,
    catalogue: &Catalogue,
    member: MemberId,
    filter: &NameFilter,
) -> ApiResult<Vec<CollectionHit>> {
    let mut conn = call.platform.db.read().await?;
    let generation = store::head(&mut conn, member).await?.generation;
    let ids = store::named(&mut conn, generation, filter, QUICK_HITS).await?;
    Ok(store::find(&mut conn, generation, &ids).await?.into_iter().map(|entry| entry.copies.hit(catalogue)).collect())
}
