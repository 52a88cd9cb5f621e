//! A workspace's events as they come.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::actions::Actor;
use crate::actions::crud::view;
use crate::model::{Event, EventId, Id, Timestamp};

pub const LOOK_EVERY: Duration = Duration::from_millis(200);
/// An event's time is that of its making, and it shows only at its commit.
const LATENESS: Duration = Duration::from_secs(3);

pub struct Feed {
    actor: Actor,
    since: Timestamp,
    told: BTreeSet<EventId>,
}

impl Feed {
    pub fn from_now(actor: Actor) -> Self {
        Self { actor, since: Timestamp::now(), told: BTreeSet::new() }
    }

    /// Oldest first, and each only once.
    pub async fn news(&mut self) -> anyhow::Result<Vec<Event>> {
        let (now, since, mut cursor, mut news) = (Timestamp::now(), self.since.to_string(), None, Vec::new());
        loop {
            let parameters = [("created_at[gte]", since.as_str()), ("sort_by", "created_at"), ("limit", "100")];
            let parameters: Vec<_> =
                parameters.into_iter().chain(cursor.as_deref().map(|cursor| ("cursor", cursor))).collect();
            let page = view::list_by::<Event>(&self.actor, &parameters).await?;
            news.extend(page.records.into_iter().filter(|event| self.told.insert(event.id)));
            cursor = page.next_cursor;
            if cursor.is_none() {
                break;
            }
        }
        self.since = self.since.max(now - LATENESS);
        self.told.retain(|id| id.created_at() >= self.since);
        Ok(news)
    }
}
