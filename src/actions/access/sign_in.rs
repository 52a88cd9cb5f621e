//! Signs people in to the back office by a password or a single-use link, and sets their passwords.

use std::sync::Arc;
use std::time::Duration;

use super::password_check::{forget_attempts, users_with_password};
use super::second_factor;
use super::session::{self, Device, Method};
use crate::actions::actor::require;
use crate::actions::{ActionError, Actor, Refusal, Result, ValidationErrors};
use crate::auth::password::{self, digest_of, new_ticket};
use crate::auth::{Permission, Principal};
use crate::model::{Account, SignInLink, User, ValueFault};
use crate::services::Services;
use crate::store::{self, Db, Store, Tx, installation, sessions, users};

pub const MIN_PASSWORD_CHARS: usize = 12;
const OWNER_LINK_LIFETIME: Duration = Duration::from_secs(15 * 60);
const INVITATION_LIFETIME: Duration = Duration::from_secs(7 * 24 * 3600);
const PASSWORD_RESET_LIFETIME: Duration = Duration::from_secs(3600);

/// What a single-use link is for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum LinkKind {
    OwnerSignIn,
    Invitation,
    PasswordReset,
}

/// The outcome of an attempt to sign in.
pub enum SignInResult {
    /// Holds the session's secret ticket, which goes into the cookie.
    SignedIn(String),
    /// The password was right, and the code of a second factor has to follow. Holds the new ticket of the browser,
    /// which is already signed in wherever the person has no second factor.
    NeedsCode(String),
    Wrong,
    Throttled,
}

/// Makes a one-time sign-in link for the owner. `fallback_url` is used if no server has stored its URL yet.
pub async fn owner_link(principal: &Principal, store: &Store, fallback_url: String) -> Result<String> {
    require(principal, Permission::Owner)?;
    let work = move |tx: Tx| async move {
        let app_url = installation::app_url(&tx).await?.unwrap_or(fallback_url);
        new_link(&tx, &app_url, Account::Owner, LinkKind::OwnerSignIn).await
    };
    store.write(work).await
}

pub(super) async fn new_link(tx: &Tx, app_url: &str, account: Account, kind: LinkKind) -> Result<String> {
    let ticket = new_ticket();
    let (page, lifetime) = match kind {
        LinkKind::OwnerSignIn => ("sign-in", OWNER_LINK_LIFETIME),
        LinkKind::Invitation => ("join", INVITATION_LIFETIME),
        LinkKind::PasswordReset => ("join", PASSWORD_RESET_LIFETIME),
    };
    let is_password_reset = kind == LinkKind::PasswordReset;
    let link = SignInLink { digest: digest_of(&ticket), account, is_password_reset, expires_at: tx.now() + lifetime };
    store::insert(tx, &link).await?;
    Ok(format!("{app_url}/{page}/{ticket}"))
}

pub async fn by_owner_link(store: &Store, ticket: &str, device: Device) -> Result<SignInResult> {
    let digest = digest_of(ticket);
    let work = move |tx: Tx| async move {
        if let Some(link) = sessions::link(&tx, &digest).await?
            && link.account == Account::Owner
            && sessions::consume_link(&tx, &link).await?
        {
            return session::start_as_owner(&tx, device).await.map(SignInResult::SignedIn);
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

/// Uses up an invitation or a link for a new password, sets the password and signs the user in. Their other workspaces
/// open too, where they have the same password or this browser is signed in.
pub async fn join(services: &Arc<Services>, ticket: &str, password: &str, device: Device) -> Result<SignInResult> {
    require_passwords(services)?;
    let (store, services) = (&services.store, services.clone());
    let Some((link, user)) = invited(store, ticket).await? else { return Ok(SignInResult::Wrong) };
    let hash = hash_new_password(password).await?;
    let email = user.email.clone();
    let work = move |tx: Tx| async move {
        if !sessions::consume_link(&tx, &link).await? {
            return Ok(None);
        }
        let mut own = if link.is_password_reset { users::with_email(&tx, &user.email).await? } else { Vec::new() };
        own.retain(|other| other.id != user.id && other.password_hash.is_some());
        own.insert(0, user);
        set_password(&tx, &mut own, hash).await.map(|()| Some(own))
    };
    let Some(mut own) = store.write(work).await? else { return Ok(SignInResult::Wrong) };
    own.extend(users_with_password(store, email, password).await?.unwrap_or_default());
    store.write(move |tx| async move { sign_in(&tx, &services, &own, device).await }).await
}

pub async fn by_password(
    services: &Arc<Services>,
    email: &str,
    password: &str,
    device: Device,
) -> Result<SignInResult> {
    require_passwords(services)?;
    let (store, services) = (&services.store, services.clone());
    let Some(matching) = users_with_password(store, email.trim().to_lowercase(), password).await? else {
        return Ok(SignInResult::Throttled);
    };
    if matching.is_empty() {
        return Ok(SignInResult::Wrong);
    }
    store.write(move |tx| async move { sign_in(&tx, &services, &matching, device).await }).await
}

/// Changes the user's password in each workspace where it is `current`, and ends their other sessions there.
/// A workspace with another second factor than this one is left out, since its code has not been given.
pub async fn change_password(actor: &Actor, current: &str, new: &str, device: Device) -> Result<SignInResult> {
    let Some(Account::User(id)) = actor.principal.account() else { return Err(ActionError::NotFound("user")) };
    require_passwords(&actor.services)?;
    let store = &actor.services.store;
    let Some(mut matching) = users_with_password(store, actor.principal.name.clone(), current).await? else {
        return Ok(SignInResult::Throttled);
    };
    let Some(own_factor) = matching.iter().find(|user| user.id == id).map(|user| user.second_factor_id) else {
        return Ok(SignInResult::Wrong);
    };
    matching.retain(|user| user.second_factor_id.is_none() || user.second_factor_id == own_factor);
    let (hash, services) = (hash_new_password(new).await?, actor.services.clone());
    let work = move |tx: Tx| async move {
        let open = sessions::with_digest(&tx, &digest_of(&device.ticket)).await?;
        let has_given_code =
            open.iter().any(|session| session.account == Account::User(id) && !session.is_single_sign_on);
        set_password(&tx, &mut matching, hash).await?;
        if !has_given_code {
            return sign_in(&tx, &services, &matching, device).await;
        }
        session::start(&tx, &matching[0].email, &matching, Method::Password, device).await.map(SignInResult::SignedIn)
    };
    store.write(work).await
}

async fn hash_new_password(password: &str) -> Result<String> {
    if password.chars().count() < MIN_PASSWORD_CHARS {
        return Err(ValidationErrors::field("password", ValueFault::TooShort(MIN_PASSWORD_CHARS as u64)).into());
    }
    Ok(password::hash(password).await?)
}

/// Locks the user and fails if the password has changed, since an admin may have reset it while it was being checked.
async fn lock_if_password_unchanged(tx: &Tx, seen: &User) -> Result<User> {
    let current: Option<User> = store::lock(tx, seen.workspace_id, seen.id).await?;
    current.filter(|user| user.password_hash == seen.password_hash).ok_or(ActionError::NotFound("user"))
}

async fn set_password(tx: &Tx, users: &mut [User], hash: String) -> Result<()> {
    for user in users {
        *user = User { password_hash: Some(hash.clone()), ..lock_if_password_unchanged(tx, user).await? };
        store::update(tx, user).await?;
        sessions::end_all_of(tx, Account::User(user.id)).await?;
        forget_attempts(tx, user).await?;
    }
    Ok(())
}

/// Signs in the users whose password was right, and asks for a code for those who have a second factor. The others do
/// not wait for it, or a factor in one workspace could lock the person out of all.
async fn sign_in(tx: &Tx, services: &Services, proven: &[User], device: Device) -> Result<SignInResult> {
    let mut users = Vec::<User>::new();
    for user in proven {
        if users.iter().all(|earlier| earlier.id != user.id) {
            users.push(lock_if_password_unchanged(tx, user).await?);
        }
    }
    let without_factor = Vec::from_iter(users.iter().filter(|user| user.second_factor_id.is_none()).cloned());
    let ticket = session::start(tx, &users[0].email, &without_factor, Method::Password, device).await?;
    if without_factor.len() == users.len() {
        return Ok(SignInResult::SignedIn(ticket));
    }
    second_factor::ask_for_code(tx, services, &users, &ticket).await.map(|()| SignInResult::NeedsCode(ticket))
}

pub(super) fn require_passwords(services: &Services) -> Result<()> {
    if services.allows_passwords() { Ok(()) } else { Err(ActionError::Excluded(Refusal::NoPasswords)) }
}
