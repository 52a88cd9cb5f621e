//! Derives each step's `kobana.idempotency_key`.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{Call, Json};

/// The digest from which a run's idempotency keys are derived.
/// Runs with the same seed have the same key at each position.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct IdempotencySeed(String);

impl IdempotencySeed {
    /// Digests the values. Neither the order of an object's keys nor the spelling of a number matters.
    pub fn of(parts: Vec<Json>) -> Self {
        Self(Json::Array(parts).digest())
    }

    /// The key for one call. It has the shape of a UUID, which is what most APIs ask for.
    pub(crate) fn key(&self, Call { position, index }: Call) -> String {
        let index = index.map(|index| format!(" {index}")).unwrap_or_default();
        let mut bytes = Sha256::digest(format!("{} {position}{index}", self.0));
        bytes[6] = bytes[6] & 0x0f | 0x40;
        bytes[8] = bytes[8] & 0x3f | 0x80;
        [0..4, 4..6, 6..8, 8..10, 10..16].map(|group| hex::encode(&bytes[group])).join("-")
    }
}
