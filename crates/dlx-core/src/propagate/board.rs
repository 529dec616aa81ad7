//! The lanes of a search, and the sweep that runs every filter on them.

use fearless_simd::{Level, Simd};

use super::branch::{Chooser, Guess};
use super::filter::{self, Paths, Totals};
use super::network::{Values, Variable, all_values};
use super::plan::Plan;
use super::vector::{Lanes, Narrow, Table, Vector, Wide, Width};

/// A sweep that changes at most this many variables is seldom followed by one that fails the lane,
/// so the lane guesses without waiting for another.
const NEARLY_SETTLED: u32 = 6;

/// Some nodes of a search, a lane each.
pub(super) trait Board {
    fn read(&self, lane: usize, domains: &mut [Values]);

    fn write(&mut self, lane: usize, domains: &[Values]);

    /// Sets one domain.
    fn set(&mut self, lane: usize, variable: Variable, domain: Values);

    /// Runs each filter once.
    fn sweep(&mut self) -> Swept;

    /// Finds the best guess in every lane, by the [`levels`](super::weights::Weights::levels) of
    /// the variables.
    fn compare_guesses(&mut self, levels: &[u16]);

    /// A lane's best guess. `None` if all its variables have one value.
    fn best_guess(&self, lane: usize) -> Option<Guess>;

    /// The filter that failed a lane in the last sweep, by its place in [`Plan::scopes`].
    fn culprit(&self, lane: usize) -> usize;
}

/// What a sweep did.
pub(super) struct Swept {
    pub failed: Lanes,
    /// The lanes that are ready for a guess, or hold a solution.
    pub settled: Lanes,
}

/// An empty board. Any width of word that is enough gives the same search.
#[cfg(target_arch = "x86_64")]
pub(super) fn board(plan: &Plan, level: Level) -> Box<dyn Board + '_> {
    match level.as_avx2() {
        Some(simd) => narrowest(simd, plan),
        // An x86 without AVX2 is rare, and code for each width would slow the build.
        None => {
            let simd = level.as_sse2().expect("every x86-64 has SSE2");
            Box::new(Vectors::<_, Wide>::new(simd, plan))
        }
    }
}

#[cfg(not(target_arch = "x86_64"))]
pub(super) fn board(plan: &Plan, level: Level) -> Box<dyn Board + '_> {
    fearless_simd::dispatch!(level, simd => narrowest(simd, plan))
}

fn narrowest<S: Simd>(simd: S, plan: &Plan) -> Box<dyn Board + '_> {
    let sums_fit = plan.sums.magnitude <= i16::MAX as u32;
    match plan.size {
        ..=9 if sums_fit => Box::new(Vectors::<S, Narrow<9>>::new(simd, plan)),
        ..=16 if sums_fit => Box::new(Vectors::<S, Narrow<16>>::new(simd, plan)),
        _ => Box::new(Vectors::<S, Wide>::new(simd, plan)),
    }
}

struct Vectors<'p, S: Simd, W: Width> {
    simd: S,
    plan: &'p Plan,
    domains: Vec<Vector<S, W>>,
    /// The domains when the sweep began.
    before: Vec<Vector<S, W>>,
    tables: Vec<Table<S, W>>,
    totals: Totals<S, W>,
    paths: Paths,
    chooser: Chooser<S, W>,
    culprits: Vector<S, W>,
}

/// Counts the filters that each lane has passed, until one fails it.
struct Survival<S: Simd, W: Width> {
    /// True in the lanes that have passed them all.
    alive: Vector<S, W>,
    passed: Vector<S, W>,
}

impl<S: Simd, W: Width> Survival<S, W> {
    #[inline(always)]
    fn note(&mut self, outcome: Vector<S, W>) {
        self.alive &= !outcome.is_zero();
        // True is −1.
        self.passed -= self.alive;
    }
}

impl<'p, S: Simd, W: Width> Vectors<'p, S, W> {
    fn new(simd: S, plan: &'p Plan) -> Self {
        let none = Vector::splat(simd, 0);
        let count = plan.variable_count;
        Self {
            simd,
            plan,
            domains: vec![none; count],
            before: vec![none; count],
            tables: plan.tables.iter().map(|partners| Table::of_sets(simd, partners)).collect(),
            totals: Totals::new(simd, plan.size, count, &plan.sums),
            paths: Paths::default(),
            chooser: Chooser::new(simd, count),
            culprits: none,
        }
    }

    /// The filters come in the order of [`Plan::scopes`].
    #[inline(always)]
    fn run_filters(&mut self) -> Survival<S, W> {
        let simd = self.simd;
        let plan = self.plan;
        let domains = &mut self.domains[..];
        let none = Vector::splat(simd, 0);
        let mut survival = Survival { alive: !none, passed: none };
        for peers in &plan.peers {
            survival.note(filter::peers(domains, peers));
        }
        for star in &plan.stars {
            survival.note(filter::relation(domains, star, &self.tables));
        }
        for variables in &plan.permutations {
            survival.note(filter::permutation(simd, domains, variables, all_values(plan.size)));
        }
        for cage in &plan.cages {
            survival.note(filter::selection(simd, domains, cage));
        }
        self.totals.open(simd, domains, &plan.sums);
        for equation in &plan.sums.equations {
            survival.note(self.totals.filter(simd, equation));
        }
        self.totals.close(simd, domains, &plan.sums);
        for graph in &plan.graphs {
            survival.note(self.paths.filter(simd, domains, graph));
        }
        for lists in &plan.anagrams {
            survival.note(filter::anagram(simd, domains, lists));
        }
        survival
    }

    #[inline(always)]
    fn sweep_inline(&mut self) -> Swept {
        self.before.copy_from_slice(&self.domains);
        let Survival { mut alive, passed } = self.run_filters();
        self.culprits = passed;
        let mut unchanged = alive.same(0);
        let mut choices = alive.same(0);
        for (&now, &before) in self.domains.iter().zip(&self.before) {
            alive = alive.lesser_set(now);
            unchanged -= (now ^ before).is_zero();
            choices |= now.without_lowest();
        }
        let changed = alive.same(self.domains.len() as u32) - unchanged;
        let tolerated = alive.same(NEARLY_SETTLED) & !choices.is_zero();
        Swept { failed: alive.zero_lanes(), settled: changed.exceeds(tolerated).zero_lanes() }
    }
}

impl<S: Simd, W: Width> Board for Vectors<'_, S, W> {
    fn read(&self, lane: usize, domains: &mut [Values]) {
        for (domain, vector) in domains.iter_mut().zip(&self.domains) {
            *domain = vector.get(lane);
        }
    }

    fn write(&mut self, lane: usize, domains: &[Values]) {
        for (&domain, vector) in domains.iter().zip(&mut self.domains) {
            vector.set(lane, domain);
        }
    }

    fn set(&mut self, lane: usize, variable: Variable, domain: Values) {
        self.domains[variable].set(lane, domain);
    }

    fn sweep(&mut self) -> Swept {
        self.simd.vectorize(
            #[inline(always)]
            || self.sweep_inline(),
        )
    }

    fn compare_guesses(&mut self, levels: &[u16]) {
        self.simd.vectorize(
            #[inline(always)]
            || self.chooser.compare(self.simd, &self.domains, self.plan, levels),
        );
    }

    fn best_guess(&self, lane: usize) -> Option<Guess> {
        self.chooser.best(lane)
    }

    fn culprit(&self, lane: usize) -> usize {
        self.culprits.get(lane) as usize
    }
}
