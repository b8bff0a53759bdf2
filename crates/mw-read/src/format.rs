//! Tells a file's format from its first bytes and its name.

use std::path::Path;

use crate::{Cause, input::Origin, json};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Text,
    JsonLines,
}

const PDF: &[u8] = b"%PDF-";
const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

/// Whether the bytes start a binary format, to which no text encoding applies.
pub(crate) fn is_container(head: &[u8]) -> bool {
    [PDF, ZIP, COMPOUND_FILE]
        .iter()
        .any(|magic| head.starts_with(magic))
}

/// The extension in lower case, without a final `.gz`.
pub(crate) fn extension(name: &str) -> String {
    let name = name.to_ascii_lowercase();
    let extension = Path::new(name.strip_suffix(".gz").unwrap_or(&name)).extension();
    extension.unwrap_or_default().to_string_lossy().into_owned()
}

impl Format {
    pub fn of(origin: &Origin, head: &[u8]) -> Result<Self, Cause> {
        if is_binary(head) {
            return Err(Cause::Binary);
        }
        Ok(match extension(&origin.name).as_str() {
            "jsonl" | "ndjson" => Self::JsonLines,
            _ if json::starts_with_object(head) => Self::JsonLines,
            _ => Self::Text,
        })
    }
}

/// Text may hold a stray control character, or NUL padding at its end, but not many.
fn is_binary(head: &[u8]) -> bool {
    let end = head
        .iter()
        .rposition(|&byte| byte != 0)
        .map_or(head.len(), |last| last + 1);
    let head = &head[..end.min(2048)];
    let is_control = |byte: u8| (byte < 8) | (14..26).contains(&byte) | (28..32).contains(&byte);
    let controls: u16 = head.iter().map(|&byte| u16::from(is_control(byte))).sum();
    controls > 2 && usize::from(controls) * 32 > head.len()
}
