use super::{Conn, DbResult};
use futures_util::{StreamExt, TryStreamExt, stream::BoxStream};
use serde::{Serialize, de::DeserializeOwned};
use sqlx::{Column, Decode, Postgres, Row as _, Sqlite, Type, TypeInfo, postgres::PgRow, sqlite::SqliteRow};
use std::borrow::Cow;

/// A statement for either database: `$1` placeholders, 64-bit integers, text and booleans.
pub struct Query {
    text: Cow<'static, str>,
    arguments: Vec<Cell>,
    /// An argument that could not be written. The query then fails instead of running.
    fault: Option<serde_json::Error>,
}

#[derive(Hash, Serialize)]
#[serde(untagged)]
pub(super) enum Cell {
    Int(Option<i64>),
    Text(Option<String>),
    Bool(bool),
}

/// Only a literal is accepted, so no visitor's text can become SQL.
pub fn sql(text: &'static str) -> Query {
    Query { text: text.into(), arguments: Vec::new(), fault: None }
}

/// Prepares the query for one driver. The two share no trait that would spare the macro.
macro_rules! bound {
    ($query:expr) => {
        $query.arguments.into_iter().fold(sqlx::query(sqlx::AssertSqlSafe($query.text)), |query, argument| {
            match argument {
                Cell::Int(value) => query.bind(value),
                Cell::Text(value) => query.bind(value),
                Cell::Bool(value) => query.bind(value),
            }
        })
    };
}

impl Query {
    pub(super) fn cell(mut self, argument: Cell) -> Self {
        self.arguments.push(argument);
        self
    }

    pub fn then(mut self, text: &'static str) -> Self {
        self.text.to_mut().push_str(text);
        self
    }

    /// A table's name, as the database itself gave it.
    pub(super) fn name(mut self, name: &str) -> Self {
        self.text.to_mut().push_str(&format!("\"{}\"", name.replace('"', "\"\"")));
        self
    }

    /// Writes `($4, $5)` for the arguments that `bind` gives, with a comma if it follows another.
    pub fn tuple(self, bind: impl FnOnce(Self) -> Self) -> Self {
        let first = self.arguments.len() + 1;
        let mut query = bind(self);
        let placeholders: Vec<String> = (first..=query.arguments.len()).map(|place| format!("${place}")).collect();
        let comma = if query.text.ends_with(')') { ", " } else { "" };
        query.text.to_mut().push_str(&format!("{comma}({})", placeholders.join(", ")));
        query
    }

    /// Writes `($4, $5)` with a placeholder for each value, of which there must be some.
    pub fn list<T>(self, values: impl IntoIterator<Item = T>, bind: impl Fn(Self, T) -> Self) -> Self {
        self.tuple(|query| values.into_iter().fold(query, bind))
    }

    pub fn int(self, value: impl Into<i64>) -> Self {
        self.maybe_int(Some(value))
    }

    pub fn maybe_int(self, value: Option<impl Into<i64>>) -> Self {
        self.cell(Cell::Int(value.map(Into::into)))
    }

    pub fn text(self, value: impl Into<String>) -> Self {
        self.maybe_text(Some(value))
    }

    pub fn maybe_text(self, value: Option<impl Into<String>>) -> Self {
        self.cell(Cell::Text(value.map(Into::into)))
    }

    pub fn flag(self, value: bool) -> Self {
        self.cell(Cell::Bool(value))
    }

    /// Stores a plain enum as the word that the API uses for it.
    pub fn word(self, value: impl Serialize) -> Self {
        self.serialized(serde_json::to_value(value).and_then(serde_json::from_value))
    }

    pub fn json(self, value: &impl Serialize) -> Self {
        self.serialized(serde_json::to_string(value).map(Some))
    }

    fn serialized(self, text: serde_json::Result<Option<String>>) -> Self {
        match text {
            Ok(text) => self.maybe_text(text),
            Err(error) => Self { fault: Some(error), ..self },
        }
    }

    fn check(&mut self) -> DbResult<()> {
        self.fault.take().map_or(Ok(()), |fault| Err(sqlx::Error::Encode(fault.into())))
    }

    pub fn maybe_json(self, value: Option<&impl Serialize>) -> Self {
        match value {
            Some(value) => self.json(value),
            None => self.maybe_text(None::<String>),
        }
    }

    /// Gives the number of rows changed.
    pub async fn run(mut self, conn: &mut Conn) -> DbResult<u64> {
        self.check()?;
        Ok(match conn.driver() {
            Driver::Sqlite(conn) => bound!(self).execute(conn).await?.rows_affected(),
            Driver::Postgres(conn) => bound!(self).execute(conn).await?.rows_affected(),
        })
    }

    pub async fn rows(mut self, conn: &mut Conn) -> DbResult<Vec<Row>> {
        self.check()?;
        Ok(match conn.driver() {
            Driver::Sqlite(conn) => bound!(self).fetch_all(conn).await?.into_iter().map(Row::Sqlite).collect(),
            Driver::Postgres(conn) => bound!(self).fetch_all(conn).await?.into_iter().map(Row::Postgres).collect(),
        })
    }

    /// Whether it finds any row.
    pub async fn exists(self, conn: &mut Conn) -> DbResult<bool> {
        Ok(!self.rows(conn).await?.is_empty())
    }

    pub fn stream(mut self, conn: &mut Conn) -> BoxStream<'_, DbResult<Row>> {
        if let Err(fault) = self.check() {
            return futures_util::stream::iter([Err(fault)]).boxed();
        }
        match conn.driver() {
            Driver::Sqlite(conn) => bound!(self).fetch(conn).map_ok(Row::Sqlite).boxed(),
            Driver::Postgres(conn) => bound!(self).fetch(conn).map_ok(Row::Postgres).boxed(),
        }
    }

    pub async fn all<T>(self, conn: &mut Conn, read: impl Fn(&Row) -> DbResult<T>) -> DbResult<Vec<T>> {
        // A driver's row is several times larger than what is read from it.
        let mut rows = self.stream(conn);
        let mut all = Vec::new();
        while let Some(row) = rows.try_next().await? {
            all.push(read(&row)?);
        }
        Ok(all)
    }

    pub async fn first<T>(self, conn: &mut Conn, read: impl Fn(&Row) -> DbResult<T>) -> DbResult<Option<T>> {
        self.rows(conn).await?.first().map(read).transpose()
    }

    pub async fn one<T>(self, conn: &mut Conn, read: impl Fn(&Row) -> DbResult<T>) -> DbResult<T> {
        self.first(conn, read).await?.ok_or(sqlx::Error::RowNotFound)
    }
}

enum Driver<'a> {
    Sqlite(&'a mut sqlx::SqliteConnection),
    Postgres(&'a mut sqlx::PgConnection),
}

impl Conn {
    fn driver(&mut self) -> Driver<'_> {
        match self {
            Self::SqliteRead(conn) => Driver::Sqlite(conn),
            Self::SqliteTransaction(conn) => Driver::Sqlite(conn),
            Self::PostgresRead(conn) => Driver::Postgres(conn),
            Self::PostgresTransaction(conn) => Driver::Postgres(conn),
        }
    }
}

pub enum Row {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

impl Row {
    pub fn get<'a, T>(&'a self, column: &str) -> DbResult<T>
    where
        T: Decode<'a, Sqlite> + Type<Sqlite> + Decode<'a, Postgres> + Type<Postgres>,
    {
        match self {
            Self::Sqlite(row) => row.try_get(column),
            Self::Postgres(row) => row.try_get(column),
        }
    }

    /// Each column's name, and that of its type.
    fn columns(&self) -> Vec<(&str, &str)> {
        match self {
            Self::Sqlite(row) => {
                row.columns().iter().map(|column| (column.name(), column.type_info().name())).collect()
            }
            Self::Postgres(row) => {
                row.columns().iter().map(|column| (column.name(), column.type_info().name())).collect()
            }
        }
    }

    pub(super) fn cells(&self) -> DbResult<Vec<Cell>> {
        let cell = |(name, kind): (&str, &str)| match kind {
            "BOOL" | "BOOLEAN" => self.get(name).map(Cell::Bool),
            "TEXT" => self.get(name).map(Cell::Text),
            _ => self.get(name).map(Cell::Int),
        };
        self.columns().into_iter().map(cell).collect()
    }

    pub fn to_json(&self) -> DbResult<serde_json::Value> {
        Ok(self
            .columns()
            .into_iter()
            .zip(self.cells()?)
            .map(|((name, _), cell)| (name, serde_json::json!(cell)))
            .collect())
    }

    /// Reads an integer into a narrower type.
    pub fn small<T: TryFrom<i64>>(&self, column: &str) -> DbResult<T> {
        T::try_from(self.get(column)?).map_err(|_| sqlx::Error::Decode(format!("{column} is out of range").into()))
    }

    pub fn json<T: DeserializeOwned>(&self, column: &str) -> DbResult<T> {
        serde_json::from_str(self.get(column)?).map_err(|error| sqlx::Error::Decode(error.into()))
    }

    pub fn maybe_json<T: DeserializeOwned>(&self, column: &str) -> DbResult<Option<T>> {
        self.get::<Option<&str>>(column)?.map(|_| self.json(column)).transpose()
    }

    /// Reads what [`Query::word`] stored.
    pub fn word<T: DeserializeOwned>(&self, column: &str) -> DbResult<T> {
        let word = self.get::<Option<String>>(column)?.map_or(serde_json::Value::Null, Into::into);
        serde_json::from_value(word).map_err(|error| sqlx::Error::Decode(error.into()))
    }
}
