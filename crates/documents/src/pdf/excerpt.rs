//! Writes some pages of a PDF as a PDF of their own.

use hayro_write::pdf_writer::{Pdf, Ref};
use hayro_write::{ChunkSettings, ExtractionQuery};

use crate::Note;

/// Why pages could not be taken out of a PDF.
#[derive(Debug, thiserror::Error)]
pub enum ExcerptError {
    #[error("{}", .0.message)]
    DoesNotOpen(Note),
    #[error("the PDF does not have all of those pages")]
    NoSuchPage,
}

/// A PDF of the pages with these indices. It has no password, and the same input always gives the same bytes.
pub fn pdf_excerpt(bytes: Vec<u8>, passwords: &[String], indices: &[usize]) -> Result<Vec<u8>, ExcerptError> {
    let (whole, _) = super::open(bytes, passwords).map_err(ExcerptError::DoesNotOpen)?;
    let queries: Vec<_> = indices.iter().copied().map(ExtractionQuery::new_page).collect();
    let mut next_object = Ref::new(1);
    let catalog = next_object.bump();
    let extracted = hayro_write::extract(&whole, Box::new(|| next_object.bump()), ChunkSettings::default(), &queries)
        .map_err(|_| ExcerptError::NoSuchPage)?;
    let pages: Vec<Ref> =
        extracted.root_refs.into_iter().collect::<Result<_, _>>().map_err(|_| ExcerptError::NoSuchPage)?;

    let mut excerpt = Pdf::new();
    excerpt.catalog(catalog).pages(extracted.page_tree_parent_ref);
    excerpt.pages(extracted.page_tree_parent_ref).count(pages.len() as i32).kids(pages);
    excerpt.extend(&extracted.chunk);
    Ok(excerpt.finish())
}
