//! What decides whether a person sees a cell or a piece of text.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use crate::colour::Colour;

pub const MIN_POINTS: f64 = 3.0;

/// What a style says of its text. Whatever it leaves open is `None`.
#[derive(Default, Clone, Copy)]
pub struct Appearance {
    pub is_hidden: Option<bool>,
    pub points: Option<f64>,
    pub colour: Option<Colour>,
    pub background: Option<Colour>,
}

impl Appearance {
    /// Takes what is left open from a parent style, or from the element around it.
    pub fn or(self, weaker: Self) -> Self {
        Self {
            is_hidden: self.is_hidden.or(weaker.is_hidden),
            points: self.points.or(weaker.points),
            colour: self.colour.or(weaker.colour),
            background: self.background.filter(|own| *own != Colour::Transparent).or(weaker.background),
        }
    }

    pub fn is_invisible(self) -> bool {
        self.is_hidden == Some(true)
            || self.points.is_some_and(|points| points < MIN_POINTS)
            || self.colour.is_some_and(|colour| colour.is_lost_on(self.background.unwrap_or(Colour::WHITE)))
    }
}

/// The hidden rows and columns of a sheet, counted from 0.
#[derive(Default)]
pub struct HiddenRanges {
    pub rows: HashSet<u32>,
    /// From left to right, as the files list them.
    pub columns: Vec<RangeInclusive<u32>>,
    /// The last row and column of each merged cell, by its first.
    pub merged: HashMap<(u32, u32), (u32, u32)>,
}

impl HiddenRanges {
    /// A merged cell that begins in a hidden row or column still shows in its other ones.
    pub fn contains(&self, (row, column): (u32, u32)) -> bool {
        let (last_row, last_column) = self.merged.get(&(row, column)).copied().unwrap_or((row, column));
        (self.rows.contains(&row) && self.rows.contains(&last_row))
            || (self.has_column(column) && self.has_column(last_column))
    }

    fn has_column(&self, column: u32) -> bool {
        let next = self.columns.partition_point(|range| *range.end() < column);
        self.columns.get(next).is_some_and(|range| range.contains(&column))
    }
}
