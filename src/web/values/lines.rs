//! The lines of an invoice as a table that a user can edit and add to.

use despacho_workflow::Json;
use maud::{Markup, html};
use rust_decimal::Decimal;

use super::ValueErrors;
use super::entry::{ValueEntry, ValueKind};
use crate::locale::{self, t, tf};
use crate::model::WaitReason;
use crate::web::fields::Fields;
use crate::web::invoices::{checks, names};

pub const KEY: &str = "lines";

/// The lines of one invoice.
pub struct LineTable(pub Vec<Json>);

impl LineTable {
    /// The cells of each row. Rows that the user has added follow the invoice's own.
    pub fn rows(&self, typed: &Fields) -> Vec<[ValueEntry; 5]> {
        let is_typed = |row: &[ValueEntry; 5]| !typed.all(&row[0].field_name()).is_empty();
        let added = (self.0.len()..).map(|index| self.row(index)).take_while(is_typed);
        (0..self.0.len()).map(|index| self.row(index)).chain(added).collect()
    }

    fn row(&self, index: usize) -> [ValueEntry; 5] {
        names::of_line().map(|(key, name)| ValueEntry {
            path: vec![KEY.to_owned(), index.to_string(), key.to_owned()],
            label: tf("Line {} · {}", &[&(index + 1), &name]),
            value: self.0.get(index).and_then(|line| line.get(key)).cloned().unwrap_or_default(),
            kind: if key == "description" { ValueKind::Text } else { ValueKind::Number },
        })
    }

    /// The lines with a blank one for each row that was added.
    pub fn padded(&self, rows: usize) -> Json {
        let blanks = std::iter::repeat_n(Json::empty_object(), rows - self.0.len());
        Json::Array(self.0.iter().cloned().chain(blanks).collect())
    }

    /// The table ends in an empty row, so that a line can be added without the script.
    pub fn editable(&self, typed: &Fields, errors: &ValueErrors, reasons: &[WaitReason]) -> Markup {
        let text_of = |cell: &ValueEntry| typed.all(&cell.field_name()).first().cloned().unwrap_or_else(|| cell.text());
        let mut rows = self.rows(typed);
        if rows.last().is_none_or(|row| row.iter().any(|cell| !text_of(cell).is_empty())) {
            rows.push(self.row(rows.len()));
        }
        let is_changed = rows.iter().flatten().any(|cell| text_of(cell) != cell.text());
        let nets = rows.iter().filter_map(|[.., net, _]| net.read(text_of(net).trim()).ok()?.as_decimal());
        let sum = nets.into_iter().try_fold(Decimal::ZERO, Decimal::checked_add);
        html! {
            fieldset #field-lines .line-table data-path=(KEY) {
                legend { (t("Lines")) }
                (checks::at_field(reasons, KEY, is_changed))
                table.lines {
                    thead { tr { @for (_, name) in names::of_line() { th { (name) } } td {} } }
                    tbody {
                        @for row in &rows {
                            tr {
                                @for cell in row {
                                    @let error = errors.0.get(&cell.path.join("."));
                                    td {
                                        input name=(cell.field_name()) value=(text_of(cell)) aria-label=(cell.label) autocomplete="off"
                                            inputmode=[(cell.kind == ValueKind::Number).then_some("decimal")]
                                            aria-invalid=[error.map(|_| "true")];
                                        @if let Some(message) = error { p.fault { (message) } }
                                    }
                                }
                                td { button.button type="button" data-clear-line aria-label=(t("Remove")) { "✕" } }
                            }
                        }
                    }
                    tfoot {
                        tr {
                            td { button.button type="button" data-add-line { (t("Add a line")) } }
                            th colspan="2" scope="row" { (t("Sum")) }
                            td { output { (sum.map(locale::invoice::amount).unwrap_or_default()) } }
                            td colspan="2" {}
                        }
                    }
                }
            }
        }
    }
}
