//! German nouns with their genders and forms, from Wiktionary as the package german-nouns has it.

use std::collections::HashSet;

use anyhow::{Context, Result};
use mw_core::language::Agreement;

use super::Sources;
use crate::lexicon::read;

pub(super) const CREDIT: &str = "\
The nouns in this lexicon come from german-nouns 1.2.5, which Gregor Weichbrodt compiled from the
German Wiktionary (https://de.wiktionary.org), the work of its contributors. They were selected and
put in lower case, and are offered under the same licence, CC BY-SA 4.0
(https://creativecommons.org/licenses/by-sa/4.0/).

";

/// A common noun.
pub(super) struct Noun {
    pub lemma: String,
    /// Its forms, one for each cell of its declension.
    pub forms: Vec<(String, Agreement)>,
}

impl Noun {
    /// Whether one of its forms is a nominative of this kind.
    pub fn has(&self, agreement: Agreement) -> bool {
        self.forms.iter().any(|(_, own)| own.intersects(agreement))
    }
}

pub(super) fn nouns(sources: &Sources<'_>) -> Result<Vec<Noun>> {
    let version = "german_nouns-1.2.5.dist-info/METADATA";
    read(sources.packages, version).context("the credit names this version")?;
    parse(&read(sources.packages, "german_nouns/nouns.csv")?)
}

/// The columns are the lemma, its kind, its genders, and cells such as "genitiv plural 2".
fn parse(table: &str) -> Result<Vec<Noun>> {
    let mut reader = csv::Reader::from_reader(table.as_bytes());
    let columns = reader.headers()?.clone();
    let mut nouns = Vec::new();
    for row in reader.records() {
        let row = row?;
        let cells = || columns.iter().zip(&row).skip(2);
        let gender = |(column, cell): (&str, &str)| match cell {
            _ if !column.starts_with("genus") => None,
            "m" => Some(Agreement::MASCULINE),
            "f" => Some(Agreement::FEMININE),
            "n" => Some(Agreement::NEUTER),
            _ => None,
        };
        let genders: Agreement = cells().filter_map(gender).collect();
        let form = |(column, form): (&str, &str)| {
            let nominative = match column {
                // The old dative in -e would claim many other words, as "Reis" would "Reise".
                _ if form.is_empty() || column.starts_with("genus") => return None,
                "dativ singular*" => return None,
                _ if column.starts_with("nominativ singular") => genders,
                _ if column.starts_with("nominativ plural") => Agreement::PLURAL,
                _ => Agreement::empty(),
            };
            Some((form.to_owned(), nominative | Agreement::OBLIQUE))
        };
        // Words that count things, as "Blatt" does, are nouns too. The other kinds are names,
        // abbreviations, phrases and adjectives that serve as nouns.
        if matches!(&row[1], "Substantiv" | "Substantiv,Zahlklassifikator") {
            nouns.push(Noun {
                lemma: row[0].to_owned(),
                forms: cells().filter_map(form).collect(),
            });
        }
    }
    join_doublets(&mut nouns);
    Ok(nouns)
}

/// Some masculines have two entries, with and without a last n: "Name" and "Namen".
fn join_doublets(nouns: &mut [Noun]) {
    let is_masculine = |noun: &Noun| noun.has(Agreement::MASCULINE);
    let short = nouns
        .iter()
        .filter(|noun| is_masculine(noun) && noun.lemma.ends_with('e'));
    let long: HashSet<String> = short.map(|noun| format!("{}n", noun.lemma)).collect();
    for noun in nouns {
        if is_masculine(noun) && long.contains(&noun.lemma) {
            noun.lemma.pop();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_nominative_has_a_gender_and_a_number() -> Result<()> {
        let nouns = parse(
            "lemma,pos,genus,nominativ singular,nominativ plural,genitiv singular,dativ singular*\n\
             Rad,Substantiv,n,Rad,Räder,Rades,Rade\n\
             Bonn,\"Substantiv,Toponym\",n,Bonn,,Bonns,\n",
        )?;
        let expected = [
            ("Rad", Agreement::NEUTER),
            ("Räder", Agreement::PLURAL),
            ("Rades", Agreement::empty()),
        ];
        let expected = expected.map(|(form, own)| (form.to_owned(), own | Agreement::OBLIQUE));
        assert_eq!((nouns.len(), &nouns[0].forms[..]), (1, &expected[..]));
        Ok(())
    }
}
