//! The rules of one puzzle, and all that follows from their entries in the table.

use std::ops::Deref;
use std::sync::{Arc, LazyLock, OnceLock};

use super::entry::{Entry, Rule};
use super::names::{BOX_KEY, variant_line};
use super::variant::Variant;
use crate::constraint::Constraints;
use crate::model::{Figure, Geometry, Grid, Shape};

#[derive(Debug)]
pub(crate) struct Rules {
    /// In the table's order, and within an entry in the order of their lines.
    stated: Vec<StatedRule>,
    /// Rows, columns and boxes, and what the stated rules are lowered to.
    pub constraints: Constraints,
    /// Where the encoder keeps the matrix's rows, so that puzzles with these rules share them.
    pub encoded_rows: OnceLock<Vec<Vec<usize>>>,
}

#[derive(Debug)]
pub(super) struct StatedRule {
    pub entry: &'static Entry,
    pub rule: Box<dyn Rule>,
}

impl Rules {
    pub(super) fn new(geometry: Geometry, stated: Vec<StatedRule>) -> Self {
        let mut constraints = Constraints::plain(geometry);
        for StatedRule { rule, .. } in &stated {
            rule.lower(&mut constraints);
        }
        constraints.drop_repeated_pairs();
        Self { stated, constraints, encoded_rows: OnceLock::new() }
    }

    pub fn geometry(&self) -> Geometry {
        self.constraints.geometry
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
        !self.stated.iter().any(|stated| stated.rule.replaces_boxes())
    }

    /// How a grid breaks the first stated rule that it breaks. Its rows, columns and boxes are not
    /// looked at.
    pub fn breach(&self, grid: &Grid) -> Option<String> {
        self.stated.iter().find_map(|stated| stated.rule.breach(grid, self.geometry()))
    }

    pub fn variants(&self) -> impl Iterator<Item = Variant> {
        self.stated.iter().filter_map(|stated| stated.entry.variant())
    }

    /// Each different sentence that tells a player of a rule, with the figures of the first rule
    /// that it is about.
    pub fn statements(&self) -> Vec<(String, Vec<Figure>)> {
        let mut statements: Vec<(String, Vec<Figure>)> = Vec::new();
        for StatedRule { entry, rule } in &self.stated {
            let sentence = entry.statement.to_owned();
            if statements.iter().all(|(earlier, _)| *earlier != sentence) {
                statements.push((sentence, rule.figures(self.geometry())));
            }
        }
        statements
    }

    pub fn figures(&self) -> Vec<Figure> {
        self.stated.iter().flat_map(|stated| stated.rule.figures(self.geometry())).collect()
    }

    /// The rule lines, each with its line end: the variants, any unusual boxes, and then a line
    /// for each rule.
    pub fn lines(&self) -> String {
        let mut lines = String::new();
        if self.variants().next().is_some() {
            lines += &format!("{}\n", variant_line(self.variants()));
        }
        let box_shape = self.geometry().box_shape;
        if !box_shape.is_usual() {
            lines += &format!("{BOX_KEY}: {box_shape}\n");
        }
        for StatedRule { entry, rule } in &self.stated {
            if entry.line_syntax().is_some() {
                lines += &format!("{}: {}\n", entry.name(), rule.arguments(self.geometry()));
            }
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
            LazyLock::new(|| Rules::new(Geometry::new(Shape::CLASSIC), Vec::new()));
        match self {
            Self::Classic => &CLASSIC,
            Self::Other(rules) => rules,
        }
    }
}
