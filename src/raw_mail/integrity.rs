//! Checks stored mail against the hashes taken on arrival, so that damaged mail is never read or sent.

use despacho_mail::{Attachment, Message};

use crate::blobs::BlobError;
use crate::model::Email;
use crate::vault::sha256_hex;

/// Checks the message's fingerprint, which covers the text and every part. Mail that was never admitted has none.
pub fn check_message(email: &Email, message: &Message) -> Result<(), BlobError> {
    match &email.fingerprint {
        Some(recorded) if *recorded != message.fingerprint() => Err(BlobError::Damaged),
        _ => Ok(()),
    }
}

pub fn check_attachment(file: &Attachment, bytes: &[u8]) -> Result<(), BlobError> {
    if sha256_hex(bytes) == file.sha256 { Ok(()) } else { Err(BlobError::Damaged) }
}

/// Checks one of the e-mail's files in the mail store, given whole.
pub fn check_file(email: &Email, key: &str, bytes: &[u8]) -> Result<(), BlobError> {
    if key == email.raw_key && email.fingerprint.is_some() {
        return check_message(email, &Message::parse(bytes));
    }
    for (file, placement) in email.attachments.iter().zip(&email.placements) {
        if email.key_of(placement) == key {
            check_attachment(file, &placement.extract(bytes).ok_or(BlobError::Damaged)?)?;
        }
    }
    Ok(())
}
