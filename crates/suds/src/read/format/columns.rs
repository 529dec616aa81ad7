//! Tables that are saved by their columns, as data frames and datasets save them.

use super::value::{Content, Value};
use crate::read::sheet::roles::Role;
use crate::read::sheet::rule_fields::says_nothing;

/// The fields of one row.
pub(super) type Row<V> = Vec<(Role, V)>;

/// Whether the fields are named by numbers, as pandas names the cells of a column.
pub(super) fn is_numbered<V>(fields: &[(String, V)]) -> bool {
    !fields.is_empty() && fields.iter().all(|(name, _)| name.parse::<u64>().is_ok())
}

/// Takes the columns out of `fields` as rows, if they are a table in which rules may differ from row
/// to row. `has_puzzles` says whether a column has a puzzle in each row, and not a row of one puzzle.
pub(super) fn take_rows<V: Value>(
    fields: &mut Vec<(String, V)>,
    has_puzzles: impl Fn(&V) -> bool,
) -> Vec<Row<V>> {
    if let Some(rows) = take_headed_rows(fields) {
        return rows;
    }
    let Some(height) = fields.iter().find_map(|(name, value)| height_of_rules(name, value)) else {
        return Vec::new();
    };
    let is_column = |value: &V| cells(value).is_some_and(|cells| cells.len() == height);
    if !fields.iter().any(|(_, value)| is_column(value) && has_puzzles(value)) {
        return Vec::new();
    }
    let mut rows: Vec<Row<V>> = std::iter::repeat_with(Row::new).take(height).collect();
    for (name, column) in fields.extract_if(.., |(_, value)| is_column(value)) {
        let role = Role::of(&name);
        for (row, cell) in rows.iter_mut().zip(cells(&column).unwrap_or_default()) {
            row.push((role, cell));
        }
    }
    rows
}

/// pandas may list the names as `columns`, and the rows as `data`.
fn take_headed_rows<V: Value>(fields: &mut Vec<(String, V)>) -> Option<Vec<Row<V>>> {
    let position = |wanted: &str| fields.iter().position(|(name, _)| name == wanted);
    let names_at = position("columns")?;
    let data_at = position("data")?;
    let role = |name: &V| name.text().map(|name| Role::of(&name));
    let roles: Vec<Role> = cells(&fields[names_at].1)?.iter().map(role).collect::<Option<_>>()?;
    // The columns of one grid have numbers or letters for names.
    if roles.iter().all(|&role| role == Role::Other) {
        return None;
    }
    let named = |row: &V| Some(roles.iter().copied().zip(cells(row)?).collect());
    let rows = cells(&fields[data_at].1)?.iter().map(named).collect::<Option<_>>()?;
    fields.remove(data_at);
    Some(rows)
}

/// The number of cells, if the field may be a column of rules. `"variants": ["x", "windoku"]` is
/// none: it lists rules that hold together.
fn height_of_rules<V: Value>(name: &str, value: &V) -> Option<usize> {
    let Role::Rule(_) = Role::of(name) else { return None };
    let cells = cells(value).filter(|cells| !cells.is_empty())?;
    let names = cells.iter().filter_map(Value::text).filter(|name| !says_nothing(name));
    let mut names: Vec<_> = names.collect();
    names.sort_unstable();
    names.dedup();
    let is_list = matches!(value.open(), Content::List(_));
    let hold_together = is_list && name.ends_with('s') && names.len() == cells.len();
    (!hold_together).then_some(cells.len())
}

fn cells<V: Value>(column: &V) -> Option<Vec<V>> {
    match column.open() {
        Content::List(cells) => Some(cells),
        Content::Map(fields) if is_numbered(&fields) => {
            Some(fields.into_iter().map(|(_, cell)| cell).collect())
        }
        Content::Map(_) | Content::Text(_) => None,
    }
}
