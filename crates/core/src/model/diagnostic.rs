use lanesheet_locales::Message;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::Beat;

/// A problem in a chart, where it is, and what was assumed instead.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Diagnostic {
    /// What kind of problem it is.
    pub code: Code,
    /// The code's severity.
    pub severity: Severity,
    /// What was found, and what was done about it.
    pub message: Message,
    /// Counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// The object's place in a JSON file, such as `note.bt[0][12]`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    /// Its place in the chart.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub beat: Option<Beat>,
    /// Counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub measure: Option<u32>,
    /// How many later problems with this code were counted but not listed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unlisted: Option<u32>,
}

/// How much a problem matters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Severity {
    /// Worth knowing; the chart is as its author meant it.
    Note,
    /// The game may read this differently, or the author may have meant something else.
    Warning,
    /// Part of the chart could not be read.
    Error,
}

/// The stable name of a kind of problem.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, IntoStaticStr, VariantArray)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Code {
    /// A chart's difficulty is blank or unknown.
    AssumedDifficulty,
    /// Nothing gives the tempo.
    AssumedTempo,
    /// A cut direction is unknown.
    BadDirection,
    /// An object points at a data row that is absent.
    BadIndex,
    /// A value is no number, or is out of range.
    BadNumber,
    /// A JSON object or list has the wrong form.
    BadObject,
    /// A time signature makes no sense.
    BadSignature,
    /// A tempo is missing or too small.
    BadTempo,
    /// White space follows a bar line.
    BarWithSpace,
    /// A chart has timing of its own, but no tempo.
    BorrowedTempo,
    /// A switch of clocks cannot be used.
    BunkiIgnored,
    /// A switch of clocks skips or repeats rows.
    BunkiJump,
    /// Kick It Up would play later rows later.
    BunkiPadding,
    /// No note heads a chain.
    ChainWithoutHead,
    /// The file stops before its proper ending.
    CutShort,
    /// One hand cuts the same way twice, with no time to go back.
    DoubleDirectional,
    /// The track stops for longer than any song.
    EndlessFreeze,
    /// A warp never ends, and skips the rest of the chart.
    EndlessWarp,
    /// The text, or a name in its zip, is not UTF-8.
    GuessedEncoding,
    /// Two hands cut toward each other.
    Handclap,
    /// The first note, bomb or wall comes too soon.
    HotStart,
    /// A `laserrange` widens nothing.
    IdleLaserRange,
    /// The game does not read a tag in this kind or version of file.
    IgnoredTag,
    /// A time signature follows its measure's first row.
    LateSignature,
    /// A row has the wrong length or characters.
    MalformedRow,
    /// A version 4 map has no tempo map.
    MissingAudioData,
    /// UTF-8 text has no byte order mark.
    MissingBom,
    /// No bar line follows the last rows.
    MissingLastBar,
    /// The audio or the jacket is absent.
    MissingMedia,
    /// The file's last line is not its proper ending.
    MissingTerminator,
    /// An object does not say when it comes.
    MissingTime,
    /// The header has no title.
    MissingTitle,
    /// A mod animates objects.
    ModAnimation,
    /// An object comes before the song starts.
    NegativeBeat,
    /// A note is inside a wall.
    NoteInWall,
    /// A tempo change is written in a disputed way.
    OldTempoEvent,
    /// A laser has a single point.
    OnePointLaser,
    /// Notes lie outside the mode's lanes.
    OutsideLanes,
    /// Notes or lasers overlap.
    Overlap,
    /// An object starts or ends after the song has ended.
    PastSongEnd,
    /// A header tag is given twice.
    RepeatedTag,
    /// A deprecated song offset or shuffle is set.
    RetiredTiming,
    /// Two objects share a cell and a moment.
    SharedCell,
    /// Notes lie in rows that are never played.
    SkippedNotes,
    /// A spin has no slam that goes its way.
    SpinWithoutSlam,
    /// Text is outside any tag, or after the last row.
    StrayText,
    /// Another file stands in for the audio or the jacket.
    SubstituteMedia,
    /// The title is not the first line.
    TitleNotFirst,
    /// Some bytes are invalid in the file's encoding.
    UndecodableText,
    /// Walls fill both middle lanes.
    UndodgeableWall,
    /// Rows do not divide their measure into whole pulses.
    UnevenRows,
    /// A cell of a row means nothing.
    UnknownCell,
    /// A hold has no head or no end.
    UnmatchedHold,
    /// Something hides the note behind it.
    VisionBlock,
}

impl Code {
    /// Every code.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// How much such a problem matters.
    pub fn severity(self) -> Severity {
        match self {
            Self::AssumedDifficulty
            | Self::AssumedTempo
            | Self::EndlessFreeze
            | Self::GuessedEncoding
            | Self::MissingTerminator
            | Self::ModAnimation
            | Self::SubstituteMedia
            | Self::DoubleDirectional
            | Self::Handclap
            | Self::HotStart
            | Self::PastSongEnd
            | Self::UndodgeableWall
            | Self::VisionBlock => Severity::Note,
            Self::BadIndex | Self::BadObject => Severity::Error,
            _ => Severity::Warning,
        }
    }
}

impl Diagnostic {
    /// How many problems it stands for.
    pub fn count(&self) -> u32 {
        1 + self.unlisted.unwrap_or(0)
    }

    /// A problem of the file as a whole.
    pub fn new(code: Code, message: Message) -> Self {
        Self {
            code,
            severity: code.severity(),
            message,
            line: None,
            path: None,
            beat: None,
            measure: None,
            unlisted: None,
        }
    }
}
