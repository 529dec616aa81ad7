//! All the ways in which one line can hold puzzles.

use super::{beside, fields, game_id, link, packed};
use crate::read::settings::{self, Purpose};
use crate::read::sheet::rule_lines::RuleLines;
use crate::read::sheet::{Answer, Puzzles, Sheet};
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
    let written = read_unlinked(&rest, sizes, purpose)?;
    if written.is_empty() {
        beside::move_rules(rest, &mut sheets)?;
        return Ok(sheets);
    }
    let mut others = Vec::new();
    for sheet in written {
        // A link in a record often leads to the record's own puzzle.
        let may_be_answer = purpose != Purpose::Puzzles && sheet.is_full();
        match sheets.iter_mut().find(|linked| may_be_answer || sheet.givens.extends(&linked.givens))
        {
            Some(linked) => merge(linked, sheet, purpose),
            None => others.push(sheet),
        }
    }
    sheets.extend(others);
    Ok(sheets)
}

/// `written` stands beside the link, and is a copy of its puzzle or an answer to it.
fn merge(linked: &mut Sheet, written: Sheet, purpose: Purpose) {
    linked.rules.extend(&written.rules);
    if written.answer.is_some() {
        linked.answer = written.answer;
    } else if purpose != Purpose::Puzzles && written.givens.digits != linked.givens.digits {
        linked.answer = Some(Box::new(Answer::of(Ok(written))));
    }
}

fn read_unlinked(line: &Line, sizes: &[usize], purpose: Purpose) -> Puzzles {
    if !line.ascii.iter().any(|c| b":#".contains(c)) {
        return fields::read(line, sizes, purpose);
    }
    let ids = read_game_ids(line)?;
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

fn read_game_ids(line: &Line) -> Puzzles {
    let words = line.whole().split(|c| c.is_ascii_whitespace() || b"\"'".contains(&c));
    let mut ids = words.filter_map(|word| Some((word, game_id::read(word)?))).peekable();
    if ids.peek().is_none() {
        return Ok(Vec::new());
    }
    let mut rest = line.clone();
    let mut sheets = Vec::new();
    for (word, sheet) in ids {
        rest.erase(word.range());
        sheets.push(sheet?);
    }
    beside::move_rules(rest, &mut sheets)?;
    Ok(sheets)
}
