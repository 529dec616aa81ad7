//! How [`Engine::Auto`](crate::Engine::Auto) brings in clause learning.
//!
//! Neither method can tell beforehand that it is the better one, so the learner is a rival that gets
//! turns while the tree search is finding nothing. Whichever finishes first ends the search. The
//! larger the tree looks, the longer the turns: up to eight times the tree's own work, but never much
//! more than a twentieth of what the whole tree would take.
//!
//! Turns fall at fixed numbers of nodes in the tree's own order, and are measured in fuel. So the
//! order of the solutions does not depend on threads or on the clock.

use foldhash::HashSet;
use num_bigint::BigUint;

use super::learning::Learning;
use super::source::{Goal, Pull, Source};
use crate::fuel::SLICE;
use crate::learn::Learner;
use crate::tree::{Prober, Route, Tree};

const FIRST_TURN: u64 = 256;
/// A tree that yields this many solutions is doing well enough.
const PLENTY: usize = 1000;
/// The most words of solutions and clauses that the rival may pile up.
const MOST_WORDS: usize = 1 << 25;

pub(super) struct Race<'m> {
    tree: Tree<'m>,
    pieces: Vec<Route>,
    goal: Goal,
    rival: Learning<'m>,
    /// The node at which the next turn falls, unless the rival has retired.
    next_turn: Option<u64>,
    /// The fuel that the rival may have spent by the end of this turn.
    allowance: i64,
    survey: Survey<'m>,
    /// What the tree had produced when a turn came due.
    held: Option<Pull>,
    /// The solutions from the tree, and the node of the latest.
    from_tree: usize,
    latest_solution: u64,
    /// The solutions listed while the rival was in the race.
    seen: HashSet<Box<[usize]>>,
    seen_words: usize,
    /// Whether the latest solution is the rival's.
    rivals: bool,
}

/// Totals over the probes of the tree so far.
#[derive(Default)]
struct Survey<'m> {
    prober: Option<Prober<'m>>,
    probes: f64,
    nodes: f64,
    work: f64,
    fuel: i64,
}

impl<'m> Race<'m> {
    /// Unless it is `on`, a race only passes on what the source gives.
    pub fn new(tree: &Tree<'m>, pieces: &[Route], goal: Goal, on: bool) -> Self {
        Self {
            tree: tree.clone(),
            pieces: pieces.to_vec(),
            goal,
            rival: Learning::new(tree, pieces),
            next_turn: on.then_some(FIRST_TURN),
            allowance: 0,
            survey: Survey::default(),
            held: None,
            from_tree: 0,
            latest_solution: 0,
            seen: HashSet::default(),
            seen_words: 0,
            rivals: false,
        }
    }

    pub fn pull(&mut self, source: &mut dyn Source) -> Pull {
        self.rivals = self.rival.spent < self.allowance;
        if self.rivals {
            return self.pull_rival();
        }
        let pull = self.held.take().unwrap_or_else(|| source.pull());
        let Some(turn) = self.next_turn.filter(|_| pull != Pull::Done) else {
            let repeat = pull == Pull::Solution
                && self.rival.found > 0
                && self.seen.contains(source.solution().0);
            return if repeat { Pull::Tick } else { pull };
        };
        if self.goal != Goal::List {
            let count = usize::try_from(source.count()).unwrap_or(usize::MAX);
            self.note_solutions(count, source.nodes());
        }
        if source.nodes() >= turn && self.next_turn.is_some() {
            self.held = Some(pull);
            self.start_turn(turn);
            return Pull::Tick;
        }
        if pull == Pull::Solution && self.goal == Goal::List {
            self.note_solutions(self.from_tree + 1, source.nodes());
            return self.if_new(source.solution().0.into());
        }
        pull
    }

    /// Whether it is holding on to the source's latest pull, so that the source must not change.
    pub fn is_mid_turn(&self) -> bool {
        self.held.is_some()
    }

    /// The latest solution.
    pub fn solution<'s>(&'s self, source: &'s dyn Source) -> (&'s [usize], Option<&'s [u8]>) {
        if self.rivals { self.rival.solution() } else { source.solution() }
    }

    /// When counting, each side counts from nothing, so the one that is ahead speaks for both.
    pub fn count(&self, source: &dyn Source) -> BigUint {
        source.count().max(self.rival.count())
    }

    pub fn nodes(&self, source: &dyn Source) -> u64 {
        source.nodes() + self.rival.nodes()
    }

    fn pull_rival(&mut self) -> Pull {
        if self.seen_words + self.rival.size() > MOST_WORDS {
            (self.next_turn, self.allowance) = (None, 0);
        }
        match self.rival.pull() {
            Pull::Solution if self.goal == Goal::List => {
                self.if_new(self.rival.solution().0.into())
            }
            pull => pull,
        }
    }

    fn if_new(&mut self, rows: Box<[usize]>) -> Pull {
        self.seen_words += 2 * rows.len() + 8;
        if self.seen.insert(rows) { Pull::Solution } else { Pull::Tick }
    }

    fn note_solutions(&mut self, from_tree: usize, nodes: u64) {
        if from_tree > self.from_tree {
            (self.from_tree, self.latest_solution) = (from_tree, nodes);
        }
        if from_tree > PLENTY || self.seen_words > MOST_WORDS {
            self.next_turn = None;
        }
    }

    fn start_turn(&mut self, nodes: u64) {
        self.next_turn = Some(nodes.saturating_add(nodes / 2));
        if self.latest_solution > nodes / 2 {
            return;
        }
        let (size, node_cost) = self.survey.extend(&self.tree, &self.pieces, nodes);
        // A tree that has outgrown its estimate is full of dead ends, and may go on for much longer.
        let size = if size < nodes as f64 { 8.0 * nodes as f64 } else { size };
        let (done, whole) = (nodes as f64 * node_cost, size * node_cost);
        let allowance = ((8.0 * done).min(whole / 25.0) + done / 50.0) as i64;
        if allowance > 2 * Learner::setup_cost(self.tree.root.ones(self.tree.matrix)) {
            self.allowance = allowance;
        }
    }
}

impl<'m> Survey<'m> {
    /// Probes some more. Returns a guess at the tree's nodes, and at the fuel for each.
    fn extend(&mut self, tree: &Tree<'m>, pieces: &[Route], nodes: u64) -> (f64, f64) {
        let prober = self.prober.get_or_insert_with(|| Prober::new(tree, 0));
        let most = self.fuel + 10 * SLICE;
        loop {
            // A tree that is past the range of `f64` has no ratio.
            let node_cost =
                Some(self.work / self.nodes).filter(|cost| cost.is_finite()).unwrap_or(1000.0);
            if self.probes > 0.0 && self.fuel >= most.min((nodes as f64 * node_cost / 32.0) as i64)
            {
                return (self.nodes / self.probes, node_cost);
            }
            let probe = prober.probe_any(pieces);
            self.probes += 1.0;
            self.nodes += probe.nodes;
            self.work += probe.work;
            self.fuel += probe.fuel + 100;
        }
    }
}
