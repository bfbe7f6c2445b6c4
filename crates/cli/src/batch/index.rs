//! `index.json`, which lists every chart, song and failure of a batch.

use std::fs::File;
use std::io::{self, BufReader, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use lanesheet_core::message;
use lanesheet_files::{Failure, ReadOptions};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::json::write_json;
use crate::output::write_file;
use crate::uploads::Output;
use crate::uploads::entries::SongEntry;
use crate::uploads::jobs::{Job, by_song};
use crate::uploads::names::{INDEX, is_part_of_site};

/// The fields that every release's index has.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(dead_code, reason = "only whether it parses matters")]
struct Outline {
    charts: Vec<ChartOutline>,
    songs: Option<Vec<IgnoredAny>>,
    failures: Vec<IgnoredAny>,
}

#[derive(Deserialize)]
#[expect(dead_code, reason = "only whether it parses matters")]
struct ChartOutline {
    input: IgnoredAny,
    picture: IgnoredAny,
}

/// Refuses a directory that is part of a site, or whose `index.json` is somebody else's.
pub fn check_is_ours(output: &Path) -> Result<()> {
    ensure!(
        !output.canonicalize().is_ok_and(|output| is_part_of_site(&output)),
        message!("batch-in-site", path = output.display().to_string())
    );
    let path = output.join(INDEX);
    let is_ours = |file| serde_json::from_reader::<_, Outline>(BufReader::new(file)).is_ok();
    ensure!(
        !path.exists() || File::open(&path).is_ok_and(is_ours),
        message!("foreign-index", path = path.display().to_string())
    );
    Ok(())
}

/// Writes one chart or song per line.
pub fn write(output: &Output, jobs: &[Job], options: &ReadOptions, links: Vec<Failure>) -> Result<()> {
    write_file(&output.folder.join(INDEX), |file| {
        let (mut failures, mut separator) = (Vec::new(), "\n");
        write!(file, r#"{{"charts":["#)?;
        for job in jobs {
            let record = output.record(job)?;
            record.charts.iter().try_for_each(|chart| write_line(file, &mut separator, chart))?;
            failures.extend(record.failures(job));
        }
        write!(file, "\n],\"songs\":[")?;
        separator = "\n";
        for jobs in by_song(jobs, options) {
            songs_of(output, &jobs)?.iter().try_for_each(|song| write_line(file, &mut separator, song))?;
        }
        failures.extend(links);
        write!(file, "\n],\"failures\":")?;
        write_json(file, &failures)?;
        Ok(writeln!(file, "}}")?)
    })
}

fn write_line(file: &mut dyn Write, separator: &mut &str, value: &impl Serialize) -> io::Result<()> {
    file.write_all(std::mem::replace(separator, ",\n").as_bytes())?;
    write_json(file, value)
}

/// If there are several jobs, they are the loose charts of one song.
fn songs_of(output: &Output, jobs: &[&Job]) -> Result<Vec<SongEntry>> {
    let mut songs = output.record(jobs[0])?.songs;
    for job in &jobs[1..] {
        for part in output.record(job)?.songs {
            let Some(song) = songs.first_mut() else {
                songs.push(part);
                continue;
            };
            song.jacket = song.jacket.take().or(part.jacket);
            song.charts.extend(part.charts);
        }
    }
    Ok(songs)
}
