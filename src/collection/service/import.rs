use super::{
    CollectionCache,
    lock::Locked,
    writer::{STEPS_PER_TRANSACTION, Writer},
};
use crate::{
    base::{ApiResult, MemberId, hex},
    cards::{rules::catalogue::Catalogue, service::CardService},
    collection::{
        files::{self, Sheet},
        rules::{
            Copies, Replacement, Step, binder,
            import::{ImportError, Mode, Report, TAVERNE},
        },
        store::{self, changes, imports, unmatched},
        text::import as text,
    },
    entries::{
        self,
        http::Upload,
        rules::{Action, EntryError, Kind, Line, LineMatcher, checked_quantity},
    },
    platform::{
        self,
        db::{Conn, Db},
        request::Call,
    },
};
use futures_util::TryStreamExt;
use serde::Deserialize;
use sha2::{Digest, Sha256};
use std::collections::{BTreeMap, HashMap};

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Options {
    pub dry_run: bool,
    pub mode: Mode,
    pub again: bool,
    /// Some of the file's binders, and in the same order the kind to import each as.
    pub binder: Vec<String>,
    pub mark: Vec<Kind>,
}

/// What decides the kind of a file's binders, by their names.
struct Marks {
    chosen: HashMap<String, Kind>,
    /// Those that the member already has, in lower case.
    existing: HashMap<String, Kind>,
}

impl Marks {
    /// Our own export says all that there is to know, and so does a file that gives another kind than paper.
    fn kind_of(&self, name: &str, written: Kind, source: &str) -> Kind {
        match self.chosen.get(name) {
            Some(&chosen) => chosen,
            None if written != Kind::Paper || source == TAVERNE => written,
            None => self.existing.get(&name.to_lowercase()).copied().unwrap_or_else(|| binder::proposed_kind(name)),
        }
    }
}

/// What a file holds.
struct FileCards {
    /// By key.
    entries: BTreeMap<String, Copies>,
    unmatched_lines: Vec<Line>,
}

pub async fn import(
    call: &Call,
    card_service: &CardService,
    cache: &CollectionCache,
    upload: Upload,
    options: Options,
) -> ApiResult<Report> {
    let member = call.signed_in()?.id;
    if options.binder.len() != options.mark.len() {
        return Err(ImportError::UnpairedMarks.into());
    }
    // A replacement reads the whole collection, however small its file.
    let is_large = upload.is_large || options.mode == Mode::Replace;
    let work = run(call.platform.db.clone(), member, card_service.clone(), cache.clone(), upload, options);
    call.platform.heavy_jobs.run_if(is_large, member, work).await
}

async fn run(
    db: Db,
    member: MemberId,
    card_service: CardService,
    cache: CollectionCache,
    upload: Upload,
    options: Options,
) -> ApiResult<Report> {
    let (catalogue, generation) = card_service.with_generation();
    let reader = catalogue.clone();
    let (sheet, digest) = platform::blocking(move || read_file(upload.into_bytes()?, &reader)).await?;
    let mut marks = Marks { chosen: options.binder.into_iter().zip(options.mark).collect(), existing: HashMap::new() };
    if sheet.lines.iter().any(|line| !line.annotations.binder.is_empty()) {
        let inventory = cache.inventory(&db, &catalogue, member).await?;
        marks.existing.extend(inventory.binders.iter().map(|binder| (binder.name.to_lowercase(), binder.kind)));
    }
    let (contents, mut report) = platform::blocking(move || match_sheet(sheet, &marks, &catalogue)).await?;
    let FileCards { entries, unmatched_lines } = contents;
    let mut snapshot = db.snapshot().await?;
    let version = store::record(&mut snapshot, member).await?.version;
    report.already_imported = imports::has_imported(&mut snapshot, member, &digest).await?;
    let steps = match options.mode {
        Mode::Add => {
            entries.into_values().map(Step::Add).chain(unmatched_lines.into_iter().map(Step::AddLine)).collect()
        }
        Mode::Replace if entries.is_empty() => return Err(ImportError::NothingMatches.into()),
        Mode::Replace => {
            compare(&mut snapshot, member, Replacement::new(entries, unmatched_lines), &mut report).await?
        }
    };
    drop(snapshot);
    if options.dry_run {
        return Ok(report);
    }

    let mut locked = Locked::for_change(&db, member).await?;
    if !options.again && imports::has_imported(&mut locked.conn, member, &digest).await? {
        return Err(ImportError::AlreadyImported.into());
    }
    if options.mode == Mode::Replace && locked.record.version != version {
        return Err(ImportError::ChangedMeanwhile.into());
    }
    let mut writer = Writer::begin(locked, Some(&Action::Import)).await?;
    let expected = steps.len();
    let mut steps = steps.into_iter();
    loop {
        writer.apply(steps.by_ref().take(STEPS_PER_TRANSACTION).collect()).await?;
        if steps.len() == 0 {
            break;
        }
        writer = writer.pause(&db, expected - steps.len(), expected).await?;
    }
    imports::note_import(&mut writer.conn, member, &digest, platform::now()).await?;
    // Never raised here: older lines may not have been tried with this catalogue.
    store::lower_matched_with(&mut writer.conn, member, generation).await?;
    writer.commit().await?;
    Ok(report)
}

async fn compare(
    conn: &mut Conn,
    member: MemberId,
    mut replacement: Replacement,
    report: &mut Report,
) -> ApiResult<Vec<Step>> {
    let mut entries = store::entries::by_name(conn, member);
    while let Some(entry) = entries.try_next().await? {
        replacement.see_entry(entry);
    }
    drop(entries);
    let mut lines = unmatched::all(conn, member);
    while let Some((id, line)) = lines.try_next().await? {
        replacement.see_line(id, line);
    }
    let (steps, removals) = platform::blocking(move || replacement.finish()).await;
    report.removed = removals.first;
    report.removed_lines = removals.lines;
    report.removed_quantity = removals.quantity;
    Ok(steps)
}

/// With the file's digest.
fn read_file(bytes: Vec<u8>, catalogue: &Catalogue) -> ApiResult<(Sheet, String)> {
    let matcher = LineMatcher::new(catalogue);
    Ok((files::read(&bytes, |name| matcher.knows(name))?, hex(&Sha256::digest(&bytes))))
}

fn match_sheet(mut sheet: Sheet, marks: &Marks, catalogue: &Catalogue) -> ApiResult<(FileCards, Report)> {
    let matcher = LineMatcher::new(catalogue);
    let binders = binder::mark(&mut sheet.lines, |name, written| marks.kind_of(name, written, sheet.source));
    let (printings, mut matching) = entries::service::match_all(&matcher, sheet.lines.iter());
    let mut words: Vec<_> = sheet
        .unknown_words
        .iter()
        .map(|(word, line)| entries::service::remark(line, text::unknown_word(word)))
        .collect();
    words.sort_by(|one, other| (one.line, &one.reason).cmp(&(other.line, &other.reason)));
    matching.guessed_count += words.len();
    matching.guessed.splice(..0, words.into_iter().take(entries::service::GUESSES_SHOWN));
    let mut contents = FileCards { entries: BTreeMap::new(), unmatched_lines: Vec::new() };
    for (line, found) in sheet.lines.into_iter().zip(printings) {
        match found {
            Some(found) => Copies::of_line(catalogue, found, &line).add_to(&mut contents.entries),
            None => contents.unmatched_lines.push(line),
        }
    }
    let quantities = contents.entries.values().map(|copies| checked_quantity(copies.quantity).map(u64::from));
    let report = Report {
        source: sheet.source.to_owned(),
        rows: sheet.rows,
        quantity_column: sheet.quantity_column,
        added_foil_column: sheet.added_foil_column,
        ignored_columns: sheet.ignored_columns,
        quantity: quantities.sum::<Result<u64, EntryError>>()?,
        binders: binder::largest(&binders, |binder| binder.quantity),
        matching,
        removed: Vec::new(),
        removed_lines: 0,
        removed_quantity: 0,
        already_imported: false,
    };
    Ok((contents, report))
}

pub async fn progress(call: &Call) -> ApiResult<Option<(u32, u32)>> {
    let member = call.signed_in()?.id;
    Ok(changes::progress(&mut call.platform.db.read().await?, member).await?)
}
