//! Fits an e-mail's texts into the room that a prompt has.

use despacho_workflow::Redactor;

use crate::reader_pool::abridge::abridge;

/// How much text the body and the documents share.
pub const BUDGET_BYTES: usize = 120_000;
/// How far past its share a text is redacted, so that the cut cannot leave half a secret. Secrets are at most 64 KiB.
const REDACTION_MARGIN_BYTES: usize = 4 * (64 << 10);

/// The text, redacted and then cut to about `room` bytes.
pub fn excerpt(text: &str, room: usize, redactor: &Redactor) -> String {
    let redacted = redactor.redact(&abridge(text, room + REDACTION_MARGIN_BYTES));
    abridge(&redacted, if text.len() > room { room } else { usize::MAX }).into_owned()
}

/// The most that any one text may have, so that short texts are whole and the long ones share what is left.
pub fn fair_share(mut lengths: Vec<usize>, mut budget: usize) -> usize {
    lengths.sort_unstable();
    for (done, &length) in lengths.iter().enumerate() {
        let share = budget / (lengths.len() - done);
        if length > share {
            return share;
        }
        budget -= length;
    }
    lengths.last().copied().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_texts_share_what_the_short_ones_leave() {
        assert_eq!(fair_share(vec![500, 10, 900], 100), 45);
        assert_eq!(fair_share(vec![30, 60], 100), 60);
    }

    #[test]
    fn an_excerpt_is_redacted_before_it_is_cut_and_says_that_it_was() {
        let mut redactor = Redactor::default();
        redactor.learn(["s3cret-value"]);
        assert_eq!(
            excerpt("${{a}} s3cret-value and then s3cret-value", 16, &redactor),
            "${{a}} [REDA\n[cut short: text is left out here]\nTED]"
        );
    }
}
