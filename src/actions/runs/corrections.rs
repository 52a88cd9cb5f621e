//! Merges an approver's corrected copy of a result into the original, and lists the changes.

use despacho_workflow::{Answer, Json, MASK, Redactor};

use crate::actions::ValidationErrors;
use crate::model::Correction;

/// Returns the corrected result and the list of changes.
/// The approver saw a redacted copy, so a value that they left as it was shown keeps its unredacted original.
pub fn apply(original: &Json, given: Json, redactor: &Redactor) -> Result<(Json, Vec<Correction>), ValidationErrors> {
    if given.depth() > Answer::MAX_DEPTH {
        return Err(ValidationErrors::field(
            "result",
            format!("is nested more than {} levels deep", Answer::MAX_DEPTH),
        ));
    }
    let mut merger = Merger { redactor, corrections: Vec::new(), has_mask: false };
    let merged = merger.merge("", original, given);
    if merger.has_mask {
        return Err(ValidationErrors::field(
            "result",
            "has [REDACTED] in a part that was changed; write that value out",
        ));
    }
    Ok((merged, merger.corrections))
}

/// The state of a walk through the original and the corrected result, which collects their differences.
struct Merger<'a> {
    redactor: &'a Redactor,
    corrections: Vec<Correction>,
    /// Whether a changed value still contains `[REDACTED]`.
    has_mask: bool,
}

impl Merger<'_> {
    fn merge(&mut self, path: &str, original: &Json, given: Json) -> Json {
        let child_path = |key: &str| if path.is_empty() { key.to_owned() } else { format!("{path}.{key}") };
        match (original, given) {
            (Json::Object(before), Json::Object(after)) => {
                for (key, removed) in before.iter().filter(|(key, _)| !after.contains_key(*key)) {
                    self.record_correction(&child_path(key), removed, &Json::Null);
                }
                let members = after.into_iter().map(|(key, value)| {
                    let merged = self.merge(&child_path(&key), before.get(&key).unwrap_or(&Json::Null), value);
                    (key, merged)
                });
                Json::Object(members.collect())
            }
            (Json::Array(before), Json::Array(after)) if before.len() == after.len() => {
                let items = before
                    .iter()
                    .zip(after)
                    .enumerate()
                    .map(|(index, (before, after))| self.merge(&child_path(&index.to_string()), before, after));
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
                self.record_correction(path, original, &given);
                given
            }
        }
    }

    fn record_correction(&mut self, path: &str, from: &Json, to: &Json) {
        self.has_mask |= to.to_string().contains(MASK);
        self.corrections.push(Correction {
            path: self.redactor.record(path),
            from: self.redactor.json(from),
            to: self.redactor.json(to),
        });
    }
}
