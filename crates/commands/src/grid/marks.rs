//! Reads the text of a player's progress: headings, lines of ticks and crosses, and a table.

use std::cmp::Reverse;

use grizzly::{Flaw, Heading, Progress, Verifier};

use super::block::has_content;
use super::cells::{cells, joined};
use super::prose::is_introduction;

/// The signs that need no spaces round them. Each comes before those that it holds.
const TIGHT_SIGNS: [&str; 10] = ["=/=", "!=", "/=", "==", "=", "≠", "<>", "->", "→", "✗"];
/// A line with a cell for each row is part of a table, unless it is only a pair.
const FEWEST_IN_TABLE: usize = 3;

/// Why something in a file of progress cannot be read.
pub(super) struct Fault {
    /// Its number in the file, if one line is to blame.
    pub line: Option<usize>,
    pub reason: String,
}

impl From<Flaw> for Fault {
    fn from(flaw: Flaw) -> Self {
        Self { line: None, reason: flaw.to_string() }
    }
}

/// A line, after its number in the file. One inside a JSON value has none.
pub(super) type Line<'t> = (Option<usize>, &'t str);

/// Reads paragraphs one after another. A heading holds until the next one.
#[derive(Default)]
pub(super) struct MarkReader {
    heading: Heading,
    /// As it is written.
    title: String,
}

impl MarkReader {
    /// Each line is a heading, a comment, marks of its own, or else part of one table.
    pub fn read(&mut self, progress: &mut Progress, lines: &[Line<'_>]) -> Result<(), Fault> {
        let is_whole = is_whole_table(lines, progress.verifier());
        let mut table = Vec::new();
        for &(number, line) in lines {
            if self.note_heading(line, progress.verifier()) {
                continue;
            }
            let at_line = |reason: String| Fault { line: number, reason };
            let words = words(line, progress.verifier());
            match progress.add_line_below(self.heading, &words) {
                Ok(true) => continue,
                Ok(false) => {}
                // In a whole table, `1.` is the symbol, as it is for `verify`.
                Err(_) if is_whole => {}
                Err(flaw) => return Err(at_line(flaw.to_string())),
            }
            self.check_table_line(line, progress.verifier()).map_err(at_line)?;
            table.push((number, line));
        }
        check_for_outline(&table, progress.verifier())?;
        add_table(progress, &table)
    }

    /// JSON holds matches, so the heading above it must not say otherwise.
    pub fn check_json(&self) -> Result<(), Fault> {
        if self.heading != Heading::Crosses {
            return Ok(());
        }
        Err(Fault {
            line: None,
            reason: format!("JSON holds matches, but is below `{}`", self.title),
        })
    }

    /// Says whether a line is a heading or a comment, and so has no marks.
    pub fn note_heading(&mut self, line: &str, verifier: &Verifier) -> bool {
        if line.trim().is_empty() {
            return true;
        }
        let is_comment = !has_content(line);
        let words = words(line, verifier);
        if words.iter().any(|word| verifier.knows(word)) {
            return false;
        }
        let heading = Heading::of(line);
        // `# Crosses` is a heading in Markdown, and then so may the next comment be.
        let is_heading = if is_comment {
            heading != Heading::Unclear
                || self.heading == Heading::Crosses
                || Heading::may_be_of_crosses(line)
        } else {
            let is_header = words.iter().all(|word| verifier.is_filler(word));
            is_introduction(line) || (heading != Heading::Unclear && !is_header)
        };
        if is_heading {
            self.heading = heading;
            self.title = line.trim().to_owned();
        }
        is_heading || is_comment
    }

    /// A table holds matches, so the heading must not say otherwise.
    fn check_table_line(&self, line: &str, verifier: &Verifier) -> Result<(), String> {
        if self.heading == Heading::Ticks {
            return Ok(());
        }
        let title = &self.title;
        if self.heading == Heading::Crosses {
            return Err(format!("a line below `{title}` is symbols with spaces between them"));
        }
        let cells = cells(line, verifier).concat();
        let symbols = cells.iter().filter(|cell| verifier.knows(cell)).count();
        let height = verifier.puzzle().category_names().len();
        if symbols > 1 && cells.len() < height.max(FEWEST_IN_TABLE) {
            return Err(format!("`{title}` does not say whether this is a match or a cross"));
        }
        Ok(())
    }
}

/// Whether there is a line for each position, with a symbol for each row.
fn is_whole_table(lines: &[Line<'_>], verifier: &Verifier) -> bool {
    let puzzle = verifier.puzzle();
    let is_full = |&(_, line): &Line<'_>| {
        let words = words(line, verifier);
        let symbols = words.iter().filter(|word| verifier.knows(word)).count();
        symbols == puzzle.category_names().len()
            && words.iter().all(|word| verifier.knows(word) || verifier.is_filler(word))
    };
    let mut entries = lines.iter().filter(|(_, line)| has_content(line) && !is_introduction(line));
    entries.clone().count() == puzzle.positions() && entries.all(is_full)
}

/// `Ann:` above a line `harp` is meant as a match, but as a table it would be two unfinished lines.
fn check_for_outline(table: &[Line<'_>], verifier: &Verifier) -> Result<(), Fault> {
    for pair in table.windows(2) {
        let (number, head) = pair[0];
        let (_, below) = pair[1];
        let head = head.trim();
        let is_label = head.strip_suffix(':').is_some_and(|symbol| verifier.knows(symbol))
            && !verifier.puzzle().symbols().flatten().any(|symbol| symbol == head);
        if is_label && !below.contains(':') {
            let reason = format!("`{head}` needs its marks on its own line");
            return Err(Fault { line: number, reason });
        }
    }
    Ok(())
}

fn add_table(progress: &mut Progress, table: &[Line<'_>]) -> Result<(), Fault> {
    let lines = Vec::from_iter(table.iter().map(|&(_, line)| line));
    let cells = cells(&lines.join("\n"), progress.verifier());
    progress.add_table(&cells).map_err(|flaw| {
        // A reason starts with the word that it is about, if there is one.
        let reason = flaw.to_string();
        let word = reason.split('`').nth(1).filter(|_| reason.starts_with('`'));
        let culprit = word.and_then(|word| table.iter().find(|(_, line)| line.contains(word)));
        Fault { line: culprit.or(table.first()).and_then(|&(number, _)| number), reason }
    })
}

fn words(line: &str, verifier: &Verifier) -> Vec<String> {
    joined(&verifier.split(&with_spaced_signs(line, verifier)).unwrap_or_default(), verifier)
}

/// `Ann = harp` for `Ann=harp`. What is part of a symbol stays as it is.
fn with_spaced_signs(line: &str, verifier: &Verifier) -> String {
    let has_sign = |text: &str| TIGHT_SIGNS.iter().any(|sign| text.contains(sign));
    if !has_sign(line) {
        return line.to_owned();
    }
    let symbols = verifier.puzzle().symbols().flatten().map(String::as_str);
    let names = verifier.puzzle().category_names().flatten();
    let mut kept: Vec<&str> = symbols.chain(names).filter(|word| has_sign(word)).collect();
    kept.sort_by_key(|word| Reverse(word.len()));

    let mut spaced = String::new();
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let symbol = kept.iter().find(|word| rest.starts_with(**word));
        let sign = TIGHT_SIGNS.iter().find(|sign| rest.starts_with(**sign));
        let length = symbol.or(sign).map_or(first.len_utf8(), |word| word.len());
        let (piece, after) = rest.split_at(length);
        let space = if symbol.is_none() && sign.is_some() { " " } else { "" };
        spaced.extend([space, piece, space]);
        rest = after;
    }
    spaced
}
