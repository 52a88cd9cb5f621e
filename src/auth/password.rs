//! Hashes passwords with Argon2id, and makes the random tokens ("tickets") in cookies and sign-in links.

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use tokio::sync::Semaphore;

use crate::vault::{random_bytes, sha256_hex};

/// Only one password is hashed at a time. Each hash takes 19 MiB and a core, which a flood of sign-ins must not take
/// from mail processing.
static HASHING_PERMITS: Semaphore = Semaphore::const_new(1);

pub async fn hash(password: &str) -> anyhow::Result<String> {
    let _permit = HASHING_PERMITS.acquire().await?;
    Ok(tokio::task::block_in_place(|| Argon2::default().hash_password(password.as_bytes()))?.to_string())
}

pub async fn verify(password: &str, hash: &str) -> anyhow::Result<bool> {
    let _permit = HASHING_PERMITS.acquire().await?;
    let hash = PasswordHash::new(hash)?;
    Ok(tokio::task::block_in_place(|| Argon2::default().verify_password(password.as_bytes(), &hash)).is_ok())
}

/// A random 256-bit token for a cookie or a link.
pub fn new_ticket() -> String {
    BASE64_URL_SAFE_NO_PAD.encode(random_bytes::<32>())
}

/// The hash of a ticket, which is stored instead of the ticket itself.
pub fn digest_of(ticket: &str) -> String {
    sha256_hex(ticket)
}
