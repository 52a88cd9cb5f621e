//! Issues and verifies the CSRF token that every form carries. The token also names the workspace that its page showed,
//! and differs on each page, so that a form which is sent twice can be told from two forms.

use crate::auth::password::{digest_of, new_ticket};
use crate::model::WorkspaceId;

pub const FIELD: &str = "form_key";
/// The script's upload sends the token in this header, because its body is the file.
pub const HEADER: &str = "x-form-key";

pub fn issue(ticket: &str, workspace: Option<WorkspaceId>) -> String {
    let workspace = workspace.map(|id| id.to_string()).unwrap_or_default();
    format!("{workspace}.{}.{}", new_ticket(), proof(ticket, &workspace))
}

/// The content of a CSRF token that is verified to belong to the browser's session.
pub struct CsrfToken {
    pub workspace: Option<WorkspaceId>,
}

pub fn verify(token: &str, ticket: &str) -> Option<CsrfToken> {
    let [workspace, _page, given] = token.split('.').collect::<Vec<_>>()[..] else { return None };
    // Digests are compared, so that the comparison's timing reveals nothing about the proof.
    let is_ours = digest_of(given) == digest_of(&proof(ticket, workspace));
    is_ours.then(|| CsrfToken { workspace: workspace.parse().ok() })
}

fn proof(ticket: &str, workspace: &str) -> String {
    digest_of(&format!("form {ticket} {workspace}"))
}
