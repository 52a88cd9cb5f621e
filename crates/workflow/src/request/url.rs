//! Resolves the placeholders in a step's URL.
//! Values after the host are escaped, so that they cannot add a path segment or a parameter.

use url::Url;

use super::body_builder::ResolvedText;
use crate::escape::Escape;
use crate::reference::{Filter, Placeholder, Reference};
use crate::resolve::{Resolver, Value};
use crate::template::{Part, Template};
use crate::{Taint, Unsent};

/// A step's URL with its placeholders resolved, and whether its host may come from a secret.
pub(super) struct ResolvedUrl {
    pub resolved: ResolvedText,
    pub host_is_secret: bool,
}

/// The section of a URL in which a value stands, which decides how the value is escaped.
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
    let mut resolved = ResolvedText::default();
    let mut place = UrlPart::Origin;
    for part in template.parts() {
        let is_raw = matches!(part, Part::Placeholder(placeholder) if placeholder.filter == Some(Filter::Raw));
        let is_from_result = matches!(
            part,
            Part::Placeholder(Placeholder { reference: Reference::Result(_) | Reference::Expression(_), .. })
        );
        for value in resolver.values(part)? {
            let escape = match (&value, place) {
                (Value::Literal(_), _) | (_, UrlPart::Origin) | (Value::Secret(_), UrlPart::Path) => Escape::None,
                _ if is_raw => Escape::None,
                _ => Escape::UrlComponent,
            };
            if place == UrlPart::Path && is_from_result && matches!(&value, Value::Text(text) if text.is_empty()) {
                return Err(Unsent::EmptyInPath);
            }
            if let Value::Literal(text) = value {
                place = place.after(text);
            }
            resolved.push(&value, escape, resolver)?;
        }
    }
    if has_dot_segment(&resolved.wire) {
        return Err(Unsent::DotSegment);
    }
    // The host is not secret if the step's opening text alone parses to the same host, however it is spelt.
    let host = |url: &str| Url::parse(url).ok()?.host_str().map(str::to_owned);
    let is_own_host =
        matches!(template.parts().first(), Some(Part::Text(opening)) if host(opening) == host(&resolved.wire));
    let may_hold_a_secret =
        template.placeholders().any(|each| matches!(each.reference, Reference::Secret(_) | Reference::Step(..)));
    let host_is_secret = !taint.secrets.is_empty() && may_hold_a_secret && !is_own_host;
    Ok(ResolvedUrl { resolved, host_is_secret })
}

impl UrlPart {
    fn after(self, literal: &str) -> Self {
        if literal.contains(['?', '#']) {
            Self::Query
        } else if self == Self::Origin && literal.replacen("://", "", 1).contains(['/', '\\']) {
            Self::Path
        } else {
            self
        }
    }
}

/// Whether the path has a segment `.` or `..`, in any spelling that the URL parser would resolve away.
fn has_dot_segment(url: &str) -> bool {
    let path = url.split(['?', '#']).next().unwrap_or_default();
    let path = path.trim_end_matches(|character| character <= ' ').replace(['\t', '\r', '\n'], "");
    path.to_ascii_lowercase().replace("%2e", ".").split(['/', '\\']).any(|segment| matches!(segment, "." | ".."))
}
