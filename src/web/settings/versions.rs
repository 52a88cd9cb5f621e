//! Shows the differences between an agent's versions.

use despacho_workflow::Json;
use maud::{Markup, html};
use similar::{ChangeTag, TextDiff};

use crate::actions::Actor;
use crate::actions::crud::{query, view};
use crate::model::stored_json::VERSION_FIELD;
use crate::model::{Agent, AgentVersion};
use crate::store::list::Query;
use crate::web::failure::Failure;
use crate::web::locale::{t, tf};
use crate::web::ui;

const IGNORED_FIELDS: [&str; 10] = [
    "id",
    "external_id",
    "workspace_id",
    "label",
    "version",
    "warnings",
    "metadata",
    "custom_metadata",
    "created_at",
    "updated_at",
];

pub async fn card(actor: &Actor, agent: &Agent) -> Result<Markup, Failure> {
    let query: Query = query::parse::<AgentVersion>(&[])?;
    let versions: Vec<AgentVersion> = view::list(actor, query.within("agent_id", agent.id)).await?.records;
    let list = html! {
        ol.steps {
            @for pair in versions.windows(2) {
                li { details {
                    summary { span.what { b { (tf("Version {}", &[&pair[0].version])) } } span.quiet { (ui::time(pair[0].created_at)) } }
                    (difference(&as_text(&pair[1]), &as_text(&pair[0])))
                } }
            }
        }
    };
    Ok(html! { @if versions.len() > 1 { (ui::card(t("Versions"), "", list)) } })
}

fn as_text(version: &AgentVersion) -> String {
    let Json::Object(fields) = &version.snapshot else { return String::new() };
    let shown = fields.iter().filter(|(name, _)| *name != VERSION_FIELD && !IGNORED_FIELDS.contains(&name.as_str()));
    shown.map(|(name, value)| format!("{name}:\n{}\n", ui::pretty(&value.to_text()))).collect()
}

fn difference(old: &str, new: &str) -> Markup {
    let diff = TextDiff::configure().timeout(std::time::Duration::from_millis(50)).diff_lines(old, new);
    html! {
        pre.diff tabindex="0" {
            @for (index, group) in diff.grouped_ops(2).iter().enumerate() {
                @if index > 0 { span { "⋯" } }
                @for change in group.iter().flat_map(|operation| diff.iter_changes(operation)) {
                    @match change.tag() {
                        ChangeTag::Delete => del { "− " (change.value()) },
                        ChangeTag::Insert => ins { "+ " (change.value()) },
                        ChangeTag::Equal => span { "  " (change.value()) },
                    }
                }
            }
        }
    }
}
