//! Decodes the pages of a TIFF, also in the codings and the oblong pixels of a fax.

use std::io::Cursor;

use hayro_ccitt::{DecodeSettings, DecoderContext, EncodingMode};
use image::imageops::FilterType;
use image::metadata::Orientation;
use image::{DynamicImage, GrayImage};
use tiff::decoder::Decoder;
use tiff::decoder::ifd::Value;
use tiff::tags::Tag;

use super::{PictureError, check_pixels, decode_common, undecodable};
use crate::pdf::MAX_PAGES;

const GROUP_3_OPTIONS: Tag = Tag::Unknown(292);
/// The bit of `NewSubfileType` that marks a thumbnail.
const REDUCED: u32 = 1;
/// A fax has half as many rows as columns to the inch. A larger ratio is a mistake in the file.
const MAX_OBLONG: f64 = 4.0;

type Directory<'a> = Decoder<Cursor<&'a [u8]>>;

/// The numbers of the file's pictures that are pages, up to one more than the limit.
pub fn pages(bytes: &[u8]) -> Vec<usize> {
    let Ok(mut directory) = Decoder::new(Cursor::new(bytes)) else { return Vec::new() };
    let mut pages = Vec::new();
    for number in 0..=2 * MAX_PAGES {
        pages.extend((tag(&mut directory, Tag::NewSubfileType).unwrap_or(0) & REDUCED == 0).then_some(number));
        if !directory.more_images() {
            break;
        }
        if directory.next_image().is_err() {
            // A page that is damaged still counts, so that it gets a note.
            pages.push(number + 1);
            break;
        }
    }
    pages
}

pub fn decode(bytes: &[u8], page: usize) -> Result<DynamicImage, PictureError> {
    let mut directory = Decoder::new(Cursor::new(bytes)).map_err(undecodable)?;
    directory.seek_to_image(*pages(bytes).get(page).ok_or(PictureError::NoSuchPage)?).map_err(undecodable)?;
    let (width, height) = directory.dimensions().map_err(undecodable)?;
    check_pixels(width.into(), height.into())?;
    let orientation = tag(&mut directory, Tag::Orientation).and_then(|code| Orientation::from_exif(code as u8));
    let Some(encoding) = fax_encoding(&mut directory) else {
        let picture = decode_common(&with_first_page(bytes, &mut directory).ok_or(PictureError::NoSuchPage)?)?;
        let is_turned = picture.width() != width;
        return if is_turned { Ok(picture) } else { with_square_pixels(picture, &mut directory) };
    };
    let fax = decode_fax(bytes, &mut directory, encoding, width, height)?;
    let mut picture = with_square_pixels(fax.into(), &mut directory)?;
    picture.apply_orientation(orientation.unwrap_or(Orientation::NoTransforms));
    Ok(picture)
}

/// A copy of the file whose header points at the current page, since the picture library reads only the first.
fn with_first_page(bytes: &[u8], directory: &mut Directory) -> Option<Vec<u8>> {
    let offset = u32::try_from(directory.ifd_pointer()?.0).ok()?;
    let offset = if bytes.starts_with(b"II") { offset.to_le_bytes() } else { offset.to_be_bytes() };
    Some([bytes.get(..4)?, &offset, bytes.get(8..)?].concat())
}

/// The page's fax coding if it has one, and whether its rows begin at whole bytes.
fn fax_encoding(directory: &mut Directory) -> Option<(EncodingMode, bool)> {
    match tag(directory, Tag::Compression)? {
        _ if tag(directory, Tag::TileWidth).is_some() => None,
        2 => Some((EncodingMode::Group3_1D, true)),
        3 if tag(directory, GROUP_3_OPTIONS).unwrap_or(0) & 1 == 0 => Some((EncodingMode::Group3_1D, false)),
        3 => Some((EncodingMode::Group3_2D, false)),
        4 => Some((EncodingMode::Group4, false)),
        _ => None,
    }
}

fn decode_fax(
    bytes: &[u8],
    directory: &mut Directory,
    (encoding, rows_are_byte_aligned): (EncodingMode, bool),
    columns: u32,
    rows: u32,
) -> Result<GrayImage, PictureError> {
    let rows_per_strip = tag(directory, Tag::RowsPerStrip).unwrap_or(rows).min(rows).max(1);
    let are_bits_reversed = tag(directory, Tag::FillOrder) == Some(2);
    let paper = if tag(directory, Tag::PhotometricInterpretation) == Some(1) { 0 } else { 255 };
    let starts = directory.get_tag_u32_vec(Tag::StripOffsets).map_err(undecodable)?;
    let lengths = directory.get_tag_u32_vec(Tag::StripByteCounts).map_err(undecodable)?;
    let end_of_line = encoding != EncodingMode::Group4 && !rows_are_byte_aligned;
    let mut picture = GrayImage::from_pixel(columns, rows, [paper].into());
    let strips = picture.chunks_mut((columns as usize * rows_per_strip as usize).max(1));
    let mut unread = bytes.len();
    for ((start, length), pixels) in starts.into_iter().zip(lengths).zip(strips) {
        // Strips that overlap would be read again and again.
        unread = unread.checked_sub(length as usize).ok_or_else(|| undecodable("it is cut short"))?;
        let strip = bytes.get(start as usize..).and_then(|rest| rest.get(..length as usize));
        let mut strip = strip.ok_or_else(|| undecodable("it is cut short"))?.to_vec();
        if are_bits_reversed {
            strip.iter_mut().for_each(|byte| *byte = byte.reverse_bits());
        }
        let rows = pixels.len() as u32 / columns;
        let settings = DecodeSettings {
            columns,
            rows,
            end_of_block: true,
            end_of_line,
            rows_are_byte_aligned,
            encoding,
            strict: false,
        };
        let mut painter = RowPainter { rows: pixels.chunks_mut(columns as usize), ink: !paper };
        hayro_ccitt::decode(&strip, &mut painter, &mut DecoderContext::new(settings)).map_err(undecodable)?;
    }
    Ok(picture)
}

/// Paints the rows that the fax decoder gives.
struct RowPainter<'a> {
    rows: std::slice::ChunksMut<'a, u8>,
    ink: u8,
}

impl hayro_ccitt::Decoder for RowPainter<'_> {
    fn push_row(&mut self, changes: &[u32]) {
        let Some(row) = self.rows.next() else { return };
        for run in changes.chunks(2) {
            let end = run.get(1).map_or(row.len(), |&end| end as usize);
            row[run[0] as usize..end].fill(self.ink);
        }
    }
}

fn with_square_pixels(picture: DynamicImage, directory: &mut Directory) -> Result<DynamicImage, PictureError> {
    let mut resolution = |name| match directory.find_tag(name) {
        Ok(Some(Value::Rational(dots, units))) => f64::from(dots) / f64::from(units),
        _ => f64::NAN,
    };
    let stretch = resolution(Tag::XResolution) / resolution(Tag::YResolution);
    if !(1.2..MAX_OBLONG).contains(&stretch) {
        return Ok(picture);
    }
    let height = (f64::from(picture.height()) * stretch) as u32;
    check_pixels(picture.width().into(), height.into())?;
    Ok(picture.resize_exact(picture.width(), height, FilterType::Triangle))
}

fn tag(directory: &mut Directory, tag: Tag) -> Option<u32> {
    directory.find_tag_unsigned(tag).ok().flatten()
}
