//! What a caller can ask for, whichever way the request came in.

pub mod access;
mod actor;
pub mod apply;
pub mod audit_log;
pub mod crud;
mod error;
pub mod idempotency;
pub mod mail;
pub mod monitoring;
pub mod runs;
pub mod settings;
pub mod usage;

pub use self::actor::{Actor, ActorScope};
pub use self::error::{ActionError, Invalid};

pub type Result<T, E = ActionError> = std::result::Result<T, E>;
