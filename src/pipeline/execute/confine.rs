//! Where a step may go, whatever the model wrote. It is decided on the parsed URL and before any DNS query, since a name
//! alone can carry a secret away.

use despacho_workflow::{Request, Run};

use super::RunContext;
use crate::egress::{Refusal, Target};
use crate::services::Services;

/// Many servers let these replace the method or the path.
const OVERRIDING_HEADERS: [&str; 5] =
    ["x-http-method-override", "x-http-method", "x-method-override", "x-original-url", "x-rewrite-url"];

pub(super) fn confine(
    services: &Services,
    context: &RunContext,
    is_pinned: bool,
    run: &Run,
    request: &Request,
) -> Result<Target, Refusal> {
    let guard = &services.egress.guard;
    let rules = &context.records.agent.rules;
    let target = guard.inspect(&request.url)?;
    let url = target.url();
    let refuse = |setting: String| {
        let host = match url.host_str() {
            Some(host) if !request.host_is_secret => host,
            _ => "its host",
        };
        Err(Refusal::HostNotAllowed { host: host.to_owned(), setting })
    };

    let hosts = &rules.workflow_allowed_hosts;
    let is_allowed_by_default = hosts.is_empty() && guard.is_development_server(&target);
    if request.taint.is_sensitive() && !hosts.admits(url) && !is_allowed_by_default {
        return refuse("the agent's workflow_allowed_hosts".to_owned());
    }

    for secret in &context.secrets {
        let is_kept_away = !secret.allowed_hosts.is_empty() && !secret.allowed_hosts.admits(url);
        if is_kept_away && may_carry(run, request, &secret.key, is_pinned) {
            return refuse(format!("the allowed_hosts of the secret {}", secret.key));
        }
    }

    let patterns = &rules.workflow_allowed_requests;
    if !patterns.is_empty() {
        let is_disguised = !is_pinned && OVERRIDING_HEADERS.iter().any(|&name| request.headers.contains_key(name));
        let is_listed = patterns.iter().any(|pattern| pattern.admits(request.method, url));
        if is_disguised || !is_listed {
            return Err(Refusal::RequestNotAllowed);
        }
    }
    Ok(target)
}

/// A model could have a server hand the secret back in disguise, so all that follows from it counts. An operator who
/// passes an id on is taken at their word, unless the secret is plainly there.
fn may_carry(run: &Run, request: &Request, key: &str, is_pinned: bool) -> bool {
    request.taint.secrets.contains(key)
        && (!is_pinned || request.secrets_used.contains(key) || run.finds_secret_in(key, request))
}
