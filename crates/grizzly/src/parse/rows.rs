//! Reads the rows of symbols above `%%`.

use super::fault::{Fault, symbol_count};
use super::field::{Context, Field};
use super::symbols::{Clash, SymbolTable};
use crate::model::Puzzle;

/// A line above `%%`, split up.
pub(super) struct Row<'t> {
    /// The line, less the space round it.
    pub source: &'t str,
    pub name: Option<RowName<'t>>,
    pub fields: Vec<Field<'t>>,
}

pub(super) struct RowName<'t> {
    pub name: String,
    /// The text that it was taken from.
    pub source: &'t str,
}

impl<'t> Row<'t> {
    pub fn split(line: &'t str) -> Result<Self, Fault<'t>> {
        let source = line.trim();
        let mut fields = split_fields(source, &|_| false)?;
        let name = take_name(&mut fields);
        if fields.len() > Puzzle::MAX_POSITIONS {
            return Err(too_long(source));
        }
        Ok(Self { source, name, fields })
    }

    /// Adds it to `table`, even if it is faulty, so that clues about it raise no further errors.
    pub fn add_to(&self, table: &mut SymbolTable, faults: &mut Vec<Fault<'t>>) {
        if let Some(name) = &self.name
            && let Err(fault) = check_name(name, table)
        {
            faults.push(fault);
        }
        if let Err(fault) = check_size(self.source, self.fields.len(), table) {
            faults.push(fault);
        }
        table.start_row(self.name.as_ref().map(|name| name.name.clone()));
        for field in &self.fields {
            if let Err(fault) = add_symbol(field, table) {
                faults.push(fault);
            }
        }
        table.finish_row();
    }
}

/// The fields of a line, if they are no more than a row's name and symbols.
pub(super) fn split_fields<'t>(
    line: &'t str,
    is_row: &dyn Fn(&str) -> bool,
) -> Result<Vec<Field<'t>>, Fault<'t>> {
    let mut fields = Vec::new();
    Context { is_row, stops: &[] }.line(line, |field| {
        if fields.len() > Puzzle::MAX_POSITIONS {
            return Err(too_long(line));
        }
        fields.push(field);
        Ok(())
    })?;
    Ok(fields)
}

fn too_long(line: &str) -> Fault<'_> {
    let help = format!("the limit is {}", Puzzle::MAX_POSITIONS);
    Fault::new(line, "this row has too many symbols", help)
}

/// Takes `name:` or `"name":` off the front of a row.
fn take_name<'t>(fields: &mut Vec<Field<'t>>) -> Option<RowName<'t>> {
    let first = fields.first_mut()?;
    let source = first.source;
    let name = match first.row.take() {
        // In `"name":Ann` the field holds the first symbol too, so it stays.
        Some(name) if !first.word.is_empty() => {
            return Some(RowName { name: name.into_owned(), source });
        }
        Some(name) => name.into_owned(),
        None if first.is_quoted => return None,
        None => first.word.strip_suffix(':')?.to_owned(),
    };
    fields.remove(0);
    Some(RowName { name, source })
}

fn check_name<'t>(row: &RowName<'t>, table: &SymbolTable) -> Result<(), Fault<'t>> {
    if row.name.is_empty() {
        return Err(Fault::new(row.source, "this row's name is empty", "write `name: a b c`"));
    }
    if table.row_named(&row.name).is_some() {
        let message = format!("two rows are named `{}`", row.name);
        return Err(Fault::new(row.source, message, "rename one"));
    }
    Ok(())
}

/// Whether a row of `length` symbols fits below those in `table`.
fn check_size<'t>(line: &'t str, length: usize, table: &SymbolTable) -> Result<(), Fault<'t>> {
    let shape = table.shape();
    if length == 0 {
        return Err(Fault::new(line, "this row has no symbols", "write them after its name"));
    }
    if shape.height > 0 && length != shape.width {
        let count = symbol_count(length);
        let message = format!("this row has {count}, but the first has {}", shape.width);
        let help = "every row is as long as the first; a symbol with a space needs quotes or \
                    commas round it, a comment starts with `# `, and clues go below `%%`";
        return Err(Fault::new(line, message, help));
    }
    Ok(())
}

fn add_symbol<'t>(field: &Field<'t>, table: &mut SymbolTable) -> Result<(), Fault<'t>> {
    let word = &field.word;
    if field.row.is_some() {
        table.add_hidden_word(word);
        let help = "only a row's first field names it; put the colon inside the quotes";
        return Err(Fault::new(field.source, "a colon follows a closing quote", help));
    }
    table.add_word(word).map_err(|clash| match clash {
        Clash::SameRow => {
            let message = format!("`{word}` is in this row twice");
            Fault::new(field.source, message, "a row's symbols all differ")
        }
        Clash::UnnamedRow => {
            let help = "name both rows, as in `child: Ann Ben`; a clue then writes `child:Ann`";
            Fault::new(field.source, format!("`{word}` is in two rows"), help)
        }
    })
}
