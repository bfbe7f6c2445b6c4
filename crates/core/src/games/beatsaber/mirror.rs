use super::{Cell, Hand, LANES, MidAnchor, Objects};

pub(super) fn mirror(objects: &mut Objects) {
    let across = |cell: &mut Cell| cell.lane = (LANES - 1) as f32 - cell.lane;
    let turned = |angle: &mut f32| *angle = (360.0 - *angle) % 360.0;
    let other = |hand: &mut Hand| *hand = if *hand == Hand::Left { Hand::Right } else { Hand::Left };
    for note in &mut objects.notes {
        across(&mut note.cell);
        other(&mut note.hand);
        note.heading = -note.heading;
        [&mut note.angle, &mut note.snapped_angle].into_iter().for_each(turned);
    }
    objects.bombs.iter_mut().for_each(|bomb| across(&mut bomb.cell));
    for wall in &mut objects.walls {
        (wall.cell.lane, wall.heading) = (LANES as f32 - wall.cell.lane - wall.width, -wall.heading);
    }
    for arc in &mut objects.arcs {
        [&mut arc.head, &mut arc.tail].into_iter().for_each(across);
        other(&mut arc.hand);
        arc.angles.iter_mut().flatten().for_each(turned);
        arc.mid_anchor = match arc.mid_anchor {
            MidAnchor::Straight => MidAnchor::Straight,
            MidAnchor::Clockwise => MidAnchor::Counterclockwise,
            MidAnchor::Counterclockwise => MidAnchor::Clockwise,
        };
    }
    for chain in &mut objects.chains {
        [&mut chain.head, &mut chain.tail].into_iter().for_each(across);
        other(&mut chain.hand);
        turned(&mut chain.angle);
    }
    objects.rotations.iter_mut().chain(&mut objects.turns).for_each(|turn| turn.degrees = -turn.degrees);
}
