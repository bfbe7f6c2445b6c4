//! A path on disk as a library of charts.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use lanesheet_core::{Chart, Code, Severity, message};
use lanesheet_files::{Activity, Folder, Library, Listing, LocalHost, ReadOptions};

use crate::{png_file, terminal};

pub type Input = Library<LocalHost>;

/// Opens a chart, a folder or a zip, and lists its first songs: that of the `wanted` chart, if it can tell.
pub fn open(path: &Path, options: &ReadOptions, wanted: Option<&str>) -> Result<Input> {
    check_options(options)?;
    let bar = terminal::progress_bar(|time| message!("progress-files", time = time));
    let shown = bar.clone();
    let show_progress = move |activity: Activity<'_>| {
        if let Activity::Progress(done, total) = activity {
            shown.set_length(total as u64);
            shown.set_position(done as u64);
        }
    };
    let input = Folder::at(path).and_then(|folder| folder.open(options.clone(), wanted, show_progress));
    bar.finish_and_clear();
    input.with_context(|| path.display().to_string())
}

/// Checks the encoding's name now, or a typo would only show at the first file that is not UTF-8.
pub fn check_options(options: &ReadOptions) -> Result<()> {
    if let Some(name) = &options.encoding {
        let is_known = lanesheet_text::decode(b"", None, Some(name.clone())).is_some();
        ensure!(is_known, message!("unknown-encoding", name = name));
    }
    Ok(())
}

/// Reads the named chart or the default one, and says which that was if there was a choice.
pub fn choose<'a>(input: &'a Input, name: Option<&str>) -> Result<(&'a Listing, Chart)> {
    let (listing, chart) = input.chart(name)?;
    input.failures().iter().for_each(terminal::report_failure);
    let (count, chart_id) =
        (input.songs().iter().map(|song| song.charts.len()).sum::<usize>(), listing.id.to_string());
    if name.is_none() && count > 1 {
        let note = match input.is_listed() {
            true => message!("chart-chosen", chart = chart_id, count = count),
            false => message!("chart-chosen-of-many", chart = chart_id),
        };
        terminal::report(Severity::Note, note);
    }
    warn_if_cut_short(listing, &chart);
    Ok((listing, chart))
}

pub fn warn_if_cut_short(listing: &Listing, chart: &Chart) {
    if let Some(diagnostic) = chart.diagnostic(Code::CutShort) {
        terminal::report(Severity::Warning, format_args!("{}: {}", listing.file, diagnostic.message));
    }
}

/// Refuses to write over a file that the input at `path` is made of, by whatever name it is reached.
pub fn check_not_input(input: &Input, path: &Path, output: &Path) -> Result<()> {
    let Ok(target) = output.canonicalize() else { return Ok(()) };
    if File::open(&target).is_ok_and(|file| png_file::is_ours(BufReader::new(file))) {
        return Ok(());
    }
    input.list_all();
    let used = input.used_paths().filter_map(|used| input.host().locate(&used));
    let is_used =
        used.chain([path.to_owned()]).any(|used| used.canonicalize().is_ok_and(|used| used == target));
    ensure!(!is_used, message!("output-is-input", path = output.display().to_string()));
    Ok(())
}
