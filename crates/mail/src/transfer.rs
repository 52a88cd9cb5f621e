//! Transfer decoding, piece by piece, so that an attachment never has to be in memory whole.
//!
//! Transfer decoding is the only change that an attachment's bytes ever undergo. The ready-made decoders take a whole
//! part at once, and drop the 8-bit bytes that careless senders leave in quoted-printable.

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurposeConfig};
use serde::{Deserialize, Serialize};

const LENIENT: GeneralPurposeConfig = GeneralPurposeConfig::new()
    .with_decode_allow_trailing_bits(true)
    .with_decode_padding_mode(DecodePaddingMode::RequireNone);

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
static BASE64: std::sync::LazyLock<base64::engine::Simd> =
    std::sync::LazyLock::new(|| base64::engine::Simd::standard(LENIENT));
#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
static BASE64: base64::engine::GeneralPurpose =
    base64::engine::GeneralPurpose::new(&base64::alphabet::STANDARD, LENIENT);

/// The `Content-Transfer-Encoding` of a MIME part.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TransferEncoding {
    Identity,
    Base64,
    QuotedPrintable,
}

impl TransferEncoding {
    pub(crate) fn named(header: &str) -> Self {
        let name = header.trim_start_matches('"').to_ascii_lowercase();
        if name.starts_with("base64") {
            Self::Base64
        } else if name.starts_with("quoted-printable") {
            Self::QuotedPrintable
        } else {
            Self::Identity
        }
    }

    pub fn decode(self, encoded: &[u8]) -> Vec<u8> {
        let mut decoded = Vec::with_capacity(if self == Self::Base64 { encoded.len() / 4 * 3 } else { encoded.len() });
        self.decode_in_pieces(encoded, |piece| decoded.extend_from_slice(piece));
        decoded
    }

    pub(crate) fn decode_start(self, encoded: &[u8]) -> Vec<u8> {
        self.decode(&encoded[..encoded.len().min(4096)])
    }

    pub(crate) fn decode_in_pieces(self, encoded: &[u8], mut take: impl FnMut(&[u8])) {
        let mut decoder = Decoder::new(self);
        encoded.chunks(32 << 10).for_each(|piece| take(&decoder.push(piece)));
        take(&decoder.finish());
    }
}

/// A streaming decoder for a [`TransferEncoding`], which gives the same bytes however its input is divided.
pub struct Decoder {
    encoding: TransferEncoding,
    /// An unfinished group of base64, or an unfinished line of quoted-printable.
    pending: Vec<u8>,
}

/// Which groups of four base64 characters to decode: only the whole ones, or an unfinished last one too.
#[derive(Clone, Copy)]
enum GroupsToDecode {
    Whole,
    All,
}

impl Decoder {
    pub fn new(encoding: TransferEncoding) -> Self {
        Self { encoding, pending: Vec::new() }
    }

    pub fn push(&mut self, encoded: &[u8]) -> Vec<u8> {
        match self.encoding {
            TransferEncoding::Identity => encoded.to_vec(),
            TransferEncoding::Base64 => self.push_base64(encoded),
            TransferEncoding::QuotedPrintable => self.push_quoted_printable(encoded),
        }
    }

    /// What is left once the input has ended.
    pub fn finish(&mut self) -> Vec<u8> {
        let mut decoded = Vec::new();
        match self.encoding {
            TransferEncoding::Identity => {}
            TransferEncoding::Base64 => self.flush_base64(GroupsToDecode::All, &mut decoded),
            TransferEncoding::QuotedPrintable => decode_quoted_line(&std::mem::take(&mut self.pending), &mut decoded),
        }
        decoded
    }

    /// Padding ends a group, not the data: some mailers encode each line on its own.
    fn push_base64(&mut self, encoded: &[u8]) -> Vec<u8> {
        let mut decoded = Vec::with_capacity(encoded.len() / 4 * 3 + 3);
        let mut done = 0;
        for padding in memchr::memchr_iter(b'=', encoded) {
            self.join_lines(&encoded[done..padding]);
            self.flush_base64(GroupsToDecode::All, &mut decoded);
            done = padding + 1;
        }
        self.join_lines(&encoded[done..]);
        self.flush_base64(GroupsToDecode::Whole, &mut decoded);
        decoded
    }

    fn join_lines(&mut self, encoded: &[u8]) {
        self.pending.reserve(encoded.len());
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', encoded).chain([encoded.len()]) {
            self.pending.extend_from_slice(encoded[start..end].trim_ascii_end());
            start = end + 1;
        }
    }

    /// Stray characters are rare, so they are only looked for once the decoder has met one.
    fn flush_base64(&mut self, groups: GroupsToDecode, decoded: &mut Vec<u8>) {
        let earlier = decoded.len();
        let whole = self.pending.len() / 4 * 4;
        if BASE64.decode_vec(&self.pending[..whole], decoded).is_ok() {
            self.pending.drain(..whole);
        } else {
            decoded.truncate(earlier);
        }
        self.pending.retain(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/'));
        let length = match groups {
            GroupsToDecode::All => self.pending.len(),
            GroupsToDecode::Whole => self.pending.len() / 4 * 4,
        };
        // One character alone holds less than a byte.
        let usable = length - usize::from(length % 4 == 1);
        BASE64.decode_vec(&self.pending[..usable], decoded).expect("only base64 characters were kept");
        self.pending.drain(..length);
    }

    fn push_quoted_printable(&mut self, encoded: &[u8]) -> Vec<u8> {
        let mut decoded = Vec::with_capacity(encoded.len());
        for piece in encoded.split_inclusive(|&byte| byte == b'\n') {
            self.pending.extend_from_slice(piece);
            if piece.ends_with(b"\n") {
                decode_quoted_line(&self.pending, &mut decoded);
                self.pending.clear();
            }
        }
        decoded
    }
}

/// White space at a line's end was added in transit, and a line end stands for CRLF however the message was saved.
fn decode_quoted_line(line: &[u8], decoded: &mut Vec<u8>) {
    let trimmed = line.trim_ascii_end();
    let mut rest = trimmed.strip_suffix(b"=").unwrap_or(trimmed);
    let has_hard_break = line.ends_with(b"\n") && rest.len() == trimmed.len();
    while let [first, tail @ ..] = rest {
        let mut byte = [*first];
        let is_escape =
            *first == b'=' && tail.get(..2).is_some_and(|digits| hex::decode_to_slice(digits, &mut byte).is_ok());
        decoded.push(byte[0]);
        rest = if is_escape { &tail[2..] } else { tail };
    }
    if has_hard_break {
        decoded.extend_from_slice(b"\r\n");
    }
}
