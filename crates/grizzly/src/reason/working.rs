//! Words the cases behind a step of one involved clue.

use super::cases::{Case, cases, needs, ways};
use super::local::LocalProblem;
use super::mark::Inference;
use super::words::Wording;
use crate::model::{Fact, Rule};

impl Wording<'_> {
    /// The cases that a reader would have to go through, to see how a clue gives a step.
    pub fn working(&self, inference: &Inference) -> Option<String> {
        let reading = inference.reading()?;
        let mut problem = self.reasoner.blank_problem(reading);
        for premise in &inference.premises {
            problem.assume(premise.fact);
        }
        if let Some(ways) = ways(&problem) {
            let is_stated = ways.len() == 1 && inference.marks.len() >= ways[0].len();
            if is_stated {
                return None;
            }
            let pair = |tick: &Fact| format!("{} with {}", self.label(tick.a), self.label(tick.b));
            let way = |ticks: &Vec<Fact>| Vec::from_iter(ticks.iter().map(pair)).join(", ");
            let ways = Vec::from_iter(ways.iter().map(way)).join("; or ");
            return Some(format!(" The clue only works out for {ways}."));
        }
        if inference.premises.is_empty() {
            return None;
        }
        let mut denials = Vec::from_iter(inference.facts().map(|fact| Some(fact.negated())));
        if denials.is_empty() {
            denials.push(None);
        }
        if let Some(cases) = cases(&problem, &denials) {
            return Some(format!(" To see why, {}", self.each_case(cases)));
        }
        // Of several marks, the rest mostly follow from the one that has cases.
        let with_cases = |fact: Fact| {
            let cases = self.each_case(cases(&problem, &[Some(fact.negated())])?);
            Some(format!(" To see why {}, {cases}", self.uncited(vec![fact])))
        };
        let found = inference.facts().find_map(with_cases);
        // What a basic clue needs is plain from its words.
        if matches!(self.reasoner.clue_of(reading.part).rule, Rule::Basic(..)) {
            return found;
        }
        found.or_else(|| inference.facts().find_map(|fact| self.otherwise(&problem, fact)))
    }

    fn each_case(&self, cases: Vec<Case>) -> String {
        let mut text = format!("try each option that is left for {}.", self.label(cases[0].tick.a));
        for Case { tick, settles } in cases {
            text += &format!(" If it is {}, then {}.", self.label(tick.b), self.uncited(settles));
        }
        text
    }

    /// What the clue of `problem` would run into, if `fact` did not hold.
    fn otherwise(&self, problem: &LocalProblem<'_>, fact: Fact) -> Option<String> {
        let needs = self.uncited(needs(problem, fact.negated())?);
        let denial = self.uncited(vec![fact.negated()]);
        Some(format!(
            " If {denial}, the clue needs that {needs}, and these marks leave no room for that."
        ))
    }
}
