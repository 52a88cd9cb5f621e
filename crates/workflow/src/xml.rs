//! Gives an XML response paths, by reading it into JSON.
//!
//! An element is its text, or else an object of its children and attributes by their local names. Children of one name
//! are an array. The attributes of an element with text stand beside it, as `NAME@ATTRIBUTE`.

use indexmap::IndexMap;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::Json;

const MAX_DEPTH: usize = 48;

#[derive(Debug, thiserror::Error)]
pub(crate) enum XmlError {
    #[error(transparent)]
    Syntax(#[from] quick_xml::Error),
    #[error("it has a DTD, or an entity that would need one")]
    Dtd,
    #[error("it is nested more than {MAX_DEPTH} levels deep")]
    TooDeep,
    #[error("it ends before its root element does")]
    Unfinished,
}

/// An element whose end has not been read yet.
#[derive(Default)]
struct Element {
    name: String,
    attributes: Vec<(String, String)>,
    is_nil: bool,
    children: IndexMap<String, Vec<Json>>,
    text: String,
}

pub(crate) fn parse(text: &str) -> Result<Json, XmlError> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut ancestors = Vec::new();
    let mut current = Element::default();
    loop {
        match reader.read_event()? {
            Event::Start(_) if ancestors.len() == MAX_DEPTH => return Err(XmlError::TooDeep),
            Event::Start(tag) => ancestors.push(std::mem::replace(&mut current, Element::open(&tag)?)),
            Event::End(_) => {
                let child = std::mem::replace(&mut current, ancestors.pop().ok_or(XmlError::Unfinished)?);
                current.add(child);
            }
            Event::Text(text) => current.text.push_str(&text.xml10_content()),
            Event::CData(text) => current.text.push_str(&text.xml10_content()),
            Event::GeneralRef(entity) => match entity.resolve_char_ref()? {
                Some(character) => current.text.push(character),
                None => current.text.push_str(resolve_xml_entity(&entity.xml10_content()).ok_or(XmlError::Dtd)?),
            },
            Event::DocType(_) => return Err(XmlError::Dtd),
            Event::Eof if ancestors.is_empty() && !current.children.is_empty() => return Ok(current.into_object()),
            Event::Eof => return Err(XmlError::Unfinished),
            _ => {}
        }
    }
}

impl Element {
    fn open(tag: &BytesStart) -> Result<Self, quick_xml::Error> {
        let mut element = Self { name: tag.local_name().into_inner().to_owned(), ..Self::default() };
        // The check for repeated attributes takes quadratic time.
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute?;
            let name = attribute.key.local_name().into_inner().to_owned();
            let value = attribute.normalized_value(XmlVersion::Implicit1_0)?.into_owned();
            if name == "nil" {
                element.is_nil = matches!(value.as_str(), "true" | "1");
            } else if attribute.key.as_namespace_binding().is_none() {
                element.attributes.push((name, value));
            }
        }
        Ok(element)
    }

    fn add(&mut self, child: Self) {
        let name = child.name.clone();
        let text = child.text.trim();
        let value = if child.is_nil {
            Json::Null
        } else if child.children.is_empty() && (!text.is_empty() || child.attributes.is_empty()) {
            for (attribute, value) in child.attributes {
                // A long name would be copied for each attribute, and could make a small answer large.
                let name = &name[..name.floor_char_boundary(128)];
                self.children.entry(format!("{name}@{attribute}")).or_default().push(value.into());
            }
            text.to_owned().into()
        } else {
            child.into_object()
        };
        self.children.entry(name).or_default().push(value);
    }

    fn into_object(self) -> Json {
        let attributes = self.attributes.into_iter().map(|(name, value)| (name, value.into()));
        let one_or_several = |values: Vec<_>| <[_; 1]>::try_from(values).map_or_else(Json::Array, |[only]| only);
        let children = self.children.into_iter().map(|(name, values)| (name, one_or_several(values)));
        Json::Object(attributes.chain(children).collect())
    }
}
