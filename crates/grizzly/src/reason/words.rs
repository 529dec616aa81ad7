//! Turns inferences into numbered steps, in words.

use foldhash::HashMap;

use super::grid::{Cause, Conflict, Fact, Id};
use super::proof::{Ground, Inference, Premise};
use super::rules::Reasoner;
use crate::model::Symbol;

/// One step of an [`Explanation`](crate::Explanation).
///
/// Its facts follow from the grid's own rules, its `clues`, and the facts of the steps that it `uses`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// What other steps call it: `12`, or `12.3` inside a supposition.
    pub label: String,
    /// What follows and why.
    pub text: String,
    /// The lines of the clues that it uses. Only a supposition has more than one.
    pub clues: Vec<usize>,
    /// The earlier steps of the explanation that it uses, from 0.
    pub uses: Vec<usize>,
    /// Pairs of symbols that go together. A symbol has its row's name only if two rows hold it.
    pub same: Vec<[String; 2]>,
    /// Pairs that do not.
    pub apart: Vec<[String; 2]>,
    /// If it refutes a supposition, the steps from that to the contradiction.
    pub steps: Vec<Step>,
}

pub(super) struct Writer<'a> {
    reasoner: &'a Reasoner<'a>,
    /// The numbers, from 1, of the step that states each mark and of those around it. A supposition's
    /// marks are overwritten by those that later take their places on the trail.
    places: HashMap<Id, Vec<usize>>,
    /// For each symbol, one that stands for all that the steps so far have matched it with.
    leaders: Vec<Symbol>,
}

fn list(items: impl IntoIterator<Item = String>, last: &str) -> String {
    match &items.into_iter().collect::<Vec<_>>()[..] {
        [most @ .., end] if !most.is_empty() => format!("{} {last} {end}", most.join(", ")),
        few => few.concat(),
    }
}

fn label(place: &[usize]) -> String {
    place.iter().map(usize::to_string).collect::<Vec<_>>().join(".")
}

impl<'a> Writer<'a> {
    pub fn new(reasoner: &'a Reasoner<'a>) -> Self {
        Self { reasoner, places: HashMap::default(), leaders: reasoner.grid.symbols().collect() }
    }

    /// `around` is the place of the supposition that they are in.
    pub fn steps(&mut self, inferences: &[Inference], around: &[usize]) -> Vec<Step> {
        inferences
            .iter()
            .zip(1..)
            .map(|(inference, number)| self.step(inference, [around, &[number]].concat()))
            .collect()
    }

    fn step(&mut self, inference: &Inference, place: Vec<usize>) -> Step {
        let (puzzle, Inference { ground, marks, premises }) = (self.reasoner.puzzle, inference);
        let mut step = Step { label: label(&place), text: self.text(inference), ..Step::default() };
        step.uses = premises
            .iter()
            .flat_map(|premise| &premise.support)
            .filter_map(
                |id| if let [number] = self.places[id][..] { Some(number - 1) } else { None },
            )
            .collect();
        match ground {
            Ground::Cause(Cause::Clue { part, .. })
            | Ground::Conflict(Conflict::Clue { part, .. }) => {
                step.clues.push(puzzle.clues[self.reasoner.parts[*part].0].line);
            }
            Ground::Cause(Cause::Refuted(refutation)) => {
                let leaders = self.leaders.clone();
                step.steps = self.steps(&refutation.inferences, &place);
                self.leaders = leaders;
                step.clues = step.steps.iter().flat_map(|inner| inner.clues.clone()).collect();
            }
            _ => {}
        }
        for numbers in [&mut step.clues, &mut step.uses] {
            numbers.sort_unstable();
            numbers.dedup();
        }
        for &(id, Fact { a, b, same }) in marks {
            self.places.insert(id, place.clone());
            if same { &mut step.same } else { &mut step.apart }
                .push([a, b].map(|symbol| puzzle.name(symbol)));
        }
        let mut ticks = marks.iter().map(|(_, fact)| fact).filter(|fact| fact.same).peekable();
        let (first, count) = (ticks.peek().map(|fact| fact.a), ticks.clone().count());
        for fact in ticks {
            let (old, new) = (self.leaders[fact.a], self.leaders[fact.b]);
            self.leaders
                .iter_mut()
                .filter(|leader| **leader == old)
                .for_each(|leader| *leader = new);
        }
        let group = self.reasoner.grid.symbols().filter(|&symbol| {
            first.is_some_and(|first| self.leaders[symbol] == self.leaders[first])
        });
        if place.len() == 1 && group.clone().count() > count + 1 {
            step.text += &format!(" Together now: {}.", self.labels(group, "and"));
        }
        step
    }

    fn text(&self, Inference { ground, marks, premises }: &Inference) -> String {
        let (puzzle, grid) = (self.reasoner.puzzle, &self.reasoner.grid);
        let (result, cited) =
            (self.facts(marks.iter().map(|&(_, fact)| fact)), self.cited(premises));
        let given = self.facts(premises.iter().map(|premise| premise.fact));
        let ruled_out = |subject: Symbol| {
            let option = |premise: &Premise| {
                puzzle.label(premise.fact.a + premise.fact.b - subject)
                    + &self.cited(std::slice::from_ref(premise))
            };
            list(premises.iter().map(option), "or")
        };
        let clue = |part: usize| {
            let clue = &puzzle.clues[self.reasoner.parts[part].0];
            format!("Line {}, “{}”", clue.line, clue.wording().trim_end_matches('.'))
        };
        let Fact { a, b, .. } =
            marks.first().map_or(Fact { a: 0, b: 0, same: true }, |&(_, fact)| fact);
        match ground {
            Ground::Cause(Cause::Supposed) => format!("Suppose {result}."),
            Ground::Cause(Cause::Last) if premises.is_empty() => {
                format!("There is one column, so {result}.")
            }
            Ground::Cause(Cause::Last) => {
                format!(
                    "{} is not with {}, which leaves {}.",
                    puzzle.label(a),
                    ruled_out(a),
                    puzzle.label(b)
                )
            }
            Ground::Cause(Cause::Clue { part, .. }) if premises.is_empty() => {
                format!("{}: {result}.", clue(*part))
            }
            Ground::Cause(Cause::Clue { part, .. }) => {
                format!("{}: as {given}{cited}, {result}.", clue(*part))
            }
            Ground::Cause(Cause::Disjoint(axis)) => {
                let row = puzzle.categories[*axis]
                    .name
                    .clone()
                    .unwrap_or(format!("symbol of row {}", axis + 1));
                format!(
                    "No {row} is left for both {} and {}{cited}, so they are apart.",
                    puzzle.label(a),
                    puzzle.label(b)
                )
            }
            Ground::Cause(Cause::Subset { members, options }) => {
                let [members, options] = [(a, members), (b, options)].map(|(symbol, mask)| {
                    self.labels(grid.members(symbol / grid.width, *mask), "and")
                });
                format!("Between them, {members} take {options}{cited}, so {result}.")
            }
            Ground::Cause(Cause::Refuted(_)) => format!("A supposition shows that {result}:"),
            Ground::Cause(Cause::Through(..) | Cause::Tick(_)) => {
                unreachable!("these are no steps")
            }
            Ground::Conflict(Conflict::Clue { part, .. }) if premises.is_empty() => {
                format!("{}, can never hold.", clue(*part))
            }
            Ground::Conflict(Conflict::Clue { part, .. }) => {
                format!("{}, cannot hold, as {given}{cited}.", clue(*part))
            }
            Ground::Conflict(Conflict::Opposite(_)) => {
                let [first, second] = [0, 1].map(|at| {
                    self.facts([premises[at].fact].into_iter()) + &self.cited(&premises[at..=at])
                });
                format!("But {first}, and yet {second}.")
            }
            Ground::Conflict(Conflict::Empty(symbol, category)) => {
                let row = puzzle.categories[*category]
                    .name
                    .clone()
                    .unwrap_or(format!("symbol of row {}", category + 1));
                format!(
                    "But {} is not with {}, which leaves no {row}.",
                    puzzle.label(*symbol),
                    ruled_out(*symbol)
                )
            }
        }
    }

    fn labels(&self, symbols: impl Iterator<Item = Symbol>, last: &str) -> String {
        // A row's name is not repeated: `house 1 or 2`.
        let (puzzle, mut row) = (self.reasoner.puzzle, None);
        let label = |symbol| {
            if row.replace(puzzle.category_of(symbol)) == Some(puzzle.category_of(symbol)) {
                puzzle.word(symbol).to_owned()
            } else {
                puzzle.label(symbol)
            }
        };
        list(symbols.map(label), last)
    }

    /// ` (steps 3, 7)`.
    fn cited(&self, premises: &[Premise]) -> String {
        let mut places: Vec<_> = premises
            .iter()
            .flat_map(|premise| &premise.support)
            .map(|id| &self.places[id])
            .collect();
        places.sort_unstable();
        places.dedup();
        let labels: Vec<String> = places.iter().map(|place| label(place)).collect();
        if labels.is_empty() {
            String::new()
        } else {
            format!(" (step{} {})", if labels.len() > 1 { "s" } else { "" }, labels.join(", "))
        }
    }

    /// Facts that share a symbol are said together.
    fn facts(&self, facts: impl Iterator<Item = Fact>) -> String {
        let (mut rest, mut clauses): (Vec<Fact>, _) = (facts.collect(), Vec::new());
        while let Some(&Fact { a, b, same }) = rest.first() {
            let about = |subject: Symbol| {
                move |fact: &Fact| fact.same == same && [fact.a, fact.b].contains(&subject)
            };
            let is_position = |symbol: Symbol| symbol < self.reasoner.grid.width;
            let subject = [a.max(b), a.min(b)]
                .into_iter()
                .max_by_key(|&symbol| {
                    (rest.iter().filter(|fact| about(symbol)(fact)).count(), !is_position(symbol))
                })
                .unwrap_or(a);
            let mut others: Vec<Symbol> = rest
                .extract_if(.., |fact| about(subject)(fact))
                .map(|fact| fact.a + fact.b - subject)
                .collect();
            others.sort_unstable();
            let (verb, last) = if same { ("goes with", "and") } else { ("is not with", "or") };
            clauses.push(format!(
                "{} {verb} {}",
                self.reasoner.puzzle.label(subject),
                self.labels(others.into_iter(), last)
            ));
        }
        match &clauses[..] {
            [most @ .., end] if !most.is_empty() => format!("{}, and {end}", most.join(", ")),
            few => few.concat(),
        }
    }
}
