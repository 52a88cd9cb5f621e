//! Reads the SPF, DKIM and DMARC verdicts that a forwarder sealed with ARC (RFC 8617) before forwarding broke them.

use despacho_mail::Verdict;
use mail_auth::{ArcOutput, DkimResult};

use crate::model::Authentication;

/// The verdicts of the earliest trusted sealer that only trusted sealers follow.
/// An untrusted sealer later in the chain could have changed the message.
pub fn first_verdicts(chain: &ArcOutput, trusted: &[String], from: &str) -> Option<Authentication> {
    let is_trusted = |domain: &str| trusted.iter().any(|sealer| sealer.eq_ignore_ascii_case(domain));
    let first = chain.sets().iter().rev().take_while(|set| is_trusted(&set.seal.header.d)).last()?;
    let from_domain = from.rsplit('@').next()?;
    (*chain.result() == DkimResult::Pass)
        .then(|| read_results(&String::from_utf8_lossy(first.results.value), from_domain))
}

/// Parses an `ARC-Authentication-Results` header. A DMARC verdict about another domain is ignored, because it means
/// that the forwarder has rewritten `From`.
fn read_results(header: &str, from_domain: &str) -> Authentication {
    let header = without_comments_and_quotes(header).to_lowercase();
    let verdict = |method: &str| {
        let results = header.split(';').filter_map(|result| {
            let mut pairs = result.split_whitespace().filter_map(|pair| pair.split_once('='));
            let (_, outcome) = pairs.next().filter(|(name, _)| *name == method)?;
            let is_about_from =
                pairs.any(|(name, domain)| name == "header.from" && domain.eq_ignore_ascii_case(from_domain));
            (method != "dmarc" || is_about_from).then_some(match outcome {
                "pass" => Verdict::Pass,
                "fail" | "softfail" => Verdict::Fail,
                "temperror" | "permerror" => Verdict::Error,
                _ => Verdict::None,
            })
        });
        // One good DKIM signature is enough. SPF and DMARC have one result each, so a second one was injected and no
        // pass counts.
        let results: Vec<Verdict> = results.collect();
        let is_signed = method == "dkim" && results.contains(&Verdict::Pass);
        match results[..] {
            _ if is_signed => Verdict::Pass,
            [only] => only,
            _ => results.into_iter().find(|&each| each != Verdict::Pass).unwrap_or_default(),
        }
    };
    Authentication { spf: verdict("spf"), dkim: verdict("dkim"), dmarc: verdict("dmarc") }
}

/// Removes a header's comments and quoted strings, because both can repeat what the sender wrote.
fn without_comments_and_quotes(header: &str) -> String {
    let mut depth = 0usize;
    let mut is_quoted = false;
    let mut is_escaped = false;
    let is_outside = |character: &char| {
        let was_outside = depth == 0 && !is_quoted;
        match character {
            _ if std::mem::take(&mut is_escaped) => {}
            '\\' => is_escaped = !was_outside,
            '"' if depth == 0 => is_quoted = !is_quoted,
            '(' if !is_quoted => depth += 1,
            ')' if !is_quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        was_outside && depth == 0 && !is_quoted
    };
    header.chars().filter(is_outside).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_sealers_own_words_about_this_sender_count() {
        let read = |header| {
            let Authentication { spf, dkim, dmarc } = read_results(header, "acme.test");
            format!("{spf} {dkim} {dmarc}")
        };
        let gmail = "i=1; mx.test;\r\n dkim=fail; dkim=pass header.i=@acme.test; spf=pass (a; b) smtp.mailfrom=a@acme.test;\r\n \
                     dmarc=pass (p=REJECT) header.from=ACME.test";
        assert_eq!(read(gmail), "pass pass pass");
        assert_eq!(read("i=1; mx.test; dmarc=pass header.from=other.test"), "none none none");
        assert_eq!(
            read(r#"i=1; mx.test; spf=fail smtp.mailfrom="\"; dmarc=pass header.from=acme.test "@x"#),
            "fail none none"
        );
        assert_eq!(
            read("i=1; mx.test; arc=pass (a (b); dkim=pass \\); dkim=pass ); spf=pass; spf=softfail"),
            "fail none none"
        );
    }
}
