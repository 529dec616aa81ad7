//! The flags that say which packings are shown and how, which `solve` and `sample` share.

use clap::{Args, ValueEnum};
use cli::{Exit, Job, SearchFlags, Session};
use commands::packing::{self, Drawing, Solution};
use commands::{Error, Medium, Outcome, Sink};
use polly::Puzzle;

use crate::source::Source;

#[derive(Args)]
pub struct Output {
    /// Also give each packing's rotations and reflections
    #[arg(long)]
    all: bool,

    /// How to print a packing [default: blocks on a terminal, else plain]
    #[arg(long, value_enum, conflicts_with = "json")]
    format: Option<Format>,
}

#[derive(ValueEnum, Clone, Copy)]
enum Format {
    /// The board's picture, with a character for each piece
    Plain,
    /// The same with square cells, fitted to the terminal
    Blocks,
    /// One tall drawing
    Svg,
    /// One web page, which prints on A4 or Letter
    Html,
}

impl Output {
    /// The request for up to `limit` packings.
    pub fn request(&self, session: &Session, limit: Option<u64>) -> packing::Solve {
        let format = match self.format {
            None => usual_format(session),
            Some(Format::Blocks) => packing::Format::Blocks,
            Some(Format::Plain | Format::Svg | Format::Html) => packing::Format::Plain,
        };
        packing::Solve { limit, has_every_image: self.all, format }
    }

    pub fn medium(&self) -> Option<Medium> {
        match self.format? {
            Format::Plain | Format::Blocks => None,
            Format::Svg => Some(Medium::Svg),
            Format::Html => Some(Medium::Html),
        }
    }

    /// Prints or draws the packings that `find` hands on for each puzzle.
    pub fn show(
        &self,
        session: &Session,
        source: &Source,
        flags: SearchFlags,
        find: impl for<'p> Fn(
            packing::Solve,
            &'p Puzzle,
            Sink<'_, Solution<'p>>,
        ) -> Result<Outcome, Error>,
    ) -> Exit {
        let drawing = self
            .medium()
            .map(|medium| session.gather(Drawing::new(medium), Drawing::into_document));
        source.each(session, |name, puzzle| {
            let job = Job::new(session, name, flags);
            let job = if drawing.is_some() { job.capped() } else { job };
            let request = self.request(session, job.limit());
            let outcome = match &drawing {
                Some(drawing) => {
                    let draw = |solution: &Solution<'_>| drawing.lock().add_solution(solution);
                    job.drawing(draw, |sink| find(request, puzzle, sink))
                }
                None => job.printing(true, |sink| find(request, puzzle, sink)),
            };
            Ok(job.finish(&outcome?))
        })
    }
}

/// The format of text where none is named.
pub fn usual_format(session: &Session) -> packing::Format {
    if session.is_terminal() { packing::Format::Blocks } else { packing::Format::Plain }
}
