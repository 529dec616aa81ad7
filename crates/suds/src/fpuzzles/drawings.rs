//! Draws the rules that f-puzzles and SudokuPad do not draw by themselves. Sizes are in cells.

use serde_json::{Value, json};

use super::values::{Place, names};
use super::write_item::place_before;
use crate::model::{Cell, Colour, Figure, Frame, Geometry, Glyph, Pen, Stroke};
use crate::rule::Rule;

const BLACK: &str = "#000000";
const WHITE: &str = "#FFFFFF";
const CLEAR: &str = "#FFFFFF00";
/// The width of a shape round a digit, and the height of a clue.
const SHAPE: f64 = 0.8;
const CLUE: f64 = 0.6;
/// The same for a spot on a line, and for a line's label.
const SPOT: f64 = 0.4;
const LABEL: f64 = 0.3;
/// A square on its corner fits a cell if it is this wide.
const DIAMOND: f64 = 0.6;

/// Each drawing, after its key. All are marked as pictures of the rule, so they raise no warning
/// when they are read.
pub(super) fn of(rule: Rule<'_>) -> Vec<(&'static str, Value)> {
    let mut canvas = Canvas { geometry: rule.geometry, drawings: Vec::new() };
    for figure in rule.figures() {
        canvas.add(figure, rule.cells);
    }
    for (_, drawing) in &mut canvas.drawings {
        drawing["fromConstraint"] = rule.entry.noun.into();
    }
    canvas.drawings
}

struct Canvas {
    geometry: Geometry,
    drawings: Vec<(&'static str, Value)>,
}

impl Canvas {
    fn add(&mut self, figure: Figure, rule_cells: &[Cell]) {
        match figure {
            Figure::Line { cells, pen, label } => {
                self.line(&cells, pen);
                if !label.is_empty() {
                    // Between two cells, it hides no digit.
                    let first_two = &cells[..cells.len().min(2)];
                    self.text(&Place::of_all(first_two, self.geometry), &label, LABEL);
                }
            }
            Figure::Arrow(cells) => self.line(&cells, Pen::new(Colour::Grey, Stroke::Thin)),
            Figure::Pill(cells) => {
                for cell in cells {
                    self.glyph(cell, Glyph::Circle(Colour::Grey));
                }
            }
            Figure::InCell(cell, glyph) => self.glyph(cell, glyph),
            Figure::Cage { cells, label } | Figure::DottedCage { cells, label } => {
                self.cage(&cells, &label, BLACK);
            }
            Figure::Tint { cells, colour, label } => {
                for cell in cells {
                    self.cage(&[cell], &label, hex(colour));
                }
            }
            Figure::Outside { first, direction, number, frame } => {
                let place = place_before(first, direction, self.geometry);
                self.frame(place, frame);
                self.text(&[place], &number.to_string(), CLUE);
                if place.is_within(self.geometry.size) {
                    self.line(rule_cells, Pen::new(Colour::Grey, Stroke::Thin));
                }
            }
            // The rules with other figures have keys that the sites draw.
            _ => self.cage(rule_cells, "", BLACK),
        }
    }

    fn line(&mut self, cells: &[Cell], pen: Pen) {
        let width = match pen.stroke {
            Stroke::Thin => 0.08,
            Stroke::Medium | Stroke::Hollow => 0.2,
            _ => 0.3,
        };
        let line = names(&Place::of_all(cells, self.geometry));
        self.drawings.push((
            "line",
            json!({ "lines": [line], "outlineC": hex(pen.colour), "width": width }),
        ));
    }

    fn cage(&mut self, cells: &[Cell], label: &str, colour: &str) {
        let cells = names(&Place::of_all(cells, self.geometry));
        self.drawings.push((
            "cage",
            json!({ "cells": cells, "value": label, "outlineC": colour, "fontC": BLACK }),
        ));
    }

    fn text(&mut self, places: &[Place], text: &str, size: f64) {
        self.drawings.push((
            "text",
            json!({ "cells": names(places), "value": text, "fontC": BLACK, "size": size }),
        ));
    }

    fn glyph(&mut self, cell: Cell, glyph: Glyph) {
        let place = Place::of(cell, self.geometry);
        let grey = hex(Colour::Grey);
        match glyph {
            Glyph::Bulb(pen) if pen.stroke == Stroke::Hollow => {
                self.shape(Shape::Circle, place, SHAPE, [WHITE, hex(pen.colour)]);
            }
            Glyph::Bulb(pen) => self.shape(Shape::Circle, place, SHAPE, [hex(pen.colour); 2]),
            Glyph::Disc => self.shape(Shape::Circle, place, SHAPE, [grey; 2]),
            Glyph::Square => self.shape(Shape::Square, place, SHAPE, [grey; 2]),
            Glyph::Circle(colour) => self.shape(Shape::Circle, place, SHAPE, [WHITE, hex(colour)]),
            Glyph::DashedCircle => self.shape(Shape::Circle, place, SHAPE, [CLEAR, BLACK]),
            Glyph::Diamond(colour) => {
                self.shape(Shape::Diamond, place, DIAMOND, [WHITE, hex(colour)])
            }
            Glyph::Spot(colour) => self.shape(Shape::Circle, place, SPOT, [hex(colour); 2]),
        }
    }

    fn frame(&mut self, place: Place, frame: Frame) {
        match frame {
            Frame::Bare => {}
            Frame::Circle => self.shape(Shape::Circle, place, SHAPE, [CLEAR, BLACK]),
            Frame::Square => self.shape(Shape::Square, place, SHAPE, [CLEAR, BLACK]),
            Frame::Diamond => self.shape(Shape::Diamond, place, DIAMOND, [CLEAR, BLACK]),
        }
    }

    fn shape(&mut self, shape: Shape, place: Place, width: f64, [fill, outline]: [&str; 2]) {
        let mut drawing = json!({
            "cells": [place.name()], "baseC": fill, "outlineC": outline, "fontC": BLACK,
            "width": width, "height": width,
        });
        if shape == Shape::Diamond {
            drawing["angle"] = 45.into();
        }
        self.drawings.push((if shape == Shape::Circle { "circle" } else { "rectangle" }, drawing));
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Circle,
    Square,
    Diamond,
}

/// Pale enough for a digit to be read over it.
fn hex(colour: Colour) -> &'static str {
    match colour {
        Colour::Grey => "#C4C4C4",
        Colour::Green => "#7FDB8A",
        Colour::Purple => "#E08BE8",
        Colour::Blue => "#6FBDF2",
        Colour::Yellow => "#F0D050",
        Colour::Peach => "#FFC4A0",
        Colour::Teal => "#5CCFC4",
        Colour::Lilac => "#C7B3EE",
        Colour::Red => "#EE8585",
    }
}
