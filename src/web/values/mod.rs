//! Shows an agent's result as labelled values and lets a user edit them, without having to read JSON.

pub mod blank;
mod entry;
mod invoice;
mod lines;

use std::collections::HashMap;

use despacho_invoices::Item;
use despacho_workflow::Json;
use maud::{Markup, html};

use self::entry::{ValueEntry, ValueKind};
use self::lines::LineTable;
use super::fields::Fields;
use super::invoices::{checks, names, sheet};
use super::{refusals, ui};
use crate::actions::{Issue, ValidationErrors};
use crate::locale::{self, t};
use crate::model::{AgentRules, Email, Evidence, SchemaOutline, WaitReason, WorkflowRun};

const MAX_VALUES: usize = 400;

/// An agent's JSON result, flattened into a list of labelled values for display or editing.
#[derive(Default)]
pub struct ResultValues {
    entries: Vec<ValueEntry>,
    is_truncated: bool,
    /// Only for the run of an invoice.
    lines: Option<LineTable>,
    reasons: Vec<WaitReason>,
    evidence: Vec<Evidence>,
}

/// The error messages for typed values, keyed by each value's path in the result.
#[derive(Default)]
pub struct ValueErrors(HashMap<String, String>);

/// An agent's result with a user's edits applied, and the list of those edits.
pub struct EditedResult {
    pub result: Json,
    changes: Vec<Change>,
}

/// One value that a user edited, with its old and new text for the confirmation prompt.
struct Change {
    label: String,
    from: Option<String>,
    to: String,
    is_amount: bool,
}

impl ResultValues {
    pub fn new(result: &Json, outline: SchemaOutline) -> Self {
        let mut result_values = Self::default();
        result_values.collect_entries(outline, result, Vec::new(), "");
        result_values
    }

    /// The values of a run's result, plus a blank for each `unique_by` value that is missing.
    pub fn of_run(run: &WorkflowRun, rules: &AgentRules) -> Self {
        let reasons = run.approval.as_ref().map(|approval| approval.reasons.clone()).unwrap_or_default();
        let mut result_values =
            Self { reasons, evidence: run.evidence.clone(), ..Self::new(&run.result, rules.outline_of_run()) };
        for path in &rules.unique_by {
            let is_within = |entry: &ValueEntry| format!("{}.", entry.path.join(".")).starts_with(&format!("{path}."));
            if !result_values.entries.iter().any(is_within) {
                let keys: Vec<String> = path.split('.').map(str::to_owned).collect();
                let outline = keys.iter().fold(rules.outline_of_run(), |outline, key| outline.child(key));
                let kind = ValueKind::of(path, &Json::Null, outline);
                result_values.entries.push(ValueEntry {
                    path: keys,
                    label: title_of(path, rules.outline_of_run()),
                    value: Json::Null,
                    kind,
                });
            }
        }
        result_values.infer_blank_kinds(rules, rules.outline_of_run(), 0);
        result_values
    }

    /// The values of an empty result that [`blank::result`] made.
    pub fn of_blank(result: &Json, rules: &AgentRules) -> Self {
        let mut result_values = Self::new(result, rules.outline());
        let keys_before_item = rules.workflow_for_each.as_ref().map_or(0, |path| path.split('.').count() + 1);
        result_values.infer_blank_kinds(rules, rules.outline(), keys_before_item);
        result_values
    }

    /// Lets a blank hold a number if the schema gives it no type and the agent's rules use it with its JSON type.
    fn infer_blank_kinds(&mut self, rules: &AgentRules, outline: SchemaOutline, keys_before_item: usize) {
        let read = rules.paths_read();
        for entry in self.entries.iter_mut().filter(|entry| entry.value == Json::Null && entry.kind == ValueKind::Text)
        {
            let own = entry.path.iter().fold(outline, |outline, key| outline.child(key));
            let path = entry.path.get(keys_before_item..).unwrap_or_default().join(".");
            if own.keyword("type").is_none() && read.iter().any(|(_, used)| used.is_typed && used.path == path) {
                entry.kind = ValueKind::NumberOrText;
            }
        }
    }

    fn collect_entries(&mut self, outline: SchemaOutline, value: &Json, path: Vec<String>, label: &str) {
        if outline.is_invoice() {
            return self.collect_invoice(outline, value, path, label);
        }
        let children: Vec<(String, &Json)> = match value {
            Json::Object(members) => members.iter().map(|(key, member)| (key.clone(), member)).collect(),
            Json::Array(items) => items.iter().enumerate().map(|(index, item)| (index.to_string(), item)).collect(),
            _ if self.entries.len() == MAX_VALUES => return self.is_truncated = true,
            _ => {
                let kind = ValueKind::of(path.last().map_or("", String::as_str), value, outline);
                return self.entries.push(ValueEntry { path, label: label.to_owned(), value: value.clone(), kind });
            }
        };
        for (index, (key, child)) in children.iter().enumerate() {
            let own = outline.child(key);
            let title = own
                .keyword("title")
                .and_then(Json::as_str)
                .or(names::of_list(own))
                .map_or_else(|| label_from_key(key), str::to_owned);
            let is_the_only_item = children.len() == 1 && path.len() == 1 && matches!(child, Json::Object(_));
            let label = match value {
                Json::Array(_) if is_the_only_item => String::new(),
                Json::Array(_) => format!("{label} {}", index + 1),
                _ if label.is_empty() => title,
                _ => format!("{label} · {title}"),
            };
            self.collect_entries(own, child, [path.as_slice(), std::slice::from_ref(key)].concat(), &label);
        }
    }

    /// The lines of a run's own invoice become a table. Those of an invoice in a list are values like any others.
    fn collect_invoice(&mut self, outline: SchemaOutline, invoice: &Json, path: Vec<String>, label: &str) {
        let first = self.entries.len();
        self.entries.extend(invoice::entries(invoice, &path));
        let lines = if let Some(Json::Array(lines)) = invoice.get(lines::KEY) { lines.clone() } else { Vec::new() };
        if path.is_empty() {
            self.lines = Some(LineTable(lines));
        } else {
            let cells = LineTable(lines).rows(&Fields::default()).into_iter().flatten();
            self.entries.extend(cells.map(|cell| ValueEntry { path: [path.clone(), cell.path].concat(), ..cell }));
        }
        let (own, mut extra) =
            (outline.child("extra"), invoice.get("extra").cloned().unwrap_or_default().into_members());
        for key in own.properties() {
            extra.entry(key.to_owned()).or_default();
        }
        self.collect_entries(own, &Json::Object(extra), [path, vec!["extra".to_owned()]].concat(), "");
        for entry in self.entries[first..].iter_mut().filter(|_| !label.is_empty()) {
            entry.label = format!("{label} · {}", entry.label);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn without_blanks(mut self) -> Self {
        self.entries.retain(|entry| !entry.text().trim().is_empty());
        self
    }

    pub fn first(mut self, count: usize) -> Self {
        self.entries.truncate(count);
        Self { is_truncated: false, lines: None, ..self }
    }

    /// A few of a run's values on one line, to tell one invoice of an e-mail from another.
    pub fn summary(result: &Json) -> Option<String> {
        let item = Item::read(result);
        if item.invoice.supplier.name.is_some() && item.mistyped.is_empty() {
            return Some(locale::invoice::summary(&item.invoice));
        }
        let entries = Self::new(result, SchemaOutline::UNKNOWN).first(5).without_blanks().entries;
        let values: Vec<String> = entries.iter().map(|entry| entry.show(&entry.value)).collect();
        (!values.is_empty()).then(|| values.join(" · "))
    }

    /// The name of the first field that chooses one of the e-mail's files.
    pub fn attachment_field(&self) -> Option<String> {
        self.entries.iter().find(|entry| entry.is_attachment()).map(ValueEntry::field_name)
    }

    pub fn read_only(&self) -> Markup {
        let value = |entry: &ValueEntry| html! { (entry.show(&entry.value)) (checks::at_field(&self.reasons, &entry.path.join("."), false)) };
        let lines =
            self.lines.iter().map(|table| Json::Object([(lines::KEY.to_owned(), Json::Array(table.0.clone()))].into()));
        html! {
            @if !self.entries.is_empty() { (ui::facts(self.entries.iter().map(|entry| (entry.label.as_str(), value(entry))))) }
            @for invoice in lines { (sheet::lines(&Item::read(&invoice).invoice.lines)) }
            @if self.is_truncated { p.hint { (t("There are more values than can be shown.")) } }
        }
    }

    pub fn editable(&self, email: &Email, typed: &Fields, errors: &ValueErrors) -> Markup {
        html! {
            div.values {
                @for (index, entry) in self.entries.iter().enumerate() {
                    @let (id, path) = (format!("value-{index}"), entry.path.join("."));
                    @let text = typed.all(&entry.field_name()).first().cloned().unwrap_or_else(|| entry.text());
                    @let error = errors.0.get(&path);
                    @let is_doubted = self.reasons.iter().any(|reason| reason.path.as_ref() == Some(&path));
                    @let evidence = self.evidence.iter().find(|evidence| evidence.path == path);
                    div.field.doubted[is_doubted] #{"field-" (path)} data-path=(path) data-file=[evidence.and_then(|own| own.attachment)] {
                        label for=(id) { span { (entry.label) } }
                        (entry.control(email, &id, &text, error.is_some()))
                        @if let Some(message) = error { p #{(id) "-notes"} .fault { (message) } }
                        (checks::at_field(&self.reasons, &path, text != entry.text()))
                    }
                }
            }
            @if let Some(table) = &self.lines { (table.editable(typed, errors, &self.reasons)) }
            @if self.is_truncated { p.hint { (t("There are more values than can be shown.")) } }
        }
    }

    /// Applies the typed texts to `result`. A value whose text is unchanged, or means the same, stays exactly as it
    /// was.
    pub fn edit(&self, result: &Json, typed: &Fields) -> Result<EditedResult, ValueErrors> {
        let mut edited = EditedResult { result: result.clone(), changes: Vec::new() };
        let mut errors = ValueErrors::default();
        let rows = self.lines.as_ref().map(|table| table.rows(typed)).unwrap_or_default();
        if let Some(table) = &self.lines {
            edited.result.set(&[lines::KEY], table.padded(rows.len()));
        }
        for entry in self.entries.iter().chain(rows.iter().flatten()) {
            let Some(text) = typed.all(&entry.field_name()).first().filter(|text| **text != entry.text()) else {
                continue;
            };
            match entry.read(text.trim()) {
                Err(why) => drop(errors.0.insert(entry.path.join("."), why.message())),
                Ok(value) if value.canonical() == entry.value.canonical() => {}
                Ok(value) => {
                    edited.changes.push(Change {
                        label: entry.label.clone(),
                        from: (entry.value != Json::Null).then(|| entry.show(&entry.value)),
                        to: entry.show(&value),
                        is_amount: entry.may_be_an_amount(&value),
                    });
                    edited.result.set(&entry.path, value);
                }
            }
        }
        if let Some(Json::Array(lines)) = edited.result.get(lines::KEY).filter(|_| self.lines.is_some()) {
            let filled = lines.iter().filter(|line| !blank::is_blank(line)).cloned().collect();
            edited.result.set(&[lines::KEY], Json::Array(filled));
        }
        if errors.0.is_empty() { Ok(edited) } else { Err(errors) }
    }
}

impl ValueErrors {
    /// Marks the values of `result` that an action has refused.
    pub fn of(invalid: &ValidationErrors) -> Self {
        let message = |issue: &Issue| {
            let path = issue.path.strip_prefix("result.")?.to_owned();
            Some((path, refusals::with_example(&issue.refusal, issue.example.as_deref())))
        };
        Self(invalid.issues.iter().filter_map(message).collect())
    }
}

impl EditedResult {
    const CONFIRMED: &str = "confirmed";

    pub fn is_changed(&self) -> bool {
        !self.changes.is_empty()
    }

    /// Whether the user typed an amount and has not yet confirmed how it was parsed.
    pub fn needs_confirmation(&self, typed: &Fields) -> bool {
        self.changes.iter().any(|change| change.is_amount) && typed.text(Self::CONFIRMED) != self.result.digest()
    }

    /// Lists the changes as they were parsed. Submitting the form then confirms these values and no others.
    pub fn confirmation(&self, question: &str) -> Markup {
        html! {
            div.note.warning.confirmation role="alert" tabindex="-1" autofocus {
                p { (question) }
                @for Change { label, from, to, .. } in &self.changes {
                    p { (label) ": " @if let Some(from) = from { s { (from) } " → " } b { (to) } }
                }
            }
            (self.confirmed())
        }
    }

    /// The hidden field that marks exactly this result as confirmed.
    pub fn confirmed(&self) -> Markup {
        html! { input type="hidden" name=(Self::CONFIRMED) value=(self.result.digest()); }
    }
}

/// What people call the value at a path of a run's result.
pub fn title_of(path: &str, outline: SchemaOutline) -> String {
    let own = path.split('.').fold(outline, |outline, key| outline.child(key));
    let of_invoice = path.parse().ok().map(names::of_field);
    let of_schema =
        own.keyword("title").and_then(Json::as_str).filter(|_| !outline.is_invoice() || of_invoice.is_none());
    let of_key = |key: &str| key.parse::<usize>().map_or_else(|_| label_from_key(key), |index| (index + 1).to_string());
    of_schema.or(of_invoice).map_or_else(|| Vec::from_iter(path.split('.').map(of_key)).join(" · "), str::to_owned)
}

fn label_from_key(key: &str) -> String {
    let mut characters = key.chars().map(|character| if character == '_' { ' ' } else { character });
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}
