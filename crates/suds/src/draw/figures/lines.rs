//! Lines, arrows and pills.
//!
//! Where two cells of one do not touch, a dotted arc joins them, so that the cells between do not
//! seem to be on it. Lines that would hide each other, or seem to be one, run side by side.

use std::collections::{BTreeMap, BTreeSet};

use super::elements::{arrowhead, dots, path, stroke, tones};
use super::labels::Label;
use super::{Scene, glyphs};
use crate::draw::point::{Point, SIDE, circle};
use crate::model::{Cell, Colour, Figure, Geometry, Glyph, Pen, Stroke};

const ARROW_PEN: Pen = Pen::new(Colour::Grey, Stroke::Thin);
const THIN: f64 = 2.0;
const MEDIUM: f64 = 5.5;
const WIDE: f64 = 11.0;
/// How far a line is moved from the middles of its cells in each lane. None of these runs along a
/// row, a column or a diagonal, so two lanes part in every direction.
const LANES: [Point; 5] = [
    Point { x: 0.0, y: 0.0 },
    Point { x: 10.0, y: 5.0 },
    Point { x: -10.0, y: -5.0 },
    Point { x: -5.0, y: 10.0 },
    Point { x: 5.0, y: -10.0 },
];

struct Line<'s> {
    cells: Vec<Cell>,
    pen: Pen,
    label: &'s str,
    has_head: bool,
}

/// Their markup, and the labels that are still to be placed.
pub(super) fn lines(scene: Scene<'_>) -> (String, Vec<Label<'_>>) {
    let lines = gather(scene);
    let ringed = glyphs::cells_with(scene, glyphs::is_ring);
    let mut under_rings = String::new();
    let mut over_rings = String::new();
    let mut labels = Vec::new();
    for (line, shift) in lines.iter().zip(shifts(scene, &lines)) {
        let ends = [line.cells[0], line.cells[line.cells.len() - 1]];
        let ends_in_ring = line.has_head || ends.iter().all(|end| ringed.contains(end));
        let layer = if ends_in_ring { &mut under_rings } else { &mut over_rings };
        *layer += &line.markup(scene.geometry, shift);
        labels.extend(line.label(scene.geometry, shift));
    }
    ([under_rings, pills(scene), glyphs::rings(scene), over_rings].concat(), labels)
}

pub(super) fn note(scene: Scene<'_>) -> Option<&'static str> {
    let jumps = |cells: &[Cell]| runs(scene.geometry, cells).count() > 1;
    let has_jump = scene.figures.iter().any(|figure| match figure {
        Figure::Line { cells, .. } | Figure::Arrow(cells) | Figure::Pill(cells) => jumps(cells),
        Figure::OnEdge(cells, _) => !scene.geometry.are_neighbours(cells[0], cells[1]),
        _ => false,
    });
    has_jump.then_some("A dotted arc joins the cells at its ends, and none between them.")
}

fn gather(scene: Scene<'_>) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    let mut pill: &[Cell] = &[];
    for figure in scene.figures {
        match figure {
            Figure::Line { cells, pen, label } => {
                lines.push(Line { cells: cells.clone(), pen: *pen, label, has_head: false });
            }
            Figure::Pill(cells) => pill = cells,
            Figure::Arrow(cells) => {
                let cells = from_nearest(scene.geometry, pill, cells);
                lines.push(Line { cells, pen: ARROW_PEN, label: "", has_head: true });
            }
            _ => {}
        }
    }
    lines.retain(|line| !line.cells.is_empty());
    lines
}

/// An arrow that starts from the cell of its pill that is nearest to its shaft.
fn from_nearest(geometry: Geometry, pill: &[Cell], arrow: &[Cell]) -> Vec<Cell> {
    let mut cells = arrow.to_vec();
    if let [start, next, ..] = &mut cells[..] {
        let target = Point::centre_of(geometry, *next);
        let distance = |&cell: &Cell| Point::centre_of(geometry, cell).distance(target);
        let nearest = pill.iter().min_by(|one, other| distance(one).total_cmp(&distance(other)));
        *start = *nearest.unwrap_or(start);
    }
    cells
}

/// Gives each line the first lane in which it is clear of the earlier ones.
fn shifts(scene: Scene<'_>, lines: &[Line<'_>]) -> Vec<Point> {
    // Lines may meet in a bulb or a ring, since that shows where each ends.
    let mut junctions = glyphs::cells_with(scene, |glyph| !matches!(glyph, Glyph::Spot(_)));
    junctions.extend(lines.iter().filter(|line| line.has_head).map(|line| line.cells[0]));

    let mut lanes: Vec<usize> = Vec::new();
    let mut lines_in = BTreeMap::<Cell, BTreeSet<usize>>::new();
    for (index, line) in lines.iter().enumerate() {
        let met = line.cells.iter().filter_map(|cell| lines_in.get(cell)).flatten();
        let mut is_taken = [false; LANES.len()];
        for &other in met {
            if !is_taken[lanes[other]] && line.is_confused_with(&lines[other], &junctions) {
                is_taken[lanes[other]] = true;
            }
        }
        lanes.push(is_taken.iter().position(|taken| !taken).unwrap_or(0));
        for &cell in &line.cells {
            lines_in.entry(cell).or_default().insert(index);
        }
    }
    lanes.into_iter().map(|lane| LANES[lane]).collect()
}

impl<'s> Line<'s> {
    fn is_confused_with(&self, other: &Self, junctions: &BTreeSet<Cell>) -> bool {
        if self.pen == other.pen {
            let is_branch = self.cells[0] == other.cells[0] && junctions.contains(&self.cells[0]);
            let is_shared = |cell: &Cell| !junctions.contains(cell) && other.cells.contains(cell);
            return !is_branch && self.cells.iter().any(is_shared);
        }
        let has_step = |step: &[Cell]| {
            other.cells.windows(2).any(|own| own == step || own == [step[1], step[0]])
        };
        self.cells.windows(2).any(has_step)
    }

    fn markup(&self, geometry: Geometry, shift: Point) -> String {
        let colour = tones(self.pen.colour).dark;
        let mut svg = jumps(geometry, &self.cells, shift, colour);
        svg += &pen_stroke(&course(geometry, &self.cells, shift, self.pen.stroke), self.pen);
        if self.has_head
            && let [.., before, last] = self.cells[..]
            && before != last
        {
            let end = Point::centre_of(geometry, last) + shift;
            let from = Point::centre_of(geometry, before) + shift;
            svg += &stroke(&head(end, (end - from).unit()), colour, THIN);
        }
        svg
    }

    fn label(&self, geometry: Geometry, shift: Point) -> Option<Label<'s>> {
        if self.label.is_empty() {
            return None;
        }
        let step = |cells: &[Cell]| {
            let [from, to] =
                [cells[0], cells[1]].map(|cell| Point::centre_of(geometry, cell) + shift);
            let is_jump = !touch(geometry, cells[0], cells[1]);
            let middle = if is_jump { apex(from, to) } else { from.toward(to, 0.5) };
            (middle, to - from)
        };
        let steps = self.cells.windows(2).map(step).collect();
        Some(Label { content: self.label, colour: self.pen.colour, steps })
    }
}

/// The path of an arrow's head, from the `end` of its line on.
fn head(end: Point, direction: Point) -> String {
    /// It reaches past the middle of its cell, so that a digit there does not hide it.
    const REACH: f64 = 15.0;
    const LENGTH: f64 = 7.0;
    const HALF_WIDTH: f64 = 6.5;
    let tip = end + direction * REACH;
    format!("M{end}L{tip}{}", arrowhead(tip, direction, LENGTH, HALF_WIDTH))
}

/// Whether two cells share an edge or a corner.
fn touch(geometry: Geometry, one: Cell, other: Cell) -> bool {
    geometry.row_of(one).abs_diff(geometry.row_of(other)) <= 1
        && geometry.column_of(one).abs_diff(geometry.column_of(other)) <= 1
}

/// The stretches of a line between its jumps.
fn runs(geometry: Geometry, cells: &[Cell]) -> impl Iterator<Item = &[Cell]> {
    cells.chunk_by(move |&one, &other| touch(geometry, one, other))
}

/// The path through the cells, without the jumps.
fn course(geometry: Geometry, cells: &[Cell], shift: Point, stroke: Stroke) -> String {
    let mut commands = String::new();
    for run in runs(geometry, cells) {
        let start = Point::centre_of(geometry, run[0]) + shift;
        commands += &match (run, stroke) {
            // A thin line would leave too small a mark on a cell that stands alone.
            ([_], Stroke::Thin) => circle(start, THIN),
            ([_], _) => format!("M{start}h0.1"),
            _ => format!("M{start}"),
        };
        for &cell in &run[1..] {
            commands += &format!("L{}", Point::centre_of(geometry, cell) + shift);
        }
    }
    commands
}

fn jumps(geometry: Geometry, cells: &[Cell], shift: Point, colour: &str) -> String {
    let steps = cells.windows(2).filter(|step| !touch(geometry, step[0], step[1]));
    let at = |cell| Point::centre_of(geometry, cell) + shift;
    steps.map(|step| arc(at(step[0]), at(step[1]), colour)).collect()
}

/// A dotted arc between two places that differ.
pub(super) fn arc(from: Point, to: Point, colour: &str) -> String {
    let control = from.toward(to, 0.5).toward(apex(from, to), 2.0);
    dots(&format!("M{from}Q{control} {to}"), colour, 1.6, 3.5)
}

/// The middle of an [`arc`]. It stands aside far enough to miss the digits on the straight way.
pub(super) fn apex(from: Point, to: Point) -> Point {
    from.toward(to, 0.5) + (to - from).unit().turned() * (0.35 * SIDE)
}

fn pen_stroke(course: &str, pen: Pen) -> String {
    let tones = tones(pen.colour);
    let wide = stroke(course, tones.middle, WIDE);
    let dashes = |colour: &str, width: f64, pattern: &str| {
        let style =
            format!("stroke=\"{colour}\" stroke-width=\"{width}\" stroke-dasharray=\"{pattern}\"");
        path(course, &style)
    };
    match pen.stroke {
        Stroke::Thin => stroke(course, tones.dark, THIN),
        Stroke::Medium => stroke(course, tones.middle, MEDIUM),
        Stroke::Wide => wide,
        Stroke::Hollow => stroke(course, tones.dark, WIDE - 2.0) + &stroke(course, tones.pale, 6.0),
        Stroke::Cored => wide + &stroke(course, tones.dark, 1.0),
        Stroke::Dashed => wide + &dashes("white", 3.0, "8 5"),
        Stroke::Dotted => wide + &dots(course, "white", 4.5, 8.0),
        Stroke::Beaded => wide + &dots(course, tones.dark, 3.0, 8.0),
        Stroke::Barred => wide + &dashes(tones.dark, WIDE, "0.8 7.2"),
    }
}

fn pills(scene: Scene<'_>) -> String {
    let colour = tones(ARROW_PEN.colour).dark;
    let mut svg = String::new();
    for figure in scene.figures {
        if let Figure::Pill(cells) = figure {
            let course = course(scene.geometry, cells, LANES[0], Stroke::Wide);
            svg += &jumps(scene.geometry, cells, LANES[0], colour);
            svg += &stroke(&course, colour, 2.0 * glyphs::RING_RADIUS + THIN);
            svg += &stroke(&course, "white", 2.0 * glyphs::RING_RADIUS - THIN);
        }
    }
    svg
}
