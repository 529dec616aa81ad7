//! Finds a way for each arrow that keeps off the digits and the other arrows.
//!
//! The drawing is cut into small squares, each with a toll for passing through it. Of a few curves
//! between its ends, an arrow takes the cheapest, and then raises the tolls along it.

use super::layout::Slot;
use crate::draw::point::Point;

/// The side of a square. A line is about half as wide.
const GRAIN: f64 = 2.0;
/// How far the middle of a curve may stand off the straight line, in pitches of candidates.
const BULGES: [f64; 9] = [0.0, 0.35, 0.6, 0.85, 1.1, 1.4, 1.8, 2.3, 3.0];
/// An arrow is at least this long between its two marks, in pitches, or it would be all head.
const SHORTEST: f64 = 1.1;
/// What a pitch of bulge costs, so that an arrow is straight unless something is in its way.
const BULGE_COST: f64 = 5.0;
/// The tolls. An arrow that passes under a mark seems to end there, which is worst of all.
pub(super) const DIGIT_TOLL: f64 = 1.5;
pub(super) const MARK_TOLL: f64 = 12.0;
const ARROW_TOLL: f64 = 3.0;
const OUTSIDE_TOLL: f64 = 12.0;

/// A quadratic Bézier curve.
#[derive(Clone, Copy)]
pub(super) struct Curve {
    pub start: Point,
    pub control: Point,
    pub end: Point,
}

pub(super) struct Router {
    /// The squares along a side of the grid.
    across: usize,
    tolls: Vec<f64>,
    pitch: f64,
}

impl Router {
    /// For an empty grid with this side, whose candidates are `pitch` apart.
    pub fn new(side: f64, pitch: f64) -> Self {
        let across = (side / GRAIN) as usize;
        Self { across, tolls: vec![0.0; across * across], pitch }
    }

    /// Raises the toll of each square whose middle is in a disc to `toll`.
    pub fn obstruct(&mut self, centre: Point, radius: f64, toll: f64) {
        let reach = (radius / GRAIN).ceil() as i32;
        let snapped = |length: f64| ((length / GRAIN).floor() + 0.5) * GRAIN;
        let middle_square = Point { x: snapped(centre.x), y: snapped(centre.y) };
        for down in -reach..=reach {
            for right in -reach..=reach {
                let point = middle_square + Point { x: right.into(), y: down.into() } * GRAIN;
                if point.distance(centre) <= radius
                    && let Some(square) = self.square(point)
                {
                    self.tolls[square] = self.tolls[square].max(toll);
                }
            }
        }
    }

    /// The curve from the edge of one mark to the edge of another. There is none if they are at one
    /// place.
    pub fn route(&mut self, from: Slot, to: Slot) -> Option<Curve> {
        if from.centre == to.centre {
            return None;
        }
        let bulges = BULGES.into_iter().flat_map(|bulge| [bulge, -bulge]);
        let priced = bulges.filter_map(|bulge| {
            let whole = Curve::bulging(from.centre, to.centre, bulge * self.pitch);
            let curve = whole.between(from.radius(), to.radius())?;
            let is_long_enough = curve.length() >= SHORTEST * self.pitch;
            is_long_enough.then(|| (self.toll(curve) + BULGE_COST * bulge.abs(), curve))
        });
        let (_, cheapest) = priced.min_by(|(one, _), (other, _)| one.total_cmp(other))?;
        for point in cheapest.points() {
            self.obstruct(point, GRAIN, ARROW_TOLL);
        }
        Some(cheapest)
    }

    fn toll(&self, curve: Curve) -> f64 {
        let toll_at = |point| self.square(point).map_or(OUTSIDE_TOLL, |square| self.tolls[square]);
        // Its ends touch their own marks.
        let is_clear_of_ends = |point: &Point| {
            point.distance(curve.start) > GRAIN && point.distance(curve.end) > GRAIN
        };
        curve.points().filter(is_clear_of_ends).map(toll_at).sum()
    }

    /// `None` outside the grid.
    fn square(&self, Point { x, y }: Point) -> Option<usize> {
        let inside = 0.0..self.across as f64 * GRAIN;
        let index = |length: f64| (length / GRAIN) as usize;
        (inside.contains(&x) && inside.contains(&y)).then(|| index(y) * self.across + index(x))
    }
}

impl Curve {
    /// Its middle is `bulge` to one side of the straight line.
    pub fn bulging(start: Point, end: Point, bulge: f64) -> Self {
        let sideways = (end - start).unit().turned();
        Self { start, control: start.toward(end, 0.5) + sideways * (2.0 * bulge), end }
    }

    /// What is left without the parts that are so near its start and its end, if anything is.
    pub fn between(self, start_radius: f64, end_radius: f64) -> Option<Self> {
        // Fine enough for the ends to look exact.
        const STEP: f64 = 0.25;
        let first = self.shares(STEP).find(|&t| self.at(t).distance(self.start) >= start_radius)?;
        let last = self.shares(STEP).rfind(|&t| self.at(t).distance(self.end) >= end_radius)?;
        let control = self.blossom(first, last);
        (first < last).then(|| Self { start: self.at(first), control, end: self.at(last) })
    }

    /// Near enough: halfway between the chord and the way through the control point.
    fn length(self) -> f64 {
        let around = self.start.distance(self.control) + self.control.distance(self.end);
        (around + self.start.distance(self.end)) / 2.0
    }

    /// About one for each square that it passes.
    fn points(self) -> impl Iterator<Item = Point> {
        self.shares(GRAIN).map(move |t| self.at(t))
    }

    /// Parameters from 0 to 1, for points that are about `step` apart.
    fn shares(self, step: f64) -> impl DoubleEndedIterator<Item = f64> {
        let count = (self.length() / step) as usize + 1;
        (0..=count).map(move |index| index as f64 / count as f64)
    }

    fn at(self, t: f64) -> Point {
        self.blossom(t, t)
    }

    /// The control point of the part from `s` to `t`.
    fn blossom(self, s: f64, t: f64) -> Point {
        self.start.toward(self.control, s).toward(self.control.toward(self.end, s), t)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PITCH: f64 = 12.0;

    fn slot(x: f64, y: f64) -> Slot {
        Slot { centre: Point { x, y }, pitch: PITCH }
    }

    fn nearest(curve: Curve, point: Point) -> f64 {
        curve.points().map(|own| own.distance(point)).fold(f64::INFINITY, f64::min)
    }

    #[test]
    fn an_arrow_is_straight_unless_a_mark_or_an_arrow_is_in_its_way() {
        let [from, middle, to] = [20.0, 100.0, 180.0].map(|x| slot(x, 100.0));
        let mut router = Router::new(200.0, PITCH);
        assert!(nearest(router.route(from, to).unwrap(), middle.centre) < GRAIN);
        assert!(nearest(router.route(to, from).unwrap(), middle.centre) > GRAIN);

        let mut router = Router::new(200.0, PITCH);
        router.obstruct(middle.centre, middle.radius(), MARK_TOLL);
        assert!(nearest(router.route(from, to).unwrap(), middle.centre) > middle.radius());
    }

    #[test]
    fn an_arrow_between_neighbours_arches_far_enough_to_be_seen() {
        let [from, to] = [8.0, 8.0 + PITCH].map(|x| slot(x, 8.0));
        let curve = Router::new(200.0, PITCH).route(from, to).unwrap();
        assert!(curve.length() >= PITCH);
        assert!((curve.end.distance(to.centre) - to.radius()).abs() < 1.0);
    }
}
