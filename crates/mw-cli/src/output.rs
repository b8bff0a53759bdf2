//! The flags that say where a result goes, and in which format.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use multiwords::write::{self, Destination, Format};

use crate::values::one_of;

/// The rows of each language in a readable table of terms.
pub const TABLE_ROWS: usize = 50;

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Output")]
pub struct Output {
    /// Write to this file, in the format of its extension
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The format [default: that of --output, or else table]
    #[arg(short, long, value_parser = one_of::<Format>(Format::all().map(Format::name)), ignore_case = true)]
    format: Option<Format>,
}

impl Output {
    /// Checks where a list of terms goes, before the long work.
    pub fn open(&self, inputs: &[&PathBuf]) -> Result<(Destination, Format)> {
        let destination = Destination::new(self.output.as_deref(), inputs)?;
        let format = destination.format(self.format)?;
        Ok((destination, format))
    }

    /// The same with another format than the table for a stream.
    pub fn open_or(&self, usual: Format, inputs: &[&PathBuf]) -> Result<(Destination, Format)> {
        match self.open(inputs)? {
            (destination, Format::Table) if self.format.is_none() => Ok((destination, usual)),
            opened => Ok(opened),
        }
    }

    /// The destination, if `--output` names a web page.
    pub fn page(&self, inputs: &[&PathBuf]) -> Result<Option<Destination>> {
        let is_page = |path: &&Path| {
            let extension = path.extension().unwrap_or_default();
            self.format.is_none()
                && ["html", "htm"]
                    .iter()
                    .any(|page| extension.eq_ignore_ascii_case(page))
        };
        let path = self.output.as_deref().filter(is_page);
        Ok(path
            .map(|path| Destination::new(Some(path), inputs))
            .transpose()?)
    }

    /// [`Output::open`] for a table whose rows are not terms. `rows` says what they are.
    pub fn open_for(&self, rows: &str, inputs: &[&PathBuf]) -> Result<(Destination, Format)> {
        let (destination, format) = self.open(inputs)?;
        let others = Format::all().filter(|other| !other.holds_only_terms());
        ensure!(
            !format.holds_only_terms(),
            "the format {format} holds terms, not {rows}; give --format one of {}",
            Vec::from_iter(others.map(Format::name)).join(", ")
        );
        Ok((destination, format))
    }
}

pub fn write_text(destination: Destination, text: &str) -> Result<()> {
    Ok(destination.write_with(|out| Ok(out.write_all(text.as_bytes())?))?)
}

pub fn write_json(destination: Destination, value: &impl serde::Serialize) -> Result<()> {
    write_text(destination, &(serde_json::to_string(value)? + "\n"))
}

fn write_error(error: &anyhow::Error) -> Option<&write::Error> {
    match error.downcast_ref() {
        Some(multiwords::Error::Write(error)) => Some(error),
        _ => error.downcast_ref(),
    }
}

/// Whether the reader of the output has gone, as `head` does.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    write_error(error).is_some_and(write::Error::is_broken_pipe)
}

/// Where `--plot` goes, if it was given.
pub struct Plot(Option<Destination>);

impl Plot {
    /// Checks the path, before the long work.
    pub fn open(path: Option<&Path>, output: &Destination, inputs: &[&PathBuf]) -> Result<Self> {
        let Some(path) = path else {
            return Ok(Self(None));
        };
        ensure!(
            (path.extension()).is_some_and(|extension| extension.eq_ignore_ascii_case("svg")),
            "{}: plots are SVG; end the name in .svg",
            path.display()
        );
        let plot = Destination::new(Some(path), inputs)?;
        plot.check_apart_from(output)?;
        Ok(Self(Some(plot)))
    }

    /// Writes the plot and the output, so that neither file appears if the other cannot be written.
    pub fn write_beside(
        self,
        draw: impl FnOnce() -> String,
        write_output: impl FnOnce() -> Result<()>,
    ) -> Result<()> {
        let Some(plot) = self.0 else {
            return write_output();
        };
        let draft = plot.draft(|out| Ok(out.write_all(draw().as_bytes())?))?;
        let written = write_output();
        if written.as_ref().err().is_none_or(is_closed_pipe) {
            draft.commit()?;
        }
        written
    }
}
