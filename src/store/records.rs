//! Generic queries to find, lock, insert, update and delete the records of any table.

use std::fmt::Write as _;

use super::db::{Column, Db, Result, StoreError, Tx, Value, Write, args};
use super::select::Select;
use super::table::{Record, Table};

pub async fn find<T: Record>(db: &Db, scope: T::Scope, id: T::Id) -> Result<Option<T>> {
    Select::live(scope).matching("id", &id).first(db).await
}

/// All records in the scope, oldest first. This is only for kinds of record that a workspace has few of.
pub async fn all<T: Record>(db: &Db, scope: T::Scope) -> Result<Vec<T>> {
    Select::live(scope).then("ORDER BY id", []).all(db).await
}

/// Like [`find`], and no other transaction changes the record before this one ends.
pub async fn lock<T: Record>(tx: &Tx, scope: T::Scope, id: T::Id) -> Result<Option<T>> {
    Select::live(scope).matching("id", &id).locked(tx).first(tx).await
}

/// Finds a record by its id or, failing that, by its `external_id`.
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

/// Finds a record by a column that is unique within the scope.
pub async fn find_by<T: Record>(db: &Db, scope: T::Scope, column: &'static str, value: &str) -> Result<Option<T>> {
    Select::live(scope).matching(column, &value).first(db).await
}

pub async fn lock_by_key<T: Record>(tx: &Tx, scope: T::Scope, key: &str) -> Result<Option<T>> {
    match find_by_key::<T>(tx, scope, key).await? {
        Some(record) => lock(tx, scope, record.id()).await,
        None => Ok(None),
    }
}

/// Loads a record that another one refers to, even if it is deleted. Such a record must exist.
pub(super) async fn referenced<T: Record>(db: &Db, scope: T::Scope, id: T::Id) -> Result<T> {
    let found = Select::even_if_deleted(scope).matching("id", &id).first(db).await?;
    found.ok_or_else(|| StoreError::Defect(format!("{id} is missing from {}", T::NAME)))
}

/// Like [`referenced`], with a constant in the place of a large column.
pub(super) async fn referenced_without<T: Record>(
    db: &Db,
    scope: T::Scope,
    id: T::Id,
    (column, constant): (&str, &str),
) -> Result<T> {
    let columns = T::COLUMNS.replace(&format!("\"{column}\""), constant);
    let found = Select::even_if_deleted(scope).matching("id", &id).first_with(db, &columns).await?;
    found.ok_or_else(|| StoreError::Defect(format!("{id} is missing from {}", T::NAME)))
}

pub async fn insert<T: Table>(tx: &Tx, record: &T) -> Result<()> {
    let Write { sql, args, .. } = insertion(record, "", args![]);
    tx.execute(&sql, args).await.map(drop)
}

/// Like [`insert`], as a [deferred](Tx::defer) write. It is for a record with no unique field but its new id.
pub async fn insert_later<T: Table>(tx: &Tx, record: &T) -> Result<()> {
    tx.defer(insertion(record, "", args![])).await
}

/// `columns` are those of `more`, which the record does not have. Each name follows a comma.
pub(super) fn insertion<T: Table>(record: &T, columns: &str, more: Vec<Value>) -> Write {
    let mut args = record.values();
    args.extend(more);
    Write { table: T::NAME, key: args[0].clone(), sql: insert_sql(T::NAME, [T::COLUMNS, columns], args.len()), args }
}

fn insert_sql(table: &str, [columns, more]: [&str; 2], count: usize) -> String {
    let mut sql = format!("INSERT INTO {table} ({columns}{more}) VALUES ($1");
    for number in 2..=count {
        // Writing to a string cannot fail.
        let _ = write!(sql, ", ${number}");
    }
    sql + ")"
}

/// Writes every field of a record that this transaction has [locked](lock).
pub async fn update<T: Record>(tx: &Tx, record: &T) -> Result<()> {
    let Write { sql, args, .. } = update_of(record, T::COLUMNS.split(", ").zip(record.values()).collect());
    tx.execute(&sql, args).await.map(drop)
}

pub(super) fn update_of<T: Record>(record: &T, fields: Vec<(&str, Value)>) -> Write {
    let assignments: Vec<String> =
        fields.iter().zip(1..).map(|((column, _), number)| format!("{column} = ${number}")).collect();
    let key = record.id().to_value();
    let args: Vec<Value> = fields.into_iter().map(|(_, value)| value).chain([key.clone()]).collect();
    let sql = format!("UPDATE {} SET {} WHERE id = ${}", T::NAME, assignments.join(", "), args.len());
    Write { table: T::NAME, key, sql, args }
}

/// Deletes the row itself.
pub async fn remove<T: Record>(tx: &Tx, record: &T) -> Result<()> {
    tx.execute(&format!("DELETE FROM {} WHERE id = $1", T::NAME), args![record.id()]).await.map(drop)
}

pub async fn soft_delete<T: Record>(tx: &Tx, record: &T) -> Result<()> {
    tx.defer(update_of(record, vec![("deleted_at", tx.now().to_value()), ("updated_at", tx.now().to_value())])).await
}

/// Turns a record that cannot be decoded into `None`, for a caller that can do without it.
pub fn if_readable<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Ok(record) => Ok(Some(record)),
        Err(StoreError::Unreadable(_)) => Ok(None),
        Err(error) => Err(error),
    }
}

/// The names and the values of those fields.
macro_rules! fields {
    ($record:expr, [$($field:ident),+ $(,)?]) => {
        vec![$((stringify!($field), $crate::store::db::Column::to_value(&$record.$field))),+]
    };
}
pub(super) use fields;

/// Writes only the named fields, so that the indexes on the others need no update. The write is deferred.
macro_rules! update_fields {
    ($tx:expr, $record:expr, $fields:tt $(,)?) => {
        $tx.defer($crate::store::records::update_of($record, $crate::store::records::fields!($record, $fields)))
    };
}
pub(super) use update_fields;
