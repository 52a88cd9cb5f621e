//! A `.msg` file, and whatever else is uploaded, on its way to a message.

#![no_main]

use despacho_mail::{Message, SavedFile};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(raw) = (SavedFile { bytes, ..SavedFile::default() }).to_message(None) {
        let _ = Message::parse(&raw).content().map(|content| content.attachments());
    }
});
