use despacho_workflow::StepStatus;
use serde_json::json;

use crate::support::*;

#[test]
fn needs_skips_a_step_unless_those_succeeded() {
    let steps = json!([step(json!({})), step(json!({})), step(json!({"needs": [1]})), step(json!({"needs": [1, 0]}))]);
    let turns = play(steps, [reply(500, "text/plain", "")]);
    assert_eq!((turns[2].report.status, turns[3].report.status), (StepStatus::Success, StepStatus::Skipped));
    assert_eq!(turns[3].error(), "depends on step 0, which did not succeed");
}

#[test]
fn any_of_several_statuses_succeeds() {
    let error = |status| {
        play(json!([step(json!({"expected_status": [200, "404"]}))]), [reply(status, "", "")])[0].error().to_owned()
    };
    assert_eq!([error(404), error(201)], ["", "expected status 200 or 404, got 201"]);
}

#[test]
fn urlencoded_escapes_each_name_and_value() {
    let turn = alone(json!({"urlencoded": {"a b": ["${{secrets.ODD}}", 2], "f": "${{email.attachments.0}}"}}));
    assert_eq!(turn.header("content-type"), "application/x-www-form-urlencoded");
    assert_eq!(turn.text(), "a+b=a%2Fb+c%26%22d&a+b=2&f=JVBERi0xLjQg%2FwANCiB0aW55");
    assert_eq!(
        turn.stored()["request"]["body"],
        "a+b=[REDACTED]&a+b=2&f=[attachment 0: nota.pdf, application/pdf, 18 bytes]"
    );
}

#[test]
fn a_file_is_the_whole_body() {
    let turn = alone(json!({"file": "${{email.result.file | attachment}}"}));
    assert_eq!(
        (turn.body(), turn.header("content-type"), turn.sent().taint.attachment),
        (PDF.to_vec(), "application/pdf", true)
    );
    assert_eq!(
        alone(json!({"file": "${{email.attachments.0}}", "headers": {"Content-Type": "a/b"}})).header("content-type"),
        "a/b"
    );
    assert!(
        alone(json!({"file": "${{email.result.name | attachment}}"}))
            .error()
            .contains("not the number of an attachment")
    );
    assert!(alone(json!({"file": "${{email.file}}"})).error().starts_with("unknown placeholder"));
}

#[test]
fn form_parts_may_have_a_type_and_share_a_name() {
    let typed = json!({"value": {"n": "${{email.result.name}}"}, "content_type": "application/x+json"});
    let turn =
        alone(json!({"form": {"m": typed, "f": ["x", {"value": "${{email.attachments.0}}", "content_type": "a/b"}]}}));
    let head = "--B\r\nContent-Disposition: form-data; name=";
    let text = format!(
        "{head}\"m\"\r\nContent-Type: application/x+json\r\n\r\n{}\r\n{head}\"f\"\r\n\r\nx\r\n{head}\"f\"; filename=\"nota.pdf\"\r\nContent-Type: a/b\r\n\r\n",
        r#"{"n":"A & \"B\" <c>"}"#
    );
    assert_eq!(turn.body(), [text.as_bytes(), PDF, b"\r\n--B--\r\n"].concat());
    assert_eq!(turn.stored()["request"]["form"]["f"][1]["attachment"], 0);
}

#[test]
fn basic_auth_is_never_stored_and_makes_a_credential_of_what_it_reads() {
    let login = step(json!({"basic_auth": {"user": "ap", "password": "${{steps.0.response.body.key}}"}}));
    let turns = play(json!([step(json!({})), login]), [json_reply(json!({"key": "open-sesame"}))]);
    assert_eq!(turns[1].header("authorization"), "Basic YXA6b3Blbi1zZXNhbWU=");
    assert_eq!(turns[1].stored()["request"]["headers"]["Authorization"], "Basic [REDACTED]");
    assert_eq!(turns[0].stored()["response"]["body"], r#"{"key":"[REDACTED]"}"#);
}

#[test]
fn json_keeps_a_whole_value_s_type_and_encodes_anywhere_else() {
    let whole = ["amount", "none", "lines", "path"].map(|key| format!("${{{{ email.result.{key}|json }}}}"));
    assert_eq!(alone(json!({"body": whole})).text(), r#"[1250.50,null,[{"n":1}],"a/b"]"#);
    assert_eq!(
        alone(json!({"body": ["=${{email.result.path | json}}", "${{secrets.ODD | json}}"]})).json(),
        json!(["=\"a/b\"", "a/b c&\"d"])
    );
    assert_eq!(alone(json!({"body": "[${{email.attachments.0 | json}}]"})).json(), json!(["JVBERi0xLjQg/wANCiB0aW55"]));
    assert!(alone(json!({"body": ["${{email.result.none}}"]})).error().contains("null at `none`"));
    assert!(alone(json!({"body": ["${{email.result.other | json}}"]})).error().contains("nothing at `other`"));
}

#[test]
fn xml_escapes_and_raw_does_not() {
    assert_eq!(
        alone(json!({"body": "<a>${{email.result.name | xml}}</a>"})).text(),
        "<a>A &amp; &quot;B&quot; &lt;c&gt;</a>"
    );
    let turn = alone(json!({"url": format!("{URL}/${{{{email.result.path | raw}}}}/${{{{email.result.path}}}}")}));
    assert_eq!(turn.sent().url, format!("{URL}/a/b/a%2Fb"));
    assert!(alone(json!({"body": "${{email.result.name | upper}}"})).error().contains("one filter"));
    assert!(alone(json!({"url": format!("{URL}/${{{{email.result.empty}}}}")})).error().contains("is empty"));
}

#[test]
fn an_attachment_by_its_number_acts_as_one_anywhere() {
    let turn = alone(
        json!({"headers": {"X": "${{email.result.file | attachment}}"}, "body": "${{email.attachments.0.sha256}}"}),
    );
    assert_eq!((turn.header("x"), turn.text().as_str()), ("JVBERi0xLjQg/wANCiB0aW55", "ab12"));
}

#[test]
fn each_position_has_an_idempotency_key_of_its_own() {
    let keyed = step(json!({"body": "${{kobana.idempotency_key}}"}));
    let keys: Vec<String> = play(json!([keyed, keyed]), []).iter().map(Turn::text).collect();
    assert!(keys[0] != keys[1] && keys[0].len() == 36);
}

#[test]
fn a_misused_addition_is_named() {
    for (fields, place) in [
        (json!({"needs": [0]}), "0.needs.0"),
        (json!({"expected_status": []}), "0.expected_status"),
        (json!({"body": "a", "urlencoded": {}}), "0.urlencoded"),
        (json!({"form": {}, "file": "${{email.attachments.0}}"}), "0.file"),
        (json!({"file": "text"}), "0.file"),
        (json!({"form": {"a": {"value": "b", "type": "c"}}}), "0.form.a.type"),
        (json!({"basic_auth": {"user": "a"}}), "0.basic_auth.password"),
        (json!({"basic_auth": {"user": "a", "password": ""}, "headers": {"authorization": "b"}}), "0.basic_auth"),
    ] {
        assert_eq!(parse(&json!([step(fields)])).unwrap_err().place, place);
    }
}
