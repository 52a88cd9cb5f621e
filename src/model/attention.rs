use super::string_enum;

string_enum!(
/// Something that needs a person.
#[derive(strum::EnumIter)]
AttentionKind { Waiting, NeedsReview, FailedRuns, StalledRuns, FailedMail, HeldMail, Undeliverable, FailingMailboxes, FailingWebhooks });

/// The concerns that a workspace has, each with its count.
#[derive(Debug, Clone, Default)]
pub struct Attention(pub Vec<(AttentionKind, usize)>);

impl Attention {
    /// Counting stops here.
    pub const MANY: usize = 1000;
}
