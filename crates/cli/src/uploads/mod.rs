//! Working through a tree of uploads into an output folder, and skipping on a rerun what has not changed.

pub mod budget;
pub mod entries;
pub mod jobs;
mod journal;
pub mod names;
mod prune;
pub mod record;
pub mod report;
mod stamp;
mod tree_args;

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicU32, Ordering};

use anyhow::{Context, Result};
use image::DynamicImage;
use lanesheet_core::{Severity, message};
use lanesheet_files::{Failure, ReadOptions};
use rayon::prelude::*;

use self::jobs::Job;
use self::journal::Journal;
use self::record::Record;
use self::stamp::ReadRecorder;
pub use self::tree_args::TreeArgs;
use crate::input::Input;
use crate::{FINDINGS, jacket, output, terminal};

/// A locked output folder.
pub struct Output {
    pub folder: PathBuf,
    journal: Journal,
    _lock: File,
}

/// Generates a command's output for each upload.
pub trait Generator: Sync {
    /// Everything that affects the output, as a cache key.
    fn settings(&self) -> String;

    /// The part of that key that differs between jobs, apart from the bytes that they read.
    fn describe_job(&self, _job: &Job) -> String {
        String::new()
    }

    fn read_options(&self) -> ReadOptions;

    /// Fails only if a file cannot be written. What is wrong with the upload goes into the record.
    fn make(&self, output: &Output, job: &Job, input: &Input, record: &mut Record) -> Result<()>;
}

#[derive(Default)]
pub struct Tally {
    drawn: AtomicU32,
    unchanged: AtomicU32,
    failed: AtomicU32,
}

impl Output {
    /// Creates the folder, waits for any other run in it, and removes the partial files of a killed one.
    pub fn lock(folder: &Path) -> Result<Self> {
        let (records, path) = (names::records(folder), folder.display().to_string());
        let lock = std::fs::create_dir_all(&records).and_then(|()| File::create(records.join("lock")));
        let lock = lock.with_context(|| message!("cannot-create", path = &path))?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            terminal::report(Severity::Note, message!("waiting-for-batch", path = path));
            lock.lock()?;
        }
        [folder, &records].into_iter().try_for_each(output::remove_partial_files)?;
        Ok(Self { folder: folder.to_owned(), journal: Journal::open(folder)?, _lock: lock })
    }

    /// Processes each job that has changed, and saves its record.
    pub fn work(&self, jobs: &[Job], generator: &impl Generator) -> Result<Tally> {
        // Builds from git share a version number, so the executable's hash tells them apart.
        let build_id = blake3::Hasher::new().update_reader(File::open(std::env::current_exe()?)?)?.finalize();
        let settings = format!("{build_id} {} {}", lanesheet_locales::language(), generator.settings());
        let (tally, bar) =
            (Tally::default(), terminal::progress_bar(|time| message!("progress-uploads", time = time)));
        bar.set_length(jobs.len() as u64);
        jobs.par_iter().with_max_len(1).try_for_each(|job| -> Result<()> {
            let settings = format!("{settings} {}", generator.describe_job(job));
            let known = Record::load(&self.folder, job);
            let (record, count) = match known.filter(|record| record.is_current(job, &settings, &self.folder))
            {
                Some(record) => (record, &tally.unchanged),
                None => (self.make(job, &settings, generator)?.save(&self.folder, job)?, &tally.drawn),
            };
            count
                .fetch_add(record.songs.iter().map(|song| song.charts.len() as u32).sum(), Ordering::Relaxed);
            for failure in record.failures(job) {
                tally.failed.fetch_add((failure.severity == Severity::Error).into(), Ordering::Relaxed);
                bar.suspend(|| terminal::report_failure(&failure));
            }
            bar.inc(1);
            Ok(())
        })?;
        bar.finish_and_clear();
        self.journal.commit()?;
        Ok(tally)
    }

    /// The record that [`Self::work`] saved.
    pub fn record(&self, job: &Job) -> Result<Record> {
        Record::load(&self.folder, job).with_context(|| message!("record-gone", upload = &job.name))
    }

    /// Adds a file to the record, and returns its path. Call it before the file is written.
    pub fn claim(&self, name: &str, record: &mut Record) -> Result<PathBuf> {
        self.journal.add(name)?;
        record.files.insert(name.to_owned());
        Ok(self.folder.join(name))
    }

    /// Returns the file's name, which is a hash of the picture.
    pub fn write_jacket(&self, jacket: &DynamicImage, record: &mut Record) -> Result<String> {
        let bytes = jacket::to_small_jpeg(jacket)?;
        let name = names::file("jacket", &bytes, "jpg");
        output::write_file(&self.claim(&name, record)?, |file| Ok(file.write_all(&bytes)?))?;
        Ok(name)
    }

    fn make(&self, job: &Job, settings: &str, generator: &impl Generator) -> Result<Record> {
        Record::invalidate(&self.folder, job)?;
        let (mut record, (recorder, host)) = (Record::default(), ReadRecorder::new(job, settings));
        match host.open(job.is_folder, generator.read_options()) {
            Ok(input) => {
                generator.make(self, job, &input, &mut record)?;
                input.failures().into_iter().for_each(|failure| record.add_failure(job, failure));
            }
            Err(error) if job.is_folder || error.matters_for(&job.name) => {
                record.add_failure(job, Failure::error(&job.name, error));
            }
            Err(_) => {}
        }
        record.stamp = Some(recorder.stamp());
        Ok(record)
    }
}

impl Tally {
    /// Prints the totals, and returns the exit status.
    pub fn report(self) -> ExitCode {
        let [drawn, unchanged, failed] = [self.drawn, self.unchanged, self.failed].map(AtomicU32::into_inner);
        terminal::print_status(message!(
            "batch-tally",
            drawn = message!("count-of-charts", count = drawn),
            unchanged = unchanged,
            failed = message!("count-of-files", count = failed),
        ));
        ExitCode::from(if failed > 0 { FINDINGS } else { 0 })
    }
}
