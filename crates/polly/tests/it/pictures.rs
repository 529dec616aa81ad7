//! A packing's picture tells every piece from its neighbours.

use std::collections::BTreeSet;

use polly::{Lettering, Verifier};

use crate::common::{Images, packings, parse};

fn first_picture(text: &str) -> String {
    packings(&parse(text), Images::All, 1)[0].to_string()
}

#[test]
fn a_picture_is_the_boards_with_letters_in_it() {
    assert_eq!(first_picture("piece bar: 1x3\nboard:\n###.\n?"), "bbb.\n?...\n");
    assert_eq!(first_picture("piece A:\n#|#\nboard:\n#.|#"), "A.|A.\n");
    assert_eq!(
        first_picture("lattice: hex\npiece A:\n # #\n#   #\nboard:\n # #\n#   #"),
        " A A\nA . A\n"
    );
}

#[test]
fn copies_share_a_letter_only_where_they_do_not_touch() {
    assert_eq!(first_picture("piece bar any: 1x2\nboard: 1x6"), "bbBBbb\n");
    assert_eq!(first_picture("piece 一 any: 1x2\nboard: 1x6"), "aabbaa\n");
}

#[test]
fn each_copy_of_a_piece_in_parts_has_its_own_character() {
    let picture = first_picture("piece A any:\n#.#\nboard:\n#.#.#.#.#.#");
    assert_eq!(picture, "A.A.a.a.b.b\n");
}

#[test]
fn there_are_characters_for_more_pieces_than_ascii_has_letters() {
    let puzzle = parse("piece A any:\n#.#\nboard: 1x800");
    let picture = packings(&puzzle, Images::All, 1)[0].to_string();
    assert_eq!(BTreeSet::from_iter(picture.trim().chars()).len(), 400);
    assert_eq!(Verifier::new(puzzle).verify_picture(&picture), Ok(()));
}

#[test]
fn neighbours_have_different_tints() {
    let puzzle = parse("pieces: monominoes any\nboard: 1x30");
    let mut lettering = Lettering::default();
    lettering.is_tinted = true;
    let mut tints = Vec::new();
    packings(&puzzle, Images::All, 1)[0].write(lettering, |_, tint| tints.extend(tint));
    assert_eq!(tints.len(), 30);
    assert!(tints.windows(2).all(|pair| pair[0].rgb() != pair[1].rgb()));
}

#[test]
fn layers_that_do_not_fit_abreast_go_below() {
    let puzzle = parse("piece A: 1x2x3\nboard: 1x2x3");
    let mut lettering = Lettering::default();
    lettering.is_spaced = true;
    lettering.width = Some(12);
    let mut picture = String::new();
    packings(&puzzle, Images::All, 1)[0].write(lettering, |text, _| picture += text);
    assert_eq!(picture, "A A | A A\n--\nA A\n");
}
