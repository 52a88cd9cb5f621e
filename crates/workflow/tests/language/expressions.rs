use despacho_workflow::*;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::*;

fn sending(expression: &str) -> Value {
    step(json!({"body": {"v": format!("${{{{= {expression} | json}}}}")}}))
}

fn evaluate(expression: &str) -> Turn {
    let found = json_reply(json!({"items": [{"id": 7, "open": 500}, {"id": 8, "open": 0.5}], "echo": TOKEN}));
    play_pinned(json!([step(json!({"name": "find"})), sending(expression)]), [found]).remove(1)
}

fn refusal(expression: &str) -> String {
    let steps = json!([step(json!({"name": "find"})), step(json!({"name": "own", "if": expression}))]);
    pinned(&steps).expect_err(expression).to_string()
}

#[test]
fn numbers_are_decimals_and_inputs_have_their_names() {
    for (expression, value) in [
        ("0.1 + 0.2 == 0.3", "true"),
        ("email.result.amount", "1250.50"),
        ("round(email.result.amount * 1.19, 2) == 1488.10", "true"),
        ("email.from + ' ' + email.subject", r#""billing@acme.test Invoice 7""#),
        ("email.attachments[0].filename", r#""nota.pdf""#),
        ("kobana.email_id", r#""e-1""#),
        ("steps.find.response.status", "200"),
        ("steps[0].response.headers['content-type']", r#""application/json""#),
        ("sum(map(steps.find.response.body.items, #.open))", "500.5"),
        ("filter(steps.find.response.body.items, #.open < 1)[0].id", "8"),
        ("t = 'ação€'; [len(t), t[1], t[0:2], t[3:], t[:20]]", r#"[5,"ç","açã","o€","ação€"]"#),
        ("net = 100; net * 2", "200"),
        ("{a: {b: '}}'}}", r#"{"a":{"b":"}}"}}"#),
        ("email.result.none ?? 'other'", r#""other""#),
        ("email.result.absent == null", "true"),
        ("d('2027-01-31').add(1, 'd').format('%Y-%m-%d')", r#""2027-02-01""#),
    ] {
        assert_eq!(evaluate(expression).text(), format!(r#"{{"v":{value}}}"#), "{expression}");
    }
}

#[test]
fn two_missing_values_are_neither_equal_nor_different() {
    for expression in [
        "email.result.iban == steps.find.response.body.iban",
        "email.result.iban != email.result.none",
        "email.result.iban in map(steps.find.response.body.items, #.iban)",
        "some(steps.find.response.body.items, #.iban == email.result.iban)",
    ] {
        assert!(evaluate(expression).error().contains("both missing"), "{expression}");
    }
}

#[test]
fn null_fails_a_step_unless_it_is_sent_as_json() {
    let turns = play_pinned(json!([step(json!({"body": {"v": "${{= email.result.none}}"}}))]), []);
    assert!(turns[0].request.is_none() && turns[0].error().contains("null"), "{}", turns[0].error());
    assert_eq!(evaluate("email.result.none").json(), json!({"v": null}));
    for hidden_null in ["string(email.result.a) == string(email.result.b)", "1 / 0", "1 % 0"] {
        assert!(evaluate(hidden_null).request.is_none(), "{hidden_null}");
    }
}

#[test]
fn an_expression_sees_no_secret_even_in_an_answer() {
    assert!(refusal("secrets.TOKEN == 'a'").contains("cannot read secrets"));
    assert_eq!(evaluate("steps.find.response.body.echo").json()["v"], "[REDACTED]");
    assert_eq!(evaluate("upper(steps.find.response.body.echo[0:5])").json()["v"], "[REDAC");
}

#[test]
fn what_an_expression_reads_counts_for_confinement() {
    let first = step(json!({"name": "find", "body": "${{secrets.TOKEN}}"}));
    let turns = play_pinned(json!([first, sending("len(keys(steps.find.response.body))"), sending("1")]), []);
    assert_eq!(turns.iter().map(|turn| turn.sent().taint.secrets.len()).collect::<Vec<_>>(), [1, 1, 0]);
}

#[test]
fn a_token_that_an_expression_takes_from_an_answer_is_never_stored() {
    let slots = "steps[0].response.body.slots";
    for (items, token) in [
        ("[1]", &*format!("{slots}[0].t")),
        ("[1]", &format!("filter({slots}, #.n == 1)[0].t")),
        ("[1]", "map(steps[0].responses, #.body.slots[0].t)[0]"),
        (slots, "item.t"),
        (&format!("map({slots}, {{key: #.t}})"), "item.key"),
        (&format!("flatten([{slots}])"), "item.t"),
    ] {
        let upload = json!({"for_each": items, "headers": {"Authorization": format!("Bearer ${{{{= {token}}}}}")}});
        let answer = json_reply(json!({"slots": [{"n": 1, "t": "slot-5d41402abc"}]}));
        let turns = play_pinned(json!([step(json!({})), step(upload)]), [answer]);
        assert_eq!(turns[1].header("authorization"), "Bearer slot-5d41402abc");
        assert!(turns.iter().all(|turn| !turn.stored().to_string().contains("5d41402abc")), "{items} {token}");
    }
}

#[test]
fn an_expression_is_encoded_and_refused_as_any_placeholder_is() {
    let url = format!("{URL}/${{{{= email.result.path}}}}?q=${{{{= email.result.name}}}}");
    let turns = play_pinned(json!([step(json!({"url": url}))]), []);
    assert_eq!(turns[0].sent().url, format!("{URL}/a%2Fb?q=A%20%26%20%22B%22%20%3Cc%3E"));
    for fields in [
        json!({"url": "https://${{= email.result.name}}/"}),
        json!({"url": "${{= 'https://' + email.result.name}}"}),
        json!({"body": "{\"a\": \"${{= email.result.name}}\"}"}),
        json!({"body": {"a": "${{= email.result.name | raw}}"}}),
    ] {
        assert!(pinned(&json!([step(fields.clone())])).is_err(), "{fields}");
    }
}

#[test]
fn query_filters_escape_an_apostrophe_as_each_vendor_wants() {
    for (filter, escaped) in [("odata", "O''Brien"), ("quickbooks", r"O\'Brien")] {
        let name = format!("${{{{= \"O'Brien\" | {filter}}}}}");
        assert_eq!(play_pinned(json!([step(json!({"body": {"v": name}}))]), [])[0].json()["v"], escaped);
    }
}

#[test]
fn a_model_gets_no_expression_and_no_control() {
    assert!(alone(json!({"body": "${{= 1 + 1}}"})).error().contains("unknown placeholder"));
    for field in ["name", "if", "expect", "for_each", "read_only", "until", "timeout", "client_certificate", "notice"] {
        assert_eq!(parse(&json!([step(json!({field: "a"}))])).unwrap_err().place, format!("0.{field}"));
    }
}

#[test]
fn a_fault_is_named_with_its_place() {
    for (expression, reason) in [
        ("email.result.a ==", "ends too early"),
        ("email.result.a = 1", "To compare, write `==`"),
        ("emial.result.a == 1", "`emial` is not known here, at character 1"),
        ("1 < email.total", "`email` has no `total`, at character 11"),
        ("steps.lost.response.status == 200", "no step has that name"),
        ("steps.own.response.status == 200", "reads only earlier steps"),
        ("steps.find.body.a == 1", "`response` or `responses` was expected"),
        ("response.status == 200", "`response` is not known here"),
        ("item == 1", "`item` is not known here"),
        ("lenght('a') == 1", "no function `lenght`"),
        ("rand(9) == 1", "chance or on the clock"),
        ("d() > d('2027-01-01')", "chance or on the clock"),
        ("d('now').isValid()", "chance or on the clock"),
        ("d('2027-01-01').isToday()", "chance or on the clock"),
    ] {
        assert!(refusal(expression).contains(reason), "{expression}: {}", refusal(expression));
    }
}

#[test]
fn a_fault_is_traced_to_its_characters_in_the_file() {
    let text = format!(r#"[{{"type": "request", "url": "{URL}", "if": "\"a\" == email.rezult"}}]"#);
    let fault = Source::new(&text, Author::Operator).read().unwrap_err();
    assert_eq!((&text[fault.span], fault.hint.contains("`result`")), ("rezult", true));
}

#[test]
fn an_expression_that_is_too_long_or_deep_is_refused_by_its_limit() {
    for (expression, limit) in [
        ("1 + ".repeat(1001) + "1", "at most 4000 characters"),
        ("(".repeat(1000) + "1" + &")".repeat(1000), "at most 32 levels"),
        ("[".repeat(30) + "1..2" + &"]".repeat(30), "at most 8 levels"),
        ("1+".repeat(1500) + "1", "at most 100 levels"),
        ("-".repeat(3900) + "1", "at most 100 levels"),
        ("not ".repeat(990) + "true", "at most 100 levels"),
        ("true?1:".repeat(560) + "1", "at most 100 levels"),
        ("2^".repeat(1900) + "1", "at most 100 levels"),
    ] {
        assert!(refusal(&expression).contains(limit), "{}", refusal(&expression));
    }
}

#[test]
fn an_expression_that_is_too_slow_or_large_fails_by_its_limit() {
    let doubling: String = (0..40).map(|each| format!("v{} = v{each} + v{each}; ", each + 1)).collect();
    let nesting: String = (0..40).map(|each| format!("v{} = [v{each}, v{each}]; ", each + 1)).collect();
    for expression in [
        "len(map([0..99999999999], #))",
        "sum(map([0..9999], sum(map([0..9999], #))))",
        &format!("v0 = 'abcdefgh'; {doubling}len(v40)"),
        &format!("v0 = 1; {nesting}v40"),
    ] {
        assert!(evaluate(expression).error().contains("1000000 operations"), "{}", evaluate(expression).error());
    }
    assert!(evaluate("matches('a', '(a{1000}){1000}')").error().contains("1 MiB"));
    for out_of_range in ["79228162514264337593543950335 * 10", "d('2027-01-01').add(99999999999999, 'y').year()"] {
        assert!(evaluate(out_of_range).request.is_none(), "{out_of_range}");
    }
}

fn any_expression() -> impl Strategy<Value = String> {
    let leaf = prop::sample::select(vec![
        "0",
        "-1",
        "0.5",
        "79228162514264337593543950335",
        "'ação'",
        "''",
        "null",
        "true",
        "[]",
        "[1..3]",
        "{a: 1}",
        "email.result",
        "email.result.lines",
        "email.result.name",
        "steps.find.response.body",
        "d('2027-01-31')",
    ]);
    leaf.prop_map(str::to_owned).prop_recursive(4, 24, 3, |inner| {
        let form = prop::sample::select(vec![
            "(A + B)",
            "(A * B)",
            "(A / B)",
            "(A % B)",
            "(A ^ B)",
            "(A == B)",
            "(A < B)",
            "(A in B)",
            "(A ?? B)",
            "(A)[B]",
            "(A)[B:C]",
            "(A ? B : C)",
            "map(A, B)",
            "round(A, B)",
            "trunc(A, B)",
            "split(A, B)",
            "extract(A, B)",
            "sum(A)",
            "avg(A)",
            "median(A)",
            "flatten(A)",
            "string(A)",
            "number(A)",
            "d(A)",
            "d(A).add(B, 'd')",
            "d(A).format(B)",
            "fuzzyMatch(A, B)",
            "`x${A}`",
            "[A, B]",
        ]);
        (form, [inner.clone(), inner.clone(), inner]).prop_map(|(form, parts)| {
            let part_for = |each: char| "ABC".find(each).map_or(each.to_string(), |index| parts[index].clone());
            form.chars().map(part_for).collect()
        })
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_expression_is_refused_or_has_a_value_or_fails_its_step(expression in any_expression(), cut in 0..400usize) {
        for text in [expression.as_str(), &expression[..expression.floor_char_boundary(cut)]] {
            if let Ok(workflow) = pinned(&json!([step(json!({"name": "find"})), sending(text)])) {
                let turn = play_workflow(workflow, []).remove(1);
                prop_assert_eq!(turn.request.is_some(), turn.error().is_empty());
            }
        }
    }
}
