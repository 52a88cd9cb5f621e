//! Chooses whose SPF, DKIM and DMARC verdicts an incoming message gets: its provider's, or those of our own checks.

use despacho_mail::Verdict;

use super::envelope::Origin;
use crate::egress::{provider_verdicts, stated_arrival};
use crate::model::{Authentication, MailProvider, Timestamp};
use crate::services::Services;

pub async fn verdicts(services: &Services, origin: &Origin, raw: &[u8]) -> Authentication {
    let given = match origin {
        Origin::Ses(receipt) => Some(receipt.authentication),
        Origin::Mailbox { provider: Some(provider), .. } => provider_verdicts(*provider, raw),
        _ => None,
    };
    let Some(checks) = &services.sender_checks else { return given.unwrap_or_default() };
    let arrival = match origin {
        Origin::Smtp(_) => None,
        Origin::Ses(receipt) => receipt.arrived_at,
        Origin::Mailbox { arrived_at, .. } => *arrived_at,
        Origin::Upload { .. } | Origin::Import { .. } => stated_arrival(raw),
    };
    let arrival = arrival.unwrap_or_else(Timestamp::now);
    if let Some(given) = given {
        return checks.apply_arc_verdicts(raw, given, arrival).await;
    }

    let own = checks.verify(raw, origin.peer(), services.settings.primary_domain(), arrival).await;
    // Exchange rewrites bodies, so a broken signature says nothing about the sender.
    let is_rewritten = matches!(origin, Origin::Mailbox { provider: Some(MailProvider::Microsoft), .. });
    let excused = |verdict| if is_rewritten && verdict == Verdict::Fail { Verdict::None } else { verdict };
    Authentication { dkim: excused(own.dkim), dmarc: excused(own.dmarc), ..own }
}
