//! Draws the picture of a step in characters, for a terminal.
//!
//! A grid that is too wide is cut down to the categories that the step is about. If it is still too
//! wide, it is drawn in *panels*, one below another.

use std::collections::BTreeMap;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::blocks::{Blocks, Square};
use crate::model::{CategoryId, Puzzle, Symbol};
use crate::reason::{Picture, Role};

/// The columns of a square: its mark, and a bracket on each side.
const SQUARE: usize = 3;
/// The most columns of a heading on the left. With these, 4 rows of 6 fit in 80 columns.
const LONGEST_LEFT: usize = 18;
/// The most lines of a heading on top, which is written downwards.
const LONGEST_TOP: usize = 11;

/// A piece of a drawing in characters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Span {
    /// It may hold line ends.
    pub text: String,
    /// If it is a mark, what that is to the step.
    pub role: Option<Role>,
}

impl Role {
    /// A tick or a cross as [`Picture::to_characters`] writes it, such as `[✓]`.
    pub fn in_characters(self, is_tick: bool) -> String {
        let [open, close] = match self {
            Self::Earlier => [' ', ' '],
            Self::Supposed => [' ', '?'],
            Self::Premise => ['(', ')'],
            Self::New => ['[', ']'],
            Self::SupposedPremise => ['(', '?'],
            Self::SupposedNew => ['[', '?'],
            Self::Wrong => ['!', '!'],
        };
        format!("{open}{}{close}", if is_tick { '✓' } else { '×' })
    }
}

impl Picture {
    /// The staircase grid in whole lines, which fit `width` columns if that is 40 or more. A grid that
    /// would be wider has only the categories that the step is about, and a last line that says so.
    pub fn to_characters(&self, width: usize) -> Vec<Span> {
        let shape = self.rows.shape();
        let whole = Sheet::new(self, Blocks::new(shape), width);
        let involved = self.categories_involved();
        if whole.panels().len() <= 1 || involved.is_empty() || involved.len() == shape.height {
            return whole.draw();
        }
        let mut spans = Sheet::new(self, Blocks::among(shape, &involved), width).draw();
        let text =
            format!("This is the part for {} of the {} rows.\n", involved.len(), shape.height);
        spans.push(Span { text, role: None });
        spans
    }

    /// Those of the marks that stand out, in order.
    fn categories_involved(&self) -> Vec<CategoryId> {
        let shape = self.rows.shape();
        let marks =
            self.marks.iter().filter(|(_, role)| !matches!(role, Role::Earlier | Role::Supposed));
        let symbols = marks.flat_map(|(fact, _)| [fact.a, fact.b]);
        let mut categories = Vec::from_iter(symbols.map(|symbol| shape.category_of(symbol)));
        categories.sort_unstable();
        categories.dedup();
        categories
    }
}

/// The columns of one category that stand together in a panel.
struct Strip {
    /// The place of its category along the top.
    block: usize,
    symbols: Vec<Symbol>,
}

impl Strip {
    /// Without the line that follows it.
    fn width(&self) -> usize {
        self.symbols.len() * SQUARE
    }
}

struct Sheet<'p> {
    rows: &'p Puzzle,
    blocks: Blocks,
    marks: BTreeMap<Square, (bool, Role)>,
    /// The columns of the headings on the left.
    margin: usize,
    /// The columns that are left for strips, each with the line that follows it.
    room: usize,
    spans: Vec<Span>,
}

impl<'p> Sheet<'p> {
    fn new(picture: &'p Picture, blocks: Blocks, width: usize) -> Self {
        let rows = &picture.rows;
        let mut marks = BTreeMap::new();
        for &(fact, role) in &picture.marks {
            marks.extend(blocks.square(fact).map(|square| (square, (fact.is_tick, role))));
        }
        let on_left = blocks.down.iter().flat_map(|&category| rows.shape().members(category));
        let longest = on_left.map(|symbol| left_heading(rows, symbol).width()).max();
        let margin = longest.unwrap_or(0) + 1;
        let room = width.saturating_sub(margin + 1).max(SQUARE + 1);
        Self { rows, blocks, marks, margin, room, spans: Vec::new() }
    }

    /// As many strips to a panel as fit. A category is split only if it would not fit by itself.
    fn panels(&self) -> Vec<Vec<Strip>> {
        let mut panels: Vec<Vec<Strip>> = Vec::new();
        let mut room_left = 0;
        for (block, &category) in self.blocks.across.iter().enumerate() {
            let symbols = Vec::from_iter(self.rows.shape().members(category));
            for chunk in symbols.chunks((self.room - 1) / SQUARE) {
                let strip = Strip { block, symbols: chunk.to_vec() };
                if strip.width() + 1 > room_left {
                    panels.push(Vec::new());
                    room_left = self.room;
                }
                room_left -= strip.width() + 1;
                panels.last_mut().expect("a panel has been started").push(strip);
            }
        }
        panels
    }

    fn draw(mut self) -> Vec<Span> {
        for (index, panel) in self.panels().iter().enumerate() {
            if index > 0 {
                self.write("\n");
            }
            self.draw_top_headings(panel);
            self.draw_blocks(panel);
        }
        self.spans
    }

    fn draw_top_headings(&mut self, panel: &[Strip]) {
        let rows = self.rows;
        let indent = " ".repeat(self.margin);
        let name_of = |strip: &Strip| {
            let name = rows.category(self.blocks.across[strip.block]).name.as_deref();
            let name = cut_to(strip.width(), name.unwrap_or_default(), |letter| letter.width());
            padded(&name.concat(), strip.width())
        };
        let names = Vec::from_iter(panel.iter().map(name_of)).join(" ");
        if !names.trim().is_empty() {
            self.write(&format!("{indent} {}\n", names.trim_end()));
        }

        let downwards = |&symbol: &Symbol| cut_to(LONGEST_TOP, rows.word(symbol), |_| 1);
        let words_of = |strip: &Strip| Vec::from_iter(strip.symbols.iter().map(downwards));
        let strips: Vec<_> = panel.iter().map(words_of).collect();
        let depth = strips.iter().flatten().map(Vec::len).max().unwrap_or(0);
        // The words end on one line, next to their squares.
        for from_end in (1..=depth).rev() {
            self.write(&format!("{indent}│"));
            for words in &strips {
                for word in words {
                    let letter = word.len().checked_sub(from_end).map_or("", |index| &word[index]);
                    self.write(&padded(&format!(" {letter}"), SQUARE));
                }
                self.write("│");
            }
            self.write("\n");
        }
    }

    fn draw_blocks(&mut self, panel: &[Strip]) {
        let shape = self.rows.shape();
        let mut above = panel;
        for (block_row, category) in self.blocks.down.clone().into_iter().enumerate() {
            let blocks = self.blocks.in_row(block_row).len();
            let strips = &panel[..panel.partition_point(|strip| strip.block < blocks)];
            if strips.is_empty() {
                break;
            }
            self.draw_rule(above, strips.len());
            for symbol in shape.members(category) {
                let heading = left_heading(self.rows, symbol);
                let indent = " ".repeat(self.margin - 1 - heading.width());
                self.write(&format!("{indent}{heading} │"));
                self.draw_squares(block_row * shape.width + shape.index_of(symbol), strips);
            }
            above = strips;
        }
        self.draw_rule(above, 0);
    }

    fn draw_squares(&mut self, row: usize, strips: &[Strip]) {
        let shape = self.rows.shape();
        for strip in strips {
            for &symbol in &strip.symbols {
                let column = strip.block * shape.width + shape.index_of(symbol);
                match self.marks.get(&Square { row, column }) {
                    Some(&(is_tick, role)) => {
                        self.spans
                            .push(Span { text: role.in_characters(is_tick), role: Some(role) });
                    }
                    None => self.write(" · "),
                }
            }
            self.write("│");
        }
        self.write("\n");
    }

    /// The line below the strips `above`, of which the first `going_on` are below it too.
    fn draw_rule(&mut self, above: &[Strip], going_on: usize) {
        let mut rule = "─".repeat(self.margin) + if going_on > 0 { "┼" } else { "┴" };
        for (index, strip) in above.iter().enumerate() {
            rule += &"─".repeat(strip.width());
            rule += match (index < going_on, index + 1 == above.len()) {
                (true, false) => "┼",
                (true, true) => "┤",
                (false, false) => "┴",
                (false, true) => "┘",
            };
        }
        self.write(&(rule + "\n"));
    }

    fn write(&mut self, text: &str) {
        match self.spans.last_mut() {
            Some(Span { text: last, role: None }) => *last += text,
            _ => self.spans.push(Span { text: text.to_owned(), role: None }),
        }
    }
}

fn left_heading(rows: &Puzzle, symbol: Symbol) -> String {
    cut_to(LONGEST_LEFT, &rows.label(symbol), |letter| letter.width()).concat()
}

fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(text.width()))
}

/// The letters of `word`, whose `size`s come to at most `most`. A long word loses its middle, since
/// the words of one row often start or end alike.
fn cut_to(most: usize, word: &str, size: impl Fn(&str) -> usize) -> Vec<String> {
    let mut letters = letters(word);
    if letters.iter().map(|letter| size(letter)).sum::<usize>() <= most {
        return letters;
    }
    let fitting = |letters: &mut dyn Iterator<Item = &String>| {
        let mut used = 0;
        let fits = |letter: &&String| {
            used += size(letter);
            used <= (most - 1) / 2
        };
        letters.take_while(fits).count()
    };
    let start = fitting(&mut letters.iter());
    let end = letters.len() - fitting(&mut letters.iter().rev());
    letters.splice(start..end, ["…".to_owned()]);
    letters
}

/// Each character that takes room, with the accents that follow it. A tab becomes a space.
fn letters(word: &str) -> Vec<String> {
    let mut letters: Vec<String> = Vec::new();
    for character in word.chars() {
        match (character.width(), letters.last_mut()) {
            (None, _) => letters.push(" ".to_owned()),
            (Some(0), Some(last)) => last.push(character),
            _ => letters.push(character.to_string()),
        }
    }
    letters
}
