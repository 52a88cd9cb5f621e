//! The layout of words and lines, from a page whose letters the fuzzer places.

#![no_main]

use despacho_documents::{Format, Hints};

/// Codes from 128 on are Hebrew, Arabic, a combining mark, a ligature and an unmapped glyph.
const FONT: &str =
    "/Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding<</Differences[128/uni05D0/uni0627/uni0301/uniFEFB/x]>>";

libfuzzer_sys::fuzz_target!(|steps: Vec<(u8, i8, i8, Vec<u8>)>| {
    let mut content = "BT /F 10 Tf 300 400 Td".to_owned();
    for (operator, x, y, text) in steps {
        let text: String = text.iter().map(|byte| format!("{byte:02x}")).collect();
        let (x, y) = (f32::from(x) / 4.0, f32::from(y) / 4.0);
        content += &match operator % 6 {
            0 => format!(" /F {x} Tf {y} Tc <{text}> Tj"),
            1 => format!(" {x} {y} {} {x} 300 400 Tm <{text}> Tj", -y),
            2 => format!(" /Span<</ActualText<{text}>>>BDC"),
            3 => " EMC".to_owned(),
            _ => format!(" {x} {y} Td <{text}> Tj"),
        };
    }
    let pdf = format!(
        "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n\
         3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources<</Font<</F<<{FONT}>>>>>>>>endobj\n\
         4 0 obj<</Length {}>>stream\n{content}\nendstream endobj\ntrailer<</Root 1 0 R>>\n%%EOF",
        content.len()
    );
    let mut reading = Format::Pdf.read(pdf.into(), &Hints::default());
    for max_bytes in [usize::MAX / 2, 20] {
        reading.shorten(max_bytes);
        let layer = &reading.pages[0].layer;
        assert_eq!(layer.words().count(), layer.text().split_whitespace().count());
    }
});
