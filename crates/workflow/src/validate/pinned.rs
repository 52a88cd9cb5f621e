//! Makes the extra checks on pinned steps, which an operator writes.
//! They ensure that whatever fills a placeholder stays a value, and cannot change the request's host or structure.

use url::Url;

use super::{Author, Checked, InvalidWorkflow, fault};
use crate::reference::{Filter, Placeholder, Reference};
use crate::step::Slot;
use crate::template::{Part, Template};
use crate::{Json, Unsent, Workflow};

impl Workflow {
    pub fn parse_pinned(definition: &Json) -> Checked<Self> {
        let workflow = Self::parse(definition, Author::Operator)?;
        for (position, step) in workflow.steps.iter().enumerate() {
            for (field, slot, template) in step.templates() {
                check(template, slot, position).map_err(|fault| fault.inside(field).inside(position))?;
            }
        }
        Ok(workflow)
    }
}

fn check(template: &Template, slot: Slot, position: usize) -> Checked<()> {
    let mut text_before = String::new();
    let mut is_quoted = false;
    for part in template.parts() {
        match part {
            Part::Text(text) => {
                text_before.push_str(text);
                is_quoted ^= text.replace("\\\\", "").replace("\\\"", "").matches('"').count() % 2 == 1;
            }
            Part::Malformed(Unsent::InvalidExpression(invalid)) => {
                return Err(InvalidWorkflow::of_expression((**invalid).clone()));
            }
            Part::Malformed(why) => return fault("", why.to_string()),
            Part::Placeholder(Placeholder { reference: Reference::Step(source, _), .. }) if *source >= position => {
                return fault("", Unsent::NotEarlier(*source).to_string());
            }
            Part::Placeholder(placeholder) => {
                if let Some(why) = reason_to_refuse(placeholder, slot, &text_before, is_quoted) {
                    return fault("", format!("`{}` {why}", placeholder.text));
                }
                text_before.push_str(if text_before.is_empty() { "https://1" } else { "1" });
            }
        }
    }
    Ok(())
}

fn reason_to_refuse(placeholder: &Placeholder, slot: Slot, text_before: &str, is_quoted: bool) -> Option<&'static str> {
    Some(match (slot, placeholder.filter) {
        _ if placeholder.is_secret() => return None,
        (_, Some(Filter::Raw)) => "has `raw`, which a pinned workflow allows only on a secret",
        (Slot::Url, _) if !is_past_host(text_before) => {
            "could choose the host: only a secret may stand before the URL's path"
        }
        (Slot::Name, _) => "could choose a field: only a secret may stand in a name",
        (Slot::StringBody, Some(Filter::Json)) if text_before.trim_start().starts_with('<') => {
            "stands in XML, so it needs `| xml`"
        }
        (Slot::StringBody, Some(Filter::Xml)) if text_before.trim_start().starts_with(['{', '[']) => {
            "stands in JSON, so it needs `| json`"
        }
        (Slot::StringBody, Some(Filter::Json)) if is_quoted => "brings its own quotes, so write none around it",
        (Slot::StringBody, None | Some(Filter::OData | Filter::QuickBooks)) if !placeholder.carries_bytes() => {
            "needs `| json` or `| xml` in a string body"
        }
        _ => return None,
    })
}

/// Whether the URL's host is complete in this text. The URL parser decides, because it reads `https:/x` and
/// `https:///x` as the host `x`.
fn is_past_host(text_before: &str) -> bool {
    // A leading secret that is followed by `:/` or `//` is only the scheme, so its stand-in host is removed.
    let text_before = text_before.replacen("https://1:/", "https:/", 1).replacen("https://1//", "https://", 1);
    let origin = |rest| Url::parse(&format!("{text_before}{rest}")).ok().map(|url| url.origin());
    origin("").is_some() && origin("") == origin("@elsewhere.invalid")
}
