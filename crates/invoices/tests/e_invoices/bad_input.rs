//! XML that is something else, broken, wrong or very long.

use despacho_invoices::e_invoice::Unusable;

use super::*;

const FILES: [&str; 9] = [UBL, UBL_CREDIT_NOTE, CII, ZUGFERD_1, NFE, NFSE, CFDI, FATTURA_PA, SIMPLIFIED];

#[test]
fn other_xml_gives_nothing() {
    let others = [
        "",
        "no XML",
        "<Invoice><ID>1</ID></Invoice>",
        r#"<Invoice xmlns="urn:example:invoice"><ID>1"#,
        r#"<procEventoNFe xmlns="http://www.portalfiscal.inf.br/nfe"><evento/></procEventoNFe>"#,
        r#"<cteProc xmlns="http://www.portalfiscal.inf.br/cte"><CTe/></cteProc>"#,
        r#"<Comprobante xmlns="http://www.sat.gob.mx/cfd/3" version="3.2"/>"#,
    ];
    for xml in others {
        assert_eq!(read(xml), [], "{xml}");
    }
}

#[test]
fn an_order_is_no_payable() {
    let order_x =
        r#"<SCRDMCCBDACIOMessageStructure xmlns="urn:un:unece:uncefact:data:SCRDMCCBDACIOMessageStructure:100"/>"#;
    assert_eq!(refusal(order_x), "the CII document is no payable, since it is an order");
    let order = r#"<Order xmlns="urn:oasis:names:specification:ubl:schema:xsd:Order-2"/>"#;
    assert_eq!(refusal(order), "the UBL document is no payable, since it is an order");
}

#[test]
fn a_byte_order_mark_white_space_and_comments_change_nothing() {
    assert_eq!(first(&format!("\u{feff}\r\n {UBL}")), first(UBL));
    assert_eq!(first(&changed(UBL, "309.40", " 3<!-- split -->0<![CDATA[9.40]]>\n")), first(UBL));
}

#[test]
fn a_file_that_is_cut_off_is_unusable_in_its_own_format() {
    for xml in FILES {
        let cut = read(&xml[..xml.floor_char_boundary(xml.len() / 2)]);
        assert!(matches!(cut[..], [Err(Unusable::Malformed { syntax, .. })] if syntax == first(xml).syntax), "{cut:?}");
    }
}

#[test]
fn a_missing_or_unreadable_value_is_named() {
    let cases = [
        (UBL, ">2041<", "> <", "the UBL document has no ID"),
        (UBL, ">309.40<", ">309,40<", r#"the UBL document's TaxInclusiveAmount cannot be read: "309,40""#),
        (UBL, "EUR\">309", "USD\">309", r#"the UBL document's TaxInclusiveAmount in EUR cannot be read: "USD""#),
        (UBL, "2026-10-15", "2026-02-30", r#"the UBL document's DueDate cannot be read: "2026-02-30""#),
        (UBL, ">false<", ">no<", r#"the UBL document's ChargeIndicator cannot be read: "no""#),
        (CII, "Forges de Valbrume SARL", "", "the CII document has no supplier's name"),
        (CII, "20260302", "202603", r#"the CII document's IssueDateTime cannot be read: "202603""#),
        (CII, ">20.00<", ">1_0<", r#"the CII document's TaxTotalAmount cannot be read: "1_0""#),
        (NFE, "1135.00", "1000000000000000", r#"the NF-e document's vNF cannot be read: "1000000000000000""#),
        (CFDI, "MXN", "Pesos", r#"the CFDI document's Moneda cannot be read: "Pesos""#),
    ];
    for (xml, old, new, expected) in cases {
        assert_eq!(refusal(&changed(xml, old, new)), expected);
    }
}

#[test]
fn an_unreadable_quantity_is_left_out_and_so_is_a_price_that_needs_it() {
    assert_eq!(values(&first(&changed(UBL, ">2000<", ">many<")))[5], "Envelopes: - x 0.125 = 250.00 at 19");
    for base in [">0<", ">box<"] {
        assert_eq!(values(&first(&changed(UBL, ">100<", base)))[5], "Envelopes: 2000 x - = 250.00 at 19");
    }
}

#[test]
fn figures_that_do_not_add_up_stay_so() {
    assert_eq!(sums(&changed(UBL, "309.40", "409.40")), "260.00 + 49.40 = 409.40");
    assert_eq!(sums(&changed(CII, ">100.00<", ">101.00<")), "101.00 + 20.00 = 120.00");
    assert_eq!(sums(&changed(NFE, "1135.00", "1136.00")), "1015.00 + 120.00 = 1136.00");
    assert_eq!(sums(&changed(NFSE, "1776.50", "1700.00")), "1900.00 + -123.50 = 1700.00");
    assert_eq!(sums(&changed(CFDI, "1090.00", "1190.00")), "1000.00 + 90.00 = 1190.00");
}

#[test]
fn no_value_in_any_place_causes_a_panic() {
    let odd = ["", "0", "-100", "999999999999999.9999999999999999", "0.000000000001", "2026-09-1é", "ééééééééé"];
    for xml in FILES {
        for (start, _) in xml.match_indices(['>', '"']) {
            let (before, rest) = xml.split_at(start + 1);
            if rest.starts_with(|first: char| first.is_ascii_digit() || first == '-') {
                let after = &rest[rest.find(['<', '"']).unwrap()..];
                odd.iter().for_each(|value| assert!(!read(&format!("{before}{value}{after}")).is_empty()));
            }
        }
    }
}

#[test]
fn thousands_of_lines_are_all_read() {
    let line = part(UBL, "<a:InvoiceLine>", "</a:InvoiceLine>");
    assert_eq!(first(&changed(UBL, line, &line.repeat(5000))).invoice.lines.len(), 5002);
}

#[test]
fn a_tag_with_very_many_attributes_is_refused() {
    let attributes: String = (0..201).map(|index| format!(" a{index}='>'")).collect();
    let xml = changed(UBL, "<b:DueDate", &format!("<b:DueDate{attributes}"));
    assert_eq!(refusal(&xml), "the UBL document cannot be read as XML: a tag has more than 200 attributes");
}
