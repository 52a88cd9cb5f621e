//! Getting into the back office. Every sign-in is a row, so it holds on each node and ends on all of them at once.

use std::sync::Arc;
use std::time::Duration;

use crate::actions::actor::require;
use crate::actions::{ActionError, Actor, Invalid, Result};
use crate::auth::password::{self, digest_of, new_ticket};
use crate::auth::{Permission, Principal};
use crate::model::{Account, Id, Session, SessionId, SignInLink, User, Workspace, WorkspaceId};
use crate::services::Services;
use crate::store::{self, Db, Store, Tx, installation, sessions, users, workspaces};

pub const SESSION_LIFETIME: Duration = Duration::from_secs(14 * 24 * 3600);
pub const MIN_PASSWORD_CHARS: usize = 12;
const OWNER_LINK_LIFETIME: Duration = Duration::from_secs(15 * 60);
const INVITATION_LIFETIME: Duration = Duration::from_secs(7 * 24 * 3600);
const FREE_ATTEMPTS: u32 = 5;
const FIRST_PAUSE: Duration = Duration::from_secs(30);
const LONGEST_PAUSE: Duration = Duration::from_secs(15 * 60);

/// The sign-ins that may wait for their turn at hashing.
static IN_LINE: tokio::sync::Semaphore = tokio::sync::Semaphore::const_new(32);

pub enum SignInResult {
    /// The ticket for the cookie.
    SignedIn(String),
    Wrong,
    Throttled,
}

/// A signed-in browser, in one of its workspaces.
pub struct SignedInUser {
    pub actor: Actor,
    pub name: Option<String>,
    pub workspaces: Vec<Workspace>,
}

/// `fallback_url` is for an installation on which no server has run yet.
pub async fn owner_link(principal: &Principal, store: &Store, fallback_url: String) -> Result<String> {
    require(principal, Permission::Owner)?;
    let work = move |tx: Tx| async move {
        let app_url = installation::app_url(&tx).await?.unwrap_or(fallback_url);
        new_link(&tx, &app_url, Account::Owner).await
    };
    store.write(work).await
}

pub(super) async fn new_link(tx: &Tx, app_url: &str, account: Account) -> Result<String> {
    let ticket = new_ticket();
    let (page, lifetime) = match account {
        Account::Owner => ("sign-in", OWNER_LINK_LIFETIME),
        Account::User(_) => ("join", INVITATION_LIFETIME),
    };
    store::insert(tx, &SignInLink { digest: digest_of(&ticket), account, expires_at: tx.now() + lifetime }).await?;
    Ok(format!("{app_url}/{page}/{ticket}"))
}

pub async fn by_owner_link(store: &Store, ticket: &str, device: String) -> Result<SignInResult> {
    let digest = digest_of(ticket);
    let work = move |tx: Tx| async move {
        if let Some(link) = sessions::link(&tx, &digest).await?
            && link.account == Account::Owner
            && sessions::use_up(&tx, &link).await?
        {
            return begin(&tx, vec![Account::Owner], device).await;
        }
        Ok(SignInResult::Wrong)
    };
    store.write(work).await
}

/// Whom a link invites, if it still works.
pub async fn invited(store: &Store, ticket: &str) -> Result<Option<(SignInLink, User)>> {
    let digest = digest_of(ticket);
    let work = move |db: Db| async move {
        let Some(link @ SignInLink { account: Account::User(id), .. }) = sessions::link(&db, &digest).await? else {
            return Ok(None);
        };
        Ok(users::with_id(&db, id).await?.map(|user| (link, user)))
    };
    store.read(work).await
}

pub async fn join(store: &Store, ticket: &str, password: &str, device: String) -> Result<SignInResult> {
    let Some((link, user)) = invited(store, ticket).await? else { return Ok(SignInResult::Wrong) };
    let hash = hash_of_new(password).await?;
    store
        .write(move |tx| async move {
            if sessions::use_up(&tx, &link).await? {
                set_password(&tx, &[user], hash, device).await
            } else {
                Ok(SignInResult::Wrong)
            }
        })
        .await
}

pub async fn by_password(store: &Store, email: &str, password: &str, device: String) -> Result<SignInResult> {
    let Some(opened) = users_opened_by(store, email.trim().to_lowercase(), password).await? else {
        return Ok(SignInResult::Throttled);
    };
    if opened.is_empty() {
        return Ok(SignInResult::Wrong);
    }
    let work = move |tx: Tx| async move {
        for user in &opened {
            unchanged(&tx, user).await?;
        }
        begin(&tx, opened.iter().map(|user| Account::User(user.id)).collect(), device).await
    };
    store.write(work).await
}

/// In each workspace where it is the same. Ends their other sign-ins.
pub async fn change_password(actor: &Actor, current: &str, new: &str, device: String) -> Result<SignInResult> {
    let Some(Account::User(id)) = actor.principal.account() else { return Err(ActionError::NotFound("user")) };
    let store = &actor.services.store;
    let Some(opened) = users_opened_by(store, actor.principal.name.clone(), current).await? else {
        return Ok(SignInResult::Throttled);
    };
    if !opened.iter().any(|user| user.id == id) {
        return Ok(SignInResult::Wrong);
    }
    let hash = hash_of_new(new).await?;
    store.write(move |tx| async move { set_password(&tx, &opened, hash, device).await }).await
}

/// `None` while that address has to wait. An unknown address costs the same time and waits alike.
async fn users_opened_by(store: &Store, email: String, password: &str) -> Result<Option<Vec<User>>> {
    let Ok(_place) = IN_LINE.try_acquire() else { return Ok(None) };
    let digest = digest_of(&email);
    let attempt = move |tx: Tx| async move {
        let pause = |count: u32| {
            count.checked_sub(FREE_ATTEMPTS).map(|over| (FIRST_PAUSE * (1 << over.min(10))).min(LONGEST_PAUSE))
        };
        let digest = digest_of(&email);
        if sessions::attempts(&tx, &digest)
            .await?
            .is_some_and(|(count, last)| pause(count).is_some_and(|pause| last + pause > tx.now()))
        {
            return Ok(None);
        }
        sessions::count_attempt(&tx, &digest).await?;
        users::with_email(&tx, &email).await.map(Some)
    };
    let Some(mut candidates) = store.write(attempt).await? else { return Ok(None) };
    candidates.retain(|user| user.password_hash.is_some());
    if candidates.is_empty() {
        password::hash(password).await?;
    }
    let (total, mut opened) = (candidates.len(), Vec::new());
    for user in candidates {
        if password::verify(password, user.password_hash.as_deref().unwrap_or_default()).await? {
            opened.push(user);
        }
    }
    // Otherwise an admin elsewhere could make a user of that address, and sign in as it between guesses.
    if total > 0 && opened.len() == total {
        store.write(move |tx| async move { sessions::forget_attempts(&tx, &digest).await }).await?;
    }
    Ok(Some(opened))
}

async fn hash_of_new(password: &str) -> Result<String> {
    if password.chars().count() < MIN_PASSWORD_CHARS {
        return Err(Invalid::field("password", format!("must have at least {MIN_PASSWORD_CHARS} characters")).into());
    }
    Ok(password::hash(password).await?)
}

/// An admin may have reset the password while it was being checked.
async fn unchanged(tx: &Tx, seen: &User) -> Result<User> {
    let current: Option<User> = store::lock(tx, seen.workspace_id, seen.id).await?;
    current.filter(|user| user.password_hash == seen.password_hash).ok_or(ActionError::NotFound("user"))
}

async fn set_password(tx: &Tx, users: &[User], hash: String, device: String) -> Result<SignInResult> {
    for user in users {
        store::update(tx, &User { password_hash: Some(hash.clone()), ..unchanged(tx, user).await? }).await?;
        sessions::end_all_of(tx, Account::User(user.id)).await?;
    }
    begin(tx, users.iter().map(|user| Account::User(user.id)).collect(), device).await
}

async fn begin(tx: &Tx, accounts: Vec<Account>, device: String) -> Result<SignInResult> {
    let ticket = new_ticket();
    for account in accounts {
        store::insert(
            tx,
            &Session {
                id: SessionId::new(),
                digest: digest_of(&ticket),
                account,
                device: device.clone(),
                expires_at: tx.now() + SESSION_LIFETIME,
            },
        )
        .await?;
    }
    Ok(SignInResult::SignedIn(ticket))
}

/// Whoever holds that cookie: in the wanted workspace if they belong to it, and otherwise in their first.
pub async fn signed_in_user(
    services: &Arc<Services>,
    ticket: &str,
    wanted: Option<WorkspaceId>,
) -> Result<Option<SignedInUser>> {
    let digest = digest_of(ticket);
    let memberships = services.store.read(move |db| async move { memberships(&db, &digest).await }).await?;
    let is_wanted = |each: &&Membership| each.workspace.as_ref().is_some_and(|workspace| Some(workspace.id) == wanted);
    let Some(chosen) = memberships.iter().find(is_wanted).or(memberships.first()) else { return Ok(None) };
    Ok(Some(SignedInUser {
        actor: Actor::in_workspace(services.clone(), chosen.principal.clone(), chosen.workspace.clone()),
        name: chosen.name.clone(),
        workspaces: memberships.into_iter().filter_map(|each| each.workspace).collect(),
    }))
}

/// One workspace that a sign-in opens, and as whom.
struct Membership {
    principal: Principal,
    /// The user's name. The owner has none.
    name: Option<String>,
    /// `None` only for the owner of an installation whose workspaces have all been deleted.
    workspace: Option<Workspace>,
}

async fn memberships(db: &Db, digest: &str) -> Result<Vec<Membership>> {
    let as_owner = |workspace| Membership { principal: Principal::owner(), name: None, workspace };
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
            Account::User(id) => {
                let Some(user) = users::with_id(db, id).await? else { continue };
                let workspace = Some(workspaces::get(db, user.workspace_id).await?);
                found.push(Membership { principal: Principal::user(&user), name: Some(user.name), workspace });
            }
        }
    }
    Ok(found)
}

pub async fn own_sessions(actor: &Actor) -> Result<Vec<Session>> {
    let account = actor.principal.account().ok_or(ActionError::NotFound("user"))?;
    actor.read(Permission::Authenticated, move |db, _| async move { Ok(sessions::of(&db, account).await?) }).await
}

/// `everywhere` also ends the other sign-ins of whoever that ticket stands for.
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
