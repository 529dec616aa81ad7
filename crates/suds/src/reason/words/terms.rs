//! Names for the rows, cells and columns of one position, and for what each has left.

use std::collections::BTreeMap;

use crate::constraint::House;
use crate::encode::{Choice, Phrases, Requirement};
use crate::model::{Cell, Digit, Digits, Placement, Symbols, and_list, or_list};
use crate::reason::position::Position;
use crate::reason::submatrix::{Column, Row, RowSet, Submatrix};
use crate::rule::Rules;

/// Joins some words with `and`, or with `or`.
type List = fn(Vec<String>) -> String;

pub(super) struct Terms<'a> {
    pub phrases: Phrases<'a>,
    pub position: &'a Position<'a>,
    pub rules: &'a Rules,
    pub symbols: Symbols,
}

impl<'a> Terms<'a> {
    pub fn matrix(&self) -> &'a Submatrix<'a> {
        self.position.matrix
    }

    /// `, written B`, to follow a value in arithmetic if it is that of a digit with another symbol.
    pub fn written(&self, value: i32) -> String {
        let symbol = usize::try_from(value)
            .ok()
            .and_then(|value| self.symbols.other_name(value, self.matrix().geometry().size));
        symbol.map(|symbol| format!(", written {symbol}")).unwrap_or_default()
    }

    /// `r1c2=5`.
    pub fn row(&self, row: Row) -> String {
        self.phrases.row(self.matrix().row_id(row), "=")
    }

    /// `r1c2≠5`.
    pub fn denial(&self, row: Row) -> String {
        self.phrases.row(self.matrix().row_id(row), "≠")
    }

    /// `5 in r1c2`, or `1+2+6 in the 9-cage at r1c1`.
    pub fn candidate(&self, row: Row) -> String {
        format!("{} in {}", self.digit(row), self.subjects(&[row]).concat())
    }

    /// The live rows of some columns.
    pub fn rows_of(&self, columns: &'a [Column]) -> impl Iterator<Item = Row> + Clone + use<'a> {
        let position = self.position;
        columns.iter().flat_map(move |&column| position.rows(column))
    }

    /// A candidate's digit, or a cage's combination.
    pub fn digit(&self, row: Row) -> String {
        match self.matrix().choice(row) {
            Choice::Place(placement) => self.phrases.digit(placement.digit),
            Choice::Combination { cage, digits } => self.phrases.combination(cage, digits),
        }
    }

    /// The cells of some rows with one digit, or the cage of one combination.
    fn subjects(&self, group: &[Row]) -> Vec<String> {
        match self.matrix().choice(group[0]) {
            Choice::Place(_) => self.cells(group.iter().copied()),
            Choice::Combination { cage, .. } => vec![self.phrases.cage(cage)],
        }
    }

    /// `r1c2 is 5`, or `r1c2 or r1c3 is 5` for several rows with one digit.
    pub fn is(&self, group: &[Row]) -> String {
        format!("{} is {}", or_list(self.subjects(group)), self.digit(group[0]))
    }

    /// `r1c2 is not 5`, or `r1c2 and r1c3 are not 5` for several rows with one digit.
    pub fn is_not(&self, group: &[Row]) -> String {
        let verb = if group.len() == 1 { "is" } else { "are" };
        format!("{} {verb} not {}", and_list(self.subjects(group)), self.digit(group[0]))
    }

    /// That one of any rows is in: `r1c2 is 5 or 6`, or `r1c2 or r4c4 is 5, or r4c4 is 6`.
    pub fn some(&self, rows: &[Row]) -> String {
        let matrix = self.matrix();
        let cells = self.cells(rows.iter().copied());
        if cells.len() == 1 && rows.iter().all(|&row| matrix.placement(row).is_some()) {
            return format!("{} is {}", cells[0], or_list(self.digits(rows.iter().copied())));
        }
        let mut groups: Vec<Vec<Row>> = Vec::new();
        for &row in rows {
            let digit = matrix.digit(row);
            let is_alike = |group: &&mut Vec<Row>| matrix.digit(group[0]) == digit;
            match groups.iter_mut().find(is_alike) {
                Some(group) if digit.is_some() => group.push(row),
                _ => groups.push(vec![row]),
            }
        }
        let claims: Vec<String> = groups.iter().map(|group| self.is(group)).collect();
        claims.join(", or ")
    }

    /// That one of `rows` is in, to follow a word such as "So". Then a sentence on what is `out`.
    pub fn one_of(&self, rows: &[Row], out: &RowSet) -> String {
        let matrix = self.matrix();
        let claim = self.some(rows);
        let eliminations = self.eliminations(out);
        let digit = matrix.digit(rows[0]);
        let has_digit = |row: Row| digit.is_some() && matrix.digit(row) == digit;
        let has_one_digit = rows.iter().copied().chain(out.iter()).all(has_digit);
        let cell_count = matrix.cells_of(rows.iter().copied()).len();
        if has_one_digit && cell_count > 1 && self.by_rules(rows, out).is_empty() {
            let verb = if out.len() == 1 { "sees" } else { "see" };
            let object = if cell_count == 2 { "both" } else { "them all" };
            format!("{claim}. This rules out {eliminations}, which {verb} {object}.")
        } else if cell_count == 1 {
            format!("{claim}. This rules out {eliminations}{}.", self.by_rules(rows, out))
        } else {
            format!("{claim}. Each of those rules out {eliminations}{}.", self.by_rules(rows, out))
        }
    }

    /// The cells of these rows, each once and in order.
    pub fn cells(&self, rows: impl IntoIterator<Item = Row>) -> Vec<String> {
        self.matrix().cells_of(rows).into_iter().map(|cell| self.phrases.cell(cell)).collect()
    }

    /// The digits of these rows, each once and in order.
    pub fn digits(&self, rows: impl IntoIterator<Item = Row>) -> Vec<String> {
        self.matrix().digits_of(rows).iter().map(|digit| self.phrases.digit(digit)).collect()
    }

    /// The digits that `rows` put in one cell.
    pub fn digits_in_cell(&self, rows: &RowSet, cell: Cell) -> Digits {
        let placements = rows.iter().filter_map(|row| self.matrix().placement(row));
        let in_cell = placements.filter(|placement| placement.cell == cell);
        in_cell.map(|placement| placement.digit).collect()
    }

    /// Where a column is: `row 4`, `cell`, `cage` or `renban`.
    pub fn location(&self, column: Column) -> String {
        match self.matrix().requirement(column) {
            Requirement::HouseDigit(house, _) => house.to_string(),
            Requirement::Cell(_) => "cell".to_owned(),
            Requirement::Cage(cage) | Requirement::CageDigit(cage, _) => {
                self.matrix().constraints().cages[cage].noun.to_owned()
            }
            Requirement::PairDigit(..) => unreachable!("a pair's columns are optional"),
        }
    }

    /// `rows 1, 4 and 7`, for columns in houses of one kind.
    pub fn locations(&self, columns: &[Column]) -> String {
        let houses = columns.iter().filter_map(|&column| self.matrix().house(column));
        let houses: Vec<&House> = houses.collect();
        let numbers = and_list(houses.iter().map(|house| house.number.to_string()));
        format!("{}s {numbers}", houses[0].kind.noun())
    }

    /// That a column has no row left.
    pub fn no_row(&self, column: Column) -> String {
        self.phrases.no_row(self.matrix().column_id(column))
    }

    /// What a column has left, as a sentence without its full stop.
    pub fn choices(&self, column: Column) -> String {
        let rows = self.position.rows(column);
        match self.matrix().requirement(column) {
            Requirement::Cell(cell) => {
                format!("{} is {}", self.phrases.cell(cell), or_list(self.digits(rows)))
            }
            Requirement::HouseDigit(house, digit) => {
                let digit = self.phrases.digit(digit);
                format!("In {house}, {digit} is in {}", or_list(self.cells(rows)))
            }
            Requirement::Cage(cage) => {
                let combinations = or_list(self.combinations(rows));
                format!("In {}, the digits are {combinations}", self.phrases.cage(cage))
            }
            Requirement::CageDigit(cage, digit) => self.ways_in_cage(column, cage, digit),
            Requirement::PairDigit(..) => unreachable!("a pair's columns are optional"),
        }
    }

    /// The sentence that ends a step.
    pub fn rules_out(&self, out: &RowSet) -> String {
        format!("This rules out {}.", self.eliminations(out))
    }

    /// `3 in r1c1 and r1c2; 5 in r4c4`, or the same by cell if that is shorter.
    pub fn eliminations(&self, out: &RowSet) -> String {
        self.parts(out, and_list).join("; ")
    }

    /// The same as alternatives: `3 in r1c1 or r1c2`, or `any of these:` and a longer list.
    pub fn any_of(&self, rows: &RowSet) -> String {
        match &self.parts(rows, or_list)[..] {
            [only] => only.clone(),
            _ => format!("any of these: {}", self.eliminations(rows)),
        }
    }

    fn parts(&self, out: &RowSet, list: List) -> Vec<String> {
        let by_digit = self.grouped(out, list, |Placement { cell, digit }| (digit, cell));
        let by_cell = self.grouped(out, list, |Placement { cell, digit }| (cell, digit));
        let mut parts = if by_cell.len() < by_digit.len() { by_cell } else { by_digit };
        let mut by_cage = BTreeMap::<usize, Vec<String>>::new();
        for row in out.iter() {
            if let Choice::Combination { cage, digits } = self.matrix().choice(row) {
                by_cage.entry(cage).or_default().push(self.phrases.combination(cage, digits));
            }
        }
        for (cage, combinations) in by_cage {
            parts.push(format!("{} in {}", list(combinations), self.phrases.cage(cage)));
        }
        parts
    }

    /// The candidates of `out`, in parts such as `3 and 5 in r1c1 and r1c2`. `split` gives each a
    /// key and a value, and keys that have the same values are named together.
    fn grouped<K: Ord, V: Ord>(
        &self,
        out: &RowSet,
        list: List,
        split: fn(Placement) -> (K, V),
    ) -> Vec<String> {
        let mut by_key = BTreeMap::<K, Vec<(V, Row)>>::new();
        for row in out.iter() {
            if let Some(placement) = self.matrix().placement(row) {
                let (key, value) = split(placement);
                by_key.entry(key).or_default().push((value, row));
            }
        }
        let mut by_values = BTreeMap::<Vec<V>, Vec<Row>>::new();
        for members in by_key.into_values() {
            let (values, rows): (Vec<V>, Vec<Row>) = members.into_iter().unzip();
            by_values.entry(values).or_default().extend(rows);
        }
        let part = |rows: Vec<Row>| {
            let digits = list(self.digits(rows.iter().copied()));
            format!("{digits} in {}", list(self.cells(rows)))
        };
        by_values.into_values().map(part).collect()
    }

    /// `1+2+6` for each of these rows that is a cage's.
    fn combinations(&self, rows: impl Iterator<Item = Row>) -> Vec<String> {
        let name = |row| match self.matrix().choice(row) {
            Choice::Combination { cage, digits } => Some(self.phrases.combination(cage, digits)),
            Choice::Place(_) => None,
        };
        rows.filter_map(name).collect()
    }

    /// What is left in the column for a digit in a cage: cells with it, and combinations without.
    fn ways_in_cage(&self, column: Column, cage: usize, digit: Digit) -> String {
        let cage = self.phrases.cage(cage);
        let digit = self.phrases.digit(digit);
        let cells = or_list(self.cells(self.position.rows(column)));
        let without = or_list(self.combinations(self.position.rows(column)));
        if cells.is_empty() {
            format!("No cell of {cage} can be {digit}, so its digits are {without}")
        } else if without.is_empty() {
            format!("Every combination for {cage} has {digit}, so {cells} is {digit}")
        } else {
            format!("Either {cells} is {digit}, or {cage} has no {digit} and so is {without}")
        }
    }
}

/// A clause as the start of a sentence. The name of a cell keeps its small letter.
pub(super) fn capitalised(clause: &str) -> String {
    let mut characters = clause.chars();
    match (characters.next(), characters.as_str()) {
        (Some(first), rest) if !rest.starts_with(|next: char| next.is_ascii_digit()) => {
            format!("{}{rest}", first.to_ascii_uppercase())
        }
        _ => clause.to_owned(),
    }
}

/// A small number in letters, so that it is not taken for a digit of the grid.
pub(super) fn count(number: usize) -> String {
    const NAMES: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    NAMES.get(number).map_or_else(|| number.to_string(), |&name| name.to_owned())
}
