//! Sue de Coq: a *core* of cells that lie in two houses, and a *wing* of further cells in each.
//!
//! Each wing's digits are taken from its own house, and no digit of the core is in both wings. If
//! that makes as many digits as cells, the cells use them all up, as a naked subset does.

use super::group_graph::most_set_digits;
use super::selection::{Selection, selections_within};
use crate::model::{Cell, Digits, PerCell};
use crate::reason::deduction::{Reason, SueDeCoq};
use crate::reason::findings::Findings;
use crate::reason::position::Position;
use crate::reason::rating::{Rating, Tenths};
use crate::reason::submatrix::{Column, RowSet};

/// The smallest has a core of two cells, and one cell in each wing.
const FEWEST_CELLS: usize = 4;
/// That is rated just below the WXYZ-wing, which finds only some of what it rules out.
const LEAST_RATING: Rating = Rating::new("Sue de Coq", 54);
const PER_FURTHER_CELL: Tenths = 4;

/// Some cells, and the digits that they have between them.
#[derive(Clone)]
struct Part {
    cells: Vec<Cell>,
    digits: Digits,
}

struct Finder<'a> {
    position: &'a Position<'a>,
    candidates: PerCell<Digits>,
    /// The parts of each house that could be wings.
    wings: Vec<Vec<Part>>,
}

pub fn find(position: &Position<'_>, findings: &mut Findings) {
    let houses = &position.matrix.constraints().houses;
    let mut finder = Finder { position, candidates: position.candidates(), wings: Vec::new() };
    finder.wings = houses.iter().map(|house| finder.parts(&house.cells)).collect();
    for (index, house) in houses.iter().enumerate() {
        for (other_index, other) in houses.iter().enumerate().skip(index + 1) {
            let mut shared = house.cells.clone();
            shared.retain(|cell| other.cells.contains(cell));
            for core in finder.parts(&shared) {
                // Each wing makes up for one spare digit at least.
                if core.cells.len() > 1 && core.digits.len() >= core.cells.len() + 2 {
                    finder.try_core(&core, [index, other_index], findings);
                }
            }
        }
    }
}

impl Part {
    fn is_apart_from(&self, other: &Self) -> bool {
        !self.cells.iter().any(|cell| other.cells.contains(cell))
    }

    /// How many of the core's spare digits this wing makes up for: one for each of its cells, less
    /// one for each digit that it adds.
    fn worth(&self, core: &Self) -> usize {
        self.cells.len().saturating_sub((self.digits - core.digits).len())
    }
}

impl Finder<'_> {
    fn parts(&self, cells: &[Cell]) -> Vec<Part> {
        let masks: Vec<u32> = cells.iter().map(|&cell| self.candidates[cell].bits()).collect();
        let part = |selection: Selection| Part {
            cells: selection.cells(cells).collect(),
            digits: selection.digits(),
        };
        selections_within(&masks, most_set_digits(self.position)).into_iter().map(part).collect()
    }

    fn try_core(&self, core: &Part, houses: [usize; 2], findings: &mut Findings) {
        let spare = core.digits.len() - core.cells.len();
        let can_help =
            |wing: &&Part| (1..spare).contains(&wing.worth(core)) && wing.is_apart_from(core);
        let [firsts, seconds] =
            houses.map(|house| Vec::from_iter(self.wings[house].iter().filter(can_help)));
        for &first in &firsts {
            for &second in &seconds {
                if (first.digits & second.digits & core.digits).is_empty()
                    && first.worth(core) + second.worth(core) == spare
                    && first.is_apart_from(second)
                {
                    self.report(core, houses, [first, second], findings);
                }
            }
        }
    }

    fn report(&self, core: &Part, houses: [usize; 2], wings: [&Part; 2], findings: &mut Findings) {
        let matrix = self.position.matrix;
        let columns =
            |part: &Part| part.cells.iter().map(|&cell| matrix.cell_column(cell)).collect();
        let pattern = SueDeCoq { core: columns(core), houses, wings: wings.map(columns) };
        let cell_count: usize = pattern.sets().iter().map(|set| set.len()).sum();
        let rating = LEAST_RATING.plus(PER_FURTHER_CELL * (cell_count - FEWEST_CELLS) as Tenths);
        let out = eliminations(self.position, &pattern);
        findings.add_removal(rating, out, || Reason::SueDeCoq(pattern));
    }
}

/// Each wing's digits in the rest of its house, and those of the core alone in both houses.
pub fn eliminations(position: &Position<'_>, pattern: &SueDeCoq) -> RowSet {
    let rows = |cells: &[Column]| position.rows_of_all(cells.iter().copied());
    let [in_core, in_first, in_second] =
        pattern.sets().map(|set| position.matrix.digits_of(rows(set).iter()));
    let in_core_alone = in_core - in_first - in_second;
    let mut out = position.rows_in_house(pattern.houses[0], in_first | in_core_alone);
    out |= &position.rows_in_house(pattern.houses[1], in_second | in_core_alone);
    &out - &rows(&pattern.sets().concat())
}
