use crate::{
    accounts,
    base::{MemberId, Timestamp},
    collection::rules::{Loan, LoanId, LoanStatus},
    entries::rules::EntryCard,
    platform::db::{Conn, DbResult, Query, Row, sql},
};
use std::collections::HashMap;
use uuid::Uuid;

const SETTLED_SHOWN: u32 = 100;
const CARDS_PER_STATEMENT: usize = 100;

/// `$1` is the member who looks.
const LOANS: &str = "SELECT l.*, l.lender_id = $1 AS is_lender, m.id AS other_id, m.name AS other_name
                     FROM loans l JOIN members m ON m.id = l.lender_id + l.borrower_id - $1
                     WHERE (l.lender_id = $1 OR l.borrower_id = $1) ";

fn read_loan(row: &Row) -> DbResult<Loan> {
    Ok(Loan {
        loan_id: LoanId(row.get("id")?),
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
    })
}

pub async fn current(conn: &mut Conn, member: MemberId) -> DbResult<Vec<Loan>> {
    sql(LOANS).then("AND l.status IN ('asked', 'lent') ORDER BY l.id DESC").int(member).all(conn, read_loan).await
}

pub async fn settled(conn: &mut Conn, member: MemberId) -> DbResult<Vec<Loan>> {
    let query = sql(LOANS).then("AND l.status NOT IN ('asked', 'lent') ORDER BY l.changed_at DESC LIMIT $2");
    query.int(member).int(SETTLED_SHOWN).all(conn, read_loan).await
}

pub async fn find(conn: &mut Conn, member: MemberId, id: LoanId) -> DbResult<Option<Loan>> {
    sql(LOANS).then("AND l.id = $2").int(member).int(id).first(conn, read_loan).await
}

/// A waiting request for another quantity is withdrawn, so that the lender only ever accepts what they saw.
pub async fn ask(
    conn: &mut Conn,
    [lender, borrower]: [MemberId; 2],
    card: &EntryCard,
    quantity: u32,
    now: Timestamp,
) -> DbResult<()> {
    let bound = |text| sql(text).int(lender).int(borrower).word(card.oracle_id).int(quantity).int(now);
    const WAITING: &str =
        "WHERE lender_id = $1 AND borrower_id = $2 AND oracle_id = $3 AND status = 'asked' AND quantity ";
    bound("UPDATE loans SET status = 'withdrawn', changed_at = $5 ").then(WAITING).then("<> $4").run(conn).await?;
    if bound("UPDATE loans SET changed_at = $5 ").then(WAITING).then("= $4").run(conn).await? == 0 {
        let insert = bound(
            "INSERT INTO loans (lender_id, borrower_id, oracle_id, quantity, changed_at, name, french_name, status)
                            VALUES ($1, $2, $3, $4, $5, $6, $7, 'asked')",
        );
        insert.text(&card.name).maybe_text(card.french_name.as_deref()).run(conn).await?;
    }
    Ok(())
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
         WHERE status = 'asked' AND (lender_id = $1 OR borrower_id = $1) AND $2 IN (lender_id, borrower_id)",
    );
    query.int(member).int(with.unwrap_or(member)).int(now).run(conn).await.map(drop)
}

/// The member's paper copies of these cards, or of all that they have.
pub async fn owned(conn: &mut Conn, member: MemberId, cards: Option<&[Uuid]>) -> DbResult<HashMap<Uuid, u32>> {
    const COUNT: &str = "SELECT oracle_id, CAST(SUM(quantity) AS BIGINT) AS copies FROM current_entries
                         WHERE member_id = $1 AND kind = 'paper' ";
    let among = |cards: &[Uuid]| sql(COUNT).int(member).then("AND oracle_id IN ").list(cards, Query::word);
    let queries = cards
        .map_or_else(|| vec![sql(COUNT).int(member)], |cards| cards.chunks(CARDS_PER_STATEMENT).map(among).collect());
    let mut counts = HashMap::new();
    for query in queries {
        counts.extend(query.then(" GROUP BY oracle_id").all(conn, read_count).await?);
    }
    Ok(counts)
}

pub async fn lent(conn: &mut Conn, lender: MemberId) -> DbResult<HashMap<Uuid, u32>> {
    let query = sql("SELECT oracle_id, CAST(SUM(quantity) AS BIGINT) AS copies FROM loans
                     WHERE lender_id = $1 AND status = 'lent' GROUP BY oracle_id");
    Ok(query.int(lender).all(conn, read_count).await?.into_iter().collect())
}

/// What each of the club's members has out on loan.
pub async fn all_lent(conn: &mut Conn) -> DbResult<Vec<(MemberId, (Uuid, u32))>> {
    let query = sql("SELECT lender_id, oracle_id, CAST(SUM(quantity) AS BIGINT) AS copies FROM loans
                     WHERE status = 'lent' GROUP BY lender_id, oracle_id");
    query.all(conn, |row| Ok((MemberId(row.get("lender_id")?), read_count(row)?))).await
}

fn read_count(row: &Row) -> DbResult<(Uuid, u32)> {
    Ok((row.word("oracle_id")?, row.get::<i64>("copies")?.try_into().unwrap_or(u32::MAX)))
}
