//! The commands that write, check and apply the configuration file.

pub mod apply;
pub mod check;
mod erp_address;
pub mod export;
pub mod init;
mod report;
pub mod yaml;

pub const DEFAULT_FILE: &str = "despacho.yaml";
