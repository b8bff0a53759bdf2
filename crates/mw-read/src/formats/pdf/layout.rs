//! A PDF holds only placed characters. This module finds words, lines and paragraphs among them,
//! in the order in which they are drawn. Distances are in font sizes.

use hayro_interpret::kurbo::Vec2;

use crate::formats::{end_paragraph, trimmed_end};

/// A wider gap separates words.
const WORD_GAP: f64 = 0.14;
/// The same between Chinese or Japanese characters, which justification pulls apart.
const WIDE_WORD_GAP: f64 = 0.7;
/// A wider gap separates table cells or columns.
const CELL_GAP: f64 = 1.5;
/// Superscripts and subscripts stay this close to their line.
const LINE_DRIFT: f64 = 0.6;
/// Lines of one paragraph are at most this far apart,
const WIDEST_PITCH: f64 = 3.0;
/// and at most this many times as far as is usual on the page.
const PITCH_TOLERANCE: f64 = 1.25;
/// A shorter line is a label or a cell, even if no neighbour is longer.
const SHORTEST_FULL_LINE: f64 = 12.0;
/// The lines on each side that show where the margin is.
const NEIGHBOURS: usize = 4;

/// Where a character or a line stands, measured along and across its direction of writing.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub direction: Vec2,
    pub start: f64,
    pub width: f64,
    pub baseline: f64,
    pub size: f64,
}

impl Mark {
    pub fn end(&self) -> f64 {
        self.start + self.width
    }

    fn is_parallel(&self, other: &Self) -> bool {
        self.direction.dot(other.direction) > 0.99
    }

    /// Whether the two stand on one line.
    pub fn is_level(&self, other: &Self) -> bool {
        self.is_parallel(other)
            && (self.baseline - other.baseline).abs() < LINE_DRIFT * self.size.max(other.size)
    }

    fn is_alike(&self, other: &Self) -> bool {
        self.is_parallel(other) && (self.size - other.size).abs() < 0.08 * self.size
    }

    fn overlaps(&self, other: &Self) -> bool {
        self.start < other.end() && other.start < self.end()
    }
}

struct Line {
    text: String,
    mark: Mark,
    /// The last character's place.
    last: Mark,
    /// The gap across the last space that was drawn as a character.
    drawn_space: Option<f64>,
}

impl Line {
    /// Where spaces are drawn, a wider gap without one is the edge of a cell.
    fn has_edge_before(&self, text: &str, gap: f64) -> bool {
        !self.text.ends_with(|c| c == ' ' || is_wide(c))
            && !text.starts_with(|c| c == ' ' || is_wide(c))
            && self
                .drawn_space
                .is_some_and(|space| gap > 1.25 * space.max(WORD_GAP))
    }
}

/// The lines of one page. A wide gap starts a new one.
#[derive(Default)]
pub(super) struct Lines(Vec<Line>);

fn is_wide(character: char) -> bool {
    matches!(character, '\u{2e80}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '！'..='～')
}

impl Lines {
    pub fn add(&mut self, text: &str, mark: Mark) {
        let is_space = !text.is_empty() && text.trim().is_empty();
        if let Some(line) = self.0.last_mut()
            && let size = line.last.size.max(mark.size)
            && let gap = (mark.start - line.last.end()) / size
            && line.last.is_level(&mark)
            && (-CELL_GAP..CELL_GAP).contains(&gap)
            && !line.has_edge_before(text, gap)
        {
            // Bold is sometimes made by drawing a character twice.
            if (mark.start - line.last.start).abs() < 0.3 * mark.width && line.text.ends_with(text)
            {
                return;
            }
            if line.text.ends_with(' ') && !is_space {
                line.drawn_space = Some((mark.start - line.mark.end()) / size);
            }
            let wide = line.text.ends_with(is_wide) || text.starts_with(is_wide);
            if (is_space || gap > if wide { WIDE_WORD_GAP } else { WORD_GAP })
                && !line.text.ends_with(' ')
            {
                line.text.push(' ');
            }
            if !is_space {
                line.text.push_str(text);
                line.mark.width = mark.end() - line.mark.start;
                line.mark.size = line.mark.size.max(mark.size);
            }
            line.last = mark;
        } else if !text.trim().is_empty() {
            self.0.push(Line {
                text: text.into(),
                mark,
                last: mark,
                drawn_space: None,
            });
        }
    }

    /// The distance between lines inside a paragraph: the lower quartile of all distances.
    fn usual_pitch(&self) -> f64 {
        let pairs = self.0.windows(2).map(|pair| (pair[0].mark, pair[1].mark));
        let mut pitches: Vec<f64> = pairs
            .filter(|(above, below)| above.is_alike(below) && above.overlaps(below))
            .map(|(above, below)| (above.baseline - below.baseline) / above.size)
            .filter(|&pitch| pitch > LINE_DRIFT)
            .collect();
        pitches.sort_by(f64::total_cmp);
        pitches
            .get(pitches.len() / 4)
            .copied()
            .unwrap_or(WIDEST_PITCH)
    }

    /// Whether the paragraph of the line at `index` goes on in `next`.
    fn wraps(&self, index: usize, next: &Line, widest_pitch: f64) -> bool {
        let Line { text, mark, .. } = &self.0[index];
        if !mark.is_alike(&next.mark) || mark.width < SHORTEST_FULL_LINE * mark.size {
            return false;
        }
        let pitch = (mark.baseline - next.mark.baseline) / mark.size;
        let in_new_column = index + 1 == self.0.len() || pitch < -WIDEST_PITCH;
        let is_below = (LINE_DRIFT..WIDEST_PITCH).contains(&pitch) && mark.overlaps(&next.mark);
        let is_close = is_below && pitch < widest_pitch;
        if self.is_full(index, next) {
            let is_mid_sentence = !text
                .trim_end()
                .ends_with(['.', '!', '?', ':', '。', '！', '？', '：']);
            is_close || (is_mid_sentence && (is_below || in_new_column))
        } else {
            is_close && next.text.starts_with(char::is_lowercase)
        }
    }

    /// Whether the first word of `next` would not have fitted on the line at `index`.
    fn is_full(&self, index: usize, next: &Line) -> bool {
        let mark = self.0[index].mark;
        let near = self.0[index.saturating_sub(NEIGHBOURS)..]
            .iter()
            .take(2 * NEIGHBOURS + 1);
        let column = near
            .map(|line| line.mark)
            .filter(|other| mark.is_alike(other) && mark.overlaps(other));
        let margin = column.map(|other| other.end()).fold(mark.end(), f64::max);
        let letters = next
            .text
            .chars()
            .take_while(|&c| c != ' ' && !is_wide(c))
            .count();
        let room = (margin - mark.end()) / mark.size;
        room < 2.5 + 0.6 * letters as f64
    }
}

/// The pages' text, with a newline at each wrap and a blank line after each paragraph.
pub(super) fn text(pages: impl Iterator<Item = Lines>) -> String {
    let mut pages = pages.peekable();
    let mut text = String::new();
    while let Some(page) = pages.next() {
        let widest_pitch = page.usual_pitch() * PITCH_TOLERANCE;
        for (index, line) in page.0.iter().enumerate() {
            text.push_str(line.text.trim_end());
            let next = page.0.get(index + 1).or_else(|| pages.peek()?.0.first());
            if next.is_some_and(|next| page.wraps(index, next, widest_pitch)) {
                text.push('\n');
            } else {
                end_paragraph(&mut text);
            }
        }
    }
    trimmed_end(text)
}
