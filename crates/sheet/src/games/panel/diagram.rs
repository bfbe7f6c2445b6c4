//! The pads from above, with the panels that are down and the feet on them.

use kurbo::{Point, Rect, Size, Vec2};
use lanesheet_core::games::panel::{Layout, Objects, Panel, Step};
use lanesheet_core::games::{Limb, Object, Technique};
use lanesheet_core::{Beat, Seconds};

use crate::color::Color;
use crate::paint::{Frame, Letter};

const PANEL: f64 = 32.0;
const PAD: f64 = 3.0 * PANEL + 6.0;
/// How long a panel stays lit after its step.
const GLOW: Seconds = Seconds(0.12);
/// A foot that has taken none of this many recent steps is not drawn.
const RECENT: usize = 48;

pub(super) fn size(layout: &Layout) -> Size {
    Size::new(PAD * (layout.pads() - 1) as f64 + 3.0 * PANEL, 3.0 * PANEL)
}

pub(super) fn paint(
    frame: &mut Frame<'_>,
    objects: &Objects,
    (now, technique): (Beat, &Technique),
    color_of: impl Fn(&Frame<'_>, &Step) -> Color,
) {
    let Objects { layout, steps, .. } = objects;
    let centre = |frame: &Frame<'_>, lane: u8| {
        let Panel { pad, x, y } = layout.panel(lane.into());
        Point::new(
            (PAD * f64::from(pad) + PANEL * (1.5 + f64::from(x))) * frame.ratio,
            PANEL * (1.5 - f64::from(y)) * frame.ratio,
        )
    };
    let fill = |frame: &mut Frame<'_>, lane: u8, color: Color| {
        let panel =
            Rect::from_center_size(centre(frame, lane), Size::new(1.0, 1.0) * frame.px(PANEL - 2.0)).round();
        frame.rect(panel.x0..panel.x1, panel.y0..panel.y1, color);
    };
    (0..layout.lanes() as u8).for_each(|lane| fill(frame, lane, frame.theme.raised));

    let past = objects.iter().zip(&technique.plays).take(steps.partition_point(|step| step.beat <= now));
    let recent: Vec<_> = past
        .rev()
        .take(RECENT)
        .filter_map(|(step, play)| Some((step.0, (step.player(), step.0.player, play.limb?))))
        .collect();
    let lit_since = frame.timing.beat_at(frame.timing.time_at(now) - GLOW);
    for (step, _) in recent.iter().filter(|(step, _)| step.end >= lit_since) {
        fill(frame, step.lane, color_of(frame, step));
    }
    for (index, (last, foot)) in recent.iter().enumerate() {
        if recent[..index].iter().all(|(_, other)| other != foot) {
            // A bracket's foot stands between its two panels.
            let under = recent.iter().filter(|(step, other)| other == foot && step.end >= last.beat);
            let sum: Vec2 = under.clone().map(|(step, _)| centre(frame, step.lane).to_vec2()).sum();
            let is_right = foot.2 == Limb::Right;
            let aside = Vec2::new(frame.px(3.0) * if is_right { 1.0 } else { -1.0 }, 0.0);
            Letter::of(foot.2).paint(
                frame,
                (sum / under.count() as f64 + aside).to_point(),
                11.0,
                Letter::disc(is_right),
            );
        }
    }
}
