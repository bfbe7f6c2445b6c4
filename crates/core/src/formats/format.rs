use std::cell::RefCell;

use lanesheet_locales::Message;
use serde::Deserialize;

use super::lines::find_line;
use super::references::list_meta_references;
use super::{Heading, ReadError, Reference, ReferenceContext, TextFile};
use crate::games::panel::Mode;
use crate::model::{Diagnostic, Limit, Severity};

/// A kind of file that holds or lists charts.
pub trait Format: Sync {
    /// The format's extensions, in lower case.
    fn extensions(&self) -> &'static [&'static str];

    /// How to tell such a file from its content.
    fn marks(&self) -> Marks;

    /// The file's charts. This reads headings only, and leaves the notes to [`Heading::read`].
    fn list(&self, file: &TextFile, context: &ListContext<'_>) -> Result<Vec<Heading>, ReadError>;

    /// The country, as a top-level domain, whose old encodings such files are most likely in. `None` for a
    /// format that is used worldwide.
    fn encoding_hint(&self) -> Option<&'static str> {
        None
    }

    /// How large such a file, or one that it lists, may be.
    fn size_limit(&self) -> Limit {
        Limit::ChartBytes
    }

    /// The files that a chart needs. Of several for a role that takes one file, the game uses the first that exists.
    fn list_references(&self, context: ReferenceContext<'_>) -> Vec<Reference> {
        list_meta_references(&context.heading.meta)
    }

    /// Whether a file that an index names as a difficulty or a companion is one, so that it may be passed on.
    fn accepts_companion(&self, _file: &TextFile) -> bool {
        true
    }

    /// Says where in a chart's `file` the media file `name` is referred to.
    fn locate_media(&self, diagnostic: &mut Diagnostic, file: &TextFile, _media: Media, name: &str) {
        diagnostic.line = find_line(&file.text, |line| line.contains(name));
    }

    /// For a format whose game takes a directory for one song, the extensions of the files that may hold that song,
    /// the preferred one first. They need not all be among [`Self::extensions`].
    fn precedence(&self) -> &'static [&'static str] {
        &[]
    }

    /// The extension that editors append to their backup copies, which are skipped.
    fn backup_extension(&self) -> Option<&'static str> {
        None
    }

    /// Whether a file of this name is an index: one that lists the charts of its folder.
    fn index_name(&self, _name: &str) -> Option<IndexName> {
        None
    }

    /// Whether a file belongs to an index's song, given its path from the index's folder.
    fn membership(&self, _path: &str) -> Option<Membership> {
        None
    }
}

/// How a format is recognised.
pub enum Marks {
    /// Any of these top-level keys of a JSON object.
    JsonKeys(&'static [&'static str]),
    /// A test of the first lines, which are trimmed and in any encoding that agrees with ASCII.
    Lines(fn(&mut dyn Iterator<Item = &[u8]>) -> bool),
}

/// How sure a name makes it that a file is an index.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum IndexName {
    /// Other programs use such names too, so the content decides.
    Possible,
    /// Other programs use this name too, but only for valid JSON. Anything else is a damaged index.
    Likely,
    /// It is an index, however damaged.
    Certain,
}

/// What a file is to the index whose song it belongs to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Membership {
    /// It may hold a chart, which the index ought to list.
    Chart,
    /// Lights, bookmarks, autosaves and the like.
    Auxiliary,
}

/// What listing a file may depend on.
#[derive(Debug, Clone)]
pub struct ListContext<'a> {
    /// The user's choices.
    pub options: &'a ReadOptions,
    /// For an index, the files that belong to its song, by their paths from its folder.
    pub members: &'a [&'a str],
    /// Collects a message for each chart in the file that cannot be listed.
    pub left_out: RefCell<Vec<(Severity, Message)>>,
}

impl<'a> ListContext<'a> {
    /// A context in which no chart has been left out yet.
    pub fn new(options: &'a ReadOptions, members: &'a [&'a str]) -> Self {
        Self { options, members, left_out: RefCell::default() }
    }
}

/// The user's choices where a file is ambiguous.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None, long_about = None))]
#[serde(default)]
pub struct ReadOptions {
    /// The encoding of charts and zip entry names that are not UTF-8, such as shift_jis, instead of a guess
    #[cfg_attr(feature = "clap", arg(long, value_name = "NAME"))]
    pub encoding: Option<String>,
    /// The mode of .ksf charts, instead of what their names and notes suggest
    #[cfg_attr(feature = "clap", arg(long))]
    pub mode: Option<Mode>,
}

/// A file that a chart refers to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Media {
    /// The cover or banner.
    Jacket,
    /// The picture behind the track.
    Background,
    /// The song.
    Audio,
}
