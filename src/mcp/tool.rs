//! Describes a tool to the assistant, and decides who may call it.

use despacho_workflow::Json;
use futures_util::future::BoxFuture;
use rmcp::model::ToolAnnotations;
use serde_json::{Value, json};

use crate::actions::crud::input::{self, Input, Mode};
use crate::actions::{ActionError, Actor, Result};
use crate::auth::Permission;

/// What an assistant may do only if the operator says so, because mail that it reads could talk it into that.
#[derive(Debug, Clone, Copy, PartialEq, clap::ValueEnum, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Allowance {
    /// Approve and decline runs
    Approvals,
    /// Change agents
    Settings,
}

/// What calling a tool does, which clients use to decide when to ask their user first.
#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    None,
    /// It changes no booking and no setting, but the model is paid.
    CallsModel,
    Changes,
}

/// The arguments of one tool. The type's comment is the description that the assistant gets.
pub trait Call: Input {
    const NAME: &str;
    /// The same as on the API's route.
    const NEEDS: &[Permission];
    const EFFECT: Effect;
    const ALLOWANCE: Option<Allowance> = None;

    fn run(self, actor: &Actor) -> impl Future<Output = Result<Json>> + Send;
}

/// A [`Call`] without its type, for the list of all tools.
pub struct Tool {
    pub description: rmcp::model::Tool,
    needs: &'static [Permission],
    allowance: Option<Allowance>,
    pub call: fn(Actor, Value) -> BoxFuture<'static, Result<Json>>,
}

impl Tool {
    pub fn of<T: Call>() -> Self {
        let mut schema = rmcp::model::object(input::schema::<T>(Mode::Create));
        schema.shift_remove("title");
        // Some models refuse a tool without this, even if it takes nothing.
        schema.entry("properties").or_insert(json!({}));
        let about = schema.shift_remove("description").and_then(|text| Some(text.as_str()?.replace('\n', " ")));
        let hints =
            ToolAnnotations::new().read_only(T::EFFECT == Effect::None).destructive(T::EFFECT == Effect::Changes);
        Self {
            description: rmcp::model::Tool::new(T::NAME, about.unwrap_or_default(), schema).annotate(hints),
            needs: T::NEEDS,
            allowance: T::ALLOWANCE,
            call: |actor, arguments| {
                Box::pin(async move { input::input_of::<T>(&arguments, Mode::Create)?.run(&actor).await })
            },
        }
    }

    pub fn admit(&self, actor: &Actor, allowed: &[Allowance]) -> Result<()> {
        if let Some(off) = self.allowance.filter(|needed| !allowed.contains(needed)) {
            return Err(ActionError::Forbidden(format!(
                "this tool is off; only the operator's --mcp-allow {off} turns it on"
            )));
        }
        self.needs.iter().try_for_each(|&permission| actor.require(permission))
    }
}

/// Lets each of these types be read as a tool's arguments.
macro_rules! arguments {
    ($($name:ty),+) => {$(
        impl $crate::actions::crud::input::Input for $name {
            type Answer = ();
        }
    )+};
}
pub(super) use arguments;
