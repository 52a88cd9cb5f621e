//! Values in a URL stay values: once the step's own text has left the host, none can add a segment or a parameter.

use url::Url;

use super::body_builder::ResolvedText;
use crate::escape::Escape;
use crate::reference::{Filter, Placeholder, Reference};
use crate::resolve::{Resolver, Value};
use crate::template::{Part, Template};
use crate::{Taint, Unsent};

pub(super) struct ResolvedUrl {
    pub line: ResolvedText,
    pub host_is_secret: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum UrlPart {
    Origin,
    Path,
    Query,
}

pub(super) fn resolve<'a>(
    template: &'a Template,
    resolver: &mut Resolver<'a>,
    taint: &Taint,
) -> Result<ResolvedUrl, Unsent> {
    let mut line = ResolvedText::default();
    let mut place = UrlPart::Origin;
    for part in template.parts() {
        let is_raw = matches!(part, Part::Placeholder(placeholder) if placeholder.filter == Some(Filter::Raw));
        let is_from_result = matches!(part, Part::Placeholder(Placeholder { reference: Reference::Result(_), .. }));
        for value in resolver.values(part)? {
            let escape = match (&value, place) {
                (Value::Own(_), _) | (_, UrlPart::Origin) | (Value::Secret(_), UrlPart::Path) => Escape::None,
                _ if is_raw => Escape::None,
                _ => Escape::UrlComponent,
            };
            if place == UrlPart::Path && is_from_result && matches!(&value, Value::Text(text) if text.is_empty()) {
                return Err(Unsent::EmptyInPath);
            }
            if let Value::Own(text) = value {
                place = place.after(text);
            }
            line.push(&value, escape, resolver)?;
        }
    }
    if has_dot_segment(&line.wire) {
        return Err(Unsent::DotSegment);
    }
    // Whatever tricks the spelling plays on the parser, a host that the opening text gives by itself is no secret.
    let host = |url: &str| Url::parse(url).ok()?.host_str().map(str::to_owned);
    let is_own_host =
        matches!(template.parts().first(), Some(Part::Text(opening)) if host(opening) == host(&line.wire));
    let may_hold_a_secret =
        template.placeholders().any(|each| matches!(each.reference, Reference::Secret(_) | Reference::Step(..)));
    let host_is_secret = !taint.secrets.is_empty() && may_hold_a_secret && !is_own_host;
    Ok(ResolvedUrl { line, host_is_secret })
}

impl UrlPart {
    fn after(self, own_text: &str) -> Self {
        if own_text.contains(['?', '#']) {
            Self::Query
        } else if self == Self::Origin && own_text.replacen("://", "", 1).contains(['/', '\\']) {
            Self::Path
        } else {
            self
        }
    }
}

/// In every spelling that the URL parser would resolve away.
fn has_dot_segment(url: &str) -> bool {
    let path = url.split(['?', '#']).next().unwrap_or_default();
    let path = path.trim_end_matches(|character| character <= ' ').replace(['\t', '\r', '\n'], "");
    path.to_ascii_lowercase().replace("%2e", ".").split(['/', '\\']).any(|segment| matches!(segment, "." | ".."))
}
