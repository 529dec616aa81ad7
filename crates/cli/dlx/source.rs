//! The flags that say which problem to search, and which part of it.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use cli::{Input, Job, Session, Status};
use dlx_core::{Document, Error, Matrix, Search};

#[derive(Args)]
pub struct Source {
    /// The problems to read [default: standard input]
    files: Vec<PathBuf>,

    /// The format of the input
    #[arg(long, value_enum, default_value_t, value_name = "FORMAT")]
    input: Syntax,

    /// Search only part I, from 0, of N; with --count, print a record for `dlx merge`
    #[arg(long, value_name = "I/N", value_parser = shard)]
    pub shard: Option<(u32, u32)>,

    /// The most memory for remembering counts, such as 512M or 8G; 0 is none
    #[arg(long, value_name = "SIZE", default_value = "1G", value_parser = size)]
    memory: usize,
}

#[derive(ValueEnum, Clone, Copy, Default)]
enum Syntax {
    /// Knuth's format if it is valid as that, and else a table
    #[default]
    Auto,
    /// Knuth's DLX format
    Dlx,
    /// A table of 0s and 1s
    Table,
}

impl Source {
    /// Calls `each` on every problem that can be read.
    pub fn each(
        &self,
        session: &Session,
        mut each: impl FnMut(&Input, &Document<'_>) -> Status,
    ) -> Status {
        session.each_input(&self.files, |input| {
            let document = match self.input {
                Syntax::Auto => Document::parse(&input.text),
                Syntax::Dlx => Document::parse_knuth(&input.text),
                Syntax::Table => Document::parse_table(&input.text),
            };
            Ok(match document {
                Ok(document) => {
                    session.warn(input, document.warnings());
                    each(input, &document)
                }
                Err(error) => session.refuse(input, &[error]),
            })
        })
    }

    pub fn search<'a>(&self, job: &'a Job<'_>, matrix: &'a Matrix) -> Search<'a> {
        let search = job.search(matrix).memory(self.memory);
        match self.shard {
            Some((index, count)) => search.shard(index, count).expect("the flag was checked"),
            None => search,
        }
    }
}

fn shard(text: &str) -> Result<(u32, u32), Error> {
    let numbers =
        text.split_once('/').and_then(|(index, count)| index.parse().ok().zip(count.parse().ok()));
    numbers
        .filter(|&(index, count)| index < count && count <= Search::MAX_SHARDS)
        .ok_or(Error::NoSuchShard)
}

/// Bytes, or with K, M, G or T, powers of 1024.
fn size(text: &str) -> Result<usize, &'static str> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = unit.to_uppercase();
    let unit = unit.trim_end_matches("IB").trim_end_matches('B');
    let power = ["", "K", "M", "G", "T"].iter().position(|&known| known == unit);
    let number = number.trim().parse::<f64>().ok().filter(|&number| number >= 0.0);
    let bytes = number.zip(power).map(|(number, power)| number * 1024_f64.powi(power as i32));
    bytes.map(|bytes| bytes as usize).ok_or("write a number of bytes, or a size such as 512M or 8G")
}
