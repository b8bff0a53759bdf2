//! What the first bytes of a file say of its format.

use memchr::memmem;

use crate::{formats::fields::same_name, xml};

pub(crate) const PDF: &[u8] = b"%PDF-";
pub(crate) const ZIP: &[u8] = b"PK\x03\x04";
/// The container of Office 97-2003 and of Outlook.
pub(crate) const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

/// The start of a file.
pub(crate) struct Head<'a> {
    pub bytes: &'a [u8],
    /// In lower case, without a final `.gz`.
    pub extension: &'a str,
}

impl Head<'_> {
    pub fn starts(&self, magics: &[&[u8]]) -> bool {
        magics.iter().any(|magic| self.bytes.starts_with(magic))
    }

    /// For a magic number that text could start with as well.
    pub fn starts_binary(&self, magics: &[&[u8]]) -> bool {
        self.starts(magics)
            && (self.is_binary() || self.bytes.iter().take(64).any(|&byte| byte < 8))
    }

    pub fn has_at(&self, offset: usize, magic: &[u8]) -> bool {
        (self.bytes.get(offset..)).is_some_and(|rest| rest.starts_with(magic))
    }

    pub fn is_pdf(&self) -> bool {
        self.bytes.trim_ascii_start().starts_with(PDF)
    }

    pub fn has_root(&self, name: &str) -> bool {
        xml::root_name(self.bytes).is_some_and(|root| xml::local(&root) == name)
    }

    /// OpenDocument and EPUB start with an entry that holds their media type, not compressed.
    pub fn has_media_type(&self, media_type: &str) -> bool {
        let start = &self.bytes[..self.bytes.len().min(160)];
        self.starts(&[ZIP])
            && self.has_at(30, b"mimetype")
            && memmem::find(start, media_type.as_bytes()).is_some()
    }

    /// Whether it is an Office file whose own parts lie in `folder`. A file that is embedded in it
    /// comes later, and an archive of Office files does not start with a part.
    pub fn is_office(&self, folder: &str) -> bool {
        const FOLDERS: [&str; 3] = ["word/", "xl/", "ppt/"];
        const OTHER_PARTS: [&str; 4] = ["[Content_Types]", "_rels/", "docProps/", "customXml/"];
        let is_named = |entry: usize, name: &str| self.has_at(entry + 30, name.as_bytes());
        let folder_of = |entry| FOLDERS.into_iter().find(|name| is_named(entry, name));
        self.starts(&[ZIP])
            && FOLDERS
                .iter()
                .chain(&OTHER_PARTS)
                .any(|name| is_named(0, name))
            && memmem::find_iter(self.bytes, ZIP).find_map(folder_of) == Some(folder)
    }

    /// Whether it is a compound file with such a stream. Its directory may lie beyond the head.
    pub fn has_stream(&self, name: &str) -> bool {
        self.starts(&[COMPOUND_FILE]) && {
            let entry = name.encode_utf16().chain([0]).flat_map(u16::to_le_bytes);
            let entry: Vec<u8> = entry.collect();
            // Entries are 128 bytes each, and start with their names.
            memmem::find_iter(self.bytes, &entry).any(|at| at % 128 == 0)
        }
    }

    /// Whether the first line is a table's header with this field, as in Excel's "Unicode text".
    pub fn heads_a_column(&self, field: &str) -> bool {
        let mut lines = self
            .bytes
            .trim_ascii_start()
            .split(|byte| b"\r\n".contains(byte));
        let line = String::from_utf8_lossy(lines.next().unwrap_or_default());
        line.split([',', ';', '\t'])
            .any(|name| same_name(name, field))
    }

    /// Text may hold a stray control character, or NUL padding at its end, but not many.
    pub fn is_binary(&self) -> bool {
        let last = self.bytes.iter().rposition(|&byte| byte != 0);
        let start = &self.bytes[..last.map_or(self.bytes.len(), |last| last + 1).min(2048)];
        let is_control = |byte: u8| (byte < 8) | ((14..26).contains(&byte));
        let controls: u16 = start.iter().map(|&byte| u16::from(is_control(byte))).sum();
        self.starts(&[ZIP, COMPOUND_FILE])
            || (controls > 2 && usize::from(controls) * 32 > start.len())
    }
}

pub(crate) fn is_rtf(head: &[u8]) -> bool {
    head.trim_ascii_start().starts_with(b"{\\rtf")
}

/// Whether it starts with header fields, among them one that only a mail program writes. A memo
/// that starts with "From:" and "Subject:" has none.
pub(crate) fn is_mail(head: &[u8]) -> bool {
    const TELLING: [&str; 4] = ["mime-version", "received", "return-path", "delivered-to"];
    // Most prose is told at its first space.
    let first_word = head.iter().take_while(|&&byte| byte != b' ').take(80);
    if !head.starts_with(b"From ") && first_word.last() != Some(&b':') {
        return false;
    }
    let lines = head[..head.len().min(16 << 10)].split(|&byte| byte == b'\n');
    // A mailbox puts a line of its own before each message.
    let lines = lines.skip(head.starts_with(b"From ").into());
    let unfolded = lines.filter(|line| !line.starts_with(b" ") && !line.starts_with(b"\t"));
    let fields = unfolded.map_while(|line| {
        let length = line
            .iter()
            .position(|byte| !byte.is_ascii_alphanumeric() && *byte != b'-')?;
        (length > 0 && line[length] == b':').then(|| line.split_at(length))
    });
    let is_telling = |(name, value): (&[u8], &[u8])| {
        let name = String::from_utf8_lossy(name).to_ascii_lowercase();
        // An article may start with "Received: 5 May 2020".
        let is_relay = || value.starts_with(b": from ") || value.starts_with(b": by ");
        TELLING.contains(&name.as_str()) && (name != "received" || is_relay())
    };
    { fields }.any(is_telling)
}
