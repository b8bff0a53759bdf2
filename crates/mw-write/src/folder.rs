//! Several files that belong together.

use std::{
    fs,
    io::{ErrorKind, Write},
    path::{Path, PathBuf},
};

use crate::{
    Error,
    interrupt::{self, Unfinished},
    target::{Draft, Target},
};

/// Named files in one folder, none of which appears until all are written.
/// The folder is made if it is missing, and its other files stay.
#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    names: Vec<String>,
}

impl Folder {
    /// Checks each file as [`Destination::new`](crate::Destination::new) does,
    /// and changes nothing; call it before the long work.
    pub fn new(path: &Path, names: &[&str], inputs: &[impl AsRef<Path>]) -> Result<Self, Error> {
        let folder = Self {
            path: path.to_owned(),
            names: names.iter().map(|&name| name.to_owned()).collect(),
        };
        let unfinished = Unfinished::new();
        let made = folder.make()?;
        let checked = folder.targets(inputs);
        folder.remove_if(made);
        drop(unfinished);
        interrupt::check()?;
        checked.map(|_| folder)
    }

    /// Calls `fill` with each name in turn and a buffered writer for that file.
    pub fn write_with(
        self,
        mut fill: impl FnMut(&str, &mut dyn Write) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let _unfinished = Unfinished::new();
        let made = self.make()?;
        let written = self.targets(&[] as &[&Path]).and_then(|targets| {
            let files = targets.iter().zip(&self.names);
            let drafts = files.map(|(target, name)| target.draft(|out| fill(name, out)));
            let drafts: Vec<_> = drafts.collect::<Result<_, _>>()?;
            drafts.into_iter().try_for_each(Draft::commit)
        });
        self.remove_if(made && written.is_err());
        written
    }

    fn targets(&self, inputs: &[impl AsRef<Path>]) -> Result<Vec<Target>, Error> {
        let check = |name| Target::check(&self.path.join(name), inputs);
        self.names.iter().map(check).collect()
    }

    /// Makes the folder, and tells whether it was missing.
    fn make(&self) -> Result<bool, Error> {
        let cause = match fs::create_dir(&self.path) {
            Ok(()) => return Ok(true),
            Err(_) if self.path.is_dir() => return Ok(false),
            Err(_) if self.path.exists() => ErrorKind::NotADirectory.into(),
            Err(cause) => cause,
        };
        Err(Error::Io(cause).at(&self.path))
    }

    fn remove_if(&self, unwanted: bool) {
        if unwanted {
            // This fails only if the folder now holds a file, which must stay.
            let _ = fs::remove_dir(&self.path);
        }
    }
}
