use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use despacho_workflow::{Author, Json, Workflow};
use serde_json::json;

use crate::support::*;

#[test]
fn a_string_is_sent_as_it_is() {
    let turn = alone(json!({"body": "a=1&b= \"2\" ${{secrets.ODD}}"}));
    assert_eq!(turn.text(), "a=1&b= \"2\" a/b c&\"d");
    assert!(turn.sent().headers.is_empty());
}

#[test]
fn an_object_is_json_unless_the_step_says_otherwise() {
    assert_eq!(alone(json!({"body": {"a": [1, null]}})).header("content-type"), "application/json");
    let custom = alone(json!({"body": [], "headers": {"Content-Type": "application/vnd.api+json"}}));
    assert_eq!((custom.sent().headers.len(), custom.header("content-type")), (1, "application/vnd.api+json"));
}

#[test]
fn numbers_and_key_order_stay_as_written() {
    let body = r#"{"z":1250.50,"a":[23793381286000782713695000063305975520000370000,1E+2,true,null,{}]}"#;
    let steps = format!(r#"[{{"type":"request","url":"{URL}","body":{body}}}]"#);
    assert_eq!(
        play_workflow(Workflow::parse(&Json::parse(&steps).unwrap(), Author::Model).unwrap(), [])[0].text(),
        body
    );
}

#[test]
fn keys_and_field_names_take_placeholders_too() {
    assert_eq!(alone(json!({"body": {"${{kobana.env}}": 1}})).json(), json!({"sandbox": 1}));
    assert!(alone(json!({"form": {"${{kobana.env}}": "1"}})).text().contains("name=\"sandbox\""));
}

#[test]
fn a_form_is_multipart_in_written_order_with_our_boundary() {
    let form = json!({"z": "${{email.attachments.0.filename}}", "file": "${{ email.attachments.0 }}"});
    let turn = alone(json!({"form": form, "headers": {"content-TYPE": "text/plain ${{nonsense}}"}}));
    let head = "--B\r\nContent-Disposition: form-data; name=\"z\"\r\n\r\nnota.pdf\r\n\
                --B\r\nContent-Disposition: form-data; name=\"file\"; filename=\"nota.pdf\"\r\n\
                Content-Type: application/pdf\r\n\r\n";
    assert_eq!(turn.body(), [head.as_bytes(), PDF, b"\r\n--B--\r\n"].concat());
    assert_eq!((turn.sent().headers.len(), turn.header("content-type")), (1, "multipart/form-data; boundary=B"));
    let file = json!({"attachment": 0, "filename": "nota.pdf", "content_type": "application/pdf", "size": PDF.len()});
    assert_eq!(turn.stored()["request"]["form"], json!({"z": "nota.pdf", "file": file}));
    assert_eq!(turn.stored()["request"]["body"], json!(null));
}

#[test]
fn a_field_name_cannot_break_out_of_its_quotes() {
    let turn = alone(json!({"form": {"a\"; filename=\"x\r\nX: y\\": "v"}}));
    assert!(turn.text().contains("name=\"a%22; filename=%22xX: y%5C\"\r\n\r\nv\r\n"), "{}", turn.text());
}

#[test]
fn an_attachment_inside_a_string_is_base64_and_is_not_stored() {
    let encoded = BASE64_STANDARD.encode(PDF);
    let note = format!("[attachment 0: nota.pdf, application/pdf, {} bytes]", PDF.len());

    let body = alone(json!({"body": ["${{email.attachments.0}}", "${{email.attachments.0.base64}}"]}));
    assert_eq!(body.json(), json!([encoded, encoded]));
    assert_eq!(body.stored()["request"]["body"], json!([note, note]).to_string());

    let header = alone(json!({"headers": {"X-File": "${{email.attachments.0}}"}}));
    assert_eq!(header.header("x-file"), encoded);
    assert_eq!(header.stored()["request"]["headers"]["X-File"], note);

    let form = alone(json!({"form": {"a": "data:${{email.attachments.0}}", "b": "${{email.attachments.0.base64}}"}}));
    assert!(form.text().contains(&format!("\r\n\r\ndata:{encoded}\r\n")) && !form.text().contains("filename"));
    assert_eq!(form.stored()["request"]["form"], json!({"a": format!("data:{note}"), "b": note}));
}

#[test]
fn stored_bodies_are_cut_at_4000_characters() {
    let long = "é".repeat(5000);
    let turn = play(json!([step(json!({"body": long}))]), [reply(200, "text/plain", &long)]).remove(0);
    assert_eq!(turn.text(), long);
    assert_eq!(turn.stored()["request"]["body"], "é".repeat(4000));
    assert_eq!(turn.stored()["response"]["body"], "é".repeat(4000));
}

#[test]
fn a_request_cannot_expand_without_bound() {
    let turn =
        after(reply(200, "text/plain", &"x".repeat(1 << 20)), json!({"body": "${{steps.0.response.body}}".repeat(17)}));
    assert_eq!(turn.error(), "the placeholders expand to more than 16 MiB");
}
