//! The places where a foot can stand, and how they lie to each other. A panel is one unit wide.

use crate::games::Limb;
use crate::games::panel::{Layout, Panel};

/// A set of panels, with a bit for each lane.
pub(super) type Panels = u16;
/// An index into [`Floor::places`].
pub(super) type PlaceId = u8;

/// How far apart two feet can be, from side to side.
const MAX_STANCE_WIDTH: f32 = 4.0;

/// One panel, two under a heel and a toe, or none.
pub(super) struct Place {
    pub panels: Panels,
    pub x: f32,
    y: f32,
}

pub(super) struct Floor {
    /// One per lane, then the two that a dancer starts from, then the brackets.
    places: Vec<Place>,
    /// From each place to each: the distance, and the angle in quarter turns from straight across.
    bearings: Vec<(f32, f32)>,
    lanes: usize,
    /// The panels that are left or right of their pad's centre.
    pub sides: Panels,
}

/// How a dancer stands after a row.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Stance {
    /// The left foot's and the right's.
    pub feet: [PlaceId; 2],
    pub stepped: [bool; 2],
    /// The side that the dancer has last turned to. It tells a spin from turning back.
    pub is_right_ahead: bool,
}

impl Place {
    pub fn is_bracket(&self) -> bool {
        self.panels.count_ones() == 2
    }
}

impl Floor {
    /// `pad` is the dancer's own, if each has one.
    pub fn new(layout: &Layout, pad: Option<u8>) -> Self {
        let lanes = layout.lanes();
        let single = |lane: usize| {
            let Panel { pad, x, y } = layout.panel(lane);
            Place { panels: 1 << lane, x: f32::from(3 * pad) + f32::from(x), y: y.into() }
        };
        let middle = pad.map_or(1.5 * (layout.pads() - 1) as f32, |pad| f32::from(3 * pad));
        let mut places: Vec<Place> = (0..lanes).map(single).collect();
        places.extend([-0.5, 0.5].map(|side| Place { panels: 0, x: middle + side, y: 0.0 }));
        for (a, b) in (0..lanes).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let (a, b) = (single(a), single(b));
            if (a.x - b.x).abs() <= 1.0 && (a.y - b.y).abs() <= 1.0 {
                places.push(Place {
                    panels: a.panels | b.panels,
                    x: a.x.midpoint(b.x),
                    y: a.y.midpoint(b.y),
                });
            }
        }
        let bearing = |from: &Place, to: &Place| {
            let (across, ahead) = (to.x - from.x, to.y - from.y);
            ((across * across + ahead * ahead).sqrt(), ahead.atan2(across) / std::f32::consts::FRAC_PI_2)
        };
        let bearings =
            places.iter().flat_map(|from| places.iter().map(move |to| bearing(from, to))).collect();
        let sides = (0..lanes).map(|lane| Panels::from(layout.panel(lane).x != 0) << lane).sum();
        Self { places, bearings, lanes, sides }
    }

    pub fn start(&self) -> Stance {
        Stance {
            feet: [0, 1].map(|foot| self.lanes as PlaceId + foot),
            stepped: [false; 2],
            is_right_ahead: false,
        }
    }

    pub fn place(&self, id: PlaceId) -> &Place {
        &self.places[usize::from(id)]
    }

    pub fn distance(&self, from: PlaceId, to: PlaceId) -> f32 {
        self.bearing(from, to).0
    }

    /// In quarter turns from facing the screen, from -2 to 2. It is positive with the right foot ahead.
    pub fn turn(&self, [left, right]: [PlaceId; 2]) -> f32 {
        self.bearing(left, right).1
    }

    pub fn is_crossed(&self, [left, right]: [PlaceId; 2]) -> bool {
        self.place(left).x > self.place(right).x
    }

    /// Every way for two feet to press just these panels. A foot that is not needed has no place.
    pub fn coverings(&self, needed: Panels) -> Vec<[Option<PlaceId>; 2]> {
        let mut coverings = Vec::new();
        for (left, place) in (0..).zip(&self.places) {
            if place.panels == needed {
                coverings.extend([[Some(left), None], [None, Some(left)]]);
            } else if place.panels != 0 && place.panels & !needed == 0 {
                let is_the_rest = |other: &Place| {
                    other.panels == needed & !place.panels && (other.x - place.x).abs() <= MAX_STANCE_WIDTH
                };
                let right = self.places.iter().position(is_the_rest);
                coverings.extend(right.map(|right| [Some(left), Some(right as PlaceId)]));
            }
        }
        coverings
    }

    /// The foot that presses a lane or, where a hand must, the nearer one.
    pub fn foot_on(&self, stance: &Stance, lane: usize) -> Limb {
        let [left, right] = [0, 1].map(|foot| {
            let presses = stance.stepped[foot] && self.place(stance.feet[foot]).panels & (1 << lane) != 0;
            if presses { -1.0 } else { self.distance(stance.feet[foot], lane as PlaceId) }
        });
        Limb::BOTH[usize::from(right < left)]
    }

    fn bearing(&self, from: PlaceId, to: PlaceId) -> (f32, f32) {
        self.bearings[usize::from(from) * self.places.len() + usize::from(to)]
    }
}
