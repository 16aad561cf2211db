//! What awaits a member: requests to answer, and loans that are due.

use crate::{
    app::{
        api::{Line, Topic},
        text,
    },
    base::{ApiResult, DAY_SECONDS},
    collection::{
        self,
        rules::{Loan, LoanStatus, by_request},
        text::loans::{contents, deadline, describe},
    },
    friends,
    platform::{request::Call, zone::Zone},
};

const DUE_WITHIN_DAYS: u32 = 7;
/// Of each kind. A line counts the others.
const SHOWN: usize = 5;

pub async fn load(call: &Call, zone: &Zone) -> ApiResult<Vec<Line>> {
    let soon = zone.day(call.arrived.plus_seconds(DUE_WITHIN_DAYS * DAY_SECONDS));
    let is_due = |loan: &Loan| loan.status == LoanStatus::Lent && loan.due_on.is_some_and(|day| day <= soon);
    let mut loans = collection::service::loans::current(call, zone).await?;
    loans.retain(|loan| loan.is_to_answer() || is_due(loan));
    loans.sort_by_key(|loan| loan.due_on);
    let loans = by_request(loans).into_iter().map(|request| loan_line(&request));
    let asking = friends::service::list(call).await?.incoming.into_iter();
    let asking = asking.map(|member| Line::new(Topic::Member, text::asks_to_be_friends(&member.name), "", "/friends"));
    Ok([first_few(loans.collect()), first_few(asking.collect())].concat())
}

fn loan_line(request: &[Loan]) -> Line {
    let loan = &request[0];
    let topic = if loan.is_late { Topic::LateLoan } else { Topic::Loan };
    match loan.is_to_answer() {
        true => Line::new(topic, text::asks_to_borrow(&loan.other_name), contents(request), "/loans"),
        false => Line::new(
            topic,
            format!("{} · {}", contents(request), describe(loan)),
            deadline(loan).unwrap_or_default(),
            "/loans",
        ),
    }
}

fn first_few(mut lines: Vec<Line>) -> Vec<Line> {
    let others = lines.split_off(SHOWN.min(lines.len()));
    lines.extend(others.first().map(|next| Line::new(next.topic, text::and_more(others.len()), "", &next.href)));
    lines
}
