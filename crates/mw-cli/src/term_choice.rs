//! The flags that say which terms a command works on.

use std::path::PathBuf;

use anyhow::Result;
use multiwords::core::terms::Pages;
use multiwords::core::{Method, Words};
use multiwords::extract::{Extraction, TermList};
use multiwords::glossary::{Decision, Status};

use crate::input::Lists;
use crate::messages::{count, say};
use crate::values::variant;

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Terms")]
pub struct TermChoice {
    /// Noun phrases anywhere, or the paper's runs that repeat within a document
    #[arg(long, default_value_t, value_parser = variant::<Method>())]
    pub method: Method,
    /// The words in a term, such as 2-3; 1-6 adds single words [default: 2-6; for keyphrases, 1-6]
    #[arg(long, value_name = "N-M")]
    words: Option<Words>,
    /// The fewest occurrences of a term [default: 2; for keyphrases, 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    min_count: Option<u32>,
    /// The lowest score of a term; 0.3 balances precision and recall
    #[arg(long, value_name = "S")]
    min_score: Option<f32>,
    /// The most terms of each language; 0 for all [default: 50 in the table of terms, else all]
    #[arg(long, value_name = "N")]
    top: Option<usize>,
    /// Leave out the terms that hold one of these words, one a line
    #[arg(long, value_name = "FILE")]
    stop_words: Vec<PathBuf>,
    /// Leave out these terms, one a line
    #[arg(long, value_name = "FILE")]
    reject: Vec<PathBuf>,
    /// Only the terms that --glossary has not decided, or only those that it accepts
    #[arg(long, requires = "glossary", value_parser = variant::<Status>())]
    status: Option<Status>,
    #[arg(skip)]
    pub lists: Lists,
}

impl TermChoice {
    /// The ids of its flags, which have no effect where the terms are given.
    pub const FLAGS: [&str; 8] = [
        "method",
        "words",
        "min_count",
        "min_score",
        "top",
        "stop_words",
        "reject",
        "status",
    ];

    /// The lists that the flags name.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.stop_words.iter().chain(&self.reject)
    }

    pub fn extraction<'a>(&self) -> Result<Extraction<'a>> {
        self.extraction_from(Extraction::default())
    }

    /// The same with the defaults of `usual`.
    pub fn extraction_from<'a>(&self, usual: Extraction<'a>) -> Result<Extraction<'a>> {
        let extraction = Extraction {
            method: self.method,
            words: self.words.unwrap_or(usual.words),
            min_count: self.min_count.unwrap_or(usual.min_count),
            min_score: self.min_score.unwrap_or_default(),
            stop_words: self.lists.read(&self.stop_words, Decision::Rejected)?,
            rejected: self.lists.read(&self.reject, Decision::Rejected)?,
            status: self.status,
            top: self.top,
            ..usual
        };
        extraction.check(false)?;
        Ok(extraction)
    }

    /// Says how many terms were found, how many are given, and how many the minimum hid.
    pub fn summarise(&self, list: &TermList<impl Pages>) {
        self.count_terms(list);
        if self.words.unwrap_or_default() == Words::default()
            && self.method == Method::Phrases
            && self.status != Some(Status::Accepted)
        {
            say("These are terms of several words; --words 1-6 adds single words.");
        }
    }

    /// The same without advice on what else could be listed.
    pub fn count_terms(&self, list: &TermList<impl Pages>) {
        for section in &list.sections {
            let status = self
                .status
                .map_or(String::new(), |status| format!("{} ", <&str>::from(status)));
            let mut line = format!(
                "Found {}",
                count(
                    section.total,
                    &format!("{status}{} term", section.language.name)
                )
            );
            if let Some(score) = self.min_score {
                line += &format!(" with a score of {score} or more");
            }
            if section.terms.count() < section.total {
                line += &format!(
                    ", and gave the first {} (--top 0 gives all)",
                    section.terms.count()
                );
            }
            if section.hidden > 0 {
                line += &format!(
                    "; --min-count {} hid {}",
                    self.min_count.unwrap_or(Extraction::default().min_count),
                    count(section.hidden, "rarer term")
                );
            }
            say(&(line + "."));
        }
    }
}
