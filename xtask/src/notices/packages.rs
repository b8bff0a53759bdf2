//! The packages that end up in a program, and the licences under which they are used.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, anyhow};
use serde_json::Value;
use spdx::{Expression, Licensee, ParseMode};

use crate::in_workspace;
use crate::process::run;

/// The platforms that the notices cover.
const TARGETS: [&str; 4] = [
    "x86_64-unknown-linux-gnu",
    "aarch64-unknown-linux-gnu",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
];

/// The licences under which another's package may be used, in order of preference.
const ACCEPTED: [&str; 9] = [
    "MIT",
    "Apache-2.0",
    "BSD-3-Clause",
    "BSD-2-Clause",
    "Zlib",
    "BSL-1.0",
    "CC0-1.0",
    "Unicode-3.0",
    "MPL-2.0",
];

pub struct Package {
    pub name: String,
    pub folder: PathBuf,
    /// Where its source is published.
    pub address: String,
    pub authors: Vec<String>,
    /// SPDX identifiers, all of which apply.
    pub licences: BTreeSet<String>,
    /// Whether it belongs to this workspace.
    pub is_ours: bool,
}

fn cargo(command: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([command, "--locked", "--manifest-path"]);
    cargo.arg(in_workspace("Cargo.toml"));
    cargo
}

/// The crate `name` and all that it is linked with, without build tools and macros.
pub fn linked_into(name: &str) -> Result<Vec<Package>> {
    // `cargo metadata` alone would take the features of the whole workspace, tests included.
    let tree = run(cargo("tree")
        .args([
            "--package",
            name,
            "--edges=normal,no-proc-macro",
            "--prefix=none",
        ])
        .args(TARGETS.map(|target| format!("--target={target}"))))?;
    let linked: BTreeSet<Vec<&str>> =
        (tree.lines().map(|line| line.split(' ').take(2).collect())).collect();
    let is_linked = |entry: &&Value| {
        linked.contains(&vec![
            text(&entry["name"]),
            &format!("v{}", text(&entry["version"])),
        ])
    };
    let all = crate::process::packages(&mut cargo("metadata"))?;
    all.iter().filter(is_linked).map(package).collect()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn package(entry: &Value) -> Result<Package> {
    let (name, offered) = (text(&entry["name"]), text(&entry["license"]));
    let is_ours = entry["source"].is_null();
    let authors = entry["authors"].as_array().into_iter().flatten();
    Ok(Package {
        name: name.to_owned(),
        folder: PathBuf::from(text(&entry["manifest_path"])).with_file_name(""),
        address: entry["repository"].as_str().unwrap_or(text(&entry["homepage"])).to_owned(),
        authors: authors.map(|author| text(author).to_owned()).collect(),
        licences: choose(offered, is_ours)
            .with_context(|| format!("{name} has the licence {offered:?}; replace it, or review the licence and add it to ACCEPTED"))?,
        is_ours,
    })
}

/// The licences to keep to, of those that an expression offers. Our own crates list their data's.
fn choose(offered: &str, is_ours: bool) -> Result<BTreeSet<String>> {
    let offered =
        Expression::parse_mode(offered, ParseMode::LAX).map_err(|error| anyhow!("{error}"))?;
    if is_ours {
        return Ok(offered
            .requirements()
            .map(|one| one.req.to_string())
            .collect());
    }
    let accepted = ACCEPTED.map(|name| Licensee::parse(name).expect("an SPDX identifier"));
    let chosen = offered
        .minimized_requirements(&accepted)
        .map_err(|error| anyhow!("{error}"))?;
    Ok(chosen.iter().map(ToString::to_string).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_choice_is_made_and_the_gpl_is_refused() {
        let chosen = |offered| Vec::from_iter(choose(offered, false).unwrap());
        assert_eq!(chosen("Apache-2.0/MIT"), ["MIT"]);
        assert_eq!(chosen("(GPL-2.0-only OR MIT) AND Zlib"), ["MIT", "Zlib"]);
        assert!(choose("MIT AND GPL-3.0-only", false).is_err());
        assert!(choose("", false).is_err());
    }
}
