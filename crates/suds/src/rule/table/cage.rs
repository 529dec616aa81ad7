//! `cage:`, a sum and some cells. Their digits differ, and add up to the sum.

use crate::constraint::{Cage, Constraints};
use crate::model::{BLANK, Cell, Figure, Geometry, Grid};
use crate::rule::arguments::{Arguments, write_cells};
use crate::rule::entry::{Entry, Genre, LineSyntax, Rule, Syntax};
use crate::rule::repeat::Repeat;
use crate::text::{ReadError, Token};

pub(super) const ENTRY: Entry = Entry {
    names: &["cage"],
    syntax: Syntax::Line(LineSyntax {
        genre: Some(Genre { name: "killer", help: "a killer needs only its `cage:` lines" }),
        ..LineSyntax::new("15 r1c1 r1c2 r2c1", read)
    }),
    statement: "Each dashed cage adds up to its small number, with no repeats.",
    treats_digits_alike: false,
};

const HELP: &str = "write the sum and then the cells, such as `cage: 15 r1c1 r1c2 r2c1`";

/// The most sets of digits that a puzzle's cages may allow between them. Each is a row of the
/// matrix.
const MAX_COMBINATIONS: usize = 1_000_000;

#[derive(Debug)]
struct Killer {
    cage: Cage,
}

impl Rule for Killer {
    fn breach(&self, grid: &Grid, geometry: Geometry) -> Option<String> {
        let Cage { cells, total: wanted, .. } = &self.cage;
        let cage = || format!("the cage at {}", geometry.cell_name(cells[0]));
        if let Some(repeat) = Repeat::among(cells, grid, geometry) {
            return Some(repeat.within(&cage()));
        }
        let total: usize = cells.iter().map(|&cell| usize::from(grid.get(cell))).sum();
        let is_full = cells.iter().all(|&cell| grid.get(cell) != BLANK);
        if is_full {
            (total != *wanted).then(|| format!("{} adds up to {total}, not {wanted}", cage()))
        } else {
            (total >= *wanted).then(|| {
                format!("{} is to add up to {wanted}, but has {total} before it is full", cage())
            })
        }
    }

    fn lower(&self, constraints: &mut Constraints) {
        constraints.add_cage(self.cage.clone());
    }

    fn figures(&self, _: Geometry) -> Vec<Figure> {
        vec![Figure::Cage { cells: self.cage.cells.clone(), label: self.cage.total.to_string() }]
    }

    fn arguments(&self, geometry: Geometry) -> String {
        format!("{} {}", self.cage.total, write_cells(geometry, &self.cage.cells))
    }
}

fn read(arguments: &Arguments<'_>, earlier: &[Box<dyn Rule>]) -> Result<Box<dyn Rule>, ReadError> {
    let &Arguments { key, words, geometry } = arguments;
    let earlier: Vec<&Killer> = earlier.iter().filter_map(|rule| rule.downcast()).collect();
    let [total_word, cell_words @ ..] = words else {
        return Err(key.error("this cage is empty").with_help(HELP));
    };
    let Some(total) = total_word.number() else {
        let message = format!("`{}` is not a sum", total_word.written());
        return Err(total_word.error(message).with_help(HELP));
    };
    let cells = read_cells(arguments, cell_words, &earlier)?;

    let possible = Cage::possible_totals(geometry.size, cells.len());
    if !possible.contains(&total) {
        let message = format!("no {} different digits add up to {total}", cells.len());
        let help = format!("this cage's sum is from {} to {}", possible.start(), possible.end());
        return Err(total_word.error(message).with_help(help));
    }

    let used: usize = earlier.iter().map(|killer| killer.cage.combinations.len()).sum();
    let Some(cage) = Cage::new(geometry, total, cells, MAX_COMBINATIONS - used) else {
        let message =
            format!("the cages allow over {MAX_COMBINATIONS} sets of digits, which is the limit");
        return Err(key.error(message));
    };
    Ok(Box::new(Killer { cage }))
}

fn read_cells(
    arguments: &Arguments<'_>,
    words: &[Token<'_>],
    earlier: &[&Killer],
) -> Result<Vec<Cell>, ReadError> {
    let mut cells = Vec::new();
    for &word in words {
        let cell = arguments.cell(word, HELP)?;
        if cells.contains(&cell) || earlier.iter().any(|killer| killer.cage.cells.contains(&cell)) {
            return Err(word.error(format!("{} is in a cage already", word.written())));
        }
        cells.push(cell);
    }
    let size = arguments.geometry.size;
    let count = cells.len();
    if !(1..=size).contains(&count) {
        let message = format!("this cage has {count} cells, but a cage has from 1 to {size}");
        return Err(arguments.key.error(message).with_help(HELP));
    }
    Ok(cells)
}
