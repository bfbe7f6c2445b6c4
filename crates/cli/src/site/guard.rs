//! Which directories a site may be written to, and which it takes no songs from.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use lanesheet_core::message;
use lanesheet_files::ReadOptions;

use crate::uploads::names::{self, SONGS, VIEWER};
use crate::uploads::{TreeArgs, jobs};

/// Whether to skip a directory: an earlier site would bring back removed songs, and the viewer has sample songs.
pub fn is_generated_directory(directory: &Path) -> bool {
    directory.ends_with("node_modules") || names::is_part_of_site(directory)
}

/// Refuses a directory with songs or with someone else's pages, since a site overwrites those and is published whole.
pub fn check_output(TreeArgs { root, output, .. }: &TreeArgs) -> Result<()> {
    let Ok(directory) = output.canonicalize() else { return Ok(()) };
    let path = output.display().to_string();
    ensure!(!root.canonicalize()?.starts_with(&directory), message!("site-holds-input", path = &path));
    let is_taken = ["index.html", "songs.json", SONGS, VIEWER].iter().any(|name| output.join(name).exists());
    let records = names::records(&output.join(SONGS));
    ensure!(
        !is_taken || records.is_dir() && !output.join(SONGS).join(names::INDEX).exists(),
        message!("foreign-site", path = &path)
    );

    let own_directories = [SONGS, VIEWER].map(|name| directory.join(name));
    let is_generated = |path: &Path| {
        let mut directories = path.ancestors().take_while(|above| *above != directory);
        directories
            .any(|above| own_directories.iter().any(|own| own == above) || is_generated_directory(above))
    };
    let jobs = jobs::find(&directory, is_generated)?.jobs;
    if let Some(song) = jobs.iter().find(|job| job.host().open(job.is_folder, ReadOptions::default()).is_ok())
    {
        bail!(message!("site-holds-song", path = path, song = &song.name));
    }
    Ok(())
}
