//! Finds the dates in a text, in any usual spelling.

use std::sync::LazyLock;

use jiff::civil::Date;
use regex::{Captures, Regex};
use serde::{Deserialize, Serialize};

use super::Place;
use super::cells::Cell;
use crate::spelling::plain;

/// The names of each month. Any start of one with three letters or more stands for it too.
const MONTHS: [&str; 12] = [
    "january januar janner janvier enero janeiro gennaio januari",
    "february februar fevrier febrero fevereiro febbraio februari",
    "march marz maerz mrz mars marzo marco maart mrt",
    "april avril abril aprile",
    "may mai mayo maio maggio mei",
    "june juni juin junio junho giugno",
    "july juli juillet julio julho luglio",
    "august aout agosto augustus",
    "september septembre septiembre setiembre setembro settembre",
    "october oktober octobre octubre outubro ottobre",
    "november novembre noviembre novembro",
    "december dezember decembre diciembre dezembro dicembre",
];

/// Which of the day and the month comes first in a date that is written in figures.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

/// A date as it is printed, with its meaning in each order. The two are the same if the order does not matter.
#[derive(Debug, Clone)]
pub struct PrintedDate {
    pub place: Place,
    pub day_first: Option<Date>,
    pub month_first: Option<Date>,
}

static DATE: LazyLock<Regex> = LazyLock::new(|| {
    let name = r"[A-Za-zÀ-ÿ]{3,10}";
    let ordinal = r"(?:st|nd|rd|th|ST|ND|RD|TH|er|º|°|\.)?";
    let year = r"(?:19|20)[0-9]{2}";
    let spellings = [
        format!(r"(?<y1>{year})[-./](?<m1>[0-9]{{1,2}}|{name})[-./](?<d1>[0-9]{{1,2}})"),
        format!(r"(?<first>[0-9]{{1,2}}) ?(?<mark>[-./]) ?(?<second>[0-9]{{1,2}}) ?[-./] ?(?<y2>{year}|[0-9]{{2}})"),
        format!(
            r"(?<d3>[0-9]{{1,2}}){ordinal}[-/ ]?(?:(?i:de|of) )?(?<m3>{name})\.?,?[-/ ]?(?:(?i:del?) )?'?(?<y3>{year}|[0-9]{{2}})"
        ),
        format!(r"(?<m4>{name})\.?[-/ ](?<d4>[0-9]{{1,2}}){ordinal}(?: ?, ?|[-/ ])(?<y4>{year})"),
    ];
    Regex::new(&spellings.join("|")).expect("the pattern is valid")
});

pub fn find(cells: &[Cell]) -> Vec<PrintedDate> {
    let mut dates = Vec::new();
    for (index, cell) in
        cells.iter().enumerate().filter(|(_, cell)| cell.text.contains(|each: char| each.is_ascii_digit()))
    {
        let mut from = 0;
        while let Some(found) = DATE.captures_at(&cell.text, from) {
            let range = found.get_match().range();
            let (day_first, month_first) = meanings(&found);
            if day_first.or(month_first).is_some() && stands_alone(&cell.text[..range.start], &cell.text[range.end..]) {
                from = range.end;
                dates.push(PrintedDate { place: Place { cell: index, range }, day_first, month_first });
            } else {
                from = cell.text.ceil_char_boundary(range.start + 1);
            }
        }
    }
    dates
}

/// A hyphen may join two dates to a period, but one after letters makes an id.
fn stands_alone(before: &str, after: &str) -> bool {
    let is_digit = |each: char| each.is_ascii_digit();
    let is_in_id = before.ends_with(char::is_alphanumeric)
        || before.strip_suffix(['.', ',', '/']).is_some_and(|rest| rest.ends_with(is_digit))
        || before.strip_suffix('-').is_some_and(|rest| rest.ends_with(char::is_alphabetic));
    !is_in_id
        && !after.starts_with(is_digit)
        && !after.strip_prefix(['.', ',', '/']).is_some_and(|rest| rest.starts_with(is_digit))
}

fn meanings(found: &Captures) -> (Option<Date>, Option<Date>) {
    let part = |names: &[&str]| names.iter().find_map(|name| found.name(name)).map(|part| part.as_str());
    let date = |month: &[&str], day: &[&str]| {
        let year: i16 = part(&["y1", "y2", "y3", "y4"])?.parse().ok()?;
        let month = part(month).and_then(|month| month.parse().ok().or_else(|| month_named(month)))?;
        Date::new(if year < 100 { year + 2000 } else { year }, month, part(day)?.parse().ok()?).ok()
    };
    let (day_first, month_first) = (date(&["second"], &["first"]), date(&["first"], &["second"]));
    let only = match part(&["mark"]) {
        // Where dates are written with dots, the day comes first.
        Some(".") => day_first.or(month_first),
        Some(_) => return (day_first, month_first),
        None => date(&["m1", "m3", "m4"], &["d1", "d3", "d4"]),
    };
    (only, only)
}

fn month_named(word: &str) -> Option<i8> {
    let word = plain(word);
    let mut months = (1..).zip(MONTHS).filter(|(_, names)| names.split(' ').any(|name| name.starts_with(&word)));
    months.next().filter(|_| months.next().is_none()).map(|(month, _)| month)
}

impl PrintedDate {
    /// `None` if the order is not known, and matters.
    pub fn meaning(&self, order: Option<DateOrder>) -> Option<Date> {
        match (self.day_first, self.month_first, order) {
            (Some(date), Some(other), _) if date == other => Some(date),
            (Some(date), None, _) | (None, Some(date), _) => Some(date),
            (date, _, Some(DateOrder::DayFirst)) | (_, date, Some(DateOrder::MonthFirst)) => date,
            _ => None,
        }
    }

    pub fn may_mean(&self, date: Date) -> bool {
        [self.day_first, self.month_first].contains(&Some(date))
    }

    /// The order in which alone it means that date.
    pub fn order_for(&self, date: Date) -> Option<DateOrder> {
        match (self.day_first == Some(date), self.month_first == Some(date)) {
            (true, false) => Some(DateOrder::DayFirst),
            (false, true) => Some(DateOrder::MonthFirst),
            _ => None,
        }
    }
}
