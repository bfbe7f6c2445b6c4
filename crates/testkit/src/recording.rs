use lanesheet_sheet::{Align, Color, PathEl, Point, Rect, Sheet, Surface, Text};

#[derive(Debug, Clone, PartialEq)]
pub enum Mark {
    Rect(Rect, Color),
    Fill(Vec<PathEl>, Color),
    Stroke(Vec<PathEl>, Color),
    /// The text, with the box that its digits would fill in a wide face.
    Text(String, Rect),
}

/// A surface that keeps what is drawn on it, and insists that every coordinate is finite.
#[derive(Default)]
pub struct Recording(pub Vec<Mark>);

impl Recording {
    pub fn of(sheet: &Sheet, ratio: f64) -> Self {
        let mut recording = Self::default();
        sheet.paint(&mut recording, 0.0..sheet.width() * ratio, ratio);
        recording
    }

    pub fn texts(&self) -> impl Iterator<Item = (&str, Rect)> {
        self.0.iter().filter_map(|mark| {
            if let Mark::Text(text, bounds) = mark { Some((text.as_str(), *bounds)) } else { None }
        })
    }

    pub fn rects(&self) -> impl Iterator<Item = (Rect, Color)> {
        self.0
            .iter()
            .filter_map(|mark| if let Mark::Rect(rect, color) = mark { Some((*rect, *color)) } else { None })
    }

    pub fn fills(&self) -> impl Iterator<Item = (&[PathEl], Color)> {
        self.0.iter().filter_map(|mark| {
            if let Mark::Fill(path, color) = mark { Some((path.as_slice(), *color)) } else { None }
        })
    }
}

impl Surface for Recording {
    fn fill_rect(&mut self, rect: Rect, color: Color) {
        assert!(rect.is_finite(), "{rect:?}");
        self.0.push(Mark::Rect(rect, color));
    }

    fn fill_path(&mut self, path: &[PathEl], color: Color) {
        assert!(path.iter().all(PathEl::is_finite), "{path:?}");
        self.0.push(Mark::Fill(path.to_vec(), color));
    }

    fn stroke_path(&mut self, path: &[PathEl], _: f64, color: Color) {
        assert!(path.iter().all(PathEl::is_finite), "{path:?}");
        self.0.push(Mark::Stroke(path.to_vec(), color));
    }

    fn text(&mut self, text: &Text<'_>) {
        assert!(text.at.is_finite(), "{text:?}");
        let width = |character: char| if character.is_ascii_digit() { 0.63 } else { 0.33 };
        let width = text.content.chars().map(width).sum::<f64>() * text.size;
        let far = Point::new(
            text.at.x + if text.align == Align::Left { width } else { -width },
            text.at.y - 0.73 * text.size,
        );
        self.0.push(Mark::Text(text.content.to_owned(), Rect::from_points(text.at, far)));
    }
}
