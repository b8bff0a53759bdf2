//! Fetching a small archive from a server on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

use serde_json::Value;
use sha2::{Digest, Sha256};
use tempfile::{TempDir, tempdir};

use super::*;

/// Two Latin-1 files, out of order. Story 2 has no body, and story 3 is not on the paper's topics.
const SGML: [(&str, &[u8]); 2] = [
    (
        "reut2-001.sgm",
        b"<REUTERS TOPICS=\"NO\" LEWISSPLIT=\"TEST\" NEWID=\"3\"><TOPICS></TOPICS>\
          <TEXT><BODY>Z\xfcrich &lt;ZH> is calm.&#3;</BODY></TEXT></REUTERS>",
    ),
    (
        "reut2-000.sgm",
        b"<REUTERS TOPICS=\"YES\" LEWISSPLIT=\"TRAIN\" NEWID=\"1\"><TOPICS><D>ship</D><D>crude</D></TOPICS>\
          <TEXT><TITLE>OIL</TITLE><BODY>Crude oil fell.</BODY></TEXT></REUTERS>\
          <REUTERS TOPICS=\"YES\" LEWISSPLIT=\"TRAIN\" NEWID=\"2\"><TOPICS><D>grain</D></TOPICS>\
          <TEXT><TITLE>WHEAT</TITLE></TEXT></REUTERS>",
    ),
];

fn archive() -> Vec<u8> {
    let gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    let mut tar = tar::Builder::new(gzip);
    for (name, bytes) in SGML {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        tar.append_data(&mut header, name, bytes).unwrap();
    }
    tar.into_inner().unwrap().finish().unwrap()
}

/// The address of a server that answers once. It promises the whole archive, and sends `body`.
fn serve(status: &'static str, body: Vec<u8>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/reuters.tar.gz", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        let mut request = BufReader::new(&stream).lines();
        while !request.next().unwrap().unwrap().is_empty() {}
        let head = format!(
            "HTTP/1.1 {status}\r\nContent-Length: {}\r\n\r\n",
            archive().len()
        );
        stream
            .write_all(&[head.as_bytes(), &body].concat())
            .unwrap();
    });
    url
}

fn fetch(url: &str, from: Option<&Path>, folder: &TempDir) -> Result<[Vec<Value>; 2]> {
    let sha256 = &hex::encode(Sha256::digest(archive()));
    let output = folder.path().join("data/reuters");
    let stories = [2, 1];
    Distribution {
        url,
        sha256,
        stories,
    }
    .write(from, &output)?;
    Ok(FILES.map(|name| {
        let text = std::fs::read_to_string(output.join(name)).unwrap();
        text.lines().map(|line| line.parse().unwrap()).collect()
    }))
}

fn expected() -> [Vec<Value>; 2] {
    let oil = json!({"id": "1", "title": "OIL", "topics": ["ship", "crude"], "modapte": "train", "text": "Crude oil fell."});
    let calm = json!({"id": "3", "title": "", "topics": [], "modapte": "unused", "text": "Zürich <ZH> is calm."});
    [vec![oil.clone(), calm], vec![oil]]
}

#[track_caller]
fn assert_fails(url: &str, from: Option<&Path>, cause: &str) {
    let folder = tempdir().unwrap();
    let message = fetch(url, from, &folder).unwrap_err().to_string();
    let source = from.map_or(url, |path| path.to_str().unwrap());
    assert!(
        message.contains(cause) && message.contains(source),
        "{message}"
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_good_download_gives_both_files() {
    let url = serve("200 OK", archive());
    assert_eq!(fetch(&url, None, &tempdir().unwrap()).unwrap(), expected());
}

#[test]
fn a_wrong_hash_leaves_nothing() {
    // Gzip's time stamp, so that only the hash tells the difference.
    let mut other = archive();
    other[4] ^= 1;
    assert_fails(&serve("200 OK", other), None, "SHA-256");
}

#[test]
fn a_cut_connection_leaves_nothing() {
    let start = archive()[..100].to_vec();
    assert_fails(&serve("200 OK", start), None, "the download failed");
}

#[test]
fn a_server_error_leaves_nothing() {
    assert_fails(&serve("404 Not Found", Vec::new()), None, "404");
}

#[test]
fn a_local_archive_or_a_complete_folder_serves_as_well() {
    let copy = tempdir().unwrap();
    let file = copy.path().join("reuters.tar.gz");
    assert_fails("", Some(&file), "cannot read");
    std::fs::write(&file, archive()).unwrap();
    assert_eq!(
        fetch("", Some(&file), &tempdir().unwrap()).unwrap(),
        expected()
    );

    for (name, bytes) in SGML {
        assert_fails("", Some(copy.path()), "a complete copy");
        std::fs::write(copy.path().join(name), bytes).unwrap();
    }
    assert_eq!(
        fetch("", Some(copy.path()), &tempdir().unwrap()).unwrap(),
        expected()
    );
}
