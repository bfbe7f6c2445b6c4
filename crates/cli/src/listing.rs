//! Going through an input's charts one at a time, so that a pack takes no more memory than a song.

use std::io::{self, BufWriter, Write};

use anyhow::{Result, ensure};
use lanesheet_core::{Chart, message};
use lanesheet_files::Listing;
use pollster::block_on;

use crate::input::{self, Input};
use crate::json::write_json;
use crate::terminal;

/// Visits the named chart, or all, and warns of each file that cannot be read.
pub fn for_each_chart(
    input: &Input,
    name: Option<&str>,
    mut visit: impl FnMut(&Listing, &Chart) -> io::Result<()>,
) -> Result<()> {
    let find = |name: &str| {
        input.find(name).or_else(|_| {
            input.list_all();
            input.find(name)
        })
    };
    let named = name.map(find).transpose()?;
    let all = name.is_none().then(|| input.listings());
    let mut previous_file = None;
    for listing in named.into_iter().chain(all.into_iter().flatten()) {
        if let Ok(chart) = block_on(input.read(listing)) {
            if previous_file.replace(&listing.file) != Some(&listing.file) {
                input::warn_if_cut_short(listing, &chart);
            }
            visit(listing, &chart)?;
        }
    }
    input.failures().iter().for_each(terminal::report_failure);
    ensure!(previous_file.is_some(), message!("no-chart-readable"));
    Ok(())
}

/// Prints `{"charts": [...], "failures": [...]}`, or nothing if no chart can be read.
pub fn print_json(
    input: &Input,
    name: Option<&str>,
    write_chart: impl Fn(&mut dyn Write, &Listing, &Chart) -> io::Result<()>,
) -> Result<()> {
    let (mut out, mut separator) = (BufWriter::with_capacity(1 << 16, io::stdout().lock()), r#"{"charts":["#);
    for_each_chart(input, name, |listing, chart| {
        out.write_all(std::mem::replace(&mut separator, ",").as_bytes())?;
        write_chart(&mut out, listing, chart)
    })?;
    write!(out, r#"],"failures":"#)?;
    write_json(&mut out, &input.failures())?;
    writeln!(out, "}}")?;
    Ok(out.flush()?)
}
