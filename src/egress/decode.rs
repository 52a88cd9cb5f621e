//! Reads a response's body within the limit, unpacks it, and turns it into text.

use std::io::Read;
use std::sync::LazyLock;

use despacho_workflow::{MAX_RESPONSE_BYTES, Response};
use encoding_rs::Encoding;
use flate2::read::{DeflateDecoder, MultiGzDecoder, ZlibDecoder};
use http::HeaderMap;
use http::header::{CONTENT_ENCODING, CONTENT_TYPE};
use http_body_util::BodyExt;
use hyper::body::Incoming;
use regex::bytes::Regex;

pub async fn read(response: http::Response<Incoming>, from_private_address: bool) -> hyper::Result<Response> {
    let (head, mut incoming) = response.into_parts();
    let mut received = Vec::new();
    while received.len() <= MAX_RESPONSE_BYTES
        && let Some(frame) = incoming.frame().await
    {
        received.extend_from_slice(&frame?.into_data().unwrap_or_default());
    }
    let is_cut = received.len() > MAX_RESPONSE_BYTES;
    let (mut body, is_damaged) = unpack(&head.headers, received);
    let truncated = is_cut || body.len() > MAX_RESPONSE_BYTES;
    body.truncate(MAX_RESPONSE_BYTES);
    let (text, _, has_errors) = declared_charset(&head.headers, &body).unwrap_or(encoding_rs::UTF_8).decode(&body);
    let headers =
        head.headers.iter().map(|(name, value)| (name.to_string(), String::from_utf8_lossy(value.as_bytes()).into()));
    Ok(Response {
        status: head.status.as_u16(),
        headers: headers.collect(),
        body: text.into_owned(),
        truncated,
        is_damaged,
        has_undecoded_bytes: has_errors || head.headers.values().any(|value| str::from_utf8(value.as_bytes()).is_err()),
        from_private_address,
        secrets: Vec::new(),
    })
}

/// Unpacks up to one byte past the limit. Also returns whether the packed data was damaged.
fn unpack(headers: &HeaderMap, packed: Vec<u8>) -> (Vec<u8>, bool) {
    let coding = headers.get(CONTENT_ENCODING).map(|value| value.as_bytes().trim_ascii().to_ascii_lowercase());
    let reader: Box<dyn Read> = match (coding.as_deref(), packed.as_slice()) {
        (Some(b"gzip" | b"x-gzip"), all @ [_, ..]) => Box::new(MultiGzDecoder::new(all)),
        // The standard's deflate has a zlib header, which Microsoft's servers leave out.
        (Some(b"deflate"), all @ [method, flags, ..])
            if method & 0x0f == 8 && u16::from_be_bytes([*method, *flags]).is_multiple_of(31) =>
        {
            Box::new(ZlibDecoder::new(all))
        }
        (Some(b"deflate"), all @ [_, ..]) => Box::new(DeflateDecoder::new(all)),
        _ => return (packed, false),
    };
    let mut unpacked = Vec::new();
    let is_damaged = reader.take(MAX_RESPONSE_BYTES as u64 + 1).read_to_end(&mut unpacked).is_err();
    (unpacked, is_damaged)
}

/// The charset of the Content-Type, or else the one in an XML declaration.
fn declared_charset(headers: &HeaderMap, body: &[u8]) -> Option<&'static Encoding> {
    static DECLARATION: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"(?-u)^\s*<\?xml[^>]*?encoding\s*=\s*["']([\w-]+)"#).expect("the pattern is valid")
    });
    let content_type = headers.get(CONTENT_TYPE).and_then(|value| value.to_str().ok()?.parse::<mime::Mime>().ok());
    let of_header =
        content_type.and_then(|kind| Encoding::for_label(kind.get_param(mime::CHARSET)?.as_str().as_bytes()));
    // A declaration that reads as ASCII is not in UTF-16, whatever it says.
    let of_body = || Encoding::for_label(&DECLARATION.captures(body)?[1]).filter(|each| each.is_ascii_compatible());
    of_header.or_else(of_body)
}
