//! The page at `/loans`, where loans are shown by request.

use crate::{
    accounts::api::is_invitation_only,
    base::Day,
    cards::ui::card_href,
    collection::{
        api::{list_loans, load_sharing, open_collection, set_loan_due, set_loan_status, undo_loan_return},
        rules::{Loan, LoanId, LoanStatus, by_request},
        text::{binders::binder_name, loans as text},
    },
    entries::{text::undo, ui::WriteQueue},
    friends::{rules::Circle, ui::CircleChoice},
    ui::{
        badges::Badges,
        invitation::for_members,
        loaded::{Empty, Loaded},
        rows::live_rows_panel,
        timer::{LocalTime, poll},
    },
};
use leptos::{html, prelude::*};

const REFRESH_MS: u32 = 10_000;

#[component]
pub fn LoansPage() -> impl IntoView {
    for_members("users", text::loans(), text::pitch(), || {
        let load = |()| async { Ok((load_sharing().await?.lending, is_invitation_only().await?, list_loans().await?)) };
        let loaded = Resource::new(|| (), load);
        let lists = |(lending, is_closed_club, loans)| view! { <LoanLists lending is_closed_club loans /> };
        view! {
            <div class="stack reading-page">
                <h1>{text::loans()}</h1>
                <Loaded from=loaded children=lists />
            </div>
        }
    })
}

#[component]
fn LoanLists(lending: Circle, is_closed_club: bool, loans: Vec<Loan>) -> impl IntoView {
    let writes = WriteQueue::new();
    let fetched = RwSignal::new(loans);
    writes.reload_after_writes(fetched, true, list_loans);
    poll(REFRESH_MS, move || writes.refresh());
    Badges::follow(Memo::new(move |_| fetched.read().iter().filter(|loan| loan.is_to_answer()).count()));
    let part = move |heading: &'static str, belongs: fn(&Loan) -> bool| {
        let requests = Memo::new(move |_| by_request(fetched.get().into_iter().filter(belongs)));
        // A request that comes down to one card is drawn differently.
        let key = |loans: &Vec<Loan>| (loans[0].group(), loans.len() == 1, loans[0].other_has_left);
        live_rows_panel(heading, requests, key, move |first| {
            let same = move |loans: &&Vec<Loan>| loans[0].group() == first[0].group();
            let loans = Memo::new(move |last: Option<&Vec<Loan>>| {
                requests.read().iter().find(&same).or(last).cloned().unwrap_or_default()
            });
            view! { <RequestRow loans writes /> }.into_any()
        })
    };
    let parts = view! {
        {part(text::to_answer(), Loan::is_to_answer)}
        {part(text::lent(), |loan| loan.is_lender && loan.status == LoanStatus::Lent)}
        {part(text::borrowed(), |loan| !loan.is_lender && loan.status == LoanStatus::Lent)}
        {part(text::waiting(), |loan| !loan.is_lender && loan.status == LoanStatus::Asked)}
        <Show when=move || fetched.read().is_empty()>
            <Empty icon="users" title=text::none()>
                <p>{text::none_hint()}</p>
            </Empty>
        </Show>
    };
    let save = |circle| open_collection(true, Some(circle));
    view! {
        {parts}
        <div class="panel">
            <CircleChoice label=text::open() chosen=RwSignal::new(lending) save warns=!is_closed_club />
        </div>
        {part(text::history(), |loan| !loan.status.is_current())}
    }
}

/// A request always has a loan.
fn most_urgent(loans: &[Loan]) -> &Loan {
    loans.iter().filter(|loan| loan.due_on.is_some()).min_by_key(|loan| loan.due_on).unwrap_or(&loans[0])
}

fn summary(loans: &[Loan], href: String) -> AnyView {
    let loan = most_urgent(loans);
    let is_late = loan.is_late;
    let deadline = text::deadline(loan).map(|day| {
        view! {
            <small class="loan-deadline" class:late=is_late>
                {day}
            </small>
        }
    });
    let contents = text::contents(loans);
    view! {
        <div>
            {if href.is_empty() { contents.into_any() } else { view! { <a href=href>{contents}</a> }.into_any() }}
            <small class="muted">{format!("{} · ", text::describe(loan))}<LocalTime time=loan.changed_at /></small>
            {(loans.len() == 1).then(|| whereabouts(loan))} {deadline}
        </div>
    }
    .into_any()
}

/// For the lender: the binders to look in, and whether the card has stopped being spare.
fn whereabouts(loan: &Loan) -> AnyView {
    let binders = loan.binders.iter().map(|name| binder_name(name)).collect::<Vec<_>>().join(" · ");
    let shortage = loan.spare.filter(|_| loan.is_short()).map(text::only_spare);
    view! {
        <small class="loan-binders">
            <bdi>{binders}</bdi>
        </small>
        {shortage.map(|words| view! { <small class="late">{words}</small> })}
    }
    .into_any()
}

#[component]
fn RequestRow(loans: Memo<Vec<Loan>>, writes: WriteQueue) -> impl IntoView {
    let first = loans.read_untracked()[0].clone();
    let is_single = loans.read_untracked().len() == 1;
    let href = if is_single { card_href(first.oracle_id, None) } else { String::new() };
    let sorted = move || {
        let mut loans = loans.get();
        loans.sort_by_cached_key(|loan| (loan.binders.clone(), loan.name.clone()));
        loans
    };
    let card = move |loan: Loan| {
        view! {
            <li>
                <div>
                    <a href=card_href(loan.oracle_id, None)>{text::card(&loan)}</a>
                    {whereabouts(&loan)}
                </div>
                {steps(Signal::stored(vec![loan]), writes)}
            </li>
        }
    };
    let is_unfolded = first.is_to_answer();
    let cards = (!is_single).then(|| {
        view! {
            <details class="loan-cards" open=is_unfolded>
                <summary>{text::card_by_card()}</summary>
                <ul class="rows">
                    <For each=sorted key=|loan: &Loan| (loan.loan_id, loan.spare, loan.binders.clone()) children=card />
                </ul>
            </details>
        }
    });
    view! {
        <li class="loan-request">
            {move || summary(&loans.read(), href.clone())} {steps(loans.into(), writes)}
            {(first.is_lender && first.status.is_current()).then(|| view! { <DueField loans writes /> })} {cards}
        </li>
    }
}

fn ids_of(loans: &[Loan]) -> Vec<LoanId> {
    loans.iter().map(|loan| loan.loan_id).collect()
}

/// The buttons for one loan, or for all those of a request that are in sight.
fn steps(loans: Signal<Vec<Loan>>, writes: WriteQueue) -> AnyView {
    use LoanStatus::*;
    let first = loans.read_untracked()[0].clone();
    let label = |one, all| if loans.read_untracked().len() == 1 { one } else { all };
    let may_return = first.is_lender || first.other_has_left;
    let steps = match first.status {
        Asked if first.is_lender => vec![
            (Lent, label(text::accept(), text::accept_all()), "button primary"),
            (Declined, label(text::decline(), text::decline_all()), "button quiet"),
        ],
        Asked => vec![(Withdrawn, label(text::withdraw(), text::withdraw_all()), "button quiet")],
        Lent if may_return => vec![(Returned, label(text::mark_returned(), text::mark_all_returned()), "button")],
        Returned if may_return => vec![(Lent, text::not_returned(), "button quiet")],
        _ => Vec::new(),
    };
    let is_partly_short =
        move || loans.with(|loans| (1..loans.len()).contains(&loans.iter().filter(|loan| loan.is_short()).count()));
    let button = |(status, label, class): (LoanStatus, &'static str, &'static str)| {
        let step = move |_| {
            let mut loans = loans.get_untracked();
            if status == Lent && untrack(is_partly_short) {
                loans.retain(|loan| !loan.is_short());
            }
            let ids = ids_of(&loans);
            match (loans[0].status, status) {
                (Returned, _) => undo_return(ids, writes),
                (_, Returned) => mark_returned(ids, text::marked_returned(&text::contents(&loans)), writes),
                _ => answer(ids, status, text::contents(&loans), writes),
            }
        };
        view! {
            <button class=class type="button" on:click=step>
                {move || if status == Lent && is_partly_short() { text::accept_spare() } else { label }}
            </button>
        }
    };
    view! { <div class="actions">{steps.into_iter().map(button).collect_view()}</div> }.into_any()
}

fn answer(ids: Vec<LoanId>, status: LoanStatus, cards: String, writes: WriteQueue) {
    writes.send(format!("{ids:?} {status:?}"), move |_| async move {
        set_loan_status(None, ids, status).await?;
        match status {
            LoanStatus::Lent => writes.toasts.succeed_on_topic(undo(), text::now_lent(&cards)),
            LoanStatus::Declined => writes.toasts.succeed_on_topic(undo(), text::now_declined(&cards)),
            _ => {}
        }
        Ok(())
    });
}

fn mark_returned(ids: Vec<LoanId>, message: String, writes: WriteQueue) {
    writes.send(format!("{ids:?} returned"), move |_| async move {
        set_loan_status(None, ids.clone(), LoanStatus::Returned).await?;
        writes.toasts.offer(message, undo(), move || undo_return(ids.clone(), writes));
        Ok(())
    });
}

fn undo_return(ids: Vec<LoanId>, writes: WriteQueue) {
    writes.send(format!("{ids:?} not returned"), move |_| undo_loan_return(None, ids));
}

#[component]
fn DueField(loans: Memo<Vec<Loan>>, writes: WriteQueue) -> impl IntoView {
    let saved = Memo::new(move |_| most_urgent(&loans.read()).due_on.map(Day::iso).unwrap_or_default());
    let input = NodeRef::<html::Input>::new();
    Effect::new(move || {
        writes.track_failures();
        let saved = saved.get();
        // Setting it would interrupt the typing of its next part.
        if let Some(input) = input.get().filter(|input| !input.matches(":focus").unwrap_or(false)) {
            input.set_value(&saved);
        }
    });
    let save = move |_| {
        // A year that is half typed is out of range.
        if let Some(input) = input.get_untracked().filter(|input| input.check_validity()) {
            let (ids, day) = (ids_of(&loans.read_untracked()), Day::parse(&input.value()));
            writes.send(format!("{ids:?} {day:?}"), move |_| set_loan_due(None, ids, day));
        }
    };
    view! {
        <label class="loan-due">
            <span>{text::return_by()}</span>
            <input
                type="date"
                min="2000-01-01"
                max="2999-12-31"
                value=saved.get_untracked()
                node_ref=input
                on:change=save
            />
        </label>
    }
}
