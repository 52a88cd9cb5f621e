//! Decodes the lines that follow `DATA`.
//!
//! Only CRLF . CRLF ends a message. A server that also took a bare line feed there could be made to see a second
//! message, with a forged sender, inside the first.

/// A decoder that undoes SMTP's dot-stuffing and finds the end of the message.
///
/// It takes the input in pieces that each end at a line feed, unless the line is too long for one piece.
pub struct DataDecoder {
    /// The last two bytes seen.
    tail: [u8; 2],
}

impl Default for DataDecoder {
    fn default() -> Self {
        Self { tail: *b"\r\n" }
    }
}

impl DataDecoder {
    /// The piece's content, or `None` at the end of the message.
    pub fn content<'a>(&mut self, piece: &'a [u8]) -> Option<&'a [u8]> {
        let is_stuffed = match self.tail {
            [b'\r', b'\n'] if piece == b".\r\n" => return None,
            [b'\r', b'\n'] => piece.starts_with(b"."),
            // Clients that send bare line feeds stuff the dots after those too.
            [_, b'\n'] => piece.starts_with(b".."),
            _ => false,
        };
        for &byte in &piece[piece.len().saturating_sub(2)..] {
            self.tail = [self.tail[1], byte];
        }
        Some(if is_stuffed { &piece[1..] } else { piece })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(pieces: &[&str]) -> Option<String> {
        let mut decoder = DataDecoder::default();
        let mut message = Vec::new();
        for piece in pieces {
            match decoder.content(piece.as_bytes()) {
                Some(content) => message.extend_from_slice(content),
                None => return String::from_utf8(message).ok(),
            }
        }
        None
    }

    #[test]
    fn dots_are_unstuffed_from_the_first_line_on() {
        assert_eq!(read(&[".\r\n"]).unwrap(), "");
        assert_eq!(read(&["..a\r\n", "..\r\n", "b\n", "..c\r\n", ".\r\n"]).unwrap(), ".a\r\n.\r\nb\n.c\r\n");
    }

    #[test]
    fn a_long_line_may_be_divided_anywhere() {
        assert_eq!(read(&["long", ".\r\n", "more\r", "\n", ".\r\n"]).unwrap(), "long.\r\nmore\r\n");
    }

    #[test]
    fn no_other_line_end_closes_a_message() {
        for pieces in [["a\n", ".\r\n"], ["a\r\n", ".\n"], ["a\n", ".\n"], ["a\r\n", ".\r\r\n"], ["a", "\r.\r\n"]] {
            assert_eq!(read(&pieces), None, "{pieces:?}");
        }
    }
}
