//! The words by which e-mails are found. They have a table of their own, so that a search reads nothing else.

use super::db::{Column, Db, Result, Tx, Write, args};
use super::list::search_clause;
use super::select::Select;
use super::table::{record, table};
use super::{if_readable, records, runs};
use crate::model::{Email, EmailId, SearchText, WorkspaceId};

const BATCH: usize = 200;

/// A row of the table, of which only the id is ever read.
struct EmailWords {
    id: EmailId,
}

table!(EmailWords, "email_search", [id]);
record!(EmailWords, EmailId);

/// For an e-mail without runs.
pub async fn add(tx: &Tx, email: &Email) -> Result<()> {
    let sql = "INSERT INTO email_search VALUES ($1, $2, $3)".to_owned();
    let args = args![email.workspace_id, email.id, email.search_text([])];
    tx.defer(Write { table: "email_search", key: email.id.to_value(), sql, args }).await
}

/// Lets the e-mail be found by these words too.
pub async fn extend(tx: &Tx, workspace: WorkspaceId, email: EmailId, words: SearchText) -> Result<()> {
    let sql = "UPDATE email_search SET search_text = search_text || $3 WHERE workspace_id = $1 AND id = $2".to_owned();
    tx.defer(Write { table: "email_search", key: email.to_value(), sql, args: args![workspace, email, words] }).await
}

/// Works out the words that a migration or a purge has left null. Returns whether there may be more.
pub async fn fill_in(tx: &Tx) -> Result<bool> {
    let sql = format!(
        "SELECT workspace_id, id FROM email_search WHERE search_text IS NULL ORDER BY id DESC LIMIT $1 {}",
        tx.dialect("", "FOR UPDATE SKIP LOCKED")
    );
    let outdated: Vec<(WorkspaceId, EmailId)> = tx.all(&sql, args![BATCH]).await?;
    for &(workspace, id) in &outdated {
        let mut words = SearchText::default();
        if let Some(email) = if_readable(records::find::<Email>(tx, workspace, id).await)?.flatten() {
            words = email.search_text(runs::readable_of_email(tx, &email).await?.iter().map(|run| &*run.result));
        }
        let sql = "UPDATE email_search SET search_text = $3 WHERE workspace_id = $1 AND id = $2";
        tx.execute(sql, args![workspace, id, words]).await?;
    }
    Ok(outdated.len() == BATCH)
}

/// The ids of the newest e-mails that have all the query's words.
pub(super) async fn newest(
    db: &Db,
    workspace: WorkspaceId,
    query: &str,
    before: Option<EmailId>,
    limit: usize,
) -> Result<Vec<EmailId>> {
    let (sql, values) = search_clause(query);
    Select::<EmailWords>::live(workspace).and(&sql, values).newest(before, limit).ids(db).await
}
