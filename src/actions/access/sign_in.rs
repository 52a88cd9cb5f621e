//! Getting into the back office. Every sign-in is a row, so it holds on each node and ends on all of them at once.

use std::sync::Arc;
use std::time::Duration;

use crate::actions::{ActionError, Actor, Invalid, Result};
use crate::auth::Principal;
use crate::auth::password::{self, digest_of, new_ticket};
use crate::model::{Id, Session, SessionId, SignInLink, User, UserId, Workspace, WorkspaceId};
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
pub async fn owner_link(store: &Store, fallback_url: String) -> Result<String> {
    let work = move |tx: Tx| async move {
        new_link(&tx, &installation::app_url(&tx).await?.unwrap_or(fallback_url), None).await
    };
    store.write(work).await
}

pub(in crate::actions) async fn new_link(tx: &Tx, app_url: &str, user_id: Option<UserId>) -> Result<String> {
    let (ticket, (page, lifetime)) = (
        new_ticket(),
        if user_id.is_some() { ("join", INVITATION_LIFETIME) } else { ("sign-in", OWNER_LINK_LIFETIME) },
    );
    store::insert(tx, &SignInLink { digest: digest_of(&ticket), user_id, expires_at: tx.now() + lifetime }).await?;
    Ok(format!("{app_url}/{page}/{ticket}"))
}

pub async fn by_owner_link(store: &Store, ticket: &str, device: String) -> Result<SignInResult> {
    let digest = digest_of(ticket);
    let work = move |tx: Tx| async move {
        match sessions::link(&tx, &digest).await?.filter(|link| link.user_id.is_none()) {
            Some(link) if sessions::use_up(&tx, &link).await? => begin(&tx, vec![None], device).await,
            _ => Ok(SignInResult::Wrong),
        }
    };
    store.write(work).await
}

/// Whom a link invites, if it still works.
pub async fn invited(store: &Store, ticket: &str) -> Result<Option<(SignInLink, User)>> {
    let digest = digest_of(ticket);
    let work = move |db: Db| async move {
        let Some(link @ SignInLink { user_id: Some(id), .. }) = sessions::link(&db, &digest).await? else {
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
        begin(&tx, opened.iter().map(|user| Some(user.id)).collect(), device).await
    };
    store.write(work).await
}

/// In each workspace where it is the same. Ends their other sign-ins.
pub async fn change_password(actor: &Actor, current: &str, new: &str, device: String) -> Result<SignInResult> {
    let (store, id) = (&actor.services.store, actor.principal.user_id().ok_or(ActionError::NotFound("user"))?);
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
        sessions::end_all_of(tx, Some(user.id)).await?;
    }
    begin(tx, users.iter().map(|user| Some(user.id)).collect(), device).await
}

async fn begin(tx: &Tx, users: Vec<Option<UserId>>, device: String) -> Result<SignInResult> {
    let ticket = new_ticket();
    for user_id in users {
        store::insert(
            tx,
            &Session {
                id: SessionId::new(),
                digest: digest_of(&ticket),
                user_id,
                device: device.clone(),
                expires_at: tx.now() + SESSION_LIFETIME,
            },
        )
        .await?;
    }
    Ok(SignInResult::SignedIn(ticket))
}

/// In the wanted workspace if the ticket opens that, and otherwise in its first.
pub async fn member(
    db: &Db,
    services: Arc<Services>,
    ticket: &str,
    wanted: Option<WorkspaceId>,
) -> Result<Option<SignedInUser>> {
    let (mut seats, mut is_owner) = (Vec::new(), false);
    for session in sessions::with_digest(db, &digest_of(ticket)).await? {
        match session.user_id {
            None => {
                is_owner = true;
                seats.extend(workspaces::all(db).await?.into_iter().map(|workspace| (workspace, None)));
            }
            Some(id) => {
                if let Some(user) = users::with_id(db, id).await? {
                    seats.push((workspaces::get(db, user.workspace_id).await?, Some(user)));
                }
            }
        }
    }
    if seats.is_empty() && !is_owner {
        return Ok(None);
    }
    let (workspace, user) =
        seats.iter().find(|(workspace, _)| Some(workspace.id) == wanted).or(seats.first()).cloned().unzip();
    let user = user.flatten();
    let actor = Actor {
        services,
        principal: user.as_ref().map_or_else(Principal::operator, Principal::user).into(),
        workspace: workspace.map(Arc::new),
    };
    Ok(Some(SignedInUser {
        actor,
        name: user.map(|user| user.name),
        workspaces: seats.into_iter().map(|(workspace, _)| workspace).collect(),
    }))
}

pub async fn own_sessions(actor: &Actor) -> Result<Vec<Session>> {
    let user = actor.principal.user_id();
    Ok(actor.services.store.read(move |db| async move { sessions::of(&db, user).await }).await?)
}

/// `everywhere` also ends the other sign-ins of whoever that ticket stands for.
pub async fn sign_out(store: &Store, ticket: &str, everywhere: bool) -> Result<()> {
    let digest = digest_of(ticket);
    let work = move |tx: Tx| async move {
        if everywhere {
            for session in sessions::with_digest(&tx, &digest).await? {
                sessions::end_all_of(&tx, session.user_id).await?;
            }
        }
        Ok(sessions::end(&tx, &digest).await?)
    };
    store.write(work).await
}

pub async fn sign_out_owner(store: &Store) -> Result<()> {
    Ok(store.write(|tx| async move { sessions::end_all_of(&tx, None).await }).await?)
}
