//! Finds the puzzles in a value, each with the rules that the fields round it state.

use std::borrow::Cow;
use std::ops::Range;

use super::document::Document;
use super::record::{self, GridField, Grids};
use super::value::{Content, Value};
use super::{array, ipuz, opensudoku};
use crate::model::CLASSIC_CELLS;
use crate::read::layout;
use crate::read::line::fields::SHORTEST_PUZZLE;
use crate::read::line::{self, fast_path};
use crate::read::settings::{Purpose, Settings, sizes};
use crate::read::sheet::mentions::Mention;
use crate::read::sheet::roles::{Role, RuleRole};
use crate::read::sheet::rule_lines::RuleLines;
use crate::read::sheet::{Sheet, rule_fields};
use crate::rule::Variant;
use crate::text::{Line, ReadError};

/// Real files are a third as deep. Each level is parsed again when it is opened, so this bounds the
/// time as well as the stack.
pub(super) const MAX_DEPTH: usize = 24;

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
}

impl Context {
    const TOP: Self = Self { depth: 0, is_expected: true };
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
        let held = self.value(value, Context::TOP);
        if held.lacks_puzzle { vec![Err(self.no_puzzle(value))] } else { held.grids }
    }

    pub fn row<V: Value>(&self, fields: Vec<(Role, V)>) -> Grids {
        self.record(fields, Context::TOP).grids
    }

    fn value<V: Value>(&self, value: &V, context: Context) -> Held {
        if context.depth > MAX_DEPTH {
            return vec![Err(self.document.error(value.place(), "this is nested too deeply"))]
                .into();
        }
        match value.open() {
            Content::Text(text) => self.text(&text, value.place(), context).into(),
            Content::List(items) => self.list(&items, value.place(), context),
            Content::Map(fields) => {
                if let Err(error) = ipuz::check(&fields, self.document) {
                    return vec![Err(error)].into();
                }
                let fields = fields.into_iter().map(|(name, value)| (Role::of(&name), value));
                self.record(fields.collect(), context)
            }
        }
    }

    fn record<V: Value>(&self, fields: Vec<(Role, V)>, context: Context) -> Held {
        let mut held = Held::default();
        for (role, value) in &fields {
            if let Role::Rule(role) = role {
                self.add_rules(*role, value, &mut held);
            }
        }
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

    /// The settings that read a grid of an unusual size, if `rules` state its boxes.
    fn settings_for(&self, rules: &RuleLines) -> Option<Settings> {
        let (shape, _) = rules.box_shape().ok()??;
        let is_unusual = self.settings.shape.is_none() && !self.sizes.contains(&shape.size());
        is_unusual.then(|| Settings { shape: Some(shape), ..self.settings.clone() })
    }

    /// The fields that have grids. The rules within the others go to `held`.
    fn grid_fields<V: Value>(
        &self,
        fields: Vec<(Role, V)>,
        context: Context,
        held: &mut Held,
    ) -> Vec<GridField> {
        let mut with_grids = Vec::new();
        for (role, value) in fields {
            if matches!(role, Role::Remark | Role::Rule(_)) {
                continue;
            }
            let is_expected = role != Role::Other;
            let inner = self.value(&value, Context { depth: context.depth + 1, is_expected });
            let grids = held.take_rules(inner);
            held.lacks_puzzle |= role == Role::Puzzle && grids.is_empty();
            // A blank answer is no reason to test the setter's solution in its place.
            if !grids.is_empty() || role == Role::Answer {
                with_grids.push(GridField { role, grids });
            }
        }
        with_grids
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

    /// Among records, one with no puzzle is an error, so that the others keep their places.
    fn each_item<V: Value>(&self, items: &[V], context: Context) -> Held {
        let mut held = Held::default();
        let mut grids_or_gaps = Vec::new();
        for item in items {
            let inner = self.value(item, Context { depth: context.depth + 1, ..context });
            if inner.lacks_puzzle && context.is_expected {
                grids_or_gaps.push(Err(item));
            }
            grids_or_gaps.extend(held.take_rules(inner).into_iter().map(Ok));
        }
        if grids_or_gaps.iter().any(Result::is_ok) {
            let or_error = |grid: Result<_, _>| grid.unwrap_or_else(|gap| Err(self.no_puzzle(gap)));
            held.grids = grids_or_gaps.into_iter().map(or_error).collect();
        }
        held
    }

    fn no_puzzle(&self, value: &impl Value) -> ReadError {
        self.document.error(value.place(), "this record has no sudoku")
    }

    /// The items as lines, if they are as many as a grid's rows, and each is too short for a puzzle.
    fn joined_rows<V: Value>(&self, items: &[V]) -> Option<String> {
        if !self.sizes.contains(&items.len()) {
            return None;
        }
        let rows: Vec<Cow<'_, str>> = items.iter().map(Value::text).collect::<Option<_>>()?;
        let is_row = |row: &Cow<'_, str>| (items.len()..CLASSIC_CELLS).contains(&row.len());
        rows.iter().all(is_row).then(|| rows.join("\n"))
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
        let mut grids = self.free_text(text, number, context);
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
        let mut grids = layout::read_apart(text.lines().map(|line| (number, line)), self.settings);
        let is_prose = text.bytes().filter(u8::is_ascii_digit).count() < SHORTEST_PUZZLE;
        if grids.iter().all(Result::is_err) && (!context.is_expected || is_prose) {
            grids.clear();
        }
        grids
    }

    fn add_rules<V: Value>(&self, role: RuleRole, value: &V, held: &mut Held) {
        let written = |value: &V| self.document.text[value.place()].to_owned();
        let item = |value: &V| value.text().map_or_else(|| written(value), Cow::into_owned);
        let is_on = |value: &V| !rule_fields::says_nothing(&item(value));
        let are_zones = role == RuleRole::Named(Mention::Foreign("zones"));
        let (role, items) = match value.open() {
            _ if are_zones && ipuz::are_diagonals(value) => {
                (RuleRole::Variants, vec![Variant::X.to_string()])
            }
            Content::Text(text) => (role, vec![text.into_owned()]),
            Content::List(_) if role == RuleRole::Line("regions") => (role, vec![written(value)]),
            Content::List(items) => (role, items.iter().map(item).collect()),
            Content::Map(mut fields) => {
                fields.retain(|(_, value)| is_on(value));
                (role, fields.into_iter().map(|(name, _)| name).collect())
            }
        };
        let number = self.document.line_at(value.place().start);
        for item in items {
            if let Err(refusal) = rule_fields::add(&mut held.rules, role, &item, number) {
                let error = refusal.at(|message| self.document.error(value.place(), message));
                held.refusal.get_or_insert(error);
                return;
            }
        }
    }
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
