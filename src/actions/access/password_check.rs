//! Checks a password against the users who have one address, and slows down whoever guesses.

use std::time::Duration;

use crate::actions::Result;
use crate::auth::password::{self, digest_of};
use crate::model::User;
use crate::store::{Store, StoreError, Tx, sessions, users};

const FREE_ATTEMPTS: u32 = 5;
const FIRST_PAUSE: Duration = Duration::from_secs(30);
const LONGEST_PAUSE: Duration = Duration::from_secs(15 * 60);

/// Limits how many sign-ins may be hashing a password or waiting to do so.
static SIGN_IN_PERMITS: tokio::sync::Semaphore = tokio::sync::Semaphore::const_new(32);

/// A count of attempts, after too many of which each further one has to wait longer.
pub struct Attempts(String);

impl Attempts {
    pub fn at(what: &str) -> Self {
        Self(digest_of(what))
    }

    /// The passwords that were wrong for this user, and for all others with the same address.
    fn wrong(user: &User) -> Self {
        Self::at(&format!("user {}", user.id))
    }

    /// The passwords that were wrong for this user, and right for another with the same address. They hold up no
    /// sign-in, but only the opening of this workspace along with another. Without that, an admin elsewhere could make
    /// a user with this address, and try one password after another for free.
    fn beside_another(user: &User) -> Self {
        Self::at(&format!("beside {}", user.id))
    }

    pub async fn forget(&self, tx: &Tx) -> Result<(), StoreError> {
        sessions::forget_attempts(tx, &self.0).await
    }

    /// Counts one more attempt, unless it has to wait.
    pub async fn admit(&self, tx: &Tx) -> Result<bool, StoreError> {
        let pause = |count: u32| {
            count.checked_sub(FREE_ATTEMPTS).map(|over| (FIRST_PAUSE * (1 << over.min(10))).min(LONGEST_PAUSE))
        };
        let earlier = sessions::attempts(tx, &self.0).await?;
        if earlier.is_some_and(|(count, last)| pause(count).is_some_and(|pause| last + pause > tx.now())) {
            return Ok(false);
        }
        sessions::count_attempt(tx, &self.0).await.map(|()| true)
    }
}

pub async fn forget_attempts(tx: &Tx, user: &User) -> Result<(), StoreError> {
    Attempts::wrong(user).forget(tx).await?;
    Attempts::beside_another(user).forget(tx).await
}

/// The users with that address and password, or `None` if the attempt is throttled.
/// An unknown address takes the same time and is throttled in the same way, so that it cannot be told apart.
pub async fn users_with_password(store: &Store, email: String, password: &str) -> Result<Option<Vec<User>>> {
    let Ok(_permit) = SIGN_IN_PERMITS.try_acquire() else { return Ok(None) };
    let (candidates, is_throttled) = store.write(move |tx| admit(tx, email)).await?;
    if candidates.is_empty() && !is_throttled {
        password::hash(password).await?;
    }
    let mut checked = Vec::new();
    for user in candidates {
        checked.push((password::verify(password, user.password_hash.as_deref().unwrap_or_default()).await?, user));
    }
    if !checked.iter().any(|(is_right, _)| *is_right) {
        return Ok((!is_throttled).then(Vec::new));
    }
    Ok(Some(store.write(move |tx| settle(tx, checked)).await?).filter(|users| !users.is_empty()))
}

/// Counts the attempt before the password is checked, so that many at once count too. Returns the users for whom it may
/// be checked, and whether there are others.
async fn admit(tx: Tx, email: String) -> Result<(Vec<User>, bool), StoreError> {
    let mut all = users::with_email(&tx, &email).await?;
    all.retain(|user| user.password_hash.is_some());
    if all.is_empty() {
        return Ok((Vec::new(), !Attempts::at(&email).admit(&tx).await?));
    }
    let (mut admitted, mut is_throttled) = (Vec::new(), false);
    for user in all {
        if Attempts::wrong(&user).admit(&tx).await? { admitted.push(user) } else { is_throttled = true }
    }
    Ok((admitted, is_throttled))
}

/// Takes back the attempts after a password that was right for someone, and returns whom it signs in.
async fn settle(tx: Tx, checked: Vec<(bool, User)>) -> Result<Vec<User>, StoreError> {
    let is_right_for_one = checked.iter().filter(|(is_right, _)| *is_right).count() == 1;
    let mut admitted = Vec::new();
    for (_, user) in &checked {
        admitted.push(Attempts::beside_another(user).admit(&tx).await?);
    }
    // If no user with this password is admitted, the answer tells whether it is right for the others. That is a guess.
    let tells_nothing = checked.iter().zip(&admitted).any(|((is_right, _), is_admitted)| *is_right && *is_admitted);
    let mut signed_in = Vec::new();
    for ((is_right, user), is_admitted) in checked.into_iter().zip(admitted) {
        if is_right && (is_admitted || is_right_for_one) {
            forget_attempts(&tx, &user).await?;
            signed_in.push(user);
        } else if is_admitted || tells_nothing {
            sessions::take_back_attempt(&tx, &Attempts::wrong(&user).0).await?;
        }
    }
    Ok(signed_in)
}
