//! `regions:` and a label for each cell. The cells of each label hold every digit, and there are
//! no boxes.

use crate::constraint::Constraints;
use crate::model::{Figure, Geometry, Grid, PerCell};
use crate::rule::arguments::Arguments;
use crate::rule::entry::{Entry, Genre, LineSyntax, Rule, Syntax};
use crate::rule::repeat::Repeat;
use crate::text::{ReadError, Token};

pub(super) const ENTRY: Entry = Entry {
    names: &["regions"],
    syntax: Syntax::Line(LineSyntax {
        spans_lines: true,
        genre: Some(Genre { name: "jigsaw", help: "a jigsaw needs only its `regions:` line" }),
        ..LineSyntax::new(EXAMPLE, read)
    }),
    statement: "The regions are the shapes inside the thick lines.",
    treats_digits_alike: true,
};

const EXAMPLE: &str = "aaaabbccc aaabbbccc aabbbbccc dddeeefff dddeeefff dddeeefff \
                       ggghhhiii ggghhhiii ggghhhiii";

#[derive(Debug)]
struct Regions {
    /// Regions count from 0, in the order of their first cells.
    region_of: PerCell<usize>,
}

impl Rule for Regions {
    fn breach(&self, grid: &Grid, geometry: Geometry) -> Option<String> {
        (0..geometry.size).find_map(|region| {
            let cells = geometry.cells().filter(|&cell| self.region_of[cell] == region);
            let repeat = Repeat::among(&Vec::from_iter(cells), grid, geometry)?;
            Some(repeat.within("a region"))
        })
    }

    fn replaces_boxes(&self) -> bool {
        true
    }

    fn lower(&self, constraints: &mut Constraints) {
        constraints.replace_boxes(&self.region_of);
    }

    /// Every picture has walls round whatever stands for the boxes.
    fn figures(&self, _: Geometry) -> Vec<Figure> {
        Vec::new()
    }

    fn arguments(&self, geometry: Geometry) -> String {
        let letter = |&region: &usize| char::from(b'a' + region as u8);
        let rows = self.region_of.items().chunks(geometry.size);
        let words: Vec<String> = rows.map(|row| row.iter().map(letter).collect()).collect();
        words.join(" ")
    }
}

fn read(arguments: &Arguments<'_>, earlier: &[Box<dyn Rule>]) -> Result<Box<dyn Rule>, ReadError> {
    if !earlier.is_empty() {
        return Err(arguments.key.error("the regions are given twice"));
    }
    let size = arguments.geometry.size;
    let labels = labels(arguments)?;
    let names: Vec<String> = labels.iter().map(Token::written).collect();
    let mut distinct: Vec<&String> = Vec::new();
    for (name, label) in names.iter().zip(&labels) {
        if distinct.contains(&name) {
            continue;
        }
        let cells = names.iter().filter(|&other| other == name).count();
        if cells != size {
            let message = format!("region `{name}` has {cells} cells, but each must have {size}");
            return Err(label.error(message));
        }
        distinct.push(name);
    }
    let region = |name| distinct.iter().position(|&other| other == name).expect("it was listed");
    Ok(Box::new(Regions { region_of: names.iter().map(region).collect() }))
}

/// A label is a word if there is one for each cell, and else a character.
fn labels<'l>(arguments: &Arguments<'l>) -> Result<Vec<Token<'l>>, ReadError> {
    let cells = arguments.geometry.cell_count();
    if arguments.words.len() == cells {
        return Ok(arguments.words.to_vec());
    }
    let labels: Vec<_> = arguments.words.iter().flat_map(|word| word.characters()).collect();
    if labels.len() != cells {
        let found = labels.len();
        let message = format!("found {found} region labels, but the grid has {cells} cells");
        let help = "write a letter or digit for each cell, row by row";
        return Err(arguments.key.error(message).with_help(help));
    }
    Ok(labels)
}
