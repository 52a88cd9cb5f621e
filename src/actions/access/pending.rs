//! Remembers what a browser has begun, on any node, until that browser finishes it.

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::actions::Result;
use crate::auth::password::digest_of;
use crate::model::Sealed;
use crate::store::{Db, Tx, pending_flows};
use crate::vault::{SealPurpose, Vault};

/// What is kept between the steps of one kind of flow.
pub trait Flow: Serialize + DeserializeOwned {
    const NAME: &str;
    const LIFETIME: Duration;
}

/// The place of one flow, which only the browser with that cookie can find.
#[derive(Clone)]
pub struct Pending<T>(String, std::marker::PhantomData<fn() -> T>);

impl<T: Flow> Pending<T> {
    /// `state` tells a browser's flows apart, where it can have several of a kind.
    pub fn new(ticket: &str, state: &str) -> Self {
        Self(digest_of(&format!("{} {} {state}", T::NAME, digest_of(ticket))), std::marker::PhantomData)
    }

    pub async fn keep(&self, tx: &Tx, vault: &Vault, flow: &T) -> Result<()> {
        let content = vault.seal(SealPurpose::PendingFlow(&self.0), flow);
        Ok(pending_flows::put(tx, &self.0, content, tx.now() + T::LIFETIME).await?)
    }

    pub async fn get(&self, db: &Db, vault: &Vault) -> Result<Option<T>> {
        self.open(vault, pending_flows::get(db, &self.0).await?)
    }

    /// Ends the flow. Of two callers, only one gets it.
    pub async fn take(&self, tx: &Tx, vault: &Vault) -> Result<Option<T>> {
        self.open(vault, pending_flows::take(tx, &self.0).await?)
    }

    fn open(&self, vault: &Vault, content: Option<Sealed>) -> Result<Option<T>> {
        Ok(content.map(|content| vault.open(SealPurpose::PendingFlow(&self.0), &content)).transpose()?)
    }
}
