use super::{BT_LANES, Objects, Side};

pub(super) fn mirror(objects: &mut Objects) {
    let (bt, fx) = objects.buttons.split_at_mut(BT_LANES);
    bt.reverse();
    fx.reverse();
    objects.lasers.reverse();
    // Rounded, so that 0.3 and 0.7 turn into each other exactly.
    let across = |position: f64| ((1.0 - position) * 1e12).round() / 1e12;
    for laser in objects.lasers.iter_mut().flatten() {
        laser.knob = 1 - laser.knob;
        laser
            .points
            .iter_mut()
            .for_each(|point| (point.from, point.to) = (across(point.from), across(point.to)));
    }
    for spin in &mut objects.spins {
        spin.direction = if spin.direction == Side::Left { Side::Right } else { Side::Left };
    }
    let effects = &mut objects.effects;
    effects.fx_effects.iter_mut().chain(&mut effects.key_sounds).for_each(|event| event.lane ^= 1);
    let sideways = effects
        .graphs
        .iter_mut()
        .filter(|graph| matches!(graph.name, "tilt" | "zoom_side") || graph.name.starts_with("rotation_deg"));
    sideways
        .flat_map(|graph| &mut graph.points)
        .for_each(|point| (point.from, point.to) = (-point.from, -point.to));
}
