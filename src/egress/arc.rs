//! Reads the SPF, DKIM and DMARC verdicts that a forwarder sealed with ARC (RFC 8617) before forwarding broke them.

use mail_auth::{ArcOutput, DkimResult};

use super::authentication_results;
use crate::model::Authentication;

/// The verdicts of the earliest trusted sealer that only trusted sealers follow.
/// An untrusted sealer later in the chain could have changed the message. A set without verdicts is passed over:
/// Google adds one to mail that it sends.
pub fn first_verdicts(chain: &ArcOutput, trusted: &[String], from: &str) -> Option<Authentication> {
    let is_trusted = |domain: &str| trusted.iter().any(|sealer| sealer.eq_ignore_ascii_case(domain));
    let sets = chain.sets().iter().rev().take_while(|set| is_trusted(&set.seal.header.d));
    let earliest = sets.filter_map(|set| authentication_results::read(set.results.value, from)).last();
    earliest.filter(|_| *chain.result() == DkimResult::Pass)
}
