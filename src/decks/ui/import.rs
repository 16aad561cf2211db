//! The page at `/decks/import`.

use crate::{
    base::ApiResult,
    collection::{
        text::import as words,
        ui::{figures, findings, new_key},
    },
    decks::{
        api::page_of,
        rules::{DeckReport, Zone},
        text,
    },
    ui::{
        form::Field,
        icon::Icon,
        invitation::for_members,
        latest_request::LatestRequest,
        page::use_is_in_browser,
        task::Task,
        upload::{DropZone, Upload},
    },
};
use leptos::{ev::SubmitEvent, html, prelude::*, task::spawn_local};
use leptos_router::hooks::use_navigate;

const IMPORT: &str = "/api/decks/import";

#[component]
pub fn ImportPage() -> impl IntoView {
    for_members("deck", text::import(), text::pitch(), || {
        let is_in_browser = use_is_in_browser();
        view! {
            <div class="stack reading-page">
                <a class="back-link" href="/decks"><Icon name="arrow-left" />{text::my_decks()}</a>
                <h1>{text::import()}</h1>
                <p class="lead">{text::import_lead()}</p>
                {move || is_in_browser.get().then(|| view! { <Steps /> })}
            </div>
        }
        .into_any()
    })
}

/// It holds a file, which only a browser has.
#[component]
fn Steps() -> impl IntoView {
    let list = NodeRef::<html::Textarea>::new();
    let outcome = RwSignal::new_local(None::<(Upload, ApiResult<DeckReport>)>);
    let turns = LatestRequest::new();
    let forget = move || {
        outcome.set(None);
        turns.begin()
    };
    let read = move |upload: Upload| {
        let turn = forget();
        spawn_local(async move {
            let reply = upload.clone().send(format!("{IMPORT}?dry_run=true")).await;
            if turns.is_current(turn) {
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
        Some((_, Err(error))) => {
            view! { <div class="notice failure" role="alert"><Icon name="alert" /><p>{error.message}</p></div> }
                .into_any()
        }
        Some((upload, Ok(report))) => untrack(|| preview(upload, report)),
    };
    view! {
        <form class="stack" on:submit=paste>
            <Field label=text::list_label()>
                <textarea rows="8" required spellcheck="false" placeholder=text::list_example() node_ref=list on:input=move |_| _ = forget()></textarea>
            </Field>
            <button class="button">{text::see_preview()}</button>
        </form>
        <DropZone label=words::choose_file() hint=text::list_files() on_file=read />
        {shown}
    }
    .into_any()
}

fn preview(upload: Upload, report: DeckReport) -> AnyView {
    let DeckReport { name, format, commander, main, sideboard, maybe, findings: found, candidates, .. } = report;
    let file_name =
        upload.name.rsplit_once('.').map(|(stem, _)| stem.to_owned()).filter(|_| name == text::imported_deck());
    let name = RwSignal::new(file_name.unwrap_or(name));
    let format = RwSignal::new(format);
    let leader = RwSignal::new(String::new());
    let upload = StoredValue::new_local(upload);
    let key = new_key();
    let task = Task::new();
    let navigate = use_navigate();
    let create = move |event: SubmitEvent| {
        event.prevent_default();
        let mut fields = vec![("name", name.get()), ("format", format.get()), ("key", key.clone())];
        fields.extend(Some(("commander", leader.get())).filter(|(_, id)| !id.is_empty()));
        let address = format!("{IMPORT}?{}", serde_html_form::to_string(fields).unwrap_or_default());
        let navigate = navigate.clone();
        task.run(upload.get_value().send(address), move |made: DeckReport| {
            _ = made.id.map(|id| navigate(&page_of(id), Default::default()))
        });
    };
    let question = (!candidates.is_empty()).then(|| {
        let named = candidates.into_iter().map(|(id, name)| (id.to_string(), name));
        choice(
            text::which_commander(),
            [(String::new(), text::no_commander().to_owned())].into_iter().chain(named).collect(),
            leader,
        )
    });
    let counts = Zone::ALL
        .into_iter()
        .zip([commander, main, sideboard, maybe])
        .filter(|&(zone, count)| count > 0 || zone == Zone::Main);
    let unmatched = (!found.unmatched.is_empty()).then(|| (words::not_matched(), found.unmatched_copies()));
    let counts = figures(counts.map(|(zone, count)| (text::zone_name(zone), count.into())).chain(unmatched).collect());
    let section = NodeRef::<html::Section>::new();
    section.on_load(|section| request_animation_frame(move || crate::ui::page::reveal(&section)));
    view! {
        <section class="panel stack preview" node_ref=section>
            <h2>{words::preview()}</h2>
            <div role="status">{counts}</div>
            <form class="stack" on:submit=create>
                <Field label=text::deck_name()>
                    <input required autocomplete="off" dir="auto" prop:value=move || name.get() on:input=move |event| name.set(event_target_value(&event)) />
                </Field>
                {choice(text::format_label(), text::formats(), format)}
                {question}
                <button class="button primary large">{text::create()}</button>
            </form>
            {findings(found)}
        </section>
    }
    .into_any()
}

fn choice(label: &'static str, options: Vec<(String, String)>, chosen: RwSignal<String>) -> AnyView {
    let option = |(value, name): (String, String)| {
        let is_chosen = value == chosen.get_untracked();
        view! { <option value=value selected=is_chosen>{name}</option> }
    };
    let options = options.into_iter().map(option).collect_view();
    view! { <Field label><select on:change=move |event| chosen.set(event_target_value(&event))>{options}</select></Field> }.into_any()
}
