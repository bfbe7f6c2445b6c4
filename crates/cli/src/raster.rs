//! Shapes to pixels, by `vello_cpu`.

use std::cell::LazyCell;
use std::io;

use lanesheet_sheet::{Affine, Color, MITER_LIMIT, PathEl, Rect, Surface, Text};
use vello_cpu::color::AlphaColor;
use vello_cpu::kurbo::{Cap, Join, Stroke};
use vello_cpu::{Pixmap, RasterizerSettings, RenderContext, Resources};

use crate::fonts;

/// The rasteriser's sizes are 16 bits wide, so a larger picture is drawn in tiles.
const MAX_TILE_SIDE: u32 = 1 << 15;
/// Rows are made this many at a time. Each strip walks all the shapes, and taller ones cost more in memory.
const STRIP_HEIGHT: u32 = 224;

struct Scene(RenderContext);

/// Some whole rows of a picture, as one pixmap for each tile across it.
#[derive(Default)]
struct Strip(Vec<Pixmap>);

/// Rasterises a picture from the top down. A spare core takes the rows of one strip while the next is drawn.
pub struct Rasteriser<F> {
    take_row: F,
    /// The two strips are reused, since page faults on new ones would cost more than the second core saves.
    drawn: Strip,
    spare: Strip,
}

impl<F: FnMut(&mut [u8]) -> io::Result<()> + Send> Rasteriser<F> {
    /// `take_row` is given each row as RGB.
    pub fn new(take_row: F) -> Self {
        Self { take_row, drawn: Strip::default(), spare: Strip::default() }
    }

    /// Adds what `paint` draws below the rows so far.
    pub fn draw(&mut self, (width, height): (u32, u32), paint: impl Fn(&mut dyn Surface)) -> io::Result<()> {
        for (top, band_height) in pieces(height, MAX_TILE_SIDE) {
            let scene = |(left, tile_width)| Scene::new((left, top), (tile_width, band_height), &paint);
            // Lazy, so that painting too overlaps with the strip before.
            let mut scenes = LazyCell::new(|| pieces(width, MAX_TILE_SIDE).map(scene).collect::<Vec<_>>());
            for (y, rows) in pieces(band_height, STRIP_HEIGHT) {
                let mut taken = Ok(());
                rayon::in_place_scope(|scope| {
                    scope.spawn(|_| taken = self.drawn.for_each_row(&mut self.take_row));
                    self.spare.render(&mut scenes, y, rows);
                });
                taken?;
                std::mem::swap(&mut self.drawn, &mut self.spare);
            }
        }
        Ok(())
    }

    pub fn finish(self) -> io::Result<()> {
        self.drawn.for_each_row(self.take_row)
    }
}

impl Strip {
    fn render(&mut self, scenes: &mut [Scene], top: u32, rows: u32) {
        self.0.resize_with(scenes.len(), || Pixmap::new(0, 0));
        for (pixmap, Scene(scene)) in self.0.iter_mut().zip(scenes) {
            pixmap.resize(scene.width(), rows as u16);
            let settings = RasterizerSettings { offset: (0, -(top as i32)), ..Default::default() };
            scene.render_with(pixmap, &mut Resources::new(), settings);
        }
    }

    fn for_each_row(&self, mut take_row: impl FnMut(&mut [u8]) -> io::Result<()>) -> io::Result<()> {
        let mut row = vec![0; self.0.iter().map(|tile| 3 * usize::from(tile.width())).sum()];
        (0..usize::from(self.0.first().map_or(0, Pixmap::height))).try_for_each(|line| {
            for (rgb, tile) in row.chunks_mut(3 * MAX_TILE_SIDE as usize).zip(&self.0) {
                let rgba = &tile.data_as_u8_slice()[line * 4 * usize::from(tile.width())..];
                let pixels = rgb.as_chunks_mut::<3>().0.iter_mut().zip(rgba.as_chunks::<4>().0);
                pixels.for_each(|(to, from)| to.copy_from_slice(&from[..3]));
            }
            take_row(&mut row)
        })
    }
}

/// The start and the length of each piece of `total`.
fn pieces(total: u32, longest: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..total).step_by(longest as usize).map(move |start| (start, longest.min(total - start)))
}

impl Scene {
    fn new((left, top): (u32, u32), (width, height): (u32, u32), paint: &impl Fn(&mut dyn Surface)) -> Self {
        let mut scene = Self(RenderContext::new(width as u16, height as u16));
        scene.0.set_transform(Affine::translate((-f64::from(left), -f64::from(top))));
        paint(&mut scene);
        scene.0.flush();
        scene
    }

    fn set_color(&mut self, Color([red, green, blue, alpha]): Color) {
        self.0.set_paint(AlphaColor::from_rgba8(red, green, blue, alpha));
    }
}

impl Surface for Scene {
    fn fill_rect(&mut self, rect: Rect, color: Color) {
        self.set_color(color);
        self.0.fill_rect(&rect);
    }

    fn fill_path(&mut self, path: &[PathEl], color: Color) {
        self.set_color(color);
        self.0.fill_path(&path.iter().copied().collect());
    }

    fn stroke_path(&mut self, path: &[PathEl], width: f64, color: Color) {
        self.set_color(color);
        let stroke = Stroke::new(width).with_join(Join::Miter).with_caps(Cap::Butt);
        self.0.set_stroke(stroke.with_miter_limit(MITER_LIMIT));
        self.0.stroke_path(&path.iter().copied().collect());
    }

    fn text(&mut self, text: &Text<'_>) {
        self.fill_path(&fonts::outline(text), text.color);
    }
}
