//! A sheet or a card as a PNG.

use std::io::{BufRead, Seek, Write};

use anyhow::Result;
use image::DynamicImage;
use image::imageops::FilterType;
use lanesheet_sheet::{Card, Excerpt, Poster, Rect, Surface};

use crate::output::Sink;
use crate::png_settings;
use crate::raster::Rasteriser;

const SOFTWARE: &str = "Lanesheet";

/// Whether the command drew this PNG. A sheet that was saved in a song's folder must not become its jacket.
pub fn is_ours(file: impl BufRead + Seek) -> bool {
    let is_signed = |reader: png::Reader<_>| {
        reader.info().uncompressed_latin1_text.iter().any(|chunk| chunk.text == SOFTWARE)
    };
    png::Decoder::new(file).read_info().is_ok_and(is_signed)
}

/// Draws and encodes a tier at a time, so a long chart needs no more memory than a short one.
pub fn write_poster(poster: &Poster, jacket: Option<&DynamicImage>, out: &mut Sink) -> Result<()> {
    let heights: Vec<u32> = (0..poster.tiers()).map(|tier| poster.tier_height(tier)).collect();
    let paint = |surface: &mut dyn Surface, tier| poster.paint_tier(surface, tier, 0.0);
    encode(poster.size().0, &heights, paint, jacket.zip(poster.jacket()), out)
}

pub fn write_card(card: &Card, jacket: Option<&DynamicImage>, out: &mut Sink) -> Result<()> {
    let (width, height) = card.size();
    encode(width, &[height], |surface, _| card.paint(surface), jacket.zip(card.jacket()), out)
}

pub fn write_thumbnail(excerpt: &Excerpt, out: &mut Sink) -> Result<()> {
    let (width, height) = excerpt.size();
    encode(width, &[height], |surface, _| excerpt.paint(surface), None, out)
}

/// Lays a jacket over a picture's rows, which must come in order.
fn jacket_overlay(jacket: Option<(&DynamicImage, Rect)>) -> impl FnMut(&mut [u8]) + use<> {
    let (picture, place) = jacket.map_or_else(Default::default, |(picture, place)| {
        let (width, height) = (place.width() as u32, place.height() as u32);
        (picture.resize_exact(width, height, FilterType::Triangle).into_rgb8(), place)
    });
    let (mut lines, line_length) = (-place.y0 as isize.., 3 * picture.width() as usize);
    move |row| {
        let line = lines.next().and_then(|line| usize::try_from(line).ok());
        if let Some(pixels) =
            line.and_then(|line| picture.as_raw().get(line * line_length..)?.get(..line_length))
        {
            row[3 * place.x0 as usize..][..line_length].copy_from_slice(pixels);
        }
    }
}

fn encode(
    width: u32,
    tier_heights: &[u32],
    paint_tier: impl Fn(&mut dyn Surface, usize),
    jacket: Option<(&DynamicImage, Rect)>,
    out: &mut Sink,
) -> Result<()> {
    let mut encoder = png_settings::encoder(out, width, tier_heights.iter().sum());
    encoder.add_text_chunk("Software".into(), SOFTWARE.into())?;
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer_with_size(1 << 16)?;
    let mut overlay_jacket = jacket_overlay(jacket);
    let mut rasteriser = Rasteriser::new(|row: &mut [u8]| {
        overlay_jacket(row);
        stream.write_all(row)
    });
    for (tier, &height) in tier_heights.iter().enumerate() {
        rasteriser.draw((width, height), |surface| paint_tier(surface, tier))?;
    }
    rasteriser.finish()?;
    stream.finish()?;
    Ok(writer.finish()?)
}
