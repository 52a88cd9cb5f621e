//! Only CRLF . CRLF ends a message, and the first one does.

#![no_main]

#[path = "../../src/intake/smtp/data.rs"]
mod data;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (mut decoder, mut read) = (data::DataDecoder::default(), 0);
    let mut pieces = input.split_inclusive(|&byte| byte == b'\n').flat_map(|line| line.chunks(8));
    let has_ended = pieces.any(|piece| {
        read += piece.len();
        decoder.content(piece).is_none()
    });
    let first_end = [b"\r\n", input].concat().windows(5).position(|bytes| bytes == b"\r\n.\r\n");
    assert_eq!(has_ended.then_some(read), first_end.map(|start| start + 3));
});
