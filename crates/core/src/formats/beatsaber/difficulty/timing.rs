use lanesheet_locales::message;

use super::builder::DifficultyBuilder;
use super::lists::Path;
use crate::formats::beatsaber::audio_data::AudioData;
use crate::formats::beatsaber::difficulty_info::DifficultyInfo;
use crate::games::beatsaber::Objects;
use crate::model::{Beat, Code, Limit, Measure, Place, Signature, SortByNumber, Tempo, Timing, TimingParts};

/// How far a wall or an arc may lengthen the chart. Decorative walls can run on for thousands of beats.
const MAX_OVERRUN: Beat = Beat(64.0);
/// An editor's grid that is finer than this only shifts the beat lines, and is not drawn.
const MIN_COUNT: f64 = 1.0 / 16.0;

pub(super) fn read(
    file: &mut DifficultyBuilder,
    difficulty: &DifficultyInfo,
    audio_data: Option<&AudioData>,
) -> Result<TimingParts, Limit> {
    let base_bpm = difficulty.bpm.unwrap_or(Timing::DEFAULT_BPM);
    let mut timing = TimingParts::default();
    match audio_data.filter(|_| file.is_v4()) {
        Some(audio_data) => audio_data.set_tempos(&mut timing),
        None => timing.tempos = own_tempos(file, difficulty),
    }

    // Only the part of the shift that is less than a measure matters.
    let shift = (difficulty.editor_offset.0 * base_bpm / 60.0 + 2.0).rem_euclid(4.0) - 2.0;
    let mut bars = vec![Measure::new(Beat::ZERO, Signature::COMMON)];
    file.grid_changes.sort_by_number(|grid_change| grid_change.beat);
    if shift.abs() > 1e-3 && file.grid_changes.first().is_none_or(|change| change.beat.0 > 4.0 + shift) {
        bars.push(Measure::new(Beat(4.0 + shift), Signature::COMMON));
    }
    for change in file.grid_changes.iter().filter(|change| change.bpm > 0.0) {
        let count = Beat((base_bpm / change.bpm).clamp(MIN_COUNT, 1.0 / MIN_COUNT));
        bars.push(Measure { beat: change.beat.max(Beat::ZERO), signature: Signature::COMMON, count });
    }
    timing.generate_measures(&bars, last_beat(&file.objects)?)?;
    Ok(timing)
}

/// The info file's tempo, then the difficulty's own events, of which one at beat 0 replaces it.
fn own_tempos(file: &mut DifficultyBuilder, difficulty: &DifficultyInfo) -> Vec<Tempo> {
    let mut events = std::mem::take(&mut file.tempos);
    if file.version.is_none_or(|version| version < (2, 5)) {
        for &(tempo, index) in file.old_tempos.iter().filter(|(tempo, _)| tempo.bpm > 0.0) {
            let path = Path { parent: "", list: "_events", index };
            let message = message!("old-tempo-event");
            file.report.add(Code::OldTempoEvent, Place::path(&path).at(tempo.beat), message);
            events.push(tempo);
        }
    }
    events.sort_by_number(|event| event.beat);

    if difficulty.bpm.is_none() && events.first().is_none_or(|first| first.beat > Beat::ZERO) {
        let message = message!("assumed-tempo", bpm = Timing::DEFAULT_BPM);
        file.report.add(Code::AssumedTempo, Place::default(), message);
    } else if file.is_v4() {
        let message = message!("missing-audio-data");
        file.report.add(Code::MissingAudioData, Place::default(), message);
    }
    let base = Tempo { beat: Beat::ZERO, bpm: difficulty.bpm.unwrap_or(Timing::DEFAULT_BPM) };
    [base]
        .into_iter()
        .chain(events)
        .map(|tempo| Tempo { beat: tempo.beat.max(Beat::ZERO), ..tempo })
        .collect()
}

fn last_beat(objects: &Objects) -> Result<Beat, Limit> {
    let Objects { notes, bombs, walls, arcs, chains, .. } = objects;
    let taps = notes
        .iter()
        .map(|note| (note.beat, note.beat))
        .chain(bombs.iter().map(|bomb| (bomb.beat, bomb.beat)));
    let sliders = arcs
        .iter()
        .map(|arc| (arc.beat, arc.tail_beat))
        .chain(chains.iter().map(|chain| (chain.beat, chain.tail_beat)));
    let (mut last_start, mut last_end) = (Beat::ZERO, Beat::ZERO);
    for (start, end) in
        taps.chain(sliders).chain(walls.iter().map(|wall| (wall.beat, wall.beat + wall.length)))
    {
        Limit::Beats.check(start.0.abs())?;
        (last_start, last_end) = (last_start.max(start), last_end.max(end));
    }
    Ok(last_start.max((last_end - Beat(1e-3)).min(last_start + MAX_OVERRUN)))
}
