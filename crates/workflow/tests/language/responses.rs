use despacho_workflow::*;
use serde_json::json;

use crate::support::*;

fn read(xml: &str, path: &str) -> Turn {
    after(reply(200, "text/xml", xml), json!({"body": {"v": format!("${{{{steps.0.response.body.{path}}}}}")}}))
}

#[test]
fn an_xml_answer_has_paths_by_local_name() {
    let xml = r#"<?xml version="1.0"?><s:Envelope xmlns:s="urn:s"><s:Body><Bill id="7">
        <Name>A &amp; <![CDATA[<B>]]></Name><Total currency="EUR">9.50</Total><Line>a</Line><Line>b</Line>
    </Bill></s:Body></s:Envelope>"#;
    for (path, value) in
        [("id", "7"), ("Name", "A & <B>"), ("Total", "9.50"), ("Total@currency", "EUR"), ("Line.1", "b")]
    {
        assert_eq!(read(xml, &format!("Envelope.Body.Bill.{path}")).json()["v"], value);
    }
}

#[test]
fn an_xml_list_of_any_length_can_be_looped_over() {
    let lines = step(json!({"for_each": "flatten([steps[0].response.body.a.Line])", "body": ["${{= item.n}}"]}));
    for count in [1, 2] {
        let xml = format!("<a>{}</a>", "<Line><n>7</n></Line>".repeat(count));
        let turns = play_pinned(json!([step(json!({})), lines]), [reply(200, "text/xml", &xml)]);
        assert_eq!(turns[1..].iter().map(Turn::json).collect::<Vec<_>>(), vec![json!(["7"]); count]);
    }
}

#[test]
fn xml_with_entities_of_its_own_or_of_great_depth_has_no_paths() {
    let deep = "<a>".repeat(5000) + &"</a>".repeat(5000);
    for xml in [r#"<!DOCTYPE a [<!ENTITY e "x">]><a>&e;</a>"#, "<a>&e;</a>", "<a><b></a>", &deep] {
        assert_eq!(read(xml, "a").report.error_code, Some(FailureCode::NotInResponse));
    }
}

#[test]
fn cookies_become_one_header_and_are_never_stored() {
    let set = ["B1SESSION=old-6f1e2d3c; Path=/", "ROUTEID=.node4; HttpOnly", "B1SESSION=new-9a8b7c6d"];
    let headers = set.map(|cookie| ("set-cookie".to_owned(), cookie.to_owned())).into();
    let login = Response { status: 200, headers, ..Response::default() };
    let turns =
        play(json!([step(json!({})), step(json!({"headers": {"Cookie": "${{steps.0.response.cookies}}"}}))]), [login]);
    assert_eq!(turns[1].header("cookie"), "B1SESSION=new-9a8b7c6d; ROUTEID=.node4");
    assert!(turns.iter().all(|turn| !turn.stored().to_string().contains("9a8b7c6d")));
}

#[test]
fn a_refusal_gives_the_destination_s_own_words() {
    for (content_type, body, message) in [
        (
            "application/json",
            r#"{"error":{"code":-5,"message":{"lang":"en","value":"No such item"}}}"#,
            Some("No such item"),
        ),
        ("application/json", r#"{"errors":{"date":["is closed"]}}"#, Some("is closed")),
        ("text/xml", "<Envelope><Fault><faultstring>Locked</faultstring></Fault></Envelope>", Some("Locked")),
        ("text/plain", "Try later\n", Some("Try later")),
        ("text/html", "<html><body>Bad gateway<br></body></html>", None),
    ] {
        let turns = play(json!([step(json!({}))]), [reply(422, content_type, body)]);
        assert_eq!(turns[0].report.destination_message.as_deref(), message);
    }
}
