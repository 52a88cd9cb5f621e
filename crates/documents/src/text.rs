//! Decodes bytes in any charset into text.

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

/// Decodes by the byte-order mark, or else by the charset. Text that names none, or only ASCII, is read as UTF-8 if it
/// is valid, and otherwise as Windows-1252, which Windows and older mailers write.
pub fn decode_as_is(bytes: &[u8], charset: Option<&str>) -> String {
    let unnamed = || if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    named_encoding(charset).unwrap_or_else(unnamed).decode(bytes).0.into()
}

/// The same for text that is to be read, from which NUL characters are dropped.
pub fn decode_text(bytes: &[u8], charset: Option<&str>) -> String {
    let text = decode_as_is(bytes, charset);
    if text.contains('\0') { text.replace('\0', "") } else { text }
}

/// The encoding of that name. ASCII counts as none, because mailers put that label on anything.
pub(crate) fn named_encoding(charset: Option<&str>) -> Option<&'static Encoding> {
    let label = charset.filter(|label| !label.eq_ignore_ascii_case("us-ascii"))?;
    Encoding::for_label_no_replacement(label.as_bytes())
}
