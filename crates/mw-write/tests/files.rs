//! Files appear whole or not at all, and never replace an input.

use std::{
    fs,
    io::{ErrorKind, Write},
    path::Path,
};

use mw_write::{Destination, Error, Folder, Format};
use tempfile::tempdir;

const NO_INPUTS: &[&Path] = &[];

fn open(path: &Path) -> Result<Destination, Error> {
    Destination::new(Some(path), NO_INPUTS)
}

fn new_text(out: &mut dyn Write) -> Result<(), Error> {
    Ok(out.write_all(b"new")?)
}

fn fill_disk(out: &mut dyn Write) -> Result<(), Error> {
    out.write_all(&vec![0; 100_000])?;
    Err(Error::Io(ErrorKind::StorageFull.into()))
}

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn a_failure_keeps_the_old_file_and_leaves_no_other() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("terms.tsv");
    fs::write(&path, "old").unwrap();

    let error = open(&path).unwrap().write_with(fill_disk).unwrap_err();
    let message = error.to_string();
    assert!(message.contains("terms.tsv") && message.contains("free some space"));
    assert_eq!(read(&path), "old");

    open(&path).unwrap().write_with(new_text).unwrap();
    assert_eq!(read(&path), "new");
    assert_eq!(names(folder.path()), ["terms.tsv"]);
}

#[test]
fn a_bad_path_is_refused_before_the_work() {
    let folder = tempdir().unwrap();
    let message = |name: &str| open(&folder.path().join(name)).unwrap_err().to_string();
    assert!(message("missing/terms.tsv").contains("create its folder"));
    assert!(message(".").contains("name a file"));
    assert!(message("results/").contains("name a file"));
    open(&folder.path().join("terms.tsv")).unwrap();
    assert!(names(folder.path()).is_empty());
}

#[test]
fn the_format_follows_the_extension_unless_one_is_asked_for() {
    let folder = tempdir().unwrap();
    let file = open(&folder.path().join("terms.CSV")).unwrap();
    assert_eq!(file.format(None).unwrap(), Format::Csv);
    assert_eq!(file.format(Some(Format::Json)).unwrap(), Format::Json);
    assert_eq!(
        open(Path::new("-")).unwrap().format(None).unwrap(),
        Format::Table
    );
}

#[test]
fn a_file_in_an_input_folder_may_be_made_but_not_replaced() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("terms.txt");
    let open = || Destination::new(Some(&path), &[folder.path()]);
    open().unwrap().write_with(new_text).unwrap();
    assert!(matches!(open(), Err(Error::ReplacesInput(_))));
}

#[test]
fn a_folder_changes_only_when_all_its_files_are_written() {
    let parent = tempdir().unwrap();
    let path = parent.path().join("matrix");
    let open = || Folder::new(&path, &["a", "b"], NO_INPUTS).unwrap();
    let fail_second = |name: &str, out: &mut dyn Write| match name {
        "a" => new_text(out),
        _ => fill_disk(out),
    };
    open().write_with(fail_second).unwrap_err();
    assert!(!path.exists());

    open()
        .write_with(|name, out| Ok(write!(out, "{name}")?))
        .unwrap();
    fs::write(path.join("notes"), "mine").unwrap();
    open().write_with(fail_second).unwrap_err();
    assert_eq!([read(path.join("a")), read(path.join("b"))], ["a", "b"]);

    open().write_with(|_, out| new_text(out)).unwrap();
    assert_eq!(names(&path), ["a", "b", "notes"]);
    assert_eq!(
        [read(path.join("b")), read(path.join("notes"))],
        ["new", "mine"]
    );

    let over_input = Folder::new(&path, &["a", "b"], &[path.join("b")]);
    assert!(matches!(over_input, Err(Error::ReplacesInput(_))));
    assert!(Folder::new(&path.join("notes"), &["a"], NO_INPUTS).is_err());
}

#[cfg(unix)]
mod unix {
    use std::os::{
        fd::AsRawFd,
        unix::fs::{PermissionsExt, symlink},
    };

    use super::*;

    #[test]
    fn an_input_is_known_under_any_name() {
        let folder = tempdir().unwrap();
        let at = |name| folder.path().join(name);
        fs::write(at("input"), "text").unwrap();
        fs::create_dir(at("sub")).unwrap();
        fs::hard_link(at("input"), at("hard")).unwrap();
        symlink("input", at("soft")).unwrap();
        let aliases = ["input", "hard", "soft", "sub/../input"];
        for (output, input) in aliases.iter().flat_map(|a| aliases.map(|b| (at(a), at(b)))) {
            let refused = Destination::new(Some(&output), &[input]);
            assert!(matches!(refused, Err(Error::ReplacesInput(_))));
        }
        assert_eq!(read(at("input")), "text");
    }

    #[test]
    fn a_link_is_written_through_even_if_its_file_is_missing() {
        let folder = tempdir().unwrap();
        let link = folder.path().join("link");
        symlink("real", &link).unwrap();
        open(&link).unwrap().write_with(new_text).unwrap();
        assert!(link.is_symlink());
        assert_eq!(read(folder.path().join("real")), "new");

        let circle = folder.path().join("circle");
        symlink("circle", &circle).unwrap();
        assert!(open(&circle).is_err());
    }

    #[test]
    fn permissions_are_ordinary_or_kept() {
        let folder = tempdir().unwrap();
        let (plain, ours) = (folder.path().join("plain"), folder.path().join("ours"));
        let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
        fs::write(&plain, "").unwrap();
        open(&ours).unwrap().write_with(new_text).unwrap();
        assert_eq!(mode(&ours), mode(&plain));

        fs::set_permissions(&ours, PermissionsExt::from_mode(0o600)).unwrap();
        open(&ours).unwrap().write_with(new_text).unwrap();
        assert_eq!(mode(&ours), 0o600);
    }

    #[test]
    fn devices_and_descriptors_are_written_in_place() {
        let null = open(Path::new("/dev/null")).unwrap();
        assert_eq!(null.format(None).unwrap(), Format::Table);
        null.write_with(new_text).unwrap();

        let mut log = tempfile::NamedTempFile::new().unwrap();
        log.write_all(b"old ").unwrap();
        let descriptor = format!("/dev/fd/{}", log.as_raw_fd());
        open(Path::new(&descriptor))
            .unwrap()
            .write_with(new_text)
            .unwrap();
        assert_eq!(read(log.path()), "old new");
    }

    /// What has no name cannot be left behind, however the process ends.
    #[cfg(target_os = "linux")]
    #[test]
    fn a_file_has_no_name_while_it_is_written() {
        let folder = tempdir().unwrap();
        let destination = open(&folder.path().join("terms.tsv")).unwrap();
        let written = destination.write_with(|out| {
            new_text(out)?;
            out.flush()?;
            assert!(names(folder.path()).is_empty());
            Ok(())
        });
        written.unwrap();
        assert_eq!(names(folder.path()), ["terms.tsv"]);
    }
}
