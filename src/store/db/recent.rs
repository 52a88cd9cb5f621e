//! Remembers the rows that this process has lately stored, so that it need not offer them to the database again.

use std::collections::HashSet;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::lock;

/// Another node or a restore may remove a row, so what is remembered must not last.
const MAX_AGE: Duration = Duration::from_secs(30);
const MAX_KEYS: usize = 2048;

/// The keys of rows that never change. All are forgotten together.
#[derive(Default)]
pub struct RecentRows(Mutex<Option<(HashSet<String>, Instant)>>);

impl RecentRows {
    pub fn contains(&self, key: &str) -> bool {
        lock(&self.0).as_ref().is_some_and(|(keys, since)| since.elapsed() < MAX_AGE && keys.contains(key))
    }

    pub fn insert(&self, key: String) {
        let mut recent = lock(&self.0);
        recent.take_if(|(keys, since)| since.elapsed() >= MAX_AGE || keys.len() >= MAX_KEYS);
        recent.get_or_insert_with(|| (HashSet::new(), Instant::now())).0.insert(key);
    }
}
