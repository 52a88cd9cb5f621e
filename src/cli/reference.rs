//! Generates the manual's page of commands and flags from their help.

use clap::{Arg, Command};
use indexmap::{IndexMap, IndexSet};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/reference.md");

const INTRODUCTION: &str = "\
# Reference

Look up a command or a flag here. This page is generated from the program's help, which also has examples:

```sh
despacho runs approve --help
```

Every flag is also a variable: `--data-dir` is `DESPACHO_DATA_DIR`. See [Configuration](configuration.md).
";

/// A flag that more commands than this have is listed once, among the shared ones.
const MAX_REPEATS: usize = 2;

fn page(program: &Command) -> String {
    let commands = leaves(program, "");
    let is_common = |line: &String| {
        let lines = commands.iter().flat_map(|(_, command)| command.get_arguments().map(describe));
        lines.filter(|other| other == line).count() > MAX_REPEATS
    };
    let mut shared: IndexMap<&str, IndexSet<String>> = IndexMap::new();
    let mut text = format!("{INTRODUCTION}\n## Commands\n\n");
    for (path, command) in &commands {
        let values = String::from_iter(command.get_positionals().map(|value| format!(" {}", value_name(value))));
        text += &format!("- `{path}{values}`: {}.\n", command.get_about().unwrap());
        for flag in command.get_arguments().filter(|flag| flag.get_long().is_some() && !flag.is_hide_set()) {
            let line = describe(flag);
            match flag.get_help_heading().or(is_common(&line).then_some("Common")) {
                Some(_) if shared.values().any(|lines| lines.contains(&line)) => {}
                Some(heading) => drop(shared.entry(heading).or_default().insert(line)),
                None => text += &format!("  {line}"),
            }
        }
    }
    for flag in program.get_arguments() {
        shared.entry(flag.get_help_heading().unwrap()).or_default().insert(describe(flag));
    }
    text += "\n## Flags\n\n`despacho serve` and other commands share these flags. Each command's help lists its own.\n";
    for (heading, lines) in shared {
        text += &format!("\n### {heading}\n\n{}", String::from_iter(lines));
    }
    text
}

/// The commands that have no subcommands, each with its whole name.
fn leaves<'a>(command: &'a Command, parents: &str) -> Vec<(String, &'a Command)> {
    let path = format!("{parents}{}", command.get_name());
    if !command.has_subcommands() {
        return vec![(path, command)];
    }
    command.get_subcommands().flat_map(|each| leaves(each, &format!("{path} "))).collect()
}

fn value_name(argument: &Arg) -> String {
    let name = argument.get_value_names().map_or(argument.get_id().as_str(), |names| &names[0]).to_uppercase();
    if argument.is_positional() && !argument.is_required_set() { format!("[{name}]") } else { name }
}

fn describe(flag: &Arg) -> String {
    let name = flag.get_long().unwrap_or_default();
    let help = flag.get_help().map(ToString::to_string).unwrap_or_default();
    let help = help.strip_suffix(']').map_or(help.clone(), |rest| rest.replace(" [default: ", ". Default: "));
    if !flag.get_action().takes_values() {
        return format!("- `--{name}`: {help}.\n");
    }
    let choices = Vec::from_iter(flag.get_possible_values().iter().map(|value| value.get_name().to_owned()));
    let value = if choices.is_empty() { value_name(flag) } else { choices.join("|") };
    let default = flag.get_default_values().first().map(|value| format!(" Default: `{}`.", value.display()));
    format!("- `--{name} {value}`: {help}.{}\n", default.unwrap_or_default())
}

#[test]
fn the_reference_is_as_published() {
    let generated = page(&super::command_definition());
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        std::fs::write(PAGE, &generated).unwrap();
    }
    assert!(std::fs::read_to_string(PAGE).unwrap() == generated, "{PAGE} is outdated; run with UPDATE_SNAPSHOTS=1");
}
