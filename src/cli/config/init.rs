//! `despacho init`: writes a commented configuration file from a recipe.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use clap::builder::PossibleValuesParser;
use despacho_workflow::Json;

use super::{DEFAULT_FILE, yaml};
use crate::cli::output::print;
use crate::recipes::{self, Recipe};

/// The variable with the URL of the team's chat, unless the recipe has a secret for that.
const CHAT_VARIABLE: &str = "CHAT_WEBHOOK_URL";
const SLACK_SECRET: &str = "SLACK_WEBHOOK_URL";

const COMMENTS: [(&str, &str); 12] = [
    ("llm_model", "provider/model. The provider's key, such as OPENAI_API_KEY, is a variable of `despacho serve`."),
    (
        "reads",
        "Despacho knows what to read from an invoice, and gives each its own run. It checks the values against\n\
         the page and the supplier's earlier invoices, so a supplier's first invoice waits for a person.",
    ),
    ("buyers", "Your companies' tax ids, such as [DE123456789]. Once you list any, an invoice to another one waits."),
    ("skip_checks", "The checks to leave out, such as [new_sender]."),
    ("send_scans", "Scans and photos go to the model as pictures. Set it to false if your model takes none."),
    ("system_message", "Your house rules, which the model is told after Despacho's own instructions."),
    ("result_schema", "What else the model reads from each invoice, as `extra`. E-invoices then need the model too."),
    ("workflow", "The requests, in order. The invoice only fills in ${{email.result.…}}."),
    ("checks", "Your own checks, which may read the ERP's answers. A run waits for a person if one fails."),
    ("workflow_allowed_hosts", "The only hosts that get secrets and attachments."),
    ("workflow_allowed_requests", "The only requests that are sent. A * is one segment."),
    ("approval", "When else a run waits for a person: never, always, or unless all of these hold."),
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
    let mut variables = variables.concat();
    let has_slack_step = variables.iter().any(|name| name == SLACK_SECRET);
    let chat_variable = if has_slack_step { SLACK_SECRET } else { CHAT_VARIABLE };
    variables.extend((!has_slack_step).then(|| CHAT_VARIABLE.to_owned()));
    let text = include_str!("template.yaml")
        .replace("@CHAT_VARIABLE@", chat_variable)
        .replace("@RECIPE@", recipe.name)
        .replace("@SECRETS@", &indented(&secrets.join("\n")))
        .replace("@AGENT@", &indented(&agent_yaml(recipe, model)));
    let written = std::fs::File::create_new(&file).and_then(|mut new| new.write_all(text.as_bytes()));
    written.with_context(|| format!("cannot write {}", file.display()))?;
    let argument = if file.as_os_str() == DEFAULT_FILE { String::new() } else { format!(" {}", file.display()) };
    Ok(print(format_args!(
        "Wrote {}. Next:\n  1. In it, replace each YOUR_… and each host under example.com.\n  2. Set the variables {}.\n     \
        {chat_variable} is an incoming webhook of your team's chat. Without a chat, delete what names it.\n  \
        3. Run `despacho apply{argument}`, and then `despacho serve`. For mail by SMTP, give both your --domain.",
        file.display(),
        variables.join(", ")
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
        let comment = COMMENTS.iter().find(|(field, _)| field == name);
        let comment = comment.map(|(_, comment)| format!("\n# {}\n", comment.replace('\n', "\n# ")));
        comment.unwrap_or_default() + &yaml::write(name, value)
    });
    format!("{}:\n{}", recipe.name, indented(&commented.collect::<Vec<_>>().join("\n")))
}

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("  {line}").trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}
