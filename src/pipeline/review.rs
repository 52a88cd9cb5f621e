//! Stores in an e-mail's `needs_review` what would otherwise vanish unseen.

use crate::model::{Email, ReviewReason};
use crate::store::{StoreError, Tx, emails};

/// Stores the reasons of a new result. While a run waits, those in `deferred_review` stay there. Returns whether a
/// reason was raised, for which the caller writes the event.
pub async fn after_reading(
    tx: &Tx,
    email: &mut Email,
    mut raised: Vec<ReviewReason>,
    is_waiting: bool,
) -> Result<bool, StoreError> {
    if raised.is_empty() && email.deferred_review.is_empty() {
        return Ok(false);
    }
    if !is_waiting {
        raised.append(&mut email.deferred_review);
    }
    let has_raised = !raised.is_empty();
    if has_raised {
        email.needs_review.extend(raised);
        (email.dismissed_by, email.dismissed_at, email.updated_at) = (None, None, tx.now());
    }
    emails::save_review(tx, email).await?;
    Ok(has_raised)
}

/// For when no run of the e-mail waits any more. Returns whether a reason was raised.
pub async fn raise_deferred(tx: &Tx, email: &mut Email) -> Result<bool, StoreError> {
    after_reading(tx, email, Vec::new(), false).await
}
