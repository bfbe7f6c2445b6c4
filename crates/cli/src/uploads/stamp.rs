//! Whether an upload has changed. An edit can keep a file's size and time, so the bytes are hashed. Only the bytes
//! that were read count, which leaves out a zip's songs and videos.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use lanesheet_files::{Activity, Host, LocalHost};
use pollster::block_on;
use serde::{Deserialize, Serialize};

use super::jobs::Job;

/// What was read of an upload, and a hash of that and of the settings.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Stamp {
    reads: Vec<Read>,
    hash: String,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
enum Read {
    Listed(usize, Range<u64>),
    Unlisted(String),
}

/// Records and hashes a host's reads.
pub struct ReadRecorder(Rc<RefCell<(Vec<Read>, blake3::Hasher)>>);

impl ReadRecorder {
    pub fn new(job: &Job, settings: &str) -> (Self, LocalHost) {
        let mut hasher = blake3::Hasher::new();
        let host = job.host();
        hasher.update(format!("{settings} {:?}", host.list_files()).as_bytes());
        let log = Rc::new(RefCell::new((Vec::new(), hasher)));
        let recorder = Self(Rc::clone(&log));
        let observe = move |activity: Activity<'_>| {
            let (read, bytes) = match activity {
                Activity::Read(file, range, bytes) => (Read::Listed(file, range), bytes),
                Activity::ReadUnlisted(path, bytes) => {
                    (Read::Unlisted(path.to_owned()), bytes.unwrap_or_default())
                }
                Activity::Progress(..) | Activity::Decoded => return,
            };
            let (reads, hasher) = &mut *log.borrow_mut();
            reads.push(read);
            hasher.update(&(bytes.len() as u64).to_le_bytes()).update(bytes);
        };
        (recorder, host.observed_by(observe))
    }

    pub fn stamp(&self) -> Stamp {
        let (reads, hasher) = &*self.0.borrow();
        Stamp { reads: reads.clone(), hash: hasher.finalize().to_hex().to_string() }
    }
}

impl Stamp {
    /// Reads the same ranges again, and compares their hash.
    pub fn matches(&self, job: &Job, settings: &str) -> bool {
        let (recorder, host) = ReadRecorder::new(job, settings);
        let files = host.list_files();
        let repeat = |read: &Read| match read {
            Read::Listed(file, range) => {
                files.get(*file).is_some_and(|found| range.start <= range.end && range.end <= found.size)
                    && block_on(host.read(*file, range.clone())).is_ok()
            }
            Read::Unlisted(path) => block_on(host.read_unlisted(path)).is_ok(),
        };
        self.reads.iter().all(repeat) && recorder.stamp() == *self
    }
}
