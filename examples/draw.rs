//! Lists the charts of a file, a folder or a zip, and draws the hardest as an SVG.
//!
//! ```sh
//! cargo run --example draw -- www/samples/tin-rooftops sheet.svg
//! ```

use std::error::Error;

use lanesheet_files::{ReadOptions, open_path, read_path};
use lanesheet_sheet::{Poster, PosterOptions, View};

fn main() -> Result<(), Box<dyn Error>> {
    let [input, output] = [1, 2].map(|place| std::env::args_os().nth(place));
    let (input, output) = input.zip(output).ok_or("usage: draw INPUT OUTPUT.svg")?;

    for (listing, chart) in open_path(&input, ReadOptions::default())?.charts() {
        println!("{}: {}, {} combo", listing.id, listing.label, chart.totals().combo);
    }

    let view = View { rhythm: true, ..View::default() };
    let poster = Poster::new(read_path(&input)?, &view, &PosterOptions::default())?;
    Ok(std::fs::write(output, poster.to_svg())?)
}
