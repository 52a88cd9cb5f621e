//! Finds the placeholders in SQL text, and not the same characters inside a string or a quoted name.

/// Copies the SQL, and lets `replace` write what stands for each `marker` outside quotes. It is given the text after it.
pub fn replace_placeholders(sql: &str, marker: char, mut replace: impl FnMut(&str, &mut String)) -> String {
    let mut replaced = String::with_capacity(sql.len() + 8);
    let mut rest = sql;
    while let Some(at) = rest.find([marker, '\'', '"']) {
        let (before, found) = rest.split_at(at);
        let (character, after) = found.split_at(1);
        replaced.push_str(before);
        if found.starts_with(marker) {
            replace(after, &mut replaced);
            rest = after;
        } else {
            // A doubled quote inside a string ends it and starts the next at once, which comes to the same.
            let length = after.find(character).map_or(found.len(), |end| end + 2);
            replaced.push_str(&found[..length]);
            rest = &found[length..];
        }
    }
    replaced + rest
}
