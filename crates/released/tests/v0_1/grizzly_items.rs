//! Each public type of `grizzly`, in alphabetical order, with its traits and members.

use std::fmt::{Debug, Display};
use std::ops::ControlFlow;

use dlx_core::{Diagnostic, Engine, InstructionSet, Matrix};
use grizzly::{
    Check, Cover, Explanation, Generated, Generator, Halt, Level, Pages, Puzzle, Solution, Solver,
    Step, Unsettable, Verdict,
};
use static_assertions::assert_impl_all;

use crate::auto_traits::AutoTraits;

assert_impl_all!(Check: AutoTraits, Clone, Debug);
const _: fn(Check) -> Verdict = |check| check.verdict;
const _: fn(Check) -> u64 = |check| check.solutions;
const _: fn(Check) -> Vec<usize> = |check| check.conflict;
const _: fn(Check) -> Vec<usize> = |check| check.droppable;
const _: fn(Check) -> Vec<usize> = |check| check.redundant;
const _: fn(Check) -> Vec<Vec<String>> = |check| check.certain;
const _: fn(Check) -> Vec<(String, Vec<String>)> = |check| check.open;
const _: fn(Check) -> Option<(String, u64)> = |check| check.helpful;
const _: u64 = Check::MOST_SOLUTIONS;

assert_impl_all!(Cover<'static>: AutoTraits);

fn cover_methods<'p>() {
    let _: for<'s> fn(&'s Cover<'p>) -> &'s Matrix = Cover::matrix;
    let _: fn(&Cover<'p>, &[usize]) -> Solution = Cover::solution;
    let _: fn(&Cover<'p>) -> Matrix = Cover::named_matrix;
}

fn cover_is_covariant<'short>(cover: Cover<'static>) -> Cover<'short> {
    cover
}

assert_impl_all!(Explanation: AutoTraits, Clone, Debug);
const _: fn(Explanation) -> Verdict = |explanation| explanation.verdict;
const _: fn(Explanation) -> Vec<Step> = |explanation| explanation.steps;

assert_impl_all!(Generated: AutoTraits, Clone, Debug);
const _: fn(Generated) -> String = |generated| generated.text;
const _: fn(Generated) -> Puzzle = |generated| generated.puzzle;
const _: fn(Generated) -> Solution = |generated| generated.solution;
const _: fn(Generated) -> Level = |generated| generated.level;

assert_impl_all!(Generator: AutoTraits, Clone, Debug);
const _: usize = Generator::MAX_SIDE;
const _: fn(usize, usize, u64) -> Result<Generator, Unsettable> = Generator::themed;
const _: fn(&Puzzle, u64) -> Result<Generator, Unsettable> = Generator::with_rows;
const _: fn(Generator, Level) -> Generator = Generator::level;
const _: fn(Generator, &str) -> Result<Generator, Unsettable> = Generator::clues;
const _: fn(&Generator, u64, Solver<'_>) -> Result<Option<Generated>, Halt> = Generator::puzzle;

assert_impl_all!(Halt: AutoTraits, Clone, Debug, PartialEq, Eq, Display, std::error::Error);
const _: Halt = Halt::Stopped;
const _: fn(Diagnostic) -> Halt = Halt::TooLarge;

assert_impl_all!(Level: AutoTraits, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord);
const _: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

assert_impl_all!(Pages: AutoTraits, Default);
const _: fn() -> Pages = Pages::new;
const _: fn(&mut Pages, &Puzzle, Option<&Solution>) = Pages::add;
const _: fn(&Pages) -> String = Pages::to_svg;

assert_impl_all!(Puzzle: AutoTraits, Clone, Debug);
const _: fn(&Puzzle) -> Result<Cover<'_>, Diagnostic> = Puzzle::cover;
const _: fn(&str) -> Result<Puzzle, Vec<Diagnostic>> = Puzzle::parse;
const _: usize = Puzzle::MAX_CATEGORIES;
const _: usize = Puzzle::MAX_POSITIONS;
const _: fn(&Puzzle) -> usize = Puzzle::positions;
const _: fn(&Puzzle) -> &[Diagnostic] = Puzzle::warnings;

fn puzzle_brute_force(
    puzzle: &Puzzle,
    visit: impl FnMut(Option<&Solution>) -> ControlFlow<()>,
) -> u64 {
    Puzzle::brute_force(puzzle, visit)
}

fn puzzle_category_names(
    puzzle: &Puzzle,
) -> impl ExactSizeIterator<Item = Option<&str>> + AutoTraits {
    Puzzle::category_names(puzzle)
}

fn puzzle_clues(
    puzzle: &Puzzle,
) -> impl ExactSizeIterator<Item = (usize, &str, Option<&str>)> + AutoTraits {
    Puzzle::clues(puzzle)
}

assert_impl_all!(Solution: AutoTraits, Clone, Debug, PartialEq, Eq, Display);

fn solution_lines(
    solution: &Solution,
) -> impl Iterator<Item = impl Iterator<Item = &str> + AutoTraits> + AutoTraits {
    Solution::lines(solution)
}

assert_impl_all!(Solver<'static>: Send, Sync, Unpin, Clone, Copy, Default);

fn solver_methods<'a>() {
    let _: fn(&Solver<'a>, &Puzzle) -> Result<Check, Halt> = Solver::check;
    let _: fn(&Solver<'a>, &Puzzle) -> Result<Explanation, Halt> = Solver::explain;
    let _: fn(&Solver<'a>, &Puzzle) -> Result<Explanation, Halt> = Solver::hint;
    let _: fn() -> Solver<'a> = Solver::new;
    let _: fn(Solver<'a>, Engine) -> Solver<'a> = Solver::engine;
    let _: fn(Solver<'a>, InstructionSet) -> Solver<'a> = Solver::instruction_set;
    let _: fn(Solver<'a>, &'a (dyn Fn() -> bool + Sync)) -> Solver<'a> = Solver::stop_when;
    let _: fn(&Solver<'a>, &Puzzle) -> Result<Verdict, Halt> = Solver::judge;
    let _: fn(&Solver<'a>, &Puzzle, u64) -> Result<Vec<Solution>, Halt> = Solver::solutions;
}

fn solver_is_covariant<'short>(solver: Solver<'static>) -> Solver<'short> {
    solver
}

assert_impl_all!(Step: AutoTraits, Clone, Debug, Default, PartialEq, Eq);
const _: fn(Step) -> String = |step| step.label;
const _: fn(Step) -> String = |step| step.text;
const _: fn(Step) -> Vec<usize> = |step| step.clues;
const _: fn(Step) -> Vec<usize> = |step| step.uses;
const _: fn(Step) -> Vec<[String; 2]> = |step| step.same;
const _: fn(Step) -> Vec<[String; 2]> = |step| step.apart;
const _: fn(Step) -> Vec<Step> = |step| step.steps;

assert_impl_all!(Unsettable: AutoTraits, Clone, Debug, PartialEq, Eq, Display, std::error::Error);

assert_impl_all!(Verdict: AutoTraits, Clone, Debug, PartialEq, Eq);
const _: Verdict = Verdict::None;
const _: fn(Solution) -> Verdict = Verdict::Unique;
const _: fn(Solution) -> Verdict = Verdict::Multiple;
const _: fn(&Verdict) -> Option<&Solution> = Verdict::solution;
const _: fn(&Verdict) -> &'static str = Verdict::name;

fn verdict_has_no_other_variant(verdict: Verdict) -> Option<Solution> {
    match verdict {
        Verdict::None => None,
        Verdict::Unique(solution) | Verdict::Multiple(solution) => Some(solution),
    }
}
