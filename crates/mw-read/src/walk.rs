//! Lists the files behind the user's paths, each once.

use std::{
    collections::HashSet,
    ffi::OsStr,
    fs::{self, Metadata},
    io,
    path::{Path, PathBuf},
};

use crate::{Cause, Error, Source, limits::FOLDER_DEPTH};

/// Something to read.
pub(crate) struct Entry {
    pub source: Source,
    /// Unknown for a pipe.
    pub size: Option<u64>,
}

/// Lists the sources in the order given, and each folder by name. Only a path that the user
/// named can fail the whole; a problem inside a folder becomes an item.
pub(crate) fn list(sources: &[Source]) -> Result<Vec<Result<Entry, Error>>, Error> {
    let mut walk = Walk::default();
    for source in sources {
        match source {
            Source::Stdin if walk.seen.insert(Identity::Stdin) => {
                walk.found.push(Ok(Entry {
                    source: Source::Stdin,
                    size: None,
                }));
            }
            Source::Stdin => {}
            Source::Path(path) => {
                let metadata = fs::metadata(path).map_err(|error| skipped(path, error))?;
                walk.visit(path.clone(), &metadata, 0);
            }
        }
    }
    Ok(walk.found)
}

#[derive(Default)]
struct Walk {
    seen: HashSet<Identity>,
    found: Vec<Result<Entry, Error>>,
}

impl Walk {
    fn visit(&mut self, path: PathBuf, metadata: &Metadata, depth: usize) {
        if !self.seen.insert(Identity::of(&path, metadata)) {
            return;
        }
        if metadata.is_dir() {
            if let Err(cause) = self.enter(&path, depth) {
                self.found.push(Err(skipped(&path, cause)));
            }
        } else if metadata.is_file() || depth == 0 {
            let size = metadata.is_file().then_some(metadata.len());
            self.found.push(Ok(Entry {
                source: Source::Path(path),
                size,
            }));
        } else {
            self.found
                .push(Err(Cause::NotAFile.notice(&path.to_string_lossy())));
        }
    }

    fn enter(&mut self, folder: &Path, depth: usize) -> Result<(), Cause> {
        if depth > FOLDER_DEPTH {
            return Err(Cause::TooDeep);
        }
        let mut entries = fs::read_dir(folder)?
            .map(|entry| entry.map(|entry| (entry.file_name(), entry)))
            .collect::<io::Result<Vec<_>>>()?;
        entries.retain(|(name, _)| !is_clutter(name));
        entries.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        self.seen.reserve(entries.len());
        for (name, entry) in entries {
            let path = folder.join(name);
            let metadata = match entry.metadata() {
                Ok(metadata) if metadata.is_symlink() => fs::metadata(&path),
                other => other,
            };
            match metadata {
                Ok(metadata) => self.visit(path, &metadata, depth + 1),
                Err(error) => self.found.push(Err(skipped(&path, error))),
            }
        }
        Ok(())
    }
}

fn skipped(path: &Path, cause: impl Into<Cause>) -> Error {
    cause.into().skips_file(&path.to_string_lossy())
}

/// Hidden files, locks and backups, and what file managers leave behind.
fn is_clutter(name: &OsStr) -> bool {
    let name = name.as_encoded_bytes();
    name.starts_with(b".")
        || name.starts_with(b"~$")
        || name.ends_with(b"~")
        || ["Thumbs.db", "desktop.ini", "__MACOSX"]
            .iter()
            .any(|clutter| name.eq_ignore_ascii_case(clutter.as_bytes()))
}

#[derive(PartialEq, Eq, Hash)]
enum Identity {
    Stdin,
    #[cfg(unix)]
    Inode(u64, u64),
    Path(PathBuf),
}

impl Identity {
    /// The inode costs no system call, but hard links share one and are separate documents.
    #[cfg_attr(not(unix), allow(unused_variables))]
    fn of(path: &Path, metadata: &Metadata) -> Self {
        #[cfg(unix)]
        {
            use std::os::unix::fs::MetadataExt;
            if metadata.nlink() == 1 {
                return Self::Inode(metadata.dev(), metadata.ino());
            }
        }
        Self::Path(path.canonicalize().unwrap_or_else(|_| path.into()))
    }
}
