//! CoNLL-U, the format of Universal Dependencies: <https://universaldependencies.org/format.html>.
//!
//! A document gets its text as it was written, and the same words as `word/TAG` pairs.

use crate::{Cause, Document, Items, Place, Split, input::Origin};

const COLUMNS: usize = 10;

/// Whether the first line that is no comment is a sentence's first token.
pub(crate) fn is_conllu(head: &[u8]) -> bool {
    let head = String::from_utf8_lossy(head);
    let mut lines = head.lines();
    let first = lines.find(|line| !line.starts_with('#') && !line.trim().is_empty());
    first.and_then(Token::parse).is_some_and(|token| {
        let is_tag = token.tag == "_" || token.tag.bytes().all(|byte| byte.is_ascii_uppercase());
        token.first == 1 && is_tag && (token.head == "_" || token.head.parse::<u32>().is_ok())
    })
}

struct Token<'a> {
    /// The numbers of its first and last word. "du" is a token of two words, which follow it.
    first: u32,
    last: u32,
    is_empty_node: bool,
    form: &'a str,
    tag: &'a str,
    head: &'a str,
    has_space_after: bool,
}

impl<'a> Token<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let columns: [&str; COLUMNS] = Vec::from_iter(line.split('\t')).try_into().ok()?;
        let [id, form, _lemma, tag, _, _, head, _, _, misc] = columns;
        let (first, last) = id.split_once(['-', '.']).unwrap_or((id, id));
        Some(Self {
            first: first.parse().ok()?,
            last: last.parse().ok()?,
            is_empty_node: id.contains('.'),
            form,
            tag,
            head,
            has_space_after: !misc
                .trim_end()
                .split('|')
                .any(|item| item == "SpaceAfter=No"),
        })
    }
}

/// A sentence's tokens as they were written, each with the tag of its first word.
fn surface<'a>(lines: Vec<Token<'a>>) -> Vec<Token<'a>> {
    let mut tokens: Vec<Token<'a>> = Vec::new();
    for line in lines.into_iter().filter(|line| !line.is_empty_node) {
        match tokens.last_mut() {
            Some(token)
                if token.first < token.last && (token.first..=token.last).contains(&line.first) =>
            {
                if line.first == token.first {
                    token.tag = line.tag;
                }
            }
            _ => tokens.push(line),
        }
    }
    tokens
}

/// A document that is being read.
#[derive(Default)]
struct Draft {
    id: Option<String>,
    /// The line of its first token.
    line: u64,
    text: String,
    tagged: String,
}

impl Draft {
    fn add_sentence(&mut self, tokens: &[Token<'_>], starts_paragraph: bool) {
        if !self.text.is_empty() {
            self.text.truncate(self.text.trim_end().len());
            // A heading has no stop, and no term may run on from it.
            let has_stop = self.text.ends_with(['.', '!', '?', '。']);
            self.text += if has_stop && !starts_paragraph {
                " "
            } else {
                "\n\n"
            };
        }
        let is_tight_hyphen = |before: &Token<'_>, token: &Token<'_>| {
            token.form == "-" && !before.has_space_after && !token.has_space_after
        };
        let joins_next: Vec<bool> = tokens
            .windows(2)
            .map(|pair| is_tight_hyphen(&pair[0], &pair[1]))
            .collect();
        for (index, token) in tokens.iter().enumerate() {
            self.text += token.form;
            self.text.extend(token.has_space_after.then_some(' '));
            // A hyphenated word stays one word, with the tag of its last part.
            let around = &joins_next[index.saturating_sub(1)..joins_next.len().min(index + 1)];
            if index + 1 < tokens.len() && around.contains(&true) {
                self.tagged += token.form;
                continue;
            }
            let tag = if token.tag == "_" { "X" } else { token.tag };
            for word in token.form.split_whitespace() {
                self.tagged.extend([word, "/", tag, " "]);
            }
        }
        self.tagged.pop();
        self.tagged.push('\n');
    }

    fn finish(&mut self, origin: &Origin, items: &mut Items) {
        if self.text.is_empty() {
            return;
        }
        let Self {
            id,
            line,
            text,
            tagged,
        } = std::mem::take(self);
        let document = origin.document(Some(Place::Line(line)), text.trim_end().to_owned());
        items.push(Ok(Document {
            id: id.unwrap_or(document.id.clone()),
            tagged: Some(tagged),
            ..document
        }));
    }
}

/// A document starts at `# newdoc`, and with a split also at each `# newpar` or each sentence.
pub(crate) fn documents(file: &str, origin: &Origin, items: &mut Items) -> Result<(), Cause> {
    let split = origin.options.split;
    let is_paragraph_mark = |line: &str| {
        line.strip_prefix('#')
            .is_some_and(|rest| rest.trim_start().starts_with("newpar"))
    };
    let has_paragraphs = file.lines().any(is_paragraph_mark);
    let (mut draft, mut sentence, mut starts_paragraph) = (Draft::default(), Vec::new(), false);
    let (mut has_tokens, mut damaged) = (false, Vec::new());
    for (number, line) in (1..).zip(file.lines().chain([""])) {
        if let Some(comment) = line.strip_prefix('#') {
            starts_paragraph |= is_paragraph_mark(line);
            if let Some(rest) = comment.trim_start().strip_prefix("newdoc") {
                draft.finish(origin, items);
                let id = rest.split_once('=').map(|(_, id)| id.trim().to_owned());
                draft.id = id.filter(|id| !id.is_empty() && split == Split::Files);
            }
        } else if let Some(token) = Token::parse(line) {
            let starts_document = match split {
                Split::Files => false,
                Split::Paragraphs => starts_paragraph || !has_paragraphs,
                Split::Lines => true,
            };
            if sentence.is_empty() && starts_document {
                draft.finish(origin, items);
            }
            if draft.line == 0 {
                draft.line = number;
            }
            sentence.push(token);
        } else {
            // A damaged line ends its sentence, so that its neighbours make no term.
            damaged.extend((!line.trim().is_empty()).then_some(number));
            if !sentence.is_empty() {
                let tokens = surface(std::mem::take(&mut sentence));
                draft.add_sentence(&tokens, std::mem::take(&mut starts_paragraph));
                has_tokens = true;
            }
        }
    }
    draft.finish(origin, items);
    if let Some(&first) = damaged.first() {
        let detail = format!(
            "{} line(s), from line {first} on, lack the ten columns between tabs",
            damaged.len()
        );
        let cause = Cause::corrupt("CoNLL-U", detail);
        if !has_tokens {
            return Err(cause);
        }
        items.push(Err(cause.skips_part(&origin.name)));
    }
    Ok(())
}
