//! UBL, CII and FatturaPA.

use despacho_invoices::Kind;

use super::*;

#[test]
fn a_ubl_invoice_has_its_charges_as_lines_and_only_the_payees_accounts() {
    let expected = [
        "UBL Invoice 2041 of 2026-09-15, order PO-77",
        "from Quillmoor Papier GmbH (DE999888777)",
        "to Tarnvik Tryck AB (-)",
        "EUR 260.00 + 49.40 = 309.40, due 209.00 on 2026-10-15",
        "IBAN DE89370400440532013000, account -, of 2",
        "Envelopes: 2000 x 0.125 = 250.00 at 19",
        "Freight: - x - = 20.00 at 19",
        "Allowance: - x - = -10.00 at -",
    ];
    assert_eq!(values(&first(UBL)), expected);
    assert_eq!(first(UBL).accounts, ["DE89370400440532013000", "5551234"]);
}

#[test]
fn a_ubl_credit_note_is_read_from_its_envelope() {
    let expected = [
        "UBL CreditNote CN-9 of 2026-09-20, order -",
        "from Skarvholm Tau AS (-)",
        "to - (-)",
        "NOK 80 + 20 = 100, due - on 2026-10-04",
        "IBAN -, account 12345678903, of 1",
        "Rope: 2 x 40 = 80 at -",
    ];
    assert_eq!(values(&first(UBL_CREDIT_NOTE)), expected);
}

#[test]
fn the_type_code_gives_the_kind() {
    for (xml, syntax) in [(UBL, "UBL"), (CII, "CII")] {
        let typed = |code| changed(xml, ">380<", &format!(">{code}<"));
        for code in [326, 384, 389, 751] {
            assert_eq!(first(&typed(code)).invoice.kind, Some(Kind::Invoice));
        }
        for code in [81, 261, 381, 396, 532] {
            assert_eq!(first(&typed(code)).invoice.kind, Some(Kind::CreditNote));
        }
        for code in [2, 220, 325] {
            assert_eq!(refusal(&typed(code)), format!("the {syntax} document is no payable, since its type is {code}"));
        }
    }
}

#[test]
fn a_cii_invoice_counts_details_and_not_their_group() {
    let expected = [
        "CII Invoice F-318 of 2026-03-02, order BC-5",
        "from Forges de Valbrume SARL (FR00111222333)",
        "to Orlenau AG (444555)",
        "EUR 100.00 + 20.00 = 120.00, due 120.00 on 2026-04-01",
        "IBAN FR1420041010050500013M02606, account -, of 1",
        "Boulons: 30 x 3 = 90.00 at 20",
        "Remise: - x - = -5.00 at 20",
        "Port: - x - = 15.00 at -",
    ];
    assert_eq!(values(&first(CII)), expected);
}

#[test]
fn sub_lines_of_an_unmarked_group_are_not_counted_twice() {
    let xml = changed(CII, "<LineStatusReasonCode>GROUP</LineStatusReasonCode>", "");
    let expected = ["Visserie: - x - = 90.00 at -", "Remise: - x - = -5.00 at 20", "Port: - x - = 15.00 at -"];
    assert_eq!(values(&first(&xml))[5..], expected);
}

#[test]
fn a_profile_without_items_has_no_lines() {
    let xml = changed(CII, part(CII, "<IncludedSupplyChainTradeLineItem>", "</IncludedSupplyChainTradeLineItem>"), "");
    assert_eq!(first(&xml).invoice.lines, []);
    assert_eq!(sums(&xml), "100.00 + 20.00 = 120.00");
}

#[test]
fn a_negative_zugferd_1_invoice_is_a_credit_note() {
    let expected = [
        "CII CreditNote K-12 of 2026-01-05, order -",
        "from Eschenfurt Saaten KG (-)",
        "to - (-)",
        "EUR 50.00 + 3.50 = 53.50, due - on -",
        "IBAN -, account -, of 0",
        "Klee: 4 x 13 = 52.00 at 7",
        "Allowance: - x - = -2.00 at -",
    ];
    assert_eq!(values(&first(ZUGFERD_1)), expected);
}

#[test]
fn each_body_of_a_fattura_is_an_invoice() {
    let fee = [
        "FatturaPA Invoice 14/P of 2026-05-04, order OA-8",
        "from Ilaria Montefosco (IT00011122233)",
        "to Vetri Calandra Srl (99988877766)",
        "EUR 1042.00 + 228.80 = 1270.80, due 1070.80 on 2026-06-03",
        "IBAN IT60X0542811101000000123456, account -, of 1",
        "Perizia: 4.00 x 250.00 = 1000.00 at 22.00",
        "Contributo cassa previdenziale: - x - = 40.00 at 22.00",
        "Bollo: - x - = 2.00 at -",
    ];
    let refund = [
        "FatturaPA CreditNote 15/P of 2026-05-05, order -",
        "from Ilaria Montefosco (IT00011122233)",
        "to Vetri Calandra Srl (99988877766)",
        "EUR 87.80 + 22.00 = 109.80, due - on 2026-06-05",
        "IBAN -, account -, of 0",
        "Storno: - x - = 100.004 at -",
        "Arrotondamento: - x - = -0.004 at -",
        "Sconto o maggiorazione: - x - = -12.20 at -",
    ];
    assert_eq!(read(FATTURA_PA).iter().flatten().map(values).collect::<Vec<_>>(), [fee, refund]);
}

#[test]
fn stamp_duty_and_withheld_tax_count_only_if_the_total_has_them() {
    assert_eq!(sums(&changed(FATTURA_PA, "1270.80", "1268.80")), "1040.00 + 228.80 = 1268.80");
    assert_eq!(sums(&changed(FATTURA_PA, "1270.80", "1070.80")), "1042.00 + 28.80 = 1070.80");
    assert_eq!(sums(&changed(FATTURA_PA, "1270.80", "1300.00")), "1040.00 + 228.80 = 1300.00");
}

#[test]
fn a_contribution_outside_the_taxable_amount_is_no_line() {
    let xml = changed(FATTURA_PA, "1040.00", "1000.00");
    assert_eq!(values(&first(&xml))[5..], ["Perizia: 4.00 x 250.00 = 1000.00 at 22.00"]);
}

#[test]
fn a_body_that_is_no_payable_leaves_the_others_usable() {
    let xml = changed(FATTURA_PA, "TD06", "TD17");
    assert_eq!(refusal(&xml), "the FatturaPA document is no payable, since its type is TD17");
    assert_eq!(read(&xml)[1], read(FATTURA_PA)[1]);
}

#[test]
fn a_simplified_fattura_has_its_vat_taken_out() {
    let expected = [
        "FatturaPA CreditNote S7 of 2026-02-11, order -",
        "from Osteria Pievalta (IT00011122233)",
        "to - (99988877766)",
        "EUR 60.00 + 7.20 = 67.20, due - on -",
        "IBAN -, account -, of 0",
        "Pranzo: - x - = 50.00 at 10.00",
        "Vino: - x - = 10.00 at -",
    ];
    assert_eq!(values(&first(SIMPLIFIED)), expected);
}
