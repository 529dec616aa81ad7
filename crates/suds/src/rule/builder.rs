//! Gathers a puzzle's rules, and checks each as it comes.

use dlx_core::Diagnostic;

use super::arguments::Arguments;
use super::entry::{Source, StatedRule};
use super::form::Form;
use super::names::{find_line, keys_help, variants_help};
use super::parse::Parser;
use super::set::{Rules, SharedRules};
use super::table::TABLE;
use super::variant::Variant;
use super::wording::VARIANT_KEY;
use crate::model::{Geometry, Shape};
use crate::text::{ReadError, Token};

/// A dot on every edge of a 25×25 grid is 1,200 rules.
const MOST_RULES: usize = 5_000;
/// The most cells that the rules may list between them. Some rules look at all of their kind.
const MOST_CELLS: usize = 100_000;

pub(crate) struct RulesBuilder {
    geometry: Geometry,
    /// In the order that they came.
    stated: Vec<StatedRule>,
    listed_cells: usize,
}

impl RulesBuilder {
    /// Starts with some variants. The error is the first objection to the boxes.
    pub fn new(box_shape: Shape, variants: &[Variant]) -> Result<Self, String> {
        let geometry = Geometry::new(box_shape);
        let mut builder = Self { geometry, stated: Vec::new(), listed_cells: 0 };
        for &variant in variants {
            builder.add_variant(variant)?;
        }
        Ok(builder)
    }

    /// Adds a rule, unless there is an objection to it.
    pub fn add(&mut self, rule: StatedRule) -> Result<(), String> {
        self.listed_cells += rule.arguments.cells.len();
        if self.stated.len() == MOST_RULES || self.listed_cells > MOST_CELLS {
            return Err(format!(
                "a puzzle is limited to {MOST_RULES} rules, with {MOST_CELLS} cells between them"
            ));
        }
        if let Some(objection) = rule.among(self.geometry, &self.stated).objection() {
            return Err(objection);
        }
        self.stated.push(rule);
        Ok(())
    }

    /// Adds what a rule line says: `key` stands before its colon, and `words` after.
    pub fn add_line(&mut self, key: Token<'_>, words: &[Token<'_>]) -> Result<(), ReadError> {
        if key.is(VARIANT_KEY) {
            return self.add_variant_line(key, words);
        }
        let Some((entry, syntax)) = find_line(key.text) else {
            let error = key.error(format!("there is no rule `{}`", key.written()));
            return Err(error.with_help(format!("{}; start a note with `#`", keys_help())));
        };
        let with_example = |error: ReadError| match syntax.form {
            Form::Labels => error,
            _ => error.with_help(format!("an example is `{}: {}`", entry.name(), syntax.example)),
        };
        let parser = Parser { key, words, geometry: self.geometry };
        let arguments = parser.arguments(syntax.form).map_err(with_example)?;
        let text = spanning(key, *words.last().unwrap_or(&key)).written();
        let source = Some(Source { line: key.line.number, text });
        self.add(StatedRule { entry, arguments, source }).map_err(|objection| key.error(objection))
    }

    /// Fails if the rules are lowered to too much.
    pub fn build(mut self) -> Result<SharedRules, ReadError> {
        let place = |rule: &StatedRule| TABLE.iter().position(|entry| entry == rule.entry);
        self.stated.sort_by_cached_key(place);
        Ok(Rules::new(self.geometry, self.stated)?.into())
    }

    fn add_variant_line(&mut self, key: Token<'_>, words: &[Token<'_>]) -> Result<(), ReadError> {
        if words.is_empty() {
            return Err(key.error("this names no variant").with_help(variants_help()));
        }
        let mut rest = words;
        while let Some(name) = take_variant_name(&mut rest) {
            let variant = name.written().parse().map_err(|unknown: Diagnostic| {
                name.error(unknown.message()).with_help(unknown.help().unwrap_or_default())
            })?;
            self.add_variant(variant).map_err(|objection| name.error(objection))?;
        }
        Ok(())
    }

    /// A variant that is named twice counts once.
    fn add_variant(&mut self, variant: Variant) -> Result<(), String> {
        let entry = variant.entry();
        if self.stated.iter().any(|rule| rule.entry == entry) {
            return Ok(());
        }
        self.add(StatedRule::new(entry, Arguments::default()))
    }
}

/// Takes the first name from the words of a `variant:` line. It may be two words, as `anti king`
/// is, or have a `+` after it, which is part of no word.
fn take_variant_name<'l>(words: &mut &[Token<'l>]) -> Option<Token<'l>> {
    let is_variant = |name: &Token<'_>| name.written().parse::<Variant>().is_ok();
    let &first = words.split_off_first()?;
    if let Some(both) = words.first().map(|&second| spanning(first, second)).filter(is_variant) {
        words.split_off_first();
        return Some(both);
    }
    let end = first.range().end;
    let has_plus = first.line.ascii.get(end) == Some(&b'+');
    let with_plus = has_plus.then(|| first.line.token(first.at..end + 1));
    Some(with_plus.filter(is_variant).unwrap_or(first))
}

/// The text from one word to a later one on the same line.
fn spanning<'l>(first: Token<'l>, last: Token<'_>) -> Token<'l> {
    first.line.token(first.at..last.range().end)
}
