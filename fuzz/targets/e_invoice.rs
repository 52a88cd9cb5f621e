//! An e-invoice's XML, and the checks of what it states.

#![no_main]

use despacho_invoices::{Circumstances, Mail, MailFile, Sender, e_invoice};

libfuzzer_sys::fuzz_target!(|xml: &str| {
    // The service refuses deep XML before it comes here.
    if xml.matches('<').count() > 1000 {
        return;
    }
    let stated: Vec<_> = e_invoice::read(xml).into_iter().flatten().collect();
    let mut mail = Mail::new("", vec![MailFile { is_document: true, e_invoices: &stated, ..MailFile::default() }]);
    let found = mail.e_invoices();
    let listing = mail.list(found, None).unwrap();
    assert_eq!(listing.items.is_empty(), stated.is_empty());
    let today = jiff::civil::date(2026, 6, 30);
    for item in &listing.items {
        mail.check(item, Circumstances { today, buyers: &[], sender: &Sender::Upload, history: None });
        assert!(!mail.repeat_keys(item).is_empty());
    }
    listing.to_json();
});
