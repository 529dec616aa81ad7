//! Translates a subproblem to constraints on Boolean variables.
//!
//! Each live row is a variable, and so is each colour of each optional column. A colour is true
//! exactly when some row gives it, so solutions correspond one to one.

use foldhash::HashMap;

use super::literal::Lit;
use crate::matrix::Matrix;
use crate::matrix::PLAIN;
use crate::matrix::{Demand, Residue};

#[derive(Default)]
pub struct Formula {
    /// The first variables are the residue's live rows.
    pub variables: u32,
    pub clauses: Vec<Vec<Lit>>,
    /// At most so many of these literals hold.
    pub limits: Vec<(u32, Vec<Lit>)>,
}

/// A column's rows, each with its tint.
type Members = Vec<(u32, u32)>;

struct Translator {
    formula: Formula,
    columns: Vec<Members>,
    /// For each row, the first of its columns that is covered exactly once: its *home*.
    homes: Vec<Option<u32>>,
}

impl Formula {
    pub fn new(matrix: &Matrix, residue: &Residue) -> Self {
        let mut columns = vec![Members::new(); matrix.columns()];
        let mut once = vec![false; matrix.columns()];
        residue.demands.iter().for_each(|demand| once[demand.column as usize] = demand.is_once());
        let mut homes = Vec::new();
        for (variable, &row) in (0..).zip(&residue.live) {
            let entries = matrix.entries(row);
            entries
                .iter()
                .for_each(|entry| columns[entry.column as usize].push((variable, entry.tint)));
            homes.push(
                entries.iter().map(|entry| entry.column).find(|&column| once[column as usize]),
            );
        }
        let formula = Self { variables: homes.len() as u32, ..Self::default() };
        let mut translator = Translator { formula, columns, homes };
        residue.demands.iter().for_each(|demand| translator.required(demand));
        (0..matrix.columns())
            .filter(|&c| !matrix.is_required(c as u32))
            .for_each(|c| translator.optional(c));
        translator.formula
    }

    fn at_most(&mut self, most: u32, literals: Vec<Lit>) {
        match literals.len().saturating_sub(most as usize) {
            0 => {}
            1 => self.clauses.push(literals.into_iter().map(|lit| !lit).collect()),
            _ if most == 0 => self.clauses.extend(literals.into_iter().map(|lit| vec![!lit])),
            _ => self.limits.push((most, literals)),
        }
    }
}

impl Translator {
    fn rows(&self, column: usize) -> Vec<u32> {
        self.columns[column].iter().map(|&(row, _)| row).collect()
    }

    fn required(&mut self, demand: &Demand) {
        let rows = self.rows(demand.column as usize);
        let families = self.families(&rows);
        match (rows.len() as u32).checked_sub(demand.need) {
            None => self.formula.clauses.push(Vec::new()),
            Some(_) if demand.need == 1 && !demand.is_once() => {
                let clause = families.iter().flat_map(|family| self.any_of(family)).collect();
                self.formula.clauses.push(clause);
            }
            Some(spare) => {
                self.formula.at_most(spare, rows.iter().map(|&row| !Lit::of(row)).collect())
            }
        }
        let own_home = families.len() == 1 && demand.is_once();
        self.upper_bound(demand.room, &rows, if own_home { &[] } else { &families });
    }

    /// Says that at most `room` of `rows` hold. Rows of one home exclude each other already, so a
    /// bound of one less than the number of homes is a clause, and a higher one says nothing.
    fn upper_bound(&mut self, room: u32, rows: &[u32], families: &[Vec<u32>]) {
        let is_clause = families.len() == room as usize + 1;
        if is_clause && families.len() < rows.len() {
            let clause = families.iter().flat_map(|family| self.none_of(family)).collect();
            self.formula.clauses.push(clause);
            if room > 1 {
                return;
            }
        }
        if families.is_empty() || families.len() > room as usize {
            self.formula.at_most(room, rows.iter().map(|&row| Lit::of(row)).collect());
        }
    }

    fn optional(&mut self, column: usize) {
        let mut members = self.columns[column].clone();
        if members.iter().all(|&(_, tint)| tint == PLAIN) {
            let rows = self.rows(column);
            return self.upper_bound(1, &rows, &self.families(&rows));
        }
        // A home that lies wholly in this column settles its colour.
        let settles =
            |family: &Vec<u32>| self.rest_of_home(family).is_some_and(|rest| rest.is_empty());
        let settling: Vec<_> =
            self.families(&self.rows(column)).into_iter().filter(settles).collect();
        let settler: HashMap<u32, usize> = settling
            .iter()
            .enumerate()
            .flat_map(|(index, rows)| rows.iter().map(move |&row| (row, index)))
            .collect();

        members.sort_by_key(|&(_, tint)| tint);
        let mut uses = Vec::new();
        for same in members.chunk_by(|a, b| a.1 == b.1) {
            if same[0].1 == PLAIN {
                uses.extend(same.iter().map(|&(row, _)| Lit::of(row)));
                continue;
            }
            let colour = Lit::of(self.formula.variables);
            self.formula.variables += 1;
            uses.push(colour);
            let mut supports = vec![vec![!colour]; settling.len().max(1)];
            for &(row, _) in same {
                self.formula.clauses.push(vec![!Lit::of(row), colour]);
                if let Some(&support) = settler.get(&row).or(settling.is_empty().then_some(&0)) {
                    supports[support].push(Lit::of(row));
                }
            }
            self.formula.clauses.extend(supports);
        }
        self.formula.at_most(1, uses);
    }

    /// Groups ascending rows by home. A row with no home is a family by itself.
    fn families(&self, rows: &[u32]) -> Vec<Vec<u32>> {
        let home = |row: &u32| self.homes[*row as usize];
        let mut rows = rows.to_vec();
        rows.sort_by_key(home);
        rows.chunk_by(|a, b| home(a).is_some() && home(a) == home(b)).map(<[u32]>::to_vec).collect()
    }

    /// The other rows of a family's home, one of which holds exactly when none of the family does.
    fn rest_of_home(&self, family: &[u32]) -> Option<Vec<u32>> {
        let home = &self.columns[self.homes[family[0] as usize]? as usize];
        Some(
            home.iter()
                .map(|&(row, _)| row)
                .filter(|row| family.binary_search(row).is_err())
                .collect(),
        )
    }

    /// Literals whose disjunction says that a row of `family` holds. One literal propagates best.
    fn any_of(&self, family: &[u32]) -> Vec<Lit> {
        let home = self.homes[family[0] as usize].map(|home| self.columns[home as usize].len());
        match (family.len() > 1 && home == Some(family.len() + 1))
            .then(|| self.rest_of_home(family))
            .flatten()
        {
            Some(rest) => vec![!Lit::of(rest[0])],
            None => family.iter().map(|&row| Lit::of(row)).collect(),
        }
    }

    /// Literals whose disjunction says that no row of `family` holds.
    fn none_of(&self, family: &[u32]) -> Vec<Lit> {
        match (family.len() > 1).then(|| self.rest_of_home(family)).flatten() {
            Some(rest) => rest.into_iter().map(Lit::of).collect(),
            None => vec![!Lit::of(family[0])],
        }
    }
}
