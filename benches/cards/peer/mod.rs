//! PostgreSQL at its best. For each query it tries several tables, statements and planner settings, and keeps
//! the quickest. Values are written into the prepared statement, so that it neither parses nor plans when timed.

mod conditions;
mod statements;
mod tables;

use crate::{
    answer::Answer,
    cards::rules::{catalogue::Catalogue, query::Query},
    figures::{median, seconds},
};
use anyhow::{Context, Result, ensure};
use postgres::{Client, NoTls, Statement, error::SqlState};

const SETTINGS: &str = "SET jit = off; SET work_mem = '256MB'; SET maintenance_work_mem = '512MB';
    SET random_page_cost = 1.1; SET effective_cache_size = '4GB'; SET default_statistics_target = 1000;
    SET plan_cache_mode = force_generic_plan; SET synchronous_commit = off; SET track_activities = off";

/// Kinds of step to forbid while a statement is planned, in case the planner's own choice is not the best.
const BANS: [&[&str]; 5] = [&[], &["seqscan"], &["seqscan", "bitmapscan"], &["seqscan", "indexscan"], &["sort"]];
const FINALISTS: usize = 6;
const FINAL_ROUNDS: usize = 15;

pub struct Peer(Client);

pub struct Plan {
    pub label: String,
    statement: Statement,
}

impl Peer {
    pub fn load(catalogue: &Catalogue) -> Result<Self> {
        let url = std::env::var("TAVERNE_TEST_POSTGRES").context("run this through scripts/with-postgres")?;
        let config: postgres::Config = url.replace("@localhost/", "@/").parse()?;
        let is_socket = |host: &_| matches!(host, &postgres::config::Host::Unix(_));
        ensure!(config.get_hosts().iter().all(is_socket), "PostgreSQL must be on a Unix socket");
        let mut client = config.connect(NoTls)?;
        client.batch_execute(SETTINGS)?;
        tables::create(&mut client, catalogue)?;
        Ok(Self(client))
    }

    pub fn version(&mut self) -> Result<String> {
        Ok(self.0.query_one("SELECT substring(version() FROM '^\\S+ \\S+')", &[])?.get(0))
    }

    pub fn ask(&mut self, plan: &Plan) -> Result<Answer> {
        let rows = self.0.query(&plan.statement, &[])?;
        let total = rows.first().map_or(0, |row| row.get::<_, i64>(3)) as u64;
        Ok(Answer { total, cards: rows.iter().map(|row| (row.get(0), row.get(1), row.get(2))).collect() })
    }

    /// Fails if any way gives another answer than `expected`.
    pub fn quickest(&mut self, catalogue: &Catalogue, query: &Query, expected: &Answer) -> Result<Plan> {
        let mut timed: Vec<(f64, Plan)> = Vec::new();
        for (label, sql) in statements::all(catalogue, query)? {
            for bans in BANS {
                let Some((plan, answer)) = self.plan(&label, &sql, bans).with_context(|| sql.clone())? else { break };
                ensure!(answer == *expected, "{sql}\n{}", difference(expected, &answer));
                let mut time = seconds(|| self.ask(&plan))?;
                if timed.iter().all(|(other, _)| time < 3.0 * other) {
                    time = time.min(seconds(|| self.ask(&plan))?).min(seconds(|| self.ask(&plan))?);
                }
                timed.push((time, plan));
            }
        }
        timed.sort_by(|one, other| one.0.total_cmp(&other.0));
        let mut finalists: Vec<_> = timed.into_iter().take(FINALISTS).map(|(_, plan)| (Vec::new(), plan)).collect();
        for _ in 0..FINAL_ROUNDS {
            for (times, plan) in &mut finalists {
                times.push(seconds(|| self.ask(plan))?);
            }
        }
        let winner = finalists.into_iter().min_by(|one, other| median(&one.0).total_cmp(&median(&other.0)));
        Ok(winner.context("no table can answer this")?.1)
    }

    /// The first run fixes the plan. Gives nothing if the table is a narrow one that lacks a column.
    fn plan(&mut self, label: &str, sql: &str, bans: &[&str]) -> Result<Option<(Plan, Answer)>> {
        let statement = match self.0.prepare(sql) {
            Err(error) if error.code() == Some(&SqlState::UNDEFINED_COLUMN) => return Ok(None),
            statement => statement?,
        };
        let label = bans.iter().fold(label.to_owned(), |label, step| format!("{label}, no {step}"));
        let plan = Plan { label, statement };
        let switch = |state: &str| bans.iter().map(|step| format!("SET enable_{step} = {state};")).collect::<String>();
        self.0.batch_execute(&switch("off"))?;
        let answer = self.ask(&plan)?;
        self.0.batch_execute(&switch("on"))?;
        Ok(Some((plan, answer)))
    }
}

fn difference(ours: &Answer, theirs: &Answer) -> String {
    let first = ours.cards.iter().zip(&theirs.cards).find(|(one, other)| one != other);
    format!("We find {} and PostgreSQL {}. The first cards that differ: {first:?}", ours.total, theirs.total)
}
