//! Any bytes as a zip, and the same bytes as the files of a sound one, which gets past the checksums.
//! Each chart of a zip is compared with the next.

#![no_main]

use lanesheet_testkit::{Packing, exercise, zip_with};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if bytes.starts_with(b"PK") {
        exercise("song.zip", bytes);
    } else {
        // Names and contents by turns, with a zero byte between them.
        let parts: Vec<&[u8]> = bytes.split(|byte| *byte == 0).collect();
        let files: Vec<(&[u8], &[u8])> =
            parts.as_chunks().0.iter().map(|&[name, content]| (name, content)).collect();
        exercise("song.zip", &zip_with(Packing::Stored, &files));
    }
});
