//! Lets an admin list, invite, change and remove the workspace's users.

use despacho_workflow::{Json, Redactor};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::second_factor;
use super::sign_in::{LinkKind, new_link};
use crate::actions::crud::input::{Address, Input};
use crate::actions::{ActionError, Actor, Refusal, Result, ValidationErrors};
use crate::auth::Permission;
use crate::model::{
    Account, AuditAction, AuditEntry, Correction, Language, MailNotices, RecordKind, User, UserId, UserRole,
};
use crate::pipeline::notify::{letters, send};
use crate::store::{self, Db, Tx, second_factors, sessions, users};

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
    /// Clears the password, the second factor and the account at the identity provider, and invites them anew.
    NewLink,
    ResetSecondFactor,
    SignOut,
    Remove,
}

/// Each user, and whether they can sign in or still accept their invitation.
pub async fn list(actor: &Actor) -> Result<Vec<(User, bool)>> {
    let work = |db: Db, actor: Actor| async move {
        let mut all = Vec::new();
        for user in users::of_workspace(&db, actor.workspace()?.id).await? {
            let has_access = user.has_joined()
                || actor.services.identity_provider.is_some()
                || sessions::has_valid_link(&db, Account::User(user.id)).await?;
            all.push((user, has_access));
        }
        Ok(all)
    };
    actor.read(Permission::Admin, work).await
}

/// The caller's own record. The owner and tokens have none.
pub async fn own(actor: &Actor) -> Result<Option<User>> {
    let Some(Account::User(id)) = actor.principal.account() else { return Ok(None) };
    actor.read(Permission::Authenticated, move |db, _| async move { Ok(users::with_id(&db, id).await?) }).await
}

/// Sets the language of the mail to the caller and, if given, what they are mailed.
pub async fn set_preferences(actor: &Actor, language: Language, notices: Option<MailNotices>) -> Result<()> {
    let Some(user) = own(actor).await? else { return Ok(()) };
    let user = User { language, mail_notices: notices.unwrap_or(user.mail_notices), ..user };
    actor
        .write(Permission::Authenticated, move |tx, _| async move { Ok(users::save_preferences(&tx, &user).await?) })
        .await
}

/// Makes the link at which the user chooses a password or uses single sign-on, and mails it if there is a relay.
async fn send_invitation(tx: &Tx, actor: &Actor, user: &User) -> Result<String> {
    let (services, workspace) = (&actor.services, actor.workspace()?);
    let app_url = &services.settings.app_url;
    if !services.allows_passwords() {
        let link = format!("{app_url}/sign-in");
        send::enqueue(tx, services, user, || letters::invitation_to_sign_on(workspace, &link)).await?;
        return Ok(link);
    }
    let link = new_link(tx, app_url, Account::User(user.id), LinkKind::Invitation).await?;
    send::enqueue(tx, services, user, || letters::invitation(workspace, &link)).await?;
    Ok(link)
}

/// The audit log's entry for a change to one of the user's fields, as if Despacho had made it.
pub(super) fn change_entry(user: &User, field: &str, values: [impl Serialize; 2]) -> AuditEntry {
    let redactor = Redactor::default();
    let [from, to] = values.map(|value| redactor.json(&Json::of(&value)));
    let entry = AuditEntry::new(user.workspace_id, AuditAction::Changed, RecordKind::User, user.id, &user.email);
    AuditEntry { changes: vec![Correction { path: redactor.record(field), from, to }], ..entry }
}

/// Creates the user, and returns the link at which they choose a password.
pub async fn invite(actor: &Actor, Invitation { email, name, role }: Invitation, language: Language) -> Result<String> {
    actor.require(Permission::Admin)?;
    let user = User::new(actor.workspace()?.id, email.0.to_lowercase(), name, role, language);
    let work = move |tx: Tx, actor: Actor| async move {
        if store::find_by::<User>(&tx, user.workspace_id, "email", &user.email).await?.is_some() {
            return Err(ValidationErrors::field("email", Refusal::AlreadyAUser).into());
        }
        store::insert(&tx, &user).await?;
        actor.audit(&tx, AuditAction::Invited, RecordKind::User, user.id, &user.email).await?;
        send_invitation(&tx, &actor, &user).await
    };
    actor.write(Permission::Admin, work).await
}

/// Returns the user as they were, and the new link if one was asked for.
pub async fn change(actor: &Actor, id: UserId, change: UserChange) -> Result<(User, Option<String>)> {
    let work = move |tx: Tx, actor: Actor| async move {
        let user: User = store::lock(&tx, actor.workspace()?.id, id).await?.ok_or(ActionError::NotFound("user"))?;
        if user.is_from_group && matches!(change, UserChange::Role { .. } | UserChange::NewLink) {
            return Err(ActionError::Conflict(Refusal::ManagedByGroup));
        }
        let entry = (AuditAction::Changed, RecordKind::User, id.into(), user.email.as_str());
        if !matches!(change, UserChange::Role { .. }) {
            sessions::end_all_of(&tx, Account::User(id)).await?;
        }
        let (action, link) = match change {
            UserChange::Role { from: Some(seen), .. } if seen != user.role => {
                return Err(ActionError::Conflict(Refusal::RoleChanged(user.role)));
            }
            UserChange::Role { to: role, .. } => {
                store::update(&tx, &User { role, ..user.clone() }).await?;
                actor
                    .audit_change(&tx, entry, [user.role, role].map(|role| Json::of(&json!({"role": role}))), &[])
                    .await?;
                return Ok((user, None));
            }
            UserChange::ResetSecondFactor => {
                store::update(&tx, &User { second_factor_id: None, ..user.clone() }).await?;
                second_factors::delete_unused(&tx).await?;
                let values =
                    [user.second_factor_id.is_some(), false].map(|has| Json::of(&json!({second_factor::FIELD: has})));
                actor.audit_change(&tx, entry, values, &[]).await?;
                return Ok((user, None));
            }
            UserChange::NewLink => {
                store::update(
                    &tx,
                    &User { password_hash: None, second_factor_id: None, identity: None, ..user.clone() },
                )
                .await?;
                second_factors::delete_unused(&tx).await?;
                (AuditAction::Invited, Some(send_invitation(&tx, &actor, &user).await?))
            }
            UserChange::SignOut => (AuditAction::SignedOut, None),
            UserChange::Remove => {
                store::remove(&tx, &user).await?;
                second_factors::delete_unused(&tx).await?;
                (AuditAction::Deleted, None)
            }
        };
        actor.audit(&tx, action, RecordKind::User, id, &user.email).await.map(|()| (user, link))
    };
    actor.write(Permission::Admin, work).await
}
