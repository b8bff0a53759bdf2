//! Word documents: the body, then the footnotes and endnotes.

use std::io::{BufRead, BufReader};

use quick_xml::{Reader, escape::resolve_xml_entity, events::Event};

use super::{end_paragraph, package, trimmed_end};
use crate::Cause;

/// Elements that repeat text, hold removed text, or hold none.
const SILENT: [&str; 5] = ["Fallback", "del", "moveFrom", "pPr", "rt"];

pub(crate) fn text(bytes: &[u8]) -> Result<String, Cause> {
    let mut package = package::open(bytes, "Word")?;
    let mut text = String::new();
    // Word for the web names the body `document2.xml`.
    let body = ["word/document.xml", "word/document2.xml"]
        .into_iter()
        .find(|name| package.index_for_name(name).is_some())
        .ok_or_else(|| Cause::corrupt("Word", "it has no document body"))?;
    for name in [body, "word/footnotes.xml", "word/endnotes.xml"] {
        if let Some(index) = package.index_for_name(name) {
            let part = package
                .by_index(index)
                .map_err(|error| Cause::corrupt("Word", error))?;
            append(BufReader::new(part), &mut text)
                .map_err(|error| Cause::corrupt("Word", error))?;
        }
    }
    Ok(trimmed_end(text))
}

fn append(xml: impl BufRead, text: &mut String) -> quick_xml::Result<()> {
    let mut reader = Reader::from_reader(xml);
    let (mut buffer, mut in_text) = (Vec::new(), false);
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer)? {
            Event::Start(tag) if SILENT.contains(&tag.local_name().as_ref()) => {
                reader.read_to_end_into(tag.name(), &mut Vec::new())?;
            }
            Event::Start(tag) if tag.local_name().as_ref() == "t" => in_text = true,
            Event::Start(tag) | Event::Empty(tag) => match tag.local_name().as_ref() {
                "p" => end_paragraph(text),
                "br" if tag.attributes_raw().contains("page") => end_paragraph(text),
                "br" | "cr" => text.push('\n'),
                "tab" | "ptab" => text.push('\t'),
                "noBreakHyphen" => text.push('-'),
                _ => {}
            },
            Event::End(tag) => {
                in_text = false;
                if tag.local_name().as_ref() == "p" {
                    end_paragraph(text);
                }
            }
            Event::Text(run) if in_text => text.push_str(&run.xml10_content()),
            Event::CData(run) if in_text => text.push_str(&run.xml10_content()),
            Event::GeneralRef(entity) if in_text => match entity.resolve_char_ref()? {
                Some(character) => text.push(character),
                None => text.push_str(resolve_xml_entity(&entity.xml10_content()).unwrap_or(" ")),
            },
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}
