//! Whether a term is the name of a person, place, body or product.

use crate::corpus::{Case, Token, Vocabulary};
use crate::language::{Class, Language, Roles};
use crate::occurrences::{Flags, TermStatistics};

pub(super) fn is_name(
    language: &dyn Language,
    vocabulary: &Vocabulary,
    statistics: &TermStatistics,
    tokens: &[Token],
) -> bool {
    let words = || tokens.iter().map(|&token| vocabulary.word(token));
    let (first, last) = (
        vocabulary.word(tokens[0]),
        vocabulary.word(tokens[tokens.len() - 1]),
    );
    let has_proper_noun = || words().any(|word| word.class == Class::Name);
    let is_institution = last.roles.contains(Roles::INSTITUTION);
    if last.class == Class::Number {
        return first.case.is_capital();
    }
    if last.case == Case::None || !language.capitals_mark_names() {
        // Where nouns have capitals they do not stand in a row, but the words of a name do.
        let is_in_a_row = tokens.len() > 1
            && last.case == Case::Title
            && words().all(|word| word.class == Class::Unknown && word.case.is_capital());
        return is_in_a_row
            || words().all(|word| word.class == Class::Name)
            || (is_institution && has_proper_noun());
    }
    let mostly = |count: u32| 4 * u64::from(count) >= 3 * u64::from(statistics.cf);
    if !mostly(statistics.with(Flags::CAPITALISED)) {
        return false;
    }
    if tokens.len() == 1 {
        // Any word has a capital at the start of a sentence, and an acronym is no name for that.
        let is_marked = last.case == Case::Title && statistics.with(Flags::CAPITALISED_INSIDE) > 0;
        if !is_marked {
            return has_proper_noun();
        }
    }
    if has_proper_noun() || words().any(|word| word.class == Class::Unknown) {
        return true;
    }
    // A contract capitalises the common words that it defines, and mostly gives them an article.
    // Each contract defines them anew, while a name is quoted only now and then.
    let quoted = statistics
        .with(Flags::ENCLOSED)
        .saturating_sub(statistics.with(Flags::DEFINES));
    let is_defined = quoted.max(statistics.with(Flags::DEFINED)) > statistics.df / 4;
    let articles = statistics.sides[0].classes[Class::Determiner as usize];
    !is_defined && (is_institution || 3 * u64::from(articles) < u64::from(statistics.cf))
}
