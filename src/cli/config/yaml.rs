//! Converts YAML to JSON and back, and keeps numbers exactly as they were written.

use std::collections::HashMap;

use anyhow::{Context, bail, ensure};
use despacho_workflow::Json;
use saphyr::{MarkedYaml, Scalar, ScalarStyle, Yaml, YamlData, YamlEmitter, YamlLoader};

use crate::cli::output::line;
use crate::model::JsonObject;

const MAX_DEPTH: usize = 60;

/// The line number of each key in a YAML file, by the key's path, for error messages.
#[derive(Default)]
pub struct LineNumbers(HashMap<Vec<String>, usize>);

impl LineNumbers {
    /// The line of the key at that path, or of as much of the path as there is.
    pub fn of(&self, path: &[String]) -> usize {
        (0..=path.len()).rev().find_map(|length| self.0.get(&path[..length]).copied()).unwrap_or(1)
    }
}

pub fn read(text: &str) -> anyhow::Result<(JsonObject, LineNumbers)> {
    let mut loader = YamlLoader::<MarkedYaml>::default();
    loader.early_parse(false);
    let outcome = saphyr_parser::Parser::new_from_str(text).load(&mut loader, true);
    if let Some(error) = outcome.as_ref().err().or(loader.error()) {
        bail!("line {}: this is not valid YAML: {}", error.marker().line(), error.info());
    }
    let documents = loader.into_documents();
    let mut lines = LineNumbers::default();
    ensure!(documents.len() <= 1, "it holds several YAML documents; take out each `---` but the first");
    match documents.first().map(|root| to_json(root, &mut Vec::new(), &mut lines)).transpose()? {
        Some(Json::Object(sections)) => Ok((sections, lines)),
        _ => bail!("it has no sections, such as `agents:`; `despacho init` writes an example"),
    }
}

fn to_json(node: &MarkedYaml, path: &mut Vec<String>, lines: &mut LineNumbers) -> anyhow::Result<Json> {
    let line = node.span.start.line();
    ensure!(path.len() <= MAX_DEPTH, "line {line}: it is nested more than {MAX_DEPTH} levels deep");
    let mut child = |key: String, line: usize, node| {
        path.push(key);
        lines.0.insert(path.clone(), line);
        let value = to_json(node, path, lines);
        path.pop();
        value
    };
    Ok(match &node.data {
        YamlData::Representation(text, ScalarStyle::Plain, None) => match Scalar::parse_from_cow(text.clone()) {
            _ if text.is_empty() => Json::Null,
            Scalar::Null => Json::Null,
            Scalar::Boolean(flag) => Json::Bool(flag),
            _ => Json::parse(text)
                .ok()
                .filter(|json| matches!(json, Json::Number(_)))
                .unwrap_or_else(|| text.to_string().into()),
        },
        YamlData::Representation(text, _, None) => text.to_string().into(),
        YamlData::Sequence(items) => Json::Array(
            items
                .iter()
                .enumerate()
                .map(|(index, item)| child(index.to_string(), item.span.start.line(), item))
                .collect::<Result<_, _>>()?,
        ),
        YamlData::Mapping(members) => {
            let mut object = JsonObject::new();
            for (key, value) in members {
                let line = key.span.start.line();
                let name =
                    if let YamlData::Representation(name, ..) = &key.data { Some(name.to_string()) } else { None };
                let name = name.with_context(|| {
                    format!("line {line}: a key must be text; inside {{…}} or […], put a placeholder in quotes")
                })?;
                let value = child(name.clone(), line, value)?;
                ensure!(object.insert(name.clone(), value).is_none(), "line {line}: `{name}` appears twice");
            }
            Json::Object(object)
        }
        _ => bail!("line {line}: YAML tags are not taken; put a value that begins with `!` in quotes"),
    })
}

/// Formats `name: value` as YAML, on as many lines as that takes. It reads back as the same value.
pub fn write(name: &str, value: &Json) -> String {
    let field = Json::Object([(name.to_owned(), value.clone())].into());
    let mut text = String::new();
    let mut emitter = YamlEmitter::new(&mut text);
    emitter.multiline(true);
    emitter.dump(&to_yaml(&field)).expect("writing to a string cannot fail");
    let text = text.trim_start_matches("---\n").trim_end();
    // A block of text can depend on what follows it, so it is read back as it will stand: indented, and with or without
    // a blank line after it.
    let reads_back = |gap| {
        let file = line(format!("within:\n{}{gap}after:", indented(text)));
        read(&file).is_ok_and(|(again, _)| again.get("within") == Some(&field))
    };
    if ["\n", "\n\n"].into_iter().all(reads_back) {
        return text.to_owned();
    }
    // The library loses some texts, such as one that begins with a space. JSON is YAML too, and keeps any.
    let name = Json::from(name.to_owned());
    match value {
        Json::Object(members) if !members.is_empty() => {
            let lines = Vec::from_iter(members.iter().map(|(name, value)| write(name, value)));
            format!("{name}:\n{}", indented(&lines.join("\n")))
        }
        _ => format!("{name}: {value}"),
    }
}

pub fn indented(text: &str) -> String {
    Vec::from_iter(text.split('\n').map(|line| if line.is_empty() { String::new() } else { format!("  {line}") }))
        .join("\n")
}

fn to_yaml(value: &Json) -> Yaml<'_> {
    match value {
        Json::String(text) => Yaml::Value(Scalar::String(text.into())),
        Json::Array(items) => Yaml::Sequence(items.iter().map(to_yaml).collect()),
        Json::Object(members) => Yaml::Mapping(
            members.iter().map(|(key, value)| (Yaml::Value(Scalar::String(key.into())), to_yaml(value))).collect(),
        ),
        plain => Yaml::Representation(plain.to_string().into(), ScalarStyle::Plain, None),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_reads_back_as_it_was() {
        const PIECES: [&str; 26] = [
            " ", "\n", "\r\n", "\t", "a", "é", "#", ": ", "- ", "null", "1.50", "007", "true", "~", "'", "\"", "\\",
            "{", "|", "---", "\u{1b}", "\u{85}", "\u{202e}", "\u{2028}", "\u{feff}", "😀",
        ];
        let mut random = fastrand::Rng::with_seed(1);
        let mut text = || String::from_iter((0..random.usize(..5)).map(|_| PIECES[random.usize(..PIECES.len())]));
        for _ in 0..3000 {
            let (name, value) =
                (text(), Json::of(&serde_json::json!({"one": text(), text(): [text(), {}], "last": text()})));
            let file = line(format!("section:\n{}\n\nnext: 1", indented(&write(&name, &value))));
            let (again, _) = read(&file).unwrap_or_else(|error| panic!("{error}: {file}"));
            assert_eq!(again["section"].get(&name), Some(&value), "{file}");
        }
    }
}
