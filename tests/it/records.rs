//! The keys of each JSON record, and the types of their values.
//!
//! Users' programs read these, so a line here is never changed or removed. A record may gain a
//! field, which gets its line at the next release. The inputs are those of the transcripts.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::run::{command, json_lines};

const CELL: &str = "[integer, integer]";
const CANDIDATE: &str = "[integer, integer, integer]";
const PAIR_OF_SYMBOLS: &str = "[string, string]";

/// The lines that a command printed.
struct Records {
    command: String,
    values: Vec<Value>,
}

impl Records {
    /// Runs a command with `--json`, which must end with the exit code `code`.
    fn of(line: &str, code: i32) -> Self {
        let tool = line.split(' ').next().unwrap();
        let mut command = command(line);
        command.arg("--json").current_dir(format!("tests/golden/{tool}/inputs"));
        let result = command.assert().code(code);
        let text = std::str::from_utf8(&result.get_output().stdout).unwrap();
        Self { command: line.to_owned(), values: json_lines(text) }
    }

    /// Asserts that the values at `path` have the `types`, such as `null or string`: each of them
    /// somewhere, and no other. A path is keys between dots, where `*` is each item of a list.
    #[track_caller]
    fn has(&self, path: &str, types: &str) -> &Self {
        let keys: Vec<&str> = path.split_terminator('.').collect();
        let mut found = BTreeSet::new();
        for value in &self.values {
            collect_types(value, &keys, &mut found);
        }
        let expected: BTreeSet<String> = types.split(" or ").map(str::to_owned).collect();
        assert_eq!(found, expected, "`{path}` of `{}`", self.command);
        self
    }

    #[track_caller]
    fn has_statuses(&self, expected: &[&str]) -> &Self {
        let found: Vec<&Value> = self.values.iter().map(|value| &value["status"]).collect();
        assert_eq!(found, expected, "`{}`", self.command);
        self
    }

    #[track_caller]
    fn has_sudoku_steps(&self) -> &Self {
        self.has("steps.*.technique", "string")
            .has("steps.*.rating", "float")
            .has("steps.*.text", "string")
            .has("steps.*.place.*", CANDIDATE)
            .has("steps.*.eliminate.*", CANDIDATE)
            .has("steps.*.suppositions.*.text", "string")
            .has("steps.*.suppositions.*.suppositions", "list of objects")
    }

    #[track_caller]
    fn has_grid_steps(&self) -> &Self {
        self.has("steps.*.label", "string")
            .has("steps.*.text", "string")
            .has("steps.*.clues.*", "integer")
            .has("steps.*.uses.*", "integer")
            .has("steps.*.same.*", PAIR_OF_SYMBOLS)
            .has("steps.*.apart.*", PAIR_OF_SYMBOLS)
            .has("steps.*.steps.*.label", "string")
            .has("steps.*.steps.*.text", "string")
    }
}

fn collect_types(value: &Value, keys: &[&str], found: &mut BTreeSet<String>) {
    match (keys, value) {
        ([], _) | (_, Value::Null) => {
            found.insert(type_of(value));
        }
        (["*", rest @ ..], Value::Array(items)) => {
            for item in items {
                collect_types(item, rest, found);
            }
        }
        ([key, rest @ ..], Value::Object(fields)) if fields.contains_key(*key) => {
            collect_types(&fields[*key], rest, found);
        }
        _ => {
            found.insert("absent".to_owned());
        }
    }
}

fn type_of(value: &Value) -> String {
    match value {
        Value::Null => "null".to_owned(),
        Value::Bool(_) => "bool".to_owned(),
        Value::Number(number) if number.is_f64() => "float".to_owned(),
        Value::Number(_) => "integer".to_owned(),
        Value::String(_) => "string".to_owned(),
        Value::Object(_) => "object".to_owned(),
        Value::Array(items) if items.iter().all(Value::is_object) => "list of objects".to_owned(),
        Value::Array(items) => {
            let types: Vec<String> = items.iter().map(type_of).collect();
            format!("[{}]", types.join(", "))
        }
    }
}

#[test]
fn a_count_is_a_bare_number() {
    Records::of("dlx --count multiple.dlx none.dlx", 1).has("", "integer");
    Records::of("dlx merge shard0.json shard1.json shard2.json", 0).has("", "integer");
    Records::of("suds --count multiple.sud none.sud", 1).has("", "integer");
    Records::of("grizzly --count multiple.gr none.gr", 1).has("", "integer");
}

#[test]
fn dlx_solutions() {
    Records::of("dlx multiple.dlx", 0).has("solution.*", "integer");
    Records::of("dlx sample --seed 1 multiple.dlx", 0).has("solution.*", "integer");
    Records::of("dlx --min-cost costs.dlx", 0).has("solution.*", "integer").has("cost", "integer");
    Records::of("dlx --min-cost wages.csv", 0).has("names.*", "string").has("cost", "float");
}

#[test]
fn dlx_estimate() {
    Records::of("dlx estimate -n 20 queens6.dlx none.dlx", 0)
        .has("nodes.mean", "float")
        .has("nodes.error", "float")
        .has("solutions.mean", "float")
        .has("solutions.error", "float")
        .has("seconds.mean", "float")
        .has("seconds.error", "float")
        .has("probes", "integer");
}

#[test]
fn dlx_check() {
    Records::of("dlx check unique.dlx multiple.dlx none.dlx", 1)
        .has_statuses(&["unique", "multiple", "none"])
        .has("why", "string")
        .has("examples.*.*", "integer")
        .has("rows", "integer")
        .has("columns", "integer")
        .has("ones", "integer")
        .has("blocked_rows", "integer")
        .has("repeated_columns", "integer")
        .has("components", "integer");
    Records::of("dlx check understaffed.dlx", 1)
        .has("conflict.*", "string")
        .has("weights.mon", "integer")
        .has("modulus", "integer");
    Records::of("dlx check one_van.dlx", 1).has("surplus_weights.mon", "integer");
    Records::of("dlx check queens6.dlx", 1).has("frontier", "integer").has("symmetries", "integer");
}

#[test]
fn dlx_shard() {
    Records::of("dlx --count --shard 0/2 queens6.dlx none.dlx", 0)
        .has("format", "string")
        .has("version", "integer")
        .has("input", "string")
        .has("split", "string")
        .has("shard", "integer")
        .has("shards", "integer")
        .has("count", "string")
        .has("finished", "bool");
}

#[test]
fn suds_solutions() {
    Records::of("suds classic.sud multiple.sud killer.sud", 0).has("solution", "string");
}

#[test]
fn suds_explanation() {
    Records::of("suds -v nested.sud multiple.sud none.sud", 1)
        .has_statuses(&["unique", "multiple", "none"])
        .has("solution", "string or null")
        .has_sudoku_steps();
}

#[test]
fn suds_hint() {
    Records::of("suds hint nested.sud full.sud classic-multiple.sud none.sud", 1)
        .has_statuses(&["unique", "unique", "multiple", "none"])
        .has("text", "string or null")
        .has_sudoku_steps();
    Records::of("suds hint wrong-entry.sud", 0)
        .has_statuses(&["wrong entry"])
        .has("entry", CANDIDATE)
        .has("text", "string");
    Records::of("suds hint wrong-marks.sud", 0)
        .has_statuses(&["wrong marks"])
        .has("cell", CELL)
        .has("text", "string");
}

#[test]
fn suds_check() {
    Records::of("suds check redundant.sud multiple.sud none.sud", 1)
        .has_statuses(&["unique", "multiple", "none"])
        .has("solution", "string or null")
        .has("solutions", "integer")
        .has("open.*", CELL)
        .has("helpful", &format!("{CANDIDATE} or null"))
        .has("conflict.*", CANDIDATE)
        .has("redundant.*", CANDIDATE);
}

#[test]
fn suds_check_of_rules() {
    Records::of("suds check lines.sud killer-none.sud", 1)
        .has_statuses(&["multiple", "none"])
        .has("conflicting_rules.*", "string")
        .has("wrong_totals.*.place", "string")
        .has("wrong_totals.*.total", "integer")
        .has("wrong_totals.*.expected", "integer")
        .has("redundant_rules.*", "string")
        .has("candidates.*", CANDIDATE);
}

#[test]
fn suds_batch() {
    Records::of("suds batch classic.sud multiple.sud none.sud", 0)
        .has_statuses(&["unique", "multiple", "none"])
        .has("solution", "string or null");
}

#[test]
fn suds_rate() {
    Records::of("suds rate classic.sud multiple.sud none.sud", 1)
        .has_statuses(&["unique", "multiple", "none"])
        .has("rating", "float or null")
        .has("technique", "string or null")
        .has("puzzle", "string");
}

#[test]
fn suds_invalid_record() {
    for line in ["suds batch bad.sud", "suds rate bad.sud"] {
        Records::of(line, 2)
            .has_statuses(&["invalid"])
            .has("line", "integer")
            .has("error", "string");
    }
}

#[test]
fn suds_generate() {
    Records::of("suds generate --size 6 --variant x --seed 1", 0)
        .has("puzzle", "string")
        .has("solution", "string")
        .has("rating", "float")
        .has("technique", "string")
        .has("variants.*", "string");
}

#[test]
fn grizzly_solutions() {
    for algorithm in ["dlx", "brute"] {
        Records::of(&format!("grizzly --alg {algorithm} unique.gr multiple.gr"), 0)
            .has("solution.*.*", "string")
            .has("names.*", "string or absent");
    }
}

#[test]
fn grizzly_explanation() {
    Records::of("grizzly -v hard.gr multiple.gr none.gr", 1)
        .has_statuses(&["unique", "multiple", "none"])
        .has("solution.*.*", "string or null")
        .has("names.*", "string or absent")
        .has_grid_steps();
}

#[test]
fn grizzly_hint() {
    Records::of("grizzly hint hard.gr multiple.gr none.gr", 1)
        .has_statuses(&["unique", "multiple", "none"])
        .has_grid_steps();
}

#[test]
fn grizzly_why() {
    Records::of("grizzly why Ann unique.gr multiple.gr none.gr", 1)
        .has_statuses(&["unique", "multiple", "none"])
        .has("symbol", "string")
        .has("text", "string");
}

#[test]
fn grizzly_rate() {
    Records::of("grizzly rate hard.gr multiple.gr none.gr", 1)
        .has_statuses(&["unique", "multiple", "none"])
        .has("level", "string or null")
        .has("line", "integer");
}

#[test]
fn grizzly_check() {
    Records::of("grizzly check stated.gr multiple.gr none.gr", 1)
        .has_statuses(&["unique", "multiple", "none"])
        .has("solution.*.*", "string or null")
        .has("solutions", "integer")
        .has("conflict.*", "integer")
        .has("droppable.*", "integer")
        .has("redundant.*", "integer")
        .has("certain.*.*", "string")
        .has("open.*.symbol", "string")
        .has("open.*.with.*", "string")
        .has("helpful", "string or null");
}

#[test]
fn grizzly_generate() {
    Records::of("grizzly generate --rows 3 --level hard --seed 1", 0)
        .has("puzzle", "string")
        .has("level", "string")
        .has("wording.*", "string")
        .has("solution.*.*", "string")
        .has("names.*", "string")
        .has_grid_steps();
}

#[test]
fn polly_solutions() {
    Records::of("polly ring.pol", 0)
        .has("solution.*.piece", "string")
        .has("solution.*.cells.*", CELL);
    Records::of("polly sample --seed 1 blocks.pol", 0)
        .has("solution.*.piece", "string")
        .has("solution.*.cells.*", "[integer, integer, integer]");
    Records::of("polly --count ring.pol", 0).has("", "integer");
}

#[test]
fn polly_check() {
    Records::of("polly check blocks.pol ring.pol", 1)
        .has_statuses(&["unique", "multiple"])
        .has("why", "string")
        .has("examples.*.*.piece", "string")
        .has("obstacle", "null")
        .has("symmetries", "integer");
    Records::of("polly check mutilated.pol island.pol", 1)
        .has_statuses(&["none", "none"])
        .has("obstacle.kind", "string")
        .has("obstacle.weights.*.cell", CELL)
        .has("obstacle.weights.*.weight", "integer")
        .has("obstacle.modulus", "integer or absent")
        .has("symmetries", "integer or null");
}

#[test]
fn polly_verify() {
    Records::of("polly verify ring.pol --answer ring-answers.txt", 2)
        .has_statuses(&["right", "right", "wrong", "wrong", "incomplete", "invalid"])
        .has("line", "integer");
}
