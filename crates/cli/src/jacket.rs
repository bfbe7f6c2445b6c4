//! Decoding and scaling a chart's jacket.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageReader, ImageResult, Rgba, RgbaImage};
use lanesheet_core::{Message, message};
use lanesheet_files::{Listing, Media};
use pollster::block_on;

use crate::input::Input;
use crate::png_file;

/// A jacket as a JPEG for a list.
pub fn to_small_jpeg(jacket: &DynamicImage) -> ImageResult<Vec<u8>> {
    const SIDE: u32 = 240;
    let mut bytes = Vec::new();
    let small = jacket.resize_exact(SIDE, SIDE, FilterType::Triangle).into_rgb8();
    small.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, 85))?;
    Ok(bytes)
}

/// Cropped to a square. One that is damaged or too large is left off, and `warn` is told why.
pub fn read(input: &Input, listing: &Listing, warn: impl FnOnce(Message)) -> Option<DynamicImage> {
    let read = |media| block_on(input.read_media(listing, media)).transpose();
    let bytes = read(Media::Jacket).or_else(|| read(Media::Background))?.map_err(|error| error.message);
    if bytes.as_ref().is_ok_and(|bytes| png_file::is_ours(Cursor::new(bytes))) {
        return None;
    }
    let picture = bytes.and_then(|bytes| square(bytes).map_err(|error| Message::verbatim(error.to_string())));
    picture.map_err(|cause| warn(message!("jacket-left-off", cause = cause))).ok()
}

fn square(bytes: Vec<u8>) -> ImageResult<DynamicImage> {
    let picture = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.decode()?;
    let shorter = picture.width().min(picture.height());
    // Cropping first keeps a long thin picture from being scaled up to a huge one.
    let (left, top) = ((picture.width() - shorter) / 2, (picture.height() - shorter) / 2);
    Ok(opaque(picture.crop_imm(left, top, shorter, shorter)))
}

/// Dropping the alpha channel would expose whatever colours the transparent pixels hold.
fn opaque(picture: DynamicImage) -> DynamicImage {
    if !picture.has_alpha() {
        return picture;
    }
    let mut backdrop = RgbaImage::from_pixel(picture.width(), picture.height(), Rgba([0, 0, 0, 255]));
    imageops::overlay(&mut backdrop, &picture.into_rgba8(), 0, 0);
    backdrop.into()
}
