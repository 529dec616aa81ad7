//! Gathers a puzzle's rules, and checks each as it comes.

use dlx_core::Diagnostic;

use super::arguments::Arguments;
use super::entry::{Rule, Syntax};
use super::names::{VARIANT_KEY, find_line, keys_help, variants_help};
use super::set::{Rules, SharedRules, StatedRule};
use super::table::TABLE;
use super::variant::Variant;
use crate::model::{Geometry, Shape};
use crate::text::{ReadError, Token};

pub(crate) struct RulesBuilder {
    geometry: Geometry,
    /// For each entry of the table, its rules in the order that they came.
    by_entry: Vec<Vec<Box<dyn Rule>>>,
}

impl RulesBuilder {
    /// Starts with some variants. The error is the first objection to the boxes.
    pub fn new(box_shape: Shape, variants: &[Variant]) -> Result<Self, String> {
        let by_entry = TABLE.iter().map(|_| Vec::new()).collect();
        let mut builder = Self { geometry: Geometry::new(box_shape), by_entry };
        for &variant in variants {
            builder.add_variant(variant)?;
        }
        Ok(builder)
    }

    /// Adds what a rule line says: `key` stands before its colon, and `words` after.
    pub fn add_line(&mut self, key: Token<'_>, words: &[Token<'_>]) -> Result<(), ReadError> {
        if key.is(VARIANT_KEY) {
            return self.add_variant_line(key, words);
        }
        let Some((index, syntax)) = find_line(key) else {
            let error = key.error(format!("there is no rule `{}`", key.written()));
            return Err(error.with_help(format!("{}; start a note with `#`", keys_help())));
        };
        let arguments = Arguments { key, words, geometry: self.geometry };
        let rule = (syntax.read)(&arguments, &self.by_entry[index])?;
        self.add(index, rule).map_err(|objection| key.error(objection))
    }

    pub fn build(self) -> SharedRules {
        let mut stated = Vec::new();
        for (entry, rules) in TABLE.iter().zip(self.by_entry) {
            stated.extend(rules.into_iter().map(|rule| StatedRule { entry, rule }));
        }
        Rules::new(self.geometry, stated).into()
    }

    fn add_variant_line(&mut self, key: Token<'_>, names: &[Token<'_>]) -> Result<(), ReadError> {
        if names.is_empty() {
            return Err(key.error("this names no variant").with_help(variants_help()));
        }
        for name in names {
            let variant = name.written().parse().map_err(|unknown: Diagnostic| {
                name.error(unknown.message()).with_help(unknown.help().unwrap_or_default())
            })?;
            self.add_variant(variant).map_err(|objection| name.error(objection))?;
        }
        Ok(())
    }

    /// A variant that is named twice counts once.
    fn add_variant(&mut self, variant: Variant) -> Result<(), String> {
        let index = variant.index();
        match TABLE[index].syntax {
            Syntax::Variant(_, make) if self.by_entry[index].is_empty() => self.add(index, make()),
            _ => Ok(()),
        }
    }

    fn add(&mut self, index: usize, rule: Box<dyn Rule>) -> Result<(), String> {
        if let Some(objection) = rule.objection(self.geometry.box_shape) {
            return Err(objection);
        }
        self.by_entry[index].push(rule);
        Ok(())
    }
}
