//! Places and directions in a drawing.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use super::outline::CELL;
use crate::model::{Cell, Geometry, Offset};

/// A cell's side.
pub(super) const SIDE: f64 = CELL as f64;

/// `y` grows downward. It prints as a path has it: `12.5 40`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
}

/// The room that a small figure takes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Disc {
    pub centre: Point,
    pub radius: f64,
}

/// To a tenth of a unit, which is finer than a screen or a printer shows.
pub(super) fn rounded(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}

/// How many candidates stand in each line of a cell, so that they make about a square.
pub(super) fn candidates_per_line(geometry: Geometry) -> usize {
    (geometry.size - 1).isqrt() + 1
}

/// Where text of this size must stand, for its capitals and numerals to be centred on `centre`.
pub(super) fn baseline(centre: Point, font_size: f64) -> Point {
    const HALF_HEIGHT: f64 = 0.36;
    centre + Point { x: 0.0, y: HALF_HEIGHT * font_size }
}

/// The path of a circle, as two halves.
pub(super) fn circle(centre: Point, radius: f64) -> String {
    let left = centre - Point { x: radius, y: 0.0 };
    let across = rounded(2.0 * radius);
    // A radius that is too small for an arc is taken to be just large enough.
    format!("M{left}a1 1 0 0 0 {across} 0a1 1 0 0 0-{across} 0")
}

impl Disc {
    pub fn overlaps(self, other: Self) -> bool {
        self.centre.distance(other.centre) < self.radius + other.radius
    }
}

impl Point {
    /// The top left corner of a cell.
    pub fn corner_of(geometry: Geometry, cell: Cell) -> Self {
        Self { x: geometry.column_of(cell) as f64, y: geometry.row_of(cell) as f64 } * SIDE
    }

    /// The middle of a cell.
    pub fn centre_of(geometry: Geometry, cell: Cell) -> Self {
        Self::corner_of(geometry, cell) + Self { x: SIDE, y: SIDE } * 0.5
    }

    pub fn length(self) -> f64 {
        // Unlike `hypot`, this gives the same on every machine.
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn distance(self, other: Self) -> f64 {
        (self - other).length()
    }

    /// The same direction, with a length of 1.
    pub fn unit(self) -> Self {
        self * (1.0 / self.length())
    }

    /// The direction after a quarter turn.
    pub fn turned(self) -> Self {
        Self { x: -self.y, y: self.x }
    }

    /// So much of the way from here to `other`.
    pub fn toward(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }
}

impl From<Offset> for Point {
    fn from(Offset { down, right }: Offset) -> Self {
        Self { x: right as f64, y: down as f64 }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", rounded(self.x), rounded(self.y))
    }
}
