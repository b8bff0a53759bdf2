//! What is timed, and against what.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use multiwords::languages::Language;
use multiwords::read::Split;

use super::inputs::{Inputs, texts};
use super::timing::{Job, compare, markdown};
use crate::{in_workspace, process::run};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Suite {
    /// Against the fastest peers
    Peers,
    /// Text that mw was not tuned to
    Untuned,
    /// French, German, Spanish and Dutch against the peer
    Latin,
    /// Commands and methods
    Commands,
    /// Marking and keyphrases, against gensim and YAKE
    Uses,
    /// Input formats
    Formats,
    /// PDF manuals on one thread, against pdftotext
    Pdf,
    /// One short file
    Small,
    /// Threads, sizes and shapes
    Scaling,
    /// Japanese against lindera alone
    Japanese,
    /// Translations against eflomal
    Pairs,
    /// Python
    Python,
    /// 2 GB with a growing vocabulary
    Large,
    /// Four Dask workers of 2 GB
    Cluster,
}

/// Each corpus with its fastest peer and a common term.
const CORPORA: [(&str, &str, &str); 2] = [
    ("reuters", "sklearn-en", "crude oil"),
    ("fudan", "sklearn-zh", "市场经济"),
];

impl Suite {
    pub fn measure(self, inputs: &Inputs, runs: usize) -> Result<String> {
        match self {
            Self::Peers => compare(&peers(inputs)?, 3 * runs),
            Self::Untuned => compare(&untuned(inputs)?, runs),
            Self::Latin => compare(&latin(inputs)?, runs),
            Self::Commands => compare(&commands(inputs)?, runs),
            Self::Uses => compare(&uses(inputs)?, runs),
            Self::Formats => compare(&formats(inputs)?, runs),
            Self::Pdf => compare(&pdf(inputs)?, runs),
            Self::Small => compare(&small(inputs)?, 10 * runs),
            Self::Scaling => compare(&scaling(inputs)?, runs),
            Self::Japanese => japanese(inputs),
            Self::Pairs => super::pairs::measure(inputs, runs),
            Self::Python => python(inputs, runs),
            Self::Large => super::large::commands(inputs),
            Self::Cluster => super::large::cluster(inputs),
        }
    }
}

fn beside_peer(inputs: &Inputs, name: &str, peer: &str, file: &Path) -> Result<[Job; 2]> {
    let other = inputs.peer(&format!("{peer}, {name}"), peer, file)?;
    Ok([inputs.extract(name, file), other.against(name)])
}

fn peers(inputs: &Inputs) -> Result<Vec<Job>> {
    let pairs =
        CORPORA.map(|(name, peer, _)| beside_peer(inputs, name, peer, &inputs.corpus(name)?));
    Ok(pairs.into_iter().collect::<Result<Vec<_>>>()?.concat())
}

fn untuned(inputs: &Inputs) -> Result<Vec<Job>> {
    let mut jobs = Vec::new();
    for (package, part, split, peer) in [
        ("linux-doc-6.1", ".rst.txt", Split::Files, "sklearn-en"),
        ("dict-gcide", ".dict.dz", Split::Paragraphs, "sklearn-en"),
        ("manpages-zh", "/man/zh_", Split::Files, "sklearn-zh"),
    ] {
        jobs.extend(beside_peer(
            inputs,
            package,
            peer,
            &inputs.debian(package, &[part], split)?,
        )?);
    }
    Ok(jobs)
}

/// Manuals and manual pages for each language, 8 to 20 MB of text.
fn latin(inputs: &Inputs) -> Result<Vec<Job>> {
    let mut jobs = Vec::new();
    for code in ["fr", "de", "es", "nl"] {
        let packages =
            format!("libreoffice-help-{code} gimp-help-{code} manpages-{code} manpages-{code}-dev");
        let file = inputs.debian(&packages, &[".html", "/man/"], Split::Files)?;
        let peer = inputs.peer(&format!("sklearn-en, {code}"), "sklearn-en", &file)?;
        let mw = inputs.extract(code, &file).with(["--lang", code]);
        jobs.extend([mw, peer.against(code)]);
    }
    Ok(jobs)
}

/// Each corpus, and then the English sample.
fn large_and_small(inputs: &Inputs) -> Result<Vec<(&'static str, PathBuf, &'static str)>> {
    let corpora = CORPORA.map(|(name, _, term)| Ok((name, inputs.corpus(name)?, term)));
    let sample = inputs.path("sample-en.jsonl");
    fs::write(&sample, mw_en::SAMPLE)?;
    (corpora
        .into_iter()
        .chain([Ok(("sample", sample, "wind turbine"))]))
    .collect()
}

fn commands(inputs: &Inputs) -> Result<Vec<Job>> {
    let mut jobs = Vec::new();
    for (name, file, term) in large_and_small(inputs)? {
        let glossary = inputs.path(&format!("glossary-{name}.tsv"));
        fs::write(&glossary, format!("term\tstatus\n{term}\taccepted\n"))?;
        let job = |command: &str, output: &str| {
            inputs
                .mw(&format!("`{command}`"), command, &file, output)
                .against(name)
        };
        jobs.extend([
            inputs.extract(name, &file),
            job("extract --method repeats", "terms.tsv"),
            job("extract --words 1-6", "terms.tsv"),
            job("extract --min-count 1", "terms.tsv"),
            job("extract --columns example", "terms.tsv"),
            job("extract --columns dp,c-value", "terms.tsv"),
            job("extract", "terms.tsv")
                .with(["--reference".as_ref(), file.as_path()])
                .named("`extract --reference`"),
            job("extract", "terms.tsv")
                .with(["--glossary".into(), glossary])
                .named("`extract --glossary`"),
            job("extract --per-document", "terms.tsv"),
            job("extract --per-document --weight information", "terms.tsv"),
            job("extract --format xlsx", "terms.xlsx"),
            job("fit", "fits.tsv").with(["--term", term]),
            job("kwic", "lines.tsv").with(["--term", term]),
            job("count --by folder", "counts.tsv").with(["--term", term]),
            job("mark", "marked.jsonl").with(["--term", term]),
            job("compare", "models.tsv"),
            job("matrix --weight information", "matrix"),
            job("report", "report.html"),
        ]);
    }
    Ok(jobs)
}

/// Both programs mark the phrases that gensim found.
fn uses(inputs: &Inputs) -> Result<Vec<Job>> {
    let (python, script) = (inputs.python(&[])?, in_workspace("benchmarks/uses.py"));
    let (reuters, inspec) = (
        inputs.corpus("reuters")?,
        inputs.shared("gold-keyphrases/inspec.jsonl")?,
    );
    let [model, terms] = ["phrases.model", "phrases.txt"].map(|name| inputs.path(name));
    run(Command::new(&python)
        .arg(&script)
        .arg("train")
        .args([&reuters, &model, &terms]))?;
    let peer = |name, task| Job::new(name, &python).with([&script]).with([task]);
    let (mark, keyphrases) = ("`mark`, reuters", "`extract --per-document`, inspec");
    Ok(vec![
        inputs
            .mw(mark, "mark", &reuters, "marked.jsonl")
            .with(["--terms".into(), terms]),
        peer("gensim's frozen phrases", "mark")
            .with([&reuters, &model])
            .against(mark),
        inputs.mw(keyphrases, "extract --per-document", &inspec, "terms.jsonl"),
        peer("YAKE", "yake").with([&inspec]).against(keyphrases),
    ])
}

fn formats(inputs: &Inputs) -> Result<Vec<Job>> {
    let mut jobs = Vec::new();
    for ((name, ..), as_found) in CORPORA.into_iter().zip(["reuters21578", "fudan"]) {
        let as_found = inputs.shared(&format!("corpora/{as_found}"))?;
        jobs.push(
            inputs
                .extract(&format!("{name}, as distributed"), &as_found)
                .against(name),
        );
    }
    for (name, file, _) in large_and_small(inputs)? {
        jobs.push(inputs.extract(name, &file));
        let mut entries =
            fs::read_dir(inputs.formats(name, &file)?)?.collect::<Result<Vec<_>, _>>()?;
        entries.sort_by_key(fs::DirEntry::file_name);
        for entry in entries {
            let format = entry.file_name().display().to_string();
            jobs.push(inputs.extract(&format, &entry.path()).against(name));
        }
    }
    Ok(jobs)
}

/// Real manuals from TeX. `mw fit` does little but read.
fn pdf(inputs: &Inputs) -> Result<Vec<Job>> {
    let mut jobs = Vec::new();
    for (name, file) in [
        (
            "debian-reference-en",
            "/usr/share/debian-reference/debian-reference.en.pdf",
        ),
        ("r-doc-pdf", "/usr/share/R/doc/manual/R-exts.pdf"),
        (
            "maint-guide",
            "/usr/share/doc/maint-guide/maint-guide.en.pdf",
        ),
    ] {
        ensure!(
            Path::new(file).exists(),
            "`apt install {name}` gives {file}"
        );
        let mw = inputs.mw(
            name,
            "fit --threads 1 --term file",
            file.as_ref(),
            "fits.tsv",
        );
        let peer = Job::new(&format!("pdftotext, {name}"), "pdftotext").with([file, "-"]);
        jobs.extend([mw, peer.against(name)]);
    }
    Ok(jobs)
}

fn small(inputs: &Inputs) -> Result<Vec<Job>> {
    let version = "`mw --version`";
    let mut jobs = vec![Inputs::program(version).with(["--version"])];
    for language in Language::known() {
        let (sample, file) = (
            inputs.path("sample.jsonl"),
            inputs.path(&format!("{}.txt", language.code)),
        );
        fs::write(&sample, language.sample)?;
        fs::write(&file, texts([sample], Split::Files)?.join("\n\n"))?;
        let name = format!("{}, {} kB", language.name, file.metadata()?.len() / 1000);
        jobs.push(inputs.extract(&name, &file).against(version));
    }
    Ok(jobs)
}

/// The text in a million pieces or so, cut between words or Chinese characters.
fn tiny_pieces(text: &str) -> Vec<String> {
    let (mut pieces, size) = (vec![String::new()], text.len() / 1_300_000);
    for word in text.split_inclusive(|c: char| c.is_whitespace() || !c.is_ascii()) {
        match pieces.last_mut() {
            Some(piece) if piece.len() < size => *piece += word,
            _ => pieces.push(word.to_owned()),
        }
    }
    pieces
}

fn scaling(inputs: &Inputs) -> Result<Vec<Job>> {
    let mut jobs = Vec::new();
    for (name, ..) in CORPORA {
        let file = inputs.corpus(name)?;
        let all = || texts([file.clone()], Split::Files);
        let tenth = || Ok(all()?.into_iter().step_by(10).collect());
        let tenth = inputs.json_lines(&format!("{name}-tenth"), tenth)?;
        let huge = inputs.json_lines(&format!("{name}-huge"), || Ok(vec![all()?.join("\n\n")]))?;
        let tiny = inputs.json_lines(&format!("{name}-tiny"), || {
            Ok(tiny_pieces(&all()?.concat()))
        })?;
        let pieces = fs::read_to_string(&tiny)?.lines().count();

        let (alone, part) = (format!("{name}, one thread"), format!("{name}, a tenth"));
        let on = |threads: &str, name: &str, file: &Path| {
            inputs.extract(name, file).with(["--threads", threads])
        };
        jobs.extend([
            on("2", &part, &tenth),
            on("2", name, &file).against(&part),
            on("1", &alone, &file).against(name),
            on("1", "as one document", &huge).against(&alone),
            on("1", &format!("as {pieces} documents"), &tiny).against(&alone),
        ]);
    }
    jobs.extend([
        inputs.extract("made-up, 20 MB", &inputs.heaps(20)?),
        inputs
            .extract("made-up, 200 MB", &inputs.heaps(200)?)
            .against("made-up, 20 MB"),
    ]);
    Ok(jobs)
}

fn japanese(inputs: &Inputs) -> Result<String> {
    let pages = inputs.debian("manpages-ja", &["/man/ja/"], Split::Files)?;
    let folder = tempfile::tempdir()?;
    for (number, text) in texts([pages], Split::Files)?.iter().enumerate() {
        fs::write(folder.path().join(number.to_string()), text)?;
    }
    let mut speed = Command::new(Inputs::example("mw-ja", "speed")?);
    Ok(markdown(&run(speed.arg(folder.path()).args(["1", "2"]))?))
}

fn python(inputs: &Inputs, runs: usize) -> Result<String> {
    let python = inputs.python(&[in_workspace("crates/mw-py")])?;
    let [large, _, small] = &large_and_small(inputs)?[..] else {
        unreachable!("there are two corpora and a sample");
    };
    let memories = [
        inputs.shared("gold-pairs/en-zh-finance/memory.tmx")?,
        in_workspace("crates/multiwords/data/pairs.tsv"),
    ];
    let mut tables = String::new();
    for ((name, file, _), memory) in [large, small].into_iter().zip(&memories) {
        let mut script = Command::new(&python);
        script.args([&in_workspace("benchmarks/python.py"), file, memory]);
        let table = markdown(&run(script.arg(format!("--runs={runs}")))?);
        tables += &format!("On {name}:\n\n{table}\n");
    }
    Ok(tables)
}
