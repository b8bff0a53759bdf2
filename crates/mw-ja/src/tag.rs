//! IPADIC's parts of speech, merged where terms do not tell them apart.

/// A word's part of speech in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Tag {
    /// Latin letters, digits or a joining mark, which lindera never sees.
    Spaced,
    Noun,
    Name,
    Unknown,
    /// A noun that takes する, or a verb's continuative form inside a compound.
    VerbalNoun,
    /// A noun that takes な, as 安全 does.
    AdjectivalNoun,
    /// A noun that also serves as an adverb, as 今回 does.
    AdverbialNoun,
    Numeral,
    Counter,
    Prefix,
    Suffix,
    /// A suffix of time, place or manner, which only joins, as 時 does in 実行時エラー.
    JoiningSuffix,
    /// A verb's continuative form, as 読み込み is.
    Continuative,
    Verb,
    /// An adjective without its ending, as 深 is.
    AdjectiveStem,
    Adjective,
    Adverb,
    Determiner,
    /// A particle that marks a noun's case or links it to another.
    Postposition,
    Particle,
    Conjunction,
    Auxiliary,
    Other,
}

use Tag::*;

#[rustfmt::skip]
const TAGS: [Tag; Other as usize + 1] = [
    Spaced, Noun, Name, Unknown, VerbalNoun, AdjectivalNoun, AdverbialNoun, Numeral, Counter, Prefix,
    Suffix, JoiningSuffix, Continuative, Verb, AdjectiveStem, Adjective, Adverb, Determiner,
    Postposition, Particle, Conjunction, Auxiliary, Other,
];

impl Tag {
    pub fn from_byte(byte: u8) -> Self {
        TAGS.get(usize::from(byte)).copied().unwrap_or(Other)
    }

    /// From an entry's four levels of part of speech, its conjugation and its form.
    pub fn of_entry(fields: &[&str]) -> Self {
        match fields {
            ["名詞", "一般", ..] => Noun,
            ["名詞", "固有名詞", ..] => Name,
            ["名詞", "サ変接続", ..] => VerbalNoun,
            ["名詞", "形容動詞語幹" | "ナイ形容詞語幹", ..] => AdjectivalNoun,
            ["名詞", "副詞可能", ..] => AdverbialNoun,
            ["名詞", "数", ..] => Numeral,
            ["名詞", "接尾", "助数詞", ..] => Counter,
            ["名詞", "接尾", "一般" | "サ変接続" | "地域", ..] => Suffix,
            ["名詞", "接尾", "副詞可能" | "形容動詞語幹", ..] | ["名詞", "接続詞的", ..] => {
                JoiningSuffix
            }
            ["接頭詞", "名詞接続" | "数接続", ..] => Prefix,
            ["動詞", "自立", _, _, _, "連用形", ..] => Continuative,
            ["動詞", "自立", ..] => Verb,
            ["形容詞", "自立", _, _, _, "ガル接続", ..] => AdjectiveStem,
            ["形容詞", ..] => Adjective,
            ["副詞", ..] => Adverb,
            ["連体詞", ..] => Determiner,
            ["助詞", "格助詞" | "係助詞" | "連体化", ..] => Postposition,
            ["助詞", "並立助詞", ..] | ["接続詞", ..] => Conjunction,
            ["助詞", ..] => Particle,
            ["助動詞" | "動詞", ..] => Auxiliary,
            _ => Other,
        }
    }

    /// Whether the word can carry a compound's meaning.
    pub fn is_noun(self) -> bool {
        matches!(self, Noun | Name | Unknown | VerbalNoun)
    }
}

#[test]
fn every_tag_comes_back_from_its_byte() {
    assert!((0..).zip(TAGS).all(|(byte, tag)| tag as u8 == byte));
}
