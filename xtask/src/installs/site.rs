//! A temporary folder with a repository to install from, and the job that each install must do.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use multiwords::extract::Extraction;
use multiwords::languages::Language;
use multiwords::read::{self, Source};
use multiwords::{Collection, Settings};
use tempfile::TempDir;

use crate::in_workspace;
use crate::process::run;

pub struct Site {
    folder: TempDir,
    /// One for all steps, so that they share the built dependencies.
    target: PathBuf,
}

impl Site {
    /// Commits the working tree to a new repository, so that uncommitted changes are checked too.
    pub fn new() -> Result<Self> {
        let target = std::env::var_os("CARGO_TARGET_DIR");
        let site = Self {
            folder: tempfile::tempdir()?,
            target: target.map_or(Ok(in_workspace("target/installs")), std::path::absolute)?,
        };
        run(site.command("git").args(["init", "--quiet", "source"]))?;
        let git = || site.in_source("git");
        let tree = in_workspace("");
        run(git().arg("--work-tree").arg(tree).args(["add", "--all"]))?;
        let author = ["-c", "user.name=xtask", "-c", "user.email=xtask@invalid"];
        let commit = ["commit", "--quiet", "--no-gpg-sign", "--message=Snapshot"];
        run(git().args(author).args(commit))?;
        run(git().args(["reset", "--quiet", "--hard"]))?;
        Ok(site)
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn target(&self) -> &Path {
        &self.target
    }

    pub fn url(&self) -> String {
        format!("file://{}", self.path("source").display())
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        (command.current_dir(&self.folder))
            .env("CARGO_TARGET_DIR", &self.target)
            // The checkout's Cargo configuration sets it, and users have none.
            .env_remove("PYO3_BUILD_EXTENSION_MODULE");
        command
    }

    pub fn in_source(&self, program: &str) -> Command {
        let mut command = self.command(program);
        command.current_dir(self.path("source"));
        command
    }

    /// The licences of the data that a crate embeds.
    pub fn data_licences(&self, crate_name: &str) -> Result<Vec<PathBuf>> {
        let pattern = format!("crates/{crate_name}/data/*LICENSE*");
        let listed = run(self.in_source("git").args(["ls-files", &pattern]))?;
        let in_source = |line| self.path("source").join(line);
        Ok(listed.lines().map(in_source).collect())
    }

    /// Fails unless `folder` holds a copy of the licence.
    pub fn require_copy(licence: &Path, folder: &Path) -> Result<()> {
        let copy = folder.join(licence.file_name().context("a licence is a file")?);
        let is_same = fs::read(&copy).ok() == Some(fs::read(licence)?);
        ensure!(is_same, "{} is missing, or differs", copy.display());
        Ok(())
    }

    /// For each language that this machine can load, `list` must print the terms that the library
    /// finds in its sample, one a line.
    pub fn require_terms(&self, list: impl Fn(&Path) -> Result<String>) -> Result<()> {
        for language in Language::known() {
            if let Err(error) = language.load(None) {
                println!("not checked: {}: {error}", language.name);
                continue;
            }
            let sample = self.path(format!("{}.jsonl", language.code));
            fs::write(&sample, language.sample)?;
            let reader = read::open(&[Source::Path(sample.clone())], &read::Options::default())?;
            let collection = Collection::read(reader, &Settings::default(), &|_| {})?;
            let found = Extraction::default().run(&collection)?;
            let terms = found.sections.iter().flat_map(|section| &section.terms);
            let expected: Vec<&str> = terms.map(|term| term.text()).collect();
            let printed = list(&sample)?;
            ensure!(
                !expected.is_empty() && printed.lines().eq(expected),
                "the {} terms are not the library's:\n{printed}",
                language.name
            );
        }
        Ok(())
    }
}
