use std::fmt;

use lanesheet_locales::{Message, message};

const MEBIBYTE: u64 = 1 << 20;
const MILLION: u64 = 1_000_000;
const HOUR: u64 = 60 * 60;

/// A ceiling on what an input may ask for, set well above what real charts need.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Limit {
    /// Bytes in one chart, after inflating.
    ChartBytes,
    /// Bytes in one Beat Saber difficulty, which mods and lights can make far larger.
    BeatmapBytes,
    /// Bytes in all the other files that a chart needs, such as its tempo map.
    CompanionBytes,
    /// Bytes in all the charts of one zip or one map, after inflating.
    UploadBytes,
    /// Bytes in a jacket, an audio file or a zip inside a zip.
    MediaBytes,
    /// Pixels in a jacket or a background.
    JacketPixels,
    /// Bytes in a title, a name or any other text that a song list holds.
    HeadingBytes,
    /// Charts that one file lists.
    ChartsInFile,
    /// Tags of one song or one chart.
    Tags,
    /// Files in one input, those inside zips included.
    Entries,
    /// Files in one zip.
    ZipEntries,
    /// Zips around a file.
    ZipNesting,
    /// Levels of JSON lists and objects.
    JsonNesting,
    /// Objects in one chart.
    Objects,
    /// Objects in two charts that are compared.
    ComparedObjects,
    /// Measures in one chart.
    Measures,
    /// The length of a chart, in beats.
    Beats,
    /// The length of a chart, in time.
    Seconds,
    /// Pixels in one picture.
    Pixels,
    /// Pixels in one picture that a browser paints.
    CanvasPixels,
    /// Rectangles, lines and curves in one picture.
    Shapes,
}

impl Limit {
    /// The largest amount allowed.
    pub const fn max(self) -> u64 {
        match self {
            Self::ChartBytes => 16 * MEBIBYTE,
            Self::BeatmapBytes | Self::MediaBytes => 256 * MEBIBYTE,
            Self::CompanionBytes => 2 * MEBIBYTE,
            Self::UploadBytes => 1024 * MEBIBYTE,
            Self::JacketPixels => 40 * MILLION,
            Self::HeadingBytes => 4096,
            Self::ChartsInFile | Self::Tags => 500,
            Self::Entries => 500_000,
            Self::ZipEntries | Self::Beats => 200_000,
            Self::ZipNesting => 3,
            Self::JsonNesting => 128,
            Self::Objects => 3 * MILLION,
            Self::ComparedObjects => MILLION,
            Self::Measures => 50_000,
            Self::Seconds => 24 * HOUR,
            Self::Pixels => 250 * MILLION,
            Self::CanvasPixels => 16 * MILLION,
            Self::Shapes => 2 * MILLION,
        }
    }

    /// Fails if the amount is over the limit, or is NaN.
    pub fn check(self, amount: f64) -> Result<(), Self> {
        if amount <= self.max() as f64 { Ok(()) } else { Err(self) }
    }

    /// The message for exceeding it.
    pub fn message(self) -> Message {
        let most = self.max();
        let limit = match self {
            Self::ChartBytes => message!("limit-chart-bytes", most = most / MEBIBYTE),
            Self::BeatmapBytes => message!("limit-beatmap-bytes", most = most / MEBIBYTE),
            Self::CompanionBytes => message!("limit-companion-bytes", most = most / MEBIBYTE),
            Self::UploadBytes => message!("limit-upload-bytes", most = most / MEBIBYTE),
            Self::MediaBytes => message!("limit-media-bytes", most = most / MEBIBYTE),
            Self::JacketPixels => message!("limit-jacket-pixels", most = most / MILLION),
            Self::HeadingBytes => message!("limit-heading-bytes", most = most),
            Self::ChartsInFile => message!("limit-charts-in-file", most = most),
            Self::Tags => message!("limit-tags", most = most),
            Self::Entries => message!("limit-entries", most = most),
            Self::ZipEntries => message!("limit-zip-entries", most = most),
            Self::ZipNesting => message!("limit-zip-nesting", most = most),
            Self::JsonNesting => message!("limit-json-nesting", most = most),
            Self::Objects => message!("limit-objects", most = most),
            Self::ComparedObjects => message!("limit-compared-objects", most = most),
            Self::Measures => message!("limit-measures", most = most),
            Self::Beats => message!("limit-beats", most = most),
            Self::Seconds => message!("limit-hours", most = most / HOUR),
            Self::Pixels => message!("limit-pixels", most = most / MILLION),
            Self::CanvasPixels => message!("limit-canvas-pixels", most = most / MILLION),
            Self::Shapes => message!("limit-shapes", most = most / MILLION),
        };
        message!("past-limit", limit = limit)
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for Limit {}
