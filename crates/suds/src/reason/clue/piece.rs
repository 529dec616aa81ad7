//! Sorts the conditions and cages of a puzzle into those that are looked at together.

use super::origin::{Origin, Source};
use super::search::Demands;
use crate::constraint::{Condition, Sum};
use crate::model::{Cell, PerCell};
use crate::rule::Rules;

/// Some constraints that hang together.
#[derive(Clone)]
pub(super) struct Piece<'r> {
    rules: &'r Rules,
    sources: Vec<Source>,
    /// Those of its longest automaton come first, in the order that it reads them.
    pub cells: Vec<Cell>,
}

impl<'r> Piece<'r> {
    pub fn new(rules: &'r Rules, sources: Vec<Source>) -> Self {
        let mut piece = Self { rules, sources, cells: Vec::new() };
        let automata = piece.conditions().filter(|it| matches!(it, Condition::Automaton(_)));
        let mut cells = automata.map(Condition::cells).max_by_key(Vec::len).unwrap_or_default();
        for cell in piece.sources.iter().flat_map(|&source| cells_of(rules, source)) {
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        piece.cells = cells;
        piece
    }

    /// The constraints of each rule.
    pub fn of_each_rule(rules: &'r Rules) -> Vec<Self> {
        let conditions = (0..rules.constraints.conditions.len()).map(Source::Condition);
        let cages = (0..rules.constraints.cages.len()).map(Source::Cage);
        let sources: Vec<Source> = conditions.chain(cages).collect();
        let by_rule = sources.chunk_by(|first, second| first.shares_rule_with(*second, rules));
        by_rule.map(|sources| Self::new(rules, sources.to_vec())).collect()
    }

    /// For each cell that has any, the relations of this piece that it is in.
    pub fn stars(&self) -> Vec<Self> {
        let mut relations_of = PerCell::filled(Vec::new(), self.rules.geometry().cell_count());
        for &source in &self.sources {
            if let Some(Condition::Relation(relation)) = self.condition(source) {
                for cell in relation.cells {
                    relations_of[cell].push(source);
                }
            }
        }
        let stars = relations_of.items().iter().filter(|sources| !sources.is_empty());
        stars.map(|sources| Self::new(self.rules, sources.clone())).collect()
    }

    /// Its parts that share no cell, such as the pairs of a palindrome.
    pub fn components(self) -> Vec<Self> {
        if self.sources.len() == 1 {
            return vec![self];
        }
        // Each cell is labelled with the first source of its component.
        let mut labels = PerCell::filled(None, self.rules.geometry().cell_count());
        let mut components: Vec<Vec<usize>> = vec![Vec::new(); self.sources.len()];
        for (index, &source) in self.sources.iter().enumerate() {
            let cells = cells_of(self.rules, source);
            let joined: Vec<usize> = cells.iter().filter_map(|&cell| labels[cell]).collect();
            let label = joined.iter().copied().min().unwrap_or(index);
            let mut moved = vec![index];
            for other in joined.into_iter().filter(|&other| other != label) {
                moved.append(&mut components[other]);
            }
            for cell in moved.iter().flat_map(|&it| cells_of(self.rules, self.sources[it])) {
                labels[cell] = Some(label);
            }
            components[label].extend(moved);
        }
        components.retain(|members| !members.is_empty());
        let piece = |mut members: Vec<usize>| {
            members.sort_unstable();
            Self::new(self.rules, members.into_iter().map(|it| self.sources[it]).collect())
        };
        components.into_iter().map(piece).collect()
    }

    pub fn sources(&self) -> &[Source] {
        &self.sources
    }

    /// Whether it is of a rule that names no cells, because it holds all over the grid.
    pub fn is_global(&self) -> bool {
        self.sources[0].rule(self.rules).cells.is_empty()
    }

    pub fn condition(&self, source: Source) -> Option<&'r Condition> {
        match source {
            Source::Condition(index) => Some(&self.rules.constraints.conditions[index]),
            Source::Cage(_) => None,
        }
    }

    pub fn conditions(&self) -> impl Iterator<Item = &'r Condition> {
        self.sources.iter().filter_map(|&source| self.condition(source))
    }

    pub fn joined(&self, other: &Self) -> Self {
        Self::new(self.rules, [&self.sources[..], &other.sources].concat())
    }

    pub fn origin(&self) -> Origin {
        Origin::Stated(self.one_source_a_rule())
    }

    pub fn one_source_a_rule(&self) -> Vec<Source> {
        let mut sources = self.sources.clone();
        sources.dedup_by(|later, earlier| later.shares_rule_with(*earlier, self.rules));
        sources
    }

    pub fn demands(&self) -> Demands<'r> {
        let mut demands = Demands { conditions: self.conditions().collect(), ..Demands::default() };
        for &source in &self.sources {
            let Source::Cage(index) = source else { continue };
            let cage = &self.rules.constraints.cages[index];
            match cage.total {
                Some(total) => demands.sums.push(Sum::of(&cage.cells, total)),
                None => demands.sets.push((&cage.cells, &cage.combinations)),
            }
        }
        demands
    }
}

fn cells_of(rules: &Rules, source: Source) -> Vec<Cell> {
    match source {
        Source::Condition(index) => rules.constraints.conditions[index].cells(),
        Source::Cage(index) => rules.constraints.cages[index].cells.clone(),
    }
}
