//! Joins several writes into one statement, since each exchange with PostgreSQL costs about as much as a write.

use std::fmt::Write as _;

use super::Value;

/// Longer batches are split, so that few different statements have to be prepared.
const MAX_WRITES: usize = 24;

/// An `INSERT`, `UPDATE` or `DELETE` whose outcome its transaction does not need to know. Apart from the row that `key`
/// names, it must touch none that the transaction writes. It has no `$` but those of its parameters.
#[derive(Clone)]
pub struct Write {
    pub(in crate::store) table: &'static str,
    /// Tells the row from the table's others. All writes to one table have to use the same column for it.
    pub(in crate::store) key: Value,
    pub(in crate::store) sql: String,
    pub(in crate::store) args: Vec<Value>,
}

impl Write {
    /// For a plain `INSERT`, what stands before its values, and those.
    fn as_insertion(&self) -> Option<(&str, &str)> {
        self.sql.split_once(" VALUES ").filter(|(_, values)| !values.contains("ON CONFLICT"))
    }
}

/// Writes that have yet to be sent. No two are to the same row, since one statement cannot change a row twice.
#[derive(Default)]
pub struct Batch(Vec<Write>);

impl Batch {
    pub fn has_room_for(&self, write: &Write) -> bool {
        self.0.len() < MAX_WRITES && !self.0.iter().any(|other| other.table == write.table && other.key == write.key)
    }

    pub fn push(&mut self, write: Write) {
        self.0.push(write);
    }

    /// Empties the batch into one statement. `None` if it is empty.
    pub fn take(&mut self) -> Option<(String, Vec<Value>)> {
        let mut writes = with_insertions_joined(std::mem::take(&mut self.0));
        if writes.len() <= 1 {
            return writes.pop().map(|only| (only.sql, only.args));
        }
        let mut args = Vec::new();
        Some((format!("WITH {} SELECT", as_subqueries(writes, "", &mut args)), args))
    }

    /// One statement that makes the other writes only if the first changes a row, and then counts a row itself. Each
    /// write has to end in a condition.
    pub fn guarded_by_first(mut self) -> (String, Vec<Value>) {
        let Write { sql: first, mut args, .. } = self.0.remove(0);
        if self.0.is_empty() {
            return (first, args);
        }
        let others = as_subqueries(self.0, " AND EXISTS (SELECT FROM guard)", &mut args);
        (format!("WITH guard AS ({first} RETURNING 1), {others} SELECT FROM guard"), args)
    }
}

/// Makes one `INSERT` of those into the same columns, so that PostgreSQL opens the table and its indexes once.
fn with_insertions_joined(writes: Vec<Write>) -> Vec<Write> {
    let mut joined: Vec<Write> = Vec::new();
    for write in writes {
        if let Some((target, values)) = write.as_insertion()
            && let Some(first) = joined.iter_mut().find(|other| other.as_insertion().is_some_and(|it| it.0 == target))
        {
            first.sql.extend([", ", &renumbered(values, first.args.len())]);
            first.args.extend(write.args);
        } else {
            joined.push(write);
        }
    }
    joined
}

/// PostgreSQL runs such subqueries from the last to the first. They are listed backwards, so that rows are locked in
/// the order of the writes.
fn as_subqueries(writes: Vec<Write>, ending: &str, args: &mut Vec<Value>) -> String {
    let mut subqueries = Vec::new();
    for (index, write) in writes.into_iter().enumerate().rev() {
        subqueries.push(format!("write_{index} AS ({}{ending})", renumbered(&write.sql, args.len())));
        args.extend(write.args);
    }
    subqueries.join(", ")
}

fn renumbered(sql: &str, offset: usize) -> String {
    let mut pieces = sql.split('$');
    let mut renumbered = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (digits, rest) = piece.split_at(piece.bytes().take_while(u8::is_ascii_digit).count());
        // Writing to a string cannot fail.
        let _ = write!(renumbered, "${}{rest}", offset + digits.parse::<usize>().unwrap_or_default());
    }
    renumbered
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_insertions_into_the_same_columns_are_joined() {
        let mut batch = Batch::default();
        for (number, sql) in (1..).zip([
            "INSERT INTO a (x, y) VALUES ($1, $1)",
            "INSERT INTO a (x, y) VALUES ($1, 0) ON CONFLICT DO NOTHING",
            "INSERT INTO a (x) VALUES ($1)",
            "INSERT INTO a (x, y) VALUES ($1, $1)",
        ]) {
            let key = Value::Integer(number);
            batch.push(Write { table: "a", key: key.clone(), sql: sql.to_owned(), args: vec![key] });
        }
        let (sql, args) = batch.take().unwrap();
        assert_eq!(
            sql,
            "WITH write_2 AS (INSERT INTO a (x) VALUES ($1)), \
             write_1 AS (INSERT INTO a (x, y) VALUES ($2, 0) ON CONFLICT DO NOTHING), \
             write_0 AS (INSERT INTO a (x, y) VALUES ($3, $3), ($4, $4)) SELECT"
        );
        assert_eq!(args, [3, 2, 1, 4].map(Value::Integer));
    }
}
