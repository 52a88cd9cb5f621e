//! The users of the back office, their sessions and their sign-in links.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Id, Language, Sealed, SecondFactorId, SessionId, Timestamp, UserId, WorkspaceId, string_enum};

/// A back-office user, who belongs to exactly one workspace.
#[derive(Clone)]
pub struct User {
    pub id: UserId,
    pub workspace_id: WorkspaceId,
    pub email: String,
    pub name: String,
    pub role: UserRole,
    /// `None` until the invitation is accepted, and for those who only use single sign-on.
    pub password_hash: Option<String>,
    /// What they have to give besides the password.
    pub second_factor_id: Option<SecondFactorId>,
    /// Who they were at their first single sign-on. Someone else who is later given their address does not get in.
    pub identity: Option<Identity>,
    /// Whether a group at the identity provider made this user, and so decides their role and whether they stay.
    pub is_from_group: bool,
    /// The language of the mail to them, which is the one in which they last signed in or that they chose.
    pub language: Language,
    pub mail_notices: MailNotices,
    /// Why the last mail to them could not be sent.
    pub mail_error: Option<String>,
    /// When they were last due a digest.
    pub reminded_at: Timestamp,
}

impl User {
    pub fn new(workspace_id: WorkspaceId, email: String, name: String, role: UserRole, language: Language) -> Self {
        Self {
            id: UserId::new(),
            workspace_id,
            email,
            name,
            role,
            password_hash: None,
            second_factor_id: None,
            identity: None,
            is_from_group: false,
            language,
            mail_notices: MailNotices::All,
            mail_error: None,
            reminded_at: Timestamp::now(),
        }
    }

    pub fn has_joined(&self) -> bool {
        self.password_hash.is_some() || self.identity.is_some()
    }
}

/// An account at an identity provider.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    pub issuer: String,
    pub subject: String,
}

/// A person's authenticator app and recovery codes.
#[derive(Clone)]
pub struct SecondFactor {
    pub id: SecondFactorId,
    pub secret: Sealed,
    /// The time step of the last code that was accepted. Neither it nor an earlier one is accepted again.
    pub last_step: u64,
    /// The hashes of the recovery codes that have not been used.
    pub recovery_digests: Vec<String>,
}

string_enum!(
    /// What an approver wants to be told by mail.
    MailNotices { All, Digest, None }
);

string_enum!(
    /// The set of rights that a back-office user has in their workspace.
    #[derive(PartialOrd, Ord)]
    UserRole { Viewer, Approver, Admin }
);

/// The holder of a session or a sign-in link: the installation's owner or a user.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Account {
    Owner,
    User(UserId),
}

impl Account {
    /// The stored word for the owner. A user is stored as their id.
    const OWNER: &str = "owner";
}

impl fmt::Display for Account {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Owner => formatter.write_str(Self::OWNER),
            Self::User(id) => id.fmt(formatter),
        }
    }
}

impl FromStr for Account {
    type Err = uuid::Error;

    fn from_str(text: &str) -> Result<Self, uuid::Error> {
        if text == Self::OWNER { Ok(Self::Owner) } else { text.parse().map(Self::User) }
    }
}

/// One browser's sign-in to one account.
/// A browser has a session for each user whose password matched when it signed in.
#[derive(Clone)]
pub struct Session {
    pub id: SessionId,
    /// The hash of the cookie. The cookie itself is not stored.
    pub digest: String,
    pub account: Account,
    pub device: String,
    pub is_single_sign_on: bool,
    pub expires_at: Timestamp,
}

/// A single-use link that signs the owner in, or lets a user choose a password.
#[derive(Clone)]
pub struct SignInLink {
    pub digest: String,
    /// It went only to the user's address, so it sets their password in all their workspaces.
    pub is_password_reset: bool,
    pub account: Account,
    pub expires_at: Timestamp,
}
