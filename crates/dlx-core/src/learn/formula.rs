//! Translates a subproblem to constraints on Boolean variables.
//!
//! Each live row is a variable, and so is each colour of each optional column. A colour is true
//! exactly when some row gives it, so solutions correspond one to one.
//!
//! A row's *home* is the first of its columns that is covered exactly once. The rows of a column
//! that share a home are a *family*. At most one of a family holds, and none does exactly when
//! another row of the home does. That often allows a clause, which propagates more than a limit.

use foldhash::HashMap;
use typed_index_collections::{TiVec, ti_vec};

use super::literal::{Lit, Var};
use crate::matrix::{Colour, Column, Demand, Matrix, Residue};

#[derive(Default)]
pub struct Formula {
    /// The first variables are the residue's live rows.
    pub variables: usize,
    pub clauses: Vec<Vec<Lit>>,
    pub limits: Vec<AtMost>,
}

/// At most `most` of the literals hold.
pub struct AtMost {
    pub most: u32,
    pub literals: Vec<Lit>,
}

impl Formula {
    pub fn new(matrix: &Matrix, residue: &Residue) -> Self {
        let mut translator = Translator::new(matrix, residue);
        for demand in &residue.demands {
            translator.add_required(demand);
        }
        for column in matrix.columns.keys() {
            if !matrix.is_required(column) && residue.demand(column).is_none() {
                translator.add_optional(column);
            }
        }
        translator.formula
    }

    fn add_variable(&mut self) -> Var {
        let var = Var::from(self.variables);
        self.variables += 1;
        var
    }

    /// Says that at most `most` of `literals` hold, by clauses where that takes no more room.
    fn at_most(&mut self, most: u32, literals: Vec<Lit>) {
        let excess = literals.len().saturating_sub(most as usize);
        match excess {
            0 => {}
            1 => self.clauses.push(literals.into_iter().map(|lit| !lit).collect()),
            _ if most == 0 => self.clauses.extend(literals.into_iter().map(|lit| vec![!lit])),
            _ => self.limits.push(AtMost { most, literals }),
        }
    }
}

/// A row of a column, and the colour that it gives it.
#[derive(Clone, Copy)]
struct Member {
    row: Var,
    colour: Colour,
}

/// Rows in ascending order, never none.
type Family = Vec<Var>;

struct Translator {
    formula: Formula,
    /// In ascending order of row.
    members: TiVec<Column, Vec<Member>>,
    homes: TiVec<Var, Option<Column>>,
}

impl Translator {
    fn new(matrix: &Matrix, residue: &Residue) -> Self {
        let mut is_once: TiVec<Column, bool> = ti_vec![false; matrix.columns()];
        for demand in &residue.demands {
            is_once[demand.column] = demand.is_once();
        }
        let mut formula = Formula::default();
        let mut members: TiVec<Column, Vec<Member>> = ti_vec![Vec::new(); matrix.columns()];
        let mut homes = TiVec::new();
        for &row in &residue.live {
            let entries = matrix.entries(row);
            let var = formula.add_variable();
            for entry in entries {
                members[entry.column].push(Member { row: var, colour: entry.colour });
            }
            homes.push(entries.iter().map(|entry| entry.column).find(|&column| is_once[column]));
        }
        Self { formula, members, homes }
    }

    fn rows_of(&self, column: Column) -> Vec<Var> {
        self.members[column].iter().map(|member| member.row).collect()
    }

    fn add_required(&mut self, demand: &Demand) {
        let rows = self.rows_of(demand.column);
        let families = self.families(&rows);
        self.add_lower_bound(demand, &rows, &families);
        // One family may be this very column's, whose bound must not be taken as said already.
        let may_be_own_home = families.len() == 1 && demand.is_once();
        if may_be_own_home {
            self.formula.at_most(demand.room, positive(&rows));
        } else {
            self.add_upper_bound(demand.room, &rows, &families);
        }
    }

    /// Says that at least `demand.need` of `rows` hold.
    fn add_lower_bound(&mut self, demand: &Demand, rows: &[Var], families: &[Family]) {
        let Some(spare) = (rows.len() as u32).checked_sub(demand.need) else {
            self.formula.clauses.push(Vec::new());
            return;
        };
        if demand.need == 1 && !demand.is_once() {
            let clause = families.iter().flat_map(|family| self.any_of(family)).collect();
            self.formula.clauses.push(clause);
        } else {
            self.formula.at_most(spare, rows.iter().map(|row| row.negative()).collect());
        }
    }

    /// Says that at most `room` of `rows` hold. Rows of one family exclude each other already, so a
    /// bound of one less than the number of families is a clause, and a higher one says nothing.
    fn add_upper_bound(&mut self, room: u32, rows: &[Var], families: &[Family]) {
        if families.len() <= room as usize {
            return;
        }
        let is_clause = families.len() == room as usize + 1 && families.len() < rows.len();
        if is_clause {
            let clause = families.iter().flat_map(|family| self.none_of(family)).collect();
            self.formula.clauses.push(clause);
        }
        // "At most one" is kept beside the clause, since it rules out the other rows directly.
        if !is_clause || room <= 1 {
            self.formula.at_most(room, positive(rows));
        }
    }

    fn add_optional(&mut self, column: Column) {
        let rows = self.rows_of(column);
        let families = self.families(&rows);
        if self.members[column].iter().all(|member| member.colour == Colour::NONE) {
            self.add_upper_bound(1, &rows, &families);
        } else {
            self.add_coloured(column, &families);
        }
    }

    /// Says that a column is given at most one colour, or else one row without a colour.
    fn add_coloured(&mut self, column: Column, families: &[Family]) {
        let whole_homes = WholeHomes::new(families.iter().filter(|family| self.is_whole(family)));
        let mut members = self.members[column].clone();
        members.sort_by_key(|member| member.colour);
        let mut uses = Vec::new();
        for alike in members.chunk_by(|a, b| a.colour == b.colour) {
            if alike[0].colour == Colour::NONE {
                uses.extend(alike.iter().map(|member| member.row.positive()));
            } else {
                let colour = self.add_colour(alike, &whole_homes);
                uses.push(colour.positive());
            }
        }
        self.formula.at_most(1, uses);
    }

    /// Adds a variable that is true exactly when one of `givers`, the rows of one colour, is.
    fn add_colour(&mut self, givers: &[Member], whole_homes: &WholeHomes) -> Var {
        let colour = self.formula.add_variable();
        for giver in givers {
            self.formula.clauses.push(vec![giver.row.negative(), colour.positive()]);
        }
        // The colour needs a giver from each whole home, or if there is none, from anywhere.
        if givers.len() < whole_homes.count {
            // One clause says so, where one for each home and colour would be quadratic.
            self.formula.clauses.push(vec![colour.negative()]);
            return colour;
        }
        let mut supports = vec![vec![colour.negative()]; whole_homes.count.max(1)];
        for giver in givers {
            if whole_homes.count == 0 {
                supports[0].push(giver.row.positive());
            } else if let Some(&home) = whole_homes.index_by_row.get(&giver.row) {
                supports[home].push(giver.row.positive());
            }
        }
        self.formula.clauses.extend(supports);
        colour
    }

    /// Groups ascending rows by home. A row with no home is a family by itself.
    fn families(&self, rows: &[Var]) -> Vec<Family> {
        let home = |&row: &Var| self.homes[row];
        let are_siblings = |a: &Var, b: &Var| home(a).is_some() && home(a) == home(b);
        let mut rows = rows.to_vec();
        rows.sort_by_key(home);
        rows.chunk_by(are_siblings).map(<[Var]>::to_vec).collect()
    }

    /// All the rows of a family's home, if it has one.
    fn home_of(&self, family: &[Var]) -> Option<&[Member]> {
        let home = self.homes[family[0]]?;
        Some(&self.members[home])
    }

    /// Whether a family is the whole of its home.
    fn is_whole(&self, family: &[Var]) -> bool {
        self.home_of(family).is_some_and(|home| home.len() == family.len())
    }

    /// Literals whose disjunction says that a row of `family` holds. One literal propagates best.
    fn any_of(&self, family: &[Var]) -> Vec<Lit> {
        match self.home_of(family) {
            Some(home) if family.len() > 1 && home.len() == family.len() + 1 => {
                rest_of(home, family).map(Var::negative).collect()
            }
            _ => positive(family),
        }
    }

    /// Literals whose disjunction says that no row of `family` holds.
    fn none_of(&self, family: &[Var]) -> Vec<Lit> {
        match self.home_of(family) {
            Some(home) if family.len() > 1 => rest_of(home, family).map(Var::positive).collect(),
            _ => vec![family[0].negative()],
        }
    }
}

/// The homes that lie wholly in one optional column. Each of them settles its colour.
struct WholeHomes {
    count: usize,
    /// For each of their rows, which of them it is in.
    index_by_row: HashMap<Var, usize>,
}

impl WholeHomes {
    fn new<'f>(families: impl Iterator<Item = &'f Family>) -> Self {
        let mut homes = Self { count: 0, index_by_row: HashMap::default() };
        for family in families {
            for &row in family {
                homes.index_by_row.insert(row, homes.count);
            }
            homes.count += 1;
        }
        homes
    }
}

/// The other rows of a family's home, one of which holds exactly when none of the family does.
fn rest_of(home: &[Member], family: &[Var]) -> impl Iterator<Item = Var> {
    home.iter().map(|member| member.row).filter(|row| family.binary_search(row).is_err())
}

fn positive(rows: &[Var]) -> Vec<Lit> {
    rows.iter().map(|row| row.positive()).collect()
}
