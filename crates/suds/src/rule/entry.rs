//! What the rule table says of each kind of rule.

use std::any::Any;
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use super::arguments::Arguments;
use super::variant::Variant;
use crate::constraint::Constraints;
use crate::model::{Figure, Geometry, Grid, Shape};
use crate::text::ReadError;

/// A kind of rule.
#[derive(Debug)]
pub(crate) struct Entry {
    /// All are read, in any letter case. The first is printed.
    pub names: &'static [&'static str],
    pub syntax: Syntax,
    /// What a player is told, who has only the picture of the grid.
    pub statement: &'static str,
    /// Whether a grid that obeys the rule still does so after any relabelling of its digits. The
    /// generator takes short cuts that are wrong otherwise.
    pub treats_digits_alike: bool,
}

/// How a kind of rule is written, and so how one is made.
#[derive(Debug)]
pub(crate) enum Syntax {
    /// Its name, in a `variant:` line.
    Variant(Variant, fn() -> Box<dyn Rule>),
    /// A line of its own: its name, a colon and its arguments.
    Line(LineSyntax),
}

#[derive(Debug)]
pub(crate) struct LineSyntax {
    /// Arguments for a 9×9 grid, as [`Rule::arguments`] writes them.
    pub example: &'static str,
    pub read: ReadRule,
    /// Whether the arguments are a grid, which may be written with a row on each line.
    pub spans_lines: bool,
    pub genre: Option<Genre>,
}

/// Makes a rule from its line. The second argument is the rules of that kind on earlier lines.
pub(crate) type ReadRule = fn(&Arguments<'_>, &[Box<dyn Rule>]) -> Result<Box<dyn Rule>, ReadError>;

/// What puzzles with a rule are called, such as `killer`. People try that in a `variant:` line.
#[derive(Debug)]
pub(crate) struct Genre {
    pub name: &'static str,
    /// What to tell them.
    pub help: &'static str,
}

/// One rule of a puzzle, with its arguments.
///
/// The bounds are those that a `Puzzle` has, which holds its rules.
pub(crate) trait Rule: Any + Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    /// The rule's meaning, as a plain test: how the digits of a grid break it, if they do. The grid
    /// may have blanks. Tests hold [`lower`](Self::lower) to this.
    fn breach(&self, grid: &Grid, geometry: Geometry) -> Option<String>;

    /// Whether it takes the place of the rule that each box holds every digit.
    fn replaces_boxes(&self) -> bool {
        false
    }

    /// Adds general constraints that allow exactly the grids that obey it.
    fn lower(&self, constraints: &mut Constraints);

    /// What it adds to a picture of the grid.
    fn figures(&self, geometry: Geometry) -> Vec<Figure>;

    /// What follows the colon of its line. A variant has nothing.
    fn arguments(&self, _geometry: Geometry) -> String {
        String::new()
    }

    /// Why it cannot be had with boxes of this shape, if it cannot.
    fn objection(&self, _box_shape: Shape) -> Option<String> {
        None
    }
}

impl Entry {
    pub fn name(&self) -> &'static str {
        self.names[0]
    }

    pub fn variant(&self) -> Option<Variant> {
        match self.syntax {
            Syntax::Variant(variant, _) => Some(variant),
            Syntax::Line(_) => None,
        }
    }

    pub fn line_syntax(&self) -> Option<&LineSyntax> {
        match &self.syntax {
            Syntax::Variant(..) => None,
            Syntax::Line(syntax) => Some(syntax),
        }
    }
}

impl LineSyntax {
    /// The syntax of most rules, which take one line and name no genre.
    pub const fn new(example: &'static str, read: ReadRule) -> Self {
        Self { example, read, spans_lines: false, genre: None }
    }
}

impl dyn Rule {
    /// The rule as its own type, if that is `T`.
    pub fn downcast<T: Rule>(&self) -> Option<&T> {
        let any: &dyn Any = self;
        any.downcast_ref()
    }
}
