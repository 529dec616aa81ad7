//! What to tell a player who is stuck.

use grizzly::{Extent, Picture, Progress, Puzzle, Role, Verdict};
use serde::{Serialize, Serializer};

use super::explain::{SEVERAL, status};
use super::progress::ProgressFile;
use super::remarks;
use super::solver::solver;
use super::steps::{self, StepFields};
use crate::error::Error;
use crate::host::Host;
use crate::page::{Page, Style};
use crate::record::{Record, Status};
use crate::request::Request;

/// It ends in a colon, so that it may be pasted into an answer with the lines below it.
pub(super) const TO_ADD: &str = "Add to your answer:";

/// The marks that stand out in a picture, and what a key says of them.
pub(super) const KEY: [(Role, &str); 6] = [
    (Role::New, "new"),
    (Role::Premise, "what the step rests on"),
    (Role::SupposedNew, "new, but only supposed"),
    (Role::SupposedPremise, "rested on, but only supposed"),
    (Role::Supposed, "supposed earlier"),
    (Role::Wrong, "wrong"),
];

/// Asks for the way to the next match, unless the player has made a mistake.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hint<'f> {
    /// Whether to give only the first step of it.
    pub is_one_step: bool,
    /// The player's marks.
    pub answer: Option<PlayersAnswer<'f>>,
}

/// A file of progress, and which of the puzzles that it is for is asked about.
#[derive(Clone, Copy, Debug)]
pub struct PlayersAnswer<'f> {
    /// The player's marks for all of them.
    pub file: &'f ProgressFile,
    /// From 0.
    pub index: usize,
    /// The number of puzzles.
    pub count: usize,
}

/// A mistake, or the next steps.
#[derive(Debug)]
pub struct Hinted {
    /// What the library found.
    pub hint: grizzly::Hint,
    /// The last step's marks, as the player would write them.
    pub(super) to_add: Vec<String>,
    has_answer: bool,
    has_sentences: bool,
}

impl Request<Puzzle> for Hint<'_> {
    type Record<'p> = Hinted;

    fn run(&self, puzzle: &Puzzle, host: &impl Host) -> Result<Hinted, Error> {
        let solver = solver(host.settings());
        let has_sentences = puzzle.has_sentences();
        let progress = match self.answer {
            Some(PlayersAnswer { file, index, count }) => file.read(puzzle, index, count)?,
            None if self.is_one_step => Progress::with_plain_clues(puzzle.clone()),
            None => {
                let hint = solver.hint(puzzle)?.into();
                return Ok(Hinted { hint, to_add: Vec::new(), has_answer: false, has_sentences });
            }
        };
        let extent = if self.is_one_step { Extent::Step } else { Extent::Match };
        let hint = solver.hint_from(&progress, extent)?;
        let last_step = hint.explanation.steps.last();
        let to_add = last_step.map(|step| progress.lines_for(step)).unwrap_or_default();
        Ok(Hinted { hint, to_add, has_answer: self.answer.is_some(), has_sentences })
    }
}

impl Hinted {
    /// What there is to say, if no steps say it.
    pub(super) fn text(&self) -> Option<&str> {
        let grizzly::Hint { mistake, explanation, .. } = &self.hint;
        if let Some(mistake) = mistake {
            return Some(&mistake.text);
        }
        if !explanation.steps.is_empty() {
            return None;
        }
        Some(match explanation.verdict {
            Verdict::Multiple(_) => SEVERAL,
            _ if self.has_answer => "Your marks are right, and they settle every match.",
            _ => "The clues state every match already.",
        })
    }
}

#[derive(Serialize)]
struct Fields<'h> {
    status: &'static str,
    steps: Vec<StepFields<'h>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pair: Option<&'h [String; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<&'h str>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    add: &'h [String],
}

impl Serialize for Hinted {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let grizzly::Hint { mistake, explanation, .. } = &self.hint;
        let status = match mistake {
            Some(mistake) if mistake.is_tick => "wrong match",
            Some(_) => "wrong cross",
            None => explanation.verdict.name(),
        };
        let fields = Fields {
            status,
            steps: steps::fields(&explanation.steps),
            pair: mistake.as_ref().map(|mistake| &mistake.symbols),
            text: self.text(),
            add: &self.to_add,
        };
        fields.serialize(serializer)
    }
}

impl Record for Hinted {
    fn write_text(&self, page: &mut Page<'_>) {
        steps::write(&self.hint.explanation.steps, page);
        if let Some(text) = self.text() {
            page.line(text);
        }
        if page.shows_pictures() {
            write_picture(&self.hint.picture, page);
        }
        if !self.to_add.is_empty() {
            page.line(TO_ADD);
        }
        for line in &self.to_add {
            page.line(&format!("  {line}"));
        }
    }

    fn status(&self) -> Status {
        status(&self.hint.explanation)
    }

    fn remark(&self) -> Option<String> {
        remarks::on_verdict(&self.hint.explanation.verdict, self.has_sentences)
    }
}

fn write_picture(picture: &Picture, page: &mut Page<'_>) {
    let spans = picture.to_characters(page.width());
    if spans.is_empty() {
        return;
    }
    page.start_block();
    for span in spans {
        write_mark(&span.text, span.role, page);
    }
    for (role, meaning) in KEY.into_iter().filter(|&(role, _)| picture.shows(role)) {
        let samples = [true, false].map(|is_tick| role.in_characters(is_tick));
        write_mark(&samples.join(" "), Some(role), page);
        page.line(&format!("  {meaning}"));
    }
}

fn write_mark(text: &str, role: Option<Role>, page: &mut Page<'_>) {
    match role {
        Some(Role::New) => page.styled(text, Style::Found),
        Some(Role::Premise | Role::SupposedPremise) => page.styled(text, Style::Marked),
        Some(Role::Wrong) => page.styled(text, Style::Struck),
        _ => page.write(text),
    }
}
