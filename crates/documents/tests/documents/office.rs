use std::io::{Cursor, Write};

use despacho_documents::*;

use crate::support::*;

fn package(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn workbook(styles: &str, sheet: &str) -> Vec<u8> {
    let link = |kind: &str, target: &str| {
        let kind = format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!("<Relationships><Relationship Id='a' Type='{kind}' Target='{target}'/></Relationships>")
    };
    package(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", "<workbook xmlns:r='r'><sheets><sheet name='A' r:id='a'/></sheets></workbook>"),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "worksheets/a.xml")),
        ("xl/styles.xml", &format!("<styleSheet>{styles}</styleSheet>")),
        ("xl/worksheets/a.xml", &format!("<worksheet>{sheet}</worksheet>")),
    ])
}

#[test]
fn a_number_reads_as_its_cell_shows_it() {
    assert_lines("number-format.xlsx", &["Invoice number INV-000417", "Tax rate 7.5%", "Total £1,234.56"]);
    let shown = ["Number INV-000417 2", "Rate 7.5% 2", "Total £1,234.56 2", "Credit (5.00) 2", "Acct R$ 1,234.50 2"];
    for name in ["number-format.xls", "number-format.ods"] {
        assert_lines(name, &shown);
        assert_lines(name, &["Cnpj 11.222.333/0001-81 2", "Zip 00001-234 2", "2469.12"]);
        assert_eq!(read(&document(name), &[]).notes, []);
    }
}

#[test]
fn a_formula_without_a_stored_value_is_given_as_written_with_a_note() {
    for (name, line) in [("formula.xlsx", "Total due =SUM(D2:D3)*1.2"), ("formula-zero.xlsx", "Total =SUM(D1:D1)")] {
        assert_lines(name, &[line]);
        assert!(read(&document(name), &[]).notes[0].message.contains("no value"), "{name}");
    }
}

#[test]
fn a_word_table_keeps_its_columns_and_its_raised_cents_apart() {
    let row = "<tr><tc><tcPr><gridSpan val='2'/></tcPr><p><r><t>Total</t></r></p></tc><tc><p><r><t>149</t></r>\
               <r><rPr><vertAlign val='superscript'/></rPr><t>95</t></r></p></tc></tr>";
    assert_eq!(read(&package(&[("word/document.xml", row)]), &[]).text(), "Total \t\t149 95 \t\n");
}

#[test]
fn a_word_document_of_only_pictures_says_so() {
    let pasted = package(&[("word/document.xml", "<p/>"), ("word/media/image1.png", "")]);
    assert!(read(&pasted, &[]).has(NoteKind::NoTextLayer));
}

#[test]
fn a_format_loses_neither_a_sign_nor_half_a_cent() {
    let cells = "<c r='A1' s='1'><v>-250.5</v></c><c r='B1' s='1'><v>8.075</v></c><c r='C1' s='1'><v>262.465</v></c>";
    let styles = "<numFmts><numFmt numFmtId='164' formatCode='0.00;[Red]0.00'/></numFmts>\
                  <cellXfs><xf numFmtId='0'/><xf numFmtId='164'/></cellXfs>";
    let workbook = workbook(styles, &format!("<sheetData><row r='1'>{cells}</row></sheetData>"));
    assert_eq!(read(&workbook, &[]), Reading::from("\n[sheet A]\n-250.50\t8.08\t262.47".to_owned()));
}

#[test]
fn a_word_documents_hidden_tiny_and_white_text_is_marked() {
    for properties in ["<w:vanish/>", r#"<w:sz w:val="2"/>"#, r#"<w:color w:val="FFFFFF"/>"#] {
        let body = format!(
            r#"<w:document xmlns:w="w"><w:p><w:r><w:t>952.00</w:t></w:r><w:r><w:rPr>{properties}</w:rPr><w:t>95.20</w:t></w:r></w:p></w:document>"#
        );
        assert_eq!(lines(&package(&[("word/document.xml", &body)])), ["952.00 [hidden: 95.20]"]);
    }
}

#[test]
fn what_a_workbook_hides_is_marked() {
    for name in ["hidden.xlsx", "hidden.xls", "hidden.ods"] {
        let text = read(&document(name), &[]).text().to_string();
        let shown = without_hidden_text(&text);
        let words =
            Vec::from_iter(shown.lines().filter(|line| !line.starts_with("[sheet")).flat_map(str::split_whitespace));
        assert_eq!(words, ["Shown", "101", "White", "Tiny", "Filled", "Blanked", "Heading", "107"], "{name}");
        assert_lines(name, &["Shown [hidden: column1] 101", "[hidden: Row column2 102]", "[hidden: Sheet 108]"]);
    }
}

#[test]
fn an_open_document_texts_hidden_tiny_and_white_text_is_marked() {
    let marked = ["Hidden [hidden: 102]", "White [hidden: 103]", "Tiny [hidden: 104]", "Inherited [hidden: 105]"];
    assert_lines("hidden.odt", &marked);
    assert_lines("hidden.odt", &["Shown 101", "Heading 106"]);
}

#[test]
fn an_open_documents_hidden_sections_are_marked_and_its_styles_may_form_a_circle() {
    let content = "<document><automatic-styles>\
                   <style name='A' family='paragraph' parent-style-name='B'/>\
                   <style name='B' family='paragraph' parent-style-name='A'><text color='#ffffff'/></style>\
                   </automatic-styles><p style-name='A'>1</p><frame><p style-name='A'>2</p></frame>\
                   <section display='none'><p>3</p><p style-name='A'>4</p></section>\
                   <p>5<hidden-paragraph is-hidden='true'/></p></document>";
    let reading = Format::OpenDocument.read(package(&[("content.xml", content)]), &Hints::default());
    let text = reading.text();
    assert_eq!(
        Vec::from_iter(text.lines().map(str::trim)),
        ["[hidden: 1]", "2", "[hidden: 3]", "[hidden: 4]", "[hidden: 5]"]
    );
}

#[test]
fn a_merged_cell_is_hidden_only_if_both_its_ends_are() {
    let sheet = "<cols><col min='27' max='27' hidden='1'/></cols><sheetData>\
                 <row r='1' ht='1.5'><c r='A1'><v>1</v></c><c r='B1'><v>2</v></c></row>\
                 <row r='3'><c r='AA3'><v>3</v></c></row><row r='4'><c r='AA4'><v>4</v></c></row></sheetData>\
                 <mergeCells><mergeCell ref='A1:A2'/><mergeCell ref='B1:C1'/>\
                 <mergeCell ref='AA3:AB3'/><mergeCell ref='AA4:AA5'/></mergeCells>";
    assert_eq!(lines(&workbook("", sheet)), ["", "[sheet A]", "1 [hidden: 2]", "3", "[hidden: 4]"]);
    assert_lines("merged.xls", &["101", "102", "[hidden: 103]"]);
}

#[test]
fn white_text_shows_on_a_gradient() {
    let styles = "<fonts><font><color rgb='FFFFFFFF'/></font></fonts>\
                  <fills><fill><patternFill patternType='none'/></fill><fill><gradientFill/></fill></fills>\
                  <cellStyleXfs><xf fillId='0'/></cellStyleXfs>\
                  <cellXfs><xf fontId='0' fillId='0'/><xf fontId='0' fillId='1'/></cellXfs>";
    let sheet = "<sheetData><row r='1'><c r='A1' s='0'><v>1</v></c><c r='B1' s='1'><v>2</v></c></row></sheetData>";
    assert_eq!(lines(&workbook(styles, sheet)), ["", "[sheet A]", "[hidden: 1] 2"]);
}

#[test]
fn a_format_hides_a_number_by_the_section_that_applies_to_it() {
    for (code, value, line) in [
        (";;;@", "7", "[hidden: 7]"),
        ("[White]0", "7", "[hidden: 7]"),
        ("0;;", "-7", "[hidden: -7]"),
        ("0;;", "7", "7"),
        ("0;[White]-0", "7", "7"),
        ("[=0][White]0;0", "7", "7"),
        ("[White][&lt;1]0;0", "7", "7"),
    ] {
        let styles = format!(
            "<numFmts><numFmt numFmtId='164' formatCode='{code}'/></numFmts><cellXfs><xf numFmtId='164'/></cellXfs>"
        );
        let sheet = format!("<sheetData><row r='1'><c r='A1' s='0'><v>{value}</v></c></row></sheetData>");
        assert_eq!(lines(&workbook(&styles, &sheet)), ["", "[sheet A]", line], "{code}");
    }
}

#[test]
fn an_open_documents_text_that_can_be_seen_is_not_marked() {
    let white = "<text color='#ffffff'/>";
    let hidden_column = "<table><table-column visibility='collapse'/><table-column/><table-row>";
    let in_two_columns = |how| format!("{hidden_column}<table-cell {how}='2'>7</table-cell></table-row></table>");
    let paragraph = "<p style-name='A'>7</p>";
    for (style, body, page) in [
        ("<p background-color='transparent'/><text color='#ffffff' background-color='#003366'/>", paragraph, ""),
        (&format!("<graphic fill='gradient'/>{white}"), paragraph, ""),
        (white, paragraph, "<properties background-color='#003366'/>"),
        (white, &format!("<ellipse>{paragraph}</ellipse>"), ""),
        ("<text font-size='2pt'/>", "<p style-name='A'><frame><p>7</p></frame></p>", ""),
        ("", &in_two_columns("number-columns-repeated"), ""),
        ("", &in_two_columns("number-columns-spanned"), ""),
    ] {
        let styles = format!("<automatic-styles><style name='A' family='paragraph'>{style}</style></automatic-styles>");
        let content = format!("<document>{styles}{body}</document>");
        let shared = format!("<document><page-layout>{page}</page-layout></document>");
        let file = package(&[("content.xml", &content), ("styles.xml", &shared)]);
        let reading = Format::OpenDocument.read(file, &Hints::default());
        assert!(reading.text().starts_with('7') && !reading.text().contains("hidden"), "{content}");
    }
}
