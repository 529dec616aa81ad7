//! Each public type of `dlx_core`, in alphabetical order, with its traits and members.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;
use std::ops::{AddAssign, ControlFlow, Range, RangeInclusive};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use dlx_core::{
    Count, Diagnostic, Document, End, Engine, Error, Estimate, Event, InstructionSet, Matrix, Mean,
    Priced, Progress, Report, Search, Solutions,
};
use static_assertions::assert_impl_all;

use crate::auto_traits::AutoTraits;

assert_impl_all!(Count: AutoTraits, Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash);
assert_impl_all!(Count: From<u64>, PartialEq<u64>, AddAssign<&'static Count>, Display);
const _: fn(&Count) -> Option<u64> = Count::to_u64;
const _: fn(&str) -> Option<Count> = Count::from_decimal;

assert_impl_all!(Diagnostic: AutoTraits, Clone, Debug, PartialEq, Eq, Display, std::error::Error);
const _: fn(&Diagnostic) -> Range<usize> = Diagnostic::span;
const _: fn(&Diagnostic) -> &str = Diagnostic::message;
const _: fn(&Diagnostic) -> Option<&str> = Diagnostic::help;

fn diagnostic_new(span: Range<usize>, message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(span, message)
}

fn diagnostic_with_help(diagnostic: Diagnostic, help: impl Into<String>) -> Diagnostic {
    Diagnostic::with_help(diagnostic, help)
}

fn diagnostic_suggesting<'a>(
    diagnostic: Diagnostic,
    word: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Diagnostic {
    Diagnostic::suggesting(diagnostic, word, known)
}

assert_impl_all!(Document<'static>: AutoTraits, Clone, Debug);

fn document_methods<'t>() {
    let _: fn(&'t str) -> Result<Document<'t>, Diagnostic> = Document::parse_knuth;
    let _: fn(&'t str) -> Result<Document<'t>, Diagnostic> = Document::parse_table;
    let _: fn(&'t str) -> Result<Document<'t>, Diagnostic> = Document::parse;
    let _: for<'s> fn(&'s Document<'t>) -> &'s Matrix = Document::matrix;
    let _: fn(Document<'t>) -> Matrix = Document::into_matrix;
    let _: fn(&Document<'t>, usize) -> &'t str = Document::row_text;
    let _: for<'s> fn(&'s Document<'t>) -> &'s [Diagnostic] = Document::warnings;
}

fn document_is_covariant<'short>(document: Document<'static>) -> Document<'short> {
    document
}

assert_impl_all!(End: AutoTraits, Clone, Copy, Debug, PartialEq, Eq);
const _: [End; 4] = [End::Exhausted, End::Limit, End::Timeout, End::Cancelled];

assert_impl_all!(Engine: AutoTraits, Clone, Copy, Debug, Default, PartialEq, Eq);
const _: [Engine; 4] = [Engine::Auto, Engine::Links, Engine::Bits, Engine::Learn];

assert_impl_all!(Error: AutoTraits, Clone, Debug, PartialEq, Eq, Display, std::error::Error);
const _: [Error; 3] = [Error::TooLarge, Error::EmptyBounds, Error::NoSuchShard];
const _: fn(usize) -> Error = Error::NoSuchRow;
const _: fn(usize) -> Error = Error::Removed;
const _: fn(usize) -> Error = Error::Picked;
const _: fn(usize) -> Error = Error::ColourOnRequired;
const _: fn(usize) -> Error = Error::TwoColours;
const _: fn(usize) -> Error = Error::BoundsOnOptional;
const _: fn(String) -> Error = Error::BadName;
const _: fn(String) -> Error = Error::NameTaken;
const _: fn(String) -> Error = Error::UnknownName;
const _: fn(usize, usize, usize) -> Error =
    |row, earlier, column| Error::Clash { row, earlier, column };

assert_impl_all!(Estimate: AutoTraits, Clone, Debug);
const _: fn(Estimate) -> Mean = |estimate| estimate.nodes;
const _: fn(Estimate) -> Mean = |estimate| estimate.solutions;
const _: fn(Estimate) -> u64 = |estimate| estimate.probes;
const _: fn(Estimate) -> End = |estimate| estimate.end;

assert_impl_all!(Event<'static>: AutoTraits, Clone, Copy, Debug, PartialEq, Eq);

fn event_is_covariant<'short>(event: Event<'static>) -> Event<'short> {
    event
}

fn event_variants<'a>(event: Event<'a>) {
    match event {
        Event::Try { column, size, row, forced, .. } => {
            let _: [usize; 3] = [column, size, row];
            let _: bool = forced;
        }
        Event::Undo { row, .. } => {
            let _: usize = row;
        }
        Event::Solution { rows, .. } => {
            let _: &'a [usize] = rows;
        }
        Event::DeadEnd { column, .. } => {
            let _: usize = column;
        }
        _ => {}
    }
}

assert_impl_all!(InstructionSet: AutoTraits, Clone, Copy, Debug, Default, PartialEq, Eq);
const _: [InstructionSet; 3] =
    [InstructionSet::Best, InstructionSet::Avx2, InstructionSet::Portable];

assert_impl_all!(Matrix: AutoTraits, Clone, Debug, Default, Display);
const _: fn(&mut Matrix, &str) -> Result<usize, Error> = Matrix::add_column;
const _: fn(&mut Matrix, &str) -> Result<usize, Error> = Matrix::add_optional_column;
const _: fn(&mut Matrix, usize, &str) -> Result<(), Error> = Matrix::name_column;
const _: fn(&Matrix, &str) -> Option<usize> = Matrix::column_named;
const _: fn(&Matrix, usize) -> Option<&str> = Matrix::column_name;
const _: fn(&mut Matrix, usize) -> Result<(), Error> = Matrix::remove_row;
const _: fn(&mut Matrix, usize) -> Result<(), Error> = Matrix::pick_row;
const _: fn(&mut Matrix, usize) -> Result<(), Error> = Matrix::release_row;
const _: fn(&mut Matrix) = Matrix::clear_picks;
const _: usize = Matrix::MAX_ROWS;
const _: usize = Matrix::MAX_COLUMNS;
const _: usize = Matrix::MAX_ONES;
const _: fn() -> Matrix = Matrix::new;
const _: fn(&Matrix) -> usize = Matrix::rows;
const _: fn(&Matrix) -> usize = Matrix::columns;
const _: fn(&mut Matrix, usize, usize) -> Result<(), Error> = Matrix::set;
const _: fn(&mut Matrix, usize, usize, u32) -> Result<(), Error> = Matrix::set_coloured;
const _: fn(&mut Matrix, usize) -> Result<(), Error> = Matrix::mark_optional;
const _: fn(&mut Matrix, usize, RangeInclusive<u32>) -> Result<(), Error> = Matrix::set_bounds;
const _: fn(&mut Matrix, usize, u64) -> Result<(), Error> = Matrix::set_cost;
const _: fn(&Matrix) -> Search<'_> = Matrix::search;
const _: fn(&Matrix) -> Solutions<'_> = Matrix::solutions;

fn matrix_add_named_row(
    matrix: &mut Matrix,
    names: impl IntoIterator<Item: AsRef<str>>,
) -> Result<usize, Error> {
    Matrix::add_named_row(matrix, names)
}

fn matrix_row(matrix: &Matrix, row: usize) -> impl Iterator<Item = usize> + AutoTraits + '_ {
    Matrix::row(matrix, row)
}

fn matrix_add_row(
    matrix: &mut Matrix,
    columns: impl IntoIterator<Item = usize>,
) -> Result<usize, Error> {
    Matrix::add_row(matrix, columns)
}

assert_impl_all!(Mean: AutoTraits, Clone, Copy, Debug, Default);
const _: fn(Mean) -> f64 = |mean| mean.value;
const _: fn(Mean) -> f64 = |mean| mean.error;

assert_impl_all!(Priced: AutoTraits, Clone, Debug, PartialEq, Eq, PartialOrd, Ord);
const _: fn(Priced) -> u128 = |priced| priced.cost;
const _: fn(Priced) -> Vec<usize> = |priced| priced.rows;

assert_impl_all!(Progress: AutoTraits, Clone, Debug);
const _: fn(Progress) -> Count = |progress| progress.solutions;
const _: fn(Progress) -> u64 = |progress| progress.nodes;
const _: fn(Progress) -> Option<f64> = |progress| progress.fraction;

assert_impl_all!(Report: AutoTraits, Clone, Debug);
const _: fn(Report) -> Count = |report| report.solutions;
const _: fn(Report) -> u64 = |report| report.nodes;
const _: fn(Report) -> End = |report| report.end;
const _: fn(Report) -> Option<u64> = |report| report.split;

assert_impl_all!(Search<'static>: Unpin);
const _: u32 = Search::MAX_SHARDS;

fn search_methods<'a>() {
    let _: fn(Search<'a>, u64, u64) -> Estimate = Search::estimate;
    let _: fn(Search<'a>, Engine) -> Search<'a> = Search::engine;
    let _: fn(Search<'a>, InstructionSet) -> Search<'a> = Search::instruction_set;
    let _: fn(Search<'a>, usize) -> Search<'a> = Search::threads;
    let _: fn(Search<'a>, usize) -> Search<'a> = Search::memory;
    let _: fn(Search<'a>, u32, u32) -> Result<Search<'a>, Error> = Search::shard;
    let _: fn(Search<'a>, u64) -> Search<'a> = Search::limit;
    let _: fn(Search<'a>, Duration) -> Search<'a> = Search::timeout;
    let _: fn(Search<'a>, &'a AtomicBool) -> Search<'a> = Search::cancel_on;
    let _: fn(Search<'a>, bool) -> Search<'a> = Search::estimating;
    let _: fn(Search<'a>) -> Report = Search::count;
    let _: fn(Search<'a>) -> Solutions<'a> = Search::solutions;
    let _: fn(Search<'a>) -> (Vec<Priced>, Report) = Search::cheapest;
}

fn search_sample(
    search: Search<'_>,
    seed: u64,
    visit: impl FnMut(&[usize]) -> ControlFlow<()>,
) -> Report {
    Search::sample(search, seed, visit)
}

fn search_monitor<'a>(
    search: Search<'a>,
    monitor: impl FnMut(&Progress) -> ControlFlow<()> + 'a,
) -> Search<'a> {
    Search::monitor(search, monitor)
}

fn search_for_each(search: Search<'_>, visit: impl FnMut(&[usize]) -> ControlFlow<()>) -> Report {
    Search::for_each(search, visit)
}

fn search_render_each(
    search: Search<'_>,
    render: impl Fn(&[usize], &mut Vec<u8>) + Sync,
    write: impl FnMut(&[u8]) -> ControlFlow<()>,
) -> Report {
    Search::render_each(search, render, write)
}

fn search_observe(
    search: Search<'_>,
    observer: impl FnMut(Event<'_>) -> ControlFlow<()>,
) -> Report {
    Search::observe(search, observer)
}

assert_impl_all!(Solutions<'static>: Unpin, Iterator<Item = Vec<usize>>, FusedIterator);

fn solutions_methods<'a>() {
    let _: fn(&Solutions<'a>) -> Option<Report> = Solutions::report;
}
