//! Lets an admin list, invite, change and remove the workspace's users.

use schemars::JsonSchema;
use serde::Deserialize;

use super::sign_in::new_link;
use crate::actions::crud::input::{Address, Input};
use crate::actions::{ActionError, Actor, Result, ValidationErrors};
use crate::auth::Permission;
use crate::model::{Account, AuditAction, Id, RecordKind, User, UserId, UserRole};
use crate::store::{self, Db, Tx, sessions, users};

/// The address, name and role of a person whom an admin invites to the workspace.
#[derive(Deserialize, JsonSchema)]
pub struct Invitation {
    email: Address,
    #[schemars(length(min = 1, max = 120))]
    name: String,
    role: UserRole,
}

impl Input for Invitation {
    type Answer = ();
}

/// One thing that an admin can do to an existing user.
#[derive(Clone, Copy)]
pub enum UserChange {
    /// `from` is the role that the admin saw, so that an old page cannot undo a newer change.
    Role {
        from: Option<UserRole>,
        to: UserRole,
    },
    /// Clears the password and makes a new invitation link.
    NewLink,
    SignOut,
    Remove,
}

pub async fn list(actor: &Actor) -> Result<Vec<User>> {
    let work = |db: Db, actor: Actor| async move { Ok(users::of_workspace(&db, actor.workspace()?.id).await?) };
    actor.read(Permission::Admin, work).await
}

/// Creates the user, and returns the link at which they choose a password.
pub async fn invite(actor: &Actor, Invitation { email, name, role }: Invitation) -> Result<String> {
    actor.require(Permission::Admin)?;
    let user = User {
        id: UserId::new(),
        workspace_id: actor.workspace()?.id,
        email: email.0.to_lowercase(),
        name,
        role,
        password_hash: None,
    };
    let work = move |tx: Tx, actor: Actor| async move {
        if store::find_by::<User>(&tx, user.workspace_id, "email", &user.email).await?.is_some() {
            return Err(ValidationErrors::field("email", "is a user already").into());
        }
        store::insert(&tx, &user).await?;
        actor.audit(&tx, AuditAction::Invited, RecordKind::User, user.id, &user.email).await?;
        new_link(&tx, &actor.services.settings.app_url, Account::User(user.id)).await
    };
    actor.write(Permission::Admin, work).await
}

/// Returns the user as they were, and the new link if one was asked for.
pub async fn change(actor: &Actor, id: UserId, change: UserChange) -> Result<(User, Option<String>)> {
    let work = move |tx: Tx, actor: Actor| async move {
        let user: User = store::lock(&tx, actor.workspace()?.id, id).await?.ok_or(ActionError::NotFound("user"))?;
        if !matches!(change, UserChange::Role { .. }) {
            sessions::end_all_of(&tx, Account::User(id)).await?;
        }
        let (action, link) = match change {
            UserChange::Role { from: Some(seen), .. } if seen != user.role => {
                return Err(ActionError::Conflict(format!(
                    "the role was changed to {} after this page was opened",
                    user.role
                )));
            }
            UserChange::Role { to: role, .. } => {
                (store::update(&tx, &User { role, ..user.clone() }).await.map(|()| AuditAction::Changed)?, None)
            }
            UserChange::NewLink => {
                store::update(&tx, &User { password_hash: None, ..user.clone() }).await?;
                (AuditAction::Invited, Some(new_link(&tx, &actor.services.settings.app_url, Account::User(id)).await?))
            }
            UserChange::SignOut => (AuditAction::SignedOut, None),
            UserChange::Remove => (users::delete(&tx, &user).await.map(|()| AuditAction::Deleted)?, None),
        };
        actor.audit(&tx, action, RecordKind::User, id, &user.email).await.map(|()| (user, link))
    };
    actor.write(Permission::Admin, work).await
}
