//! Looks for weights for a whole matrix, a slice at a time.
//!
//! Remainders and the linear relaxation take turns. If neither refutes the matrix, the relaxation may
//! still show that some columns must be filled. Those are then exact, so remainders get another try.

use std::rc::Rc;

use typed_index_collections::ti_vec;

use super::inequality::{self, Inequality};
use super::ledger::{Ledger, Times, Weights};
use super::remainders::{self, EVERY_MODULUS, Remainders};
use super::rounding::whole_weights;
use super::suspects::Suspects;
use crate::certificate::Certificate;
use crate::fuel::Fuel;
use crate::matrix::{Column, Lists, Matrix};
use crate::relax::{Constraint, Limits, Program};

/// The fuel for each 1, to set up, and to add up one set of weights.
const SETUP_FUEL_PER_ONE: Fuel = 15;
const ADDING_FUEL_PER_ONE: Fuel = 2;

pub(crate) enum Verdict {
    /// There is no solution. It takes more than one certificate to show that if columns were filled.
    Refuted(Option<Certificate>),
    /// There may be solutions. Each covers these columns as often as it may, though it is not asked to.
    Filled(Vec<Column>),
}

/// It sets up nothing before its first step.
pub(crate) struct Weigher<'m> {
    matrix: &'m Matrix,
    work: Option<Box<Work<'m>>>,
    verdict: Option<Verdict>,
    spent: Fuel,
}

impl<'m> Weigher<'m> {
    pub fn new(matrix: &'m Matrix) -> Self {
        Self { matrix, work: None, verdict: None, spent: 0 }
    }

    /// The fuel that it spends on a matrix with this many 1s before it starts to look.
    pub fn setup_cost(ones: usize) -> Fuel {
        SETUP_FUEL_PER_ONE * ones as Fuel
    }

    pub fn spent(&self) -> Fuel {
        self.spent
    }

    /// What it came to, once it has ended.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    pub fn certificate(&self) -> Option<Certificate> {
        match &self.verdict {
            Some(Verdict::Refuted(certificate)) => certificate.clone(),
            _ => None,
        }
    }

    /// Does a slice of work, unless it has ended, and returns its fuel.
    pub fn step(&mut self) -> Fuel {
        if self.verdict.is_some() {
            return 0;
        }
        let is_first = self.work.is_none();
        let work = self.work.get_or_insert_with(|| Box::new(Work::new(self.matrix)));
        self.verdict = if is_first { work.refute_by_one_column() } else { work.step() };
        let fuel = std::mem::take(&mut work.fuel);
        self.spent += fuel;
        if self.verdict.is_some() {
            self.work = None;
        }
        fuel
    }
}

struct Work<'m> {
    ledger: Ledger<'m>,
    /// Its constraints have the numbers of the columns.
    program: Rc<Program>,
    /// Each is `None` once it has ended.
    remainders: Option<Remainders>,
    suspects: Option<Suspects>,
    inequality: Option<Inequality>,
    /// The fuel of those two, less that of remainders.
    relaxations_lead: Fuel,
    /// A refutation that is held back while a simpler one is sought.
    held: Option<Verdict>,
    filled: Vec<Column>,
    /// Whether columns have been filled since remainders were last tried.
    has_news: bool,
    /// What it has spent since it was last asked.
    fuel: Fuel,
}

impl<'m> Work<'m> {
    fn new(matrix: &'m Matrix) -> Self {
        let ledger = Ledger::new(matrix);
        let mut entries = Lists::with_capacity(ledger.rows.len());
        for &row in &ledger.rows {
            entries.push(ledger.columns_of(row).map(|column| Constraint(column.0)));
        }
        let limits = ledger.times.iter().map(|&Times { least, most }| Limits { least, most });
        let program = Rc::new(Program::new(limits.collect(), entries));
        Self {
            remainders: Some(remainders_of(&ledger, EVERY_MODULUS)),
            suspects: Some(Suspects::new(&program)),
            inequality: None,
            relaxations_lead: 0,
            held: None,
            filled: Vec::new(),
            has_news: false,
            fuel: Weigher::setup_cost(program.ones()),
            ledger,
            program,
        }
    }

    /// The plainest verdict of all, if some column has too few rows.
    fn refute_by_one_column(&mut self) -> Option<Verdict> {
        let Program { limits, members, .. } = &*self.program;
        let is_short = |&column: &Constraint| members[column].len() < limits[column].least as usize;
        let column = limits.keys().filter(is_short).min_by_key(|&column| members[column].len())?;
        let mut weights: Weights = ti_vec![0; limits.len()];
        weights[Column(column.0)] = 1;
        self.refutation(&weights, 0)
    }

    fn step(&mut self) -> Option<Verdict> {
        let is_relaxing = self.suspects.is_some() || self.inequality.is_some();
        let is_due = self.relaxations_lead >= 0 || !is_relaxing;
        if let Some(remainders) = self.remainders.take_if(|_| is_due) {
            self.step_remainders(remainders)
        } else if let Some(suspects) = self.suspects.take() {
            self.step_suspects(suspects)
        } else if let Some(inequality) = self.inequality.take() {
            self.step_inequality(inequality)
        } else if std::mem::take(&mut self.has_news) {
            self.remainders = Some(remainders_of(&self.ledger, EVERY_MODULUS));
            None
        } else {
            self.filled.sort_unstable();
            Some(Verdict::Filled(std::mem::take(&mut self.filled)))
        }
    }

    fn step_remainders(&mut self, mut remainders: Remainders) -> Option<Verdict> {
        let spent_before = remainders.spent;
        let headway = remainders.step(&self.program);
        self.fuel += remainders.spent - spent_before;
        self.relaxations_lead -= remainders.spent - spent_before;
        let remainders::Headway::Done(candidates) = headway else {
            self.remainders = Some(remainders);
            return None;
        };
        let mut candidates = candidates.into_iter();
        let verdict =
            candidates.find_map(|one| self.refutation(&one.weights.raw.into(), one.modulus));
        if let Some(Verdict::Refuted(Some(Certificate { modulus, .. }))) = verdict
            && let Some(prime) = (2..modulus).find(|&divisor| modulus.is_multiple_of(divisor))
        {
            // Weights modulo 8 often hide plain parity, which is far easier to tell.
            self.remainders = Some(remainders_of(&self.ledger, prime as i64));
            self.suspects = None;
            self.inequality = None;
            self.held = verdict;
            return None;
        }
        verdict.or(self.held.take())
    }

    fn step_suspects(&mut self, mut suspects: Suspects) -> Option<Verdict> {
        let spent_before = suspects.spent;
        let headway = suspects.step();
        self.charge_relaxation(suspects.spent - spent_before);
        if let inequality::Headway::Done = headway {
            self.inequality = Some(Inequality::new(&self.program));
            return None;
        }
        self.suspects = Some(suspects);
        let inequality::Headway::Ray(ray) = headway else { return None };
        whole_weights(&ray.raw).find_map(|weights| self.refutation(&weights.into(), 0))
    }

    fn step_inequality(&mut self, mut inequality: Inequality) -> Option<Verdict> {
        let spent_before = inequality.spent;
        let headway = inequality.step();
        self.charge_relaxation(inequality.spent - spent_before);
        let ray = match headway {
            inequality::Headway::Working => {
                self.inequality = Some(inequality);
                return None;
            }
            inequality::Headway::Done => return None,
            inequality::Headway::Ray(ray) => ray,
        };
        for weights in whole_weights(&ray.raw).map(Weights::from) {
            if let Some(verdict) = self.refutation(&weights, 0) {
                return Some(verdict);
            }
            let filled = self.ledger.fill(&weights);
            if !filled.is_empty() {
                inequality.fill(filled.iter().map(|column| Constraint(column.0)));
                self.filled.extend(filled);
                self.has_news = true;
                self.inequality = Some(inequality);
                break;
            }
        }
        None
    }

    fn charge_relaxation(&mut self, fuel: Fuel) {
        self.fuel += fuel;
        self.relaxations_lead += fuel;
    }

    /// The verdict, if these weights do show that there is no solution.
    fn refutation(&mut self, weights: &Weights, modulus: u64) -> Option<Verdict> {
        self.fuel += 2 * ADDING_FUEL_PER_ONE * self.program.ones() as Fuel;
        self.ledger.confirm(weights, modulus).ok()?;
        let numbered = weights.iter().copied().enumerate().filter(|&(_, weight)| weight != 0);
        let certificate = Certificate::new(numbered.collect(), modulus);
        Some(Verdict::Refuted(self.filled.is_empty().then_some(certificate)))
    }
}

fn remainders_of(ledger: &Ledger<'_>, modulus: i64) -> Remainders {
    let exact = |times: &Times| (times.least == times.most).then_some(times.most);
    Remainders::new(modulus, ledger.times.iter().map(exact))
}
