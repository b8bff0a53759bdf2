//! Runs other programs.

use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// The command's standard output. Its standard error is the user's to see.
pub fn run(command: &mut Command) -> Result<String> {
    let done = (command.stderr(Stdio::inherit()).output())
        .with_context(|| format!("cannot start {:?}", command.get_program()))?;
    ensure!(done.status.success(), "{command:?}: {}", done.status);
    Ok(String::from_utf8(done.stdout)?)
}

/// The packages that a `cargo metadata` command lists.
pub fn packages(metadata: &mut Command) -> Result<Vec<Value>> {
    let mut listed: Value = serde_json::from_str(&run(metadata.arg("--format-version=1"))?)?;
    serde_json::from_value(listed["packages"].take()).context("cargo listed no packages")
}
