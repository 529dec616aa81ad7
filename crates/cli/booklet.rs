//! The flags of a booklet, which `draw` and `generate` share.

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use commands::{Grade, Medium, Printing};

use crate::exit::Exit;
use crate::session::Session;

#[derive(Args)]
pub struct BookletFlags {
    /// A title for the first page, in HTML or SVG
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,

    /// Print the solutions too; in HTML or SVG they are at the back
    #[arg(long)]
    pub solutions: bool,
}

impl BookletFlags {
    /// How to print a booklet, if the output is a document in some `medium`.
    pub fn printing(&self, medium: Option<Medium>) -> Result<Option<Printing>> {
        ensure!(medium.is_some() || self.title.is_none(), "a title needs `--format html` or `svg`");
        Ok(medium.map(|medium| self.printing_in(medium)))
    }

    pub fn printing_in(&self, medium: Medium) -> Printing {
        Printing { medium, title: self.title.clone(), solutions: self.solutions }
    }
}

#[derive(Args)]
pub struct DrawFlags {
    /// The kind of file to make
    #[arg(long, value_enum, default_value_t)]
    format: DrawFormat,

    #[command(flatten)]
    booklet: BookletFlags,
}

#[derive(ValueEnum, Clone, Copy, Default)]
pub enum DrawFormat {
    /// One tall drawing
    Svg,
    /// One web page, which prints on A4 or Letter
    #[default]
    Html,
}

impl From<DrawFormat> for Medium {
    fn from(format: DrawFormat) -> Self {
        match format {
            DrawFormat::Svg => Self::Svg,
            DrawFormat::Html => Self::Html,
        }
    }
}

impl DrawFlags {
    pub fn printing(&self, session: &Session) -> Result<Printing> {
        ensure!(!session.printer.is_json(), "a drawing has no form in JSON");
        Ok(self.booklet.printing_in(self.format.into()))
    }
}

impl Session {
    /// Says what is amiss with the puzzle that messages call `name`, and a booklet `number`.
    pub fn report_drawn<S>(&self, name: &str, number: usize, grade: &Grade<S>) -> Exit {
        if let Some(remark) = grade.remark(number) {
            self.note(&format!("{name}: {remark}"));
        }
        grade.status().into()
    }
}
