use despacho_documents::*;

pub fn document(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/files/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn read(bytes: &[u8], passwords: &[&str]) -> Reading {
    let hints = Hints { charset: None, passwords: passwords.iter().map(ToString::to_string).collect() };
    Format::of(bytes, "application/octet-stream").unwrap().read(bytes.to_vec(), &hints)
}

/// The lines of a document's text, with single spaces between their words.
pub fn lines(bytes: &[u8]) -> Vec<String> {
    read(bytes, &[]).text().lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

#[track_caller]
pub fn assert_lines(name: &str, wanted: &[&str]) {
    let found = lines(&document(name));
    for line in wanted {
        assert!(found.contains(&line.to_string()), "{name} lacks {line:?}: {found:#?}");
    }
}

/// A PDF of pages 600 by 800 points with these contents, which may use Courier as `/F` and a picture as `/Picture`.
pub fn pdf_with(page_entries: &str, picture_size: (u32, u32), contents: &[&str]) -> Vec<u8> {
    let (width, height) = picture_size;
    let kids: String = (0..contents.len()).map(|page| format!("{} 0 R ", 10 + 2 * page)).collect();
    let mut pdf = format!(
        "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[{kids}]/Count {}>>endobj\n\
         3 0 obj<</Type/Font/Subtype/Type1/BaseFont/Courier>>endobj\n\
         4 0 obj<</Subtype/Image/Width {width}/Height {height}/ColorSpace/DeviceGray/BitsPerComponent 8/Length 1>>\
         stream\nx\nendstream endobj\n",
        contents.len()
    );
    for (content, number) in contents.iter().zip((10..).step_by(2)) {
        pdf += &format!(
            "{number} 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]{page_entries}/Contents {next} 0 R\
             /Resources<</Font<</F 3 0 R>>/XObject<</Picture 4 0 R>>>>>>endobj\n\
             {next} 0 obj<</Length {}>>stream\n{content}\nendstream endobj\n",
            content.len(),
            next = number + 1
        );
    }
    (pdf + "trailer<</Root 1 0 R>>\n%%EOF").into_bytes()
}

pub fn pdf(contents: &[&str]) -> Vec<u8> {
    pdf_with("", (500, 50), contents)
}

/// Draws the text at 10 points, at which each letter is 6 wide.
pub fn at(x: f64, y: f64, text: &str) -> String {
    format!("BT /F 10 Tf {x} {y} Td ({text}) Tj ET ")
}
