//! The colours of text and of backgrounds, as far as they tell whether the text can be seen.

use cssparser::color::{parse_hash_color, parse_named_color};

/// Colours whose parts all differ by less than this share of their range look the same.
pub const MIN_CONTRAST: f32 = 0.08;

/// A colour that a style or an attribute gives.
#[derive(Clone, Copy, PartialEq)]
pub enum Colour {
    Plain([u8; 3]),
    Transparent,
    /// A picture, a gradient, or a notation that is not read.
    Unknown,
}

impl Colour {
    pub const WHITE: Self = Self::Plain([255; 3]);
    pub const BLACK: Self = Self::Plain([0; 3]);

    pub fn parse(value: &str) -> Self {
        let value = value.trim();
        if ["transparent", "none", ""].contains(&value) {
            return Self::Transparent;
        }
        let hash = parse_hash_color(value.trim_start_matches('#').as_bytes());
        let named = || parse_named_color(value).ok().map(|(red, green, blue)| (red, green, blue, 1.0));
        match hash.ok().or_else(named).or_else(|| in_figures(value)) {
            Some((.., opacity)) if opacity < MIN_CONTRAST => Self::Transparent,
            Some((red, green, blue, _)) => Self::Plain([red, green, blue]),
            None => Self::Unknown,
        }
    }

    pub fn is_lost_on(self, background: Self) -> bool {
        match (self, background) {
            (Self::Transparent, _) => true,
            (Self::Plain(own), Self::Plain(below)) => {
                own.into_iter().zip(below).all(|(a, b)| f32::from(a.abs_diff(b)) < MIN_CONTRAST * 255.0)
            }
            _ => false,
        }
    }
}

/// Reads `rgb(…)` and `rgba(…)`.
fn in_figures(value: &str) -> Option<(u8, u8, u8, f32)> {
    let inner = value.strip_prefix("rgb")?.trim_start_matches('a').strip_prefix('(')?.strip_suffix(')')?;
    let mut parts = inner.split([',', ' ', '/']).filter(|part| !part.is_empty());
    let mut next = || parts.next()?.parse().ok();
    let (red, green, blue) = (next()?, next()?, next()?);
    Some((red, green, blue, parts.next().map_or(Ok(1.0), str::parse).ok()?))
}
