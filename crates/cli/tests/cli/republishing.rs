//! What a rerun of `site` or `batch` keeps and removes.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use lanesheet_testkit::simfiles::{DANCE_ROWS, create_sm, create_sm_chart};
use rstest::rstest;

use crate::{copy_fixture, create_tree, index, ksh, lanesheet, list_downloads, write_file};

const SITE: &str = "site up -o site --web web";

fn list_names(directory: &Path, ending: &str) -> BTreeSet<String> {
    let names = directory.read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter(|name| name.ends_with(ending)).collect()
}

/// The tree from which `site-output-1` and `batch-output-2` were made, less its second song.
fn create_released_tree() -> tempfile::TempDir {
    create_tree(&[("kite/a.ksh", ksh("Copper Kite", "--"))])
}

#[test]
fn songs_with_one_title_get_a_page_each_and_keep_it() {
    let create_song = |subtitle: &str| create_sm(&format!("#SUBTITLE:{subtitle};#BPMS:0=120;"), DANCE_ROWS);
    let directory = create_tree(&[("s/b.sm", create_song("Remix"))]);
    let songs = directory.path().join("site/songs");
    lanesheet(directory.path(), SITE);
    let first_pages = list_names(&songs, ".html");

    write_file(&directory.path().join("up/s/a.sm"), create_song("Original"));
    lanesheet(directory.path(), SITE);
    assert_eq!(list_downloads(&songs), ["Copper Kite/a.sm", "Copper Kite/b.sm"]);
    let both_pages = list_names(&songs, ".html");

    fs::remove_file(directory.path().join("up/s/b.sm")).unwrap();
    lanesheet(directory.path(), SITE);
    assert_eq!(list_names(&songs, ".html"), &both_pages - &first_pages);
}

#[rstest]
#[case::artist_only("#ARTISTTRANSLIT:Hoshi;", "copper-kite-")]
#[case::title_and_artist("#TITLETRANSLIT:Tako;#ARTISTTRANSLIT:Hoshi;", "tako-hoshi-")]
fn page_url_comes_from_the_title(#[case] tags: &str, #[case] expected: &str) {
    let directory = create_tree(&[("s/a.sm", create_sm(&format!("#BPMS:0=120;{tags}"), DANCE_ROWS))]);
    lanesheet(directory.path(), SITE);
    let pages = list_names(&directory.path().join("site/songs"), ".html");
    assert!(pages.first().unwrap().starts_with(expected), "{pages:?}");
}

#[test]
fn new_file_that_a_song_names_is_published_on_a_rerun() {
    let directory = create_tree(&[("s/a.sm", create_sm("#BPMS:0=120;#FGCHANGES:0=mods=1;", DANCE_ROWS))]);
    lanesheet(directory.path(), SITE);
    write_file(&directory.path().join("up/s/mods/default.lua"), "x");
    lanesheet(directory.path(), SITE);
    assert_eq!(list_downloads(&directory.path().join("site/songs")), ["s/a.sm s/mods/default.lua"]);
}

#[rstest]
#[case::site(SITE, "site/songs", ".html")]
#[case::batch("batch up -o out --thumb 16x16 --prune", "out", ".png")]
fn song_removed_after_a_failed_run_is_taken_down(
    #[case] command: &str,
    #[case] output: &str,
    #[case] ending: &str,
) {
    // A directory in place of the file that is written last stops the run after the song's other files.
    let song = create_sm("#BPMS:0=120;", DANCE_ROWS) + &create_sm_chart(":Challenge:12", DANCE_ROWS);
    let directory = create_tree(&[("s/a.sm", song)]);
    let output = directory.path().join(output);
    lanesheet(directory.path(), command);
    let blocker = output.join(list_names(&output, ending).last().unwrap());
    fs::remove_dir_all(&output).unwrap();
    fs::create_dir_all(&blocker).and_then(|()| fs::create_dir(output.join(".lanesheet-records"))).unwrap();
    assert_eq!(lanesheet(directory.path(), command).status, 2);
    fs::remove_dir(blocker).unwrap();
    assert!(!list_names(&output, ".png").is_empty());

    fs::remove_dir_all(directory.path().join("up/s")).unwrap();
    assert_eq!(lanesheet(directory.path(), command).status, 0);
    assert_eq!(
        &list_names(&output, "") - &list_names(&output, ".json"),
        [".lanesheet-records".to_owned()].into()
    );
}

#[test]
fn edited_page_and_style_are_kept_and_unedited_ones_are_updated() {
    let directory = create_released_tree();
    let paths = ["site/index.html", "site/viewer/site.css"].map(|path| directory.path().join(path));
    let read_files = || paths.each_ref().map(|path| fs::read_to_string(path).unwrap());
    lanesheet(directory.path(), SITE);
    write_file(&directory.path().join("web/site.css"), "b {}");
    lanesheet(directory.path(), &format!("{SITE} --title Renamed"));
    assert!(read_files()[0].contains("Renamed") && read_files()[1] == "b {}");

    for path in &paths {
        write_file(path, "mine");
    }
    assert_eq!(lanesheet(directory.path(), SITE).err.matches("has been edited").count(), 2);
    assert_eq!(read_files(), ["mine", "mine"]);
}

#[test]
fn batch_refuses_the_songs_of_a_site() {
    let directory = create_released_tree();
    lanesheet(directory.path(), SITE);
    assert_eq!(lanesheet(directory.path(), "batch web -o site/songs --prune").status, 2);
    assert_eq!(list_downloads(&directory.path().join("site/songs")), ["kite/a.ksh"]);
}

#[test]
fn rerun_on_a_released_site_keeps_its_urls_and_updates_its_pages() {
    let directory = create_released_tree();
    let site = directory.path().join("site");
    copy_fixture("site-output-1", &site);
    let mut expected = list_names(&site.join("songs"), "");
    expected.retain(|name| !name.starts_with("tin-roof"));

    let run = lanesheet(directory.path(), &format!("{SITE} --base-url https://example.com"));
    assert!(run.status == 0 && !run.err.contains("edited"), "{}", run.err);
    assert_eq!(list_names(&site.join("songs"), ""), expected);
    assert_eq!(list_downloads(&site.join("songs")), ["kite/a.ksh"]);
    assert_eq!(fs::read_to_string(site.join("viewer/site.css")).unwrap(), "a {}");
    assert!(!fs::read_to_string(site.join("index.html")).unwrap().contains("<option>7"));
}

#[test]
fn rerun_on_a_released_site_keeps_an_edited_page() {
    let directory = create_released_tree();
    let page = directory.path().join("site/index.html");
    copy_fixture("site-output-1", page.parent().unwrap());
    let edited = fs::read_to_string(&page).unwrap().replace("<main>", "<main><p>Welcome</p>");
    write_file(&page, &edited);
    lanesheet(directory.path(), SITE);
    assert_eq!(fs::read_to_string(page).unwrap(), edited);
}

#[test]
fn rerun_on_a_released_batch_keeps_its_names() {
    let directory = create_released_tree();
    let output = directory.path().join("out");
    copy_fixture("batch-output-2", &output);
    let expected = index(&output)["charts"][0]["picture"].as_str().unwrap().to_owned();
    assert_eq!(lanesheet(directory.path(), "batch up -o out --thumb 16x16 --prune").status, 0);
    assert_eq!(list_names(&output, ".png"), [expected].into());
}
