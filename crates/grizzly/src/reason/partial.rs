//! Evaluates a condition whose variables are only partly known, by the bounds of each term.

use super::grid::{Mask, ones};
use super::local::{Local, PAIRED};
use crate::model::{Bounds, Condition, Junction, Relation, Term, abs_bounds};

impl Local<'_> {
    /// Whether a condition holds, if the domains decide that.
    pub fn truth(&self, condition: &Condition, domains: &[Mask]) -> Option<bool> {
        match condition {
            Condition::Not(inner) => self.truth(inner, domains).map(|holds| !holds),
            Condition::Join(Junction::Xor, parts) => {
                parts.iter().try_fold(false, |odd, part| Some(odd ^ self.truth(part, domains)?))
            }
            Condition::Join(junction, parts) => any_is(
                *junction == Junction::Or,
                parts.iter().map(|part| self.truth(part, domains)),
            ),
            Condition::Compare(first, rest) => {
                let mut left = (first, self.bounds(first, domains));
                any_is(
                    false,
                    rest.iter().map(|(relation, term)| {
                        let right = (term, self.bounds(term, domains));
                        self.compare(std::mem::replace(&mut left, right), *relation, right, domains)
                    }),
                )
            }
        }
    }

    fn compare(
        &self,
        (left, [a, b]): (&Term, Bounds),
        relation: Relation,
        (right, [c, d]): (&Term, Bounds),
        domains: &[Mask],
    ) -> Option<bool> {
        let decided = |surely: bool, never: bool| (surely || never).then_some(surely);
        let equal = || match (left, right) {
            (Term::Position(i), Term::Position(j))
            | (Term::Entry { category: 0, symbol: i }, Term::Entry { category: 0, symbol: j }) => {
                let [differ, equal] =
                    self.related[*i].map(|others| *j < PAIRED && others >> j & 1 == 1);
                decided(
                    equal || i == j || a == d && b == c,
                    differ || domains[*i] & domains[*j] == 0,
                )
            }
            _ => decided(a == d && b == c, b < c || d < a),
        };
        match relation {
            Relation::Equal => equal(),
            Relation::Unequal => equal().map(|equal| !equal),
            Relation::Less => decided(b < c, a >= d),
            Relation::AtMost => decided(b <= c, a > d),
            Relation::Greater => decided(a > d, b <= c),
            Relation::AtLeast => decided(a >= d, b < c),
        }
    }

    fn bounds(&self, term: &Term, domains: &[Mask]) -> Bounds {
        match term {
            Term::Constant(value) => [*value; 2],
            Term::Position(at) => {
                [domains[*at].trailing_zeros().into(), domains[*at].ilog2().into()]
            }
            Term::Entry { category, symbol: at } => {
                let values = ones(domains[*at])
                    .map(|index| self.puzzle.categories[*category].values.scaled[index]);
                values.fold([i128::MAX, i128::MIN], |[low, high], value| {
                    [low.min(value), high.max(value)]
                })
            }
            Term::Abs(inner) => abs_bounds(self.bounds(inner, domains)),
            Term::Count(parts) => parts.iter().map(|part| self.truth(part, domains)).fold(
                [0, 0],
                |[low, high], holds| {
                    [low + i128::from(holds == Some(true)), high + i128::from(holds != Some(false))]
                },
            ),
            Term::Fold(first, rest) => {
                rest.iter().fold(self.bounds(first, domains), |left, (operator, right)| {
                    operator
                        .bounds(left, self.bounds(right, domains))
                        .expect("the parser has ruled out overflow")
                })
            }
        }
    }
}

/// `decisive` if any is; else its opposite if all are known.
fn any_is(decisive: bool, truths: impl Iterator<Item = Option<bool>>) -> Option<bool> {
    let mut result = Some(!decisive);
    for truth in truths {
        if truth == Some(decisive) {
            return truth;
        }
        result = result.and(truth);
    }
    result
}
