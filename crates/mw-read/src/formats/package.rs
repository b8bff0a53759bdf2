//! The zip archive around a Word or Excel file.

use std::io::{self, Cursor, Read};

use zip::{ZipArchive, result::ZipError};

use crate::{Cause, limits::UNPACKED_BYTES};

pub(crate) type Package<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// No deflated data grows by more than this factor.
pub(crate) const DEFLATE_RATIO: u64 = 1032;

/// Opens the archive, if its XML parts are within the limit.
pub(crate) fn open<'a>(bytes: &'a [u8], format: &'static str) -> Result<Package<'a>, Cause> {
    let corrupt = |error: ZipError| Cause::corrupt(format, error);
    let mut package = ZipArchive::new(Cursor::new(bytes)).map_err(corrupt)?;
    if bytes.len() as u64 * DEFLATE_RATIO <= UNPACKED_BYTES {
        return Ok(package);
    }
    // The sizes in the archive's directory may be false, so count.
    let mut room = UNPACKED_BYTES;
    for index in 0..package.len() {
        let part = package.by_index(index).map_err(corrupt)?;
        if part.name_raw().ends_with(b".xml") || part.name_raw().ends_with(b".rels") {
            if part.size() > room {
                return Err(Cause::UnpacksTooLarge);
            }
            room = room
                .checked_sub(measure(part, room))
                .ok_or(Cause::UnpacksTooLarge)?;
        }
    }
    Ok(package)
}

/// The length of a stream up to its first error, or `limit + 1` if it is longer.
pub(crate) fn measure(stream: impl Read, limit: u64) -> u64 {
    let mut stream = stream.take(limit + 1);
    // Damage is for the format's parser to report.
    let _ = io::copy(&mut stream, &mut io::sink());
    limit + 1 - stream.limit()
}
