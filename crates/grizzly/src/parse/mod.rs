//! Reads the grizzly language.

mod fault;
mod field;
mod grammar;
mod symbols;
mod typing;

use std::ops::Range;

use dlx_core::Diagnostic;
use nom::Parser;
use nom::bytes::complete::tag;

use crate::model::Puzzle;
use crate::model::{Clue, Kind, Rule};
use fault::{Fault, MAX_FAULTS, diagnostics, span, symbol_count};
use field::{Context, Field, Line, line_end, space};
use symbols::Symbols;
use typing::Typer;

const SHAPE: &str = "a puzzle is rows of symbols, then a line `%%`, then a clue on each line";

impl Puzzle {
    /// Reads rows of symbols, a line `%%`, and then a clue on each line. On failure, returns every
    /// error that it can find, in order.
    pub fn parse(text: &str) -> Result<Self, Vec<Diagnostic>> {
        let (symbols, clues, faults, warnings) = Default::default();
        let mut reader = Reader { text, symbols, clues, faults, warnings };
        reader.read();
        if !reader.faults.is_empty() {
            return Err(diagnostics(text, reader.faults));
        }
        Ok(Self {
            categories: reader.symbols.categories.into(),
            clues: reader.clues,
            warnings: diagnostics(text, reader.warnings),
        })
    }
}

struct Reader<'t> {
    text: &'t str,
    symbols: Symbols,
    clues: Vec<Clue>,
    faults: Vec<Fault<'t>>,
    warnings: Vec<Fault<'t>>,
}

impl<'t> Reader<'t> {
    fn read(&mut self) {
        let text = self.text.strip_prefix('\u{feff}').unwrap_or(self.text);
        let lines = text.lines().flat_map(|line| line.split('\r')).zip(1..);
        let (lines, numbers): (Vec<&str>, Vec<usize>) =
            lines.filter(|(line, _)| line_end(line).is_err()).unzip();
        let Some(divider) = lines.iter().position(|line| is_divider(line)) else {
            let place =
                lines.iter().find(|line| line.trim_start().starts_with('%')).or(lines.last());
            let place = place.map_or(&text[..0], |line| line.trim());
            return self.faults.push(Fault::new(place, "there is no `%%` line", SHAPE));
        };
        if divider == 0 {
            return self.faults.push(Fault::new(
                lines[0].trim(),
                "there are no rows above `%%`",
                SHAPE,
            ));
        }
        for line in lines[..divider].iter().take(Puzzle::MAX_CATEGORIES + 1) {
            self.symbols.read_row(line, &mut self.faults);
        }
        // A row that could not be read at all would make every one of its symbols unknown.
        if self.symbols.categories.len() < divider {
            return;
        }
        for (line, number) in lines.into_iter().zip(numbers).skip(divider + 1) {
            if let Err(fault) = self.read_clue(line, number) {
                self.faults.push(fault);
            }
            if self.faults.len() >= MAX_FAULTS {
                return;
            }
        }
    }

    fn add(&mut self, rule: Rule, span: Range<usize>, line: usize, comment: Option<&str>) {
        let (source, comment) = (
            self.text[span.clone()].to_owned(),
            comment.filter(|words| !words.is_empty()).map(str::to_owned),
        );
        self.clues.push(Clue { rule, span, line, source, comment });
    }

    fn read_clue(&mut self, line: &'t str, number: usize) -> Result<(), Fault<'t>> {
        let line = line.trim_start();
        if let Some(rest) = line.strip_prefix('?').filter(|rest| {
            rest.is_empty() || rest.starts_with(|c: char| c.is_whitespace() || c == '(')
        }) {
            let typer = Typer {
                symbols: &self.symbols,
                faults: std::mem::take(&mut self.faults).into(),
                warnings: Vec::new().into(),
            };
            let clue = grammar::clue(&typer, rest);
            self.faults = typer.faults.into_inner();
            self.warnings.extend(typer.warnings.into_inner());
            let (condition, source, comment) = clue?;
            self.add(
                Rule::Condition(condition),
                span(self.text, line).start..span(self.text, source).end,
                number,
                comment,
            );
            return Ok(());
        }
        let context =
            Context { is_row: &|name| self.symbols.row_named(name).is_some(), stops: &[] };
        let Line { fields, comment } = context.line(line)?;
        let Some((sign, mentions)) = fields.split_first() else { return Ok(()) };
        let kind = kind(sign)?;
        let whole = span(self.text, sign.source).start
            ..span(self.text, mentions.last().unwrap_or(sign).source).end;
        let faults = self.faults.len();
        let mut symbols = Vec::new();
        for field in mentions {
            match self.symbols.find(field) {
                Ok(symbol) => symbols.push(symbol),
                Err(fault) => self.faults.push(fault),
            }
            if self.faults.len() >= MAX_FAULTS {
                break;
            }
        }
        if self.faults.len() == faults {
            check_arity(kind, symbols.len(), sign.source, &self.text[whole.clone()])?;
            self.add(Rule::Basic(kind, symbols), whole, number, comment);
        }
        Ok(())
    }
}

fn is_divider(line: &str) -> bool {
    let divider = (space, tag("%%"), line_end).parse(line);
    divider.is_ok() && !line.trim_start().starts_with("%%#")
}

fn kind<'t>(sign: &Field<'t>) -> Result<Kind, Fault<'t>> {
    sign.source.parse().ok().and_then(Kind::with_sign).ok_or_else(|| {
        let help = match sign.source {
            "%%" => "a puzzle has one `%%` line".to_owned(),
            source if source.starts_with('#') => "a comment starts with `#` and a space".to_owned(),
            _ => format!("a clue starts with one of {} and a space", all_signs()),
        };
        Fault::new(sign.source, format!("unknown clue type `{}`", sign.source), help)
    })
}

fn all_signs() -> String {
    let mut kinds: Vec<Kind> = Kind::all().collect();
    kinds.sort_unstable();
    let basic: String = kinds.iter().map(|kind| format!("{} ", kind.definition().sign)).collect();
    format!("{basic}{}", Rule::CONDITION_SIGN)
}

fn check_arity<'t>(kind: Kind, count: usize, sign: &str, clue: &'t str) -> Result<(), Fault<'t>> {
    let wanted = kind.definition().arity;
    let fault = || {
        Fault::new(
            clue,
            format!("this clue has {}", symbol_count(count)),
            format!("`{sign}` takes {wanted}"),
        )
    };
    if wanted.allows(count) { Ok(()) } else { Err(fault()) }
}
