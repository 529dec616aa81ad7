//! Whether an answer breaks a clue. For a whole answer this is exact. A partial one breaks a clue
//! only where no way of finishing it could keep the clue, and `None` stands for what is still open.

use super::answer::Answer;
use crate::model::{
    Bounds, CategoryId, Condition, Junction, Kind, Puzzle, Relation, Rule, Symbol, Term,
};

pub(super) struct Judge<'a> {
    pub puzzle: &'a Puzzle,
    pub answer: &'a Answer,
}

impl Judge<'_> {
    pub fn is_broken(&self, rule: &Rule) -> bool {
        match rule {
            Rule::Basic(kind, symbols) => self.breaks_basic(*kind, symbols),
            Rule::Condition(condition) => self.truth(condition) == Some(false),
        }
    }
}

/// The basic clue types.
impl Judge<'_> {
    fn breaks_basic(&self, kind: Kind, symbols: &[Symbol]) -> bool {
        let meet = |a: Symbol, b: Symbol| self.answer.together(a, b) == Some(true);
        let part = |a: Symbol, b: Symbol| self.answer.together(a, b) == Some(false);
        match kind {
            Kind::Apart => symbols.len() > self.puzzle.positions() || any_pair(symbols, meet),
            Kind::Together => {
                let mut distinct = symbols.to_vec();
                distinct.sort_unstable();
                distinct.dedup();
                any_pair(&distinct, part)
            }
            Kind::Left => self.cannot_lie(symbols, |a, b| a < b),
            Kind::Right => self.cannot_lie(symbols, |a, b| a > b),
            Kind::Adjacent => self.cannot_lie(symbols, |a, b| a.abs_diff(b) == 1),
            Kind::DirectlyLeft => self.cannot_lie(symbols, |a, b| a + 1 == b),
            Kind::OneOf => {
                let others = symbols[1..].iter();
                !count(others.map(|&other| self.answer.together(symbols[0], other))).contains(1)
            }
            Kind::AtMostOneShared => self.shared_positions(symbols) > 1,
            Kind::Paired => {
                let [a, b, c, d] = [0, 1, 2, 3].map(|index| symbols[index]);
                let not_in_order = part(a, c) || part(b, d);
                let not_swapped = part(a, d) || part(b, c);
                meet(a, b) || meet(c, d) || (not_in_order && not_swapped)
            }
            Kind::AtMostOnePair => symbols.chunks(2).filter(|two| meet(two[0], two[1])).count() > 1,
        }
    }

    /// Whether no different positions that are open to two symbols are `allowed`.
    fn cannot_lie(&self, pair: &[Symbol], allowed: fn(usize, usize) -> bool) -> bool {
        let [first, second] =
            [0, 1].map(|index| self.answer.options(pair[index], CategoryId::FIRST));
        let can_lie = first.iter().any(|&a| second.iter().any(|&b| allowed(a, b)));
        !can_lie || self.answer.together(pair[0], pair[1]) == Some(true)
    }

    /// The number of positions that are known to hold two or more of `symbols`.
    fn shared_positions(&self, symbols: &[Symbol]) -> usize {
        let mut counts = vec![0; self.puzzle.positions()];
        for &symbol in symbols {
            if let [position] = self.answer.options(symbol, CategoryId::FIRST)[..] {
                counts[position] += 1;
            }
        }
        counts.into_iter().filter(|&count: &usize| count >= 2).count()
    }
}

/// `?` clues, in a logic of three values.
impl Judge<'_> {
    fn truth(&self, condition: &Condition) -> Option<bool> {
        match condition {
            Condition::Not(inner) => self.truth(inner).map(|holds| !holds),
            Condition::Join(junction, parts) => {
                join(*junction, parts.iter().map(|part| self.truth(part)).collect())
            }
            Condition::Compare(first, rest) => {
                let mut links = Vec::new();
                let mut left = (first, self.bounds(first));
                for (relation, term) in rest {
                    let right = (term, self.bounds(term));
                    let by_identity = self.by_identity(left.0, *relation, right.0);
                    links.push(by_identity.or_else(|| compare(left.1?, *relation, right.1?)));
                    left = right;
                }
                join(Junction::And, links)
            }
        }
    }

    /// Entries of one row are equal just if their symbols are together, whatever they are.
    fn by_identity(&self, left: &Term, relation: Relation, right: &Term) -> Option<bool> {
        let &Term::Entry { category, symbol: a } = left else { return None };
        let &Term::Entry { category: other_category, symbol: b } = right else { return None };
        if category != other_category || !relation.is_equality_test() {
            return None;
        }
        Some(self.answer.together(a, b)? == (relation == Relation::Equal))
    }

    fn bounds(&self, term: &Term) -> Option<Bounds> {
        match term {
            &Term::Constant(value) => Some(Bounds::exactly(value)),
            &Term::Position(symbol) => self.range(symbol, CategoryId::FIRST, |index| index as i128),
            &Term::Entry { category, symbol } => {
                let values = &self.puzzle.category(category).values.scaled;
                self.range(symbol, category, |index| values[index])
            }
            &Term::Real { category, symbol } => {
                let values = self.puzzle.category(category).real_values();
                self.range(symbol, category, |index| values[index])
            }
            Term::Abs(inner) => Some(self.bounds(inner)?.abs()),
            Term::Count(parts) => Some(count(parts.iter().map(|part| self.truth(part)))),
            Term::Fold(first, rest) => {
                let mut result = self.bounds(first)?;
                for (operator, term) in rest {
                    result = operator.bounds(result, self.bounds(term)?)?;
                }
                Some(result)
            }
        }
    }

    /// The bounds on the `value` of the entry of `category` that goes with `symbol`.
    fn range(
        &self,
        symbol: Symbol,
        category: CategoryId,
        value: impl Fn(usize) -> i128,
    ) -> Option<Bounds> {
        let options = self.answer.options(symbol, category);
        (!options.is_empty()).then(|| Bounds::of(options.into_iter().map(value)))
    }
}

/// Goes through the shortest start of `symbols` first, so a long list ends at its first clash.
fn any_pair(symbols: &[Symbol], test: impl Fn(Symbol, Symbol) -> bool) -> bool {
    let mut numbered = symbols.iter().enumerate();
    numbered.any(|(index, &later)| symbols[..index].iter().any(|&earlier| test(earlier, later)))
}

/// The bounds on how many of `truths` hold.
fn count(truths: impl IntoIterator<Item = Option<bool>>) -> Bounds {
    let mut bounds = Bounds::exactly(0);
    for truth in truths {
        bounds.low += i128::from(truth == Some(true));
        bounds.high += i128::from(truth != Some(false));
    }
    bounds
}

fn join(junction: Junction, truths: Vec<Option<bool>>) -> Option<bool> {
    let all = Bounds::exactly(truths.len() as i128);
    let holding = count(truths);
    match junction {
        Junction::And => compare(holding, Relation::Equal, all),
        Junction::Or => compare(holding, Relation::Greater, Bounds::exactly(0)),
        Junction::Xor => holding.is_exact().then_some(holding.low % 2 == 1),
    }
}

fn compare(left: Bounds, relation: Relation, right: Bounds) -> Option<bool> {
    let may_be_less = left.low < right.high;
    let may_be_equal = left.low <= right.high && right.low <= left.high;
    let may_be_greater = left.high > right.low;
    let (may_hold, may_fail) = match relation {
        Relation::Equal => (may_be_equal, may_be_less || may_be_greater),
        Relation::Unequal => (may_be_less || may_be_greater, may_be_equal),
        Relation::Less => (may_be_less, may_be_equal || may_be_greater),
        Relation::AtMost => (may_be_less || may_be_equal, may_be_greater),
        Relation::Greater => (may_be_greater, may_be_less || may_be_equal),
        Relation::AtLeast => (may_be_greater || may_be_equal, may_be_less),
    };
    (may_hold != may_fail).then_some(may_hold)
}
