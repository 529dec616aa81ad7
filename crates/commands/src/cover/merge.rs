//! Adds up the records of shards, if they are all there and of one search.

use std::collections::{BTreeMap, BTreeSet};
use std::iter;
use std::ops::Range;

use dlx_core::{Count, Diagnostic, Document};
use serde::de::IgnoredAny;

use super::shard::{ShardRecord, input_hash};
use crate::error::Error;
use crate::outcome::Outcome;
use crate::words::counted;

/// A time limit or an old folder can spoil every shard in one way. Past this many, they share a line.
const MOST_LINES_OF_A_KIND: usize = 10;

/// Asks for the sum of some shards. Give it each text of records, then [`finish`](Self::finish).
#[derive(Default)]
pub struct Merge {
    entries: Vec<Entry>,
    /// What the records must be of, if that is known.
    problem: Option<Problem>,
}

struct Problem {
    name: String,
    hash: String,
}

/// The answer of [`Merge`].
#[derive(Debug)]
pub struct Merged {
    /// What is odd, but does no harm.
    pub warnings: Vec<String>,
    /// The total, or everything that stands in the way of one.
    pub total: Result<Outcome, Vec<String>>,
}

struct Entry {
    record: ShardRecord,
    /// Its count, if it finished.
    count: Option<Count>,
    /// The name of its text, and its line there.
    place: String,
}

impl Merge {
    /// One that refuses the records of any problem but `document`. Messages call that by `name`.
    pub fn of(name: &str, document: &Document<'_>) -> Self {
        let problem = Problem { name: name.to_owned(), hash: input_hash(document.matrix()) };
        Self { entries: Vec::new(), problem: Some(problem) }
    }

    /// Takes the records in `text`, and reports the first that is wrong. Messages call the text by
    /// `name`.
    pub fn read(&mut self, name: &str, text: &str) -> Result<(), Error> {
        let mut first_error = None;
        let mut line = 1;
        let mut counted_to = 0;
        for span in record_spans(text) {
            line += text[counted_to..span.start].matches('\n').count();
            counted_to = span.start;
            match ShardRecord::parse(&text[span.clone()]) {
                Ok(record) => {
                    let count = record.count();
                    self.entries.push(Entry { record, count, place: format!("{name}:{line}") });
                }
                Err(message) => {
                    first_error.get_or_insert(Diagnostic::new(span, message));
                }
            }
        }
        let Some(error) = first_error else { return Ok(()) };
        Err(error.with_help("`dlx --count --shard I/N` prints one").into())
    }

    /// Adds up what was read.
    pub fn finish(&self) -> Merged {
        let Some(model) = self.commonest() else {
            return Merged { warnings: Vec::new(), total: Err(vec![self.why_none()]) };
        };
        let mut sum = Sum::default();
        let mut shards: Vec<Vec<&Entry>> = vec![Vec::new(); model.shards as usize];
        for entry in &self.entries {
            let Entry { record, place, .. } = entry;
            let shard = record.shard as usize;
            match record.mismatch(model) {
                Some(why) => sum.foreign.add(shard, &format!("in {place} is foreign: {why}")),
                None => shards[shard].push(entry),
            }
        }
        for (shard, entries) in shards.iter().enumerate() {
            sum.add(shard, entries);
        }
        let mut problems = sum.foreign.into_lines("foreign");
        problems.extend(sum.repeated.into_lines("repeated"));
        problems.extend(sum.unfinished.into_lines("unfinished"));
        problems.extend(missing(&shards));
        let total = if problems.is_empty() { Ok(Outcome::known(sum.total)) } else { Err(problems) };
        Merged { warnings: sum.run_again.into_lines("run again"), total }
    }

    /// A record of the search that most are of, which is taken to be the right one.
    fn commonest(&self) -> Option<&ShardRecord> {
        let mut searches: BTreeMap<_, Vec<&ShardRecord>> = BTreeMap::new();
        for Entry { record, .. } in &self.entries {
            if self.problem.as_ref().is_none_or(|problem| problem.hash == record.input) {
                let search = (&record.input, record.shards, &record.split);
                searches.entry(search).or_default().push(record);
            }
        }
        // A record with no split would agree with any, so it makes a poor model.
        let best =
            searches.values().max_by_key(|records| (records[0].split.is_some(), records.len()));
        best.map(|records| records[0])
    }

    /// Why there is no record to add up.
    fn why_none(&self) -> String {
        match &self.problem {
            Some(Problem { name, .. }) if !self.entries.is_empty() => {
                let records = counted(self.entries.len(), "record");
                format!("found {records} of another input, and none of {name}")
            }
            _ => "there are no shard records to merge".to_owned(),
        }
    }
}

/// Where each record of `text` is, be it whole or not.
fn record_spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    let mut is_json_so_far = true;
    iter::from_fn(move || {
        let rest = text[end..].trim_start();
        let start = text.len() - rest.len();
        let first_length = rest.chars().next()?.len_utf8();
        // A record is written as a line, but a tool such as jq may have spread it over several.
        let mut values = serde_json::Deserializer::from_str(rest).into_iter::<IgnoredAny>();
        is_json_so_far = is_json_so_far && matches!(values.next(), Some(Ok(_)));
        let length = if is_json_so_far {
            values.byte_offset()
        } else {
            // One that was cut short runs into the next, which only its brace shows.
            rest[first_length..].find('{').map_or(rest.len(), |brace| first_length + brace)
        };
        end = start + length;
        Some(start..end)
    })
}

#[derive(Default)]
struct Sum {
    total: Count,
    foreign: Remarks,
    repeated: Remarks,
    unfinished: Remarks,
    run_again: Remarks,
}

impl Sum {
    /// Takes in all the entries for one shard.
    fn add(&mut self, shard: usize, entries: &[&Entry]) {
        let mut finished = Vec::new();
        let mut unfinished = Vec::new();
        for entry in entries {
            if let Some(count) = &entry.count {
                self.total += count;
                finished.push(entry.place.as_str());
            } else {
                unfinished.push(entry.place.as_str());
            }
        }
        if finished.len() > 1 {
            self.repeated.add(shard, &format!("is repeated, in {}", finished.join(", ")));
        } else if !unfinished.is_empty() {
            let places = unfinished.join(", ");
            if finished.is_empty() {
                self.unfinished.add(shard, &format!("is unfinished, in {places}"));
            } else {
                self.run_again.add(shard, &format!("is unfinished in {places}, but was run again"));
            }
        }
    }
}

/// What there is to say about the shards that have one kind of fault.
#[derive(Default)]
struct Remarks {
    lines: Vec<String>,
    /// The shards that came too late for a line of their own.
    others: BTreeSet<usize>,
}

impl Remarks {
    fn add(&mut self, shard: usize, remark: &str) {
        if self.lines.len() < MOST_LINES_OF_A_KIND {
            self.lines.push(format!("shard {shard} {remark}"));
        } else {
            self.others.insert(shard);
        }
    }

    fn into_lines(mut self, fault: &str) -> Vec<String> {
        if !self.others.is_empty() {
            let others = ranges(&Vec::from_iter(self.others));
            self.lines.push(format!("also {fault}: {others}"));
        }
        self.lines
    }
}

/// Names the shards that have no entry.
fn missing(shards: &[Vec<&Entry>]) -> Option<String> {
    let missing: Vec<usize> = (0..shards.len()).filter(|&shard| shards[shard].is_empty()).collect();
    let ranges = ranges(&missing);
    match missing.len() {
        0 => None,
        1 => Some(format!("shard {ranges} of {} is missing", shards.len())),
        _ => Some(format!("shards {ranges} of {} are missing", shards.len())),
    }
}

/// Ascending numbers, as in `2,5-7`.
fn ranges(shards: &[usize]) -> String {
    let range = |run: &[usize]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    let ranges: Vec<String> = shards.chunk_by(|a, b| a + 1 == *b).map(range).collect();
    ranges.join(",")
}
