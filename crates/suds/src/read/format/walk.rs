//! Finds the puzzles in a value, each with the rules that the fields round it state.

use std::borrow::Cow;
use std::ops::Range;

use super::columns::{self, Row};
use super::document::Document;
use super::field::{GridField, Grids};
use super::value::{Content, Value};
use super::{array, fpuzzles, ipuz, opensudoku, record, rules};
use crate::model::CLASSIC_CELLS;
use crate::read::layout;
use crate::read::line::fields::SHORTEST_PUZZLE;
use crate::read::line::{self, fast_path};
use crate::read::settings::{Purpose, Settings, sizes};
use crate::read::sheet::mentions::is_among;
use crate::read::sheet::roles::{Role, Source};
use crate::read::sheet::rule_lines::RuleLines;
use crate::read::sheet::{GAP, Sheet};
use crate::text::{Line, ReadError};

/// Real files are a third as deep. Each level is parsed again when it is opened, so this bounds the
/// time as well as the stack.
pub(super) const MAX_DEPTH: usize = 24;
/// A table is the whole document, or one of its fields. Looking for one parses its columns twice,
/// which at every level would take exponential time.
const MAX_DEPTH_OF_TABLE: usize = 1;

pub(super) struct Walk<'w> {
    document: &'w Document,
    settings: &'w Settings,
    sizes: Vec<usize>,
}

/// What a value holds.
#[derive(Default)]
struct Held {
    grids: Grids,
    /// Those of an object that has no grid, which are for the grids beside it.
    rules: RuleLines,
    /// Why some such rule cannot be had.
    refusal: Option<ReadError>,
    /// Whether it is an object whose field for a puzzle has none.
    lacks_puzzle: bool,
}

/// Where a value stands.
#[derive(Clone, Copy)]
struct Context {
    depth: usize,
    /// Whether its name says that it is a grid, so that its faults are errors.
    is_expected: bool,
    /// Whether its name says that it is a puzzle, so that rule lines alone are one.
    is_puzzle: bool,
    /// Whether, if it is a list, each item is an answer, good or not.
    lists_answers: bool,
}

impl Context {
    fn top(purpose: Purpose) -> Self {
        let lists_answers = purpose == Purpose::Answers;
        Self { depth: 0, is_expected: true, is_puzzle: false, lists_answers }
    }

    fn of_field(self, role: Role, purpose: Purpose) -> Self {
        let lists_answers = match role {
            Role::Answer(_) => purpose != Purpose::Puzzles,
            _ => purpose == Purpose::Answers && role == Role::Puzzle,
        };
        let is_puzzle = role == Role::Puzzle;
        Self { depth: self.depth + 1, is_expected: role != Role::Other, is_puzzle, lists_answers }
    }

    /// A list within a list may be a record's fields, such as an id and a grid.
    fn of_item(self) -> Self {
        Self { depth: self.depth + 1, lists_answers: false, ..self }
    }
}

impl From<Grids> for Held {
    fn from(grids: Grids) -> Self {
        Self { grids, ..Self::default() }
    }
}

impl<'w> Walk<'w> {
    pub fn new(document: &'w Document, settings: &'w Settings) -> Self {
        Self { document, settings, sizes: sizes(&settings.shapes()) }
    }

    pub fn document(&self, value: &impl Value) -> Grids {
        let held = self.value(value, Context::top(self.settings.purpose));
        if held.lacks_puzzle { vec![Err(self.no_puzzle(value.place()))] } else { held.grids }
    }

    pub fn row<V: Value>(&self, fields: Row<V>) -> Grids {
        self.record(fields, Context::top(self.settings.purpose)).grids
    }

    fn value<V: Value>(&self, value: &V, context: Context) -> Held {
        if context.depth > MAX_DEPTH {
            let error = self.document.error(value.place(), "this is nested too deeply");
            return vec![Err(error)].into();
        }
        match value.open() {
            Content::Text(text) => self.text(&text, value.place(), context).into(),
            Content::List(items) => self.list(&items, value.place(), context),
            Content::Map(fields) => match fpuzzles::read(&fields, value.place(), self.document) {
                Some(grid) => vec![grid].into(),
                None => self.map(fields, context),
            },
        }
    }

    fn map<V: Value>(&self, mut fields: Vec<(String, V)>, context: Context) -> Held {
        if let Err(error) = ipuz::check(&fields, self.document) {
            return vec![Err(error)].into();
        }
        if columns::is_numbered(&fields) {
            let items: Vec<V> = fields.into_iter().map(|(_, item)| item).collect();
            return self.each_item(&items, context);
        }
        let rows = match context.depth {
            ..=MAX_DEPTH_OF_TABLE => {
                columns::take_rows(&mut fields, |column| self.has_puzzles(column, context))
            }
            _ => Vec::new(),
        };
        let others = fields
            .into_iter()
            .map(|(name, value)| (rules::role(&name, &value, self.document), value));
        let mut held = self.record(others.collect(), context);
        if !rows.is_empty() {
            held.lacks_puzzle = false;
            for row in rows {
                held.grids.extend(self.row_of_table(row, context));
            }
            held.apply_rules();
        }
        held
    }

    /// Whether a value's items are grids, and not the rows of one.
    fn has_puzzles<V: Value>(&self, column: &V, context: Context) -> bool {
        let context = context.of_field(Role::Other, self.settings.purpose);
        // The items of a list that gives one grid are its rows.
        let least = if let Content::List(_) = column.open() { 2 } else { 1 };
        self.value(column, context).grids.len() >= least
    }

    /// A row with no puzzle is an error, so that the others keep their places.
    fn row_of_table<V: Value>(&self, row: Row<V>, context: Context) -> Grids {
        let Some(place) = row.first().map(|(_, cell)| cell.place()) else { return Vec::new() };
        let grids = self.record(row, context.of_item()).grids;
        if grids.is_empty() { vec![Err(self.no_puzzle(place))] } else { grids }
    }

    fn record<V: Value>(&self, fields: Row<V>, context: Context) -> Held {
        let mut held = match rules::read(&fields, self.document) {
            Ok(rules) => Held { rules, ..Held::default() },
            Err(refusal) => Held { refusal: Some(refusal), ..Held::default() },
        };
        let with_grids = match self.settings_for(&held.rules) {
            Some(settings) => {
                Walk::new(self.document, &settings).grid_fields(fields, context, &mut held)
            }
            None => self.grid_fields(fields, context, &mut held),
        };
        held.grids = record::puzzles(with_grids, self.settings.purpose);
        if self.settings.purpose == Purpose::Answers {
            return held.grids.into();
        }
        held.lacks_puzzle &= held.grids.is_empty();
        held.apply_rules();
        held
    }

    /// The settings that read a grid of an unusual size, if `rules` allow one.
    fn settings_for(&self, rules: &RuleLines) -> Option<Settings> {
        if rules.is_empty() || self.settings.shape.is_some() {
            return None;
        }
        let sizing = rules.sizing();
        let Some(shape) = sizing.shape() else {
            return sizing
                .has_no_boxes
                .then(|| Settings { allows_any_size: true, ..self.settings.clone() });
        };
        let is_unusual = !self.sizes.contains(&shape.size());
        is_unusual.then(|| Settings { shape: Some(shape), ..self.settings.clone() })
    }

    /// The fields that have grids. The rules within the others go to `held`.
    fn grid_fields<V: Value>(
        &self,
        fields: Row<V>,
        context: Context,
        held: &mut Held,
    ) -> Vec<GridField> {
        let mut with_grids = Vec::new();
        for (role, value) in fields {
            if matches!(role, Role::Remark | Role::Rule(_) | Role::BoxSide(_)) {
                continue;
            }
            let inner = self.value(&value, context.of_field(role, self.settings.purpose));
            let mut grids = held.take_rules(inner);
            held.lacks_puzzle |= role == Role::Puzzle && grids.is_empty();
            if grids.is_empty() && self.is_blank_answer(role, &value) {
                grids.push(Err(self.document.error(value.place(), GAP)));
            }
            if !grids.is_empty() {
                with_grids.push(GridField { role, grids });
            }
        }
        with_grids
    }

    /// Whether a field with no grid stands for an answer. The setter's solution must then not be
    /// tested in its place.
    fn is_blank_answer(&self, role: Role, value: &impl Value) -> bool {
        match (role, self.settings.purpose) {
            (_, Purpose::Puzzles) | (Role::Answer(Source::Setter), Purpose::WithAnswers) => false,
            (Role::Answer(Source::Setter), _) => is_null(value),
            (Role::Answer(Source::Solver), _) => !is_measure_or_flag(value),
            _ => matches!(role, Role::Answer(_)),
        }
    }

    fn list<V: Value>(&self, items: &[V], place: Range<usize>, context: Context) -> Held {
        if let Some(grid) = array::read(items, &self.sizes, context.is_expected, self.document) {
            return vec![grid].into();
        }
        if let Some(rows) = self.joined_rows(items) {
            return self.text(&rows, place, context).into();
        }
        let mut held = self.each_item(items, context);
        // Rows of unequal length, say. The reading of free layouts names the one at fault.
        let written = &self.document.text[place.clone()];
        let is_array = written.starts_with('[') && !written.contains('{');
        if held.grids.is_empty() && is_array && context.is_expected && context.depth == 1 {
            held.grids = self.text(written, place, context);
        }
        held
    }

    /// Among records or answers, one with no grid is an error, so that the others keep their places.
    fn each_item<V: Value>(&self, items: &[V], context: Context) -> Held {
        let mut held = Held::default();
        let mut grids_or_gaps = Vec::new();
        for item in items {
            let inner = self.value(item, context.of_item());
            let lacks_answer = context.lists_answers && inner.grids.is_empty() && !is_id(item);
            if lacks_answer || (inner.lacks_puzzle && context.is_expected) {
                grids_or_gaps.push(Err(item));
            }
            grids_or_gaps.extend(held.take_rules(inner).into_iter().map(Ok));
        }
        let gap = |item: &V| match context.lists_answers {
            true => Err(self.document.error(item.place(), GAP)),
            false => Err(self.no_puzzle(item.place())),
        };
        if grids_or_gaps.iter().any(Result::is_ok) {
            held.grids = grids_or_gaps.into_iter().map(|grid| grid.unwrap_or_else(gap)).collect();
        }
        held
    }

    fn no_puzzle(&self, place: Range<usize>) -> ReadError {
        self.document.error(place, "this record has no sudoku")
    }

    /// The items as lines, if they are as many as a grid's rows, and each is too short for a puzzle.
    fn joined_rows<V: Value>(&self, items: &[V]) -> Option<String> {
        if !self.sizes.contains(&items.len()) {
            return None;
        }
        let rows: Vec<Cow<'_, str>> = items.iter().map(Value::text).collect::<Option<_>>()?;
        let is_row = |row: &Cow<'_, str>| (items.len()..CLASSIC_CELLS).contains(&row.len());
        // A 4×4 puzzle is as long as a row of a 16×16 one, but has no symbol past 4.
        let is_small_puzzle = |row: &Cow<'_, str>| {
            row.len() == SHORTEST_PUZZLE && row.bytes().all(|c| b".01234".contains(&c))
        };
        let are_rows = rows.iter().all(is_row) && !rows.iter().all(is_small_puzzle);
        are_rows.then(|| rows.join("\n"))
    }

    fn text(&self, text: &str, place: Range<usize>, context: Context) -> Grids {
        let text = text.trim_matches(['\r', '\n']);
        if text.len() < SHORTEST_PUZZLE {
            return Vec::new();
        }
        let number = self.document.line_at(place.start);
        if text.len() == CLASSIC_CELLS
            && self.settings.shape.is_none()
            && let Some(puzzle) = fast_path::read(text.as_bytes())
        {
            return vec![Ok(Sheet::new(number, puzzle.givens))];
        }
        if let Some(sheet) = opensudoku::read(text, number) {
            return vec![Ok(sheet)];
        }
        let mut grids = match fpuzzles::read_text(text, number) {
            Some(grid) => vec![grid],
            None => self.free_text(text, number, context),
        };
        for grid in &mut grids {
            if let Err(error) = grid {
                *error = self.document.locate(error, place.clone());
            }
        }
        grids
    }

    fn free_text(&self, text: &str, number: usize, context: Context) -> Grids {
        if !text.contains('\n') {
            let line = Line::new(number, text);
            let may_be_broken = context.is_expected && line.digits_and_dots() >= SHORTEST_PUZZLE;
            match line::read(&line, &self.sizes, Purpose::Puzzles) {
                Err(error) => return vec![Err(error)],
                Ok(sheets) if sheets.is_empty() && may_be_broken => {}
                Ok(sheets) => return sheets.into_iter().map(Ok).collect(),
            }
        }
        let lines = text.lines().map(|line| (number, line));
        let mut grids = layout::read_apart(lines, self.settings, context.is_puzzle);
        let is_prose = text.bytes().filter(u8::is_ascii_digit).count() < SHORTEST_PUZZLE;
        if grids.iter().all(Result::is_err) && (!context.is_expected || is_prose) {
            grids.clear();
        }
        grids
    }
}

fn is_null(value: &impl Value) -> bool {
    value.text().is_some_and(|text| matches!(text.trim(), "" | "null"))
}

/// As in `"attempt": 2`. A solver that has failed may give 0 or -1.
fn is_measure_or_flag(value: &impl Value) -> bool {
    let Some(text) = value.text() else { return false };
    let is_positive = text.trim().parse().is_ok_and(|number: f64| number > 0.0);
    (is_positive && text.len() < SHORTEST_PUZZLE) || is_among("true false", text.trim())
}

/// Whether an item is a word with a figure in it.
fn is_id(item: &impl Value) -> bool {
    item.text().is_some_and(|text| text.contains(char::is_numeric) && !text.contains(' '))
}

impl Held {
    /// Adds the rules of a value within this one, and gives its grids.
    fn take_rules(&mut self, inner: Self) -> Grids {
        self.rules.extend(&inner.rules);
        self.refusal = self.refusal.take().or(inner.refusal);
        inner.grids
    }

    /// Gives the rules to the grids, if there are any.
    fn apply_rules(&mut self) {
        if self.grids.is_empty() {
            return;
        }
        let rules = std::mem::take(&mut self.rules);
        let refusal = self.refusal.take();
        for grid in &mut self.grids {
            match (&mut *grid, &refusal) {
                (_, Some(error)) => *grid = Err(error.clone()),
                (Ok(sheet), None) => sheet.rules.extend(&rules),
                (Err(_), None) => {}
            }
        }
    }
}
