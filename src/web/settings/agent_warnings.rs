//! Tells an admin what would keep an agent from booking.

use maud::{Markup, html};

use crate::locale::{self, t, tf};
use crate::model::{Agent, AgentWarning};
use crate::web::fields::Fields;
use crate::web::refusals;
use crate::web::ui::{self, Tone};

pub fn note(agent: &Agent) -> Markup {
    let lines = html! {
        @for warning in &agent.warnings {
            p {
                (sentence(warning))
                @if let AgentWarning::UndefinedSecret(key) = warning {
                    " " a href=(Fields::default().with("key", key).url("/settings/secrets/new")) { (tf("Add {}", &[&key])) }
                }
            }
        }
    };
    html! { @if !agent.warnings.is_empty() { (ui::note(Tone::Warning, lines)) } }
}

fn sentence(warning: &AgentWarning) -> String {
    match warning {
        AgentWarning::ModelUnavailable(why) => tf("The model cannot be asked ({}).", &[why]),
        AgentWarning::NoHosts => {
            t("No host may get secrets and attachments, so steps with either are refused.").to_owned()
        }
        AgentWarning::NoSchema => {
            t("There is no result schema, so nothing checks the values that the steps send.").to_owned()
        }
        AgentWarning::UndefinedSecret(key) => tf("The secret {} is not defined in this workspace.", &[key]),
        AgentWarning::UnconnectedSecret(key) => tf("The secret {} has to be connected. Open it under Secrets.", &[key]),
        AgentWarning::UnfilledRecipe => t("A YOUR_… of the recipe has not been replaced.").to_owned(),
        AgentWarning::ImpossiblePath { field, path } => {
            tf("{} reads {}, which the result can never have.", &[field, path])
        }
        AgentWarning::UnknownFormat(format) => {
            tf("The result schema has the unknown format {}, so any text passes for it.", &[format])
        }
        AgentWarning::ModelShutDown { model, date } => {
            tf("The model {} was shut down on {}.", &[model, &locale::date(*date)])
        }
        AgentWarning::ModelEnding { model, date } => {
            tf("The model {} will be shut down on {}.", &[model, &locale::date(*date)])
        }
        AgentWarning::RefusedStep { position, why } => {
            tf("Step {} would be refused. {}", &[position, &refusals::of_url(why)])
        }
        AgentWarning::UnpricedModel(model) => unpriced(model),
        AgentWarning::UnknownApprover(name) => tf("An approval rule names {}, who is no approver here.", &[name]),
    }
}

pub fn unpriced(model: &str) -> String {
    tf("The model {} has no price, so the cost limit holds all the mail that it would read.", &[&model])
}
