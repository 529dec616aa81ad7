//! All the ways in which one line can hold puzzles.

use super::{beside, fields, game_id, link, packed};
use crate::read::settings::{self, Purpose};
use crate::read::sheet::Puzzles;
use crate::read::sheet::rule_lines::RuleLines;
use crate::text::Line;

/// The puzzles on a line, with the rules that stand beside them.
pub(crate) fn read(line: &Line, sizes: &[usize], purpose: Purpose) -> Puzzles {
    packed::read(line, purpose).unwrap_or_else(|| read_unpacked(line, sizes, purpose))
}

/// The same, for a line in which [`packed`] has found nothing.
pub(crate) fn read_unpacked(line: &Line, sizes: &[usize], purpose: Purpose) -> Puzzles {
    let Some(link) = link::find(line) else { return read_unlinked(line, sizes, purpose) };
    let mut rest = line.clone();
    rest.erase(link.range());
    let linked = link::read(link, sizes, purpose);
    if linked.as_ref().is_ok_and(Vec::is_empty) {
        return read_unlinked(&rest, sizes, purpose);
    }
    let mut sheets = linked?;
    // A link in a record often leads to the record's own puzzle.
    for sheet in read_unlinked(&rest, sizes, purpose)? {
        match sheets.iter_mut().find(|linked| sheet.givens.extends(&linked.givens)) {
            Some(linked) => linked.rules.extend(&sheet.rules),
            None => sheets.push(sheet),
        }
    }
    Ok(sheets)
}

fn read_unlinked(line: &Line, sizes: &[usize], purpose: Purpose) -> Puzzles {
    if !line.ascii.iter().any(|c| b":#".contains(c)) {
        return fields::read(line, sizes, purpose);
    }
    let words = line.whole().split(|c| c.is_ascii_whitespace() || b"\"'".contains(&c));
    let ids: Vec<_> = words.filter_map(game_id::read).collect::<Result<_, _>>()?;
    if !ids.is_empty() {
        return Ok(ids);
    }
    let Some(beside) = beside::read(line) else { return fields::read(line, sizes, purpose) };
    let sizing = beside.rules.as_ref().map(RuleLines::sizing).unwrap_or_default();
    let allowed = match sizing.shape() {
        Some(shape) => vec![shape.size()],
        None if sizing.has_no_boxes => settings::sizes(settings::all_shapes()),
        None => sizes.to_vec(),
    };
    let mut sheets = fields::read(&beside.rest, &allowed, purpose)?;
    if !sheets.is_empty() {
        let rules = beside.rules?;
        for sheet in &mut sheets {
            sheet.rules.extend(&rules);
        }
    }
    Ok(sheets)
}
