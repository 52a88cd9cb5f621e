//! The queue of mail to users. A row is deleted once the relay has taken its message, or it is given up.

use super::db::{JobKind, Result, Tx};
use super::queue::Job;
use super::records::update_fields;
use super::table::{record, table};
use crate::model::{OutgoingMail, OutgoingMailId, WorkspaceId};

table!(OutgoingMail, "outgoing_mail", [id, workspace_id, user_id, letter, attempts]);
record!(OutgoingMail, OutgoingMailId);

impl Job for OutgoingMail {
    type Partition = WorkspaceId;
    type Loaded = ();
    const PARTITION_COLUMN: &str = "workspace_id";
    const KIND: JobKind = JobKind::OutgoingMail;
}

pub async fn save_attempts(tx: &Tx, mail: &OutgoingMail) -> Result<()> {
    update_fields!(tx, mail, [attempts]).await
}
