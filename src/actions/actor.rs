//! The caller that every action takes, and the checks on their rights.

use std::sync::Arc;

use super::{ActionError, Result};
use crate::auth::{Permission, Principal, Resource, Verb};
use crate::model::{Workspace, WorkspaceId, WorkspaceScope};
use crate::services::Services;
use crate::store::{self, Db, StoreError, Tx};

/// The caller of an action: a principal, the workspace they act in, and the services that actions need.
#[derive(Clone)]
pub struct Actor {
    pub services: Arc<Services>,
    pub principal: Arc<Principal>,
    /// `None` if the caller named no workspace and there is not exactly one.
    workspace: Option<Arc<Workspace>>,
}

impl Actor {
    /// `named` is a workspace's id or `external_id`.
    pub async fn new(db: &Db, services: Arc<Services>, principal: Principal, named: Option<String>) -> Result<Self> {
        let workspace = choose_workspace(db, principal.workspace_scope(), named).await?;
        Ok(Self::in_workspace(services, principal, workspace))
    }

    /// Makes an actor without a lookup, for a workspace that the principal is already known to belong to.
    pub(super) fn in_workspace(services: Arc<Services>, principal: Principal, workspace: Option<Workspace>) -> Self {
        Self { services, principal: Arc::new(principal), workspace: workspace.map(Arc::new) }
    }

    pub fn workspace(&self) -> Result<&Workspace> {
        self.workspace.as_deref().ok_or(ActionError::WorkspaceRequired)
    }

    pub fn has(&self, permission: Permission) -> bool {
        self.principal.has(permission)
    }

    /// Checks a right ahead of `read` or `write`, for an action that works on its input or a file first.
    pub fn require(&self, permission: Permission) -> Result<()> {
        require(&self.principal, permission)
    }

    /// Checks the permission and then reads from the store. Actions read through this, so none leaves out the check.
    pub(super) async fn read<T, Fut>(
        &self,
        permission: Permission,
        work: impl FnOnce(Db, Self) -> Fut + Send + 'static,
    ) -> Result<T>
    where
        Fut: Future<Output = Result<T>> + Send + 'static,
        T: Send + 'static,
    {
        self.require(permission)?;
        let actor = self.clone();
        self.services.store.read(move |db| work(db, actor)).await
    }

    /// Like [`read`](Self::read), with [`Store::read_briefly`](crate::store::Store::read_briefly).
    pub(super) async fn read_briefly<T, Fut>(
        &self,
        permission: Permission,
        work: impl FnOnce(Db) -> Fut + Send + 'static,
    ) -> Result<T>
    where
        Fut: Future<Output = Result<T>> + Send + 'static,
        T: Send + 'static,
    {
        self.require(permission)?;
        self.services.store.read_briefly(work).await
    }

    /// Like [`read`](Self::read), in a transaction that commits if the work succeeds.
    pub(super) async fn write<T, E, Fut>(
        &self,
        permission: Permission,
        work: impl FnOnce(Tx, Self) -> Fut + Send + 'static,
    ) -> Result<T, E>
    where
        Fut: Future<Output = Result<T, E>> + Send + 'static,
        T: Send + 'static,
        E: From<ActionError> + From<StoreError> + Send + 'static,
    {
        self.require(permission)?;
        let actor = self.clone();
        self.services.store.write(move |tx| work(tx, actor)).await
    }

    pub(super) fn require_system(&self, purpose: &str) -> Result<()> {
        if self.principal.is_system {
            Ok(())
        } else {
            Err(ActionError::Forbidden(format!("only a system token may {purpose}")))
        }
    }
}

/// Refuses a principal who lacks the permission, with an error that names the scope or role needed.
pub(super) fn require(principal: &Principal, permission: Permission) -> Result<()> {
    if principal.has(permission) {
        return Ok(());
    }
    let needs_scope = |resource: Resource, verb: Verb| format!("this needs the scope inbox/{resource}:{verb}");
    Err(ActionError::Forbidden(match permission {
        Permission::Read(resource) => needs_scope(resource, Verb::Read),
        Permission::Write(resource) => needs_scope(resource, Verb::Write),
        Permission::Delete(resource) => needs_scope(resource, Verb::Delete),
        Permission::Admin => "only an admin may do this".to_owned(),
        Permission::Owner => "only the owner may do this".to_owned(),
        Permission::Authenticated => "this needs a sign-in or a token".to_owned(),
    }))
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
