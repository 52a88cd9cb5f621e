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

/// A handle on one stored key, under which a request is reserved and its answer is kept.
pub struct IdempotencyKey<'a> {
    pub services: &'a Services,
    pub id: String,
}

/// What is known of an earlier request that used the same idempotency key.
pub enum PriorRequest<T> {
    /// This request is the first, and has to [`settle`](IdempotencyKey::finish) the key.
    None,
    Answered(T),
    /// The first request is still running, or died, and may have had its effect.
    Unfinished,
    /// The key was first used for a request with another digest.
    OtherRequest,
}

impl IdempotencyKey<'_> {
    /// Reserves the key for this request. If an earlier one holds it, waits up to `max_wait` for that one's answer.
    pub async fn reserve<T: DeserializeOwned>(
        &self,
        digest: &str,
        lifetime: Duration,
        max_wait: Duration,
    ) -> Result<PriorRequest<T>> {
        let vault = &self.services.vault;
        let purpose = SealPurpose::Idempotency(&self.id);
        let started = Instant::now();
        loop {
            let id = self.id.clone();
            // The digest is sealed too, because a short secret in the body could be guessed from it.
            let request = vault.seal(purpose, &digest);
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
            if started.elapsed() > max_wait {
                return Ok(PriorRequest::Unfinished);
            }
            tokio::time::sleep(Duration::from_millis(50).max(started.elapsed() / 10)).await;
        }
    }

    /// Stores the answer for a reserved key. `None` means that the request did nothing, and frees the key.
    pub async fn finish(&self, answer: Option<&impl Serialize>) {
        let id = self.id.clone();
        let sealed = answer.map(|answer| self.services.vault.seal(SealPurpose::Idempotency(&id), answer));
        let stored = self.services.store.write(move |tx| async move { idempotency::finish(&tx, &id, sealed).await });
        if let Err(error) = stored.await {
            tracing::warn!(%error, "an idempotent answer could not be stored");
        }
    }

    /// Stores an answer without a reservation.
    pub async fn store_answer(&self, answer: &impl Serialize, lifetime: Duration) -> Result<()> {
        let id = self.id.clone();
        let sealed = self.services.vault.seal(SealPurpose::Idempotency(&self.id), answer);
        let keep = move |tx: Tx| async move { idempotency::store_answer(&tx, &id, &sealed, tx.now() + lifetime).await };
        Ok(self.services.store.write(keep).await?)
    }

    /// The answer stored under the key, unless it has expired.
    pub async fn stored_answer<T: DeserializeOwned>(&self) -> Result<Option<T>> {
        let id = self.id.clone();
        let read = move |db| async move { idempotency::stored_answer(&db, &id, Timestamp::now()).await };
        let sealed = self.services.store.read(read).await?;
        Ok(sealed.map(|sealed| self.services.vault.open(SealPurpose::Idempotency(&self.id), &sealed)).transpose()?)
    }
}
