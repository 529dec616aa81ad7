//! Knows the formats of other programs, so as to refuse them by name.

use foldhash::HashSet;

use super::bit::{bit, number};
use super::lines::{at, lines};
use crate::diagnostic::Diagnostic;

/// A format shows itself within so many lines.
const OPENING_LINES: usize = 64;
/// No line that shows a format is longer, and a longer one is not searched.
const LONGEST_LINE: usize = 1 << 16;
const SUDOKU_SIDE: usize = 9;

const REWRITE: &str = "name the columns in the first line, and give each row as a line of names";

struct Foreign {
    name: &'static str,
    help: &'static str,
    /// Finds the line that shows it, among a text's first lines, which are trimmed.
    find: for<'t> fn(&[&'t str]) -> Option<&'t str>,
}

const FORMATS: [Foreign; 12] = [
    Foreign { name: "miniexact's format", help: REWRITE, find: miniexact },
    Foreign { name: "a DIMACS format", help: REWRITE, find: dimacs },
    Foreign { name: "a linear program in MPS format", help: REWRITE, find: mps },
    Foreign { name: "a linear program in LP format", help: REWRITE, find: lp },
    Foreign { name: "the Matrix Market format", help: REWRITE, find: matrix_market },
    Foreign { name: "a sparse matrix from SciPy", help: "print `m.toarray()`", find: scipy },
    Foreign { name: "a shard's record", help: "give it to `dlx merge`", find: shard_record },
    Foreign { name: "a JSON object", help: REWRITE, find: json_object },
    Foreign { name: "a dictionary or lists of names", help: REWRITE, find: named_sets },
    Foreign { name: "XML or HTML", help: REWRITE, find: markup },
    Foreign { name: "a logic-grid puzzle", help: "give it to `grizzly`", find: logic_grid },
    Foreign { name: "a sudoku", help: "give it to `suds`", find: sudoku },
];

/// Says which other format a text looks like, if its first lines show one.
pub(super) fn recognise(text: &str) -> Option<Diagnostic> {
    let short_lines = lines(text).take_while(|line| line.len() <= LONGEST_LINE);
    let opening: Vec<&str> = short_lines.take(OPENING_LINES).map(str::trim).collect();
    FORMATS.iter().find_map(|format| {
        let line = (format.find)(&opening)?;
        let message = format!("this looks like {}, which dlx does not read", format.name);
        Some(at(text, line, message).with_help(format.help))
    })
}

/// Says that a text is a [sparse list](is_sparse_list), if it is.
pub(super) fn recognise_sparse_list(text: &str) -> Option<Diagnostic> {
    let size = lines(text).next().filter(|_| is_sparse_list(text))?;
    let message = "this looks like a size above a sparse list, which dlx does not read";
    let help = "in place of the size, name the columns by their numbers, as in `0 1 2 3`";
    Some(at(text, size.trim(), message).with_help(help))
}

/// Whether a text is one or two numbers, and then lines of different numbers.
pub(super) fn is_sparse_list(text: &str) -> bool {
    let mut lists = lines(text).take(OPENING_LINES).map(|line| {
        let words = line.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        words.map(number).collect::<Option<Vec<u32>>>()
    });
    let Some(Some(size)) = lists.next() else { return false };
    let Some(&largest) = size.iter().max().filter(|_| size.len() <= 2) else { return false };
    let is_row = |list: Vec<u32>| {
        let different: HashSet<u32> = list.iter().copied().collect();
        different.len() == list.len() && list.iter().all(|&column| column <= largest)
    };
    // `110` above `01` is rows of bits.
    let has_other_digits = text.contains(|c| ('2'..='9').contains(&c));
    has_other_digits && lists.all(|list| list.is_some_and(is_row))
}

/// The first line that does not start with one of the format's `comments`.
fn first<'t>(lines: &[&'t str], comments: &[&str]) -> Option<&'t str> {
    lines.iter().copied().find(|line| !comments.iter().any(|mark| line.starts_with(mark)))
}

/// `< a b c > [ x ]`
fn miniexact<'t>(lines: &[&'t str]) -> Option<&'t str> {
    let line = first(lines, &["#", "//", "|"])?;
    let has_rows = lines.iter().any(|line| line.ends_with(';'));
    let is_spaced = line.starts_with("< ") && line.contains(" >");
    (is_spaced || (line.starts_with('<') && has_rows && markup(lines).is_none())).then_some(line)
}

/// `p cnf 3 2` or `p xc 3 0`
fn dimacs<'t>(lines: &[&'t str]) -> Option<&'t str> {
    let line = lines.iter().copied().find(|&line| line != "c" && !line.starts_with("c "))?;
    let words: Vec<&str> = line.split_whitespace().collect();
    let ["p", kind, sizes @ ..] = &words[..] else { return None };
    let has_sizes = sizes.len() >= 2 && sizes.iter().all(|size| number::<u64>(size).is_some());
    (kind.len() > 1 && kind.chars().all(char::is_alphabetic) && has_sizes).then_some(line)
}

fn mps<'t>(lines: &[&'t str]) -> Option<&'t str> {
    let line = first(lines, &["*"])?;
    let opens = line.starts_with("NAME") || line.starts_with("OBJSENSE") || line == "ROWS";
    (opens && lines.contains(&"ROWS")).then_some(line)
}

/// CPLEX's `Minimize`, or lp_solve's `min: x + y;`
fn lp<'t>(lines: &[&'t str]) -> Option<&'t str> {
    const GOALS: [&str; 6] = ["min", "max", "minimize", "maximize", "minimise", "maximise"];
    let line = first(lines, &["\\", "/*", "//"])?;
    let word = line.split([' ', '\t', ':']).next()?.to_lowercase();
    let has_formula = lines.iter().any(|line| line.contains('=') || line.contains(" + "));
    (GOALS.contains(&word.as_str()) && has_formula).then_some(line)
}

fn matrix_market<'t>(lines: &[&'t str]) -> Option<&'t str> {
    first(lines, &[]).filter(|line| line.starts_with("%%MatrixMarket"))
}

/// `(0, 2)`, a tab and a value, perhaps below a description.
fn scipy<'t>(lines: &[&'t str]) -> Option<&'t str> {
    let line = first(lines, &["<", "with ", "Coords"])?;
    let (place, value) = line.strip_prefix('(')?.split_once(")\t")?;
    let (row, column) = place.split_once(", ")?;
    let is_entry = number::<u64>(row).and(number::<u64>(column)).is_some() && bit(value).is_some();
    is_entry.then_some(line)
}

/// `Y = {'A': [1, 4]}` or `[['a', 'b'], ['c']]`
fn named_sets<'t>(lines: &[&'t str]) -> Option<&'t str> {
    let line = first(lines, &["#", "//"])?;
    let code: String = lines.iter().copied().skip_while(|&other| other != line).take(2).collect();
    let value = code.split_once(" = ").map_or(code.as_str(), |(_, value)| value);
    let (opening, quoted) = value.split_once(['\'', '"'])?;
    let (name, after) = quoted.split_once(['\'', '"'])?;
    let is_nested = matches!(opening.trim(), "[[" | "[{" | "[(") && after.starts_with([',', ']']);
    let is_dictionary = opening.trim() == "{" && after.starts_with(':');
    (is_dictionary || (is_nested && bit(name).is_none())).then_some(line)
}

fn shard_record<'t>(lines: &[&'t str]) -> Option<&'t str> {
    json_object(lines).filter(|_| lines.iter().any(|line| line.contains("\"dlx-shard\"")))
}

fn json_object<'t>(lines: &[&'t str]) -> Option<&'t str> {
    let line = first(lines, &[])?;
    let start = lines.iter().flat_map(|line| line.chars()).filter(|c| !c.is_whitespace());
    let start: String = start.take(3).collect();
    (start.starts_with("{\"") || start == "[{\"").then_some(line)
}

fn markup<'t>(lines: &[&'t str]) -> Option<&'t str> {
    let line = first(lines, &[])?;
    let has_end_tag = lines.iter().any(|line| line.contains("</"));
    (line.starts_with("<?xml") || line.starts_with('<') && has_end_tag).then_some(line)
}

/// `%%` stands between the symbols and the clues.
fn logic_grid<'t>(lines: &[&'t str]) -> Option<&'t str> {
    lines.iter().copied().skip(1).find(|&line| line == "%%")
}

/// A line of 81 cells or nine lines of nine, with digits that a table has not.
fn sudoku<'t>(lines: &[&'t str]) -> Option<&'t str> {
    let is_cell = |c: &char| c.is_ascii_digit() || ".*_".contains(*c);
    let is_grid = |c: char| is_cell(&c) || " \t,|+-".contains(c);
    let cells = |line: &str| line.chars().filter(is_cell).count();
    let uncommented = lines.iter().copied().filter(|line| !line.starts_with('#'));
    let rows: Vec<&str> = uncommented.filter(|line| cells(line) > 0).collect();
    let first = *rows.first()?;
    let is_one_line = cells(first) == SUDOKU_SIDE.pow(2) && !first.contains(' ');
    let is_square = rows.len() == SUDOKU_SIDE && rows.iter().all(|row| cells(row) == SUDOKU_SIDE);
    let is_all_grid = rows.iter().all(|row| row.chars().all(is_grid));
    // One slip in a table of nine by nine does not make it a sudoku.
    let digits: HashSet<char> = rows.iter().flat_map(|row| row.chars()).filter(is_cell).collect();
    let is_varied = digits.len() > SUDOKU_SIDE / 2;
    ((is_one_line || is_square) && is_all_grid && is_varied).then_some(first)
}
