//! The flags that say where a result goes, and in which format.

use std::path::PathBuf;

use anyhow::Result;
use multiwords::write::{self, Destination, Format};

use crate::input::one_of;

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Output")]
pub struct Output {
    /// Write to this file, in the format of its extension
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The format [default: that of --output, or else table]
    #[arg(short, long, value_parser = one_of::<Format>(Format::ALL.map(Format::name)), ignore_case = true)]
    format: Option<Format>,
}

impl Output {
    /// Checks the destination, before the long work.
    pub fn open(&self, inputs: &[&PathBuf]) -> Result<(Destination, Format)> {
        let destination = Destination::new(self.output.as_deref(), inputs)?;
        let format = destination.format(self.format)?;
        Ok((destination, format))
    }
}

pub fn write_text(destination: Destination, text: &str) -> Result<()> {
    Ok(destination.write_with(|out| Ok(out.write_all(text.as_bytes())?))?)
}

pub fn write_json(destination: Destination, value: &impl serde::Serialize) -> Result<()> {
    write_text(destination, &(serde_json::to_string(value)? + "\n"))
}

/// A table as a person reads it, to stand among other text.
pub fn readable(table: &dyn write::Table) -> Result<String> {
    let mut bytes = Vec::new();
    write::write(
        table,
        Format::Table,
        &write::Envelope::new("rows"),
        &mut bytes,
    )?;
    Ok(String::from_utf8(bytes)?)
}

/// Whether the reader of the output has gone, as `head` does.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    match error.downcast_ref() {
        Some(multiwords::Error::Write(error)) => error.is_broken_pipe(),
        _ => error
            .downcast_ref()
            .is_some_and(write::Error::is_broken_pipe),
    }
}

/// Checks where `--plot` goes.
pub fn open_plot(path: &std::path::Path, inputs: &[&PathBuf]) -> Result<Destination> {
    let is_svg = path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("svg"));
    anyhow::ensure!(
        is_svg,
        "{}: plots are SVG; end the name in .svg",
        path.display()
    );
    Ok(Destination::new(Some(path), inputs)?)
}
