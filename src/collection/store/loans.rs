use super::stock::read_copies;
use crate::{
    accounts,
    base::{Day, MemberId, Timestamp},
    collection::rules::{Loan, LoanId, LoanStatus},
    entries::rules::{EntryCard, WriteKey},
    platform::db::{Conn, DbResult, Row, sql},
};
use std::collections::HashMap;
use uuid::Uuid;

const SETTLED_SHOWN: u32 = 100;

/// `$1` is the member who looks.
const LOANS: &str = "SELECT l.*, l.lender_id = $1 AS is_lender, m.id AS other_id, m.name AS other_name
                     FROM loans l JOIN members m ON m.id = l.lender_id + l.borrower_id - $1
                     WHERE (l.lender_id = $1 OR l.borrower_id = $1) ";

fn read_loan(row: &Row) -> DbResult<Loan> {
    Ok(Loan {
        loan_id: LoanId(row.get("id")?),
        request_id: LoanId(row.get("request_id")?),
        is_lender: row.get("is_lender")?,
        other_id: MemberId(row.get("other_id")?),
        other_name: accounts::service::read_name(row, "other_name")?,
        other_has_left: row.get::<&str>("other_name")?.is_empty(),
        oracle_id: row.word("oracle_id")?,
        name: row.get("name")?,
        french_name: row.get("french_name")?,
        quantity: row.small("quantity")?,
        status: row.word("status")?,
        changed_at: Timestamp(row.get("changed_at")?),
        due_on: row.get::<Option<i64>>("due_on")?.map(|day| Day(day as u32)),
        is_late: false,
        binders: Vec::new(),
        spare: None,
    })
}

pub async fn current(conn: &mut Conn, member: MemberId) -> DbResult<Vec<Loan>> {
    sql(LOANS).then("AND l.status IN ('asked', 'lent') ORDER BY l.id DESC").int(member).all(conn, read_loan).await
}

/// The latest, and the rest of their requests.
pub async fn settled(conn: &mut Conn, member: MemberId) -> DbResult<Vec<Loan>> {
    let query = sql(LOANS).then(
        "AND l.status NOT IN ('asked', 'lent') AND l.request_id IN (
           SELECT request_id FROM loans WHERE (lender_id = $1 OR borrower_id = $1) AND status NOT IN ('asked', 'lent')
           ORDER BY changed_at DESC LIMIT $2)
         ORDER BY l.changed_at DESC, l.id DESC",
    );
    query.int(member).int(SETTLED_SHOWN).all(conn, read_loan).await
}

pub async fn find(conn: &mut Conn, member: MemberId, id: LoanId) -> DbResult<Option<Loan>> {
    sql(LOANS).then("AND l.id = $2").int(member).int(id).first(conn, read_loan).await
}

/// The loans that the borrower asked for with this key.
pub async fn asked_with(conn: &mut Conn, borrower: MemberId, key: &WriteKey) -> DbResult<Vec<Loan>> {
    let query = sql(LOANS).then("AND l.borrower_id = $1 AND l.write_key = $2 ORDER BY l.id");
    query.int(borrower).text(key.as_str()).all(conn, read_loan).await
}

/// Each lender who has declined to lend a card to the borrower since then, and that card.
pub async fn declined_since(conn: &mut Conn, borrower: MemberId, since: Timestamp) -> DbResult<Vec<(MemberId, Uuid)>> {
    let query = sql(
        "SELECT lender_id, oracle_id FROM loans WHERE borrower_id = $1 AND status = 'declined' AND changed_at > $2",
    );
    query.int(borrower).int(since).all(conn, |row| Ok((MemberId(row.get("lender_id")?), row.word("oracle_id")?))).await
}

/// What the loans of one request have in common.
pub struct Request<'a> {
    /// None until it has a loan.
    pub id: Option<LoanId>,
    pub lender: MemberId,
    pub borrower: MemberId,
    pub key: Option<&'a WriteKey>,
    pub due_on: Option<Day>,
    pub at: Timestamp,
}

pub async fn insert(conn: &mut Conn, request: &mut Request<'_>, card: &EntryCard, quantity: u32) -> DbResult<()> {
    let insert =
        sql("INSERT INTO loans (lender_id, borrower_id, write_key, due_on, changed_at, oracle_id, name, french_name,
                                         quantity, request_id, status)
                      VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, COALESCE($10, 0), 'asked') RETURNING id");
    let insert = insert.int(request.lender).int(request.borrower).maybe_text(request.key.map(WriteKey::as_str));
    let insert = insert.maybe_int(request.due_on.map(|day| day.0)).int(request.at).word(card.oracle_id);
    let insert = insert.text(&card.name).maybe_text(card.french_name.as_deref()).int(quantity).maybe_int(request.id);
    let id = insert.one(conn, |row| row.get("id").map(LoanId)).await?;
    if request.id.is_none() {
        sql("UPDATE loans SET request_id = id WHERE id = $1").int(id).run(conn).await?;
        request.id = Some(id);
    }
    Ok(())
}

pub async fn set_due(conn: &mut Conn, id: LoanId, due_on: Option<Day>) -> DbResult<()> {
    let query = sql("UPDATE loans SET due_on = $2 WHERE id = $1");
    query.int(id).maybe_int(due_on.map(|day| day.0)).run(conn).await.map(drop)
}

pub async fn set_status(conn: &mut Conn, id: LoanId, status: LoanStatus, now: Timestamp) -> DbResult<()> {
    sql("UPDATE loans SET status = $2, changed_at = $3 WHERE id = $1")
        .int(id)
        .word(status)
        .int(now)
        .run(conn)
        .await
        .map(drop)
}

/// Those that the member made are withdrawn, and those made of them declined: with one other member, or with all.
pub async fn end_requests(conn: &mut Conn, member: MemberId, with: Option<MemberId>, now: Timestamp) -> DbResult<()> {
    let query = sql(
        "UPDATE loans SET status = CASE WHEN borrower_id = $1 THEN 'withdrawn' ELSE 'declined' END, changed_at = $3
         WHERE status = 'asked' AND (lender_id = $1 OR borrower_id = $1) AND $2 IN (lender_id, borrower_id)
           AND ($1 = $2 OR lender_id NOT IN (SELECT member_id FROM collections WHERE lending_audience = 'club'))",
    );
    query.int(member).int(with.unwrap_or(member)).int(now).run(conn).await.map(drop)
}

/// One member's copies of one card that others have, or have asked for.
#[derive(Clone, Copy, Default)]
pub struct Claims {
    pub lent: u32,
    pub asked: u32,
}

/// By lender, then by card: for one lender, or for the whole club.
pub async fn claims(conn: &mut Conn, lender: Option<MemberId>) -> DbResult<HashMap<MemberId, HashMap<Uuid, Claims>>> {
    let query = sql("SELECT lender_id, oracle_id, status, CAST(SUM(quantity) AS BIGINT) AS copies FROM loans
                     WHERE status IN ('asked', 'lent')");
    let query = lender.into_iter().fold(query, |query, lender| query.then(" AND lender_id = $1").int(lender));
    let read = |row: &Row| {
        Ok((MemberId(row.get("lender_id")?), row.word("oracle_id")?, row.word("status")?, read_copies(row)?))
    };
    let mut claims = HashMap::<MemberId, HashMap<Uuid, Claims>>::new();
    for (lender, card, status, copies) in query.then(" GROUP BY lender_id, oracle_id, status").all(conn, read).await? {
        let claims = claims.entry(lender).or_default().entry(card).or_default();
        *(if LoanStatus::Lent == status { &mut claims.lent } else { &mut claims.asked }) = copies;
    }
    Ok(claims)
}

/// The copies of each card that the member has out on loan.
pub async fn lent(conn: &mut Conn, lender: MemberId) -> DbResult<HashMap<Uuid, u32>> {
    let own = claims(conn, Some(lender)).await?.into_values().flatten();
    Ok(own.map(|(card, claims)| (card, claims.lent)).collect())
}
