//! What a destination answered, and what later steps can read from it.

use std::borrow::Cow;
use std::sync::OnceLock;

use indexmap::IndexMap;

use crate::reference::{Filter, Placeholder, Reference, ResponsePart};
use crate::{Json, JsonError, MAX_RESPONSE_BYTES, Step, Taint, Unsent};

/// The unredacted HTTP response to a request.
#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
pub struct Response {
    pub status: u16,
    /// Names in lower case, in the order received.
    pub headers: Vec<(String, String)>,
    pub body: String,
    /// Reading stopped at [`MAX_RESPONSE_BYTES`].
    pub truncated: bool,
    pub from_private_address: bool,
    /// The secrets that the request had, or that the response repeats where later steps read it. A resume redacts them
    /// even if they were changed since.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub secrets: Vec<String>,
}

impl Response {
    /// `name` is in lower case.
    pub fn header_values(&self, name: &str) -> impl Iterator<Item = &str> {
        self.headers.iter().filter(move |(each, _)| each == name).map(|(_, value)| value.as_str())
    }

    /// Why `reader` could not be sent if this were the response of the step at `position`.
    pub fn check_readable_by(&self, reader: &Step, position: usize) -> Result<(), Unsent> {
        let output = StepOutput::new(self.clone(), Taint::default());
        for (_, placeholder) in reader.placeholders() {
            if let Reference::Step(source, part) = &placeholder.reference
                && *source == position
            {
                output.read_for(part, placeholder).map_err(|why| Unsent::NotInResponse { position, why })?;
            }
        }
        Ok(())
    }

    /// Repeated headers are joined with commas.
    pub(crate) fn merged_headers(&self) -> IndexMap<&str, String> {
        let mut merged = IndexMap::<&str, String>::new();
        for (name, value) in &self.headers {
            merged.entry(name).and_modify(|all| all.extend([", ", value])).or_insert_with(|| value.clone());
        }
        merged
    }

    fn is_json(&self) -> bool {
        self.header_values("content-type").any(|value| {
            let media_type = value.split(';').next().unwrap_or_default().trim().to_ascii_lowercase();
            media_type.ends_with("/json") || media_type.ends_with("+json")
        })
    }
}

/// A response as later steps see it: whole and unredacted.
pub(crate) struct StepOutput {
    pub response: Response,
    /// A response may repeat whatever its request carried.
    pub taint: Taint,
    json: OnceLock<Result<Json, JsonError>>,
}

impl StepOutput {
    pub fn new(response: Response, mut taint: Taint) -> Self {
        taint.private |= response.from_private_address;
        Self { response, taint, json: OnceLock::new() }
    }

    /// Returns the value, or a clause that says why there is none.
    pub fn read(&self, part: &ResponsePart) -> Result<Cow<'_, Json>, String> {
        let text = |text: String| Cow::Owned(Json::String(text));
        match part {
            ResponsePart::Status => Ok(Cow::Owned(Json::from(u64::from(self.response.status)))),
            ResponsePart::Header(name) => self
                .response
                .merged_headers()
                .swap_remove(name.as_str())
                .map(text)
                .ok_or_else(|| format!("has no header `{name}`")),
            ResponsePart::Body(_) if self.response.truncated => {
                Err(format!("is larger than {} MiB, so its body was not read whole", MAX_RESPONSE_BYTES >> 20))
            }
            ResponsePart::Body(path) if path.is_empty() => Ok(text(self.response.body.clone())),
            ResponsePart::Body(path) => {
                let value = path.iter().try_fold(self.json()?, |value, key| value.get(key));
                value.map(Cow::Borrowed).ok_or_else(|| format!("has nothing at `body.{}`", path.join(".")))
            }
        }
    }

    /// Like [`read`](Self::read). Null is a value only under the filter `json`.
    pub fn read_for(&self, part: &ResponsePart, placeholder: &Placeholder) -> Result<Cow<'_, Json>, String> {
        let value = self.read(part)?;
        match (&*value, part) {
            (Json::Null, ResponsePart::Body(path)) if placeholder.filter != Some(Filter::Json) => {
                Err(format!("has null at `body.{}`", path.join(".")))
            }
            _ => Ok(value),
        }
    }

    fn json(&self) -> Result<&Json, String> {
        if !self.response.is_json() {
            return Err("does not have a JSON content type, so its body has no paths".to_owned());
        }
        let parsed = self.json.get_or_init(|| Json::parse(&self.response.body));
        parsed.as_ref().map_err(|error| format!("is not valid JSON: {error}"))
    }
}
