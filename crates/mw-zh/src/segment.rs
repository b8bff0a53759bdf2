//! Cuts a run of characters into words, and jieba's long compounds into their parts.

use std::cell::RefCell;
use std::sync::LazyLock;

use mw_core::text::{Segment, TokenizerRules};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::dictionary::DICTIONARY;
use crate::simplify::simplify;
use crate::{Chinese, classes};

/// A word of this many characters is a compound of shorter ones, as 纳米材料 is.
const COMPOUND_CHARS: usize = 4;

/// The tag of a word that is part of one of the dictionary's nouns. All others have 0.
pub(crate) const IN_NOUN: u8 = 1;

/// The binary logarithm of all the counts in jieba's dictionary.
const LOG_TOTAL: f64 = 25.8;

/// The tag of a compound's parts, and where each ends.
type Parts = (u8, Vec<usize>);

thread_local! {
    /// By compound. The dictionary bounds its size.
    static PARTS: RefCell<FxHashMap<Box<str>, Parts>> = RefCell::default();
}

impl TokenizerRules for Chinese {
    fn segment(&self, run: &str, segments: &mut Vec<Segment>) {
        let run = simplify(run);
        let mut end = 0;
        DICTIONARY.cut(&run, |word, characters| {
            let start = end;
            end += word.len();
            if characters < COMPOUND_CHARS {
                return segments.push(Segment {
                    end,
                    tag: 0,
                    fused: false,
                });
            }
            PARTS.with_borrow_mut(|parts| {
                if !parts.contains_key(word) {
                    let tag = IN_NOUN * u8::from(classes::is_common_noun(word));
                    parts.insert(word.into(), (tag, part_ends(word)));
                }
                let (tag, ends) = &parts[word];
                let ends = ends.iter().enumerate();
                segments.extend(ends.map(|(index, end)| Segment {
                    end: start + end,
                    tag: *tag,
                    fused: index > 0,
                }));
            });
        });
        join_transcribed_names(&run, segments);
    }
}

/// Whether the character is one of those that spell the sounds of foreign names.
pub(crate) fn is_transcribing(c: char) -> bool {
    static CHARACTERS: LazyLock<FxHashSet<char>> = LazyLock::new(|| {
        let all = "阿埃艾爱昂奥巴芭柏拜班邦鲍贝彼毕宾波伯勃博布茨达戴丹德登迪狄蒂丁杜顿多厄恩尔菲斐费芬冯佛夫弗福傅盖甘冈戈哥格贡\
                   古哈汉豪赫黑亨胡华霍基吉加贾杰捷喀卡凯坎康考柯科克肯库夸奎拉莱赖兰朗劳勒雷蕾黎里利莉列林琳卢鲁伦罗洛马玛迈麦曼\
                   梅蒙米莫默姆穆纳娜奈尼妮涅纽努诺欧帕潘庞佩彭皮珀普奇齐乔切琼丘瑞萨塞赛桑瑟森沙莎舍什施史舒斯丝苏索塔泰坦汤\
                   特提图托瓦威韦维温沃乌伍西希锡夏谢辛休雅亚扬耶叶伊依因尤约泽扎詹兹佐";
        all.chars().collect()
    });
    CHARACTERS.contains(&c)
}

/// jieba cuts a foreign name that it lacks into single characters, and takes some of them for
/// function words: 诺|依|曼.
fn join_transcribed_names(run: &str, segments: &mut Vec<Segment>) {
    const WIDTH: usize = '尔'.len_utf8();
    let is_syllable = |at: usize| run[at..].starts_with(is_transcribing);
    // Where the last word that was looked at starts, even if it has joined the one before it.
    let mut start = 0;
    segments.dedup_by(|next, kept| {
        let are_single = kept.end - start == WIDTH && next.end - kept.end == WIDTH;
        let joins = are_single && is_syllable(start) && is_syllable(kept.end);
        start = kept.end;
        if joins {
            kept.end = next.end;
        }
        joins
    });
}

/// The likeliest way to cut the word without keeping it whole. A name that only spells out sounds,
/// such as 阿拉法特, has no parts.
fn part_ends(word: &str) -> Vec<usize> {
    if word.chars().count() < COMPOUND_CHARS {
        return vec![word.len()];
    }
    let cut = |text| DICTIONARY.words(text).into_iter();
    let cut_at = |(place, _): (usize, char)| {
        cut(&word[..place])
            .chain(cut(&word[place..]))
            .collect::<Vec<&str>>()
    };
    let likelihood = |parts: &[&str]| {
        parts
            .iter()
            .map(|part| f64::from(DICTIONARY.look_up(part).1).log2() - LOG_TOTAL)
            .sum::<f64>()
    };
    let ways = word
        .char_indices()
        .skip(1)
        .map(cut_at)
        .map(|parts| (likelihood(&parts), parts));
    let parts = ways
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, parts)| parts)
        .unwrap_or_default();
    if classes::is_proper(word) && !parts.iter().any(|part| classes::is_ordinary(part)) {
        return vec![word.len()];
    }
    let mut ends: Vec<usize> = Vec::new();
    for part in parts {
        let start = ends.last().copied().unwrap_or(0);
        ends.extend(part_ends(part).into_iter().map(|end| start + end));
    }
    ends
}
