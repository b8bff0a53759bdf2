//! Receives what a page draws, and keeps the characters.

use hayro_interpret::{
    BlendMode, ClipPath, Device, DrawMode, DrawProps, Image, ImageDrawProps, SoftMask,
    font::{Glyph, GlyphRun},
    hayro_cmap::{BfString, WritingMode},
    hayro_syntax::object::{self, Dict},
    kurbo::{BezPath, Point, Vec2},
};

use super::{
    layout::{Lines, Mark},
    row::Row,
};

/// Glyph space has this many units to the font size.
const EM: f64 = 1000.0;

#[derive(Default)]
pub(super) struct Page {
    lines: Lines,
    row: Row,
    /// Glyphs whose character the font states, and glyphs whose character it does not.
    pub known: usize,
    pub unknown: usize,
    pub has_picture: bool,
    marked_depth: usize,
    /// The depth of the open span that states its own text, and that text until it is used.
    actual_text: Option<(usize, String)>,
}

impl Page {
    pub fn into_lines(mut self) -> Lines {
        self.row.finish(&mut self.lines);
        self.lines
    }

    fn text_of(&mut self, glyph: &Glyph<'_>) -> String {
        let text = match &mut self.actual_text {
            Some((_, text)) => Some(std::mem::take(text)),
            None => glyph.as_unicode().map(|text| match text {
                BfString::Char(character) => character.into(),
                BfString::String(text) => text,
            }),
        };
        match text.filter(|text| !text.contains(|c: char| c.is_control() && !c.is_whitespace())) {
            Some(text) => {
                self.known += usize::from(!text.trim().is_empty());
                text
            }
            None => {
                self.unknown += 1;
                char::REPLACEMENT_CHARACTER.into()
            }
        }
    }
}

impl Device<'_> for Page {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, '_>, props: DrawProps<'_>, _: &DrawMode) {
        for glyph in run.glyphs() {
            let transform = props.transform * glyph.transform();
            let origin = transform * Point::ZERO;
            let vector = |x, y| -> Vec2 { transform * Point::new(x, y) - origin };
            let width = match &**glyph {
                Glyph::Outline(glyph) => glyph.advance_width(),
                Glyph::Type3(glyph) => glyph.advance_width(),
            };
            let (forward, advance) = match run.writing_mode() {
                WritingMode::Horizontal => (
                    vector(EM, 0.0),
                    width.map_or(0.5, |width| f64::from(width) / EM),
                ),
                WritingMode::Vertical => (vector(0.0, -EM), 1.0),
            };
            let direction = forward.normalize();
            let mark = Mark {
                direction,
                start: direction.dot(origin.to_vec2()),
                width: forward.length() * advance,
                baseline: direction.cross(origin.to_vec2()),
                size: vector(0.0, EM).length(),
            };
            let text = self.text_of(glyph);
            self.row.add(text, mark, &mut self.lines);
        }
    }

    fn begin_marked_content(&mut self, _: &[u8], properties: Option<&Dict<'_>>) {
        self.marked_depth += 1;
        let stated =
            properties.and_then(|dict| dict.get::<object::String<'_>>(b"ActualText".as_slice()));
        if let Some(stated) = stated.filter(|_| self.actual_text.is_none()) {
            // A PDF string is UTF-16 or UTF-8 with a mark, or else close to Latin-1.
            let text = encoding_rs::WINDOWS_1252.decode(stated.as_bytes()).0;
            self.actual_text = Some((self.marked_depth, text.into_owned()));
        }
    }

    fn end_marked_content(&mut self) {
        self.actual_text
            .take_if(|(depth, _)| *depth == self.marked_depth);
        self.marked_depth = self.marked_depth.saturating_sub(1);
    }

    fn draw_image(&mut self, _: Image<'_, '_>, _: ImageDrawProps<'_>) {
        self.has_picture = true;
    }

    fn draw_path(&mut self, _: &BezPath, _: DrawProps<'_>, _: &DrawMode) {}
    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn push_transparency_group(
        &mut self,
        _: f32,
        _: Option<SoftMask<'_>>,
        _: BlendMode,
        _: bool,
        _: bool,
    ) {
    }
    fn pop_clip(&mut self) {}
    fn pop_transparency_group(&mut self) {}
}
