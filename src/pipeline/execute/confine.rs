//! Restricts where a step may be sent, whatever the model wrote.
//! The check uses the parsed URL and comes before any DNS query, because a host name alone can leak a secret.

use despacho_workflow::{Request, Run};

use super::RunContext;
use crate::egress::{CheckedUrl, UrlRefusal};
use crate::services::Services;

/// Many servers let these headers replace the method or the path.
const OVERRIDING_HEADERS: [&str; 5] =
    ["x-http-method-override", "x-http-method", "x-method-override", "x-original-url", "x-rewrite-url"];

pub(super) fn confine(
    services: &Services,
    context: &RunContext,
    is_pinned: bool,
    run: &Run,
    request: &Request,
) -> Result<CheckedUrl, UrlRefusal> {
    let guard = &services.egress.guard;
    let rules = &context.records.agent.rules;
    let target = guard.inspect(&request.url)?;
    let url = target.url();
    let refuse = |setting: String| {
        let host = match url.host_str() {
            Some(host) if !request.host_is_secret => host,
            _ => "its host",
        };
        Err(UrlRefusal::HostNotAllowed { host: host.to_owned(), setting })
    };

    let hosts = &rules.workflow_allowed_hosts;
    let is_allowed_by_default = hosts.is_empty() && guard.is_development_server(&target);
    if request.taint.is_sensitive() && !hosts.admits(url) && !is_allowed_by_default {
        return refuse("the agent's workflow_allowed_hosts".to_owned());
    }

    for secret in &context.secrets {
        let is_host_excluded = !secret.allowed_hosts.is_empty() && !secret.allowed_hosts.admits(url);
        if is_host_excluded && may_carry(run, request, &secret.key, is_pinned) {
            return refuse(format!("the allowed_hosts of the secret {}", secret.key));
        }
    }

    let patterns = &rules.workflow_allowed_requests;
    if !patterns.is_empty() {
        let has_override = !is_pinned && OVERRIDING_HEADERS.iter().any(|&name| request.headers.contains_key(name));
        let is_listed = patterns.iter().any(|pattern| pattern.admits(request.method, url));
        if has_override || !is_listed {
            return Err(UrlRefusal::RequestNotAllowed);
        }
    }
    Ok(target)
}

/// Whether the request counts as carrying the secret `key`. A model could have a server echo the secret in disguise, so
/// in its steps any taint counts. Pinned steps are trusted to pass on a response's value, such as an id, unless they
/// name the secret or the request visibly holds it.
fn may_carry(run: &Run, request: &Request, key: &str, is_pinned: bool) -> bool {
    request.taint.secrets.contains(key)
        && (!is_pinned || request.secrets_used.contains(key) || run.finds_secret_in(key, request))
}
