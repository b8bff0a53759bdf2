//! Runs other programs.

use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// The command's standard output. Its standard error is the user's to see.
pub fn run(command: &mut Command) -> Result<String> {
    let done = (command.stderr(Stdio::inherit()).output())
        .with_context(|| format!("cannot start {:?}", command.get_program()))?;
    ensure!(done.status.success(), "{command:?}: {}", done.status);
    Ok(String::from_utf8(done.stdout)?)
}
