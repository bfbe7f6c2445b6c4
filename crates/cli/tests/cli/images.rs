//! Sheets against the pictures in `tests/images`. `cargo xtask test --update-images` accepts new ones.

use std::path::Path;

use image::{Rgb, RgbImage, imageops};
use lanesheet_testkit::project_path;
use rstest::{Context, rstest};

use crate::lanesheet;

/// Edges are smoothed a little differently from one processor to the next.
const TOLERANCE: u8 = 6;

fn differs(a: &Rgb<u8>, b: &Rgb<u8>) -> bool {
    a.0.iter().zip(b.0).any(|(a, b)| a.abs_diff(b) > TOLERANCE)
}

/// Expected, difference and actual, side by side. `None` if they agree.
fn comparison(expected: &RgbImage, actual: &RgbImage) -> Option<RgbImage> {
    let (width, height) = (expected.width().max(actual.width()), expected.height().max(actual.height()));
    let is_changed = |x, y| {
        expected
            .get_pixel_checked(x, y)
            .zip(actual.get_pixel_checked(x, y))
            .is_none_or(|(a, b)| differs(a, b))
    };
    let difference =
        RgbImage::from_fn(width, height, |x, y| Rgb([if is_changed(x, y) { 255 } else { 0 }, 0, 0]));
    difference.pixels().any(|pixel| pixel[0] > 0).then(|| {
        let mut sheet = RgbImage::new(3 * width, height);
        for (place, picture) in (0..).zip([expected, &difference, actual]) {
            imageops::replace(&mut sheet, picture, place * i64::from(width), 0);
        }
        sheet
    })
}

#[rstest]
#[case::ksm("render www/samples/paper-lanterns.ksh")]
#[case::ksm_light("render www/samples/paper-lanterns.ksh --measures 13-28 --theme light")]
#[case::ksm_fractional_ratio(
    "render www/samples/paper-lanterns.ksh --measures 23-30 --height 420 --pixel-ratio 1.5"
)]
#[case::ksm_time_mirror_rhythm(
    "render www/samples/paper-lanterns.ksh --measures 12-24 --axis time --mirror --rhythm"
)]
#[case::ksm_colorblind("render www/samples/paper-lanterns.ksh --measures 25-36 --colorblind")]
#[case::ksm_layers(
    "render www/samples/paper-lanterns.ksh --measures 1-16 --layers effects,filters,sounds,comments,tilt,zoom,speed"
)]
#[case::ksm_problems("render tests/fixtures/cases/ksh/wide-misplaced.ksh --problems --height 420")]
#[case::ksm_card("render www/samples/paper-lanterns.ksh --card")]
#[case::pump_double("render www/samples/tin-rooftops --chart nightmare --measures 7-21")]
#[case::pump_couple_time(
    "render www/samples/tin-rooftops --chart crazy --mode couple --axis time --measures 11-16 --theme light"
)]
#[case::pump_bunki_skip("render tests/fixtures/cases/ksf/bunki-skip --height 500 --scale 36")]
#[case::pump_bunki_back("render tests/fixtures/cases/ksf/bunki-back --height 500")]
#[case::pump_diff(
    "diff www/samples/tin-rooftops www/samples/tin-rooftops --chart nightmare --old-chart crazy --measures 1-8"
)]
#[case::dance(
    "render www/samples/harbour-signals.ssc --chart harbour-signals.ssc#4 --measures 2-21 --layers speed"
)]
#[case::pump_routine("render tests/fixtures/cases/stepmania/pump-players-and-braces.ssc --height 560")]
#[case::dance_warp("render tests/fixtures/cases/stepmania/stop-in-warp.ssc --axis beat --height 560")]
#[case::beatsaber("render www/samples/glass-meridian --measures 1-20")]
#[case::beatsaber_lanes("render www/samples/glass-meridian --measures 13-18 --layout lanes --theme light")]
#[case::beatsaber_frames("render www/samples/glass-meridian --measures 13-18 --layout frames")]
#[case::ksm_technique("render www/samples/paper-lanterns.ksh --measures 25-36 --technique --selection 29-30")]
#[case::pump_technique("render www/samples/tin-rooftops --chart nightmare --measures 7-15 --technique")]
#[case::beatsaber_technique("render www/samples/glass-meridian --measures 13-20 --technique")]
#[case::beatsaber_turns("render www/samples/glass-meridian --chart Hard90Degree.dat --measures 1-8")]
fn looks_as_its_reference_image_does(#[context] test: Context, #[case] arguments: &str) {
    let name = test.description.unwrap().replace('_', "-");
    let (output, reference) =
        (format!("target/images/{name}.png"), project_path(&format!("tests/images/{name}.png")));
    let _ = std::fs::remove_file(project_path(&output));
    let run = lanesheet(&project_path(""), &format!("{arguments} -o {output}"));
    assert!(run.status < 2, "{}", run.err);
    let open = |path: &Path| image::open(path).map(image::DynamicImage::into_rgb8);
    let (expected, actual) = (open(&reference).unwrap_or_default(), open(&project_path(&output)).unwrap());
    let Some(comparison) = comparison(&expected, &actual) else { return };
    if std::env::var_os("LANESHEET_UPDATE_IMAGES").is_some() {
        std::fs::copy(project_path(&output), reference).unwrap();
    } else {
        comparison.save(project_path(&output)).unwrap();
        panic!("expected, difference and actual are in {output}");
    }
}
