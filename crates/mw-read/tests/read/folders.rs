use std::fs;

use mw_read::{Cause, Options, Severity, Source, Split, limits};

use crate::{by, gzip, read, read_paths, read_with, with_file};

#[test]
fn a_folder_is_read_in_order_without_clutter_or_repeats() {
    let root = tempfile::tempdir().unwrap();
    let root = root.path();
    for (name, text) in [
        ("y/B.HTML", "<p>two"),
        ("y/A", "one"),
        ("x/empty.txt", ""),
        ("x/.hidden", "no"),
        ("x/~$lock.docx", "no"),
        (".git/config", "no"),
    ] {
        fs::create_dir_all(root.join(name).parent().unwrap()).unwrap();
        fs::write(root.join(name), text).unwrap();
    }
    let outcome = read_paths(&[root, &root.join("x/../y/A"), root], &by("folder"));
    assert_eq!(outcome.texts(), ["", "one", "two"]);
    let groups: Vec<_> = outcome
        .documents
        .iter()
        .map(|document| document.groups.concat())
        .collect();
    assert_eq!(groups, ["x", "y", "y"]);
    assert_eq!(
        read_paths(&[&root.join("x/.hidden")], &Options::default()).texts(),
        ["no"]
    );
}

#[cfg(unix)]
#[test]
fn links_and_pipes_neither_loop_nor_block() {
    with_file("a.txt", "one", |file| {
        let root = file.parent().unwrap();
        std::os::unix::fs::symlink(root, root.join("loop")).unwrap();
        std::os::unix::fs::symlink(file, root.join("same.txt")).unwrap();
        fs::hard_link(file, root.join("copy.txt")).unwrap();
        assert!(
            std::process::Command::new("mkfifo")
                .arg(root.join("pipe"))
                .status()
                .unwrap()
                .success()
        );
        let outcome = read_paths(&[root], &Options::default());
        assert_eq!(outcome.documents.len(), 2);
        assert!(matches!(outcome.problem().cause, Cause::NotAFile));
    });
}

#[test]
fn a_missing_path_fails_at_once() {
    let error = mw_read::open(&[Source::Path("no/such.txt".into())], &Options::default()).err();
    assert_eq!(
        error.unwrap().to_string(),
        "no/such.txt: no such file or folder; check the path"
    );
}

#[test]
fn a_bad_file_does_not_stop_the_rest() {
    with_file(
        "a.png",
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0",
        |picture| {
            fs::write(picture.with_file_name("b.txt"), "kept").unwrap();
            let outcome = read_paths(&[picture.parent().unwrap()], &Options::default());
            assert_eq!(outcome.problem().severity, Severity::SkippedFile);
            assert_eq!(outcome.documents[0].text, "kept");
        },
    );
}

#[test]
fn a_document_past_the_limit_is_refused() {
    with_file("a.txt", "words ".repeat(1000), |path| {
        let file = fs::File::options().write(true).open(path).unwrap();
        file.set_len(limits::DOCUMENT_BYTES + 1).unwrap();
        assert!(matches!(
            read_paths(&[path], &Options::default()).problem().cause,
            Cause::TooLarge
        ));
    });
}

#[test]
fn gzip_is_unpacked_and_a_cut_one_is_named() {
    let packed = [gzip("id,text\n1,one\n"), gzip("2,two\n")].concat();
    assert_eq!(read("a.CSV.gz", &packed).texts(), ["one", "two"]);
    assert!(matches!(
        read("a.csv.gz", &packed[..packed.len() - 9])
            .problem()
            .cause,
        Cause::Io(_)
    ));
}

#[test]
fn paragraphs_survive_the_edges_of_blocks() {
    let options = Options {
        split: Split::Paragraphs,
        ..Options::default()
    };
    for end in ["\n", "\r\n", "\r"] {
        let text = "first line\nsecond line\n \n"
            .replace('\n', end)
            .repeat(30_000);
        let outcome = read_with("a.txt", text, &options);
        assert!(outcome.batches > 2, "{end:?}");
        assert!(
            outcome.texts() == vec!["first line\nsecond line"; 30_000],
            "{end:?}"
        );
        assert!(outcome.documents[29_999].id.ends_with(":89998"));
    }
}
