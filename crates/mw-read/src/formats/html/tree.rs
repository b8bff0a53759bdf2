//! A page's elements and texts as a flat tree. A browser's tree builder mends more, but takes
//! quadratic time on deep nesting, and ignores the `/>` of XHTML.

use std::collections::HashMap;

use html5gum::{StartTag, Token, Tokenizer};

use super::{elements, role::Role, styles::Styles};

/// How many inline elements may lie between an element and the tag that implies its end.
const UNCLOSED_INLINES: usize = 8;

pub(super) enum Node {
    Element(Element),
    Text(String),
}

pub(super) struct Element {
    pub name: String,
    pub role: Role,
    /// The index of the first node after its content.
    pub end: usize,
}

/// The nodes in the order of the file, each element before its content. `linked` stands for the
/// style sheets outside the page.
pub(super) fn parse(html: &str, linked: &Styles) -> Vec<Node> {
    let (mut tokens, mut tree) = (Tokenizer::new(html), Builder::default());
    while let Some(Ok(token)) = tokens.next() {
        match token {
            Token::StartTag(tag) => {
                // After `<script/>`, what follows is no script.
                if let Some(state) = html5gum::naive_next_state(&tag.name)
                    && !tag.self_closing
                    && !(tree.is_open("svg") && *tag.name == b"title")
                {
                    tokens.set_state(state);
                }
                tree.open(&tag, linked);
            }
            Token::EndTag(tag) => tree.close(&String::from_utf8_lossy(&tag.name)),
            Token::String(text) => tree.text(&text),
            // XHTML's CDATA is a comment to HTML's tokenizer.
            Token::Comment(comment) => {
                if let Some(data) = comment.strip_prefix(b"[CDATA[") {
                    tree.text(data.strip_suffix(b"]]").unwrap_or(data));
                }
            }
            _ => {}
        }
    }
    while tree.close_innermost().is_some() {}
    tree.nodes
}

#[derive(Default)]
struct Builder {
    nodes: Vec<Node>,
    styles: Styles,
    open: Vec<usize>,
    /// How many elements of each name are open, so that a stray end tag costs no search.
    open_names: HashMap<String, usize>,
}

impl Builder {
    fn is_open(&self, name: &str) -> bool {
        self.open_names.get(name).is_some_and(|&count| count > 0)
    }

    fn text(&mut self, text: &[u8]) {
        let text = String::from_utf8_lossy(text).into_owned();
        if self.is_open("style") {
            self.styles.read(&text);
        }
        self.nodes.push(Node::Text(text));
    }

    fn open(&mut self, tag: &StartTag<()>, linked: &Styles) {
        let name = String::from_utf8_lossy(&tag.name).into_owned();
        while let Some(depth) = self.depth_ended_by(&name) {
            for _ in 0..=depth {
                self.close_innermost();
            }
        }
        let is_empty = tag.self_closing || elements::is_void(&name);
        if !is_empty {
            self.open.push(self.nodes.len());
            *self.open_names.entry(name.clone()).or_default() += 1;
        }
        self.push(Role::of(&name, tag, &[&self.styles, linked]), name);
    }

    fn push(&mut self, role: Role, name: String) {
        let end = self.nodes.len() + 1;
        self.nodes.push(Node::Element(Element { name, role, end }));
    }

    fn depth_ended_by(&self, next: &str) -> Option<usize> {
        for (depth, &index) in self.open.iter().rev().take(UNCLOSED_INLINES).enumerate() {
            match &self.nodes[index] {
                Node::Element(open) if elements::is_ended_by(&open.name, next) => {
                    return Some(depth);
                }
                Node::Element(open) if elements::is_inline(&open.name) => {}
                _ => break,
            }
        }
        None
    }

    fn close(&mut self, name: &str) {
        if !self.is_open(name) {
            // Browsers read `</br>` as `<br>`, but XHTML's `<br></br>` is one break.
            let has_start =
                matches!(self.nodes.last(), Some(Node::Element(last)) if last.name == name);
            // It still parts the words around it.
            if !elements::is_void(name) || (name == "br" && !has_start) {
                self.push(Role::Plain, name.into());
            }
            return;
        }
        while self.close_innermost().is_some_and(|closed| closed != name) {}
    }

    fn close_innermost(&mut self) -> Option<&str> {
        let end = self.nodes.len();
        let Node::Element(element) = &mut self.nodes[self.open.pop()?] else {
            return None;
        };
        element.end = end;
        *self.open_names.get_mut(&element.name)? -= 1;
        Some(&element.name)
    }
}
