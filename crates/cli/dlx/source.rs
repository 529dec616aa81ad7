//! The flags that say which problem to search, and which part of it.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use cli::{Exit, Session};
use commands::Error;
use commands::cover::{self, Scope, Shard};
use commands::input::Input;
use dlx_core::Document;

/// The problems, and the part of each that is to be searched.
#[derive(Args)]
pub struct Source {
    #[command(flatten)]
    problems: Problems,

    /// Search only part I, from 0, of N; with --count, print a record for `dlx merge`
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
}

/// The problems, and the means by which they are searched.
#[derive(Args)]
pub struct Problems {
    /// The problems to read [default: standard input]
    files: Vec<PathBuf>,

    #[command(flatten)]
    reading: Reading,

    /// Search the matrix as it is: look for no components, narrow order, symmetry or weights
    #[arg(long)]
    no_analysis: bool,

    /// The most memory for remembering counts and for a sweep, such as 512M or 8G; 0 is none
    #[arg(long, value_name = "SIZE", default_value = "1G", value_parser = size)]
    memory: usize,
}

/// How to read a problem.
#[derive(Args)]
pub struct Reading {
    /// The format of the input
    #[arg(long, value_enum, default_value_t, value_name = "FORMAT")]
    input: Syntax,
}

#[derive(ValueEnum, Clone, Copy, Default)]
enum Syntax {
    /// Knuth's format if it is valid as that, and else a table
    #[default]
    Auto,
    /// Knuth's DLX format
    Dlx,
    /// A table of 0s and 1s, with or without brackets
    Table,
}

impl Source {
    pub fn scope(&self) -> Scope {
        Scope { shard: self.shard, ..self.problems.scope() }
    }

    /// Calls `each` with the name of every problem that can be read, and the problem.
    pub fn each(
        &self,
        session: &Session,
        each: impl FnMut(&str, &Document<'_>) -> Result<Exit, Error>,
    ) -> Exit {
        self.problems.each(session, each)
    }
}

impl Problems {
    pub fn scope(&self) -> Scope {
        Scope { memory: Some(self.memory), skips_analysis: self.no_analysis, ..Scope::default() }
    }

    /// Calls `each` with the name of every problem that can be read, and the problem.
    pub fn each(
        &self,
        session: &Session,
        each: impl FnMut(&str, &Document<'_>) -> Result<Exit, Error>,
    ) -> Exit {
        self.reading.each(session, &self.files, each)
    }
}

impl Reading {
    /// Calls `each` with the name of every one of `files` that can be read, and its problem.
    pub fn each(
        &self,
        session: &Session,
        files: &[PathBuf],
        mut each: impl FnMut(&str, &Document<'_>) -> Result<Exit, Error>,
    ) -> Exit {
        let syntax = match self.input {
            Syntax::Auto => cover::Syntax::Auto,
            Syntax::Dlx => cover::Syntax::Knuth,
            Syntax::Table => cover::Syntax::Table,
        };
        let mut answer = |input: &Input| {
            let document = syntax.read(&input.text)?;
            session.warn(input, document.warnings());
            each(&input.name, &document)
        };
        session.each_input(files, |input| {
            answer(input).unwrap_or_else(|error| session.report(input, &input.name, &error))
        })
    }
}

/// Bytes, or with K, M, G or T, powers of 1024.
fn size(text: &str) -> Result<usize, &'static str> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = unit.to_uppercase();
    let prefix = unit.trim_end_matches("IB").trim_end_matches('B');
    let power = ["", "K", "M", "G", "T"].iter().position(|&known| known == prefix);
    match (number.trim().parse::<f64>(), power) {
        (Ok(number), Some(power)) if number >= 0.0 => {
            Ok((number * 1024_f64.powi(power as i32)) as usize)
        }
        _ => Err("write a number of bytes, or a size such as 512M or 8G"),
    }
}
