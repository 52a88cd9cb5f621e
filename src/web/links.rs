//! Adds the current workspace to a page's links and redirects. All tabs share the workspace cookie, so for a user with
//! several workspaces each internal URL has to name the one that the page shows.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::model::WorkspaceId;

/// `maud` escapes every `"` in a text or a value, so this matches only attributes that we wrote.
static INTERNAL_URL: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#" (href|src|action)="([/?][^"]*)""#).expect("the pattern is valid"));

/// Adds the workspace to every internal URL. It works on the finished page, so that no link can be forgotten.
pub fn in_page(html: &str, workspace: WorkspaceId) -> String {
    let rewrite = |found: &Captures| format!(r#" {}="{}""#, &found[1], add(&found[2], "&amp;", workspace));
    INTERNAL_URL.replace_all(html, rewrite).into_owned()
}

pub fn in_redirect(location: &str, workspace: WorkspaceId) -> String {
    add(location, "&", workspace)
}

fn add(address: &str, ampersand: &str, workspace: WorkspaceId) -> String {
    if !address.starts_with(['/', '?']) || address.starts_with("/assets/") || address.contains("workspace=") {
        return address.to_owned();
    }
    format!("{address}{}workspace={workspace}", if address.contains('?') { ampersand } else { "?" })
}
