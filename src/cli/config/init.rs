//! `despacho init`: writes a commented configuration file from a recipe.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use clap::builder::PossibleValuesParser;
use despacho_workflow::Json;

use super::{DEFAULT_FILE, yaml};
use crate::cli::output::print;
use crate::recipes::{self, Recipe};

const COMMENTS: [(&str, &str); 10] = [
    ("llm_model", "provider/model. The provider's key, such as OPENAI_API_KEY, is a variable of `despacho serve`."),
    ("system_message", "What the model is told before each e-mail."),
    ("result_schema", "What the model has to answer. An answer that does not fit is not booked."),
    ("workflow_for_each", "Each item of this array in the result gets a run of its own."),
    ("workflow_when", "There is no run unless these hold."),
    ("workflow", "The requests, in order. The model only fills in ${{email.result.…}}."),
    ("workflow_allowed_hosts", "The only hosts that get secrets and attachments."),
    ("workflow_allowed_requests", "The only requests that are sent. A * is one segment."),
    ("approval", "When a run waits for a person: never, always, or unless all of these hold."),
    ("unique_by", "An invoice that repeats these values waits for a person."),
];

/// The arguments of `despacho init`.
#[derive(clap::Args)]
pub struct Options {
    /// It must not exist yet
    #[arg(default_value = DEFAULT_FILE)]
    file: PathBuf,
    /// The agent to start from
    #[arg(long, default_value = recipes::ALL[0].name, value_parser = PossibleValuesParser::new(recipes::ALL.map(|recipe| recipe.name)))]
    recipe: String,
    /// In place of the recipe's model
    #[arg(long, value_name = "PROVIDER/MODEL")]
    model: Option<String>,
}

pub fn run(Options { file, recipe, model }: Options) -> anyhow::Result<()> {
    let recipe = recipes::named(&recipe).context("there is no such recipe")?;
    let (secrets, variables): (Vec<_>, Vec<_>) = recipe.secrets().into_iter().map(secret_yaml).unzip();
    let text = include_str!("template.yaml")
        .replace("@RECIPE@", recipe.name)
        .replace("@SECRETS@", &indented(&secrets.join("\n")))
        .replace("@AGENT@", &indented(&agent_yaml(recipe, model)));
    let written = std::fs::File::create_new(&file).and_then(|mut new| new.write_all(text.as_bytes()));
    written.with_context(|| format!("cannot write {}", file.display()))?;
    let argument = if file.as_os_str() == DEFAULT_FILE { String::new() } else { format!(" {}", file.display()) };
    Ok(print(format_args!(
        "Wrote {}. Next:\n  1. In it, replace each YOUR_… and each host under example.com.\n  2. Set the variables {}.\n  \
        3. Run `despacho apply{argument}`, and then `despacho serve`. For mail by SMTP, give both your --domain.",
        file.display(),
        variables.concat().join(", ")
    ))?)
}

/// Returns a secret's YAML entry, and the environment variables that the entry reads.
fn secret_yaml(mut fields: Json) -> (String, Vec<String>) {
    let key = fields.get("key").map(|key| key.to_text().into_owned()).unwrap_or_default();
    let mut variables = vec![key.clone()];
    if fields.at("oauth2.refresh_token").is_some() {
        variables.push(format!("{key}_REFRESH_TOKEN"));
        fields.set(&["oauth2", "refresh_token", "env"], variables[1].clone().into());
    }
    let rest =
        ["notes", "allowed_hosts", "oauth2"].into_iter().filter_map(|name| Some(yaml::write(name, fields.get(name)?)));
    let lines: Vec<_> = [format!("value: {{env: {key}}}")].into_iter().chain(rest).collect();
    (format!("{key}:\n{}", indented(&lines.join("\n"))), variables)
}

fn agent_yaml(recipe: &Recipe, model: Option<String>) -> String {
    let mut fields = recipe.fields();
    fields.shift_remove("secrets");
    fields.extend(model.map(|model| ("llm_model".to_owned(), model.into())));
    let commented = fields.iter().map(|(name, value)| {
        let comment = COMMENTS.iter().find(|(field, _)| field == name).map(|(_, comment)| format!("\n# {comment}\n"));
        comment.unwrap_or_default() + &yaml::write(name, value)
    });
    format!("{}:\n{}", recipe.name, indented(&commented.collect::<Vec<_>>().join("\n")))
}

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("  {line}").trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}
