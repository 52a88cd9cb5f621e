//! Shortens an e-mail's texts so that they fit into the prompt.

use despacho_documents::abridge;
use despacho_workflow::Redactor;

/// How much text the body and the documents share.
pub const BUDGET_BYTES: usize = 120_000;
/// How far past its share a text is redacted, so that the cut cannot leave half a secret. Secrets are at most 64 KiB.
const REDACTION_MARGIN_BYTES: usize = 4 * (64 << 10);

/// Redacts the text and then cuts it to about `max_bytes`.
pub fn excerpt(text: &str, max_bytes: usize, redactor: &Redactor) -> String {
    let redacted = redactor.redact(&abridge(text, max_bytes + REDACTION_MARGIN_BYTES));
    abridge(&redacted, if text.len() > max_bytes { max_bytes } else { usize::MAX }).into_owned()
}

/// Returns the length limit for each text, such that short texts stay whole and long ones share what is left.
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
        redactor.add_secrets(["s3cret-value"]);
        assert_eq!(
            excerpt("${{a}} s3cret-value and then s3cret-value", 16, &redactor),
            "${{a}} [REDA\n[cut short: text is left out here]\nTED]"
        );
    }
}
