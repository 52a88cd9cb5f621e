//! Adds environment variables and examples to every command's flags and help.

use clap::builder::BoolishValueParser;
use clap::{Arg, ArgAction, Command};

const EXAMPLES: &str = include_str!("examples.txt");

/// Gives each flag its `DESPACHO_…` environment variable, and each command the examples that begin with its name.
pub fn complete(command: Command, parents: &str) -> Command {
    let path = format!("{parents}{} ", command.get_name());
    let is_own = |example: &&str| format!("{example} ").contains(&path);
    let examples: Vec<&str> = EXAMPLES.lines().filter(is_own).collect();
    let command = command.mut_args(with_variable).mut_subcommands(|subcommand| complete(subcommand, &path));
    match command.get_after_help() {
        None if !examples.is_empty() => command.after_help(format!("Examples:\n  {}", examples.join("\n  "))),
        _ => command,
    }
}

fn with_variable(arg: Arg) -> Arg {
    let Some(name) = arg.get_long().map(|flag| format!("DESPACHO_{}", flag.replace('-', "_").to_uppercase())) else {
        return arg;
    };
    // The help hides the variables' values, because one may be a credential.
    let arg = arg.env(name).hide_env_values(true);
    if matches!(arg.get_action(), ArgAction::SetTrue) { arg.value_parser(BoolishValueParser::new()) } else { arg }
}
