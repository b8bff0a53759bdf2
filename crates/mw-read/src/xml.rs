//! The one walk through XML, which all XML formats share. It forgives what loses no text, such as
//! a bare `&` or a missing end tag, and fails where text would be lost.

use std::{borrow::Cow, collections::HashMap};

use quick_xml::{
    Reader, XmlVersion,
    errors::Error,
    escape::resolve_xml_entity,
    events::{BytesRef, BytesStart, Event},
};

use crate::{
    Encoding,
    formats::{html, prose::GAP},
};

/// An end tag closes at most this many elements that lack their own.
const UNCLOSED_ELEMENTS: usize = 16;
/// Entities may add this much text, and [`ENTITY_GROWTH`] times the XML's size.
const ENTITY_BYTES: usize = 1 << 20;
const ENTITY_GROWTH: usize = 8;
const ENTITY_DEPTH: usize = 8;

/// Why the walk stopped early.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Malformed {
    #[error("its XML is cut short")]
    CutShort,
    #[error("its XML entities expand without bound")]
    Entities,
    #[error("its XML is broken: {0}")]
    Syntax(Error),
}

/// A start tag. Names of elements and attributes go without their prefixes.
pub(crate) struct Element<'a>(BytesStart<'a>);

impl Element<'_> {
    pub fn name(&self) -> &str {
        self.0.local_name().into_inner()
    }

    pub fn attribute(&self, name: &str) -> Option<Cow<'_, str>> {
        self.find_attribute(|key| local(key) == name)
    }

    /// For an element that has the name both with a prefix and without, as in `id` and `r:id`.
    pub fn prefixed_attribute(&self, name: &str) -> Option<Cow<'_, str>> {
        self.find_attribute(|key| key != name && local(key) == name)
    }

    pub fn has(&self, attribute: &str, values: &[&str]) -> bool {
        (self.attribute(attribute)).is_some_and(|value| values.contains(&&*value))
    }

    fn find_attribute(&self, is_wanted: impl Fn(&str) -> bool) -> Option<Cow<'_, str>> {
        let mut attributes = self.0.attributes();
        let mut sound = attributes.with_checks(false).map_while(Result::ok);
        let found = sound.find(|attribute| is_wanted(attribute.key.into_inner()))?;
        let normalized = found.normalized_value(XmlVersion::Implicit1_0);
        Some(normalized.unwrap_or(found.value))
    }
}

/// A name without its prefix.
pub(crate) fn local(name: &str) -> &str {
    name.rsplit(':').next().unwrap_or(name)
}

/// What a format does with XML.
pub(crate) trait Visitor {
    /// Whether to enter the element. If not, nothing more is heard of it, not even its end.
    fn open(&mut self, element: &Element<'_>) -> bool;
    fn close(&mut self, _name: &str) {}
    /// Character data, CDATA or what a reference stands for. One run may come in several pieces.
    fn text(&mut self, _text: &str) {}
}

/// A visitor of start tags alone.
pub(crate) struct Elements<F>(pub F);

impl<F: FnMut(&Element<'_>)> Visitor for Elements<F> {
    fn open(&mut self, element: &Element<'_>) -> bool {
        self.0(element);
        true
    }
}

/// Walks a whole file.
pub(crate) fn walk(xml: &str, visitor: &mut impl Visitor) -> Result<(), Malformed> {
    Walker::default().feed(xml, true, visitor).map(drop)
}

/// A walk through XML that may come in pieces.
#[derive(Default)]
pub(crate) struct Walker {
    /// The names of the open elements, one after another, and where each starts.
    names: String,
    starts: Vec<usize>,
    /// How many of them the visitor has not entered.
    skipped: usize,
    entities: HashMap<String, String>,
    walked_bytes: usize,
    entity_bytes: usize,
}

impl Walker {
    /// Walks a piece that ends with `>` or is the last, and gives the bytes that it used up. The
    /// rest is unfinished markup, with which the next piece must start.
    pub fn feed(
        &mut self,
        xml: &str,
        is_last: bool,
        visitor: &mut impl Visitor,
    ) -> Result<usize, Malformed> {
        self.walked_bytes += xml.len();
        let (mut base, mut reader) = (0, lenient_reader(xml));
        loop {
            let at = base + reader.buffer_position() as usize;
            // The parser would take all from the `<` in "a < b" to the next `>` for a tag.
            if let [b'<', next, ..] = xml.as_bytes()[at..]
                && !(next.is_ascii_alphabetic() || !next.is_ascii() || b"/!?_:".contains(&next))
            {
                self.text("<", visitor);
                base = xml.len() - xml[at + 1..].trim_start_matches('\u{feff}').len();
                reader = lenient_reader(&xml[base..]);
                continue;
            }
            match reader.read_event() {
                Ok(Event::Start(tag)) => self.open(&Element(tag), visitor),
                Ok(Event::Empty(tag)) => {
                    self.open(&Element(tag), visitor);
                    self.close_innermost(visitor);
                }
                Ok(Event::End(tag)) => self.close(tag.local_name().into_inner(), visitor),
                Ok(Event::Text(text)) => self.text(&text.xml10_content(), visitor),
                Ok(Event::CData(text)) => self.text(&text.xml10_content(), visitor),
                Ok(Event::GeneralRef(name)) => self.reference(&name.xml10_content(), 0, visitor)?,
                Ok(Event::DocType(doctype)) => self.declare(&doctype.xml10_content()),
                Ok(Event::Eof) if is_last && !self.starts.is_empty() => {
                    return Err(Malformed::CutShort);
                }
                Ok(Event::Eof) => return Ok(xml.len()),
                Ok(_) => {}
                Err(Error::Syntax(_)) if !is_last => return Ok(at),
                Err(error) => return Err(Malformed::Syntax(error)),
            }
        }
    }

    fn open(&mut self, element: &Element<'_>, visitor: &mut impl Visitor) {
        self.starts.push(self.names.len());
        self.names += element.name();
        self.skipped += usize::from(self.skipped > 0 || !visitor.open(element));
    }

    fn close(&mut self, name: &str, visitor: &mut impl Visitor) {
        let mut end = self.names.len();
        let mut innermost = self.starts.iter().rev().take(UNCLOSED_ELEMENTS);
        let is_it = |&start: &usize| self.names[start..std::mem::replace(&mut end, start)] == *name;
        if let Some(unclosed) = innermost.position(is_it) {
            (0..=unclosed).for_each(|_| self.close_innermost(visitor));
        }
    }

    fn close_innermost(&mut self, visitor: &mut impl Visitor) {
        let start = self.starts.pop().unwrap_or(0);
        match self.skipped {
            0 => visitor.close(&self.names[start..]),
            _ => self.skipped -= 1,
        }
        self.names.truncate(start);
    }

    fn text(&self, text: &str, visitor: &mut impl Visitor) {
        if self.skipped == 0 {
            visitor.text(text);
        }
    }

    fn reference(
        &mut self,
        name: &str,
        depth: usize,
        visitor: &mut impl Visitor,
    ) -> Result<(), Malformed> {
        if let Some(text) = resolve_xml_entity(name) {
            self.text(text, visitor);
        } else if let Ok(Some(character)) = BytesRef::new(name).resolve_char_ref() {
            self.text(character.encode_utf8(&mut [0; 4]), visitor);
        } else if let Some(value) = self.entities.get(name).cloned() {
            self.entity_bytes += value.len();
            if depth > ENTITY_DEPTH
                || self.entity_bytes > ENTITY_BYTES + ENTITY_GROWTH * self.walked_bytes
            {
                return Err(Malformed::Entities);
            }
            let mut reader = lenient_reader(&value);
            loop {
                match reader.read_event().map_err(Malformed::Syntax)? {
                    Event::Text(text) => self.text(&text.xml10_content(), visitor),
                    Event::GeneralRef(inner) => {
                        self.reference(&inner.xml10_content(), depth + 1, visitor)?;
                    }
                    Event::Eof => break,
                    _ => {}
                }
            }
        } else if name.contains(char::is_whitespace) {
            // No reference, but the likes of "R&D rose;".
            self.text(&format!("&{name};"), visitor);
        } else {
            // External DTDs are never fetched. Most of what they declare are HTML's entities.
            self.text(html::entity(name).as_deref().unwrap_or(GAP), visitor);
        }
        Ok(())
    }

    /// Notes the internal entities of a document type.
    fn declare(&mut self, doctype: &str) {
        let entity = |declaration: &str| {
            let (name, rest) = declaration.trim_start().split_once(char::is_whitespace)?;
            let quote = rest.trim_start().chars().next();
            let value = rest
                .split(quote.filter(|&c| c == '"' || c == '\'')?)
                .nth(1)?;
            Some((name.to_owned(), value.to_owned()))
        };
        (self.entities).extend(doctype.split("<!ENTITY").skip(1).filter_map(entity));
    }
}

/// The walker matches end tags itself.
fn lenient_reader(xml: &str) -> Reader<&[u8]> {
    let mut reader = Reader::from_str(xml);
    let config = reader.config_mut();
    config.allow_dangling_amp = true;
    config.allow_unmatched_ends = true;
    config.check_end_names = false;
    reader
}

/// The part of a file's head that holds the prolog, as text.
fn prolog(head: &[u8]) -> Option<Cow<'_, str>> {
    let head = head.trim_ascii_start();
    (head.starts_with(b"<")).then(|| String::from_utf8_lossy(&head[..head.len().min(8 << 10)]))
}

/// The name of the element that the file starts with, with its prefix.
pub(crate) fn root_name(head: &[u8]) -> Option<String> {
    let prolog = prolog(head)?;
    let mut reader = lenient_reader(&prolog);
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) | Event::Empty(tag) => return Some(tag.name().into_inner().into()),
            Event::Text(text) if !text.xml10_content().trim().is_empty() => return None,
            Event::Eof => return None,
            _ => {}
        }
    }
}

/// The encoding in the XML declaration.
pub(crate) fn declared_encoding(head: &[u8]) -> Option<Encoding> {
    match lenient_reader(&prolog(head)?).read_event().ok()? {
        Event::Decl(declaration) => Encoding::declared(declaration.encoding()?.ok()?.as_bytes()),
        _ => None,
    }
}
