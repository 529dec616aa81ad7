//! A booklet of logic grids. Each is drawn as it comes, so little is left to do when a run is
//! stopped.

use grizzly::{Generated, Pages, Puzzle, Solution};

use super::generate::NewPuzzle;
use super::grade::level_of;
use super::sheet::{self, Sheet};
use crate::booklet::{ANSWERS, Grade, Medium, Printing, answer_section};

const DEFAULT_TITLE: &str = "Logic puzzles";

/// Numbered puzzles with their levels, and then their answers if those were asked for.
#[derive(Default)]
pub struct Booklet {
    printing: Printing,
    count: usize,
    svg_puzzles: Pages,
    svg_answers: Option<Pages>,
    sheets: Vec<Sheet>,
    html_answers: String,
}

impl Booklet {
    /// No puzzles yet.
    pub fn new(printing: Printing) -> Self {
        let mut svg_puzzles = Pages::new();
        if let Some(title) = &printing.title {
            svg_puzzles.add_title(title);
        }
        Self { printing, svg_puzzles, ..Self::default() }
    }

    /// Adds a puzzle after the others, and returns its number.
    pub fn add(&mut self, puzzle: &Puzzle, grade: &Grade<Solution>) -> usize {
        self.count += 1;
        match self.printing.medium {
            Medium::Svg => self.add_to_svg(puzzle, grade),
            Medium::Html => self.add_to_html(puzzle, grade),
        }
        self.count
    }

    /// Adds a puzzle that has just been set.
    pub fn add_new(&mut self, new: &NewPuzzle) {
        let Generated { puzzle, solution, level, .. } = &new.generated;
        let grade = Grade::Unique { solution: solution.clone(), level: level_of(*level) };
        self.add(puzzle, &grade);
    }

    fn add_to_svg(&mut self, puzzle: &Puzzle, grade: &Grade<Solution>) {
        let number = self.count;
        self.svg_puzzles.add_caption(&grade.caption(&format!("Puzzle {number}")));
        self.svg_puzzles.add(puzzle, None);
        if self.printing.solutions && grade.solution().is_some() {
            let answers = self.svg_answers.get_or_insert_with(|| {
                let mut pages = Pages::new();
                pages.add_title(ANSWERS);
                pages
            });
            answers.add_caption(&format!("Solution {number}"));
            answers.add(puzzle, grade.solution());
        }
    }

    fn add_to_html(&mut self, puzzle: &Puzzle, grade: &Grade<Solution>) {
        let number = self.count;
        let title_above = (number == 1).then(|| self.html_title());
        self.sheets.push(Sheet::new(puzzle, number, &grade.heading(number), title_above));
        if self.printing.solutions {
            let answer = match grade.solution() {
                Some(solution) => sheet::answer_table(puzzle, solution),
                None => grade.in_place_of_answer(),
            };
            self.html_answers += &format!(
                "<figure class=\"answer\">\n<h3>Solution {number}</h3>\n{answer}</figure>\n"
            );
        }
    }

    fn html_title(&self) -> &str {
        self.printing.title.as_deref().unwrap_or(DEFAULT_TITLE)
    }

    /// The document, unless nothing was added.
    pub fn into_document(self) -> Option<String> {
        (self.count > 0).then(|| match self.printing.medium {
            Medium::Svg => self.into_svg(),
            Medium::Html => {
                let body = sheet::lay_out(&self.sheets) + &answer_section(&self.html_answers);
                sheet::document(self.html_title(), &body)
            }
        })
    }

    fn into_svg(mut self) -> String {
        if let Some(answers) = self.svg_answers {
            self.svg_puzzles.append(answers);
        }
        self.svg_puzzles.to_svg()
    }
}
