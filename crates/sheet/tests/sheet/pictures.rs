use lanesheet_sheet::{Card, Excerpt, PictureError, Poster, PosterOptions, View};
use lanesheet_testkit::{Recording, read};

fn chart(header: &str) -> std::sync::Arc<lanesheet_core::Chart> {
    read("a.ksh", format!("{header}\n--\n{}", "1000|00|--\n--\n".repeat(40))).unwrap()
}

#[test]
fn a_long_caption_wraps_and_does_not_widen_a_short_passage() {
    let view = View { measures: "1-2".parse().ok(), ..View::default() };
    let size = |title: &str| {
        Poster::new(chart(&format!("title={title}")), &view, &PosterOptions::default()).unwrap().size()
    };
    let (short, long) = (size("A"), size("A title of many words that goes on for a good while"));
    assert!(short.0 == long.0 && short.0 <= 200 && long.1 > short.1, "{short:?} {long:?}");
}

#[test]
fn a_card_breaks_its_title_between_words() {
    let title = "Supercalifragilistic Incomprehensibilities Remix";
    for has_jacket in [false, true] {
        let mut recording = Recording::default();
        Card::new(
            chart(&format!("title={title}")),
            &View::default(),
            &PosterOptions { has_jacket, ..Default::default() },
        )
        .unwrap()
        .paint(&mut recording);
        let words: Vec<&str> = recording.texts().flat_map(|(line, _)| line.split(' ')).collect();
        assert!(title.split(' ').take(2).all(|word| words.contains(&word)), "{words:?}");
    }
}

#[test]
fn a_card_has_the_colour_of_its_difficulty() {
    let mut stripes = ["light", "challenge", "extended", "infinite"].map(|name| {
        let mut recording = Recording::default();
        Card::new(
            chart(&format!("title=A\ndifficulty={name}")),
            &View::default(),
            &PosterOptions { has_jacket: true, ..Default::default() },
        )
        .unwrap()
        .paint(&mut recording);
        recording.rects().last().unwrap().1.0
    });
    stripes.sort_unstable();
    assert!(stripes.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn every_kind_of_picture_refuses_measures_past_the_end() {
    let (view, options) =
        (View { measures: "90-99".parse().ok(), ..View::default() }, PosterOptions::default());
    let errors = [
        Poster::new(chart("title=A"), &view, &options).err(),
        Card::new(chart("title=A"), &view, &options).err(),
        Excerpt::thumbnail(chart("title=A"), &view, (320, 180), &options).err(),
    ];
    assert!(errors.iter().all(|error| matches!(error, Some(PictureError::NoSuchMeasures(..)))));
}
