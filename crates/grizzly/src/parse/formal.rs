//! Reads one formal clue.

use super::fault::{COMMENT_HELP, Fault, MAX_FAULTS, symbol_count};
use super::field::{Context, Field};
use super::grammar;
use super::groups::{self, GROUP_HELP, Groups};
use super::lines::text_over;
use super::symbols::SymbolTable;
use super::typing::Typer;
use super::warnings::Warnings;
use crate::model::{Kind, Rule};

/// A `?` clue's tree takes up to 80 bytes for each of its own, so this many stay near a gigabyte.
const MAX_CONDITION_MIB: usize = 16;

pub(super) struct Formal<'t> {
    pub rule: Rule,
    /// Without its comment.
    pub source: &'t str,
    pub comment: Option<&'t str>,
}

pub(super) struct FormalReader<'r, 't> {
    pub symbols: &'r SymbolTable,
    pub groups: &'r Groups,
    /// It gains those that do not end the line.
    pub faults: &'r mut Vec<Fault<'t>>,
    pub warnings: &'r mut Warnings<'t>,
}

impl<'t> FormalReader<'_, 't> {
    /// `None` if the line has no fields, or its faults have been added.
    pub fn read(&mut self, text: &'t str) -> Result<Option<Formal<'t>>, Fault<'t>> {
        match text.strip_prefix(Rule::CONDITION_SIGN) {
            Some(rest) if rest.is_empty() || rest.starts_with(may_follow_condition_sign) => {
                self.read_condition(text, rest).map(Some)
            }
            _ => self.read_basic(text),
        }
    }

    /// `text` is a `?` clue, and `rest` what follows its sign.
    fn read_condition(&mut self, text: &'t str, rest: &'t str) -> Result<Formal<'t>, Fault<'t>> {
        if rest.len() > MAX_CONDITION_MIB << 20 {
            let help = format!("the limit is {MAX_CONDITION_MIB} MiB");
            return Err(Fault::new(text, "this clue is too long", help));
        }
        let clue = grammar::clue(self.symbols, rest)?;
        let Self { symbols, groups, faults, warnings } = self;
        let condition = Typer { symbols, groups, faults, warnings }.condition(&clue.condition);
        let source = text_over(text, text, clue.condition.source);
        Ok(Formal { rule: Rule::Condition(condition), source, comment: clue.comment })
    }

    fn read_basic(&mut self, text: &'t str) -> Result<Option<Formal<'t>>, Fault<'t>> {
        let Self { symbols: table, faults, .. } = self;
        let earlier_faults = faults.len();
        let mut sign_and_kind = None;
        let mut symbols = Vec::new();
        let mut groups = Vec::new();
        let mut last = text;
        let is_row = |name: &str| table.row_named(name).is_some();
        let comment = Context { is_row: &is_row, stops: &[] }.line(text, |field| {
            last = field.source;
            if sign_and_kind.is_none() {
                sign_and_kind = Some((field.source, kind_of(field.source)?));
                return Ok(());
            }
            if let Some(group) = self.groups.named(&field) {
                groups.push(group);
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
        let Some((sign, kind)) = sign_and_kind else { return Ok(None) };
        if self.faults.len() > earlier_faults {
            return Ok(None);
        }

        let source = text_over(text, sign, last);
        if !groups.is_empty() {
            let rule = groups::rule(kind, &symbols, &groups, source)?;
            return Ok(Some(Formal { rule, source, comment }));
        }
        let arity = kind.definition().arity;
        if !arity.allows(symbols.len()) {
            let message = format!("this clue has {}", symbol_count(symbols.len()));
            return Err(Fault::new(source, message, format!("`{sign}` takes {arity}")));
        }
        self.warnings.check_basic(self.symbols, source, kind, &symbols);
        Ok(Some(Formal { rule: Rule::Basic(kind, symbols), source, comment }))
    }
}

/// Whether a line is a sign, such as `A`, and as many symbols as that takes.
pub(super) fn is_valid_basic(table: &SymbolTable, text: &str) -> bool {
    let mut kind = None;
    let mut count = 0;
    let is_row = |name: &str| table.row_named(name).is_some();
    let fields = Context { is_row: &is_row, stops: &[] }.line(text, |field| {
        if kind.is_none() {
            kind = field.source.parse().ok().and_then(Kind::with_sign);
        } else {
            count += 1;
        }
        let is_valid = kind.is_some() && (count == 0 || table.knows(&field));
        if is_valid { Ok(()) } else { Err(Fault::new(field.source, "", "")) }
    });
    fields.is_ok() && kind.is_some_and(|kind| kind.definition().arity.allows(count))
}

/// The words after such a field, if it is no symbol, are not worth an error each.
fn may_start_comment(field: &Field<'_>) -> bool {
    !field.is_quoted && field.word.contains('#')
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
    } else if sign.starts_with("group") {
        GROUP_HELP.to_owned()
    } else if matches!(sign, "<=" | ">=") {
        format!("write `? a {sign} b`")
    } else {
        format!("a clue is a sentence, or starts with one of {} and a space", all_signs())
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
