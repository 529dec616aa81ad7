//! The English of an explanation: a sentence or two for each inference.

use foldhash::HashMap;

use super::citation::{Citation, StepNumber};
use super::mark::{Cause, Conflict, Ground, Inference, MarkId, Premise, Reading};
use super::mask::Mask;
use super::phrases::Phrases;
use super::reasoner::Reasoner;
use crate::model::{CategoryId, Clue, Fact, Kind, Rule, Symbol};

pub(super) struct Wording<'a> {
    pub reasoner: &'a Reasoner<'a>,
    /// The step that states each mark. The marks that the grid starts with have none.
    pub stated_in: &'a HashMap<MarkId, StepNumber>,
}

/// Sentences.
impl Wording<'_> {
    pub fn sentence(&self, inference: &Inference) -> String {
        let sentence = match &inference.ground {
            Ground::Cause(cause) => self.deduction(cause, inference),
            Ground::Conflict(conflict) => self.contradiction(*conflict, &inference.premises),
        };
        sentence + &self.working(inference).unwrap_or_default()
    }

    /// A sentence to add to a step, on symbols that are known to go together.
    pub fn group_reminder(&self, group: &[Symbol]) -> String {
        format!(" Together now: {}.", self.phrases().symbols(group.iter().copied(), "and"))
    }

    /// A sentence to add to the end of a supposition, on what that has shown.
    pub fn conclusion(&self, supposition: &Inference) -> String {
        format!(" So the supposition fails, and {}.", self.result(supposition))
    }

    fn deduction(&self, cause: &Cause, inference: &Inference) -> String {
        let premises = &inference.premises[..];
        let result = self.result(inference);
        let Fact { a, b, .. } = inference.facts().next().expect("a deduction makes a mark");
        match cause {
            Cause::Supposed => format!("Suppose {result}."),
            Cause::LastOption if premises.is_empty() => {
                format!("There is one column, so {result}.")
            }
            Cause::LastOption => {
                let [subject, last] = [a, b].map(|symbol| self.label(symbol));
                format!("{}, so {subject} goes with {last}.", self.ruled_out(a, premises))
            }
            Cause::Clue(reading) if premises.is_empty() => {
                let reason = self.why_alternatives_part(*reading, inference).unwrap_or_default();
                format!("Clue {}: {result}.{reason}", self.clue(*reading))
            }
            Cause::Clue(reading) => {
                format!("{}. So by clue {}, {result}.", self.given(premises), self.clue(*reading))
            }
            Cause::Disjoint(axis) => {
                let [first, second] = [a, b].map(|symbol| self.options(symbol, *axis, premises));
                let [a, b] = [a, b].map(|symbol| self.label(symbol));
                format!(
                    "{a} can only be with {first}, and {b} only with {second}. \
                     The two lists have nothing in common, so {a} is not with {b}."
                )
            }
            Cause::Subset { members, options } => {
                let all = if members.len() == 2 { "both" } else { "all of these" };
                let members = self.symbols_in_row_of(a, *members, "and");
                let options = self.symbols_in_row_of(b, *options, "or");
                let citation = self.written_citation(premises);
                format!(
                    "{members} can only be with {options}{citation}. \
                     Between them they take {all}, so {result}."
                )
            }
            Cause::Refuted(_) => format!("A supposition shows that {result}:"),
            Cause::Given | Cause::Carried { .. } | Cause::Tick(_) => {
                unreachable!("these are no steps")
            }
        }
    }

    fn contradiction(&self, conflict: Conflict, premises: &[Premise]) -> String {
        match conflict {
            Conflict::Clue(reading) if premises.is_empty() => {
                format!("Clue {}, can never hold.", self.clue(reading))
            }
            Conflict::Clue(reading) => {
                format!("But {}. That breaks clue {}.", self.given(premises), self.clue(reading))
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
}

/// Their parts.
impl Wording<'_> {
    fn result(&self, inference: &Inference) -> String {
        self.uncited(inference.facts().collect())
    }

    pub fn uncited(&self, facts: Vec<Fact>) -> String {
        self.phrases().facts(facts, &|_, _| Citation::default())
    }

    /// "Ann has either the cat or the tea" keeps the cat from the tea, which few see at once.
    fn why_alternatives_part(&self, reading: Reading, inference: &Inference) -> Option<String> {
        let Rule::Basic(Kind::OneOf, symbols) = &self.reasoner.clue_of(reading.part).rule else {
            return None;
        };
        let [subject, a, b] = symbols[..] else { return None };
        let parts_them = |fact: Fact| !fact.is_tick && fact.mentions(a) && fact.mentions(b);
        let [subject, first, second] = [subject, a, b].map(|symbol| self.label(symbol));
        inference.facts().any(parts_them).then(|| {
            format!(" If {first} went with {second}, {subject} would go with both or neither.")
        })
    }

    /// `3, “Ann plays the oboe”`.
    fn clue(&self, reading: Reading) -> String {
        let clue = self.reasoner.clue_of(reading.part);
        let number = self.reasoner.puzzle.number_of(clue);
        format!("{number}, “{}”", self.reasoner.puzzle.wording(clue).trim_end_matches('.'))
    }

    /// What to call any one symbol of a category.
    fn noun(&self, category: CategoryId) -> String {
        match &self.reasoner.puzzle.category(category).name {
            Some(name) => name.clone(),
            None => format!("symbol of row {}", category.number() + 1),
        }
    }

    /// `Ann is not with harp (step 1) or oboe (step 2)`, from the `crosses` of one line.
    fn ruled_out(&self, subject: Symbol, crosses: &[Premise]) -> String {
        let turned = |cross: &Premise| Fact::cross(subject, cross.fact.other(subject));
        let facts: Vec<Fact> = crosses.iter().map(turned).collect();
        self.phrases().clause(&facts, &|a, b| self.citation_of_pair(a, b, crosses))
    }

    /// `Ann goes with harp (step 3), and Ben is not with tea (step 7)`.
    fn given(&self, premises: &[Premise]) -> String {
        let facts = premises.iter().map(|premise| premise.fact).collect();
        self.phrases().facts(facts, &|a, b| self.citation_of_pair(a, b, premises))
    }

    /// `harp or oboe (steps 1, 2)`: what some `crosses` leave of a symbol's line along `axis`.
    fn options(&self, symbol: Symbol, axis: CategoryId, crosses: &[Premise]) -> String {
        let own = || crosses.iter().filter(|cross| cross.fact.mentions(symbol));
        let is_open = |&option: &Symbol| !own().any(|cross| cross.fact.mentions(option));
        let options = self.reasoner.grid.shape.members(axis).filter(is_open);
        self.phrases().symbols(options, "or") + &self.written_citation(own())
    }

    fn symbols_in_row_of(&self, symbol: Symbol, members: Mask, conjunction: &str) -> String {
        let grid = &self.reasoner.grid;
        self.phrases().symbols(grid.members(grid.shape.category_of(symbol), members), conjunction)
    }

    pub fn label(&self, symbol: Symbol) -> String {
        self.reasoner.puzzle.label(symbol)
    }

    fn phrases(&self) -> Phrases<'_> {
        Phrases(self.reasoner.puzzle)
    }
}

/// Citations.
impl Wording<'_> {
    /// The clue that put a mark on the grid before the first step, if one did.
    pub fn clue_at_start(&self, id: MarkId) -> Option<&Clue> {
        if self.stated_in.contains_key(&id) {
            return None;
        }
        match self.reasoner.grid[id].cause {
            Cause::Clue(reading) => Some(self.reasoner.clue_of(reading.part)),
            _ => None,
        }
    }

    fn citation<'p>(&self, premises: impl IntoIterator<Item = &'p Premise>) -> Citation {
        let mut citation = Citation::default();
        for premise in premises {
            citation.through.extend(&premise.through);
            for &id in &premise.support {
                citation.steps.extend(self.stated_in.get(&id).cloned());
                let clue = self.clue_at_start(id);
                citation.clues.extend(clue.map(|clue| self.reasoner.puzzle.number_of(clue)));
            }
        }
        citation
    }

    fn citation_of_pair(&self, a: Symbol, b: Symbol, premises: &[Premise]) -> Citation {
        let is_of_pair = |premise: &&Premise| premise.fact.mentions(a) && premise.fact.mentions(b);
        self.citation(premises.iter().filter(is_of_pair))
    }

    fn written_citation<'p>(&self, premises: impl IntoIterator<Item = &'p Premise>) -> String {
        self.citation(premises).written(self.reasoner.puzzle)
    }
}
