//! Cuts a text into lines, and a table's lines into fields. Each is a slice of the text, so that a
//! message can point at it.

const BYTE_ORDER_MARK: char = '\u{feff}';

/// The lines that are not blank, untrimmed.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    let text = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
    text.split(['\n', '\r']).filter(|line| !line.trim_start().is_empty())
}

/// The lines that hold a table's header and rows.
pub(super) fn table_lines(text: &str) -> impl Iterator<Item = &str> {
    lines(text).filter(|line| !is_skipped(line))
}

fn is_skipped(line: &str) -> bool {
    // Spreadsheets write an empty row as bare separators, and may open with `sep=;`.
    line.trim_start().starts_with("# ")
        || line.starts_with("sep=")
        || line.chars().all(|c| c == ',' || c == ';' || c.is_whitespace())
}

/// What stands between the fields of a table.
#[derive(Clone, Copy)]
pub(super) enum Separator {
    /// Exactly one of these, so that a field may be empty.
    Char(char),
    /// Any run of white space.
    Whitespace,
}

impl Separator {
    /// The separator of a table's last line, since a header may hold the others.
    pub fn of_table(text: &str) -> Self {
        let last = table_lines(text).last().unwrap_or("").trim();
        if last.contains(';') {
            Self::Char(';')
        } else if last.contains(',') {
            Self::Char(',')
        } else if last.contains('\t') && !last.contains(' ') {
            Self::Char('\t')
        } else {
            Self::Whitespace
        }
    }

    /// Splits at separators that are outside double quotes, and drops the quotes around a field.
    /// One separator at the end of the line starts no field.
    pub fn split(self, line: &str) -> Vec<&str> {
        let mut line = line.trim_end();
        if let Self::Char(separator) = self {
            line = line.strip_suffix(separator).unwrap_or(line);
        }
        let mut fields = Vec::new();
        let mut start = 0;
        let mut quoted = false;
        for (at, c) in line.char_indices() {
            if c == '"' {
                quoted = !quoted;
            } else if !quoted && self.matches(c) {
                self.push_field(&mut fields, &line[start..at]);
                start = at + c.len_utf8();
            }
        }
        self.push_field(&mut fields, &line[start..]);
        fields
    }

    fn matches(self, c: char) -> bool {
        match self {
            Self::Char(separator) => c == separator,
            Self::Whitespace => c.is_whitespace(),
        }
    }

    fn push_field<'t>(self, fields: &mut Vec<&'t str>, field: &'t str) {
        let field = field.trim();
        if field.is_empty() && matches!(self, Self::Whitespace) {
            return;
        }
        let unquoted = field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        fields.push(unquoted.unwrap_or(field));
    }
}
