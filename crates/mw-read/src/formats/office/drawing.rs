//! Text in DrawingML, which slides, their notes and SmartArt are written in.

use super::{relationships::Relationships, symbols};
use crate::{
    Cause,
    formats::{package::Package, prose::Prose},
    xml::{Element, Visitor},
};

/// Placeholders that repeat on every slide: its date, footer, header and number.
const RUNNING_PLACEHOLDERS: [&str; 4] = ["dt", "ftr", "hdr", "sldNum"];

/// Writes the text of a part.
pub(super) fn write(part: &str, package: &mut Package<'_>, prose: &mut Prose) -> Result<(), Cause> {
    prose.end_paragraph();
    let mut shapes = Shapes {
        prose,
        in_text: false,
        is_running_head: false,
        symbol_font: String::new(),
    };
    package.walk(part, &mut shapes)
}

/// Writes the text of the SmartArt among the related parts, and names what is left unread there.
pub(super) fn write_related(
    related: &Relationships,
    package: &mut Package<'_>,
    prose: &mut Prose,
) -> Result<(), Cause> {
    related.note_unread(package)?;
    (related.of_type("diagramData")).try_for_each(|diagram| write(diagram, package, prose))
}

struct Shapes<'a> {
    prose: &'a mut Prose,
    in_text: bool,
    is_running_head: bool,
    /// The current run's font for private-use characters.
    symbol_font: String,
}

impl Visitor for Shapes<'_> {
    fn open(&mut self, element: &Element<'_>) -> bool {
        match element.name() {
            "Fallback" | "pPr" | "lstStyle" => return false,
            "txBody" => return !self.is_running_head,
            "fld" => return !element.has("type", &["slidenum"]),
            "ph" => self.is_running_head = element.has("type", &RUNNING_PLACEHOLDERS),
            "rPr" => {
                let baseline = element.attribute("baseline").unwrap_or_default();
                self.prose.is_raised = baseline.starts_with(|c| ('1'..='9').contains(&c));
            }
            "sym" => self.symbol_font = element.attribute("typeface").unwrap_or_default().into(),
            "br" => self.prose.wrap(),
            "t" => self.in_text = true,
            _ => {}
        }
        true
    }

    fn close(&mut self, name: &str) {
        self.in_text = false;
        match name {
            "p" => self.prose.end_paragraph(),
            "r" | "br" | "fld" => {
                self.prose.is_raised = false;
                self.symbol_font.clear();
            }
            "sp" | "pic" | "graphicFrame" => self.is_running_head = false,
            _ => {}
        }
    }

    fn text(&mut self, text: &str) {
        if self.in_text {
            let font = &self.symbol_font;
            let shown = |c| {
                if symbols::is_code(c) {
                    symbols::character(font, c)
                } else {
                    c
                }
            };
            self.prose
                .write(&text.chars().map(shown).collect::<String>());
        }
    }
}
