//! Finds the companies that a text names, and the headings under which they stand.

use std::collections::HashSet;

use crate::spelling::{is_legal_form, name_key, plain};
use crate::text::{Label, Match, Place, Term, Text};

/// How many lines of an address may stand between a name and the heading of its block.
const MAX_LINES_TO_HEADING: usize = 3;
const MAX_NAME_WORDS: usize = 6;
const MAX_OTHER_COMPANIES: usize = 8;
/// The share of a page's height from which on text is its footer.
const FOOTER: f32 = 0.88;
/// A footer that follows the text, and does not stand at the foot of the page, has at most this many rows.
const FOOTER_ROWS: usize = 6;

/// Whose address a heading announces.
#[derive(Clone, Copy, PartialEq)]
pub enum Heading {
    Supplier,
    Buyer,
    /// A bare "To", which on a payment slip heads the supplier.
    Recipient,
}

/// A company, and the places at which a text names it.
pub struct Company {
    pub key: String,
    /// Those within a mail or web address come last.
    pub places: Vec<Match>,
}

impl Company {
    pub fn find(text: &Text, name: &str) -> Self {
        let key = name_key(name);
        let whole = text.find(name);
        let mut places = text.find(&key);
        // The whole name is the better mark, where it is printed with its legal form.
        for parts in &mut places {
            if let Some(longer) = whole.iter().find(|longer| longer[0].overlaps(&parts[0])) {
                parts.clone_from(longer);
            }
        }
        places.sort_by_key(|parts| is_in_web_address(text, &parts[0]));
        Self { places: if places.is_empty() { whole } else { places }, key }
    }

    /// The buyer, and the other names that end in a legal form, but for those of banks.
    pub fn others(text: &Text, supplier: Option<&Self>, buyer: Option<Self>) -> Vec<Self> {
        let mut companies = Vec::from_iter(buyer.filter(|buyer| supplier.is_none_or(|own| own.key != buyer.key)));
        let mut seen: HashSet<String> = companies.iter().map(|buyer| buyer.key.clone()).collect();
        let is_new = |name: &String| {
            let key = name_key(name);
            !supplier.is_some_and(|own| key.contains(&own.key) || own.key.contains(&key)) && seen.insert(key)
        };
        let names = text.cells().iter().filter_map(|cell| name_with_legal_form(&cell.text)).filter(is_new);
        companies.extend(names.take(MAX_OTHER_COMPANIES).map(|name| Self::find(text, &name)));
        companies
    }

    /// Its places as a name, and not within a mail or web address.
    pub fn printed<'a>(&'a self, text: &'a Text) -> impl Iterator<Item = &'a Match> {
        self.places.iter().filter(|parts| !is_in_web_address(text, &parts[0]))
    }

    pub fn is_in(&self, cell: usize) -> bool {
        self.places.iter().flatten().any(|part| part.cell == cell)
    }

    pub fn headings(&self, text: &Text) -> Vec<Heading> {
        let headings =
            self.printed(text).enumerate().filter_map(|(position, parts)| match heading_of(text, &parts[0])? {
                Heading::Recipient => (position == 0).then_some(Heading::Buyer),
                heading => Some(heading),
            });
        headings.collect()
    }
}

/// The words with capitals before a legal form.
fn name_with_legal_form(cell: &str) -> Option<String> {
    let words: Vec<&str> = cell.split(' ').collect();
    let end = (1..words.len()).find(|&at| is_printed_legal_form(words[at]))?;
    let is_in_name = |word: &&&str| {
        (word.starts_with(char::is_uppercase) || ["&", "de", "do", "da", "e", "y"].contains(*word))
            && !word.ends_with(':')
    };
    let length = words[..end].iter().rev().take_while(is_in_name).count();
    let name = words[end - length..=end].join(" ");
    ((1..=MAX_NAME_WORDS).contains(&length) && !Label::of(&name).has(Term::Bank)).then_some(name)
}

/// A short legal form is told from a word by its capitals.
fn is_printed_legal_form(word: &str) -> bool {
    let capitals = word.chars().filter(char::is_ascii_uppercase).count();
    let letters = plain(word);
    capitals >= if letters.len() > 2 { 1 } else { 2 } && is_legal_form(&letters) || letters == "plc"
}

fn is_in_web_address(text: &Text, place: &Place) -> bool {
    let cell = &text.cells()[place.cell];
    let mut words = cell.words_in(&place.range).map(|word| &cell.text[word.range.clone()]);
    words.any(|word| ["@", "www.", "://"].iter().any(|sign| word.contains(sign)))
}

pub fn is_at_foot_of_page(text: &Text, cell: usize) -> bool {
    text.page_of(cell).is_some() && text.cells()[cell].extent.top > FOOTER
}

pub fn is_in_footer(text: &Text, cell: usize) -> bool {
    let own = &text.cells()[cell];
    let following = text.cells()[cell..].iter().take_while(|other| other.page == own.page);
    let is_near_end = following.take(200).all(|other| other.row < own.row + FOOTER_ROWS);
    let follows_amounts =
        text.figures.amounts.iter().find(|amount| amount.is_money).is_some_and(|first| first.place.cell < cell);
    is_at_foot_of_page(text, cell) || (is_near_end && follows_amounts)
}

fn heading_of(text: &Text, name: &Place) -> Option<Heading> {
    let before = &text.cells()[name.cell].text[..name.range.start];
    let before = before.rsplit(['·', '•', '|', ',', ';']).next().unwrap_or_default();
    let before = before.rsplit(". ").next().unwrap_or_default();
    let in_block = || block_above(text, name.cell, MAX_LINES_TO_HEADING).find_map(|cell| heading_in(text, cell));
    // A label such as "Name:" leaves the question to the block.
    // Without a colon, a word such as "customer" may be part of a department's name.
    let is_label = |heading: &Heading| *heading == Heading::Supplier || before.trim_end().ends_with(':');
    let in_line = heading_of_words(before, 0).or(heading_of_words(before, 3).filter(is_label));
    in_line.or_else(|| (before.trim().is_empty() || before.trim_end().ends_with(':')).then(in_block)?)
}

/// The cells that could head the block in which a cell stands: those above it, and the labels on their left.
pub fn block_above(text: &Text, cell: usize, max_lines: usize) -> impl Iterator<Item = usize> {
    let grid = &text.grid;
    let ends_label = move |cell: usize| grid.cells[cell].text.ends_with(':');
    // A heading on the left that has an address below it belongs to that address.
    let label_beside = move |own: usize| {
        let left = grid.left_of(own)?;
        match grid.below(left, 1.0) {
            None => Some(left),
            Some(below) if ends_label(below) => Some(if ends_label(left) { left } else { below }),
            Some(_) => None,
        }
    };
    let column = std::iter::successors(Some(cell), move |&cell| grid.above(cell, grid.cells[cell].extent, 1.6));
    column.take(max_lines + 1).flat_map(move |own| [Some(own).filter(|&own| own != cell), label_beside(own)]).flatten()
}

pub fn heading_in(text: &Text, cell: usize) -> Option<Heading> {
    let own = &text.cells()[cell].text;
    let words = own.split_inclusive(':').next().unwrap_or_default();
    heading_of_words(words, 1).filter(|_| text.values_in(cell).is_empty())
}

fn heading_of_words(words: &str, max_unknown_words: usize) -> Option<Heading> {
    let label = Label::of(words);
    let is_of_a_value = label.has_any(&[Term::Number, Term::Reference, Term::Order, Term::Date, Term::Bank]);
    match label.text.as_str() {
        _ if label.unknown_words > max_unknown_words || is_of_a_value => None,
        _ if label.has_any(&[Term::Addressee, Term::Customer]) => Some(Heading::Buyer),
        _ if label.has(Term::Seller) => Some(Heading::Supplier),
        "to" | "an" | "aan" | "para" => Some(Heading::Recipient),
        "from" | "von" => Some(Heading::Supplier),
        _ => None,
    }
}
