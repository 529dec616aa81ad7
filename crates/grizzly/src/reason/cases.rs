//! Finds the cases behind a step of one clue, where the step's premises do not show it at a glance.

use super::local::LocalProblem;
use super::partial::compared_positions;
use super::variables::Variable;
use crate::model::{Condition, Fact, Term};

/// A reader can keep so many cases in mind. More would be a supposition in all but name.
const MOST_CASES: usize = 4;
/// The cases of a clue with more variables are too long to read.
const MOST_VARIABLES: usize = 8;

/// One option of a symbol, and what that settles among the statements of a clue.
pub(super) struct Case {
    /// Its `a` is the symbol.
    pub tick: Fact,
    pub settles: Vec<Fact>,
}

/// For a clue that is made of statements such as "Ann has the cat": a case for each option of one
/// symbol, in each of which every one of `denials` plainly breaks the clue. `None` in `denials`
/// stands for no further fact. There are no cases if all is plain without them.
pub(super) fn cases(problem: &LocalProblem<'_>, denials: &[Option<Fact>]) -> Option<Vec<Case>> {
    let is_plain = |problem: &LocalProblem<'_>| {
        denials.iter().all(|&denial| assuming(problem, denial).is_plainly_false())
    };
    if problem.variable_count() > MOST_VARIABLES || is_plain(problem) {
        return None;
    }
    let statements = open_statements(problem);
    let case = |tick: Fact| {
        let narrowed = assuming(problem, Some(tick));
        let mut settles = Vec::new();
        for fact in statements.iter().filter_map(|&(a, b)| narrowed.plain_fact(a, b)) {
            let is_same = |other: &Fact| other.mentions(fact.a) && other.mentions(fact.b);
            if !is_same(&tick) && !settles.iter().any(is_same) {
                settles.push(fact);
            }
        }
        (!settles.is_empty() && is_plain(&narrowed)).then_some(Case { tick, settles })
    };
    let options = (0..problem.variable_count()).map(|variable| problem.options(variable));
    let few = options.filter(|ticks| (2..=MOST_CASES).contains(&ticks.len()));
    few.filter_map(|ticks| ticks.into_iter().map(case).collect()).min_by_key(Vec::len)
}

/// The statements that such a clue would plainly need, given a `denial` that breaks it only on a
/// closer look. They are `None` unless they contradict each other or the marks.
pub(super) fn needs(problem: &LocalProblem<'_>, denial: Fact) -> Option<Vec<Fact>> {
    let denied = assuming(problem, Some(denial));
    if problem.variable_count() > MOST_VARIABLES || denied.is_plainly_false() {
        return None;
    }
    let ticks = open_statements(&denied).into_iter().map(|(a, b)| denied.tick_between(a, b));
    let mut needs = Vec::new();
    for fact in ticks.flat_map(|tick| [tick, tick.negated()]) {
        let is_listed =
            needs.iter().any(|other: &Fact| other.mentions(fact.a) && other.mentions(fact.b));
        if !is_listed && assuming(&denied, Some(fact.negated())).plainly_breaks_clue() {
            needs.push(fact);
        }
    }
    let mut with_needs = denied;
    for &fact in &needs {
        with_needs.assume(fact);
    }
    with_needs.has_no_room().then_some(needs)
}

/// For a clue that does arithmetic on three or more values: every way to meet it, if they are few.
/// A way is a tick for each value.
pub(super) fn ways(problem: &LocalProblem<'_>) -> Option<Vec<Vec<Fact>>> {
    let open =
        (0..problem.variable_count()).filter(|&variable| problem.options(variable).len() > 1);
    let open: Vec<Variable> = open.collect();
    if !(3..=MOST_VARIABLES).contains(&open.len()) || !has_arithmetic(problem.condition()) {
        return None;
    }
    let mut ways = vec![(problem.clone(), Vec::new())];
    for variable in open {
        let mut longer = Vec::new();
        for (problem, ticks) in &ways {
            for tick in problem.options(variable) {
                let narrowed = assuming(problem, Some(tick));
                if !narrowed.refutes(None) {
                    longer.push((narrowed, [&ticks[..], &[tick]].concat()));
                }
            }
        }
        if longer.is_empty() || longer.len() > MOST_CASES {
            return None;
        }
        ways = longer;
    }
    Some(ways.into_iter().map(|(_, ticks)| ticks).collect())
}

fn assuming<'a>(problem: &LocalProblem<'a>, fact: Option<Fact>) -> LocalProblem<'a> {
    let mut narrowed = problem.clone();
    if let Some(fact) = fact {
        narrowed.assume(fact);
    }
    narrowed
}

/// The statements of the clue that are neither plainly true nor plainly false.
fn open_statements(problem: &LocalProblem<'_>) -> Vec<(Variable, Variable)> {
    let mut statements = Vec::new();
    add_statements(problem.condition(), &mut statements);
    statements.retain(|&(a, b)| problem.plain_fact(a, b).is_none());
    statements
}

/// The pairs of variables whose positions `condition` tests for being the same.
fn add_statements(condition: &Condition<Variable>, pairs: &mut Vec<(Variable, Variable)>) {
    match condition {
        Condition::Not(inner) => add_statements(inner, pairs),
        Condition::Join(_, parts) | Condition::Compare(Term::Count(parts), _) => {
            for part in parts {
                add_statements(part, pairs);
            }
        }
        Condition::Compare(first, rest) => {
            let mut left = first;
            for (relation, right) in rest {
                pairs.extend(
                    compared_positions(left, right).filter(|_| relation.is_equality_test()),
                );
                left = right;
            }
        }
    }
}

fn has_arithmetic(condition: &Condition<Variable>) -> bool {
    let is_worked_out = |term: &Term<Variable>| matches!(term, Term::Fold(..) | Term::Abs(_));
    match condition {
        Condition::Not(inner) => has_arithmetic(inner),
        Condition::Join(_, parts) => parts.iter().any(has_arithmetic),
        Condition::Compare(first, rest) => {
            is_worked_out(first) || rest.iter().any(|(_, term)| is_worked_out(term))
        }
    }
}
