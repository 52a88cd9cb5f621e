use super::*;

fn ubl(number: &str, iban: &str) -> String {
    format!(
        r#"<Invoice xmlns="urn:oasis:names:specification:ubl:schema:xsd:Invoice-2"><ID>{number}</ID><IssueDate>{}</IssueDate>
        <InvoiceTypeCode>380</InvoiceTypeCode><DocumentCurrencyCode>EUR</DocumentCurrencyCode>
        <AccountingSupplierParty><Party><PartyName><Name>Nordwind Papier GmbH</Name></PartyName></Party></AccountingSupplierParty>
        <PaymentMeans><PayeeFinancialAccount><ID>{iban}</ID></PayeeFinancialAccount></PaymentMeans>
        <LegalMonetaryTotal><TaxInclusiveAmount>1380.50</TaxInclusiveAmount></LegalMonetaryTotal>
        <InvoiceLine><LineExtensionAmount>1160.08</LineExtensionAmount><Item><Name>Büropapier</Name></Item></InvoiceLine></Invoice>"#,
        issued()
    )
}

#[tokio::test]
async fn an_e_invoice_in_any_encoding_is_booked_without_a_model_or_its_key() {
    let desk = Desk::start(json!({"llm_model": "anthropic/has-no-key"})).await;
    let latin = format!(r#"<?xml version="1.0" encoding="ISO-8859-1"?>{}"#, ubl("RE-1", IBAN));
    let latin: Vec<u8> = latin.chars().map(|character| character as u8).collect();
    let wide: Vec<u8> = format!("\u{feff}{}", ubl("RE-2", IBAN)).encode_utf16().flat_map(u16::to_le_bytes).collect();
    for xml in [latin, wide] {
        let (email, runs) = desk.send("Subject: s", &[("invoice.xml", &xml)]).await;
        assert_eq!(json!([runs[0]["status"], email["needs_review"]]), json!(["success", []]));
        assert_eq!(runs[0]["result"]["lines"][0]["description"], "Büropapier");
    }
    assert!(desk.server.model.seen().is_empty());
}

#[tokio::test]
async fn an_e_invoice_is_booked_with_its_pdf_and_waits_if_that_pays_another_account() {
    let desk = Desk::start(json!({})).await;
    for (number, iban, expected) in [("RE-1", IBAN, vec![]), ("RE-2", OTHER_IBAN, vec!["differs payment.iban"])] {
        let files =
            [("invoice.xml", &ubl(number, iban).into_bytes()[..]), ("invoice.pdf", &pdf(&[&page(number, IBAN)]))];
        let (_, runs) = desk.send("Subject: s", &files).await;
        assert_eq!((runs.len(), &runs[0]["result"]["attachment"]), (1, &json!(1)));
        assert_eq!(reasons(&runs[0]), expected);
    }
    assert!(desk.server.model.seen().is_empty());
}

#[tokio::test]
async fn the_model_reads_only_the_other_documents() {
    let desk = Desk::start(json!({})).await;
    desk.answer(json!({"invoices": [reading("RE-2").with(json!({"attachment": 1}))]}), 9000);
    let files = [("a.xml", &ubl("RE-1", IBAN).into_bytes()[..]), ("b.pdf", &pdf(&[&page("RE-2", IBAN)]))];
    let (_, runs) = desk.send("Subject: s", &files).await;
    let shown = Value::from_iter(runs.iter().map(|run| json!([run["result"]["number"], run["status"]])));
    assert_eq!(shown, json!([["RE-1", "success"], ["RE-2", "success"]]));
    let prompt = &desk.server.model.seen()[0].json()["messages"][1]["content"];
    assert!(prompt.text().contains("e-invoice RE-1") && !prompt.text().contains("Büropapier"));
}

#[tokio::test]
async fn xml_that_lacks_a_required_value_falls_to_the_model_with_a_note() {
    let desk = Desk::start(json!({})).await;
    desk.answer(json!({"invoices": [], "set_aside": [{"attachment": 0, "kind": "other"}]}), 9000);
    let (email, _) = desk.send("Subject: s", &[("a.xml", ubl("", IBAN).as_bytes())]).await;
    assert_has(&email["attachments"][0]["notes"][0]["message"], "not read as an e-invoice: the UBL document has no");
    assert_has(&desk.server.model.seen()[0].json()["messages"][1]["content"], "Büropapier");
}

#[tokio::test]
async fn xml_with_entities_a_dtd_or_great_depth_is_refused_by_name() {
    let desk = Desk::start(json!({})).await;
    desk.answer(json!({"invoices": []}), 9000);
    let deep = format!("{}{}</Invoice>", "<a>".repeat(100_000), "</a>".repeat(100_000));
    for (xml, cause) in [
        (format!(r#"<!DOCTYPE Invoice [<!ENTITY n "RE-1">]>{}"#, ubl("&n;", IBAN)), "entities"),
        (format!(r#"<!DOCTYPE Invoice SYSTEM "a.dtd">{}"#, ubl("RE-1", IBAN)), "DTD"),
        (ubl("RE-1", IBAN).replace("</Invoice>", &deep), "depth"),
    ] {
        let (email, runs) = desk.send("Subject: s", &[("a.xml", xml.as_bytes())]).await;
        assert_eq!((email["needs_review"].each("code"), runs), (json!(["unread"]), vec![]));
        assert_has(&email["needs_review"][0]["message"], cause);
    }
}

#[tokio::test]
async fn an_e_invoice_is_shown_as_an_invoice_and_its_text_stays_text() {
    let desk = Desk::start(json!({"approval": "always"})).await;
    let xml = ubl("RE-1", IBAN).replace("Büropapier", "&lt;script>");
    let (_, runs) = desk.send("Subject: s", &[("a.xml", xml.as_bytes())]).await;
    let page = Browser::of_owner(&desk.server).await.get(&format!("/approvals/{}", runs[0]["id"].text())).await.text();
    assert_has(&page, "E-invoice in the format UBL");
    assert_has(&page, "<td>&lt;script&gt;</td>");
    assert!(!page.text().contains("InvoiceTypeCode"));
}

#[tokio::test]
async fn the_page_of_a_run_shows_only_its_own_invoice_of_a_lot() {
    let desk = Desk::start(json!({"approval": "always"})).await;
    let lot = ubl("RE-1", IBAN) + &ubl("RE-2", IBAN).replace("Büropapier", "Toner");
    let lot = format!("<StandardBusinessDocument>{lot}</StandardBusinessDocument>");
    let (_, runs) = desk.send("Subject: s", &[("lot.xml", lot.as_bytes())]).await;
    let page = Browser::of_owner(&desk.server).await.get(&format!("/approvals/{}", runs[0]["id"].text())).await.text();
    assert_eq!(["<td>Büropapier</td>", "<td>Toner</td>"].map(|cell| page.text().contains(cell)), [true, false]);
}

#[tokio::test]
async fn an_invoice_waits_if_xml_beside_it_says_that_it_was_cancelled() {
    let desk = Desk::start(json!({})).await;
    let xml = r#"<nfeProc xmlns="http://www.portalfiscal.inf.br/nfe"><NFe/>
        <protNFe><infProt><cStat>101</cStat></infProt></protNFe></nfeProc>"#;
    desk.answer(json!({"invoices": [reading("RE-1")], "set_aside": [{"attachment": 1, "kind": "part"}]}), 9000);
    let (_, runs) =
        desk.send("Subject: s", &[("a.pdf", &pdf(&[&page("RE-1", IBAN)])), ("a.xml", xml.as_bytes())]).await;
    assert_eq!(reasons(&runs[0]), ["differs"]);
    assert_has(&runs[0]["approval"]["reasons"][0]["detail"], "it was cancelled");
}

#[tokio::test]
async fn a_forwarded_message_without_files_is_a_document_of_its_own() {
    let desk = Desk::start(json!({})).await;
    let with_xml = |number| message("Subject: a", "Attached.", &[("a.xml", "text/xml", ubl(number, IBAN).as_bytes())]);
    desk.send("Subject: s", &[("a.eml", &with_xml("RE-1"))]).await;
    assert!(desk.server.model.seen().is_empty());

    let in_text = message("Subject: b", &page("RE-3", IBAN), &[]);
    desk.answer(json!({"invoices": []}), 9000);
    let (email, _) = desk.send("Subject: s", &[("b.eml", &in_text), ("a.eml", &with_xml("RE-2"))]).await;
    assert_eq!(email["needs_review"].each("attachment"), json!([0]));

    desk.answer(json!({"invoices": [reading("RE-3")]}), 9000);
    let (email, runs) = desk.send("Subject: s", &[("b.eml", &in_text), ("a.eml", &with_xml("RE-4"))]).await;
    assert_eq!(json!([runs[0]["status"], runs[1]["status"], email["needs_review"]]), json!(["success", "success", []]));
}
