//! Runs the methods of a plan in turns, and merges their solutions so that none is repeated.
//!
//! The plan makes every choice; this only keeps the books. The lead is lent for each call and not
//! kept, because a run may move it to other threads between two calls.

use foldhash::HashSet;
use num_bigint::BigUint;

use super::allowance::ChallengersWork;
use super::backtracking::Backtracking;
use super::challengers::{Challenger, MethodKind};
use super::finding::Finder;
use super::forecast::Forecaster;
use super::learning::Learning;
use super::method::{Method, Pull, Solution, Usage};
use super::plan::{self, Plan};
use super::settings::Question;
use super::sweeping::Sweeping;
use super::weighing::{SharedWeigher, Weighing};
use crate::fuel::Fuel;
use crate::report::Structure;
use crate::tree::{Route, Tree};

/// Starts a method on the `pieces` of `tree`, on the calling thread.
pub(super) fn start<'m>(
    kind: MethodKind,
    tree: &Tree<'m>,
    pieces: &[Route],
    question: Question,
    weigher: &SharedWeigher<'m>,
) -> Box<dyn Method + 'm> {
    match kind {
        MethodKind::Backtracking => Box::new(Backtracking::new(tree, pieces, question)),
        MethodKind::Learning => Box::new(Learning::new(tree, pieces)),
        MethodKind::Finding { is_eager } => Box::new(Finder::new(tree, &pieces[0].root, is_eager)),
        MethodKind::Sweeping => Box::new(Sweeping::new(tree, &pieces[0].root)),
        MethodKind::Weighing => Box::new(Weighing::new(weigher)),
    }
}

pub(super) struct Portfolio<'m> {
    question: Question,
    challengers: Vec<Entrant<'m>>,
    forecaster: Forecaster<'m>,
    /// The lead's node at which the next turn falls, unless turns have ended.
    next_turn: Option<u64>,
    /// The challenger that gave the latest pull, unless the lead gave it.
    latest_challenger: Option<usize>,
    /// What the lead had just given when a turn came due. It is passed on after the turn.
    held: Option<Pull>,
    lead_solutions: usize,
    /// The lead's nodes at its latest solution.
    latest_solution_node: u64,
    /// The solutions listed until turns ended, and whether the lead may yet come to any of them.
    seen: Seen,
    may_repeat: bool,
    /// The latest turn, until that has been asked for.
    pub new_turn: Option<u64>,
    /// What a challenger made use of, if it listed the first solution or showed that there is none.
    pub structure: Structure,
}

/// A challenger, and how far it has got.
struct Entrant<'m> {
    challenger: Challenger,
    method: Box<dyn Method + 'm>,
    /// As of its latest pull.
    usage: Usage,
    /// The fuel that it may have spent by the end of this turn.
    allowance: Fuel,
    retired: bool,
}

impl<'m> Entrant<'m> {
    fn new(challenger: Challenger, method: Box<dyn Method + 'm>) -> Self {
        let allowance = challenger.head_start;
        Self { challenger, method, usage: Usage::default(), allowance, retired: false }
    }

    fn has_turn(&self) -> bool {
        !self.retired && self.usage.fuel < self.allowance
    }
}

#[derive(Default)]
struct Seen {
    solutions: HashSet<Box<[usize]>>,
    /// About the 32-bit words that they take, reckoned alike on every target.
    words: usize,
}

impl Seen {
    const WORDS_PER_ROW: usize = 2;
    /// For a solution's pointer, length and place in the set.
    const WORDS_PER_SOLUTION: usize = 8;

    /// Notes a solution. One that is not new is passed on as a mere tick.
    fn admit(&mut self, rows: &[usize]) -> Pull {
        self.words += Self::WORDS_PER_ROW * rows.len() + Self::WORDS_PER_SOLUTION;
        let is_new = self.solutions.insert(rows.into());
        if is_new { Pull::Solution } else { Pull::Tick }
    }
}

impl<'m> Portfolio<'m> {
    pub fn new(
        plan: &Plan,
        tree: &Tree<'m>,
        pieces: &[Route],
        question: Question,
        weigher: &SharedWeigher<'m>,
    ) -> Self {
        let enter = |&challenger: &Challenger| {
            Entrant::new(challenger, start(challenger.kind, tree, pieces, question, weigher))
        };
        Self {
            question,
            challengers: plan.challengers.iter().map(enter).collect(),
            forecaster: Forecaster::new(tree, pieces),
            next_turn: plan.first_turn(),
            latest_challenger: None,
            held: None,
            lead_solutions: 0,
            latest_solution_node: 0,
            seen: Seen::default(),
            may_repeat: false,
            new_turn: plan.orders_at_once.then_some(0),
            structure: Structure::default(),
        }
    }

    /// Has it list nothing that an `earlier` one did. That must have kept all that it listed.
    pub fn succeed(&mut self, earlier: Self) {
        self.seen = earlier.seen;
        self.may_repeat = !self.seen.solutions.is_empty();
    }

    /// Pulls on the method whose turn it is.
    pub fn pull(&mut self, lead: &mut dyn Method) -> Pull {
        self.latest_challenger = self.challengers.iter().position(Entrant::has_turn);
        match self.latest_challenger {
            Some(index) => {
                lead.keep_working();
                self.pull_challenger(index)
            }
            None => self.pull_lead(lead),
        }
    }

    /// Whether it is holding on to the lead's latest pull, so that the lead must not be replaced.
    pub fn is_mid_turn(&self) -> bool {
        self.held.is_some()
    }

    /// The solution that the latest pull found.
    pub fn solution<'s>(&'s self, lead: &'s dyn Method) -> Solution<'s> {
        match self.latest_challenger {
            Some(index) => self.challengers[index].method.solution(),
            None => lead.solution(),
        }
    }

    /// When counting, each method counts from nothing, so the one that is ahead speaks for all.
    pub fn count(&self, lead: &dyn Method) -> BigUint {
        let counts = self.challengers.iter().map(|entrant| entrant.method.count());
        counts.fold(lead.count(), BigUint::max)
    }

    pub fn nodes(&self, lead: &dyn Method) -> u64 {
        let nodes = self.challengers.iter().map(|entrant| entrant.method.nodes());
        lead.nodes() + nodes.sum::<u64>()
    }

    /// It stops keeping count once turns have ended.
    pub fn lead_solutions(&self) -> usize {
        self.lead_solutions
    }

    /// A guess at the fuel that the lead spends on a node.
    pub fn node_cost(&mut self) -> f64 {
        self.forecaster.forecast(0).node_cost
    }

    pub fn challengers_work(&self) -> ChallengersWork {
        let has_plenty = |entrant: &Entrant<'_>| plan::is_plenty(&entrant.method.count());
        ChallengersWork {
            fuel: self.challengers.iter().map(|entrant| entrant.usage.fuel).sum(),
            has_plenty_of_solutions: self.challengers.iter().any(has_plenty),
        }
    }

    fn pull_lead(&mut self, lead: &mut dyn Method) -> Pull {
        let pull = match self.held.take() {
            Some(pull) => pull,
            None => lead.pull(),
        };
        if pull == Pull::Done {
            return pull;
        }
        let is_listed = pull == Pull::Solution && self.question == Question::List;
        if self.next_turn.is_none() {
            let is_repeat =
                is_listed && self.may_repeat && self.seen.solutions.contains(lead.solution().rows);
            return if is_repeat { Pull::Tick } else { pull };
        }

        if self.question != Question::List {
            let count = usize::try_from(lead.count()).unwrap_or(usize::MAX);
            self.note_lead_solutions(count, lead.nodes());
        }
        if let Some(turn) = self.next_turn
            && lead.nodes() >= turn
        {
            self.held = Some(pull);
            self.start_turn(turn);
            return Pull::Tick;
        }
        if is_listed {
            self.note_lead_solutions(self.lead_solutions + 1, lead.nodes());
            return self.seen.admit(lead.solution().rows);
        }
        pull
    }

    fn pull_challenger(&mut self, index: usize) -> Pull {
        let Entrant { challenger, usage, .. } = self.challengers[index];
        let is_first = self.seen.solutions.is_empty() && self.lead_solutions == 0;
        if usage.has_given_up || !(is_first || challenger.outlasts_first_solution) {
            self.retire(index);
            return Pull::Tick;
        }
        if plan::retires_challenger(usage.words, self.seen.words) {
            self.retire(index);
        }
        let entrant = &mut self.challengers[index];
        let pull = entrant.method.pull();
        entrant.usage = entrant.method.usage();
        if is_first && pull != Pull::Tick {
            self.structure = entrant.method.structure();
        }
        if pull == Pull::Solution && self.question == Question::List {
            self.may_repeat = true;
            return self.seen.admit(entrant.method.solution().rows);
        }
        pull
    }

    fn retire(&mut self, index: usize) {
        self.challengers[index].retired = true;
        if self.challengers.iter().all(|entrant| entrant.retired) {
            self.next_turn = None;
        }
    }

    /// Notes that the lead has found `solutions` in all, within `nodes`.
    fn note_lead_solutions(&mut self, solutions: usize, nodes: u64) {
        if solutions > self.lead_solutions {
            self.lead_solutions = solutions;
            self.latest_solution_node = nodes;
        }
        if plan::ends_turns(solutions, self.seen.words) {
            self.next_turn = None;
            self.grant_last_weighing(nodes);
        }
    }

    /// A listing cannot start afresh once it has stopped keeping its solutions. So this is its last
    /// chance to learn of filled columns.
    fn grant_last_weighing(&mut self, nodes: u64) {
        let may_fill =
            |entrant: &&mut Entrant<'_>| entrant.challenger.may_fill() && !entrant.retired;
        if self.question == Question::List
            && let Some(entrant) = self.challengers.iter_mut().find(may_fill)
        {
            let forecast = self.forecaster.forecast(nodes);
            entrant.allowance = entrant.allowance.max(Challenger::last_allowance(forecast));
        }
    }

    fn start_turn(&mut self, turn: u64) {
        self.next_turn = Some(plan::turn_after(turn));
        self.new_turn = Some(turn);
        if !plan::grants_turn(turn, self.latest_solution_node) {
            return;
        }
        let forecast = self.forecaster.forecast(turn);
        for entrant in &mut self.challengers {
            if let Some(allowance) = entrant.challenger.allowance(turn, forecast, entrant.usage) {
                entrant.allowance = allowance;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::certify::Weigher;
    use crate::engine::InstructionSet;
    use crate::matrix::{Matrix, Residue};
    use crate::search::settings::Settings;
    use crate::tree::Root;

    /// A method that gives set pulls. Each takes 300 nodes and more fuel than a first turn allows.
    struct Scripted {
        /// A one-row solution, or `None` for a tick.
        script: Vec<Option<usize>>,
        pulls: usize,
        words: usize,
    }

    impl Scripted {
        fn new(script: &[Option<usize>]) -> Self {
            Self { script: script.to_vec(), pulls: 0, words: 0 }
        }
    }

    impl Method for Scripted {
        fn pull(&mut self) -> Pull {
            self.pulls += 1;
            match self.script.get(self.pulls - 1) {
                Some(Some(_)) => Pull::Solution,
                Some(None) => Pull::Tick,
                None => Pull::Done,
            }
        }

        fn solution(&self) -> Solution<'_> {
            Solution { rows: self.script[self.pulls - 1].as_slice(), root: 0, text: None }
        }

        fn nodes(&self) -> u64 {
            300 * self.pulls as u64
        }

        fn count(&self) -> BigUint {
            self.script.iter().take(self.pulls).flatten().count().into()
        }

        fn usage(&self) -> Usage {
            // A method that piles up words does so for free, so that only they can end its turn.
            let fuel = if self.words > 0 { 0 } else { (self.pulls as Fuel) << 40 };
            Usage { fuel, words: self.words, ..Usage::default() }
        }
    }

    /// The row of each solution that `lead` and `challengers` list together.
    fn merged(mut lead: Scripted, challengers: Vec<Scripted>) -> Vec<usize> {
        let matrix = Matrix::new();
        let pieces = [Route::whole(&Root::new(Residue::root(&matrix)))];
        let plan = Plan::new(&matrix, &pieces, Question::List, &Settings::default());
        let tree = Tree::new(&matrix, plan.packing, InstructionSet::Portable.level());
        let weigher = SharedWeigher::new(Weigher::new(&matrix).into());
        let mut portfolio = Portfolio::new(&plan, &tree, &pieces, Question::List, &weigher);
        let learning = Challenger::new(MethodKind::Learning, 0, 1.0);
        let challenger = Challenger { outlasts_first_solution: true, ..learning };
        let enter = |method| Entrant::new(challenger, Box::new(method));
        portfolio.challengers = challengers.into_iter().map(enter).collect();

        let mut rows = Vec::new();
        loop {
            match portfolio.pull(&mut lead) {
                Pull::Solution => rows.extend(portfolio.solution(&lead).rows),
                Pull::Tick => {}
                Pull::Done => return rows,
            }
        }
    }

    #[test]
    fn challengers_take_a_turn_in_order_and_nothing_is_listed_twice() {
        let lead = Scripted::new(&[Some(0), Some(1), Some(2), Some(3)]);
        let challengers = [2, 1, 2].map(|row| Scripted::new(&[Some(row)]));
        assert_eq!(merged(lead, challengers.into()), [2, 1, 0, 3]);
    }

    #[test]
    fn a_challenger_that_finishes_ends_the_search() {
        let lead = Scripted::new(&[None, Some(0)]);
        let challengers = vec![Scripted::new(&[Some(1)]), Scripted::new(&[])];
        assert_eq!(merged(lead, challengers), [1]);
    }

    #[test]
    fn a_challenger_that_takes_too_much_memory_leaves_the_turn_to_the_next() {
        let lead = Scripted::new(&[Some(0), Some(1), Some(2)]);
        let greedy = Scripted { words: 1 << 30, ..Scripted::new(&[None, None, Some(1)]) };
        assert_eq!(merged(lead, vec![greedy, Scripted::new(&[Some(2)])]), [2, 0, 1]);
    }
}
