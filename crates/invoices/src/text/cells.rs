//! Cuts a page's text into cells, and finds the neighbours of each.

use std::ops::Range;

use despacho_documents::PlacedText;

/// A longer row or cell goes on in the next row, which bounds the search for neighbours.
const MAX_CELLS_IN_ROW: usize = 40;
const MAX_CELL_BYTES: usize = 400;
/// In text without boxes, how many characters wide a column of a table is taken to be.
const COLUMN_WIDTH: f32 = 100.0;
/// How many rows are searched for the cell above or below another, and beside it.
const ROWS_ABOVE: usize = 8;
const ROWS_BESIDE: usize = 2;

/// Left, top, right and bottom, in fractions of the page as it is displayed.
pub type PageBox = [f64; 4];

/// A rectangle on a page that is turned so that its text is upright.
#[derive(Debug, Clone, Copy)]
pub struct Extent {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

/// Words that follow one another on a line without a wide gap.
pub struct Cell {
    pub text: String,
    pub words: Vec<Word>,
    pub extent: Extent,
    /// The index of its page among those of the text.
    pub page: usize,
    pub row: usize,
}

/// A word of a cell.
pub struct Word {
    pub range: Range<usize>,
    pub extent: Extent,
    pub on_page: Option<PageBox>,
}

/// The cells of some pages, row by row.
#[derive(Default)]
pub struct Grid {
    pub cells: Vec<Cell>,
    rows: Vec<Range<usize>>,
}

impl Grid {
    pub fn add_placed(&mut self, page: usize, text: &PlacedText) {
        let boxes: Vec<PageBox> = text.words().map(|(_, bounds)| bounds.fractions()).collect();
        let turns = quarter_turns(text.text(), &boxes);
        let mut boxes = boxes.into_iter();
        self.add(page, text.text(), |_, _| boxes.next().map(|on_page| (upright(on_page, turns), Some(on_page))));
    }

    /// Adds text that has no boxes, in which tabs, bars or spaces set the columns apart.
    pub fn add_unplaced(&mut self, page: usize, text: &str) {
        self.add(page, text, |line, columns| {
            let top = line as f32;
            Some((Extent { left: columns.start, top, right: columns.end, bottom: top + 1.0 }, None))
        });
    }

    /// `place` is given each word's line and columns in turn.
    fn add(
        &mut self,
        page: usize,
        text: &str,
        mut place: impl FnMut(usize, Range<f32>) -> Option<(Extent, Option<PageBox>)>,
    ) {
        for (number, line) in text.lines().enumerate() {
            let (mut column, mut gap, mut begins_row) = (0.0_f32, 0, true);
            for piece in line.split_inclusive(char::is_whitespace) {
                let word = piece.trim_end();
                let end = column + word.chars().count() as f32;
                let placed = if word.is_empty() { None } else { place(number, column..end) };
                if let Some((extent, on_page)) = placed.filter(|_| word != "|") {
                    self.push(page, word, Word { range: 0..0, extent, on_page }, gap > 1, begins_row);
                    (gap, begins_row) = (0, false);
                }
                let ends_column = word == "|" || piece.ends_with('\t');
                gap += if ends_column { 2 } else { 1 };
                column = if ends_column { ((column / COLUMN_WIDTH).floor() + 1.0) * COLUMN_WIDTH } else { end + 1.0 };
            }
        }
    }

    fn push(&mut self, page: usize, text: &str, mut word: Word, follows_gap: bool, begins_row: bool) {
        let is_full = self.cells.last().is_some_and(|cell| cell.text.len() > MAX_CELL_BYTES)
            || self.rows.last().is_some_and(|row| follows_gap && row.len() == MAX_CELLS_IN_ROW);
        if begins_row || is_full {
            self.rows.push(self.cells.len()..self.cells.len());
        }
        if begins_row || is_full || follows_gap {
            let row = self.rows.len() - 1;
            self.cells.push(Cell { text: String::new(), words: Vec::new(), extent: word.extent, page, row });
            self.rows[row].end += 1;
        }
        let cell = self.cells.last_mut().expect("a row begins with a cell");
        cell.text.extend((!cell.text.is_empty()).then_some(' '));
        let start = cell.text.len();
        cell.text.push_str(&text[..text.floor_char_boundary(MAX_CELL_BYTES)]);
        word.range = start..cell.text.len();
        cell.extent = cell.extent.joined(word.extent);
        cell.words.push(word);
    }

    pub fn row_of(&self, cell: usize) -> Range<usize> {
        self.rows[self.cells[cell].row].clone()
    }

    /// The nearest cell on the left. Text of another size may be level with a cell, and yet be in another row.
    pub fn left_of(&self, cell: usize) -> Option<usize> {
        let own = &self.cells[cell];
        let in_row = cell.checked_sub(1).filter(|before| self.row_of(cell).contains(before));
        let is_between = |other: &usize| {
            let extent = self.cells[*other].extent;
            extent.is_level_with(own.extent)
                && extent.right <= own.extent.left
                && in_row.is_none_or(|before| self.cells[before].extent.right <= extent.left)
        };
        let nearby = self.cells_in_rows(own.page, own.row.saturating_sub(ROWS_BESIDE)..own.row + ROWS_BESIDE + 1);
        nearby
            .filter(is_between)
            .max_by(|&a, &b| self.cells[a].extent.right.total_cmp(&self.cells[b].extent.right))
            .or(in_row)
    }

    /// The nearest cell above that part of a cell, no more than that many of its lines away.
    pub fn above(&self, cell: usize, part: Extent, max_lines: f32) -> Option<usize> {
        let row = self.cells[cell].row;
        self.nearest(cell, part, max_lines, (row.saturating_sub(ROWS_ABOVE)..row).rev())
    }

    pub fn below(&self, cell: usize, max_lines: f32) -> Option<usize> {
        let own = &self.cells[cell];
        self.nearest(cell, own.extent, max_lines, own.row + 1..own.row + 1 + ROWS_ABOVE)
    }

    fn nearest(
        &self,
        cell: usize,
        part: Extent,
        max_lines: f32,
        mut rows: impl Iterator<Item = usize>,
    ) -> Option<usize> {
        let overlap = |other: usize| self.cells[other].extent.shared_width(part);
        let found = rows.find_map(|row| {
            let in_column =
                self.cells_in_rows(self.cells[cell].page, row..row + 1).filter(|&other| overlap(other) > 0.0);
            in_column.max_by(|&a, &b| overlap(a).total_cmp(&overlap(b)))
        })?;
        let other = self.cells[found].extent;
        let gap = (part.top - other.bottom).max(other.top - part.bottom);
        (gap <= max_lines * part.height().max(other.height())).then_some(found)
    }

    fn cells_in_rows(&self, page: usize, rows: Range<usize>) -> impl Iterator<Item = usize> {
        let cells = rows.filter_map(|row| self.rows.get(row)).flat_map(Range::clone);
        cells.filter(move |&cell| self.cells[cell].page == page)
    }
}

impl Cell {
    /// The words that have a part in that range of the text.
    pub fn words_in(&self, range: &Range<usize>) -> impl Iterator<Item = &Word> {
        self.words.iter().filter(move |word| word.range.start < range.end && range.start < word.range.end)
    }

    pub fn extent_of(&self, range: &Range<usize>) -> Extent {
        self.words_in(range).map(|word| word.extent).reduce(Extent::joined).unwrap_or(self.extent)
    }
}

impl Extent {
    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    /// Negative if they stand apart.
    pub fn shared_width(self, other: Self) -> f32 {
        self.right.min(other.right) - self.left.max(other.left)
    }

    fn is_level_with(self, other: Self) -> bool {
        self.bottom.min(other.bottom) - self.top.max(other.top) > 0.3 * self.height().min(other.height())
    }

    fn joined(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }
}

/// How many times a page must be turned anticlockwise for most of its lines to run from left to right.
fn quarter_turns(text: &str, boxes: &[PageBox]) -> usize {
    let mut votes = [0; 4];
    let mut rest = boxes;
    for line in text.lines() {
        let own;
        (own, rest) = rest.split_at(line.split_whitespace().count().min(rest.len()));
        for pair in own.windows(2) {
            let (across, down) = (pair[1][0] - pair[0][0], pair[1][1] - pair[0][1]);
            let (forwards, turns) = if across.abs() >= down.abs() { (across, 0) } else { (down, 1) };
            votes[if forwards >= 0.0 { turns } else { turns + 2 }] += 1;
        }
    }
    (0..4).rev().max_by_key(|&turns| votes[turns]).unwrap_or(0)
}

fn upright(on_page: PageBox, quarter_turns: usize) -> Extent {
    let turn = |[left, top, right, bottom]: PageBox, _| [top, 1.0 - right, bottom, 1.0 - left];
    let [left, top, right, bottom] = (0..quarter_turns).fold(on_page, turn).map(|edge| edge as f32);
    Extent { left, top, right, bottom }
}
