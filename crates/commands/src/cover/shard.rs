//! Counts one shard, and the record of that count.

use dlx_core::{Count, Document, End, Matrix};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::scope::{Scope, Shard};
use crate::host::Host;
use crate::input::json_cause;
use crate::outcome::Outcome;
use crate::page::Page;
use crate::record::Record;

const FORMAT: &str = "dlx-shard";
const VERSION: u64 = 1;

/// Asks for the count of one shard, as a record that [`Merge`](super::Merge) adds to others.
#[derive(Clone, Copy, Debug)]
pub struct CountShard {
    /// The part to count.
    pub shard: Shard,
    /// How to search it. Any shard that this names is not heeded.
    pub scope: Scope,
}

/// Stored by users, so every later release must read it. docs/cluster.md describes the fields.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(expecting = "a JSON object")]
pub struct ShardRecord {
    format: String,
    version: u64,
    pub(super) input: String,
    pub(super) split: Option<String>,
    pub(super) shard: u32,
    pub(super) shards: u32,
    count: Option<String>,
    finished: bool,
}

impl CountShard {
    /// There is a record even if the search is stopped. It then says that it is unfinished.
    ///
    /// `on_start` gets such a record before the search, for a host that may not live to see its end.
    pub fn run(
        &self,
        document: &Document<'_>,
        host: &impl Host,
        on_start: impl FnOnce(&ShardRecord),
    ) -> (ShardRecord, Outcome) {
        let matrix = document.matrix();
        let mut record = ShardRecord {
            format: FORMAT.to_owned(),
            version: VERSION,
            input: input_hash(matrix),
            split: None,
            shard: self.shard.index(),
            shards: self.shard.count(),
            count: None,
            finished: false,
        };
        on_start(&record);

        let scope = Scope { shard: Some(self.shard), ..self.scope };
        let report = scope.search(matrix, None, host).count();
        record.split = report.split.map(|split| format!("{split:016x}"));
        record.finished = report.end == End::Exhausted;
        record.count = record.finished.then(|| report.solutions.to_string());
        (record, Outcome::from(report).naming_plain_search().of_part())
    }
}

/// Of the matrix and not the file, so that comments and line ends do not matter.
pub(super) fn input_hash(matrix: &Matrix) -> String {
    format!("sha256:{:x}", Sha256::digest(matrix.to_string()))
}

impl ShardRecord {
    /// Reads one record, or says what is wrong with it.
    pub(super) fn parse(json: &str) -> Result<Self, String> {
        let not_one = |error: serde_json::Error| {
            format!("this is not a shard's record: {}", json_cause(&error))
        };
        let value: serde_json::Value = serde_json::from_str(json).map_err(not_one)?;
        // A later version may have other fields, so the version is read first.
        if let Some(version) = value["version"].as_u64().filter(|&version| version > VERSION) {
            return Err(format!("this record has version {version}, which needs a newer dlx"));
        }
        let record: Self = serde_json::from_value(value).map_err(not_one)?;
        if record.format != FORMAT || Shard::new(record.shard, record.shards).is_err() {
            return Err("this record's format, shard or number of shards is wrong".to_owned());
        }
        if record.finished && (record.count().is_none() || record.split.is_none()) {
            return Err("this record is finished, but lacks a proper count or split".to_owned());
        }
        Ok(record)
    }

    /// The shard's solutions, if it finished.
    pub(super) fn count(&self) -> Option<Count> {
        let digits = self.count.as_deref().filter(|_| self.finished)?;
        Count::from_decimal(digits)
    }

    /// Why this record cannot be added to `other`, if it cannot.
    pub(super) fn mismatch(&self, other: &Self) -> Option<String> {
        if self.input != other.input {
            return Some("it is of another input".to_owned());
        }
        if self.shards != other.shards {
            return Some(format!("it is one of {} shards, not of {}", self.shards, other.shards));
        }
        // A shard that was stopped early may not have worked out its split.
        let both_split = self.split.is_some() && other.split.is_some();
        if both_split && self.split != other.split {
            return Some(
                "the search was split another way, by another release or with other flags".into(),
            );
        }
        None
    }
}

/// Its text is its JSON, since only a program is meant to read it.
impl Record for ShardRecord {
    fn write_text(&self, page: &mut Page<'_>) {
        page.line(&serde_json::to_string(self).expect("strings and numbers have a form in JSON"));
    }

    fn is_block(&self) -> bool {
        false
    }
}
