//! Turns a proof into numbered steps that cite each other.

use foldhash::HashMap;

use super::citation::StepNumber;
use super::mark::{Inference, MarkId, Proof};
use super::reasoner::Reasoner;
use super::words::Wording;
use crate::model::{BySymbol, Fact, Symbol};

/// By the end of a supposition with this many steps, a reader has lost sight of what it was for.
const LONG_SUPPOSITION: usize = 6;

/// One step of an [`Explanation`](crate::Explanation).
///
/// Its facts follow from the grid's own rules, its `clues`, and the facts of the steps that it
/// `uses`; in a hint, also from the player's marks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// What other steps call it: `12`, or `12.3` inside a supposition.
    pub label: String,
    /// What follows and why.
    pub text: String,
    /// The lines of the clues that it uses. Only a supposition has more than one, or a step that
    /// starts from [the marks of plain clues](crate::Progress::with_plain_clues).
    pub clues: Vec<usize>,
    /// The numbers of those clues, as its text and a printed puzzle have them: from 1, in order.
    pub clue_numbers: Vec<usize>,
    /// The earlier steps of the explanation that it uses, from 0.
    pub uses: Vec<usize>,
    /// Pairs of symbols that go together. A symbol has its row's name only if two rows hold it.
    pub same: Vec<[String; 2]>,
    /// Pairs that do not.
    pub apart: Vec<[String; 2]>,
    /// If it refutes a supposition, the steps from that to the contradiction.
    pub steps: Vec<Step>,
    /// What `same` and `apart` say.
    pub(super) marks: Vec<Fact>,
    /// The marks that it rests on.
    pub(super) premises: Vec<Fact>,
}

/// `start` has the marks from before the proof.
pub(super) fn write_steps(reasoner: &Reasoner<'_>, start: &[Fact], proof: &Proof) -> Vec<Step> {
    let leaders = reasoner.grid.shape.symbols().collect();
    let mut writer = StepWriter { reasoner, stated_in: HashMap::default(), leaders };
    for &tick in start.iter().filter(|fact| fact.is_tick) {
        writer.join_groups(tick);
    }
    writer.steps(proof, &StepNumber::default())
}

struct StepWriter<'a> {
    reasoner: &'a Reasoner<'a>,
    /// The step that states each mark. A supposition's marks are overwritten by those that later
    /// take their places on the trail.
    stated_in: HashMap<MarkId, StepNumber>,
    /// For each symbol, one that stands for all that the outermost steps so far have matched it
    /// with.
    leaders: BySymbol<Symbol>,
}

impl StepWriter<'_> {
    /// `parent` is the supposition that they are in, if any.
    fn steps(&mut self, proof: &Proof, parent: &StepNumber) -> Vec<Step> {
        let mut steps = Vec::new();
        for (index, inference) in proof.inferences.iter().enumerate() {
            steps.push(self.step(inference, &parent.child(index)));
        }
        steps
    }

    fn step(&mut self, inference: &Inference, number: &StepNumber) -> Step {
        let mut step = Step {
            label: number.to_string(),
            text: self.wording().sentence(inference),
            uses: self.steps_used_by(inference),
            marks: inference.facts().collect(),
            premises: inference.premises.iter().map(|premise| premise.fact).collect(),
            ..Step::default()
        };
        if let Some(refutation) = inference.refutation() {
            step.steps = self.steps(&refutation.proof, number);
            if step.steps.len() >= LONG_SUPPOSITION
                && let Some(last) = step.steps.last_mut()
            {
                last.text += &self.wording().conclusion(inference);
            }
        }
        self.cite_clues(inference, &mut step);
        for &(id, fact) in &inference.marks {
            self.stated_in.insert(id, number.clone());
            let names = [self.reasoner.puzzle.name(fact.a), self.reasoner.puzzle.name(fact.b)];
            if fact.is_tick {
                step.same.push(names);
            } else {
                step.apart.push(names);
            }
        }
        if number.outermost_index().is_some() {
            let ticks: Vec<Fact> = inference.facts().filter(|fact| fact.is_tick).collect();
            for &tick in &ticks {
                self.join_groups(tick);
            }
            if let Some(group) = self.group_to_recall(&ticks) {
                step.text += &self.wording().group_reminder(&group);
            }
        }
        step
    }

    fn wording(&self) -> Wording<'_> {
        Wording { reasoner: self.reasoner, stated_in: &self.stated_in }
    }

    /// The indices of the outermost steps that state its premises.
    fn steps_used_by(&self, inference: &Inference) -> Vec<usize> {
        let support = inference.premises.iter().flat_map(|premise| &premise.support);
        sorted_set(support.filter_map(|id| self.stated_in.get(id)?.outermost_index()))
    }

    /// Fills in the clues of a step, whose inner steps have theirs.
    fn cite_clues(&self, inference: &Inference, step: &mut Step) {
        let wording = self.wording();
        let own = inference.reading().map(|reading| self.reasoner.clue_of(reading.part));
        let support = inference.premises.iter().flat_map(|premise| &premise.support);
        let clues = support.filter_map(|&id| wording.clue_at_start(id)).chain(own);
        let mut lines = Vec::new();
        let mut numbers = Vec::new();
        for clue in clues {
            lines.push(clue.line);
            numbers.push(self.reasoner.puzzle.number_of(clue));
        }
        for inner in &step.steps {
            lines.extend(&inner.clues);
            numbers.extend(&inner.clue_numbers);
        }
        step.clues = sorted_set(lines.into_iter());
        step.clue_numbers = sorted_set(numbers.into_iter());
    }

    fn join_groups(&mut self, tick: Fact) {
        let old = self.leaders[tick.a];
        let new = self.leaders[tick.b];
        for leader in self.leaders.values_mut() {
            if *leader == old {
                *leader = new;
            }
        }
    }

    /// All that go with the first of a step's `ticks`, if they are more than its ticks could join.
    fn group_to_recall(&self, ticks: &[Fact]) -> Option<Vec<Symbol>> {
        let leader = self.leaders[ticks.first()?.a];
        let symbols = self.reasoner.grid.shape.symbols();
        let group: Vec<Symbol> = symbols.filter(|&symbol| self.leaders[symbol] == leader).collect();
        // Just before a contradiction, two of one row may seem to go together.
        let shape = self.reasoner.grid.shape;
        let is_possible = !group.windows(2).any(|pair| shape.same_category(pair[0], pair[1]));
        (is_possible && group.len() > ticks.len() + 1).then_some(group)
    }
}

fn sorted_set(numbers: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut numbers: Vec<usize> = numbers.collect();
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}
