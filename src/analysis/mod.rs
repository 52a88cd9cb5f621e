//! x

pub mod decide;
mod error;
pub mod extract;
mod prompt;
mod read;
mod scans;

pub use self::error::AnalysisError;
