//! Makes documents of running text: the whole, its lines or its paragraphs.

use crate::{Items, Place, Split, input::Origin};

/// Adds the documents of `text`, which starts at `first_line` of its file.
pub(crate) fn documents(text: String, first_line: u64, origin: &Origin, items: &mut Items) {
    let split = origin.options.split;
    if split == Split::Files {
        return items.push(Ok(origin.document(None, text)));
    }
    let mut add = |line, text: &str| {
        items.push(Ok(
            origin.document(Some(Place::Line(line)), text.trim_end().into())
        ));
    };
    // The line and the offset at which the current paragraph began.
    let mut paragraph = None;
    let mut offset = 0;
    for (number, line) in (first_line..).zip(text.split_inclusive('\n').chain([""])) {
        if line.trim_start().is_empty() {
            if let Some((number, start)) = paragraph.take() {
                add(number, &text[start..offset]);
            }
        } else if split == Split::Lines {
            add(number, line);
        } else {
            paragraph.get_or_insert((number, offset));
        }
        offset += line.len();
    }
}
