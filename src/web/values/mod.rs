//! An agent's result as labelled values, for someone who never reads JSON.

pub mod blank;
mod entry;

use std::collections::HashMap;

use despacho_workflow::Json;
use maud::{Markup, html};

use self::entry::{Entry, Kind};
use super::fields::Fields;
use super::locale::t;
use super::ui;
use crate::actions::Invalid;
use crate::model::{AgentRules, Email, SchemaOutline};

const MAX_VALUES: usize = 400;

pub struct Sheet {
    entries: Vec<Entry>,
    is_cut: bool,
}

/// What is wrong with typed values, by their paths. A message may be empty if the form as a whole has one.
#[derive(Default)]
pub struct Faults(HashMap<String, String>);

/// A result with what a person typed into it.
pub struct Edited {
    pub result: Json,
    changes: Vec<Change>,
}

struct Change {
    label: String,
    from: Option<String>,
    to: String,
    is_amount: bool,
}

impl Sheet {
    pub fn new(result: &Json, outline: SchemaOutline) -> Self {
        let mut sheet = Self { entries: Vec::new(), is_cut: false };
        sheet.gather(outline, result, Vec::new(), "");
        sheet
    }

    /// With a blank for each value of `unique_by` that is missing.
    pub fn of_run(result: &Json, rules: &AgentRules) -> Self {
        let mut sheet = Self::new(result, rules.outline_of_run());
        for path in &rules.unique_by {
            let is_within = |entry: &Entry| format!("{}.", entry.path.join(".")).starts_with(&format!("{path}."));
            if !sheet.entries.iter().any(is_within) {
                let keys: Vec<String> = path.split('.').map(str::to_owned).collect();
                let outline = keys.iter().fold(rules.outline_of_run(), |outline, key| outline.child(key));
                let kind = Kind::of(path, &Json::Null, outline);
                sheet.entries.push(Entry { path: keys, label: humane(path), value: Json::Null, kind });
            }
        }
        sheet.type_blanks(rules, rules.outline_of_run(), 0);
        sheet
    }

    /// For a whole result that [`blank::result`] made.
    pub fn of_blank(result: &Json, rules: &AgentRules) -> Self {
        let mut sheet = Self::new(result, rules.outline());
        let keys_before_item = rules.workflow_for_each.as_ref().map_or(0, |path| path.split('.').count() + 1);
        sheet.type_blanks(rules, rules.outline(), keys_before_item);
        sheet
    }

    /// Where the schema gives a blank no type, the way that the agent's rules read it says whether it may be a number.
    fn type_blanks(&mut self, rules: &AgentRules, outline: SchemaOutline, keys_before_item: usize) {
        let read = rules.paths_read();
        for entry in self.entries.iter_mut().filter(|entry| entry.value == Json::Null && entry.kind == Kind::Text) {
            let own = entry.path.iter().fold(outline, |outline, key| outline.child(key));
            let path = entry.path.get(keys_before_item..).unwrap_or_default().join(".");
            if own.keyword("type").is_none() && read.iter().any(|(_, used)| used.is_typed && used.path == path) {
                entry.kind = Kind::NumberOrText;
            }
        }
    }

    fn gather(&mut self, outline: SchemaOutline, value: &Json, path: Vec<String>, label: &str) {
        let children: Vec<(String, &Json)> = match value {
            Json::Object(members) => members.iter().map(|(key, member)| (key.clone(), member)).collect(),
            Json::Array(items) => items.iter().enumerate().map(|(index, item)| (index.to_string(), item)).collect(),
            _ if self.entries.len() == MAX_VALUES => return self.is_cut = true,
            _ => {
                let kind = Kind::of(path.last().map_or("", String::as_str), value, outline);
                return self.entries.push(Entry { path, label: label.to_owned(), value: value.clone(), kind });
            }
        };
        for (index, (key, child)) in children.iter().enumerate() {
            let own = outline.child(key);
            let title = own.keyword("title").and_then(Json::as_str).map_or_else(|| humane(key), str::to_owned);
            let is_the_only_item = children.len() == 1 && path.len() == 1 && matches!(child, Json::Object(_));
            let label = match value {
                Json::Array(_) if is_the_only_item => String::new(),
                Json::Array(_) => format!("{label} {}", index + 1),
                _ if label.is_empty() => title,
                _ => format!("{label} · {title}"),
            };
            self.gather(own, child, [path.as_slice(), std::slice::from_ref(key)].concat(), &label);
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
        Self { is_cut: false, ..self }
    }

    /// Its first few values, to tell one invoice of an e-mail from another.
    pub fn gist(self) -> Option<String> {
        let entries = self.first(5).without_blanks().entries;
        let values: Vec<String> = entries.iter().map(|entry| entry.show(&entry.value)).collect();
        (!values.is_empty()).then(|| values.join(" · "))
    }

    /// The name of the first field that chooses one of the e-mail's files.
    pub fn attachment_field(&self) -> Option<String> {
        self.entries.iter().find(|entry| entry.kind == Kind::Attachment).map(Entry::field_name)
    }

    pub fn read_only(&self) -> Markup {
        let facts = self.entries.iter().map(|entry| (entry.label.as_str(), html! { (entry.show(&entry.value)) }));
        html! {
            @if !self.entries.is_empty() { (ui::facts(facts)) }
            @if self.is_cut { p.hint { (t("There are more values than can be shown.")) } }
        }
    }

    pub fn editable(&self, email: &Email, typed: &Fields, faults: &Faults) -> Markup {
        html! {
            div.values {
                @for (index, entry) in self.entries.iter().enumerate() {
                    @let id = format!("value-{index}");
                    @let text = typed.all(&entry.field_name()).first().cloned().unwrap_or_else(|| entry.text());
                    @let fault = faults.0.get(&entry.path.join("."));
                    div.field {
                        label for=(id) { span { (entry.label) } }
                        (entry.control(email, &id, &text, fault.is_some()))
                        @if let Some(message) = fault { p #{(id) "-notes"} .fault { (message) } }
                    }
                }
            }
            @if self.is_cut { p.hint { (t("There are more values than can be shown.")) } }
        }
    }

    /// A value whose text is unchanged, or means what it did, stays exactly as it was.
    pub fn edit(&self, result: &Json, typed: &Fields) -> Result<Edited, Faults> {
        let (mut edited, mut faults) = (Edited { result: result.clone(), changes: Vec::new() }, Faults::default());
        for entry in &self.entries {
            let Some(text) = typed.all(&entry.field_name()).first().filter(|text| **text != entry.text()) else {
                continue;
            };
            match entry.read(text.trim()) {
                Err(why) => drop(faults.0.insert(entry.path.join("."), why.message())),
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
        if faults.0.is_empty() { Ok(edited) } else { Err(faults) }
    }
}

impl Faults {
    /// The values of a `result` that an action has refused.
    pub fn of(invalid: &Invalid) -> Self {
        let paths = invalid.paths.iter().filter_map(|path| path.strip_prefix("result."));
        Self(paths.map(|path| (path.to_owned(), String::new())).collect())
    }
}

impl Edited {
    const CONFIRMED: &str = "confirmed";

    pub fn is_changed(&self) -> bool {
        !self.changes.is_empty()
    }

    /// Whether an amount was typed that the person has not yet been shown as it was read.
    pub fn needs_confirmation(&self, typed: &Fields) -> bool {
        self.changes.iter().any(|change| change.is_amount) && typed.text(Self::CONFIRMED) != self.result.digest()
    }

    /// The changes as they were read. A form that holds this has confirmed these values and no others.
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

    pub fn confirmed(&self) -> Markup {
        html! { input type="hidden" name=(Self::CONFIRMED) value=(self.result.digest()); }
    }
}

fn humane(key: &str) -> String {
    let mut characters = key.chars().map(|character| if character == '_' { ' ' } else { character });
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}
