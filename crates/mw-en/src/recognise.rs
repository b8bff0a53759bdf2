//! Tells English from other text in Latin letters.

use mw_core::text::Letters;

use crate::{closed, lexicon};

const SAMPLE_WORDS: usize = 120;

/// With this many of its commonest words and none of another language's, text is English.
const CONVINCING: usize = 2;

/// With fewer words than this, the lexicon's coverage says too little.
const TELLING_WORDS: usize = 8;

// Patterns of bytes compile to a tree of tests, and those of strings to a chain.
fn is_english_only(word: &str) -> bool {
    matches!(
        word.as_bytes(),
        b"the"
            | b"The"
            | b"and"
            | b"with"
            | b"that"
            | b"from"
            | b"this"
            | b"which"
            | b"were"
            | b"are"
            | b"have"
            | b"been"
            | b"said"
            | b"it"
    )
}

/// Very common words of other languages that English text hardly holds outside names.
#[rustfmt::skip]
fn is_foreign(word: &str) -> bool {
    matches!(word.as_bytes(),
        b"le" | b"la" | b"les" | b"des" | b"du" | b"une" | b"est" | b"dans" | b"pour" | b"sont" | b"qui" | b"sur" | b"avec" | b"aux"
        | b"der" | b"die" | b"das" | b"und" | b"ist" | b"nicht" | b"ein" | b"eine" | b"mit" | b"den" | b"dem" | b"zu" | b"sich" | b"auf"
        | b"el" | b"los" | b"las" | b"que" | b"del" | b"una" | b"por" | b"para" | b"con" | b"y" | b"es" | b"se" | b"de" | b"en"
        | b"il" | b"di" | b"che" | b"della" | b"sono" | b"gli" | b"uma" | b"em" | b"da" | b"os" | b"com"
        | b"het" | b"een" | b"niet" | b"zijn" | b"voor" | b"och" | b"att" | b"og" | b"av" | b"yang" | b"dan" | b"ja" | b"bir" | b"ve")
}

/// How strongly the text is English: its Latin letters, or 0 if they spell another language.
///
/// Short text and tables get the benefit of the doubt, so that a title or a list of figures is
/// never left out of an English collection.
pub fn recognise(text: &str, letters: &Letters) -> u32 {
    if letters.latin < letters.han + letters.kana + letters.other {
        return 0;
    }
    let words = || text.split_ascii_whitespace().take(SAMPLE_WORDS);
    let (mut english, mut foreign) = (0, 0);
    for word in words() {
        english += usize::from(is_english_only(word));
        foreign += usize::from(is_foreign(word));
        if english >= CONVINCING + foreign {
            return letters.latin;
        }
    }
    let is_prose = || {
        8 * words()
            .filter(|word| word.bytes().any(|byte| byte.is_ascii_digit()))
            .count()
            < words().count()
    };
    let is_unknown = || {
        let lower = words()
            .map(|word| word.trim_end_matches([',', '.']))
            .filter(|word| word.len() > 3 && word.chars().all(char::is_lowercase));
        let (all, known) = lower.fold((0, 0), |(all, known), word| {
            (
                all + 1,
                known
                    + usize::from(closed::class(word).is_some() || lexicon::entry(word).is_some()),
            )
        });
        // Many English words are French too, so foreign function words lower the bar.
        if foreign > english + 1 {
            4 * known <= 3 * all
        } else {
            english == 0 && all >= TELLING_WORDS && 3 * known < all
        }
    };
    if (foreign > english + 1 || is_prose()) && is_unknown() {
        0
    } else {
        letters.latin
    }
}
