//! Puts the characters of one line in their order. Those that the line's font lacks are often
//! drawn last, in another font, into the gaps that were left for them.

use super::layout::{Lines, Mark};

/// No printed line has so many characters. The bound keeps each insertion quick.
const MOST_CHARACTERS: usize = 1000;

/// The characters of the line that is being drawn, from its start to its end.
#[derive(Default)]
pub(super) struct Row(Vec<(String, Mark)>);

impl Row {
    /// Takes a character. If it belongs to another line, this one goes to `lines`.
    pub fn add(&mut self, text: String, mark: Mark, lines: &mut Lines) {
        let has_room = self.0.len() < MOST_CHARACTERS;
        let place = self
            .place_of(&mark)
            .filter(|_| has_room)
            .unwrap_or_else(|| {
                self.finish(lines);
                0
            });
        self.0.insert(place, (text, mark));
    }

    pub fn finish(&mut self, lines: &mut Lines) {
        for (text, mark) in self.0.drain(..) {
            lines.add(&text, mark);
        }
    }

    fn place_of(&self, mark: &Mark) -> Option<usize> {
        let (_, last) = self.0.last().filter(|(_, last)| last.is_level(mark))?;
        if mark.start >= last.start {
            return Some(self.0.len());
        }
        let middle = mark.start + mark.width / 2.0;
        let place = self.0.partition_point(|(_, other)| other.start < middle);
        let before = self.0[..place].last();
        before
            .is_none_or(|(_, before)| before.end() < middle)
            .then_some(place)
    }
}
