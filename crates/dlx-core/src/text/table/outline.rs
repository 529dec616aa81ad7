//! Finds the parts of a table: its title, its size, its header and its rows.
//!
//! The danger is a first row with a slip in it, which could be lost as a title or a header. So a
//! line that is at all like a row starts the rows, and a title that could be anything else gets a
//! warning.

use super::fields::Separator;
use super::headings::{CostHeading, is_corner_heading};
use super::records::{is_rule, last_lines, table_lines};
use crate::diagnostic::Diagnostic;
use crate::error::Error;
use crate::limits::MAX_COLUMNS;
use crate::text::bit::{bit, counts_up, is_numeric, number};
use crate::text::lines::{MOST_TITLE_LINES, at, counted_fields, lines, offset};

pub(super) struct Outline<'t> {
    pub text: &'t str,
    pub separator: Separator,
    pub cost_heading: CostHeading,
    /// The line that names the columns.
    pub header: Option<&'t str>,
    /// Whether the header has no field above the rows' names, as R and pandas print it.
    pub lacks_corner: bool,
    /// The numbers above the table, which give its width, its height or both.
    pub size: Vec<&'t str>,
    pub warnings: Vec<Diagnostic>,
    /// How many of the [`table_lines`] are above the rows.
    lines_above: usize,
}

impl<'t> Outline<'t> {
    pub fn of_text(text: &'t str, cost_heading: CostHeading) -> Result<Self, Diagnostic> {
        let Some(&last_line) = last_lines(text).first() else {
            let error = at(text, &text[..0], "there is no table");
            return Err(error.with_help("write a row of 0s and 1s on each line"));
        };
        let (separator, last_row) = Separator::of_table(text).unwrap_or_else(|| {
            (Separator::of_spreadsheet(last_line).unwrap_or(Separator::Whitespace), last_line)
        });
        let mut outline = Self {
            text,
            separator,
            cost_heading,
            header: None,
            lacks_corner: false,
            size: Vec::new(),
            warnings: Vec::new(),
            lines_above: 0,
        };
        let first_lines: Vec<&str> = table_lines(text).take(MOST_TITLE_LINES + 1).collect();
        for &line in first_lines.iter().chain([&last_row]) {
            if line.len() > MAX_COLUMNS && outline.width(line) > MAX_COLUMNS {
                return Err(at(text, line, Error::TooLarge));
            }
        }
        let titles = usize::from(outline.opens_with_title(&first_lines, last_row));
        let is_row = |&index: &usize| outline.is_row(first_lines[index], last_row);
        let Some(first_row) = (titles..first_lines.len()).find(is_row) else {
            // With no row in sight, any error is about the lines below the first.
            outline.header = Some(first_lines[0]);
            outline.lines_above = 1;
            return Ok(outline);
        };
        outline.lines_above = first_row;
        outline.read_lines_above(&first_lines[..first_row])?;
        outline.find_header_of_bits();
        Ok(outline)
    }

    pub fn rows(&self) -> impl Iterator<Item = &'t str> + Clone + use<'t> {
        table_lines(self.text).skip(self.lines_above)
    }

    /// The header or title that is just above the rows.
    pub fn last_line_above(&self) -> Option<&'t str> {
        table_lines(self.text).take(self.lines_above).last()
    }

    /// Each row's field at `place`, or an empty one.
    pub fn column(&self, place: usize) -> impl Iterator<Item = &'t str> + Clone + use<'t> {
        let separator = self.separator;
        self.rows().map(move |row| separator.fields(row).nth(place).unwrap_or(&row[..0]))
    }

    fn width(&self, line: &str) -> usize {
        self.separator.fields(line).count()
    }

    /// The number of fields, if a separator at the end of the line starts none.
    fn trimmed_width(&self, line: &str) -> usize {
        let width = self.width(line);
        if self.extent(line) < width { width - 1 } else { width }
    }

    fn filled(&self, line: &'t str) -> impl Iterator<Item = &'t str> + Clone + use<'t> {
        self.separator.fields(line).filter(|field| !field.is_empty())
    }

    fn is_row(&self, line: &'t str, last_row: &str) -> bool {
        if self.is_numbered_header(line) || self.size_in(line, last_row).is_some() {
            return false;
        }
        // By its own separator too, since it may be the last row that has the wrong one.
        let own = Separator::of_line(line).filter(|&own| own != Separator::Nothing);
        let is_mostly_bits = own.into_iter().chain([self.separator]).any(|separator| {
            let census = separator.census(line);
            census.bits > census.others
        });
        is_mostly_bits || self.is_shaped_like(line, last_row)
    }

    /// `Week 1` is like a row, but not above a full line of headings.
    fn opens_with_title(&self, first_lines: &[&'t str], last_row: &str) -> bool {
        let [title, header, _, ..] = first_lines[..] else { return false };
        let is_word = |field: &str| bit(field).is_none() && !is_numeric(field);
        let mut headings = self.separator.fields(header).skip(1);
        self.filled(title).next().is_some_and(is_word)
            && self.separator.census(title).bits == 1
            && self.width(header) == self.width(last_row)
            && self.filled(header).count() > 1
            && headings.all(|heading| !heading.is_empty() && is_word(heading))
            && self.separator.census(header).bits == 0
    }

    /// Whether a line has a bit, and as many fields as `row`.
    fn is_shaped_like(&self, line: &str, row: &str) -> bool {
        let is_as_wide = self.width(line) == self.width(row)
            || self.trimmed_width(line) == self.trimmed_width(row);
        is_as_wide && self.separator.census(line).bits > 0
    }

    /// Whether a line is `0,1,2` or `row,1,2,cost`. One that has only bits is a row.
    fn is_numbered_header(&self, line: &'t str) -> bool {
        let numbers = self.filled(line).skip_while(|field| !is_numeric(field));
        let numbers = numbers.take_while(|field| is_numeric(field));
        let words = self.filled(line).count() - numbers.clone().count();
        let has_cost = self.has_cost_heading(line);
        counts_up(numbers.clone())
            && words <= 1 + usize::from(has_cost)
            && (has_cost || numbers.clone().any(|field| bit(field).is_none()))
            && !self.is_below_cost_heading(line)
    }

    /// Below such a heading, `0,1,2` is a row that costs 2.
    fn is_below_cost_heading(&self, line: &str) -> bool {
        let mut above = table_lines(self.text).take_while(|other| other.as_ptr() < line.as_ptr());
        above.any(|other| self.filled(other).count() > 1 && self.has_cost_heading(other))
    }

    fn has_cost_heading(&self, line: &'t str) -> bool {
        self.filled(line).any(|field| self.cost_heading.matches(field))
    }

    /// The numbers of a line such as `3`, `4 3` or `4x3`, unless it could head or be a `row`.
    fn size_in(&self, line: &'t str, row: &str) -> Option<Vec<&'t str>> {
        let parts = line.split(|c: char| c.is_whitespace() || ",;x×".contains(c));
        // A third is enough to show that it is no size.
        let numbers: Vec<&str> = parts.filter(|part| !part.is_empty()).take(3).collect();
        let is_count = |part: &&str| !part.starts_with('0') && number::<u32>(part).is_some();
        if !matches!(numbers.len(), 1 | 2) || !numbers.iter().all(is_count) {
            return None;
        }
        let is_like_a_header = self.extent(line) >= self.trimmed_width(row);
        let is_short_row = numbers.iter().all(|&part| part == "1");
        (!is_like_a_header && !is_short_row && !self.is_shaped_like(line, row)).then_some(numbers)
    }

    fn read_lines_above(&mut self, above: &[&'t str]) -> Result<(), Diagnostic> {
        let first_row = self.rows().next().unwrap_or_default();
        let width = self.width(first_row);
        let mut titles = above;
        if let Some(index) = self.find_header(above, first_row) {
            let header = above[index];
            self.header = Some(header);
            self.lacks_corner = self.is_without_corner(header, first_row);
            // pandas prints the name of the index on a line of its own.
            let names_index = |line: &&str| self.width(line) == 1 && self.has_printed_index();
            self.lines_above =
                index + 1 + usize::from(above.get(index + 1).is_some_and(names_index));
            titles = &above[..index];
        }
        for &line in titles {
            match self.size_in(line, first_row) {
                Some(numbers) => self.size.extend(numbers),
                None => self.skip_title(line, width)?,
            }
        }
        Ok(())
    }

    /// A crosstab has an index though its header has a corner, which names the columns.
    fn has_printed_index(&self) -> bool {
        let has_names = || self.column(0).any(|name| bit(name).is_none());
        self.lacks_corner || (self.separator == Separator::Whitespace && has_names())
    }

    /// The first line that suits the rows, unless a later one is as full and has no cost in it.
    fn find_header(&self, above: &[&'t str], first_row: &'t str) -> Option<usize> {
        let mut found: Option<usize> = None;
        for (index, &line) in above.iter().enumerate() {
            let is_better = found.is_none_or(|earlier| {
                self.filled(line).count() >= self.filled(above[earlier]).count()
                    && (self.is_numbered_header(line) || !self.filled(line).any(is_numeric))
            });
            if is_better && self.suits(line, first_row) {
                found = Some(index);
            }
        }
        found
    }

    fn suits(&self, line: &'t str, first_row: &'t str) -> bool {
        let width = self.width(first_row);
        if self.size_in(line, first_row).is_some() {
            return false;
        }
        // Each may end in separators that the other lacks.
        let is_as_wide = self.extent(line) <= width && self.extent(first_row) <= self.width(line);
        let is_lone_title = self.filled(line).count() == 1
            && self.extent(first_row).max(self.extent(line)) > self.extent(line);
        (is_as_wide && !is_lone_title) || self.is_without_corner(line, first_row)
    }

    /// The number of fields up to the last that is filled.
    fn extent(&self, line: &str) -> usize {
        let filled = self.separator.fields(line).zip(1..).filter(|(field, _)| !field.is_empty());
        filled.last().map_or(0, |(_, count)| count)
    }

    fn is_without_corner(&self, line: &str, first_row: &str) -> bool {
        let width = self.width(line);
        if width + 1 != self.width(first_row) || self.column(width).all(str::is_empty) {
            return false;
        }
        let has_names = self.column(0).any(|field| !field.is_empty() && bit(field).is_none());
        // The index of one or two rows is all bits. pandas indents the header by its width.
        let is_indented = indent(line) > indent(first_row);
        let is_quoted = first_row.starts_with('"') && !first_row.ends_with('"');
        has_names || ((is_indented || is_quoted) && counts_up(self.column(0)))
    }

    fn skip_title(&mut self, line: &'t str, width: usize) -> Result<(), Diagnostic> {
        let fields = self.filled(line).count();
        let is_all_numbers = self.filled(line).all(is_numeric);
        let has_separators = fields > 1 && matches!(self.separator, Separator::Char(_));
        if (is_all_numbers && fields > 1) || (has_separators && self.header.is_none()) {
            let message =
                format!("this line has {}, not {width}", counted_fields(self.width(line)));
            let help = "a header has a field for each column, and a title has only one";
            return Err(at(self.text, line.trim(), message).with_help(help));
        }
        let has_cells = self.width(line) == width && self.separator.census(line).bits > 0;
        let could_be_row = fields == width || is_all_numbers || has_cells;
        let could_be_header = fields > 1 && self.header.is_none();
        if could_be_row || could_be_header {
            let warning = at(self.text, line.trim(), "this line is skipped as a title");
            self.warnings.push(warning.with_help("start it with `# ` if it is one"));
        }
        Ok(())
    }

    /// A data frame of one or two columns is headed `0,1`, which only the rows tell from a row.
    fn find_header_of_bits(&mut self) {
        let mut rows = self.rows();
        let (None, Some(line), Some(first_row)) = (self.header, rows.next(), rows.next()) else {
            return;
        };
        // It has at most a corner and two numbers, so a fourth field is enough to rule it out.
        let fields: Vec<&str> = self.separator.fields(line).take(4).collect();
        let numbers = match fields[..] {
            [corner, ref numbers @ ..] if bit(corner).is_none() => numbers,
            ref numbers => numbers,
        };
        let is_headed = is_corner_heading(fields[0]);
        if !(matches!(numbers, ["0"] | ["0", "1"]) || (is_headed && numbers == ["1"])) {
            return;
        }
        let names = self.column(0).skip(1);
        let is_index = counts_up(names.clone());
        let has_names = is_index || names.clone().all(|n| !n.is_empty() && bit(n).is_none());
        let lacks_corner = fields.len() + 1 == self.width(first_row)
            && indent(line) > indent(first_row)
            && has_names;
        let corner = fields[..fields.len() - numbers.len()].first();
        let has_corner = corner.is_some_and(|corner| {
            // Above an index that is all bits, any other word may be a slip for 0 or 1.
            let is_plain_index = is_index && names.clone().any(|name| bit(name).is_none());
            is_plain_index || (has_names && corner.is_empty()) || is_corner_heading(corner)
        });
        let is_spelt_otherwise = fields.len() == numbers.len()
            && self.rows().skip(1).all(|row| self.filled(row).all(|field| field.len() > 1));
        let is_sure = lacks_corner || has_corner || self.is_underlined(line);
        if is_sure || is_spelt_otherwise {
            self.header = Some(line);
            self.lacks_corner = lacks_corner;
            self.lines_above += 1;
        }
        let has_plain_corner = corner.is_some_and(|name| !name.contains(char::is_numeric));
        if !is_sure && (is_spelt_otherwise || (has_names && has_plain_corner)) {
            let taken = if is_spelt_otherwise { "the header" } else { "a row" };
            let message = format!("this could be the header or a row, and is read as {taken}");
            let warning = at(self.text, line.trim(), message);
            self.warnings.push(warning.with_help("head the columns with names, not numbers"));
        }
    }

    /// Whether the only rule of dashes from `line` on is just below it, as in Markdown.
    fn is_underlined(&self, line: &str) -> bool {
        let below = lines(&self.text[offset(self.text, line)..]).skip(1);
        let mut rules = below.map(|line| line.contains("--") && is_rule(line));
        rules.next() == Some(true) && !rules.any(|is_rule| is_rule)
    }
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}
