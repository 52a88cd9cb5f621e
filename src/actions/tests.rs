//! Actions check their caller's rights themselves, with no router in front of them.

use std::sync::Arc;

use strum::IntoEnumIterator;

use super::access::{tokens, users};
use super::crud::view::{self, Viewable};
use super::mail::{display, emails, overview};
use super::settings::deliveries;
use super::usage::{self, UsageRange};
use super::{ActionError, Actor, Result, monitoring, register};
use crate::auth::{Claims, Principal, Resource};
use crate::config::{Environment, Settings};
use crate::egress::Egress;
use crate::installation::mail_store::{MailStoreAccess, MailStoreConfig};
use crate::installation::{self, StorageConfig};
use crate::model::*;
use crate::model::{AuditEntry, Backtest, RegisteredInvoice, Supplier};
use crate::services::{Services, ServicesBuilder};
use crate::store::overview::Search;

async fn services(folder: &tempfile::TempDir) -> Arc<Services> {
    let data_dir = folder.path().to_owned();
    let storage = StorageConfig { data_dir: data_dir.clone(), postgres: None, master_key: None };
    let mail_store = MailStoreConfig { data_dir: data_dir.clone(), url: None, aws_ambient_credentials: false };
    let settings = Settings {
        environment: Environment::Development,
        role: Role::All,
        data_dir,
        app_url: "http://127.0.0.1".to_owned(),
        domains: vec!["mail.test".to_owned()],
        max_message_size: 1 << 20,
        retention: None,
        ocr_languages: Vec::new(),
    };
    let egress = Egress::new(settings.environment, Vec::new(), None, None).unwrap();
    let builder = ServicesBuilder::new(settings, egress, mail_store).model_variables(|_| None);
    builder.build(installation::open(&storage).await.unwrap(), MailStoreAccess::Stores).await.unwrap()
}

async fn actor(services: &Arc<Services>, principal: Principal) -> Actor {
    let shared = services.clone();
    services.store.read(|db| async move { Actor::new(&db, shared, principal, None).await }).await.unwrap()
}

fn token(resources: impl Iterator<Item = Resource>) -> Principal {
    let scope = resources.map(|resource| format!("inbox/{resource} ")).collect::<String>();
    let claims: Claims = serde_json::from_value(serde_json::json!({"scope": scope, "src": "system"})).unwrap();
    Principal::token(&claims, None, None)
}

fn is_forbidden<T>(outcome: Result<T>) -> bool {
    matches!(outcome, Err(ActionError::Forbidden(_)))
}

async fn refusals_of_kind<T: Viewable>(actor: &Actor) -> Vec<(Resource, bool)> {
    let refusals = [is_forbidden(view::list_by::<T>(actor, &[]).await), is_forbidden(view::get::<T>(actor, "x").await)];
    refusals.map(|is_refused| (T::RESOURCE, is_refused)).to_vec()
}

/// Tries the actions that read. Gives what each one reads, and whether it was refused.
async fn refusals(actor: &Actor) -> Vec<(Resource, bool)> {
    let range = UsageRange::parse(None, None).unwrap();
    let others = vec![
        (Resource::Emails, is_forbidden(emails::unpurged(actor, "x").await)),
        (Resource::Emails, is_forbidden(emails::readable_undeliverable(actor, "x").await)),
        (Resource::Emails, is_forbidden(display::picture(actor, "x", 0, 0).await)),
        (Resource::Emails, is_forbidden(display::safe_html(actor, "x").await)),
        (Resource::Emails, is_forbidden(overview::search(actor, Search::default(), 1).await)),
        (Resource::AgentRuns, is_forbidden(display::prompt(actor, "x").await)),
        (Resource::WorkflowRuns, is_forbidden(overview::waiting_runs(actor).await)),
        (Resource::WorkflowRuns, is_forbidden(register::automation(actor).await)),
        (Resource::Webhooks, is_forbidden(deliveries::get(actor, "x", "x").await)),
        (Resource::Usage, is_forbidden(usage::summary(actor, range).await)),
        (Resource::Usage, is_forbidden(usage::cost(actor, range).await)),
        (Resource::Metrics, is_forbidden(monitoring::snapshot(actor).await)),
    ];
    [
        refusals_of_kind::<Workspace>(actor).await,
        refusals_of_kind::<Secret>(actor).await,
        refusals_of_kind::<Agent>(actor).await,
        refusals_of_kind::<Inbox>(actor).await,
        refusals_of_kind::<Mailbox>(actor).await,
        refusals_of_kind::<Webhook>(actor).await,
        refusals_of_kind::<Email>(actor).await,
        refusals_of_kind::<Undeliverable>(actor).await,
        refusals_of_kind::<AgentRun>(actor).await,
        refusals_of_kind::<WorkflowRun>(actor).await,
        refusals_of_kind::<Event>(actor).await,
        refusals_of_kind::<RegisteredInvoice>(actor).await,
        refusals_of_kind::<Supplier>(actor).await,
        refusals_of_kind::<Backtest>(actor).await,
        refusals_of_kind::<AuditEntry>(actor).await,
        others,
    ]
    .concat()
}

#[tokio::test(flavor = "multi_thread")]
async fn reading_needs_the_scope_of_what_is_read() {
    let folder = tempfile::TempDir::new().unwrap();
    let services = services(&folder).await;
    let with_all = actor(&services, token(Resource::iter())).await;
    assert!(refusals(&with_all).await.iter().all(|&(_, is_refused)| !is_refused));
    for missing in Resource::iter() {
        let caller = actor(&services, token(Resource::iter().filter(|&resource| resource != missing))).await;
        for (position, (resource, is_refused)) in refusals(&caller).await.into_iter().enumerate() {
            assert!(is_refused || resource != missing, "action {position} reads {missing} without its scope");
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn no_token_sees_users_or_tokens() {
    let folder = tempfile::TempDir::new().unwrap();
    let services = services(&folder).await;
    for (principal, is_refused) in [(token(Resource::iter()), true), (Principal::owner(), false)] {
        let caller = actor(&services, principal).await;
        assert_eq!(is_forbidden(users::list(&caller).await), is_refused);
        assert_eq!(is_forbidden(tokens::list(&caller).await), is_refused);
    }
}
