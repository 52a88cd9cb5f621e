//! Builds a `SELECT` that cannot leave its workspace.

use std::marker::PhantomData;

use super::db::{Column, Db, FromRow, Result, StoreError, Tx, Value, args, replace_placeholders};
use super::table::{Record, Scope};

/// A query with more unreadable rows than this fails instead of leaving them out.
const MAX_LEFT_OUT: usize = 200;

/// A builder for a `SELECT` of whole records within one scope.
/// It cannot be made without a scope, and no condition can widen the scope.
#[derive(Clone)]
pub(super) struct Select<T> {
    conditions: String,
    /// Tells SQLite which index to read.
    index: String,
    /// What follows the conditions, such as the order and the limit.
    ending: String,
    args: Vec<Value>,
    /// A piece of SQL that was given too few values or too many. The query then fails in place of running.
    mismatched: Option<String>,
    record: PhantomData<fn() -> T>,
}

impl<T: Record> Select<T> {
    /// Selects the records in the scope that are not deleted.
    pub fn live(scope: T::Scope) -> Self {
        let select = Self::even_if_deleted(scope);
        if T::IS_DELETABLE { select.and("deleted_at IS NULL", []) } else { select }
    }

    pub fn even_if_deleted(scope: T::Scope) -> Self {
        let select = Self {
            conditions: "TRUE".to_owned(),
            index: String::new(),
            ending: String::new(),
            args: Vec::new(),
            mismatched: None,
            record: PhantomData,
        };
        match scope.restriction() {
            Some((column, workspace)) => select.matching(column, &workspace),
            None => select,
        }
    }

    pub fn matching(self, column: &str, value: &impl Column) -> Self {
        self.and(&format!("\"{column}\" = ?"), [value.to_value()])
    }

    /// Adds a condition in which each `?` takes the next of the values. It is bracketed, so an `OR` stays inside it.
    pub fn and(mut self, condition: &str, values: impl IntoIterator<Item = Value>) -> Self {
        let condition = self.bind(condition, values.into_iter().collect());
        self.conditions.extend([" AND (", &condition, ")"]);
        self
    }

    pub fn among(self, ids: &[T::Id]) -> Self {
        if ids.is_empty() {
            return self.and("FALSE", []);
        }
        self.and(&format!("id IN ({})", vec!["?"; ids.len()].join(", ")), ids.iter().map(Column::to_value))
    }

    /// Makes SQLite use that index. PostgreSQL keeps statistics, and chooses for itself.
    pub fn indexed_by(self, db: &Db, index: &str) -> Self {
        Self { index: db.dialect(&format!(" INDEXED BY {index}"), "").to_owned(), ..self }
    }

    /// Adds SQL after all the conditions, with values as in [`and`](Self::and).
    pub fn then(mut self, sql: &str, values: impl IntoIterator<Item = Value>) -> Self {
        let sql = self.bind(sql, values.into_iter().collect());
        self.ending.extend([" ", &sql]);
        self
    }

    fn bind(&mut self, sql: &str, values: Vec<Value>) -> String {
        let mut number = self.args.len();
        let numbered = replace_placeholders(sql, b'?', |_, out| {
            number += 1;
            out.push('$');
            out.push_str(&number.to_string());
        });
        self.args.extend(values);
        if number != self.args.len() {
            self.mismatched.get_or_insert(sql.to_owned());
        }
        numbered
    }

    pub fn newest(mut self, before: Option<T::Id>, limit: usize) -> Self {
        if let Some(id) = before {
            self = self.and("id < ?", args![id]);
        }
        self.then("ORDER BY id DESC LIMIT ?", args![limit])
    }

    pub fn locked(self, tx: &Tx) -> Self {
        self.then(tx.dialect("", "FOR UPDATE"), [])
    }

    fn sql(&self, columns: &str) -> Result<String> {
        if let Some(piece) = &self.mismatched {
            return Err(StoreError::Defect(format!("`{piece}` was not given one value for each `?`")));
        }
        Ok(["SELECT ", columns, " FROM ", T::NAME, &self.index, " WHERE ", &self.conditions, " ", &self.ending]
            .concat())
    }

    /// How many records there are, without reading them.
    pub async fn count(self, db: &Db) -> Result<usize> {
        let sql = format!("SELECT COUNT(*) FROM ({}) AS counted", self.sql("1")?);
        Ok(db.first(&sql, self.args).await?.map_or(0, |(count,)| count))
    }

    /// Fails if any row cannot be decoded. Use this wherever the records decide what is sent.
    pub async fn all(self, db: &Db) -> Result<Vec<T>> {
        db.all(&self.sql(T::COLUMNS)?, self.args).await
    }

    /// These expressions in the place of each record.
    pub async fn columns<R: FromRow>(self, db: &Db, columns: &str) -> Result<Vec<R>> {
        db.all(&self.sql(columns)?, self.args).await
    }

    pub async fn ids(self, db: &Db) -> Result<Vec<T::Id>> {
        Ok(self.columns(db, "id").await?.into_iter().map(|(id,)| id).collect())
    }

    /// The first record, read from these expressions in the place of its columns.
    pub async fn first_with(self, db: &Db, columns: &str) -> Result<Option<T>> {
        db.first(&self.sql(columns)?, self.args).await
    }

    /// Reports and leaves out the rows that cannot be decoded. The query is asked again without them, so that a page
    /// is still full and does not look like the last one.
    pub async fn all_readable(mut self, db: &Db) -> Result<Vec<T>> {
        let mut left_out = 0;
        loop {
            let (records, unreadable) =
                db.all_or_unreadable(T::NAME, &self.sql(T::COLUMNS)?, self.args.clone()).await?;
            if unreadable.is_empty() {
                return Ok(records);
            }
            left_out += unreadable.len();
            if left_out > MAX_LEFT_OUT {
                return Err(StoreError::Unreadable(format!("over {MAX_LEFT_OUT} rows of {} cannot be read", T::NAME)));
            }
            for id in unreadable {
                self = self.and("id <> ?", [id]);
            }
        }
    }

    pub async fn first(self, db: &Db) -> Result<Option<T>> {
        db.first(&self.sql(T::COLUMNS)?, self.args).await
    }
}
