//! The options that Python gives as words, which are those of the tools' flags.

use std::fmt::Display;
use std::str::FromStr;

use commands::{Level, Medium, Printing};
use pyo3::prelude::*;

use crate::errors::refused;

/// The choice that has the `name`. Messages call the option `what`.
pub fn choose<T: Copy>(what: &str, name: &str, choices: &[(&str, T)]) -> PyResult<T> {
    let chosen = choices.iter().find(|(known, _)| *known == name);
    chosen.map(|&(_, choice)| choice).ok_or_else(|| {
        let known = Vec::from_iter(choices.iter().map(|(known, _)| *known)).join(", ");
        refused(format!("`{name}` is no {what}; choose from {known}"))
    })
}

/// An option that the library reads for itself.
pub fn parse<T: FromStr<Err: Display>>(text: impl AsRef<str>) -> PyResult<T> {
    text.as_ref().parse().map_err(refused)
}

pub fn levels(names: &[String]) -> PyResult<Vec<Level>> {
    let all = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
    let choices = all.map(|level| (level.name(), level));
    names.iter().map(|name| choose("level", name, &choices)).collect()
}

/// What a booklet is to be like.
#[derive(FromPyObject)]
pub struct Booklet {
    format: String,
    title: Option<String>,
    solutions: bool,
}

impl Booklet {
    pub fn printing(self) -> PyResult<Printing> {
        let Self { format, title, solutions } = self;
        let medium = choose("format", &format, &[("html", Medium::Html), ("svg", Medium::Svg)])?;
        Ok(Printing { medium, title, solutions })
    }
}

/// A booklet, and what its maker should be told of its puzzles.
pub type Drawn = (String, Vec<String>);

pub fn drawn(document: Option<String>, remarks: Vec<String>) -> PyResult<Drawn> {
    Ok((document.ok_or_else(|| refused("there is no puzzle to draw"))?, remarks))
}
