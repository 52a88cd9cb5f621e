//! Finds a page with work that does not grow with the table.
//!
//! Each filter has an index that also gives the default order, and each sort has one. Two kinds of query would still
//! make a database read everything that matches, and are steered here.

use super::{Clause, Condition, Cursor, FieldKind, Listed, Order, Page, Query};
use crate::model::{Timestamp, first_id_at};
use crate::store::db::{Column, Db, Result, Value, args};
use crate::store::select::Select;

/// A range with no more matches than this is read whole and sorted.
const MAX_ROWS_TO_SORT: usize = 500;

pub async fn page<T: Listed>(db: &Db, scope: T::Scope, query: Query) -> Result<Page<T>> {
    let Query { mut conditions, order, after, limit } = query;
    let must_sort = steer_ranges::<T>(db, scope, &mut conditions, order).await?;
    // An index gives one value's records in order, but not those of several. So each value gets a query of its own.
    let branching = conditions.iter().position(|condition| condition.alternatives.len() > 1);
    let branches = branching.map_or(vec![("TRUE".to_owned(), args![])], |index| conditions.remove(index).alternatives);
    let mut found = Vec::new();
    for branch in branches {
        let select = filtered::<T>(scope, conditions.iter().map(any_of).chain([branch]));
        let records =
            ordered(select, order, after.clone(), must_sort).then("LIMIT ?", args![limit + 1]).all_readable(db).await?;
        found.extend(records.into_iter().map(|record| (Cursor::at(&record, order), record)));
        found.sort_by(|(a, _), (b, _)| if order.descending { b.cmp(a) } else { a.cmp(b) });
        found.dedup_by(|(a, _), (b, _)| a == b);
        found.truncate(limit + 1);
    }
    let has_more = found.len() > limit;
    found.truncate(limit);
    let next_cursor = if has_more { found.last().map(|(cursor, _)| cursor.clone().encode(order)) } else { None };
    Ok(Page { records: found.into_iter().map(|(_, record)| record).collect(), next_cursor })
}

/// Chooses the index for a query with a range on one column and an order by another. The range's index is quick if few
/// records match and the order's if many do, and SQLite cannot know which. Returns true to use the range's.
async fn steer_ranges<T: Listed>(db: &Db, scope: T::Scope, conditions: &mut [Condition], order: Order) -> Result<bool> {
    let needs_other_index =
        |each: &Condition| each.is_range && each.field.1 != FieldKind::Creation && each.field != order.field;
    let Some(field) = conditions.iter().find(|each| needs_other_index(each)).map(|each| each.field) else {
        return Ok(false);
    };
    let of_the_range = conditions.iter().filter(|each| each.field == field || each.field.0 == T::PARENT).map(any_of);
    let probe = filtered::<T>(scope, of_the_range)
        .then(&format!("ORDER BY \"{}\" LIMIT ?", field.0), args![MAX_ROWS_TO_SORT + 1]);
    if probe.count(db).await? <= MAX_ROWS_TO_SORT {
        return Ok(true);
    }
    for (sql, values) in
        conditions.iter_mut().filter(|each| needs_other_index(each)).flat_map(|each| &mut each.alternatives)
    {
        // Adding 0 makes the column an expression, which keeps the database from using the range's index.
        *sql = sql.replacen("\" ", "\" + 0 ", 1);
        // No time in a record is before its creation, so records created after the upper bound are skipped.
        if let (FieldKind::Time, [Value::Integer(at)]) = (field.1, values.as_slice())
            && sql.starts_with(&format!("\"{}\" + 0 <", field.0))
        {
            values.push(first_id_at(Timestamp::from_millis(at + 1)).to_value());
            sql.push_str(" AND id < ?");
        }
    }
    Ok(false)
}

fn any_of(condition: &Condition) -> Clause {
    let (sql, values): (Vec<String>, Vec<Vec<Value>>) = condition.alternatives.iter().cloned().unzip();
    (sql.join(" OR "), values.concat())
}

fn filtered<T: Listed>(scope: T::Scope, clauses: impl Iterator<Item = Clause>) -> Select<T> {
    clauses.fold(Select::live(scope), |select, (sql, values)| select.and(&sql, values))
}

fn ordered<T: Listed>(select: Select<T>, order: Order, after: Option<Cursor>, must_sort: bool) -> Select<T> {
    let (direction, beyond) = if order.descending { ("DESC", "<") } else { ("ASC", ">") };
    let column = order.column();
    let id = if must_sort { "id || ''" } else { "id" };
    let select = match after {
        None => select,
        Some(cursor) if column == "id" => select.and(&format!("{id} {beyond} ?"), args![cursor.id]),
        Some(cursor) => {
            select.and(&format!("(\"{column}\", {id}) {beyond} (?, ?)"), [cursor.sorted_by, cursor.id.to_value()])
        }
    };
    let first = if column == "id" { String::new() } else { format!("\"{column}\" {direction}, ") };
    select.then(&format!("ORDER BY {first}{id} {direction}"), args![])
}
