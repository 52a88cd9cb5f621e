//! Writes a table's rows so that each cell's column can be told, also where cells are empty or span others.

/// Larger spans are taken as this one, and further columns are not kept in line.
const MAX_SPAN: usize = 50;

/// A table whose rows are being written.
#[derive(Default)]
pub struct Table {
    /// For each column, how many further rows a cell above still covers.
    covered_rows: Vec<usize>,
    /// The cells of the row that is open.
    cells: Vec<String>,
    /// The open row holds another table with columns, so it only lays out the page.
    holds_columns: bool,
    /// How many rows were written with their columns: its own, and those of the tables within it.
    own_rows: usize,
    inner_rows: usize,
}

impl Table {
    /// A table of one row in a cell of data, such as a currency sign beside its amount, is part of that cell.
    pub fn note_inner(&mut self, inner: &Self) {
        let rows = inner.own_rows + inner.inner_rows;
        self.holds_columns |= rows > usize::from(self.own_rows > 0);
        self.inner_rows += rows;
    }

    pub fn add_cell(&mut self, text: &str, columns: usize, rows: usize) {
        while self.covered_rows.get(self.cells.len()).is_some_and(|&rows| rows > 0) {
            self.cells.push(String::new());
        }
        for spanned in 0..columns.clamp(1, MAX_SPAN) {
            let column = self.cells.len();
            if rows > 1 && column < MAX_SPAN {
                self.covered_rows.resize(self.covered_rows.len().max(column + 1), 0);
                self.covered_rows[column] = rows;
            }
            self.cells.push(if spanned == 0 { text.trim() } else { "" }.to_owned());
        }
    }

    /// Ends the open row, and returns its text.
    pub fn end_row(&mut self) -> String {
        self.covered_rows.iter_mut().for_each(|rows| *rows = rows.saturating_sub(1));
        let cells = std::mem::take(&mut self.cells);
        let filled: Vec<&str> = cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect();
        let is_one_block = filled.len() == 1 && (cells.len() == 1 || (filled[0].contains('\n') && self.own_rows == 0));
        if std::mem::take(&mut self.holds_columns) || is_one_block || filled.is_empty() {
            return filled.join("\n");
        }
        self.own_rows += 1;
        let on_one_line = |cell: &String| {
            let lines = cell.lines().map(|line| line.trim_matches(['|', ' ']).replace(" | ", " "));
            lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("; ")
        };
        format!("| {} |", cells.iter().map(on_one_line).collect::<Vec<_>>().join(" | "))
    }
}
