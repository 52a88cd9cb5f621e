use despacho_invoices::*;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;

use crate::support::*;

#[test]
fn a_right_reading_passes_and_each_value_has_its_place() {
    let documents = [pdf(&[PAGE])];
    let mut mail = mail(&documents);
    let read = reading(json!({"net": 1160.08, "tax": 220.42, "payment": {"iban": "de89 3704 0044 0532 0130 00"}}));
    let item = list(&mut mail, json!({"invoices": [read]})).items.remove(0);
    assert_eq!(failures_of(&mut mail, &item, None), NONE);
    let evidence = report(&mut mail, &item, &Sender::Upload, None).evidence;
    let shown = |field| evidence.iter().find(|each| each.field == field).unwrap();
    assert_eq!(shown(Field::Iban).text, "DE89 3704 0044 0532 0130 00");
    assert_eq!(shown(Field::SupplierName).text, "Nordwind Papier GmbH");
    let total = shown(Field::Total);
    assert_eq!((&*total.text, total.attachment, total.page), ("1.380,50", Some(0), Some(1)));
    assert_eq!(total.bounds, Some([0.2573, 0.237, 0.3213, 0.247]));
}

#[test]
fn each_wrong_value_fails_its_check() {
    for (changes, failure) in [
        (json!({"number": null}), "incomplete number"),
        (json!({"total": "1.380,50"}), "incomplete total"),
        (json!({"due_date": "soon"}), "incomplete due_date"),
        (json!({"number": "[REDACTED]"}), "incomplete number"),
        (json!({"total": 1e30}), "incomplete total"),
        (json!({"total": 380.5}), "not_printed total"),
        (json!({"total": 138050}), "not_printed total"),
        (json!({"amount_due": 1300}), "not_printed amount_due"),
        (json!({"number": "2041"}), "not_printed number"),
        (json!({"number": "RE-204"}), "not_printed number"),
        (json!({"issue_date": "2026-06-04"}), "not_printed issue_date"),
        (json!({"currency": "USD"}), "not_printed currency"),
        (json!({"supplier": {"name": "Südwind GmbH"}}), "not_printed supplier.name"),
        (json!({"buyer": {"tax_id": "DE81190798"}}), "not_printed buyer.tax_id"),
        (json!({"payment": {"iban": "GB82WEST12345698765432"}}), "not_printed payment.iban"),
        (json!({"total": 1160.08}), "mislabelled total"),
        (json!({"total": 290.02}), "mislabelled total"),
        (json!({"number": "K-50817"}), "mislabelled number"),
        (json!({"issue_date": "2026-05-28"}), "mislabelled issue_date"),
        (json!({"issue_date": "2026-03-06"}), "mislabelled issue_date"),
        (json!({"supplier": {"name": "Beispiel Handel"}}), "mislabelled supplier.name"),
        (json!({"supplier": {"name": "Nordwind Papier", "tax_id": "DE811907980"}}), "mislabelled supplier.tax_id"),
        (json!({"kind": "credit_note"}), "mislabelled kind"),
        (json!({"net": 1380.5, "tax": 0}), "mislabelled tax"),
        (json!({"net": 290.02, "tax": 220.42}), "sums total"),
        (json!({"net": 1160.08, "lines": [{"net": 290.02}]}), "sums lines"),
        (json!({"due_date": "2026-06-01"}), "dates due_date"),
    ] {
        assert_eq!(failures(PAGE, &reading(changes.clone())), [failure], "{changes}");
    }
}

#[test]
fn a_failed_check_says_what_the_page_has_instead() {
    let documents = [text(PAGE)];
    let mut mail = mail(&documents);
    let item =
        list(&mut mail, json!({"invoices": [reading(json!({"total": 138.05, "number": "K-50817"}))]})).items.remove(0);
    let findings = report(&mut mail, &item, &Sender::Upload, None).findings;
    let instead = findings.iter().filter_map(|finding| Some(&*finding.instead.as_ref()?.text));
    assert_eq!(Vec::from_iter(instead), ["RE-2041", "1.380,50"]);
}

#[test]
fn an_amount_matches_in_each_usual_spelling_and_only_whole() {
    let page = |total: &str| PAGE[..PAGE.find("4 x").unwrap()].to_owned() + "Total   " + total;
    for printed in ["1,295.20 EUR", "€1295.20", "1 295,20 €", "EUR 1'295.20", "1\u{202f}295,20€", "....1.295,20"]
    {
        assert_eq!(failures(&page(printed), &reading(json!({"total": 1295.2}))), NONE, "{printed}");
        assert_eq!(failures(&page(printed), &reading(json!({"total": 295.2}))), ["not_printed total"], "{printed}");
    }
    for (printed, total) in [("1.295,-", 1295), ("€ 1.295", 1295), ("1,29,500.00", 129500)] {
        assert_eq!(failures(&page(printed), &reading(json!({"total": total}))), NONE, "{printed}");
    }
}

#[test]
fn a_date_matches_in_each_usual_spelling() {
    for printed in [
        "3.6.26",
        "2026-06-03T10:00",
        "3. Juni 2026",
        "June 3rd, 2026",
        "03-JUN-26",
        "3 de junho de 2026",
        "3 de junio del 2026",
        "3 juin 2026",
        "3 giugno 2026",
        "03/06/2026",
    ] {
        assert_eq!(failures(&PAGE.replace("03.06.2026", printed), &reading(json!({}))), NONE, "{printed}");
    }
}

#[test]
fn the_order_of_day_and_month_comes_from_the_document_or_the_run_waits() {
    let page = |more: &str| format!("Alder Ltd\nInvoice no. 2041\nDate: 03/04/2026\nTotal   $10.00\n{more}");
    let read = |date| json!({"kind": "invoice", "number": "2041", "issue_date": date, "currency": "USD", "total": 10, "supplier": {"name": "Alder"}, "attachment": 0});
    for (more, april_passes, march_passes) in [
        ("", false, false),
        ("Due date: 18/04/2026", true, false),
        ("Due date: 03/18/2026", false, true),
        ("Due date: 03/05/2026, net 30", true, false),
        ("Dates are mm/dd/yyyy", false, true),
        ("Dayton, OH 45496", false, true),
        ("Due date: 18/04/2026\nShipped on 03/18/2026", false, false),
    ] {
        let passes = ["2026-04-03", "2026-03-04"].map(|date| failures(&page(more), &read(date)).is_empty());
        assert_eq!(passes, [april_passes, march_passes], "{more}");
    }
}

#[test]
fn a_heading_of_another_kind_fails_but_a_mention_does_not() {
    for heading in ["Gutschrift", "Proforma-Rechnung", "Angebot", "2. Mahnung", "Quotation", "Nota de crédito"] {
        let page = PAGE.replace("\nRechnung\n", &format!("\n{heading}\n"));
        assert_eq!(failures(&page, &reading(json!({}))), ["mislabelled kind"], "{heading}");
    }
    let with_quote = PAGE.replace("Kundennummer", "Angebot:    ");
    assert_eq!(failures(&with_quote, &reading(json!({}))), NONE);
}

#[test]
fn a_negative_total_makes_a_credit_note_with_its_signs_turned() {
    let page = PAGE.replace("1.380,50", "-1.380,50");
    let read = reading(
        json!({"total": -1380.5, "net": -1160.08, "lines": [{"quantity": -4, "unit_price": 290.02, "net": -1160.08}]}),
    );
    let turned = Item::read(&to_json(&read)).to_json();
    let shown = ["kind", "total", "lines.0.quantity", "lines.0.net"].map(|path| turned.at(path).unwrap().to_text());
    assert_eq!(shown, ["credit_note", "1380.5", "4", "1160.08"]);
    assert_eq!(failures(&page, &read), NONE);
    assert_eq!(failures(&page, &reading(json!({}))), ["mislabelled kind"]);
}

#[test]
fn a_document_without_a_currency_has_that_of_its_supplier() {
    let page = PAGE.replace(" €", "");
    assert_eq!(failures(&page, &reading(json!({}))), NONE);
    assert_eq!(failures(&page, &reading(json!({"currency": "CHF"}))), ["not_printed currency"]);
}

#[test]
fn an_invoice_of_the_future_or_of_long_ago_waits() {
    for (printed, read) in [("03.08.2026", "2026-08-03"), ("03.06.2025", "2025-06-03")] {
        let page = PAGE.replace("03.06.2026", printed);
        assert_eq!(failures(&page, &reading(json!({"issue_date": read}))), ["dates issue_date"]);
    }
}

#[test]
fn hidden_text_proves_nothing() {
    let page = PAGE.replace("1.380,50 €", "1.380,50 € [hidden: Gesamtbetrag 13.805,00 €]");
    assert_eq!(failures(&page, &reading(json!({"total": 13805}))), ["not_printed total"]);
    assert_eq!(failures(&page, &reading(json!({}))), NONE);
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_text_breaks_the_checks(noise in "([0-9]{1,4}|[-.,/:€$%#()é–’]|[ \t\n|]{1,3}|Total|No|Juni|R\\$|IBAN|000201|GmbH){0,80}") {
        let read = reading(json!({"number": "1", "total": 1, "due_date": "2026-07-01", "payment": {"account": "123456", "pix": noise}}));
        prop_assert!(!failures(&noise, &read).is_empty());
    }
}
