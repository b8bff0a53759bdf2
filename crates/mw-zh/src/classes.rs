//! The class of a word, and the places that it can take in a noun phrase.

use std::sync::LazyLock;

use mw_core::language::{Class, Cues, Description, OtherUse, Roles, Traits, stem};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::compounds::Compounds;
use crate::dictionary::DICTIONARY;
use crate::segment::is_transcribing;

/// jieba's counts, as a share of a billion.
const PER_BILLION: u32 = 17;

/// A word more frequent than this has had its chance to appear in the dictionary's compounds.
const COMMON: u32 = 2_000;

/// A word no more frequent than this may be a stray piece of a name.
const OBSCURE: u32 = 100;

/// The compounds that show a single character to be a suffix or a prefix.
const AFFIX_COMPOUNDS: u16 = 12;

const NONE: Roles = Roles::empty();

/// Function words that jieba tags as content words, or that build many compounds all the same.
const LISTS: [(Class, Roles, &str); 9] = [
    (
        Class::Particle,
        NONE,
        "的 了 着 过 之 得 所 等 吗 呢 吧 啊 等等",
    ),
    (
        Class::Conjunction,
        NONE,
        "和 与 及 或 而 并 但 且 则 即 若 以及 例如 比如",
    ),
    (
        Class::Preposition,
        NONE,
        "在 对 将 把 被 从 为 以 于 由 向 到 按 如 给 让 比 用 时 随着 针对 基于 关于 有关 作为 通过 经过 根据 按照 依照",
    ),
    (
        Class::Auxiliary,
        NONE,
        "是 有 使 要 会 能 可 应 来 去 说 做 就是 具有 进行 成为 可以 能够 应该 应当 必须 没有 认为 使得 加以 予以 给予 属于 \
         有权 不得 不能 无法 须 依法 是指 系指 指 称为 称作 叫做 简称 包括 得到 提出 采用 表明 可能 得出 给出 进一步",
    ),
    (
        Class::Determiner,
        NONE,
        "这 那 其 各 每 该 某 此 个 些 一 几 种 上述 下列 所有 许多 整个 一定 任何 本文 本法 本条 本章 本节 前款 第",
    ),
    (
        Class::Other,
        NONE,
        "我 你 他 她 它 们 也 都 就 很 更 已 又 还 较 才 却 不 再 仅 均 只 太",
    ),
    // A term without its negation would mean the opposite: 未分配利润.
    (Class::Adjective, Roles::MODIFIER, "未 非 无"),
    (
        Class::Noun,
        Roles::ANYWHERE.union(Roles::VAGUE),
        "方面 情况 时候 时期 程度 基础上 条件下 过程中 东西 事情 意义 作者 笔者 文章 记者 同志 先生 结果 目前 当前",
    ),
    (
        Class::Adjective,
        Roles::MODIFIER.union(Roles::VAGUE),
        "不同 重要 主要 相应 具体 一般 很大 较大 巨大 明显 重大 大量 相同 良好 严重 充分 不断",
    ),
];

const BEFORE_VERB: Cues = 1 << 1;
const AFTER_VERB: Cues = 1 << 2;
const NUMBER: Cues = 1 << 3;

/// The divisions of a text, which after a number make a cross-reference: 第十八条.
const DIVISIONS: [char; 6] = ['条', '章', '节', '款', '项', '页'];

/// After these, a word that can be a verb is one.
static BEFORE_VERBS: LazyLock<FxHashSet<&str>> = LazyLock::new(|| {
    let all = "应当 应该 应 必须 须 可以 能够 能 不能 不得 无法 有权 要 会 将 已 已经 被 所 来 去 依法 如何 也 都 还 就 才";
    all.split(' ').collect()
});

/// Heads that make the name of a body or a place from a proper noun.
const INSTITUTIONS: &str = "大学 学院 公司 集团 银行 出版社 研究所 研究院 科学院 委员会 协会 学会 日报 学报 共和国 共产党 省 市 县 队";

static LISTED: LazyLock<FxHashMap<&str, (Class, Roles)>> = LazyLock::new(|| {
    let institutions = [(
        Class::Noun,
        Roles::ANYWHERE | Roles::INSTITUTION,
        INSTITUTIONS,
    )];
    let lists = LISTS.into_iter().chain(institutions);
    lists
        .flat_map(|(class, roles, words)| {
            words
                .split_whitespace()
                .map(move |word| (word, (class, roles)))
        })
        .collect()
});

/// jieba's tags from the least to the most like a technical noun.
const TAGS: [&str; 22] = [
    "d", "m", "q", "f", "t", "s", "z", "i", "nr", "nrfg", "nrt", "ns", "nt", "ad", "a", "v", "b",
    "l", "j", "vn", "n", "nz",
];

/// The tag and the frequency of a word in the dictionary.
fn look_up(word: &str) -> (Option<&'static str>, u32) {
    const OTHERS: [&str; 12] = [
        "an", "ng", "vg", "ag", "zg", "g", "k", "h", "c", "p", "r", "u",
    ];
    let (Some(tag), frequency) = DICTIONARY.look_up(word) else {
        return (None, 0);
    };
    let is_known = |tag: &&str| TAGS.contains(tag) || OTHERS.contains(tag);
    (
        Some([tag, &tag[..1]].into_iter().find(is_known).unwrap_or("x")),
        frequency,
    )
}

pub(crate) fn is_common_noun(word: &str) -> bool {
    matches!(look_up(word).0, Some("n" | "nz" | "vn"))
}

pub(crate) fn is_proper(word: &str) -> bool {
    matches!(look_up(word).0, Some("nr" | "nrfg" | "nrt" | "ns"))
}

/// Whether the word means something, as the syllables of a foreign name do not.
pub(crate) fn is_ordinary(word: &str) -> bool {
    word.chars().nth(1).is_some() && !is_proper(word) && DICTIONARY.look_up(word).1 > OBSCURE
}

/// Describes a word in Simplified characters. Inside a noun of the dictionary, any word can be part
/// of a term, as 过 is in 过氧化氢.
pub(crate) fn of_han(word: &str, is_in_noun: bool) -> Description {
    let ((tag, frequency), compounds) = (look_up(word), Compounds::of(word));
    let is_single = word.chars().nth(1).is_none();
    let (mut class, mut roles) = LISTED.get(word).copied().unwrap_or_else(|| {
        if word.starts_with('第') && word.ends_with(DIVISIONS) {
            return (Class::Determiner, NONE);
        }
        let class = match tag {
            None if !is_single && word.chars().all(is_transcribing) => Class::Name,
            _ => class_of(tag),
        };
        (
            class,
            if is_single {
                character_roles(class, frequency, compounds)
            } else {
                word_roles(class, frequency, compounds)
            },
        )
    });
    let is_noun = matches!(class, Class::Noun | Class::Name | Class::VerbalNoun)
        || (class == Class::Verb && !is_single && compounds.heads > 1);
    roles.set(Roles::NOUN, is_noun && roles.contains(Roles::LAST));

    let log = |count: u16| (4.0 * (1.0 + f32::from(count)).log2()) as u8;
    let per_use = |count: u16| {
        (4.0 * ((0.5 + f32::from(count)) * 1e6 / (frequency + 50) as f32).log2()) as u8
    };
    let of_char = |c: Option<char>| {
        c.map_or_else(Compounds::default, |c| {
            Compounds::of(c.encode_utf8(&mut [0; 4]))
        })
    };
    roles.set(
        Roles::ALONE,
        !is_single && roles.contains(Roles::LAST) && !class.is_function_word(),
    );
    if is_in_noun {
        roles |= Roles::ANYWHERE;
        if class.is_function_word() {
            class = Class::Adjective;
        }
    }
    roles |= match word {
        "是指" | "指" | "系指" => Roles::DEFINES,
        "是" => Roles::COPULA,
        "称为" | "称作" | "叫做" | "简称" => Roles::NAMES,
        _ => NONE,
    };
    let (first, last) = (word.chars().next(), word.chars().next_back());
    Description {
        class,
        roles,
        general_frequency: frequency.saturating_mul(PER_BILLION),
        stems: [first, last].map(|c| c.map_or(0, |c| stem(c.encode_utf8(&mut [0; 4])))),
        traits: Traits {
            own: [
                (TAGS.iter().position(|&other| Some(other) == tag))
                    .map_or(0, |rank| rank as u8 + 1),
                log(compounds.heads),
                log(compounds.modifies),
                per_use(compounds.heads),
                per_use(compounds.modifies),
                log(of_char(last).heads),
                log(of_char(first).modifies),
                0,
            ],
            ..Traits::of(class)
        },
        cues: match word {
            "了" | "着" | "过" => AFTER_VERB,
            _ if BEFORE_VERBS.contains(word) => BEFORE_VERB,
            _ if class == Class::Number => NUMBER,
            _ => 0,
        },
        other_use: other_use(word, class, roles),
        ..Description::default()
    }
}

/// Where a word that can stand in a noun phrase is a verb or a measure word instead.
fn other_use(word: &str, class: Class, roles: Roles) -> Option<OtherUse> {
    let (class, if_after, if_before) = match class {
        _ if word.strip_prefix(DIVISIONS) == Some("") => (Class::Number, NUMBER, 0),
        Class::Verb | Class::VerbalNoun => (Class::Verb, BEFORE_VERB, AFTER_VERB),
        _ => return None,
    };
    (!roles.is_empty()).then(|| OtherUse {
        class,
        roles: roles - Roles::ANYWHERE,
        if_after,
        if_before,
        ..OtherUse::default()
    })
}

fn class_of(tag: Option<&str>) -> Class {
    match tag {
        None | Some("x" | "g" | "zg" | "k" | "h") => Class::Unknown,
        Some("n" | "ng" | "nz" | "j" | "l" | "s") => Class::Noun,
        Some("nr" | "nrfg" | "nrt" | "ns" | "nt") => Class::Name,
        Some("vn" | "an") => Class::VerbalNoun,
        Some("a" | "ad" | "ag" | "b" | "z" | "i") => Class::Adjective,
        Some("v" | "vg") => Class::Verb,
        Some("d" | "t") => Class::Adverb,
        Some("m" | "q") => Class::Number,
        Some("p" | "f") => Class::Preposition,
        Some("c") => Class::Conjunction,
        Some("u") => Class::Particle,
        Some("r") => Class::Determiner,
        Some(_) => Class::Other,
    }
}

fn roles(modifies: bool, heads: bool) -> Roles {
    let mut roles = Roles::empty();
    roles.set(Roles::MODIFIER, modifies);
    roles.set(Roles::INNER, modifies || heads);
    roles.set(Roles::LAST, heads);
    roles
}

fn word_roles(class: Class, frequency: u32, Compounds { heads, modifies }: Compounds) -> Roles {
    let is_rare = frequency < COMMON;
    match class {
        Class::Noun | Class::Name | Class::VerbalNoun | Class::Unknown => Roles::ANYWHERE,
        Class::Verb => roles(is_rare || modifies > 0, is_rare || heads > 0),
        Class::Adjective => roles(true, is_rare || heads > 0),
        _ => roles(
            modifies > 1 || (is_rare && class == Class::Number),
            heads > 1,
        ),
    }
}

fn character_roles(
    class: Class,
    frequency: u32,
    Compounds { heads, modifies }: Compounds,
) -> Roles {
    let is_content =
        matches!(class, Class::Noun | Class::Name | Class::Unknown) || frequency < COMMON;
    roles(
        is_content || modifies >= AFFIX_COMPOUNDS,
        is_content || (heads >= AFFIX_COMPOUNDS && class != Class::Preposition),
    )
}

/// Describes a word in Latin letters or digits, or a mark that joins two words.
pub(crate) fn of_spaced(word: &str) -> Description {
    const ENGLISH_FUNCTION_WORDS: [&str; 16] = [
        "the", "of", "and", "in", "on", "for", "to", "with", "by", "is", "are", "an", "at", "from",
        "et", "al",
    ];
    let is_function_word = ENGLISH_FUNCTION_WORDS
        .iter()
        .any(|other| other.eq_ignore_ascii_case(word));
    let (class, roles) = match word {
        "-" | "·" => (Class::Particle, Roles::INNER),
        _ if is_function_word => (Class::Other, NONE),
        _ if word.chars().any(char::is_alphabetic) => (
            Class::Unknown,
            Roles::ANYWHERE | Roles::NOUN | Roles::FOREIGN,
        ),
        _ if word.starts_with(char::is_numeric) => (
            Class::Number,
            if word.len() <= 2 {
                Roles::MODIFIER | Roles::FOREIGN
            } else {
                NONE
            },
        ),
        _ => (Class::Other, NONE),
    };
    let is_word = class == Class::Unknown && word.chars().nth(1).is_some();
    Description {
        class,
        roles: if is_word { roles | Roles::ALONE } else { roles },
        traits: Traits {
            own: [0, 0, 0, 0, 0, 0, 0, 1],
            ..Traits::of(class)
        },
        ..Description::default()
    }
}
