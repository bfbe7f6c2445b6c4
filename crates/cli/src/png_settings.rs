//! The benchmark includes this file too, so that its floor is encoded as the command's pictures are.

use std::io::Write;

pub fn encoder<W: Write>(out: W, width: u32, height: u32) -> png::Encoder<'static, W> {
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(png::ColorType::Rgb);
    // A third of the size that the fastest setting gives, for a tenth more time. Higher levels gain little.
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    // A sheet is mostly upright stripes, so a row is mostly the one above it.
    encoder.set_filter(png::Filter::Up);
    encoder
}
