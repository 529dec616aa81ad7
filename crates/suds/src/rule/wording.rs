//! How a rule is written on its line, and named in a sentence.

use super::direction::{line_number, word_for};
use super::entry::Rule;
use super::form::{Cells, Form};
use crate::model::{Cell, Offset, Symbols, and_list};

/// The key of the line that all variants share.
pub(crate) const VARIANT_KEY: &str = "variant";

impl Rule<'_> {
    /// A line that states it, with no line end: `thermo: r1c1 r1c2`, or `variant: x`.
    pub fn line(self) -> String {
        match self.entry.form() {
            Some(form) => format!("{}: {}", self.entry.name(), self.words(form).join(" ")),
            None => format!("{VARIANT_KEY}: {}", self.entry.name()),
        }
    }

    /// `the thermometer at r1c3`.
    pub fn name(self) -> String {
        let noun = self.entry.noun;
        let ends = || self.ends().map(|cell| self.geometry.cell_name(cell));
        match self.entry.form() {
            None | Some(Form::Labels) => format!("the {noun}"),
            Some(Form::Side) => format!("the {noun} {}", self.place_outside()),
            Some(Form::Cells(_, Cells::Two)) => {
                format!("the {noun} between {}", ends().join(" and "))
            }
            Some(Form::Cells(_, Cells::AtLeast(_)) | Form::Diagonal) if self.shares_start() => {
                format!("the {noun} from {}", ends().join(" to "))
            }
            Some(_) => format!("the {noun} at {}", self.geometry.cell_name(self.cells[0])),
        }
    }

    /// Its name, but if it marks cells that have nothing to do with each other, that of the mark in
    /// `cell`.
    pub fn name_at(self, cell: Cell) -> String {
        match self.entry.form() {
            Some(Form::Cells(_, Cells::Each)) => {
                format!("the {} at {}", self.entry.noun, self.geometry.cell_name(cell))
            }
            _ => self.name(),
        }
    }

    /// What it asks, to follow its name. It gives digits by their values, as its line does, and then
    /// any other `symbols` for them: `must hold 3 and 12 (12 is written C)`.
    pub fn demand(self, symbols: Symbols) -> String {
        let demand = (self.entry.demand)(self);
        let mut values = self.digits_in_demand();
        values.sort_unstable();
        values.dedup();
        let respelt =
            |value: usize| Some((value.to_string(), symbols.other_name(value, self.size())?));
        let (values, names): (Vec<_>, Vec<_>) = values.into_iter().filter_map(respelt).unzip();
        let verb = match values.len() {
            0 => return demand,
            1 => "is",
            _ => "are",
        };
        format!("{demand} ({} {verb} written {})", and_list(values), and_list(names))
    }

    /// The way that it looks, if it is a clue outside the grid.
    pub fn direction(self) -> Offset {
        self.arguments.direction.expect("a clue outside the grid has a direction")
    }

    /// Whether another of its kind starts where it does, as the branches of a thermometer do.
    fn shares_start(self) -> bool {
        let is_branch =
            |other: Rule<'_>| other.cells[0] == self.cells[0] && other.cells != self.cells;
        self.all_of(self.entry).any(is_branch)
    }

    /// `left of row 3`.
    fn place_outside(self) -> String {
        let line = line_number(self.geometry, self.cells[0], self.direction());
        match word_for(self.direction()) {
            "top" => format!("above column {line}"),
            "bottom" => format!("below column {line}"),
            side => format!("{side} of row {line}"),
        }
    }

    /// What follows the colon.
    fn words(self, form: Form) -> Vec<String> {
        let numbers = &self.arguments.numbers;
        let cells = self.cells.iter().map(|&cell| self.geometry.cell_name(cell));
        let mut words = Vec::from_iter(self.arguments.number.map(|number| number.to_string()));
        match form {
            Form::Cells(..) => words.extend(cells),
            Form::Digits => words.extend(numbers.iter().map(usize::to_string).chain(cells)),
            Form::Diagonal => {
                words.extend(cells.take(1));
                words.push(word_for(self.direction()).to_owned());
            }
            Form::Side => {
                words.push(word_for(self.direction()).to_owned());
                words.push(line_number(self.geometry, self.cells[0], self.direction()).to_string());
            }
            Form::Labels => {
                let letter = |&region: &usize| char::from(b'a' + region as u8);
                words.extend(
                    numbers.chunks(self.size()).map(|row| row.iter().map(letter).collect()),
                );
            }
        }
        words
    }
}
