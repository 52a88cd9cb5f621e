//! Cursor pagination for the pages that list records.

use maud::Markup;

use super::context::request_context;
use super::failure::Failure;
use super::fields::Fields;
use super::ui;
use crate::actions::Actor;
use crate::actions::crud::view::{self, Viewable};

/// The page of records that the query's `cursor` names, with the links to others.
pub async fn paged<T: Viewable>(
    actor: &Actor,
    query: &Fields,
    fixed: &[(&str, &str)],
) -> Result<(Vec<T>, Markup), Failure> {
    let cursor = query.given("cursor").map(|cursor| ("cursor", cursor));
    let page =
        view::list_by::<T>(actor, &fixed.iter().copied().chain(cursor).chain([("limit", "50")]).collect::<Vec<_>>())
            .await?;
    let path = request_context().path.clone();
    let next = page.next_cursor.map(|cursor| Fields::default().with("cursor", cursor).url(&path));
    Ok((page.records, ui::pager(cursor.map(|_| path), next)))
}
