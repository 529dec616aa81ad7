//! Splits a clue into the parts that a person would use one at a time.

use std::cell::RefCell;

use foldhash::HashMap;

use super::variables::{Knowledge, ShortVec, Variable};
use crate::model::{Atom, CategoryId, Condition, Fact, Junction, Puzzle, Relation, Rule, Term};

/// A part forgets its answers when it has this many. More would save more searches, and take more
/// memory.
const MAX_ANSWERS: usize = 4096;

/// A clue, or one of the conditions that it joins with `and`.
pub(crate) struct Part {
    pub(super) condition: Condition<Variable>,
    /// What each variable stands for, in ascending order.
    pub(super) atoms: Vec<Atom>,
    /// Whether it only asks which symbols go together, and has more than two. Any category can then
    /// stand for the positions.
    pub(super) is_order_free: bool,
    /// Suppositions and new puzzles ask the same questions over and over.
    answers: RefCell<HashMap<Question, Answer>>,
}

/// All that the consequences of a part depend on.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Question {
    pub axis: CategoryId,
    pub knowledge: Knowledge,
}

/// The new facts that follow, ticks first; or `None` if the condition cannot be met.
pub(super) type Answer = Option<ShortVec<Fact>>;

impl Part {
    pub fn split(rule: &Rule) -> Vec<Self> {
        let condition = rule.condition();
        if let Rule::Basic(kind, _) = rule
            && kind.definition().is_indivisible
        {
            return vec![Self::new(&condition)];
        }
        let mut parts = Vec::new();
        add_conjuncts(&condition, &mut parts);
        parts
    }

    /// The parts of each of a puzzle's clues.
    pub(super) fn of_each_clue(puzzle: &Puzzle) -> Vec<Vec<Self>> {
        puzzle.clues.iter().map(|clue| Self::split(&clue.rule)).collect()
    }

    fn new(condition: &Condition) -> Self {
        let atoms = condition.atoms();
        let variable_of = |atom: Atom| atoms.partition_point(|&other| other < atom);
        Self {
            condition: condition.renamed(&variable_of),
            is_order_free: atoms.len() > 2 && is_order_free(condition),
            atoms,
            answers: RefCell::default(),
        }
    }

    /// The answer that is remembered for `question`, or else that of `work_out`.
    pub(super) fn answer(&self, question: Question, work_out: impl FnOnce() -> Answer) -> Answer {
        let mut answers = self.answers.borrow_mut();
        if answers.len() == MAX_ANSWERS {
            answers.clear();
        }
        answers.entry(question).or_insert_with(work_out).clone()
    }
}

fn add_conjuncts(condition: &Condition, parts: &mut Vec<Part>) {
    if let Condition::Join(Junction::And, conjuncts) = condition {
        for conjunct in conjuncts {
            add_conjuncts(conjunct, parts);
        }
    } else {
        parts.push(Part::new(condition));
    }
}

/// Whether a condition would hold as before, if the positions were shuffled.
fn is_order_free(condition: &Condition) -> bool {
    match condition {
        Condition::Not(inner) => is_order_free(inner),
        Condition::Join(_, parts) => parts.iter().all(is_order_free),
        Condition::Compare(first, rest) => {
            compares_counts(first, rest) || equates_positions(first, rest)
        }
    }
}

fn compares_counts(first: &Term, rest: &[(Relation, Term)]) -> bool {
    let is_count = |term: &Term| match term {
        Term::Constant(_) => true,
        Term::Count(parts) => parts.iter().all(is_order_free),
        _ => false,
    };
    is_count(first) && rest.iter().all(|(_, term)| is_count(term))
}

fn equates_positions(first: &Term, rest: &[(Relation, Term)]) -> bool {
    let is_position = |term: &Term| {
        matches!(term, Term::Position(_) | Term::Entry { category: CategoryId::FIRST, .. })
    };
    is_position(first)
        && rest.iter().all(|(relation, term)| relation.is_equality_test() && is_position(term))
}
