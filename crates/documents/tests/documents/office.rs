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
    let link = |kind: &str, target: &str| {
        let kind = format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!("<Relationships><Relationship Id='a' Type='{kind}' Target='{target}'/></Relationships>")
    };
    let styles = "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='0.00;[Red]0.00'/></numFmts>\
                  <cellXfs><xf numFmtId='0'/><xf numFmtId='164'/></cellXfs></styleSheet>";
    let workbook = package(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", "<workbook xmlns:r='r'><sheets><sheet name='A' r:id='a'/></sheets></workbook>"),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "worksheets/a.xml")),
        ("xl/styles.xml", styles),
        ("xl/worksheets/a.xml", &format!("<worksheet><sheetData><row r='1'>{cells}</row></sheetData></worksheet>")),
    ]);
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
