//! Cuts a page into the pieces that a person would pick to fill in a value.

use despacho_documents::Reading;
use jiff::civil::Date;
use rust_decimal::Decimal;

use crate::checks::printed_ibans;
use crate::text::{Place, Text};
use crate::{Field, PageBox};

/// A value on a page, or the words between two values.
pub struct Phrase {
    pub bounds: PageBox,
    pub text: String,
    pub amount: Option<Decimal>,
    /// `None` also if the order of day and month is in doubt.
    pub date: Option<Date>,
}

/// The phrases of the page with that number. Those that come later are to lie on top.
pub fn phrases(reading: &Reading, page: usize) -> Vec<Phrase> {
    let text = Text::of_document(0, reading, Some(&[page]));
    let mut pieces: Vec<(Place, Option<Decimal>, Option<Date>)> = Vec::new();
    for (cell, own) in text.cells().iter().enumerate() {
        let after_label = own.text.find(": ").map_or(0, |colon| colon + 2);
        pieces.push((Place { cell, range: after_label..own.text.len() }, None, None));
    }
    pieces.extend(text.identifiers.iter().map(|place| (place.clone(), None, None)));
    pieces.extend(printed_ibans(&text).into_iter().map(|(_, place)| (place, None, None)));
    let amounts = text.figures.amounts.iter().filter(|amount| amount.is_money);
    pieces.extend(amounts.map(|amount| (amount.place.clone(), Some(amount.value), None)));
    pieces.extend(text.dates.iter().map(|date| (date.place.clone(), None, date.meaning(None))));
    let phrase = |(place, amount, date)| {
        let found = text.evidence(Field::Pages, &[place]);
        Some(Phrase { bounds: found.bounds?, text: found.text, amount, date })
    };
    pieces.into_iter().filter_map(phrase).collect()
}
