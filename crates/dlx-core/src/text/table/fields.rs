//! Cuts a table's lines into fields.
//!
//! A CSV library would not do: a message needs each field's place, and not every table is CSV.

use super::quotes::may_open_after;
use crate::text::bit::{bit, is_numeric};

/// So many filled fields show what a line is, however long it may be.
const SAMPLED_FIELDS: usize = 256;
/// A row may have a number, a name and a cost besides its bits.
const MOST_OTHER_FIELDS: usize = 3;

/// What stands between the fields of a table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Separator {
    /// Exactly one of these, so that a field may be empty.
    Char(char),
    /// Any run of white space.
    Whitespace,
    /// Nothing, as in `0110`. White space ends a row's name.
    Nothing,
}

impl Separator {
    /// In order of preference, where several suit a line equally.
    pub const ALL: [Self; 6] = [
        Self::Char(';'),
        Self::Char(','),
        Self::Char('\t'),
        Self::Char('|'),
        Self::Whitespace,
        Self::Nothing,
    ];

    /// The one that cuts the line into some bits and the fewest other fields.
    pub fn of_line(line: &str) -> Option<Self> {
        let present = Self::ALL.into_iter().filter(|separator| separator.is_in(line));
        let counted = present.map(|separator| (separator, separator.census(line)));
        let with_bits = counted.filter(|(_, census)| census.bits > 0);
        let (separator, _) = with_bits.min_by_key(|(_, census)| census.others)?;
        Some(separator)
    }

    /// The one that a spreadsheet would have written, for a line that has no bits to show it.
    pub fn of_spreadsheet(line: &str) -> Option<Self> {
        [';', ',', '\t'].into_iter().find(|&c| line.contains(c)).map(Self::Char)
    }

    /// Whether it could be what separates the fields of `line`.
    pub fn is_in(self, line: &str) -> bool {
        match self {
            // Knuth's format has bars too, in `2|name` and `name |7`.
            Self::Char('|') => {
                let has_several = line.matches('|').nth(1).is_some();
                line.contains(" | ") || (has_several && !line.contains(" |"))
            }
            Self::Char(separator) => line.contains(separator),
            Self::Whitespace => true,
            Self::Nothing => {
                // One word of bits, perhaps after a name. `10 11` is more likely two numbers.
                let mut words = line.split_whitespace().rev();
                words.next().is_some_and(is_run_of_bits)
                    && words.next().is_none_or(|name| !is_numeric(name))
                    && words.next().is_none()
            }
        }
    }

    pub fn census(self, line: &str) -> Census {
        let mut census = Census { bits: 0, others: 0 };
        for field in self.fields(line).filter(|field| !field.is_empty()).take(SAMPLED_FIELDS) {
            match bit(field) {
                Some(_) => census.bits += 1,
                None => census.others += 1,
            }
        }
        census
    }

    /// Whether a line is enough like a row that a table's errors are the useful ones.
    pub fn is_like_a_row(self, line: &str) -> bool {
        let Census { bits, others } = self.census(line);
        bits >= others || (matches!(self, Self::Char(_)) && others <= MOST_OTHER_FIELDS)
    }

    /// Splits at separators that are outside double quotes, and drops the quotes around a field.
    pub fn fields(self, line: &str) -> Fields<'_> {
        let mut rest = line;
        if self == Self::Char('|')
            && let Some(inside) = line.trim().strip_prefix('|')
        {
            rest = inside.strip_suffix('|').unwrap_or(inside);
        }
        Fields { separator: self, rest: Some(rest), bits: "" }
    }
}

/// How many of a line's first few filled fields are bits.
pub(super) struct Census {
    pub bits: usize,
    pub others: usize,
}

#[derive(Clone)]
pub(super) struct Fields<'t> {
    separator: Separator,
    rest: Option<&'t str>,
    /// What is left of a word whose every character is a field.
    bits: &'t str,
}

impl<'t> Iterator for Fields<'t> {
    type Item = &'t str;

    #[inline]
    fn next(&mut self) -> Option<&'t str> {
        match self.separator {
            Separator::Char(separator) => self.up_to(|c| c == separator),
            Separator::Whitespace => self.word(),
            Separator::Nothing => {
                if self.bits.is_empty() {
                    let word = self.word()?;
                    if !is_run_of_bits(word) {
                        return Some(word);
                    }
                    self.bits = word;
                }
                let (first, rest) = self.bits.split_at(1);
                self.bits = rest;
                Some(first)
            }
        }
    }
}

impl<'t> Fields<'t> {
    #[inline]
    fn word(&mut self) -> Option<&'t str> {
        self.rest = self.rest.map(str::trim_start).filter(|rest| !rest.is_empty());
        self.up_to(char::is_whitespace)
    }

    #[inline]
    fn up_to(&mut self, is_separator: impl Fn(char) -> bool) -> Option<&'t str> {
        let rest = self.rest.take()?;
        let mut field = rest;
        let mut quoted = false;
        for (at, c) in rest.char_indices() {
            if c == '"' {
                quoted = !quoted && may_open_after(&rest[..at]);
            } else if !quoted && is_separator(c) {
                field = &rest[..at];
                self.rest = Some(&rest[at + c.len_utf8()..]);
                break;
            }
        }
        if matches!(field, "0" | "1") {
            return Some(field);
        }
        let field = field.trim();
        let unquoted = field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        Some(unquoted.map_or(field, str::trim))
    }
}

fn is_run_of_bits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte == b'0' || byte == b'1')
}
