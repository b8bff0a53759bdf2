//! Divides one file into parts: the little that must be done in order is done here, and the rest
//! is left in each part for a worker.

use std::{
    iter::{self, Peekable},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use crate::{
    Error, Items, Options, Split,
    blocks::{self, Block, Blocks, Cut},
    format::Format,
    input::{Input, Origin},
    json::Schema,
    plain,
    walk::Entry,
};

/// Work that adds documents and problems.
pub(crate) type Part = Box<dyn FnOnce(&mut Items) + Send>;

type Sequence = Box<dyn Iterator<Item = Part> + Send>;

/// The parts of one file; there is at least one.
pub(crate) struct Parts {
    sequence: Peekable<Sequence>,
    size: Option<u64>,
    read: Arc<AtomicU64>,
    reported: u64,
}

impl Parts {
    pub fn open(entry: Result<Entry, Error>, options: &Arc<Options>) -> Self {
        let size = entry.as_ref().ok().and_then(|entry| entry.size);
        let read = Arc::default();
        let sequence = entry.and_then(|entry| {
            let origin = Arc::new(Origin::new(&entry.source, options));
            let skipped = |cause: crate::Cause| cause.skips_file(&origin.name);
            let input =
                Input::open(&entry, options.encoding, Arc::clone(&read)).map_err(skipped)?;
            let format = Format::of(&origin, &input.buffer).map_err(skipped)?;
            divide(format, input, origin)
        });
        let sequence =
            sequence.unwrap_or_else(|error| Box::new(iter::once(ready(vec![Err(error)]))));
        Self {
            sequence: sequence.peekable(),
            size,
            read,
            reported: 0,
        }
    }

    /// The stored bytes since the last call. The last part makes up the file's size.
    pub fn take_progress(&mut self) -> u64 {
        let read = self.read.load(Ordering::Relaxed);
        let reached = match self.size {
            Some(size) if self.sequence.peek().is_none() => size,
            Some(size) => read.min(size),
            None => read,
        };
        reached - std::mem::replace(&mut self.reported, reached)
    }
}

impl Iterator for Parts {
    type Item = Part;

    fn next(&mut self) -> Option<Part> {
        self.sequence.next()
    }
}

fn divide(format: Format, input: Input, origin: Arc<Origin>) -> Result<Sequence, Error> {
    Ok(match (format, origin.options.split) {
        (Format::Text, Split::Lines) => streamed(
            Blocks::new(input, blocks::after_line),
            origin,
            plain::documents,
        ),
        (Format::Text, Split::Paragraphs) => streamed(
            Blocks::new(input, blocks::after_paragraph),
            origin,
            plain::documents,
        ),
        (Format::JsonLines, _) => json_lines(input, origin)?,
        (Format::Text, Split::Files) => Box::new(iter::once(deferred(move |items| {
            let text = Block::whole(input, &origin.name)?.decode(&origin.name, items)?;
            plain::documents(text, 1, &origin, items);
            Ok(())
        }))),
    })
}

fn ready(done: Items) -> Part {
    Box::new(|items| items.extend(done))
}

fn deferred(work: impl FnOnce(&mut Items) -> Result<(), Error> + Send + 'static) -> Part {
    Box::new(|items| {
        if let Err(error) = work(items) {
            items.push(Err(error));
        }
    })
}

/// One part for each block; `parse` gets the block's text and the number of its first line.
fn streamed(
    mut blocks: Blocks,
    origin: Arc<Origin>,
    parse: impl Fn(String, u64, &Origin, &mut Items) + Clone + Send + 'static,
) -> Sequence {
    let mut done = false;
    Box::new(iter::from_fn(move || {
        let block = (!done).then(|| blocks.next(&origin.name))?;
        done = block.is_err() || blocks.ended();
        let (origin, parse) = (Arc::clone(&origin), parse.clone());
        Some(deferred(move |items| {
            let block = block?;
            let first_line = block.first_line;
            parse(
                block.decode(&origin.name, items)?,
                first_line,
                &origin,
                items,
            );
            Ok(())
        }))
    }))
}

fn json_lines(input: Input, origin: Arc<Origin>) -> Result<Sequence, Error> {
    let mut blocks = Blocks::new(input, blocks::after_line as Cut);
    let mut notices = Vec::new();
    let head = blocks
        .next(&origin.name)?
        .decode(&origin.name, &mut notices)?;
    let schema =
        Schema::of_lines(&head, &origin.options).map_err(|cause| cause.skips_file(&origin.name))?;
    let schema = Arc::new(schema);
    let parse = move |text: String, line, origin: &Origin, items: &mut Items| {
        schema.read_lines(&text, line, origin, items);
    };
    let rest = streamed(blocks, Arc::clone(&origin), parse.clone());
    let first: Part = Box::new(move |items| {
        items.extend(notices);
        parse(head, 1, &origin, items);
    });
    Ok(Box::new(iter::once(first).chain(rest)))
}
