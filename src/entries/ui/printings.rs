//! The dialog that changes an entry's printing. A basic land has hundreds, so they load on demand.

use super::RowEdit;
use crate::{
    base::text::loading,
    cards::{
        api::load_card,
        rules::view::{CardDetail, PrintingView},
        text::euros,
    },
    entries::{rules::EntryCard, text},
    ui::{
        dialog::{Dialog, DialogHead},
        latest_reply::LatestReply,
        loaded::Failed,
    },
};
use leptos::prelude::*;

/// The entry whose printing is being chosen.
#[derive(Clone)]
pub struct PrintingChoice {
    pub card: EntryCard,
    pub on_edit: Callback<RowEdit>,
}

/// `M11 #168`, or `M11 #168 · FR`.
pub fn printing_code(set: &str, number: &str, lang: Option<&str>) -> String {
    let lang = lang.filter(|&lang| lang != "en").map(|lang| format!(" · {lang}")).unwrap_or_default();
    let number = if number.is_empty() { String::new() } else { format!(" #{number}") };
    format!("{}{number}{lang}", if set.is_empty() { "?" } else { set }).to_ascii_uppercase()
}

fn caption(printing: &PrintingView) -> String {
    format!("{} · {}", printing_code(&printing.set, &printing.number, Some(&printing.lang)), printing.released.year())
}

#[component]
pub fn PrintingDialog(printing_choice: RwSignal<Option<PrintingChoice>>) -> impl IntoView {
    let detail = LatestReply::<CardDetail>::new();
    let typed = RwSignal::new(String::new());
    let load = move || {
        let oracle_id = printing_choice.get_untracked().map(|entry| entry.card.oracle_id.to_string());
        detail.ask(oracle_id.unwrap_or_default(), |oracle_id| load_card(oracle_id, None));
    };
    Effect::new(move || {
        printing_choice.track();
        typed.set(String::new());
        load();
    });
    let content = move || {
        let entry = printing_choice.get()?;
        Some(match detail.get().filter(|(asked, _)| *asked == entry.card.oracle_id.to_string()) {
            None => view! {
                <p class="muted" role="status">
                    {loading()}
                </p>
            }
            .into_any(),
            Some((_, Err(error))) => view! { <Failed error on_retry=load /> }.into_any(),
            Some((_, Ok(card))) => choices(card, &typed.get(), &entry, printing_choice),
        })
    };
    let is_open = Signal::derive(move || printing_choice.with(Option::is_some));
    view! {
        <Dialog
            is_open
            on_close=move || printing_choice.set(None)
            label=text::choose_printing()
            class="printing-dialog"
        >
            <DialogHead title=text::choose_printing() on_close=move || printing_choice.set(None) />
            <input
                type="search"
                autocomplete="off"
                placeholder=text::search_printings()
                aria-label=text::search_printings()
                bind:value=typed
            />
            {content}
        </Dialog>
    }
}

fn choices(
    card: CardDetail,
    typed: &str,
    entry: &PrintingChoice,
    printing_choice: RwSignal<Option<PrintingChoice>>,
) -> AnyView {
    let typed = typed.to_lowercase();
    let current = entry.card.printing_id;
    let on_edit = entry.on_edit;
    let is_wanted = |printing: &PrintingView| {
        let words = format!("{} {}", printing.set_name, caption(printing)).to_lowercase();
        typed.split_whitespace().all(|word| words.contains(word))
    };
    let choice = |printing: PrintingView| {
        let id = printing.id;
        let caption = caption(&printing);
        let is_current = (id == current).then_some("true");
        let choose = move |_| {
            on_edit.try_run(RowEdit::Printing(id));
            printing_choice.set(None);
        };
        view! {
            <li>
                <button type="button" aria-current=is_current on:click=choose>
                    <span>{printing.set_name}<small>{caption}</small></span>
                    <span class="price">{euros(printing.price)}</span>
                </button>
            </li>
        }
    };
    let choices: Vec<_> = card.printings.into_iter().map(|row| row.printing).filter(is_wanted).map(choice).collect();
    if choices.is_empty() {
        return view! {
            <p class="muted" role="status">
                {text::no_printing()}
            </p>
        }
        .into_any();
    }
    view! { <ul class="printing-choices">{choices}</ul> }.into_any()
}
