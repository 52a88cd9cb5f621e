use despacho_documents::Reading;
use despacho_invoices::e_invoice::{EInvoice, Syntax};
use despacho_invoices::*;
use serde_json::{Value, json};

use crate::support::*;

const IBAN: &str = "DE89370400440532013000";

fn stated(changes: Value) -> EInvoice {
    let invoice = Item::read(&to_json(&changed(&reading(json!({"payment": {"iban": IBAN}})), changes))).invoice;
    EInvoice { syntax: Syntax::Ubl, accounts: Vec::from_iter(invoice.payment.iban.clone()), access_key: None, invoice }
}

/// A mail whose first attachment is the XML.
fn with_xml<'a>(e_invoices: &'a [EInvoice], xml: &'a Reading, others: &'a [Reading]) -> Mail<'a> {
    let file =
        |reading, e_invoices| MailFile { is_document: true, reading: Some(reading), e_invoices, ..MailFile::default() };
    Mail::new("", [file(xml, e_invoices)].into_iter().chain(others.iter().map(|other| file(other, &[]))).collect())
}

fn second_page() -> String {
    PAGE.replace("RE-2041", "RE-2042").replace("1.380,50", "99,00")
}

#[test]
fn a_pdf_that_shows_an_e_invoice_is_its_rendering_and_must_agree_with_it() {
    for (changes, failures) in [
        (json!({}), vec![]),
        (json!({"total": 13805}), vec!["differs total"]),
        (json!({"total": 1160.08}), vec!["differs total"]),
        (json!({"payment": {"iban": "GB82WEST12345698765432"}}), vec!["differs payment.iban"]),
        (json!({"buyer": {"tax_id": "DE999999999"}, "issue_date": "2026-06-09"}), vec![]),
    ] {
        let (e_invoices, xml, others) = ([stated(changes.clone())], text("<xml/>"), [pdf(&[PAGE])]);
        let mut mail = with_xml(&e_invoices, &xml, &others);
        let found = mail.e_invoices(50);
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
        pdf(&[&as_order]),
        pdf(&[PAGE, &second_page()]),
        pdf(&[&PAGE.replace("Nordwind", "Südwind").replace("DE136", "DE137")]),
    ] {
        let (e_invoices, xml, others) = ([stated(json!({}))], text("<xml/>"), [other]);
        assert!(!with_xml(&e_invoices, &xml, &others).e_invoices(50).are_all_documents());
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
fn what_is_in_no_invoice_and_not_set_aside_is_named() {
    let documents = [pdf(&[PAGE, &second_page(), "", "Terms"]), text("Price list")];
    let unaccounted = |pages: Value, set_aside: Value| {
        let mut mail = mail(&documents);
        let listing = list(&mut mail, json!({"invoices": [reading(json!({"pages": pages}))], "set_aside": set_aside}));
        mail.unaccounted(&listing)
    };
    assert_eq!(unaccounted(json!([1]), json!([])), [Unaccounted::Pages(0, vec![2, 4]), Unaccounted::Document(1)]);
    assert_eq!(unaccounted(json!(null), json!([{"attachment": 1, "kind": "other"}])), [Unaccounted::SecondInvoice(0)]);
    assert_eq!(
        unaccounted(json!([1]), json!([{"attachment": 1}, {"attachment": 0, "pages": [2, 4], "kind": "terms"}])),
        []
    );
}

#[test]
fn an_invoice_is_checked_on_its_own_pages_and_gets_them_unless_the_rest_is_set_aside() {
    let documents = [pdf(&[PAGE, &second_page()])];
    let mut mail = mail(&documents);
    let read = [reading(json!({"pages": [1]})), reading(json!({"pages": [2], "number": "RE-2042"}))];
    let items = list(&mut mail, json!({"invoices": read})).items;
    assert_eq!(failures_of(&mut mail, &items[1], None), ["not_printed total"]);
    assert_eq!([&items[0], &items[1]].map(|item| mail.own_pages(item)), [Some(vec![1]), Some(vec![2])]);
    let alone = list(
        &mut mail,
        json!({"invoices": [read[0]], "set_aside": [{"attachment": 0, "pages": [2], "kind": "terms"}]}),
    );
    assert_eq!(mail.own_pages(&alone.items[0]), None);
}

#[test]
fn any_of_name_tax_id_and_file_makes_a_repeat() {
    let documents = [pdf(&[PAGE, PAGE])];
    let keys = |changes| mail(&documents).repeat_keys(&Item::read(&to_json(&reading(changes))));
    let first = keys(json!({}));
    for (changes, is_repeat) in [
        (json!({"attachment": null, "number": "re 02041", "supplier": {"name": "NORDWIND PAPIER"}}), true),
        (json!({"attachment": null, "supplier": {"name": "NWP", "tax_id": "136 695 976"}}), true),
        (json!({"pages": [1, 2], "number": "7", "supplier": {"name": "Other"}}), true),
        (json!({"pages": [2], "number": "RE-2042"}), false),
        (json!({"attachment": null, "kind": "credit_note"}), false),
    ] {
        assert_eq!(keys(changes.clone()).iter().any(|key| first.contains(key)), is_repeat, "{changes}");
    }
}

#[test]
fn an_agents_own_schema_describes_extra_and_keeps_its_references() {
    let own = json!({"$defs": {"id": {"type": "string"}}, "properties": {"a": {"$ref": "#/$defs/id"}, "b": {"$ref": "#/properties/a"}}});
    let whole = schema(Some(&to_json(&own)));
    for name in ["a", "b"] {
        let reference =
            whole.at(&format!("properties.invoices.items.properties.extra.properties.{name}.$ref")).unwrap().to_text();
        assert!(whole.at(&reference[2..].replace('/', ".")).is_some(), "{reference}");
    }
}
