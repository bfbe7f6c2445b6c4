//! Publishing one upload: a zip, pictures and a page for each song.

use std::collections::HashMap;

use anyhow::{Context, Result};
use lanesheet_core::{ChartId, message};
use lanesheet_files::{Listing, ReadOptions, Song};

use super::Args;
use super::bundle::{Bundler, SongBundle};
use super::page_names::PageNames;
use super::pages::{self, SongPage};
use super::plan::{SitePlan, SongPlan};
use crate::input::Input;
use crate::uploads::entries::{ChartEntry, SongEntry};
use crate::uploads::jobs::Job;
use crate::uploads::record::Record;
use crate::uploads::{Generator, Output};
use crate::{fonts, picture};

pub struct Songs<'a> {
    pub args: &'a Args,
    pub plan: &'a SitePlan,
}

impl Generator for Songs<'_> {
    fn settings(&self) -> String {
        format!("{:?}", (&self.args.base_url, &self.args.title, &self.args.encoding, fonts::installed()))
    }

    fn describe_job(&self, job: &Job) -> String {
        format!("{:?}", self.plan.get_songs(job))
    }

    fn read_options(&self) -> ReadOptions {
        self.args.get_read_options()
    }

    fn make(&self, output: &Output, job: &Job, input: &Input, record: &mut Record) -> Result<()> {
        let plans: HashMap<&ChartId, &SongPlan> = (self.plan.get_songs(job).iter())
            .filter_map(|plan| Some((&plan.manifest.charts.first()?.0, plan)))
            .collect();
        let mut bundler = Bundler::new(job, input, self.read_options());
        for song in input.songs() {
            let Some(plan) = song.charts.iter().find_map(|chart| plans.get(&chart.id)) else { continue };
            let bundle = bundler.bundle(song, plan, &output.folder);
            let bundle = bundle
                .with_context(|| message!("cannot-write", path = output.folder.display().to_string()))?;
            if let Some(bundle) = bundle {
                self.publish(output, song, &plan.names, bundle, record)?;
            }
        }
        bundler.failures.into_iter().for_each(|failure| record.add_failure(job, failure));
        Ok(())
    }
}

impl Songs<'_> {
    fn publish(
        &self,
        output: &Output,
        song: &Song,
        names: &PageNames,
        bundle: SongBundle,
        record: &mut Record,
    ) -> Result<()> {
        let [zip, card, thumbnail, page] = [("", "zip"), ("card", "png"), ("sheet", "png"), ("", "html")]
            .map(|(kind, extension)| names.get_name(kind, extension));
        let zip_size = bundle.zip.persist(output.claim(&zip, record)?)?.metadata()?.len();
        picture::write_card(&output.claim(&card, record)?, &bundle.card, bundle.jacket.as_ref())?;
        picture::write_thumbnail(&output.claim(&thumbnail, record)?, &bundle.thumbnail)?;

        let entry_of = |(listing, _): &(Listing, _)| ChartEntry::of(listing, &zip, Some(thumbnail.clone()));
        let entry = SongEntry {
            jacket: bundle.jacket.as_ref().map(|jacket| output.write_jacket(jacket, record)).transpose()?,
            page: Some(page.clone()),
            charts: bundle.charts.iter().map(entry_of).collect(),
            ..SongEntry::of(song)
        };
        let content = SongPage {
            song: &entry,
            charts: &bundle.charts,
            name: &page,
            card: &card,
            zip: (&zip, zip_size),
        };
        pages::write(&output.claim(&page, record)?, pages::song(self.args, &content))?;
        record.songs.push(entry);
        Ok(())
    }
}
