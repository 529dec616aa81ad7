//! One clue, which remembers what its test has said.

use std::cell::RefCell;
use std::collections::HashMap;

use foldhash::fast::FixedState;

use super::bounds::Bounds;
use super::domains::Domains;
use super::origin::Origin;
use super::paths::Paths;
use super::relations::Relations;
use super::search::Search;
use crate::model::{Cell, Digits};

/// One step changes few cells, so the suppositions after it ask much the same as those before. A
/// clue forgets everything at this many answers, which take about 100 kB.
const MOST_ANSWERS: usize = 800;

pub struct Clue {
    pub origin: Origin,
    pub cells: Vec<Cell>,
    pub test: Test,
    narrowings: Memo<Option<Domains>>,
    refutations: Memo<bool>,
}

pub enum Test {
    Relations(Relations),
    Bounds(Bounds),
    Paths(Paths),
    Search(Search),
}

#[derive(Default)]
struct Memo<T>(RefCell<HashMap<Domains, T, FixedState>>);

impl Clue {
    pub(super) fn new(origin: Origin, cells: Vec<Cell>, test: Test) -> Self {
        Self { origin, cells, test, narrowings: Memo::default(), refutations: Memo::default() }
    }

    /// What its test leaves of `domains`. `None` if it shows that the cells cannot be filled.
    pub fn narrow(&self, domains: &Domains) -> Option<Domains> {
        if domains.contains(&Digits::NONE) {
            return None;
        }
        self.narrowings.get(domains, || match &self.test {
            Test::Relations(relations) => relations.narrow(domains, &mut |_| {}),
            Test::Bounds(bounds) => bounds.narrow(domains),
            Test::Paths(paths) => paths.narrow(domains),
            Test::Search(search) => search.narrow(domains),
        })
    }

    /// Whether its test shows that the cells cannot be filled.
    pub fn refutes(&self, domains: &Domains) -> bool {
        match &self.test {
            Test::Search(search) => self.refutations.get(domains, || search.refutes(domains)),
            _ => self.narrow(domains).is_none(),
        }
    }

    /// The weight of each cell and the total, if the clue is just a sum.
    pub fn as_sum(&self) -> Option<(&[i32], i32)> {
        match &self.test {
            Test::Bounds(bounds) => Some((&bounds.weights, bounds.total)),
            Test::Search(search) => search.as_sum(),
            Test::Relations(_) | Test::Paths(_) => None,
        }
    }
}

impl<T: Clone> Memo<T> {
    fn get(&self, domains: &Domains, compute: impl FnOnce() -> T) -> T {
        let mut answers = self.0.borrow_mut();
        if let Some(answer) = answers.get(domains) {
            return answer.clone();
        }
        if answers.len() == MOST_ANSWERS {
            answers.clear();
        }
        let answer = compute();
        answers.insert(domains.clone(), answer.clone());
        answer
    }
}
