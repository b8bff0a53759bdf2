//! French, German, Spanish and Dutch for [`mw_core`]. The code is shared, and each language is a
//! folder under `data`, which also holds the licences of its lexicon.
//!
//! ```
//! # #[cfg(feature = "fr")] {
//! use mw_core::{Analysis, Corpus, Options};
//!
//! let texts = ["L'énergie éolienne est propre.", "Les énergies éoliennes sont variées."];
//! let corpus = Corpus::analyse(&mw_latin::FRENCH, &texts, Analysis::default())?;
//! let found = corpus.extract(&Options::default())?;
//! assert_eq!((found.terms[0].text(), found.terms[0].cf), ("énergie éolienne", 2));
//! # }
//! # Ok::<(), mw_core::Error>(())
//! ```

mod analysis;
mod classes;
mod compounds;
mod grammar;
pub mod lexicon;
mod table;
mod tokenizer;
mod word;

use std::borrow::Cow;
use std::sync::OnceLock;

use mw_core::language::{Description, Head, Pattern, Units};
use mw_core::text::Sink;
use mw_core::{Language, Matching};
use rust_stemmers::Stemmer;

use self::grammar::Grammar;
use self::lexicon::{Entry, Lexicon, Reading};
use self::word::Word;

/// Declares each language: its name, and that of its folder and feature.
macro_rules! languages {
    ($($name:ident: $code:literal;)*) => {$(
        #[doc = concat!("The language `", $code, "`.")]
        #[cfg(feature = $code)]
        pub static $name: Latin = Latin {
            sample: include_str!(concat!("../data/", $code, "/sample.jsonl")),
            grammar: include_str!(concat!("../data/", $code, "/grammar.txt")),
            pattern: include_str!(concat!("../data/", $code, "/pattern.txt")),
            lexicon: include_bytes!(concat!("../data/", $code, "/lexicon.bin")),
            data: OnceLock::new(),
            compiled: OnceLock::new(),
        };
    )*};
}

languages! {
    DUTCH: "nl";
    FRENCH: "fr";
    GERMAN: "de";
    SPANISH: "es";
}

/// A shorter word that the lexicon lacks can often be cut into two of its words by chance.
const SHORTEST_TELLING_COMPOUND: usize = 9;

/// A language in Latin script. Its files are read when it is first used.
pub struct Latin {
    /// A few dozen short model-written documents, as JSON Lines.
    pub sample: &'static str,
    grammar: &'static str,
    pattern: &'static str,
    lexicon: &'static [u8],
    data: OnceLock<Data>,
    compiled: OnceLock<Pattern>,
}

/// What a language knows of its words.
struct Data {
    grammar: Grammar,
    lexicon: Lexicon,
}

impl Data {
    fn stem<'a>(&self, lemma: &'a str) -> Cow<'a, str> {
        let stemmer = self.grammar.stemmer.map(Stemmer::create);
        stemmer.map_or(lemma.into(), |stemmer| stemmer.stem(lemma))
    }
}

impl Latin {
    /// Whether a word in lower case is the language's own, and no name or loan that it shares.
    pub fn has_word(&self, lower: &str) -> bool {
        let (data, word) = (self.data(), lexicon::fold(lower));
        let is_common =
            |entry: &Entry| entry.shares.iter().sum::<u8>() > entry.share(Reading::Name);
        data.grammar.function_words.contains_key(&word) && !data.grammar.english.contains(&word)
            || data
                .listed(&word)
                .is_some_and(|listed| is_common(&listed.entry) && !listed.entry.is_english)
            || (word.len() >= SHORTEST_TELLING_COMPOUND
                && (data.compound(&word, is_common)).is_some_and(|cut| cut.modifier.parts > 0))
    }

    fn data(&self) -> &Data {
        self.data.get_or_init(|| Data {
            grammar: Grammar::parse(self.grammar).expect("grammar.txt is valid"),
            lexicon: Lexicon::new(self.lexicon),
        })
    }
}

impl Language for Latin {
    fn tokenize(&self, text: &str, sink: &mut Sink<'_>) {
        mw_core::text::tokenize(self.data(), text, sink);
    }

    fn describe(&self, word: &str, _tag: u8, matching: Matching, units: &mut Units) -> Description {
        let data = self.data();
        let word = Word::new(data, word);
        Description {
            size: word.spell(data, matching, units),
            stems: word.stems(data),
            ..classes::describe(&data.grammar, &word)
        }
    }

    fn pattern(&self) -> &Pattern {
        self.compiled.get_or_init(|| {
            let head = self.data().grammar.head.unwrap_or(Head::Last);
            Pattern::new(head, self.pattern).expect("pattern.txt is valid")
        })
    }

    fn capitals_mark_names(&self) -> bool {
        !self.data().grammar.capitalises_nouns
    }

    fn ranker(&self) -> Option<&str> {
        Some(include_str!("../data/ranker.txt"))
    }
}
