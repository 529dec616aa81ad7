//! Reads a whole puzzle, line by line, and gathers its faults.

use std::mem;
use std::ops::Range;

use dlx_core::Diagnostic;
use nom::Parser;
use nom::bytes::complete::tag;

use super::fault::{Fault, MAX_FAULTS, diagnostics, span, symbol_count};
use super::field::{Context, Field, Line, line_end, space};
use super::grammar;
use super::rows::read_row;
use super::symbols::SymbolTable;
use super::typing::Typer;
use crate::model::{Clue, Kind, Puzzle, Rule, Symbol};

const LAYOUT_HELP: &str = "a puzzle is rows of symbols, then a line `%%`, then a clue on each line";
const BYTE_ORDER_MARK: char = '\u{feff}';

impl Puzzle {
    /// Reads rows of symbols, a line `%%`, and then a clue on each line. On failure, returns every
    /// error that it can find, in order.
    pub fn parse(text: &str) -> Result<Self, Vec<Diagnostic>> {
        let mut reader = Reader { text, ..Reader::default() };
        reader.read();
        if !reader.faults.is_empty() {
            return Err(diagnostics(text, reader.faults));
        }
        Ok(Self {
            categories: reader.symbols.into_categories().into(),
            clues: reader.clues,
            warnings: diagnostics(text, reader.warnings),
        })
    }
}

#[derive(Default)]
struct Reader<'t> {
    text: &'t str,
    symbols: SymbolTable,
    clues: Vec<Clue>,
    faults: Vec<Fault<'t>>,
    warnings: Vec<Fault<'t>>,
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
        let lines = lines_with_content(text);
        let divider = match find_divider(text, &lines) {
            Ok(divider) => divider,
            Err(fault) => {
                self.faults.push(fault);
                return;
            }
        };
        let rows = &lines[..divider];
        // The first row past the limit is read too, so that it is reported.
        for row in rows.iter().take(Puzzle::MAX_CATEGORIES + 1) {
            read_row(row.text, &mut self.symbols, &mut self.faults);
        }
        let shape = self.symbols.shape();
        // A row that could not be read at all would make every one of its symbols unknown.
        if shape.height < rows.len() {
            return;
        }
        // With an empty first row there are no positions for a clue to speak of.
        if shape.width == 0 {
            return;
        }
        for &line in &lines[divider + 1..] {
            if let Err(fault) = self.read_clue(line) {
                self.faults.push(fault);
            }
            if self.faults.len() >= MAX_FAULTS {
                return;
            }
        }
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
        let typer = Typer::new(&self.symbols, mem::take(&mut self.faults));
        let clue = grammar::clue(&typer, rest);
        self.faults = typer.faults.into_inner();
        self.warnings.extend(typer.warnings.into_inner());
        let clue = clue?;
        let span = self.span_over(text, clue.source);
        self.add_clue(Rule::Condition(clue.condition), span, line, clue.comment);
        Ok(())
    }

    fn read_basic(&mut self, text: &'t str, line: usize) -> Result<(), Fault<'t>> {
        let is_row = |name: &str| self.symbols.row_named(name).is_some();
        let Line { fields, comment } = Context { is_row: &is_row, stops: &[] }.line(text)?;
        let Some((sign, mentions)) = fields.split_first() else { return Ok(()) };
        let kind = kind_of(sign.source)?;
        let Some(symbols) = self.find_symbols(mentions) else { return Ok(()) };

        let last = mentions.last().unwrap_or(sign);
        let span = self.span_over(sign.source, last.source);
        let arity = kind.definition().arity;
        if !arity.allows(symbols.len()) {
            let message = format!("this clue has {}", symbol_count(symbols.len()));
            let help = format!("`{}` takes {arity}", sign.source);
            return Err(Fault::new(&self.text[span], message, help));
        }
        self.add_clue(Rule::Basic(kind, symbols), span, line, comment);
        Ok(())
    }

    /// Reports each field that names no symbol, and then gives `None`.
    fn find_symbols(&mut self, fields: &[Field<'t>]) -> Option<Vec<Symbol>> {
        let earlier_faults = self.faults.len();
        let mut symbols = Vec::new();
        for field in fields {
            match self.symbols.find(field) {
                Ok(symbol) => symbols.push(symbol),
                Err(fault) => self.faults.push(fault),
            }
            if self.faults.len() >= MAX_FAULTS {
                break;
            }
        }
        (self.faults.len() == earlier_faults).then_some(symbols)
    }

    /// From the start of `first` to the end of `last`, which are slices of the text.
    fn span_over(&self, first: &str, last: &str) -> Range<usize> {
        span(self.text, first).start..span(self.text, last).end
    }

    fn add_clue(&mut self, rule: Rule, span: Range<usize>, line: usize, comment: Option<&str>) {
        let source = self.text[span.clone()].to_owned();
        let comment = comment.filter(|words| !words.is_empty()).map(str::to_owned);
        self.clues.push(Clue { rule, span, line, source, comment });
    }
}

/// The lines that are neither blank nor only a comment. A lone carriage return ends a line too.
fn lines_with_content(text: &str) -> Vec<NumberedLine<'_>> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    let numbered = lines.zip(1..).map(|(text, number)| NumberedLine { text, number });
    numbered.filter(|line| line_end(line.text).is_err()).collect()
}

/// The index of the `%%` line among the `lines` of `text`.
fn find_divider<'t>(text: &'t str, lines: &[NumberedLine<'t>]) -> Result<usize, Fault<'t>> {
    match lines.iter().position(|line| is_divider(line.text)) {
        Some(0) => {
            Err(Fault::new(lines[0].text.trim(), "there are no rows above `%%`", LAYOUT_HELP))
        }
        Some(divider) => Ok(divider),
        None => {
            let mistyped = lines.iter().find(|line| line.text.trim_start().starts_with('%'));
            let place = mistyped.or(lines.last()).map_or(&text[..0], |line| line.text.trim());
            Err(Fault::new(place, "there is no `%%` line", LAYOUT_HELP))
        }
    }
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
    if let Ok(sign) = sign.parse::<char>()
        && let Some(kind) = Kind::with_sign(sign)
    {
        return Ok(kind);
    }
    let help = if sign == "%%" {
        "a puzzle has one `%%` line".to_owned()
    } else if sign.starts_with('#') {
        "a comment starts with `#` and a space".to_owned()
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
