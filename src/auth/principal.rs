//! The authenticated caller and their permissions.
//! Every action is checked against a principal, and there is no default one.

use super::{Claims, Person, Resource, Scopes, Verb};
use crate::model::{Account, Timestamp, Token, TokenId, User, UserId, UserRole, Voter, WorkspaceId, WorkspaceScope};

/// Every role may read mail and what became of it. These scopes cover no secret, mailbox or webhook.
const VIEWER_SCOPES: &str = "inbox/emails inbox/agent_runs inbox/workflow_runs inbox/system_events inbox/usage inbox/inboxes inbox/agents \
     inbox/suppliers";
const APPROVER_SCOPES: &str =
    "inbox/approvals:write inbox/workflow_runs:write inbox/emails:write inbox/suppliers:write";

/// An authenticated caller, with their rights.
#[derive(Debug, Clone)]
pub struct Principal {
    pub kind: PrincipalKind,
    /// The name under which records and the audit log show them.
    pub name: String,
    /// Who they count as in rules on approvers: an address in lower case, `owner`, or a token that is nobody's.
    pub person: String,
    pub scopes: Scopes,
    /// The one workspace that they are bound to.
    pub workspace: Option<WorkspaceId>,
    /// Whether they may create and delete workspaces, set their limits and choose addresses. Always false for a
    /// principal that is bound to a workspace.
    pub is_system: bool,
}

/// How a principal was authenticated.
#[derive(Debug, Clone)]
pub enum PrincipalKind {
    /// Whoever can run a command on the server's storage, or has opened a link that such a command printed.
    Owner,
    User(UserId, UserRole),
    Token(TokenDetails),
}

/// What is known of a token besides its scopes.
#[derive(Debug, Clone)]
pub struct TokenDetails {
    /// The token's id and name, unless an outside issuer made it.
    pub own: Option<(TokenId, String)>,
    pub person: Option<Person>,
    pub expires_at: Option<Timestamp>,
}

/// A right that an action requires of its principal.
#[derive(Debug, Clone, Copy)]
pub enum Permission {
    /// Every principal has this permission.
    Authenticated,
    Read(Resource),
    Write(Resource),
    Delete(Resource),
    /// The owner and admins have this permission, and no token does.
    Admin,
    Owner,
}

impl Principal {
    /// `workspace` is the one that the claims name, and `own` the record of a token that this installation issued.
    pub fn token(claims: &Claims, workspace: Option<WorkspaceId>, own: Option<Token>) -> Self {
        let expires_at = claims.exp.as_ref().and_then(|seconds| Timestamp::from_seconds(seconds.as_f64()? as i64));
        let name = claims.email.clone().or(claims.sub.clone()).unwrap_or_else(|| "an unnamed token".to_owned());
        let person = own.as_ref().and_then(|token| token.created_by.clone()).unwrap_or_else(|| name.to_lowercase());
        let own = own.map(|token| (token.id, token.name));
        Self {
            kind: PrincipalKind::Token(TokenDetails { own, person: claims.person(), expires_at }),
            name,
            person,
            scopes: Scopes::new(&claims.scope),
            workspace,
            is_system: claims.src.as_deref() == Some(Claims::SYSTEM) && workspace.is_none(),
        }
    }

    pub fn owner() -> Self {
        Self {
            kind: PrincipalKind::Owner,
            name: Account::Owner.to_string(),
            person: Account::Owner.to_string(),
            scopes: Scopes::everything(),
            workspace: None,
            is_system: true,
        }
    }

    pub fn user(user: &User) -> Self {
        let scopes = match user.role {
            UserRole::Viewer => Scopes::new(VIEWER_SCOPES),
            UserRole::Approver => Scopes::new(&format!("{VIEWER_SCOPES} {APPROVER_SCOPES}")),
            UserRole::Admin => Scopes::everything(),
        };
        Self {
            kind: PrincipalKind::User(user.id, user.role),
            name: user.email.clone(),
            person: user.email.clone(),
            scopes,
            workspace: Some(user.workspace_id),
            is_system: false,
        }
    }

    /// A user who may do nothing but look after their own account.
    pub fn user_without_rights(user: &User) -> Self {
        Self { kind: PrincipalKind::User(user.id, UserRole::Viewer), scopes: Scopes::new(""), ..Self::user(user) }
    }

    pub fn has(&self, permission: Permission) -> bool {
        match permission {
            Permission::Authenticated => true,
            Permission::Read(resource) => self.scopes.allow(resource, Verb::Read),
            Permission::Write(resource) => self.scopes.allow(resource, Verb::Write),
            Permission::Delete(resource) => self.scopes.allow(resource, Verb::Delete),
            Permission::Admin => matches!(self.kind, PrincipalKind::Owner | PrincipalKind::User(_, UserRole::Admin)),
            Permission::Owner => matches!(self.kind, PrincipalKind::Owner),
        }
    }

    /// The account that they sign in to. A token has none.
    pub fn account(&self) -> Option<Account> {
        match self.kind {
            PrincipalKind::Owner => Some(Account::Owner),
            PrincipalKind::User(id, _) => Some(Account::User(id)),
            PrincipalKind::Token(_) => None,
        }
    }

    /// The id and the name of their token, if this installation issued it.
    pub fn own_token(&self) -> Option<&(TokenId, String)> {
        if let PrincipalKind::Token(token) = &self.kind { token.own.as_ref() } else { None }
    }

    pub fn voter(&self) -> Voter<'_> {
        Voter { person: &self.person, token: self.own_token().map(|(id, _)| *id) }
    }

    pub fn workspace_scope(&self) -> WorkspaceScope {
        self.workspace.map_or(WorkspaceScope::Organization, WorkspaceScope::Only)
    }
}
