//! The rules of one puzzle, and all that follows from their entries in the table.

use std::ops::Deref;
use std::sync::{Arc, LazyLock, OnceLock};

use dlx_core::Diagnostic;
use dlx_core::propagate::Propagator;

use super::entry::{Rule, StatedRule};
use super::names::{BOX_KEY, SIZE_KEY, variant_line};
use super::table::sets_boxes;
use super::variant::Variant;
use crate::constraint::{Constraints, HouseKind};
use crate::model::{Figure, Geometry, Grid, Shape};
use crate::text::ReadError;

/// The most [bulk](Constraints::bulk_since) that a puzzle's rules may have. Its matrix then takes a
/// gigabyte or two. A sum over all the cells of a 16×16 grid is 4 million.
const MOST_BULK: usize = 10_000_000;

#[derive(Debug)]
pub(crate) struct Rules {
    /// In the table's order, and within an entry in the order of their lines.
    stated: Vec<StatedRule>,
    /// Rows, columns and boxes, and what the stated rules are lowered to.
    pub constraints: Constraints,
    /// For each cage of the constraints, the place in `stated` of the rule that it came from.
    cage_origins: Vec<usize>,
    /// The same for each condition.
    condition_origins: Vec<usize>,
    /// Where the encoder keeps the matrix's rows, so that puzzles with these rules share them.
    pub encoded_rows: OnceLock<Vec<Vec<usize>>>,
    /// Where the solver keeps its plans, likewise.
    pub propagator: OnceLock<Propagator>,
}

impl Rules {
    /// Fails if the rules are lowered to too much.
    pub(super) fn new(geometry: Geometry, stated: Vec<StatedRule>) -> Result<Self, ReadError> {
        let mut rules = Self::unlowered(geometry, stated);
        let mut bulk = 0;
        for index in 0..rules.stated.len() {
            let before = rules.constraints.counts();
            rules.lower(index);
            bulk += rules.constraints.bulk_since(before);
            if bulk > MOST_BULK {
                return Err(rules.too_large(index));
            }
        }
        rules.constraints.drop_repeated_pairs();
        Ok(rules)
    }

    fn unlowered(geometry: Geometry, stated: Vec<StatedRule>) -> Self {
        Self {
            stated,
            constraints: Constraints::plain(geometry),
            cage_origins: Vec::new(),
            condition_origins: Vec::new(),
            encoded_rows: OnceLock::new(),
            propagator: OnceLock::new(),
        }
    }

    fn lower(&mut self, index: usize) {
        let rule = self.stated[index].among(self.geometry(), &self.stated);
        (rule.entry.lower)(rule, &mut self.constraints);
        self.cage_origins.resize(self.constraints.cages.len(), index);
        self.condition_origins.resize(self.constraints.conditions.len(), index);
    }

    /// The places of the rules that only forbid grids. The others say what the boxes are.
    pub fn removable(&self) -> Vec<usize> {
        (0..self.stated.len()).filter(|&index| !sets_boxes(self.stated[index].entry)).collect()
    }

    /// These rules, with the line at this place deleted. It fails as [`new`](Self::new) does, since
    /// a negative rule grows where a dot was.
    pub fn without(&self, index: usize) -> Result<SharedRules, ReadError> {
        let mut stated = self.stated.clone();
        stated.remove(index);
        Ok(Self::new(self.geometry(), stated)?.into())
    }

    /// These rules, with constraints for only the boxes and the rules at the places `kept`, which
    /// ascend. The rest are still seen by those: a dot that is not enforced lifts a negative rule.
    pub fn enforcing(&self, kept: &[usize]) -> SharedRules {
        let mut rules = Self::unlowered(self.geometry(), self.stated.clone());
        for (index, stated) in self.stated.iter().enumerate() {
            if sets_boxes(stated.entry) || kept.binary_search(&index).is_ok() {
                rules.lower(index);
            }
        }
        rules.constraints.drop_repeated_pairs();
        rules.into()
    }

    /// The rule at this place, as it was written or else as it prints.
    pub fn written(&self, index: usize) -> String {
        match &self.stated[index].source {
            Some(source) => source.text.clone(),
            None => self.rule(index).line(),
        }
    }

    fn too_large(&self, index: usize) -> ReadError {
        let message = format!(
            "with this rule, the puzzle's tables pass the limit of {} million entries",
            MOST_BULK / 1_000_000
        );
        let line = self.stated[index].source.as_ref().map_or(1, |source| source.line);
        let text = self.written(index);
        ReadError::new(line, &text, Diagnostic::new(0..text.len(), message))
    }

    pub fn geometry(&self) -> Geometry {
        self.constraints.geometry
    }

    /// The stated rules, in the table's order.
    pub fn iter(&self) -> impl Iterator<Item = Rule<'_>> {
        (0..self.stated.len()).map(|index| self.rule(index))
    }

    fn rule(&self, index: usize) -> Rule<'_> {
        self.stated[index].among(self.geometry(), &self.stated)
    }

    /// The place of the rule that the cage with this index came from.
    pub fn origin_of_cage(&self, cage: usize) -> usize {
        self.cage_origins[cage]
    }

    /// The place of the rule that the condition with this index came from.
    pub fn origin_of_condition(&self, condition: usize) -> usize {
        self.condition_origins[condition]
    }

    /// The rule that the cage with this index came from.
    pub fn rule_of_cage(&self, cage: usize) -> Rule<'_> {
        self.rule(self.cage_origins[cage])
    }

    /// The rule that the condition with this index came from.
    pub fn rule_of_condition(&self, condition: usize) -> Rule<'_> {
        self.rule(self.condition_origins[condition])
    }

    /// `the thermometer at r1c3`, for the condition with this index.
    pub fn name_of_condition(&self, condition: usize) -> String {
        let first_cell = self.constraints.conditions[condition].cells()[0];
        self.rule_of_condition(condition).name_at(first_cell)
    }

    /// Whether there are only rows, columns and boxes.
    pub fn is_plain(&self) -> bool {
        self.stated.is_empty()
    }

    /// Whether any relabelling of the digits turns a solution of the empty grid into another.
    pub fn treat_digits_alike(&self) -> bool {
        self.stated.iter().all(|stated| stated.entry.treats_digits_alike)
    }

    /// Whether each box holds every digit.
    pub fn have_boxes(&self) -> bool {
        self.constraints.box_kind() == Some(HouseKind::Box)
    }

    /// How a grid breaks the first stated rule that it breaks. Its rows, columns and boxes are not
    /// looked at.
    pub fn breach(&self, grid: &Grid) -> Option<String> {
        self.iter().find_map(|rule| rule.breach(grid))
    }

    pub fn variants(&self) -> impl Iterator<Item = Variant> {
        self.stated.iter().filter_map(|stated| stated.entry.variant())
    }

    /// Each different sentence that tells a player of a rule, with the figures of the first rule
    /// that it is about.
    pub fn statements(&self) -> Vec<(String, Vec<Figure>)> {
        let mut statements: Vec<(String, Vec<Figure>)> = Vec::new();
        for rule in self.iter() {
            let sentence = (rule.entry.statement)(rule);
            if statements.iter().all(|(earlier, _)| *earlier != sentence) {
                statements.push((sentence, rule.figures()));
            }
        }
        statements
    }

    pub fn figures(&self) -> Vec<Figure> {
        self.iter().flat_map(Rule::figures).collect()
    }

    /// The rule lines, each with its line end: the variants, any unusual boxes, and then a line
    /// for each rule.
    pub fn lines(&self) -> String {
        let mut lines = String::new();
        if self.variants().next().is_some() {
            lines += &format!("{}\n", variant_line(self.variants()));
        }
        let box_shape = self.geometry().box_shape;
        if box_shape.is_boxless() {
            lines += &format!("{SIZE_KEY}: {}\n", box_shape.size());
        } else if !box_shape.is_usual() {
            lines += &format!("{BOX_KEY}: {box_shape}\n");
        }
        for rule in self.iter().filter(|rule| rule.entry.variant().is_none()) {
            lines += &format!("{}\n", rule.line());
        }
        lines
    }
}

/// The lines say all that there is to say of the stated rules, and the rest follows from those.
impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.geometry() == other.geometry() && self.lines() == other.lines()
    }
}

impl Eq for Rules {}

/// Rules that many puzzles hold. The classic ones need no reference count, which threads would
/// contend for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SharedRules {
    Classic,
    Other(Arc<Rules>),
}

impl From<Rules> for SharedRules {
    fn from(rules: Rules) -> Self {
        if rules.geometry().box_shape == Shape::CLASSIC && rules.is_plain() {
            Self::Classic
        } else {
            Self::Other(Arc::new(rules))
        }
    }
}

impl Deref for SharedRules {
    type Target = Rules;

    fn deref(&self) -> &Rules {
        static CLASSIC: LazyLock<Rules> =
            LazyLock::new(|| Rules::unlowered(Geometry::new(Shape::CLASSIC), Vec::new()));
        match self {
            Self::Classic => &CLASSIC,
            Self::Other(rules) => rules,
        }
    }
}
