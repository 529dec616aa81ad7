//! Reads `group girl: Ann Cy`, and gives a group's name its meaning in a formal clue.

use foldhash::{HashMap, HashSet};

use super::fault::Fault;
use super::field::Field;
use super::label::split_label;
use super::lines::without_comment;
use super::list::{List, into_rows};
use super::prose::collapse_space;
use super::rows::split_fields;
use super::symbols::SymbolTable;
use crate::model::{Condition, Group, Junction, Kind, Rule, Symbol};

pub(super) const GROUP_HELP: &str = "a group is written as in `group girl: Ann Cy`";

#[derive(Default)]
pub(super) struct Groups {
    pub all: Vec<Group>,
    places: HashMap<String, usize>,
}

/// A group's name and the text of its members, if the line declares one.
pub(super) fn split_group(line: &str) -> Option<(&str, &str)> {
    let rest = line.strip_prefix("group").or(line.strip_prefix("Group"))?;
    let rest = without_comment(rest.strip_prefix(char::is_whitespace)?);
    split_label(rest).filter(|_| rest.contains(':'))
}

impl Groups {
    /// Reads a line that [`split_group`] accepts.
    pub fn read<'t>(&mut self, symbols: &SymbolTable, line: &'t str) -> Result<(), Fault<'t>> {
        let Some((label, body)) = split_group(line) else { return Ok(()) };
        let name = collapse_space(label).replace("\"\"", "\"");
        if symbols.holds(&name) {
            return Err(Fault::new(label, format!("`{name}` is a symbol"), "rename the group"));
        }
        if self.places.contains_key(&name) {
            let message = format!("two groups are named `{name}`");
            return Err(Fault::new(label, message, "list all its members on one line"));
        }
        // It is added even if it is faulty, so that clues about it raise no further errors.
        let place = self.all.len();
        self.places.insert(name.clone(), place);
        self.all.push(Group { name, members: Vec::new() });
        self.all[place].members = members(symbols, line, body)?;
        Ok(())
    }

    pub fn named(&self, field: &Field<'_>) -> Option<&Group> {
        let place = self.places.get(&*field.word).filter(|_| field.row.is_none())?;
        Some(&self.all[*place])
    }
}

fn members<'t>(
    symbols: &SymbolTable,
    line: &'t str,
    body: &'t str,
) -> Result<Vec<Symbol>, Fault<'t>> {
    if body.is_empty() {
        return Err(Fault::new(line, "this group has no members", GROUP_HELP));
    }
    let mut members = Vec::new();
    let mut seen = HashSet::default();
    for field in fields(symbols, body)? {
        let member = symbols.find(&field)?;
        if !seen.insert(member) {
            let message = format!("`{}` is in this group twice", field.word);
            return Err(Fault::new(field.source, message, "a group's members all differ"));
        }
        members.push(member);
    }
    Ok(members)
}

/// The members as a list, as fields or as one symbol: the first of those that are all symbols, or
/// else the likeliest.
fn fields<'t>(symbols: &SymbolTable, body: &'t str) -> Result<Vec<Field<'t>>, Fault<'t>> {
    let are_known = |fields: &[Field<'_>]| fields.iter().all(|field| symbols.knows(field));
    let list = List::unlabelled(body).filter(|list| list.is_separated);
    let unsplit = list.as_ref().map(|list| list.items.clone());
    let listed = list.and_then(|list| into_rows(vec![list]).pop()).map(|row| row.fields);
    let whole = List::of_items(body, None, vec![body]).items;
    let spaced = split_fields(body, &|name| symbols.row_named(name).is_some());
    let readings = [unsplit, listed.clone(), spaced.as_ref().ok().cloned(), Some(whole)];
    match readings.into_iter().flatten().find(|fields| are_known(fields)).or(listed) {
        Some(fields) => Ok(fields),
        None => spaced,
    }
}

/// The meaning of a basic clue that names `groups`, as well as `symbols`. It is written as `source`.
pub(super) fn rule<'t>(
    kind: Kind,
    symbols: &[Symbol],
    groups: &[&Group],
    source: &'t str,
) -> Result<Rule, Fault<'t>> {
    let with_a_member = |symbol: Symbol, group: &Group| {
        let together = |&member: &Symbol| Kind::Together.condition(&[symbol, member]);
        Condition::Join(Junction::Or, group.members.iter().map(together).collect())
    };
    let parts = match (kind, symbols, groups) {
        (Kind::Together, &[first, ..], _) => {
            let traits = groups.iter().map(|group| with_a_member(first, group));
            traits.chain((symbols.len() > 1).then(|| kind.condition(symbols))).collect()
        }
        (Kind::Apart, &[symbol], &[group]) => {
            group.members.iter().map(|&member| kind.condition(&[symbol, member])).collect()
        }
        _ => {
            let help = "a group goes with symbols in `=`, or with one symbol in `!`, as in \
                        `! cat girl`; for more, name its members";
            return Err(Fault::new(source, "a group has no one meaning in this clue", help));
        }
    };
    Ok(Rule::Condition(Condition::all(parts)))
}
