//! Files as people type them mean what the clean ones do, or else get a warning.

use crate::common::parse;

/// Two puzzles are the same if their matrices are, with the names of pieces and cells.
fn meaning(text: &str) -> String {
    parse(text).cover().unwrap().named_matrix().to_string()
}

#[track_caller]
fn assert_same(clean: &str, others: &[&str]) {
    for other in others {
        assert_eq!(meaning(other), meaning(clean), "{other}");
        assert_eq!(parse(other).warnings(), [], "{other}");
    }
}

#[track_caller]
fn assert_warned(text: &str, read_as: &str, words: &str) {
    assert_eq!(meaning(text), meaning(read_as), "{text}");
    let puzzle = parse(text);
    assert!(
        matches!(puzzle.warnings(), [only] if only.message().contains(words)),
        "{:?}",
        puzzle.warnings()
    );
}

#[test]
fn keywords_sizes_and_copies_have_several_spellings() {
    assert_same(
        "pieces: pentominoes:FLY x0-2\nboard: 3x5\n",
        &[
            "PIECES: Pentominoes:fly X0-2\nBoard: 3X5",
            "pieces : pentominoes: F, L, Y ×0–2\nboard : 3 × 5",
            "board:3 x 5 # small\npieces:\tpentominoes:FLY x 0 - 2\t# a few: three\n",
            "\u{feff}# A title: here\r\n\r\n  pieces:\u{a0}pentominoes:FLY x0..2  \r\n  board: 3*5\r\n",
            "#####\n# Banner\n#####\nlattice: Square\nflip: YES\npieces: pentominoes:FLY x0-2\nboard: 3x5",
        ],
    );
}

#[test]
fn a_picture_may_be_indented_ragged_or_commented() {
    assert_same(
        "piece L any:\n###\n#..\n\nboard:\n.##?\n####\n##..\n",
        &[
            "piece L any:\nLLL\nl\nboard:\n ##?\n####\n##",
            "piece L any:\n    ###\n    #  \n\nboard:\n\t.##?\n\t####\n\t##..",
            "  piece L any:\n  ###\n  #\n  \n  board:\n   ##?\n  ####\n  ##\n",
            "piece L any:  # the only one\n\n###\n#\n# L is done\nboard:\n# A comment\n\n.##?\n####\n##\n#end\n",
        ],
    );
}

#[test]
fn layers_stand_side_by_side_or_one_below_another() {
    assert_same(
        "pieces: dominoes any\nboard:\n##|.#|##\n#.|.#|..\n",
        &[
            "pieces: dominoes any\nboard:\n##\n#\n--\n.#\n.#\n--\n##",
            "pieces: dominoes any\nboard:\n##| #|##\n# | #",
            "pieces: dominoes any\nboard:\n  ## | .# | ##\n  #. | .# | ..",
            "pieces: dominoes any\nboard:\n|##|.#|##|\n|#.|.#|..|",
            "pieces: dominoes any\nboard:\n  ##|.#\n  #.|.#\n-----\n  ##\n—\n",
        ],
    );
    let spaces_for_dots = "pieces: dominoes any\nboard:\n #|##\n #|#";
    assert_same("pieces: dominoes any\nboard:\n.#|##\n.#|#.", &[spaces_for_dots]);
}

#[test]
fn spaces_round_layers_with_no_dot_get_a_warning() {
    for board in ["## | ##", "  ##|##"] {
        let text = format!("pieces: dominoes any\nboard:\n{board}");
        assert_warned(&text, "pieces: dominoes any\nboard: 1x2x2", "margins");
    }
}

#[test]
fn a_picture_that_is_spaced_out_gets_a_warning() {
    let with_piece = |picture: &str| format!("board: 4x6\npiece L any:\n{picture}");
    assert_warned(&with_piece("# #\n# ."), &with_piece("#.#\n#.."), "each space");
    assert_warned(&with_piece("# #\n #"), &with_piece("#.#\n.#."), "each space");
    assert_same(&with_piece("#.#\n###"), &[&with_piece("# #\n###")]);
}

#[test]
fn an_indent_turns_triangles_over_only_with_a_warning() {
    let with_board =
        |picture: &str| format!("lattice: triangle\npiece D any:\n##\nboard:\n{picture}");
    assert_same(
        &with_board("###\n###"),
        &[&with_board("    ###\n    ###"), &with_board("\t###\n\t###")],
    );
    assert_same(
        &with_board(".###\n####"),
        &[&with_board(" ###\n####"), &with_board(" .###\n ####")],
    );
    assert_same(
        &with_board("###\n###"),
        &[" lattice: triangle\n piece D any:\n ##\n board:\n ###\n ###"],
    );
    assert_warned(&with_board(" ###\n ###"), &with_board(".###\n.###"), "turned over");
}

#[test]
fn rows_that_a_blank_line_or_a_keyword_cuts_off_get_a_warning() {
    let clean = "pieces: dominoes any\nboard: 1x4";
    assert_warned("pieces: dominoes any\nboard:\n####\n\n####\n####", clean, "as a comment");
    assert_warned("pieces: dominoes any\nboard: 1x4\n####", clean, "as a comment");
    assert_warned("board:\n####\npieces: dominoes any\n####", clean, "as a comment");
}

#[test]
fn a_comment_that_may_be_a_row_with_a_note_gets_a_warning() {
    let noted = "board: 1x3\npiece L:\n###\n#    the foot";
    assert_warned(noted, "board: 1x3\npiece L: 1x3", "not as a row");
}

#[test]
fn a_box_is_a_parallelogram_on_hexagons_and_triangles() {
    assert_same(
        "pieces: trihexes any\nboard: 2x3",
        &["lattice: hex\npieces: trihexes any\nboard:\n# # #\n # # #"],
    );
    assert_same(
        "pieces: pentiamonds any\nboard: 2x2",
        &["lattice: triangle\npieces: pentiamonds any\nboard:\n.####\n..####"],
    );
}

#[test]
fn a_third_side_or_a_solid_set_makes_the_lattice_cubic() {
    for text in
        ["pieces: soma\nboard: 3x9", "piece A: 1x1x1\nboard: 1x1", "piece A:\n#|#\nboard: 1x2"]
    {
        assert_eq!(parse(text).lattice(), polly::Lattice::Cube);
    }
    let solid = "pieces: tetrominoes:L any\nboard: 2x4x1";
    assert_warned(&format!("flip: no\n{solid}"), solid, "all the same");
}
