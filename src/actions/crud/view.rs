//! Getting and listing, for every kind of record.

use schemars::JsonSchema;
use serde::Serialize;

use crate::actions::{ActionError, Actor, ActorScope, Result};
use crate::model::{AgentRun, AgentVersion, Event, RecordKind, Undeliverable};
use crate::services::Services;
use crate::store::list::{self, Listed, Page, Query};
use crate::store::{self, Db, StoreError, events};

pub trait Viewable: Listed<Scope: ActorScope> + Serialize + JsonSchema + Clone {
    /// For "no such …".
    const KIND: RecordKind;

    /// Fills in what is kept in other tables, in lists too.
    fn complete(&mut self, _db: &Db, _: &Services) -> impl Future<Output = Result<(), StoreError>> + Send {
        async { Ok(()) }
    }

    /// Adds what lists leave out.
    fn detail(&mut self, _actor: &Actor) -> impl Future<Output = Result<()>> + Send {
        async { Ok(()) }
    }
}

/// `key` is an id or, for a record that has one, an `external_id`.
pub async fn find<T: Viewable>(actor: &Actor, key: &str) -> Result<T> {
    let (scope, key) = (T::Scope::of(actor)?, key.to_owned());
    let services = actor.services.clone();
    let work = move |db: Db| async move {
        let mut record: T = store::find_by_key(&db, scope, &key).await?.ok_or(ActionError::NotFound(T::KIND.into()))?;
        record.complete(&db, &services).await?;
        Ok(record)
    };
    actor.services.store.read(work).await
}

pub async fn by_id<T: Viewable>(actor: &Actor, id: T::Id) -> Result<T> {
    find(actor, &id.to_string()).await
}

pub async fn get<T: Viewable>(actor: &Actor, key: &str) -> Result<T> {
    let mut record: T = find(actor, key).await?;
    record.detail(actor).await?;
    Ok(record)
}

pub async fn get_by_id<T: Viewable>(actor: &Actor, id: T::Id) -> Result<T> {
    get(actor, &id.to_string()).await
}

pub async fn list<T: Viewable>(actor: &Actor, query: Query) -> Result<Page<T>> {
    let scope = T::Scope::of(actor)?;
    let services = actor.services.clone();
    let work = move |db: Db| async move {
        let mut page = list::page::<T>(&db, scope, query).await?;
        for record in &mut page.records {
            record.complete(&db, &services).await?;
        }
        Ok(page)
    };
    actor.services.store.read(work).await
}

/// A list by the same parameters as the API's.
pub async fn list_by<T: Viewable>(actor: &Actor, parameters: &[(&str, &str)]) -> Result<Page<T>> {
    let parameters: Vec<_> = parameters.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())).collect();
    list(actor, super::query::parse::<T>(&parameters)?).await
}

impl Viewable for AgentRun {
    const KIND: RecordKind = RecordKind::AgentRun;
}

impl Viewable for Undeliverable {
    const KIND: RecordKind = RecordKind::Undeliverable;
}

impl Viewable for AgentVersion {
    const KIND: RecordKind = RecordKind::AgentVersion;
}

impl Viewable for Event {
    const KIND: RecordKind = RecordKind::Event;

    async fn complete(&mut self, db: &Db, _: &Services) -> Result<(), StoreError> {
        events::complete(db, self).await
    }
}
