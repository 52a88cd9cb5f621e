//! Converts a message that Outlook saved as `.msg` into Internet mail.
//!
//! The conversion is done here so that the bytes read have a limit, and the same file always gives the same message.

mod properties;

use std::path::Path;
use std::time::{Duration, UNIX_EPOCH};

use despacho_documents::decode_html;
use encoding_rs::Encoding;

use self::properties::{File, Numbers, property_path};
use crate::headers::Headers;
use crate::{MAX_NESTING, Unreadable, compose};

const SUBJECT: u16 = 0x0037;
const SENT_AT: u16 = 0x0039;
const INTERNET_HEADERS: u16 = 0x007d;
const MESSAGE_ID: u16 = 0x1035;
const PLAIN_BODY: u16 = 0x1000;
const RTF_BODY: u16 = 0x1009;
const HTML_BODY: u16 = 0x1013;
const CODE_PAGE: u16 = 0x3ffd;
const INTERNET_CODE_PAGE: u16 = 0x3fde;
/// Exchange's own form of an address has no `@`, and the Internet's is then in another property.
const SENDER_ADDRESSES: [u16; 4] = [0x5d02, 0x0065, 0x5d01, 0x0c1f];
const RECIPIENT_ADDRESSES: [u16; 2] = [0x39fe, 0x3003];
const RECIPIENT_KIND: u16 = 0x0c15;
/// The long name, the short one, and the one that is displayed.
const FILENAMES: [u16; 3] = [0x3707, 0x3704, 0x3001];
const FILE_DATA: u16 = 0x3701;
const FILE_TYPE: u16 = 0x370e;
const CONTENT_ID: u16 = 0x3712;
/// The type of a property that is a folder, such as an attached message.
const OBJECT: u16 = 0x000d;

/// The lengths of the header before the numbers of the file's own message, of an attached one, and of a recipient.
const HEADER_BYTES: [usize; 3] = [32, 24, 8];
/// These describe or sign the body as it was sent, which Outlook does not keep.
const OUTDATED_HEADERS: [&str; 4] = ["content-", "mime-version", "dkim-signature", "arc-"];
/// Windows counts time in steps of 100 ns from 1601.
const TICKS_PER_SECOND: u64 = 10_000_000;
const SECONDS_UNTIL_1970: u64 = 11_644_473_600;
const LAST_SECOND_OF_9999: u64 = 253_402_300_799;

pub fn is_outlook_file(bytes: &[u8]) -> bool {
    File::open(bytes).is_some()
}

/// `None` if the bytes are no `.msg` file.
pub fn to_mime(bytes: &[u8]) -> Option<Result<Vec<u8>, Unreadable>> {
    Some(convert(&mut File::open(bytes)?, Path::new("/"), 0).map(String::into_bytes))
}

/// The file's own message, or one that is attached to it.
struct OutlookMessage<'a, 'bytes> {
    file: &'a mut File<'bytes>,
    path: &'a Path,
    numbers: Numbers,
    /// How many messages it is within.
    depth: usize,
}

fn convert(file: &mut File, path: &Path, depth: usize) -> Result<String, Unreadable> {
    if depth == MAX_NESTING {
        return Err(Unreadable::TooDeep);
    }
    let numbers = file.numbers(path, HEADER_BYTES[depth.min(1)])?;
    let mut message = OutlookMessage { file, path, numbers, depth };
    let mut parts = message.body()?;
    for attachment in message.file.children(path, "__attach_version1.0_")? {
        parts.push(message.attachment(&attachment)?);
    }
    Ok(message.headers()? + "MIME-Version: 1.0\r\n" + &compose::multipart("mixed", depth, &parts))
}

impl OutlookMessage<'_, '_> {
    /// The headers that the message arrived with. One that was written in Outlook has only properties.
    fn headers(&mut self) -> Result<String, Unreadable> {
        let arrived_with = self.text(self.path, INTERNET_HEADERS)?.unwrap_or_default();
        let kept = Headers::parse(arrived_with.trim_start().as_bytes()).unwrap_or_default();
        let is_outdated = |name: &str| OUTDATED_HEADERS.iter().any(|start| name.to_lowercase().starts_with(start));
        let is_name =
            |name: &str| name.starts_with(char::is_alphabetic) && name.bytes().all(|byte| byte.is_ascii_graphic());
        let mut lines: Vec<(String, String)> =
            kept.all().filter(|(name, _)| is_name(name) && !is_outdated(name)).collect();

        let seconds =
            self.numbers.long(SENT_AT).and_then(|ticks| (ticks / TICKS_PER_SECOND).checked_sub(SECONDS_UNTIL_1970));
        let sent_at = seconds.filter(|&seconds| seconds <= LAST_SECOND_OF_9999).map(Duration::from_secs);
        let [to, cc] = self.recipients()?.map(|addresses| (!addresses.is_empty()).then(|| addresses.join(", ")));
        let from_properties = [
            ("From", self.address(self.path, &SENDER_ADDRESSES)?),
            ("To", to),
            ("Cc", cc),
            ("Subject", self.text(self.path, SUBJECT)?.map(|subject| compose::encoded_words(&subject))),
            ("Date", sent_at.map(|since_1970| httpdate::fmt_http_date(UNIX_EPOCH + since_1970))),
            ("Message-ID", self.text(self.path, MESSAGE_ID)?),
        ];
        let missing = from_properties.into_iter().filter(|(name, _)| !kept.has(name));
        lines.extend(missing.filter_map(|(name, value)| Some((name.to_owned(), value?))));
        Ok(lines.iter().map(|(name, value)| compose::header(name, value)).collect())
    }

    /// The addresses in To, and those in Cc.
    fn recipients(&mut self) -> Result<[Vec<String>; 2], Unreadable> {
        let (mut to, mut cc) = (Vec::new(), Vec::new());
        for recipient in self.file.children(self.path, "__recip_version1.0_")? {
            let address = self.address(&recipient, &RECIPIENT_ADDRESSES)?;
            match self.file.numbers(&recipient, HEADER_BYTES[2])?.short(RECIPIENT_KIND) {
                None | Some(1) => to.extend(address),
                Some(2) => cc.extend(address),
                Some(_) => {}
            }
        }
        Ok([to, cc])
    }

    fn body(&mut self) -> Result<Vec<String>, Unreadable> {
        let plain = self.text(self.path, PLAIN_BODY)?;
        let html = match self.file.binary(self.path, HTML_BODY)? {
            Some(bytes) => Some(decode_html(&bytes, self.encoding(INTERNET_CODE_PAGE).map(Encoding::name))),
            None => self.text(self.path, HTML_BODY)?,
        };
        let forms = [("text/plain; charset=utf-8", plain), ("text/html; charset=utf-8", html)];
        let forms: Vec<String> =
            forms.iter().filter_map(|(kind, text)| Some(compose::part("", kind, text.as_ref()?.as_bytes()))).collect();
        if !forms.is_empty() {
            return Ok(vec![compose::multipart("alternative", self.depth, &forms)]);
        }
        let rtf = self.file.binary(self.path, RTF_BODY)?.and_then(|compressed| decompress_rtf(&compressed));
        let as_file = compose::disposition("attachment", Some("message.rtf"));
        Ok(rtf.map(|rtf| compose::part(&as_file, "application/rtf", rtf.as_bytes())).into_iter().collect())
    }

    fn attachment(&mut self, path: &Path) -> Result<String, Unreadable> {
        let inner = property_path(path, FILE_DATA, OBJECT);
        if self.file.is_object(&inner) {
            return Ok("Content-Type: message/rfc822\r\n\r\n".to_owned() + &convert(self.file, &inner, self.depth + 1)?);
        }
        let name = self.first_text(path, &FILENAMES, |_| true)?;
        // A file that was pasted into rich text is kept in a folder.
        let bytes = match self.file.binary(path, FILE_DATA)? {
            Some(bytes) => bytes,
            None => self.file.stream(&inner.join("CONTENTS"))?.unwrap_or_default(),
        };
        let content_type = match self.text(path, FILE_TYPE)? {
            // A signed message is kept whole, as its only attachment.
            Some(declared) if declared.to_lowercase().trim_start().starts_with("multipart/") => {
                "message/rfc822".to_owned()
            }
            declared => declared.unwrap_or_else(|| "application/octet-stream".to_owned()),
        };
        let headers = match self.text(path, CONTENT_ID)?.filter(|_| content_type.starts_with("image/")) {
            Some(id) => {
                compose::header("Content-ID", &format!("<{id}>")) + &compose::disposition("inline", name.as_deref())
            }
            None => compose::disposition("attachment", name.as_deref()),
        };
        Ok(compose::part(&headers, &content_type, &bytes))
    }

    fn address(&mut self, object: &Path, ids: &[u16]) -> Result<Option<String>, Unreadable> {
        Ok(self.first_text(object, ids, |text| text.contains('@'))?.map(|address| format!("<{}>", address.trim())))
    }

    fn first_text(&mut self, object: &Path, ids: &[u16], fits: fn(&str) -> bool) -> Result<Option<String>, Unreadable> {
        for &id in ids {
            if let Some(text) = self.text(object, id)?.filter(|text| fits(text)) {
                return Ok(Some(text));
            }
        }
        Ok(None)
    }

    fn text(&mut self, object: &Path, id: u16) -> Result<Option<String>, Unreadable> {
        self.file.text(object, id, self.encoding(CODE_PAGE))
    }

    fn encoding(&self, id: u16) -> Option<&'static Encoding> {
        codepage::to_encoding_no_replacement(self.numbers.short(id)?)
    }
}

/// The library trusts the length that the data declares, so that is checked first.
fn decompress_rtf(data: &[u8]) -> Option<String> {
    let (header, content) = data.split_first_chunk::<16>()?;
    let length = u32::from_le_bytes(*header[4..].first_chunk()?) as usize;
    let largest_ratio = if &header[8..12] == b"LZFu" { 9 } else { 1 };
    (length <= largest_ratio * content.len()).then(|| compressed_rtf::decompress_rtf(data).ok())?
}
