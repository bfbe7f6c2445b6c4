//! What technique adds to the gutter: the time and combo at each measure, the passages and the patterns.

use lanesheet_core::games::Technique;
use lanesheet_core::{Beat, Chart, Seconds, SortByNumber, message};

use crate::paint::{Label, LabelKind};

/// A pattern is named again once it has not been seen for this long.
const RELABEL_AFTER: Seconds = Seconds(1.0);

pub(super) fn labels(chart: &Chart, technique: &Technique) -> Vec<Label> {
    let timing = &chart.timing;
    let measures = timing.measures().iter().zip(chart.combo(0).by_measure(timing)).map(|(measure, combo)| {
        let text = message!("time-and-combo", time = timing.time_at(measure.beat).clock(), combo = combo);
        Label::new(measure.beat, LabelKind::Progress, text.to_string())
    });
    let passages = (1..).zip(chart.passages(technique)).map(|(rank, passage)| {
        let text = message!("passage-rank", rank = rank, pattern = passage.name);
        Label::new(passage.beat, LabelKind::Section, text.to_string())
    });
    let mut labels: Vec<Label> = measures.chain(passages).collect();

    // Only a note's most notable pattern is named, or every hand-trip would also be labelled one-hand.
    let (mut firsts, mut plays) = (Vec::<(Beat, &str)>::new(), technique.plays.iter());
    chart.objects.game().for_each(&mut |object| {
        firsts.extend(
            plays.next().and_then(|play| play.patterns.first()).map(|pattern| (object.beat(), pattern.code)),
        );
    });
    firsts.sort_by_number(|(beat, _)| *beat);
    for pattern in technique.patterns.iter().filter(|pattern| pattern.strain > 0.0) {
        let (name, mut last_seen) = (pattern.name.to_string(), Seconds(f64::NEG_INFINITY));
        for (beat, _) in firsts.iter().filter(|(_, code)| *code == pattern.code) {
            let time = timing.time_at(*beat);
            if time - std::mem::replace(&mut last_seen, time) > RELABEL_AFTER {
                labels.push(Label::with_text(*beat, LabelKind::Pattern, &name));
            }
        }
    }
    labels
}
