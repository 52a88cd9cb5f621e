//! The list of mail that reached no inbox.

use maud::html;

use crate::actions::Actor;
use crate::locale::t;
use crate::model::Undeliverable;
use crate::web::failure::Page;

use crate::web::paging::paged;
use crate::web::{layout, ui};

pub async fn page(actor: Actor) -> Page {
    let (records, pager) = paged::<Undeliverable>(&actor, &[]).await?;
    let rows = records.iter().map(|record| {
        let about = html! {
            b { (ui::subject(record.subject.as_deref())) }
            span.second { (record.from.as_deref().unwrap_or_default()) " → " (record.to.join(", ")) }
        };
        let cause = html! {
            (record.reason)
            span.second { (record.location.as_deref().unwrap_or_default()) }
            @if record.stored_size.is_some() { a href={"/undeliverable/" (record.id) "/eml"} { (t("Download")) } }
        };
        vec![about, cause, ui::time(record.created_at)]
    });
    let content = html! {
        (ui::heading(Some(("/", t("Overview"))), t("Undeliverable"), t("This mail reached no inbox. Fix the cause, and upload it."), html! {}))
        div.card {
            @if rows.len() == 0 {
                (ui::empty(t("There are none yet"), "", html! {}))
            } @else {
                (ui::table(&[t("E-mail"), t("Cause"), t("Received")], rows))
            }
        }
        (pager)
    };
    Ok(layout::page(t("Undeliverable"), content))
}
