//! Workspaces, which keep tenants' data apart, and the organization that they all belong to.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Id, InstallationId, JsonObject, Timestamp, Usd, WorkspaceId, string_enum};

/// The installation as a whole, which all workspaces belong to.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[schemars(rename = "MeOrganization")]
pub struct Organization {
    pub id: InstallationId,
    pub name: &'static str,
    pub external_id: Option<String>,
}

/// A tenant with its own inboxes, agents, secrets, mail and monthly limits.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Workspace {
    pub id: WorkspaceId,
    pub external_id: String,
    pub source: WorkspaceSource,
    pub label: String,
    pub slug: String,
    pub monthly_cost_limit: Option<Usd>,
    pub monthly_cost_used: Usd,
    pub monthly_emails_limit: Option<u64>,
    pub monthly_emails_used: u64,
    /// For how many calendar years after the year of its booking an e-mail can be neither deleted nor purged.
    pub keep_booked_years: Option<u16>,
    /// Whether users who sign in with a password need an authenticator app too.
    pub require_second_factor: bool,
    /// The agents' models that have no price, while there is a cost limit. Their mail is held.
    pub unpriced_models: Vec<String>,
    pub metadata: Option<JsonObject>,
    pub custom_metadata: Option<JsonObject>,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
}

string_enum!(
    /// A label for the product that a workspace was created from.
    #[allow(clippy::enum_variant_names)]
    WorkspaceSource { KobanaApp, KobanaBilling, KobanaInbox, KobanaAgent, KobanaFinance, KobanaLegal, KobanaTeam }
);

impl Workspace {
    pub fn has_limit(&self) -> bool {
        self.monthly_cost_limit.is_some() || self.monthly_emails_limit.is_some()
    }

    pub fn new(label: String, slug: String) -> Self {
        let id = WorkspaceId::new();
        Self {
            id,
            external_id: id.to_string(),
            source: WorkspaceSource::KobanaInbox,
            label,
            slug,
            monthly_cost_limit: None,
            monthly_cost_used: Usd::default(),
            monthly_emails_limit: None,
            monthly_emails_used: 0,
            keep_booked_years: None,
            require_second_factor: false,
            unpriced_models: Vec::new(),
            metadata: None,
            custom_metadata: None,
            created_at: id.created_at(),
            updated_at: id.created_at(),
        }
    }

    /// Until when a booking of that time is kept. `None` if the workspace does not keep bookings.
    pub fn keeps_until(&self, booked_at: Timestamp) -> Option<Timestamp> {
        Some(booked_at.start_of_year(i32::from(self.keep_booked_years?) + 1))
    }

    /// The time of the oldest booking that is still kept.
    pub fn keeps_since(&self, now: Timestamp) -> Option<Timestamp> {
        Some(now.start_of_year(-i32::from(self.keep_booked_years?)))
    }
}

/// The workspaces that a caller can see.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WorkspaceScope {
    Organization,
    Only(WorkspaceId),
}
