//! Copies the rows of one database into another, of either kind.

use aws_lc_rs::digest;

use super::db::{Db, Result, Store, StoreError, Tx, Value};
use super::layout::{self, TableLayout};

/// Copies every table, checks each by reading it back, and returns the number of rows.
pub async fn copy_rows(source: &Db, destination: &Store) -> Result<u64> {
    let mut total = 0;
    for table in layout::tables().await? {
        let mut scan = table.scan();
        let mut sent = Checksum::new();
        while let Some(rows) = scan.next(source).await? {
            sent.add(&rows);
            let table = table.clone();
            destination.write(move |tx| async move { table.insert(&tx, rows).await }).await?;
        }
        let name = table.name.clone();
        let sent = sent.finish();
        let stored = destination.read(move |db| async move { checksum(&db, &table).await }).await?;
        if stored != sent {
            return Err(StoreError::Defect(format!(
                "the copy of {name} differs: {} rows were sent and {} read back",
                sent.0, stored.0
            )));
        }
        total += sent.0;
    }
    Ok(total)
}

pub async fn delete_everything(tx: &Tx) -> Result<()> {
    for table in layout::tables().await? {
        tx.execute_script(&format!("DELETE FROM {}", table.name)).await?;
    }
    Ok(())
}

async fn checksum(db: &Db, table: &TableLayout) -> Result<(u64, Vec<u8>)> {
    let mut scan = table.scan();
    let mut checksum = Checksum::new();
    while let Some(rows) = scan.next(db).await? {
        checksum.add(&rows);
    }
    Ok(checksum.finish())
}

/// A running count and SHA-256 of a table's rows, by which a copy is compared with its source.
struct Checksum {
    rows: u64,
    hash: digest::Context,
}

impl Checksum {
    fn new() -> Self {
        Self { rows: 0, hash: digest::Context::new(&digest::SHA256) }
    }

    fn add(&mut self, rows: &[Vec<Value>]) {
        self.rows += rows.len() as u64;
        for value in rows.iter().flatten() {
            let (tag, bytes): (u8, &[u8]) = match value {
                Value::Null(_) => (0, &[]),
                Value::Integer(number) => (1, &number.to_be_bytes()),
                Value::Text(text) => (2, text.as_bytes()),
                Value::Bytes(bytes) => (3, bytes),
            };
            [&[tag][..], &bytes.len().to_be_bytes(), bytes].into_iter().for_each(|part| self.hash.update(part));
        }
    }

    fn finish(self) -> (u64, Vec<u8>) {
        (self.rows, self.hash.finish().as_ref().to_vec())
    }
}
