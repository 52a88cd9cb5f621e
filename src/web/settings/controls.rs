//! Renders the sections and fields of a settings form as HTML.

use maud::{Markup, html};

use super::concurrent_edits;
use super::form::{Field, FieldKind, Section, TO_RETYPE, fields_of};
use super::form_errors::FormErrors;
use crate::locale::t;
use crate::web::fields::Fields;
use crate::web::ui;

pub fn sections(sections: &[Section], texts: &Fields, errors: &FormErrors) -> Markup {
    html! {
        (ui::csrf_token())
        (concurrent_edits::hidden_fields(sections, texts))
        @for name in texts.all(TO_RETYPE) { input type="hidden" name=(TO_RETYPE) value=(name); }
        @if !errors.of_form.is_empty() || !errors.of_fields.is_empty() {
            div.note.bad role="alert" {
                @for message in &errors.of_form { p { (message) } }
                @if errors.of_form.is_empty() { p { (t("Nothing was saved. Fix the marked fields.")) } }
                @for field in fields_of(sections).filter(|field| errors.of_fields.contains_key(field.name)) {
                    a href={"#" (field.name) "-notes"} { (field.label) }
                }
            }
        }
        @for section in sections {
            section.card.setting {
                div { h2 { (section.title) } @if !section.about.is_empty() { p.hint { (section.about) } } }
                div.fields { @for each in &section.fields { (field(each, texts, errors)) } }
            }
        }
    }
}

fn field(field: &Field, texts: &Fields, errors: &FormErrors) -> Markup {
    let name = field.name;
    let field_errors = errors.of_fields.get(field.name);
    let own = html! {
        @match &field.kind {
            FieldKind::Switch => label.choice {
                input type="checkbox" name=(name) checked[texts.given(name).is_some()]; (field.label)
            },
            FieldKind::Checks(all) => fieldset.checks {
                legend { (field.label) }
                @let unknown = texts.all(name).iter().filter(|each| !each.is_empty() && !all.iter().any(|(value, _)| value == *each));
                @for (value, label) in all.iter().map(|(value, label)| (value, label)).chain(unknown.map(|each| (each, each))) {
                    label.choice { input type="checkbox" name=(name) value=(value) checked[texts.all(name).contains(value)]; (label) }
                }
            },
            FieldKind::Rows(columns) => (rows(field, columns, texts)),
            _ => {
                label for=(name) { (field.label) }
                (control(field, name, texts.text(name), Placement::Alone { is_invalid: field_errors.is_some() }))
            }
        }
    };
    html! {
        div.field data-when=[field.when.filter(|_| field_errors.is_none())] {
            (own)
            div #{(name) "-notes"} {
                @for message in field_errors.into_iter().flatten() { p.fault { (message) } }
                @if !field.hint.is_empty() { p.hint { (field.hint) } }
            }
        }
    }
}

/// Renders the filled rows and then a blank one, which the script copies to add more.
fn rows(field: &Field, columns: &[Field], texts: &Fields) -> Markup {
    let name_of = |column| field.name_of(column);
    let filled = field.filled_rows(columns, texts);
    html! {
        fieldset.rows {
            legend { (field.label) }
            @for row in filled.into_iter().chain([usize::MAX]) {
                div.cells {
                    @for column in columns {
                        @let name = name_of(column);
                        (control(column, &name, texts.all(&name).get(row).map_or("", String::as_str), Placement::InRow))
                    }
                    button.button type="button" data-remove aria-label=(t("Remove")) { "×" }
                }
            }
            @for column in columns { (suggestions(column, &name_of(column))) }
            button.button type="button" data-add { (t("Add a row")) }
        }
    }
}

/// Where a form control stands: on its own under a label, or as a cell in a row.
#[derive(Clone, Copy, PartialEq)]
enum Placement {
    Alone { is_invalid: bool },
    InRow,
}

fn control(field: &Field, name: &str, text: &str, placement: Placement) -> Markup {
    let is_alone = placement != Placement::InRow;
    let id = is_alone.then_some(name);
    let label = (!is_alone).then_some(field.label);
    let notes = id.map(|id| format!("{id}-notes"));
    let invalid = (placement == Placement::Alone { is_invalid: true }).then_some("true");
    let area = |rows: usize, is_code: bool| {
        html! {
            textarea.code[is_code] id=[id] name=(name) rows=(rows) spellcheck="false" placeholder=[label] aria-label=[label] aria-describedby=[&notes] aria-invalid=[invalid] { "\n" (text) }
        }
    };
    let lines = text.lines().count();
    match &field.kind {
        FieldKind::Lines => area((lines + 1).clamp(2, 8), true),
        FieldKind::Json => area(lines.clamp(3, 16), true),
        FieldKind::Expression => area((text.len() / 60 + lines).clamp(1, 8), true),
        FieldKind::Prose => area((text.len() / 60 + lines).clamp(3, 14), false),
        FieldKind::Select(choices) => html! {
            select id=[id] name=(name) aria-label=[label] aria-describedby=[&notes] aria-invalid=[invalid] {
                @if !text.is_empty() && !choices.iter().any(|(value, _)| value == text) { option selected { (text) } }
                @for (value, label) in choices { option value=(value) selected[value == text] { (label) } }
            }
        },
        FieldKind::Secret => html! {
            input type="password" id=[id] name=(name) autocomplete="new-password" aria-describedby=[&notes] aria-invalid=[invalid];
        },
        kind => html! {
            input type="text"
                inputmode=[matches!(kind, FieldKind::WholeNumber | FieldKind::Amount).then_some("decimal")]
                id=[id] name=(name) value=(text) autocomplete="off" placeholder=[label] title=[label] aria-label=[label]
                list=[matches!(kind, FieldKind::Suggested(_)).then(|| format!("{name}-list"))]
                required[is_alone && field.is_required() && field.when.is_none()] aria-describedby=[&notes] aria-invalid=[invalid];
            @if is_alone { (suggestions(field, name)) }
        },
    }
}

fn suggestions(field: &Field, name: &str) -> Markup {
    html! {
        @if let FieldKind::Suggested(all) = &field.kind {
            datalist #{(name) "-list"} { @for each in all { option value=(each) {} } }
        }
    }
}
