//! `lanesheet site`: a tree of songs to a static site.

mod bundle;
mod editable;
mod guard;
mod page_names;
mod pages;
mod plan;
mod songs;
mod web;
mod zip;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use lanesheet_core::{Severity, message};
use lanesheet_files::ReadOptions;
use serde_json::{Value, json};

use self::editable::EditableFiles;
use self::plan::SitePlan;
use crate::json::write_json;
use crate::output::{remove_partial_files, write_file};
use crate::uploads::entries::SongEntry;
use crate::uploads::jobs::{self, Job, Uploads};
use crate::uploads::names::{SONGS, VIEWER};
use crate::uploads::{Output, TreeArgs};
use crate::{input, terminal};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    tree: TreeArgs,
    /// The address at which the site will be served. Link previews need it
    #[arg(long, value_name = "URL", value_parser = base_url)]
    base_url: Option<String>,
    /// The site's name [default: Charts]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The encoding of charts and zip entry names that are not UTF-8, such as shift_jis, instead of a guess
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// The built viewer, which is www/dist in the checkout or the npm package [default: the first of those that is found]
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    input::check_options(&args.get_read_options())?;
    args.tree.apply()?;
    let web = web::find(args.web.as_deref())?;
    guard::check_output(&args.tree)?;
    let output = Output::lock(&args.tree.output.join(SONGS))?;
    let folder = args.tree.output.canonicalize()?;
    let (root, web_folder) = (args.tree.root.canonicalize()?, web.canonicalize()?);
    let is_generated = |path: &Path| {
        let mut directories = path.ancestors().take_while(|above| *above != root);
        directories
            .any(|above| above == folder || above == web_folder || guard::is_generated_directory(above))
    };
    let Uploads { jobs, tree, links, skipped } = jobs::find(&root, is_generated)?;
    skipped.iter().chain(&links).for_each(terminal::report_failure);
    let jobs: Vec<Job> =
        jobs::by_song(&jobs, &args.get_read_options()).iter().map(|jobs| Job::joined(jobs)).collect();
    let plan = SitePlan::new(&jobs, &tree, &output, &args.get_read_options());
    plan.notes.iter().for_each(terminal::report_failure);

    [&folder, &folder.join(VIEWER)].into_iter().try_for_each(|folder| remove_partial_files(folder))?;
    let editable = EditableFiles::open(&output.folder)?;
    web::copy(&web, &args.tree.output.join(VIEWER), &editable)?;
    let tally = output.work(&jobs, &songs::Songs { args, plan: &plan })?;
    let mut songs = Vec::new();
    for job in &jobs {
        songs.extend(output.record(job)?.songs);
    }
    let lines: Vec<Value> = songs.iter().map(line_in_list).collect();
    write_file(&args.tree.output.join("songs.json"), |file| Ok(write_json(file, &lines)?))?;
    output.prune_all(&jobs, &["html", "jpg", "png", "zip"])?;
    editable
        .write(&args.tree.output.join("index.html"), pages::list(args, &songs).into_string().as_bytes())?;
    if args.base_url.is_none() {
        terminal::report(Severity::Note, message!("no-base-url"));
    }
    plan.report_totals();
    Ok(tally.report())
}

impl Args {
    fn site_name(&self) -> String {
        self.title.clone().unwrap_or_else(|| message!("site-name").to_string())
    }

    fn get_read_options(&self) -> ReadOptions {
        ReadOptions { encoding: self.encoding.clone(), ..ReadOptions::default() }
    }
}

/// Only the fields that the list shows, since it is fetched whole.
fn line_in_list(SongEntry { title, artist, transliteration, jacket, page, charts }: &SongEntry) -> Value {
    let thumbnail = charts.iter().find_map(|chart| chart.picture.as_ref());
    let charts: Vec<Value> =
        charts.iter().map(|chart| json!([chart.label, chart.game, chart.level])).collect();
    json!({ "title": title, "artist": artist, "transliteration": transliteration, "jacket": jacket, "thumbnail": thumbnail, "page": page, "charts": charts })
}

fn base_url(text: &str) -> Result<String, String> {
    let is_absolute =
        ["https://", "http://"].iter().any(|scheme| text.len() > scheme.len() && text.starts_with(scheme));
    let is_plain = is_absolute && !text.contains(['?', '#', ' ']);
    is_plain
        .then(|| format!("{}/", text.trim_end_matches('/')))
        .ok_or_else(|| message!("not-a-base-url").to_string())
}
