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
    let (guard, rules) = (&services.egress.guard, &context.records.agent.rules);
    let target = guard.inspect(&request.url)?;
    let (url, hosts) = (target.url(), &rules.workflow_allowed_hosts);
    let refuse = |setting: String| {
        let host = url.host_str().filter(|_| !request.host_is_secret).unwrap_or("its host");
        Err(Refusal::HostNotAllowed { host: host.to_owned(), setting })
    };
    if request.taint.is_sensitive() && !hosts.admits(url) && !(hosts.is_empty() && guard.is_development_server(&target))
    {
        return refuse("the agent's workflow_allowed_hosts".to_owned());
    }
    let mut kept_away =
        context.secrets.iter().filter(|secret| !secret.allowed_hosts.is_empty() && !secret.allowed_hosts.admits(url));
    if let Some(secret) = kept_away.find(|secret| may_carry(run, request, &secret.key, is_pinned)) {
        return refuse(format!("the allowed_hosts of the secret {}", secret.key));
    }
    let patterns = &rules.workflow_allowed_requests;
    let is_disguised = !is_pinned && OVERRIDING_HEADERS.iter().any(|&name| request.headers.contains_key(name));
    if !patterns.is_empty() && (is_disguised || !patterns.iter().any(|pattern| pattern.admits(request.method, url))) {
        return Err(Refusal::RequestNotAllowed);
    }
    Ok(target)
}

/// A model could have a server hand the secret back in disguise, so all that follows from it counts. An operator who
/// passes an id on is taken at their word, unless the secret is plainly there.
fn may_carry(run: &Run, request: &Request, key: &str, is_pinned: bool) -> bool {
    request.taint.secrets.contains(key)
        && (!is_pinned || request.secrets_used.contains(key) || run.finds_secret_in(key, request))
}
