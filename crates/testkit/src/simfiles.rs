//! Small simfiles and pictures. Rows are separated by spaces.

pub const DANCE_ROWS: &str = "1000 0100 0010 0001";
pub const PUMP_ROWS: &str = "10000 01000 00100 00010";

/// An `.sm` chart. `fields` are its description, difficulty and level: `:Hard:9`.
pub fn create_sm_chart(fields: &str, rows: &str) -> String {
    format!("#NOTES:\ndance-single:{fields}:0,0,0,0,0:\n{}\n;\n", rows.replace(' ', "\n"))
}

/// An `.sm` of the song "Copper Kite" with one chart, whose `tags` are on line 2.
pub fn create_sm(tags: &str, rows: &str) -> String {
    format!("#TITLE:Copper Kite;\n{tags}\n{}", create_sm_chart(":Hard:9", rows))
}

/// An `.ssc` chart, for Pump It Up if its first row has five cells.
pub fn create_ssc_chart(tags: &str, rows: &str) -> String {
    let style =
        if rows.split(' ').next().is_some_and(|row| row.len() == 5) { "pump-single" } else { "dance-single" };
    let rows = rows.replace(' ', "\n");
    format!("#NOTEDATA:;\n#STEPSTYPE:{style};\n#DIFFICULTY:Hard;\n#METER:9;\n{tags}\n#NOTES:\n{rows}\n;\n")
}

/// An `.ssc` of the song "Copper Kite" with one chart, whose `song_tags` are on line 2.
pub fn create_ssc(song_tags: &str, chart_tags: &str, rows: &str) -> String {
    format!("#TITLE:Copper Kite;\n{song_tags}\n{}", create_ssc_chart(chart_tags, rows))
}

/// The start of a PNG, which is enough to tell its size.
pub fn create_png_header(width: u32, height: u32) -> Vec<u8> {
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".as_slice(),
        &width.to_be_bytes(),
        &height.to_be_bytes(),
        &[8, 0, 0, 0, 0],
    ]
    .concat()
}
