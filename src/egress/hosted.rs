//! Finds the verdicts that Microsoft 365 or Gmail gave a message when it took it in.
//!
//! A sender can write the same header. The provider's own is the topmost, and stands at a known place beside the hop at
//! which the provider took the message. Mail from inside the company may have none, so the topmost alone is not enough.

use std::sync::LazyLock;

use mail_auth::AuthenticatedMessage;
use regex::bytes::Regex;

use super::authentication_results;
use super::senders::head_of;
use crate::model::{Authentication, MailProvider};

const RESULTS: &str = "authentication-results";

/// A message's header fields, in their order.
struct Headers<'a>(&'a [(&'a [u8], &'a [u8])]);

/// `None` if the provider has left no verdicts of its own.
pub fn provider_verdicts(provider: MailProvider, raw: &[u8]) -> Option<Authentication> {
    let message = AuthenticatedMessage::parse(head_of(raw))?;
    let headers = Headers(&message.headers);
    let (position, results) = headers.named(RESULTS).next()?;
    let is_own = match provider {
        MailProvider::Microsoft => headers.is_microsofts(position, results),
        MailProvider::Google => headers.is_googles(position, results),
    };
    authentication_results::read(results, message.from()).filter(|_| is_own)
}

fn pattern(text: &str) -> Regex {
    Regex::new(&format!("(?i-u){text}")).expect("the pattern is valid")
}

impl Headers<'_> {
    /// The position and the value of each header with that name.
    fn named(&self, wanted: &str) -> impl Iterator<Item = (usize, &[u8])> {
        let all = self.0.iter().enumerate();
        all.filter(|(_, (name, _))| name.eq_ignore_ascii_case(wanted.as_bytes())).map(|(at, &(_, value))| (at, value))
    }

    fn is_above_from(&self, position: usize) -> bool {
        self.named("from").all(|(from, _)| position < from)
    }

    /// Gmail writes its header under its own hop, and so above every hop of the sender's.
    fn is_googles(&self, position: usize, results: &[u8]) -> bool {
        static AUTHOR: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\s*mx\.google\.com\s*;"));
        static OWN_HOP: LazyLock<Regex> = LazyLock::new(|| pattern(r"\sby\s+mx\.google\.com\s"));
        let hop_above = self.named("received").take_while(|&(at, _)| at < position).last();
        AUTHOR.is_match(results)
            && self.is_above_from(position)
            && hop_above.is_none_or(|(_, hop)| OWN_HOP.is_match(hop))
    }

    /// Exchange writes its header above its own hop, mostly without naming itself, and renames a sender's.
    fn is_microsofts(&self, position: usize, results: &[u8]) -> bool {
        static AUTHOR: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"^\s*((spf|dkim|dmarc)=|mx\.microsoft\.com(\s+\d+)?\s*;)"));
        static OWN_HOP: LazyLock<Regex> = LazyLock::new(|| pattern(r"\sby\s+\S+\.mail\.protection\.outlook\.com\s"));
        // Exchange takes this header off mail from outside, and then writes its own.
        let is_anonymous = |(_, value): (usize, &[u8])| value.trim_ascii().eq_ignore_ascii_case(b"anonymous");
        let from_outside = Vec::from_iter(self.named("x-ms-exchange-organization-authas").map(is_anonymous));

        let is_above_own_hop = self.named("received").all(|(at, hop)| position < at || !OWN_HOP.is_match(hop));
        let is_in_its_place = is_above_own_hop && self.is_above_from(position);
        // Where Exchange has rebuilt a message from its store, the header is further down and in lower case.
        let is_rebuilt = self.0[position].0 == RESULTS.as_bytes()
            && self.named(RESULTS).count() == 1
            && !self.is_above_from(position);
        AUTHOR.is_match(results)
            && !from_outside.contains(&false)
            && (is_in_its_place || (is_rebuilt && !from_outside.is_empty()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FROM: &str = "From: billing@mail.acme.test";
    const OUTSIDE: &str = "X-MS-Exchange-Organization-AuthAs: Anonymous";
    const EXCHANGE_HOP: &str = "Received: from a.test by\r\n AM1.mail.protection.outlook.com (10.1.1.1); today";
    const GMAIL_HOP: &str = "Received: from a.test by mx.google.com with ESMTPS; today";

    fn results(author: &str, verdict: &str) -> String {
        format!("Authentication-Results: {author}spf={verdict};dmarc={verdict} action=none header.from=acme.test")
    }

    fn dmarc(provider: MailProvider, headers: &[&str]) -> Option<String> {
        let raw = format!("{}\r\n\r\nText", headers.join("\r\n"));
        provider_verdicts(provider, raw.as_bytes()).map(|verdicts| verdicts.dmarc.to_string())
    }

    #[test]
    fn exchanges_own_header_counts_and_a_senders_never_does() {
        let read = |headers: &[&str]| dmarc(MailProvider::Microsoft, headers);
        let (pass, fail) = (&results("", "pass"), &results("", "fail"));
        let rebuilt = &pass.to_lowercase();

        assert_eq!(read(&[pass, EXCHANGE_HOP, FROM, OUTSIDE]).unwrap(), "pass");
        assert_eq!(read(&[&results("mx.microsoft.com 1; ", "pass"), EXCHANGE_HOP, FROM]).unwrap(), "pass");
        assert_eq!(read(&[EXCHANGE_HOP, FROM, OUTSIDE, rebuilt]).unwrap(), "pass");
        assert_eq!(read(&[fail, EXCHANGE_HOP, pass, FROM, OUTSIDE]).unwrap(), "fail");
        assert_eq!(read(&[&results("", "bestguesspass"), EXCHANGE_HOP, FROM]).unwrap(), "none");

        assert_eq!(read(&[EXCHANGE_HOP, pass, FROM, OUTSIDE]), None);
        assert_eq!(read(&[EXCHANGE_HOP, FROM, rebuilt]), None);
        assert_eq!(read(&[EXCHANGE_HOP, rebuilt, FROM, OUTSIDE]), None);
        assert_eq!(read(&[EXCHANGE_HOP, FROM, OUTSIDE, rebuilt, fail]), None);
        assert_eq!(read(&[pass, EXCHANGE_HOP, FROM, OUTSIDE, &OUTSIDE.replace("Anonymous", "Internal")]), None);
        assert_eq!(read(&[&results("mx.google.com; ", "pass"), EXCHANGE_HOP, FROM]), None);
    }

    #[test]
    fn gmails_own_header_counts_and_a_senders_never_does() {
        let read = |headers: &[&str]| dmarc(MailProvider::Google, headers);
        let (pass, fail) = (&results("mx.google.com; ", "pass"), &results("mx.google.com; ", "fail"));

        assert_eq!(read(&[GMAIL_HOP, pass, FROM]).unwrap(), "pass");
        assert_eq!(read(&[GMAIL_HOP, fail, GMAIL_HOP, pass, FROM]).unwrap(), "fail");

        assert_eq!(read(&[GMAIL_HOP, "Received: by a.test; today", pass, FROM]), None);
        assert_eq!(read(&[GMAIL_HOP, FROM, pass]), None);
        assert_eq!(read(&[GMAIL_HOP, &results("mx.google.com.test; ", "pass"), pass, FROM]), None);
    }
}
