//! The texts of the mail to users. A link only ever opens a page, on which the person then signs in and acts.

use crate::locale::{attention_name, t, tf};
use crate::model::{Attention, Letter, WorkflowRun, Workspace};
use crate::pipeline::deliver::chat::invoice_name;

const MAX_LISTED: usize = 20;

pub fn invitation(workspace: &Workspace, link: &str) -> Letter {
    let text = tf(
        "You are invited to the workspace {} in Despacho. Choose a password at this link. It works once, within 7 days.",
        &[&workspace.label],
    );
    with_password_link(tf("Your invitation to {}", &[&workspace.label]), &text, link)
}

pub fn invitation_to_sign_on(workspace: &Workspace, link: &str) -> Letter {
    let text = tf(
        "You are invited to the workspace {} in Despacho. Sign in here with your company account.",
        &[&workspace.label],
    );
    Letter {
        subject: tf("Your invitation to {}", &[&workspace.label]),
        text: format!("{text}\n\n{link}\n"),
        password_link: None,
    }
}

pub fn password_reset(link: &str) -> Letter {
    let text = t(
        "Choose a new password at this link. It works once, within an hour. If you did not ask for it, do nothing, and your password stays as it is.",
    );
    with_password_link(t("Your new password for Despacho").to_owned(), text, link)
}

fn with_password_link(subject: String, text: &str, link: &str) -> Letter {
    Letter { subject, text: format!("{text}\n\n{link}\n"), password_link: Some(link.to_owned()) }
}

pub fn waiting(workspace: &Workspace, runs: &[&WorkflowRun], app_url: &str) -> Letter {
    let subject = match runs {
        [run] => tf("To approve: {}", &[&name_of(run)]),
        _ => tf("{} invoices wait for your approval", &[&runs.len()]),
    };
    Letter { subject, text: list(workspace, runs, app_url) + &footer(workspace, app_url), password_link: None }
}

/// `others` is what needs a person, apart from approvals.
pub fn digest(workspace: &Workspace, runs: &[&WorkflowRun], others: &Attention, app_url: &str) -> Letter {
    let mut text = if runs.is_empty() { String::new() } else { list(workspace, runs, app_url) };
    if !others.0.is_empty() {
        let counts = others.0.iter().map(|&(kind, count)| format!("{}: {count}\n", attention_name(kind)));
        text += &format!("{}{app_url}/?workspace={}\n\n", String::from_iter(counts), workspace.id);
    }
    Letter {
        subject: tf("What needs you in {}", &[&workspace.label]),
        text: text + &footer(workspace, app_url),
        password_link: None,
    }
}

fn list(workspace: &Workspace, runs: &[&WorkflowRun], app_url: &str) -> String {
    let mut text = tf("This waits for your approval in {}:", &[&workspace.label]) + "\n\n";
    for run in runs.iter().take(MAX_LISTED) {
        text += &format!("{}\n{app_url}/approvals/{}?workspace={}\n\n", name_of(run), run.id, workspace.id);
    }
    if runs.len() > MAX_LISTED {
        let more = tf("There are {} more:", &[&(runs.len() - MAX_LISTED)]);
        text += &format!("{more}\n{app_url}/approvals?show=mine&workspace={}\n\n", workspace.id);
    }
    text
}

fn name_of(run: &WorkflowRun) -> String {
    invoice_name(&run.result).unwrap_or_else(|| t("A document").to_owned())
}

fn footer(workspace: &Workspace, app_url: &str) -> String {
    format!("{}\n{app_url}/account?workspace={}\n", t("Choose which mail you get:"), workspace.id)
}
