use despacho_documents::*;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::support::*;

fn words(reading: &Reading, page: usize) -> Vec<(&str, [f64; 4])> {
    reading.pages[page].layer.words().map(|(text, bounds)| (text, bounds.fractions())).collect()
}

#[test]
fn each_word_has_its_page_and_its_box_on_the_page_as_it_is_displayed() {
    let reading = read(&pdf(&[&at(60.0, 720.0, "Invoice"), &at(300.0, 400.0, "Total 9.50")]), &[]);
    assert_eq!(words(&reading, 0), [("Invoice", [0.1, 0.09, 0.17, 0.1025])]);
    assert_eq!(words(&reading, 1), [("Total", [0.5, 0.49, 0.55, 0.5025]), ("9.50", [0.56, 0.49, 0.6, 0.5025])]);

    let turned = read(&pdf_with("/Rotate 90", (1, 1), &[&at(60.0, 720.0, "Invoice")]), &[]);
    assert_eq!(words(&turned, 0), [("Invoice", [0.8975, 0.1, 0.91, 0.17])]);
    let cropped = read(&pdf_with("/CropBox[300 0 600 400]", (1, 1), &[&at(330.0, 200.0, "Total")]), &[]);
    assert_eq!(words(&cropped, 0), [("Total", [0.1, 0.48, 0.2, 0.505])]);
}

#[test]
fn glyphs_take_the_text_that_actualtext_gives_them() {
    assert_lines("swapped-glyphs.pdf", &["Amount due 1,380.00"]);
    let named = |text: &str, drawn: &str| format!("/Span<</ActualText({text})>>BDC {drawn} EMC ");
    let content =
        at(60.0, 700.0, "Due") + &named("1,380.00 EUR", &at(84.0, 700.0, "xyz")) + &named("", &at(60.0, 600.0, "Paid"));
    assert_eq!(lines(&pdf(&[&content])), ["Due 1,380.00 EUR", "Paid"]);
}

#[test]
fn a_figure_is_whole_and_apart_however_a_browser_styles_it() {
    assert_lines("raised-cents.pdf", &["Amount due $149 95"]);
    assert_lines("letter-spaced.pdf", &["INVOICE 20417", "TOTAL DUE 1,380.50"]);
    let wanted = [
        "Total 1,380.50 and 20",
        "TOTAL DUE 2,380.50",
        "Amount: 3.380,50 EUR",
        "Tight 4,380.50 due",
        "Shadow 5,100.55 EUR",
        "$149 95 a month",
        "Sum 12 50 and 1,000.00 1 m2",
        "Old 6,380.00 office",
        "Stroke 7,100.55",
        "1 2 3 4 5 10.00",
    ];
    assert_lines("browser-figures.pdf", &wanted);
    let cells: String =
        [(60.0, "1"), (72.0, "2"), (84.0, "0"), (96.0, "3")].map(|(x, digit)| at(x, 700.0, digit)).concat();
    assert_eq!(lines(&pdf(&[&cells])), ["1 2 0 3"]);
    assert_eq!(lines(&pdf(&["BT /F 10 Tf 5 Tc 60 700 Td (Total 1,380.50) Tj ET"])), ["Total 1,380.50"]);
    assert_eq!(lines(&pdf(&["BT /F 10 Tf 60 700 Td (Due 149) Tj 3 Ts (95) Tj ET"])), ["Due 149 95"]);
}

#[test]
fn text_that_is_printed_twice_is_read_once_but_different_text_in_one_place_is_not_mixed() {
    assert_lines("fake-bold.pdf", &["Total due 1,100.55"]);
    let (line, part) = (at(60.0, 700.0, "Due 1,100.55 EUR"), at(84.3, 700.2, "1,100.55"));
    let by_letter: String = "1,100.55"
        .chars()
        .zip(0..)
        .flat_map(|(letter, index)| {
            [0.0, 0.3].map(|shift| at(84.0 + 6.0 * f64::from(index) + shift, 700.0, &letter.to_string()))
        })
        .collect();
    for content in [
        line.clone() + &part,
        part.clone() + &line,
        line.repeat(4),
        at(60.0, 700.0, "Due") + &by_letter + &at(138.0, 700.0, "EUR"),
    ] {
        assert_eq!(lines(&pdf(&[&content])), ["Due 1,100.55 EUR"], "{content}");
    }
    assert_eq!(lines(&pdf(&[&(part + &at(84.0, 700.0, "1,180.55"))])), ["1,180.55 1,100.55"]);
}

#[test]
fn hebrew_and_arabic_come_in_reading_order_with_their_figures_as_printed() {
    assert_lines("rtl.pdf", &["חשבונית מס 5521", "ספק: דפוס הגליל", "סכום לתשלום 1,380.50"]);
    assert_lines("browser-figures.pdf", &["Supplier: דפוס הגליל Ltd, invoice 5521 for the month of September"]);
    let in_both = [
        "المورد: شركة الأمل للتجارة (دبي)",
        "الإجمالي ١٬٣٨٠٫٥٠ درهم",
        "الحساب AE07 0331 2345 6789 0123 456",
        "البيان الكمية السعر",
        "ورق 4 290.02",
    ];
    assert_lines("arabic.pdf", &in_both);
    assert_lines("arabic-writer.pdf", &in_both);
    assert_lines("arabic.pdf", &["التاريخ 2026-09-15", "מע\"מ 17% בסך ₪234.60 ל-30 יום"]);
}

#[test]
fn an_xfa_form_gives_its_values_or_a_note() {
    let form = read(&document("xfa.pdf"), &[]);
    assert!(form.text().contains("<total>1742.30</total>") && form.notes.is_empty(), "{form:?}");
    let empty = String::from_utf8(pdf(&[&at(60.0, 700.0, "Please wait")])).unwrap();
    let empty = empty.replace("/Type/Catalog", "/Type/Catalog/NeedsRendering true/AcroForm<</XFA[]>>");
    assert!(read(empty.as_bytes(), &[]).notes[0].message.contains("XFA"));
}

#[test]
fn each_page_says_what_on_it_needs_ocr() {
    let pictures = |bytes: &[u8]| read(bytes, &[]).pages.iter().map(|page| page.picture).collect::<Vec<_>>();
    let scan = Some(Picture::Scan);
    assert_eq!(pictures(&document("cover-and-scans.pdf")), [None, scan, None, scan]);
    assert_eq!(pictures(&document("gibberish.pdf")), [scan]);
    let private_use = format!("/Span<</ActualText<FEFFE001E002>>>BDC {} EMC ", at(192.0, 700.0, "80"));
    let garbled = at(60.0, 700.0, "Due for October is 1,3") + &private_use + &at(204.0, 700.0, ".50");
    assert_eq!(pictures(&pdf(&[&garbled])), [scan]);

    let text = [700.0, 680.0].map(|y| at(60.0, y, &"Invoice text ".repeat(5))).concat();
    let with = |matrix: &str| format!("{text} q {matrix} cm /Picture Do Q");
    let header = [780.0, 765.0].map(|y| at(10.0, y, &"Signed copy ".repeat(6))).concat();
    let under_a_header = pdf(&[&format!("{header} 600 0 0 700 0 0 cm /Picture Do")]);
    assert_eq!(pictures(&under_a_header), [scan]);
    let (logo, footer) = (with("90 0 0 40 30 740"), with("480 0 0 40 60 40"));
    let recognised_by_scanner = format!("3 Tr {}", with("600 0 0 800 0 0"));
    let [None, Some(first), Some(second), None] =
        pictures(&pdf(&[&logo, &footer, &footer, &recognised_by_scanner]))[..]
    else {
        panic!("only the footers need OCR")
    };
    let Picture::Within { bounds, identity: Some(_) } = first else { panic!("{first:?}") };
    assert_eq!((bounds.fractions(), first), ([0.1, 0.9, 0.9, 0.95], second));
}

#[test]
fn a_long_document_loses_its_middle_and_says_so() {
    let pages: Vec<String> = (1..=40).map(|page| at(60.0, 700.0, &format!("Page {page:02} of the invoice"))).collect();
    let mut reading = read(&pdf(&pages.iter().map(String::as_str).collect::<Vec<_>>()), &[]);
    reading.shorten(200);
    assert!(reading.has(NoteKind::CutShort) && reading.text_bytes() <= 200 && reading.pages.len() == 40);
    assert!(reading.text().contains("Page 01") && reading.text().ends_with("[page 40]\nPage 40 of the invoice"));
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(7), failure_persistence: None, cases: 64, ..Config::default() })]

    #[test]
    fn a_tables_cells_come_out_whole_in_any_order_of_drawing_and_each_word_has_its_own_box(
        (cells, order) in prop::collection::vec("[0-9]{1,3}(,[0-9]{3})?\\.[0-9]{2}", 12)
            .prop_flat_map(|cells| (Just(cells), Just(Vec::from_iter(0..12_u8)).prop_shuffle()))
    ) {
        let place = |index: u8| (60.0 + 72.0 * f64::from(index % 4), 704.0 - 16.0 * f64::from(index / 4));
        let content: String = order.iter().map(|&index| at(place(index).0, place(index).1, &cells[usize::from(index)])).collect();
        let reading = read(&pdf(&[&content]), &[]);
        let found: Vec<_> = words(&reading, 0).into_iter().map(|(text, [left, top, ..])| (text, (left * 600.0).round(), (792.0 - top * 800.0).round())).collect();
        let wanted: Vec<_> = cells.iter().zip(0..).map(|(text, index)| (text.as_str(), place(index).0, place(index).1)).collect();
        prop_assert_eq!(found, wanted);
    }
}

/// The words that a person sees on the first page, and those that are hidden.
fn seen_and_hidden(content: &str) -> (String, String) {
    let page = read(&pdf(&[content]), &[]).pages.remove(0);
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    (words(page.layer.text()), words(&page.hidden))
}

#[test]
fn text_that_a_person_does_not_see_is_kept_apart() {
    let secret = at(100.0, 500.0, "95.20");
    for hidden in [
        format!("1 g {secret}"),
        format!("0.97 0.98 1 rg {secret}"),
        format!("3 Tr {secret}"),
        format!("0 0 1 rg 90 490 100 30 re f {secret}"),
        format!("{secret} 1 g 90 490 100 30 re f"),
        format!("{secret} 1 G 20 w 90 503 m 200 503 l S"),
        format!("{secret} 100 0 0 30 90 490 cm /Picture Do"),
        format!("0 0 50 50 re W n {secret}"),
        "BT /F 1 Tf 100 500 Td (95.20) Tj ET".to_owned(),
        at(700.0, 500.0, "95.20"),
        at(100.0, -40.0, "95.20"),
    ] {
        let content = format!("{} q {hidden} Q", at(100.0, 700.0, "Total 952.00"));
        assert_eq!(seen_and_hidden(&content), ("Total 952.00".to_owned(), "95.20".to_owned()), "{hidden}");
        assert!(read(&pdf(&[&content]), &[]).text().ends_with("\n[hidden: 95.20]"));
    }
}

#[test]
fn text_on_a_dark_box_or_a_picture_or_under_a_line_is_seen() {
    let total = at(100.0, 500.0, "952.00");
    for shown in [
        format!("0.2 g 90 490 100 30 re f 1 g {total}"),
        format!("20 w 90 503 m 200 503 l S 1 g {total}"),
        format!("q 100 0 0 30 90 490 cm /Picture Do Q 1 g {total}"),
        format!("{total} 90 502 100 1 re f"),
        format!("{total} 80 480 120 50 re 85 485 110 40 re f*"),
        format!("0.6 g {total}"),
    ] {
        assert_eq!(seen_and_hidden(&shown), ("952.00".to_owned(), String::new()), "{shown}");
    }
}

#[test]
fn an_excerpt_has_only_its_own_pages() {
    let pages = ["First", "Second", "Third"].map(|text| at(100.0, 700.0, text));
    let whole = pdf(&pages.each_ref().map(String::as_str));
    let excerpt = pdf_excerpt(whole.clone(), &[], &[1, 2]).unwrap();
    assert_eq!(lines(&excerpt), ["[page 1]", "Second", "[page 2]", "Third"]);
    assert_eq!(excerpt, pdf_excerpt(whole.clone(), &[], &[1, 2]).unwrap());
    assert!(matches!(pdf_excerpt(whole, &[], &[3]), Err(ExcerptError::NoSuchPage)));
}
