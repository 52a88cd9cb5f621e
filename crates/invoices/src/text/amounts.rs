//! Finds the amounts in a text, in any usual spelling and only whole.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use rust_decimal::Decimal;

use super::Place;
use super::cells::Cell;
use super::currencies::{self, CurrencyMark};

/// Longer figures are ids.
const MAX_DIGITS: usize = 15;
const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];

/// A figure that may be an amount of money.
#[derive(Debug, Clone)]
pub struct Amount {
    pub place: Place,
    /// Without its sign.
    pub value: Decimal,
    pub is_negative: bool,
    /// It has cents or a currency, which a quantity or a postcode has not.
    pub is_money: bool,
    pub currency: Option<CurrencyMark>,
}

/// The figures of a text.
#[derive(Default)]
pub struct Figures {
    pub amounts: Vec<Amount>,
    pub percentages: Vec<(Place, Decimal)>,
    /// What stands before the cents of most amounts.
    pub decimal_mark: Option<char>,
}

static FIGURE: LazyLock<Regex> = LazyLock::new(|| {
    let grouped_by_spaces = r"[1-9][0-9]{0,2}(?: [0-9]{3})+(?:[.,][0-9]+|(?-u:\b))";
    Regex::new(&format!(r"{grouped_by_spaces}|[0-9]+(?:[.,'’][0-9]+)*")).expect("the pattern is valid")
});

impl Figures {
    /// `is_taken` says whether a place belongs to a date.
    pub fn find(cells: &[Cell], is_taken: impl Fn(&Place) -> bool) -> Self {
        let places = cells.iter().enumerate().flat_map(|(index, cell)| {
            FIGURE.find_iter(&cell.text).map(move |found| Place { cell: index, range: found.range() })
        });
        let places: Vec<Place> = places.filter(|place| !is_taken(place)).collect();
        let texts = || places.iter().map(|place| &cells[place.cell].text[place.range.clone()]);
        let count = |mark| texts().filter(|text| mark_before_cents(text) == Some(mark)).count();
        let decimal_mark = ['.', ','].into_iter().filter(|&mark| count(mark) > 0).max_by_key(|&mark| count(mark));
        let mut figures = Self { decimal_mark, ..Self::default() };
        for in_cell in places.chunk_by(|place, next| place.cell == next.cell) {
            let marks: Vec<_> = currencies::marks(&cells[in_cell[0].cell].text).collect();
            in_cell.iter().for_each(|place| figures.add(cells, place.clone(), &marks));
        }
        figures
    }

    fn add(&mut self, cells: &[Cell], mut place: Place, marks: &[(Range<usize>, CurrencyMark)]) {
        let cell = &cells[place.cell];
        if self.amounts.last().is_some_and(|last| last.place.overlaps(&place)) {
            return;
        }
        let figure = &cell.text[place.range.clone()];
        let Some(mut value) = parse(figure, self.decimal_mark) else { return };
        let mut has_cents = mark_before_cents(figure).is_some();
        if !has_cents && let Some((cents, end)) = separate_cents(cell, place.range.end) {
            (value, place.range.end, has_cents) = (value + cents, end, true);
        }
        let (before, after) = (&cell.text[..place.range.start], &cell.text[place.range.end..]);
        if after.trim_start().starts_with('%') {
            return self.percentages.push((place, value));
        }
        let is_gap = |text: &str| {
            text.len() <= 5 && text.chars().all(|each| " (.".contains(each) || MINUS_SIGNS.contains(&each))
        };
        let leading = marks.iter().rfind(|(own, _)| before.get(own.end..).is_some_and(is_gap));
        let trailing = marks.iter().find(|(own, _)| cell.text.get(place.range.end..own.start).is_some_and(is_gap));
        let before = leading.map_or(before, |(own, _)| &before[..own.start]);
        let after = trailing.map_or(after, |(own, _)| &cell.text[own.end..]);
        if (leading.is_none() && continues_word(before.chars().rev()))
            || (trailing.is_none() && continues_word(after.chars()))
        {
            return;
        }
        let sign = &cell.text[before.len()..place.range.start];
        let is_negative = sign.contains(MINUS_SIGNS)
            || before.ends_with(MINUS_SIGNS)
            || MINUS_SIGNS.iter().any(|minus| {
                before.trim_end().strip_suffix(*minus) == Some("") || after.strip_prefix(*minus) == Some("")
            })
            || ((before.ends_with('(') || sign.contains('(')) && after.starts_with(')'))
            || after.trim_start().starts_with("CR");
        let beside = [leading, trailing].into_iter().flatten().map(|(_, mark)| mark.clone());
        let currency = beside.min_by_key(|mark| mark.codes.len()).or_else(|| currency_in_next_cell(cells, &place));
        self.amounts.push(Amount { is_money: has_cents || currency.is_some(), place, value, is_negative, currency });
    }
}

/// Whether the characters next to a figure make it a part of an id, such as `A-12` or `12/345`.
fn continues_word(mut outwards: impl Iterator<Item = char>) -> bool {
    match (outwards.next(), outwards.next()) {
        (Some('C'), Some('R')) => false,
        (Some(next), _) if next.is_alphanumeric() => true,
        (Some('-' | '/' | '_'), Some(beyond)) => beyond.is_alphanumeric(),
        (Some(':'), Some(beyond)) => beyond.is_ascii_digit(),
        _ => false,
    }
}

fn mark_before_cents(figure: &str) -> Option<char> {
    figure.chars().nth_back(2).filter(|mark| ['.', ','].contains(mark))
}

/// The cents that follow a whole figure as a dash or in small raised digits, and where they end.
fn separate_cents(cell: &Cell, end: usize) -> Option<(Decimal, usize)> {
    let after = &cell.text[end..];
    if let Some(dashes) = after.strip_prefix(['.', ',']).filter(|rest| rest.starts_with(['-', '–', '—'])) {
        return Some((Decimal::ZERO, cell.text.len() - dashes.trim_start_matches(['-', '–', '—']).len()));
    }
    let [whole, raised] = cell.words.array_windows().find(|[whole, _]| whole.range.end == end)?;
    let digits = Some(&cell.text[raised.range.clone()]).filter(|digits| digits.len() == 2)?;
    let is_small = raised.extent.height() < 0.8 * whole.extent.height();
    Some((Decimal::new(digits.parse::<u8>().ok().filter(|_| is_small)?.into(), 2), raised.range.end))
}

/// Spreadsheets and forms put the currency into a column of its own.
fn currency_in_next_cell(cells: &[Cell], place: &Place) -> Option<CurrencyMark> {
    let own = Some(&cells[place.cell]).filter(|own| own.words.len() == 1)?;
    let neighbours = [place.cell.wrapping_sub(1), place.cell + 1].into_iter().filter_map(|index| cells.get(index));
    neighbours.filter(|other| other.row == own.row && other.text.len() <= 4).find_map(|other| {
        currencies::marks(&other.text).find(|(range, _)| range.len() == other.text.len()).map(|(_, mark)| mark)
    })
}

/// Reads a figure. Whether `1.234` is above a thousand depends on the mark that the document puts before cents.
fn parse(figure: &str, decimal_mark: Option<char>) -> Option<Decimal> {
    let (mut whole, mut fraction) = (figure, "");
    if let Some(at) = figure.rfind(['.', ',']) {
        let (mark, head, tail) = (char::from(figure.as_bytes()[at]), &figure[..at], &figure[at + 1..]);
        let is_grouped = head.contains(|each: char| !each.is_ascii_digit());
        let is_decimal = tail.len() != 3 || is_grouped || head.len() > 3 || head == "0" || decimal_mark == Some(mark);
        if is_decimal && !head.contains(mark) {
            (whole, fraction) = (head, tail);
        }
    }
    let groups: Vec<&str> = whole.split(|each: char| !each.is_ascii_digit()).collect();
    let is_well_grouped = match &groups[..] {
        // India groups by two digits above the thousands.
        [first, middle @ .., last] => {
            first.len() <= 3 && last.len() == 3 && middle.iter().all(|group| (2..=3).contains(&group.len()))
        }
        _ => true,
    };
    let digits = groups.concat() + fraction;
    let units = digits.parse().ok().filter(|_| is_well_grouped && digits.len() <= MAX_DIGITS)?;
    Some(Decimal::new(units, fraction.len() as u32))
}
