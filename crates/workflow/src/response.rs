//! What a destination answered, and what later steps can read from it.

use std::borrow::Cow;
use std::sync::OnceLock;

use indexmap::IndexMap;

use crate::reference::{Filter, Placeholder, Reference, ResponsePart};
use crate::{Json, MAX_RESPONSE_BYTES, Redactor, Step, Unsent, complaint, xml};

pub(crate) const NOT_DECODED: &str =
    "has bytes there that are not valid in its charset, which is UTF-8 unless its Content-Type names another";

/// The unredacted HTTP response to a request.
#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
pub struct Response {
    pub status: u16,
    /// Names in lower case, in the order received.
    pub headers: Vec<(String, String)>,
    pub body: String,
    /// Reading or unpacking stopped at [`MAX_RESPONSE_BYTES`].
    pub truncated: bool,
    /// The body could not be unpacked as its `Content-Encoding` says.
    #[serde(default)]
    pub is_damaged: bool,
    /// U+FFFD stands in the body or a header for bytes that could not be decoded.
    #[serde(default)]
    pub has_undecoded_bytes: bool,
    pub from_private_address: bool,
    /// The secrets that the request had, or that the response repeats where later steps read it. A resume redacts them
    /// even if they were changed since.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub secrets: Vec<String>,
}

/// The kinds of body that have paths.
#[derive(PartialEq)]
enum Format {
    Json,
    Xml,
}

impl Response {
    /// `name` is in lower case.
    pub fn header_values(&self, name: &str) -> impl Iterator<Item = &str> {
        self.headers.iter().filter(move |(each, _)| each == name).map(|(_, value)| value.as_str())
    }

    /// Why `reader` could not be sent if this were the response of the step at `position`.
    pub fn check_readable_by(&self, reader: &Step, position: usize) -> Result<(), Unsent> {
        let output = StepOutput::new(self.clone());
        for (_, placeholder) in reader.placeholders() {
            if let Reference::Step(source, part) = &placeholder.reference
                && *source == position
            {
                output.read_for(part, placeholder).map_err(|why| Unsent::NotInResponse { position, why })?;
            }
        }
        // An expression may allow for a missing value, but not for a response that has none of those it reads.
        let parts = reader.parts_read_from(position).filter(|part| *part != ResponsePart::Status);
        let mut faults = Vec::new();
        for part in parts {
            match output.read(&part) {
                Ok(value) if part == ResponsePart::Body(Vec::new()) && value.as_str() == Some("") => {
                    faults.push("has no body".to_owned());
                }
                Ok(_) => return Ok(()),
                Err(why) => faults.push(why),
            }
        }
        faults.pop().map_or(Ok(()), |why| Err(Unsent::NotInResponse { position, why }))
    }

    /// Repeated headers are joined with commas.
    pub(crate) fn merged_headers(&self) -> IndexMap<&str, String> {
        let mut merged = IndexMap::<&str, String>::new();
        for (name, value) in &self.headers {
            merged.entry(name).and_modify(|all| all.extend([", ", value])).or_insert_with(|| value.clone());
        }
        merged
    }

    /// A `Cookie` header with the cookies that were set. Of two with one name, the later counts.
    fn cookies(&self) -> Option<String> {
        let pairs = self.header_values("set-cookie").filter_map(|cookie| cookie.split(';').next()?.split_once('='));
        let by_name: IndexMap<_, _> = pairs.map(|(name, value)| (name.trim(), value.trim())).collect();
        let pairs: Vec<_> = by_name.iter().map(|(name, value)| format!("{name}={value}")).collect();
        (!pairs.is_empty()).then(|| pairs.join("; "))
    }

    fn format(&self) -> Option<Format> {
        self.header_values("content-type").find_map(|value| {
            let media_type = value.split(';').next().unwrap_or_default().trim().to_ascii_lowercase();
            match media_type.rsplit_once(['/', '+'])?.1 {
                "json" => Some(Format::Json),
                "xml" => Some(Format::Xml),
                _ => None,
            }
        })
    }

    /// A clause that says why the body is not there as it was sent.
    fn body_fault(&self) -> Option<String> {
        if self.truncated {
            Some(format!("is larger than {} MiB, so its body was not read whole", MAX_RESPONSE_BYTES >> 20))
        } else {
            self.is_damaged.then(|| "cannot be unpacked as its Content-Encoding says".to_owned())
        }
    }
}

/// A response as later steps see it: whole and unredacted.
pub(crate) struct StepOutput {
    pub response: Response,
    /// The tokens and cookies that the response hands out.
    pub credentials: Vec<String>,
    parsed: OnceLock<Result<Json, String>>,
    masked: OnceLock<MaskedResponse>,
}

/// A response as expressions see it, with the workspace's secrets masked.
pub(crate) struct MaskedResponse {
    pub headers: Json,
    /// The parsed body, or a clause that says why it has no paths.
    pub body: Result<Json, String>,
    /// The text of a body that is whole and has no paths.
    pub text: Option<Json>,
}

impl StepOutput {
    pub fn new(response: Response) -> Self {
        Self { response, credentials: Vec::new(), parsed: OnceLock::new(), masked: OnceLock::new() }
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
            ResponsePart::Cookies => self.response.cookies().map(text).ok_or_else(|| "sets no cookie".to_owned()),
            ResponsePart::Body(path) if path.is_empty() => {
                self.response.body_fault().map_or_else(|| Ok(text(self.response.body.clone())), Err)
            }
            ResponsePart::Body(path) => {
                // XML does not show that an element is a list while it has one item.
                let is_xml = self.response.format() == Some(Format::Xml);
                let child = |value: &'_ Json, key: &String| is_xml && key == "0" && !matches!(value, Json::Array(_));
                let value =
                    path.iter().try_fold(
                        self.parsed()?,
                        |value, key| if child(value, key) { Some(value) } else { value.get(key) },
                    );
                value.map(Cow::Borrowed).ok_or_else(|| format!("has nothing at `body.{}`", path.join(".")))
            }
        }
    }

    /// Like [`read`](Self::read), for a value that is to be sent. Null is a value only under the filter `json`.
    pub fn read_for(&self, part: &ResponsePart, placeholder: &Placeholder) -> Result<Cow<'_, Json>, String> {
        let value = self.read(part)?;
        match (&*value, part) {
            (Json::Null, ResponsePart::Body(path)) if placeholder.filter != Some(Filter::Json) => {
                Err(format!("has null at `body.{}`", path.join(".")))
            }
            _ if self.response.has_undecoded_bytes && value.to_text().contains(char::REPLACEMENT_CHARACTER) => {
                Err(NOT_DECODED.to_owned())
            }
            _ => Ok(value),
        }
    }

    pub fn masked(&self, secret_mask: &Redactor) -> &MaskedResponse {
        self.masked.get_or_init(|| {
            let response = &self.response;
            // A secret may have been changed since the response came. What the response hands out is no secret of ours.
            let mut mask = secret_mask.clone();
            let is_handed_out = |secret: &&String| self.credentials.iter().any(|each| secret.contains(each.as_str()));
            mask.add_secrets(response.secrets.iter().filter(|secret| !is_handed_out(secret)));
            let fault = response.body_fault();
            let body = match self.parsed() {
                Ok(parsed) => Ok((*mask.json(parsed)).clone()),
                Err(_) if fault.is_none() && response.body.trim().is_empty() => Ok(Json::Null),
                Err(why) => Err(why),
            };
            let text = (body.is_err() && fault.is_none()).then(|| mask.redact(&response.body).to_string().into());
            MaskedResponse { headers: (*mask.json(&Json::of(&response.merged_headers()))).clone(), body, text }
        })
    }

    /// What the destination says went wrong, if that can be told from the rest.
    pub fn complaint(&self) -> Option<String> {
        self.parsed().map_or_else(|_| complaint::in_text(&self.response.body), complaint::in_parsed)
    }

    pub fn parsed(&self) -> Result<&Json, String> {
        let Response { body, .. } = &self.response;
        let parse = || match (self.response.body_fault(), self.response.format()) {
            (Some(fault), _) => Err(fault),
            (None, Some(Format::Json)) => Json::parse(body).map_err(|error| format!("is not valid JSON: {error}")),
            (None, Some(Format::Xml)) => xml::parse(body).map_err(|error| format!("is not readable XML: {error}")),
            (None, None) => {
                Err("does not have a JSON content type, or one of XML, so its body has no paths".to_owned())
            }
        };
        self.parsed.get_or_init(parse).as_ref().map_err(String::clone)
    }
}
