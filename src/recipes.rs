//! The example agents in `examples/`, built into the binary as templates for new agents.

use despacho_workflow::Json;

use crate::model::JsonObject;

/// A ready-made agent configuration that a user can start from.
pub struct Recipe {
    pub name: &'static str,
    /// The body that creates the agent, with its `secrets` beside it.
    pub json: &'static str,
}

pub const ALL: [Recipe; 8] = [
    Recipe { name: "payable", json: include_str!("../examples/payable.json") },
    Recipe { name: "boleto-nfe", json: include_str!("../examples/boleto-nfe.json") },
    Recipe { name: "xero", json: include_str!("../examples/xero.json") },
    Recipe { name: "quickbooks", json: include_str!("../examples/quickbooks.json") },
    Recipe { name: "odoo", json: include_str!("../examples/odoo.json") },
    Recipe { name: "business-central", json: include_str!("../examples/business-central.json") },
    Recipe { name: "sap-business-one", json: include_str!("../examples/sap-business-one.json") },
    Recipe { name: "omie", json: include_str!("../examples/omie.json") },
];

pub fn named(name: &str) -> Option<&'static Recipe> {
    ALL.iter().find(|recipe| recipe.name == name)
}

impl Recipe {
    /// The request bodies that create the recipe's secrets, each without its `value`.
    pub fn secrets(&self) -> Vec<Json> {
        if let Some(Json::Array(secrets)) = self.fields().swap_remove("secrets") { secrets } else { Vec::new() }
    }

    pub fn fields(&self) -> JsonObject {
        serde_json::from_str(self.json).expect("the recipes are tested")
    }
}
