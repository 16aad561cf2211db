//! The page at `/collection/import`.

use crate::{
    base::ApiError,
    collection::{
        api::import_progress,
        rules::{
            binder::FoundBinder,
            import::{Mode, Report, SPREADSHEET},
        },
        text::{binders, import as text, kind_name, my_collection, pitch},
    },
    entries::{
        rules::{BYTES_MAX, FileError, Kind},
        text::{cards, import as shared_text},
        ui::{Figures, MatchDetails, MoreLines},
    },
    ui::{
        icon::Icon,
        invitation::for_members,
        latest_request::LatestRequest,
        page::use_is_in_browser,
        timer::every,
        toast::Toasts,
        upload::{DropZone, Upload},
    },
};
use leptos::{prelude::*, task::spawn_local};
use leptos_router::{hooks::use_navigate, location::Url};
use std::collections::BTreeMap;

const PROGRESS_MS: u32 = 300;

#[derive(Clone, PartialEq)]
enum Stage {
    Empty,
    Reading,
    Refused(String),
    Previewed(Box<Report>),
    Importing,
}

#[derive(Clone, Copy)]
struct Importer {
    file: StoredValue<Option<Upload>, LocalStorage>,
    mode: RwSignal<Mode>,
    /// The binders for which the member chose another kind than the one proposed.
    marks: StoredValue<BTreeMap<String, Kind>>,
    stage: RwSignal<Stage>,
    requests: LatestRequest,
    on_done: Callback<Report>,
}

#[derive(Clone, Copy, PartialEq)]
enum Intent {
    Preview,
    Import { again: bool },
}

impl Importer {
    fn send(self, intent: Intent) {
        let Some(file) = self.file.get_value() else { return };
        let number = self.requests.begin();
        if file.bytes > BYTES_MAX as f64 {
            return self.stage.set(Stage::Refused(ApiError::from(FileError::TooLarge).message));
        }
        let mode = if self.mode.get_untracked() == Mode::Add { "add" } else { "replace" };
        let mark = |(name, kind): (&String, &Kind)| format!("&binder={}&mark={}", Url::escape(name), kind.code());
        let marks: String = self.marks.read_value().iter().map(mark).collect();
        let address = format!(
            "/api/collection/import?mode={mode}&dry_run={}&again={}{marks}",
            intent == Intent::Preview,
            intent == Intent::Import { again: true }
        );
        self.stage.set(if intent == Intent::Preview { Stage::Reading } else { Stage::Importing });
        spawn_local(async move {
            match file.send(address).await {
                _ if !self.requests.is_current(number) => {}
                Ok(report) if intent == Intent::Preview => self.stage.set(Stage::Previewed(Box::new(report))),
                Ok(report) => self.on_done.run(report),
                Err(error) => self.stage.set(Stage::Refused(error.message)),
            }
        });
    }
}

#[component]
pub fn ImportPage() -> impl IntoView {
    for_members("box", text::title(), pitch(), || {
        let is_in_browser = use_is_in_browser();
        view! {
            <div class="stack reading-page">
                <a class="back-link" href="/collection">
                    <Icon name="arrow-left" />
                    {my_collection()}
                </a>
                <h1>{text::title()}</h1>
                <p class="lead">{text::lead()}</p>
                {move || is_in_browser.get().then(|| view! { <ImportForm /> })}
            </div>
        }
    })
}

/// It holds a file, which only a browser has.
#[component]
fn ImportForm() -> impl IntoView {
    let navigate = use_navigate();
    let toasts = Toasts::get();
    let on_done = Callback::new(move |report: Report| {
        toasts.succeed(text::imported(&cards(report.quantity)));
        navigate("/collection", Default::default());
    });
    let mode = RwSignal::default();
    let stage = RwSignal::new(Stage::Empty);
    let importer = Importer {
        file: StoredValue::new_local(None),
        mode,
        marks: StoredValue::default(),
        stage,
        requests: LatestRequest::new(),
        on_done,
    };
    let on_file = move |file: Upload| {
        importer.file.set_value(Some(file));
        importer.marks.write_value().clear();
        importer.send(Intent::Preview);
    };
    let choice = move |own: Mode, label: &'static str| {
        let choose = move |_| {
            mode.set(own);
            importer.send(Intent::Preview);
        };
        view! {
            <button type="button" aria-pressed=move || (mode.get() == own).to_string() on:click=choose>
                {label}
            </button>
        }
    };
    let outcome = move || match stage.get() {
        Stage::Empty => ().into_any(),
        Stage::Reading => view! {
            <p class="loading" role="status">
                {text::reading()}
            </p>
        }
        .into_any(),
        Stage::Refused(message) => view! {
            <div class="notice failure" role="alert">
                <Icon name="alert" />
                <p>{message}</p>
            </div>
        }
        .into_any(),
        Stage::Previewed(report) => view! { <Preview report=*report importer /> }.into_any(),
        Stage::Importing => view! { <Progress /> }.into_any(),
    };
    view! {
        <div class="stack" inert=move || *stage.read() == Stage::Importing>
            <DropZone label=shared_text::choose_file() hint=text::file_kinds() on_file />
            <div class="segments" role="group" aria-label=text::mode()>
                {choice(Mode::Add, text::add())}
                {choice(Mode::Replace, text::replace())}
            </div>
        </div>
        {outcome}
    }
}

#[component]
fn Preview(report: Report, importer: Importer) -> impl IntoView {
    let Report {
        source,
        rows,
        quantity_column,
        added_foil_column,
        ignored_columns,
        quantity,
        binders,
        matching,
        removed,
        removed_lines,
        removed_quantity,
        already_imported,
    } = report;
    let counting = quantity_column.map_or(text::one_copy_a_row().to_owned(), |column| text::counted_from(&column));
    let counting = format!("{counting} {}", added_foil_column.as_deref().map(text::foils_added).unwrap_or_default());
    let ignored = if ignored_columns.is_empty() { String::new() } else { text::ignored(&ignored_columns.join(", ")) };
    let repeat = (already_imported && importer.mode.get_untracked() == Mode::Add).then(|| {
        view! {
            <div class="notice failure">
                <Icon name="alert" />
                <p>{text::seen_before()}</p>
            </div>
        }
    });
    let removal = (removed_lines > 0).then(|| {
        let count = removed_lines - removed.len();
        let lines = removed
            .into_iter()
            .map(|line| {
                view! {
                    <li>
                        <bdi>{line}</bdi>
                    </li>
                }
            })
            .collect_view();
        view! {
            <details class="removal">
                <summary>{text::will_remove(&cards(removed_quantity))}</summary>
                <ul>{lines}</ul>
                <MoreLines count />
            </details>
        }
    });
    let recognised = text::recognised(if source == SPREADSHEET { text::spreadsheet() } else { &source });
    let counts = vec![
        (text::rows(), rows as u64),
        (text::matched(), quantity),
        (shared_text::not_matched(), matching.unmatched_copies()),
    ];
    let confirm = move |_| importer.send(Intent::Import { again: already_imported });
    view! {
        <section class="panel stack preview">
            <h2>{shared_text::preview()}</h2>
            <p class="muted" role="status">
                {recognised}
                <br />
                {counting}
                <br />
                {ignored}
            </p>
            <Figures counts />
            {(!binders.is_empty()).then(|| view! { <FoundBinders binders importer /> })}
            {repeat}
            {removal}
            <button class="button primary large" type="button" disabled=rows == 0 on:click=confirm>
                {text::confirm(&cards(quantity))}
            </button>
            <MatchDetails matching />
        </section>
    }
}

#[component]
fn FoundBinders(binders: Vec<FoundBinder>, importer: Importer) -> impl IntoView {
    let row = |FoundBinder { name, quantity, kind }| {
        let label = binders::holds_of(&name);
        let shown = name.clone();
        let choose = move |event| {
            let place = event_target::<web_sys::HtmlSelectElement>(&event).selected_index() as usize;
            importer.marks.write_value().insert(name.clone(), Kind::ALL[place]);
            // What a replacement removes depends on it.
            if importer.mode.get_untracked() == Mode::Replace {
                importer.send(Intent::Preview);
            }
        };
        let option = |each: Kind| view! { <option selected=each == kind>{kind_name(each)}</option> };
        view! {
            <li>
                <div>
                    <bdi>{shown}</bdi>
                    <small class="muted">{cards(quantity)}</small>
                </div>
                <select aria-label=label on:change=choose>
                    {Kind::ALL.into_iter().map(option).collect_view()}
                </select>
            </li>
        }
    };
    view! {
        <div class="found-binders">
            <h3>{binders::binders()}</h3>
            <p class="muted">{binders::found_hint()}</p>
            <ul class="rows">{binders.into_iter().map(row).collect_view()}</ul>
        </div>
    }
}

#[component]
fn Progress() -> impl IntoView {
    let share = RwSignal::new(None::<f64>);
    every(PROGRESS_MS, move || {
        spawn_local(async move {
            if let Ok(Some((written, expected))) = import_progress().await {
                share.try_set(Some(f64::from(written) / f64::from(expected.max(1))));
            }
        });
    });
    view! {
        <section class="panel stack">
            <p role="status">{text::importing()}</p>
            <progress max="1" value=move || share.get().unwrap_or(0.0) aria-label=text::importing()></progress>
        </section>
    }
}
