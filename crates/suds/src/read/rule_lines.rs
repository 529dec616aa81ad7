//! The `variant:`, `regions:` and `cage:` lines above a grid.

use dlx_core::Diagnostic;

use crate::rules::{Cage, Rules, fillings, sums};
use crate::text::{Line, ReadError, Token, is_separator};
use crate::{Shape, Variant};

const KEYS: [&str; 3] = ["variant", "regions", "cage"];
/// Keys that introduce a note, though they are written as a rule is.
const NOTES: &str = "answer author by clues comment copyright created date description difficulty game givens grid hash \
    hint http https id level name no note notes number puzzle rating score seed setter solution source sudoku symmetry time title url";
/// Rules that other programs have.
const FOREIGN: &str = "arrow cages constraint constraints diagonal diagonals even jigsaw killer kropki odd palindrome \
    region renban rule rules sandwich thermo thermometer variants whisper";
/// The most sets of digits that a puzzle's cages may allow between them. Each is a row of the matrix.
const MAX_FILLINGS: usize = 1_000_000;

/// The rule lines since the last puzzle. They are checked when the grid gives the size.
#[derive(Default)]
pub(super) struct RuleLines(Vec<Line>);

impl RuleLines {
    /// Keeps `line` if it states a rule, known or not.
    pub fn take(&mut self, line: &Line) -> bool {
        if let Some(last) = self.0.last_mut().filter(|last| continues_regions(last, line)) {
            *last = Line::new(last.number, &format!("{} {}", last.text, line.text));
            return true;
        }
        let Some((key, values)) = parts(line) else { return false };
        let listed = |list: &str| list.split(' ').any(|word| key.is(word));
        let misspelt = Diagnostic::new(0..0, "").suggesting(&key.written(), KEYS).help().is_some()
            && key.text.len() > 4;
        let plain = key.text.iter().all(|&c| c.is_ascii_lowercase() || c == b'-')
            && key.line.text.is_ascii()
            && !listed(NOTES);
        let names_cells = values.iter().filter(|&&value| position(value).is_some()).count() >= 2
            && !listed(NOTES);
        let is_rule = KEYS.iter().any(|name| key.is(name))
            || listed(FOREIGN)
            || misspelt
            || names_cells
            || (plain && values.iter().all(|value| value.text.len() < 16) && values.len() < 27);
        if is_rule {
            self.0.push(line.clone());
        }
        is_rule
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The error for rule lines that no grid follows.
    pub fn stranded(&self) -> Option<ReadError> {
        let (key, _) = parts(self.0.first()?)?;
        Some(
            key.error("no grid follows this rule")
                .with_help("rule lines stand above the grid; start a note with `#`"),
        )
    }

    pub fn build(&self, shape: Shape, mut variants: Vec<Variant>) -> Result<Rules, ReadError> {
        let (mut regions, mut cages) = (None, Vec::new());
        for (key, values) in self.0.iter().filter_map(parts) {
            if key.is("variant") && !values.is_empty() {
                variants.extend(values.iter().map(|&name| variant(name, shape)).collect::<Result<
                    Vec<_>,
                    _,
                >>(
                )?);
            } else if key.is("variant") {
                return Err(key
                    .error("this names no variant")
                    .with_help("the variants are x, windoku, anti-knight and anti-king"));
            } else if key.is("regions") && regions.is_none() {
                regions = Some(read_regions(key, &values, shape.size())?);
            } else if key.is("regions") {
                return Err(key.error("the regions are given twice"));
            } else if key.is("cage") {
                cages.push(cage(key, &values, shape.size(), &cages)?);
            } else {
                let error = key.error(format!("there is no rule `{}`", key.written()));
                return Err(error.with_help(
                    "the rules are `variant:`, `regions:` and `cage:`; start a note with `#`",
                ));
            }
        }
        Ok(Rules::new(shape, &variants, regions, cages))
    }
}

/// The word before the colon, and those after it up to a comment.
fn parts(line: &Line) -> Option<(Token<'_>, Vec<Token<'_>>)> {
    let colon = line.ascii.iter().position(|&c| c == b':')?;
    let key = line.token(0..colon).trimmed();
    let is_word = (3..30).contains(&key.text.len())
        && key.text.iter().all(|&c| c.is_ascii_alphabetic() || c == b'-');
    let quoted = line.ascii[..colon].iter().any(|c| b"\"'".contains(c));
    let rest = line.token(colon + 1..line.ascii.len()).split(|c| c == b'#').next()?;
    (is_word && key.text[0] != b'-' && !quoted)
        .then(|| (key, rest.split(is_separator).filter(|word| !word.text.is_empty()).collect()))
}

/// Regions may be written a row on each line.
fn continues_regions(line: &Line, next: &Line) -> bool {
    let Some((_, rows)) = parts(line).filter(|(key, _)| key.is("regions")) else { return false };
    let row = next.ascii.trim_ascii();
    let is_due =
        rows.first().is_none_or(|first| rows.len() < row.len() && first.text.len() == row.len());
    is_due && row.len() <= Shape::MAX_SIZE && row.iter().all(u8::is_ascii_alphanumeric)
}

fn variant(name: Token<'_>, shape: Shape) -> Result<Variant, ReadError> {
    let variant: Variant = name.written().parse().map_err(|error: Diagnostic| {
        name.error(error.message()).with_help(error.help().unwrap_or_default())
    })?;
    variant.objection(shape).map_or(Ok(variant), |objection| Err(name.error(objection)))
}

fn read_regions(key: Token<'_>, words: &[Token<'_>], size: usize) -> Result<Vec<usize>, ReadError> {
    let labels: Vec<_> = if words.len() == size * size {
        words.to_vec()
    } else {
        words.iter().flat_map(|word| word.characters()).collect()
    };
    if labels.len() != size * size {
        let error = key.error(format!(
            "found {} region labels, but the grid has {} cells",
            labels.len(),
            size * size
        ));
        return Err(error.with_help("write a letter or digit for each cell, row by row"));
    }
    let names: Vec<String> = labels.iter().map(Token::written).collect();
    let mut seen: Vec<&String> = Vec::new();
    let mut regions = Vec::new();
    for (name, label) in names.iter().zip(&labels) {
        let cells = names.iter().filter(|&other| other == name).count();
        if cells != size {
            return Err(label
                .error(format!("region `{name}` has {cells} cells, but each must have {size}")));
        } else if !seen.contains(&name) {
            seen.push(name);
        }
        regions.extend(seen.iter().position(|&other| other == name));
    }
    Ok(regions)
}

/// The row and column in `r1c2`.
fn position(name: Token<'_>) -> Option<(usize, usize)> {
    let parts: Vec<_> = name.split(|c| b"rRcC".contains(&c)).take(4).collect();
    let [before, row, column] = parts[..] else { return None };
    let in_order = before.text.is_empty()
        && name.part(0..1).is("r")
        && name.text[row.text.len() + 1] | 32 == b'c';
    in_order.then_some((row.number()?, column.number()?))
}

fn cage(
    key: Token<'_>,
    words: &[Token<'_>],
    size: usize,
    earlier: &[Cage],
) -> Result<Cage, ReadError> {
    const FORM: &str = "write the sum and then the cells, such as `cage: 15 r1c1 r1c2 r2c1`";
    let [total, names @ ..] = words else {
        return Err(key.error("this cage is empty").with_help(FORM));
    };
    let sum = total.number().ok_or_else(|| {
        total.error(format!("`{}` is not a sum", total.written())).with_help(FORM)
    })?;
    let mut cells = Vec::new();
    for name in names {
        let (row, column) = position(*name).ok_or_else(|| {
            name.error(format!("`{}` is not a cell", name.written())).with_help(FORM)
        })?;
        if ![row, column].iter().all(|line| (1..=size).contains(line)) {
            return Err(name.error(format!("{} is outside the {size}×{size} grid", name.written())));
        }
        let cell = (row - 1) * size + column - 1;
        if cells.contains(&cell) || earlier.iter().any(|cage| cage.cells.contains(&cell)) {
            return Err(name.error(format!("{} is in a cage already", name.written())));
        }
        cells.push(cell);
    }
    if !(1..=size).contains(&cells.len()) {
        return Err(key
            .error(format!("this cage has {} cells, but a cage has from 1 to {size}", cells.len()))
            .with_help(FORM));
    }
    let possible = sums(size, cells.len());
    if !possible.contains(&sum) {
        let error = total.error(format!("no {} different digits add up to {sum}", cells.len()));
        return Err(error.with_help(format!(
            "this cage's sum is from {} to {}",
            possible.start(),
            possible.end()
        )));
    }
    let room = MAX_FILLINGS - earlier.iter().map(|cage| cage.fillings.len()).sum::<usize>();
    let too_many = || {
        key.error(format!("the cages allow over {MAX_FILLINGS} sets of digits, which is the limit"))
    };
    let fillings = fillings(size, cells.len(), sum, room).ok_or_else(too_many)?;
    cells.sort_unstable();
    Ok(Cage { sum, cells, fillings })
}
