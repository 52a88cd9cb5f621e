//! Mails a link for a new password to someone who has forgotten theirs.

use std::sync::Arc;

use super::password_check::Attempts;
use super::sign_in::{LinkKind, new_link, require_passwords};
use crate::actions::Result;
use crate::model::Account;
use crate::pipeline::notify::{letters, send};
use crate::services::Services;
use crate::store::{Tx, users};

/// The outcome is the same whether the address is known or not. The old password works until the link is used.
pub async fn request(services: &Arc<Services>, email: &str) -> Result<()> {
    require_passwords(services)?;
    let (shared, email) = (services.clone(), email.trim().to_lowercase());
    let work = move |tx: Tx| async move {
        if Attempts::at(&format!("reset {email}")).admit(&tx).await?
            && let Some(user) = users::with_email(&tx, &email).await?.iter().find(|user| user.password_hash.is_some())
        {
            let link = new_link(&tx, &shared.settings.app_url, Account::User(user.id), LinkKind::PasswordReset).await?;
            send::enqueue(&tx, &shared, user, || letters::password_reset(&link)).await?;
        }
        Ok(())
    };
    services.store.write(work).await
}
