//! Names for columns and colours.

use std::sync::Arc;

use foldhash::HashMap;

use super::{Colour, Entry, Matrix, PLAIN};
use crate::Error;

#[derive(Clone, Debug, Default)]
pub(super) struct Names {
    columns: Dictionary,
    colours: Dictionary,
}

/// Names by number, and numbers by name.
#[derive(Clone, Debug, Default)]
struct Dictionary {
    names: Vec<Option<Arc<str>>>,
    numbers: HashMap<Arc<str>, u32>,
}

impl Dictionary {
    fn name(&self, number: usize) -> Option<&str> {
        self.names.get(number)?.as_deref()
    }

    fn insert(&mut self, name: &str, number: usize) {
        let name = Arc::<str>::from(name);
        self.names.resize(self.names.len().max(number + 1), None);
        if let Some(old) = self.names[number].replace(name.clone()) {
            self.numbers.remove(&old);
        }
        self.numbers.insert(name, number as u32);
    }
}

fn check(name: &str) -> Result<(), Error> {
    if name.is_empty() || name.contains(|c: char| c.is_whitespace() || c == ':' || c == '|') {
        return Err(Error::BadName(name.to_owned()));
    }
    Ok(())
}

impl Matrix {
    /// Adds a required column with a name, and returns its number.
    pub fn add_column(&mut self, name: &str) -> Result<usize, Error> {
        let column = self.columns();
        self.name_column(column, name)?;
        Ok(column)
    }

    /// Adds an optional column with a name, and returns its number.
    pub fn add_optional_column(&mut self, name: &str) -> Result<usize, Error> {
        let column = self.add_column(name)?;
        self.mark_optional(column)?;
        Ok(column)
    }

    /// Names or renames `column`. A name holds no white space, `:` or `|`.
    pub fn name_column(&mut self, column: usize, name: &str) -> Result<(), Error> {
        check(name)?;
        if self.column_named(name).is_some_and(|other| other != column) {
            return Err(Error::NameTaken(name.to_owned()));
        }
        self.grow(0, column.saturating_add(1), 0)?;
        self.names.columns.insert(name, column);
        Ok(())
    }

    /// Adds a row from column names, each `name` or `name:colour`, and returns its number.
    ///
    /// ```
    /// let mut matrix = dlx_core::Matrix::new();
    /// matrix.add_column("shirt")?;
    /// matrix.add_column("tie")?;
    /// matrix.add_optional_column("shade")?;
    /// matrix.add_named_row(["shirt", "shade:blue"])?;
    /// matrix.add_named_row(["tie", "shade:red"])?;
    /// matrix.add_named_row(["tie", "shade:blue"])?;
    /// assert_eq!(matrix.solutions().collect::<Vec<_>>(), [[0, 2]]);
    /// # Ok::<(), dlx_core::Error>(())
    /// ```
    pub fn add_named_row(
        &mut self,
        names: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<usize, Error> {
        let entries = names.into_iter().map(|name| self.entry_named(name.as_ref()));
        let entries = entries.collect::<Result<_, _>>()?;
        self.push_row(entries)
    }

    /// The number of the column that has this name.
    pub fn column_named(&self, name: &str) -> Option<usize> {
        self.names.columns.numbers.get(name).map(|&column| column as usize)
    }

    /// The name of `column`, if it has one.
    pub fn column_name(&self, column: usize) -> Option<&str> {
        self.names.columns.name(column)
    }

    /// The entry that `name` or `name:colour` stands for.
    pub(crate) fn entry_named(&mut self, field: &str) -> Result<Entry, Error> {
        if let Some(column) = self.column_named(field) {
            return Ok(Entry { column: column as u32, tint: PLAIN });
        }
        let unknown = |name: &str| Error::UnknownName(name.to_owned());
        let (name, colour) = field.split_once(':').ok_or_else(|| unknown(field))?;
        let column = self.column_named(name).ok_or_else(|| unknown(name))? as u32;
        if self.is_required(column) {
            return Err(Error::ColourOnRequired(column as usize));
        }
        let colours = &mut self.names.colours;
        if !colours.numbers.contains_key(colour) {
            check(colour)?;
            colours.insert(colour, colours.names.len());
        }
        let colour = Colour::Named(colours.numbers[colour]);
        Ok(Entry { column, tint: self.tint(column, colour) })
    }

    /// A name for the colour of `tint` that no other colour has.
    pub(crate) fn colour_name(&self, tint: u32) -> Option<String> {
        let colours = &self.names.colours;
        match self.colour(tint)? {
            Colour::Named(number) => colours.name(number as usize).map(str::to_owned),
            Colour::Numbered(number) => Some(colours.unused(number.to_string())),
        }
    }

    /// `name`, with primes added until no column has it.
    pub(crate) fn unused_name(&self, name: String) -> String {
        self.names.columns.unused(name)
    }
}

impl Dictionary {
    fn unused(&self, mut name: String) -> String {
        while self.numbers.contains_key(name.as_str()) {
            name.push('\'');
        }
        name
    }
}
