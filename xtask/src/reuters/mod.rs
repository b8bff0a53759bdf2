//! Writes Reuters-21578 as JSON Lines: every story that has a body, and the paper's subset.

mod archive;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use multiwords::read::{Story, reuters_stories};
use multiwords::write::Folder;
use serde_json::json;

use crate::in_workspace;

/// Where the files go, below the workspace's root.
pub const FOLDER: &str = "data/reuters21578";
/// All stories, and the paper's.
pub const FILES: [&str; 2] = ["all.jsonl", "paper.jsonl"];
const PAPER_TOPICS: [&str; 4] = ["grain", "crude", "interest", "trade"];

/// A published archive, and what it must hold.
struct Distribution<'a> {
    url: &'a str,
    sha256: &'a str,
    /// The stories in each of [`FILES`].
    stories: [usize; 2],
}

const DISTRIBUTION: Distribution<'_> = Distribution {
    url: "https://kdd.ics.uci.edu/databases/reuters21578/reuters21578.tar.gz",
    sha256: "3bae43c9b14e387f76a61b6d82bf98a4fb5d3ef99ef7e7075ff2ccbcf59f9d30",
    stories: [19_043, 2_042],
};

#[derive(clap::Args)]
pub struct Args {
    /// A copy of reuters21578.tar.gz, or a folder of its reut2-*.sgm files [default: download it with curl]
    #[arg(long, value_name = "PATH")]
    from: Option<PathBuf>,
    /// The folder to write [default: data/reuters21578]
    #[arg(long, value_name = "DIR")]
    output: Option<PathBuf>,
}

pub fn fetch(args: &Args) -> Result<()> {
    let output = args.output.clone().unwrap_or_else(|| in_workspace(FOLDER));
    DISTRIBUTION.write(args.from.as_deref(), &output)?;
    for (name, stories) in FILES.iter().zip(DISTRIBUTION.stories) {
        println!("{}: {stories} stories", output.join(name).display());
    }
    println!("The stories are Reuters Ltd.'s, and may be used for research only.");
    Ok(())
}

impl Distribution<'_> {
    /// Writes both files, or changes nothing.
    fn write(&self, from: Option<&Path>, output: &Path) -> Result<()> {
        let name = from.map_or(self.url.to_owned(), |path| path.display().to_string());
        let files = match from {
            Some(folder) if folder.is_dir() => archive::read_folder(folder)?,
            Some(file) => archive::unpack(&archive::read(file)?, self.sha256, &name)?,
            None => archive::unpack(&archive::download(self.url)?, self.sha256, &name)?,
        };
        let stories = files.values().flat_map(|file| reuters_stories(file));
        let all: Vec<Story> = stories.filter(|story| story.text.is_some()).collect();
        let paper = || all.iter().filter(|story| is_in_paper(story));
        let ([found, in_paper], [expected, expected_in_paper]) =
            ([all.len(), paper().count()], self.stories);
        ensure!(
            [found, in_paper] == self.stories,
            "{name}: {found} stories with a body, {in_paper} of them on the paper's topics, where there should be {expected} and {expected_in_paper}; give --from a complete copy"
        );

        std::fs::create_dir_all(output.parent().unwrap_or(output))?;
        Folder::new(output, &FILES, &[] as &[&Path])?.write_with(|name, out| {
            for story in all.iter().filter(|story| name == FILES[0] || is_in_paper(story)) {
                let Story { id, title, topics, text, .. } = story;
                let modapte = modapte(story);
                let record = json!({"id": id, "title": title, "topics": topics, "modapte": modapte, "text": text});
                writeln!(out, "{record}")?;
            }
            Ok(())
        })?;
        Ok(())
    }
}

fn is_in_paper(story: &Story) -> bool {
    (story.topics.iter()).any(|topic| PAPER_TOPICS.contains(&topic.as_str()))
}

/// The story's side of the ModApte split, as the distribution's README defines it.
fn modapte(story: &Story) -> &'static str {
    match (story.lewissplit.as_str(), story.topics_attribute.as_str()) {
        ("TRAIN", "YES") => "train",
        ("TEST", "YES") => "test",
        _ => "unused",
    }
}
