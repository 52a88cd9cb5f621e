//! The record types of the domain. Each serialises to its shape in the API, which events share.

mod agent;
mod agent_run;
mod approval;
mod approvers;
mod attention;
mod audit;
mod backtest;
mod credential;
mod email;
mod email_records;
mod event;
mod evidence;
mod grant;
mod id;
mod inbox;
mod installation;
mod language;
mod mailbox;
mod money;
mod outage;
mod outgoing_mail;
mod register;
mod repeat_key;
mod result_schema;
mod retry;
mod review;
mod run_plan;
mod run_queue;
mod run_status;
mod schema_outline;
mod search;
mod secret;
mod send_scans;
pub mod stored_json;
mod supplier;
mod time;
mod undeliverable;
mod url_refusal;
mod usage;
mod user;
mod value_fault;
mod webhook;
mod workflow_run;
mod workflow_step;
mod workspace;

pub use agent::*;
pub use agent_run::*;
pub use approval::*;
pub use approvers::*;
pub use attention::*;
pub use audit::*;
pub use backtest::*;
pub use credential::*;
pub use email::*;
pub use email_records::*;
pub use event::*;
pub use evidence::*;
pub use grant::*;
pub use id::*;
pub use inbox::*;
pub use installation::*;
pub use language::*;
pub use mailbox::*;
pub use money::*;
pub use outage::*;
pub use outgoing_mail::*;
pub use register::*;
pub use repeat_key::*;
pub use result_schema::*;
pub use retry::*;
pub use review::*;
pub use run_plan::*;
pub use run_queue::*;
pub use run_status::*;
pub use schema_outline::*;
pub use search::*;
pub use secret::*;
pub use send_scans::*;
pub use supplier::*;
pub use time::*;
pub use undeliverable::*;
pub use url_refusal::*;
pub use usage::*;
pub use user::*;
pub use value_fault::*;
pub use webhook::*;
pub use workflow_run::*;
pub use workflow_step::*;
pub use workspace::*;

/// A JSON object whose numbers stay as they were written.
pub type JsonObject = indexmap::IndexMap<String, despacho_workflow::Json>;

/// Defines an enum whose variants are the same `snake_case` words in the API, in a query and in the database.
macro_rules! string_enum {
    ($(#[$attribute:meta])* $name:ident { $($variants:tt)* }) => {
        $(#[$attribute])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        #[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantNames)]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case")]
        #[schemars(inline)]
        pub enum $name { $($variants)* }
    };
}
use string_enum;

/// Implements `JsonSchema` for a type that is a single value in JSON.
macro_rules! scalar_schema {
    ($name:ty, $schema:tt) => {
        impl schemars::JsonSchema for $name {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!($schema)
            }
        }
    };
}
use scalar_schema;
