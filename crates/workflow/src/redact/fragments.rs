//! Finds long pieces of secrets, because a server may repeat one cut short, in another case, wrapped or misdecoded.

use std::ops::Range;

use foldhash::HashSet;

/// A piece of this many characters counts as the secret. A shorter one would blank out ordinary text.
const MAX_WINDOW: usize = 12;
/// A secret of up to 15 characters is still found when it has lost four, down to this length.
const MIN_CUT_WINDOW: usize = 10;
/// Shorter secrets are only found as they are written.
const MIN_WINDOW: usize = 8;
/// A piece such as `000000000000` says nothing of a secret, and is part of many barcodes.
const MIN_DISTINCT_CHARACTERS: usize = 5;
/// Stands for any run of bytes outside ASCII, since a wrong charset changes both their values and their count.
const NOT_ASCII: u8 = 0x80;

/// An index of the fixed-length pieces (windows) of secrets, for finding a secret that is only partly there.
/// Each window is its folded bytes, packed into a number with the last byte lowest.
#[derive(Default)]
pub(super) struct Fragments {
    windows: HashSet<u128>,
    lengths: Vec<usize>,
}

impl Fragments {
    pub fn add(&mut self, secret: &str) {
        let folded: Vec<u8> = fold(secret.as_bytes()).map(|(byte, _)| byte).collect();
        if folded.len() < MIN_WINDOW {
            return;
        }
        let length = (folded.len() - 4).clamp(MIN_CUT_WINDOW, MAX_WINDOW).min(folded.len());
        if !self.lengths.contains(&length) {
            self.lengths.push(length);
        }
        let distinctive = folded.windows(length).filter(|window| distinct(window) >= MIN_DISTINCT_CHARACTERS);
        self.windows.extend(distinctive.map(|window| window.iter().fold(0, |packed, &byte| pack(packed, byte))));
    }

    pub fn find(&self, text: &[u8]) -> Vec<Range<usize>> {
        let mut spans: Vec<Range<usize>> = Vec::new();
        if self.windows.is_empty() {
            return spans;
        }
        let mut packed = 0;
        let mut starts = [0; MAX_WINDOW];
        for (index, (byte, at)) in fold(text).enumerate() {
            packed = pack(packed, byte);
            starts[index % MAX_WINDOW] = at;
            for &length in &self.lengths {
                if length <= index + 1 && self.windows.contains(&(packed & ((1 << (8 * length)) - 1))) {
                    let start = starts[(index + 1 - length) % MAX_WINDOW];
                    let touched = spans.pop_if(|last| last.end >= start);
                    spans.push(touched.map_or(start, |last| last.start.min(start))..at + 1);
                }
            }
        }
        spans
    }
}

fn pack(packed: u128, byte: u8) -> u128 {
    packed << 8 | u128::from(byte)
}

fn distinct(window: &[u8]) -> usize {
    (0..window.len()).filter(|&index| !window[..index].contains(&window[index])).count()
}

/// Normalises text for comparison, giving each byte with its offset. Letters are in lower case and `+` is a space.
/// Control characters are left out, which covers line breaks and the zeros of UTF-16, and so is the indentation after
/// one.
fn fold(text: &[u8]) -> impl Iterator<Item = (u8, usize)> {
    let mut is_after_control = false;
    let mut last = 0;
    text.iter().enumerate().filter_map(move |(at, &byte)| {
        let is_indentation = is_after_control && byte == b' ' && text[at - 1] != 0;
        is_after_control = byte.is_ascii_control() || is_indentation;
        let folded = match byte {
            _ if is_after_control => return None,
            b'+' => b' ',
            0x80.. if last == NOT_ASCII => return None,
            0x80.. => NOT_ASCII,
            _ => byte.to_ascii_lowercase(),
        };
        last = folded;
        Some((folded, at))
    })
}
