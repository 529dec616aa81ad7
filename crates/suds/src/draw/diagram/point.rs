//! Places and directions in a drawing.

use std::fmt;
use std::ops::{Add, Mul, Sub};

/// `y` grows downward. It prints as a path has it: `12.5 40`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
}

/// To a tenth of a unit, which is finer than a screen or a printer shows.
pub(super) fn rounded(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}

impl Point {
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
