//! The pieces of the built-in sets have their usual letters.

use polly::Verifier;

use crate::common::{Images, count, packings, parse};

/// Asserts that each piece of `set` fills the board that is drawn for it, with `/` between rows.
#[track_caller]
fn assert_shapes(heading: &str, set: &str, shapes: &[(char, &str)]) {
    for (letter, picture) in shapes {
        let text =
            format!("{heading}\npieces: {set}:{letter}\nboard:\n{}", picture.replace('/', "\n"));
        assert_eq!(count(&parse(&text), Images::All), 1, "{text}");
    }
}

#[test]
fn pentominoes_look_like_their_letters_without_being_turned_over() {
    let shapes = [
        ('F', ".##/##./.#."),
        ('I', "#/#/#/#/#"),
        ('L', "#./#./#./##"),
        ('N', ".#/.#/##/#."),
        ('P', "##/##/#."),
        ('T', "###/.#./.#."),
        ('U', "#.#/###"),
        ('V', "#../#../###"),
        ('W', "#../##./.##"),
        ('X', ".#./###/.#."),
        ('Y', ".#/##/.#/.#"),
        ('Z', "##./.#./.##"),
    ];
    assert_shapes("flip: no", "pentominoes", &shapes);
    assert_shapes("", "one-sided-pentominoes", &[('f', "##./.##/.#."), ('F', ".##/##./.#.")]);
}

#[test]
fn so_do_the_tetrominoes() {
    let shapes =
        [('I', "####"), ('O', "##/##"), ('T', "###/.#."), ('L', "#./#./##"), ('S', ".##/##.")];
    assert_shapes("flip: no", "tetrominoes", &shapes);
    assert_shapes("", "one-sided-tetrominoes", &[('J', ".#/.#/##"), ('Z', "##./.##")]);
}

#[test]
fn soma_has_its_seven_pieces() {
    let shapes = [
        ('V', "##/#."),
        ('L', "###/#.."),
        ('T', "###/.#."),
        ('Z', "##./.##"),
        ('A', "##|.#/#.|.."),
        ('B', "##|../#.|#."),
        ('P', "##|#./#.|.."),
    ];
    assert_shapes("", "soma", &shapes);
}

#[test]
fn hexiamonds_and_tetrahexes_have_their_letters() {
    let hexiamonds = [
        ('I', "######"),
        ('O', "###/###"),
        ('E', "#####/..#.."),
        ('J', "#####/#...."),
        ('P', "..#../.#####"),
        ('X', ".###/.###"),
        ('C', "..####/.##..."),
        ('V', "####/.##."),
        ('H', "####/#.#."),
        ('G', "####/##.."),
        ('F', "####/..##"),
        ('S', "..###/###.."),
    ];
    assert_shapes("", "hexiamonds", &hexiamonds);
    let tetrahexes = [
        ('I', "# # # #"),
        ('J', " # # #/#"),
        ('P', "# # #/ #"),
        ('S', "   # #/# #"),
        ('O', " # #/# #"),
        ('U', " # #/#   #"),
        ('Y', "   #/# #/   #"),
    ];
    assert_shapes("", "tetrahexes", &tetrahexes);
}

#[test]
fn pieces_that_share_a_name_take_the_names_of_their_sets() {
    let puzzle = parse(
        "pieces: trominoes:I\npieces: dominoes\npiece I: 1x1\npieces: tetrominoes:O\nboard: 2x5",
    );
    let packing = &packings(&puzzle, Images::One, 1)[0];
    let names: Vec<&str> = packing.pieces().map(|(name, _)| name).collect();
    assert_eq!(names, ["trominoes:I", "dominoes:I", "I", "O"]);
    assert_eq!(Verifier::new(puzzle.clone()).verify_picture(&packing.to_string()), Ok(()));
}

#[test]
fn pieces_past_the_alphabet_have_numbers() {
    let puzzle = parse("pieces: heptominoes:A2, b x0-1\nboard:\n?????\n?????\n?????\n?????");
    let matrix = puzzle.cover().unwrap().named_matrix();
    assert_eq!([matrix.column_name(20), matrix.column_name(21)], [Some("A2"), Some("b")]);
}
