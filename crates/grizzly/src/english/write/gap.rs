//! Finds what a comparison of two symbols comes to, by trying it on every pair of a row's entries.
//! So it does not matter how the clue is written, and the words are true of just the same pairs.

use crate::model::{CategoryId, Operator, Puzzle, Relation, Symbol, Term};

/// How one symbol's value stands to another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gap {
    /// It is greater, or else less.
    Beyond {
        is_greater: bool,
    },
    /// It is the very next.
    Next {
        is_greater: bool,
    },
    /// It is greater by so much, which may be negative.
    Difference(i128),
    Neighbours,
    Distance(i128),
}

/// Whether something is true when two symbols have the entries with these indexes.
pub(super) type Test<'t> = &'t dyn Fn(usize, usize) -> bool;

/// Each gap that is true of the same pairs of `values` as `test`.
pub(super) fn gaps_like(values: &[i128], test: Test<'_>) -> Vec<Gap> {
    let pairs = || (0..values.len()).flat_map(|a| (0..values.len()).map(move |b| (a, b)));
    let Some((a, b)) = pairs().find(|&(a, b)| a != b && test(a, b)) else { return Vec::new() };
    let difference = values[a] - values[b];
    let is_greater = difference > 0;
    let rank = |value| values.iter().filter(|&other| other < value).count();
    let ranks = Vec::from_iter(values.iter().map(rank));
    let holds = |gap: Gap, a: usize, b: usize| match gap {
        Gap::Beyond { is_greater: true } => ranks[a] > ranks[b],
        Gap::Beyond { is_greater: false } => ranks[a] < ranks[b],
        Gap::Next { is_greater: true } => ranks[a] == ranks[b] + 1,
        Gap::Next { is_greater: false } => ranks[a] + 1 == ranks[b],
        Gap::Difference(difference) => values[a] - values[b] == difference,
        Gap::Neighbours => ranks[a].abs_diff(ranks[b]) == 1,
        Gap::Distance(distance) => (values[a] - values[b]).abs() == distance,
    };
    let mut gaps = vec![
        Gap::Next { is_greater },
        Gap::Neighbours,
        Gap::Difference(difference),
        Gap::Distance(difference.abs()),
        Gap::Beyond { is_greater },
    ];
    gaps.retain(|&gap| pairs().all(|(a, b)| holds(gap, a, b) == test(a, b)));
    gaps
}

/// Two terms and their relation, which depend only on one row's entries for one or two symbols.
pub(super) struct Comparison<'c> {
    puzzle: &'c Puzzle,
    sides: [&'c Term; 2],
    relation: Relation,
    pub row: CategoryId,
    /// In the order written.
    pub symbols: Vec<Symbol>,
}

impl<'c> Comparison<'c> {
    pub fn new(puzzle: &'c Puzzle, sides: [&'c Term; 2], relation: Relation) -> Option<Self> {
        let mut entries = Vec::new();
        for side in sides {
            collect_entries(side, &mut entries)?;
        }
        let &(row, _) = entries.first()?;
        if entries.len() > 2 || entries.iter().any(|&(own, _)| own != row) {
            return None;
        }
        let symbols = entries.into_iter().map(|(_, symbol)| symbol).collect();
        let comparison = Self { puzzle, sides, relation, row, symbols };
        comparison.is_plain().then_some(comparison)
    }

    /// Whether it gives a symbol a value, or goes only by how far apart two are. "Twice as old" may
    /// fit just the ages that "6 years older" does, but its author would not know it in those
    /// words.
    fn is_plain(&self) -> bool {
        if self.symbols.len() == 1 {
            return self.relation.is_equality_test();
        }
        let excess = |shift| {
            let [left, right] = self.sides.map(|side| self.value(side, &|_| 0, shift));
            left.wrapping_sub(right)
        };
        excess(0) == excess(1)
    }

    /// `first` is the index of the first symbol's entry, and `second` that of any other.
    pub fn holds(&self, first: usize, second: usize) -> bool {
        let index_of = |symbol| if symbol == self.symbols[0] { first } else { second };
        let [left, right] = self.sides.map(|side| self.value(side, &index_of, 0));
        self.relation.holds(left, right)
    }

    /// With `shift` added to each entry.
    fn value(&self, term: &Term, index_of: &impl Fn(Symbol) -> usize, shift: i128) -> i128 {
        let row = self.puzzle.category(self.row);
        let value = |term| self.value(term, index_of, shift);
        let apply = |left: i128, (operator, right): (Operator, i128)| match operator {
            Operator::Add => left.wrapping_add(right),
            Operator::Subtract => left.wrapping_sub(right),
            Operator::Multiply => left.wrapping_mul(right),
            Operator::Remainder => unreachable!("a comparison has no remainder"),
        };
        match term {
            &Term::Constant(value) => value,
            &Term::Entry { symbol, .. } => row.values.scaled[index_of(symbol)] + shift,
            &Term::Real { symbol, .. } => row.real_values()[index_of(symbol)] + shift,
            &Term::Position(symbol) => index_of(symbol) as i128 + shift,
            Term::Abs(inner) => value(inner).wrapping_abs(),
            Term::Fold(first, rest) => {
                let steps = rest.iter().map(|(operator, term)| (*operator, value(term)));
                steps.fold(value(first), apply)
            }
            Term::Count(_) => unreachable!("a comparison has no count"),
        }
    }
}

/// Adds each row and symbol that `term` depends on, once. `None` if it has a count or a remainder.
fn collect_entries(term: &Term, entries: &mut Vec<(CategoryId, Symbol)>) -> Option<()> {
    let entry = match term {
        Term::Constant(_) => return Some(()),
        Term::Count(_) => return None,
        Term::Fold(_, rest) if rest.iter().any(|(own, _)| *own == Operator::Remainder) => {
            return None;
        }
        Term::Abs(inner) => return collect_entries(inner, entries),
        Term::Fold(first, rest) => {
            collect_entries(first, entries)?;
            return rest.iter().try_for_each(|(_, term)| collect_entries(term, entries));
        }
        &Term::Position(symbol) => (CategoryId::FIRST, symbol),
        Term::Entry { .. } | Term::Real { .. } => term.as_entry()?,
    };
    if !entries.contains(&entry) {
        entries.push(entry);
    }
    Some(())
}
