//! The steps that settle one symbol.
//!
//! The solver finds what is true of the symbol in every solution. The reasoner then works until the
//! grid shows all of that, and only the steps that those marks rest on are kept.

use super::explain::{Explanation, check_size, deepest_nesting};
use super::level::Level;
use super::mark::{MarkId, Refutation};
use super::part::Part;
use super::phrases::list;
use super::reasoner::Reasoner;
use super::route::Route;
use super::subject::Subject;
use super::suppose::{Limits, Order, TrialContext};
use crate::model::{CategoryId, Clue, Fact, Placement, Puzzle, Symbol};
use crate::solve::{Halt, Solver, Verdict};

/// What one symbol goes with, and why. A symbol has its row's name only if two rows hold it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Why {
    /// The symbol that was asked about.
    pub symbol: String,
    /// The steps show its `partners`, and rule out all but what is `open`. If the puzzle has no
    /// solution, they lead to a contradiction.
    pub explanation: Explanation,
    /// The symbols that it goes with in every solution.
    pub partners: Vec<String>,
    /// For each other row, the symbols that it goes with in some solution.
    pub open: Vec<Vec<String>>,
    /// All that, in a sentence or two.
    pub conclusion: String,
}

impl Solver<'_> {
    /// Only the steps that settle one symbol, as far as the clues do.
    ///
    /// ```
    /// use grizzly::{Puzzle, Solver, Subject};
    ///
    /// let puzzle = Puzzle::parse("Ann Ben Cy\ncat dog eel\n%%\n! Ben cat\n! Cy cat").unwrap();
    /// let why = Solver::new().why(Subject::find(&puzzle, "Cat")?)?;
    /// assert_eq!(why.conclusion, "So cat goes with Ann.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn why(&self, Subject { puzzle, symbol }: Subject<'_>) -> Result<Why, Halt> {
        check_size(puzzle)?;
        let verdict = self.judge(puzzle)?;
        let Some(solution) = verdict.solution().map(|solution| solution.placement()) else {
            let label = puzzle.label(symbol);
            return Ok(Why {
                symbol: puzzle.name(symbol),
                explanation: self.explain_all(puzzle, verdict)?,
                partners: Vec::new(),
                open: Vec::new(),
                conclusion: format!("The clues clash, so nothing can be said of {label}."),
            });
        };
        let options = self.options(puzzle, symbol, &verdict, &solution)?;

        let parts = Part::of_each_clue(puzzle);
        let search = Search {
            goals: options.facts(puzzle),
            deepest: deepest_nesting(&verdict),
            context: TrialContext { solver: *self, solution: Some(&solution) },
        };
        let Route { reasoner, proof } = search.shortest(Reasoner::with_clues(puzzle, &parts))?;

        let names = |row: &[Symbol]| Vec::from_iter(row.iter().map(|&other| puzzle.name(other)));
        Ok(Why {
            symbol: puzzle.name(symbol),
            explanation: Explanation::new(verdict, &reasoner, MarkId::FIRST, &proof),
            partners: names(&options.partners()),
            open: options.open().map(names).collect(),
            conclusion: options.conclusion(puzzle),
        })
    }

    /// `solution` is one of the puzzle's.
    fn options(
        &self,
        puzzle: &Puzzle,
        symbol: Symbol,
        verdict: &Verdict,
        solution: &Placement,
    ) -> Result<Options, Halt> {
        let shape = puzzle.shape();
        let mut found = vec![solution.clone()];
        let mut rows = Vec::new();
        for row in shape.categories().filter(|&row| row != shape.category_of(symbol)) {
            if matches!(verdict, Verdict::Multiple(_)) {
                self.find_every_partner(puzzle, symbol, row, &mut found)?;
            }
            rows.push(partners_in(puzzle, symbol, row, &found));
        }
        Ok(Options { symbol, rows })
    }

    /// Adds solutions until `found` has one for each symbol of `row` that `symbol` can go with.
    fn find_every_partner(
        &self,
        puzzle: &Puzzle,
        symbol: Symbol,
        row: CategoryId,
        found: &mut Vec<Placement>,
    ) -> Result<(), Halt> {
        loop {
            let apart = |other| Clue::stating(Fact::cross(symbol, other));
            let seen = partners_in(puzzle, symbol, row, found);
            if seen.len() == puzzle.positions() {
                return Ok(());
            }
            let elsewhere = Vec::from_iter(seen.into_iter().map(apart));
            match self.find(puzzle, puzzle.clues.iter().chain(&elsewhere), 1)?.pop() {
                Some(solution) => found.push(solution),
                None => return Ok(()),
            }
        }
    }
}

/// The symbols of `row` that `symbol` goes with in any of the solutions `found`.
fn partners_in(
    puzzle: &Puzzle,
    symbol: Symbol,
    row: CategoryId,
    found: &[Placement],
) -> Vec<Symbol> {
    let is_seen = |&other: &Symbol| found.iter().any(|place| place[symbol] == place[other]);
    puzzle.shape().members(row).filter(is_seen).collect()
}

/// What a symbol goes with in some solution.
struct Options {
    symbol: Symbol,
    /// For each row but its own. None is empty.
    rows: Vec<Vec<Symbol>>,
}

impl Options {
    fn partners(&self) -> Vec<Symbol> {
        self.rows.iter().filter(|row| row.len() == 1).map(|row| row[0]).collect()
    }

    fn open(&self) -> impl Iterator<Item = &[Symbol]> {
        self.rows.iter().filter(|row| row.len() > 1).map(Vec::as_slice)
    }

    /// A tick with each partner, and a cross with all that an open row rules out.
    fn facts(&self, puzzle: &Puzzle) -> Vec<Fact> {
        let shape = puzzle.shape();
        let tick = |partner| Fact::tick(self.symbol, partner);
        let mut facts = Vec::from_iter(self.partners().into_iter().map(tick));
        for options in self.open() {
            let row = shape.members(shape.category_of(options[0]));
            let ruled_out = row.filter(|other| !options.contains(other));
            facts.extend(ruled_out.map(|other| Fact::cross(self.symbol, other)));
        }
        facts
    }

    fn conclusion(&self, puzzle: &Puzzle) -> String {
        let subject = puzzle.label(self.symbol);
        if self.rows.is_empty() {
            return format!("There is no other row for {subject} to go with.");
        }
        let partners = self.partners();
        let settled = if partners.is_empty() {
            format!("The clues settle no match for {subject}.")
        } else {
            format!("So {subject} goes with {}.", listed(puzzle, &partners, "and"))
        };
        let open = Vec::from_iter(self.open().map(|options| listed(puzzle, options, "or")));
        if open.is_empty() {
            return settled;
        }
        let open = open.join("; and with ");
        format!("{settled} The puzzle has several solutions, and {subject} may go with {open}.")
    }
}

/// "Ann, cat and tea".
fn listed(puzzle: &Puzzle, symbols: &[Symbol], conjunction: &str) -> String {
    let labels = Vec::from_iter(symbols.iter().map(|&symbol| puzzle.label(symbol)));
    list(&labels, ", ", &format!(" {conjunction} "))
}

/// Looks for a short proof of some facts.
struct Search<'c> {
    /// They hold in every solution, and each has the subject as its first symbol.
    goals: Vec<Fact>,
    /// How deep suppositions may nest that are not known to be wrong.
    deepest: usize,
    context: TrialContext<'c>,
}

/// The clues hold, so none of this meets a conflict.
impl Search<'_> {
    fn shortest<'a>(&self, mut reasoner: Reasoner<'a>) -> Result<Route<'a>, Halt> {
        let _ = reasoner.read_clues();
        for level in [Level::Easy, Level::Medium] {
            let _ = reasoner.propagate(level);
            if self.is_reached(&reasoner) {
                return Ok(self.route(reasoner));
            }
        }
        let mut best = self.direct_route(reasoner.clone())?;
        for order in [Order::OnlyShort, Order::MostUseful] {
            if let Some(route) = self.general_route(reasoner.clone(), order)?
                && route.proof.length() < best.proof.length()
            {
                best = route;
            }
        }
        Ok(best)
    }

    /// Supposes whatever helps the grid as a whole, with no nesting, until the goals are on it.
    fn general_route<'a>(
        &self,
        mut reasoner: Reasoner<'a>,
        order: Order,
    ) -> Result<Option<Route<'a>>, Halt> {
        while !self.is_reached(&reasoner) {
            let Some(refutation) = reasoner.next_refutation(0, order, self.context)? else {
                return Ok(None);
            };
            let _ = reasoner.cross_out(refutation);
        }
        Ok(Some(self.route(reasoner)))
    }

    /// Supposes the subject's own wrong options wherever it can. Those have no solution, so deep
    /// enough nesting refutes them, even in a puzzle that has many.
    fn direct_route<'a>(&self, mut reasoner: Reasoner<'a>) -> Result<Route<'a>, Halt> {
        let mut depth = 0;
        while !self.is_reached(&reasoner) {
            let mut refutation = self.refute_wrong_option(&mut reasoner, Limits::long(depth))?;
            if refutation.is_none() && depth <= self.deepest {
                refutation = reasoner.next_refutation(depth, Order::MostUseful, self.context)?;
            }
            match refutation {
                Some(refutation) => {
                    let _ = reasoner.cross_out(refutation);
                    depth = 0;
                }
                None => depth += 1,
            }
        }
        Ok(self.route(reasoner))
    }

    /// The shortest refutation of an open square that the goals rule out.
    fn refute_wrong_option(
        &self,
        reasoner: &mut Reasoner<'_>,
        limits: Limits,
    ) -> Result<Option<Refutation>, Halt> {
        let mut refutations = Vec::new();
        for tick in self.wrong_options(reasoner) {
            refutations.extend(reasoner.refute(tick, limits, self.context)?);
        }
        let shortest = refutations.into_iter().min_by_key(|refutation| refutation.proof.length());
        shortest.map(|best| reasoner.shortened(best, limits, self.context)).transpose()
    }

    fn wrong_options(&self, reasoner: &Reasoner<'_>) -> Vec<Fact> {
        let grid = &reasoner.grid;
        let mut ticks = Vec::new();
        for &goal in &self.goals {
            if goal.is_tick {
                let row = grid.shape.members(grid.shape.category_of(goal.b));
                let others = row.filter(|&other| other != goal.b);
                ticks.extend(others.map(|other| Fact::tick(goal.a, other)));
            } else {
                ticks.push(goal.negated());
            }
        }
        ticks.retain(|tick| grid.known(tick.a, tick.b).is_none());
        ticks
    }

    fn is_reached(&self, reasoner: &Reasoner<'_>) -> bool {
        self.goals.iter().all(|goal| reasoner.grid.known(goal.a, goal.b).is_some())
    }

    /// The goals must have been reached.
    fn route<'a>(&self, reasoner: Reasoner<'a>) -> Route<'a> {
        let marks = self.goals.iter().map(|goal| reasoner.grid.id(goal.a, goal.b));
        let stated = marks.flat_map(|id| reasoner.premise(id).support);
        let proof = reasoner.prove(MarkId::FIRST, stated.collect(), None);
        Route { reasoner, proof }
    }
}
