//! What an answer holds, and which field of a JSON record that is. The setter's solution must never
//! be tested in the place of somebody's answer, since it would always be right.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::values::json_fault;

/// A field whose name ends so, as `model_answer` does, has somebody's answer or the setter's.
const ANSWER_NAMES: [&str; 11] = [
    "answer",
    "solution",
    "prediction",
    "pred",
    "response",
    "reply",
    "output",
    "completion",
    "attempt",
    "guess",
    "submission",
];
/// It is the setter's if its name starts so, as `expected_output` does.
const SETTERS_NAMES: [&str; 6] = ["correct", "expected", "gold", "reference", "target", "true"];
/// These fields of grizzly's own records have symbols, but no answer.
const OWN_NAMES: [&str; 8] =
    ["puzzle", "prompt", "wording", "steps", "names", "certain", "open", "helpful"];

#[derive(Debug)]
pub(super) enum Content {
    /// Lines that only the puzzle's symbols can tell how to split.
    Text(String),
    /// The text of a field, which may have paragraphs of prose round its answer.
    Reply(String),
    Table(Vec<Vec<String>>),
    /// The setter's solution, which is the answer unless one of the record's `others` is one.
    Solution {
        solution: Box<Self>,
        others: Vec<(String, Self)>,
    },
    /// A record without a solution.
    Absent,
    /// What is wrong with it.
    Unreadable(String),
}

struct Field<'j> {
    name: String,
    value: &'j RawValue,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Answer,
    Solution,
    Other,
}

impl Content {
    /// That of a record or of a bare table.
    pub fn of_json(json: &str) -> Self {
        if json.starts_with('[') {
            return Self::of_value(json);
        }
        fields(json).map_or_else(unreadable, |fields| Self::of_record(&fields))
    }

    fn of_record(fields: &[Field<'_>]) -> Self {
        let with_role = |role| fields.iter().filter(move |field| field.role() == role);
        let solution = with_role(Role::Solution).max_by_key(|field| field.name == "solution");
        let mut answers = Vec::from_iter(with_role(Role::Answer));
        // Without a `solution` beside it, `answer` may be the setter's.
        if solution.is_some() && answers.iter().any(|field| field.name == "answer") {
            answers.retain(|field| field.name == "answer");
        }
        match (&answers[..], solution) {
            ([], None) => Self::Absent,
            ([], Some(solution)) => {
                let named = |field: &Field<'_>| (field.name.clone(), field.content());
                let others = with_role(Role::Other).map(named).collect();
                Self::Solution { solution: Box::new(solution.content()), others }
            }
            ([answer], _) => answer.content(),
            ([first, second, ..], _) => Self::Unreadable(ambiguity(&first.name, &second.name)),
        }
    }

    fn of_value(json: &str) -> Self {
        if json == "null" {
            Self::Absent
        } else if json.starts_with('"') {
            serde_json::from_str(json).map_or_else(unreadable, Self::Reply)
        } else {
            table(json).map_or_else(unreadable, Self::Table)
        }
    }
}

impl Field<'_> {
    fn content(&self) -> Content {
        Content::of_value(self.value.get())
    }

    fn role(&self) -> Role {
        let name = self.name.to_lowercase();
        // `"attempt": 2` tells of an answer, and is none.
        let is_remark = name != "answer" && !self.value.get().starts_with(['[', '{', '"', 'n']);
        if is_remark || !ANSWER_NAMES.iter().any(|end| name.ends_with(end)) {
            Role::Other
        } else if name == "solution" || SETTERS_NAMES.iter().any(|start| name.starts_with(start)) {
            Role::Solution
        } else {
            Role::Answer
        }
    }
}

/// What to say of a record with two fields that may each be the answer.
pub(super) fn ambiguity(first: &str, second: &str) -> String {
    format!(
        "either `{first}` or `{second}` may be the answer; \
         name the one to test `answer`, and the setter's `solution`"
    )
}

/// Those of a record that may hold an answer. One a level down is named as in `result.answer`.
fn fields(json: &str) -> serde_json::Result<Vec<Field<'_>>> {
    type Object<'j> = BTreeMap<String, &'j RawValue>;
    let mut fields = Vec::new();
    for (name, value) in serde_json::from_str::<Object<'_>>(json)? {
        let field = Field { name, value };
        if OWN_NAMES.contains(&&*field.name) {
            continue;
        }
        if field.role() != Role::Other || !value.get().starts_with('{') {
            fields.push(field);
            continue;
        }
        for (inner, value) in serde_json::from_str::<Object<'_>>(value.get())? {
            fields.push(Field { name: format!("{}.{inner}", field.name), value });
        }
    }
    Ok(fields)
}

fn table(json: &str) -> serde_json::Result<Vec<Vec<String>>> {
    let word = |cell: Option<&RawValue>| match cell.map(RawValue::get) {
        None => Ok(String::new()),
        Some(text) if text.starts_with('"') => serde_json::from_str(text),
        // As it is written, since `4.50` is another symbol than `4.5`.
        Some(number) => Ok(number.to_owned()),
    };
    let lines: Vec<Vec<Option<&RawValue>>> = serde_json::from_str(json)?;
    lines.into_iter().map(|line| line.into_iter().map(word).collect()).collect()
}

fn unreadable(error: serde_json::Error) -> Content {
    Content::Unreadable(json_fault(&error))
}
