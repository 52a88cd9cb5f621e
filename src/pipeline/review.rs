//! Adds reasons to an e-mail's `needs_review`, so that a person sees what the analysis missed.

use crate::model::{Email, ReviewReason, Timestamp};
use crate::store::{StoreError, Tx, emails};

/// Adds the review reasons of a new result. While a run waits, the reasons in `deferred_review` stay there. Returns
/// whether a reason was raised, in which case the caller emits the event.
pub fn add_reasons(email: &mut Email, mut raised: Vec<ReviewReason>, is_waiting: bool, now: Timestamp) -> bool {
    if !is_waiting {
        raised.append(&mut email.deferred_review);
    }
    let has_raised = !raised.is_empty();
    if has_raised {
        email.needs_review.extend(raised);
        email.dismissed_by = None;
        email.dismissed_at = None;
        email.updated_at = now;
    }
    has_raised
}

/// Raises and stores the deferred reasons, once no run of the e-mail waits any more. Returns whether there were any.
pub async fn raise_deferred(tx: &Tx, email: &mut Email) -> Result<bool, StoreError> {
    let has_raised = add_reasons(email, Vec::new(), false, tx.now());
    if has_raised {
        emails::save_review(tx, email).await?;
    }
    Ok(has_raised)
}
