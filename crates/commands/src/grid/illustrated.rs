//! Explanations and hints as a web page, with the grid at each step.

use grizzly::{Explanation, Picture, PictureSet, Puzzle, Role, Step, Verdict, Why};

use super::explain::SEVERAL;
use super::hint::{Hinted, KEY, TO_ADD};
use super::sheet::{answer_table, number_attributes, story, wordings};
use crate::html::{Sections, escaped};

const STYLE: &str = include_str!("illustrated.css");
/// The pictures of one explanation have about so many squares at most, which take 2 or 3 MB. That is
/// 6,000 pictures of 4 rows of 5, and 220 of 10 rows of 10.
const MOST_SQUARES: usize = 1_000_000;

/// The explanations or hints of some puzzles, one after another.
#[derive(Default)]
pub struct Illustrated {
    title: &'static str,
    sections: Sections,
}

/// The part of the page that is about one puzzle.
pub struct Section {
    heading: String,
    markup: String,
}

impl Illustrated {
    /// Nothing on it yet.
    pub fn new(title: &'static str) -> Self {
        Self { title, sections: Sections::default() }
    }

    /// The number that the next section must be made with.
    pub fn next_number(&self) -> usize {
        self.sections.count()
    }

    /// Adds a section after the others.
    pub fn add(&mut self, section: Section) {
        self.sections.add(&section.heading, section.markup);
    }

    /// The document, unless nothing was added.
    pub fn into_document(self) -> Option<String> {
        self.sections.to_html(self.title, STYLE)
    }
}

impl Section {
    /// The steps and the solution. `name` tells the puzzle from others on the page.
    pub fn of_explanation(
        number: usize,
        name: &str,
        puzzle: &Puzzle,
        explanation: &Explanation,
    ) -> Self {
        let mut writer = Writer::new(number);
        writer.steps(puzzle, explanation);
        match &explanation.verdict {
            Verdict::None => writer.paragraph("The puzzle has no solution."),
            Verdict::Unique(solution) => {
                writer.markup += "<h3>Solution</h3>\n";
                writer.markup += &answer_table(puzzle, solution);
            }
            Verdict::Multiple(_) => writer.paragraph(SEVERAL),
        }
        writer.finish(name, puzzle)
    }

    /// The steps that settle one symbol, and what it goes with.
    pub fn of_why(number: usize, name: &str, puzzle: &Puzzle, why: &Why) -> Self {
        let mut writer = Writer::new(number);
        writer.steps(puzzle, &why.explanation);
        writer.paragraph(&why.conclusion);
        writer.finish(name, puzzle)
    }

    /// The steps of a hint, or what it has to say instead.
    pub fn of_hint(number: usize, name: &str, puzzle: &Puzzle, hinted: &Hinted) -> Self {
        let mut writer = Writer::new(number);
        writer.steps(puzzle, &hinted.hint.explanation);
        if let Some(text) = hinted.text() {
            writer.step(&escaped(text), Some(&hinted.hint.picture));
        }
        if hinted.hint.explanation.verdict == Verdict::None {
            writer.paragraph("The puzzle has no solution.");
        }
        if !hinted.to_add.is_empty() {
            writer.paragraph(TO_ADD);
            let lines = Vec::from_iter(hinted.to_add.iter().map(|line| escaped(line)));
            writer.markup += &format!("<pre>{}</pre>\n", lines.join("\n"));
        }
        writer.finish(name, puzzle)
    }
}

struct Writer {
    set: PictureSet,
    /// What the pictures share, once one is drawn.
    definitions: Option<String>,
    /// Those of [`KEY`] that some picture has.
    roles: Vec<Role>,
    markup: String,
}

impl Writer {
    fn new(number: usize) -> Self {
        Self {
            set: PictureSet::new(number),
            definitions: None,
            roles: Vec::new(),
            markup: String::new(),
        }
    }

    fn steps(&mut self, puzzle: &Puzzle, explanation: &Explanation) {
        let rows = puzzle.category_names().len();
        let squares = rows * (rows - 1) / 2 * puzzle.positions().pow(2);
        let interval = (squares * count(&explanation.steps)).div_ceil(MOST_SQUARES).max(1);
        if interval > 1 {
            self.paragraph(&format!(
                "There are too many steps to draw, so one in {interval} has its grid."
            ));
        }
        let mut index = 0_usize;
        // For each supposition that is open, the number of its steps that are still to come.
        let mut steps_left: Vec<usize> = Vec::new();
        explanation.for_each_picture(|step, picture| {
            let words = format!("<b>{}.</b> {}", step.label, escaped(&step.text));
            self.step(&words, index.is_multiple_of(interval).then_some(&picture));
            index += 1;
            if let Some(left) = steps_left.last_mut() {
                *left -= 1;
            }
            if !step.steps.is_empty() {
                self.markup += "<div class=\"supposition\">\n";
                steps_left.push(step.steps.len());
            }
            while steps_left.pop_if(|left| *left == 0).is_some() {
                self.markup += "</div>\n";
            }
        });
    }

    /// `words` is markup.
    fn step(&mut self, words: &str, picture: Option<&Picture>) {
        self.markup += &format!("<div class=\"step\"><p>{words}</p>");
        if let Some(picture) = picture {
            self.definitions.get_or_insert_with(|| self.set.definitions(picture));
            self.markup += &self.set.draw(picture);
            for (role, _) in KEY {
                if !self.roles.contains(&role) && picture.shows(role) {
                    self.roles.push(role);
                }
            }
        }
        self.markup += "</div>\n";
    }

    fn paragraph(&mut self, text: &str) {
        self.markup += &format!("<p>{}</p>\n", escaped(text));
    }

    /// Puts the clues and the key before all that has been written.
    fn finish(self, name: &str, puzzle: &Puzzle) -> Section {
        let mut markup = self.definitions.unwrap_or_default();
        markup += &story(puzzle);
        markup += "<ol>\n";
        for (wording, value) in wordings(puzzle).zip(number_attributes(puzzle)) {
            markup += &format!("<li{value} dir=\"auto\">{}</li>\n", escaped(&wording));
        }
        markup += "</ol>\n<p class=\"key\">";
        for (role, meaning) in KEY.into_iter().filter(|(role, _)| self.roles.contains(role)) {
            markup += &format!("<span>{}{meaning}</span>", self.set.sample(role));
        }
        markup += "</p>\n";
        Section { heading: name.to_owned(), markup: markup + &self.markup }
    }
}

/// The number of steps, with those inside suppositions.
fn count(steps: &[Step]) -> usize {
    steps.iter().map(|step| 1 + count(&step.steps)).sum()
}
