//! The page at `/decks/import`.

use super::back_to_decks;
use crate::{
    base::ApiResult,
    decks::{
        api::page_of,
        rules::{Block, DeckReport, Zone},
        text,
    },
    entries::{
        text::{cards, import as shared_text},
        ui::{Figures, MatchDetails, new_key},
    },
    ui::{
        form::{Field, SelectField},
        icon::Icon,
        invitation::for_members,
        latest_request::LatestRequest,
        page::{scroll_into_view, use_is_in_browser},
        task::Task,
        upload::{DropZone, Upload},
    },
};
use leptos::{ev::SubmitEvent, html, prelude::*, task::spawn_local};
use leptos_router::hooks::use_navigate;

const IMPORT: &str = "/api/decks/import";
/// More would be a wall of menus.
const MOVABLE_BLOCKS_MAX: usize = 30;

#[component]
pub fn ImportPage() -> impl IntoView {
    for_members("deck", text::import(), text::pitch(), || {
        let is_in_browser = use_is_in_browser();
        view! {
            <div class="stack reading-page">
                {back_to_decks()} <h1>{text::import()}</h1> <p class="lead">{text::import_lead()}</p>
                {move || is_in_browser.get().then(|| view! { <ImportForm /> })}
            </div>
        }
    })
}

/// It holds a file, which only a browser has.
#[component]
fn ImportForm() -> impl IntoView {
    let list = NodeRef::<html::Textarea>::new();
    let outcome = RwSignal::new_local(None::<(Upload, ApiResult<DeckReport>)>);
    let requests = LatestRequest::new();
    let clear_preview = move || {
        outcome.set(None);
        requests.begin()
    };
    let read = move |upload: Upload| {
        let number = clear_preview();
        spawn_local(async move {
            let reply = upload.clone().send(format!("{IMPORT}?dry_run=true")).await;
            if requests.is_current(number) {
                outcome.set(Some((upload, reply)));
            }
        });
    };
    let paste = move |event: SubmitEvent| {
        event.prevent_default();
        list.get_untracked().inspect(|list| read(Upload::of_text(&list.value())));
    };
    let shown = move || match outcome.get() {
        None => ().into_any(),
        Some((_, Err(error))) => view! {
            <div class="notice failure" role="alert">
                <Icon name="alert" />
                <p>{error.message}</p>
            </div>
        }
        .into_any(),
        Some((upload, Ok(report))) => view! { <Preview upload report /> }.into_any(),
    };
    view! {
        <form class="stack" on:submit=paste>
            <Field label=text::list_label()>
                <textarea
                    rows="8"
                    required
                    spellcheck="false"
                    placeholder=text::list_example()
                    node_ref=list
                    on:input=move |_| _ = clear_preview()
                ></textarea>
            </Field>
            <button class="button">{text::see_preview()}</button>
        </form>
        <DropZone label=shared_text::choose_file() hint=text::list_files() on_file=read />
        {shown}
    }
}

#[component]
fn Preview(upload: Upload, report: DeckReport) -> impl IntoView {
    let DeckReport { name, format, matching, candidates, blocks, .. } = report;
    let blocks = StoredValue::new(Vec::from_iter(
        blocks.into_iter().map(|block| (RwSignal::new(block.zone.code().to_owned()), block)),
    ));
    let are_movable = (2..=MOVABLE_BLOCKS_MAX).contains(&blocks.read_value().len());
    let file_name =
        upload.name.rsplit_once('.').map(|(stem, _)| stem.to_owned()).filter(|_| name == text::imported_deck());
    let name = RwSignal::new(file_name.unwrap_or(name));
    let format = RwSignal::new(format);
    let chosen_commander = RwSignal::new(String::new());
    let upload = StoredValue::new_local(upload);
    let key = new_key();
    let task = Task::new();
    let navigate = use_navigate();
    let create = move |event: SubmitEvent| {
        event.prevent_default();
        let mut fields = vec![("name", name.get()), ("format", format.get()), ("key", key.clone())];
        fields.extend(Some(("commander", chosen_commander.get())).filter(|(_, id)| !id.is_empty()));
        fields.extend(blocks.read_value().iter().filter(|_| are_movable).map(|(zone, _)| ("zones", zone.get())));
        let address = format!("{IMPORT}?{}", serde_html_form::to_string(fields).unwrap_or_default());
        let navigate = navigate.clone();
        task.run(upload.get_value().send(address), move |made: DeckReport| {
            _ = made.id.map(|id| navigate(&page_of(id), Default::default()))
        });
    };
    let question = (!candidates.is_empty()).then(|| {
        let named = candidates.into_iter().map(|(id, name)| (id.to_string(), name));
        let options: Vec<_> = [(String::new(), text::no_commander().to_owned())].into_iter().chain(named).collect();
        view! { <CodeField label=text::which_commander() options chosen=chosen_commander /> }
    });
    let block_field = |(chosen, block): (RwSignal<String>, Block)| {
        let options = Zone::ALL.map(|zone| (zone.code().to_owned(), text::zone_name(zone).to_owned())).to_vec();
        view! { <CodeField label=text::block(&cards(block.cards.into()), &block.first) options chosen /> }
    };
    let block_fields = blocks.get_value().into_iter().filter(|_| are_movable).map(block_field).collect_view();
    let unmatched = (!matching.unmatched.is_empty()).then(|| (shared_text::not_matched(), matching.unmatched_copies()));
    let figures = move || {
        let count = |zone: Zone| {
            let blocks = blocks.read_value();
            let matched = blocks
                .iter()
                .filter(|(chosen, _)| chosen.get() == zone.code())
                .map(|(_, block)| u64::from(block.matched));
            Some((text::zone_name(zone), matched.sum())).filter(|&(_, count)| count > 0 || zone == Zone::Main)
        };
        let counts: Vec<_> = Zone::ALL.into_iter().filter_map(count).chain(unmatched).collect();
        view! { <Figures counts /> }
    };
    let section = NodeRef::<html::Section>::new();
    section.on_load(|section| request_animation_frame(move || scroll_into_view(&section)));
    view! {
        <section class="panel stack preview" node_ref=section>
            <h2>{shared_text::preview()}</h2>
            <div role="status">{figures}</div>
            <form class="stack" on:submit=create>
                <Field label=text::deck_name()>
                    <input required autocomplete="off" dir="auto" bind:value=name />
                </Field>
                <CodeField label=text::format_label() options=text::formats() chosen=format />
                {question}
                {block_fields}
                <button class="button primary large">{text::create()}</button>
            </form>
            <MatchDetails matching />
        </section>
    }
}

/// Each option is a code and its name.
#[component]
fn CodeField(#[prop(into)] label: String, options: Vec<(String, String)>, chosen: RwSignal<String>) -> impl IntoView {
    let (codes, options): (Vec<String>, Vec<String>) = options.into_iter().unzip();
    let codes = StoredValue::new(codes);
    let place = Signal::derive(move || codes.read_value().iter().position(|code| *code == chosen.get()).unwrap_or(0));
    let on_choose = move |place: usize| chosen.set(codes.read_value()[place].clone());
    view! { <SelectField label options chosen=place on_choose /> }
}
