//! Runs workflows. One [`driver`] takes a run through its steps in each of three modes: [`live`] sends them,
//! [`dry_run`] shows what would be sent, and [`replay`] goes over responses that are already known.

mod attempt;
mod confine;
mod context;
mod driver;
mod dry_run;
mod journal;
mod live;
mod replay;

pub use self::context::RunContext;
pub use self::dry_run::dry_run;
pub use self::live::execute;
pub use self::replay::replay;
