//! What one clue shows, given the marks among its own symbols.
//!
//! Every type of clue is handled as a condition on a few variables, each a symbol's partner in some
//! category. A fact follows if a small search finds no way to meet the condition without it.

use std::cell::RefCell;

use foldhash::HashMap;
use smallvec::SmallVec;

use super::grid::{Fact, Grid, Id, Mask, ones};
use crate::model::Puzzle;
use crate::model::{Atom, Condition, Junction, Relation, Term};
use crate::model::{Rule, Symbol};

/// A search gives up after this many nodes, and then proves nothing.
const BUDGET: usize = 2000;
/// Marks between variables past this many are not used.
pub(super) const PAIRED: usize = u64::BITS as usize;

pub(super) type Short<T> = SmallVec<[T; 6]>;

/// A clue, or one of the conditions that it joins with `and`.
pub(crate) struct Part {
    /// Its symbols are replaced by indices into `atoms`.
    condition: Condition,
    pub(super) atoms: Vec<Atom>,
    /// Whether it only asks which symbols go together. Any category can then stand for the positions.
    pub(super) order_free: bool,
    /// Suppositions and new puzzles ask the same questions over and over.
    answers: RefCell<HashMap<Question, Option<Short<Fact>>>>,
}

type Question = (usize, Short<Mask>, Short<[u64; 2]>);

impl Part {
    pub fn all(rule: &Rule) -> Vec<Self> {
        let (mut pending, mut parts) = (vec![rule.condition()], Vec::new());
        while let Some(mut condition) = pending.pop() {
            // `p` is one thought, though it is written with `and`.
            if let Condition::Join(Junction::And, inner) = &mut condition
                && !matches!(rule, Rule::Basic(kind, _) if kind.definition().is_indivisible)
            {
                pending.extend(inner.drain(..).rev());
                continue;
            }
            let atoms = condition.atoms();
            condition.visit(&mut |symbol, category| {
                *symbol = atoms.partition_point(|&atom| atom < (*symbol, category))
            });
            parts.push(Self {
                order_free: atoms.len() > 2 && is_order_free(&condition),
                condition,
                atoms,
                answers: RefCell::default(),
            });
        }
        parts
    }
}

fn is_order_free(condition: &Condition) -> bool {
    match condition {
        Condition::Not(inner) => is_order_free(inner),
        Condition::Join(_, parts) => parts.iter().all(is_order_free),
        Condition::Compare(first, rest) => {
            let terms = || std::iter::once(first).chain(rest.iter().map(|(_, term)| term));
            let is_place =
                |term: &Term| matches!(term, Term::Position(_) | Term::Entry { category: 0, .. });
            let is_tally = |term: &Term| {
                matches!(term, Term::Constant(_))
                    || matches!(term, Term::Count(parts) if parts.iter().all(is_order_free))
            };
            terms().all(is_tally)
                || terms().all(is_place)
                    && rest.iter().all(|(relation, _)| {
                        matches!(relation, Relation::Equal | Relation::Unequal)
                    })
        }
    }
}

/// A part's variables, and what is known of them.
#[derive(Clone)]
pub(super) struct Local<'a> {
    pub puzzle: &'a Puzzle,
    part: &'a Part,
    /// The category that stands for the positions.
    axis: usize,
    domains: Short<Mask>,
    /// For each variable, the others that are known to differ from it, and to equal it.
    pub related: Short<[u64; 2]>,
}

impl<'a> Local<'a> {
    /// With nothing known but the grid's own rules.
    pub fn blank(puzzle: &'a Puzzle, part: &'a Part, axis: usize) -> Self {
        let (width, count) = (puzzle.positions(), part.atoms.len());
        let mut local = Self {
            puzzle,
            part,
            axis,
            domains: Short::new(),
            related: Short::from_elem([0; 2], count),
        };
        for (symbol, category) in local.variables() {
            local.domains.push(if symbol / width == category {
                1 << (symbol % width)
            } else {
                Mask::MAX >> (Grid::MAX_SIDE - width)
            });
        }
        local
            .pairs()
            .filter(|&(_, [a, b])| a / width == b / width)
            .for_each(|(pair, _)| local.relate(pair, false));
        local
    }

    pub fn new(puzzle: &'a Puzzle, part: &'a Part, axis: usize, grid: &Grid) -> Self {
        let mut local = Self {
            puzzle,
            part,
            axis,
            domains: Short::new(),
            related: Short::from_elem([0; 2], part.atoms.len()),
        };
        local.domains =
            local.variables().map(|(symbol, category)| grid.options(symbol, category)).collect();
        for (pair, [a, b]) in local.pairs() {
            grid.known(a, b).inspect(|&same| local.relate(pair, same));
        }
        local
    }

    fn variables(&self) -> impl Iterator<Item = Atom> + Clone + use<'a> {
        let axis = self.axis;
        self.part.atoms.iter().map(move |&(symbol, category)| (symbol, category.max(axis)))
    }

    /// The pairs of variables in one category, with their symbols.
    fn pairs(&self) -> impl Iterator<Item = ([usize; 2], [Symbol; 2])> + use<'a> {
        let atoms = &self.part.atoms[..];
        let pairs = (0..atoms.len().min(PAIRED)).flat_map(|j| (0..j).map(move |i| [j, i]));
        pairs
            .filter(|pair| atoms[pair[0]].1 == atoms[pair[1]].1)
            .map(|pair| (pair, pair.map(|at| atoms[at].0)))
    }

    fn relate(&mut self, [i, j]: [usize; 2], same: bool) {
        self.related[i][usize::from(same)] |= 1 << j;
        self.related[j][usize::from(same)] |= 1 << i;
    }

    /// The marks before `end` that bear on these variables, oldest first.
    pub fn marks(&self, grid: &Grid, end: Id) -> Vec<Id> {
        let lines = self.variables().flat_map(|(symbol, category)| {
            grid.crossed(symbol, category)
                .chain(grid.partner(symbol, category))
                .map(move |other| [symbol, other])
        });
        let pairs = lines.chain(self.pairs().map(|(_, symbols)| symbols));
        let marked =
            pairs.filter(|&[a, b]| a / grid.width != b / grid.width && grid.known(a, b).is_some());
        let mut ids: Vec<Id> = marked.map(|[a, b]| grid.id(a, b)).filter(|&id| id < end).collect();
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    pub fn assume(&mut self, Fact { a, b, same }: Fact) {
        let width = self.puzzle.positions();
        for (at, (symbol, category)) in self.variables().enumerate() {
            for other in [(a, b), (b, a)]
                .into_iter()
                .filter(|&(own, other)| own == symbol && other / width == category)
                .map(|pair| pair.1)
            {
                self.domains[at] &=
                    if same { 1 << (other % width) } else { !(1 << (other % width)) };
            }
        }
        self.pairs()
            .filter(|&(_, symbols)| symbols == [a.max(b), a.min(b)])
            .for_each(|(pair, _)| self.relate(pair, same));
    }

    /// Whether the condition cannot be met, if `fact` holds too.
    pub fn refutes(&self, fact: Option<Fact>) -> bool {
        let mut local = self.clone();
        fact.inspect(|&fact| local.assume(fact));
        local.search(&mut local.domains.clone(), &mut { BUDGET }) == Some(false)
    }

    /// The new facts that follow, ticks first; or `None` if the condition cannot be met.
    pub fn consequences(&self, grid: &Grid) -> Option<Short<Fact>> {
        const MOST_ANSWERS: usize = 4096;
        let mut answers = self.part.answers.borrow_mut();
        if answers.len() == MOST_ANSWERS {
            answers.clear();
        }
        answers
            .entry((self.axis, self.domains.clone(), self.related.clone()))
            .or_insert_with(|| self.work_out(grid))
            .clone()
    }

    fn work_out(&self, grid: &Grid) -> Option<Short<Fact>> {
        // What the ways found so far have: each variable's values, and which pairs differ and agree.
        let (mut values, mut seen) = (
            Short::from_elem(0, self.domains.len()),
            Short::from_elem([0u64; 2], self.domains.len()),
        );
        let possible = |local: &Self, values: &mut Short<Mask>, seen: &mut Short<[u64; 2]>| {
            let mut way = local.domains.clone();
            let result = local.search(&mut way, &mut { BUDGET });
            if result == Some(true) {
                values.iter_mut().zip(&way).for_each(|(values, value)| *values |= value);
                self.pairs()
                    .for_each(|([i, j], _)| seen[i][usize::from(way[i] == way[j])] |= 1 << j);
            }
            result != Some(false)
        };
        let mut facts = possible(self, &mut values, &mut seen).then(Short::<Fact>::new)?;
        for (at, (a, category)) in self.variables().enumerate() {
            let mut left = self.domains[at];
            for index in ones(left) {
                if values[at] >> index & 1 == 0 {
                    let mut local = self.clone();
                    local.domains[at] = 1 << index;
                    left &= !(Mask::from(!possible(&local, &mut values, &mut seen)) << index);
                }
            }
            let (same, gone) = (left.is_power_of_two(), self.domains[at] & !left);
            facts.extend(
                grid.members(category, if same { left } else { gone })
                    .filter(|_| gone != 0)
                    .map(|b| Fact { a, b, same }),
            );
        }
        for (([i, j], [a, b]), same) in self
            .pairs()
            .filter(|&(_, [a, b])| grid.known(a, b).is_none())
            .flat_map(|pair| [(pair, false), (pair, true)])
        {
            if seen[i][usize::from(same)] >> j & 1 == 0 {
                let mut local = self.clone();
                local.relate([i, j], same);
                facts.extend((!possible(&local, &mut values, &mut seen)).then_some(Fact {
                    a,
                    b,
                    same: !same,
                }));
            }
        }
        facts.sort_by_key(|fact| !fact.same);
        Some(facts)
    }

    /// Narrows `domains` to a way to meet the condition. `None` if the budget ran out.
    fn search(&self, domains: &mut Short<Mask>, budget: &mut usize) -> Option<bool> {
        *budget = budget.checked_sub(1)?;
        let mut settled = 0u64;
        while let Some(at) = (0..domains.len().min(PAIRED))
            .find(|&at| settled >> at & 1 == 0 && domains[at].is_power_of_two())
        {
            settled |= 1 << at;
            let ([differ, equal], value) = (self.related[at], domains[at]);
            for (other, domain) in domains.iter_mut().enumerate().take(PAIRED) {
                *domain &= if differ >> other & 1 == 1 { !value } else { !0 }
                    & if equal >> other & 1 == 1 { value } else { !0 };
            }
        }
        if domains.contains(&0) || self.truth(&self.part.condition, domains) == Some(false) {
            return Some(false);
        }
        let open = (0..domains.len()).filter(|&at| !domains[at].is_power_of_two());
        let Some(at) = open.min_by_key(|&at| domains[at].count_ones()) else { return Some(true) };
        for index in ones(domains[at]) {
            let mut narrowed = Short::from_slice(domains);
            narrowed[at] = 1 << index;
            if self.search(&mut narrowed, budget)? {
                *domains = narrowed;
                return Some(true);
            }
        }
        Some(false)
    }
}
