//! `dlx merge`.

use std::path::{Path, PathBuf};
use std::{fs, io, slice};

use anyhow::{Context, Result, ensure};
use clap::Args;
use cli::{Exit, Job, SearchFlags, Session, input};
use commands::cover::{self, Merged};

use crate::source::Reading;

/// A folder's other files, such as a scheduler's logs, are passed over.
const RECORD_EXTENSIONS: [&str; 2] = ["json", "jsonl"];

#[derive(Args)]
#[command(mut_arg("input", |input| input.requires("of").help("The format of that problem")))]
pub struct Merge {
    /// The records: files, or folders of .json and .jsonl files [default: standard input]
    files: Vec<PathBuf>,

    /// Refuse records that are not of this problem
    #[arg(long, value_name = "FILE")]
    of: Option<PathBuf>,

    #[command(flatten)]
    reading: Reading,
}

impl Merge {
    pub fn run(&self, session: &Session) -> Result<Exit> {
        let files = self.record_files()?;
        let mut merge = cover::Merge::default();
        if let Some(problem) = &self.of {
            input::check_stdin_is_read_once(&files, problem, "the problem and the records")?;
            let exit = self.reading.each(session, slice::from_ref(problem), |name, document| {
                merge = cover::Merge::of(name, document);
                Ok(Exit::Solved)
            });
            if exit != Exit::Solved {
                return Ok(exit);
            }
        }
        let exit = read_records(session, &files, &mut merge);
        if exit.is_cut_short() {
            return Ok(exit);
        }
        Ok(report(session, merge.finish(), exit))
    }

    /// The files that were named, with each folder replaced by its own.
    fn record_files(&self) -> Result<Vec<PathBuf>> {
        if self.files.is_empty() {
            return Ok(vec!["-".into()]);
        }
        let mut files = Vec::new();
        for path in &self.files {
            if !input::is_stdin(path) && path.is_dir() {
                let name = input::name(path);
                let found = files_in(path).with_context(|| format!("cannot read {name}"))?;
                ensure!(!found.is_empty(), "the folder {name} has no .json or .jsonl file");
                files.extend(found);
            } else {
                files.push(path.clone());
            }
        }
        Ok(files)
    }
}

/// The files of records in `folder`, by name. Hidden ones are left out, as a shell's `*` leaves them.
fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name();
        let extension = Path::new(&name).extension().unwrap_or_default();
        let is_hidden = name.as_encoded_bytes().starts_with(b".");
        if !is_hidden && RECORD_EXTENSIONS.iter().any(|&known| extension == known) {
            names.push(name);
        }
    }
    names.sort_unstable();
    Ok(names.iter().map(|name| folder.join(name)).collect())
}

fn read_records(session: &Session, files: &[PathBuf], merge: &mut cover::Merge) -> Exit {
    let mut worst = Exit::Solved;
    // One at a time, or a terminal would be told every name, as if each had an answer of its own.
    for file in files.chunks(1) {
        let exit = session.each_input(file, |input| match merge.read(&input.name, &input.text) {
            Ok(()) => Exit::Solved,
            Err(error) => session.report(input, &input.name, &error),
        });
        worst = worst.max(exit);
        if worst.is_cut_short() {
            break;
        }
    }
    worst
}

/// Prints the total, or what stands in its way. `exit` says how the reading went.
fn report(session: &Session, Merged { warnings, total }: Merged, exit: Exit) -> Exit {
    for warning in &warnings {
        session.note(warning);
    }
    match total {
        Ok(total) if exit == Exit::Solved => {
            let flags = SearchFlags { count: true, limit: None };
            Job::new(session, "all shards", flags).finish(&total)
        }
        // What could not be read might have been one more record.
        Ok(_) => exit,
        Err(problems) => {
            for problem in &problems {
                session.note(problem);
            }
            Exit::Failed
        }
    }
}
