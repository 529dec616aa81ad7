//! Puzzles to print: each one's empty board and its pieces, and perhaps an answer at the back.

use polly::{Figure, Lattice, Obstacle, Packing, Puzzle, Sheet};

use super::compiled::{first_packings, in_sentences};
use super::drawing::{self, in_html};
use crate::booklet::{self, ANSWERS, Medium, Printing, answer_section};
use crate::error::Error;
use crate::host::Host;
use crate::html::{Document, escaped};
use crate::outcome::Outcome;

/// One puzzle of a booklet, drawn.
pub struct Entry {
    board: Figure,
    pieces: Vec<Figure>,
    /// What a player is told of turning pieces over.
    rule: Option<&'static str>,
    answer: Option<AnswerKey>,
}

struct AnswerKey {
    /// A packing, or else the picture that shows why there is none.
    figure: Option<Figure>,
    why_none: Option<String>,
    outcome: Outcome,
}

impl Entry {
    /// Draws `puzzle`. It is searched only if the booklet is to have solutions.
    pub fn new(puzzle: &Puzzle, printing: &Printing, host: &impl Host) -> Result<Self, Error> {
        let rule = match puzzle.lattice() {
            Lattice::Cube => None,
            _ if puzzle.flips() => Some("Pieces may be rotated and turned over."),
            _ => Some("Pieces may be rotated, but not turned over."),
        };
        let answer = printing.solutions.then(|| AnswerKey::find(puzzle, host)).transpose()?;
        Ok(Self {
            board: puzzle.board_figure(),
            pieces: puzzle.piece_figures().collect(),
            rule,
            answer,
        })
    }

    /// How the search for its answer ended, if there was one.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.answer.as_ref().map(|answer| &answer.outcome)
    }

    fn puzzle_in_html(&self, number: usize) -> String {
        let rule = self.rule.map(|rule| format!("<p>{rule}</p>\n")).unwrap_or_default();
        let board = in_html(&self.board, None);
        let pieces: String = self.pieces.iter().map(|piece| in_html(piece, None)).collect();
        format!(
            "<section class=\"puzzle\">\n<h3>Puzzle {number}</h3>\n{rule}{board}<div>\n{pieces}</div>\n</section>\n"
        )
    }

    fn answer_in_html(&self, number: usize) -> Option<String> {
        let AnswerKey { figure, why_none, .. } = self.answer.as_ref()?;
        let lines = why_none.iter().flat_map(|why| why.lines());
        let words: String = lines.map(|line| format!("<p>{}</p>\n", escaped(line))).collect();
        let figure = figure.as_ref().map(|figure| in_html(figure, None)).unwrap_or_default();
        Some(format!(
            "<section class=\"answer\">\n<h3>Puzzle {number}</h3>\n{words}{figure}</section>\n"
        ))
    }
}

impl AnswerKey {
    fn find(puzzle: &Puzzle, host: &impl Host) -> Result<Self, Error> {
        let (packings, searched) = first_packings(puzzle, 1, host)?;
        let obstacle = searched.obstacle.as_ref();
        Ok(Self {
            figure: packings
                .first()
                .map(Packing::figure)
                .or_else(|| obstacle.and_then(Obstacle::figure)),
            why_none: packings.is_empty().then(|| in_sentences(obstacle)),
            outcome: searched.outcome,
        })
    }
}

/// Numbered puzzles, in the order in which they are added.
#[derive(Default)]
pub struct Booklet {
    printing: Printing,
    entries: Vec<Entry>,
}

impl Booklet {
    /// No puzzle yet.
    pub fn new(printing: Printing) -> Self {
        Self { printing, entries: Vec::new() }
    }

    /// Adds a puzzle after the others.
    pub fn add(&mut self, entry: Entry) {
        self.entries.push(entry);
    }

    /// The document, unless nothing was added.
    pub fn into_document(self) -> Option<String> {
        (!self.entries.is_empty()).then(|| match self.printing.medium {
            Medium::Svg => self.to_svg(),
            Medium::Html => self.to_html(),
        })
    }

    fn numbered(&self) -> impl Iterator<Item = (usize, &Entry)> {
        (1..).zip(&self.entries)
    }

    fn to_html(&self) -> String {
        let puzzles: String =
            self.numbered().map(|(number, it)| it.puzzle_in_html(number)).collect();
        let answers: String =
            self.numbered().filter_map(|(number, it)| it.answer_in_html(number)).collect();
        let document = Document {
            title: self.printing.title.as_deref().unwrap_or("Packing puzzles"),
            style: &[booklet::STYLE, drawing::STYLE].concat(),
            body: &(puzzles + &answer_section(&answers)),
        };
        document.to_html()
    }

    fn to_svg(&self) -> String {
        let mut sheet = Sheet::default();
        if let Some(title) = &self.printing.title {
            sheet.add_heading(title);
        }
        for (number, entry) in self.numbered() {
            sheet.add_heading(&format!("Puzzle {number}"));
            if let Some(rule) = entry.rule {
                sheet.add_note(rule);
            }
            sheet.add(&entry.board);
            sheet.end_row();
            for piece in &entry.pieces {
                sheet.add(piece);
            }
        }
        if self.printing.solutions {
            sheet.add_heading(ANSWERS);
        }
        for (number, entry) in self.numbered() {
            let Some(answer) = &entry.answer else { continue };
            match (&answer.why_none, &answer.figure) {
                (None, Some(packing)) => {
                    sheet.add_heading(&format!("Puzzle {number}"));
                    sheet.add(packing);
                }
                _ => sheet.add_heading(&format!("Puzzle {number} has no solution")),
            }
        }
        sheet.into_svg()
    }
}
