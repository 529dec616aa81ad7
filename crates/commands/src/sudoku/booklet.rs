//! A booklet of sudokus. Each is drawn as it comes, so little is left to do when a run is stopped.

use suds::{Generated, Grid, KeyEntry, Pages, Puzzle, Rating};

use super::figure;
use super::generate::NewPuzzle;
use super::grade::level_of;
use crate::booklet::{Grade, Medium, Printing, answer_section};

/// Numbered puzzles with their levels, and then their answers if those were asked for.
#[derive(Default)]
pub struct Booklet {
    printing: Printing,
    count: usize,
    svg: SvgPages,
    html: HtmlPages,
}

/// A puzzle as it goes into a booklet.
struct Entry<'e> {
    number: usize,
    puzzle: &'e Puzzle,
    grade: &'e Grade<Grid>,
    rating: Option<Rating>,
    shows_answer: bool,
}

impl Booklet {
    /// No puzzles yet.
    pub fn new(printing: Printing) -> Self {
        Self { printing, ..Self::default() }
    }

    /// Adds a puzzle after the others, and returns its number.
    pub fn add(&mut self, puzzle: &Puzzle, grade: &Grade<Grid>) -> usize {
        self.add_rated(puzzle, grade, None);
        self.count
    }

    /// Adds a puzzle that has just been set.
    pub fn add_new(&mut self, new: &NewPuzzle) {
        let Generated { puzzle, rating, solution, level, .. } = &new.generated;
        let grade = Grade::Unique { solution: solution.clone(), level: Some(level_of(*level)) };
        self.add_rated(puzzle, &grade, Some(*rating));
    }

    fn add_rated(&mut self, puzzle: &Puzzle, grade: &Grade<Grid>, rating: Option<Rating>) {
        self.count += 1;
        let shows_answer = self.printing.solutions;
        let entry = Entry { number: self.count, puzzle, grade, rating, shows_answer };
        match self.printing.medium {
            Medium::Svg => self.svg.add(&entry),
            Medium::Html => self.html.add(&entry),
        }
    }

    /// The document, unless nothing was added.
    pub fn into_document(self) -> Option<String> {
        let title = self.printing.title.as_deref();
        (self.count > 0).then(|| match self.printing.medium {
            Medium::Svg => self.svg.into_document(title),
            Medium::Html => self.html.into_document(title.unwrap_or("Sudoku")),
        })
    }
}

#[derive(Default)]
struct SvgPages {
    puzzles: Pages,
    answers: Pages,
}

impl SvgPages {
    fn add(&mut self, entry: &Entry<'_>) {
        let &Entry { number, puzzle, grade, rating, shows_answer } = entry;
        let mut caption = grade.caption(&number.to_string());
        if let Some(rating) = rating {
            caption += &format!(" ({rating})");
        }
        self.puzzles.add(puzzle, puzzle.givens(), &caption);
        if shows_answer && let Some(solution) = grade.solution() {
            self.answers.add(puzzle, solution, &format!("Solution {number}"));
        }
    }

    fn into_document(mut self, title: Option<&str>) -> String {
        if let Some(title) = title {
            self.puzzles.set_title(title);
        }
        self.puzzles.append(self.answers);
        self.puzzles.to_svg()
    }
}

#[derive(Default)]
struct HtmlPages {
    puzzles: Vec<Pictured>,
    answers: String,
}

/// A puzzle that is drawn, but not yet laid out.
struct Pictured {
    size: usize,
    /// Its heading and its grid.
    markup: String,
    /// The first is the rule that every sudoku has, in this puzzle's symbols.
    rules: Vec<KeyEntry>,
}

impl HtmlPages {
    fn add(&mut self, entry: &Entry<'_>) {
        let &Entry { number, puzzle, grade, shows_answer, .. } = entry;
        let size = puzzle.givens().size();
        let markup = grade.heading(number) + &puzzle.to_svg(puzzle.givens());
        self.puzzles.push(Pictured { size, markup, rules: puzzle.key() });
        if shows_answer {
            let answer = match grade.solution() {
                Some(solution) => puzzle.to_svg(solution),
                None => grade.in_place_of_answer(),
            };
            self.answers += &figure::small(size, &format!("<h3>Solution {number}</h3>\n{answer}"));
        }
    }

    /// There must be a puzzle.
    fn into_document(self, title: &str) -> String {
        // The plain rule is said once, if it is the same for all. Any other stays with its grid.
        let plain_rule = &self.puzzles[0].rules[..1];
        let is_shared = self.puzzles.iter().all(|puzzle| puzzle.rules.starts_with(plain_rule));
        let shared = if is_shared { plain_rule } else { &[] };
        let mut figures = String::new();
        for Pictured { size, markup, rules } in &self.puzzles {
            let own_rules = figure::key(&rules[shared.len()..]);
            figures += &figure::full(*size, &format!("{markup}{own_rules}"));
        }
        let body = [figure::key(shared), figure::rows(&figures), answer_section(&self.answers)];
        figure::document(title, &body.concat())
    }
}
