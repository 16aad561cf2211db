use super::rewrite;
use crate::{
    base::{ApiResult, MemberId},
    cards::{rules::catalogue::Catalogue, service::Library},
    collection::{
        files::{self, export},
        rules::{
            Copies, Inventory,
            import::{ImportError, Mode, Report},
        },
        store::generations,
        text::import as text,
    },
    entries::{
        self,
        rules::{EntryError, FileError, Line, LineMatcher},
    },
    platform::{self, Platform, failure::bug, request::Call},
};
use serde::Deserialize;
use sha2::{Digest, Sha256};
use std::sync::Arc;

const REMOVALS_SHOWN: usize = 500;

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct Options {
    pub dry_run: bool,
    pub mode: Mode,
    pub again: bool,
}

pub async fn import(call: &Call, library: &Library, bytes: Vec<u8>, options: Options) -> ApiResult<Report> {
    let member = call.signed_in()?.id;
    let db = &call.platform.db;
    let (catalogue, generation) = library.with_generation();
    let (digest, read) =
        entries::service::run_reader(move || (platform::hex(&Sha256::digest(&bytes)), read_file(&bytes, &catalogue)))
            .await;
    let (imported, mut report) = read?;
    if options.mode == Mode::Replace && imported.entries.is_empty() {
        return Err(ImportError::NothingMatches.into());
    }
    // Read first: the same file sent twice at once must either be seen here, or find the collection changed.
    let (record, current) = rewrite::read(db, member).await?;
    report.already_imported = generations::has_imported(&mut db.read().await?, member, &digest).await?;
    if report.already_imported && !options.again && !options.dry_run {
        return Err(ImportError::AlreadyImported.into());
    }
    let inventory = platform::blocking(move || {
        if options.mode == Mode::Add { current.plus(imported) } else { current.replaced_by(imported) }
    })
    .await;
    inventory.check()?;
    count_removals(&inventory, &mut report);
    if options.dry_run {
        return Ok(report);
    }
    let mut conn = rewrite::write(db, member, record, inventory).await?;
    generations::note_import(&mut conn, member, &digest, call.arrived).await?;
    // Never raised here: older unmatched lines may not have been tried with this catalogue.
    generations::lower_matched_with(&mut conn, member, generation).await?;
    conn.commit().await?;
    Ok(report)
}

fn read_file(bytes: &[u8], catalogue: &Catalogue) -> Result<(Inventory, Report), FileError> {
    let matcher = LineMatcher::new(catalogue);
    let sheet = files::read(bytes, |name| matcher.knows(name))?;
    let (printings, mut matching) = entries::service::match_all(&matcher, sheet.lines.iter());
    let mut words: Vec<_> = sheet
        .unknown_words
        .iter()
        .map(|(word, line)| entries::service::remark(line, text::unknown_word(word)))
        .collect();
    words.sort_by(|one, other| (one.line, &one.reason).cmp(&(other.line, &other.reason)));
    matching.guessed_count += words.len();
    matching.guessed.splice(..0, words.into_iter().take(entries::service::GUESSES_SHOWN));
    let mut inventory = Inventory::default();
    let mut quantity = 0;
    for (line, printing) in sheet.lines.into_iter().zip(printings) {
        match printing {
            Some(printing) => {
                quantity += u64::from(line.quantity);
                inventory.add(Copies::of_line(catalogue, printing, &line));
            }
            None => inventory.unmatched_lines.push(line),
        }
    }
    let report = Report {
        source: sheet.source.to_owned(),
        rows: sheet.rows,
        quantity_column: sheet.quantity_column,
        quantity,
        matching,
        removed: Vec::new(),
        removed_lines: 0,
        removed_quantity: 0,
        already_imported: false,
    };
    Ok((inventory, report))
}

fn count_removals(inventory: &Inventory, report: &mut Report) {
    for line in inventory.removed() {
        report.removed_lines += 1;
        report.removed_quantity += u64::from(line.quantity);
        report
            .removed
            .extend((report.removed_lines <= REMOVALS_SHOWN).then(|| format!("{} {}", line.quantity, line.text())));
    }
}

pub async fn undo(call: &Call) -> ApiResult<()> {
    let member = call.signed_in()?.id;
    let db = &call.platform.db;
    let (record, inventory) = rewrite::read(db, member).await?;
    if inventory.undo.is_empty() {
        return Err(EntryError::NothingToUndo.into());
    }
    let mut conn = rewrite::write(db, member, record, platform::blocking(move || inventory.undone()).await).await?;
    generations::forget_latest_import(&mut conn, member).await?;
    // The unmatched lines that come back may not have been tried with this catalogue.
    generations::lower_matched_with(&mut conn, member, 0).await?;
    Ok(conn.commit().await?)
}

pub async fn progress(call: &Call) -> ApiResult<Option<(u32, u32)>> {
    let member = call.signed_in()?.id;
    Ok(generations::progress(&mut call.platform.db.read().await?, member).await?)
}

pub async fn export(call: &Call, catalogue: Arc<Catalogue>) -> ApiResult<Vec<u8>> {
    let (_, inventory) = rewrite::read(&call.platform.db, call.signed_in()?.id).await?;
    let write = move || {
        let mut lines: Vec<Line> =
            inventory.entries.into_values().map(|copies| copies.looked_up(&catalogue).line()).collect();
        lines.sort_by(|one, other| one.name.cmp(&other.name));
        export::to_csv(lines.into_iter().chain(inventory.unmatched_lines))
    };
    platform::blocking(write).await.map_err(bug)
}

/// Tries the unmatched lines of every collection against a new catalogue.
pub async fn rematch_all(platform: Platform, library: Library) -> ApiResult<()> {
    let (catalogue, generation) = library.with_generation();
    let members = generations::to_rematch(&mut platform.db.read().await?, generation).await?;
    let mut outcome = Ok(());
    for member in members {
        outcome = outcome.and(rematch(&platform, member, catalogue.clone(), generation).await);
    }
    outcome
}

async fn rematch(platform: &Platform, member: MemberId, catalogue: Arc<Catalogue>, generation: i64) -> ApiResult<()> {
    let (record, mut inventory) = rewrite::read(&platform.db, member).await?;
    let before = inventory.unmatched_lines.len();
    let inventory = platform::blocking(move || {
        inventory.rematch(&LineMatcher::new(&catalogue));
        inventory
    })
    .await;
    let (mut conn, version) = if inventory.unmatched_lines.len() < before {
        (rewrite::write(&platform.db, member, record, inventory).await?, record.version + 1)
    } else {
        (platform.db.write().await?, record.version)
    };
    generations::set_matched_with(&mut conn, member, generation, version).await?;
    Ok(conn.commit().await?)
}
