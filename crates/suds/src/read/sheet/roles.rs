//! What the name of a field says of its value. JSON, XML, tables and links all go by these names.

use super::mentions::{Mention, is_among, mentions, words};

/// No program gives a field a longer name. This bounds the work on what only stands before a colon.
pub(super) const LONGEST_NAME: usize = 64;

/// The words that make an `answer` or a `solution` the setter's, or a solver's.
const OF_SETTER: &str = "correct expected gold reference target true";
const OF_SOLVER: &str = "generated llm model my player predicted proposed student submitted user";
/// The words for a solver's answer that need no other.
const ATTEMPTS: &str = "attempt completion completions guess output outputs pred predicted \
    prediction predictions preds proposed response responses submission";
/// The words for something about an answer, as in `response_time`.
const ABOUT_ANSWER: &str = "count date file format id length ms n num path rate score seconds \
    status time tokens type url";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    Puzzle,
    Answer(Source),
    /// The puzzle with a player's entries.
    State,
    Rule(RuleRole),
    BoxSide(Side),
    /// It is no rule and no grid, whatever it holds: a symmetry may be `diagonal`, and a step of a
    /// proof may have a `rule`.
    Remark,
    Other,
}

/// Whose answer a field is. The last is the likeliest to be the one to test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Source {
    Setter,
    /// A field `answer` is the setter's beside `prediction`, but not beside `solution`.
    Either,
    Solver,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Side {
    Height,
    Width,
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
        let named = |mention| Self::Rule(RuleRole::Named(mention));
        match words.concat().as_str() {
            "puzzle" | "puzzles" | "quiz" | "quizzes" | "sudoku" | "board" | "grid" | "givens"
            | "question" | "problem" | "mission" | "data" => Self::Puzzle,
            "gold" | "groundtruth" | "gt" => Self::Answer(Source::Setter),
            "state" | "saved" | "progress" | "entries" => Self::State,
            "variant" | "variants" => Self::Rule(RuleRole::Variants),
            "rule" | "rules" | "ruleset" | "constraint" | "constraints" => {
                Self::Rule(RuleRole::Rules)
            }
            "type" | "kind" | "mode" | "puzzletype" => Self::Rule(RuleRole::Kind),
            "regions" | "regionmap" => Self::Rule(RuleRole::Line("regions")),
            "cage" => Self::Rule(RuleRole::Line("cage")),
            "box" | "boxshape" => Self::Rule(RuleRole::Line("box")),
            "boxheight" | "boxrows" => Self::BoxSide(Side::Height),
            "boxwidth" | "boxcolumns" | "boxcols" => Self::BoxSide(Side::Width),
            "zones" => named(Mention::ZONES),
            "steps" | "techniques" => Self::Remark,
            "even" => named(Mention::Lines("even")),
            "odd" => named(Mention::Lines("odd")),
            _ if has_any(&words, "symmetry symmetric") => Self::Remark,
            _ => match source(&words) {
                Some(source) => Self::Answer(source),
                None => mentions(name).into_iter().next().map_or(Self::Other, named),
            },
        }
    }
}

fn source(words: &[String]) -> Option<Source> {
    let has = |list: &str| has_any(words, list);
    if has(ABOUT_ANSWER) {
        return None;
    }
    let unqualified = if has(ATTEMPTS) {
        Source::Solver
    } else if has("answer answers") {
        Source::Either
    } else if has("solution solutions solved") {
        Source::Setter
    } else {
        return None;
    };
    Some(if has(OF_SETTER) {
        Source::Setter
    } else if has(OF_SOLVER) {
        Source::Solver
    } else {
        unqualified
    })
}

fn has_any(words: &[String], list: &str) -> bool {
    words.iter().any(|word| is_among(list, word))
}
