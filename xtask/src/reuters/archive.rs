//! The collection's SGML files, from a server, an archive or a folder.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

/// Each SGML file's bytes, in the order of their names.
pub type Files = BTreeMap<PathBuf, Vec<u8>>;

/// Leaves HTTPS to curl, which spares every other chore the build of a TLS library.
pub fn download(url: &str) -> Result<Vec<u8>> {
    const NEXT_STEP: &str = "download it yourself and name it with --from";
    let curl = Command::new("curl")
        .args(["--silent", "--show-error", "--fail", "--location"])
        .args(["--connect-timeout", "30", "--speed-time", "60"])
        .args(["--max-filesize", "64M", "--noproxy", "127.0.0.1", url])
        .output()
        .with_context(|| format!("{url}: cannot run curl; install it, or {NEXT_STEP}"))?;
    ensure!(
        curl.status.success(),
        "{url}: the download failed ({}); try again, or {NEXT_STEP}",
        String::from_utf8_lossy(&curl.stderr).trim()
    );
    Ok(curl.stdout)
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Checks the archive's hash and unpacks it in memory. `name` stands for it in messages.
pub fn unpack(archive: &[u8], sha256: &str, name: &str) -> Result<Files> {
    let found = hex::encode(Sha256::digest(archive));
    ensure!(
        found == sha256,
        "{name}: its SHA-256 is {found}, and should be {sha256}; fetch it again, or give --from a folder of its files"
    );
    let mut files = Files::new();
    for entry in tar::Archive::new(flate2::read::GzDecoder::new(archive)).entries()? {
        let mut entry = entry?;
        let path = entry.path()?.into_owned();
        if is_sgml(&path) {
            entry.read_to_end(files.entry(path).or_default())?;
        }
    }
    Ok(files)
}

pub fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        if is_sgml(&path) {
            files.insert(path.clone(), read(&path)?);
        }
    }
    Ok(files)
}

fn is_sgml(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "sgm")
}
