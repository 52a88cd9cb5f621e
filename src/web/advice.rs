//! Advice that tells a user what to do about a failed step, a failed agent run or a held e-mail.

use despacho_workflow::{Effect, FailureCode, StepStatus};

use crate::locale::{t, tf};
use crate::model::{AgentFailure, HoldReason, WorkflowStep};

/// `has_had_effect` is true if any step of the run took effect or may have, in which case a reprocess could book the
/// invoice twice.
pub fn for_step(step: &WorkflowStep, has_had_effect: bool) -> Option<&'static str> {
    if step.outcome_unknown {
        return Some(t("The request may have arrived. Look in the destination before you resume."));
    }
    if step.effect == Effect::Unknown && step.status == StepStatus::Failed {
        return Some(match step.response.status {
            Some(300..400) => t(
                "Redirects are not followed, and the request may have taken effect. Look in the destination, and put the final address in the agent.",
            ),
            _ => t(
                "The request may have taken effect in spite of this answer. Look in the destination before you resume.",
            ),
        });
    }
    Some(match step.error_code? {
        FailureCode::UnexpectedStatus => match step.response.status {
            Some(401 | 403) => t("The destination refused the credential. Update the secret, and resume."),
            Some(408 | 429 | 500..) => t("The destination was busy or broken. Resume once it works again."),
            _ => t("The destination refused the request, and its response should say why. Fix that, and resume."),
        },
        FailureCode::UnexpectedAnswer => {
            t("The destination's answer is not the one that the step expects. Fix the cause, and resume.")
        }
        FailureCode::NotReady => t("The destination did not finish in time. Resume to ask it again."),
        FailureCode::OutOfResources => t("Nothing was sent, since this server was overloaded. Resume."),
        FailureCode::DependencyFailed => t("It will be sent once the step that it depends on has succeeded."),
        FailureCode::HostNotAllowed | FailureCode::UrlNotAllowed => {
            t("If this address is right, an admin can allow it with the setting that the error names. Then resume.")
        }
        FailureCode::UndefinedSecret => t("Add the secret in the settings, and resume."),
        FailureCode::TokenUnavailable => {
            t("Connect the secret again in the settings, or check its client, and resume.")
        }
        FailureCode::Unreachable | FailureCode::Interrupted => {
            t("Nothing was sent, since the destination could not be reached. Resume once it can.")
        }
        FailureCode::MailStoreUnavailable => t("The attachment could not be read just then. Resume."),
        FailureCode::AttachmentLost => t(
            "The stored attachment is gone or damaged. Restore it from a backup and resume, or finish this step by hand.",
        ),
        FailureCode::InvalidRequest | FailureCode::NotInResponse if has_had_effect => t(
            "The request could not be put together. Finish this step by hand and dismiss the run, because a reprocess would repeat the steps that were sent.",
        ),
        FailureCode::InvalidRequest | FailureCode::NotInResponse => {
            t("The request could not be put together. Fix the agent, and reprocess.")
        }
    })
}

/// For a correction of a value that the step at `position` has sent.
pub fn for_sent_value(position: usize) -> String {
    tf(
        "Nothing was sent. Step {} has already used a value that you changed, so that value has to stay as it is.",
        &[&position],
    )
}

pub fn for_agent(failure: AgentFailure) -> &'static str {
    match failure {
        AgentFailure::SchemaMissed => t(
            "The document lacks a value that the agent requires, or the model misread it. Enter the invoice by hand, or reprocess.",
        ),
        AgentFailure::UnusableAnswer => t("The model gave no usable answer. Reprocess, perhaps with another model."),
        AgentFailure::ModelFailed => t("Check the agent's model and its provider's key, and reprocess."),
        AgentFailure::UnreadableMessage => t("Restore the message from a backup and reprocess, or ask for it again."),
        AgentFailure::Abandoned => t("If it has not been read since, fix the cause and reprocess."),
    }
}

pub fn for_hold(hold: HoldReason) -> &'static str {
    match hold {
        HoldReason::NoAgent => t("Its inbox has no agent. It goes on by itself once there is one."),
        HoldReason::MonthlyEmailsLimit | HoldReason::MonthlyCostLimit => {
            t("A monthly limit is reached. It goes on when the limit is raised or the month ends.")
        }
        HoldReason::NoModelCredit => {
            t("The account at the model's provider has no credit left. It goes on by itself once it has.")
        }
        HoldReason::UnpricedModel => t("The workspace has a cost limit, and the model has no price."),
        HoldReason::CostInFlight => t("It is waiting its turn under the monthly cost limit."),
    }
}

#[cfg(test)]
mod tests {
    use despacho_workflow::{Author, Json, Redactor, Workflow};

    use super::*;
    use crate::model::{Id, WorkflowRunId};

    #[test]
    fn a_reprocess_is_advised_only_while_nothing_has_had_its_effect() {
        let steps = Json::parse(r#"[{"type": "request", "url": "https://erp.test"}]"#).unwrap();
        let workflow = Workflow::parse(&steps, Author::Model).unwrap();
        let redactor = Redactor::default();
        let mut step = WorkflowStep::pending(WorkflowRunId::new(), 0, &workflow.steps()[0], &redactor);
        step.error_code = Some(FailureCode::MailStoreUnavailable);
        assert!(for_step(&step, false).unwrap().ends_with("Resume."));
        step.error_code = Some(FailureCode::NotInResponse);
        assert!(for_step(&step, false).unwrap().ends_with("and reprocess."));
        assert!(for_step(&step, true).unwrap().contains("by hand"));
    }
}
