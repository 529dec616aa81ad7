//! Building a matrix by the names of its columns and colours.

use super::ids::{Colour, Column, Row};
use super::palette::Label;
use super::problem::{Entry, Matrix};
use crate::error::Error;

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
        check_name(name)?;
        if self.column_named(name).is_some_and(|other| other != column) {
            return Err(Error::NameTaken(name.to_owned()));
        }
        self.grow_to_column(column)?;
        self.column_names.insert(name, column);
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
        let mut entries = Vec::new();
        for name in names {
            entries.push(self.entry_named(name.as_ref())?);
        }
        self.push_row(entries).map(Row::index)
    }

    /// Like [`set_coloured`](Self::set_coloured), with a colour that has a name.
    #[doc(hidden)]
    pub fn set_named_colour(&mut self, row: usize, column: usize, name: &str) -> Result<(), Error> {
        if !self.is_optional(column) {
            return Err(Error::ColourOnRequired(column));
        }
        let label = self.label_named(name)?;
        self.put(row, column, Some(label))
    }

    /// The number of the column that has this name.
    pub fn column_named(&self, name: &str) -> Option<usize> {
        self.find_column(name).map(Column::index)
    }

    /// The name of `column`, if it has one.
    pub fn column_name(&self, column: usize) -> Option<&str> {
        self.column_names.name(column)
    }

    /// The entry that `name` or `name:colour` stands for.
    pub(crate) fn entry_named(&mut self, field: &str) -> Result<Entry, Error> {
        if let Some(column) = self.find_column(field) {
            return Ok(Entry { column, colour: Colour::NONE });
        }
        let unknown = |name: &str| Error::UnknownName(name.to_owned());
        let (name, colour_name) = field.split_once(':').ok_or_else(|| unknown(field))?;
        let column = self.find_column(name).ok_or_else(|| unknown(name))?;
        if self.is_required(column) {
            return Err(Error::ColourOnRequired(column.index()));
        }
        let label = self.label_named(colour_name)?;
        Ok(Entry { column, colour: self.palette.intern(column, label) })
    }

    /// A name for `colour` that no other colour of its column has.
    pub(crate) fn colour_name(&self, colour: Colour) -> Option<String> {
        match self.palette.label(colour)? {
            Label::Named(number) => self.colour_names.name(number as usize).map(str::to_owned),
            Label::Numbered(number) => Some(self.colour_names.unused(number.to_string())),
        }
    }

    /// `name`, with primes added until no column has it.
    pub(crate) fn unused_name(&self, name: String) -> String {
        self.column_names.unused(name)
    }

    fn find_column(&self, name: &str) -> Option<Column> {
        self.column_names.number(name).map(Column)
    }

    /// The label of a colour's name, which is added if it is new.
    fn label_named(&mut self, name: &str) -> Result<Label, Error> {
        if let Some(number) = self.colour_names.number(name) {
            return Ok(Label::Named(number));
        }
        // To Knuth's programs a colour is any one character.
        if !matches!(name, ":" | "|") {
            check_name(name)?;
        }
        Ok(Label::Named(self.colour_names.push(name)))
    }
}

/// Refuses a name that Knuth's format could not hold.
fn check_name(name: &str) -> Result<(), Error> {
    if name.is_empty() || name.contains(|c: char| c.is_whitespace() || c == ':' || c == '|') {
        return Err(Error::BadName(name.to_owned()));
    }
    Ok(())
}
