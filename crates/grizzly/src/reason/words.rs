//! The English of an explanation: a sentence for each inference.

use std::{fmt, slice};

use foldhash::HashMap;

use super::mark::{Cause, Conflict, Fact, Ground, Inference, MarkId, Premise, Reading};
use super::mask::Mask;
use super::reasoner::Reasoner;
use crate::model::{CategoryId, Symbol};

/// `12`, or `12.3` inside a supposition: the index of each step around it, and its own. The default
/// stands for the explanation as a whole.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct StepNumber(Vec<usize>);

impl StepNumber {
    /// The step with `index` inside this one, from 0.
    pub fn child(&self, index: usize) -> Self {
        Self([&self.0[..], &[index]].concat())
    }

    /// Its index among the steps of the explanation, unless it is inside a supposition.
    pub fn outermost_index(&self) -> Option<usize> {
        match self.0[..] {
            [index] => Some(index),
            _ => None,
        }
    }
}

impl fmt::Display for StepNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (depth, index) in self.0.iter().enumerate() {
            let dot = if depth > 0 { "." } else { "" };
            write!(f, "{dot}{}", index + 1)?;
        }
        Ok(())
    }
}

pub(super) struct Wording<'a> {
    pub reasoner: &'a Reasoner<'a>,
    /// The step that states each mark.
    pub stated_in: &'a HashMap<MarkId, StepNumber>,
}

impl Wording<'_> {
    pub fn sentence(&self, inference: &Inference) -> String {
        match &inference.ground {
            Ground::Cause(cause) => self.deduction(cause, inference),
            Ground::Conflict(conflict) => self.contradiction(*conflict, &inference.premises),
        }
    }

    /// A sentence to add to a step, on symbols that are known to go together.
    pub fn group_reminder(&self, group: &[Symbol]) -> String {
        format!(" Together now: {}.", self.labels(group.iter().copied(), "and"))
    }

    fn deduction(&self, cause: &Cause, inference: &Inference) -> String {
        let premises = &inference.premises[..];
        let result = self.facts(inference.facts());
        let Fact { a, b, .. } = inference.facts().next().expect("a deduction makes a mark");
        match cause {
            Cause::Supposed => format!("Suppose {result}."),
            Cause::LastOption if premises.is_empty() => {
                format!("There is one column, so {result}.")
            }
            Cause::LastOption => {
                format!("{}, which leaves {}.", self.ruled_out(a, premises), self.label(b))
            }
            Cause::Clue(reading) if premises.is_empty() => {
                format!("{}: {result}.", self.clue(*reading))
            }
            Cause::Clue(reading) => {
                format!("{}: as {}, {result}.", self.clue(*reading), self.given(premises))
            }
            Cause::Disjoint(axis) => {
                let noun = self.noun(*axis);
                let both = format!("{} and {}", self.label(a), self.label(b));
                let citation = self.citation(premises);
                format!("No {noun} is left for both {both}{citation}, so they are apart.")
            }
            Cause::Subset { members, options } => {
                let members = self.labels_in_row_of(a, *members);
                let options = self.labels_in_row_of(b, *options);
                let citation = self.citation(premises);
                format!("Between them, {members} take {options}{citation}, so {result}.")
            }
            Cause::Refuted(_) => format!("A supposition shows that {result}:"),
            Cause::Carried { .. } | Cause::Tick(_) => unreachable!("these are no steps"),
        }
    }

    fn contradiction(&self, conflict: Conflict, premises: &[Premise]) -> String {
        match conflict {
            Conflict::Clue(reading) if premises.is_empty() => {
                format!("{}, can never hold.", self.clue(reading))
            }
            Conflict::Clue(reading) => {
                format!("{}, cannot hold, as {}.", self.clue(reading), self.given(premises))
            }
            Conflict::Opposite(_) => {
                let (first, second) = premises.split_at(1);
                format!("But {}, and yet {}.", self.given(first), self.given(second))
            }
            Conflict::NoOption(symbol, category) => {
                let ruled_out = self.ruled_out(symbol, premises);
                format!("But {ruled_out}, which leaves no {}.", self.noun(category))
            }
        }
    }

    /// `Line 4, “Ann plays the oboe”`.
    fn clue(&self, reading: Reading) -> String {
        let clue = self.reasoner.clue_of(reading.part);
        format!("Line {}, “{}”", clue.line, clue.wording().trim_end_matches('.'))
    }

    /// What to call any one symbol of a category.
    fn noun(&self, category: CategoryId) -> String {
        match &self.reasoner.puzzle.category(category).name {
            Some(name) => name.clone(),
            None => format!("symbol of row {}", category.number() + 1),
        }
    }

    /// `Ann is not with harp (step 1) or oboe (step 2)`, from those `crosses`.
    fn ruled_out(&self, subject: Symbol, crosses: &[Premise]) -> String {
        let option = |cross: &Premise| {
            self.label(cross.fact.other(subject)) + &self.citation(slice::from_ref(cross))
        };
        let options: Vec<String> = crosses.iter().map(option).collect();
        format!("{} is not with {}", self.label(subject), list(&options, " or "))
    }

    /// `Ann goes with harp (steps 3, 7)`.
    fn given(&self, premises: &[Premise]) -> String {
        self.facts(premises.iter().map(|premise| premise.fact)) + &self.citation(premises)
    }

    /// ` (steps 3, 7)`.
    fn citation(&self, premises: &[Premise]) -> String {
        let support = premises.iter().flat_map(|premise| &premise.support);
        let mut steps: Vec<&StepNumber> = support.map(|id| &self.stated_in[id]).collect();
        steps.sort_unstable();
        steps.dedup();
        let labels: Vec<String> = steps.iter().map(ToString::to_string).collect();
        match &labels[..] {
            [] => String::new(),
            [only] => format!(" (step {only})"),
            several => format!(" (steps {})", several.join(", ")),
        }
    }

    /// Facts that share a symbol are said together.
    fn facts(&self, facts: impl Iterator<Item = Fact>) -> String {
        let mut unsaid: Vec<Fact> = facts.collect();
        let mut clauses = Vec::new();
        while let Some(&first) = unsaid.first() {
            let subject = self.best_subject(first, &unsaid);
            let said = unsaid.extract_if(.., |fact| can_join(*fact, first, subject));
            let mut others: Vec<Symbol> = said.map(|fact| fact.other(subject)).collect();
            others.sort_unstable();
            let subject = self.label(subject);
            clauses.push(if first.is_tick {
                format!("{subject} goes with {}", self.labels(others, "and"))
            } else {
                format!("{subject} is not with {}", self.labels(others, "or"))
            });
        }
        list(&clauses, ", and ")
    }

    /// The symbol of `fact` with which more of `unsaid` can be said. Failing that, one that is not
    /// of the first row, and then the earlier.
    fn best_subject(&self, fact: Fact, unsaid: &[Fact]) -> Symbol {
        let merit = |symbol: Symbol| {
            let joined = unsaid.iter().filter(|&&other| can_join(other, fact, symbol)).count();
            let is_movable = self.reasoner.grid.shape.fixed_position(symbol).is_none();
            (joined, is_movable)
        };
        let earlier = fact.a.min(fact.b);
        let later = fact.a.max(fact.b);
        if merit(later) > merit(earlier) { later } else { earlier }
    }

    fn label(&self, symbol: Symbol) -> String {
        self.reasoner.puzzle.label(symbol)
    }

    /// A row's name is not repeated: `house 1 or 2`.
    fn labels(&self, symbols: impl IntoIterator<Item = Symbol>, conjunction: &str) -> String {
        let mut labels = Vec::new();
        let mut previous_row = None;
        for symbol in symbols {
            let row = self.reasoner.grid.shape.category_of(symbol);
            if previous_row == Some(row) {
                labels.push(self.reasoner.puzzle.word(symbol).to_owned());
            } else {
                labels.push(self.label(symbol));
            }
            previous_row = Some(row);
        }
        list(&labels, &format!(" {conjunction} "))
    }

    fn labels_in_row_of(&self, symbol: Symbol, members: Mask) -> String {
        let grid = &self.reasoner.grid;
        self.labels(grid.members(grid.shape.category_of(symbol), members), "and")
    }
}

/// Whether `fact` can be said in one clause with `first`, about `subject`.
fn can_join(fact: Fact, first: Fact, subject: Symbol) -> bool {
    fact.is_tick == first.is_tick && fact.mentions(subject)
}

/// `items` with commas between them, but `last_separator` before the last.
fn list(items: &[String], last_separator: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => most.join(", ") + last_separator + last,
    }
}
