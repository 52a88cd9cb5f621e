//! The kinds of item in a workspace that need a person's attention, and their counts.

use super::string_enum;

string_enum!(
    /// A kind of item that needs a person, such as a run that waits for approval or a failing mailbox.
    #[derive(strum::EnumIter)]
    AttentionKind {
        Waiting,
        NeedsReview,
        FailedRuns,
        StalledRuns,
        FailedNotices,
        FailedMail,
        HeldMail,
        Undeliverable,
        FailingMailboxes,
        FailingWebhooks,
    }
);

/// How many items of each kind need a person in one workspace.
#[derive(Debug, Clone, Default)]
pub struct Attention(pub Vec<(AttentionKind, usize)>);

impl Attention {
    /// The cap on each count: the store stops counting at this number.
    pub const MAX_COUNT: usize = 1000;
}
