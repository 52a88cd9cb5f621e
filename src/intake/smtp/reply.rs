//! Builds and formats the SMTP server's replies.

use std::fmt;

const MAX_LINE_CHARS: usize = 400;

/// An SMTP response: a three-digit code and one or more lines of text.
pub struct Reply {
    pub code: u16,
    lines: Vec<String>,
}

impl Reply {
    /// `status` is the enhanced status code.
    pub fn new(code: u16, status: &str, text: impl fmt::Display) -> Self {
        Self::lines(code, vec![format!("{status} {text}")])
    }

    pub fn lines(code: u16, lines: Vec<String>) -> Self {
        Self { code, lines }
    }

    pub fn ok() -> Self {
        Self::new(250, "2.0.0", "OK")
    }

    /// A transient failure (451), which is also logged and counted.
    pub fn try_later(cause: impl fmt::Display) -> Self {
        crate::metrics::METRICS.temporary_refusals.with_label_values(&["smtp"]).inc();
        tracing::warn!(%cause, "mail was turned away for now");
        Self::new(451, "4.3.0", format_args!("not accepted, try again later: {cause}"))
    }
}

impl fmt::Display for Reply {
    /// Writes only printable ASCII, so that an error text cannot inject a line of its own into the reply.
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (index, line) in self.lines.iter().enumerate() {
            let separator = if index + 1 == self.lines.len() { ' ' } else { '-' };
            let printable =
                line.chars().map(|character| if (' '..='~').contains(&character) { character } else { '?' });
            write!(formatter, "{}{separator}{}\r\n", self.code, printable.take(MAX_LINE_CHARS).collect::<String>())?;
        }
        Ok(())
    }
}
