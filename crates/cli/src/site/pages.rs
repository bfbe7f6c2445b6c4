//! A site's HTML. Every URL in it is relative, except those for link previews.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::Path;

use anyhow::Result;
use lanesheet_core::games::GameId;
use lanesheet_core::{Decimal, Message, message};
use lanesheet_files::Listing;
use maud::{DOCTYPE, Markup, html};
use serde_json::json;

use super::Args;
use crate::output::write_file;
use crate::uploads::entries::SongEntry;
use crate::uploads::names::{SONGS, VIEWER};

pub struct SongPage<'a> {
    pub song: &'a SongEntry,
    /// Each with the facts that head its sheet.
    pub charts: &'a [(Listing, Vec<Message>)],
    pub name: &'a str,
    pub card: &'a str,
    /// Its name, and its size in bytes.
    pub zip: (&'a str, u64),
}

pub fn write(path: &Path, page: Markup) -> Result<()> {
    write_file(path, |file| Ok(file.write_all(page.into_string().as_bytes())?))
}

/// The script fills it from `songs.json`.
pub fn list(args: &Args, songs: &[SongEntry]) -> Markup {
    let charts = || songs.iter().flat_map(|song| &song.charts);
    let games: BTreeMap<String, GameId> = charts()
        .map(|chart| chart.game)
        .collect::<HashSet<_>>()
        .into_iter()
        .map(|game| (game.name().to_string(), game))
        .collect();
    let levels: BTreeSet<u32> = charts().filter_map(|chart| chart.level).collect();
    let name = args.site_name();
    let head = html! {
        @if let Some(base) = &args.base_url { meta property="og:url" content=(base); }
    };
    let body = html! {
        header.bar { h1 { (name) } a href={ (VIEWER) "/index.html" } { (message!("site-open-viewer")) } }
        main {
            form #filters role="search" {
                input name="q" type="search" placeholder=(message!("site-search")) aria-label=(message!("site-search"));
                select name="game" aria-label=(message!("site-game")) hidden[games.len() < 2] {
                    option value="" { (message!("site-any-game")) }
                    @for (name, game) in &games { option value=(json!(game).as_str().unwrap_or_default()) { (name) } }
                }
                select name="level" aria-label=(message!("site-level")) hidden[levels.is_empty()] {
                    option value="" { (message!("site-any-level")) }
                    @for level in &levels { option { (level) } }
                }
            }
            p #count role="status" { noscript { (message!("site-needs-script")) } }
            p #no-list hidden { (message!("site-no-list")) }
            p #nothing hidden { (message!("site-no-match")) }
            ul #songs {}
            div #more {}
        }
    };
    document("", &name, &head, &body)
}

pub fn song(args: &Args, page: &SongPage<'_>) -> Markup {
    let SongPage { song, charts, name, card, zip: (zip, size) } = page;
    let labels = Message::list(charts.iter().map(|(listing, _)| listing.label.clone()).collect()).to_string();
    let description = [song.artist.as_str(), &labels].map(str::trim).join(" · ");
    let description = description.trim_start_matches(" · ");
    let words: Vec<&str> =
        song.title.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let download = if words.is_empty() { (*zip).to_owned() } else { format!("{}.zip", words.join(" ")) };
    let megabytes = Decimal::tenths((*size as f64 / 1e6).max(0.1)).to_string();
    let head = html! {
        meta name="description" content=(description);
        meta property="og:description" content=(description);
        meta property="og:site_name" content=(args.site_name());
        @if let Some(base) = &args.base_url {
            link rel="canonical" href={ (base) (SONGS) "/" (name) };
            meta property="og:url" content={ (base) (SONGS) "/" (name) };
            meta property="og:image" content={ (base) (SONGS) "/" (card) };
            meta name="twitter:card" content="summary_large_image";
        }
        script type="module" src={ "../" (VIEWER) "/lanesheet.js" } {}
    };
    let body = html! {
        nav.bar { a href="../index.html" { "← " (args.site_name()) } }
        main {
            header.song {
                @if let Some(jacket) = &song.jacket { img src=(jacket) alt="" width="96" height="96"; }
                div { h1 { (song.title) } p { (song.artist) } }
                a.download href=(zip) download=(download) { (message!("site-download", megabytes = megabytes)) }
            }
            lane-sheet src=(zip) encoding=[&args.encoding] theme="auto" player controls {}
            ul #charts {
                @for (listing, facts) in *charts {
                    li { button type="button" value=(listing.id) {
                        b { (listing.label) @if let Some(distinction) = &listing.distinction { " · " (distinction) } }
                        small { (facts.iter().map(Message::to_string).collect::<Vec<_>>().join(" · ")) }
                    } }
                }
            }
        }
    };
    document("../", &song.title, &head, &body)
}

fn document(root: &str, title: &str, head: &Markup, body: &Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang=(lanesheet_locales::language()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                meta property="og:title" content=(title);
                meta property="og:type" content="website";
                link rel="icon" href={ (root) (VIEWER) "/icon.svg" };
                link rel="stylesheet" href={ (root) (VIEWER) "/site.css" };
                (head)
                script type="module" src={ (root) (VIEWER) "/site.js" } {}
            }
            body { (body) }
        }
    }
}
