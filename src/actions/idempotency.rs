//! Lets the first of several equal requests act, and gives the others its answer. Answers are stored sealed, because
//! one may hold a new secret.

use std::time::{Duration, Instant};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Result;
use crate::model::Timestamp;
use crate::services::Services;
use crate::store::Tx;
use crate::store::idempotency::{self, Reservation};
use crate::vault::SealPurpose;

pub struct IdempotencyKey<'a> {
    pub services: &'a Services,
    pub id: String,
}

pub enum PriorRequest<T> {
    /// This request is the first, and has to [`settle`](IdempotencyKey::settle) the key.
    None,
    Answered(T),
    /// The first is still at work, or died, and may have had its effect.
    Unfinished,
    /// The key was first used for a request with another digest.
    OtherRequest,
}

impl IdempotencyKey<'_> {
    /// Waits for an earlier request's answer for as long as `patience`.
    pub async fn reserve<T: DeserializeOwned>(
        &self,
        digest: &str,
        lifetime: Duration,
        patience: Duration,
    ) -> Result<PriorRequest<T>> {
        let (vault, purpose, started) = (&self.services.vault, SealPurpose::Idempotency(&self.id), Instant::now());
        loop {
            // Even the digest is sealed: from it, a short secret in the body could be guessed.
            let (id, request) = (self.id.clone(), vault.seal(purpose, &digest));
            let reserve =
                move |tx: Tx| async move { idempotency::reserve(&tx, &id, &request, tx.now() + lifetime).await };
            let Reservation::Taken { request, answer } = self.services.store.write(reserve).await? else {
                return Ok(PriorRequest::None);
            };
            if vault.open::<String>(purpose, &request)? != digest {
                return Ok(PriorRequest::OtherRequest);
            }
            if let Some(answer) = answer {
                return Ok(PriorRequest::Answered(vault.open(purpose, &answer)?));
            }
            if started.elapsed() > patience {
                return Ok(PriorRequest::Unfinished);
            }
            tokio::time::sleep(Duration::from_millis(50).max(started.elapsed() / 10)).await;
        }
    }

    /// Without an answer the request did nothing, and the key is free again.
    pub async fn settle(&self, answer: Option<&impl Serialize>) {
        let id = self.id.clone();
        let sealed = answer.map(|answer| self.services.vault.seal(SealPurpose::Idempotency(&id), answer));
        let stored = self.services.store.write(move |tx| async move { idempotency::settle(&tx, &id, sealed).await });
        if let Err(error) = stored.await {
            tracing::warn!(%error, "an idempotent answer could not be stored");
        }
    }

    /// Stores an answer without a reservation.
    pub async fn keep(&self, answer: &impl Serialize, lifetime: Duration) -> Result<()> {
        let (id, sealed) = (self.id.clone(), self.services.vault.seal(SealPurpose::Idempotency(&self.id), answer));
        let keep = move |tx: Tx| async move { idempotency::keep(&tx, &id, &sealed, tx.now() + lifetime).await };
        Ok(self.services.store.write(keep).await?)
    }

    pub async fn kept<T: DeserializeOwned>(&self) -> Result<Option<T>> {
        let id = self.id.clone();
        let read = move |db| async move { idempotency::kept(&db, &id, Timestamp::now()).await };
        let sealed = self.services.store.read(read).await?;
        Ok(sealed.map(|sealed| self.services.vault.open(SealPurpose::Idempotency(&self.id), &sealed)).transpose()?)
    }
}
