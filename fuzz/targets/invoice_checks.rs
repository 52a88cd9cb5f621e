//! The checks of a model's answer, which is the first line, against a page, which is the rest.

#![no_main]

use despacho_documents::Reading;
use despacho_invoices::{Circumstances, Mail, MailFile, Sender};
use despacho_workflow::Json;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some((answer, page)) = text.split_once('\n') else { return };
    let Ok(answer) = Json::parse(answer) else { return };
    let reading = Reading::from(page.to_owned());
    let mut mail =
        Mail::new(page, vec![MailFile { is_document: true, reading: Some(&reading), ..MailFile::default() }]);
    let found = mail.e_invoices();
    let Ok(listing) = mail.list(found, Some(&answer)) else { return };
    mail.unaccounted(&listing);
    let (today, sender) = (jiff::civil::date(2026, 6, 30), &Sender::Address("billing@supplier.test".to_owned()));
    for item in &listing.items {
        let lesson = mail.lesson(item, sender);
        for history in [None, Some(&lesson)] {
            mail.check(item, Circumstances { today, buyers: &[], sender, history });
        }
        mail.repeat_keys(item);
    }
});
