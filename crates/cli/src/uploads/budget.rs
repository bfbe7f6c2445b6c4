//! A bound on the work for one upload. Time and memory grow with a chart's length, which costs its author no bytes.

use lanesheet_core::{Chart, Message, message};
use lanesheet_files::{Error, ErrorCode};

/// The sparsest real charts have about 40 beats for each object, and 10,000 beats in all.
const BASE_BEATS: u32 = 5_000;
const BEATS_PER_OBJECT: u32 = 32;
const MEBIBYTE: u64 = 1 << 20;
const BASE_DOWNLOAD_BYTES: u64 = 1024 * MEBIBYTE;
const DOWNLOAD_BYTES_PER_UPLOAD_BYTE: u64 = 2;

/// What one upload may still ask for.
pub struct Budget {
    beats: f64,
    download_bytes: u64,
}

impl Budget {
    pub fn new(upload_bytes: u64) -> Self {
        let download_bytes = BASE_DOWNLOAD_BYTES + DOWNLOAD_BYTES_PER_UPLOAD_BYTE * upload_bytes;
        Self { beats: BASE_BEATS.into(), download_bytes }
    }

    /// A chart that is refused costs nothing, so the upload's other charts may still fit.
    pub fn reserve_beats(&mut self, chart: &Chart) -> Result<(), Error> {
        let allowance = chart.count_objects() as f64 * f64::from(BEATS_PER_OBJECT);
        let remaining = self.beats + allowance - chart.timing.end().0;
        if remaining < 0.0 {
            return Err(create_error(message!(
                "limit-upload-beats",
                most = BASE_BEATS,
                each = BEATS_PER_OBJECT
            )));
        }
        self.beats = remaining;
        Ok(())
    }

    pub fn is_download_limit_reached(&self) -> bool {
        self.download_bytes == 0
    }

    pub fn reserve_download_bytes(&mut self, byte_count: usize) -> Result<(), Error> {
        let remaining = self.download_bytes.checked_sub(byte_count as u64);
        self.download_bytes = remaining.unwrap_or(0);
        remaining.map(drop).ok_or_else(|| {
            let (most, factor) = (BASE_DOWNLOAD_BYTES / MEBIBYTE, DOWNLOAD_BYTES_PER_UPLOAD_BYTE);
            create_error(message!("limit-download-bytes", most = most, factor = factor))
        })
    }
}

fn create_error(limit: Message) -> Error {
    Error::new(ErrorCode::Limit, message!("past-limit", limit = limit))
}
