//! The page at `/loans`, and the buttons that ask for a loan from a deck or a card's page.

use crate::{
    cards::{text::local_name, ui::card_href},
    collection::{
        api::{ask_loan, list_loans, load_overview, open_collection, set_loan_status, undo_loan_return},
        rules::{Loan, LoanId, LoanStatus, Offer, Supply},
        text::loans as text,
    },
    entries::{text::undo, ui::WriteQueue},
    ui::{
        badges::Badges,
        invitation::for_members,
        loaded::{Empty, Loaded},
        rows::live_rows_panel,
        timer::{LocalTime, poll},
    },
};
use leptos::prelude::*;

const REFRESH_MS: u32 = 10_000;

#[component]
pub fn LoansPage() -> impl IntoView {
    for_members("users", text::loans(), text::pitch(), || {
        let loaded = Resource::new(|| (), |()| async { Ok((load_overview().await?.is_open, list_loans().await?)) });
        view! {
            <div class="stack reading-page">
                <h1>{text::loans()}</h1>
                <Loaded
                    from=loaded
                    children=|(is_open, loans): (bool, Vec<Loan>)| view! { <LoanLists is_open loans /> }
                />
            </div>
        }
    })
}

#[component]
fn LoanLists(is_open: bool, loans: Vec<Loan>) -> impl IntoView {
    let writes = WriteQueue::new();
    let fetched = RwSignal::new(loans);
    writes.reload_after_writes(fetched, true, list_loans);
    poll(REFRESH_MS, move || writes.refresh());
    Badges::follow(Memo::new(move |_| fetched.read().iter().filter(|loan| loan.is_to_answer()).count()));
    let part = move |heading: &'static str, belongs: fn(&Loan) -> bool| {
        let loans = Memo::new(move |_| fetched.get().into_iter().filter(belongs).collect());
        let key = |loan: &Loan| (loan.loan_id, loan.changed_at.0, loan.other_has_left);
        live_rows_panel(heading, loans, key, move |loan| view! { <LoanRow loan writes /> }.into_any())
    };
    let parts = view! {
        {part(text::to_answer(), Loan::is_to_answer)}
        {part(text::lent(), |loan| loan.is_lender && loan.status == LoanStatus::Lent)}
        {part(text::borrowed(), |loan| !loan.is_lender && loan.status == LoanStatus::Lent)}
        {part(text::waiting(), |loan| !loan.is_lender && loan.status == LoanStatus::Asked)}
        {part(text::history(), |loan| !loan.status.is_current())}
        <Show when=move || fetched.read().is_empty()>
            <Empty icon="users" title=text::none()>
                <p>{text::none_hint()}</p>
            </Empty>
        </Show>
    };
    view! {
        <div class="panel">
            <OpenSetting is_open writes />
        </div>
        {parts}
    }
}

/// The first few that are under way, without their buttons.
pub fn loans_in_brief(mut loans: Vec<Loan>) -> AnyView {
    const SHOWN: usize = 4;
    loans.retain(|loan| loan.status.is_current());
    if loans.is_empty() {
        return view! { <p class="muted">{text::pitch()}</p> }.into_any();
    }
    let rows = loans.into_iter().take(SHOWN).map(|loan| view! { <LoanRow loan /> }).collect_view();
    view! { <ul class="rows">{rows}</ul> }.into_any()
}

/// Without `writes`, it has no buttons.
#[component]
fn LoanRow(loan: Loan, #[prop(optional)] writes: Option<WriteQueue>) -> impl IntoView {
    use LoanStatus::*;
    let steps = match (loan.status, loan.is_lender) {
        (Asked, true) => vec![(Lent, text::accept(), "button primary"), (Declined, text::decline(), "button quiet")],
        (Asked, false) => vec![(Withdrawn, text::withdraw(), "button quiet")],
        (Lent, is_lender) if is_lender || loan.other_has_left => vec![(Returned, text::mark_returned(), "button")],
        (Returned, is_lender) if is_lender || loan.other_has_left => vec![(Lent, text::not_returned(), "button quiet")],
        _ => Vec::new(),
    };
    let card = format!("{} × {}", loan.quantity, local_name(&loan.name, &loan.french_name));
    let buttons = steps.into_iter().filter_map(|(status, label, class)| {
        let writes = writes?;
        let (id, from, card) = (loan.loan_id, loan.status, card.clone());
        let step = move |_| match (from, status) {
            (Returned, _) => undo_return(id, writes),
            (_, Returned) => mark_returned(id, text::marked_returned(&card), writes),
            _ => writes.send(format!("{id} {status:?}"), move |_| set_loan_status(id, status)),
        };
        Some(view! {
            <button class=class type="button" on:click=step>
                {label}
            </button>
        })
    });
    let buttons = buttons.collect_view();
    let status = format!("{} · ", text::describe(&loan));
    view! {
        <li>
            <div>
                <a href=card_href(loan.oracle_id, None)>{card}</a>
                <small class="muted">{status}<LocalTime time=loan.changed_at /></small>
            </div>
            <div class="actions">{buttons}</div>
        </li>
    }
}

fn mark_returned(id: LoanId, message: String, writes: WriteQueue) {
    writes.send(format!("{id} returned"), move |_| async move {
        set_loan_status(id, LoanStatus::Returned).await?;
        writes.toasts.offer(message, undo(), move || undo_return(id, writes));
        Ok(())
    });
}

fn undo_return(id: LoanId, writes: WriteQueue) {
    writes.send(format!("{id} not returned"), move |_| undo_loan_return(id));
}

#[component]
pub fn OpenSetting(is_open: bool, writes: WriteQueue) -> impl IntoView {
    let shown = RwSignal::new(is_open);
    let choose = move |event| {
        let is_open = event_target_checked(&event);
        shown.set(is_open);
        writes.send(is_open.to_string(), move |_| async move {
            open_collection(is_open).await.inspect_err(|_| _ = shown.try_set(!is_open))
        });
    };
    view! {
        <label class="checkbox">
            <input type="checkbox" checked=is_open prop:checked=shown on:change=choose />
            <span>{text::open()}</span>
        </label>
    }
}

/// A button for each friend who has the card: it asks for up to `wanted` copies, or withdraws the request.
#[component]
pub fn LoanOffers(supply: Supply, wanted: u32, writes: WriteQueue) -> impl IntoView {
    let card = supply.oracle_id;
    let button = |Offer { user_id, name, spare, asked }: Offer| {
        let label = if asked.is_some() {
            format!("{} · {}", text::asked(&name), text::withdraw())
        } else {
            text::ask(&name, spare)
        };
        let act = move |_| {
            writes.send(format!("{card} {user_id} {asked:?}"), move |_| async move {
                match asked {
                    Some(loan) => set_loan_status(loan, LoanStatus::Withdrawn).await,
                    None => ask_loan(user_id, card, Some(wanted.min(spare))).await,
                }
            });
        };
        view! {
            <button class="button offer" class:asked=asked.is_some() type="button" on:click=act>
                {label}
            </button>
        }
    };
    supply.offers.into_iter().map(button).collect_view()
}
