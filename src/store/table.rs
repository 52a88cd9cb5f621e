//! What every table needs: its columns, and the queries that follow from them.

use super::db::{Column, Db, FromRow, Result, StoreError, Tx, Value, args};
use crate::model::{Id, WorkspaceId, WorkspaceScope};

pub trait Table: FromRow + Send + Sync + 'static {
    const NAME: &str;
    /// Quoted, with commas between them.
    const COLUMNS: &str;

    fn values(&self) -> Vec<Value>;
}

/// Maps a struct's fields to the columns of the same names, or to the one that follows `as`. Fields listed as
/// `unstored` take their defaults.
macro_rules! table {
    ($type:ty, $name:literal, [$first:ident $(, $field:ident $(as $column:literal)?)* $(,)?] $(, unstored [$($unstored:ident),+])?) => {
        impl $crate::store::table::Table for $type {
            const NAME: &str = $name;
            const COLUMNS: &str = concat!(stringify!($first) $(, ", \"", $crate::store::table::column_name!($field $($column)?), "\"")*);

            fn values(&self) -> Vec<$crate::store::db::Value> {
                $crate::store::db::args![self.$first $(, self.$field)*]
            }
        }

        impl $crate::store::db::FromRow for $type {
            fn from_row(row: &mut $crate::store::db::Row) -> $crate::store::db::Result<Self> {
                Ok(Self { $first: row.take()?, $($field: row.take()?,)* $($($unstored: Default::default(),)+)? })
            }
        }
    };
}
pub(super) use table;

macro_rules! column_name {
    ($field:ident) => {
        stringify!($field)
    };
    ($field:ident $column:literal) => {
        $column
    };
}
pub(super) use column_name;

/// Writes only the named fields, which spares the indexes on the others.
macro_rules! update_fields {
    ($tx:expr, $record:expr, [$($field:ident),+ $(,)?]) => {
        $crate::store::table::update_columns(
            $tx,
            $record,
            &[$(stringify!($field)),+],
            $crate::store::db::args![$($record.$field),+],
        )
    };
}
pub(super) use update_fields;

/// A table whose rows have an id and are only ever read within a scope.
pub trait Record: Table {
    type Id: Id + Column;
    type Scope: Scope;
    /// Rows are marked as deleted and stay.
    const IS_DELETABLE: bool = false;
    const HAS_EXTERNAL_ID: bool = false;

    fn id(&self) -> Self::Id;
}

/// Implements [`Record`] for a type that belongs to a workspace.
macro_rules! record {
    ($type:ty, $id:ty $(, $flag:ident)*) => {
        impl $crate::store::table::Record for $type {
            type Id = $id;
            type Scope = $crate::model::WorkspaceId;
            $(const $flag: bool = true;)*

            fn id(&self) -> $id {
                self.id
            }
        }
    };
}
pub(super) use record;

pub trait Scope: Copy + Send + Sync + 'static {
    /// The column and the value that the rows in scope have.
    fn restriction(self) -> Option<(&'static str, WorkspaceId)>;
}

impl Scope for WorkspaceId {
    fn restriction(self) -> Option<(&'static str, WorkspaceId)> {
        Some(("workspace_id", self))
    }
}

impl Scope for WorkspaceScope {
    fn restriction(self) -> Option<(&'static str, WorkspaceId)> {
        match self {
            Self::Organization => None,
            Self::Only(id) => Some(("id", id)),
        }
    }
}

/// A `SELECT` of whole records. It cannot be made without a scope.
#[derive(Clone)]
pub(super) struct Select<T> {
    sql: String,
    args: Vec<Value>,
    record: std::marker::PhantomData<fn() -> T>,
}

impl<T: Record> Select<T> {
    pub fn live(scope: T::Scope) -> Self {
        let select = Self::even_if_deleted(scope);
        if T::IS_DELETABLE { select.and("deleted_at IS NULL", []) } else { select }
    }

    pub fn even_if_deleted(scope: T::Scope) -> Self {
        let sql = format!("SELECT {} FROM {} WHERE TRUE", T::COLUMNS, T::NAME);
        let select = Self { sql, args: Vec::new(), record: std::marker::PhantomData };
        match scope.restriction() {
            Some((column, workspace)) => select.matching(column, &workspace),
            None => select,
        }
    }

    pub fn matching(self, column: &str, value: &impl Column) -> Self {
        self.and(&format!("\"{column}\" = ?"), [value.to_value()])
    }

    pub fn and(mut self, condition: &str, values: impl IntoIterator<Item = Value>) -> Self {
        self.sql.push_str(" AND");
        self.then(condition, values)
    }

    /// Appends SQL in which each `?` takes the next of the values.
    pub fn then(mut self, sql: &str, values: impl IntoIterator<Item = Value>) -> Self {
        let mut pieces = sql.split('?');
        self.sql.extend([" ", pieces.next().unwrap_or_default()]);
        for (piece, value) in pieces.zip(values) {
            self.args.push(value);
            self.sql.push_str(&format!("${}{piece}", self.args.len()));
        }
        self
    }

    pub fn newest(self, before: Option<T::Id>, limit: usize) -> Self {
        before
            .into_iter()
            .fold(self, |select, id| select.and("id < ?", args![id]))
            .then("ORDER BY id DESC LIMIT ?", args![limit])
    }

    pub fn locked(self, tx: &Tx) -> Self {
        self.then(tx.dialect("", "FOR UPDATE"), [])
    }

    /// How many records there are, without reading them.
    pub async fn count(self, db: &Db) -> Result<usize> {
        let sql = format!("SELECT COUNT(*) FROM ({}) AS counted", self.sql.replacen(T::COLUMNS, "1", 1));
        Ok(db.first(&sql, self.args).await?.map_or(0, |(count,)| count))
    }

    pub async fn all(self, db: &Db) -> Result<Vec<T>> {
        db.all(&self.sql, self.args).await
    }

    pub async fn first(self, db: &Db) -> Result<Option<T>> {
        db.first(&self.sql, self.args).await
    }
}

pub async fn find<T: Record>(db: &Db, scope: T::Scope, id: T::Id) -> Result<Option<T>> {
    Select::live(scope).matching("id", &id).first(db).await
}

/// Oldest first. For the kinds of record that a workspace has few of.
pub async fn all<T: Record>(db: &Db, scope: T::Scope) -> Result<Vec<T>> {
    Select::live(scope).then("ORDER BY id", []).all(db).await
}

/// Like [`find`], and no other transaction changes the record before this one ends.
pub async fn lock<T: Record>(tx: &Tx, scope: T::Scope, id: T::Id) -> Result<Option<T>> {
    Select::live(scope).matching("id", &id).locked(tx).first(tx).await
}

/// By id or, failing that, by `external_id`.
pub async fn find_by_key<T: Record>(db: &Db, scope: T::Scope, key: &str) -> Result<Option<T>> {
    let id = key.parse().ok();
    let by_id = match id {
        Some(id) => find(db, scope, id).await?,
        None => None,
    };
    if by_id.is_some() || !T::HAS_EXTERNAL_ID {
        return Ok(by_id);
    }
    find_by(db, scope, "external_id", key).await
}

/// By a column that is unique within the scope.
pub async fn find_by<T: Record>(db: &Db, scope: T::Scope, column: &'static str, value: &str) -> Result<Option<T>> {
    Select::live(scope).matching(column, &value).first(db).await
}

pub async fn lock_by_key<T: Record>(tx: &Tx, scope: T::Scope, key: &str) -> Result<Option<T>> {
    match find_by_key::<T>(tx, scope, key).await? {
        Some(record) => lock(tx, scope, record.id()).await,
        None => Ok(None),
    }
}

/// A record that another one refers to, and which therefore exists, if only as deleted.
pub(super) async fn referenced<T: Record>(db: &Db, scope: T::Scope, id: T::Id) -> Result<T> {
    let found = Select::even_if_deleted(scope).matching("id", &id).first(db).await?;
    found.ok_or_else(|| StoreError::Defect(format!("{id} is missing from {}", T::NAME)))
}

pub async fn insert<T: Table>(tx: &Tx, record: &T) -> Result<()> {
    insert_with(tx, record, "", args![]).await
}

/// Also fills columns that the record does not have, each named after a comma.
pub(super) async fn insert_with<T: Table>(tx: &Tx, record: &T, columns: &str, more: Vec<Value>) -> Result<()> {
    let mut values = record.values();
    values.extend(more);
    tx.execute(&insertion(T::NAME, [T::COLUMNS, columns], values.len()), values).await.map(drop)
}

fn insertion(table: &str, [columns, more]: [&str; 2], count: usize) -> String {
    let start = format!("INSERT INTO {table} ({columns}{more}) VALUES ($1");
    (2..=count).fold(start, |sql, slot| sql + ", $" + &slot.to_string()) + ")"
}

/// Writes every field of a record that this transaction has [locked](lock).
pub async fn update<T: Record>(tx: &Tx, record: &T) -> Result<()> {
    update_columns(tx, record, &T::COLUMNS.split(", ").collect::<Vec<_>>(), record.values()).await
}

pub(super) async fn update_columns<T: Record>(
    tx: &Tx,
    record: &T,
    columns: &[&str],
    mut values: Vec<Value>,
) -> Result<()> {
    let assignments: Vec<String> =
        columns.iter().zip(1..).map(|(column, slot)| format!("{column} = ${slot}")).collect();
    values.push(record.id().to_value());
    let sql = format!("UPDATE {} SET {} WHERE id = ${}", T::NAME, assignments.join(", "), values.len());
    tx.execute(&sql, values).await.map(drop)
}

pub async fn soft_delete<T: Record>(tx: &Tx, record: &T) -> Result<()> {
    update_columns(tx, record, &["deleted_at", "updated_at"], args![tx.now(), tx.now()]).await
}
