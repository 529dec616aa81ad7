//! Hints and proofs, as slides.

use commands::grid::Explain;
use commands::{Error, Request};
use grizzly::{Explanation, Extent, Picture, Solver, Squares, Verdict};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::marks::{BLANK, CROSS, character, is_playable, progress, ruled_out};
use super::read::Read;
use crate::fault::Reply;
use crate::job::Job;
use crate::worker::sent;

/// The slides of one proof have about so many squares in all, at a byte each. Later ones have no
/// picture.
const MOST_SQUARES_IN_SLIDES: usize = 30_000_000;

const NO_SOLUTION: &str = "So the puzzle has no solution.";
const SEVERAL: &str = "Logic ends here: the puzzle has several solutions.";

/// One step, or the words that end a proof.
#[derive(Default, Serialize, Tsify)]
pub struct LogicSlide {
    /// What other steps call it, such as `12.3`.
    label: Option<String>,
    text: String,
    /// The numbers of the clues that it uses.
    clues: Vec<usize>,
    picture: Option<LogicPicture>,
}

#[derive(Serialize, Tsify)]
pub struct LogicPicture {
    marks: String,
    lit: Vec<LitSquare>,
}

#[derive(Serialize, Tsify)]
pub struct LitSquare {
    square: usize,
    role: Role,
    /// Whether its mark holds only under a supposition.
    supposed: bool,
}

/// What a mark is to a step.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Earlier,
    Premise,
    New,
    Wrong,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LogicSteps {
    /// There is at least one.
    slides: Vec<LogicSlide>,
    is_mistake: bool,
    /// The player's marks once they have done as a hint says, if it says to do anything.
    applied: Option<String>,
}

#[wasm_bindgen(js_name = hintAtLogic)]
pub fn hint_at_logic(text: &str, marks: &str) -> Reply<LogicSteps> {
    let read = Read::first(text)?;
    let squares = Squares::of(&read.puzzle);
    let hint = Solver::new().hint_from(&progress(&squares, marks)?, Extent::Step);
    let hint = hint.map_err(|halt| read.fault(Error::from(halt)))?;
    let picture = LogicPicture::of(&squares, &hint.picture);
    let mut slides = slides(&squares, &hint.explanation);
    let is_mistake = hint.mistake.is_some();
    let mut applied = None;
    if let Some(mistake) = hint.mistake {
        applied = picture.as_ref().map(LogicPicture::without_wrong);
        slides.push(LogicSlide::of_words(&mistake.text, picture));
    } else if hint.explanation.verdict == Verdict::None {
        slides.push(LogicSlide::of_words(NO_SOLUTION, picture));
    } else if slides.is_empty() {
        let is_unique = matches!(hint.explanation.verdict, Verdict::Unique(_));
        let done = "Your marks are right, and they settle every match.";
        slides.push(LogicSlide::of_words(if is_unique { done } else { SEVERAL }, picture));
    } else {
        applied = picture.map(|picture| picture.to_write_down(&squares, marks));
    }
    Ok(sent(&LogicSteps { slides, is_mistake, applied }))
}

/// The proof from a blank grid.
#[wasm_bindgen(js_name = proveLogic)]
pub fn prove_logic(text: &str) -> Reply<LogicSteps> {
    let read = Read::first(text)?;
    let explained = Explain::default().run(&read.puzzle, &Job::new());
    let explanation = explained.map_err(|error| read.fault(error))?.explanation;
    let squares = Squares::of(&read.puzzle);
    let mut slides = slides(&squares, &explanation);
    let last_words = match explanation.verdict {
        Verdict::Unique(_) => "That settles every match, so this is the only solution.",
        Verdict::Multiple(_) => SEVERAL,
        Verdict::None => NO_SOLUTION,
    };
    slides.push(LogicSlide::of_words(
        last_words,
        LogicPicture::of(&squares, &explanation.final_picture()),
    ));
    Ok(sent(&LogicSteps { slides, is_mistake: false, applied: None }))
}

/// A supposition comes before the steps inside it.
fn slides(squares: &Squares<'_>, explanation: &Explanation) -> Vec<LogicSlide> {
    let mut slides = Vec::new();
    explanation.for_each_picture(|step, picture| {
        let has_room = slides.len() < MOST_SQUARES_IN_SLIDES / squares.count().max(1);
        slides.push(LogicSlide {
            label: Some(step.label.clone()),
            text: step.text.clone(),
            clues: step.clue_numbers.clone(),
            picture: if has_room { LogicPicture::of(squares, &picture) } else { None },
        });
    });
    slides
}

impl LogicSlide {
    fn of_words(text: &str, picture: Option<LogicPicture>) -> Self {
        Self { text: text.to_owned(), picture, ..Self::default() }
    }
}

impl LogicPicture {
    /// A puzzle that has no grid on the page has none.
    fn of(squares: &Squares<'_>, picture: &Picture) -> Option<Self> {
        if !is_playable(squares) {
            return None;
        }
        let mut drawn = Self { marks: String::new(), lit: Vec::new() };
        for (square, mark) in squares.marks(picture).into_iter().enumerate() {
            drawn.marks.push(character(mark.map(|(is_tick, _)| is_tick)));
            let (role, supposed) = match mark.map(|(_, role)| role) {
                Some(grizzly::Role::Supposed) => (Role::Earlier, true),
                Some(grizzly::Role::Premise) => (Role::Premise, false),
                Some(grizzly::Role::SupposedPremise) => (Role::Premise, true),
                Some(grizzly::Role::New) => (Role::New, false),
                Some(grizzly::Role::SupposedNew) => (Role::New, true),
                Some(grizzly::Role::Wrong) => (Role::Wrong, false),
                _ => continue,
            };
            drawn.lit.push(LitSquare { square, role, supposed });
        }
        Some(drawn)
    }

    fn without_wrong(&self) -> String {
        let wrong = self.lit.iter().filter(|lit| lit.role == Role::Wrong);
        blanked(&self.marks, wrong.map(|lit| lit.square))
    }

    /// Its marks, less the crosses beside a tick that the player has not made for themselves. The
    /// page shows those anyway, and they go again if the tick does.
    fn to_write_down(&self, squares: &Squares<'_>, own: &str) -> String {
        let is_own = |square: &usize| own.as_bytes().get(*square) == Some(&CROSS);
        let implied = ruled_out(squares, &self.marks).into_iter().filter(|it| !is_own(it));
        blanked(&self.marks, implied)
    }
}

fn blanked(marks: &str, squares: impl Iterator<Item = usize>) -> String {
    let mut marks = marks.as_bytes().to_vec();
    for square in squares {
        marks[square] = BLANK;
    }
    marks.into_iter().map(char::from).collect()
}
