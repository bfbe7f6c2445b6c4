//! Writing a sheet or a card to a file.

use std::path::Path;

use anyhow::{Result, anyhow};
use clap::ValueEnum;
use image::DynamicImage;
use lanesheet_core::message;
use lanesheet_sheet::{Card, Excerpt, Poster};

use crate::{output, png_file};

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum PictureFormat {
    Png,
    Svg,
}

impl PictureFormat {
    pub fn of(path: &Path) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        Self::from_str(&extension, true)
            .map_err(|_| anyhow!(message!("picture-extension", path = path.display().to_string())))
    }

    pub fn extension(self) -> &'static str {
        if self == Self::Png { "png" } else { "svg" }
    }

    /// An SVG has no jacket, so that it stays small and is the same from every interface.
    pub fn takes_jacket(self) -> bool {
        self == Self::Png
    }

    pub fn write(self, path: &Path, poster: &Poster, jacket: Option<&DynamicImage>) -> Result<()> {
        output::write_file(path, |file| match self {
            Self::Png => png_file::write_poster(poster, jacket, file),
            Self::Svg => Ok(file.write_all(poster.to_svg().as_bytes())?),
        })
    }
}

pub fn write_card(path: &Path, card: &Card, jacket: Option<&DynamicImage>) -> Result<()> {
    output::write_file(path, |file| png_file::write_card(card, jacket, file))
}

pub fn write_thumbnail(path: &Path, excerpt: &Excerpt) -> Result<()> {
    output::write_file(path, |file| png_file::write_thumbnail(excerpt, file))
}
