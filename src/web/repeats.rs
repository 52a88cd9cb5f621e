//! Shows the other bookings of an invoice, and asks before one more is made.

use maud::{Markup, html};

use super::failure::Failure;
use super::fields::Fields;
use super::values::ResultValues;
use super::{status_labels, ui};
use crate::actions::Actor;
use crate::actions::crud::view;
use crate::actions::mail::display;
use crate::actions::runs::repeats;
use crate::locale::{t, tf};
use crate::model::{AgentRules, WorkflowRun, WorkflowRunId};

const SHOWN: &str = "shown_repeat";
const ALLOW: &str = "allow_repeat";
const VALUES_SHOWN: usize = 8;
/// How many other bookings are shown with their values. The rest are only linked.
const MAX_DESCRIBED: usize = 5;

/// The other bookings that the form showed, if the user ticked the box to go on in spite of them.
pub fn accepted(typed: &Fields) -> Vec<WorkflowRunId> {
    if typed.given(ALLOW).is_some() { shown(typed) } else { Vec::new() }
}

fn shown(typed: &Fields) -> Vec<WorkflowRunId> {
    typed.all(SHOWN).iter().filter_map(|id| id.parse().ok()).collect()
}

/// Lists the run's other bookings with a box to accept them, or is empty if there are none.
/// `refused_for` is a booking that an action has just found. It is passed in because, after a correction, the stored
/// run may not share a key with it yet.
pub async fn question(
    actor: &Actor,
    run: &WorkflowRun,
    typed: &Fields,
    refused_for: Option<WorkflowRunId>,
) -> Result<Markup, Failure> {
    let mut others = repeats::of_run(actor, run).await?;
    for id in shown(typed).into_iter().chain(refused_for) {
        if !others.iter().any(|other| other.id == id) {
            others.push(view::by_id(actor, id).await?);
        }
    }
    let accepted = accepted(typed);
    let is_accepted = others.iter().all(|other| accepted.contains(&other.id));
    // A run and its resume are one booking, which two entries would make look like two.
    let is_resumed = |run: &WorkflowRun| others.iter().any(|other| other.resumed_from == Some(run.id));
    Ok(html! {
        @if !others.is_empty() {
            div.note.bad.repeats {
                p { b { (t("This may book an invoice a second time.")) } }
                @if refused_for.is_some() {
                    p role="alert" tabindex="-1" autofocus { (t("Nothing was sent. Look at the other booking, and tick the box to go on.")) }
                }
                @for other in &others { input type="hidden" name=(SHOWN) value=(other.id); }
                @for (index, other) in others.iter().filter(|other| !is_resumed(other)).enumerate() {
                    @let rules = if index < MAX_DESCRIBED {
                        Some(display::rules(actor, other.agent_run_id).await?)
                    } else {
                        None
                    };
                    (booking(other, rules.as_ref()))
                }
                label.choice { input type="checkbox" name=(ALLOW) checked[is_accepted]; (t("Book it all the same")) }
            }
        }
    })
}

fn booking(run: &WorkflowRun, rules: Option<&AgentRules>) -> Markup {
    html! {
        div.other {
            p {
                (ui::badge(status_labels::of_run(run))) " " (ui::time(run.created_at))
                @if let Some(who) = run.approval.as_ref().and_then(|approval| approval.decided_by.as_ref()) {
                    " · " (tf("Approved by {}", &[who]))
                }
                " · " (link_to(run.id))
            }
            @if let Some(rules) = rules {
                (ResultValues::new(&run.result, rules.outline_of_run()).without_blanks()
                    .first(VALUES_SHOWN).read_only())
            }
        }
    }
}

pub fn link_to(run: WorkflowRunId) -> Markup {
    html! { a href={"/runs/" (run)} target="_blank" { (t("Open the other invoice")) } }
}
