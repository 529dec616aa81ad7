//! Brute force. It shares nothing with the encoder, so that each can check the other.

use std::ops::ControlFlow;

use crate::model::Puzzle;
use crate::model::Solution;
use crate::model::{Condition, Junction, Operator, Relation, Term};
use crate::model::{Kind, Rule};

impl Puzzle {
    /// Tries every permutation of one category after another, testing each clue as soon as its
    /// symbols are placed. Returns the number of placements tried.
    ///
    /// `visit` gets each solution, and `None` now and then, so that it can always end the search.
    pub fn brute_force(&self, mut visit: impl FnMut(Option<&Solution>) -> ControlFlow<()>) -> u64 {
        let (width, symbols) = (self.positions(), self.symbols().len());
        let mut due: Vec<Vec<&Rule>> = vec![Vec::new(); symbols];
        for clue in &self.clues {
            // `row(symbol)` is known once that whole row is placed.
            let needed =
                |(symbol, category): (usize, usize)| symbol.max(category * width + width - 1);
            let last = match &clue.rule {
                Rule::Basic(_, symbols) => symbols.iter().copied().max(),
                Rule::Condition(condition) => condition.atoms().into_iter().map(needed).max(),
            };
            due[last.unwrap_or(0)].push(&clue.rule);
        }
        // The position of each symbol placed so far, and which (category, position)s they fill.
        let mut at: Vec<usize> = Vec::with_capacity(symbols);
        let mut filled = vec![false; symbols];
        let (mut next, mut tried) = (0, 0_u64);
        loop {
            let symbol = at.len();
            let first = symbol - symbol % width;
            let free =
                |&p: &usize| symbol < symbols && !filled[first + p] && (first > 0 || p == symbol);
            if let Some(position) = (next..width).find(free) {
                at.push(position);
                filled[first + position] = true;
                tried += 1;
                let fits = due[symbol].iter().all(|rule| self.holds(rule, &at));
                let solution = (fits && at.len() == symbols).then(|| Solution::new(self, &at));
                if (solution.is_some() || tried.is_multiple_of(1024))
                    && visit(solution.as_ref()).is_break()
                {
                    return tried;
                }
                next = if fits { 0 } else { width };
            } else if let Some(position) = at.pop() {
                filled[at.len() - at.len() % width + position] = false;
                next = position + 1;
            } else {
                return tried;
            }
        }
    }

    /// Whether `rule` holds when each symbol has the position that `at` gives it.
    pub(crate) fn holds(&self, rule: &Rule, at: &[usize]) -> bool {
        let (kind, symbols) = match rule {
            Rule::Basic(kind, symbols) => (kind, symbols),
            Rule::Condition(condition) => return self.is_true(condition, at),
        };
        let of = |index: usize| at[symbols[index]];
        let sharing = |position: usize| symbols.iter().filter(|&&s| at[s] == position).count();
        match kind {
            Kind::Apart => symbols.iter().all(|&s| sharing(at[s]) == 1),
            Kind::Together => sharing(of(0)) == symbols.len(),
            Kind::Left => of(0) < of(1),
            Kind::Right => of(0) > of(1),
            Kind::Adjacent => of(0).abs_diff(of(1)) == 1,
            Kind::DirectlyLeft => of(0) + 1 == of(1),
            Kind::OneOf => sharing(of(0)) == 2,
            Kind::AtMostOneShared => {
                (0..self.positions()).filter(|&p| sharing(p) >= 2).count() <= 1
            }
            Kind::Paired => {
                of(0) != of(1) && [(of(2), of(3)), (of(3), of(2))].contains(&(of(0), of(1)))
            }
            Kind::AtMostOnePair => {
                symbols.chunks(2).filter(|pair| at[pair[0]] == at[pair[1]]).count() <= 1
            }
        }
    }

    fn is_true(&self, condition: &Condition, at: &[usize]) -> bool {
        match condition {
            Condition::Not(inner) => !self.is_true(inner, at),
            Condition::Join(Junction::And, parts) => {
                parts.iter().all(|part| self.is_true(part, at))
            }
            Condition::Join(Junction::Or, parts) => parts.iter().any(|part| self.is_true(part, at)),
            Condition::Join(Junction::Xor, parts) => {
                parts.iter().filter(|part| self.is_true(part, at)).count() % 2 == 1
            }
            Condition::Compare(first, rest) => {
                let mut left = self.value(first, at);
                rest.iter().all(|(relation, term)| {
                    let right = self.value(term, at);
                    let order = std::mem::replace(&mut left, right).cmp(&right);
                    match relation {
                        Relation::Equal => order.is_eq(),
                        Relation::Unequal => order.is_ne(),
                        Relation::Less => order.is_lt(),
                        Relation::AtMost => order.is_le(),
                        Relation::Greater => order.is_gt(),
                        Relation::AtLeast => order.is_ge(),
                    }
                })
            }
        }
    }

    fn value(&self, term: &Term, at: &[usize]) -> i128 {
        match term {
            Term::Constant(value) => *value,
            Term::Position(symbol) => at[*symbol] as i128,
            Term::Entry { category, symbol } => {
                let mut entries = at[category * self.positions()..]
                    .iter()
                    .zip(&self.categories[*category].values.scaled);
                *entries
                    .find(|&(&position, _)| position == at[*symbol])
                    .expect("the row is placed")
                    .1
            }
            Term::Abs(inner) => self.value(inner, at).abs(),
            Term::Count(parts) => {
                parts.iter().filter(|part| self.is_true(part, at)).count() as i128
            }
            Term::Fold(first, rest) => {
                rest.iter().fold(self.value(first, at), |left, (operator, right)| {
                    let right = self.value(right, at);
                    match operator {
                        Operator::Add => left + right,
                        Operator::Subtract => left - right,
                        Operator::Multiply => left * right,
                        Operator::Remainder => left.rem_euclid(right),
                    }
                })
            }
        }
    }
}
