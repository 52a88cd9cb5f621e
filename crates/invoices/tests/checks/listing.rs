use despacho_invoices::*;
use serde_json::{Value, json};

use crate::support::*;

#[test]
fn what_is_in_no_invoice_and_not_set_aside_is_named() {
    let documents = [pdf(&[PAGE, &second_page(), "", "Terms"]), text("Price list")];
    let unaccounted = |pages: Value, set_aside: Value| {
        let mut mail = mail(&documents);
        let listing = list(&mut mail, json!({"invoices": [reading(json!({"pages": pages}))], "set_aside": set_aside}));
        mail.unaccounted(&listing)
    };
    assert_eq!(unaccounted(json!([1]), json!([])), [Unaccounted::Pages(0, vec![2, 4]), Unaccounted::Document(1)]);
    assert_eq!(unaccounted(json!(null), json!([{"attachment": 1, "kind": "other"}])), [Unaccounted::SecondInvoice(0)]);
    assert_eq!(
        unaccounted(json!([1]), json!([{"attachment": 1}, {"attachment": 0, "pages": [2, 4], "kind": "terms"}])),
        []
    );
}

#[test]
fn an_invoice_is_checked_on_its_own_pages_and_gets_them_unless_the_rest_is_set_aside() {
    let documents = [pdf(&[PAGE, &second_page()])];
    let mut mail = mail(&documents);
    let read = [reading(json!({"pages": [1]})), reading(json!({"pages": [2], "number": "RE-2042"}))];
    let items = list(&mut mail, json!({"invoices": read})).items;
    assert_eq!(failures_of(&mut mail, &items[1], None), ["not_printed total"]);
    assert_eq!([&items[0], &items[1]].map(|item| mail.own_pages(item)), [Some(vec![1]), Some(vec![2])]);
    let alone = list(
        &mut mail,
        json!({"invoices": [read[0]], "set_aside": [{"attachment": 0, "pages": [2], "kind": "terms"}]}),
    );
    assert_eq!(mail.own_pages(&alone.items[0]), None);
}

#[test]
fn any_of_name_tax_id_and_file_makes_a_repeat() {
    let documents = [pdf(&[PAGE, PAGE])];
    let keys = |changes| mail(&documents).repeat_keys(&Item::read(&to_json(&reading(changes))));
    let first = keys(json!({}));
    for (changes, is_repeat) in [
        (json!({"attachment": null, "number": "re 02041", "supplier": {"name": "NORDWIND PAPIER"}}), true),
        (json!({"attachment": null, "supplier": {"name": "NWP", "tax_id": "136 695 976"}}), true),
        (json!({"pages": [1, 2], "number": "7", "supplier": {"name": "Other"}}), true),
        (json!({"pages": [2], "number": "RE-2042"}), false),
        (json!({"attachment": null, "kind": "credit_note"}), false),
    ] {
        assert_eq!(keys(changes.clone()).iter().any(|key| first.contains(key)), is_repeat, "{changes}");
    }
}

#[test]
fn an_agents_own_schema_describes_extra_and_keeps_its_references() {
    let own = json!({"$defs": {"id": {"type": "string"}}, "properties": {"a": {"$ref": "#/$defs/id"}, "b": {"$ref": "#/properties/a"}}});
    let whole = schema(Some(&to_json(&own)));
    for name in ["a", "b"] {
        let reference =
            whole.at(&format!("properties.invoices.items.properties.extra.properties.{name}.$ref")).unwrap().to_text();
        assert!(whole.at(&reference[2..].replace('/', ".")).is_some(), "{reference}");
    }
}

#[test]
fn a_credit_note_on_a_later_page_is_a_second_invoice() {
    let documents = [pdf(&[PAGE, &credit_note()])];
    let mut mail = mail(&documents);
    let listing = list(&mut mail, json!({"invoices": [reading(json!({}))]}));
    assert_eq!(mail.unaccounted(&listing), [Unaccounted::SecondInvoice(0)]);
}

#[test]
fn no_page_is_in_two_parts_however_often_the_answer_lists_it() {
    let documents = [pdf(&[PAGE]), text("Annex"), pdf(&["One", "Two", "Three"])];
    let part = |attachment, last| json!({"attachment": attachment, "pages": [2, last], "kind": "part"});
    let set_aside = Vec::from_iter((2..500).flat_map(|last| [part(1, last), part(2, last)]));
    let listing = list(&mut mail(&documents), json!({"invoices": [reading(json!({}))], "set_aside": set_aside}));
    let page = |page| Location { attachment: Some(2), pages: Some(vec![page]) };
    assert_eq!(listing.items[0].sources.parts, [Location::whole(1), page(2), page(3)]);
}
