//! Draws a [`Picture`] in characters. Signs tell its marks apart, so it needs no colour.

use super::frame::Frame;
use super::ink::Ink;
use super::key::{self, MARKS};
use crate::model::{
    BLANK, Cell, Digit, Digits, Mark, PerCell, Picture, Placement, Shade, set_name,
};
use crate::puzzle::Puzzle;

/// A cell is not wrapped to fewer characters than this, which `(12)` has.
const NARROWEST_CELL: usize = 4;
const CONTRADICTION_SIGN: &str = "!";
/// It follows a cell's only candidate, which without colour would pass for a placed digit.
const LONE_SIGN: &str = "?";

/// Some ASCII text in one ink.
#[derive(Clone)]
struct Piece {
    text: String,
    ink: Ink,
}

/// What a cell shows in one ink: some symbols, between signs.
struct Run {
    open: &'static str,
    symbols: Vec<String>,
    close: &'static str,
    ink: Ink,
}

impl Puzzle {
    /// Draws a picture of this puzzle, with labels for its rows and columns and a key to its signs.
    /// It hands `paint` one piece after another. Cells take several lines if that makes the grid
    /// fit in `width` columns.
    pub fn draw_picture(&self, picture: &Picture, width: usize, mut paint: impl FnMut(&str, Ink)) {
        let shows_candidates = self.needs_candidates(picture);
        let runs_of = |cell| self.runs(picture, cell, shows_candidates);
        let runs: PerCell<Vec<Run>> = self.geometry().cells().map(runs_of).collect();
        let gap = if self.widest_symbol() > 1 { " " } else { "" };

        let mut cell_width = width.max(NARROWEST_CELL);
        let (frame, lines) = loop {
            let wrap = |runs: &Vec<Run>| wrapped(runs, gap, cell_width);
            let lines: PerCell<Vec<Vec<Piece>>> = runs.items().iter().map(wrap).collect();
            let mut frame = Frame::new(&self.rules.constraints, 1).labelled();
            for (cell, lines) in lines.iter() {
                frame.make_room(cell, widest(lines), lines.len());
            }
            if frame.width() <= width || cell_width == NARROWEST_CELL {
                break (frame, lines);
            }
            cell_width = (cell_width.min(frame.widest_cell()) - 1).max(NARROWEST_CELL);
        };

        frame.draw(&mut paint, |cell, line, paint| {
            let pieces = lines[cell].get(line).map_or(&[][..], Vec::as_slice);
            for Piece { text, ink } in pieces {
                paint(text, *ink);
            }
            length(pieces)
        });
        self.list_cages(picture, &mut paint);
        self.list_clues(picture, &mut paint);
        draw_key(picture, shows_candidates, width, paint);
    }

    /// Characters cannot outline cages, so each that is shaded has a line with its cells.
    fn list_cages(&self, picture: &Picture, paint: &mut impl FnMut(&str, Ink)) {
        let geometry = self.geometry();
        for cage in &self.rules.constraints.cages {
            let mut sorted = cage.cells.to_vec();
            sorted.sort_unstable();
            if picture.areas.iter().any(|area| area.cells == sorted) {
                let cells = Vec::from_iter(cage.cells.iter().map(|&cell| geometry.cell_name(cell)));
                paint(&format!("{}: {}\n", cage.kind(), cells.join(" ")), Ink::Frame);
            }
        }
    }

    /// Nor can they show lines, dots or clues outside the grid. So each that a shaded area is about
    /// is given as it is written.
    fn list_clues(&self, picture: &Picture, paint: &mut impl FnMut(&str, Ink)) {
        let constraints = &self.rules.constraints;
        let is_within =
            |part: &[Cell], whole: &[Cell]| part.iter().all(|cell| whole.contains(cell));
        let is_same = |one: &[Cell], other: &[Cell]| is_within(one, other) && is_within(other, one);
        let is_house = |cells| constraints.houses.iter().any(|house| is_same(&house.cells, cells));
        let is_cage = |cells| constraints.cages.iter().any(|cage| is_same(&cage.cells, cells));
        let clues = self.rules.iter().filter(|rule| !rule.cells.is_empty() && !is_cage(rule.cells));
        for rule in clues {
            // A house is not about whatever happens to lie in it.
            let is_shaded = picture.areas.iter().any(|area| {
                is_within(&area.cells, rule.cells)
                    || (is_within(rule.cells, &area.cells) && !is_house(&area.cells))
            });
            if is_shaded {
                paint(&format!("{}\n", rule.line()), Ink::Frame);
            }
        }
    }

    /// A single that can be seen from the placed digits is clearer without candidates.
    fn needs_candidates(&self, picture: &Picture) -> bool {
        let is_about_candidate = |&(placement, mark): &(Placement, Mark)| {
            mark != Mark::Placed && picture.placed.get(placement.cell) == BLANK
        };
        if picture.marks.iter().any(is_about_candidate) {
            return true;
        }
        self.rules.constraints.candidates_at_sight(&picture.placed) != picture.candidates
    }

    fn runs(&self, picture: &Picture, cell: Cell, shows_candidates: bool) -> Vec<Run> {
        let mut runs = area_signs(picture, cell);
        let placed = picture.placed.get(cell);
        let digits = if placed == BLANK { picture.candidates[cell] } else { Digits::only(placed) };
        let symbols_with = |mark: Option<Mark>| -> Vec<String> {
            let has_it = |&digit: &Digit| picture.mark_of(Placement { cell, digit }) == mark;
            digits.iter().filter(has_it).map(|digit| self.symbol(digit)).collect()
        };
        let signs = runs.len();
        if placed != BLANK {
            runs.push(Run::plain(symbols_with(None), Ink::Given));
        } else if shows_candidates {
            let close = if is_lone_candidate(picture, cell) { LONE_SIGN } else { "" };
            runs.push(Run { close, ..Run::plain(symbols_with(None), Ink::Candidate) });
        }
        runs.extend(MARKS.map(|mark| Run::marked(symbols_with(Some(mark)), mark)));
        runs.retain(|run| !run.symbols.is_empty());
        if runs.len() == signs {
            runs.push(Run::plain(vec![self.symbol(BLANK)], Ink::Candidate));
        }
        runs
    }
}

fn is_lone_candidate(picture: &Picture, cell: Cell) -> bool {
    let only = picture.candidates[cell].single();
    only.is_some_and(|digit| picture.mark_of(Placement { cell, digit }).is_none())
}

/// What stands before a cell's digits for the areas that it is in. Houses have no sign, since the
/// labels show where they are.
fn area_signs(picture: &Picture, cell: Cell) -> Vec<Run> {
    let areas = picture.areas.iter().filter(|area| area.cells.contains(&cell));
    let signs = areas.filter_map(|area| area_sign(area.shade));
    signs.map(|Piece { text, ink }| Run::plain(vec![text], ink)).collect()
}

fn area_sign(shade: Shade) -> Option<Piece> {
    match shade {
        Shade::House => None,
        Shade::Set(number) => Some(Piece { text: set_name(number) + ":", ink: Ink::Pattern }),
        Shade::Contradiction => {
            Some(Piece { text: CONTRADICTION_SIGN.to_owned(), ink: Ink::Eliminated })
        }
    }
}

impl Run {
    fn plain(symbols: Vec<String>, ink: Ink) -> Self {
        Self { open: "", symbols, close: "", ink }
    }

    fn marked(symbols: Vec<String>, mark: Mark) -> Self {
        let (open, close, ink) = match mark {
            Mark::Pattern => ("(", ")", Ink::Pattern),
            Mark::Extra => ("{", "}", Ink::Extra),
            Mark::On => ("+", "", Ink::On),
            Mark::Off => ("~", "", Ink::Off),
            Mark::Placed => ("[", "]", Ink::Solved),
            Mark::Eliminated => ("-", "", Ink::Eliminated),
        };
        Self { open, symbols, close, ink }
    }

    /// Some of its symbols, between its signs.
    fn piece(&self, symbols: &[String], gap: &str) -> Piece {
        Piece { text: format!("{}{}{}", self.open, symbols.join(gap), self.close), ink: self.ink }
    }
}

/// The runs of a cell in lines of up to `width`. A run that is cut has its signs on each line.
fn wrapped(runs: &[Run], gap: &str, width: usize) -> Vec<Vec<Piece>> {
    let mut lines = Vec::new();
    let mut line = Vec::new();
    for run in runs {
        let mut rest = &run.symbols[..];
        while !rest.is_empty() {
            let room = width.saturating_sub(length(&line));
            let fits = |&count: &usize| run.piece(&rest[..count], gap).text.len() <= room;
            let count = (1..=rest.len()).take_while(fits).count();
            if count < rest.len() && !line.is_empty() {
                lines.push(std::mem::take(&mut line));
                continue;
            }
            let (taken, left) = rest.split_at(count.max(1));
            line.push(run.piece(taken, gap));
            rest = left;
        }
    }
    lines.push(line);
    lines
}

fn length(pieces: &[Piece]) -> usize {
    pieces.iter().map(|piece| piece.text.len()).sum()
}

fn widest(lines: &[Vec<Piece>]) -> usize {
    lines.iter().map(|line| length(line)).max().unwrap_or(0)
}

/// A sample of each sign that the picture has, and its meaning.
fn draw_key(
    picture: &Picture,
    shows_candidates: bool,
    width: usize,
    mut paint: impl FnMut(&str, Ink),
) {
    const BETWEEN: &str = "   ";
    let mut entries = Vec::new();
    for mark in MARKS.into_iter().filter(|&mark| picture.has_mark(mark)) {
        let sample = Run::marked(Vec::new(), mark).piece(&["n".to_owned()], "");
        entries.push((sample, key::mark_meaning(picture, mark)));
    }
    for shade in key::shades(picture) {
        entries.extend(area_sign(shade).map(|sign| (sign, key::shade_meaning(shade))));
    }
    let has_lone = picture.candidates.iter().any(|(cell, _)| is_lone_candidate(picture, cell));
    if shows_candidates && has_lone {
        let sample = Piece { text: format!("n{LONE_SIGN}"), ink: Ink::Candidate };
        entries.push((sample, "not yet placed"));
    }

    let mut used = 0;
    for (sample, meaning) in entries {
        let needed = sample.text.len() + 1 + meaning.len();
        if used > 0 && used + BETWEEN.len() + needed > width {
            paint("\n", Ink::Frame);
            used = 0;
        }
        paint(BETWEEN, Ink::Frame);
        paint(&sample.text, sample.ink);
        paint(&format!(" {meaning}"), Ink::Frame);
        used += BETWEEN.len() + needed;
    }
    if used > 0 {
        paint("\n", Ink::Frame);
    }
}
