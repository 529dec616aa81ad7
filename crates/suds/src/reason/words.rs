//! Puts deductions into words.

use std::collections::{BTreeMap, BTreeSet};

use super::bit_set::BitSet;
use super::deduction::{Deduction, Effect, Escape, Link, Move, Reason, Supposition};
use super::patterns::singles::cover;
use super::position::Position;
use super::submatrix::{Column, Row};
use crate::Puzzle;
use crate::encode::list;
use crate::encode::{Choice, Constraint};
use crate::rules::{Cell, Digit};

/// Chains of more links than this are written with arrows.
const SHORT_CHAIN: usize = 3;

/// Some sentences, and the suppositions that are nested in them.
///
/// In a chain, each `→ r1c2=5 (row 1)` is then the only choice left in the place in brackets.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Detail {
    /// The sentences.
    pub text: String,
    /// The proof of each claim in them that is marked `*`, in order.
    pub details: Vec<Detail>,
}

impl Detail {
    pub(super) fn plain(text: String) -> Self {
        Self { text, details: Vec::new() }
    }
}

/// Words for one position of a puzzle.
pub(super) struct Words<'a> {
    pub puzzle: &'a Puzzle,
    pub position: &'a Position<'a>,
}

impl Words<'_> {
    /// The deduction in a few sentences, and its nested suppositions.
    pub fn deduction(&self, deduction: &Deduction) -> Detail {
        let (puzzle, matrix) = (self.puzzle, self.position.matrix);
        let out = match (&deduction.effect, &deduction.reason) {
            (Effect::Remove(out), _) => out,
            (Effect::Place(row), Reason::Column(column)) => {
                return Detail::plain(
                    puzzle.say_only(matrix.columns[*column].id, matrix.rows[*row].id) + ".",
                );
            }
            (_, reason) => {
                let Reason::Column(column) = reason else {
                    unreachable!("only a column places a row or fails")
                };
                return Detail::plain(format!("{}, so there is no solution.", self.empty(*column)));
            }
        };
        let why = match &deduction.reason {
            Reason::Column(column) => self.locked(*column, out),
            Reason::Cover { bases, covers } => self.cover(bases, covers),
            Reason::Wing { trigger, other, house, cells } => {
                self.wing(*trigger, *other, *house, cells)
            }
            Reason::Deadly { pattern, guards, escape } => self.deadly(pattern, guards, escape),
            Reason::Chain(links) => self.chain(links),
            Reason::Forcing { column, branches } => {
                let branch = |(row, links): &(Row, Vec<Link>)| {
                    format!("If {}{}.", self.row(*row), self.arrows(links))
                };
                let branches: Vec<String> =
                    branches.iter().filter(|(_, links)| !links.is_empty()).map(branch).collect();
                format!(
                    "{}. {} Every case ends in a conflict with {}.",
                    self.choices(*column),
                    branches.join(" "),
                    self.rows(out.iter(), "and")
                )
            }
            Reason::Supposition(supposition) => return self.supposition(supposition),
        };
        Detail::plain(format!("{why} This rules out {}.", self.ruled_out(out)))
    }

    fn row(&self, row: Row) -> String {
        self.puzzle.say_row(self.position.matrix.rows[row].id, "=")
    }

    fn rows(&self, rows: impl Iterator<Item = Row>, last: &str) -> String {
        list(rows.map(|row| self.row(row)), last)
    }

    fn empty(&self, column: Column) -> String {
        self.puzzle.say_empty(self.position.matrix.columns[column].id)
    }

    fn candidates(&self, rows: impl Iterator<Item = Row>) -> Vec<(Cell, Digit)> {
        rows.filter_map(|row| self.position.matrix.candidate(row)).collect()
    }

    fn cells(&self, rows: impl Iterator<Item = Row>, last: &str) -> String {
        let mut cells: Vec<Cell> =
            self.candidates(rows).into_iter().map(|(cell, _)| cell).collect();
        cells.sort_unstable();
        cells.dedup();
        list(cells.into_iter().map(|cell| self.puzzle.rules.cell_name(cell)), last)
    }

    fn digits(&self, rows: impl Iterator<Item = Row>, last: &str) -> String {
        let digits = self
            .candidates(rows)
            .into_iter()
            .fold(0, |digits, (_, digit)| digits | crate::rules::bit(digit));
        list(crate::rules::digits_of(digits).map(|digit| self.puzzle.symbol(digit)), last)
    }

    fn rows_of<'s>(&'s self, columns: &'s [Column]) -> impl Iterator<Item = Row> + Clone {
        columns.iter().flat_map(|&column| self.position.rows(column))
    }

    /// `3 in r1c1 and r1c2; 5 in r4c4`, or the same by cell if that is shorter.
    fn ruled_out(&self, out: &BitSet) -> String {
        let matrix = self.position.matrix;
        let grouped = |key: fn((Cell, Digit)) -> usize| {
            let mut rows: Vec<_> =
                out.iter().filter_map(|row| Some((key(matrix.candidate(row)?), row))).collect();
            rows.sort_unstable();
            // Digits that go from the same cells are named together, and likewise cells.
            let mut parts = BTreeMap::<Vec<usize>, Vec<Row>>::new();
            for part in rows.chunk_by(|a, b| a.0 == b.0) {
                let others = part
                    .iter()
                    .filter_map(|&(_, row)| matrix.candidate(row))
                    .map(|one| one.0 + usize::from(one.1) - key(one));
                parts.entry(others.collect()).or_default().extend(part.iter().map(|&(_, row)| row));
            }
            let words = |rows: &Vec<Row>| {
                format!(
                    "{} in {}",
                    self.digits(rows.iter().copied(), "and"),
                    self.cells(rows.iter().copied(), "and")
                )
            };
            parts.values().map(words).collect::<Vec<_>>()
        };
        let mut parts = [grouped(|(_, digit)| digit.into()), grouped(|(cell, _)| cell)]
            .into_iter()
            .min_by_key(Vec::len)
            .unwrap_or_default();
        parts.extend(
            out.iter().filter(|&row| matrix.candidate(row).is_none()).map(|row| self.row(row)),
        );
        parts.join("; ")
    }

    /// Where a column is: `row 4`, `cell` or `cage`.
    fn place(&self, column: Column) -> String {
        match self.position.matrix.constraint(column) {
            Constraint::House(house, _) => house.to_string(),
            Constraint::Cell(_) => "cell".to_owned(),
            _ => "cage".to_owned(),
        }
    }

    /// What a column has left.
    fn choices(&self, column: Column) -> String {
        let (matrix, rows) = (self.position.matrix, || self.position.rows(column));
        let sums = || {
            list(
                rows().filter_map(|row| {
                    if let Choice::Fill(_, digits) = matrix.rows[row].choice {
                        Some(self.puzzle.say_sum(digits))
                    } else {
                        None
                    }
                }),
                "or",
            )
        };
        match matrix.constraint(column) {
            Constraint::Cell(_) => {
                format!("{} is {}", self.cells(rows(), "or"), self.digits(rows(), "or"))
            }
            Constraint::House(house, digit) => format!(
                "In {house}, {} is in {}",
                self.puzzle.symbol(digit),
                self.cells(rows(), "or")
            ),
            Constraint::Cage(cage) => {
                format!("In {}, the digits are {}", matrix.rules.cage_name(cage), sums())
            }
            Constraint::CageDigit(cage, digit) => {
                let (cells, sums, digit) =
                    (self.cells(rows(), "or"), sums(), self.puzzle.symbol(digit));
                let ways = [
                    (!cells.is_empty()).then(|| format!("{digit} is in {cells}")),
                    (!sums.is_empty()).then(|| format!("the digits are {sums}, without {digit}")),
                ];
                format!(
                    "In {}, {}",
                    matrix.rules.cage_name(cage),
                    ways.into_iter().flatten().collect::<Vec<_>>().join(", or ")
                )
            }
            Constraint::Pair(..) => unreachable!("a pair's columns are optional"),
        }
    }

    fn locked(&self, column: Column, out: &BitSet) -> String {
        match cover(self.position, column, out)
            .filter(|&cover| self.position.matrix.columns[cover].kind.is_house())
        {
            Some(cover) => {
                format!("{}, and so nowhere else in {}.", self.choices(column), self.place(cover))
            }
            None => self.choices(column) + ".",
        }
    }

    fn cover(&self, bases: &[Column], covers: &[Column]) -> String {
        let (matrix, rows) = (self.position.matrix, || self.rows_of(bases));
        let (cells, digits) = (self.cells(rows(), "and"), self.digits(rows(), "and"));
        let houses =
            |columns: &[Column]| list(columns.iter().map(|&column| self.place(column)), "and");
        match [bases[0], covers[0]].map(|column| matrix.constraint(column)) {
            [Constraint::Cell(_), _] => format!(
                "{cells} can hold only {digits}, so no other cell of {} can.",
                self.place(covers[0])
            ),
            [_, Constraint::Cell(_)] => format!(
                "In {}, {digits} fit only {cells}, so those cells hold nothing else.",
                self.place(bases[0])
            ),
            _ => format!(
                "In {}, {digits} fits only {}, so it is nowhere else in those.",
                houses(bases),
                houses(covers)
            ),
        }
    }

    fn wing(&self, trigger: Row, other: Row, house: usize, cells: &[Column]) -> String {
        let matrix = self.position.matrix;
        let (cell, [x, z]) = (
            self.cells([trigger].into_iter(), ""),
            [trigger, other].map(|row| self.digits([row].into_iter(), "")),
        );
        let rest = || self.rows_of(cells).filter(|&row| matrix.digit(row) != matrix.digit(trigger));
        let holders = self.cells(
            rest().filter(|&row| matrix.digit(row) == matrix.digit(other)).chain([other]),
            "or",
        );
        let (cells, digits, house) = (
            self.cells(self.rows_of(cells), "and"),
            self.digits(rest(), "and"),
            &matrix.rules.houses[house],
        );
        format!(
            "{cell} is {z} or {x}. If it is {x}, then {cells} in {house} are left with just {digits}. So {holders} is {z}."
        )
    }

    fn deadly(&self, pattern: &BitSet, guards: &BitSet, escape: &Escape) -> String {
        let matrix = self.position.matrix;
        let swap = if pattern.len() * 2 > self.position.live.len()
            && pattern.iter().filter_map(|row| matrix.digit(row)).collect::<BTreeSet<_>>().len() > 2
        {
            "Otherwise every open cell would have two digits, each twice in every house, and solutions would come in pairs".to_owned()
        } else {
            format!(
                "Otherwise {} would hold only {}, which could swap to give a second solution",
                self.cells(pattern.iter(), "and"),
                self.digits(pattern.iter(), "and")
            )
        };
        let more = match escape {
            Escape::Direct => String::new(),
            Escape::Conjugate(column) => {
                format!(" {}, which takes up the other of those two cells.", self.choices(*column))
            }
            Escape::Subset { house, cells } => {
                let digits = self.digits(self.rows_of(cells).chain(guards.iter()), "and");
                format!(
                    " With {}, that uses up {digits} in {}.",
                    self.cells(self.rows_of(cells), "and"),
                    matrix.rules.houses[*house]
                )
            }
        };
        format!("The solution is unique, so {}. {swap}.{more}", self.rows(guards.iter(), "or"))
    }

    /// `r1c2=5`, or `r1c2/r1c3=5` for a group.
    fn side(&self, side: &[Row]) -> String {
        let before = self.candidates(side[..side.len() - 1].iter().copied());
        before
            .iter()
            .map(|&(cell, _)| self.puzzle.rules.cell_name(cell) + "/")
            .chain([self.row(side[side.len() - 1])])
            .collect()
    }

    fn arrows(&self, links: &[Link]) -> String {
        links
            .iter()
            .map(|link| format!(" → {} ({})", self.side(&link.on), self.place(link.column)))
            .collect()
    }

    fn chain(&self, links: &[Link]) -> String {
        let (first, last) = (self.side(&links[0].off), self.side(&links[links.len() - 1].on));
        if links.len() > SHORT_CHAIN {
            return format!(
                "Either {first}, or else{}. So {first} or {last}.",
                self.arrows(links).trim_start_matches(" →")
            );
        }
        let choices: Vec<String> = links.iter().map(|link| self.choices(link.column)).collect();
        let clashes = links.windows(2).map(|pair| {
            format!("{} conflicts with {}", self.side(&pair[0].on), self.side(&pair[1].off))
        });
        format!("{}. But {}. So {first} or {last}.", choices.join(". "), list(clashes, "and"))
    }

    fn supposition(&self, supposition: &Supposition) -> Detail {
        let denied = |row: Row| self.puzzle.say_row(self.position.matrix.rows[row].id, "≠");
        let (mut text, mut details) =
            (format!("Suppose {}", self.row(supposition.row)), Vec::new());
        for step in &supposition.moves {
            text += &match step {
                Move::Only(column, row) => {
                    format!(" → {} ({})", self.row(*row), self.place(*column))
                }
                Move::Refuted(inner) => {
                    details.push(self.supposition(inner));
                    format!(" → {}*", denied(inner.row))
                }
            };
        }
        Detail {
            text: format!(
                "{text}. Then {}. So {}.",
                self.empty(supposition.empty),
                denied(supposition.row)
            ),
            details,
        }
    }
}
