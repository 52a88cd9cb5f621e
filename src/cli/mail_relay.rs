//! The flags for the mail that Despacho sends to its users.

use anyhow::Context;

use crate::egress::MailRelay;

/// The flags that name the SMTP relay and the sender.
#[derive(clap::Args)]
#[command(next_help_heading = "Mail to users")]
pub struct MailRelayOptions {
    /// Send notices, invitations and password links through this server, such as smtp://user:password@host:587
    #[arg(long, value_name = "URL")]
    mail_relay: Option<String>,
    /// The sender of mail to users [default: despacho@ and the first --domain]
    #[arg(long, value_name = "ADDRESS")]
    mail_from: Option<String>,
}

impl MailRelayOptions {
    pub fn relay(&self, domain: &str) -> anyhow::Result<Option<MailRelay>> {
        let Some(url) = self.mail_relay.as_deref().filter(|url| !url.is_empty()) else { return Ok(None) };
        let from = self.mail_from.clone().unwrap_or_else(|| format!("despacho@{domain}"));
        let from = despacho_mail::bare_address(&from).context("--mail-from must be an e-mail address")?;
        MailRelay::new(url, from.to_owned()).map(Some)
    }
}
