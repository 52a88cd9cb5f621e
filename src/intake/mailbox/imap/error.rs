//! Turns what an IMAP server or the library reports into a [`MailboxError`].

use std::sync::LazyLock;
use std::time::Duration;

use regex::Regex;

use crate::intake::mailbox::error::MailboxError;

/// The wait for a server that throttles and does not say for how long.
const UNSTATED_WAIT: Duration = Duration::from_secs(300);

pub fn refusal(command: &'static str, why: String) -> MailboxError {
    throttling(&why).unwrap_or(MailboxError::Refused { command, why })
}

/// IMAP has no code for "not now", so Exchange and Gmail are known by their words.
pub fn throttling(said: &str) -> Option<MailboxError> {
    static WORDS: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(
            r"(?i)request is throttled(?:\D*(\d{1,9}) milli)?|\[THROTTLED\]|exceeded command or bandwidth limits",
        )
        .expect("the pattern is valid")
    });
    let stated = WORDS.captures(said)?.get(1).and_then(|millis| millis.as_str().parse().ok());
    Some(MailboxError::Throttled(stated.map_or(UNSTATED_WAIT, Duration::from_millis)))
}

impl From<std::io::Error> for MailboxError {
    /// Keeps only the error's kind, because the library's text quotes what it could not parse, which may be mail.
    fn from(error: std::io::Error) -> Self {
        let is_garbled = error.kind() == std::io::ErrorKind::Other;
        Self::Lost(if is_garbled { "an answer could not be understood".to_owned() } else { error.kind().to_string() })
    }
}

impl From<async_imap::error::Error> for MailboxError {
    fn from(error: async_imap::error::Error) -> Self {
        use async_imap::error::Error::{Bad, Io, No};
        match error {
            Io(error) => error.into(),
            No(why) | Bad(why) => refusal("the login", servers_words(&why)),
            other => Self::Lost(other.to_string()),
        }
    }
}

/// The library hands over the server's text only inside a debug print, as `code: None, info: Some("…")`.
fn servers_words(printed: &str) -> String {
    let words = printed.split_once("info: Some(\"").and_then(|(_, rest)| rest.strip_suffix("\")"));
    words.map_or("it gave no reason".to_owned(), |words| words.replace("\\\"", "\"").replace("\\\\", "\\"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exchanges_and_gmails_words_for_throttling_are_a_wait_and_others_are_not() {
        let seconds = |said: &str| refusal("UID FETCH", said.to_owned()).wait().map(|wait| wait.as_secs());
        assert_eq!(seconds("Request is throttled. Suggested Backoff Time: 89117 milliseconds"), Some(89));
        assert_eq!(seconds("Some messages could not be FETCHed (Failure) [THROTTLED]"), Some(300));
        assert_eq!(seconds("Account exceeded command or bandwidth limits. (Failure)"), Some(300));
        assert_eq!(seconds("The requested message could not be converted"), None);
    }
}
