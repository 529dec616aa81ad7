//! Unique rectangles, longer loops, and the bivalue universal grave (BUG).
//!
//! A *deadly pattern* is two candidates in each of some cells, such that every column has two of
//! them or none. If a solution took only those, the other half would be a second solution. So in a
//! puzzle known to have one solution, a *guard* is in: one of the other candidates of those cells.

use super::selection::for_each_selection;
use crate::encode::ColumnId;
use crate::model::{Cell, Digits, PerCell, Placement};
use crate::reason::deduction::{Escape, Reason};
use crate::reason::findings::Findings;
use crate::reason::position::Position;
use crate::reason::rating::{Rating, Tenths};
use crate::reason::submatrix::{Row, RowSet, Submatrix};

const RECTANGLE_CELLS: usize = 4;
/// The most cells in a loop. The paths to try multiply with each cell more.
const LONGEST_LOOP: usize = 10;
/// The most cells of a loop that may have guards, as in rectangles of types 1 to 4.
const MOST_GUARDED_CELLS: usize = 2;
/// The guards may be part of a naked pair, triple or quad.
const LARGEST_SUBSET: usize = 4;

pub fn find_loops(position: &Position<'_>, findings: &mut Findings) {
    let candidates = &position.candidates();
    for (cell, &pair) in candidates.iter() {
        if pair.len() == 2 {
            LoopSearch { position, candidates, pair, path: vec![cell] }.extend(findings);
        }
    }
}

pub fn find_bug(position: &Position<'_>, findings: &mut Findings) {
    let matrix = position.matrix;
    // The argument swaps digits in cells, and says nothing of other rows.
    if matrix.encoding.helper_rows().len() > 0 {
        return;
    }
    let is_guard = |row: Row| matrix.columns_of(row).all(|column| position.size(column) > 2);
    let pattern = matrix.row_set(position.live.iter().filter(|&row| !is_guard(row)));
    let has_two = |column| position.rows(column).filter(|&row| pattern.contains(row)).count() == 2;
    if !position.open_columns().all(has_two) || !is_deadly(matrix, &pattern) {
        return;
    }
    let candidates = position.candidates();
    let bug = Guarded::new(position, &candidates, &pattern);
    let tenths = if bug.cells.len() == 1 { 56 } else { 57 };
    bug.report(Rating::new("BUG", tenths), findings);
}

/// Every column of the whole matrix counts, optional ones too, so this holds for houses, pairs and
/// cages. A swap might break a condition, so no cell of the pattern may be in one.
pub(super) fn is_deadly(matrix: &Submatrix<'_>, pattern: &RowSet) -> bool {
    if let Some(clues) = matrix.clues()
        && matrix.cells_of(pattern.iter()).into_iter().any(|cell| clues.is_under_condition(cell))
    {
        return false;
    }
    let columns_of = |row| matrix.encoding.columns_of(matrix.row_id(row));
    let mut columns: Vec<ColumnId> = pattern.iter().flat_map(columns_of).collect();
    columns.sort_unstable();
    columns.chunk_by(|a, b| a == b).all(|same| same.len() == 2)
}

/// Follows cells that could hold `pair`, each in a house with the one before.
struct LoopSearch<'a> {
    position: &'a Position<'a>,
    candidates: &'a PerCell<Digits>,
    pair: Digits,
    /// It starts at a cell that holds only the pair.
    path: Vec<Cell>,
}

impl LoopSearch<'_> {
    fn extend(&mut self, findings: &mut Findings) {
        if let Some(pattern) = self.deadly_pattern() {
            let guarded = Guarded::new(self.position, self.candidates, &pattern);
            guarded.report(self.rating(), findings);
            return;
        }
        if self.path.len() == LONGEST_LOOP {
            return;
        }
        let position = self.position;
        let guarded_cells = self.path.iter().filter(|&&cell| self.has_guards(cell)).count();
        let last = self.row(self.path[self.path.len() - 1]);
        for row in position.matrix.conflicts(last).intersection(&position.live) {
            if let Some(Placement { cell, .. }) = position.matrix.placement(row)
                && self.can_add(cell, guarded_cells)
            {
                self.path.push(cell);
                self.extend(findings);
                self.path.pop();
            }
        }
    }

    /// The pair in each cell of the path, if the path is a loop and that is deadly.
    fn deadly_pattern(&self) -> Option<RowSet> {
        let length = self.path.len();
        let can_be_loop = length >= RECTANGLE_CELLS && length.is_multiple_of(2);
        if !can_be_loop || !self.sees(self.path[length - 1], self.path[0]) {
            return None;
        }
        let matrix = self.position.matrix;
        let rows = self.path.iter().flat_map(|&cell| matrix.rows_in_cell(cell, self.pair));
        let pattern = matrix.row_set(rows);
        is_deadly(matrix, &pattern).then_some(pattern)
    }

    /// A tenth more for each two cells more.
    fn rating(&self) -> Rating {
        let extra_cells = self.path.len() - RECTANGLE_CELLS;
        let technique = if extra_cells == 0 { "unique rectangle" } else { "unique loop" };
        Rating::new(technique, 45).plus(extra_cells as Tenths / 2)
    }

    fn can_add(&self, next: Cell, guarded_cells: usize) -> bool {
        if !self.pair.is_subset(self.candidates[next]) {
            return false;
        }
        let allowed = if self.has_guards(next) {
            guarded_cells < MOST_GUARDED_CELLS
        } else {
            // A loop is found from its first cell without guards.
            next > self.path[0]
        };
        // Cells an even way apart hold one digit, so they must not see each other.
        let mut same_digit = self.path.iter().rev().skip(1).step_by(2);
        allowed && !self.path.contains(&next) && !same_digit.any(|&cell| self.sees(cell, next))
    }

    fn has_guards(&self, cell: Cell) -> bool {
        self.candidates[cell] != self.pair
    }

    fn sees(&self, cell: Cell, other: Cell) -> bool {
        self.position.matrix.conflicts(self.row(cell)).contains(self.row(other))
    }

    /// One digit of the pair stands for both while the path is sought.
    fn row(&self, cell: Cell) -> Row {
        self.position.matrix.row(cell, self.pair.highest())
    }
}

/// A deadly pattern with its guards, of which one is in.
pub(super) struct Guarded<'a> {
    position: &'a Position<'a>,
    candidates: &'a PerCell<Digits>,
    pattern: &'a RowSet,
    pub guards: RowSet,
    /// The cells that have guards.
    cells: Vec<Cell>,
}

impl<'a> Guarded<'a> {
    pub fn new(
        position: &'a Position<'a>,
        candidates: &'a PerCell<Digits>,
        pattern: &'a RowSet,
    ) -> Self {
        let matrix = position.matrix;
        let guards = &rows_in_cells(position, &matrix.cells_of(pattern.iter())) - pattern;
        let cells = matrix.cells_of(guards.iter());
        Self { position, candidates, pattern, guards, cells }
    }

    /// Adds all that the guards rule out.
    pub fn report(&self, rating: Rating, findings: &mut Findings) {
        if self.cells.is_empty() {
            return;
        }
        self.add(rating, self.position.seen_by(self.guards.iter()), Escape::Direct, findings);
        let [first, second] = self.cells[..] else { return };
        for (index, house) in self.position.matrix.constraints().houses.iter().enumerate() {
            if house.cells.contains(&first) && house.cells.contains(&second) {
                self.report_conjugates(index, [first, second], rating, findings);
                self.report_subsets(index, [first, second], rating, findings);
            }
        }
    }

    /// Type 4: one of two cells holds a guard. If a digit has no other place in their house, the
    /// other cell holds that, and so neither holds any other digit of the pattern.
    fn report_conjugates(
        &self,
        house: usize,
        [first, second]: [Cell; 2],
        rating: Rating,
        findings: &mut Findings,
    ) {
        let matrix = self.position.matrix;
        let in_both = self.candidates[first] & self.candidates[second];
        for digit in (in_both - self.guard_digits()).iter() {
            let column = matrix.house_column(house, digit);
            if self.position.size(column) == 2 {
                let mut out = rows_in_cells(self.position, &self.cells);
                out -= &self.guards;
                out -= matrix.rows_of(column);
                self.add(rating, out, Escape::Conjugate(column), findings);
            }
        }
    }

    /// Type 3: the guards of two cells act as one cell of a naked subset in their house.
    fn report_subsets(
        &self,
        house: usize,
        [first, second]: [Cell; 2],
        rating: Rating,
        findings: &mut Findings,
    ) {
        let matrix = self.position.matrix;
        let house_cells = &matrix.constraints().houses[house].cells;
        // The guards take the place of the first cell, and the second is left out.
        let digits_of = |cell: Cell| {
            if cell == first {
                self.guard_digits()
            } else if cell == second {
                Digits::NONE
            } else {
                self.candidates[cell]
            }
        };
        let masks: Vec<u32> = house_cells.iter().map(|&cell| digits_of(cell).bits()).collect();
        for size in 2..=LARGEST_SUBSET {
            for_each_selection(&masks, size, size, &mut |subset| {
                let is_member = |cell: Cell| subset.cells(house_cells).any(|other| other == cell);
                if !is_member(first) {
                    return;
                }
                let mut out = matrix.row_set([]);
                for &cell in house_cells.iter().filter(|&&cell| !is_member(cell)) {
                    out.extend(matrix.rows_in_cell(cell, digits_of(cell) & subset.digits()));
                }
                let partners = subset.cells(house_cells).filter(|&cell| cell != first);
                let cells: Vec<_> = partners.map(|cell| matrix.cell_column(cell)).collect();
                let rating = rating.plus(cells.len() as Tenths);
                self.add(rating, out, Escape::Subset { house, cells }, findings);
            });
        }
    }

    fn guard_digits(&self) -> Digits {
        self.position.matrix.digits_of(self.guards.iter())
    }

    fn add(&self, rating: Rating, out: RowSet, escape: Escape, findings: &mut Findings) {
        findings.add_removal(rating, out, || Reason::Deadly {
            pattern: self.pattern.clone(),
            guards: self.guards.clone(),
            escape,
        });
    }
}

/// The live rows of some cells.
fn rows_in_cells(position: &Position<'_>, cells: &[Cell]) -> RowSet {
    position.rows_of_all(cells.iter().map(|&cell| position.matrix.cell_column(cell)))
}
