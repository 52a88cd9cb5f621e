//! Received e-mails, their statuses, and the reasons why one is held.

use despacho_mail::{Attachment, Placement, Rejection, Verdict, Verdicts};
use despacho_workflow::{Json, Redacted, RedactedJson};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    AgentId, EmailId, EventKind, InboxId, JsonObject, ReviewReason, SearchText, Timestamp, WaitKind, WorkspaceId,
    string_enum,
};

/// A message that an inbox received, with its envelope, its attachments and how far it has been processed.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Email {
    pub id: EmailId,
    pub workspace_id: WorkspaceId,
    pub inbox_id: InboxId,
    pub agent_id: Option<AgentId>,
    pub message_id: String,
    /// Where the raw message is in the blob store, on S3 or not.
    #[serde(rename = "raw_s3_key")]
    pub raw_key: String,
    #[serde(skip)]
    pub raw_size: u64,
    /// When retention removed the raw message.
    #[serde(skip)]
    pub purged_at: Option<Timestamp>,
    /// The hash by which later copies are found to be duplicates. A rejected or unreadable e-mail has none, so it makes
    /// no later copy a duplicate.
    #[serde(skip)]
    pub fingerprint: Option<String>,
    /// Identifies this delivery if its source hands it over again, whatever became of the e-mail.
    #[serde(skip)]
    pub delivery_key: Option<String>,
    /// Why each of its runs has to wait for a person, whatever the agent says.
    #[serde(skip)]
    pub forced_wait: Option<WaitKind>,
    /// The person who uploaded or imported it, if it did not arrive as mail.
    #[serde(skip)]
    pub uploaded_by: Option<String>,
    /// Without a From header, `from` is the envelope's sender, which DMARC does not check.
    #[serde(skip)]
    pub lacks_from_header: bool,
    pub subject: Option<String>,
    pub from: String,
    /// The envelope's recipients.
    pub to: Vec<String>,
    pub cc: Vec<String>,
    pub bcc: Vec<String>,
    pub header_to: Vec<String>,
    pub forwarded: bool,
    pub forwarded_for: Option<String>,
    pub attachments: Vec<Attachment>,
    /// Where each attachment is in the stored files, in the order of `attachments`.
    #[serde(skip)]
    pub placements: Vec<Placement>,
    pub authentication: Authentication,
    pub status: EmailStatus,
    pub rejection_reason: Option<String>,
    /// The same, for a page to word. Mail that format 1 rejected has none.
    #[serde(skip)]
    pub rejection: Option<Rejection>,
    /// Why processing the e-mail failed.
    pub error: Option<Redacted>,
    /// The reasons why a person should look at the e-mail. Empty if there are none.
    pub needs_review: Vec<ReviewReason>,
    /// Reasons that the approval page shows while a run waits. They go into `needs_review` after the decision.
    #[serde(skip)]
    pub deferred_review: Vec<ReviewReason>,
    /// Who emptied `needs_review`.
    pub dismissed_by: Option<String>,
    pub dismissed_at: Option<Timestamp>,
    pub spam_verdict: Option<Verdict>,
    pub virus_verdict: Option<Verdict>,
    pub aws_ses_metadata: JsonObject,
    /// The agent's `result`.
    // The runs of single items hold null here, and their events get the result back when they are read.
    #[schemars(with = "JsonObject")]
    pub agent_metadata: RedactedJson,
    pub metadata: Option<EmailMetadata>,
    pub custom_metadata: Option<JsonObject>,
    pub sent_at: Option<Timestamp>,
    pub processed_at: Option<Timestamp>,
    /// Always null.
    pub entitlement_held_at: Option<Timestamp>,
    pub received_at: Timestamp,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
    /// Left out of lists and events.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub body: Option<EmailBody>,
}

string_enum!(
    /// How far an e-mail has come, from the inbox's filters to the end of its reading by the agent.
    EmailStatus { Received, Approved, Rejected, Processing, Processed, Failed }
);

string_enum!(
    /// Why an e-mail that passed the inbox's filters is not being read yet.
    HoldReason {
        NoAgent,
        MonthlyEmailsLimit,
        MonthlyCostLimit,
        /// The workspace has a cost limit, and the cost of calling the model cannot be worked out.
        UnpricedModel,
        /// The runs under way, or older mail, may use up what is left of a limit.
        CostInFlight,
        /// The account at the model's provider has no credit left.
        NoModelCredit,
    }
);

/// Extra information on an e-mail that is held, which says why it is waiting.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct EmailMetadata {
    pub held: HoldReason,
}

/// The plain-text and HTML bodies of an e-mail.
#[derive(Debug, Clone, Default, Serialize, JsonSchema)]
pub struct EmailBody {
    pub text: Option<String>,
    /// As it was sent, not sanitised.
    pub html: Option<String>,
}

/// The results of the SPF, DKIM and DMARC checks on an e-mail's sender.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Authentication {
    pub spf: Verdict,
    pub dkim: Verdict,
    pub dmarc: Verdict,
}

impl EmailStatus {
    pub fn is_final(self) -> bool {
        matches!(self, Self::Rejected | Self::Processed | Self::Failed)
    }
}

/// The mail store's key for the files that were unpacked from a message's containers, stored one after the other.
pub fn unpacked_key_of(raw_key: &str) -> String {
    format!("{raw_key}.unpacked")
}

impl Email {
    pub fn unpacked_key(&self) -> String {
        unpacked_key_of(&self.raw_key)
    }

    /// The mail store's key for the file that holds that attachment.
    pub fn key_of(&self, placement: &Placement) -> String {
        if placement.is_unpacked { self.unpacked_key() } else { self.raw_key.clone() }
    }

    /// The event that announces what the inbox's filters have made of it.
    pub fn verdict_event(&self) -> EventKind {
        match self.status {
            EmailStatus::Approved => EventKind::EmailApproved,
            EmailStatus::Rejected => EventKind::EmailRejected,
            _ => EventKind::EmailFailed,
        }
    }

    pub fn verdicts(&self) -> Verdicts {
        let Authentication { spf, dkim, dmarc } = self.authentication;
        Verdicts {
            spf,
            dkim,
            dmarc,
            spam: self.spam_verdict.unwrap_or_default(),
            virus: self.virus_verdict.unwrap_or_default(),
        }
    }

    /// The words by which it is found, with those of the values that its runs were corrected to.
    pub fn search_text<'a>(&'a self, corrected: impl IntoIterator<Item = &'a Json>) -> SearchText {
        let files = self.attachments.iter().map(|file| file.filename.as_str());
        let texts = self.subject.as_deref().into_iter().chain([self.from.as_str()]).chain(files);
        SearchText::of(texts, [&*self.agent_metadata].into_iter().chain(corrected))
    }

    /// Clears the review reasons and their dismissal before a new reading, which finds its own reasons.
    pub fn clear_review(&mut self) {
        self.needs_review.clear();
        self.deferred_review.clear();
        self.dismissed_by = None;
        self.dismissed_at = None;
    }

    /// Leaves null in the result's place.
    pub fn take_result(&mut self) -> RedactedJson {
        std::mem::replace(&mut self.agent_metadata, RedactedJson::from_storage(Json::Null))
    }

    pub fn move_to(&mut self, status: EmailStatus, now: Timestamp) {
        self.status = status;
        self.metadata = None;
        self.updated_at = now;
        self.processed_at = (status == EmailStatus::Processed).then_some(now);
    }
}
