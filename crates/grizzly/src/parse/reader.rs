//! Reads a whole puzzle, line by line, and gathers its faults.

use dlx_core::Diagnostic;
use nom::Parser;
use nom::bytes::complete::tag;

use super::fault::{COMMENT_HELP, Fault, MAX_FAULTS, diagnostics, span, symbol_count};
use super::field::{Context, Field, line_end, space};
use super::grammar;
use super::rows::Row;
use super::slips::{list_fault, list_warning, stray_symbols};
use super::symbols::SymbolTable;
use super::typing::Typer;
use super::warnings::Warnings;
use crate::model::{Clue, Kind, Puzzle, Rule};

const LAYOUT_HELP: &str = "a puzzle is rows of symbols, then a line `%%`, then a clue on each line";
/// A `?` clue's tree takes up to 80 bytes for each of its own, so this many stay near a gigabyte.
const MAX_CONDITION_MIB: usize = 16;
const BYTE_ORDER_MARK: char = '\u{feff}';

impl Puzzle {
    /// Reads rows of symbols, a line `%%`, and then a clue on each line. On failure, returns every
    /// error that it can find, in order.
    pub fn parse(text: &str) -> Result<Self, Vec<Diagnostic>> {
        Self::parse_below(0, text)
    }

    /// Like [`parse`](Self::parse), for a `text` that has so many lines above it in its file. Clues
    /// get their numbers from the file.
    #[doc(hidden)]
    pub fn parse_below(lines_above: usize, text: &str) -> Result<Self, Vec<Diagnostic>> {
        let mut reader = Reader { text, lines_above, ..Reader::default() };
        reader.read();
        if !reader.faults.is_empty() {
            return Err(diagnostics(text, reader.faults));
        }
        Ok(Self {
            categories: reader.symbols.into_categories().into(),
            clues: reader.clues,
            warnings: diagnostics(text, reader.warnings.found),
            story: story(text),
        })
    }
}

#[derive(Default)]
struct Reader<'t> {
    text: &'t str,
    lines_above: usize,
    symbols: SymbolTable,
    clues: Vec<Clue>,
    faults: Vec<Fault<'t>>,
    warnings: Warnings<'t>,
}

#[derive(Clone, Copy)]
struct NumberedLine<'t> {
    text: &'t str,
    /// From 1.
    number: usize,
}

impl<'t> Reader<'t> {
    fn read(&mut self) {
        let text = self.text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(self.text);
        let mut lines = lines_with_content(text, self.lines_above);
        let height = match count_rows(text, lines.clone()) {
            Ok(height) => height,
            Err(fault) => return self.faults.push(fault),
        };
        let Some(rows) = self.read_rows(lines.by_ref().take(height)) else { return };
        self.read_clues(lines.skip(1));
        match list_fault(&rows, &self.symbols, &self.clues) {
            // Other faults would only follow from this one.
            Some(fault) => self.faults = vec![fault],
            None => self.faults.extend(stray_symbols(&rows, self.symbols.shape(), &self.clues)),
        }
    }

    fn read_clues(&mut self, lines: impl Iterator<Item = NumberedLine<'t>>) {
        for line in lines {
            if let Err(fault) = self.read_clue(line) {
                self.faults.push(fault);
            }
            if self.faults.len() >= MAX_FAULTS {
                break;
            }
        }
    }

    /// `None` if they are so faulty that the clues would only add false errors.
    fn read_rows(&mut self, lines: impl Iterator<Item = NumberedLine<'t>>) -> Option<Vec<Row<'t>>> {
        let mut rows = Vec::new();
        for line in lines {
            match Row::split(line.text) {
                Ok(row) => rows.push(row),
                Err(fault) => self.faults.push(fault),
            }
        }
        if !self.faults.is_empty() {
            return None;
        }
        for row in &rows {
            row.add_to(&mut self.symbols, &mut self.faults);
            if let Some(warning) = list_warning(row) {
                self.warnings.add(warning);
            }
        }
        // With an empty first row there are no positions for a clue to speak of.
        (self.symbols.shape().width > 0).then_some(rows)
    }

    fn read_clue(&mut self, line: NumberedLine<'t>) -> Result<(), Fault<'t>> {
        let text = line.text.trim_start();
        match text.strip_prefix(Rule::CONDITION_SIGN) {
            Some(rest) if rest.is_empty() || rest.starts_with(may_follow_condition_sign) => {
                self.read_condition(text, rest, line.number)
            }
            _ => self.read_basic(text, line.number),
        }
    }

    /// `text` is a `?` clue, and `rest` what follows its sign.
    fn read_condition(
        &mut self,
        text: &'t str,
        rest: &'t str,
        line: usize,
    ) -> Result<(), Fault<'t>> {
        if rest.len() > MAX_CONDITION_MIB << 20 {
            let help = format!("the limit is {MAX_CONDITION_MIB} MiB");
            return Err(Fault::new(text, "this clue is too long", help));
        }
        let clue = grammar::clue(&self.symbols, rest)?;
        let Self { symbols, faults, warnings, .. } = self;
        let condition = Typer { symbols, faults, warnings }.condition(&clue.condition);
        let source = self.text_over(text, clue.condition.source);
        self.add_clue(Rule::Condition(condition), source, line, clue.comment);
        Ok(())
    }

    fn read_basic(&mut self, text: &'t str, line: usize) -> Result<(), Fault<'t>> {
        let Self { symbols: table, faults, .. } = self;
        let earlier_faults = faults.len();
        let mut sign_and_kind = None;
        let mut symbols = Vec::new();
        let mut last = text;
        let is_row = |name: &str| table.row_named(name).is_some();
        let comment = Context { is_row: &is_row, stops: &[] }.line(text, |field| {
            last = field.source;
            if sign_and_kind.is_none() {
                sign_and_kind = Some((field.source, kind_of(field.source)?));
                return Ok(());
            }
            match table.find(&field) {
                Ok(symbol) => symbols.push(symbol),
                Err(fault) if may_start_comment(&field) => return Err(fault),
                Err(fault) if faults.len() >= MAX_FAULTS => return Err(fault),
                Err(fault) => faults.push(fault),
            }
            Ok(())
        })?;
        let Some((sign, kind)) = sign_and_kind else { return Ok(()) };
        if self.faults.len() > earlier_faults {
            return Ok(());
        }

        let source = self.text_over(sign, last);
        let arity = kind.definition().arity;
        if !arity.allows(symbols.len()) {
            let message = format!("this clue has {}", symbol_count(symbols.len()));
            return Err(Fault::new(source, message, format!("`{sign}` takes {arity}")));
        }
        self.warnings.check_basic(&self.symbols, source, kind, &symbols);
        self.add_clue(Rule::Basic(kind, symbols), source, line, comment);
        Ok(())
    }

    /// From the start of `first` to the end of `last`, which are slices of the text.
    fn text_over(&self, first: &str, last: &str) -> &'t str {
        &self.text[span(self.text, first).start..span(self.text, last).end]
    }

    fn add_clue(&mut self, rule: Rule, source: &str, line: usize, comment: Option<&str>) {
        let span = span(self.text, source);
        let comment = comment.filter(|words| !words.is_empty()).map(str::to_owned);
        self.clues.push(Clue { rule, span, line, source: source.to_owned(), comment });
    }
}

/// The words of the comments above the first row. A solution or steps there are no part of it,
/// with the indented lines below their heading.
fn story(text: &str) -> String {
    const SPOILERS: [&str; 3] = ["solution:", "answer:", "steps:"];
    let mut story = Vec::new();
    let mut is_in_spoiler = false;
    for line in text.trim_start_matches(BYTE_ORDER_MARK).split(['\n', '\r']) {
        let Ok((_, words)) = line_end(line) else { break };
        let Some(words) = words.filter(|words| !words.is_empty()) else { continue };
        let lower = words.to_lowercase();
        let is_indented = line.trim_start().starts_with("#  ");
        is_in_spoiler = SPOILERS.iter().any(|heading| lower.starts_with(heading))
            || (is_in_spoiler && is_indented);
        if !is_in_spoiler {
            story.push(words);
        }
    }
    story.join(" ")
}

/// The words after such a field, if it is no symbol, are not worth an error each.
fn may_start_comment(field: &Field<'_>) -> bool {
    !field.is_quoted && field.word.contains('#')
}

/// The lines that are neither blank nor only a comment. A lone carriage return ends a line too.
fn lines_with_content(
    text: &str,
    lines_above: usize,
) -> impl Iterator<Item = NumberedLine<'_>> + Clone {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    let numbered = lines.zip(lines_above + 1..).map(|(text, number)| NumberedLine { text, number });
    numbered.filter(|line| line_end(line.text).is_err())
}

/// How many of the `lines` of `text` are above the `%%` line.
fn count_rows<'t>(
    text: &'t str,
    lines: impl Iterator<Item = NumberedLine<'t>> + Clone,
) -> Result<usize, Fault<'t>> {
    let lines = lines.map(|line| line.text.trim());
    let Some((height, divider)) = lines.clone().enumerate().find(|(_, line)| is_divider(line))
    else {
        let mistyped = lines.clone().find(|line| line.starts_with('%'));
        let help = if mistyped.is_some_and(|line| line.contains('#')) {
            COMMENT_HELP
        } else {
            LAYOUT_HELP
        };
        let place = mistyped.or(lines.last()).unwrap_or(&text[..0]);
        return Err(Fault::new(place, "there is no `%%` line", help));
    };
    if height == 0 {
        return Err(Fault::new(divider, "there are no rows above `%%`", LAYOUT_HELP));
    }
    if let Some(surplus) = lines.take(height).nth(Puzzle::MAX_CATEGORIES) {
        let help = format!("the limit is {}", Puzzle::MAX_CATEGORIES);
        return Err(Fault::new(surplus, "there are too many rows", help));
    }
    Ok(height)
}

fn is_divider(line: &str) -> bool {
    let divider = (space, tag("%%"), line_end).parse(line);
    // A `#` starts a comment only where it stands alone.
    divider.is_ok() && !line.trim_start().starts_with("%%#")
}

fn may_follow_condition_sign(c: char) -> bool {
    c.is_whitespace() || c == '('
}

fn kind_of(sign: &str) -> Result<Kind, Fault<'_>> {
    // These two are as programmers write `=` and `!`.
    let short = if matches!(sign, "==" | "!=") { &sign[..1] } else { sign };
    if let Ok(sign) = short.parse::<char>()
        && let Some(kind) = Kind::with_sign(sign)
    {
        return Ok(kind);
    }
    let help = if sign == "%%" {
        "a puzzle has one `%%` line; a blank line goes before the rows of another".to_owned()
    } else if sign.starts_with('#') {
        COMMENT_HELP.to_owned()
    } else if matches!(sign, "<=" | ">=") {
        format!("write `? a {sign} b`")
    } else {
        format!("a clue starts with one of {} and a space", all_signs())
    };
    Err(Fault::new(sign, format!("unknown clue type `{sign}`"), help))
}

/// With spaces between them.
fn all_signs() -> String {
    let mut kinds: Vec<Kind> = Kind::all().collect();
    kinds.sort_unstable();
    let basic: String = kinds.iter().map(|kind| format!("{} ", kind.definition().sign)).collect();
    format!("{basic}{}", Rule::CONDITION_SIGN)
}
