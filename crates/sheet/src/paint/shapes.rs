use kurbo::{PathEl, Point, Rect};

/// A closed shape with straight sides.
pub(crate) fn polygon(corners: &[(f64, f64)]) -> Vec<PathEl> {
    let mut shape = polyline(corners.iter().copied());
    shape.push(PathEl::ClosePath);
    shape
}

pub(crate) fn polyline(corners: impl IntoIterator<Item = impl Into<Point>>) -> Vec<PathEl> {
    let mut corners = corners.into_iter().map(Into::into);
    corners.next().map(PathEl::MoveTo).into_iter().chain(corners.map(PathEl::LineTo)).collect()
}

/// The unit circle, as four quarters counter-clockwise from (1, 0).
pub(crate) fn circle() -> [PathEl; 5] {
    const ARM: f64 = 0.552_285;
    let quarter = |x: f64, y: f64| {
        PathEl::CurveTo(
            Point::new(x - y * ARM, y + x * ARM),
            Point::new(x * ARM - y, y * ARM + x),
            Point::new(-y, x),
        )
    };
    [
        PathEl::MoveTo(Point::new(1.0, 0.0)),
        quarter(1.0, 0.0),
        quarter(0.0, 1.0),
        quarter(-1.0, 0.0),
        quarter(0.0, -1.0),
    ]
}

/// Diagonal lines across `area`, which line up with those of any neighbouring area.
pub(crate) fn hatch(area: Rect, spacing: f64) -> Vec<PathEl> {
    let (first, last) =
        (((area.y0 - area.x1) / spacing).ceil() as i32, ((area.y1 - area.x0) / spacing).floor() as i32);
    let line = |index: i32| {
        let intercept = f64::from(index) * spacing;
        let (left, right) = (area.x0.max(area.y0 - intercept), area.x1.min(area.y1 - intercept));
        [
            PathEl::MoveTo(Point::new(left, left + intercept)),
            PathEl::LineTo(Point::new(right, right + intercept)),
        ]
    };
    (first..=last).flat_map(line).collect()
}
