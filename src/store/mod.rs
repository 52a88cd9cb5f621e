//! The database layer, which holds all SQL.
//! `db` hides which database runs it. `table`, `select`, `records` and `list` serve every kind of record, and each
//! other module serves one subject.

pub mod agents;
pub mod analyses;
pub mod audit_log;
pub mod backtests;
mod columns;
pub mod credentials;
mod db;
pub mod discarded_files;
pub mod email_search;
pub mod emails;
mod event_records;
pub mod events;
pub mod files;
pub mod grants;
pub mod idempotency;
pub mod inboxes;
pub mod installation;
pub mod invoices;
mod layout;
pub mod list;
pub mod mailboxes;
pub mod monitoring;
pub mod nodes;
pub mod outages;
pub mod outgoing_mail;
pub mod overview;
pub mod pending_flows;
pub mod queue;
pub mod readings;
mod records;
pub mod repeats;
pub mod restore;
pub mod retention;
pub mod runs;
pub mod schema;
pub mod sealed;
pub mod second_factors;
pub mod secrets;
mod select;
pub mod server_settings;
pub mod sessions;
pub mod steps;
pub mod suppliers;
mod table;
#[cfg(test)]
pub mod tests;
pub mod transfer;
pub mod undeliverables;
pub mod usage;
pub mod users;
pub mod webhooks;
pub mod workspaces;

pub use self::db::{DEFAULT_CONNECTIONS, Db, Location, Store, StoreError, Tx, Write};
pub use self::records::{
    all, find, find_by, find_by_key, if_readable, insert, insert_later, lock, lock_by_key, remove, soft_delete, update,
};
