//! What `suds -v` and `suds hint` share: how they read puzzles, and where their records go.

use std::path::Path;

use anyhow::Result;
use cli::{Exit, Feed, Gathered, Session};
use commands::sudoku::{Illustrated, Invalid, Judged, Line, Walkthrough};
use commands::{Error, Located, Record};
use suds::{Puzzle, ReadError, Reader};

use crate::argument;
use crate::source::{Source, refuse, warn};

/// Prints text or JSON for each puzzle as it comes, or gathers them all into one web page.
pub struct Reasoning<'s> {
    pub session: &'s Session,
    page: Option<Gathered<Walkthrough>>,
}

/// Where a puzzle is.
pub struct Place {
    /// What messages call its file.
    pub file: String,
    /// What messages call it.
    pub name: String,
    pub line: usize,
}

impl<'s> Reasoning<'s> {
    /// There is a web page if it is given a title.
    pub fn new(session: &'s Session, title: Option<&'static str>) -> Self {
        let gather = |title| session.gather(Walkthrough::new(title), Walkthrough::into_document);
        Self { session, page: title.map(gather) }
    }

    /// Calls `each` with every record of the source, good or bad.
    pub fn each_record(
        &self,
        source: &Source,
        reader: impl Fn() -> Reader,
        mut each: impl FnMut(Place, suds::Record) -> Exit,
    ) -> Exit {
        self.session.each_path(&source.files, |path| self.each_record_of(path, reader(), &mut each))
    }

    /// The same for one file.
    ///
    /// A program that takes JSON may wait for each line before it sends the next puzzle, so then
    /// `reader` streams. Otherwise a file is read whole, and a slip spoils the grid above it.
    pub fn each_record_of(
        &self,
        path: &Path,
        reader: Reader,
        mut each: impl FnMut(Place, suds::Record) -> Exit,
    ) -> Result<Exit> {
        let mut each = |place: Place, record: suds::Record| {
            warn(self.session, &place.name, &record);
            each(place, record)
        };
        if self.session.printer.is_json() {
            return self.stream(path, reader.streaming(), &mut each);
        }
        argument::with_input(self.session, path, |input| {
            let records = reader.read(&input.text);
            let are_several = records.len() > 1;
            let mut worst = Exit::Solved;
            for record in records {
                worst = worst.max(each(Place::new(&input.name, record.line, are_several), record));
                if self.should_end(worst) {
                    break;
                }
            }
            worst
        })
    }

    fn stream(
        &self,
        path: &Path,
        reader: Reader,
        each: &mut impl FnMut(Place, suds::Record) -> Exit,
    ) -> Result<Exit> {
        let mut records = Feed::new(argument::stream(path)?, reader);
        let mut worst = Exit::Solved;
        while !self.should_end(worst) {
            let record = match records.next(self.session) {
                Ok(Some(record)) => record,
                Ok(None) => break,
                Err(exit) => return Ok(worst.max(exit)),
            };
            worst = worst.max(each(Place::new(&records.name, record.line, true), record));
        }
        Ok(worst)
    }

    fn should_end(&self, worst: Exit) -> bool {
        worst.is_cut_short() || self.session.has_failed()
    }

    /// Shows what `work` makes of a record's puzzle, or why there is nothing to show.
    pub fn answer<'p, R: Record + Illustrated>(
        &self,
        place: &Place,
        record: &'p suds::Record,
        work: impl FnOnce(&'p Puzzle) -> Result<R, Error>,
    ) -> Exit {
        let session = self.session;
        let puzzle = match &record.puzzle {
            Ok(puzzle) => puzzle,
            Err(error) => {
                self.keep_in_step(error.line(), error.diagnostic().message().to_owned());
                return refuse(session, &place.file, error);
            }
        };
        match session.busy(&format!("{}: no answer yet", place.name), || work(puzzle)) {
            Ok(record) => self.show(place, record),
            Err(Error::Stopped { so_far }) => session.stopped(&place.name, &so_far),
            Err(error) => {
                self.keep_in_step(place.line, error.to_string());
                session.fail(&format!("{}: {error}", place.name))
            }
        }
    }

    /// Says that the answer in `file` for the puzzle at `place` is of no use.
    pub fn refuse_answer(&self, place: &Place, file: &str, error: &ReadError) -> Exit {
        let message = error.diagnostic().message();
        self.keep_in_step(place.line, format!("line {} of the answers: {message}", error.line()));
        refuse(self.session, file, error)
    }

    /// JSON has a line for every record.
    fn keep_in_step(&self, line: usize, error: String) {
        if self.session.printer.is_json() {
            self.session.say_record(&Line::<Judged>::Invalid(Invalid { line, error }));
        }
    }

    fn show(&self, place: &Place, record: impl Record + Illustrated) -> Exit {
        let session = self.session;
        let Some(page) = &self.page else {
            let rendered = session.printer.render(&Located { record, line: place.line });
            return session.answer(&place.name, &rendered);
        };
        page.lock().add(&place.name, &record);
        session.conclude(&place.name, &record)
    }
}

impl Place {
    /// The only puzzle of a file goes by the file's name.
    fn new(file: &str, line: usize, may_be_several: bool) -> Self {
        let name = if may_be_several { format!("{file}:{line}") } else { file.to_owned() };
        Self { file: file.to_owned(), name, line }
    }
}
