//! Finds the placeholders in SQL text, and not the same characters inside a string or a quoted name.

/// Copies the SQL, and lets `replace` write the replacement for each `marker` outside quotes. `replace` is given the
/// text after the marker, and the output so far.
pub fn replace_placeholders(sql: &str, marker: u8, mut replace: impl FnMut(&str, &mut String)) -> String {
    let mut replaced = String::with_capacity(sql.len() + 8);
    let mut rest = sql;
    while let Some(at) = rest.bytes().position(|byte| byte == marker || byte == b'\'' || byte == b'"') {
        let (before, found) = rest.split_at(at);
        let (character, after) = found.split_at(1);
        replaced.push_str(before);
        if character.as_bytes() == [marker] {
            replace(after, &mut replaced);
            rest = after;
        } else {
            // An escaped (doubled) quote needs no special case: it reads as one string ending and the next starting.
            let length =
                after.bytes().position(|byte| character.as_bytes() == [byte]).map_or(found.len(), |end| end + 2);
            replaced.push_str(&found[..length]);
            rest = &found[length..];
        }
    }
    replaced + rest
}
