//! Checks each step from its stated premises alone, by code that shares nothing with the finder.
//!
//! A premise is a list of choices, of which one must be made. A step holds if its premises are true
//! of what is left, and cannot all be met together with any candidate that it eliminates.
//!
//! In a killer, a choice may also be a cage's combination: a set of digits with its sum. A step
//! lists only the candidates in a premise. So the checker works out the combinations from the sums,
//! puts them back into the premises, and drops one only when a placed digit or a step refutes it.

use std::collections::BTreeSet;

use suds::{Candidate, Step};

use crate::naive::{Cage, Sudoku};

/// The techniques whose premises may be a cage's cells, and leave its sum unsaid.
const ON_WHOLE_CAGES: &[&str] = &[
    "remainder",
    "combinations",
    "required digit",
    "confined digit",
    "combined clues",
    "supposition",
    "contradiction",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Choice {
    Candidate { cell: usize, digit: u8 },
    Combination { cage: usize, digits: DigitSet },
}

impl Choice {
    fn cell(self) -> Option<usize> {
        match self {
            Self::Candidate { cell, .. } => Some(cell),
            Self::Combination { .. } => None,
        }
    }
}

/// Bit `d` stands for the digit `d`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct DigitSet(u32);

impl DigitSet {
    fn has(self, digit: u8) -> bool {
        self.0 & (1 << digit) != 0
    }
}

/// Choices of which at least one must be made.
type Clause = BTreeSet<Choice>;

pub struct StepChecker<'s> {
    sudoku: &'s Sudoku,
    /// Only then may a step argue from uniqueness.
    is_unique: bool,
    houses: Vec<Vec<usize>>,
    peers: Vec<Vec<usize>>,
    /// The choices that are made, or still open.
    left: BTreeSet<Choice>,
}

impl<'s> StepChecker<'s> {
    pub fn new(sudoku: &'s Sudoku, solutions: usize) -> Self {
        let mut checker = Self {
            sudoku,
            is_unique: solutions == 1,
            houses: sudoku.houses(),
            peers: sudoku.peers(),
            left: every_choice(sudoku),
        };
        for (cell, &digit) in sudoku.digits.iter().enumerate() {
            if digit > 0 {
                checker.place(Choice::Candidate { cell, digit });
            }
        }
        checker
    }

    /// Panics unless the step follows from its premises, and then takes it. A step with just one
    /// premise must also strike all that that rules out.
    pub fn verify(&mut self, step: &Step) {
        if !self.sudoku.cages.is_empty() && argues_from_house_totals(step) {
            self.take(step);
            return;
        }
        let mut premises = self.premises(step);
        if ON_WHOLE_CAGES.contains(&step.rating.technique()) {
            premises.extend(self.cage_clauses_for(step));
        }
        if !step.deadly.is_empty() {
            premises.push(self.guards(step));
        }
        if step.rating.technique() == "contradiction" {
            assert!(!self.can_meet(&premises), "there is no contradiction: {step:?}");
        }
        for choice in self.choices(&step.eliminate) {
            assert!(!self.can_meet_with(choice, &premises), "{choice:?} is not refuted: {step:?}");
            self.left.remove(&choice);
        }
        if let [premise] = &premises[..]
            && step.place.is_empty()
            && self.sudoku.cages.is_empty()
            && step.rating.technique() != "contradiction"
        {
            let is_possible = |&choice: &Choice| !self.compatible(choice, premise).is_empty();
            assert!(self.left.iter().all(is_possible), "it rules out more: {step:?}");
        }
        for choice in self.choices(&step.place) {
            let others = premises.iter().map(|clause| clause - &Clause::from([choice]));
            assert!(!self.can_meet(&Vec::from_iter(others)), "{choice:?} is open: {step:?}");
            self.place(choice);
        }
        self.drop_refuted_combinations(&premises);
    }

    /// The rule of 45 rests on more than its premises, so its steps are held only to the solutions.
    fn take(&mut self, step: &Step) {
        self.left = &self.left - &self.choices(&step.eliminate);
        for choice in self.choices(&step.place) {
            self.place(choice);
        }
    }

    fn choices(&self, candidates: &[Candidate]) -> BTreeSet<Choice> {
        let choice = |candidate: &Candidate| Choice::Candidate {
            cell: self.sudoku.cell_of(candidate),
            digit: candidate.digit,
        };
        candidates.iter().map(choice).collect()
    }

    fn place(&mut self, placed: Choice) {
        self.left = self.compatible(placed, &self.left);
    }

    fn drop_refuted_combinations(&mut self, premises: &[Clause]) {
        for choice in self.left.clone() {
            if choice.cell().is_none() && !self.can_meet_with(choice, premises) {
                self.left.remove(&choice);
            }
        }
    }

    /// The step's premises with their combinations put back. Panics if the rules do not give one.
    fn premises(&self, step: &Step) -> Vec<Clause> {
        let by_houses = self.cell_and_house_clauses(&self.left);
        let by_cages = self.cage_clauses_for(step);
        let mut premises = Vec::new();
        for premise in &step.premises {
            let stated = self.choices(premise);
            if by_houses.iter().any(|clause| clause.is_subset(&stated)) {
                premises.push(stated);
                continue;
            }
            // Several may look alike without their combinations. Each is true, so all are taken.
            let lists_the_same = |clause: &&Clause| candidates_in(clause) == stated;
            let meant: Vec<Clause> = by_cages.iter().filter(lists_the_same).cloned().collect();
            assert!(!meant.is_empty(), "false premise {premise:?}: {step:?}");
            premises.extend(meant);
        }
        premises.sort();
        premises.dedup();
        premises
    }

    /// What each cell, and each digit in each house, has among `choices`.
    fn cell_and_house_clauses(&self, choices: &BTreeSet<Choice>) -> Vec<Clause> {
        let mut clauses = Vec::new();
        for cell in 0..self.sudoku.digits.len() {
            let candidates = digits(self.sudoku).map(|digit| Choice::Candidate { cell, digit });
            clauses.push(candidates.filter(|choice| choices.contains(choice)).collect());
        }
        for house in &self.houses {
            clauses.extend(digits(self.sudoku).map(|digit| places_for(digit, house, choices)));
        }
        clauses
    }

    /// The clauses of the cages where a step names a cell, or of all cages if it names none.
    fn cage_clauses_for(&self, step: &Step) -> Vec<Clause> {
        let named = step.premises.iter().flatten().chain(&step.eliminate);
        let cells: Vec<usize> = named.map(|candidate| self.sudoku.cell_of(candidate)).collect();
        let mut clauses = Vec::new();
        for (index, cage) in self.sudoku.cages.iter().enumerate() {
            if cells.is_empty() || cage.cells.iter().any(|cell| cells.contains(cell)) {
                clauses.extend(self.cage_clauses(index));
            }
        }
        clauses
    }

    /// A cage has a combination, and each digit is in one of its cells or not in that combination.
    fn cage_clauses(&self, index: usize) -> Vec<Clause> {
        let mut clauses = vec![self.combinations_where(index, |_| true)];
        for digit in digits(self.sudoku) {
            let mut clause = places_for(digit, &self.sudoku.cages[index].cells, &self.left);
            clause.extend(self.combinations_where(index, |digits| !digits.has(digit)));
            clauses.push(clause);
        }
        clauses
    }

    fn combinations_where(&self, index: usize, test: impl Fn(DigitSet) -> bool) -> Clause {
        let is_wanted = |choice: &Choice| match *choice {
            Choice::Combination { cage, digits } => cage == index && test(digits),
            Choice::Candidate { .. } => false,
        };
        self.left.iter().copied().filter(is_wanted).collect()
    }

    /// The other candidates in a deadly pattern's cells. One of them is true, or else the pattern's
    /// digits could be swapped for a second solution. Panics if they could not.
    fn guards(&self, step: &Step) -> Clause {
        assert!(self.is_unique, "the puzzle is not unique: {step:?}");
        let pattern = self.choices(&step.deadly);
        let mut groups = self.cell_and_house_clauses(&pattern);
        for cage in &self.sudoku.cages {
            groups
                .extend(digits(self.sudoku).map(|digit| places_for(digit, &cage.cells, &pattern)));
        }
        let can_be_swapped = groups.iter().all(|group| matches!(group.len(), 0 | 2));
        assert!(can_be_swapped, "the pattern is not deadly: {step:?}");
        let cells: BTreeSet<Option<usize>> = pattern.iter().map(|choice| choice.cell()).collect();
        let others = self.left.difference(&pattern).copied();
        others.filter(|choice| cells.contains(&choice.cell())).collect()
    }

    /// Whether a choice can be made from each clause, with no two that clash.
    fn can_meet(&self, clauses: &[Clause]) -> bool {
        match clauses.iter().min_by_key(|clause| clause.len()) {
            Some(shortest) => shortest.iter().any(|&choice| self.can_meet_with(choice, clauses)),
            None => true,
        }
    }

    fn can_meet_with(&self, chosen: Choice, clauses: &[Clause]) -> bool {
        let unmet = clauses.iter().filter(|clause| !clause.contains(&chosen));
        let narrowed: Vec<Clause> = unmet.map(|clause| self.compatible(chosen, clause)).collect();
        self.can_meet(&narrowed)
    }

    fn compatible(&self, chosen: Choice, choices: &BTreeSet<Choice>) -> BTreeSet<Choice> {
        choices.iter().copied().filter(|&other| !self.clash(chosen, other)).collect()
    }

    fn clash(&self, a: Choice, b: Choice) -> bool {
        use Choice::{Candidate, Combination};
        match (a, b) {
            (Candidate { cell, digit }, Candidate { cell: other_cell, digit: other_digit }) => {
                if cell == other_cell {
                    digit != other_digit
                } else {
                    digit == other_digit && self.peers[cell].contains(&other_cell)
                }
            }
            (Combination { cage, .. }, Combination { cage: other_cage, .. }) => {
                cage == other_cage && a != b
            }
            (Candidate { cell, digit }, Combination { cage, digits })
            | (Combination { cage, digits }, Candidate { cell, digit }) => {
                self.sudoku.cages[cage].cells.contains(&cell) && !digits.has(digit)
            }
        }
    }
}

fn argues_from_house_totals(step: &Step) -> bool {
    let text = &step.words.text;
    let starts_with_house = ["Row", "Column", "Box"].iter().any(|noun| text.starts_with(noun));
    starts_with_house || text.contains("rule of 45") || step.rating.technique() == "rule of 45"
}

fn digits(sudoku: &Sudoku) -> impl Iterator<Item = u8> {
    1..=sudoku.size() as u8
}

fn every_choice(sudoku: &Sudoku) -> BTreeSet<Choice> {
    let mut choices = BTreeSet::new();
    for cell in 0..sudoku.digits.len() {
        choices.extend(digits(sudoku).map(|digit| Choice::Candidate { cell, digit }));
    }
    for (index, cage) in sudoku.cages.iter().enumerate() {
        for digits in combinations(sudoku, cage) {
            choices.insert(Choice::Combination { cage: index, digits });
        }
    }
    choices
}

/// Each set with a digit for each of a cage's cells, and the cage's sum.
fn combinations(sudoku: &Sudoku, cage: &Cage) -> Vec<DigitSet> {
    let fits = |set: &DigitSet| {
        let members: Vec<u8> = digits(sudoku).filter(|&digit| set.has(digit)).collect();
        let sum: usize = members.iter().copied().map(usize::from).sum();
        members.len() == cage.cells.len() && sum == cage.sum
    };
    let every_set = (0..1 << sudoku.size()).map(|bits| DigitSet(bits << 1));
    every_set.filter(fits).collect()
}

fn places_for(digit: u8, cells: &[usize], choices: &BTreeSet<Choice>) -> Clause {
    let candidates = cells.iter().map(|&cell| Choice::Candidate { cell, digit });
    candidates.filter(|choice| choices.contains(choice)).collect()
}

fn candidates_in(clause: &Clause) -> Clause {
    clause.iter().copied().filter(|choice| choice.cell().is_some()).collect()
}
