//! What the name of a field says of its value. JSON, XML, tables and links all go by these names.

use super::mentions::{Mention, mentions, words};

/// No program gives a field a longer name. This bounds the work on what only stands before a colon.
const LONGEST_NAME: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    Puzzle,
    /// The setter's solution.
    Solution,
    /// Someone's attempt at one.
    Answer,
    /// The puzzle with a player's entries.
    State,
    Rule(RuleRole),
    /// It is no rule and no grid, whatever it holds: a symmetry may be `diagonal`.
    Remark,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RuleRole {
    /// The value names variants.
    Variants,
    /// The value is rule lines, the names of rules, or prose.
    Rules,
    /// The value says what kind of puzzle this is, which may or may not be a matter of rules.
    Kind,
    /// The name and the value make a rule line, with this key.
    Line(&'static str),
    /// The name is a rule's, and the value says whether or where it holds.
    Named(Mention),
}

impl Role {
    pub fn of(name: &str) -> Self {
        if name.len() > LONGEST_NAME {
            return Self::Other;
        }
        let words = words(name);
        let has = |names: &[&str]| words.iter().any(|word| names.contains(&word.as_str()));
        let named = |mention| Self::Rule(RuleRole::Named(mention));
        match words.concat().as_str() {
            "puzzle" | "puzzles" | "quiz" | "quizzes" | "sudoku" | "board" | "grid" | "givens"
            | "question" | "problem" | "mission" | "data" => Self::Puzzle,
            "solution" | "solutions" | "solved" => Self::Solution,
            "state" | "saved" | "progress" | "entries" => Self::State,
            "variant" | "variants" => Self::Rule(RuleRole::Variants),
            "rule" | "rules" | "ruleset" | "constraint" | "constraints" => {
                Self::Rule(RuleRole::Rules)
            }
            "type" | "kind" | "mode" | "puzzletype" => Self::Rule(RuleRole::Kind),
            "regions" | "regionmap" => Self::Rule(RuleRole::Line("regions")),
            "cage" => Self::Rule(RuleRole::Line("cage")),
            "box" | "boxshape" => Self::Rule(RuleRole::Line("box")),
            "even" => named(Mention::Foreign("even")),
            "odd" => named(Mention::Foreign("odd")),
            _ if has(&["symmetry", "symmetric"]) => Self::Remark,
            _ if has(&["answer", "answers", "prediction", "response", "attempt"]) => Self::Answer,
            _ if has(&["solution", "solved"]) => Self::Solution,
            _ => mentions(name).into_iter().next().map_or(Self::Other, named),
        }
    }
}
