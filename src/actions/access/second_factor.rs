//! Sets up, asks for and removes the second factor of those who sign in with a password.

use std::sync::Arc;
use std::time::Duration;

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

use super::password_check::Attempts;
use super::pending::{Flow, Pending};
use super::session::{self, Device, Method};
use super::sign_in::{SignInResult, require_passwords};
use super::users::{change_entry, own};
use crate::actions::{ActionError, Actor, Result};
use crate::auth::Permission;
use crate::auth::password::digest_of;
use crate::auth::totp::{TotpSecret, new_recovery_codes, recovery_digest};
use crate::model::{Account, AuditEntry, Id, SecondFactor, SecondFactorId, User, UserId};
use crate::services::Services;
use crate::store::{self, Db, Tx, audit_log, second_factors, sessions, users};
use crate::vault::SealPurpose;

/// The field under which the audit log shows a second factor.
pub(super) const FIELD: &str = "second_factor";

/// The users whose password a browser has given, each with the hash that it matched.
#[derive(Serialize, Deserialize)]
struct AwaitedCode(Vec<(UserId, Option<String>)>);

impl Flow for AwaitedCode {
    const NAME: &str = "code";
    const LIFETIME: Duration = Duration::from_secs(600);
}

impl Flow for TotpSecret {
    const NAME: &str = "set-up";
    const LIFETIME: Duration = Duration::from_secs(3600);
}

/// What a typed code turned out to be. Where a person has several factors, the last of these that applies counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum CodeCheck {
    Wrong,
    Throttled,
    UsedBefore,
    Right,
}

pub(super) async fn ask_for_code(tx: &Tx, services: &Services, users: &[User], ticket: &str) -> Result<()> {
    let awaited = AwaitedCode(users.iter().map(|user| (user.id, user.password_hash.clone())).collect());
    Pending::new(ticket, "").keep(tx, &services.vault, &awaited).await
}

/// Finishes a sign-in with the app's code or a recovery code. `None` if this browser has not just given a password.
/// A workspace where the person has another factor stays closed, and one where they have none gets this one.
pub async fn sign_in(services: &Arc<Services>, code: &str, device: Device) -> Result<Option<SignInResult>> {
    require_passwords(services)?;
    let (shared, code) = (services.clone(), code.to_owned());
    let work = move |tx: Tx| async move {
        let pending = Pending::<AwaitedCode>::new(&device.ticket, "");
        let Some(AwaitedCode(awaited)) = pending.get(&tx, &shared.vault).await? else { return Ok(None) };
        let mut proven = Vec::new();
        for (id, hash) in awaited {
            proven.extend(locked(&tx, id).await?.filter(|user| user.password_hash == hash));
        }
        let mut best = None;
        for id in IndexSet::<_>::from_iter(proven.iter().filter_map(|user| user.second_factor_id)) {
            best = best.max(Some((check(&tx, &shared, id, &code).await?, id)));
        }
        let Some((outcome, factor)) = best else { return Ok(None) };
        if outcome != CodeCheck::Right {
            tracing::warn!(user = %proven[0].id, why = %outcome, "a second factor was refused");
            return Ok(Some(if outcome == CodeCheck::Throttled {
                SignInResult::Throttled
            } else {
                SignInResult::Wrong
            }));
        }

        pending.take(&tx, &shared.vault).await?;
        for user in proven.iter_mut().filter(|user| user.second_factor_id.is_none()) {
            set_factor(&tx, user, Some(factor), &device.ticket).await?;
        }
        proven.retain(|user| user.second_factor_id == Some(factor));
        Ok(Some(SignInResult::SignedIn(
            session::start(&tx, &proven[0].email, &proven, Method::Password, device).await?,
        )))
    };
    services.store.write(work).await
}

/// Uses the code up if it is right. The count of attempts is locked first, so two requests cannot both use it.
async fn check(tx: &Tx, services: &Services, id: SecondFactorId, code: &str) -> Result<CodeCheck> {
    let attempts = Attempts::at(&format!("code {id}"));
    if !attempts.admit(tx).await? {
        return Ok(CodeCheck::Throttled);
    }
    let mut factor = second_factors::find(tx, id).await?.ok_or(ActionError::NotFound("second factor"))?;
    let secret: TotpSecret = services.vault.open(SealPurpose::SecondFactor(id), &factor.secret)?;
    let recovery_code = factor.recovery_digests.iter().position(|digest| *digest == recovery_digest(code));
    match (secret.step_of(code, tx.now()), recovery_code) {
        (Some(step), _) if step > factor.last_step => factor.last_step = step,
        (Some(_), _) => return Ok(CodeCheck::UsedBefore),
        (None, Some(index)) => drop(factor.recovery_digests.remove(index)),
        (None, None) => return Ok(CodeCheck::Wrong),
    }
    second_factors::save_use(tx, &factor).await?;
    attempts.forget(tx).await?;
    Ok(CodeCheck::Right)
}

async fn locked(tx: &Tx, id: UserId) -> Result<Option<User>> {
    let Some(user) = users::with_id(tx, id).await? else { return Ok(None) };
    Ok(store::lock(tx, user.workspace_id, id).await?)
}

/// Also ends the user's sessions in other browsers, which have not given that factor's code.
async fn set_factor(tx: &Tx, user: &mut User, factor: Option<SecondFactorId>, ticket: &str) -> Result<()> {
    user.second_factor_id = factor;
    store::update(tx, user).await?;
    sessions::end_others_of(tx, Account::User(user.id), &digest_of(ticket)).await?;
    let entry = change_entry(user, FIELD, [factor.is_none(), factor.is_some()]);
    Ok(audit_log::add(tx, AuditEntry { actor: user.email.clone(), person: user.email.clone(), ..entry }).await?)
}

/// How many recovery codes the caller has left. `None` if they have no second factor.
pub async fn recovery_codes_left(actor: &Actor) -> Result<Option<usize>> {
    let Some(id) = own(actor).await?.and_then(|user| user.second_factor_id) else { return Ok(None) };
    let count = move |db: Db, _| async move {
        Ok(second_factors::find(&db, id).await?.map(|factor| factor.recovery_digests.len()))
    };
    actor.read(Permission::Authenticated, count).await
}

/// The key for the caller's app. It stays the same when the page is loaded again, since they may have scanned it.
pub async fn begin_set_up(actor: &Actor, ticket: &str) -> Result<TotpSecret> {
    let pending = Pending::<TotpSecret>::new(ticket, "");
    let work = move |tx: Tx, actor: Actor| async move {
        let secret = pending.get(&tx, &actor.services.vault).await?.unwrap_or_else(TotpSecret::generate);
        pending.keep(&tx, &actor.services.vault, &secret).await.map(|()| secret)
    };
    actor.write(Permission::Authenticated, work).await
}

/// Turns the second factor on wherever this browser is signed in without one, and returns the recovery codes.
/// `None` if the code is not the app's.
pub async fn finish_set_up(actor: &Actor, ticket: String, code: String) -> Result<Option<Vec<String>>> {
    let work = move |tx: Tx, actor: Actor| async move {
        let (pending, vault) = (Pending::<TotpSecret>::new(&ticket, ""), &actor.services.vault);
        let Some(secret) = pending.get(&tx, vault).await? else { return Ok(None) };
        let Some(last_step) = secret.step_of(&code, tx.now()) else { return Ok(None) };
        let mut open = Vec::new();
        for session in sessions::with_digest(&tx, &digest_of(&ticket)).await? {
            if let Account::User(id) = session.account {
                open.extend(
                    locked(&tx, id)
                        .await?
                        .filter(|user| user.password_hash.is_some() && user.second_factor_id.is_none()),
                );
            }
        }
        if open.is_empty() || pending.take(&tx, vault).await?.is_none() {
            return Ok(None);
        }

        let (id, codes) = (SecondFactorId::new(), new_recovery_codes());
        let secret = vault.seal(SealPurpose::SecondFactor(id), &secret);
        let recovery_digests = codes.iter().map(|code| recovery_digest(code)).collect();
        store::insert(&tx, &SecondFactor { id, secret, last_step, recovery_digests }).await?;
        for user in &mut open {
            set_factor(&tx, user, Some(id), &ticket).await?;
        }
        Ok(Some(codes))
    };
    actor.write(Permission::Authenticated, work).await
}

/// Takes the caller's second factor off in all their workspaces that have it, if the code is right.
pub async fn turn_off(actor: &Actor, ticket: String, code: String) -> Result<CodeCheck> {
    let user = own(actor).await?.ok_or(ActionError::NotFound("user"))?;
    let Some(id) = user.second_factor_id else { return Ok(CodeCheck::Right) };
    let work = move |tx: Tx, actor: Actor| async move {
        let mut holders = Vec::new();
        for other in users::with_email(&tx, &user.email).await? {
            holders.extend(locked(&tx, other.id).await?.filter(|other| other.second_factor_id == Some(id)));
        }
        let outcome = check(&tx, &actor.services, id, &code).await?;
        if outcome != CodeCheck::Right {
            tracing::warn!(user = %user.id, why = %outcome, "a second factor was refused");
            return Ok(outcome);
        }
        for holder in &mut holders {
            set_factor(&tx, holder, None, &ticket).await?;
        }
        second_factors::delete_unused(&tx).await?;
        Ok(outcome)
    };
    actor.write(Permission::Authenticated, work).await
}
