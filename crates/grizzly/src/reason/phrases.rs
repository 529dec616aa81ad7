//! Puts symbols and marks into words. A phrase keeps to one category.

use super::citation::Citation;
use crate::model::{Fact, Puzzle, Shape, Symbol};

/// Facts in groups that are said together: all ticks or all crosses, with one subject as their `a`.
/// Each group is in the order of its `b`s.
pub(super) fn by_subject(shape: Shape, mut unsaid: Vec<Fact>) -> Vec<Vec<Fact>> {
    let mut groups = Vec::new();
    while let Some(&first) = unsaid.first() {
        let subject = best_subject(shape, first, &unsaid);
        let said = unsaid.extract_if(.., |fact| can_join(*fact, first, subject));
        let turned = said.map(|fact| Fact { a: subject, b: fact.other(subject), ..fact });
        let mut group: Vec<Fact> = turned.collect();
        group.sort_by_key(|fact| fact.b);
        groups.push(group);
    }
    groups
}

/// The symbol of `fact` with which more of `unsaid` can be said. Failing that, one that is not of the
/// first row, and then the earlier.
fn best_subject(shape: Shape, fact: Fact, unsaid: &[Fact]) -> Symbol {
    let merit = |symbol: Symbol| {
        let joined = unsaid.iter().filter(|&&other| can_join(other, fact, symbol)).count();
        let is_movable = shape.fixed_position(symbol).is_none();
        (joined, is_movable)
    };
    let earlier = fact.a.min(fact.b);
    let later = fact.a.max(fact.b);
    if merit(later) > merit(earlier) { later } else { earlier }
}

/// Whether `fact` can be said in one clause with `first`, about `subject`.
fn can_join(fact: Fact, first: Fact, subject: Symbol) -> bool {
    fact.is_tick == first.is_tick && fact.mentions(subject)
}

/// What to cite for the mark between two symbols.
pub(super) type Cite<'c> = &'c dyn Fn(Symbol, Symbol) -> Citation;

#[derive(Clone, Copy)]
pub(super) struct Phrases<'p>(pub &'p Puzzle);

impl Phrases<'_> {
    /// `Ann is not with house 1 or 2, nor with tea; and Ben goes with milk`.
    pub fn facts(self, facts: Vec<Fact>, cite: Cite<'_>) -> String {
        let groups = by_subject(self.0.shape(), facts);
        let clauses: Vec<String> = groups.iter().map(|group| self.clause(group, cite)).collect();
        if clauses.iter().any(|clause| clause.contains(", ")) {
            list(&clauses, "; ", "; and ")
        } else {
            list(&clauses, ", ", ", and ")
        }
    }

    /// One group of [`by_subject`].
    pub fn clause(self, facts: &[Fact], cite: Cite<'_>) -> String {
        let shape = self.0.shape();
        let by_category = facts.chunk_by(|one, next| shape.same_category(one.b, next.b));
        let phrases: Vec<String> = by_category.map(|line| self.cited(line, cite)).collect();
        let subject = self.0.label(facts[0].a);
        if facts[0].is_tick {
            format!("{subject} goes with {}", list(&phrases, ", with ", " and with "))
        } else {
            format!("{subject} is not with {}", phrases.join(", nor with "))
        }
    }

    /// `house 1, 2 (step 3) or house 4 (step 5)`, for facts of one line. Those with one citation
    /// stand together, and those with none come last.
    fn cited(self, line: &[Fact], cite: Cite<'_>) -> String {
        let mut runs: Vec<(Citation, Vec<Symbol>)> = Vec::new();
        for fact in line {
            let citation = cite(fact.a, fact.b);
            match runs.iter_mut().find(|(own, _)| *own == citation) {
                Some((_, symbols)) => symbols.push(fact.b),
                None => runs.push((citation, vec![fact.b])),
            }
        }
        runs.sort_by_key(|(citation, _)| *citation == Citation::default());
        let mut items = Vec::new();
        for (citation, symbols) in runs {
            let mut labels = self.labels(symbols);
            *labels.last_mut().expect("a run has a symbol") += &citation.written(self.0);
            items.extend(labels);
        }
        list(&items, ", ", if line[0].is_tick { " and " } else { " or " })
    }

    /// `house 1, 2 or 3`.
    pub fn symbols(self, symbols: impl IntoIterator<Item = Symbol>, conjunction: &str) -> String {
        list(&self.labels(symbols), ", ", &format!(" {conjunction} "))
    }

    /// A row's name is not repeated.
    fn labels(self, symbols: impl IntoIterator<Item = Symbol>) -> Vec<String> {
        let mut labels = Vec::new();
        let mut previous_row = None;
        for symbol in symbols {
            let row = self.0.shape().category_of(symbol);
            let is_number = self.0.word(symbol).chars().all(|c| c.is_ascii_digit());
            if previous_row == Some(row) && is_number {
                labels.push(self.0.word(symbol).to_owned());
            } else {
                labels.push(self.0.label(symbol));
            }
            previous_row = Some(row);
        }
        labels
    }
}

/// `items` with `separator` between them, but `last_separator` before the last.
pub(super) fn list(items: &[String], separator: &str, last_separator: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => most.join(separator) + last_separator + last,
    }
}
