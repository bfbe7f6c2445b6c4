//! Reading one of a file's charts.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use lanesheet_locales::message;

use super::combo::Ticks;
use super::dialect::{Dialect, is_timing_tag};
use super::heading::{self, ChartFields};
use super::outline::Outline;
use super::tags::{Tag, find_last, tags};
use super::timing_tags::TimingTags;
use super::{combo, rows};
use crate::chart::{Chart, Meta};
use crate::formats::heading::{Reader, fingerprint};
use crate::formats::lines::Lines;
use crate::formats::{ReadError, TextFile, freeze};
use crate::games::panel::{self, Layout};
use crate::games::{GameId, Objects};
use crate::model::{Beat, BpmRange, Code, Place, Report, Timing, Warp};

/// What listing found out about a file, which all of its charts share.
pub(super) struct SongOutline {
    dialect: Dialect,
    is_edit: bool,
    /// Of the song's tags that reading a chart needs.
    tag_ranges: Vec<Range<usize>>,
    report: Report,
    /// Set when the first chart of an `.edit` is read with its simfile.
    simfile: OnceLock<SimfileHeader>,
}

/// What the charts of an `.edit` need from their simfile.
struct SimfileHeader {
    meta: Meta,
    dialect: Dialect,
    /// Only the tags that reading a chart needs.
    text: String,
}

pub(super) struct ChartReader {
    pub song: Arc<SongOutline>,
    /// Of the chart's own tags.
    pub range: Range<usize>,
    /// The problems that listing found within that range.
    pub report: Report,
    pub meta: Meta,
    pub layout: &'static Layout,
}

impl SongOutline {
    pub fn new(outline: &Outline<'_>, is_edit: bool) -> Self {
        let (dialect, report) = (outline.dialect, outline.report.clone());
        Self { dialect, is_edit, tag_ranges: list_needed_ranges(outline), report, simfile: OnceLock::new() }
    }
}

impl SimfileHeader {
    fn read(file: &TextFile) -> Result<Self, ReadError> {
        let outline = Outline::read(&file.text)?;
        let text =
            list_needed_ranges(&outline).into_iter().flat_map(|range| [&file.text[range], "\n;"]).collect();
        Ok(Self { meta: heading::of_song(&outline.song_tags, &file.path), dialect: outline.dialect, text })
    }
}

impl Reader for ChartReader {
    fn has_cached_companions(&self) -> bool {
        self.song.simfile.get().is_some()
    }

    /// The only companion is the simfile of an `.edit`.
    fn read(&self, file: &TextFile, companions: &[TextFile]) -> Result<Chart, ReadError> {
        let Self { song, range, layout, .. } = self;
        let text = file.text.as_str();
        let mut report = song.report.clone();
        report.extend(&self.report);
        let own_tags: Vec<Tag<'_>> = tags(text, range.clone()).collect();
        if own_tags.is_empty() {
            return Err(ReadError::no_measures());
        }
        let fields = ChartFields::of(&own_tags, song.dialect, song.is_edit);

        let mut meta = self.meta.clone();
        let mut song_dialect = song.dialect;
        let mut song_tags: Vec<Tag<'_>> =
            song.tag_ranges.iter().flat_map(|range| tags(text, range.clone())).collect();
        if let Some(simfile) = companions.first().filter(|_| !self.has_cached_companions()) {
            _ = song.simfile.set(SimfileHeader::read(simfile)?);
        }
        if let Some(simfile) = song.simfile.get() {
            meta = heading::of_chart(&simfile.meta, &fields, layout);
            song_dialect = simfile.dialect;
            // Past the end of this file, so that their problems are left to the simfile's own charts.
            song_tags =
                tags(&simfile.text, 0..simfile.text.len()).map(|tag| tag.shift(text.len() + 1)).collect();
        } else if song.is_edit {
            report.add(Code::BadTempo, Place::line(0), message!("edit-without-song"));
        }
        fields.check(&meta, &mut report);

        let notes = fields.notes.ok_or_else(ReadError::no_measures)?;
        let (mut steps, length) = rows::read(notes, song.dialect, layout, &mut report)?;
        let last_step = steps.iter().map(|step| step.end).fold(Beat::ZERO, Beat::max);
        let song_timing = TimingTags::new(song_dialect, song_tags.iter().copied(), &mut report);
        let has_display_bpm = [fields.display_bpm, find_last(&song_tags, "DISPLAYBPM").unwrap_or_default()]
            .iter()
            .any(|value| !value.text().is_empty());
        let song_bpm =
            (layout.game == GameId::Pump && !has_display_bpm).then(|| find_song_bpm(&song_timing)).flatten();
        let own_timing = TimingTags::new(song.dialect, own_tags.iter().copied(), &mut report);
        let mut timed =
            song_timing.override_with(own_timing, &mut report).read(last_step, length, &mut report)?;

        let frozen = freeze::remove_endless(&mut timed.parts, &mut steps, range.start as u32, &mut report);
        let timing = Timing::new(std::mem::take(&mut timed.parts))?;
        timed.fakes.extend(frozen.map(|beat| Warp { beat: beat + Beat(1e-6), end: Beat(f64::MAX) }));
        let ticks = Ticks::new(&timed.tick_counts, &timed.fakes, &timed.factors, &timing);
        for step in &mut steps {
            step.is_fake |= ticks.is_unplayed(step.beat);
        }
        let combo = combo::runs(&steps, layout, &ticks, &timed.factors);
        meta.display_bpm =
            meta.display_bpm.or(song_bpm.filter(|bpm| !bpm.is_same_as(timing.group_tempos().range())));

        let mut lines = Lines::new(text);
        report
            .renumber(|offset| (offset as usize <= text.len()).then(|| lines.line_at(offset as usize, text)));
        let objects = panel::Objects { layout, steps, combo, jumps: Vec::new(), factors: timed.factors };
        let ranges = [0..song.tag_ranges.last().map_or(0, |tag| tag.end), range.clone()];
        Ok(Chart {
            meta,
            objects: Objects::Panel(Arc::new(objects)),
            comments: timed.labels,
            diagnostics: report.finish(&timing),
            fingerprint: fingerprint(&ranges.map(|range| text.get(range).unwrap_or_default())),
            timing,
        })
    }
}

/// The ranges of the song's tags that reading a chart needs.
fn list_needed_ranges(outline: &Outline<'_>) -> Vec<Range<usize>> {
    let needed = outline.song_tags.iter().filter(|tag| is_timing_tag(tag) || tag.is("DISPLAYBPM"));
    needed.map(|tag| tag.start..tag.end).collect()
}

/// The song's tempo, if it has just one. A Pump file states the tempo there, and writes its charts at fractions and
/// multiples of it, each with tempos of its own.
fn find_song_bpm(song_timing: &TimingTags<'_>) -> Option<BpmRange> {
    match song_timing.read_entries("BPMS", &mut Report::default())[..] {
        [only] => BpmRange::new(only.value(), only.value()),
        _ => None,
    }
}
