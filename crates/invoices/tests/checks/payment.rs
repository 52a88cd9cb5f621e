use serde_json::{Value, json};

use crate::support::*;

/// For 448.50, due on 17 December 2025.
const LINE: &str = "66598.42063 40622.890388 36161.094853 1 12980000044850";
const NOTE: &str = "\
Papelaria Aurora Ltda
CNPJ 11.222.333/0001-81
Nota fiscal nº 000.001.687
Data de emissão: 02/12/2025
Valor total da nota   R$ 448,50";

fn note(changes: Value) -> Value {
    let right = json!({"kind": "invoice", "number": "1687", "issue_date": "2025-12-02", "currency": "BRL", "total": 448.5,
                       "supplier": {"name": "Papelaria Aurora", "tax_id": "11.222.333/0001-81"}, "attachment": 0});
    changed(&right, changes)
}

/// The payment details and the failed checks of the note, with a second document that is set aside as `kind`.
fn with_second(page: &str, second: &str, kind: &str, read: Value) -> (despacho_invoices::Payment, Vec<String>) {
    let documents = [text(page), text(second)];
    let mut mail = mail(&documents);
    let item =
        list(&mut mail, json!({"invoices": [read], "set_aside": [{"attachment": 1, "kind": kind}]})).items.remove(0);
    (item.invoice.payment.clone(), failures_of(&mut mail, &item, None))
}

#[test]
fn a_boletos_line_comes_from_its_page_whatever_the_model_says() {
    let (payment, failures) = with_second(NOTE, LINE, "part", note(json!({"payment": {"boleto": "0".repeat(47)}})));
    assert_eq!((payment.boleto, failures), (Some(LINE.replace(['.', ' '], "")), vec![]));
    let utility = "82640000004-0 48500097091-4 20251217000-0 00000000123-0";
    assert_eq!(with_second(NOTE, utility, "part", note(json!({}))).0.boleto, Some(utility.replace(['-', ' '], "")));
}

#[test]
fn a_boleto_that_is_invalid_or_for_another_amount_or_day_fails() {
    let zeros = "00000.00000 00000.000000 00000.000000 0 00000000000000";
    for (page, line, changes) in [
        (NOTE, zeros, json!({})),
        (NOTE, &LINE.replace("44850", "44851"), json!({})),
        (&NOTE.replace("448,50", "44,85"), LINE, json!({"total": 44.85})),
        (NOTE, LINE, json!({"due_date": "2025-12-18"})),
    ] {
        assert_eq!(with_second(page, line, "part", note(changes)).1, ["check_digits payment.boleto"], "{line}");
    }
    assert_eq!(with_second(NOTE, LINE, "part", note(json!({"due_date": "2025-12-17"}))).1, NONE);
}

#[test]
fn only_a_part_of_the_invoice_proves_its_payment_details() {
    let read = reading(json!({"payment": {"iban": "GB82WEST12345698765432"}}));
    let slip = "IBAN GB82 WEST 1234 5698 7654 32";
    assert_eq!(with_second(PAGE, slip, "part", read.clone()).1, NONE);
    assert_eq!(with_second(PAGE, slip, "terms", read).1, ["not_printed payment.iban"]);
    assert_eq!(
        with_second(PAGE, "Gesamtbetrag 9,99 €", "part", reading(json!({"total": 9.99}))).1,
        ["not_printed total"]
    );
}

#[test]
fn a_pix_code_is_joined_over_its_lines_and_its_amount_is_compared() {
    let code = |amount: &str| {
        let content = format!(
            "00020126360014br.gov.bcb.pix0114112223330001815204000053039865406{amount}5802BR5916PAPELARIA AURORA6008CAMPINAS62070503***6304"
        );
        format!("{content}{:04X}", crc::Crc::<u16>::new(&crc::CRC_16_IBM_3740).checksum(content.as_bytes()))
    };
    let printed = |code: String| code.replace("5204", "\n5204").replace("PAPELARIA ", "PAPELARIA\n");
    let (payment, failures) = with_second(NOTE, &printed(code("448.50")), "part", note(json!({})));
    assert_eq!((payment.pix, failures), (Some(code("448.50")), vec![]));
    assert_eq!(with_second(NOTE, &printed(code("484.50")), "part", note(json!({}))).1, ["check_digits payment.pix"]);
}

#[test]
fn brazils_ids_have_their_check_digits_checked_and_those_of_other_countries_do_not() {
    let with_id = |id: &str| {
        failures(
            &NOTE.replace("11.222.333/0001-81", id),
            &note(json!({"supplier": {"name": "Papelaria Aurora", "tax_id": id}})),
        )
    };
    for valid in ["12.ABC.345/01DE-35", "529.982.247-25"] {
        assert_eq!(with_id(valid), NONE);
    }
    for invalid in ["11.222.333/0001-82", "12.ABC.345/01DE-36", "529.982.247-26", "111.111.111-11"] {
        assert_eq!(with_id(invalid), ["check_digits supplier.tax_id"]);
    }
    let siret = reading(json!({"supplier": {"name": "Nordwind Papier", "tax_id": "48674141600017"}}));
    assert_eq!(failures(&PAGE.replace("DE136695976", "48674141600017"), &siret), NONE);
    let with_key = |last| {
        failures(&format!("{NOTE}\n3526 0209 9293 1200 0159 5500 1000 0499 7311 9568 981{last}"), &note(json!({})))
    };
    assert_eq!([with_key(1), with_key(2)], [vec![], vec!["check_digits"]]);
}

#[test]
fn an_account_may_be_printed_in_parts_and_an_iban_over_two_lines() {
    let page = format!("{PAGE}\nSort code 20-45-45, account no. 73010049\nGB82 WEST 1234      Thank you\n5698 7654 32");
    let with = |payment| failures(&page, &reading(json!({"payment": payment})));
    assert_eq!(with(json!({"account": "20-45-45 73010049", "iban": "GB82WEST12345698765432"})), NONE);
    assert_eq!(with(json!({"account": "20454573010048"})), ["not_printed payment.account"]);
    assert_eq!(
        failures(&PAGE.replace("DE89", "DE88"), &reading(json!({"payment": {"iban": "DE88370400440532013000"}}))),
        ["check_digits payment.iban"]
    );
}
