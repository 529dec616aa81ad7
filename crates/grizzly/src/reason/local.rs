//! What one clue shows, given the marks among its own symbols.
//!
//! Every type of clue is handled as a condition on a few variables, each a symbol's partner in some
//! category. A fact follows if a small search finds no way to meet the condition without it.

use super::grid::Grid;
use super::mark::MarkId;
use super::mask::Mask;
use super::part::{Answer, Part, Question};
use super::partial::Evaluator;
use super::variables::{Knowledge, MAX_RELATED, Relations, ShortVec, Variable, VariableSet};
use crate::model::{Atom, CategoryId, Condition, Fact, Puzzle, Symbol};

/// A search gives up after this many nodes, and then proves nothing. More would find more in a
/// clue with many symbols, at a cost that can grow exponentially with them.
const MAX_NODES: usize = 2000;

/// A part's variables, and what is known of them.
#[derive(Clone)]
pub(super) struct LocalProblem<'a> {
    puzzle: &'a Puzzle,
    part: &'a Part,
    /// The category that stands for the positions.
    axis: CategoryId,
    knowledge: Knowledge,
}

/// Two variables in one category. They are equal just where their symbols go together.
#[derive(Clone, Copy)]
struct Pair {
    later: Variable,
    earlier: Variable,
    /// The symbol of `later`, which is the greater.
    a: Symbol,
    b: Symbol,
}

#[derive(PartialEq, Eq)]
enum Outcome {
    Satisfied,
    Impossible,
    GaveUp,
}

impl<'a> LocalProblem<'a> {
    /// With nothing known but the grid's own rules.
    pub fn blank(puzzle: &'a Puzzle, part: &'a Part, axis: CategoryId) -> Self {
        let shape = puzzle.shape();
        let domain = |Atom { symbol, category }| {
            if shape.category_of(symbol) == category {
                Mask::only(shape.index_of(symbol))
            } else {
                Mask::all(shape.width)
            }
        };
        let mut knowledge = Knowledge::new(atoms_along(part, axis).map(domain).collect());
        for pair in pairs(part) {
            if shape.same_category(pair.a, pair.b) {
                knowledge.relate(pair.later, pair.earlier, false);
            }
        }
        Self { puzzle, part, axis, knowledge }
    }

    /// With the marks of `grid`.
    pub fn new(puzzle: &'a Puzzle, part: &'a Part, axis: CategoryId, grid: &Grid) -> Self {
        let domains = atoms_along(part, axis).map(|atom| grid.options(atom.symbol, atom.category));
        let mut knowledge = Knowledge::new(domains.collect());
        for pair in pairs(part) {
            if let Some(are_together) = grid.known(pair.a, pair.b) {
                knowledge.relate(pair.later, pair.earlier, are_together);
            }
        }
        Self { puzzle, part, axis, knowledge }
    }

    /// The marks before `end` that bear on these variables, oldest first.
    pub fn relevant_marks(&self, grid: &Grid, end: MarkId) -> Vec<MarkId> {
        let mut ids = Vec::new();
        let mut add_mark_between = |a: Symbol, b: Symbol| {
            if !grid.shape.same_category(a, b) && grid.known(a, b).is_some() {
                ids.push(grid.id(a, b));
            }
        };
        for Atom { symbol, category } in atoms_along(self.part, self.axis) {
            for other in grid.shape.members(category) {
                add_mark_between(symbol, other);
            }
        }
        for pair in pairs(self.part) {
            add_mark_between(pair.a, pair.b);
        }
        ids.retain(|&id| id < end);
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    pub fn assume(&mut self, fact: Fact) {
        let shape = self.puzzle.shape();
        for (variable, atom) in atoms_along(self.part, self.axis).enumerate() {
            if !fact.mentions(atom.symbol) {
                continue;
            }
            let other = fact.other(atom.symbol);
            if shape.category_of(other) != atom.category {
                continue;
            }
            let value = Mask::only(shape.index_of(other));
            if fact.is_tick {
                self.knowledge.domains[variable] &= value;
            } else {
                self.knowledge.domains[variable] -= value;
            }
        }
        for pair in pairs(self.part) {
            if fact.mentions(pair.a) && fact.mentions(pair.b) {
                self.knowledge.relate(pair.later, pair.earlier, fact.is_tick);
            }
        }
    }

    /// Whether the condition is proved impossible, if `extra` holds too.
    pub fn refutes(&self, extra: Option<Fact>) -> bool {
        let mut problem = self.clone();
        if let Some(fact) = extra {
            problem.assume(fact);
        }
        let (outcome, _) = problem.solve();
        outcome == Outcome::Impossible
    }

    /// The new facts that follow, ticks first; or `None` if the condition cannot be met. `grid` has
    /// the marks that the problem was made with.
    pub fn consequences(&self, grid: &Grid) -> Answer {
        let question = Question { axis: self.axis, knowledge: self.knowledge.clone() };
        self.part.answer(question, || self.work_out(grid))
    }

    fn work_out(&self, grid: &Grid) -> Answer {
        // What the solutions found so far have: each variable's values, and which pairs agree and
        // differ. None of that needs a search of its own.
        let no_values = ShortVec::from_elem(Mask::EMPTY, self.part.atoms.len());
        let mut seen = Knowledge::new(no_values);
        if !self.may_hold(&mut seen) {
            return None;
        }
        let mut facts = ShortVec::new();
        self.add_facts_on_values(grid, &mut seen, &mut facts);
        self.add_facts_on_pairs(grid, &mut seen, &mut facts);
        facts.sort_by_key(|fact| !fact.is_tick);
        Some(facts)
    }

    /// Crosses each value that a variable cannot have, or ticks the only one left.
    fn add_facts_on_values(&self, grid: &Grid, seen: &mut Knowledge, facts: &mut ShortVec<Fact>) {
        for (variable, atom) in atoms_along(self.part, self.axis).enumerate() {
            let domain = self.knowledge.domains[variable];
            let mut impossible = Mask::EMPTY;
            for value in domain.indices() {
                if seen.domains[variable].contains(value) {
                    continue;
                }
                let mut narrowed = self.clone();
                narrowed.knowledge.domains[variable] = Mask::only(value);
                if !narrowed.may_hold(seen) {
                    impossible |= Mask::only(value);
                }
            }
            if impossible.is_empty() {
                continue;
            }
            let remaining = domain - impossible;
            let is_tick = remaining.is_single();
            let marked = if is_tick { remaining } else { impossible };
            for other in grid.members(atom.category, marked) {
                facts.push(Fact { a: atom.symbol, b: other, is_tick });
            }
        }
    }

    /// Ticks each open pair that cannot differ, and crosses each that cannot be equal.
    fn add_facts_on_pairs(&self, grid: &Grid, seen: &mut Knowledge, facts: &mut ShortVec<Fact>) {
        for pair in pairs(self.part).filter(|pair| grid.known(pair.a, pair.b).is_none()) {
            for are_equal in [false, true] {
                if seen.relations[pair.later].with(are_equal).contains(pair.earlier) {
                    continue;
                }
                let mut narrowed = self.clone();
                narrowed.knowledge.relate(pair.later, pair.earlier, are_equal);
                if !narrowed.may_hold(seen) {
                    facts.push(Fact { a: pair.a, b: pair.b, is_tick: !are_equal });
                }
            }
        }
    }

    /// False only if the condition is proved impossible. A solution is added to `seen`.
    fn may_hold(&self, seen: &mut Knowledge) -> bool {
        let (outcome, values) = self.solve();
        if outcome == Outcome::Satisfied {
            for (seen_values, &value) in seen.domains.iter_mut().zip(&values) {
                *seen_values |= value;
            }
            for Pair { later, earlier, .. } in pairs(self.part) {
                let are_equal = values[later] == values[earlier];
                seen.relations[later].with_mut(are_equal).insert(earlier);
            }
        }
        outcome != Outcome::Impossible
    }

    /// If the condition can be met, the domains are the values that do so.
    fn solve(&self) -> (Outcome, ShortVec<Mask>) {
        let mut domains = ShortVec::from_slice(&self.knowledge.domains);
        let mut nodes_left = MAX_NODES;
        let outcome = self.search(&mut domains, &mut nodes_left);
        (outcome, domains)
    }

    /// Narrows `domains` to single values that meet the condition, smallest domain first.
    fn search(&self, domains: &mut [Mask], nodes_left: &mut usize) -> Outcome {
        if *nodes_left == 0 {
            return Outcome::GaveUp;
        }
        *nodes_left -= 1;
        let relations = &self.knowledge.relations[..];
        propagate_relations(domains, relations);
        if domains.contains(&Mask::EMPTY) {
            return Outcome::Impossible;
        }
        let evaluator = Evaluator { puzzle: self.puzzle, domains, relations };
        if evaluator.truth(&self.part.condition) == Some(false) {
            return Outcome::Impossible;
        }
        let open = (0..domains.len()).filter(|&variable| !domains[variable].is_single());
        let Some(variable) = open.min_by_key(|&variable| domains[variable].len()) else {
            return Outcome::Satisfied;
        };
        for value in domains[variable].indices() {
            let mut narrowed = ShortVec::from_slice(domains);
            narrowed[variable] = Mask::only(value);
            match self.search(&mut narrowed, nodes_left) {
                Outcome::Impossible => {}
                Outcome::GaveUp => return Outcome::GaveUp,
                Outcome::Satisfied => {
                    domains.copy_from_slice(&narrowed);
                    return Outcome::Satisfied;
                }
            }
        }
        Outcome::Impossible
    }
}

/// What a reader sees with no search.
impl LocalProblem<'_> {
    pub fn condition(&self) -> &Condition<Variable> {
        &self.part.condition
    }

    pub fn variable_count(&self) -> usize {
        self.part.atoms.len()
    }

    /// A tick for each value that a variable may have. Its `a` is the variable's symbol.
    pub fn options(&self, variable: Variable) -> Vec<Fact> {
        let Some(Atom { symbol, category }) = atoms_along(self.part, self.axis).nth(variable)
        else {
            return Vec::new();
        };
        let tick = |index| Fact::tick(symbol, self.puzzle.shape().symbol(category, index));
        self.knowledge.domains[variable].indices().map(tick).collect()
    }

    pub fn is_plainly_false(&self) -> bool {
        self.plainly_breaks_clue() || self.has_no_room()
    }

    /// Whether the facts agree with each other at a glance, and not with the clue.
    pub fn plainly_breaks_clue(&self) -> bool {
        self.at_a_glance(|evaluator| evaluator.truth(self.condition())) == Some(Some(false))
    }

    /// Whether the facts plainly contradict each other, whatever the clue says.
    pub fn has_no_room(&self) -> bool {
        self.at_a_glance(|_| ()).is_none()
    }

    /// The mark between the symbols of two positions, if it is plain.
    pub fn plain_fact(&self, a: Variable, b: Variable) -> Option<Fact> {
        let is_tick = self.at_a_glance(|evaluator| evaluator.share_position(a, b))??;
        Some(Fact { is_tick, ..self.tick_between(a, b) })
    }

    pub fn tick_between(&self, a: Variable, b: Variable) -> Fact {
        Fact::tick(self.part.atoms[a].symbol, self.part.atoms[b].symbol)
    }

    /// `None` if some variable has no value left.
    fn at_a_glance<T>(&self, look: impl FnOnce(Evaluator<'_>) -> T) -> Option<T> {
        let Knowledge { mut domains, relations } = self.knowledge.clone();
        propagate_relations(&mut domains, &relations);
        let evaluator = Evaluator { puzzle: self.puzzle, domains: &domains, relations: &relations };
        (!domains.contains(&Mask::EMPTY)).then(|| look(evaluator))
    }
}

/// Gives each value that is settled to the variables that equal its own, and takes it from those
/// that differ, until no more are settled.
fn propagate_relations(domains: &mut [Mask], relations: &[Relations]) {
    let count = domains.len().min(MAX_RELATED);
    let domains = &mut domains[..count];
    let mut done = VariableSet::default();
    while let Some(settled) =
        (0..count).find(|&variable| !done.contains(variable) && domains[variable].is_single())
    {
        done.insert(settled);
        let value = domains[settled];
        let Relations { equal, different } = relations[settled];
        for (other, domain) in domains.iter_mut().enumerate() {
            if different.contains(other) {
                *domain -= value;
            }
            if equal.contains(other) {
                *domain &= value;
            }
        }
    }
}

/// What each variable stands for, when `axis` takes the place of the first category.
fn atoms_along(part: &Part, axis: CategoryId) -> impl Iterator<Item = Atom> {
    part.atoms.iter().map(move |&atom| {
        if atom.category == CategoryId::FIRST { Atom { category: axis, ..atom } } else { atom }
    })
}

fn pairs(part: &Part) -> impl Iterator<Item = Pair> {
    let atoms = &part.atoms[..part.atoms.len().min(MAX_RELATED)];
    atoms.iter().enumerate().flat_map(move |(later, a)| {
        let before = atoms[..later].iter().enumerate();
        let in_same_category = before.filter(move |(_, b)| b.category == a.category);
        in_same_category.map(move |(earlier, b)| Pair { later, earlier, a: a.symbol, b: b.symbol })
    })
}
