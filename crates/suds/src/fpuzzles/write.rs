//! Writes a puzzle as a link to play.

use serde_json::{Map, Value, json};

use super::drawings;
use super::keys::{EXTRA_REGION, NEGATIVES, RULE_LINES_HEADING, SWITCHES};
use super::payload;
use super::values::{Place, names};
use super::windows::windows;
use super::write_item::item;
use crate::constraint::HouseKind;
use crate::model::{BLANK, Cell, Geometry, Grid, Shape};
use crate::puzzle::Puzzle;
use crate::rule::{
    self, Arguments, BOX_KEY, Rule, Rules, RulesBuilder, SharedRules, StatedRule, Variant,
};

/// SudokuPad is where such puzzles are played. It reads the JSON of f-puzzles after this.
const ADDRESS: &str = "https://sudokupad.app/fpuzzles";

impl Puzzle {
    /// A link that opens it in SudokuPad, and that reads back as a puzzle with the same solutions.
    ///
    /// With a `solution`, the site tells the player whether they are right. Either that or the
    /// `title` takes the place of the puzzle's own.
    ///
    /// ```
    /// let puzzle = suds::Puzzle::parse("size: 4\nthermo: r1c1 r1c2 r1c3")?;
    /// let link = puzzle.to_link(Some("Warm-up"), None);
    /// assert_eq!(suds::Puzzle::parse(&link)?.rule_lines(), puzzle.rule_lines());
    /// # Ok::<(), suds::ReadError>(())
    /// ```
    pub fn to_link(&self, title: Option<&str>, solution: Option<&Grid>) -> String {
        let rules = with_signs_as_thermos(&self.rules).unwrap_or_else(|| self.rules.clone());
        let mut writer = Writer { rules: &rules, json: Map::new(), keyless: Vec::new() };
        writer.set("size", self.geometry().size);
        writer.add_grid(self);
        for rule in rules.iter() {
            writer.add_rule(rule);
        }
        writer.add_ruleset();
        if let Some(title) = title.or(self.title()) {
            writer.set("title", title);
        }
        if let Some(author) = self.metadata().and_then(|metadata| metadata.author.as_deref()) {
            writer.set("author", author);
        }
        if let Some(solution) = solution.or(self.claimed_solution()) {
            writer.set("solution", solution.digits());
        }
        format!("{ADDRESS}{}", payload::pack(&Value::Object(writer.json).to_string()))
    }
}

struct Writer<'r> {
    rules: &'r Rules,
    json: Map<String, Value>,
    /// The lines of the rules that no key can say.
    keyless: Vec<String>,
}

impl Writer<'_> {
    fn set(&mut self, key: &str, value: impl Into<Value>) {
        self.json.insert(key.to_owned(), value.into());
    }

    fn push(&mut self, key: &str, item: Value) {
        if let Value::Array(items) = self.json.entry(key).or_insert_with(|| json!([])) {
            items.push(item);
        }
    }

    fn add_grid(&mut self, puzzle: &Puzzle) {
        let geometry = puzzle.geometry();
        let cells: Vec<Value> = geometry.cells().map(|cell| self.cell(puzzle, cell)).collect();
        self.set("grid", Vec::from_iter(cells.chunks(geometry.size)));
        // An empty list of pencil marks would allow every digit.
        for cell in geometry.cells().filter(|&cell| puzzle.allowed(cell).is_empty()) {
            let place = Place::of(cell, geometry);
            self.keyless.extend([format!("odd: {place}"), format!("even: {place}")]);
        }
    }

    fn cell(&self, puzzle: &Puzzle, cell: Cell) -> Value {
        let geometry = puzzle.geometry();
        let mut item = json!({});
        let given = puzzle.givens.get(cell);
        if given != BLANK {
            item = json!({ "value": given, "given": true });
        } else if puzzle.allowed(cell) != geometry.digits() {
            item["givenPencilMarks"] = puzzle.allowed(cell).iter().collect();
        }
        if let Some(&entry) = puzzle.entries().get(cell.index()).filter(|&&entry| entry != BLANK) {
            item["value"] = entry.into();
        }
        let constraints = &self.rules.constraints;
        let usual =
            Shape::of_any_size(geometry.size).map(|shape| Geometry::new(shape).box_of(cell));
        if constraints.box_kind().is_none() {
            item["region"] = Value::Null;
        } else if Some(constraints.boxes[cell]) != usual {
            item["region"] = constraints.boxes[cell].into();
        }
        item
    }

    fn add_rule(&mut self, rule: Rule<'_>) {
        if let Some(variant) = rule.entry.variant() {
            return self.add_variant(variant);
        }
        if rule.entry.name() == "regions" {
            return;
        }
        // In f-puzzles this goes by the cells' regions, and without boxes they have none.
        let lacks_regions =
            rule.entry.name() == "region-sum" && self.rules.constraints.box_kind().is_none();
        let mut is_drawn = false;
        match item(rule).filter(|_| !lacks_regions) {
            Some((key, items)) => {
                for item in items {
                    self.push(key.name, item);
                }
                is_drawn = key.is_drawn();
            }
            None => self.keyless.push(rule.line()),
        }
        if lacks_regions {
            self.state_boxes();
        }
        if !is_drawn {
            for (key, drawing) in drawings::of(rule) {
                self.push(key, drawing);
            }
        }
    }

    fn add_variant(&mut self, variant: Variant) {
        let name = variant.to_string();
        let geometry = self.rules.geometry();
        match variant {
            Variant::X => {
                self.add_variant(Variant::RisingDiagonal);
                self.add_variant(Variant::FallingDiagonal);
            }
            Variant::Windoku => {
                for window in windows(geometry) {
                    self.push(EXTRA_REGION, json!({ "cells": names(&window) }));
                }
            }
            // The cells' regions say it.
            Variant::NoBoxes => {}
            // It goes by boxes that the link does not show.
            Variant::Disjoint if !self.rules.have_boxes() => {
                self.keyless.push(format!("variant: {name}"));
                self.state_boxes();
            }
            _ => {
                let switch = SWITCHES.iter().find(|(_, variant)| *variant == name);
                let negative = NEGATIVES.iter().find(|(_, variant)| *variant == name);
                match (switch, negative) {
                    (Some((key, _)), _) => self.set(key, true),
                    (None, Some((word, _))) => self.push("negative", json!(word)),
                    (None, None) => self.keyless.push(format!("variant: {name}")),
                }
            }
        }
    }

    fn state_boxes(&mut self) {
        let shape = self.rules.geometry().box_shape;
        let line = format!("{BOX_KEY}: {shape}");
        if !shape.is_boxless() && !self.keyless.contains(&line) {
            self.keyless.push(line);
        }
    }

    fn add_ruleset(&mut self) {
        let houses = match self.rules.constraints.box_kind() {
            None => "row and column",
            Some(HouseKind::Box) => "row, column and box",
            Some(_) => "row, column and region",
        };
        let size = self.rules.geometry().size;
        let mut lines = vec![format!("Every {houses} holds each number from 1 to {size}.")];
        lines.extend(self.rules.statements().into_iter().map(|(sentence, _)| sentence));
        if !self.keyless.is_empty() {
            lines.push(format!("\n{RULE_LINES_HEADING}"));
            lines.append(&mut self.keyless);
        }
        self.set("ruleset", lines.join("\n"));
    }
}

/// f-puzzles has no `>`, but a thermometer of two cells says the same. `None` if there is no sign.
fn with_signs_as_thermos(rules: &Rules) -> Option<SharedRules> {
    let is_sign = |rule: &Rule<'_>| rule.entry.name() == "greater";
    rules.iter().find(is_sign)?;
    let mut builder = RulesBuilder::new(rules.geometry().box_shape, &[]).ok()?;
    for rule in rules.iter() {
        let stated = if is_sign(&rule) {
            let rising = rule.cells.iter().rev().copied().collect();
            StatedRule::new(rule::entry_named("thermo")?, Arguments::on(rising))
        } else {
            StatedRule::new(rule.entry, rule.arguments.clone())
        };
        builder.add(stated).ok()?;
    }
    builder.build().ok()
}
