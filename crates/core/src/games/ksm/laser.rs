use serde::{Serialize, Serializer};

use crate::model::Beat;

/// One unbroken section of a laser.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Laser {
    /// 0 is the left knob, 1 the right.
    pub knob: u8,
    /// A wide laser travels twice as far.
    pub wide: bool,
    /// In order, and never empty. A lone point is a slam.
    pub points: Vec<LaserPoint>,
}

/// Positions run from 0 (left) to 1 (right), in a wide section too.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LaserPoint {
    /// Where it is.
    pub beat: Beat,
    /// The position at which the laser arrives.
    pub from: f64,
    /// The position from which it leaves.
    pub to: f64,
    /// The shape of the segment that leaves this point; straight if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(type = "[number, number]"))]
    pub curve: Option<Curve>,
}

/// The control point of a quadratic Bézier from (0, 0) to (1, 1).
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Curve {
    /// Along the segment's length.
    pub time: f64,
    /// Along its way across the track.
    pub travel: f64,
}

/// A turn of the whole highway, set off by a slam.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Spin {
    /// The beat of its slam.
    pub beat: Beat,
    /// How far it turns.
    pub kind: SpinKind,
    /// The way that its slam goes.
    pub direction: Side,
    /// How long it takes.
    pub length: Beat,
}

/// How far the highway turns.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum SpinKind {
    /// All the way round.
    Full,
    /// Part of the way, and back.
    Half,
    /// From side to side.
    Swing,
}

/// A way across the track.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// Toward position 0.
    Left,
    /// Toward position 1.
    Right,
}

impl Laser {
    /// The beat of its first point.
    pub fn start(&self) -> Beat {
        self.points[0].beat
    }

    /// The beat of its last point.
    pub fn end(&self) -> Beat {
        self.points[self.points.len() - 1].beat
    }

    /// Where the knob is between the section's first point and its last.
    pub fn position_at(&self, beat: Beat) -> Option<f64> {
        let next_index = self.points.partition_point(|point| point.beat <= beat);
        let (point, next) = (self.points.get(next_index.checked_sub(1)?)?, self.points.get(next_index)?);
        let elapsed = (beat - point.beat).0 / (next.beat - point.beat).0;
        Some(
            point.to + (next.from - point.to) * point.curve.map_or(elapsed, |curve| curve.travel_at(elapsed)),
        )
    }

    /// One of this section's positions on a normal laser's scale: from -0.5 to 1.5 if it is wide.
    pub fn on_normal_scale(&self, position: f64) -> f64 {
        if self.wide { 2.0 * position - 0.5 } else { position }
    }
}

impl LaserPoint {
    /// Whether the laser jumps here.
    pub fn is_slam(&self) -> bool {
        self.from != self.to
    }

    /// The way that a slam goes.
    pub fn direction(&self) -> Side {
        if self.to < self.from { Side::Left } else { Side::Right }
    }
}

impl Curve {
    /// `None` for a control point on the diagonal, which makes a straight line.
    pub(crate) fn new(time: f64, travel: f64) -> Option<Self> {
        let curve = Self { time: time.clamp(0.0, 1.0), travel: travel.clamp(0.0, 1.0) };
        (curve.time != curve.travel).then_some(curve)
    }

    /// The Bézier's parameter after the fraction `elapsed` of the segment's length.
    pub fn parameter_at(self, elapsed: f64) -> f64 {
        if elapsed <= 0.0 {
            return 0.0;
        }
        // The textbook root divides by zero when `time` is 0.5, as it is in most real curves.
        let discriminant = self.time * self.time + (1.0 - 2.0 * self.time) * elapsed;
        (elapsed / (self.time + discriminant.max(0.0).sqrt())).min(1.0)
    }

    /// The fraction of the way travelled after the fraction `elapsed` of the segment's length.
    ///
    /// ```
    /// let curve = lanesheet_core::games::ksm::Curve { time: 0.2, travel: 0.8 };
    /// assert!((curve.travel_at(0.5) - 0.776984).abs() < 1e-6);
    /// ```
    pub fn travel_at(self, elapsed: f64) -> f64 {
        let t = self.parameter_at(elapsed);
        2.0 * t * (1.0 - t) * self.travel + t * t
    }
}

impl Serialize for Curve {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.time, self.travel].serialize(serializer)
    }
}
