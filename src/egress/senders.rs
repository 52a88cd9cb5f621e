//! Verifies a message's sender with SPF, DKIM and DMARC. A verdict in a header that the sender wrote never counts.

use std::borrow::Cow;
use std::net::IpAddr;
use std::time::Duration;

use despacho_mail::Verdict;
use hickory_resolver::TokioResolver;
use jiff::fmt::rfc2822::DateTimeParser;
use mail_auth::dmarc::verify::DmarcParameters;
use mail_auth::spf::verify::SpfParameters;
use mail_auth::{AuthenticatedMessage, DkimResult, DmarcResult, MessageAuthenticator, SpfOutput, SpfResult};

use super::arc;
use crate::model::{Authentication, Timestamp};

const DEADLINE: Duration = Duration::from_secs(20);
const DATES: DateTimeParser = DateTimeParser::new().relaxed_weekday(true);

/// The SMTP client that delivered a message, as SPF needs to know it.
/// Mail from other sources has no peer.
#[derive(Debug, Clone)]
pub struct Peer {
    pub address: IpAddr,
    /// The name that the client gave in HELO or EHLO.
    pub helo_name: String,
    /// Empty for a bounce.
    pub mail_from: String,
}

/// The verifier of SPF, DKIM, DMARC and ARC for incoming mail.
pub struct SenderChecks {
    authenticator: MessageAuthenticator,
    /// The domains whose ARC seals are trusted.
    trusted_sealers: Vec<String>,
}

impl SenderChecks {
    pub(super) fn new(resolver: TokioResolver, trusted_sealers: Vec<String>) -> Self {
        Self { authenticator: MessageAuthenticator(resolver), trusted_sealers }
    }

    /// Signatures are judged as of `arrival`.
    pub async fn verify(&self, raw: &[u8], peer: Option<&Peer>, own_name: &str, arrival: Timestamp) -> Authentication {
        let undecided = Authentication { spf: Verdict::Error, dkim: Verdict::Error, dmarc: Verdict::Error };
        tokio::time::timeout(DEADLINE, self.check(raw, peer, own_name, arrival)).await.unwrap_or(undecided)
    }

    async fn check(&self, raw: &[u8], peer: Option<&Peer>, own_name: &str, arrival: Timestamp) -> Authentication {
        let envelope_domain =
            peer.map_or("", |peer| peer.mail_from.rsplit_once('@').map_or(&peer.helo_name, |(_, domain)| domain));
        let spf_output = match peer {
            Some(Peer { address, helo_name, mail_from }) => {
                self.authenticator
                    .verify_spf(SpfParameters::verify_mail_from(*address, helo_name, own_name, mail_from))
                    .await
            }
            None => SpfOutput::default(),
        };
        let spf = match spf_output.result() {
            SpfResult::Pass => Verdict::Pass,
            SpfResult::Fail | SpfResult::SoftFail => Verdict::Fail,
            SpfResult::TempError | SpfResult::PermError => Verdict::Error,
            SpfResult::Neutral | SpfResult::None => Verdict::None,
        };
        let raw = with_crlf_line_ends(raw);
        let Some(message) = parse_as_of(&raw, arrival) else {
            return Authentication { spf, ..Authentication::default() };
        };
        let signatures = self.authenticator.verify_dkim(&message).await;
        let verdicts: Vec<Verdict> = signatures.iter().map(|signature| dkim_verdict(signature.result())).collect();
        let best =
            [Verdict::Pass, Verdict::Error, Verdict::Fail].into_iter().find(|verdict| verdicts.contains(verdict));
        let policy = self
            .authenticator
            .verify_dmarc(DmarcParameters::new(&message, &signatures, envelope_domain, &spf_output))
            .await;
        let dmarc = match policy.result() {
            DmarcResult::Pass => Verdict::Pass,
            // A failure is not certain without a peer, because SPF was never checked and might have passed.
            DmarcResult::Fail(_) if peer.is_none() && !verdicts.contains(&Verdict::Fail) => Verdict::None,
            DmarcResult::Fail(_) => Verdict::Fail,
            DmarcResult::TempError(_) | DmarcResult::PermError(_) => Verdict::Error,
            DmarcResult::None => Verdict::None,
        };
        let own = Authentication { spf, dkim: best.unwrap_or_default(), dmarc };
        self.sealed_verdicts(&message, own).await.unwrap_or(own)
    }

    /// Takes the verdicts of the last hop, such as SES. Unless DMARC passed there, returns those that a trusted
    /// forwarder sealed with ARC, if there are any.
    pub async fn apply_arc_verdicts(&self, raw: &[u8], last: Authentication, arrival: Timestamp) -> Authentication {
        let sealed = async { self.sealed_verdicts(&parse_as_of(raw, arrival)?, last).await };
        tokio::time::timeout(DEADLINE, sealed).await.ok().flatten().unwrap_or(last)
    }

    async fn sealed_verdicts(
        &self,
        message: &AuthenticatedMessage<'_>,
        last: Authentication,
    ) -> Option<Authentication> {
        if last.dmarc == Verdict::Pass || self.trusted_sealers.is_empty() {
            return None;
        }
        arc::first_verdicts(&self.authenticator.verify_arc(message).await, &self.trusted_sealers, message.from())
    }
}

/// Takes the expiry off each signature that was valid at that time, since the library compares it with the clock. What
/// is signed is the header's text, which stays as it is.
fn parse_as_of(raw: &[u8], arrival: Timestamp) -> Option<AuthenticatedMessage<'_>> {
    let mut message = AuthenticatedMessage::parse(raw)?;
    let dkim = message.dkim_headers.iter_mut().map(|each| (each.header.t, &mut each.header.x));
    let arc = message.ams_headers.iter_mut().map(|each| (each.header.t, &mut each.header.x));
    for (signed_at, expires_at) in dkim.chain(arc) {
        if *expires_at > signed_at.max(arrival.seconds() as u64) {
            *expires_at = 0;
        }
    }
    Some(message)
}

/// When a saved message arrived, by its last hop or else by its `Date`.
pub fn stated_arrival(raw: &[u8]) -> Option<Timestamp> {
    let message = AuthenticatedMessage::parse(head_of(raw))?;
    ["received", "date"].into_iter().find_map(|wanted| {
        let (_, value) = message.headers.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted.as_bytes()))?;
        let date = String::from_utf8_lossy(value.rsplit(|&byte| byte == b';').next()?);
        let date = Vec::from_iter(date.split_whitespace()).join(" ");
        Timestamp::from_seconds(DATES.parse_timestamp(date).ok()?.as_second())
    })
}

/// Enough of a message for its headers, so that reading them does not hash a large body.
pub(super) fn head_of(raw: &[u8]) -> &[u8] {
    &raw[..raw.len().min(despacho_mail::MAX_HEADER_BYTES)]
}

/// Restores CRLF line ends, because a message saved on Unix has lost the carriage returns that its signature covers.
fn with_crlf_line_ends(raw: &[u8]) -> Cow<'_, [u8]> {
    let headers = raw.windows(4).position(|end| end == b"\r\n\r\n").map_or(raw, |end| &raw[..end]);
    if !headers.windows(2).any(|pair| pair == b"\n\n") {
        return raw.into();
    }
    let lines = raw.split(|&byte| byte == b'\n').map(|line| line.strip_suffix(b"\r").unwrap_or(line));
    let mut restored = Vec::with_capacity(raw.len());
    lines.for_each(|line| restored.extend(line.iter().chain(b"\r\n")));
    restored.truncate(restored.len() - 2);
    restored.into()
}

fn dkim_verdict(result: &DkimResult) -> Verdict {
    match result {
        DkimResult::Pass => Verdict::Pass,
        DkimResult::Neutral(_) | DkimResult::Fail(_) | DkimResult::PermError(_) => Verdict::Fail,
        DkimResult::TempError(_) => Verdict::Error,
        DkimResult::None => Verdict::None,
    }
}
