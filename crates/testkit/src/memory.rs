//! Inputs made of bytes in memory.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use lanesheet_core::Chart;
use lanesheet_files::{Activity, Error, Library, LocalFile, LocalHost, ReadOptions};

type Opened = Result<Library<LocalHost>, Error>;

/// What has been asked of a host.
#[derive(Default)]
pub struct Traffic {
    pub bytes_read: Cell<u64>,
    pub decodings: Cell<u32>,
    pub progress: RefCell<Vec<(usize, usize)>>,
}

/// Files that were picked one by one.
pub fn open(files: &[(&str, impl AsRef<[u8]>)]) -> Opened {
    open_with(files, ReadOptions::default()).0
}

/// All the files of a folder.
pub fn open_folder(files: &[(&str, impl AsRef<[u8]>)]) -> Opened {
    host_of(files).open(true, ReadOptions::default())
}

pub fn open_with(files: &[(&str, impl AsRef<[u8]>)], options: ReadOptions) -> (Opened, Rc<Traffic>) {
    let traffic = Rc::new(Traffic::default());
    let log = Rc::clone(&traffic);
    let host = host_of(files).observed_by(move |activity| match activity {
        Activity::Read(_, _, bytes) => log.bytes_read.update(|total| total + bytes.len() as u64),
        Activity::Decoded => log.decodings.update(|count| count + 1),
        Activity::Progress(done, total) => log.progress.borrow_mut().push((done, total)),
        Activity::ReadUnlisted(..) => {}
    });
    (host.open(false, options), traffic)
}

/// The default chart of one file.
pub fn read(name: &str, bytes: impl AsRef<[u8]>) -> Result<Arc<Chart>, Error> {
    read_all(&[(name, bytes)])
}

/// The default chart of some files.
pub fn read_all(files: &[(&str, impl AsRef<[u8]>)]) -> Result<Arc<Chart>, Error> {
    open(files)?.chart(None).map(|(_, chart)| Arc::new(chart))
}

fn host_of(files: &[(&str, impl AsRef<[u8]>)]) -> LocalHost {
    LocalHost::new(
        files.iter().map(|(name, bytes)| LocalFile::in_memory(name, bytes.as_ref().to_vec())).collect(),
    )
}
