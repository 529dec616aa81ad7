//! The rules that a record's fields state.

use std::borrow::Cow;

use super::document::Document;
use super::ipuz;
use super::value::{Content, Value};
use crate::model::Shape;
use crate::read::sheet::mentions::Mention;
use crate::read::sheet::roles::{Role, RuleRole, Side};
use crate::read::sheet::rule_fields;
use crate::read::sheet::rule_lines::RuleLines;
use crate::rule::{BOX_KEY, Variant};
use crate::text::ReadError;

/// A field such as `sum` or `x` is a rule only if it has a rule's arguments.
pub(super) fn role(name: &str, value: &impl Value, document: &Document) -> Role {
    let written = &document.text[value.place()];
    match rule_fields::key_of_rule(name, written) {
        Some(key) => Role::Rule(RuleRole::Line(key)),
        None => Role::of(name),
    }
}

/// The rules of the fields, or why one cannot be had.
pub(super) fn read<V: Value>(
    fields: &[(Role, V)],
    document: &Document,
) -> Result<RuleLines, ReadError> {
    let mut rules = RuleLines::default();
    let mut add = |role: RuleRole, item: &str, value: &V| {
        let number = document.line_at(value.place().start);
        rule_fields::add(&mut rules, role, item, number)
            .map_err(|refusal| refusal.at(|message| document.error(value.place(), message)))
    };
    if let Some((shape, value)) = box_by_sides(fields) {
        add(RuleRole::Line(BOX_KEY), &shape, value)?;
    }
    for (role, value) in fields {
        let Role::Rule(role) = *role else { continue };
        let (role, items) = items(role, value, document)?;
        for item in items {
            add(role, &item, value)?;
        }
    }
    Ok(rules)
}

/// Each rule that a value states, as text, and what such a text is.
fn items<V: Value>(
    role: RuleRole,
    value: &V,
    document: &Document,
) -> Result<(RuleRole, Vec<String>), ReadError> {
    let written = |value: &V| document.text[value.place()].to_owned();
    let item = |value: &V| value.text().map_or_else(|| written(value), Cow::into_owned);
    if role == RuleRole::Named(Mention::ZONES) && ipuz::are_diagonals(value) {
        return Ok((RuleRole::Variants, vec![Variant::X.to_string()]));
    }
    let items = match (role, value.open()) {
        (_, Content::Text(text)) => vec![text.into_owned()],
        (RuleRole::Line("regions"), Content::List(_)) => vec![written(value)],
        (RuleRole::Line(BOX_KEY), Content::List(sides)) if may_be_unusual(&sides) => {
            let error =
                document.error(value.place(), "cannot tell this box's rows from its columns");
            return Err(error.with_help("write rows by columns, as in \"3x2\""));
        }
        (RuleRole::Line(BOX_KEY), Content::Map(sides)) => {
            let side = |(name, side)| (Role::of(&format!("{BOX_KEY} {name}")), side);
            let sides: Vec<_> = sides.into_iter().map(side).collect();
            box_by_sides(&sides).map(|(shape, _)| shape).into_iter().collect()
        }
        (RuleRole::Line(_), Content::List(words)) if are_words_of_one_rule(&words) => {
            vec![Vec::from_iter(words.iter().map(item)).join(" ")]
        }
        (_, Content::List(items)) => items.iter().map(item).collect(),
        (_, Content::Map(mut fields)) => {
            fields.retain(|(_, value)| !rule_fields::says_nothing(&item(value)));
            fields.into_iter().map(|(name, _)| name).collect()
        }
    };
    Ok((role, items))
}

/// The shape as `3x2`, and the field of its height, if fields give both sides.
fn box_by_sides<V: Value>(fields: &[(Role, V)]) -> Option<(String, &V)> {
    let side = |side: Side| {
        let (_, value) = fields.iter().find(|(role, _)| *role == Role::BoxSide(side))?;
        Some((number(value)?, value))
    };
    let (rows, value) = side(Side::Height)?;
    let (columns, _) = side(Side::Width)?;
    // Larger sides are those of a picture.
    let is_of_cells = rows.saturating_mul(columns) <= Shape::MAX_SIZE;
    is_of_cells.then(|| (format!("{rows}x{columns}"), value))
}

/// Whether a list is such as `["r1c1", "r1c2"]`, and does not have a rule in each item.
fn are_words_of_one_rule(items: &[impl Value]) -> bool {
    let Some(words) = items.iter().map(Value::text).collect::<Option<Vec<_>>>() else {
        return false;
    };
    words.iter().all(|word| word.chars().all(|c| c.is_ascii_alphanumeric()))
        && !words.iter().all(|word| rule_fields::says_nothing(word))
}

/// Whether two sides, taken as rows by columns, are not those of a usual box.
fn may_be_unusual(sides: &[impl Value]) -> bool {
    let [rows, columns] = sides else { return false };
    let (Some(rows), Some(columns)) = (number(rows), number(columns)) else { return false };
    let is_unusual = |shape: Shape| Shape::of_size(shape.size()) != Some(shape);
    rows > columns || Shape::new(rows, columns).is_some_and(is_unusual)
}

fn number(value: &impl Value) -> Option<usize> {
    value.text()?.trim().parse().ok()
}
