//! Each public type of `suds`, in alphabetical order, with its traits and members.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use dlx_core::{Diagnostic, Engine, Event, InstructionSet, Matrix};
use static_assertions::assert_impl_all;
use suds::{
    Candidate, Check, Clash, Cover, Detail, Explanation, Generated, Generator, Grid, Halt, Hint,
    Ink, Level, Narrator, Pages, Puzzle, Rating, ReadError, Reader, Record, Shape, Solver, Step,
    Symmetry, Unsettable, Variant, Verdict,
};

use crate::auto_traits::AutoTraits;

assert_impl_all!(Candidate: AutoTraits, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash);
const _: fn(Candidate) -> usize = |candidate| candidate.row;
const _: fn(Candidate) -> usize = |candidate| candidate.column;
const _: fn(Candidate) -> u8 = |candidate| candidate.digit;
const _: Candidate = Candidate { row: 1, column: 1, digit: 1 };

assert_impl_all!(Check: AutoTraits, Clone, Debug);
const _: fn(Check) -> Verdict = |check| check.verdict;
const _: fn(Check) -> u64 = |check| check.solutions;
const _: fn(Check) -> Vec<(usize, usize)> = |check| check.open;
const _: fn(Check) -> Option<(Candidate, u64)> = |check| check.helpful;
const _: fn(Check) -> Vec<Candidate> = |check| check.conflict;
const _: fn(Check) -> Vec<Candidate> = |check| check.redundant;
const _: u64 = Check::MOST_SOLUTIONS;

assert_impl_all!(Clash: AutoTraits, Clone, Debug, PartialEq, Eq, Display, std::error::Error);

assert_impl_all!(Cover<'static>: AutoTraits);

fn cover_methods<'p>() {
    let _: for<'s> fn(&'s Cover<'p>) -> &'s Matrix = Cover::matrix;
    let _: fn(&Cover<'p>) -> Matrix = Cover::named_matrix;
    let _: fn(&Cover<'p>, &[usize]) -> Grid = Cover::solution;
}

fn cover_is_covariant<'short>(cover: Cover<'static>) -> Cover<'short> {
    cover
}

assert_impl_all!(Detail: AutoTraits, Clone, Debug);
const _: fn(Detail) -> String = |detail| detail.text;
const _: fn(Detail) -> Vec<Detail> = |detail| detail.details;

assert_impl_all!(Explanation: AutoTraits, Clone, Debug);
const _: fn(Explanation) -> Verdict = |explanation| explanation.verdict;
const _: fn(Explanation) -> Vec<Step> = |explanation| explanation.steps;
const _: fn(Explanation) -> Grid = |explanation| explanation.reached;

assert_impl_all!(Generated: AutoTraits, Clone, Debug);
const _: fn(Generated) -> Puzzle = |generated| generated.puzzle;
const _: fn(Generated) -> Grid = |generated| generated.solution;
const _: fn(Generated) -> Rating = |generated| generated.rating;

assert_impl_all!(Generator: AutoTraits, Clone, Debug);
const _: fn(Shape, &[Variant], u64) -> Result<Generator, Unsettable> = Generator::new;
const _: fn(Generator, Level) -> Generator = Generator::level;
const _: fn(Generator, Symmetry) -> Generator = Generator::symmetry;
const _: fn(&Generator) -> u64 = Generator::patience;
const _: fn(&Generator, u64, Solver<'_>) -> Result<Vec<Generated>, Halt> = Generator::round;

assert_impl_all!(Grid: AutoTraits, Clone, Debug, PartialEq, Eq, Display);
const _: fn(&Grid) -> usize = Grid::size;
const _: fn(&Grid) -> &[u8] = Grid::digits;
const _: fn(&Grid) -> String = Grid::to_line;
const _: fn(&Grid, &mut Vec<u8>) = Grid::write_line;

assert_impl_all!(Halt: AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Display, std::error::Error);
const _: [Halt; 2] = [Halt::Stopped, Halt::TooLarge];

assert_impl_all!(Hint: AutoTraits, Clone, Debug);
const _: fn(Candidate) -> Hint = Hint::WrongEntry;
const _: fn(usize, usize) -> Hint = Hint::WrongMarks;
const _: fn(Box<Explanation>) -> Hint = Hint::Next;

assert_impl_all!(Ink: AutoTraits, Clone, Copy, Debug, PartialEq, Eq);
const _: [Ink; 6] =
    [Ink::Frame, Ink::Given, Ink::Solved, Ink::Candidate, Ink::Pattern, Ink::Eliminated];

assert_impl_all!(Level: AutoTraits, Clone, Copy, Debug, PartialEq, Eq);
const _: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

assert_impl_all!(Narrator<'static>: AutoTraits);

fn narrator_methods<'p>() {
    let _: fn(&Cover<'p>) -> Narrator<'p> = Narrator::new;
    let _: fn(&mut Narrator<'p>, Event<'_>) -> Option<String> = Narrator::tell;
}

fn narrator_is_covariant<'short>(narrator: Narrator<'static>) -> Narrator<'short> {
    narrator
}

assert_impl_all!(Pages: AutoTraits, Default);
const _: fn() -> Pages = Pages::new;
const _: fn(&mut Pages, &Puzzle, &Grid, &str) = Pages::add;
const _: fn(&mut Pages) = Pages::turn;
const _: fn(&Pages) -> String = Pages::to_svg;

assert_impl_all!(Puzzle: AutoTraits, Clone, Debug, PartialEq, Eq, Display);
const _: fn(&Puzzle) -> Result<Cover<'_>, Clash> = Puzzle::cover;
const _: fn([u8; 81]) -> Option<Puzzle> = Puzzle::classic;
const _: fn(&Puzzle) -> &Grid = Puzzle::givens;
const _: fn(&Puzzle) -> bool = Puzzle::is_classic;
const _: fn(&str) -> Result<Puzzle, ReadError> = Puzzle::parse;

fn puzzle_draw(puzzle: &Puzzle, grid: &Grid, write: impl FnMut(&str, Ink)) {
    Puzzle::draw(puzzle, grid, write)
}

fn puzzle_draw_step(puzzle: &Puzzle, step: &Step, write: impl FnMut(&str, Ink)) {
    Puzzle::draw_step(puzzle, step, write)
}

fn puzzle_name(puzzle: &Puzzle, candidate: Candidate) -> impl Display + AutoTraits + use<> {
    Puzzle::name(puzzle, candidate)
}

assert_impl_all!(Rating: AutoTraits, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display);
const _: fn(Rating) -> f64 = Rating::value;
const _: fn(Rating) -> &'static str = Rating::technique;

assert_impl_all!(ReadError: AutoTraits, Clone, Debug, PartialEq, Eq, Display, std::error::Error);
const _: fn(&ReadError) -> usize = ReadError::line;
const _: fn(&ReadError) -> &str = ReadError::text;
const _: fn(&ReadError) -> &Diagnostic = ReadError::diagnostic;

assert_impl_all!(Reader: AutoTraits, Default);
const _: fn() -> Reader = Reader::new;
const _: fn(Reader, Shape) -> Reader = Reader::shape;
const _: fn(Reader, Variant) -> Reader = Reader::variant;
const _: fn(Reader) -> Reader = Reader::streaming;
const _: fn(Reader, &str) -> Vec<Record> = Reader::read;
const _: fn(&mut Reader, &str) = Reader::push;
const _: fn(&mut Reader) = Reader::finish;

fn reader_records(reader: &mut Reader) -> impl Iterator<Item = Record> + AutoTraits {
    Reader::records(reader)
}

assert_impl_all!(Record: AutoTraits, Clone, Debug, PartialEq, Eq);
const _: fn(Record) -> usize = |record| record.line;
const _: fn(Record) -> Result<Puzzle, ReadError> = |record| record.puzzle;

assert_impl_all!(Shape: AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Display);
assert_impl_all!(Shape: FromStr<Err = Diagnostic>);
const _: Shape = Shape::CLASSIC;
const _: fn(usize, usize) -> Option<Shape> = Shape::new;
const _: fn(usize) -> Option<Shape> = Shape::of_size;
const _: fn(Shape) -> usize = Shape::size;

assert_impl_all!(Solver<'static>: Send, Sync, Unpin, Clone, Copy, Default);

fn solver_methods<'a>() {
    let _: fn(&Solver<'a>, &Puzzle) -> Result<Check, Halt> = Solver::check;
    let _: fn(&Solver<'a>, &Puzzle) -> Result<Explanation, Halt> = Solver::explain;
    let _: fn(&Solver<'a>, &Puzzle) -> Result<Hint, Halt> = Solver::hint;
    let _: fn(&Solver<'a>, &Puzzle) -> Result<Option<Rating>, Halt> = Solver::rate;
    let _: fn() -> Solver<'a> = Solver::new;
    let _: fn(Solver<'a>, Engine) -> Solver<'a> = Solver::engine;
    let _: fn(Solver<'a>, InstructionSet) -> Solver<'a> = Solver::instruction_set;
    let _: fn(Solver<'a>, &'a (dyn Fn() -> bool + Sync)) -> Solver<'a> = Solver::stop_when;
    let _: fn(&Solver<'a>, &Puzzle) -> Result<Verdict, Halt> = Solver::judge;
    let _: fn(&Solver<'a>, &Puzzle, u64) -> Result<u64, Halt> = Solver::count;
}

fn solver_judge_all<'p>(
    solver: &Solver<'_>,
    puzzles: impl IntoIterator<Item = &'p Puzzle>,
) -> Result<Vec<Verdict>, Halt> {
    Solver::judge_all(solver, puzzles)
}

fn solver_is_covariant<'short>(solver: Solver<'static>) -> Solver<'short> {
    solver
}

assert_impl_all!(Step: AutoTraits, Clone, Debug);
const _: fn(Step) -> Rating = |step| step.rating;
const _: fn(Step) -> Detail = |step| step.words;
const _: fn(Step) -> Vec<Candidate> = |step| step.place;
const _: fn(Step) -> Vec<Candidate> = |step| step.eliminate;
const _: fn(Step) -> Vec<Vec<Candidate>> = |step| step.premises;
const _: fn(Step) -> Vec<Candidate> = |step| step.deadly;

assert_impl_all!(Symmetry: AutoTraits, Clone, Copy, Debug, Default, PartialEq, Eq);
const _: [Symmetry; 6] = [
    Symmetry::None,
    Symmetry::HalfTurn,
    Symmetry::QuarterTurn,
    Symmetry::Mirror,
    Symmetry::Flip,
    Symmetry::Diagonal,
];

assert_impl_all!(Unsettable: AutoTraits, Clone, Debug, PartialEq, Eq, Display, std::error::Error);

assert_impl_all!(Variant: AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Display);
assert_impl_all!(Variant: FromStr<Err = Diagnostic>);
const _: [Variant; 4] = [Variant::X, Variant::Windoku, Variant::AntiKnight, Variant::AntiKing];

assert_impl_all!(Verdict: AutoTraits, Clone, Debug, PartialEq, Eq);
const _: Verdict = Verdict::None;
const _: fn(Grid) -> Verdict = Verdict::Unique;
const _: fn(Grid) -> Verdict = Verdict::Multiple;
const _: fn(&Verdict) -> Option<&Grid> = Verdict::solution;
const _: fn(&Verdict) -> &'static str = Verdict::name;

fn verdict_has_no_other_variant(verdict: Verdict) -> Option<Grid> {
    match verdict {
        Verdict::None => None,
        Verdict::Unique(solution) | Verdict::Multiple(solution) => Some(solution),
    }
}
