use super::{Effects, Laser, Spin};
use crate::model::Note;

/// The white buttons, A to D.
pub const BT_LANES: usize = 4;
/// The orange buttons, L and R.
pub const FX_LANES: usize = 2;
/// The game measures time in pulses.
pub(crate) const PULSES_PER_BEAT: u32 = 240;

/// Everything on a chart's track.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Objects {
    /// The BT lanes from the left, then the FX lanes.
    pub buttons: [Vec<Note>; BT_LANES + FX_LANES],
    /// The left knob's sections, then the right's; each in order, never overlapping.
    pub lasers: [Vec<Laser>; 2],
    /// In order of beat.
    pub spins: Vec<Spin>,
    /// Sound and camera.
    pub effects: Effects,
}

impl Objects {
    /// The BT lanes, from the left.
    pub fn bt(&self) -> &[Vec<Note>] {
        &self.buttons[..BT_LANES]
    }

    /// The FX lanes, from the left.
    pub fn fx(&self) -> &[Vec<Note>] {
        &self.buttons[BT_LANES..]
    }

    /// The laser and the index of the point of a slam at a spin's beat, one going its way if there is one.
    pub fn slam_of(&self, spin: &Spin) -> Option<(&Laser, usize)> {
        // One section may end at the beat where the next begins.
        let lasers = self
            .lasers
            .iter()
            .flat_map(|knob| knob[knob.partition_point(|laser| laser.end() < spin.beat)..].iter().take(2));
        let points =
            lasers.map(|laser| (laser, laser.points.partition_point(|point| point.beat < spin.beat)));
        let slams = points.filter(|(laser, index)| {
            laser.points.get(*index).is_some_and(|point| point.beat == spin.beat && point.is_slam())
        });
        slams.min_by_key(|(laser, index)| laser.points[*index].direction() != spin.direction)
    }
}
