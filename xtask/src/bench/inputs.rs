//! The programs and texts of the benchmark. Each is made once, in `target/bench`.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use multiwords::read::{self, Source, Split};

use super::timing::Job;
use crate::{in_workspace, process::run};

pub struct Inputs {
    shared: PathBuf,
    folder: PathBuf,
}

fn cargo_build(arguments: &[&str]) -> Result<String> {
    let mut cargo = Command::new(env!("CARGO"));
    (cargo.current_dir(in_workspace(""))).args([
        "build",
        "--quiet",
        "--release",
        "--target-dir",
        "target",
    ]);
    run(cargo.args(arguments))
}

/// The documents of some files, as mw reads them.
pub fn texts(paths: impl IntoIterator<Item = PathBuf>, split: Split) -> Result<Vec<String>> {
    let sources: Vec<Source> = paths.into_iter().map(Source::Path).collect();
    let options = read::Options {
        split,
        ..read::Options::default()
    };
    let documents = read::open(&sources, &options)?.flat_map(read::Batch::documents);
    Ok(documents.flatten().map(|document| document.text).collect())
}

impl Inputs {
    pub fn new(shared: &Path) -> Result<Self> {
        let folder = in_workspace("target/bench");
        fs::create_dir_all(&folder)?;
        cargo_build(&["--package", "mw-cli"])?;
        let shared = shared.to_owned();
        Ok(Self { shared, folder })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn shared(&self, name: &str) -> Result<PathBuf> {
        let path = self.shared.join(name);
        ensure!(path.exists(), "{} is missing; see --shared", path.display());
        Ok(path)
    }

    /// The file or folder of this name. An interrupted `make` leaves nothing under it.
    pub fn made(&self, name: &str, make: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
        let (path, unfinished) = (self.path(name), self.path(&format!("unfinished-{name}")));
        if !path.exists() {
            make(&unfinished)?;
            fs::rename(unfinished, &path)?;
        }
        Ok(path)
    }

    pub fn program(name: &str) -> Job {
        Job::new(name, in_workspace("target/release/mw"))
    }

    /// `mw COMMAND INPUT`, with all its result written to a file of this name.
    pub fn mw(&self, name: &str, command: &str, input: &Path, output: &str) -> Job {
        let job = Self::program(name).with(command.split(' ')).with([input]);
        job.with(["--output".into(), self.path(output)])
    }

    pub fn extract(&self, name: &str, input: &Path) -> Job {
        self.mw(name, "extract", input, "terms.tsv")
    }

    pub fn example(package: &str, name: &str) -> Result<PathBuf> {
        cargo_build(&["--package", package, "--example", name])?;
        Ok(in_workspace("target/release/examples").join(name))
    }

    /// An interpreter with the peers' libraries, and with `more`.
    pub fn python(&self, more: &[PathBuf]) -> Result<PathBuf> {
        let python = self.path("venv/bin/python");
        if !python.exists() {
            run(Command::new("python3")
                .args(["-m", "venv"])
                .arg(self.path("venv")))?;
        }
        let requirements = in_workspace("benchmarks/requirements.txt");
        let install = [
            "-m",
            "pip",
            "install",
            "--quiet",
            "--disable-pip-version-check",
            "-r",
        ];
        run(Command::new(&python)
            .args(install)
            .arg(requirements)
            .args(more))?;
        Ok(python)
    }

    pub fn peer(&self, name: &str, peer: &str, input: &Path) -> Result<Job> {
        let words = [self.shared("tools/peer")?, peer.into(), input.into()];
        Ok(Job::new(name, self.python(&[])?).with(words))
    }

    /// `reuters` or `fudan`, as JSON Lines.
    pub fn corpus(&self, name: &str) -> Result<PathBuf> {
        self.made(&format!("{name}.jsonl"), |path| {
            let script = self.shared("tools/corpus-jsonl")?;
            Ok(fs::write(
                path,
                run(Command::new("python3").arg(script).arg(name))?,
            )?)
        })
    }

    pub fn json_lines(
        &self,
        name: &str,
        texts: impl FnOnce() -> Result<Vec<String>>,
    ) -> Result<PathBuf> {
        self.made(&format!("{name}.jsonl"), |path| {
            let mut file = BufWriter::new(File::create(path)?);
            for text in texts()? {
                writeln!(file, "{}", serde_json::json!({ "text": text }))?;
            }
            Ok(file.flush()?)
        })
    }

    /// The files of some Debian packages whose paths hold one of `parts`, as JSON Lines.
    pub fn debian(&self, packages: &str, parts: &[&str], split: Split) -> Result<PathBuf> {
        self.json_lines(&packages.replace(' ', "+"), || {
            let listed = run(Command::new("dpkg")
                .arg("--listfiles")
                .args(packages.split(' ')))
            .with_context(|| format!("`apt install {packages}` gives this text"))?;
            let files = listed
                .lines()
                .filter(|path| parts.iter().any(|part| path.contains(part)));
            texts(
                files.map(PathBuf::from).filter(|path| path.is_file()),
                split,
            )
        })
    }

    /// A folder that holds the corpus in each input format.
    pub fn formats(&self, name: &str, corpus: &Path) -> Result<PathBuf> {
        self.made(&format!("{name}-formats"), |folder| {
            let mut python = Command::new(self.python(&[])?);
            python.arg(in_workspace("benchmarks/formats.py"));
            run(python.arg(corpus).arg(folder)).map(drop)
        })
    }

    /// Made-up text of this many megabytes.
    pub fn heaps(&self, megabytes: u64) -> Result<PathBuf> {
        self.made(&format!("heaps-{megabytes}.jsonl"), |path| {
            super::heaps::write(path, megabytes * 1_000_000).map(drop)
        })
    }
}
