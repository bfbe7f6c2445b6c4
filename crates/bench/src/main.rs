//! The measurements that `cargo xtask bench` cannot make from JavaScript. Each prints milliseconds.

use std::hint::black_box;
use std::io::Cursor;
use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use kson::Ksh;

#[path = "../../cli/src/png_settings.rs"]
mod png_settings;

#[derive(Parser)]
enum Measurement {
    /// For each chart, a line with the time to read it here and in the `kson` crate
    Read { charts: Vec<PathBuf> },
    /// The time of a whole `render` process, and that to encode its pixels again with the same settings
    Render { command: PathBuf, chart: PathBuf, picture: PathBuf },
}

fn main() -> Result<()> {
    match Measurement::parse() {
        Measurement::Read { charts } => {
            for path in charts {
                let text = String::from_utf8_lossy_owned(std::fs::read(path)?);
                let ours = || black_box(lanesheet_core::formats::read_text("chart.ksh", &text).is_ok());
                let theirs = || black_box(kson::Chart::from_ksh(&text).is_ok());
                // A peer that gives up on a chart has not read it.
                if theirs() {
                    race(ours, theirs);
                }
            }
        }
        Measurement::Render { command, chart, picture } => {
            let render = || {
                let status =
                    Command::new(&command).arg("render").arg(&chart).arg("-o").arg(&picture).status();
                status.is_ok_and(|status| status.success())
            };
            ensure!(render(), "the chart cannot be drawn");
            let mut reader = png::Decoder::new(Cursor::new(std::fs::read(&picture)?)).read_info()?;
            let mut pixels = vec![0; reader.output_buffer_size().context("the picture is too large")?];
            let frame = reader.next_frame(&mut pixels)?;
            let encode = || {
                let encoder = png_settings::encoder(Vec::new(), frame.width, frame.height);
                encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels)).is_ok()
            };
            race(render, encode);
        }
    }
    Ok(())
}

/// Prints the median time of each.
fn race(ours: impl Fn() -> bool, theirs: impl Fn() -> bool) {
    let rounds: Vec<[f64; 2]> = (0..15).map(|_| [timed(&ours), timed(&theirs)]).collect();
    let [ours, theirs] = [0, 1].map(|side| median(rounds.iter().map(|round| round[side])));
    println!("{ours} {theirs}");
}

fn timed(work: impl Fn() -> bool) -> f64 {
    let start = Instant::now();
    assert!(work(), "the work failed");
    start.elapsed().as_secs_f64() * 1000.0
}

fn median(times: impl Iterator<Item = f64>) -> f64 {
    let mut times: Vec<f64> = times.collect();
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
