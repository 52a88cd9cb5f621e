//! The table of workspaces, and the queries that find one for an address.

use super::db::{Db, FromRow, Result, Row, StoreError, args};
use super::list::{CREATED_AT, Field, FieldKind, Listed, UPDATED_AT};
use super::records::{find, find_by, referenced};
use super::select::Select;
use super::table::{Record, table};
use super::usage;
use crate::model::{Timestamp, Workspace, WorkspaceId, WorkspaceScope, WorkspaceSource};

table!(
    Workspace,
    "workspaces",
    [id, external_id, source, label, slug, monthly_cost_limit, monthly_emails_limit, keep_booked_years,
     require_second_factor, custom_metadata, created_at, updated_at],
    unstored [monthly_cost_used, monthly_emails_used, unpriced_models, metadata]
);

impl Record for Workspace {
    type Id = WorkspaceId;
    type Scope = WorkspaceScope;
    const IS_DELETABLE: bool = true;
    const HAS_EXTERNAL_ID: bool = true;

    fn id(&self) -> WorkspaceId {
        self.id
    }
}

impl Listed for Workspace {
    const FILTERS: &[Field] = &[
        Field("source", FieldKind::Word(<WorkspaceSource as strum::VariantNames>::VARIANTS)),
        Field("slug", FieldKind::Text),
        Field("external_id", FieldKind::Text),
        CREATED_AT,
        UPDATED_AT,
    ];
    const SORTS: &[Field] = &[CREATED_AT, UPDATED_AT, Field("label", FieldKind::Text), Field("slug", FieldKind::Text)];
}

/// SQL that is null unless the workspace [has a limit](Workspace::has_limit).
pub(super) const ANY_LIMIT: &str = "COALESCE(monthly_cost_limit, monthly_emails_limit)";

/// Which options a workspace uses, among those that cost a transaction further queries.
pub struct WorkspaceOptions {
    pub id: WorkspaceId,
    pub has_limit: bool,
    pub has_webhooks: bool,
}

impl WorkspaceOptions {
    /// The columns that give the options for the workspace of a row named `job`.
    pub(super) fn of_job() -> String {
        format!(
            "job.workspace_id, (SELECT {ANY_LIMIT} FROM workspaces WHERE id = job.workspace_id),
             (SELECT id FROM webhooks WHERE workspace_id = job.workspace_id AND deleted_at IS NULL LIMIT 1)"
        )
    }
}

impl FromRow for WorkspaceOptions {
    fn from_row(row: &mut Row) -> Result<Self> {
        let (id, any_limit, any_webhook) = <(_, Option<i64>, Option<String>)>::from_row(row)?;
        Ok(Self { id, has_limit: any_limit.is_some(), has_webhooks: any_webhook.is_some() })
    }
}

pub async fn get(db: &Db, id: WorkspaceId) -> Result<Workspace> {
    referenced(db, WorkspaceScope::Only(id), id).await
}

/// At most two workspaces, which is enough to tell whether there are none, one or several.
pub async fn first_two(db: &Db) -> Result<Vec<Workspace>> {
    Select::live(WorkspaceScope::Organization).then("LIMIT 2", args![]).all(db).await
}

/// An `external_id` does not count, because a workspace's own admin could set it to another workspace's slug.
pub async fn with_id_or_slug(db: &Db, key: &str) -> Result<Option<Workspace>> {
    match key.parse() {
        Ok(id) => find(db, WorkspaceScope::Organization, id).await,
        Err(_) => find_by(db, WorkspaceScope::Organization, "slug", key).await,
    }
}

pub async fn all(db: &Db) -> Result<Vec<Workspace>> {
    Select::live(WorkspaceScope::Organization).then("ORDER BY id", args![]).all(db).await
}

pub async fn deleted(db: &Db) -> Result<Vec<Workspace>> {
    let all = Select::even_if_deleted(WorkspaceScope::Organization);
    all.and("deleted_at IS NOT NULL", []).then("ORDER BY id", []).all(db).await
}

/// Fills in the workspace's usage fields for this month.
pub async fn load_monthly_usage(db: &Db, workspace: &mut Workspace) -> Result<()> {
    let used = usage::month(db, workspace.id, Timestamp::now()).await?;
    workspace.monthly_emails_used = used.emails;
    workspace.monthly_cost_used = used.cost;
    Ok(())
}

/// The oldest workspace, which gets the events and undeliverable mail that belong to no workspace in particular.
pub async fn oldest(db: &Db) -> Result<Workspace> {
    let found = Select::live(WorkspaceScope::Organization).then("ORDER BY id LIMIT 1", args![]).first(db).await?;
    found.ok_or_else(|| StoreError::Unavailable("there is no workspace".to_owned()))
}

/// The workspace that an address belongs to: the one that has reserved it, or else the one whose slug it begins with,
/// or else the only workspace there has ever been.
pub async fn owner_of_address(db: &Db, address: &str) -> Result<Option<WorkspaceId>> {
    let sql = "SELECT id FROM workspaces WHERE deleted_at IS NULL AND id = COALESCE(
                   (SELECT workspace_id FROM addresses WHERE address = $1),
                   (SELECT id FROM workspaces WHERE slug = $2 AND deleted_at IS NULL),
                   (SELECT MIN(id) FROM workspaces HAVING COUNT(*) = 1))";
    let slug = address.split_once('@').and_then(|(local, _)| local.split_once('.')).map_or("", |(slug, _)| slug);
    Ok(db.first(sql, args![despacho_mail::without_tag(address), slug]).await?.map(|(id,)| id))
}
