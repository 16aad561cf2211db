//! A deck's list as text, or a file in its place, with a preview before anything changes.

use super::{
    difference::{copies_list, lines_list},
    open_deck::{DeckDialog, OpenDeck},
};
use crate::{
    base::{ApiResult, wire},
    cards::text::local_name,
    decks::{
        rules::TextReport,
        text::{self, workshop},
    },
    entries::ui::{MatchDetails, new_key},
    ui::{
        dialog::{Dialog, DialogHead},
        form::Field,
        loaded::Failed,
        task::Task,
        upload::{DropZone, Upload},
    },
};
use futures_util::future::OptionFuture;
use leptos::{ev::SubmitEvent, html, prelude::*};

#[component]
pub fn TextEditor(open: OpenDeck) -> impl IntoView {
    let is_open = open.opens_on(DeckDialog::Text);
    view! {
        <Dialog is_open on_close=move || is_open.set(false) label=workshop::edit_as_text() class="wide-dialog">
            <div class="stack">
                <DialogHead title=workshop::edit_as_text() on_close=move || is_open.set(false) />
                <Editor open is_open />
            </div>
        </Dialog>
    }
}

#[component]
fn Editor(open: OpenDeck, is_open: RwSignal<bool>) -> impl IntoView {
    let address = move |options: &str| format!("/api/decks/set-text?deck_id={}&{options}", open.id);
    let exported = RwSignal::new(None::<ApiResult<String>>);
    // Closing the dialog keeps what was typed.
    let draft = RwSignal::new(None::<String>);
    let draft_began_from = RwSignal::new(None::<ApiResult<String>>);
    let is_draft_old =
        move || draft.read().is_some() && exported.read().is_some() && exported.get() != draft_began_from.get();
    let on_type = move |event| {
        if draft.read_untracked().is_none() {
            draft_began_from.set(exported.get_untracked());
        }
        draft.set(Some(event_target_value(&event)));
    };
    let previewed = RwSignal::new_local(None::<(Upload, TextReport)>);
    let task = Task::new();
    open.writes.reload_after_writes(exported, false, move || {
        let request = is_open.get().then(|| wire::get("/api/decks/export", format!("deck_id={}&format=text", open.id)));
        async move { Ok(OptionFuture::from(request).await) }
    });
    Effect::watch(move || is_open.get(), move |_, _, _| previewed.set(None), false);
    let list = move || draft.get().or_else(|| exported.get()?.ok());
    let failure =
        move || Some(view! { <Failed error=exported.get()?.err()? on_retry=move || open.writes.refresh() /> });
    let preview = move |upload: Upload| {
        task.run(upload.clone().send(address("dry_run=true")), move |report| {
            previewed.set(Some((upload, report)).filter(|_| is_open.get_untracked()));
        });
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        _ = list().map(|list| preview(Upload::of_text(&list)));
    };
    let apply = Callback::new(move |key: String| {
        let Some((upload, report)) = previewed.get_untracked() else { return };
        task.run(upload.send(address(&format!("key={key}&revision={}", report.revision))), move |_: TextReport| {
            draft.set(None);
            is_open.set(false);
            open.writes.refresh();
            open.writes.toasts.succeed(workshop::applied());
        });
    });
    let field = NodeRef::<html::Textarea>::new();
    let back = Callback::new(move |()| {
        previewed.set(None);
        request_animation_frame(move || _ = field.try_get_untracked().flatten().map(|field| field.focus()));
    });
    view! {
        <form class="stack" hidden=move || previewed.read().is_some() on:submit=submit>
            {failure}
            <p class="notice" hidden=move || !is_draft_old()>
                {workshop::old_draft()}
            </p>
            <Field label=text::list_label() hint=workshop::text_hint()>
                <textarea
                    class="deck-text"
                    rows="14"
                    wrap="off"
                    spellcheck="false"
                    autocapitalize="off"
                    node_ref=field
                    readonly=move || list().is_none()
                    prop:value=move || list().unwrap_or_default()
                    on:input=on_type
                ></textarea>
            </Field>
            <div class="actions">
                <button class="button primary">{workshop::see_changes()}</button>
                <button
                    class="button"
                    type="button"
                    hidden=move || draft.read().is_none()
                    on:click=move |_| draft.set(None)
                >
                    {workshop::start_over()}
                </button>
            </div>
            <DropZone label=workshop::replace_by_file() hint=text::list_files() on_file=preview />
        </form>
        {move || previewed.get().map(|(_, report)| view! { <Changes report apply back /> })}
    }
}

/// `apply` is given the write's key, which a second try repeats.
#[component]
fn Changes(report: TextReport, apply: Callback<String>, back: Callback<()>) -> impl IntoView {
    let TextReport { difference, changed, discarded, is_unchanged, matching, .. } = report;
    let changed: Vec<String> = changed.iter().map(|names| local_name(&names.0, &names.1).to_owned()).collect();
    let key = new_key();
    // The form that had the focus has just been hidden.
    let start = NodeRef::<html::Div>::new();
    start.on_load(|start| request_animation_frame(move || _ = start.focus()));
    view! {
        <div class="deck-difference" tabindex="-1" node_ref=start>
            {is_unchanged.then(|| view! { <p>{workshop::nothing_changes()}</p> })}
            {copies_list(workshop::added().to_owned(), "+", difference.added)}
            {copies_list(workshop::removed().to_owned(), "−", difference.removed)}
            {lines_list(workshop::changed().to_owned(), changed.len(), changed)}
            {lines_list(workshop::discarded().to_owned(), discarded.len(), discarded)}
        </div>
        <div class="stack preview">
            <MatchDetails matching />
        </div>
        <div class="actions dialog-foot">
            <button class="button primary" type="button" hidden=is_unchanged on:click=move |_| apply.run(key.clone())>
                {workshop::apply()}
            </button>
            <button class="button" type="button" on:click=move |_| back.run(())>
                {workshop::back_to_text()}
            </button>
        </div>
    }
}
