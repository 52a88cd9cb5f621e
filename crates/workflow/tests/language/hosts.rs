use despacho_workflow::{HostList, Response};
use serde_json::json;

use crate::support::*;

fn list(hosts: &[&str]) -> Option<HostList> {
    serde_json::from_value(json!(hosts)).ok()
}

#[test]
fn a_host_list_matches_whole_names_however_they_are_spelt() {
    let hosts = list(&["ERP.example.com", "bücher.example", "127.0.0.1", "[::1]"]).unwrap();
    let admits = |url: &str| hosts.admits(&url.parse().unwrap());
    for url in ["https://erp.EXAMPLE.com.:8443/x", "https://xn--bcher-kva.example", "http://127.1", "http://[0::1]"] {
        assert!(admits(url), "{url}");
    }
    for url in ["https://a.erp.example.com", "https://erp.example.com.a.test", "https://erp.example.com@a.test"] {
        assert!(!admits(url), "{url}");
    }
    assert!(list(&["*"]).unwrap().admits(&URL.parse().unwrap()));
    assert!(!list(&[]).unwrap().admits(&URL.parse().unwrap()));
}

#[test]
fn an_entry_that_could_never_match_is_refused() {
    for entry in ["", "https://erp.example.com", "erp.example.com:443", "erp.example.com/x", "*.example.com"] {
        assert_eq!(list(&[entry]), None, "{entry}");
    }
}

#[test]
fn secrets_and_attachment_bytes_are_sensitive_and_plain_values_are_not() {
    let is_sensitive = |fields| alone(fields).sent().taint.is_sensitive();
    assert!(is_sensitive(json!({"url": "${{secrets.BASE}}"})));
    assert!(is_sensitive(json!({"form": {"f": "${{email.attachments.0}}"}})));
    assert!(is_sensitive(json!({"headers": {"X-F": "${{email.attachments.0.base64}}"}})));
    assert!(!is_sensitive(json!({"body": "${{kobana.email_id}} ${{email.attachments.0.filename}}"})));
}

#[test]
fn output_stays_sensitive_through_any_number_of_steps() {
    let relay = |position: usize| step(json!({"body": format!("${{{{steps.{position}.response.body}}}}")}));
    let turns =
        play(json!([step(json!({"body": "${{secrets.TOKEN}}"})), relay(0), relay(1), step(json!({})), relay(3)]), []);
    assert_eq!(turns[2].sent().taint.secrets, ["TOKEN".to_owned()].into());
    assert!(turns[2].sent().secrets_used.is_empty());
    assert!(!turns[4].sent().taint.is_sensitive());

    let private = Response { from_private_address: true, ..json_reply(json!({})) };
    assert!(play(json!([step(json!({})), relay(0), relay(1)]), [private])[2].sent().taint.is_sensitive());
}
