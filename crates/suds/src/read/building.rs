//! Makes a puzzle of a sheet: settles its boxes, and builds its rules.

use super::settings::{Purpose, Settings};
use super::sheet::Sheet;
use super::sheet::keyed::REGIONS_KEY;
use super::sheet::rule_lines::RuleLines;
use super::sheet::walls::Walls;
use crate::model::{Notes, Shape};
use crate::puzzle::Puzzle;
use crate::rule::{RulesBuilder, SharedRules};
use crate::text::ReadError;

#[derive(Default)]
pub(super) struct Builder {
    /// The last rules that were built, which the next puzzle is likely to share.
    built: Option<(RuleLines, SharedRules)>,
}

impl Builder {
    /// Whether a sheet has rule lines that the last puzzle did not, and so is no answer to that.
    pub fn has_new_rules(&self, sheet: &Sheet) -> bool {
        let is_shared = self.built.as_ref().is_some_and(|(lines, _)| *lines == sheet.rules);
        !sheet.rules.is_empty() && (!is_shared || sheet.notes.metadata.is_some())
    }

    pub fn puzzle(&mut self, mut sheet: Sheet, settings: &Settings) -> Result<Puzzle, ReadError> {
        if settings.purpose == Purpose::Answers {
            // An answer is held to its puzzle's rules, whatever is written or drawn round it.
            sheet.rules = RuleLines::default();
            sheet.walls = Walls::Usual;
        }
        let shape = box_shape(&sheet, settings)?;
        let rules = match &self.built {
            Some((lines, rules))
                if *lines == sheet.rules && rules.geometry().box_shape == shape =>
            {
                rules.clone()
            }
            _ => build_rules(&sheet, shape, settings)?,
        };
        if shape.is_boxless() && rules.have_boxes() && settings.purpose != Purpose::Answers {
            let size = shape.size();
            let error = sheet.error(&format!("a {size}×{size} grid cannot be cut into boxes"));
            return Err(error.with_help("write a `regions:` line, or `variant: no-boxes`"));
        }
        self.built = Some((sheet.rules, rules.clone()));
        let has_notes = sheet.notes != Notes::default();
        let notes = if has_notes { Some(Box::new(sheet.notes)) } else { None };
        Ok(Puzzle { rules, givens: sheet.givens, notes })
    }
}

/// The boxes that the caller or a rule line gives, or else the drawn ones, or else the usual ones.
fn box_shape(sheet: &Sheet, settings: &Settings) -> Result<Shape, ReadError> {
    let size = sheet.givens.size();
    if let Some((stated, word)) = sheet.rules.size()?
        && stated != size
    {
        return Err(word.error(format!("this size is {stated}, but the grid is {size}×{size}")));
    }
    let drawn = match &sheet.walls {
        Walls::Irregular(error) if !sheet.rules.has(REGIONS_KEY) => return Err(error.clone()),
        Walls::Boxes(shape) => Some(*shape),
        _ => None,
    };
    let Some((stated, word)) = sheet.rules.box_shape()? else {
        if let Some(asked) = settings.shape.filter(|asked| asked.size() != size) {
            return Err(sheet.error(&format!("boxes of {asked} do not suit a {size}×{size} grid")));
        }
        let shape = settings.shape.or(drawn).or_else(|| Shape::of_any_size(size));
        return Ok(shape.expect("only the allowed sizes are read"));
    };
    if stated.size() != size {
        return Err(word.error(format!("boxes of {stated} do not suit a {size}×{size} grid")));
    }
    match settings.shape {
        Some(asked) if asked != stated => {
            Err(word.error(format!("these boxes are {stated}, but {asked} were asked for")))
        }
        _ => Ok(stated),
    }
}

/// The reader's own variants and the sheet's rule lines.
fn build_rules(sheet: &Sheet, shape: Shape, settings: &Settings) -> Result<SharedRules, ReadError> {
    let mut rules = RulesBuilder::new(shape, &settings.variants)
        .map_err(|objection| sheet.error(&objection))?;
    sheet.rules.add_to(&mut rules)?;
    rules.build()
}
