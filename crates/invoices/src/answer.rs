//! Reads a model's answer or a person's entry as invoices, and writes invoices in the same form.

use despacho_workflow::{Json, MASK};
use jiff::civil::Date;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::{Field, Invoice, Item, Kind, LIST, Line, Location, Party, Payment};

/// No invoice has larger figures, and sums of such ones cannot overflow.
const MAX_FIGURE: i64 = 1_000_000_000_000_000;
const MAX_DECIMALS: u32 = 10;

/// The error for an answer that does not list invoices at all.
#[derive(Debug, thiserror::Error)]
#[error("`result.{LIST}` is missing, or is not an array")]
pub struct NoInvoiceList;

/// An answer, before it is compared with the mail.
#[derive(Default)]
pub struct Answer {
    pub items: Vec<Item>,
    pub set_aside: Vec<SetAside>,
    pub warning: Option<String>,
}

/// A document, or some pages of one, that is no invoice.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct SetAside {
    #[serde(flatten)]
    pub location: Location,
    pub kind: SetAsideKind,
}

/// Why a document is set aside.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, strum::EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum SetAsideKind {
    /// Another form of an invoice of this mail, its boleto, or its annex.
    Part,
    Statement,
    Reminder,
    Order,
    Quote,
    Receipt,
    Terms,
    Other,
}

impl Answer {
    pub fn read(result: &Json) -> Result<Self, NoInvoiceList> {
        let Some(Json::Array(items)) = result.get(LIST) else { return Err(NoInvoiceList) };
        let set_aside = if let Some(Json::Array(entries)) = result.get("set_aside") { entries.as_slice() } else { &[] };
        let warning = result.get("warning").filter(|warning| !is_absent(warning) && **warning != Json::Bool(false));
        Ok(Self {
            items: items.iter().map(Item::read).collect(),
            set_aside: set_aside.iter().filter_map(SetAside::read).collect(),
            warning: warning.map(|warning| warning.to_text().into_owned()),
        })
    }
}

impl SetAside {
    /// An entry that cannot be read sets nothing aside, so that a person is shown its document.
    fn read(entry: &Json) -> Option<Self> {
        let mut reader = FieldReader { item: entry, mistyped: Vec::new() };
        let location = Some(reader.location()).filter(|own| own.attachment.is_some() && reader.mistyped.is_empty())?;
        let kind = entry.get("kind").and_then(Json::as_str).and_then(|kind| kind.parse().ok());
        Some(Self { location, kind: kind.unwrap_or(SetAsideKind::Other) })
    }
}

impl Item {
    /// Reads one item of a result. A value of the wrong type is left out and noted.
    pub fn read(item: &Json) -> Self {
        let mut reader = FieldReader { item, mistyped: Vec::new() };
        let mut invoice = Invoice {
            kind: reader.read(Field::Kind, kind),
            number: reader.read(Field::Number, text),
            issue_date: reader.read(Field::IssueDate, date),
            due_date: reader.read(Field::DueDate, date),
            currency: reader.read(Field::Currency, currency),
            net: reader.read(Field::Net, figure),
            tax: reader.read(Field::Tax, figure),
            total: reader.read(Field::Total, figure),
            amount_due: reader.read(Field::AmountDue, figure),
            order_number: reader.read(Field::OrderNumber, text),
            supplier: Party {
                name: reader.read(Field::SupplierName, text),
                tax_id: reader.read(Field::SupplierTaxId, text),
            },
            buyer: Party { name: reader.read(Field::BuyerName, text), tax_id: reader.read(Field::BuyerTaxId, text) },
            payment: Payment {
                iban: reader.read(Field::Iban, text),
                boleto: reader.read(Field::Boleto, text),
                pix: reader.read(Field::Pix, text),
                account: reader.read(Field::Account, text),
            },
            lines: reader.read(Field::Lines, lines).unwrap_or_default(),
        };
        invoice.normalise();
        let extra = item.get("extra").filter(|extra| !is_absent(extra)).cloned().unwrap_or_else(Json::empty_object);
        Self { invoice, location: reader.location(), extra, mistyped: reader.mistyped, ..Self::default() }
    }

    /// The item as a run's steps read it, with every value present.
    pub fn to_json(&self) -> Json {
        let figure = |figure: Option<Decimal>| figure.map_or(Json::Null, Json::from);
        let Invoice { net, tax, total, amount_due, lines, .. } = &self.invoice;
        let line = |line: &Line| {
            let figures = [
                ("quantity", line.quantity),
                ("unit_price", line.unit_price),
                ("net", line.net),
                ("tax_rate", line.tax_rate),
            ];
            let figures = figures.map(|(name, value)| (name.to_owned(), figure(value)));
            Json::Object([("description".to_owned(), Json::of(&line.description))].into_iter().chain(figures).collect())
        };
        let mut members = Json::of(&self.invoice).into_members();
        for (name, value) in [("net", net), ("tax", tax), ("total", total), ("amount_due", amount_due)] {
            members.insert(name.to_owned(), figure(*value));
        }
        members.insert("lines".to_owned(), Json::Array(lines.iter().map(line).collect()));
        members.extend(Json::of(&self.location).into_members());
        members.insert("extra".to_owned(), self.extra.clone());
        Json::Object(members)
    }
}

/// Reads the fields of one item, and notes those that are mistyped.
struct FieldReader<'a> {
    item: &'a Json,
    mistyped: Vec<Field>,
}

impl FieldReader<'_> {
    fn read<T>(&mut self, field: Field, parse: impl Fn(&Json) -> Option<T>) -> Option<T> {
        let path = field.to_string();
        let holder = path.split_once('.').and_then(|(holder, _)| self.item.get(holder));
        if holder.is_some_and(|holder| !is_absent(holder) && !matches!(holder, Json::Object(_))) {
            self.mistyped.push(field);
        }
        let parsed = parse(self.item.at(&path).filter(|value| !is_absent(value))?);
        self.mistyped.extend(parsed.is_none().then_some(field));
        parsed
    }

    fn location(&mut self) -> Location {
        Location { attachment: self.read(Field::Attachment, index), pages: self.read(Field::Pages, pages).flatten() }
    }
}

fn is_absent(value: &Json) -> bool {
    matches!(value, Json::Null) || value.as_str().is_some_and(|text| text.trim().is_empty())
}

/// A model may write the number 2041 for the text "2041". Text with a secret's mask in it is not what the page says.
fn text(value: &Json) -> Option<String> {
    let text = matches!(value, Json::String(_) | Json::Number(_)).then(|| value.to_text())?;
    (!text.contains(MASK)).then(|| on_one_line(&text))
}

fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn kind(value: &Json) -> Option<Kind> {
    value.as_str()?.parse().ok()
}

fn date(value: &Json) -> Option<Date> {
    let text = value.as_str()?.trim();
    text.parse().ok().filter(|date: &Date| date.to_string() == text && date.year() > 0)
}

fn currency(value: &Json) -> Option<String> {
    text(value).filter(|code| code.len() == 3 && code.bytes().all(|letter| letter.is_ascii_alphabetic()))
}

fn figure(value: &Json) -> Option<Decimal> {
    value.as_decimal().filter(|figure| figure.abs() < MAX_FIGURE.into()).map(|figure| figure.round_dp(MAX_DECIMALS))
}

fn index(value: &Json) -> Option<usize> {
    value.as_decimal()?.normalize().to_string().parse().ok()
}

/// An empty list, like none, is the whole document.
fn pages(value: &Json) -> Option<Option<Vec<usize>>> {
    let Json::Array(pages) = value else { return None };
    let mut pages: Vec<usize> = pages.iter().map(|page| index(page).filter(|&page| page > 0)).collect::<Option<_>>()?;
    pages.sort_unstable();
    pages.dedup();
    Some(Some(pages).filter(|pages| !pages.is_empty()))
}

fn lines(value: &Json) -> Option<Vec<Line>> {
    let Json::Array(lines) = value else { return None };
    let line = |line: &Json| {
        let given = |name| line.get(name).filter(|value| !is_absent(value));
        let figure_of = |name| given(name).map_or(Some(None), |value| figure(value).map(Some));
        matches!(line, Json::Object(_)).then_some(Line {
            description: given("description").map(|description| on_one_line(&description.to_text())),
            quantity: figure_of("quantity")?,
            unit_price: figure_of("unit_price")?,
            net: figure_of("net")?,
            tax_rate: figure_of("tax_rate")?,
        })
    };
    lines.iter().map(line).collect()
}
