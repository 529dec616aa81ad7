//! What the rule table says of each kind of rule, and the rules that are made from that.

use super::arguments::Arguments;
use super::form::Form;
use super::sampler::Sampler;
use super::variant::Variant;
use crate::constraint::Constraints;
use crate::model::{Cell, Figure, Geometry, Grid};

/// A kind of rule.
#[derive(Debug)]
pub(crate) struct Entry {
    /// All are read, in any letter case. The first is printed.
    pub names: &'static [&'static str],
    /// What a sentence calls one, such as `thermometer`.
    pub noun: &'static str,
    pub syntax: Syntax,
    /// What a player is told, who has only the picture of the grid.
    pub statement: fn(Rule<'_>) -> String,
    /// Whether a grid that obeys the rule still does so after any relabelling of its digits. The
    /// generator takes short cuts that are wrong otherwise.
    pub treats_digits_alike: bool,
    /// Why a rule makes no sense, though its arguments have the right form.
    pub objection: Option<fn(Rule<'_>) -> Option<String>>,
    /// What one does, to follow its name: `rises from its bulb`.
    pub demand: fn(Rule<'_>) -> String,
    /// The rule's meaning, as a plain test: how the digits of a grid break it, if they do. The grid
    /// may have blanks. Tests hold `lower` to this.
    pub breach: fn(Rule<'_>, &Grid) -> Option<String>,
    /// Adds general constraints that allow exactly the grids that obey it.
    pub lower: fn(Rule<'_>, &mut Constraints),
    /// What it adds to a picture of the grid.
    pub figures: fn(Rule<'_>) -> Vec<Figure>,
    /// Where the generator tries to put one.
    pub sampler: Sampler,
}

/// How a kind of rule is written.
#[derive(Debug)]
pub(crate) enum Syntax {
    /// Its name, in a `variant:` line.
    Variant(Variant),
    /// A line of its own: its name, a colon and its arguments.
    Line(LineSyntax),
}

#[derive(Debug)]
pub(crate) struct LineSyntax {
    pub form: Form,
    /// Arguments for a 9×9 grid, as they are printed.
    pub example: &'static str,
    pub genre: Option<Genre>,
}

/// What puzzles with a rule are called, such as `killer`. People try that in a `variant:` line.
#[derive(Debug)]
pub(crate) struct Genre {
    pub name: &'static str,
    /// What to tell them.
    pub help: &'static str,
}

/// One rule, with its arguments.
#[derive(Clone, Debug)]
pub(crate) struct StatedRule {
    pub entry: &'static Entry,
    pub arguments: Arguments,
    /// Where it was read, if it was.
    pub source: Option<Source>,
}

/// A rule as it was written.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    /// From 1.
    pub line: usize,
    pub text: String,
}

/// A stated rule in its puzzle. Some rules mean nothing without the others.
#[derive(Clone, Copy)]
pub(crate) struct Rule<'r> {
    pub geometry: Geometry,
    pub entry: &'static Entry,
    pub arguments: &'r Arguments,
    /// Those of its arguments.
    pub cells: &'r [Cell],
    /// All the puzzle's rules.
    stated: &'r [StatedRule],
}

impl Entry {
    pub fn name(&self) -> &'static str {
        self.names[0]
    }

    pub fn variant(&self) -> Option<Variant> {
        match self.syntax {
            Syntax::Variant(variant) => Some(variant),
            Syntax::Line(_) => None,
        }
    }

    pub fn line_syntax(&self) -> Option<&LineSyntax> {
        match &self.syntax {
            Syntax::Variant(_) => None,
            Syntax::Line(syntax) => Some(syntax),
        }
    }

    /// That of its arguments. A variant has none.
    pub fn form(&self) -> Option<Form> {
        self.line_syntax().map(|syntax| syntax.form)
    }
}

/// A variant may have the same name as a line, as `x` has.
impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name() && self.variant() == other.variant()
    }
}

impl Syntax {
    /// The syntax of most rules, which name no genre.
    pub const fn line(form: Form, example: &'static str) -> Self {
        Self::Line(LineSyntax { form, example, genre: None })
    }
}

impl StatedRule {
    pub fn new(entry: &'static Entry, arguments: Arguments) -> Self {
        Self { entry, arguments, source: None }
    }

    /// This rule in a puzzle that has `stated`.
    pub fn among<'r>(&'r self, geometry: Geometry, stated: &'r [Self]) -> Rule<'r> {
        let Self { entry, arguments, .. } = self;
        Rule { geometry, entry, arguments, cells: &arguments.cells, stated }
    }
}

impl<'r> Rule<'r> {
    /// The number of rows, of columns and of digits.
    pub fn size(self) -> usize {
        self.geometry.size
    }

    /// The number that is written, or else the default, or else 0.
    pub fn number(self) -> usize {
        let default = || self.entry.form()?.default_number(self.size());
        self.arguments.number.or_else(default).unwrap_or(0)
    }

    /// The number that is written, or nothing.
    pub fn label(self) -> String {
        self.arguments.number.map(|number| number.to_string()).unwrap_or_default()
    }

    /// ` marked 4`, to follow its noun in a statement, if its figure has that label.
    pub fn marked(self) -> String {
        self.arguments.number.map(|number| format!(" marked {number}")).unwrap_or_default()
    }

    /// Its first cell and its last.
    pub fn ends(self) -> [Cell; 2] {
        [self.cells[0], self.cells[self.cells.len() - 1]]
    }

    /// The cells between its ends.
    pub fn inner(self) -> &'r [Cell] {
        &self.cells[1..self.cells.len() - 1]
    }

    /// Every two of its cells that are `steps` apart along it, in its order.
    pub fn cells_apart(self, steps: usize) -> impl Iterator<Item = [Cell; 2]> + use<'r> {
        let later = self.cells.iter().skip(steps);
        self.cells.iter().zip(later).map(|(&first, &second)| [first, second])
    }

    /// The puzzle's rules of one kind.
    pub fn all_of(self, entry: &Entry) -> impl Iterator<Item = Rule<'r>> {
        let of_kind = self.stated.iter().filter(move |stated| stated.entry == entry);
        of_kind.map(move |stated| stated.among(self.geometry, self.stated))
    }

    pub fn objection(self) -> Option<String> {
        self.entry.objection.and_then(|objection| objection(self))
    }

    pub fn breach(self, grid: &Grid) -> Option<String> {
        (self.entry.breach)(self, grid)
    }

    pub fn figures(self) -> Vec<Figure> {
        (self.entry.figures)(self)
    }
}
