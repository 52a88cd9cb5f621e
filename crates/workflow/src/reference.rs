//! Parses the placeholders that stand between `${{` and `}}`.

use crate::json::plain_number;
use crate::{RunValue, Unsent};

/// One parsed `${{…}}`: the value that it refers to, and an optional filter.
#[derive(Debug, Clone)]
pub(crate) struct Placeholder {
    pub reference: Reference,
    pub filter: Option<Filter>,
    /// As it was written, without the braces.
    pub text: String,
}

/// The word after `|` in a placeholder, which says how its value is escaped or interpreted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Filter {
    Json,
    Xml,
    Raw,
    Attachment,
}

/// The value that a placeholder names, such as a secret or a part of an earlier response.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Reference {
    Secret(String),
    Run(RunValue),
    Step(usize, ResponsePart),
    Attachment(usize, AttachmentPart),
    /// A path into the agent's result.
    Result(Vec<String>),
}

/// What a placeholder reads from an earlier step's response.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum ResponsePart {
    Status,
    /// A path into the JSON; the text itself when empty.
    Body(Vec<String>),
    /// In lower case.
    Header(String),
}

/// What a placeholder reads from an attachment: its bytes, or a fact about it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum AttachmentPart {
    /// The file itself: an upload if it is a whole form value or `file`, and base64 anywhere else.
    File,
    Base64,
    Filename,
    ContentType,
    Size,
    Sha256,
}

impl Placeholder {
    pub fn parse(text: &str) -> Result<Self, Unsent> {
        let (reference, filter) =
            text.split_once('|').map_or((text, None), |(left, right)| (left.trim_end(), Some(right.trim())));
        let unknown = |_| Unsent::UnknownPlaceholder {
            text: text.to_owned(),
            hint: "it takes one filter, out of `json`, `xml`, `raw` and `attachment`",
        };
        let filter = filter.map(str::parse).transpose().map_err(unknown)?;
        Ok(Self { reference: Reference::parse(reference)?, filter, text: text.to_owned() })
    }

    pub fn is_secret(&self) -> bool {
        matches!(self.reference, Reference::Secret(_))
    }

    /// Whether the placeholder becomes an upload in the places that allow one.
    pub fn is_file(&self) -> bool {
        matches!(
            (&self.reference, self.filter),
            (Reference::Attachment(_, AttachmentPart::File), None) | (_, Some(Filter::Attachment))
        )
    }

    pub fn carries_bytes(&self) -> bool {
        self.is_file()
            || matches!(self.reference, Reference::Attachment(_, AttachmentPart::File | AttachmentPart::Base64))
    }
}

impl Reference {
    fn parse(text: &str) -> Result<Self, Unsent> {
        let words: Vec<&str> = text.split('.').collect();
        let (reference, hint) = match words.as_slice() {
            ["secrets", rest @ ..] => (secret(rest), "write `secrets.KEY`"),
            ["kobana", rest @ ..] => (run_value(rest), "`kobana` has no such key"),
            ["steps", rest @ ..] => {
                (step(rest), "write `steps.N.response.` and then `status`, `body`, `body.PATH` or `headers.NAME`")
            }
            ["email", "result", path @ ..] => {
                return Ok(Self::Result(path.iter().map(|&key| key.to_owned()).collect()));
            }
            ["email", rest @ ..] => (
                attachment(rest),
                "write `email.result.PATH`, or `email.attachments.N`, alone or with `.base64`, `.filename`, \
                 `.content_type`, `.size` or `.sha256`",
            ),
            _ => (None, "the namespaces are `secrets`, `kobana`, `steps` and `email`"),
        };
        reference.ok_or_else(|| Unsent::UnknownPlaceholder { text: text.to_owned(), hint })
    }
}

fn secret(words: &[&str]) -> Option<Reference> {
    let [key] = words else { return None };
    (!key.is_empty()).then(|| Reference::Secret((*key).to_owned()))
}

fn run_value(words: &[&str]) -> Option<Reference> {
    let [key] = words else { return None };
    key.parse().ok().map(Reference::Run)
}

fn step(words: &[&str]) -> Option<Reference> {
    let [position, "response", rest @ ..] = words else { return None };
    let part = match rest {
        ["status"] => ResponsePart::Status,
        ["body", path @ ..] => ResponsePart::Body(path.iter().map(|&key| key.to_owned()).collect()),
        ["headers", name @ ..] if !name.is_empty() => ResponsePart::Header(name.join(".").to_ascii_lowercase()),
        _ => return None,
    };
    Some(Reference::Step(plain_number(position)?, part))
}

fn attachment(words: &[&str]) -> Option<Reference> {
    let ["attachments", index, rest @ ..] = words else { return None };
    let part = match rest {
        [] => AttachmentPart::File,
        ["base64"] => AttachmentPart::Base64,
        ["filename"] => AttachmentPart::Filename,
        ["content_type"] => AttachmentPart::ContentType,
        ["size"] => AttachmentPart::Size,
        ["sha256"] => AttachmentPart::Sha256,
        _ => return None,
    };
    Some(Reference::Attachment(plain_number(index)?, part))
}
