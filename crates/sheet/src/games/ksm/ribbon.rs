use kurbo::{PathEl, Point, QuadBez, Vec2};

/// A band of constant horizontal width, built as one shape so that it has no seams or darker joints.
pub(super) struct Ribbon {
    /// The left side and the right, each with its distance from the centre line.
    sides: [(f64, Vec<Step>); 2],
}

#[derive(Clone, Copy)]
struct Step {
    control: Option<Point>,
    to: Point,
}

impl Ribbon {
    pub fn new(half_width: f64) -> Self {
        Self { sides: [(-half_width, Vec::new()), (half_width, Vec::new())] }
    }

    pub fn clear(&mut self) {
        self.sides.iter_mut().for_each(|(_, steps)| steps.clear());
    }

    pub fn line_to(&mut self, centre: Point) {
        self.step(None, centre);
    }

    pub fn run(&mut self, centre: QuadBez, is_curved: bool) {
        self.step(None, centre.p0);
        self.step(is_curved.then_some(centre.p1), centre.p2);
    }

    /// A square bar from one x to another, between two rises.
    pub fn slam(&mut self, from: f64, to: f64, near: f64, far: f64) {
        self.line_to(Point::new(from, near));
        for (offset, steps) in &mut self.sides {
            let leads = (to > from) == (*offset > 0.0);
            let corner = if leads { Point::new(to + *offset, near) } else { Point::new(from + *offset, far) };
            steps.push(Step { control: None, to: corner });
        }
        self.line_to(Point::new(to, far));
    }

    /// `None` if nothing has been traced.
    pub fn body(&self) -> Option<Vec<PathEl>> {
        (self.sides[0].1.len() > 1).then(|| self.outline(true, true))
    }

    /// Up the left side and down the right, open at an end where the ribbon goes on elsewhere.
    pub fn outline(&self, closed_at_start: bool, closed_at_end: bool) -> Vec<PathEl> {
        let [(_, left), (_, right)] = &self.sides;
        let draw = |control: Option<Point>, to: Point| {
            control.map_or(PathEl::LineTo(to), |control| PathEl::QuadTo(control, to))
        };
        let mut path = Vec::with_capacity(left.len() + right.len() + 2);
        path.push(PathEl::MoveTo(left[0].to));
        path.extend(left[1..].iter().map(|step| draw(step.control, step.to)));
        let turn = right[right.len() - 1].to;
        path.push(if closed_at_end { PathEl::LineTo(turn) } else { PathEl::MoveTo(turn) });
        path.extend(right.array_windows().rev().map(|[before, step]| draw(step.control, before.to)));
        match (closed_at_start, closed_at_end) {
            (true, true) => path.push(PathEl::ClosePath),
            (true, false) => path.push(PathEl::LineTo(left[0].to)),
            (false, _) => {}
        }
        path
    }

    fn step(&mut self, control: Option<Point>, centre: Point) {
        for (offset, steps) in &mut self.sides {
            let shift = Vec2::new(*offset, 0.0);
            let step = Step { control: control.map(|control| control + shift), to: centre + shift };
            if steps.last().is_none_or(|last| last.to != step.to) {
                steps.push(step);
            }
        }
    }
}
