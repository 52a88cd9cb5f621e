use axum::Json;
use schemars::JsonSchema;
use serde::Serialize;

use super::extract::{Key, Parameters};
use super::records::{Data, List, Reply};
use crate::actions::Actor;
use crate::actions::crud::{query, view};
use crate::model::{Agent, AgentVersion, Price};

#[derive(Serialize, JsonSchema)]
pub struct Model {
    /// What an agent's `llm_model` takes.
    id: String,
    provider: String,
    model: String,
    name: String,
    description: Option<String>,
    pricing: Price,
}

pub async fn versions(actor: Actor, Key(key): Key, parameters: Parameters) -> Reply<Json<List<AgentVersion>>> {
    let (query, agent) = (query::parse::<AgentVersion>(&parameters.0)?, view::find::<Agent>(&actor, &key).await?);
    Ok(Json(view::list(&actor, query.within("agent_id", agent.id)).await?.into()))
}

pub async fn models(actor: Actor) -> Data<Vec<Model>> {
    let models = actor.services.llm.prices.iter().map(|(id, &pricing)| {
        let (provider, model) = id.split_once('/').unwrap_or_default();
        Model {
            id: id.into(),
            provider: provider.into(),
            model: model.into(),
            name: model.into(),
            description: None,
            pricing,
        }
    });
    Data { data: models.collect() }
}
