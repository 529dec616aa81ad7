//! The record of a shard's count, and `dlx merge`, which adds records up.

use std::collections::BTreeMap;
use std::path::PathBuf;

use cli::{Input, Job, Outcome, SearchFlags, Session, Status};
use dlx_core::{Count, Diagnostic, End, Matrix, Report, Search};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

const FORMAT: &str = "dlx-shard";
const VERSION: u64 = 1;

/// Stored by users, so every later release must read it. docs/cluster.md describes the fields.
#[derive(Serialize, Deserialize)]
pub struct Record {
    format: String,
    version: u64,
    input: String,
    split: Option<String>,
    shard: u32,
    shards: u32,
    count: Option<String>,
    finished: bool,
}

impl Record {
    pub fn new(matrix: &Matrix, (shard, shards): (u32, u32), report: &Report) -> Self {
        let finished = report.end == End::Exhausted;
        Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            // Of the matrix and not the file, so that comments and line ends do not matter.
            input: format!("sha256:{:x}", Sha256::digest(matrix.to_string())),
            split: report.split.map(|split| format!("{split:016x}")),
            shard,
            shards,
            count: finished.then(|| report.solutions.to_string()),
            finished,
        }
    }

    fn parse(line: &str) -> Result<(Self, Option<Count>), String> {
        let not_one = |error: serde_json::Error| format!("this is not a shard's record: {error}");
        let value: serde_json::Value = serde_json::from_str(line).map_err(not_one)?;
        if let Some(version) = value["version"].as_u64().filter(|&version| version > VERSION) {
            return Err(format!("this record has version {version}, which needs a newer dlx"));
        }
        let record: Self = serde_json::from_value(value).map_err(not_one)?;
        if record.format != FORMAT
            || record.shard >= record.shards
            || record.shards > Search::MAX_SHARDS
        {
            return Err("this record's format, shard or number of shards is wrong".to_owned());
        }
        let count =
            record.count.as_deref().and_then(Count::from_decimal).filter(|_| record.finished);
        if record.finished && (count.is_none() || record.split.is_none()) {
            return Err("this record is finished, but lacks a proper count or split".to_owned());
        }
        Ok((record, count))
    }

    /// Why this record cannot be added to `other`.
    fn mismatch(&self, other: &Self) -> Option<String> {
        if self.input != other.input {
            Some("it is of another input".to_owned())
        } else if self.shards != other.shards {
            Some(format!("it is one of {} shards, not of {}", self.shards, other.shards))
        } else {
            let differ = self.split.as_ref().zip(other.split.as_ref()).is_some_and(|(a, b)| a != b);
            differ
                .then(|| "the search was split another way, probably by another release".to_owned())
        }
    }
}

/// A record, its count if it finished, and its file and line.
struct Found {
    record: Record,
    count: Option<Count>,
    place: String,
}

pub fn merge(session: &Session, files: &[PathBuf]) -> Status {
    let mut found = Vec::new();
    let status = session.each_input(files, |input| {
        Ok(read(input, &mut found)
            .map_or_else(|error| session.refuse(input, &[error]), |()| Status::Solved))
    });
    let (total, problems) = add_up(session, &found);
    problems.iter().for_each(|problem| session.note(problem));
    if status != Status::Solved || !problems.is_empty() {
        return status.max(Status::Failed);
    }
    let job = Job::new(session, "all shards", &SearchFlags { count: true, limit: None }, false);
    job.finish(&Outcome { solutions: total, nodes: None, finished: true }, || None)
}

fn read(input: &Input, found: &mut Vec<Found>) -> Result<(), Diagnostic> {
    // A record is a line as written, but a tool such as jq may have spread it over several.
    let mut values =
        serde_json::Deserializer::from_str(&input.text).into_iter::<serde::de::IgnoredAny>();
    let (mut start, mut line) = (0, 1);
    while let Some(value) = values.next() {
        let end = if value.is_ok() { values.byte_offset() } else { input.text.len() };
        let (whole, text) = (&input.text[start..end], input.text[start..end].trim_start());
        let (record, count) = Record::parse(text).map_err(|message| {
            Diagnostic::new(end - text.len()..end, message)
                .with_help("`dlx --count --shard I/N` prints one")
        })?;
        let blank_lines = whole[..whole.len() - text.len()].matches('\n').count();
        found.push(Found {
            record,
            count,
            place: format!("{}:{}", input.name, line + blank_lines),
        });
        (start, line) = (end, line + whole.matches('\n').count());
    }
    Ok(())
}

/// The total, and everything that is wrong with it.
fn add_up(session: &Session, found: &[Found]) -> (Count, Vec<String>) {
    // The kind of record that most are is taken to be the right one.
    let mut kinds = BTreeMap::new();
    for Found { record, .. } in found {
        kinds.entry((&record.input, record.shards, &record.split)).or_insert((0, record)).0 += 1;
    }
    let Some(&(_, model)) =
        kinds.values().max_by_key(|(votes, record)| (record.split.is_some(), *votes))
    else {
        return (Count::default(), vec!["there are no shard records to merge".to_owned()]);
    };
    let (mut total, mut problems) = (Count::default(), Vec::new());
    let mut shards: Vec<Vec<&Found>> = vec![Vec::new(); model.shards as usize];
    for one in found {
        match one.record.mismatch(model) {
            Some(why) => problems
                .push(format!("shard {} in {} is foreign: {why}", one.record.shard, one.place)),
            None => shards[one.record.shard as usize].push(one),
        }
    }
    for (shard, records) in shards.iter().enumerate() {
        let (finished, unfinished): (Vec<&Found>, _) =
            records.iter().partition(|one| one.count.is_some());
        let places = |records: &[&Found]| {
            records.iter().map(|one| &one.place[..]).collect::<Vec<_>>().join(", ")
        };
        finished.iter().flat_map(|one| &one.count).for_each(|count| total += count);
        match (finished.len(), unfinished.len()) {
            (0 | 1, 0) => {}
            (0, _) => {
                problems.push(format!("shard {shard} is unfinished, in {}", places(&unfinished)))
            }
            (1, _) => session.note(&format!(
                "shard {shard} is unfinished in {}, but was run again",
                places(&unfinished)
            )),
            _ => problems.push(format!("shard {shard} is repeated, in {}", places(&finished))),
        }
    }
    let missing: Vec<usize> = (0..shards.len()).filter(|&shard| shards[shard].is_empty()).collect();
    if !missing.is_empty() {
        let run = |run: &[usize]| {
            if let [first, .., last] = run { format!("{first}-{last}") } else { run[0].to_string() }
        };
        let runs: Vec<String> = missing.chunk_by(|a, b| a + 1 == *b).map(run).collect();
        let (noun, verb) = if missing.len() == 1 { ("shard", "is") } else { ("shards", "are") };
        problems.push(format!("{noun} {} of {} {verb} missing", runs.join(","), model.shards));
    }
    (total, problems)
}
