//! `winmail.dat`, signed data, and our walk through a ZIP.

#![no_main]

use despacho_mail::Message;

libfuzzer_sys::fuzz_target!(|container: &[u8]| {
    let raw = [b"Content-Type: application/pkcs7-mime\r\n\r\n", container].concat();
    let mut inventory = Message::parse(&raw).content().expect("the headers are ours").attachments();
    inventory.unpack(&raw, &mut |_, _, _| Ok(Vec::new()));
    for (file, placement) in inventory.attachments.iter().zip(&inventory.placements).skip(1) {
        assert_eq!(placement.extract(&inventory.unpacked).map(|bytes| bytes.len() as u64), Some(file.size));
    }
});
