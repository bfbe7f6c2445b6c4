//! Text as outlines. DejaVu Sans is built in; the system's fonts are opened only for what it lacks.

use std::sync::{LazyLock, OnceLock};

use fontdb::{Database, FaceInfo, ID, Style, Weight};
use lanesheet_sheet::{Affine, Align, PathEl, Point, Text};
use ttf_parser::cmap::Subtable;
use ttf_parser::{Face, GlyphId, OutlineBuilder};
use unicode_normalization::UnicodeNormalization;

/// Families to try first. Japanese leads because most titles with Han characters are Japanese.
const PREFERRED: [&str; 9] = [
    "Noto Sans CJK JP",
    "Noto Sans JP",
    "Hiragino Sans",
    "Yu Gothic",
    "Meiryo",
    "Noto Sans KR",
    "Apple SD Gothic Neo",
    "Malgun Gothic",
    "Microsoft YaHei",
];

static REGULAR: LazyLock<Face<'_>> = LazyLock::new(|| built_in(dejavu::sans::regular()));
static BOLD: LazyLock<Face<'_>> = LazyLock::new(|| built_in(dejavu::sans::bold()));
static SYSTEM: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});
/// The system's faces in the order to try them, for regular text and for bold.
static FALLBACKS: LazyLock<[Vec<Fallback>; 2]> =
    LazyLock::new(|| [Weight::NORMAL, Weight::BOLD].map(by_preference));

struct Fallback {
    id: ID,
    /// Sorted. Without this cache, each character that no font has would open every font again.
    characters: OnceLock<Vec<u32>>,
}

fn built_in(data: &'static [u8]) -> Face<'static> {
    Face::parse(data, 0).expect("the built-in font is valid")
}

pub fn outline(text: &Text<'_>) -> Vec<PathEl> {
    let face = if text.bold { &*BOLD } else { &*REGULAR };
    let mut pen = Pen { path: Vec::new(), at: text.at, size: text.size, scale: 0.0 };
    for character in text.content.nfc().map(|character| if character.is_control() { ' ' } else { character })
    {
        if pen.write(face, character).or_else(|| write_from_system(&mut pen, character, text.bold)).is_none()
        {
            pen.write_glyph(face, GlyphId(0));
        }
    }
    if text.align == Align::Right {
        let shift = Affine::translate((text.at.x - pen.at.x, 0.0));
        pen.path.iter_mut().for_each(|element| *element = shift * *element);
    }
    pen.path
}

/// The names of the system's fonts, in order.
pub fn installed() -> Vec<&'static str> {
    let mut names: Vec<&str> = SYSTEM.faces().map(|face| face.post_script_name.as_str()).collect();
    names.sort_unstable();
    names
}

fn write_from_system(pen: &mut Pen, character: char, bold: bool) -> Option<()> {
    let mut faces = FALLBACKS[usize::from(bold)].iter().filter(|fallback| fallback.has(character));
    faces.find_map(|fallback| fallback.open(|face| pen.write(face, character))?)
}

impl Fallback {
    fn open<T>(&self, work: impl FnOnce(&Face<'_>) -> T) -> Option<T> {
        SYSTEM.with_face_data(self.id, |data, index| Face::parse(data, index).ok().map(|face| work(&face)))?
    }

    fn has(&self, character: char) -> bool {
        let list = |face: &Face<'_>| {
            let tables = face.tables().cmap.into_iter().flat_map(|cmap| cmap.subtables);
            let mut characters = Vec::new();
            tables
                .filter(Subtable::is_unicode)
                .for_each(|table| table.codepoints(|code| characters.push(code)));
            characters.sort();
            characters
        };
        // A bitmap font, such as one of colour emoji, would draw nothing.
        let has_outlines = |face: &Face<'_>| {
            let tables = face.tables();
            tables.glyf.is_some() || tables.cff.is_some() || tables.cff2.is_some()
        };
        self.characters
            .get_or_init(|| {
                self.open(|face| has_outlines(face).then(|| list(face))).flatten().unwrap_or_default()
            })
            .binary_search(&character.into())
            .is_ok()
    }
}

fn by_preference(weight: Weight) -> Vec<Fallback> {
    let mut faces: Vec<&FaceInfo> = SYSTEM.faces().filter(|face| face.style == Style::Normal).collect();
    faces.sort_by_cached_key(|face| {
        let family = PREFERRED.iter().position(|name| face.families.iter().any(|(family, _)| family == name));
        (family.unwrap_or(PREFERRED.len()), face.weight.0.abs_diff(weight.0), &face.post_script_name)
    });
    faces.into_iter().map(|face| Fallback { id: face.id, characters: OnceLock::new() }).collect()
}

struct Pen {
    path: Vec<PathEl>,
    at: Point,
    size: f64,
    /// Pixels per unit of the current font.
    scale: f64,
}

impl Pen {
    /// `None` if the face lacks the character.
    fn write(&mut self, face: &Face<'_>, character: char) -> Option<()> {
        face.glyph_index(character).map(|glyph| self.write_glyph(face, glyph))
    }

    fn write_glyph(&mut self, face: &Face<'_>, glyph: GlyphId) {
        self.scale = self.size / f64::from(face.units_per_em());
        face.outline_glyph(glyph, self);
        self.at.x += f64::from(face.glyph_hor_advance(glyph).unwrap_or(0)) * self.scale;
    }

    fn point(&self, x: f32, y: f32) -> Point {
        Point::new(self.at.x + f64::from(x) * self.scale, self.at.y - f64::from(y) * self.scale)
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.push(PathEl::MoveTo(self.point(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.push(PathEl::LineTo(self.point(x, y)));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.push(PathEl::QuadTo(self.point(x1, y1), self.point(x, y)));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.push(PathEl::CurveTo(self.point(x1, y1), self.point(x2, y2), self.point(x, y)));
    }

    fn close(&mut self) {
        self.path.push(PathEl::ClosePath);
    }
}
