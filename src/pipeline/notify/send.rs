//! Queues a message to a user, and hands it to the relay, at least once.

use std::sync::Arc;
use std::time::Duration;

use mail_builder::MessageBuilder;
use mail_builder::headers::raw::Raw;

use crate::egress::{MailRelay, RelayError};
use crate::locale;
use crate::model::{Id, Letter, OutgoingMail, OutgoingMailId, User};
use crate::services::Services;
use crate::store::queue::{self, Claimed};
use crate::store::{self, StoreError, Tx, outgoing_mail, users};
use crate::vault::SealPurpose;

const FIRST_PAUSE: Duration = Duration::from_secs(2);
const LONGEST_PAUSE: Duration = Duration::from_secs(3600);
/// With the pauses above, about a day.
const MAX_ATTEMPTS: u32 = 35;

/// Writes the letter in the user's language. Without a relay it does nothing.
pub async fn enqueue(
    tx: &Tx,
    services: &Services,
    user: &User,
    write: impl FnOnce() -> Letter,
) -> Result<(), StoreError> {
    if services.mail_relay.is_none() {
        return Ok(());
    }
    let id = OutgoingMailId::new();
    let letter = services.vault.seal(SealPurpose::Letter(id), &locale::write_in(user.language, write));
    queue::insert_due(tx, &OutgoingMail { id, workspace_id: user.workspace_id, user_id: user.id, letter, attempts: 0 })
        .await
}

pub async fn send(services: Arc<Services>, claimed: Claimed<OutgoingMail>) -> anyhow::Result<()> {
    let Claimed { job: mut mail, claim, .. } = claimed;
    let recipient = mail.user_id;
    let user = services.store.read(move |db| async move { users::with_id(&db, recipient).await }).await?;
    let mut outcome: Result<(), RelayError> = Ok(());
    if let Some((user, relay)) = user.zip(services.mail_relay.as_ref()) {
        let letter: Letter = services.vault.open(SealPurpose::Letter(mail.id), &mail.letter)?;
        let raw = compose(relay, &user, mail.id, &letter)?;
        let sent = services.egress.send_mail(relay, Some((&user.email, &raw))).await;
        outcome = sent.map_err(|error| error.redacted(letter.password_link.as_deref()));
    }
    mail.attempts += 1;
    let is_over = outcome.as_ref().err().is_none_or(|error| error.is_permanent || mail.attempts >= MAX_ATTEMPTS);
    let error = outcome.err().map(|error| error.to_string());
    if let Some(error) = &error {
        tracing::warn!(user = %recipient, ?error, is_given_up = is_over, "the relay did not take a message");
    }
    let save = move |tx: Tx| async move {
        let pause = (FIRST_PAUSE * (1 << (mail.attempts - 1).min(16))).min(LONGEST_PAUSE);
        if claim.release(&tx, Some(tx.now() + pause)).await? {
            users::save_mail_error(&tx, recipient, error).await?;
            if is_over { store::remove(&tx, &mail).await? } else { outgoing_mail::save_attempts(&tx, &mail).await? }
        }
        Ok(())
    };
    Ok(services.store.write_until_available(save).await?)
}

/// Every attempt has the same Message-ID, so that a mail program shows the message once.
fn compose(relay: &MailRelay, user: &User, id: OutgoingMailId, letter: &Letter) -> std::io::Result<Vec<u8>> {
    MessageBuilder::new()
        .from(("Despacho", relay.from.as_str()))
        .to(user.email.as_str())
        .subject(letter.subject.replace(char::is_control, " "))
        .message_id(format!("{id}@{}", relay.own_domain()))
        .date(id.created_at().seconds())
        .header("Auto-Submitted", Raw::new("auto-generated"))
        .text_body(letter.text.as_str())
        .write_to_vec()
}
