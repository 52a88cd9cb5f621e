//! Escapes a value for the place in a request where it stands.

use std::borrow::Cow;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

const URL_COMPONENT: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// The kind of escaping that a value needs at its place in a request.
#[derive(Clone, Copy)]
pub(crate) enum Escape {
    None,
    JsonString,
    Xml,
    UrlComponent,
    FormComponent,
    /// Inside the single quotes of an OData filter.
    OData,
    /// Inside the single quotes of a QuickBooks query.
    QuickBooks,
}

impl Escape {
    pub fn apply(self, text: &str) -> Cow<'_, str> {
        match self {
            Self::None => text.into(),
            Self::JsonString => {
                let quoted = serde_json::Value::from(text).to_string();
                quoted[1..quoted.len() - 1].to_owned().into()
            }
            Self::UrlComponent => utf8_percent_encode(text, URL_COMPONENT).into(),
            Self::FormComponent => url::form_urlencoded::byte_serialize(text.as_bytes()).collect(),
            Self::OData => text.replace('\'', "''").into(),
            Self::QuickBooks => text.replace('\\', "\\\\").replace('\'', "\\'").into(),
            Self::Xml => {
                // XML has no way at all to write the other control characters.
                let legal = text.replace(
                    |each| matches!(each, '\0'..='\x08' | '\x0b' | '\x0c' | '\x0e'..='\x1f' | '\u{fffe}' | '\u{ffff}'),
                    "\u{fffd}",
                );
                let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&apos;")];
                entities.iter().fold(legal, |text, (character, entity)| text.replace(*character, entity)).into()
            }
        }
    }
}
