//! NF-e, NFS-e and CFDI.

use despacho_invoices::Kind;

use super::*;

#[test]
fn an_nfe_has_as_tax_only_what_is_added_on_top() {
    let expected = [
        "NF-e Invoice 731 of 2026-09-30, order 4500",
        "from Tintas Jaborandá Ltda (11222333000181)",
        "to Iara Valverim (12345678909)",
        "BRL 1015.00 + 120.00 = 1135.00, due - on 2026-10-30",
        "IBAN -, account -, of 0",
        "Verniz: 10.0000 x 100.00 = 1000.00 at 5.00",
        "Frete: - x - = 40.00 at -",
        "Desconto: - x - = -25.00 at -",
    ];
    assert_eq!(values(&first(NFE)), expected);
    assert_eq!(show(&first(NFE).access_key), "35260911222333000181550010000007311000007310");
}

#[test]
fn a_single_instalment_is_the_amount_due() {
    let xml = changed(NFE, "<dup><dVenc>2026-10-30</dVenc><vDup>600.00</vDup></dup>", "");
    assert_eq!(values(&first(&xml))[3], "BRL 1015.00 + 120.00 = 1135.00, due 535.00 on 2026-11-30");
}

#[test]
fn an_nfe_for_several_orders_has_no_order_number() {
    let xml = changed(NFE, "<indTot>0</indTot>", "<indTot>0</indTot><xPed>4501</xPed>");
    assert_eq!(first(&xml).invoice.order_number, None);
}

#[test]
fn relief_from_icms_is_deducted_as_the_items_or_else_the_total_say() {
    let deducted = changed(NFE, "1135.00", "1123.00");
    assert_eq!(sums(&deducted), "1003.00 + 120.00 = 1123.00");
    assert_eq!(values(&first(&deducted))[8..], ["ICMS desonerado: - x - = -12.00 at -"]);
    let marked = |xml, mark| changed(xml, "</ICMS70>", &format!("<indDeduzDeson>{mark}</indDeduzDeson></ICMS70>"));
    assert_eq!(sums(&marked(NFE, 1)), "1003.00 + 120.00 = 1135.00");
    assert_eq!(sums(&marked(&deducted, 0)), "1015.00 + 120.00 = 1123.00");
}

#[test]
fn an_nfes_tax_follows_the_exceptions_to_the_rule_for_its_total() {
    assert_eq!(sums(&changed(NFE, "<indSomaPISST>0", "<indSomaPISST>1")), "1015.00 + 127.00 = 1135.00");
    let vehicle = changed(NFE, "</xPed>", "</xPed><veicProd><tpOp>2</tpOp></veicProd>");
    assert_eq!(sums(&vehicle), "1015.00 + 50.00 = 1135.00");
    let with_icms = changed(NFE, "1135.00", "1315.00");
    assert_eq!(sums(&with_icms), "1015.00 + 120.00 = 1315.00");
    assert_eq!(sums(&changed(&with_icms, "5401", "3101")), "1015.00 + 300.00 = 1315.00");
    let with_duty = changed(NFE, "<vII>0.00", "<vII>33.00");
    assert_eq!(sums(&with_duty), "1015.00 + 153.00 = 1135.00");
    assert_eq!(sums(&changed(&with_duty, "5401", "3101")), "1015.00 + 120.00 = 1135.00");
}

#[test]
fn a_return_and_a_credit_are_credit_notes() {
    for (purpose, kind) in [(4, Kind::CreditNote), (5, Kind::CreditNote), (6, Kind::Invoice)] {
        assert_eq!(first(&changed(NFE, "<finNFe>1", &format!("<finNFe>{purpose}"))).invoice.kind, Some(kind));
    }
    assert_eq!(first(&changed(CFDI, "\"I\"", "\"E\"")).invoice.kind, Some(Kind::CreditNote));
}

#[test]
fn a_void_nfe_is_no_payable() {
    for (status, reason) in [(101, "cancelled"), (302, "denied"), (539, "not authorised (status 539)")] {
        let xml = changed(NFE, "<cStat>100", &format!("<cStat>{status}"));
        assert_eq!(refusal(&xml), format!("the NF-e document is no payable, since it was {reason}"));
    }
    let event = "</protNFe><retEvento><infEvento><cStat>135</cStat><tpEvento>110111</tpEvento></infEvento></retEvento>";
    let cancelled = changed(NFE, "</protNFe>", event);
    assert_eq!(refusal(&cancelled), "the NF-e document is no payable, since it was cancelled");
    let corrected = changed(&cancelled, "110111", "110110");
    assert_eq!(read(&corrected), read(NFE));
}

#[test]
fn a_lot_gives_each_of_its_notes() {
    let note = part(NFE, "<NFe>", "</NFe>");
    let second = changed(note, ">731<", ">732<");
    let lot =
        format!(r#"<enviNFe xmlns="http://www.portalfiscal.inf.br/nfe"><idLote>1</idLote>{note}{second}</enviNFe>"#);
    assert_eq!(read(&lot).iter().flatten().map(|each| show(&each.invoice.number)).collect::<Vec<_>>(), ["731", "732"]);
}

#[test]
fn an_nfses_total_is_after_withholdings() {
    let expected = [
        "NFS-e Invoice 58 of 2026-04-01, order OS-3",
        "from Ipeúva Sistemas Ltda (11222333000181)",
        "to Moinho Taquaril SA (11444777000161)",
        "BRL 1900.00 + -123.50 = 1776.50, due - on -",
        "IBAN -, account -, of 0",
        "Suporte: - x - = 2000.00 at -",
        "Desconto incondicionado: - x - = -100.00 at -",
    ];
    assert_eq!(values(&first(NFSE)), expected);
    assert_eq!(sums(&changed(NFSE, "<vTotNF>1776.50", "<vTotNF>1795.50")), "1900.00 + -104.50 = 1795.50");
}

#[test]
fn an_nfse_that_the_buyer_issued_has_the_provider_as_supplier() {
    let xml = changed(NFSE, "<tpEmit>1", "<tpEmit>2");
    let xml = changed(&xml, "<prest><CNPJ>11222333000181</CNPJ>", "<prest><NIF>X-1</NIF><xNome>Farwick Ltd</xNome>");
    assert_eq!(values(&first(&xml))[1..3], ["from Farwick Ltd (X1)", "to Ipeúva Sistemas Ltda (11222333000181)"]);
}

#[test]
fn a_cfdis_tax_is_after_withholdings_and_with_local_taxes() {
    let expected = [
        "CFDI Invoice A905 of 2026-06-30, order -",
        "from POSADA XOCHIMAR (PXO010101AB1)",
        "to TEXTILES ZAPOTAL (TZA020202CD2)",
        "MXN 1000.00 + 90.00 = 1090.00, due - on -",
        "IBAN -, account -, of 0",
        "Hospedaje: 2 x 550.00 = 1000.00 at 16",
    ];
    assert_eq!(values(&first(CFDI)), expected);
    assert_eq!(values(&first(&changed(&changed(CFDI, "cfd/4", "cfd/3"), "\"4.0\"", "\"3.3\""))), expected);
}

#[test]
fn a_cfdis_number_is_series_and_folio_or_else_its_uuid() {
    let number = |old, new| show(&first(&changed(CFDI, old, new)).invoice.number);
    assert_eq!(number("Serie=\"A\"", ""), "905");
    assert_eq!(number("Serie=\"A\"", "Serie=\"26\""), "26-905");
    assert_eq!(number("Folio=\"905\"", ""), "0A1B2C3D-0000-4000-8000-00000000ABCD");
}

#[test]
fn a_cfdi_for_a_payment_a_transfer_or_wages_is_no_payable() {
    let types = [("P", "is a receipt for a payment"), ("T", "only accompanies goods"), ("N", "is a payslip")];
    for (code, reason) in types {
        let xml = changed(CFDI, "\"I\"", &format!("\"{code}\""));
        assert_eq!(refusal(&xml), format!("the CFDI document is no payable, since it {reason}"));
    }
}

#[test]
fn a_foreign_buyer_of_a_cfdi_has_its_own_tax_id() {
    let xml = changed(CFDI, "Rfc=\"TZA020202CD2\"", "Rfc=\"XEXX010101000\" NumRegIdTrib=\"12-3456789\"");
    assert_eq!(show(&first(&xml).invoice.buyer.tax_id), "123456789");
}
