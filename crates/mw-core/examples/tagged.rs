//! Terms, counts and fits from tokens that another tool has tagged.

use mw_core::stats::{Lengths, Model, TermFit};
use mw_core::{Analysis, Corpus, Options, Tagged, Wanted};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let documents = [
        "Crude/ADJ oil/NOUN rose/VERB ./PUNCT They/PRON buy/VERB crude/ADJ oil/NOUN",
        "The/DET price/NOUN of/ADP crude/ADJ oil/NOUN fell/VERB",
        "Nothing/PRON happened/VERB",
    ];
    let corpus = Corpus::analyse(&Tagged, &documents, Analysis::default())?;
    let wanted = Wanted {
        postings: true,
        ..Wanted::default()
    };
    let found = corpus.extract(&Options {
        wanted,
        ..Options::default()
    })?;

    let best = &found.terms[0];
    assert_eq!((best.text(), best.cf, best.df), ("crude oil", 3, 2));

    let fit = TermFit::of_postings(best.postings(), &Lengths::new(corpus.lengths()));
    println!("{}: {:?}", best.text(), fit.models[&Model::G].parameters);
    Ok(())
}
