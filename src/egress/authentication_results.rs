//! Reads the SPF, DKIM and DMARC verdicts in an `Authentication-Results` header (RFC 8601), or in ARC's copy of one.

use despacho_mail::Verdict;

use crate::model::Authentication;

/// `None` if the header has none of the three. A DMARC verdict about another domain than the one of the address `from`
/// is ignored, because it means that a forwarder has rewritten `From`.
pub fn read(header: &[u8], from: &str) -> Option<Authentication> {
    let from_domain = from.rsplit('@').next()?.to_lowercase();
    // Gmail names the domain that has the policy, which may be a parent.
    let is_from_domain = |domain: &str| from_domain == domain || from_domain.ends_with(&format!(".{domain}"));
    let header = without_comments_and_quotes(&String::from_utf8_lossy(header)).to_lowercase();
    let verdict = |method: &str| {
        let results = header.split(';').filter_map(|result| {
            let mut pairs = result.split_whitespace().filter_map(|pair| pair.split_once('='));
            let (_, outcome) = pairs.next().filter(|(name, _)| *name == method)?;
            let is_about_from = pairs.any(|(name, domain)| name == "header.from" && is_from_domain(domain));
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
            [] => None,
            _ if is_signed => Some(Verdict::Pass),
            [only] => Some(only),
            _ => Some(results.into_iter().find(|&each| each != Verdict::Pass).unwrap_or_default()),
        }
    };
    let verdicts = ["spf", "dkim", "dmarc"].map(verdict);
    let [spf, dkim, dmarc] = verdicts.map(Option::unwrap_or_default);
    verdicts.iter().any(Option::is_some).then_some(Authentication { spf, dkim, dmarc })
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
        let read = |header: &str| {
            let Authentication { spf, dkim, dmarc } = super::read(header.as_bytes(), "a@acme.test").unwrap_or_default();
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
