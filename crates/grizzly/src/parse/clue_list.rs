//! Cuts the lines below the rows into clues, as they are printed: numbered, bulleted or bare, and
//! perhaps wrapped over several lines.

use super::closing;
use super::entry::{Entry, Form};
use super::formal::is_valid_basic;
use super::groups::split_group;
use super::lines::{Line, NARROWEST_COLUMN, text_over, without_comment};
use super::marker::{Marker, split_bare_number, split_long_number, split_marker};
use super::prose::{
    after_clue_heading, ends_sentence, is_clue_heading, is_cut_short, is_decoration, is_question,
    opens_question,
};
use super::run_on;
use super::symbols::SymbolTable;
use super::vocabulary::Vocabulary;

/// On average, even in a narrow column.
const MOST_LINES_OF_SENTENCE: usize = 4;

/// Whether a line starts with a sign that no sentence starts with.
pub(super) fn starts_with_sign(line: &str) -> bool {
    line.starts_with(['=', '!', '<', '>', '^', '?', '%'])
}

/// Whether a line is meant as formal, whatever the rows are.
pub(super) fn starts_formally(line: &str) -> bool {
    starts_with_sign(line) || (line.starts_with("group ") && split_group(line).is_some())
}

pub(super) struct ClueList<'c, 't> {
    pub text: &'t str,
    pub symbols: &'c SymbolTable,
    pub vocabulary: &'c Vocabulary,
}

/// How the whole list is printed.
struct Style {
    /// Whether sentences have full stops, so that a line with none may be unfinished.
    has_stops: bool,
    /// The number of the last line with a marker, or 0.
    last_marked_line: usize,
}

impl<'t> ClueList<'_, 't> {
    pub fn entries(&self, lines: &[Line<'t>]) -> Vec<Entry<'t>> {
        let mut pieces: Vec<Entry<'t>> = run_on::split(lines, |line| self.is_formal(line))
            .into_iter()
            .filter_map(|line| self.piece(line))
            .collect();
        self.take_long_numbers(&mut pieces);
        self.take_bare_numbers(&mut pieces);
        let last_marked =
            pieces.iter().rfind(|piece| piece.marker.is_some() && !is_question(piece.text));
        let style = Style {
            has_stops: has_stops(&pieces),
            last_marked_line: last_marked.map_or(0, |piece| piece.first.number),
        };
        let mut entries: Vec<Entry<'t>> = Vec::with_capacity(pieces.len());
        for piece in pieces {
            match entries.last_mut() {
                // A number may have a line to itself.
                Some(entry) if entry.text.is_empty() && piece.marker.is_none() => {
                    *entry = Entry { marker: entry.marker, ..piece };
                }
                Some(entry) if self.goes_on(entry, &piece, &style) => {
                    entry.text = text_over(self.text, entry.text, without_comment(piece.last.text));
                    entry.last = piece.last;
                }
                _ => entries.push(piece),
            }
        }
        entries
    }

    /// The lines that [`entries`](Self::entries) passes over as headings.
    pub fn headings(&self, lines: &[Line<'t>]) -> impl Iterator<Item = &'t str> {
        let texts = lines.iter().map(|line| line.text);
        texts.filter(|text| !self.is_formal(text)).filter_map(|text| {
            match after_clue_heading(text) {
                Some(rest) => text.strip_suffix(rest),
                None => self.is_heading(text).then_some(text),
            }
        })
    }

    /// One line, as if it were a whole entry. `None` for a heading or a rule.
    fn piece(&self, line: Line<'t>) -> Option<Entry<'t>> {
        let entry = |form, marker, text| Entry { form, marker, text, first: line, last: line };
        let has_only_commas =
            without_comment(line.text).split_whitespace().all(|field| field == ",");
        if is_decoration(line.text) || has_only_commas {
            return None;
        }
        if self.is_formal(line.text) {
            return Some(entry(Form::Formal, None, line.text));
        }
        if self.is_heading(line.text) {
            return None;
        }
        let text = after_clue_heading(line.text).unwrap_or(line.text);
        let (marker, text) = match split_marker(text) {
            Some((marker, text)) => (Some(marker), text),
            None => (None, text),
        };
        Some(if marker.is_some() && self.is_formal(text) {
            entry(Form::Formal, marker, text)
        } else if split_group(text).is_some() {
            entry(Form::Group, None, text)
        } else {
            entry(Form::Words, marker, without_comment(text))
        })
    }

    /// `Nobody likes rules` is a clue where `rules` is a symbol, but `The 5 clues:` is a heading.
    fn is_heading(&self, line: &str) -> bool {
        let most_rows = usize::from(line.ends_with(':'));
        is_clue_heading(line)
            && self.vocabulary.rows_in(line).len() <= most_rows
            && split_marker(line).is_none()
    }

    fn is_formal(&self, text: &str) -> bool {
        // `#Ann` is a comment that lacks its space, but `#1` may be a symbol and `##` a heading.
        let is_spoilt_comment = text
            .strip_prefix('#')
            .is_some_and(|rest| !rest.starts_with(|c: char| c == '#' || c.is_ascii_digit()));
        starts_with_sign(text) || is_spoilt_comment || is_valid_basic(self.symbols, text)
    }

    /// Takes off numbers that look like years, where they are the next in turn.
    fn take_long_numbers(&self, pieces: &mut [Entry<'t>]) {
        let mut last = 0;
        for piece in pieces {
            if piece.form == Form::Words
                && piece.marker.is_none()
                && let Some((number, rest)) = split_long_number(piece.text)
                && number == last + 1
            {
                piece.marker = Some(Marker::Number(number));
                piece.text = rest;
                if self.is_formal(rest) {
                    piece.form = Form::Formal;
                }
            }
            last = piece.number().unwrap_or(last);
        }
    }

    /// Takes off numbers with no mark after them, where they count 1, 2, 3 and so are plainly not
    /// part of their sentences.
    fn take_bare_numbers(&self, pieces: &mut [Entry<'t>]) {
        let mut numbered = Vec::new();
        let mut count = 0;
        for (index, piece) in
            pieces.iter().enumerate().filter(|(_, piece)| piece.form == Form::Words)
        {
            if piece.number().is_some() {
                return;
            }
            count += 1;
            let Some((number, rest)) = split_bare_number(piece.text) else { continue };
            let last = numbered.last().map_or(0, |&(_, number, _)| number);
            // One may be missing, which is then reported.
            let is_next = number == last + 1 || (last > 1 && number == last + 2);
            if is_next
                && !rest.starts_with(char::is_lowercase)
                && !self.starts_with_symbol(piece.text)
            {
                numbered.push((index, number, rest));
            }
        }
        if numbered.len() < count.min(2) {
            return;
        }
        for (index, number, rest) in numbered {
            pieces[index].marker = Some(Marker::Number(number));
            pieces[index].text = rest;
        }
    }

    /// Whether the first two words are a symbol, such as `2 May`.
    fn starts_with_symbol(&self, text: &str) -> bool {
        let words: Vec<&str> = text.split_whitespace().take(2).collect();
        let symbol = words.join(" ");
        self.symbols.holds(symbol.trim_end_matches(|c: char| !c.is_alphanumeric()))
    }

    /// Whether the line `next` is more of `entry`.
    fn goes_on(&self, entry: &Entry<'t>, next: &Entry<'t>, style: &Style) -> bool {
        let last = entry.last.text;
        let has_comment = || without_comment(last).len() < last.len();
        if entry.form != Form::Words || next.form != Form::Words || has_comment() {
            return false;
        }
        if closing::has_heading(next.text) && next.marker.is_none() && next.text.contains(':') {
            return false;
        }
        let is_touching = next.first.is_directly_below(entry.last);
        let is_unfinished = style.has_stops && !ends_sentence(last);
        if next.marker.is_some() {
            // A line may break before the number that ends a sentence: "in house / 3. She…"
            let is_out_of_turn =
                entry.number().zip(next.number()).is_some_and(|(own, next)| next != own + 1);
            let is_wrapped = last.len() >= NARROWEST_COLUMN && is_out_of_turn;
            return is_touching && is_unfinished && (is_wrapped || next.text.is_empty());
        }
        let is_mid_sentence = next.text.starts_with(char::is_lowercase)
            && !entry.text.starts_with(char::is_lowercase);
        if is_cut_short(last)
            || (style.has_stops && is_mid_sentence && is_touching && !looks_formal(next.text))
        {
            return true;
        }
        let is_new_question = next.text.starts_with(char::is_uppercase)
            && opens_question(next.text)
            && is_question(next.text);
        if is_new_question || (closing::opens(next.text) && !is_unfinished) {
            return false;
        }
        if entry.marker.is_none() {
            return is_touching
                && is_unfinished
                && last.len() >= NARROWEST_COLUMN
                && !last.starts_with('#');
        }
        let is_among_marked = next.first.number < style.last_marked_line;
        let is_about_symbols =
            || self.vocabulary.mentions(next.text) > 0 && !is_question(next.text);
        is_among_marked || (is_touching && (is_unfinished || is_about_symbols()))
    }
}

/// Whether sentences end in full stops, and not just the odd `Inc.`
fn has_stops(pieces: &[Entry<'_>]) -> bool {
    let statements =
        pieces.iter().filter(|piece| piece.form == Form::Words && !is_question(piece.text));
    let stops: Vec<bool> = statements.map(|piece| piece.text.ends_with('.')).collect();
    let count = stops.iter().filter(|&&has_stop| has_stop).count();
    stops.last() == Some(&true) || count * MOST_LINES_OF_SENTENCE >= stops.len()
}

/// Whether a line starts as a mistyped `i Ann cat dog` would.
fn looks_formal(text: &str) -> bool {
    text.starts_with("i ") || text.starts_with("p ")
}
