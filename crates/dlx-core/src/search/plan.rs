//! The choice of method: which methods run, and in what turns.
//!
//! One method *leads*. None can tell beforehand that it is the best, so the others are
//! [`challengers`], which get turns while the lead is finding nothing. Whichever finishes first ends
//! the search. The larger the tree looks, the longer the turns.
//!
//! A count has its own rules for analysis, in [`allowance`](super::allowance).
//!
//! A choice depends on the matrix, the question, the settings and the work done, never on the
//! clock. Turns fall at fixed numbers of the lead's nodes, in the tree's own order, and are
//! measured in fuel. So the order of the solutions is the same on any machine and any number of
//! threads.

use fearless_simd::Level;
use num_bigint::BigUint;

use super::challengers::{
    Challenger, LEAST_TIMES_SETUP, LONG_WEIGHING_SHARE, MethodKind, challengers,
};
use super::settings::{Question, Settings, Technique};
use crate::engine::Engine;
use crate::fuel::Fuel;
use crate::matrix::{Column, Matrix, Residue};
use crate::threads::usable_threads;
use crate::tree::{Packing, Route, Tree};

/// A search that ends within this many ticks, about two milliseconds, starts no thread.
pub(super) const TICKS_BEFORE_THREADS: u32 = 12;

/// The lead's node at which the first turn falls. A smaller search pays nothing for challengers.
const FIRST_TURN: u64 = 256;
/// A lead that yields more solutions than this is doing well enough to go on alone.
const PLENTY_OF_SOLUTIONS: usize = 1000;
/// The most 32-bit words that taking turns may pile up, in solutions kept and in a challenger.
const MOST_WORDS: usize = 1 << 25;

/// Filling fewer than one in this many columns does not pay for starting a search afresh.
const NOTICEABLE_SHARE: usize = 16;
/// Up to this many solutions are sampled from a list of them all, which any method can make.
const MOST_LISTED_FOR_SAMPLING: u64 = 1000;

#[derive(Debug)]
pub(super) struct Plan {
    pub lead: MethodKind,
    /// In the order in which they take each turn.
    pub challengers: Vec<Challenger>,
    /// Where backtracking moves to a smaller engine.
    pub packing: Packing,
    /// Whether it looks for components below the root.
    pub factorises: bool,
    /// Whether a fixed order is looked for before the first turn.
    pub orders_at_once: bool,
    /// The most bytes for remembering counts, if they are remembered.
    pub memo_bytes: Option<usize>,
    /// For a count that could gain from filled columns, the fuel that it takes to start looking for them.
    filling_setup: Option<Fuel>,
    /// The most threads for the lead, or 0 for one for each core.
    threads: usize,
}

impl Plan {
    pub fn new(matrix: &Matrix, pieces: &[Route], question: Question, settings: &Settings) -> Self {
        let lead = match settings.engine {
            Engine::Auto | Engine::Links | Engine::Bits => MethodKind::Backtracking,
            Engine::Learn => MethodKind::Learning,
        };

        let challengers = challengers(matrix, pieces, question, settings);

        let is_count = question != Question::List;
        let filling = challengers.iter().find(|challenger| is_count && challenger.may_fill());
        let filling_setup = filling.map(|weighing| weighing.setup_cost);

        let packing = match settings.engine {
            Engine::Links => Packing::Never,
            Engine::Bits => Packing::WhereItFits,
            Engine::Auto | Engine::Learn => Packing::WhereItIsFaster,
        };
        let is_ordered = pieces.iter().any(|piece| piece.root.order.is_some());
        let factorises = settings.analyses_whole_search() && !is_ordered;

        // A remembered count stands in for solutions that a list would have to show.
        let remembers = question != Question::List && settings.memory > 0;
        let memo_bytes = remembers.then_some(settings.memory);

        // Only a walk of the tree can be split.
        let threads = if lead == MethodKind::Backtracking { settings.threads } else { 1 };
        let orders_at_once = settings.insists_on == Some(Technique::Ordering);
        Self {
            lead,
            challengers,
            packing,
            factorises,
            orders_at_once,
            memo_bytes,
            filling_setup,
            threads,
        }
    }

    /// How backtracking is to walk `pieces`.
    pub fn tree<'m>(&self, matrix: &'m Matrix, pieces: &[Route], level: Level) -> Tree<'m> {
        let mut tree = Tree::new(matrix, self.packing, level);
        tree.factorises = self.factorises;
        match self.memo_bytes {
            Some(bytes) => tree.remembering(pieces, bytes),
            None => tree,
        }
    }

    /// The threads that the lead moves to after [`TICKS_BEFORE_THREADS`]. The system is asked for
    /// its cores only here, so that a short search never waits for it.
    pub fn threads(&self) -> usize {
        usable_threads(self.threads)
    }

    /// What weighing may have spent outside its turns, once the lead has done this much `work`. A count
    /// that is finding plenty of solutions grants no turns, and may yet be far quicker with filled columns.
    pub fn filling_allowance(&self, work: Fuel) -> Fuel {
        let allowance = (work as f64 * LONG_WEIGHING_SHARE) as Fuel;
        let is_worth_starting =
            self.filling_setup.is_some_and(|setup| allowance > LEAST_TIMES_SETUP * setup);
        if is_worth_starting { allowance } else { 0 }
    }

    /// The lead's node at which the first turn falls, if there are any turns.
    pub fn first_turn(&self) -> Option<u64> {
        if self.challengers.is_empty() { None } else { Some(FIRST_TURN) }
    }
}

/// Whether a search of `root` is to start afresh, now that it is known to fill these columns.
pub(super) fn uses_filling(root: &Residue, filled: &[Column], settings: &Settings) -> bool {
    let is_noticeable = NOTICEABLE_SHARE * filled.len() > root.demands.len();
    is_noticeable || (settings.insists_on.is_some() && !filled.is_empty())
}

/// The node at which the turn after `turn` falls. The gaps grow by half, so turns are few.
pub(super) fn turn_after(turn: u64) -> u64 {
    turn.saturating_add(turn / 2)
}

/// Whether the challengers get the turn that falls at node `turn`. They do not if the lead found a
/// solution in the later half of its nodes.
pub(super) fn grants_turn(turn: u64, latest_solution_node: u64) -> bool {
    latest_solution_node <= turn / 2
}

/// Whether the lead goes on alone for good. `seen_words` hold the solutions listed so far.
pub(super) fn ends_turns(lead_solutions: usize, seen_words: usize) -> bool {
    lead_solutions > PLENTY_OF_SOLUTIONS || seen_words > MOST_WORDS
}

/// Whether a method that has counted so many `solutions` is unlikely to be near the last of them.
pub(super) fn is_plenty(solutions: &BigUint) -> bool {
    *solutions > PLENTY_OF_SOLUTIONS.into()
}

/// Whether a challenger that has piled up `words` gets no more turns.
pub(super) fn retires_challenger(words: usize, seen_words: usize) -> bool {
    words + seen_words > MOST_WORDS
}

/// Whether to sample from a list of all the solutions, and not by going down the tree to each.
pub(super) fn samples_from_list(solutions: &BigUint) -> bool {
    *solutions <= MOST_LISTED_FOR_SAMPLING.into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tree::Root;

    const COUNT: Question = Question::Count { limit: u64::MAX };

    /// A ring of `cells`, with a row for each pair of neighbours.
    fn ring(cells: usize) -> Matrix {
        let mut matrix = Matrix::new();
        for cell in 0..cells {
            matrix.add_row([cell, (cell + 1) % cells]).unwrap();
        }
        matrix
    }

    fn plan(matrix: &Matrix, question: Question, settings: Settings) -> Plan {
        Plan::new(matrix, &[Route::whole(&Root::new(Residue::root(matrix)))], question, &settings)
    }

    fn plan_with(matrix: &Matrix, engine: Engine) -> Plan {
        plan(matrix, Question::List, Settings { engine, ..Settings::default() })
    }

    #[test]
    fn auto_backtracks_and_gives_the_others_turns() {
        let plan = plan_with(&ring(10), Engine::Auto);
        let challengers: Vec<_> = plan.challengers.iter().map(|one| one.kind).collect();
        assert_eq!(plan.lead, MethodKind::Backtracking);
        let finding = MethodKind::Finding { is_eager: false };
        assert_eq!(
            challengers,
            [MethodKind::Weighing, MethodKind::Learning, MethodKind::Sweeping, finding]
        );
        assert_eq!(plan.first_turn(), Some(FIRST_TURN));
    }

    #[test]
    fn a_named_engine_runs_alone() {
        for (engine, lead) in [
            (Engine::Links, MethodKind::Backtracking),
            (Engine::Bits, MethodKind::Backtracking),
            (Engine::Learn, MethodKind::Learning),
        ] {
            let plan = plan_with(&ring(10), engine);
            assert_eq!(plan.lead, lead);
            assert_eq!(plan.first_turn(), None);
        }
    }

    fn starts_in_bits(matrix: &Matrix, engine: Engine) -> bool {
        let root = Residue::root(matrix);
        plan_with(matrix, engine).packing.leaves_links(matrix, &root, root.ones(matrix))
    }

    #[test]
    fn auto_starts_a_small_matrix_in_bits_and_a_large_sparse_one_in_links() {
        assert!(starts_in_bits(&ring(10), Engine::Auto));
        assert!(!starts_in_bits(&ring(5000), Engine::Auto));
    }

    #[test]
    fn bits_is_used_on_request_wherever_it_fits() {
        assert!(starts_in_bits(&ring(5000), Engine::Bits));
        assert!(!starts_in_bits(&ring(20_000), Engine::Bits));
    }

    #[test]
    fn links_never_packs() {
        assert_eq!(plan_with(&ring(10), Engine::Links).packing, Packing::Never);
    }

    #[test]
    fn only_a_count_with_memory_remembers() {
        let memo_bytes = |question, memory| {
            plan(&ring(10), question, Settings { memory, ..Settings::default() }).memo_bytes
        };
        assert_eq!(memo_bytes(COUNT, 4096), Some(4096));
        assert_eq!(memo_bytes(COUNT, 0), None);
        assert_eq!(memo_bytes(Question::List, 4096), None);
    }

    #[test]
    fn only_backtracking_gets_threads() {
        let threads = |engine, threads| {
            plan(&ring(10), COUNT, Settings { engine, threads, ..Settings::default() }).threads()
        };
        assert_eq!(threads(Engine::Auto, 4), 4);
        assert_eq!(threads(Engine::Auto, usize::MAX), threads(Engine::Auto, 0));
        assert_eq!(threads(Engine::Learn, 4), 1);
        assert_eq!(threads(Engine::Learn, 0), 1);
    }

    #[test]
    fn a_lead_that_is_finding_solutions_keeps_its_turn() {
        assert!(grants_turn(1000, 0));
        assert!(grants_turn(1000, 500));
        assert!(!grants_turn(1000, 501));
    }

    #[test]
    fn turns_end_with_plenty_of_solutions_or_too_much_memory() {
        assert!(!ends_turns(PLENTY_OF_SOLUTIONS, MOST_WORDS));
        assert!(ends_turns(PLENTY_OF_SOLUTIONS + 1, 0));
        assert!(ends_turns(0, MOST_WORDS + 1));
        assert!(!retires_challenger(MOST_WORDS, 0));
        assert!(retires_challenger(MOST_WORDS, 1));
    }

    #[test]
    fn few_solutions_are_sampled_from_a_list() {
        assert!(samples_from_list(&MOST_LISTED_FOR_SAMPLING.into()));
        assert!(!samples_from_list(&(MOST_LISTED_FOR_SAMPLING + 1).into()));
    }
}
