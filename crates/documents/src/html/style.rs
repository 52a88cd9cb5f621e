//! The little of CSS that decides what a page says: which elements are hidden, too faint to see, struck out or set apart.
//!
//! Other rules are dropped, and the rest are looked up by an element's own names. The work for an element therefore does
//! not grow with the style sheet.

use std::collections::HashMap;

use cssparser::{AtRuleParser, CowRcStr, ParseError, Parser, ParserState, QualifiedRuleParser, StyleSheetParser};
use scraper::{ElementRef, Html, Selector};

use crate::colour::{Colour, MIN_CONTRAST};

/// Further rules for one id, class or tag are ignored.
const MAX_RULES_PER_NAME: usize = 40;
/// Longer selectors are ignored, since matching one can take time that grows with its length.
const MAX_SELECTOR_BYTES: usize = 200;
const MIN_FONT_PIXELS: f32 = 4.0;
/// An element that is moved further than this to the left or up is off the screen.
const MAX_SHIFT_PIXELS: f32 = 500.0;

/// What the styles say of an element. `None` where they say nothing.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Style {
    pub is_hidden: Option<bool>,
    pub flow: Option<Flow>,
    /// Its children are boxes side by side.
    pub is_flexible: Option<bool>,
    pub is_struck_out: Option<bool>,
    pub colour: Option<Colour>,
    pub background: Option<Colour>,
    pub is_tiny: Option<bool>,
    /// It is transparent or off the screen.
    pub is_out_of_sight: Option<bool>,
}

/// How an element's text stands to that of its neighbours.
#[derive(Clone, Copy, PartialEq)]
pub enum Flow {
    Continues,
    /// It is raised, lowered or a box of its own.
    Apart,
    OwnLine,
}

/// The rules of a page's `style` elements, by the id, class or tag that their selector ends with.
#[derive(Default)]
pub struct StyleSheet {
    rules: HashMap<String, Vec<Rule>>,
    count: usize,
}

struct Rule {
    selector: Selector,
    /// The numbers of the selector's ids and classes, and the rule's position.
    precedence: [usize; 3],
    style: Style,
}

impl Style {
    fn parse(declarations: &str) -> Self {
        let mut style = Self::default();
        let (mut is_flat, mut is_clipped) = (false, false);
        for (property, value) in declarations.to_ascii_lowercase().split(';').filter_map(|each| each.split_once(':')) {
            let value = value.trim().trim_end_matches("!important").trim_end();
            match property.trim() {
                "display" => {
                    style.is_hidden = Some(value == "none");
                    style.is_flexible = Some(value.contains("flex") || value.contains("grid"));
                    style.flow = match value {
                        "none" | "inline" => style.flow,
                        "block" | "flex" | "grid" | "table" | "table-row" | "list-item" => Some(Flow::OwnLine),
                        _ => Some(Flow::Apart),
                    };
                }
                "vertical-align" if value != "baseline" => style.flow = style.flow.or(Some(Flow::Apart)),
                "position" | "float" if !["static", "none"].contains(&value) => {
                    style.flow = style.flow.or(Some(Flow::Apart))
                }
                "text-decoration" | "text-decoration-line" => {
                    style.is_struck_out = Some(value.contains("line-through"))
                }
                "height" | "max-height" => is_flat |= value.trim_end_matches(char::is_alphabetic) == "0",
                "overflow" | "overflow-y" => is_clipped = value == "hidden",
                "color" => style.colour = Some(Colour::parse(value)),
                "background" | "background-color" | "background-image" => style.background = Some(Colour::parse(value)),
                "font-size" | "font" => style.is_tiny = Some(pixels(value).is_some_and(|size| size < MIN_FONT_PIXELS)),
                "visibility" => style.is_out_of_sight = Some(value != "visible"),
                "opacity" if value.parse().is_ok_and(|opacity: f32| opacity < MIN_CONTRAST) => {
                    style.is_out_of_sight = Some(true)
                }
                "left" | "top" | "margin-left" | "text-indent"
                    if pixels(value).is_some_and(|shift| shift < -MAX_SHIFT_PIXELS) =>
                {
                    style.is_out_of_sight = Some(true)
                }
                _ => {}
            }
        }
        Self { is_hidden: if is_flat && is_clipped { Some(true) } else { style.is_hidden }, ..style }
    }

    fn over(self, weaker: Self) -> Self {
        Self {
            is_hidden: self.is_hidden.or(weaker.is_hidden),
            flow: self.flow.or(weaker.flow),
            is_flexible: self.is_flexible.or(weaker.is_flexible),
            is_struck_out: self.is_struck_out.or(weaker.is_struck_out),
            ..self.inheriting(weaker)
        }
    }

    /// Takes from `outer` what decides whether text can be seen, where this style says nothing.
    pub fn inheriting(self, outer: Self) -> Self {
        Self {
            colour: self.colour.or(outer.colour),
            background: self.background.filter(|own| *own != Colour::Transparent).or(outer.background),
            is_tiny: self.is_tiny.or(outer.is_tiny),
            is_out_of_sight: self.is_out_of_sight.or(outer.is_out_of_sight),
            ..self
        }
    }

    pub fn hides_text(&self) -> bool {
        self.is_tiny == Some(true)
            || self.is_out_of_sight == Some(true)
            || self.colour.unwrap_or(Colour::BLACK).is_lost_on(self.background.unwrap_or(Colour::WHITE))
    }
}

/// A length in pixels, taking a relative one as relative to the usual font size.
fn pixels(length: &str) -> Option<f32> {
    let number = length.trim_end_matches(|character: char| character.is_alphabetic() || character == '%');
    let unit = match &length[number.len()..] {
        "" | "px" => 1.0,
        "pt" => 4.0 / 3.0,
        "em" | "rem" => 16.0,
        "%" => 0.16,
        _ => return None,
    };
    Some(number.parse::<f32>().ok()? * unit)
}

impl StyleSheet {
    pub fn of(page: &Html) -> Self {
        let mut sheet = Self::default();
        for element in page.tree.root().descendants().filter_map(ElementRef::wrap) {
            if element.value().name() == "style" && element.attr("media").is_none_or(is_for_wide_screen) {
                let css: String = element.text().collect();
                StyleSheetParser::new(&mut Parser::new(&css), &mut sheet).for_each(drop);
            }
        }
        sheet
    }

    pub fn style_of(&self, element: ElementRef) -> Style {
        let own = element.value();
        let names = own.classes().map(|class| format!(".{class}")).chain(own.id().map(|id| format!("#{id}")));
        let candidates = names.chain([own.name().to_owned()]).filter_map(|name| self.rules.get(&name)).flatten();
        let mut rules: Vec<&Rule> = candidates.filter(|rule| rule.selector.matches(&element)).collect();
        rules.sort_by_key(|rule| rule.precedence);
        let by_attribute = Style {
            is_hidden: own.attr("hidden").map(|_| true),
            colour: own.attr("color").or(own.attr("text")).map(Colour::parse),
            background: own.attr("background").map(|_| Colour::Unknown).or(own.attr("bgcolor").map(Colour::parse)),
            ..Style::default()
        };
        let by_sheet = rules.iter().fold(by_attribute, |weaker, rule| rule.style.over(weaker));
        own.attr("style").map(Style::parse).unwrap_or_default().over(by_sheet)
    }

    fn add(&mut self, selector: &str, style: Style) {
        let last_part = selector.rsplit([' ', '\n', '\t', '>', '+', '~']).next().unwrap_or_default();
        let last_part = last_part.split([':', '[']).next().unwrap_or_default();
        let name =
            last_part.rfind(['.', '#']).map_or_else(|| last_part.to_lowercase(), |at| last_part[at..].to_owned());
        let rules = self.rules.entry(name).or_default();
        self.count += 1;
        let precedence = [selector.matches('#').count(), selector.matches(['.', '[', ':']).count(), self.count];
        if rules.len() < MAX_RULES_PER_NAME && selector.len() <= MAX_SELECTOR_BYTES {
            rules.extend(Selector::parse(selector).map(|selector| Rule { selector, precedence, style }));
        }
    }
}

impl<'i> AtRuleParser<'i> for StyleSheet {
    type Prelude = ();
    type AtRule = ();
    type Error = ();

    fn parse_prelude(&mut self, name: CowRcStr<'i>, input: &mut Parser<'i>) -> Result<(), ParseError<()>> {
        let applies = name.eq_ignore_ascii_case("media") && is_for_wide_screen(&rest_without_comments(input));
        if applies { Ok(()) } else { Err(ParseError::custom(())) }
    }

    fn parse_block(&mut self, (): (), _: &ParserState, input: &mut Parser<'i>) -> Result<(), ParseError<()>> {
        StyleSheetParser::new(input, self).for_each(drop);
        Ok(())
    }
}

/// A page is read as on a desk's screen, and not as on a phone or on paper.
fn is_for_wide_screen(media: &str) -> bool {
    let media = media.to_ascii_lowercase();
    let mut words = media.split(|character: char| character.is_whitespace() || "():".contains(character));
    let is_length = |word: &str| word.starts_with(|character: char| character.is_ascii_digit());
    words.all(|word| {
        ["", "only", "all", "screen", "and", "min-width", "min-device-width"].contains(&word) || is_length(word)
    })
}

impl<'i> QualifiedRuleParser<'i> for StyleSheet {
    type Prelude = String;
    type QualifiedRule = ();
    type Error = ();

    fn parse_prelude(&mut self, input: &mut Parser<'i>) -> Result<String, ParseError<()>> {
        Ok(rest_without_comments(input))
    }

    fn parse_block(
        &mut self,
        selectors: String,
        _: &ParserState,
        input: &mut Parser<'i>,
    ) -> Result<(), ParseError<()>> {
        let style = Style::parse(&rest_without_comments(input));
        if style != Style::default() {
            selectors.split(',').for_each(|selector| self.add(selector.trim(), style));
        }
        Ok(())
    }
}

fn rest_without_comments(input: &mut Parser) -> String {
    let start = input.position();
    while input.next().is_ok() {}
    let mut pieces = input.slice_from(start).split("/*");
    let first = pieces.next();
    first.into_iter().chain(pieces.filter_map(|piece| Some(piece.split_once("*/")?.1))).collect()
}
