//! The reasons for which an action refuses its input or the state that it finds.
//! Each has a code and a message for the API. The back office words it anew, in `web/refusals.rs`.

use despacho_mail::UnusableFilter;
use despacho_workflow::InvalidWorkflow;

use crate::model::{
    EmailId, EmailStatus, Exclusion, ReceiverAuth, RecordKind, RunStatus, Timestamp, UrlRefusal, UserRole, ValueFault,
};

/// One reason for a refusal. A message that begins with a verb follows the name of its field.
#[derive(Debug, Clone, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    // Any value.
    #[error(transparent)]
    Value(#[from] ValueFault),
    /// A parser's own account of what it could not read.
    #[error("{0}")]
    Unreadable(String),
    #[error("`{unknown}` is not a field; did you mean `{meant}`?")]
    Misspelt { unknown: String, meant: String },
    #[error("is larger than {0} KB")]
    TooManyKilobytes(usize),
    #[error("is nested more than {0} levels deep")]
    TooDeep(usize),
    #[error("that `{0}` is already taken")]
    Taken(String),
    #[error("`{0}_id` names no {0} of this workspace")]
    NoSuchRecord(RecordKind),
    #[error("it was being changed at the same moment; save it again")]
    ChangedMeanwhile,
    #[error(transparent)]
    UrlNotAllowed(#[from] UrlRefusal),

    // Agents.
    #[error(transparent)]
    InvalidWorkflow(#[from] InvalidWorkflow),
    #[error("{0}")]
    InvalidSchema(String),
    #[error("has an expression that reads `email.result.{0}`, which `result_schema` does not allow")]
    ImpossiblePath(String),
    #[error("needs a pinned `workflow`")]
    NeedsPinnedWorkflow,
    #[error("takes a condition only with a pinned `workflow`: otherwise `result` does not bind the requests")]
    ConditionNeedsPinnedWorkflow,
    #[error("needs `reads: \"invoices\"`")]
    NeedsInvoices,
    #[error("must be `invoices` or null, because of `reads`")]
    OnlyForEachInvoice,
    #[error("must not be empty; leave it out for the built-in one")]
    EmptyInstructions,
    #[error("`skills_repo` is not supported; put instructions in `system_message`")]
    Unsupported,
    #[error("asks for more people than its `from` lists")]
    TooFewApprovers,
    #[error("must be an e-mail address, `token:ID` or `owner`")]
    NotAPerson,
    #[error("{0}")]
    InvalidExpression(String),
    #[error("the e-mail's inbox has no agent, so `llm_model` has to be given")]
    NoAgent,
    #[error("the monthly cost limit is reached, or the model has no price to hold it to")]
    CostLimit,
    #[error("the agent has booked no mail that is still stored")]
    NothingBooked,

    // Inboxes, mailboxes, secrets, webhooks and workspaces.
    #[error(transparent)]
    UnusableFilter(#[from] UnusableFilter),
    #[error("the address must be on a configured domain: {0}")]
    ForeignDomain(String),
    #[error("the address must begin with `{0}`, unless a system token chooses it")]
    WrongPrefix(String),
    #[error("the address has more than {0} characters before the @")]
    LongAddress(usize),
    #[error("the address must hold neither quotes nor `+`, which starts a tag")]
    AddressWithTag,
    #[error("that {0} is reserved for another workspace")]
    Reserved(&'static str),
    #[error("an inbox has at most {0} allowed recipients")]
    TooManyRecipients(usize),
    #[error("must move mail to another folder than `folder`")]
    SameFolder,
    #[error("does not go with the protocol `graph`, which takes `oauth2` and `tls`")]
    NotWithGraph,
    #[error("it has no `oauth2.authorization_url`")]
    NotConnectable,
    #[error("the provider gave no lasting access: {0}")]
    NotConnected(String),
    #[error("that answer of the provider has been used, has expired, or was asked for in another browser")]
    UnknownState,
    #[error("cannot be given together with `oauth2`")]
    PasswordAndOauth2,
    #[error("or `oauth2.client_secret` is required when the mailbox is new, or its server or token URL changes")]
    PasswordNeeded,
    #[error("is required again when `allowed_hosts` widens or the token URL changes")]
    SecretNeeded,
    #[error("takes no `client_secret` here: that is the secret's `value`")]
    ClientSecretIsValue,
    #[error("is required again, since tokens would go to a new place")]
    RefreshTokenNeeded,
    #[error("must be a new one, since tokens would go to a new place and that one is spent")]
    RefreshTokenSpent,
    #[error("is required again when `format` stops being `chat`")]
    UrlNeeded,
    #[error("is required when `auth` is {0} and the webhook is new, or its `auth` or origin changes")]
    CredentialNeeded(ReceiverAuth),
    #[error("cannot be sent in this form")]
    NotAHeader,
    #[error("a workspace's `external_id` cannot change")]
    FixedExternalId,
    #[error("can only lose entries: a person's approval of an invoice adds one")]
    OnlyRevocation,

    // Users.
    #[error("is a user already")]
    AlreadyAUser,
    #[error("the role was changed to {0} after this page was opened")]
    RoleChanged(UserRole),

    #[error("a group at the identity provider decides this user's role and access")]
    ManagedByGroup,
    #[error("passwords are turned off")]
    NoPasswords,

    // Mail.
    #[error("that inbox is inactive")]
    InactiveInbox,
    #[error("the e-mail's inbox was deleted")]
    InboxDeleted,
    #[error("the e-mail, its inbox or its agent was deleted")]
    Withdrawn,
    #[error("the raw message has been purged")]
    Purged,
    #[error("{0}")]
    Damaged(String),
    #[error("the e-mail is still {0}")]
    StillBeingRead(EmailStatus),
    #[error("the e-mail was rejected; change the filter, and reprocess it")]
    Rejected,
    #[error("one of the e-mail's workflow runs is still live")]
    RunIsLive,
    #[error("another copy of this message was accepted, as e-mail {0}")]
    OtherCopy(EmailId),
    #[error("only an agent with a pinned `workflow` takes a result by hand")]
    EntryNeedsPinnedWorkflow,
    #[error("{0}")]
    AgentFailed(String),
    #[error("it has a booked invoice, which the workspace's `keep_booked_years` keeps until {}", .0.date())]
    BookedInvoiceKept(Timestamp),

    // Runs.
    #[error("the run is not waiting for approval: it is {0}")]
    NotWaiting(RunStatus),
    #[error("the run waits again, for reasons that the page did not show")]
    WaitsAgain,
    #[error("the agent's `approvers` do not name you for this run")]
    NotAnApprover,
    #[error("whoever uploaded or entered a document may not approve it")]
    OwnDocument,
    #[error("only a pinned run takes a corrected `result`: the model wrote this one's requests")]
    CorrectionNeedsPinnedRun,
    #[error("has [REDACTED] in a part that was changed; write that value out")]
    HasMask,
    #[error("only a failed or stalled run can be resumed or dismissed")]
    NotFailed,
    #[error("the e-mail is being processed again")]
    BeingReprocessed,
    #[error("a newer run has taken its place")]
    Replaced,
    #[error("it has no steps that could be sent; reprocess the e-mail")]
    NoSteps,
    #[error("names step {0}, which succeeded or was never sent")]
    NotInDoubt(u64),
    #[error("lacks what step {0} reads: {1}")]
    IncompleteResponse(u64, String),
    #[error("would not make step {0} a success: {1}")]
    UnexpectedResponse(usize, String),
    #[error("step {0} cannot go on: {1}")]
    CannotGoOn(usize, String),
}

impl Refusal {
    /// The word by which a program tells this reason from others.
    pub fn code(&self) -> &'static str {
        if let Self::Value(fault) = self { fault.into() } else { self.into() }
    }

    pub fn unreadable(why: impl ToString) -> Self {
        Self::Unreadable(why.to_string())
    }
}

impl From<Exclusion> for Refusal {
    fn from(exclusion: Exclusion) -> Self {
        match exclusion {
            Exclusion::NotNamed => Self::NotAnApprover,
            Exclusion::OwnDocument => Self::OwnDocument,
        }
    }
}
