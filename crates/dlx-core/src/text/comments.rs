//! Tells comments from names in Knuth's format, where `#` and `//` may start either.
//!
//! Each kind of [`Mark`] does one job throughout a file, so that a mistyped `#7` among columns
//! named `#1` to `#6` is an error and not a comment. A mark starts comments unless the line of
//! columns has it. If that has it, the rows show what it is.

use foldhash::HashSet;

use super::lines::{at, lines, offset};
use crate::diagnostic::Diagnostic;

/// A kind of word that may start a comment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Mark {
    sign: &'static str,
    /// Whether it has a letter or a digit, as `#1` has and `#` and `#---` have not. A colour does
    /// not count, so that `#:red` is of a kind with its column.
    is_tag: bool,
}

impl Mark {
    #[inline]
    pub fn of(word: &str) -> Option<Self> {
        let sign = match word.as_bytes() {
            [b'#', ..] => "#",
            [b'/', b'/', ..] => "//",
            _ => return None,
        };
        Some(Self { sign, is_tag: without_colour(word).contains(char::is_alphanumeric) })
    }
}

/// What the marks of one text do.
#[derive(Default)]
pub(super) struct Comments {
    /// The marks that start names. All others start comments.
    names: Vec<Mark>,
    /// About marks that could be read the other way as well.
    pub warnings: Vec<Diagnostic>,
}

impl Comments {
    pub fn of_text(text: &str) -> Self {
        let mut comments = Self::default();
        let mut settled = Vec::new();
        while let Some(doubt) = Doubt::first(text, &settled, &comments.names) {
            let verdict = doubt.settle();
            if verdict.is_name {
                comments.names.push(doubt.mark);
            }
            if !verdict.is_sure {
                comments.warnings.push(doubt.warning(verdict.is_name));
            }
            settled.push(doubt.mark);
        }
        comments
    }

    #[inline]
    pub fn starts_with(&self, word: &str) -> bool {
        Mark::of(word).is_some_and(|mark| !self.names.contains(&mark))
    }

    /// The line of columns and the rows, without their comments.
    pub fn stripped_lines<'t>(&self, text: &'t str) -> impl Iterator<Item = &'t str> + Clone {
        knuth_lines(text).map(|line| self.strip(line)).filter(|line| !line.is_empty())
    }

    /// A trimmed line without its comment.
    #[inline]
    pub fn strip<'t>(&self, line: &'t str) -> &'t str {
        strip(line, |word| self.starts_with(word))
    }
}

/// The trimmed lines that are not blank, nor comments after a `|`.
pub(super) fn knuth_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    lines(text).map(str::trim).filter(|line| line.as_bytes()[0] != b'|')
}

#[inline]
fn strip(line: &str, starts_comment: impl Fn(&str) -> bool) -> &str {
    if !line.bytes().any(|byte| byte == b'#' || byte == b'/') {
        return line;
    }
    match line.split_whitespace().find(|word| starts_comment(word)) {
        Some(word) => line[..offset(line, word)].trim_end(),
        None => line,
    }
}

/// A marked word in what may be the line of columns.
struct Doubt<'t> {
    text: &'t str,
    /// That line, without the comments that are known.
    header: &'t str,
    word: &'t str,
    mark: Mark,
}

struct Verdict {
    is_name: bool,
    is_sure: bool,
}

/// What the lines below a [`Doubt`] show.
#[derive(Default)]
struct Evidence {
    /// A line has the mark.
    recurs: bool,
    /// A line has the mark, and is a row if the mark is a name.
    is_in_a_row: bool,
    /// A row has a name that would be undeclared if the mark started comments.
    is_needed: bool,
}

impl<'t> Doubt<'t> {
    /// The first mark that is not yet `settled`. Of those that are, all but `names` start comments.
    fn first(text: &'t str, settled: &[Mark], names: &[Mark]) -> Option<Self> {
        let is_comment = |mark| settled.contains(&mark) && !names.contains(&mark);
        let header = knuth_lines(text)
            .map(|line| strip(line, |word| Mark::of(word).is_some_and(is_comment)))
            .find(|line| !line.is_empty())
            .filter(|line| line.contains('#') || line.contains("//"))?;
        header.split_whitespace().find_map(|word| {
            let mark = Mark::of(declared_name(word)).filter(|mark| !settled.contains(mark))?;
            Some(Self { text, header, word, mark })
        })
    }

    fn settle(&self) -> Verdict {
        if declared_name(self.word) != self.word {
            // No comment starts as `2|#` does.
            return Verdict { is_name: true, is_sure: true };
        }
        let columns = declared_names(self.header);
        let before = &self.header[..offset(self.header, self.word)];
        // The line of columns, if this is a comment.
        let other_header = match before {
            "" => self.lines_below().find(|line| Mark::of(line).is_none()).unwrap_or(""),
            _ => before,
        };
        let is_above_the_header = before.is_empty() && !is_row(other_header, &columns);
        if is_above_the_header && !self.mark.is_tag {
            return Verdict { is_name: false, is_sure: true };
        }

        let other_columns = declared_names(other_header);
        let evidence = self.evidence(&columns, &other_columns);
        let could_be_comment = !evidence.is_needed && !other_header.is_empty();
        let is_used_tag = self.mark.is_tag && evidence.is_in_a_row;
        if is_above_the_header && is_used_tag && self.has_rows_of(&other_columns) {
            // As a name it makes an error of the very line that heads the other rows.
            Verdict { is_name: false, is_sure: false }
        } else if is_above_the_header && !is_used_tag {
            Verdict { is_name: false, is_sure: true }
        } else if could_be_comment && !is_used_tag && self.leaves_a_word_uncovered(&columns) {
            let is_sure = evidence.recurs && !evidence.is_in_a_row && !self.mark.is_tag;
            Verdict { is_name: false, is_sure }
        } else if evidence.is_in_a_row {
            let is_sure = self.mark.is_tag || evidence.is_needed || other_header.is_empty();
            Verdict { is_name: true, is_sure }
        } else if evidence.recurs {
            Verdict { is_name: false, is_sure: !self.mark.is_tag }
        } else {
            // Either a column that no row covers, or the only comment of its kind.
            let says_nothing = self.header.len() == before.len() + self.word.len();
            let is_name = self.mark.is_tag || evidence.is_needed || says_nothing;
            Verdict { is_name, is_sure: false }
        }
    }

    fn evidence(&self, columns: &HashSet<&str>, other_columns: &HashSet<&str>) -> Evidence {
        let mut evidence = Evidence::default();
        for line in self.lines_below() {
            let has_mark = |word: &str| Mark::of(word) == Some(self.mark);
            evidence.recurs |= line.split_whitespace().any(has_mark);
            if !is_row(line, columns) {
                continue;
            }
            let names = || used_names(line).take_while(|name| columns.contains(name));
            evidence.is_in_a_row |= names().any(has_mark);
            let mut uncommented = names().take_while(|name| !has_mark(name));
            evidence.is_needed |= uncommented.any(|name| !other_columns.contains(name));
            if evidence.is_in_a_row && (self.mark.is_tag || evidence.is_needed) {
                break;
            }
        }
        evidence
    }

    /// Whether the lines with no mark are a line of these `columns`, and some rows of it.
    fn has_rows_of(&self, columns: &HashSet<&str>) -> bool {
        let mut rows =
            self.lines_below().filter(|line| Mark::of(line).is_none()).skip(1).peekable();
        rows.peek().is_some() && rows.all(|line| is_row(line, columns))
    }

    /// Whether a word of what may be the comment would be a required column that is in no row, so
    /// that there could be no solution. A number such as `#7` is no word.
    fn leaves_a_word_uncovered(&self, columns: &HashSet<&str>) -> bool {
        let required = self.header.split_whitespace().take_while(|word| !word.starts_with('|'));
        let comment = required.skip_while(|word| word.as_ptr() < self.word.as_ptr());
        let is_word =
            |word: &&str| word.trim_start_matches(['#', '/']).starts_with(char::is_alphabetic);
        let mut uncovered: HashSet<&str> = comment.filter(is_word).collect();
        for row in self.lines_below().filter(|line| is_row(line, columns)) {
            if uncovered.is_empty() {
                break;
            }
            for name in used_names(row) {
                uncovered.remove(name);
            }
        }
        !uncovered.is_empty()
    }

    fn lines_below(&self) -> impl Iterator<Item = &'t str> {
        knuth_lines(&self.text[offset(self.text, self.header)..]).skip(1)
    }

    fn warning(&self, is_name: bool) -> Diagnostic {
        let word = self.word;
        let taken = if is_name { "a column's name" } else { "the start of a comment" };
        let help = format!(
            "a line that starts with `|` is always a comment, and `1|{word}` is always a column"
        );
        let message = format!("`{word}` could be a name or a comment, and is read as {taken}");
        at(self.text, word, message).with_help(help)
    }
}

/// Whether a line has only these `columns`, up to what may be a comment.
fn is_row(line: &str, columns: &HashSet<&str>) -> bool {
    let undeclared = used_names(line).find(|name| !columns.contains(name));
    undeclared.is_none_or(|name| Mark::of(name).is_some())
}

/// The name in a word of the line of columns, such as `2:3|name`.
pub(super) fn declared_name(word: &str) -> &str {
    word.split_once('|').map_or(word, |(_, name)| name)
}

fn declared_names(header: &str) -> HashSet<&str> {
    header.split_whitespace().map(declared_name).collect()
}

/// The names in a row, without colours and costs.
pub(super) fn used_names(row: &str) -> impl Iterator<Item = &str> {
    let entries = row.split_whitespace().filter(|word| !word.starts_with('|'));
    entries.map(without_colour)
}

fn without_colour(word: &str) -> &str {
    word.split_once(':').map_or(word, |(name, _)| name)
}
