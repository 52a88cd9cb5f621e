//! A form as data. It goes from a record's JSON to texts, and from texts to the body that the API would get, so that
//! both are held to the same rules.

use despacho_workflow::Json;

use super::operand::Operand;
use crate::actions::crud::input::Mode;
use crate::actions::{ActionError, Invalid};
use crate::model::Timestamp;
use crate::web::context::request_context;
use crate::web::fields::Fields;
use crate::web::locale::t;
use crate::web::typed::{self, Unreadable};

/// The names of the secrets that were typed into a form which was then refused.
pub const TO_RETYPE: &str = "retype";

pub struct Section {
    pub title: &'static str,
    pub about: &'static str,
    pub fields: Vec<Field>,
}

pub struct Field {
    /// Its place in the body, with dots between the keys.
    pub name: &'static str,
    pub label: &'static str,
    pub hint: &'static str,
    pub kind: Kind,
    pub blank: Blank,
    /// `other=value`: it matters only while that other field has that value.
    pub when: Option<&'static str>,
}

pub type Choices = Vec<(String, String)>;

pub enum Kind {
    Text,
    /// With suggestions.
    Suggested(Vec<String>),
    /// Never sent to the browser.
    Secret,
    WholeNumber,
    Amount,
    /// RFC 3339, or a date.
    Time,
    Switch,
    Select(Choices),
    /// An array of texts, one to a line.
    Lines,
    Checks(Vec<String>),
    Prose,
    Json,
    /// One cell of a row, which is read by the row's operator.
    Operand(Operand),
    /// An array of objects. A row in which nothing was typed is left out.
    Rows(Vec<Field>),
}

/// What leaving a field blank says.
#[derive(Clone, Copy, PartialEq)]
pub enum Blank {
    Empty,
    Null,
    /// A secret stays as it is, and a new record gets the default. A stored record's other fields cannot be cleared.
    Nothing,
}

pub fn section(title: &'static str, about: &'static str, fields: impl IntoIterator<Item = Field>) -> Section {
    Section { title, about, fields: fields.into_iter().collect() }
}

pub fn select<const N: usize>(choices: [(&str, &str); N]) -> Kind {
    Kind::Select(choices.map(|(value, label)| (value.to_owned(), label.to_owned())).into())
}

impl Field {
    pub fn new(name: &'static str, label: &'static str, kind: Kind) -> Self {
        let blank = match kind {
            Kind::Secret | Kind::WholeNumber | Kind::Amount | Kind::Time => Blank::Nothing,
            Kind::Json => Blank::Null,
            _ => Blank::Empty,
        };
        Self { name, label, hint: "", kind, blank, when: None }
    }

    pub fn hint(self, hint: &'static str) -> Self {
        Self { hint, ..self }
    }

    pub fn optional(self) -> Self {
        Self { blank: Blank::Nothing, ..self }
    }

    pub fn nullable(self) -> Self {
        Self { blank: Blank::Null, ..self }
    }

    pub fn when(self, condition: &'static str) -> Self {
        Self { when: Some(condition), ..self }
    }

    pub fn is_required(&self) -> bool {
        self.blank == Blank::Empty && matches!(self.kind, Kind::Text | Kind::Suggested(_))
    }

    /// The names under which the form sends it.
    pub fn input_names(&self) -> Vec<String> {
        match &self.kind {
            Kind::Rows(columns) => columns.iter().map(|column| self.name_of(column)).collect(),
            _ => vec![self.name.to_owned()],
        }
    }

    pub fn name_of(&self, column: &Self) -> String {
        format!("{}.{}", self.name, column.name)
    }

    fn matters(&self, texts: &Fields) -> bool {
        self.when
            .and_then(|condition| condition.split_once('='))
            .is_none_or(|(other, value)| texts.text(other) == value)
    }

    /// The numbers of the rows in which something was typed. A list to choose from always has a value.
    pub fn filled_rows(&self, columns: &[Self], texts: &Fields) -> Vec<usize> {
        let typed_columns = columns.iter().filter(|column| !matches!(column.kind, Kind::Select(_)));
        let cells: Vec<&[String]> = typed_columns.map(|column| texts.all(&self.name_of(column))).collect();
        let count = cells.iter().map(|column| column.len()).max().unwrap_or(0);
        let is_filled =
            |row: &usize| cells.iter().filter_map(|column| column.get(*row)).any(|text| !text.trim().is_empty());
        (0..count).filter(is_filled).collect()
    }

    fn write(&self, value: &Json, texts: &mut Fields) {
        let (name, items) = (self.name, if let Json::Array(items) = value { items.as_slice() } else { &[] });
        match (&self.kind, value) {
            (Kind::Secret, _) => {}
            (Kind::Rows(columns), _) => items.iter().for_each(|row| self.write_row(columns, row, texts)),
            (Kind::Checks(_), _) => items.iter().for_each(|item| texts.add(name, item.to_text())),
            (_, Json::Null) | (Kind::Switch, Json::Bool(false)) => texts.add(name, ""),
            (Kind::Lines, _) => texts.add(name, items.iter().map(Json::to_text).collect::<Vec<_>>().join("\n")),
            (Kind::Json, _) => texts.add(name, serde_json::to_string_pretty(value).unwrap_or_default()),
            (Kind::Amount, _) => texts.add(name, typed::number_text(&value.to_text())),
            _ => texts.add(name, value.to_text()),
        }
    }

    fn write_row(&self, columns: &[Self], row: &Json, texts: &mut Fields) {
        let operator = row.get("operator").and_then(Json::as_str).unwrap_or_default();
        for column in columns {
            let text = match (&column.kind, row.get(column.name)) {
                (_, None) => String::new(),
                (Kind::Operand(operand), Some(value)) => operand.write(value, operator),
                (_, Some(value)) => value.to_text().into_owned(),
            };
            texts.add(&self.name_of(column), text);
        }
    }

    /// `None` if it is blank and so says nothing. An error is what to tell the person.
    pub fn read(&self, texts: &Fields) -> Result<Option<Json>, String> {
        let list = |items: Vec<String>| Json::Array(items.into_iter().map(Json::from).collect());
        let (whole, text) = (texts.text(self.name), texts.text(self.name).trim());
        let explain = |why: Unreadable| why.message();
        Ok(Some(match (&self.kind, self.blank) {
            (Kind::Switch, _) => Json::Bool(!text.is_empty()),
            (Kind::Checks(_), _) => list(texts.all(self.name).to_vec()),
            (Kind::Lines, _) => {
                list(text.lines().map(str::trim).filter(|line| !line.is_empty()).map(str::to_owned).collect())
            }
            (Kind::Rows(columns), _) => {
                let rows = self.filled_rows(columns, texts).into_iter().map(|row| self.read_row(columns, row, texts));
                Json::Array(rows.collect::<Result<_, _>>()?)
            }
            (_, Blank::Nothing) if text.is_empty() => return Ok(None),
            (_, Blank::Null) if text.is_empty() => Json::Null,
            (Kind::Json, _) => Json::parse(text).map_err(|error| error.to_string())?,
            (Kind::WholeNumber, _) => typed::whole_number(text, request_context().language).map_err(explain)?,
            (Kind::Amount, _) => typed::number(text).map_err(explain)?,
            (Kind::Time, _) => time(text).map_err(explain)?.into(),
            (Kind::Secret | Kind::Prose, _) => whole.to_owned().into(),
            _ => text.to_owned().into(),
        }))
    }

    fn read_row(&self, columns: &[Self], row: usize, texts: &Fields) -> Result<Json, String> {
        let cell = |column: &str| texts.all(&format!("{}.{column}", self.name)).get(row).map_or("", |text| text.trim());
        let member = |column: &Self| {
            let value = match column.kind {
                Kind::Operand(operand) => operand.read(cell(column.name), cell("operator"))?,
                _ if cell(column.name).is_empty() => {
                    return Err(t("A row lacks its field. Fill it in, or remove the row.").to_owned());
                }
                _ => cell(column.name).to_owned().into(),
            };
            Ok((column.name.to_owned(), value))
        };
        columns.iter().map(member).collect::<Result<_, _>>().map(Json::Object)
    }
}

/// A date stands for its midnight in UTC.
fn time(text: &str) -> Result<String, Unreadable> {
    match text.parse::<Timestamp>() {
        Ok(time) => typed::plausible(time.date()).map(|_| time.to_string()),
        Err(_) => typed::date(text, request_context().language).map(|date| format!("{date}T00:00:00.000Z")),
    }
}

pub fn fields_of(sections: &[Section]) -> impl Iterator<Item = &Field> {
    sections.iter().flat_map(|section| &section.fields)
}

pub fn texts_of(sections: &[Section], record: &Json) -> Fields {
    let mut texts = Fields::default();
    fields_of(sections).for_each(|field| field.write(record.at(field.name).unwrap_or(&Json::Null), &mut texts));
    texts
}

pub fn body_of(sections: &[Section], texts: &Fields, mode: Mode) -> Result<Json, Invalid> {
    let (mut body, mut faults) = (Json::empty_object(), Invalid::default());
    for field in fields_of(sections).filter(|field| field.matters(texts)) {
        let is_secret = matches!(field.kind, Kind::Secret);
        match field.read(texts) {
            Ok(Some(value)) => body.set(&field.name.split('.').collect::<Vec<_>>(), value),
            Ok(None) if texts.all(TO_RETYPE).iter().any(|name| name == field.name) => {
                faults.add(field.name, t("Nothing was typed here."));
            }
            Ok(None) if mode == Mode::Update && !is_secret => faults.add(field.name, t("This cannot be left blank.")),
            Ok(None) => {}
            Err(why) => faults.add(field.name, why),
        }
    }
    if faults.field_errors.is_empty() { Ok(body) } else { Err(faults) }
}

/// A secret is never sent back to the browser. Left blank in the next try it would keep the stored one, so a refused
/// form insists on it.
pub fn ask_for_secrets_again(sections: &[Section], texts: &mut Fields, faults: &mut Invalid) {
    for field in fields_of(sections).filter(|field| matches!(field.kind, Kind::Secret)) {
        let was_asked_for = texts.all(TO_RETYPE).iter().any(|name| name == field.name);
        let is_typed = field.matters(texts) && texts.given(field.name).is_some();
        if is_typed && !was_asked_for {
            texts.add(TO_RETYPE, field.name);
        }
        if is_typed || was_asked_for {
            faults.add(field.name, t("What you typed here was not saved, and is not kept. Type it again."));
        }
    }
}

/// A refusal that the person can mend in the form, with the field that it is about. Any other is handed back.
pub fn faults_of(sections: &[Section], error: ActionError) -> Result<Invalid, ActionError> {
    let fields = || fields_of(sections);
    let found = match error {
        ActionError::Invalid(invalid) => invalid,
        ActionError::Unfit { field, why } | ActionError::Taken { field, why } => Invalid::field(&field, why),
        ActionError::Conflict(why) | ActionError::Unprocessable(why) | ActionError::Unavailable(why) => {
            Invalid::whole(why)
        }
        other => return Err(other),
    };
    let mut faults = Invalid { form_errors: found.form_errors, ..Invalid::default() };
    for (name, messages) in found.field_errors {
        for message in messages {
            let inner = || fields().filter(|field| field.name.starts_with(&format!("{name}.")));
            let at_fault = inner().find(|field| found.paths.iter().any(|path| path.starts_with(field.name)));
            match fields().find(|field| field.name == name).or(at_fault).or(inner().next()) {
                Some(field) => faults.add(field.name, message),
                None => faults.form_errors.push(format!("{name}: {message}")),
            }
        }
    }
    Ok(faults)
}
