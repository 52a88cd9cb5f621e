//! Who is calling, and what they may do.

mod authority;
mod claims;
mod identity;
mod issuer;
pub mod password;
mod scope;
mod token;

pub use authority::{Authority, fingerprint};
pub use claims::{Claims, Person, TokenError};
pub use identity::{Identity, IdentitySource};
pub use issuer::OutsideIssuer;
pub use scope::{Resource, Scopes, Verb};
pub use token::SigningKey;

use crate::model::{Timestamp, User, UserId, UserRole, WorkspaceId, WorkspaceScope};

#[derive(Debug, Clone)]
pub struct Principal {
    /// What records say of who did something.
    pub name: String,
    pub scopes: Scopes,
    /// The one workspace that the token is bound to.
    pub workspace: Option<WorkspaceId>,
    /// May create and delete workspaces, set their limits and choose addresses. A bound token never may.
    pub is_system: bool,
    pub is_from_outside: bool,
    /// `None` for a token.
    pub seat: Option<PrincipalKind>,
    pub person: Option<Person>,
    pub expires_at: Option<Timestamp>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PrincipalKind {
    Owner,
    User(UserId, UserRole),
}

impl Principal {
    /// `workspace` is the one that the claims name.
    pub fn new(claims: &Claims, workspace: Option<WorkspaceId>, is_from_outside: bool) -> Self {
        Self {
            name: claims.email.clone().or(claims.sub.clone()).unwrap_or_else(|| "an unnamed token".to_owned()),
            scopes: Scopes::new(&claims.scope),
            workspace,
            is_system: claims.src.as_deref() == Some(Claims::SYSTEM) && workspace.is_none(),
            is_from_outside,
            seat: None,
            person: claims.person(),
            expires_at: claims.exp.as_ref().and_then(|seconds| Timestamp::from_seconds(seconds.as_f64()? as i64)),
        }
    }

    /// Whoever can run a command on the server's own storage.
    pub fn operator() -> Self {
        Self {
            name: "owner".to_owned(),
            scopes: Scopes::everything(),
            workspace: None,
            is_system: true,
            is_from_outside: false,
            seat: Some(PrincipalKind::Owner),
            person: None,
            expires_at: None,
        }
    }

    pub fn user(user: &User) -> Self {
        let scopes = match user.role {
            UserRole::Viewer => Scopes::new("inbox/all"),
            UserRole::Approver => {
                Scopes::new("inbox/all inbox/approvals:write inbox/workflow_runs:write inbox/emails:write")
            }
            UserRole::Admin => Scopes::everything(),
        };
        Self {
            name: user.email.clone(),
            scopes,
            workspace: Some(user.workspace_id),
            is_system: false,
            seat: Some(PrincipalKind::User(user.id, user.role)),
            ..Self::operator()
        }
    }

    pub fn is_admin(&self) -> bool {
        matches!(self.seat, Some(PrincipalKind::Owner | PrincipalKind::User(_, UserRole::Admin)))
    }

    /// `None` for the owner, and for a token.
    pub fn user_id(&self) -> Option<UserId> {
        if let Some(PrincipalKind::User(id, _)) = self.seat { Some(id) } else { None }
    }

    pub fn workspace_scope(&self) -> WorkspaceScope {
        self.workspace.map_or(WorkspaceScope::Organization, WorkspaceScope::Only)
    }
}
