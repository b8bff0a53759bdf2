//! Compiles IPADIC into a cache folder on first use, and maps it into memory.
//!
//! The compiled files get a seal, written last, which holds lindera's version, their checksum and
//! the state of their source. Files that do not match it are compiled again. Readers share a lock
//! that the compiler takes alone, and old files are unlinked, never overwritten, so a run that has
//! mapped them is not disturbed.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use lindera::dictionary::{Dictionary, DictionaryBuilder, Metadata};
use lindera::error::LinderaError;

use crate::Error;
use crate::lexicon::noun_context;

/// Where Debian and Ubuntu put the source.
const INSTALLED: &str = "/usr/share/mecab/dic/ipadic";

const COMPILED: &str = "ipadic";
const DRAFT: &str = "ipadic.draft";
const LOCK: &str = "ipadic.lock";
const SEAL: &str = "ipadic.seal";

/// mw's folder in the user's cache: `~/.cache/mw` on Linux, unless `XDG_CACHE_HOME` moves it.
pub fn user_cache() -> Result<PathBuf, Error> {
    Ok(dirs::cache_dir().ok_or(Error::NoCache)?.join("mw"))
}

/// The dictionary compiled from the folder `source` into `cache`. With no source, it is the
/// installed one, or failing that whichever was compiled last.
pub fn open(source: Option<&Path>, cache: &Path) -> Result<Dictionary, Error> {
    let installed = || Some(Path::new(INSTALLED)).filter(|folder| folder.join("unk.def").exists());
    let source = source.or_else(installed).map(Source::at).transpose()?;
    let shared = File::open(cache.join(LOCK)).and_then(|lock| lock.lock_shared().map(|()| lock));
    if let Some(dictionary) = shared.ok().and_then(|_lock| sealed(source.as_ref(), cache)) {
        return Ok(dictionary);
    }

    let source = source.ok_or(Error::NotInstalled)?;
    let _lock = lock_alone(cache).map_err(|cause| unwritable(cache, cause))?;
    // Another run may have compiled it while this one waited.
    sealed(Some(&source), cache)
        .map_or_else(|| source.compile(cache), Ok)
        // What is left of a draft may be what fills the disk.
        .inspect_err(|_| _ = remove_folder(&cache.join(DRAFT)))
}

fn lock_alone(cache: &Path) -> io::Result<File> {
    fs::create_dir_all(cache)?;
    let lock = File::create(cache.join(LOCK))?;
    lock.lock()?;
    Ok(lock)
}

fn sealed(source: Option<&Source<'_>>, cache: &Path) -> Option<Dictionary> {
    let seal = fs::read_to_string(cache.join(SEAL)).ok()?;
    let (state, contents) = seal.split_once('\n')?;
    let folder = cache.join(COMPILED);
    let holds = source.is_none_or(|source| source.state == state)
        && contents == describe_contents(&folder).ok()?;
    holds.then(|| Dictionary::load_from_path(&folder).ok())?
}

/// lindera trusts most of its bytes, so damage would give wrong words rather than an error.
fn describe_contents(folder: &Path) -> io::Result<String> {
    let mut checksum = crc32fast::Hasher::new();
    for path in sorted_files(folder)? {
        let mut file = BufReader::with_capacity(1 << 17, File::open(path)?);
        while let bytes @ [_, ..] = file.fill_buf()? {
            checksum.update(bytes);
            let read = bytes.len();
            file.consume(read);
        }
    }
    let version = lindera::get_version();
    Ok(format!(
        "lindera {version}\nfiles {:08x}\n",
        checksum.finalize()
    ))
}

fn sorted_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort_unstable();
    Ok(paths)
}

fn remove_folder(folder: &Path) -> io::Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)
    } else {
        Ok(())
    }
}

fn unwritable(cache: &Path, cause: io::Error) -> Error {
    Error::Cache {
        folder: cache.to_owned(),
        cause,
    }
}

fn unusable(source: &Path, cause: impl ToString) -> Error {
    Error::Source {
        folder: source.to_owned(),
        cause: cause.to_string(),
    }
}

struct Source<'a> {
    folder: &'a Path,
    /// Changes when a file of the source does.
    state: String,
}

impl<'a> Source<'a> {
    fn at(folder: &'a Path) -> Result<Self, Error> {
        let state = Self::state(folder).map_err(|cause| unusable(folder, cause))?;
        let needed = ["char.def", "matrix.def", "unk.def"];
        match needed.iter().find(|name| !folder.join(name).is_file()) {
            Some(missing) => Err(unusable(folder, format!("it has no {missing}"))),
            None => Ok(Self { folder, state }),
        }
    }

    fn state(folder: &Path) -> io::Result<String> {
        let mut checksum = crc32fast::Hasher::new();
        for path in sorted_files(folder)? {
            if path
                .extension()
                .is_some_and(|end| end == "csv" || end == "def")
            {
                let facts = fs::metadata(path)?;
                let changed = facts.modified()?.duration_since(UNIX_EPOCH);
                checksum.update(&facts.len().to_le_bytes());
                checksum.update(&changed.unwrap_or_default().as_nanos().to_le_bytes());
            }
        }
        Ok(format!("source {:08x}", checksum.finalize()))
    }

    fn compile(&self, cache: &Path) -> Result<Dictionary, Error> {
        let in_cache = |cause| unwritable(cache, cause);
        let in_lindera = |error| self.blame(&error, cache);
        // A source that fails must not cost the dictionary that is there.
        let (draft, folder) = (cache.join(DRAFT), cache.join(COMPILED));
        remove_folder(&draft).map_err(in_cache)?;

        // The release is in EUC-JP, and some redistribute it in UTF-8.
        let sample = fs::read(self.folder.join("unk.def"));
        let is_utf8 =
            str::from_utf8(&sample.map_err(|cause| unusable(self.folder, cause))?).is_ok();
        let metadata = Metadata {
            name: COMPILED.to_owned(),
            encoding: if is_utf8 { "UTF-8" } else { "EUC-JP" }.to_owned(),
            ..Metadata::default()
        };
        DictionaryBuilder::new(metadata)
            .build_dictionary(self.folder, &draft)
            .map_err(in_lindera)?;
        if noun_context(&Dictionary::load_from_path(&draft).map_err(in_lindera)?).is_none() {
            return Err(unusable(
                self.folder,
                "its .csv files lack IPADIC's words or tags",
            ));
        }

        let seal = format!(
            "{}\n{}",
            self.state,
            describe_contents(&draft).map_err(in_cache)?
        );
        remove_folder(&folder)
            .and_then(|()| fs::rename(&draft, &folder))
            .and_then(|()| fs::write(cache.join(SEAL), seal))
            .map_err(in_cache)?;
        Dictionary::load_from_path(&folder).map_err(in_lindera)
    }

    /// lindera reads the source and writes the cache in one call, and either can fail.
    fn blame(&self, error: &LinderaError, cache: &Path) -> Error {
        use io::ErrorKind::{QuotaExceeded, StorageFull};
        let causes =
            || std::iter::successors(std::error::Error::source(error), |cause| cause.source());
        let mut kinds =
            causes().filter_map(|cause| Some(cause.downcast_ref::<io::Error>()?.kind()));
        match kinds.find(|kind| matches!(kind, StorageFull | QuotaExceeded)) {
            Some(kind) => unwritable(cache, kind.into()),
            None => unusable(
                self.folder,
                causes()
                    .map(ToString::to_string)
                    .collect::<Vec<_>>()
                    .join(": "),
            ),
        }
    }
}
