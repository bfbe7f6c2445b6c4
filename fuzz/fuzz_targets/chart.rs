//! Any bytes as a chart, through reading, layout and painting, and compared with an edit of itself.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Without one of its lines, a chart is mostly still one, and a different one.
    let mut lines: Vec<&[u8]> = bytes.split(|byte| *byte == b'\n').collect();
    lines.remove(bytes.len() % lines.len());
    lanesheet_testkit::exercise_pair("chart", &lines.join(&b'\n'), bytes);
});
