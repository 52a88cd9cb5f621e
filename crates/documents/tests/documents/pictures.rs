use std::io::Cursor;

use despacho_documents::*;
use image::{DynamicImage, GenericImageView, ImageFormat, Rgba, RgbaImage};

use crate::support::*;

fn drawn(bytes: &[u8], page: usize) -> Result<DynamicImage, PictureError> {
    let picture = display::draw_page(Format::of(bytes, "").unwrap(), bytes.to_vec(), &[], page)?;
    assert!(display::fit_as_it_is(&picture).is_some());
    Ok(image::load_from_memory(&picture).unwrap())
}

fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Vec::new();
    picture.into().write_to(Cursor::new(&mut bytes), format).unwrap();
    bytes
}

#[test]
fn each_page_of_a_fax_is_converted_in_whichever_coding() {
    let (group_4, group_3) = (document("fax.tiff"), document("fax-group-3.tiff"));
    assert_eq!((read(&group_4, &[]).pages.len(), read(&group_3, &[]).pages.len()), (1, 2));
    let first = drawn(&group_3, 0).unwrap();
    assert!(drawn(&group_3, 1).unwrap().rotate180() == first && drawn(&group_3, 2).is_err());
    for page in [first, drawn(&group_4, 0).unwrap()] {
        let ink = page.as_bytes().iter().filter(|&&level| level == 0).count();
        assert!(page.dimensions() == (1000, 1300) && (1000..100_000).contains(&ink), "{ink}");
    }
}

#[test]
fn a_large_photo_is_scaled_down_also_from_heic() {
    let large = encoded(image::GrayImage::new(3024, 4032), ImageFormat::Png);
    for photo in [large, document("photo.heic")] {
        assert_eq!(display::fit_as_it_is(&photo), None);
        assert_eq!(drawn(&photo, 0).unwrap().dimensions(), (1936, 2581));
    }
    assert_eq!(display::fit_as_it_is(&document("pasted.png")), Some("image/png"));
}

#[test]
fn a_photo_is_turned_as_its_camera_noted_and_transparency_is_white() {
    let jpeg = encoded(image::GrayImage::new(30, 20), ImageFormat::Jpeg);
    let turn_right = b"\xff\xe1\x00\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    assert_eq!(drawn(&[&jpeg[..2], turn_right, &jpeg[2..]].concat(), 0).unwrap().dimensions(), (20, 30));
    let clear = encoded(RgbaImage::from_pixel(2, 2, Rgba([0; 4])), ImageFormat::Png);
    assert_eq!(drawn(&clear, 0).unwrap().get_pixel(0, 0), Rgba([255; 4]));
}

#[test]
fn a_huge_declared_picture_is_refused_before_it_is_decoded_also_in_a_pdf() {
    let mut png = document("pasted.png");
    png[16..24].copy_from_slice(&[60_000_u32.to_be_bytes(); 2].concat());
    let reading = read(&png, &[]);
    assert!(
        reading.pages.is_empty()
            && reading.notes[0].message.contains("60000 by 60000 pixels, and the limit is 100 million")
    );
    let pdf = pdf_with("", (60_000, 60_000), &["600 0 0 800 0 0 cm /Picture Do"]);
    assert!(matches!(drawn(&pdf, 0), Err(PictureError::TooLarge(60_000, 60_000))));
}
