//! The sets by name, and the names of their pieces.

use std::ops::RangeInclusive;

use super::polyforms::{is_box, one_sided};
use crate::lattice::Lattice::{self, Cube, Hex, Square, Triangle};
use crate::lattice::Shape;

/// Before the name of a flat set, it asks for both hands of each piece.
const ONE_SIDED: &str = "one-sided-";

/// The names of pieces that have no usual letters. Past these, they start again with a number.
const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

#[derive(Debug)]
struct Family {
    name: &'static str,
    lattice: Lattice,
    sizes: RangeInclusive<usize>,
    has_boxes: bool,
    /// The usual letters, if there are any, in the order in which the one-sided shapes are enumerated.
    /// A small letter marks the mirror image of a piece that has a capital.
    letters: &'static str,
}

const fn family(
    name: &'static str,
    lattice: Lattice,
    size: usize,
    letters: &'static str,
) -> Family {
    Family { name, lattice, sizes: size..=size, has_boxes: true, letters }
}

static FAMILIES: [Family; 17] = [
    family("monominoes", Square, 1, "O"),
    family("dominoes", Square, 2, "I"),
    family("trominoes", Square, 3, "IL"),
    family("tetrominoes", Square, 4, "ILTjSOz"),
    family("pentominoes", Square, 5, "ILYylnpUVPTNWFzfZX"),
    family("hexominoes", Square, 6, ""),
    family("heptominoes", Square, 7, ""),
    family("octominoes", Square, 8, ""),
    family("tetracubes", Cube, 4, "ILTSOPAB"),
    family("pentacubes", Cube, 5, ""),
    Family { name: "soma", lattice: Cube, sizes: 3..=4, has_boxes: false, letters: "VLTZPAB" },
    family("pentiamonds", Triangle, 5, "ILPlCp"),
    family("hexiamonds", Triangle, 6, "IJEjCGHVFShgOsfpiPX"),
    family("heptiamonds", Triangle, 7, ""),
    family("trihexes", Hex, 3, "IVA"),
    family("tetrahexes", Hex, 4, "IJPpjSOUsY"),
    family("pentahexes", Hex, 5, ""),
];

/// A built-in set.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Set {
    family: &'static Family,
    pub is_one_sided: bool,
}

/// A piece of a set.
#[derive(Clone, Debug)]
pub(crate) struct Member {
    pub name: String,
    pub shape: Shape,
}

impl Set {
    pub fn all() -> impl Iterator<Item = Self> {
        let plain = FAMILIES.iter().map(|family| Self { family, is_one_sided: false });
        let flat = FAMILIES.iter().filter(|family| family.lattice != Cube);
        plain.chain(flat.map(|family| Self { family, is_one_sided: true }))
    }

    pub fn name(self) -> String {
        let prefix = if self.is_one_sided { ONE_SIDED } else { "" };
        format!("{prefix}{}", self.family.name)
    }

    /// The lattice that its pieces are drawn on.
    pub fn lattice(self) -> Lattice {
        self.family.lattice
    }

    /// Its pieces, in the order of their names.
    pub fn members(self) -> Vec<Member> {
        let Family { lattice, ref sizes, has_boxes, letters, .. } = *self.family;
        let mut shapes: Vec<Shape> =
            sizes.clone().flat_map(|size| one_sided(lattice, size)).collect();
        shapes.retain(|shape| has_boxes || !is_box(lattice, shape));
        if letters.is_empty() { self.in_sequence(shapes) } else { self.by_usual_letters(shapes) }
    }

    /// A solid cannot be turned into its mirror image, so a set of solids has both.
    fn has_both_hands(self) -> bool {
        self.is_one_sided || self.lattice() == Cube
    }

    fn by_usual_letters(self, shapes: Vec<Shape>) -> Vec<Member> {
        let letters = self.family.letters;
        let mut members = Vec::new();
        for (letter, shape) in letters.chars().zip(shapes) {
            if letter.is_ascii_uppercase() || self.has_both_hands() {
                // Such a mirror image as the J of the tetrominoes has a capital to itself.
                let capital = letter.to_ascii_uppercase();
                let letter = if letters.contains(capital) { letter } else { capital };
                members.push(Member { name: letter.to_string(), shape });
            }
        }
        members.sort_by(|a, b| a.name.cmp(&b.name));
        members
    }

    fn in_sequence(self, mut shapes: Vec<Shape>) -> Vec<Member> {
        if !self.has_both_hands() {
            shapes.retain(|shape| *shape == shape.canonical(self.lattice(), true));
        }
        let member = |(index, shape): (usize, Shape)| {
            let letter = char::from(ALPHABET[index % ALPHABET.len()]);
            let name = match index / ALPHABET.len() {
                0 => letter.to_string(),
                round => format!("{letter}{}", round + 1),
            };
            Member { name, shape }
        };
        shapes.into_iter().enumerate().map(member).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn members(name: &str) -> Vec<Member> {
        Set::all().find(|set| set.name() == name).unwrap().members()
    }

    #[test]
    fn the_sets_have_their_published_sizes() {
        let free_and_one_sided = [
            ("monominoes", 1, 1),
            ("dominoes", 1, 1),
            ("trominoes", 2, 2),
            ("tetrominoes", 5, 7),
            ("pentominoes", 12, 18),
            ("hexominoes", 35, 60),
            ("heptominoes", 108, 196),
            ("octominoes", 369, 704),
            ("pentiamonds", 4, 6),
            ("hexiamonds", 12, 19),
            ("heptiamonds", 24, 43),
            ("trihexes", 3, 3),
            ("tetrahexes", 7, 10),
            ("pentahexes", 22, 33),
        ];
        for (name, free, one_sided) in free_and_one_sided {
            assert_eq!(members(name).len(), free, "{name}");
            assert_eq!(members(&format!("one-sided-{name}")).len(), one_sided, "{name}");
        }
        for (name, size) in [("tetracubes", 8), ("pentacubes", 29), ("soma", 7)] {
            assert_eq!(members(name).len(), size, "{name}");
        }
    }

    #[test]
    fn a_small_letter_names_the_mirror_image_of_its_capital() {
        for set in Set::all().filter(|set| !set.family.letters.is_empty()) {
            let members = set.members();
            for small in members.iter().filter(|it| it.name != it.name.to_uppercase()) {
                let capital = members.iter().find(|it| it.name == small.name.to_uppercase());
                let mirrored = capital.unwrap().shape.mirrored(set.lattice());
                assert_eq!(mirrored.canonical(set.lattice(), false), small.shape, "{}", small.name);
            }
        }
    }
}
