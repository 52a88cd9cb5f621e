//! What a caller can ask for, whichever way the request came in.

pub mod access;
pub mod apply;
pub mod crud;
mod error;
pub mod idempotency;
pub mod mail;
pub mod runs;
pub mod settings;
pub mod usage;

use std::sync::Arc;

pub use self::error::{ActionError, Invalid};
use crate::auth::{Principal, Resource, Verb};
use crate::model::{AuditAction, AuditEntry, AuditEntryId, Id, RecordKind, Workspace, WorkspaceId, WorkspaceScope};
use crate::services::Services;
use crate::store::{self, Db, Tx};

pub type Result<T, E = ActionError> = std::result::Result<T, E>;

/// A caller, at work in one workspace.
#[derive(Clone)]
pub struct Actor {
    pub services: Arc<Services>,
    pub principal: Arc<Principal>,
    /// `None` if there are several and the caller named none.
    workspace: Option<Arc<Workspace>>,
}

impl Actor {
    /// `named` is a workspace's id or `external_id`.
    pub async fn new(db: &Db, services: Arc<Services>, principal: Principal, named: Option<String>) -> Result<Self> {
        let workspace = choose_workspace(db, principal.workspace_scope(), named).await?;
        Ok(Self { services, principal: Arc::new(principal), workspace: workspace.map(Arc::new) })
    }

    pub fn workspace(&self) -> Result<&Workspace> {
        self.workspace.as_deref().ok_or(ActionError::WorkspaceRequired)
    }

    pub fn may(&self, resource: Resource, verb: Verb) -> bool {
        self.principal.scopes.allow(resource, verb)
    }

    /// Every action that changes something begins with this or with one of the next two.
    pub fn require(&self, resource: Resource, verb: Verb) -> Result<()> {
        if self.may(resource, verb) {
            Ok(())
        } else {
            Err(ActionError::Forbidden(format!("this needs the scope inbox/{resource}:{verb}")))
        }
    }

    pub fn require_admin(&self) -> Result<()> {
        if self.principal.is_admin() {
            Ok(())
        } else {
            Err(ActionError::Forbidden("only an admin may do this".to_owned()))
        }
    }

    fn require_system(&self, purpose: &str) -> Result<()> {
        if self.principal.is_system {
            Ok(())
        } else {
            Err(ActionError::Forbidden(format!("only a system token may {purpose}")))
        }
    }

    /// Records a change, and who made it.
    async fn audit(
        &self,
        tx: &Tx,
        action: AuditAction,
        record_kind: RecordKind,
        id: impl Into<uuid::Uuid>,
        name: &str,
    ) -> Result<()> {
        let record_id = id.into();
        let workspace_id = if record_kind == RecordKind::Workspace { record_id.into() } else { self.workspace()?.id };
        let change = AuditEntry {
            id: AuditEntryId::new(),
            workspace_id,
            actor: self.principal.name.clone(),
            action,
            record_kind,
            record_id,
            name: name.to_owned(),
        };
        Ok(store::insert(tx, &change).await?)
    }
}

async fn choose_workspace(
    db: &Db,
    workspace_scope: WorkspaceScope,
    named: Option<String>,
) -> Result<Option<Workspace>> {
    let found = match (named, workspace_scope) {
        (Some(key), _) => store::find_by_key(db, workspace_scope, &key).await?,
        (None, WorkspaceScope::Only(id)) => store::find(db, workspace_scope, id).await?,
        (None, WorkspaceScope::Organization) => {
            return Ok(<[Workspace; 1]>::try_from(store::workspaces::first_two(db).await?).ok().map(|[only]| only));
        }
    };
    found.map(Some).ok_or(ActionError::UnknownWorkspace)
}

/// The part of the store that an actor's queries are confined to.
pub trait ActorScope: Sized {
    fn of(actor: &Actor) -> Result<Self>;
}

impl ActorScope for WorkspaceId {
    fn of(actor: &Actor) -> Result<Self> {
        Ok(actor.workspace()?.id)
    }
}

impl ActorScope for WorkspaceScope {
    fn of(actor: &Actor) -> Result<Self> {
        Ok(actor.principal.workspace_scope())
    }
}
