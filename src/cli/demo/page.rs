//! Prints one of the demo's invoices as a PDF of one page.

use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str};
use rust_decimal::Decimal;

use super::invoice::{BUYER, CURRENCY, Company, Invoice, SUPPLIER, TAX_RATE};

/// A4, in points from the bottom left corner.
const WIDTH: f32 = 595.0;
const HEIGHT: f32 = 842.0;
const LEFT: f32 = 56.0;
const RIGHT: f32 = 539.0;

/// Every PDF reader has these fonts, so none is embedded.
const REGULAR: Name = Name(b"Helvetica");
const BOLD: Name = Name(b"Helvetica-Bold");

const TITLE: Style = Style { font: BOLD, size: 20.0, grey: 0.1 };
const STRONG: Style = Style { font: BOLD, size: 12.0, grey: 0.1 };
const PLAIN: Style = Style { font: REGULAR, size: 10.0, grey: 0.1 };
const LABEL: Style = Style { grey: 0.42, ..PLAIN };

/// How a piece of text looks.
#[derive(Clone, Copy)]
struct Style {
    font: Name<'static>,
    size: f32,
    grey: f32,
}

/// A page that is being drawn.
struct Page(Content);

pub fn pdf(invoice: &Invoice) -> Vec<u8> {
    let mut page = Page(Content::new());
    page.0.set_fill_rgb(0.16, 0.33, 0.42).rect(0.0, HEIGHT - 16.0, WIDTH, 16.0).fill_nonzero();
    page.company(TITLE, 764.0, SUPPLIER);
    page.text(LABEL, LEFT, 672.0, "Bill to");
    page.company(STRONG, 654.0, BUYER);

    page.text(TITLE, 360.0, 664.0, "Invoice");
    let facts = [
        (639.0, "Invoice number", invoice.number.to_owned()),
        (624.0, "Invoice date", invoice.issue_date.to_string()),
        (609.0, "Due date", invoice.due_date().to_string()),
    ];
    for (y, label, value) in facts {
        page.text(LABEL, 360.0, y, label);
        page.figure(PLAIN, RIGHT, y, &value);
    }

    for (x, heading) in [(LEFT, "Description"), (332.0, "Quantity"), (407.0, "Unit price"), (504.5, "Amount")] {
        page.text(LABEL, x, 550.0, heading);
    }
    page.rule(541.0);
    for (y, line) in [522.0, 492.0].into_iter().zip(&invoice.lines) {
        page.text(PLAIN, LEFT, y, line.description);
        page.figure(PLAIN, 370.0, y, &line.quantity.to_string());
        page.figure(PLAIN, 450.0, y, &money(line.unit_price()));
        page.figure(PLAIN, RIGHT, y, &money(line.net()));
        page.rule(y - 11.0);
    }
    let sums = [
        (PLAIN, 458.0, "Subtotal".to_owned(), invoice.net()),
        (PLAIN, 440.0, format!("VAT {TAX_RATE}%"), invoice.tax()),
        (STRONG, 416.0, format!("Total {CURRENCY}"), invoice.total()),
    ];
    for (style, y, label, amount) in sums {
        page.text(style, 360.0, y, &label);
        page.figure(style, RIGHT, y, &money(amount));
    }

    page.text(LABEL, LEFT, 350.0, "Please pay by bank transfer to");
    page.text(PLAIN, LEFT, 334.0, &format!("IBAN {}", invoice.iban));
    page.text(LABEL, LEFT, 70.0, "This is a sample. The company does not exist.");
    page.into_pdf()
}

impl Page {
    fn text(&mut self, Style { font, size, grey }: Style, x: f32, y: f32, text: &str) {
        self.0.set_fill_gray(grey).begin_text().set_font(font, size);
        self.0.next_line(x, y).show(Str(text.as_bytes())).end_text();
    }

    /// Writes digits and their punctuation so that they end at `right`. The widths are Helvetica's.
    fn figure(&mut self, style: Style, right: f32, y: f32, figure: &str) {
        let width = |character| match character {
            '.' | ',' => 0.278,
            '-' => 0.333,
            _ => 0.556,
        };
        self.text(style, right - style.size * figure.chars().map(width).sum::<f32>(), y, figure);
    }

    fn company(&mut self, style: Style, y: f32, Company { name, street, city, tax_id }: Company) {
        self.text(style, LEFT, y, name);
        for (below, line) in [(16.0, street), (30.0, city), (44.0, &format!("VAT ID {tax_id}"))] {
            self.text(PLAIN, LEFT, y - below, line);
        }
    }

    fn rule(&mut self, y: f32) {
        self.0.set_stroke_gray(0.86).move_to(LEFT, y).line_to(RIGHT, y).stroke();
    }

    fn into_pdf(self) -> Vec<u8> {
        let [catalog, pages, page, content, regular, bold] = [1, 2, 3, 4, 5, 6].map(Ref::new);
        let fonts = [(REGULAR, regular), (BOLD, bold)];
        let mut pdf = Pdf::new();
        pdf.catalog(catalog).pages(pages);
        pdf.pages(pages).kids([page]).count(1);
        let size = Rect::new(0.0, 0.0, WIDTH, HEIGHT);
        pdf.page(page).parent(pages).media_box(size).contents(content).resources().fonts().pairs(fonts);
        for (name, id) in fonts {
            pdf.type1_font(id).base_font(name);
        }
        pdf.stream(content, &self.0.finish());
        pdf.finish()
    }
}

/// An amount below a million, with a comma after its thousands.
fn money(amount: Decimal) -> String {
    let mut text = format!("{amount:.2}");
    if amount >= Decimal::ONE_THOUSAND {
        text.insert(text.len() - "000.00".len(), ',');
    }
    text
}
