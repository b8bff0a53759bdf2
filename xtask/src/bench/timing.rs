//! Runs processes in turn, and sets their times side by side.

use std::ffi::{OsStr, OsString};
use std::fmt::Write;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

/// A process to time.
#[derive(Clone)]
pub struct Job {
    name: String,
    words: Vec<OsString>,
    stdin: Option<PathBuf>,
    /// The name of the job that it is set against.
    against: Option<String>,
}

pub struct Cost {
    pub seconds: f64,
    pub megabytes: f64,
}

impl Job {
    pub fn new(name: &str, program: impl AsRef<OsStr>) -> Self {
        Self {
            name: name.to_owned(),
            words: vec![program.as_ref().to_owned()],
            stdin: None,
            against: None,
        }
    }

    pub fn with(mut self, words: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        let words = words.into_iter().map(|word| word.as_ref().to_owned());
        self.words.extend(words);
        self
    }

    pub fn named(self, name: &str) -> Self {
        let name = name.to_owned();
        Self { name, ..self }
    }

    pub fn reading(self, stdin: PathBuf) -> Self {
        let stdin = Some(stdin);
        Self { stdin, ..self }
    }

    pub fn against(self, other: &str) -> Self {
        let against = Some(other.to_owned());
        Self { against, ..self }
    }

    fn seconds(&self, wrapper: &[&OsStr]) -> Result<f64> {
        let words = self.words.iter().map(OsString::as_os_str);
        let words: Vec<&OsStr> = wrapper.iter().copied().chain(words).collect();
        let stdin = self.stdin.as_ref().map(File::open).transpose()?;
        let mut command = Command::new(words[0]);
        (command.args(&words[1..]).stdout(Stdio::null()))
            .stdin(stdin.map_or_else(Stdio::null, Stdio::from));
        let started = Instant::now();
        let done = (command.output()).with_context(|| format!("cannot start {:?}", words[0]))?;
        let seconds = started.elapsed().as_secs_f64();
        // mw gives 3 when it has left a document out, as it does of Debian's translated pages.
        ensure!(
            matches!(done.status.code(), Some(0 | 3)),
            "{command:?}: {}",
            String::from_utf8_lossy(&done.stderr)
        );
        Ok(seconds)
    }

    /// One run under GNU time. Our own child would inherit our peak of memory.
    pub fn cost(&self) -> Result<Cost> {
        let report = tempfile::NamedTempFile::new()?;
        let wrapper = ["time", "--quiet", "--format=%M", "--output"].map(OsStr::new);
        let seconds = self.seconds(&[&wrapper[..], &[report.path().as_os_str()]].concat())?;
        let kilobytes: f64 = fs::read_to_string(&report)?.trim().parse()?;
        let megabytes = kilobytes * 1024.0 / 1e6;
        Ok(Cost { seconds, megabytes })
    }
}

/// A Markdown table of each job's median time. The first run warms the caches and gives the memory.
pub fn compare(jobs: &[Job], runs: usize) -> Result<String> {
    let mut costs = jobs.iter().map(Job::cost).collect::<Result<Vec<_>>>()?;
    let mut times = vec![Vec::new(); jobs.len()];
    // In rounds, so that a busy spell falls on all jobs alike.
    for _ in 0..runs {
        for (job, times) in jobs.iter().zip(&mut times) {
            times.push(job.seconds(&[])?);
        }
    }
    for (cost, times) in costs.iter_mut().zip(&mut times) {
        cost.seconds = *times.select_nth_unstable_by(runs / 2, f64::total_cmp).1;
    }

    let mut table =
        "| process | ms | MB | against | × time | × memory |\n|---|--:|--:|---|--:|--:|\n"
            .to_owned();
    for (job, Cost { seconds, megabytes }) in jobs.iter().zip(&costs) {
        let (name, millis) = (&job.name, seconds * 1e3);
        let decimals = usize::from(millis < 100.0);
        write!(table, "| {name} | {millis:.decimals$} | {megabytes:.0} |")?;
        let Some(against) = &job.against else {
            table += " | | |\n";
            continue;
        };
        let place = jobs.iter().position(|other| other.name == *against);
        let other = &costs[place.with_context(|| format!("no job is named {against}"))?];
        let (time, memory) = (seconds / other.seconds, megabytes / other.megabytes);
        writeln!(table, " {against} | {time:.2} | {memory:.2} |")?;
    }
    Ok(table)
}

/// A table of tab-separated lines, of which the first is the header.
pub fn markdown(tsv: &str) -> String {
    let row = |line: &str| format!("| {} |\n", line.replace('\t', " | "));
    let (header, rows) = tsv.split_once('\n').unwrap_or((tsv, ""));
    let rule = "|---".repeat(header.split('\t').count());
    format!(
        "{}{rule}|\n{}",
        row(header),
        rows.lines().map(row).collect::<String>()
    )
}
