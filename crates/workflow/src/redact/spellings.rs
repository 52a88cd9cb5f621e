//! Lists the forms in which a secret may appear in text, apart from escaping.

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use percent_encoding::percent_decode_str;
use url::{Position, Url};

/// A line or a URL path that is shorter says little of the secret and would blank out ordinary text.
const MIN_PIECE_BYTES: usize = 12;
/// A shorter base64 or hex form is ignored, because a few such characters occur anywhere by chance.
const MIN_ENCODED_BYTES: usize = 4;

pub(super) fn of(secret: &str) -> Vec<String> {
    let trimmed = secret.trim();
    if trimmed.is_empty() {
        return Vec::new();
    }
    let mut spellings = vec![
        secret.to_owned(),
        trimmed.to_owned(),
        // The secret as a form encodes it.
        trimmed.replace(' ', "+"),
        // The secret as echoed by a server that decodes the URL it received.
        percent_decode_str(trimmed).decode_utf8_lossy().into_owned(),
        // The secret as echoed by a server that reads headers as Latin-1.
        trimmed.bytes().map(char::from).collect(),
    ];
    let mut pieces: Vec<String> = trimmed.lines().map(|line| line.trim().to_owned()).collect();
    if let Some(url) = Url::parse(trimmed).ok().filter(Url::has_host) {
        spellings.push(url.as_str().trim_end_matches('/').to_owned());
        pieces.extend([url.path(), &url[Position::BeforePath..]].map(str::to_owned));
        pieces.extend(url.query().into_iter().chain(url.password()).map(str::to_owned));
    }
    spellings.extend(pieces.into_iter().filter(|piece| piece.len() >= MIN_PIECE_BYTES));
    spellings.extend(encodings(trimmed.as_bytes()).filter(|encoded| encoded.len() >= MIN_ENCODED_BYTES));
    spellings
}

/// The parts of a secret of which any long piece gives it away. For a URL these exclude the host and the plain words of
/// the path, which mail and other requests hold too.
pub(super) fn distinctive_parts(secret: &str) -> Vec<String> {
    let secret = secret.trim();
    let Some(url) = Url::parse(secret).ok().filter(Url::has_host) else {
        let encoded = (0..3).map(|alignment| base64_at(secret.as_bytes(), alignment));
        // The words around a PEM block, such as "certificate", are no secret, and errors need them.
        let without_labels =
            secret.split("-----").filter(|part| !part.starts_with("BEGIN ") && !part.starts_with("END "));
        let plain = if secret.contains("-----BEGIN ") { without_labels.collect() } else { vec![secret] };
        return encoded.chain(plain.into_iter().map(str::to_owned)).collect();
    };
    let looks_random = |word: &&str| word.contains(|each: char| each.is_ascii_digit() || each.is_ascii_uppercase());
    let words = url[Position::BeforePath..].split(['/', '?', '&', '=', '#']).filter(looks_random);
    words.chain(url.password()).filter(|word| word.len() >= MIN_PIECE_BYTES).map(str::to_owned).collect()
}

fn encodings(secret: &[u8]) -> impl Iterator<Item = String> {
    let standard = (0..3).map(|alignment| base64_at(secret, alignment)).chain([BASE64_STANDARD_NO_PAD.encode(secret)]);
    let both_alphabets = standard.flat_map(|text| [text.replace('+', "-").replace('/', "_"), text]);
    both_alphabets.chain([hex::encode(secret), hex::encode_upper(secret)])
}

/// The characters that the secret alone decides when `alignment` other bytes precede it in their group of three.
fn base64_at(secret: &[u8], alignment: usize) -> String {
    let encoded = BASE64_STANDARD_NO_PAD.encode([&[0; 2][..alignment], secret].concat());
    let (first, end) = ((alignment * 8).div_ceil(6), (alignment + secret.len()) * 8 / 6);
    encoded.get(first..end).unwrap_or_default().to_owned()
}
