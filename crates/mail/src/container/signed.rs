//! Extracts the content of a CMS `SignedData` (RFC 5652). That needs no key, and the signature is not checked.

use asn1_rs::{Any, FromBer};

use super::UnpackError;

/// The object identifiers 1.2.840.113549.1.7.2 and .3, and that of authenticated encryption.
const SIGNED: &[u8] = b"\x2a\x86\x48\x86\xf7\x0d\x01\x07\x02";
const ENCRYPTED: [&[u8]; 2] =
    [b"\x2a\x86\x48\x86\xf7\x0d\x01\x07\x03", b"\x2a\x86\x48\x86\xf7\x0d\x01\x09\x10\x01\x17"];

pub fn content(bytes: &[u8]) -> Result<Vec<u8>, UnpackError> {
    let kind = descend(bytes, &[0, 0]).map(|identifier| identifier.data);
    if kind.is_some_and(|kind| ENCRYPTED.contains(&kind)) {
        return Err(UnpackError::Locked);
    }
    // The path leads through ContentInfo, its content, SignedData, encapContentInfo and eContent to the octets.
    let octets = if kind == Some(SIGNED) { descend(bytes, &[0, 1, 0, 2, 1, 0]) } else { None };
    let octets = octets.ok_or_else(|| UnpackError::Damaged("it is not what its type says".to_owned()))?;
    if octets.header.is_primitive() {
        return Ok(octets.data.to_vec());
    }
    // Mailers that sign as they write cut the content into pieces.
    Ok(elements(octets.data).flat_map(|piece| piece.data).copied().collect())
}

fn descend<'a>(mut inside: &'a [u8], path: &[usize]) -> Option<Any<'a>> {
    let mut found = None;
    for &position in path {
        inside = found.insert(elements(inside).nth(position)?).data;
    }
    found
}

fn elements(mut bytes: &[u8]) -> impl Iterator<Item = Any<'_>> {
    std::iter::from_fn(move || {
        let (rest, element) = Any::from_ber(bytes).ok()?;
        bytes = rest;
        Some(element)
    })
}
