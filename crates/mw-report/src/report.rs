//! What a report is made from.

use std::collections::BTreeMap;

use mw_core::stats::{Comparison, InSample, Lengths, Posting, TermFit, Zipf};
use serde::Serialize;

/// A collection's terms, ready to be shown.
#[derive(Debug, Clone)]
pub struct Report {
    /// Names the documents. A browser keeps the choices on them under it.
    pub id: u64,
    /// The page's heading, such as the name of the collection.
    pub title: String,
    /// One for each language.
    pub sections: Vec<Section>,
    /// The decisions that the page opens with.
    pub glossary: Glossary,
}

/// A glossary as a table, which the page holds whole, and the words to read it by.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Glossary {
    /// Differs for other rows.
    pub id: String,
    /// `term`, `language`, `status` and `found_as`, and then the user's own.
    pub columns: Vec<String>,
    /// Each has a cell for each column.
    pub rows: Vec<Vec<String>>,
    /// The headings and statuses that glossaries use, by what they stand for.
    pub words: BTreeMap<&'static str, &'static [&'static str]>,
    /// The code and the name of each language that a row may name.
    pub languages: Vec<(&'static str, &'static str)>,
}

impl Report {
    /// The size that a page stays under without its glossary, given no more than 20 sections.
    pub const MAX_BYTES: usize = 9_500_000;

    /// The whole page. Where the terms would take it past [`Self::MAX_BYTES`], each section keeps
    /// its first ones, and the page says how many those are.
    ///
    /// # Panics
    /// If a posting or a context names a document that its section lacks.
    pub fn html(&self) -> String {
        crate::page::html(self)
    }
}

/// The documents and terms of one language.
#[derive(Debug, Clone)]
pub struct Section {
    /// The language's BCP 47 code, such as `en`.
    pub language: String,
    /// Each document's id, in the order that postings count them.
    pub documents: Vec<String>,
    /// Each document's length, in the same order.
    pub lengths: Lengths,
    /// The words in all documents.
    pub words: u64,
    /// How many terms were found, whether or not `terms` holds them.
    pub total_terms: usize,
    /// The Zipf curves of the terms found.
    pub zipf: Zipf,
    /// The models compared over the terms.
    pub comparison: Comparison<InSample>,
    /// The terms to show, best first.
    pub terms: Vec<Term>,
}

/// One term, with all that the page shows of it.
#[derive(Debug, Clone)]
pub struct Term {
    /// The term as it is most often written.
    pub text: String,
    /// All occurrences.
    pub cf: u64,
    /// The documents that hold it.
    pub df: u32,
    /// The score that it is ranked by.
    pub score: f64,
    /// Whether it is a proper name.
    pub is_name: bool,
    /// The short form that the documents give it.
    pub acronym: Option<String>,
    /// The ways it is written, commonest first.
    pub forms: Vec<TextCount>,
    /// Its count in each document that holds it.
    pub postings: Vec<Posting>,
    /// The models fitted to those counts.
    pub fit: TermFit,
    /// Examples of its use.
    pub contexts: Vec<Context>,
    /// The sentence that a saved glossary quotes, and its source.
    pub example: Option<(String, String)>,
    /// The indices of its rows in [`Report::glossary`].
    pub entries: Vec<usize>,
    /// The longer terms that hold it, commonest first.
    pub longer: Vec<TextCount>,
}

impl Term {
    /// The most forms, and the most longer terms, that a page shows.
    pub const MAX_LISTED: usize = 10;
    /// The most contexts that a page shows.
    pub const MAX_CONTEXTS: usize = 6;
}

/// A piece of text and how often it occurs.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TextCount {
    /// A written form, or a term.
    pub text: String,
    /// Its occurrences.
    pub count: u64,
}

/// One occurrence with the text around it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Context {
    /// The document's position in [`Section::documents`].
    pub document: u32,
    /// The text before the occurrence, with any space that leads up to it.
    pub left: String,
    /// The occurrence as written.
    pub matched: String,
    /// The text after it.
    pub right: String,
}
