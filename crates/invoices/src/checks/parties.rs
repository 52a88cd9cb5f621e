//! Checks that the supplier is printed, and that more speaks for it than for any other company on the page.

use std::sync::LazyLock;

use regex::Regex;

use super::Checker;
use super::party_blocks::{Company, Heading, is_at_foot_of_page, is_in_footer};
use crate::spelling::plain;
use crate::text::{Label, Match, Text};
use crate::{Cause, Field};

const MAX_DOMAINS: usize = 50;
const MIN_DOMAIN_LENGTH: usize = 3;
/// How many lines of an address may stand between a name and its telephone number.
const MAX_ADDRESS_LINES: usize = 5;

/// What a page and its mail say about who the supplier is, apart from the places of the names.
struct Letterhead<'a> {
    text: &'a Text,
    /// The first cell that is more than a heading or a label.
    first_cell: Option<usize>,
    /// The names in the domains of its web sites and of the sender.
    own_domains: Vec<String>,
    /// Those of its mail addresses, of which one may be the buyer's.
    mail_domains: Vec<String>,
}

impl Checker<'_> {
    pub(super) fn parties(&mut self) {
        let parties = [&self.invoice.supplier, &self.invoice.buyer];
        let [supplier, buyer] = parties.map(|party| party.name.as_deref().map(|name| Company::find(self.text, name)));
        if let Some(parts) = buyer.as_ref().and_then(|buyer| buyer.places.first()) {
            self.found(Field::BuyerName, parts);
        }
        let others = Company::others(self.text, supplier.as_ref(), buyer);
        if let Some(supplier) = &supplier {
            self.supplier(supplier, &others);
        }
        self.tax_ids(supplier.as_ref(), &others);
    }

    fn supplier(&mut self, supplier: &Company, others: &[Company]) {
        let letterhead = Letterhead::of(self.text, self.circumstances.sender.domain());
        let scored: Vec<(i32, &Company)> = others.iter().map(|other| (letterhead.score(other), other)).collect();
        let rival = scored.iter().rev().filter(|(score, _)| *score > 0).max_by_key(|(score, _)| *score);
        let instead = rival.and_then(|(_, rival)| rival.places.first()).map(|parts| &parts[0]);
        let Some(parts) = supplier.places.first() else {
            return self.refute(Cause::NotPrinted, Field::SupplierName, instead);
        };
        self.found(Field::SupplierName, parts);
        let own = letterhead.score(supplier);
        // Where nothing speaks for any company, the supplier is the one that comes first.
        let is_other_the_buyer = scored.iter().any(|(score, other)| {
            *score < 0 || other.places.first().is_some_and(|later| later[0].cell > parts[0].cell)
        });
        if own < 0 {
            self.refute(Cause::IsTheBuyer, Field::SupplierName, instead);
        } else if rival.is_some_and(|(rival, _)| *rival > own) || (own == 0 && !is_other_the_buyer) {
            self.refute(Cause::OtherLabel, Field::SupplierName, instead);
        }
    }
}

impl<'a> Letterhead<'a> {
    fn of(text: &'a Text, sender_domain: Option<String>) -> Self {
        static DOMAIN: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"(@|www\.|://)(?:www\.)?([A-Za-z0-9.-]+\.[A-Za-z]+)").expect("the pattern is valid")
        });
        let is_more_than_label =
            |cell: &usize| text.values_in(*cell).is_empty() && Label::of(&text.cells()[*cell].text).unknown_words > 0;
        let first_cell = (0..text.cells().len()).find(is_more_than_label);
        let mut own_domains = Vec::from_iter(sender_domain.as_deref().and_then(name_in_domain));
        let mut mail_domains = Vec::new();
        for found in text.cells().iter().flat_map(|cell| DOMAIN.captures_iter(&cell.text)).take(MAX_DOMAINS) {
            if &found[1] == "@" { &mut mail_domains } else { &mut own_domains }.extend(name_in_domain(&found[2]));
        }
        Self { text, first_cell, own_domains, mail_domains }
    }

    /// How much speaks for a company's being the supplier. It is negative if the page heads it as the buyer.
    fn score(&self, company: &Company) -> i32 {
        let text = self.text;
        let headings = company.headings(text);
        let is_anywhere = |holds: &dyn Fn(&Match) -> bool| company.printed(text).any(holds);
        let has_domain =
            |domains: &[String]| domains.iter().any(|name| name.contains(&company.key) || company.key.contains(name));
        let first = self.first_cell.map(|cell| &text.cells()[cell]);
        // A logo may have only one word of the name.
        let is_first = self.first_cell.is_some_and(|cell| company.is_in(cell))
            || first.map(|first| plain(&first.text)).is_some_and(|logo| logo.len() > 3 && company.key.contains(&logo));
        let is_at_top = |parts: &Match| first.is_some_and(|first| text.cells()[parts[0].cell].row <= first.row + 1);
        let signs = [
            (headings.contains(&Heading::Buyer), -10),
            (headings.contains(&Heading::Supplier), 6),
            (has_domain(&self.own_domains), 4),
            (has_domain(&self.mail_domains), 1),
            (is_anywhere(&|parts| is_in_footer(text, parts[0].cell)), 2),
            (is_anywhere(&|parts| is_at_foot_of_page(text, parts[0].cell)), 2),
            (is_anywhere(&|parts| self.has_address_in_line(parts)), 3),
            (is_anywhere(&|parts| self.has_telephone_below(parts)), 2),
            (is_first || is_anywhere(&is_at_top), 2),
            (is_first, 1),
        ];
        signs.into_iter().filter_map(|(holds, weight)| holds.then_some(weight)).sum()
    }

    /// A letter has the sender's address on one line, above the buyer's.
    fn has_address_in_line(&self, parts: &Match) -> bool {
        let last = &parts[parts.len() - 1];
        let after = &self.text.cells()[last.cell].text[last.range.end..];
        parts[0].range.start == 0
            && after.contains(|each: char| each.is_ascii_digit())
            && after.matches(['·', '•', '|', ',', '-', '–']).count() >= 2
    }

    fn has_telephone_below(&self, parts: &Match) -> bool {
        let block = std::iter::successors(Some(parts[0].cell), |&cell| self.text.grid.below(cell, 1.0));
        block.take(MAX_ADDRESS_LINES + 1).any(|cell| {
            let start = plain(self.text.cells()[cell].text.split(' ').next().unwrap_or_default());
            ["tel", "phone", "fone", "fon", "fax", "tlf"].iter().any(|word| start.starts_with(word))
        })
    }
}

/// The longest part of a domain before its ending.
fn name_in_domain(domain: &str) -> Option<String> {
    let parts = domain.rsplit_once('.')?.0.rsplit('.').map(plain);
    parts.max_by_key(String::len).filter(|name| name.len() >= MIN_DOMAIN_LENGTH)
}
