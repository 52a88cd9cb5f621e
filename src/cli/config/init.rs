//! `despacho init`: writes a commented configuration file from a recipe.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::builder::PossibleValuesParser;
use despacho_workflow::Json;
use indexmap::IndexSet;
use regex::Regex;
use serde_json::json;

use super::DEFAULT_FILE;
use super::erp_address::ErpAddress;
use super::yaml::{self, indented};
use crate::cli::output::print;
use crate::model::JsonObject;
use crate::recipes::{self, Recipe};

/// The variable with the URL of the team's chat, unless the recipe has a secret for that.
const CHAT_VARIABLE: &str = "CHAT_WEBHOOK_URL";
const SLACK_SECRET: &str = "SLACK_WEBHOOK_URL";
const CURRENCY: &str = "YOUR_CURRENCY";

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
    /// The file to write, which must not exist yet
    #[arg(default_value = DEFAULT_FILE)]
    file: PathBuf,
    /// The recipe to start from
    #[arg(long, default_value = recipes::ALL[0].name, value_parser = PossibleValuesParser::new(recipes::ALL.map(|recipe| recipe.name)))]
    recipe: String,
    /// The model to use instead of the recipe's
    #[arg(long, value_name = "PROVIDER/MODEL")]
    model: Option<String>,
    /// The address of your ERP's API, for the recipes payable, odoo and sap-business-one
    #[arg(long, value_name = "URL")]
    erp_url: Option<ErpAddress>,
    /// The currency of your books, such as EUR. Invoices in other currencies wait for a person
    #[arg(long, value_name = "CODE", value_parser = currency)]
    currency: Option<String>,
}

fn currency(text: &str) -> Result<String, &'static str> {
    let is_code = text.len() == 3 && text.bytes().all(|byte| byte.is_ascii_alphabetic());
    is_code.then(|| text.to_uppercase()).ok_or("expected three letters, such as EUR")
}

pub fn run(Options { file, recipe, model, erp_url, currency }: Options) -> anyhow::Result<()> {
    let recipe = recipes::named(&recipe).context("there is no such recipe")?;
    let json = filled_in(recipe, erp_url.as_ref(), currency.as_deref())?;
    let mut fields: JsonObject = serde_json::from_str(&json)?;
    let secrets = if let Some(Json::Array(secrets)) = fields.shift_remove("secrets") { secrets } else { Vec::new() };
    fields.extend(model.map(|model| ("llm_model".to_owned(), model.into())));

    let mut variables = Vec::from_iter(secrets.iter().map(key_of));
    let has_slack_step = variables.iter().any(|name| name == SLACK_SECRET);
    let chat_variable = if has_slack_step { SLACK_SECRET } else { CHAT_VARIABLE };
    variables.extend((!has_slack_step).then(|| CHAT_VARIABLE.to_owned()));
    let text = include_str!("template.yaml")
        .replace("@CHAT_VARIABLE@", chat_variable)
        .replace("@RECIPE@", recipe.name)
        .replace("@SECRETS@", &indented(&Vec::from_iter(secrets.iter().map(secret_yaml)).join("\n")))
        .replace("@AGENT@", &indented(&agent_yaml(recipe.name, &fields)));
    let written = std::fs::File::create_new(&file).and_then(|mut new| new.write_all(text.as_bytes()));
    written.with_context(|| format!("cannot write {}", file.display()))?;

    let first_step = match IndexSet::<_>::from_iter(
        pattern(r"YOUR_[A-Z_]+|\w+\.example\.com").find_iter(&json).map(|found| found.as_str()),
    ) {
        left if left.is_empty() => "In it, make the steps fit your ERP.".to_owned(),
        left => format!("In it, replace {}.", Vec::from_iter(left).join(", ")),
    };
    let argument = if file.as_os_str() == DEFAULT_FILE { String::new() } else { format!(" {}", file.display()) };
    print(format_args!(
        "Wrote {}. Next:\n  1. {first_step}\n  2. Set the variables {}.\n     \
         {chat_variable} is an incoming webhook of your team's chat. Without a chat, delete what names it.\n  \
         3. Run `despacho apply{argument}`, and then `despacho serve`. For mail by SMTP, give both your --domain.",
        file.display(),
        variables.join(", ")
    ))?;
    Ok(erp_url.iter().flat_map(ErpAddress::advice).try_for_each(print)?)
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

/// The recipe's JSON, with the ERP's address and the currency in place of its placeholders.
fn filled_in(recipe: &Recipe, address: Option<&ErpAddress>, currency: Option<&str>) -> anyhow::Result<String> {
    let mut json = recipe.json.to_owned();
    if let Some(address) = address {
        let placeholder = pattern(r"https://(\w+\.example\.com)(:\d+)?").captures(recipe.json);
        let placeholder = placeholder
            .with_context(|| format!("{} has one address for everyone, so leave out --erp-url", recipe.name))?;
        json = json.replace(&format!("\"{}\"", &placeholder[1]), &format!("\"{}\"", address.host()));
        json = json.replace(&placeholder[0], address.base());
    }
    if let Some(currency) = currency {
        let is_fixed_to_it = json.contains(&format!("currency == '{currency}'"));
        ensure!(
            json.contains(CURRENCY) || is_fixed_to_it,
            "{} books only one currency, and that is not {currency}",
            recipe.name
        );
        json = json.replace(CURRENCY, currency);
    }
    Ok(json)
}

fn key_of(secret: &Json) -> String {
    secret.get("key").map(|key| key.to_text().into_owned()).unwrap_or_default()
}

fn secret_yaml(secret: &Json) -> String {
    let (key, mut secret) = (key_of(secret), secret.clone());
    // A script cannot press Connect, so it may give the refresh token in a variable.
    if secret.at("oauth2.authorization_url").is_some() {
        let reference = json!({"env": format!("{key}_REFRESH_TOKEN"), "optional": true});
        secret.set(&["oauth2", "refresh_token"], Json::of(&reference));
    }
    let rest =
        ["notes", "allowed_hosts", "oauth2"].into_iter().filter_map(|name| Some(yaml::write(name, secret.get(name)?)));
    let lines: Vec<_> = [format!("value: {{env: {key}}}")].into_iter().chain(rest).collect();
    format!("{key}:\n{}", indented(&lines.join("\n")))
}

fn agent_yaml(name: &str, fields: &JsonObject) -> String {
    let commented = fields.iter().map(|(name, value)| {
        let comment = COMMENTS.iter().find(|(field, _)| field == name);
        let comment = comment.map(|(_, comment)| format!("\n# {}\n", comment.replace('\n', "\n# ")));
        comment.unwrap_or_default() + &yaml::write(name, value)
    });
    format!("{name}:\n{}", indented(&commented.collect::<Vec<_>>().join("\n")))
}
