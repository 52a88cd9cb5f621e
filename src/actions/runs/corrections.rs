//! The difference between a result and an approver's copy of it.

use despacho_workflow::{Answer, Json, MASK, Redactor};

use crate::actions::Invalid;
use crate::model::Correction;

/// The approver saw a redacted copy, so a value that is still as they saw it is the original.
pub fn apply(original: &Json, given: Json, redactor: &Redactor) -> Result<(Json, Vec<Correction>), Invalid> {
    if given.depth() > Answer::MAX_DEPTH {
        return Err(Invalid::field("result", format!("is nested more than {} levels deep", Answer::MAX_DEPTH)));
    }
    let mut merger = Merger { redactor, corrections: Vec::new(), has_mask: false };
    let merged = merger.merge("", original, given);
    if merger.has_mask {
        return Err(Invalid::field("result", "has [REDACTED] in a part that was changed; write that value out"));
    }
    Ok((merged, merger.corrections))
}

struct Merger<'a> {
    redactor: &'a Redactor,
    corrections: Vec<Correction>,
    has_mask: bool,
}

impl Merger<'_> {
    fn merge(&mut self, path: &str, original: &Json, given: Json) -> Json {
        let below = |key: &str| if path.is_empty() { key.to_owned() } else { format!("{path}.{key}") };
        match (original, given) {
            (Json::Object(before), Json::Object(after)) => {
                for (key, removed) in before.iter().filter(|(key, _)| !after.contains_key(*key)) {
                    self.note(&below(key), removed, &Json::Null);
                }
                let members = after.into_iter().map(|(key, value)| {
                    let merged = self.merge(&below(&key), before.get(&key).unwrap_or(&Json::Null), value);
                    (key, merged)
                });
                Json::Object(members.collect())
            }
            (Json::Array(before), Json::Array(after)) if before.len() == after.len() => {
                let items = before
                    .iter()
                    .zip(after)
                    .enumerate()
                    .map(|(index, (before, after))| self.merge(&below(&index.to_string()), before, after));
                Json::Array(items.collect())
            }
            (_, given)
                if [original, &self.redactor.json(original)]
                    .iter()
                    .any(|seen| seen.canonical() == given.canonical()) =>
            {
                original.clone()
            }
            (_, given) => {
                self.note(path, original, &given);
                given
            }
        }
    }

    fn note(&mut self, path: &str, from: &Json, to: &Json) {
        self.has_mask |= to.to_string().contains(MASK);
        self.corrections.push(Correction {
            path: self.redactor.record(path),
            from: self.redactor.json(from),
            to: self.redactor.json(to),
        });
    }
}
