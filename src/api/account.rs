//! Who the caller is, and what the workspace has used.

use schemars::JsonSchema;
use serde::Serialize;

use super::extract::Parameters;
use super::records::{Data, Reply};
use crate::actions::usage::{self, UsageCost, UsageRange, UsageSummary};
use crate::actions::{ActionError, Actor, monitoring};
use crate::auth::{Person, PrincipalKind, Verb};
use crate::model::{Organization, Timestamp};

#[derive(Serialize, JsonSchema)]
pub struct Me {
    /// Null for a token that names no person.
    user: Option<Person>,
    organization: Organization,
    token: MeToken,
}

#[derive(Serialize, JsonSchema)]
struct MeToken {
    #[serde(rename = "type")]
    kind: TokenKind,
    scopes: Vec<String>,
    access_level: AccessLevel,
    expires_at: Option<Timestamp>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline)]
enum TokenKind {
    Oauth,
    ApiKey,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline)]
enum AccessLevel {
    Read,
    Write,
    All,
}

pub async fn me(actor: Actor) -> Reply<Data<Me>> {
    let principal = &actor.principal;
    let PrincipalKind::Token(details) = &principal.kind else { return Err(ActionError::NotFound("token").into()) };
    let token = MeToken {
        kind: if details.is_from_outside { TokenKind::Oauth } else { TokenKind::ApiKey },
        scopes: principal.scopes.words().to_vec(),
        access_level: match (
            principal.scopes.allow_somewhere(Verb::Write),
            principal.scopes.allow_somewhere(Verb::Delete),
        ) {
            (true, true) => AccessLevel::All,
            (true, false) => AccessLevel::Write,
            (false, _) => AccessLevel::Read,
        },
        expires_at: details.expires_at,
    };
    let organization = monitoring::organization(&actor).await?;
    Ok(Data { data: Me { user: details.person.clone(), organization, token } })
}

pub async fn usage_summary(actor: Actor, parameters: Parameters) -> Reply<Data<UsageSummary>> {
    Ok(Data { data: usage::summary(&actor, UsageRange::parse(parameters.get("from"), parameters.get("to"))?).await? })
}

pub async fn usage_cost(actor: Actor, parameters: Parameters) -> Reply<Data<UsageCost>> {
    Ok(Data { data: usage::cost(&actor, UsageRange::parse(parameters.get("from"), parameters.get("to"))?).await? })
}
