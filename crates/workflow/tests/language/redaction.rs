use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD};
use despacho_workflow::{Json, Redactor, Secrets};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use proptest::prelude::*;
use serde_json::json;

use crate::support::*;

const MASK: &str = "[REDACTED]";

fn redactor(secrets: &[&str]) -> Redactor {
    let mut redactor = Redactor::default();
    redactor.add_secrets(secrets);
    redactor
}

fn json_escaped(text: &str) -> String {
    let quoted = json!(text).to_string();
    quoted[1..quoted.len() - 1].to_owned()
}

const ESCAPES: [fn(&str) -> String; 9] = [
    |text| text.to_owned(),
    |text| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string(),
    |text| text.bytes().map(|byte| format!("%{byte:02x}")).collect(),
    |text| url::form_urlencoded::byte_serialize(text.as_bytes()).collect(),
    json_escaped,
    |text| json_escaped(text).replace('/', "\\/").replace('&', "\\u0026"),
    |text| text.encode_utf16().map(|unit| format!("\\u{unit:04X}")).collect(),
    |text| text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;").replace('\'', "&#39;"),
    |text| text.chars().map(|character| format!("&#x{:x};", u32::from(character))).collect(),
];

const SECRET: &str = r#"[a-z][a-zA-Z0-9 /+&%"'<\\=é😀]{6,30}[a-z]"#;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_escaping_hides_a_secret(secret in SECRET, inner in 0..ESCAPES.len(), outer in 0..ESCAPES.len()) {
        let text = format!("«{}»", ESCAPES[outer](&ESCAPES[inner](&secret)));
        prop_assert_eq!(&*redactor(&[&secret]).redact(&text), format!("«{MASK}»"));
    }

    #[test]
    fn base64_gives_nothing_away_at_any_alignment(
        secret in SECRET,
        before in prop::collection::vec(any::<u8>(), 0..90),
        after in prop::collection::vec(any::<u8>(), 0..9),
        escape in 0..ESCAPES.len(),
    ) {
        let bytes = [&before, secret.as_bytes(), &after].concat();
        let standard = BASE64_STANDARD.encode(&bytes);
        let own = (before.len() * 8).div_ceil(6)..(before.len() + secret.len()) * 8 / 6;
        let wrapped = standard.as_bytes().chunks(76).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>();
        let redactor = redactor(&[&secret]);
        for text in [standard.clone(), BASE64_URL_SAFE_NO_PAD.encode(&bytes), wrapped.join("\r\n")] {
            let redacted = redactor.redact(&text).replace("\r\n", "");
            let (head, tail) = redacted.split_once(MASK).unwrap();
            prop_assert!(head.len() <= own.start && tail.len() <= standard.len() - own.end, "{redacted}");
        }
        prop_assert!(redactor.redact(&ESCAPES[escape](&standard)).contains(MASK));
    }

    #[test]
    fn no_cut_leaves_a_piece_of_a_secret(secret in SECRET, padding in 3940..4010usize, escape in 0..ESCAPES.len()) {
        let text = format!("{}{}{}", "·".repeat(padding), ESCAPES[escape](&secret), "·".repeat(100));
        let expected: String = format!("{}{MASK}{}", "·".repeat(padding), "·".repeat(100)).chars().take(4000).collect();
        prop_assert_eq!(&*redactor(&[&secret]).record(&text), expected);
    }
}

#[test]
fn a_text_made_of_long_secrets_leaks_none_at_its_end() {
    let secret: String = (0..300).map(|n| format!("{n}x")).collect();
    let recorded = redactor(&[&secret]).record(&format!("{secret} ").repeat(900));
    assert_eq!(recorded.replace(MASK, "").trim(), "");
}

#[test]
fn overlapping_secrets_become_one_mask() {
    assert_eq!(&*redactor(&["abcd", "abcdefgh", "ghij"]).redact("abcdefghij abcd!"), "[REDACTED] [REDACTED]!");
}

#[test]
fn a_credential_that_is_added_after_a_redactor_was_made_is_hidden_by_the_next() {
    let original = Secrets::from_iter([("A".to_owned(), "first-value".to_owned())]);
    let mut copy = original.clone();
    assert_eq!(&*copy.redactor().redact("first-value second-value"), "[REDACTED] second-value");
    copy.add_client("B".to_owned(), None, ["second-value".to_owned()]);
    assert_eq!(&*copy.redactor().redact("first-value second-value"), "[REDACTED] [REDACTED]");
    assert_eq!(&*original.redactor().redact("second-value"), "second-value");
}

#[test]
fn an_empty_secret_hides_nothing() {
    assert_eq!(&*redactor(&["", " \n"]).redact("a b"), "a b");
}

#[test]
fn pieces_that_are_as_good_as_the_secret_are_hidden_too() {
    let redactor = redactor(&["HTTPS://Hooks.example.com/T01/B02/xyzxyz", "line-one-of-a-key\nline-two-of-a-key\n"]);
    for text in ["https://hooks.example.com/T01/B02/xyzxyz", "/T01/B02/xyzxyz", "line-two-of-a-key"] {
        assert_eq!(&*redactor.redact(text), MASK);
    }
}

#[test]
fn json_is_redacted_in_keys_strings_and_numbers() {
    let value = Json::parse(r#"{"a-44555":["x44555",44555,1250.50]}"#).unwrap();
    assert_eq!(
        redactor(&["44555"]).json(&value).to_string(),
        r#"{"a-[REDACTED]":["x[REDACTED]","[REDACTED]",1250.50]}"#
    );
}

#[test]
fn instructions_that_quote_a_secret_get_its_placeholder() {
    let text = context().secrets.to_placeholders("POST https://hidden.example.com/api/payables");
    assert_eq!(text, "POST ${{secrets.BASE}}/payables");
}

#[test]
fn a_secret_that_the_step_never_named_is_hidden_in_its_response() {
    let mut echo = reply(400, "text/plain", &format!("saw {TOKEN}"));
    echo.headers.push((TOKEN.to_owned(), TOKEN.to_owned()));
    let stored = play(json!([step(json!({"body": TOKEN}))]), [echo])[0].stored();
    assert!(!stored.to_string().contains(TOKEN));
    assert_eq!(stored["response"]["body"], "saw [REDACTED]");
}

#[test]
fn tokens_that_a_response_hands_out_are_never_stored() {
    for (content_type, body) in [
        ("application/json", r#"{"data":{"access_token": "learnt\/1234"}}"#),
        ("application/json", r#"{"refreshToken":"learnt/1234","cut":"#),
        ("application/json", r#"{"payload":"{\"access_token\":\"learnt/1234\"}"}"#),
        ("text/plain", "id_token=learnt%2F1234&scope=a"),
        ("text/xml", "<a><access_token>learnt/1234</access_token></a>"),
    ] {
        let steps = json!([step(json!({})), step(json!({"body": "${{steps.0.response.body}}"}))]);
        let turns = play(steps, [reply(200, content_type, body), reply(200, "text/plain", "got learnt/1234")]);
        assert_eq!(turns[1].text(), body);
        assert!(turns.iter().all(|turn| !turn.stored().to_string().contains("learnt")), "{body}");
    }
}

#[test]
fn cookies_are_never_stored_and_short_ones_spoil_no_other_text() {
    let mut response = reply(200, "text/plain", "open session-98765");
    response
        .headers
        .extend(["id=session-98765; Path=/", "lang=en"].map(|value| ("set-cookie".to_owned(), value.to_owned())));
    let stored = play(json!([step(json!({}))]), [response])[0].stored();
    assert_eq!(stored["response"]["headers"]["set-cookie"], "id=[REDACTED]; Path=/, lang=[REDACTED]");
    assert_eq!(stored["response"]["body"], "open [REDACTED]");
}

#[test]
fn a_value_that_a_later_step_authorises_with_is_hidden_from_the_start() {
    let authorised = step(json!({"headers": {"authorization": "Bearer ${{steps.0.response.body.sid}}"}}));
    let turns = play(json!([step(json!({})), authorised]), [json_reply(json!({"sid": "s-123", "id": 7}))]);
    assert_eq!(turns[0].stored()["response"]["body"], r#"{"sid":"[REDACTED]","id":7}"#);
    assert_eq!(turns[1].header("authorization"), "Bearer s-123");
    assert_eq!(turns[1].stored()["request"]["headers"]["authorization"], "Bearer [REDACTED]");
}

#[test]
fn a_response_with_more_tokens_than_can_be_searched_for_is_not_stored() {
    let tokens = |count| (1..=count).map(|length| format!(" id_token={}", "z".repeat(length))).collect::<String>();
    let stored = |count| {
        play(json!([step(json!({}))]), [reply(200, "text/plain", &tokens(count))])[0].stored()["response"].take()
    };
    assert_eq!(stored(32)["body"], " id_token=[REDACTED]".repeat(32));
    assert_eq!(stored(33), json!({"status": 200, "headers": {}, "body": MASK, "expected_status": null}));
}

#[test]
fn a_secret_that_a_server_mangles_is_still_hidden() {
    let redactor = redactor(&["Qa7f3k+é/Zb91xw4", "sk-live-51Hq8ZtLm2Vx9RbN4cWd"]);
    let wide: String = "sk-live-51Hq8ZtLm2Vx9RbN4cWd".chars().flat_map(|each| [each, '\0']).collect();
    for echo in [
        "Qa7f3k é/Zb91xw4",
        "QA7F3K+É/ZB91XW4",
        "Qa7f3k+\u{fffd}/Zb91xw4",
        "Qa7f3k+&eacute;/Zb91xw4",
        r"Qa7f3k+\xc3\xa9\x2fZb91xw4",
        "Qa7f3k+é/Zb9",
        "sk-live-51Hq8ZtLm2Vx9RbN",
        "8ZtLm2Vx9RbN4cWd",
        "sk-live-51Hq8ZtLm2Vx9\r\n    RbN4cWd",
        wide.trim_end_matches('\0'),
        &BASE64_STANDARD.encode("sk-live-51Hq8ZtLm2Vx9RbN4cWd")[..20],
    ] {
        assert_eq!(&*redactor.redact(&format!("bad key {echo}.")), "bad key [REDACTED].", "{echo}");
    }
}

#[test]
fn text_that_only_resembles_a_secret_stays() {
    let redactor =
        redactor(&["https://erp.northwind.example/accounts-payable/v2", "northwindpaper", "00000000000000417"]);
    let text = "Northwind Paper, accounts-payable@erp.northwind.example, 23790000000000000000000 &eacute;";
    assert_eq!(&*redactor.redact(text), text);
}

#[test]
fn the_labels_of_a_pem_secret_stay_readable_and_its_body_does_not() {
    let pem = "-----BEGIN PRIVATE KEY-----\nMIGHAgEAMBMGByqGSM49\n-----END PRIVATE KEY-----\n-----BEGIN CERTIFICATE-----\nMIIB";
    let text = "no client certificate or private key like AgEAMBMGByqGS";
    assert_eq!(&*redactor(&[pem]).redact(text), "no client certificate or private key like [REDACTED]");
}
