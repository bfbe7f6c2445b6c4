//! Effects, sounds and comments, as labels beside the notes.

use lanesheet_core::games::ksm::{BT_LANES, Effects, FxEvent};
use lanesheet_core::{Marker, message};

use super::colors::{FX, LASERS};
use crate::paint::{Label, LabelKind};
use crate::view::Layer;

pub(super) fn labels(layers: &[Layer], effects: &Effects, comments: &[Marker]) -> Vec<Label> {
    let of_fx = |events: &[FxEvent]| -> Vec<Label> {
        let text = |event: &FxEvent| {
            format!("{} {}", ["L", "R"][event.lane - BT_LANES], event.name.replace(';', " "))
        };
        events
            .iter()
            .filter(|event| !event.name.is_empty())
            .map(|event| Label::with_text(event.beat, LabelKind::Words(FX), &text(event)))
            .collect()
    };
    let of_markers = |markers: &[Marker], kind: LabelKind, word: fn(&str) -> String| -> Vec<Label> {
        markers.iter().map(|marker| Label::with_text(marker.beat, kind, &word(&marker.text))).collect()
    };
    let of_layer = |layer: &Layer| match layer {
        Layer::Effects => of_fx(&effects.fx_effects),
        Layer::Sounds => of_fx(&effects.key_sounds),
        Layer::Filters => of_markers(&effects.filters, LabelKind::Setting(LASERS[0]), str::to_owned),
        Layer::Comments => of_markers(comments, LabelKind::Section, str::to_owned),
        Layer::Tilt => of_markers(&effects.tilt_modes, LabelKind::Remark, |mode| {
            message!("tilt-mode", mode = mode).to_string()
        }),
        Layer::Zoom | Layer::Speed => Vec::new(),
    };
    Layer::ALL.iter().filter(|layer| layers.contains(layer)).flat_map(of_layer).collect()
}
