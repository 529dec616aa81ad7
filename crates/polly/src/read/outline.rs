//! Cuts a text into statements, each with the lines of its picture.
//!
//! `#` is both a cell and the start of a comment. So next to a picture, only a `#` that words follow
//! is a comment, and elsewhere a comment that looks like a row of a picture gets a warning.

use super::fault::{Fault, Log};
use super::grammar::{is_statement, statement};
use super::layout::is_divider;
use super::statement::{Entry, Statement};

/// What the lines so far lead the next one to be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Expecting<'t> {
    Statement,
    /// A board or a piece has just ended, so a row would be part of it by mistake.
    StatementAfterRegion,
    /// The last line was wrong, and any picture below it is to be passed over.
    Anything,
    FirstRow,
    NextRow,
    /// This comment came after some rows.
    EndAfterComment(&'t str),
}

struct Outline<'l, 't> {
    entries: Vec<Entry<'t>>,
    expecting: Expecting<'t>,
    log: &'l mut Log<'t>,
}

/// The statements of `text` that could be read.
pub(super) fn entries<'t>(text: &'t str, log: &mut Log<'t>) -> Vec<Entry<'t>> {
    let mut outline = Outline { entries: Vec::new(), expecting: Expecting::Statement, log };
    for line in text.trim_start_matches('\u{feff}').lines() {
        outline.take(line.trim_end());
        if outline.log.is_full() {
            break;
        }
    }
    outline.entries
}

impl<'t> Outline<'_, 't> {
    fn take(&mut self, line: &'t str) {
        let content = line.trim_start();
        let code = content.split('#').next().unwrap_or_default().trim_end();
        if is_statement(code) {
            return self.take_statement(line, code);
        }
        if matches!(self.expecting, Expecting::FirstRow | Expecting::NextRow) {
            self.warn_of_noted_row(content);
        }
        match self.expecting {
            Expecting::Anything => {}
            Expecting::FirstRow if content.is_empty() || self.is_comment(content) => {}
            Expecting::NextRow | Expecting::EndAfterComment(_) if content.is_empty() => {
                self.expecting = Expecting::StatementAfterRegion;
            }
            Expecting::NextRow | Expecting::EndAfterComment(_) if self.is_comment(content) => {
                self.expecting = Expecting::EndAfterComment(content);
            }
            Expecting::FirstRow | Expecting::NextRow => self.take_row(line),
            Expecting::EndAfterComment(comment) => {
                let fault = Fault::new(comment, "this comment is inside a picture");
                self.give_up(
                    fault.help("put it above the picture, or leave a blank line before it"),
                );
            }
            Expecting::Statement | Expecting::StatementAfterRegion => self.take_stray(line, code),
        }
    }

    fn take_statement(&mut self, line: &'t str, code: &'t str) {
        let mut statement = match statement(code) {
            Ok(statement) => statement,
            Err(fault) => return self.give_up(fault),
        };
        let content = line.trim_start();
        let comment = content[code.len()..].trim_start();
        let has_picture = statement.picture().is_some();
        if has_picture && !comment.is_empty() && is_row(comment, Some(&statement)) {
            let fault = Fault::new(comment, "a picture cannot start on the line of its keyword");
            return self.give_up(fault.help("start it on the next line"));
        }
        let cuts_picture = self.expecting == Expecting::NextRow;
        self.expecting = if has_picture {
            Expecting::FirstRow
        } else if statement.form().is_some() || cuts_picture {
            Expecting::StatementAfterRegion
        } else {
            Expecting::Statement
        };
        let indent = line.chars().take_while(|c| c.is_whitespace()).count();
        self.entries.push(Entry { statement, text: code, indent });
    }

    fn take_row(&mut self, line: &'t str) {
        let picture = self.entries.last_mut().and_then(|entry| entry.statement.picture());
        picture.expect("a row is expected only below a picture's keyword").push(line);
        self.expecting = Expecting::NextRow;
    }

    /// Takes a line that is outside any picture, and has no keyword.
    fn take_stray(&mut self, line: &'t str, code: &'t str) {
        const HELP: &str = "a picture stands below `board:` or `piece NAME:`, and ends at a blank \
                            line or a keyword; a line `--` goes between its layers";
        let content = line.trim_start();
        if content.is_empty() {
            return;
        }
        let looks_like_row = is_row(content, self.last_statement());
        match (code.is_empty(), looks_like_row) {
            (true, true) if self.expecting == Expecting::StatementAfterRegion => {
                let message = "this is read as a comment, since it is in no picture";
                self.log.warn(Fault::new(content, message).help(HELP));
                self.expecting = Expecting::Statement;
            }
            (true, _) => {}
            (false, true) => {
                self.give_up(Fault::new(content, "this row is in no picture").help(HELP))
            }
            (false, false) => self.take_statement(line, code),
        }
    }

    /// Words that stand well apart from their `#` may be a note on a row of one cell.
    fn warn_of_noted_row(&mut self, content: &'t str) {
        if (content.starts_with("#  ") || content.starts_with("#\t")) && self.is_comment(content) {
            let fault = Fault::new(content, "this is read as a comment, and not as a row");
            self.log.warn(
                fault.help("a row cannot have a note; a comment has one space after its `#`"),
            );
        }
    }

    fn give_up(&mut self, fault: Fault<'t>) {
        self.log.error(fault);
        self.expecting = Expecting::Anything;
    }

    fn last_statement(&self) -> Option<&Statement<'t>> {
        self.entries.last().map(|entry| &entry.statement)
    }

    /// Whether a line beside a picture is one `#` and then words. A row with a slip in it is not.
    fn is_comment(&self, content: &str) -> bool {
        let Some(rest) = content.strip_prefix('#') else { return false };
        let is_foreign = |c: char| !is_picture_character(c, self.last_statement());
        let before_words = rest.split(is_foreign).next().unwrap_or_default();
        let pairs = rest.chars().zip(rest.chars().skip(1));
        let mut foreign_pairs = pairs.filter(|&(a, b)| is_foreign(a) && is_foreign(b));
        let has_word = if rest.starts_with(char::is_whitespace) {
            foreign_pairs.next().is_some()
        } else {
            // `#end` is a comment, but `#--` and `#oo` are rows with the wrong mark for no cell.
            foreign_pairs.any(|(a, b)| a != b && a.is_alphabetic() && b.is_alphabetic())
        };
        let ends_as_row = !rest.contains(char::is_whitespace) && rest.contains('#');
        has_word && !before_words.contains(['#', '.', '?', '|']) && !ends_as_row
    }
}

/// Whether `content` could be a row of the picture of `statement`.
fn is_row(content: &str, statement: Option<&Statement<'_>>) -> bool {
    is_divider(content) || content.chars().all(|c| is_picture_character(c, statement))
}

fn is_picture_character(character: char, statement: Option<&Statement<'_>>) -> bool {
    "#.?|".contains(character)
        || character.is_whitespace()
        || statement.is_some_and(|statement| statement.is_own_letter(character))
}
