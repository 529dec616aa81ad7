//! Links to puzzles. The address may name a variant, or hold the puzzle in a packed form.

use percent_encoding::percent_decode;

use super::{fields, game_id};
use crate::read::settings::Purpose;
use crate::read::sheet::Puzzles;
use crate::read::sheet::mentions::{Mention, Refusal, mentions};
use crate::read::sheet::roles::{Role, RuleRole};
use crate::read::sheet::rule_fields;
use crate::read::sheet::rule_lines::RuleLines;
use crate::text::{Line, Token};

/// What stands before a packed puzzle, and whose form that is.
const PACKED: [(&str, &str); 2] = [("=S9B", "SudokuWiki"), ("SCv7_", "Sudoku Coach")];

/// The first link on a line.
pub(crate) fn find(line: &Line) -> Option<Token<'_>> {
    let text = &line.ascii;
    if !text.iter().any(|c| b"/w".contains(c)) {
        return None;
    }
    let find = |mark: &[u8]| text.windows(mark.len()).position(|window| window == mark);
    let start = match find(b"://") {
        Some(at) => at - text[..at].iter().rev().take_while(|c| c.is_ascii_alphabetic()).count(),
        None => find(b"www.").or_else(|| bare_start(line))?,
    };
    let ends_link = |c: u8| c.is_ascii_whitespace() || b"\"'<>".contains(&c);
    line.token(start..text.len()).split(ends_link).next()
}

/// Where an address starts that has only a host, a page and a query: `site.org/page?grid=…`.
fn bare_start(line: &Line) -> Option<usize> {
    let is_address = |word: &Token<'_>| {
        let Some(slash) = word.text.iter().position(|&c| c == b'/') else { return false };
        let (host, rest) = word.text.split_at(slash);
        host.contains(&b'.') && rest.contains(&b'?') && rest.contains(&b'=')
    };
    line.whole().split(|c| c.is_ascii_whitespace()).find(is_address).map(|word| word.at)
}

/// The puzzles in a link. There are none if it only leads to a page.
pub(super) fn read(link: Token<'_>, sizes: &[usize], purpose: Purpose) -> Puzzles {
    let address = percent_decode(link.text).decode_utf8_lossy();
    if let Some((_, site)) = PACKED.iter().find(|(mark, _)| address.contains(mark)) {
        let message = format!("this link holds a packed {site} position, which is not read");
        return Err(link.error(message).with_help("export the puzzle as a line of digits"));
    }
    let decoded = Line::new(link.line.number, &address);
    let puzzles = read_cells(&decoded, sizes, purpose);
    if puzzles.as_ref().is_ok_and(Vec::is_empty) {
        return puzzles;
    }
    // What a variant's link holds beside its grid may be any error, so the rules come first.
    let rules = rules(&address, link.line.number)
        .map_err(|refusal| refusal.at(|message| link.error(message)))?;
    let mut sheets = puzzles.map_err(|error| error.moved(|message| link.error(message)))?;
    for sheet in &mut sheets {
        sheet.rules.extend(&rules);
    }
    Ok(sheets)
}

/// The grids in the parts of an address. Its other figures are no cells.
fn read_cells(address: &Line, sizes: &[usize], purpose: Purpose) -> Puzzles {
    let parts = || address.whole().split(|c| b"/?#&=".contains(&c));
    if let Some(id) = parts().last().and_then(game_id::read) {
        return id.map(|sheet| vec![sheet]);
    }
    let has_room = |part: Token<'_>| part.text.len() >= fields::SHORTEST_PUZZLE;
    if !parts().any(has_room) {
        return Ok(Vec::new());
    }
    fields::read(address, sizes, purpose)
}

/// The rules that the path and the parameters name. The host's name is not of one puzzle.
fn rules(address: &str, number: usize) -> Result<RuleLines, Refusal> {
    let after_scheme = address.split_once("://").map_or(address, |(_, rest)| rest);
    let (page, query) = after_scheme.split_once(['?', '#']).unwrap_or((after_scheme, ""));
    let path = page.split_once('/').map_or("", |(_, path)| path);
    let mut rules = RuleLines::default();
    for mention in mentions(path) {
        let Mention::Variant(_) = mention else { return Err(mention.refusal()) };
        rule_fields::add(&mut rules, RuleRole::Named(mention), "yes", number)?;
    }
    for parameter in query.split(['&', '?', '#']) {
        let (name, value) = parameter.split_once('=').unwrap_or((parameter, "yes"));
        if let Role::Rule(role) = Role::of(name) {
            rule_fields::add(&mut rules, role, value, number)?;
        }
    }
    Ok(rules)
}
