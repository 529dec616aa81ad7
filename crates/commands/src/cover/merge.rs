//! Adds up the records of shards, if they are all there and of one search.

use std::collections::BTreeMap;

use dlx_core::{Count, Diagnostic};
use serde::de::IgnoredAny;

use super::shard::ShardRecord;
use crate::error::Error;
use crate::outcome::Outcome;

/// Asks for the sum of some shards. Give it each text of records, then [`finish`](Self::finish).
#[derive(Default)]
pub struct Merge {
    entries: Vec<Entry>,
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
    /// Takes the records in `text`, up to any that is wrong. Messages call the text by `name`.
    pub fn read(&mut self, name: &str, text: &str) -> Result<(), Error> {
        // A record is written as a line, but a tool such as jq may have spread it over several.
        let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
        let newlines = |text: &str| text.matches('\n').count();
        let mut previous_end = 0;
        let mut line = 1;
        while let Some(value) = values.next() {
            let end = if value.is_ok() { values.byte_offset() } else { text.len() };
            let json = text[previous_end..end].trim_start();
            let start = end - json.len();
            let record = ShardRecord::parse(json).map_err(|message| {
                Diagnostic::new(start..end, message)
                    .with_help("`dlx --count --shard I/N` prints one")
            })?;
            line += newlines(&text[previous_end..start]);
            let count = record.count();
            self.entries.push(Entry { record, count, place: format!("{name}:{line}") });
            line += newlines(json);
            previous_end = end;
        }
        Ok(())
    }

    /// Adds up what was read.
    pub fn finish(&self) -> Merged {
        let Some(model) = self.commonest() else {
            let problems = vec!["there are no shard records to merge".to_owned()];
            return Merged { warnings: Vec::new(), total: Err(problems) };
        };
        let mut sum = Sum::default();
        let mut shards: Vec<Vec<&Entry>> = vec![Vec::new(); model.shards as usize];
        for entry in &self.entries {
            let Entry { record, place, .. } = entry;
            let shard = record.shard;
            match record.mismatch(model) {
                Some(why) => {
                    sum.problems.push(format!("shard {shard} in {place} is foreign: {why}"))
                }
                None => shards[shard as usize].push(entry),
            }
        }
        for (shard, entries) in shards.iter().enumerate() {
            sum.add(shard, entries);
        }
        if let Some(problem) = missing(&shards) {
            sum.problems.push(problem);
        }
        let Sum { total, problems, warnings } = sum;
        let total = if problems.is_empty() { Ok(Outcome::known(total)) } else { Err(problems) };
        Merged { warnings, total }
    }

    /// A record of the search that most are of, which is taken to be the right one.
    fn commonest(&self) -> Option<&ShardRecord> {
        let mut searches: BTreeMap<_, Vec<&ShardRecord>> = BTreeMap::new();
        for Entry { record, .. } in &self.entries {
            let search = (&record.input, record.shards, &record.split);
            searches.entry(search).or_default().push(record);
        }
        // A record with no split would agree with any, so it makes a poor model.
        let best =
            searches.values().max_by_key(|records| (records[0].split.is_some(), records.len()));
        best.map(|records| records[0])
    }
}

#[derive(Default)]
struct Sum {
    total: Count,
    problems: Vec<String>,
    warnings: Vec<String>,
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
            self.problems.push(format!("shard {shard} is repeated, in {}", finished.join(", ")));
        } else if !unfinished.is_empty() {
            let places = unfinished.join(", ");
            if finished.is_empty() {
                self.problems.push(format!("shard {shard} is unfinished, in {places}"));
            } else {
                let warning = format!("shard {shard} is unfinished in {places}, but was run again");
                self.warnings.push(warning);
            }
        }
    }
}

/// Names the shards that have no entry, as Slurm's `--array` takes them: `2,5-7`.
fn missing(shards: &[Vec<&Entry>]) -> Option<String> {
    let missing: Vec<usize> = (0..shards.len()).filter(|&shard| shards[shard].is_empty()).collect();
    let range = |run: &[usize]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    let ranges: Vec<String> = missing.chunk_by(|a, b| a + 1 == *b).map(range).collect();
    let ranges = ranges.join(",");
    match missing.len() {
        0 => None,
        1 => Some(format!("shard {ranges} of {} is missing", shards.len())),
        _ => Some(format!("shards {ranges} of {} are missing", shards.len())),
    }
}
