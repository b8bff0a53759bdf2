//! What goes to standard error.

use std::io::Write;

use multiwords::Collection;
use multiwords::core::MAX_WORD_BYTES;
use multiwords::read::Severity;
use multiwords::write::printable;

/// More would push the summary off the screen.
const NAMED_NOTES: usize = 20;

/// Writes a line that may quote users' text. Unlike `eprintln!`, it outlives a closed stream.
pub fn say(line: &str) {
    _ = writeln!(std::io::stderr(), "{}", printable(line));
}

/// "1 term", "19,043 documents".
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    format!(
        "{} {noun}{}",
        indicatif::HumanCount(number),
        if number == 1 { "" } else { "s" }
    )
}

/// Names what was left out or mended, and counts what was read.
pub fn report_intake(collection: &Collection, what: &str) {
    let intake = &collection.intake;
    let (notes, losses): (Vec<_>, Vec<_>) =
        (intake.problems.iter()).partition(|problem| problem.severity() == Severity::Notice);
    for note in notes.iter().take(NAMED_NOTES) {
        say(&format!("note: {note}"));
    }
    if notes.len() > NAMED_NOTES {
        say(&format!(
            "note: {}",
            count(notes.len() - NAMED_NOTES, "more note")
        ));
    }
    for loss in losses {
        say(&format!("skipped: {loss}"));
    }
    if intake.unnamed() > 0 {
        say(&format!(
            "skipped: {} more",
            indicatif::HumanCount(intake.unnamed() as u64)
        ));
    }
    let overlong = collection.overlong_words();
    if overlong > 0 {
        say(&format!(
            "note: passed over {} longer than the limit of {MAX_WORD_BYTES} bytes",
            count(overlong, "word")
        ));
    }
    if collection.documents() == 0 {
        return;
    }
    let parts: Vec<String> = (collection.parts.iter())
        .map(|part| {
            format!(
                "{} in {} ({})",
                count(part.corpus.documents(), what),
                part.language.name,
                count(part.corpus.tokens(), "word")
            )
        })
        .collect();
    let skipped: Vec<String> = [
        (intake.skipped_files, "file"),
        (intake.skipped_documents, "document"),
    ]
    .into_iter()
    .filter(|&(number, _)| number > 0)
    .map(|(number, noun)| count(number, noun))
    .collect();
    let skipped = if skipped.is_empty() {
        "none".to_owned()
    } else {
        skipped.join(" and ")
    };
    say(&format!("Read {}; skipped {skipped}.", parts.join(", ")));
}
