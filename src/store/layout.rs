//! Describes the tables that the migrations create, for work on every row, such as a copy or a key rotation.

use super::db::{Column, Db, Result, Tx, Value, ValueKind, args};
use super::schema::MIGRATIONS;

/// Batches are small because a row can hold a response of 1 MiB.
const BATCH: usize = 100;

/// A table's name, columns and primary key, as the migrations define them.
#[derive(Clone)]
pub struct TableLayout {
    pub name: String,
    pub(super) columns: Vec<(String, ValueKind)>,
    /// The indexes in `columns` of the primary key's columns.
    pub(super) key: Vec<usize>,
}

/// The layouts of all tables, except those that describe this particular database and so are never copied.
pub async fn tables() -> Result<Vec<TableLayout>> {
    let db = Db::in_memory(&MIGRATIONS.map(|migration| migration.sqlite).concat())?;
    let sql = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT IN ('closure', 'nodes') ORDER BY name";
    let mut tables = Vec::new();
    for (name,) in db.all::<(String,)>(sql, args![]).await? {
        let columns: Vec<(String, String, usize)> =
            db.all("SELECT name, type, pk FROM pragma_table_info($1) ORDER BY cid", args![name]).await?;
        let mut key: Vec<usize> = (0..columns.len()).filter(|&index| columns[index].2 > 0).collect();
        key.sort_by_key(|&index| columns[index].2);
        if name == "events" {
            // That is their primary key on PostgreSQL, and SQLite has an index on it.
            key.splice(0..0, columns.iter().position(|(name, ..)| name == "workspace_id"));
        }
        let kind = |declared: &str| match declared {
            "BIGINT" => ValueKind::Integer,
            "BYTEA" => ValueKind::Bytes,
            _ => ValueKind::Text,
        };
        tables.push(TableLayout {
            name,
            key,
            columns: columns.into_iter().map(|(name, declared, _)| (name, kind(&declared))).collect(),
        });
    }
    Ok(tables)
}

/// A cursor that reads a table in batches, in an order of its key that is the same on both databases.
pub(super) struct TableCursor<'a> {
    table: &'a TableLayout,
    after: Vec<Value>,
}

impl TableLayout {
    pub(super) fn scan(&self) -> TableCursor<'_> {
        TableCursor { table: self, after: Vec::new() }
    }

    pub(super) async fn insert(&self, tx: &Tx, rows: Vec<Vec<Value>>) -> Result<()> {
        let width = self.columns.len();
        let tuples: Vec<String> =
            (0..rows.len()).map(|row| format!("({})", placeholders(row * width + 1, width))).collect();
        let sql = format!("INSERT INTO {} ({}) VALUES {}", self.name, self.names(0..width), tuples.join(", "));
        let typed =
            rows.into_iter().flatten().zip(self.columns.iter().cycle()).map(|(value, &(_, kind))| match value {
                Value::Null(_) => Value::Null(kind),
                value => value,
            });
        tx.execute(&sql, typed.collect()).await.map(drop)
    }

    pub(super) async fn set(&self, tx: &Tx, row: &[Value], index: usize, value: impl Column) -> Result<()> {
        let column = self.names([index]);
        let key = self.names(self.key.clone());
        let sql =
            format!("UPDATE {} SET {column} = $1 WHERE ({key}) = ({})", self.name, placeholders(2, self.key.len()));
        tx.execute(&sql, [args![value], self.key_of(row)].concat()).await.map(drop)
    }

    fn key_of(&self, row: &[Value]) -> Vec<Value> {
        self.key.iter().map(|&index| row[index].clone()).collect()
    }

    fn names(&self, indexes: impl IntoIterator<Item = usize>) -> String {
        indexes.into_iter().map(|index| format!("\"{}\"", self.columns[index].0)).collect::<Vec<_>>().join(", ")
    }
}

impl TableCursor<'_> {
    pub async fn next(&mut self, db: &Db) -> Result<Option<Vec<Vec<Value>>>> {
        let table = self.table;
        let after = self.after.clone();
        let columns = table.names(0..table.columns.len());
        let key = table.names(table.key.clone());
        let rest = if after.is_empty() {
            String::new()
        } else {
            format!("WHERE ({key}) > ({})", placeholders(1, after.len()))
        };
        let sql = format!("SELECT {columns} FROM {} {rest} ORDER BY {key} LIMIT {BATCH}", table.name);
        let rows: Vec<Vec<Value>> = db.all(&sql, after).await?;
        let Some(last) = rows.last() else { return Ok(None) };
        self.after = table.key_of(last);
        Ok(Some(rows))
    }
}

fn placeholders(first: usize, count: usize) -> String {
    (first..first + count).map(|number| format!("${number}")).collect::<Vec<_>>().join(", ")
}
