//! Polls the store for a workspace's new events.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::actions::Actor;
use crate::actions::crud::view;
use crate::model::{Event, EventId, Id, Timestamp};

pub const POLL_INTERVAL: Duration = Duration::from_millis(200);
/// How far back each poll looks, because an event is timestamped when it is made but is visible only after its commit.
const MAX_COMMIT_DELAY: Duration = Duration::from_secs(3);

/// A reader of a workspace's events that remembers which ones it has already returned.
pub struct EventFeed {
    actor: Actor,
    since: Timestamp,
    seen: BTreeSet<EventId>,
}

impl EventFeed {
    pub fn from_now(actor: Actor) -> Self {
        Self { actor, since: Timestamp::now(), seen: BTreeSet::new() }
    }

    /// The events that no earlier poll returned, oldest first.
    pub async fn poll(&mut self) -> anyhow::Result<Vec<Event>> {
        let now = Timestamp::now();
        let since = self.since.to_string();
        let mut cursor = None;
        let mut events = Vec::new();
        loop {
            let parameters = [("created_at[gte]", since.as_str()), ("sort_by", "created_at"), ("limit", "100")];
            let parameters: Vec<_> =
                parameters.into_iter().chain(cursor.as_deref().map(|cursor| ("cursor", cursor))).collect();
            let page = view::list_by::<Event>(&self.actor, &parameters).await?;
            events.extend(page.records.into_iter().filter(|event| self.seen.insert(event.id)));
            cursor = page.next_cursor;
            if cursor.is_none() {
                break;
            }
        }
        self.since = self.since.max(now - MAX_COMMIT_DELAY);
        self.seen.retain(|id| id.created_at() >= self.since);
        Ok(events)
    }
}
