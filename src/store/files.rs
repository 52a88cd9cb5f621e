//! The files in the mail store that a database's rows name.

use super::db::{Db, Result, args};
use super::table::Table;
use crate::model::{Email, Undeliverable};

const BATCH: usize = 500;

/// A file in the mail store that an e-mail or an undeliverable message refers to.
pub struct StoredFile {
    pub key: String,
    pub size: u64,
    /// The e-mail that the file belongs to, if any. It has the hashes of what the file holds.
    pub email: Option<Email>,
    /// The id of the e-mail or the undeliverable message.
    row_id: String,
}

/// A cursor over all the files that a database refers to, which gives them a batch at a time.
#[derive(Default)]
pub struct StoredFileCursor {
    after_email: String,
    after_undeliverable: String,
}

impl StoredFileCursor {
    pub async fn next(&mut self, db: &Db) -> Result<Option<Vec<StoredFile>>> {
        let sql =
            format!("SELECT {} FROM emails WHERE id > $1 AND purged_at IS NULL ORDER BY id LIMIT $2", Email::COLUMNS);
        let emails: Vec<Email> = db.all(&sql, args![self.after_email, BATCH]).await?;
        if let Some(last) = emails.last() {
            self.after_email = last.id.to_string();
            return Ok(Some(emails.iter().flat_map(files_of).collect()));
        }
        let sql = format!(
            "SELECT {} FROM undeliverables WHERE id > $1 AND stored_size IS NOT NULL ORDER BY id LIMIT $2",
            Undeliverable::COLUMNS
        );
        let records: Vec<Undeliverable> = db.all(&sql, args![self.after_undeliverable, BATCH]).await?;
        let Some(last) = records.last() else { return Ok(None) };
        self.after_undeliverable = last.id.to_string();
        let file = |record: &Undeliverable| StoredFile {
            key: record.raw_key(),
            email: None,
            row_id: record.id.to_string(),
            size: record.stored_size.unwrap_or(0),
        };
        Ok(Some(records.iter().map(file).collect()))
    }
}

fn files_of(email: &Email) -> impl Iterator<Item = StoredFile> {
    let file = |key, size| StoredFile { key, email: Some(email.clone()), row_id: email.id.to_string(), size };
    let unpacked = email.placements.iter().filter(|each| each.is_unpacked).map(|each| each.range.end).max();
    let unpacked = unpacked.filter(|&size| size > 0).map(|size| file(email.unpacked_key(), size));
    std::iter::once(file(email.raw_key.clone(), email.raw_size)).chain(unpacked)
}

/// False if retention has purged the file. Emptied events also count as a sign of a purge, because a resume or a
/// deletion clears `purged_at` again.
pub async fn is_still_needed(db: &Db, file: &StoredFile) -> Result<bool> {
    let sql = "SELECT id FROM emails WHERE id = $1 AND purged_at IS NULL AND NOT EXISTS
            (SELECT 1 FROM events WHERE workspace_id = emails.workspace_id AND email_id = $1 AND payload = '{}')
        UNION ALL SELECT id FROM undeliverables WHERE id = $1";
    Ok(db.first::<(String,)>(sql, args![file.row_id]).await?.is_some())
}
