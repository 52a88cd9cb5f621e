//! E-invoices beside PDFs and a model's readings.

use despacho_documents::Reading;
use despacho_invoices::e_invoice::{EInvoice, Syntax};
use despacho_invoices::*;
use serde_json::{Value, json};

use crate::support::*;

const IBAN: &str = "DE89370400440532013000";
const OTHER_IBAN: &str = "GB82WEST12345698765432";

fn stated(changes: Value) -> EInvoice {
    let invoice = Item::read(&to_json(&changed(&reading(json!({"payment": {"iban": IBAN}})), changes))).invoice;
    EInvoice { syntax: Syntax::Ubl, accounts: Vec::from_iter(invoice.payment.iban.clone()), access_key: None, invoice }
}

/// A mail whose first attachment is the XML.
fn with_xml<'a>(e_invoices: &'a [EInvoice], xml: &'a Reading, others: &'a [Reading]) -> Mail<'a> {
    let file = |reading, sha256, e_invoices: &'a [EInvoice]| MailFile {
        is_document: true,
        sha256,
        reading: Some(reading),
        e_invoices,
        ..MailFile::default()
    };
    let others = others.iter().zip(["of a PDF", "of another PDF"]).map(|(other, sha256)| file(other, sha256, &[]));
    Mail::new("", [file(xml, "of the XML", e_invoices)].into_iter().chain(others).collect())
}

#[test]
fn a_pdf_that_shows_an_e_invoice_is_its_rendering_and_must_agree_with_it() {
    for (changes, failures) in [
        (json!({}), vec![]),
        (json!({"total": 13805}), vec!["differs total"]),
        (json!({"total": 1160.08}), vec!["differs total"]),
        (json!({"payment": {"iban": OTHER_IBAN}}), vec!["differs payment.iban"]),
        (json!({"buyer": {"tax_id": "DE999999999"}, "issue_date": "2026-06-09"}), vec![]),
    ] {
        let (e_invoices, xml, others) = ([stated(changes.clone())], text("<xml/>"), [pdf(&[PAGE])]);
        let mut mail = with_xml(&e_invoices, &xml, &others);
        let found = mail.e_invoices();
        assert!(found.are_all_documents());
        let listing = mail.list(found, None).unwrap();
        assert_eq!((listing.items[0].location.attachment, mail.unaccounted(&listing)), (Some(1), vec![]));
        assert_eq!(failures_of(&mut mail, &listing.items[0], None), failures, "{changes}");
    }
}

#[test]
fn a_pdf_of_something_else_is_left_to_the_model() {
    let reminder = PAGE.replace("\nRechnung\n", "\nMahnung\n");
    let as_order = second_page().replace("Kundennummer                K-50817", "Bestellung                  RE-2041");
    for other in [
        pdf(&[&reminder]),
        pdf(&[&credit_note()]),
        pdf(&[&credit_note().replace("Gutschrifts", "Stornorechnungs").replace("Gutschrift", "Stornorechnung")]),
        pdf(&[&PAGE.replace("\nRechnung\n", "\nGutschrift\n")]),
        pdf(&[PAGE, &credit_note()]),
        pdf(&[&as_order]),
        pdf(&[PAGE, &second_page()]),
        pdf(&[&PAGE.replace("Nordwind", "Südwind").replace("DE136", "DE137")]),
    ] {
        let (e_invoices, xml, others) = ([stated(json!({}))], text("<xml/>"), [other]);
        assert!(!with_xml(&e_invoices, &xml, &others).e_invoices().are_all_documents());
    }
}

#[test]
fn the_xml_wins_over_a_model_that_reads_the_same_invoice() {
    let (e_invoices, xml, others) = ([stated(json!({}))], text("<xml/>"), [pdf(&[PAGE]), pdf(&[&second_page()])]);
    let mut mail = with_xml(&e_invoices, &xml, &others);
    let same = reading(json!({"total": 138.05, "attachment": 1, "extra": {"cost_centre": "7"}}));
    let other = reading(json!({"number": "RE-2042", "total": 99, "attachment": 2}));
    let result = list(&mut mail, json!({"invoices": [other, same]})).to_json();
    let shown = ["0.total", "0.extra.cost_centre", "1.number"]
        .map(|path| result.at(&format!("invoices.{path}")).unwrap().to_text());
    assert_eq!((shown, result.at("invoices.2")), (["1380.5", "7", "RE-2042"].map(Into::into), None));
}

#[test]
fn two_copies_of_an_e_invoice_are_one_and_wait_if_they_differ() {
    for (total, failures) in [(1380.5, vec![]), (13805.0, vec!["differs"])] {
        let (e_invoices, xml) = ([stated(json!({})), stated(json!({"total": total}))], text("<xml/>"));
        let mut mail = with_xml(&e_invoices, &xml, &[]);
        let listing = list(&mut mail, json!({"invoices": []}));
        assert_eq!(
            (listing.items.len(), failures_of(&mut mail, &listing.items[0], None)),
            (1, failures.into_iter().map(String::from).collect())
        );
    }
}

#[test]
fn each_pdf_that_shows_an_e_invoice_must_agree_with_it() {
    for (second, failures) in [
        (PAGE.to_owned(), vec![]),
        (PAGE.replace("1.380,50", "2.380,50"), vec!["differs total"]),
        (PAGE.replace("DE89 3704 0044 0532 0130 00", OTHER_IBAN), vec!["differs payment.iban"]),
    ] {
        let (e_invoices, xml, others) = ([stated(json!({}))], text("<xml/>"), [pdf(&[PAGE]), pdf(&[&second])]);
        let mut mail = with_xml(&e_invoices, &xml, &others);
        let listing = list(&mut mail, json!({"invoices": []}));
        assert_eq!(failures_of(&mut mail, &listing.items[0], None), failures);
    }
}

#[test]
fn an_annex_with_the_xmls_account_does_not_excuse_a_page_with_another() {
    let e_invoices = [stated(json!({"payment": {"iban": OTHER_IBAN}}))];
    let (xml, others) = (text("<xml/>"), [pdf(&[PAGE]), text(&format!("IBAN {OTHER_IBAN}"))]);
    let mut mail = with_xml(&e_invoices, &xml, &others);
    let listing = list(&mut mail, json!({"invoices": [], "set_aside": [{"attachment": 2, "kind": "part"}]}));
    assert_eq!(failures_of(&mut mail, &listing.items[0], None), ["differs payment.iban"]);
}

#[test]
fn a_page_that_prints_the_series_apart_is_the_same_invoice() {
    let (e_invoices, xml) = ([stated(json!({}))], text("<xml/>"));
    let others = [pdf(&[&PAGE.replace("RE-2041", "2041\nSerie                       RE")])];
    let mut mail = with_xml(&e_invoices, &xml, &others);
    let items = list(&mut mail, json!({"invoices": [reading(json!({"number": "2041", "attachment": 1}))]})).items;
    assert_eq!((items.len(), items[0].location.attachment), (1, Some(1)));
    assert_eq!(failures_of(&mut mail, &items[0], None), NONE);
}

#[test]
fn a_reading_that_may_be_of_an_e_invoice_is_its_repeat() {
    let other_number = PAGE.replace("RE-2041", "77-310");
    for (page, changes, is_repeat) in [
        (PAGE.replace("RE-2041", "RE-2041/B"), json!({"number": "RE-2041/B"}), true),
        (other_number.clone() + "\nFolio fiscal RE-2041", json!({"number": "77-310"}), true),
        (PAGE.replace("\nRechnung\n", "\nGutschrift\n"), json!({"kind": "credit_note"}), true),
        (other_number, json!({"number": "77-310"}), false),
        (credit_note(), json!({"kind": "credit_note", "number": "GS-7", "total": 99}), false),
    ] {
        let (e_invoices, xml, others) = ([stated(json!({}))], text("<xml/>"), [pdf(&[&page])]);
        let mut mail = with_xml(&e_invoices, &xml, &others);
        let read = changed(&reading(changes.clone()), json!({"attachment": 1}));
        let items = list(&mut mail, json!({"invoices": [read]})).items;
        let [first, second] = [0, 1].map(|index| mail.repeat_keys(&items[index]));
        assert_eq!(second.iter().any(|key| first.contains(key)), is_repeat, "{changes}");
    }
}

#[test]
fn each_invoice_of_a_lot_gets_the_extra_that_was_read_with_its_number() {
    let (e_invoices, xml) = ([stated(json!({})), stated(json!({"number": "RE-2042"}))], text("<xml/>"));
    let read = ["RE-2042", "RE-2041"].map(|number| reading(json!({"number": number, "extra": {"of": number}})));
    let items = list(&mut with_xml(&e_invoices, &xml, &[]), json!({"invoices": read})).items;
    let extras = Vec::from_iter(items.iter().map(|item| item.extra.get("of").unwrap().to_text()));
    assert_eq!(extras, ["RE-2041", "RE-2042"]);
}

#[test]
fn the_same_number_and_total_under_another_name_are_a_repeat_unless_tax_ids_decide() {
    let cases = [(json!(null), 2, true), (json!("DE136695976"), 1, false), (json!("DE129273398"), 2, false)];
    for ((tax_id, count, is_repeat), own_page) in cases.iter().flat_map(|case| [(case, None), (case, Some(PAGE))]) {
        let others = Vec::from_iter([text("Südwind")].into_iter().chain(own_page.map(|page| pdf(&[page]))));
        let (e_invoices, xml) = ([stated(json!({}))], text("<xml/>"));
        let mut mail = with_xml(&e_invoices, &xml, &others);
        let read = reading(json!({"attachment": 1, "supplier": {"name": "Südwind", "tax_id": tax_id}}));
        let items = list(&mut mail, json!({"invoices": [read]})).items;
        let keys = Vec::from_iter(items.iter().map(|item| mail.repeat_keys(item)));
        let shares_a_key = keys[1..].concat().iter().any(|key| keys[0].contains(key));
        assert_eq!((items.len(), shares_a_key), (*count, *is_repeat), "{tax_id}");
    }
}

#[test]
fn an_e_invoice_repeats_a_similar_pdf_that_came_alone_before() {
    for changes in [json!({"supplier": {"name": "Südwind", "tax_id": null}}), json!({"number": "RE-2041/B"})] {
        let (e_invoices, xml, others) = ([stated(json!({}))], text("<xml/>"), [text("Südwind")]);
        let answer = json!({"invoices": [changed(&reading(changes.clone()), json!({"attachment": 1}))]});
        let [alone, beside_xml] = [&[][..], &e_invoices].map(|e_invoices| {
            let mut mail = with_xml(e_invoices, &xml, &others);
            let items = list(&mut mail, answer.clone()).items;
            mail.repeat_keys(&items[0])
        });
        assert!(beside_xml.iter().any(|key| alone.contains(key)), "{changes}");
    }
}

#[test]
fn instalments_are_listed_up_to_one_past_the_limit() {
    for (read, listed) in [(3, 3), (500, MAX_INVOICES + 1)] {
        let (e_invoices, xml) = ([stated(json!({}))], text("<xml/>"));
        let instalment = |amount| reading(json!({"due_date": "2026-07-03", "amount_due": amount}));
        let answer = json!({"invoices": Vec::from_iter((1..=read).map(instalment))});
        assert_eq!(list(&mut with_xml(&e_invoices, &xml, &[]), answer).items.len(), listed);
    }
}
