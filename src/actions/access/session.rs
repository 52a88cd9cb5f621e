//! Starts, finds and ends the back office's sessions. Each is a row, so it starts and ends on all nodes at once.

use std::sync::Arc;
use std::time::Duration;

use crate::actions::actor::require;
use crate::actions::{ActionError, Actor, Result};
use crate::auth::password::{digest_of, new_ticket};
use crate::auth::{Permission, Principal};
use crate::model::{Account, Id, Language, Session, SessionId, User, Workspace, WorkspaceId};
use crate::services::Services;
use crate::store::{self, Db, Store, Tx, sessions, users, workspaces};

pub const SESSION_LIFETIME: Duration = Duration::from_secs(14 * 24 * 3600);
/// Shorter, since the provider is not asked again within a session whether the person is still with the company.
const SINGLE_SIGN_ON_LIFETIME: Duration = Duration::from_secs(24 * 3600);

/// The browser in which someone signs in.
#[derive(Clone)]
pub struct Device {
    /// Its `User-Agent`.
    pub name: String,
    pub language: Language,
    /// The session that it has already, whose workspaces stay open if they are the same person's.
    pub ticket: String,
}

/// The person behind a session cookie, with their current workspace and all those that they can open.
pub struct SignedInUser {
    pub actor: Actor,
    pub name: Option<String>,
    pub workspaces: Vec<Workspace>,
    /// Whether the workspace requires a second factor that they have yet to set up. Until then they have no rights.
    pub lacks_second_factor: bool,
}

/// How users have proved who they are.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Method {
    Password,
    SingleSignOn,
}

/// Signs in these users, who all have that address, and returns the cookie's new ticket. The person's other sessions in
/// this browser go on under that ticket, and end when they would have.
pub(super) async fn start(tx: &Tx, email: &str, proven: &[User], method: Method, device: Device) -> Result<String> {
    let (ticket, former) = (new_ticket(), digest_of(&device.ticket));
    let mut others = users::with_email(tx, email).await?;
    others.retain(|other| proven.iter().all(|user| user.id != other.id));
    for session in sessions::with_digest(tx, &former).await? {
        if others.iter().any(|user| session.account == Account::User(user.id)) {
            sessions::move_to(tx, &session, &digest_of(&ticket)).await?;
        }
    }
    sessions::end(tx, &former).await?;

    for user in proven {
        users::save_preferences(tx, &User { language: device.language, ..user.clone() }).await?;
        store::insert(tx, &new_session(tx, &ticket, Account::User(user.id), method, &device)).await?;
    }

    Ok(ticket)
}

pub(super) async fn start_as_owner(tx: &Tx, device: Device) -> Result<String> {
    let ticket = new_ticket();
    store::insert(tx, &new_session(tx, &ticket, Account::Owner, Method::Password, &device)).await?;
    Ok(ticket)
}

fn new_session(tx: &Tx, ticket: &str, account: Account, method: Method, device: &Device) -> Session {
    let is_single_sign_on = method == Method::SingleSignOn;
    Session {
        id: SessionId::new(),
        digest: digest_of(ticket),
        account,
        device: device.name.clone(),
        is_single_sign_on,
        expires_at: tx.now() + if is_single_sign_on { SINGLE_SIGN_ON_LIFETIME } else { SESSION_LIFETIME },
    }
}

/// The holder of a session ticket, in the `wanted` workspace if they belong to it, and otherwise in their first.
pub async fn signed_in_user(
    services: &Arc<Services>,
    ticket: &str,
    wanted: Option<WorkspaceId>,
) -> Result<Option<SignedInUser>> {
    let digest = digest_of(ticket);
    let allows_passwords = services.allows_passwords();
    let memberships =
        services.store.read(move |db| async move { memberships(&db, &digest, allows_passwords).await }).await?;
    let is_wanted = |each: &&Membership| each.workspace.as_ref().is_some_and(|workspace| Some(workspace.id) == wanted);
    let Some(chosen) = memberships.iter().find(is_wanted).or(memberships.first()) else { return Ok(None) };
    Ok(Some(SignedInUser {
        actor: Actor::in_workspace(services.clone(), chosen.principal.clone(), chosen.workspace.clone()),
        name: chosen.name.clone(),
        lacks_second_factor: chosen.lacks_second_factor,
        workspaces: memberships.into_iter().filter_map(|each| each.workspace).collect(),
    }))
}

/// One workspace that a session can open, with the principal that it acts as there.
struct Membership {
    principal: Principal,
    /// The user's name. The owner has none.
    name: Option<String>,
    /// `None` only for the owner of an installation whose workspaces have all been deleted.
    workspace: Option<Workspace>,
    lacks_second_factor: bool,
}

async fn memberships(db: &Db, digest: &str, allows_passwords: bool) -> Result<Vec<Membership>> {
    let as_owner =
        |workspace| Membership { principal: Principal::owner(), name: None, workspace, lacks_second_factor: false };
    let mut found = Vec::new();
    for session in sessions::with_digest(db, digest).await? {
        match session.account {
            Account::Owner => {
                let all = workspaces::all(db).await?;
                if all.is_empty() {
                    found.push(as_owner(None));
                }
                found.extend(all.into_iter().map(Some).map(as_owner));
            }
            Account::User(_) if !session.is_single_sign_on && !allows_passwords => {}
            Account::User(id) => {
                let Some(user) = users::with_id(db, id).await? else { continue };
                let workspace = workspaces::get(db, user.workspace_id).await?;
                let lacks_second_factor =
                    workspace.require_second_factor && !session.is_single_sign_on && user.second_factor_id.is_none();
                let principal =
                    if lacks_second_factor { Principal::user_without_rights(&user) } else { Principal::user(&user) };
                found.push(Membership {
                    principal,
                    name: Some(user.name),
                    workspace: Some(workspace),
                    lacks_second_factor,
                });
            }
        }
    }
    Ok(found)
}

pub async fn own_sessions(actor: &Actor) -> Result<Vec<Session>> {
    let account = actor.principal.account().ok_or(ActionError::NotFound("user"))?;
    actor.read(Permission::Authenticated, move |db, _| async move { Ok(sessions::of(&db, account).await?) }).await
}

/// Ends the session with that ticket. `everywhere` also ends the other sessions of the same accounts.
pub async fn sign_out(store: &Store, ticket: &str, everywhere: bool) -> Result<()> {
    let digest = digest_of(ticket);
    let work = move |tx: Tx| async move {
        if everywhere {
            for session in sessions::with_digest(&tx, &digest).await? {
                sessions::end_all_of(&tx, session.account).await?;
            }
        }
        Ok(sessions::end(&tx, &digest).await?)
    };
    store.write(work).await
}

pub async fn sign_out_owner(principal: &Principal, store: &Store) -> Result<()> {
    require(principal, Permission::Owner)?;
    Ok(store.write(|tx| async move { sessions::end_all_of(&tx, Account::Owner).await }).await?)
}
