//! Parses the placeholders that stand between `${{` and `}}`.

use crate::expression::{Expression, Visible};
use crate::json::plain_number;
use crate::template::outside_braces_and_quotes;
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
#[strum(serialize_all = "lowercase")]
pub(crate) enum Filter {
    Json,
    Xml,
    Raw,
    Attachment,
    OData,
    QuickBooks,
}

/// The value that a placeholder names, such as a secret or a part of an earlier response.
#[derive(Debug, Clone)]
pub(crate) enum Reference {
    Secret(String),
    Run(RunValue),
    Step(usize, ResponsePart),
    Attachment(usize, AttachmentPart),
    /// A path into the agent's result.
    Result(Vec<String>),
    Expression(Expression),
}

/// What a placeholder reads from an earlier step's response.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum ResponsePart {
    Status,
    /// A path into the JSON; the text itself when empty.
    Body(Vec<String>),
    /// In lower case.
    Header(String),
    /// All that the response set, as a `Cookie` header.
    Cookies,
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
    pub fn parse(text: &str, visible: Visible) -> Result<Self, Unsent> {
        let bar = if text.starts_with('=') {
            // `||` is left to the expression, whose error then says what to write.
            let is_bar = |&at: &usize| {
                text[at..].starts_with('|') && !text[at + 1..].starts_with('|') && !text[..at].ends_with('|')
            };
            outside_braces_and_quotes(text).find(is_bar)
        } else {
            text.find('|')
        };
        let (reference, filter) = bar.map_or((text, None), |at| (text[..at].trim_end(), Some(text[at + 1..].trim())));
        let unknown = |_| Unsent::UnknownPlaceholder {
            text: text.to_owned(),
            hint: "it takes one filter, out of `json`, `xml`, `odata`, `quickbooks`, `raw` and `attachment`",
        };
        let filter = filter.map(str::parse).transpose().map_err(unknown)?;
        Ok(Self { reference: Reference::parse(reference, visible)?, filter, text: text.to_owned() })
    }

    pub fn expression(&self) -> Option<&Expression> {
        if let Reference::Expression(expression) = &self.reference { Some(expression) } else { None }
    }

    /// What the placeholder reads from responses, each with the position of its step.
    pub fn parts_read(&self) -> impl Iterator<Item = (usize, ResponsePart)> {
        let plain =
            if let Reference::Step(position, part) = &self.reference { Some((*position, part.clone())) } else { None };
        let paths = self.expression().into_iter().flat_map(Expression::paths);
        plain.into_iter().chain(paths.filter_map(|path| Some((path.step()?, path.response_part()))))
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
    fn parse(text: &str, visible: Visible) -> Result<Self, Unsent> {
        if let Some(expression) = text.strip_prefix('=') {
            if !visible.is_pinned {
                let hint = "only a pinned workflow has expressions";
                return Err(Unsent::UnknownPlaceholder { text: text.to_owned(), hint });
            }
            let parsed = Expression::parse(expression.trim(), visible);
            return parsed.map(Self::Expression).map_err(|invalid| Unsent::InvalidExpression(invalid.into()));
        }
        let words: Vec<&str> = text.split('.').collect();
        let (reference, hint) = match words.as_slice() {
            ["secrets", rest @ ..] => (secret(rest), "write `secrets.KEY`"),
            ["kobana", rest @ ..] => (run_value(rest), "`kobana` has no such key"),
            ["steps", rest @ ..] => (
                step(rest, visible),
                "write `steps.N.response.` and then `status`, `body`, `body.PATH`, `headers.NAME` or `cookies`",
            ),
            ["email", "result", path @ ..] => {
                return Ok(Self::Result(path.iter().map(|&key| key.to_owned()).collect()));
            }
            ["email", rest @ ..] => (
                attachment(rest),
                "write `email.result.PATH`, or `email.attachments.N`, alone or with `.base64`, `.filename`, \
                 `.content_type`, `.size` or `.sha256`",
            ),
            ["item" | "index", ..] if visible.for_each.is_some() => {
                (None, "only an expression reads it: write `${{= item}}`")
            }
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

fn step(words: &[&str], visible: Visible) -> Option<Reference> {
    let [position, "response", rest @ ..] = words else { return None };
    let part = match rest {
        ["status"] => ResponsePart::Status,
        ["cookies"] => ResponsePart::Cookies,
        ["body", path @ ..] => ResponsePart::Body(path.iter().map(|&key| key.to_owned()).collect()),
        ["headers", name @ ..] if !name.is_empty() => ResponsePart::Header(name.join(".").to_ascii_lowercase()),
        _ => return None,
    };
    Some(Reference::Step(plain_number(position).or_else(|| visible.position_of(position))?, part))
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
