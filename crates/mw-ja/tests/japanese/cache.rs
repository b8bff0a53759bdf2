//! Compiling and keeping the dictionary, with a source of a few words in IPADIC's format.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use encoding_rs::{EUC_JP, Encoding, UTF_8};
use mw_core::{Analysis, Corpus, Options};
use mw_ja::{Error, Japanese};
use tempfile::TempDir;

const NOUN: &str = "0,0,10,名詞,一般,*,*,*,*,*,*,*";

struct Folders {
    source: PathBuf,
    cache: PathBuf,
    _root: TempDir,
}

impl Folders {
    fn new(encoding: &'static Encoding) -> Self {
        let root = tempfile::tempdir().unwrap();
        let (source, cache) = (
            root.path().join("辞書 source"),
            root.path().join("cache/mw"),
        );
        fs::create_dir(&source).unwrap();
        let unknown = "0,0,9000,記号,一般,*,*,*,*,*";
        for (name, text) in [
            (
                "char.def",
                "DEFAULT 0 1 0\nSPACE 0 1 0\n0x0020 SPACE\n".to_owned(),
            ),
            ("unk.def", format!("DEFAULT,{unknown}\nSPACE,{unknown}\n")),
            (
                "Postp.csv",
                "翻訳,0,0,99,助詞,格助詞,*,*,*,*,*,*,*\n".to_owned(),
            ),
            ("matrix.def", "1 1\n0 0 0\n".to_owned()),
            (
                "Noun.csv",
                format!("名詞,{NOUN}\n機械,{NOUN}\n学習,{NOUN}\n"),
            ),
        ] {
            fs::write(source.join(name), encoding.encode(&text).0).unwrap();
        }
        Self {
            source,
            cache,
            _root: root,
        }
    }

    fn open(&self) -> Result<Japanese, Error> {
        Japanese::open(Some(&self.source), &self.cache)
    }

    fn compiled_files(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.cache.join("ipadic")).unwrap();
        entries.map(|entry| entry.unwrap().path()).collect()
    }

    /// Whether opening it writes the compiled files anew.
    fn is_compiled_again(&self) -> bool {
        let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1 << 20);
        let file = self.cache.join("ipadic/metadata.json");
        _ = File::options()
            .write(true)
            .open(&file)
            .and_then(|file| file.set_modified(long_ago));
        assert_eq!(terms(&self.open().unwrap()), ["機械学習"]);
        fs::metadata(file).unwrap().modified().unwrap() != long_ago
    }
}

fn terms(japanese: &Japanese) -> Vec<String> {
    let texts = ["機械学習、機械翻訳"; 2];
    let corpus = Corpus::analyse(japanese, &texts, Analysis::default()).unwrap();
    let found = corpus.extract(&Options::default()).unwrap();
    found.terms.iter().map(|term| term.text().into()).collect()
}

#[test]
fn a_source_in_either_encoding_is_compiled_once() {
    for encoding in [EUC_JP, UTF_8] {
        let folders = Folders::new(encoding);
        assert!(folders.is_compiled_again());
        assert!(!folders.is_compiled_again());
    }
}

#[test]
fn any_damaged_or_missing_file_is_compiled_again() {
    let folders = Folders::new(UTF_8);
    folders.open().unwrap();
    let flip = |file: &Path| {
        let mut bytes = fs::read(file).unwrap();
        let middle = bytes.len() / 2;
        bytes[middle] ^= 1;
        fs::write(file, bytes).unwrap();
    };
    let damages: [&dyn Fn(&Path); 3] = [&flip, &|file| fs::write(file, "").unwrap(), &|file| {
        fs::remove_file(file).unwrap()
    }];
    for file in folders
        .compiled_files()
        .into_iter()
        .chain([folders.cache.join("ipadic.seal")])
    {
        for damage in damages {
            damage(&file);
            assert!(folders.is_compiled_again(), "{}", file.display());
        }
    }
}

#[test]
fn the_work_of_another_lindera_is_compiled_again() {
    let folders = Folders::new(UTF_8);
    folders.open().unwrap();
    let seal = folders.cache.join("ipadic.seal");
    let other = fs::read_to_string(&seal)
        .unwrap()
        .replace(lindera::get_version(), "0.1.0");
    fs::write(seal, other).unwrap();
    assert!(folders.is_compiled_again());
}

#[test]
fn a_changed_source_is_compiled_again_and_a_running_job_keeps_the_old() {
    let folders = Folders::new(UTF_8);
    let old = folders.open().unwrap();
    fs::write(folders.source.join("More.csv"), format!("翻訳,{NOUN}\n")).unwrap();
    assert_eq!(terms(&folders.open().unwrap()).len(), 2);
    assert_eq!(terms(&old), ["機械学習"]);
}

#[test]
fn runs_that_start_at_once_all_get_the_dictionary() {
    let folders = Folders::new(EUC_JP);
    let start = std::sync::Barrier::new(8);
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                start.wait();
                assert_eq!(terms(&folders.open().unwrap()), ["機械学習"]);
            });
        }
    });
    assert!(!folders.is_compiled_again());
}

#[test]
fn a_bad_source_is_named_with_its_fault_and_costs_no_compiled_dictionary() {
    let other_tags = "名詞,0,0,10,名詞,普通名詞,一般,*,*,*,*,*,*\n";
    for (file, text, fault) in [
        ("matrix.def", None, "it has no matrix.def"),
        ("matrix.def", Some("not a matrix"), "matrix"),
        ("Noun.csv", Some(other_tags), "lack IPADIC's words or tags"),
    ] {
        let (good, bad) = (Folders::new(UTF_8), Folders::new(UTF_8));
        good.open().unwrap();
        let file = bad.source.join(file);
        text.map_or_else(|| fs::remove_file(&file), |text| fs::write(&file, text))
            .unwrap();
        let message = Japanese::open(Some(&bad.source), &good.cache)
            .err()
            .unwrap()
            .to_string();
        for part in ["辞書 source", fault, "apt install mecab-ipadic"] {
            assert!(message.contains(part), "{message}");
        }
        assert!(!good.cache.join("ipadic.draft").exists());
        assert!(!good.is_compiled_again());
    }
}

#[test]
fn a_cache_that_cannot_be_made_is_named() {
    let folders = Folders::new(UTF_8);
    fs::write(folders.cache.parent().unwrap(), "a file").unwrap();
    assert!(matches!(folders.open(), Err(Error::Cache { folder, .. }) if folder == folders.cache));
}
