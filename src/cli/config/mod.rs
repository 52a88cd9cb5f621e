//! The commands that write and apply the configuration file.

pub mod apply;
pub mod init;
mod yaml;

const DEFAULT_FILE: &str = "despacho.yaml";
