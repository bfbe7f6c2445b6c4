use lanesheet_locales::{Message, message};
use memchr::memmem;

/// What a file seems to be when it is no chart that we read.
#[derive(Debug, Clone, PartialEq)]
pub enum Foreign {
    /// It has nothing in it but white space or zeros.
    Empty,
    /// An archive of the named kind, which is not zip.
    Archive(&'static str),
    /// A chart for the named game.
    OtherGame(&'static str),
    /// A song.
    Audio,
    /// A jacket or any other image.
    Picture,
    /// A PDF document.
    Pdf,
    /// HTML, which is often an error page.
    WebPage,
    /// XML, which is often a server's error.
    Xml,
    /// JSON with none of a chart's keys.
    Json,
    /// JSON that breaks off before any key tells what it is. The message says where and why.
    DamagedJson(Message),
    /// UTF-16 text with no byte order mark.
    UnmarkedUtf16,
    /// Any other text.
    Text,
    /// Anything else.
    Binary,
}

/// The bytes that mark a kind of file, and their offset.
const SIGNATURES: &[(usize, &[u8], Foreign)] = &[
    (0, b"Rar!\x1a", Foreign::Archive("RAR")),
    (0, b"7z\xbc\xaf", Foreign::Archive("7z")),
    (257, b"ustar", Foreign::Archive("tar")),
    (0, b"OggS", Foreign::Audio),
    (0, b"fLaC", Foreign::Audio),
    (0, b"ID3", Foreign::Audio),
    (0, b"\xff\xfb", Foreign::Audio),
    (0, b"\xff\xf3", Foreign::Audio),
    (8, b"WAVEfmt", Foreign::Audio),
    (4, b"ftypM4A", Foreign::Audio),
    (0, b"\x89PNG", Foreign::Picture),
    (0, b"\xff\xd8\xff", Foreign::Picture),
    (0, b"GIF8", Foreign::Picture),
    (8, b"WEBPVP8", Foreign::Picture),
    (0, b"%PDF-", Foreign::Pdf),
];

const OTHER_GAMES: &[(&[u8], &str)] = &[
    (b"osu file format", "osu!"),
    (b"#SINGLE:", "Dance With Intensity"),
    (b"#WAV01", "BMS"),
    (b"#PLAYLEVEL", "BMS"),
    (b"#FORMAT VERSION", "Sound Voltex (.vox)"),
    (b"\n#START", "Taiko (.tja)"),
];

impl Foreign {
    pub(super) fn by_signature(bytes: &[u8]) -> Option<Self> {
        let holds =
            |offset: usize, mark: &[u8]| bytes.get(offset..).is_some_and(|rest| rest.starts_with(mark));
        SIGNATURES.iter().find(|(offset, mark, _)| holds(*offset, mark)).map(|(_, _, kind)| kind.clone())
    }

    /// `head` is the start of a file, after any white space.
    pub(super) fn by_text(head: &[u8]) -> Self {
        let game = || OTHER_GAMES.iter().find(|(mark, _)| memmem::find(head, mark).is_some());
        match head {
            _ if head.iter().all(|byte| *byte == 0) => Self::Empty,
            _ if head.starts_with(b"<?xml") => Self::Xml,
            [b'<', 1..=255, ..] => Self::WebPage,
            [1..=255, 0, 1..=255, 0, 1..=255, 0, ..] | [0, 1..=255, 0, 1..=255, 0, 1..=255, ..] => {
                Self::UnmarkedUtf16
            }
            _ if head.contains(&0) => Self::Binary,
            _ => game().map_or(Self::Text, |(_, game)| Self::OtherGame(game)),
        }
    }

    /// Whether it may hold a chart whatever its name, in which case skipping it must be reported.
    pub fn may_hold_charts(&self) -> bool {
        matches!(self, Self::Archive(_) | Self::OtherGame(_))
    }

    /// What it is, and what to do instead.
    pub fn message(&self) -> Message {
        let what = match self {
            Self::Empty => return message!("is-empty"),
            Self::DamagedJson(damage) => return damage.clone(),
            Self::Archive(kind) => message!("is-archive", kind = *kind),
            Self::OtherGame(game) => message!("is-other-game", game = *game),
            Self::Audio => message!("is-audio"),
            Self::Picture => message!("is-picture"),
            Self::Pdf => message!("is-pdf"),
            Self::WebPage => message!("is-web-page"),
            Self::Xml => message!("is-xml"),
            Self::Json => message!("is-json"),
            Self::UnmarkedUtf16 => message!("is-unmarked-utf16"),
            Self::Text => message!("is-text"),
            Self::Binary => message!("is-binary"),
        };
        message!("not-a-chart", what = what)
    }
}
