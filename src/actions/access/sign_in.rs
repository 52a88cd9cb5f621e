//! Signs people in to and out of the back office. Every session is a row, so it starts and ends on all nodes at once.

use std::sync::Arc;
use std::time::Duration;

use crate::actions::actor::require;
use crate::actions::{ActionError, Actor, Result, ValidationErrors};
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

/// Limits how many sign-ins may be hashing a password or waiting to do so.
static SIGN_IN_PERMITS: tokio::sync::Semaphore = tokio::sync::Semaphore::const_new(32);

/// The outcome of an attempt to sign in.
pub enum SignInResult {
    /// Holds the session's secret ticket, which goes into the cookie.
    SignedIn(String),
    Wrong,
    Throttled,
}

/// The person behind a session cookie, with their current workspace and all those that they can open.
pub struct SignedInUser {
    pub actor: Actor,
    pub name: Option<String>,
    pub workspaces: Vec<Workspace>,
}

/// Makes a one-time sign-in link for the owner. `fallback_url` is used if no server has stored its URL yet.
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
            && sessions::consume_link(&tx, &link).await?
        {
            return start_session(&tx, vec![Account::Owner], device).await;
        }
        Ok(SignInResult::Wrong)
    };
    store.write(work).await
}

/// The invitation link with that ticket and the user it invites, if the link is still valid.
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

/// Accepts an invitation: uses up the link, sets the user's password and signs them in.
pub async fn join(store: &Store, ticket: &str, password: &str, device: String) -> Result<SignInResult> {
    let Some((link, user)) = invited(store, ticket).await? else { return Ok(SignInResult::Wrong) };
    let hash = hash_new_password(password).await?;
    store
        .write(move |tx| async move {
            if sessions::consume_link(&tx, &link).await? {
                set_password(&tx, &[user], hash, device).await
            } else {
                Ok(SignInResult::Wrong)
            }
        })
        .await
}

pub async fn by_password(store: &Store, email: &str, password: &str, device: String) -> Result<SignInResult> {
    let Some(matching) = users_with_password(store, email.trim().to_lowercase(), password).await? else {
        return Ok(SignInResult::Throttled);
    };
    if matching.is_empty() {
        return Ok(SignInResult::Wrong);
    }
    let work = move |tx: Tx| async move {
        for user in &matching {
            lock_if_password_unchanged(&tx, user).await?;
        }
        start_session(&tx, matching.iter().map(|user| Account::User(user.id)).collect(), device).await
    };
    store.write(work).await
}

/// Changes the user's password in each workspace where it is `current`, and ends their other sessions there.
pub async fn change_password(actor: &Actor, current: &str, new: &str, device: String) -> Result<SignInResult> {
    let Some(Account::User(id)) = actor.principal.account() else { return Err(ActionError::NotFound("user")) };
    let store = &actor.services.store;
    let Some(matching) = users_with_password(store, actor.principal.name.clone(), current).await? else {
        return Ok(SignInResult::Throttled);
    };
    if !matching.iter().any(|user| user.id == id) {
        return Ok(SignInResult::Wrong);
    }
    let hash = hash_new_password(new).await?;
    store.write(move |tx| async move { set_password(&tx, &matching, hash, device).await }).await
}

/// The users with that address and password, or `None` if the attempt is throttled.
/// An unknown address takes the same time and is throttled in the same way, so that it cannot be told apart.
async fn users_with_password(store: &Store, email: String, password: &str) -> Result<Option<Vec<User>>> {
    let Ok(_permit) = SIGN_IN_PERMITS.try_acquire() else { return Ok(None) };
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
    let total = candidates.len();
    let mut matching = Vec::new();
    for user in candidates {
        if password::verify(password, user.password_hash.as_deref().unwrap_or_default()).await? {
            matching.push(user);
        }
    }
    // The count of attempts is reset only if the password fits every user with that address. If one were enough, an
    // admin of another workspace could create such a user and sign in as it between guesses.
    if total > 0 && matching.len() == total {
        store.write(move |tx| async move { sessions::forget_attempts(&tx, &digest).await }).await?;
    }
    Ok(Some(matching))
}

async fn hash_new_password(password: &str) -> Result<String> {
    if password.chars().count() < MIN_PASSWORD_CHARS {
        return Err(
            ValidationErrors::field("password", format!("must have at least {MIN_PASSWORD_CHARS} characters")).into()
        );
    }
    Ok(password::hash(password).await?)
}

/// Locks the user and fails if the password has changed, since an admin may have reset it while it was being checked.
async fn lock_if_password_unchanged(tx: &Tx, seen: &User) -> Result<User> {
    let current: Option<User> = store::lock(tx, seen.workspace_id, seen.id).await?;
    current.filter(|user| user.password_hash == seen.password_hash).ok_or(ActionError::NotFound("user"))
}

async fn set_password(tx: &Tx, users: &[User], hash: String, device: String) -> Result<SignInResult> {
    for user in users {
        store::update(tx, &User { password_hash: Some(hash.clone()), ..lock_if_password_unchanged(tx, user).await? })
            .await?;
        sessions::end_all_of(tx, Account::User(user.id)).await?;
    }
    start_session(tx, users.iter().map(|user| Account::User(user.id)).collect(), device).await
}

async fn start_session(tx: &Tx, accounts: Vec<Account>, device: String) -> Result<SignInResult> {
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

/// The holder of a session ticket, in the `wanted` workspace if they belong to it, and otherwise in their first.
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

/// One workspace that a session can open, with the principal that it acts as there.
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
