//! Brute force. It shares nothing with the encoder, and does not use the conditions that define the
//! basic clue types, so that each can check the other.

use std::ops::ControlFlow;

use crate::model::{
    Atom, BySymbol, Condition, Junction, Kind, Operator, Placement, Position, Puzzle, Relation,
    Rule, Shape, Solution, Symbol, Term,
};

/// How many placements are tried between calls that only offer to stop. More would cost less, and
/// stop later.
const TRIES_BETWEEN_CALLS: u64 = 1024;

impl Puzzle {
    /// Tries every permutation of one category after another, testing each clue as soon as its
    /// symbols are placed. Returns the number of placements tried.
    ///
    /// `visit` gets each solution, and `None` now and then, so that it can always end the search.
    pub fn brute_force(&self, mut visit: impl FnMut(Option<&Solution>) -> ControlFlow<()>) -> u64 {
        let due = self.rules_by_last_symbol();
        let mut partial = PartialPlacement::new(self.shape());
        let mut tried: u64 = 0;
        // The next symbol has been tried in every position left of this one.
        let mut untried = Position::FIRST;
        loop {
            let Some(position) = partial.free_position_from(untried) else {
                let Some(last) = partial.take_back() else { return tried };
                untried = last.next();
                continue;
            };
            let symbol = partial.place(position);
            tried += 1;
            let fits = due[symbol].iter().all(|rule| self.holds(rule, &partial.placement));
            let flow = if fits && partial.is_complete() {
                visit(Some(&Solution::new(self, &partial.placement)))
            } else if tried.is_multiple_of(TRIES_BETWEEN_CALLS) {
                visit(None)
            } else {
                ControlFlow::Continue(())
            };
            if flow.is_break() {
                return tried;
            }
            if fits {
                untried = Position::FIRST;
            } else {
                partial.take_back();
                untried = position.next();
            }
        }
    }

    /// For each symbol, the rules that can be tested once it is placed, and no sooner.
    fn rules_by_last_symbol(&self) -> BySymbol<Vec<&Rule>> {
        let shape = self.shape();
        // `row(symbol)` is known once that whole row is placed.
        let last_needed =
            |atom: Atom| atom.symbol.max(shape.symbol(atom.category, shape.width - 1));
        let mut due = BySymbol::filled(shape, Vec::new());
        for clue in &self.clues {
            let last = match &clue.rule {
                Rule::Basic(_, symbols) => symbols.iter().copied().max(),
                Rule::Condition(condition) => condition.atoms().into_iter().map(last_needed).max(),
            };
            due[last.unwrap_or(Symbol::FIRST)].push(&clue.rule);
        }
        due
    }

    /// Whether `rule` holds when each symbol has the position that `placement` gives it.
    pub(crate) fn holds(&self, rule: &Rule, placement: &Placement) -> bool {
        match rule {
            Rule::Basic(kind, symbols) => self.basic_holds(*kind, symbols, placement),
            Rule::Condition(condition) => self.is_true(condition, placement),
        }
    }

    fn basic_holds(&self, kind: Kind, symbols: &[Symbol], placement: &Placement) -> bool {
        let at = |index: usize| placement[symbols[index]];
        let count_at = |position: Position| {
            symbols.iter().filter(|&&symbol| placement[symbol] == position).count()
        };
        match kind {
            Kind::Apart => symbols.iter().all(|&symbol| count_at(placement[symbol]) == 1),
            Kind::Together => count_at(at(0)) == symbols.len(),
            Kind::Left => at(0) < at(1),
            Kind::Right => at(0) > at(1),
            Kind::Adjacent => at(0).distance(at(1)) == 1,
            Kind::DirectlyLeft => at(0).next() == at(1),
            Kind::OneOf => count_at(at(0)) == 2,
            Kind::AtMostOneShared => {
                let shared = self.shape().positions().filter(|&position| count_at(position) >= 2);
                shared.count() <= 1
            }
            Kind::Paired => {
                let in_order = at(0) == at(2) && at(1) == at(3);
                let swapped = at(0) == at(3) && at(1) == at(2);
                at(0) != at(1) && (in_order || swapped)
            }
            Kind::AtMostOnePair => {
                let is_together = |pair: &&[Symbol]| placement[pair[0]] == placement[pair[1]];
                symbols.chunks(2).filter(is_together).count() <= 1
            }
        }
    }

    fn is_true(&self, condition: &Condition, placement: &Placement) -> bool {
        let is_true = |part: &Condition| self.is_true(part, placement);
        match condition {
            Condition::Not(inner) => !is_true(inner),
            Condition::Join(Junction::And, parts) => parts.iter().all(is_true),
            Condition::Join(Junction::Or, parts) => parts.iter().any(is_true),
            Condition::Join(Junction::Xor, parts) => self.count_true(parts, placement) % 2 == 1,
            Condition::Compare(first, rest) => self.chain_holds(first, rest, placement),
        }
    }

    fn count_true(&self, conditions: &[Condition], placement: &Placement) -> usize {
        conditions.iter().filter(|condition| self.is_true(condition, placement)).count()
    }

    fn chain_holds(&self, first: &Term, rest: &[(Relation, Term)], placement: &Placement) -> bool {
        let mut left = self.value(first, placement);
        for (relation, term) in rest {
            let right = self.value(term, placement);
            let order = left.cmp(&right);
            let holds = match relation {
                Relation::Equal => order.is_eq(),
                Relation::Unequal => order.is_ne(),
                Relation::Less => order.is_lt(),
                Relation::AtMost => order.is_le(),
                Relation::Greater => order.is_gt(),
                Relation::AtLeast => order.is_ge(),
            };
            if !holds {
                return false;
            }
            left = right;
        }
        true
    }

    fn value(&self, term: &Term, placement: &Placement) -> i128 {
        let index_beside = |symbol: Symbol, category| {
            let row = placement.category(self.shape(), category);
            let index = row.iter().position(|&position| position == placement[symbol]);
            index.expect("the row is placed")
        };
        match term {
            &Term::Constant(value) => value,
            &Term::Position(symbol) => placement[symbol].number() as i128,
            &Term::Entry { category, symbol } => {
                self.category(category).values.scaled[index_beside(symbol, category)]
            }
            &Term::Real { category, symbol } => {
                self.category(category).real_values()[index_beside(symbol, category)]
            }
            Term::Abs(inner) => self.value(inner, placement).abs(),
            Term::Count(parts) => self.count_true(parts, placement) as i128,
            Term::Fold(first, rest) => {
                let mut result = self.value(first, placement);
                for (operator, term) in rest {
                    let right = self.value(term, placement);
                    result = match operator {
                        Operator::Add => result + right,
                        Operator::Subtract => result - right,
                        Operator::Multiply => result * right,
                        Operator::Remainder => result.rem_euclid(right),
                    };
                }
                result
            }
        }
    }
}

/// The positions of the first few symbols, with no two of a category in one.
struct PartialPlacement {
    shape: Shape,
    placement: Placement,
    /// For each category, then each position, whether a symbol is there.
    is_taken: Vec<bool>,
    /// The number of the first symbol in the next symbol's category, which is also where that
    /// category starts in `is_taken`. Keeping it saves a division at every step.
    row_start: usize,
}

impl PartialPlacement {
    fn new(shape: Shape) -> Self {
        let is_taken = vec![false; shape.symbol_count()];
        Self { shape, placement: Placement::empty(), is_taken, row_start: 0 }
    }

    fn is_complete(&self) -> bool {
        self.row_start == self.is_taken.len()
    }

    /// The leftmost position from `start` on that the next symbol may take.
    #[inline]
    fn free_position_from(&self, start: Position) -> Option<Position> {
        if self.is_complete() {
            return None;
        }
        if let Some(fixed) = self.shape.fixed_position(self.placement.next_symbol()) {
            return (fixed >= start).then_some(fixed);
        }
        let is_free = |&position: &usize| !self.is_taken[self.row_start + position];
        (start.number()..self.shape.width).find(is_free).map(Position::new)
    }

    /// Places the next symbol, and says which that was.
    #[inline]
    fn place(&mut self, position: Position) -> Symbol {
        let symbol = self.placement.next_symbol();
        self.placement.push(position);
        self.is_taken[self.row_start + position.number()] = true;
        let row_end = self.row_start + self.shape.width;
        if symbol.number() + 1 == row_end {
            self.row_start = row_end;
        }
        symbol
    }

    /// Removes the last symbol, and says where it was.
    #[inline]
    fn take_back(&mut self) -> Option<Position> {
        let position = self.placement.pop()?;
        if self.placement.next_symbol().number() < self.row_start {
            self.row_start -= self.shape.width;
        }
        self.is_taken[self.row_start + position.number()] = false;
        Some(position)
    }
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;

    use super::*;
    use crate::model::Clue;
    use crate::solve::solver::Solver;

    /// Holds each type's test here, its condition in the table and its encoding to one meaning.
    #[test]
    fn every_clue_type_means_the_same_everywhere() {
        let puzzle = Puzzle::parse("a b c d\ne f g h\ni j k l\n%%\n").unwrap();
        let all_symbols: Vec<Symbol> = puzzle.shape().symbols().collect();
        let solve = |clues: &[Clue]| Solver::new().find(&puzzle, clues, u64::MAX).unwrap();
        let every_placement = solve(&[]);
        let mut random = kit::random(1, 0);
        for kind in Kind::all() {
            let counts: Vec<usize> =
                (0..=8).filter(|&count| kind.definition().arity.allows(count)).collect();
            for _ in 0..30 {
                let mut symbols = Vec::new();
                for _ in 0..*counts.choose(&mut random).unwrap() {
                    symbols.push(*all_symbols.choose(&mut random).unwrap());
                }
                let rule = Rule::Basic(kind, symbols);
                let condition = rule.condition();
                let encoded = solve(&[Clue::new(rule.clone())]);
                for placement in &every_placement {
                    let holds = puzzle.holds(&rule, placement);
                    assert_eq!(puzzle.is_true(&condition, placement), holds, "table: {rule:?}");
                    assert_eq!(encoded.contains(placement), holds, "encoding: {rule:?}");
                }
                let expected = every_placement.iter().filter(|found| puzzle.holds(&rule, found));
                assert_eq!(encoded.len(), expected.count(), "repeats: {rule:?}");
            }
        }
    }
}
