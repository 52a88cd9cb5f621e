use despacho_invoices::*;
use serde_json::{Value, json};

use crate::support::*;

fn taught_by(page: &str, approved: &Value, sender: &Sender) -> SupplierHistory {
    mail(&[text(page)]).lesson(&Item::read(&to_json(approved)), sender)
}

fn failures_after(history: &SupplierHistory, page: &str, read: &Value) -> Vec<String> {
    failures_of(&mut mail(&[text(page)]), &Item::read(&to_json(read)), Some(history))
}

#[test]
fn an_approval_teaches_the_labels_of_an_odd_layout() {
    let page = |number: &str, total: &str| {
        format!(
            "Nordwind Papier GmbH\nUSt-IdNr. DE136695976\nDatum 03.06.2026\nVorgang   {number}\nNr.   555\nKontingent   9.000,00 €\nErgebnis   {total} €"
        )
    };
    let (first, second) = (page("RE-2041", "1.380,50"), page("RE-2077", "952,00"));
    assert_eq!(failures(&first, &reading(json!({}))), ["mislabelled number", "mislabelled total"]);
    let history = taught_by(&first, &reading(json!({})), &Sender::Upload);
    assert_eq!(failures_after(&history, &second, &reading(json!({"number": "RE-2077", "total": 952}))), NONE);
    let wrong = reading(json!({"number": "555", "total": 9000}));
    assert_eq!(failures_after(&history, &second, &wrong), ["mislabelled number", "mislabelled total"]);
}

#[test]
fn an_approval_settles_the_order_of_day_and_month() {
    let page =
        |date| format!("Nordwind Papier GmbH\nDE136695976\nInvoice no. RE-2041\nDate: {date}\nTotal   EUR 1,380.50");
    let history = taught_by(&page("03/04/2026"), &reading(json!({"issue_date": "2026-03-04"})), &Sender::Upload);
    let after = |date| failures_after(&history, &page("05/06/2026"), &reading(json!({"issue_date": date})));
    assert_eq!([after("2026-05-06"), after("2026-06-05")], [vec![], vec!["mislabelled issue_date"]]);
}

#[test]
fn a_sender_is_known_by_its_domain_or_at_a_public_provider_by_its_address() {
    let address = |text: &str| Sender::Address(text.to_owned());
    for (approved, next, is_new) in [
        (address("a@nordwind.example"), address("b@Nordwind.example"), false),
        (address("a@nordwind.example"), address("a@n0rdwind.example"), true),
        (address("a@gmail.com"), address("a@gmail.com"), false),
        (address("a@yahoo.com.br"), address("b@yahoo.com.br"), true),
        (Sender::Unverified, Sender::Unverified, true),
        (address("a@nordwind.example"), Sender::Upload, false),
    ] {
        let history = taught_by(PAGE, &reading(json!({})), &approved);
        let findings =
            report(&mut mail(&[text(PAGE)]), &Item::read(&to_json(&reading(json!({})))), &next, Some(&history))
                .findings;
        assert_eq!(
            Vec::from_iter(findings.iter().map(|each| each.cause.code())),
            Vec::from_iter(is_new.then_some(Code::NewSender))
        );
    }
}

#[test]
fn two_tax_ids_make_two_suppliers_whatever_their_names() {
    let keys = |name: &str, id: Option<&str>| {
        SupplierKeys::of(&Party { name: Some(name.to_owned()), tax_id: id.map(str::to_owned) }).unwrap()
    };
    let known = keys("Nordwind GmbH", Some("DE136695976"));
    assert!(
        known.is_same_supplier(&keys("NORDWIND", None))
            && known.is_same_supplier(&keys("Nordwind Papier", Some("136695976")))
    );
    assert!(!known.is_same_supplier(&keys("Nordwind GmbH", Some("DE811907980"))));
}
