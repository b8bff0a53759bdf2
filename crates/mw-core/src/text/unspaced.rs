//! Runs of characters that are written without spaces, joined across line wraps.

use super::lexer::Lexer;
use super::skip::past_common_han;
use super::{Script, Segment, is_unspaced};
use crate::Gap;

/// A longer run goes to the segmenter in pieces, which bounds the segmenter's memory.
const PIECE_BYTES: usize = 3 << 10;

/// The last words of a piece are segmented again with what follows them.
const UNSETTLED_WORDS: usize = 16;

/// Lets the sink read the run's last word in one load.
const PADDING: &str = "                ";

#[derive(Default)]
pub(super) struct RunBuffers {
    run: String,
    /// For each line of the run, where it starts in the run and in the text.
    lines: Vec<(usize, usize)>,
    cuts: Vec<usize>,
    segments: Vec<Segment>,
}

impl<S: Script> Lexer<'_, '_, S> {
    pub(super) fn unspaced_run(&mut self) {
        // Where words need no spaces, a space sets two things apart.
        if self.after_unspaced && self.gap.contains(Gap::SPACE) {
            self.gap |= Gap::BREAK;
        }
        self.collect_run();
        let RunBuffers {
            run,
            lines,
            cuts,
            segments,
        } = &mut self.buffers;
        self.sink.known().cuts(run, cuts);
        run.push_str(PADDING);

        let (mut start, mut line) = (0, 0);
        for &cut in cuts.iter() {
            while start < cut {
                let (piece_start, piece_end) =
                    (start, run.floor_char_boundary(cut.min(start + PIECE_BYTES)));
                segments.clear();
                self.script.segment(&run[piece_start..piece_end], segments);
                if segments.is_empty() {
                    self.gap |= Gap::BREAK;
                    start = piece_end;
                } else if piece_end < cut && segments.len() > UNSETTLED_WORDS {
                    let settled = &segments[..=segments.len() - UNSETTLED_WORDS];
                    segments.truncate(
                        settled
                            .iter()
                            .rposition(|segment| !segment.fused)
                            .unwrap_or(0)
                            .max(1),
                    );
                }
                for segment in segments.iter() {
                    let end = piece_start + segment.end;
                    let mut gap = std::mem::take(&mut self.gap);
                    gap.set(Gap::FUSED, segment.fused);
                    while lines.get(line + 1).is_some_and(|next| next.0 <= start) {
                        line += 1;
                        gap |= Gap::LINE;
                    }
                    let last_line = line
                        + lines[line + 1..]
                            .iter()
                            .take_while(|next| next.0 < end)
                            .count();
                    let in_text = |offset: usize, (in_run, in_text): (usize, usize)| {
                        offset - in_run + in_text
                    };
                    let span = in_text(start, lines[line])..in_text(end, lines[last_line]);
                    self.sink.push_from(run, start..end, segment.tag, gap, span);
                    start = end;
                }
            }
        }
        self.after_unspaced = true;
    }

    fn collect_run(&mut self) {
        self.buffers.run.clear();
        self.buffers.lines.clear();
        loop {
            let start = self.at;
            loop {
                self.at = past_common_han(self.text, self.at);
                match self.char_at(self.at) {
                    Some(c) if is_unspaced(c) => self.at += c.len_utf8(),
                    _ => break,
                }
            }
            self.buffers.lines.push((self.buffers.run.len(), start));
            self.buffers.run.push_str(&self.text[start..self.at]);
            match self.wrap(self.at) {
                Some(next) if self.char_at(next).is_some_and(is_unspaced) => self.at = next,
                _ => return,
            }
        }
    }
}
