//! Limits how many requests each token may make in a second on this node.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use crate::model::Timestamp;

/// A fixed-window rate limiter that counts each principal's requests in the current second.
pub struct RateLimit {
    pub per_second: u32,
    /// The current second, and each principal's count in it. The map is emptied each second, which keeps it small.
    window: Mutex<(i64, HashMap<String, u32>)>,
}

impl RateLimit {
    pub fn new(per_second: u32) -> Self {
        Self { per_second, window: Mutex::default() }
    }

    /// Counts one request, and returns whether it is within the limit.
    pub fn allows(&self, principal: &str, now: Timestamp) -> bool {
        let (second, counts) = &mut *self.window.lock().unwrap_or_else(PoisonError::into_inner);
        if std::mem::replace(second, now.seconds()) != now.seconds() {
            counts.clear();
        }
        let count = counts.entry(principal.to_owned()).or_default();
        *count = count.saturating_add(1);
        *count <= self.per_second
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_caller_has_its_own_count_in_each_second() {
        let limit = RateLimit::new(2);
        let allows = |(principal, millis)| limit.allows(principal, Timestamp::from_millis(millis));
        assert_eq!(
            [("a", 0), ("a", 10), ("a", 999), ("b", 999), ("a", 1000)].map(allows),
            [true, true, false, true, true]
        );
    }
}
