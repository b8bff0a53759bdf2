//! The zip archive around an Office, OpenDocument or EPUB file.

use std::{
    collections::HashMap,
    fmt::Display,
    io::{self, Cursor, Read},
};

use percent_encoding::percent_decode_str;
use zip::ZipArchive;

use super::RunningText;
use crate::{
    Cause, Encoding, Severity, encoding,
    limits::UNPACKED_BYTES,
    signatures::COMPOUND_FILE,
    xml::{self, Element, Elements, Visitor},
};

/// No deflated data grows by more than this factor.
pub(crate) const DEFLATE_RATIO: u64 = 1032;
/// What opening a part counts against the limit, since a file may refer to one without end.
const PART_BYTES: u64 = 1 << 10;

/// An archive whose parts are unpacked one by one, within the limit. Damage to a part is noted,
/// and the others are still read.
pub(crate) struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// By name in lower case, since writers are careless with case.
    indices: HashMap<String, usize>,
    format: &'static str,
    /// How many more bytes may be unpacked.
    pub room: u64,
    /// The first damage that was met.
    damage: Option<Cause>,
    problems: Vec<(Severity, Cause)>,
}

impl<'a> Package<'a> {
    pub fn open(bytes: &'a [u8], format: &'static str) -> Result<Self, Cause> {
        // Office puts a protected file inside its older container.
        if bytes.starts_with(COMPOUND_FILE) {
            return Err(Cause::Encrypted);
        }
        let corrupt = |error| Cause::corrupt(format, error);
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(corrupt)?;
        let mut indices = HashMap::new();
        for index in 0..archive.len() {
            let Ok(part) = archive.by_index_raw(index) else {
                continue;
            };
            if part.encrypted() {
                return Err(Cause::Encrypted);
            }
            indices.insert(key(&String::from_utf8_lossy(part.name_raw())), index);
        }
        Ok(Self {
            archive,
            indices,
            format,
            room: UNPACKED_BYTES,
            damage: None,
            problems: Vec::new(),
        })
    }

    pub fn has(&self, name: &str) -> bool {
        self.indices.contains_key(&key(name))
    }

    /// Checks the limit ahead, for a library that unpacks the XML parts itself.
    pub fn check_size(mut self, packed_bytes: usize) -> Result<(), Cause> {
        if packed_bytes as u64 * DEFLATE_RATIO <= UNPACKED_BYTES {
            return Ok(());
        }
        for (name, &index) in &self.indices {
            if (name.ends_with(".xml") || name.ends_with(".rels"))
                && let Ok(part) = self.archive.by_index(index)
            {
                // The size in the archive's directory may be false, so count.
                let size = match part.size() {
                    size if size > self.room => size,
                    _ => measure(part, self.room),
                };
                self.room = self.room.checked_sub(size).ok_or(Cause::UnpacksTooLarge)?;
            }
        }
        Ok(())
    }

    pub fn note_damage(&mut self, part: &str, fault: impl Display) {
        let format = self.format;
        (self.damage).get_or_insert_with(|| Cause::corrupt(format, format!("{part}: {fault}")));
    }

    /// Adds a problem, unless it has been said.
    pub fn note(&mut self, severity: Severity, cause: Cause) {
        let kind = std::mem::discriminant(&cause);
        let is_same = |(_, earlier): &(Severity, Cause)| match (earlier, &cause) {
            (Cause::Unread(earlier), Cause::Unread(what)) => earlier == what,
            (Cause::UnreadImport(earlier), Cause::UnreadImport(part)) => earlier == part,
            _ => std::mem::discriminant(earlier) == kind,
        };
        let same = self.problems.iter().position(is_same);
        match (same.map(|at| &mut self.problems[at].1), cause) {
            (None, cause) => self.problems.push((severity, cause)),
            (Some(Cause::DamagedCharacters(all)), Cause::DamagedCharacters(more)) => *all += more,
            _ => {}
        }
    }

    /// As much of a part as can be unpacked.
    pub fn bytes(&mut self, name: &str) -> Result<Vec<u8>, Cause> {
        let mut bytes = Vec::new();
        let fault = match self
            .indices
            .get(&key(name))
            .map(|&index| self.archive.by_index(index))
        {
            None => Some("it is missing".to_owned()),
            Some(Err(error)) => Some(error.to_string()),
            Some(Ok(part)) if part.size() > self.room => return Err(Cause::UnpacksTooLarge),
            Some(Ok(part)) => {
                let size = part.size();
                match part.take(size + 1).read_to_end(&mut bytes) {
                    Ok(read) => (read as u64 > size).then(|| "its size is misstated".to_owned()),
                    Err(error) => Some(error.to_string()),
                }
            }
        };
        let size = PART_BYTES + bytes.len() as u64;
        self.room = self.room.checked_sub(size).ok_or(Cause::UnpacksTooLarge)?;
        fault.inspect(|fault| self.note_damage(name, fault));
        Ok(bytes)
    }

    /// The text of a part's bytes, by their byte-order mark, what they `declare`, or a guess.
    pub fn decode(&mut self, mut bytes: Vec<u8>, declare: fn(&[u8]) -> Option<Encoding>) -> String {
        let encoding = encoding::take_mark(&mut bytes)
            .or_else(|| declare(&bytes))
            .or_else(|| encoding::is_utf8(&bytes).then_some(Encoding::UTF_8))
            .unwrap_or_else(|| Encoding::guess(&bytes));
        let (text, count) = encoding.decode(bytes);
        if count > 0 {
            self.note(Severity::Notice, Cause::DamagedCharacters(count));
        }
        crate::blocks::with_line_feeds(text)
    }

    pub fn xml(&mut self, name: &str) -> Result<String, Cause> {
        let bytes = self.bytes(name)?;
        let declared = |bytes: &[u8]| xml::declared_encoding(bytes).or(Some(Encoding::UTF_8));
        let xml = self.decode(bytes, declared);
        if !xml.trim_start().starts_with('<') {
            self.note_damage(name, "it is not XML");
            return Ok(String::new());
        }
        Ok(xml)
    }

    pub fn walk(&mut self, name: &str, visitor: &mut impl Visitor) -> Result<(), Cause> {
        if let Err(fault) = xml::walk(&self.xml(name)?, visitor) {
            self.note_damage(name, fault);
        }
        Ok(())
    }

    pub fn each_element(
        &mut self,
        name: &str,
        visit: impl FnMut(&Element<'_>),
    ) -> Result<(), Cause> {
        self.walk(name, &mut Elements(visit))
    }

    /// The error for a file that lacks its main part.
    pub fn lacks(&mut self, what: &str) -> Cause {
        let missing = || Cause::corrupt(self.format, format!("it has no {what}"));
        self.damage.take().unwrap_or_else(missing)
    }

    /// The first damage that was met.
    pub fn into_damage(self) -> Option<Cause> {
        self.damage
    }

    /// The file's text with the problems that were met.
    pub fn finish(self, text: String) -> Result<RunningText, Cause> {
        let mut running = RunningText::despite(text, self.damage)?;
        running.problems.extend(self.problems);
        Ok(running)
    }
}

fn key(name: &str) -> String {
    let name = percent_decode_str(name)
        .decode_utf8_lossy()
        .replace('\\', "/");
    name.trim_start_matches('/').to_lowercase()
}

/// The name of the part that the part `from` refers to as `target`.
pub(crate) fn resolve(from: &str, target: &str) -> String {
    let mut path: Vec<&str> = from.split('/').collect();
    path.truncate(if target.starts_with('/') {
        0
    } else {
        path.len() - 1
    });
    for step in target
        .split('#')
        .next()
        .unwrap_or(target)
        .split(['/', '\\'])
    {
        match step {
            "" | "." => {}
            ".." => drop(path.pop()),
            _ => path.push(step),
        }
    }
    path.join("/")
}

/// The length of a stream up to its first error, or `limit + 1` if it is longer.
pub(crate) fn measure(stream: impl Read, limit: u64) -> u64 {
    let mut stream = stream.take(limit + 1);
    // Damage is for the format's parser to report.
    let _ = io::copy(&mut stream, &mut io::sink());
    limit + 1 - stream.limit()
}
