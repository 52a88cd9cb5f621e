use despacho_workflow::{Response, StepStatus};
use proptest::prelude::*;
use serde_json::json;

use crate::support::*;

fn sample() -> Response {
    let body = r#"{"id":9007199254740993123456,"items":[{"id":7}],"o":{"q": "a \"b\""},"t":true,"none":null,"cut":"\ud83d","crlf":"a\r\nb"}"#;
    let mut response = reply(202, "Application/HAL+json; charset=utf-8", body);
    response
        .headers
        .extend([("location", "/p/7"), ("x.y", "1"), ("x.y", "2")].map(|(a, b)| (a.to_owned(), b.to_owned())));
    response
}

#[test]
fn each_kind_of_reference_resolves_to_text() {
    for (reference, value) in [
        ("secrets.TOKEN", TOKEN),
        ("  secrets.TOKEN\t", TOKEN),
        ("kobana.email_id", "e-1"),
        ("kobana.now", "2026-09-01T12:00:01Z"),
        ("steps.0.response.status", "202"),
        ("steps.0.response.body", &sample().body),
        ("steps.0.response.body.id", "9007199254740993123456"),
        ("steps.0.response.body.items.0.id", "7"),
        ("steps.0.response.body.items", r#"[{"id":7}]"#),
        ("steps.0.response.body.o", r#"{"q":"a \"b\""}"#),
        ("steps.0.response.body.o.q", "a \"b\""),
        ("steps.0.response.body.t", "true"),
        ("steps.0.response.headers.LOCATION", "/p/7"),
        ("steps.0.response.headers.x.y", "1, 2"),
        ("email.attachments.0.filename", "nota.pdf"),
        ("email.attachments.0.content_type", "application/pdf"),
        ("email.attachments.0.size", &PDF.len().to_string()),
    ] {
        assert_eq!(after(sample(), json!({"body": [format!("${{{{{reference}}}}}")]})).json(), json!([value]));
    }
}

#[test]
fn what_does_not_resolve_fails_the_step_unsent_and_says_why() {
    for (text, error) in [
        ("${{secrets.TYPO}}", "secret `TYPO` is not defined in this workspace"),
        ("${{secrets.TOKEN", "never closed"),
        ("${{secrets.TOKEN} ${{kobana.env}}", "never closed"),
        ("${{}}", "the namespaces are"),
        ("${{env.HOME}}", "the namespaces are"),
        ("${{secrets}}", "write `secrets.KEY`"),
        ("${{kobana.nope}}", "no such key"),
        ("${{kobana.workspace_external_id}}", "is not set"),
        ("${{steps.1.response.status}}", "only earlier steps"),
        ("${{steps.19.response.status}}", "only earlier steps"),
        ("${{steps.+0.response.status}}", "unknown placeholder"),
        ("${{steps.0.request.url}}", "unknown placeholder"),
        ("${{steps.0.response.headers.etag}}", "has no header `etag`"),
        ("${{steps.0.response.body.none}}", "has null at `body.none`"),
        ("${{steps.0.response.body.items.1}}", "has nothing at `body.items.1`"),
        ("${{steps.0.response.body.items.length}}", "has nothing at"),
        ("${{steps.0.response.body.constructor}}", "has nothing at"),
        ("${{steps.0.response.body.__proto__}}", "has nothing at"),
        ("${{steps.0.response.body.crlf}}", "CR, LF"),
        ("${{email.subject}}", "unknown placeholder"),
        ("${{email.attachments.3}}", "the e-mail has 3 attachment(s)"),
        ("${{email.attachments.1.filename}}", "dropped by the inbox's attachment rules"),
        ("${{email.attachments.2}}", "can no longer be read"),
    ] {
        let turn = after(sample(), json!({"headers": {"X-A": text}}));
        assert!(turn.request.is_none() && turn.error().contains(error), "{text}: {}", turn.error());
        assert_eq!((turn.report.status, turn.report.outcome_unknown), (StepStatus::Failed, false));
    }
}

#[test]
fn a_body_has_paths_only_when_it_is_whole_json_and_says_so() {
    let path = || json!({"body": "${{steps.0.response.body.id}}"});
    assert!(after(reply(200, "text/plain", r#"{"id":1}"#), path()).error().contains("JSON content type"));
    assert!(after(reply(200, "application/json", "{"), path()).error().contains("not valid JSON"));
    let cut = Response { truncated: true, ..sample() };
    assert!(after(cut.clone(), path()).error().contains("larger than 1 MiB"));
    assert!(after(cut.clone(), json!({"body": "${{steps.0.response.body}}"})).error().contains("larger than 1 MiB"));
    assert_eq!(after(cut, json!({"body": "${{steps.0.response.status}}"})).text(), "202");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn text_without_a_placeholder_is_untouched(text in r"(\PC|[${}\n]){0,40}") {
        prop_assume!(!text.contains("${{"));
        prop_assert_eq!(alone(json!({"body": text})).text(), text);
    }

    #[test]
    fn a_value_arrives_whole_and_is_never_scanned_again(
        before in r#"[a-z"\\}é]{0,5}"#,
        value in r#"(\$\{\{secrets\.TOKEN\}\}|\$\{\{|\}\}|["\\\x00-\x1f]|\PC){0,12}"#,
    ) {
        let slot = format!("{before}${{{{steps.0.response.body.v}}}}!");
        let turn = after(json_reply(json!({"v": value})), json!({"body": {"k": slot}}));
        prop_assert_eq!(turn.json(), json!({"k": format!("{before}{value}!")}));
        prop_assert!(turn.sent().taint.secrets.is_empty());
    }

    #[test]
    fn no_placeholder_is_ever_left_in_a_request(text in r"(\$\{\{|\}\}|secrets|kobana|\.|TOKEN|env|é| ){0,10}") {
        let turn = alone(json!({"body": text}));
        prop_assert!(turn.request.is_none() || !turn.text().contains("${{"), "{text}");
    }
}

#[test]
fn a_header_may_hold_any_text_but_control_characters() {
    let turn = alone(json!({"headers": {"X-Supplier": "Café São João"}}));
    assert_eq!(turn.sent().headers["x-supplier"].as_bytes(), "Café São João".as_bytes());
}
