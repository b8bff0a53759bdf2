//! Standard output, or one file.

use std::{
    io::{self, IsTerminal, Write},
    path::Path,
};

use crate::{
    Envelope, Error, Format, Table,
    target::{Target, buffered},
};

/// Where a result goes: standard output, a device or pipe, or a file that
/// appears whole or not at all.
#[derive(Debug)]
pub struct Destination {
    /// None for standard output.
    target: Option<Target>,
}

impl Destination {
    /// Standard output.
    pub fn stdout() -> Self {
        Self { target: None }
    }

    /// Checks that `path` can be written, and changes nothing; call it before
    /// the long work. No path, or `-`, means standard output.
    ///
    /// An existing file is refused if it is one of `inputs` under any name,
    /// lies in a folder among them, or feeds standard input.
    pub fn new(path: Option<&Path>, inputs: &[impl AsRef<Path>]) -> Result<Self, Error> {
        let path = path.filter(|path| ![Path::new("-"), Path::new("/dev/stdout")].contains(path));
        let target = path.map(|path| Target::check(path, inputs)).transpose()?;
        Ok(Self { target })
    }

    /// The format to write: the one `asked` for, or else that of the file's
    /// extension. A stream gets the readable table.
    pub fn format(&self, asked: Option<Format>) -> Result<Format, Error> {
        match (asked, self.target.as_ref().and_then(Target::file_name)) {
            (Some(Format::Xlsx), _) if self.target.is_none() && io::stdout().is_terminal() => {
                Err(Error::BinaryOnTerminal)
            }
            (Some(format), _) => Ok(format),
            (None, Some(path)) => Format::from_path(path),
            (None, None) => Ok(Format::Table),
        }
    }

    /// Writes a table; see [`write`](crate::write).
    pub fn write(
        self,
        table: &dyn Table,
        format: Format,
        envelope: &Envelope,
    ) -> Result<(), Error> {
        self.write_with(|out| crate::write(table, format, envelope, out))
    }

    /// Gives `fill` a buffered writer. A file appears only if `fill` succeeds.
    pub fn write_with(
        self,
        fill: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
    ) -> Result<(), Error> {
        match self.target {
            Some(target) => target.draft(fill)?.commit(),
            None => buffered(io::stdout().lock(), fill),
        }
    }
}
