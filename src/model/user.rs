//! Who may use the back office.

use std::fmt;
use std::str::FromStr;

use super::{SessionId, Timestamp, UserId, WorkspaceId, string_enum};

/// One person in one workspace. In another they are another user, so no admin has a say over both.
#[derive(Clone)]
pub struct User {
    pub id: UserId,
    pub workspace_id: WorkspaceId,
    pub email: String,
    pub name: String,
    pub role: UserRole,
    /// `None` until the invitation is accepted.
    pub password_hash: Option<String>,
}

string_enum!(UserRole { Viewer, Approver, Admin });

/// Whose sign-in or link something is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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

/// A browser that is signed in. It has one of these for each user that its password opened.
#[derive(Clone)]
pub struct Session {
    pub id: SessionId,
    /// Of the cookie, which is not kept.
    pub digest: String,
    pub account: Account,
    pub device: String,
    pub expires_at: Timestamp,
}

/// It works once: to sign the owner in, or for a user to choose a password.
#[derive(Clone)]
pub struct SignInLink {
    pub digest: String,
    pub account: Account,
    pub expires_at: Timestamp,
}
