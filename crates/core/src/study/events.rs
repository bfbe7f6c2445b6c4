//! What a diff compares in every game besides the objects: the heading, the timing and the comments.

use lanesheet_locales::{Message, message};

use super::figures::format_range;
use crate::chart::{Chart, Meta};
use crate::games::{Event, State, length_in_steps};
use crate::model::{Beat, Marker, Timing};

pub(super) fn shared_events(chart: &Chart) -> impl Iterator<Item = Event> {
    let comment = |mark: &Marker| Event::of_text(mark.beat, "comment", message!("event-comment"), &mark.text);
    heading_events(&chart.meta).chain(timing_events(&chart.timing)).chain(chart.comments.iter().map(comment))
}

fn heading_events(meta: &Meta) -> impl Iterator<Item = Event> {
    let number = |number: Option<f64>| number.map(|number| message!("verbatim", text = number).to_string());
    let fields = [
        ("title", message!("field-title"), Some(meta.title.clone())),
        ("subtitle", message!("field-subtitle"), meta.subtitle.clone()),
        ("artist", message!("field-artist"), Some(meta.artist.clone())),
        ("transliteration", message!("field-transliteration"), meta.transliteration.clone()),
        ("author", message!("field-author"), Some(meta.author.clone())),
        ("difficulty", message!("field-difficulty"), Some(meta.difficulty.clone())),
        ("label", message!("field-label"), meta.custom_label.clone()),
        (
            "level",
            message!("field-level"),
            number(meta.level.filter(|_| !meta.level_is_guessed).map(f64::from)),
        ),
        ("mode", message!("field-mode"), meta.mode.clone()),
        (
            "stated tempo",
            message!("field-stated-tempo"),
            meta.display_bpm.map(|range| format_range(range).to_string()),
        ),
        ("jump speed", message!("field-jump-speed"), number(meta.jump_speed)),
        ("audio", message!("field-audio"), meta.audio.clone()),
        ("jacket", message!("field-jacket"), meta.jacket.clone()),
        ("background", message!("field-background"), meta.background.clone()),
        ("video", message!("field-video"), meta.video.clone()),
        ("preview", message!("field-preview"), meta.preview.clone()),
        ("preview start", message!("field-preview-start"), number(meta.preview_start.map(f64::from))),
    ];
    fields.into_iter().filter_map(|(track, name, text)| {
        Some(Event::of_text(Beat::ZERO, track, name, &text.filter(|text| !text.is_empty())?))
    })
}

fn timing_events(timing: &Timing) -> Vec<Event> {
    let state = State::default;
    let in_milliseconds = |beat, track, name, seconds: f64| {
        let milliseconds = (seconds * 1000.0).round() + 0.0;
        let value = message!("milliseconds", milliseconds = milliseconds);
        Event::new(beat, track, name, state().numbers([milliseconds]), value)
    };
    let offset =
        in_milliseconds(Beat::ZERO, "offset", message!("event-offset"), timing.time_at(Beat::ZERO).0);
    let tempos = timing.tempos().iter().map(|tempo| {
        let value = message!("tempo", bpm = (tempo.bpm * 1e6).round() / 1e6);
        Event::new(tempo.beat, "tempo", message!("event-tempo"), state().numbers([tempo.bpm * 1e3]), value)
    });
    let stops = timing.stops().iter().map(|stop| {
        Event::new(
            stop.beat,
            "stop",
            message!("stop"),
            state().beat(stop.length),
            length_in_steps(stop.length),
        )
    });
    let delays = timing.delays().iter().map(|delay| match delay.after_notes {
        true => in_milliseconds(delay.beat, "pause", message!("stop"), delay.seconds.0),
        false => in_milliseconds(delay.beat, "delay", message!("event-delay"), delay.seconds.0),
    });
    let warps = timing.warps().iter().map(|warp| {
        Event::new(
            warp.beat,
            "warp",
            message!("warp"),
            state().beat(warp.length()),
            length_in_steps(warp.length()),
        )
    });
    let signatures = timing.signature_changes().map(|measure| {
        let state =
            state().numbers([measure.signature.numerator, measure.signature.denominator].map(f64::from));
        let value = Message::verbatim(measure.signature.to_string());
        Event::new(measure.beat, "time signature", message!("event-signature"), state, value)
    });
    [offset].into_iter().chain(tempos).chain(stops).chain(delays).chain(warps).chain(signatures).collect()
}
