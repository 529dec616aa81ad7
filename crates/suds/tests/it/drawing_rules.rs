//! Every rule can be seen in a drawing, also in black and white, and is told with its numbers.

use std::collections::BTreeMap;

use roxmltree::Document;
use suds::{Pages, Puzzle, Solver};

use crate::random_rules::{self, Loose, NAMES, seeded_random};

const CELL: f64 = 40.0;

fn puzzle(rules: &str) -> Puzzle {
    Puzzle::parse(rules).unwrap()
}

fn drawing(rules: &str) -> String {
    let puzzle = puzzle(rules);
    puzzle.to_svg(puzzle.givens())
}

/// Each text of a drawing, with its place. All of them must be inside the view.
fn texts(svg: &str) -> Vec<(String, f64, f64)> {
    let document = Document::parse(svg).unwrap();
    let view = document.root_element().attribute("viewBox").unwrap().split(' ');
    let view = Vec::from_iter(view.map(|number| number.parse::<f64>().unwrap()));
    let mut texts = Vec::new();
    for node in document.descendants().filter(|node| node.has_tag_name("text")) {
        let first_number = |name| node.attribute(name).unwrap().split(' ').next().unwrap().parse();
        let [x, y] = ["x", "y"].map(|name| first_number(name).unwrap());
        assert!((view[0]..view[0] + view[2]).contains(&x), "{svg}");
        assert!((view[1]..view[1] + view[3]).contains(&y), "{svg}");
        texts.push((node.text().unwrap().to_owned(), x, y));
    }
    texts
}

/// The row and column, from 1, of each text that reads `wanted`. Those outside have 0 or less.
fn cells_with(svg: &str, wanted: &str) -> Vec<(i32, i32)> {
    let line = |length: f64| (length / CELL).floor() as i32 + 1;
    let matching = texts(svg).into_iter().filter(|(text, ..)| text == wanted);
    matching.map(|(_, x, y)| (line(y), line(x))).collect()
}

/// A drawing in which every colour but white is the same.
fn without_colours(svg: &str) -> String {
    let mut pieces = svg.split("\"#");
    let start = pieces.next().unwrap().to_owned();
    pieces.fold(start, |all, piece| all + piece.trim_start_matches(|c: char| c.is_ascii_hexdigit()))
}

#[test]
fn no_two_rules_look_alike_in_black_and_white() {
    let kinds = [
        (
            "cage thermo slow-thermo arrow double-arrow whisper dutch-whisper renban nabner \
             palindrome between lockout region-sum zipper entropic modular clone odd even minimum \
             maximum counting-circles column-index row-index",
            "r2c2 r2c3 r2c4 r3c4",
        ),
        ("cage sum", "12 r2c2 r2c3"),
        ("pill quad", "2 r2c2 r2c3 r3c2 r3c3"),
        ("difference ratio x v greater", "r2c2 r2c3"),
        ("sandwich x-sum skyscraper numbered-room", "3 left 2"),
    ];
    let mut seen = BTreeMap::from([(without_colours(&drawing("size: 9")), "nothing".to_owned())]);
    for (names, arguments) in kinds {
        for name in names.split_whitespace() {
            let line = format!("{name}: {arguments}");
            let twin = seen.insert(without_colours(&drawing(&line)), line.clone());
            assert_eq!(twin, None, "{line}");
        }
    }
}

#[test]
fn rules_on_any_cells_of_any_size_make_a_sound_drawing() {
    let mut random = seeded_random(15);
    for size in [4, 6, 9, 16] {
        let loose = Loose::full(size, &mut random);
        for name in NAMES.split_whitespace() {
            let lines = [(); 3].map(|()| random_rules::line(name, &loose.grids[0], &mut random));
            let puzzle = loose.puzzle(&lines);
            let svg = puzzle.to_svg(puzzle.givens());
            assert!(!svg.contains("NaN") && !svg.contains("inf"), "{puzzle}");
            assert!(texts(&svg).len() >= size * size);
            for sample in puzzle.key().into_iter().filter_map(|entry| entry.sample) {
                texts(&sample);
            }
        }
    }
}

#[test]
fn clues_stand_outside_their_lines_and_clear_of_each_other() {
    let rules = "sandwich: 8 left 3\nx-sum: 20 left 3\nskyscraper: 4 bottom 2\n\
                 numbered-room: 7 right 9\nlittle-killer: 12 r1c3 DL\nlittle-killer: 45 r9c9 UL";
    let svg = drawing(rules);
    let places =
        [("8", 3, 0), ("20", 3, -1), ("4", 10, 2), ("7", 9, 10), ("12", 0, 4), ("45", 10, 10)];
    for (text, row, column) in places {
        assert_eq!(cells_with(&svg, text), [(row, column)], "{text}");
    }

    let puzzle = puzzle(rules);
    let mut pages = Pages::new();
    pages.add(&puzzle, puzzle.givens(), "caption");
    assert!(pages.to_svg().contains(">45<"));
}

#[test]
fn many_clues_for_one_line_stand_in_a_queue() {
    let svg = drawing(&"skyscraper: 3 left 2\n".repeat(50));
    let lefts = Vec::from_iter(texts(&svg).into_iter().map(|(_, x, _)| x));
    assert_eq!(lefts, Vec::from_iter((0..50).map(|place| -18.0 - 28.0 * f64::from(place))));
}

#[test]
fn a_title_and_a_caption_stay_text() {
    let words = "<b>&\u{1}\u{ffff}!";
    let puzzle = puzzle("size: 4");
    let mut pages = Pages::new();
    pages.set_title(words);
    pages.add(&puzzle, puzzle.givens(), words);
    let svg = pages.to_svg();
    let document = Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    assert_eq!(Vec::from_iter(texts.filter_map(|node| node.text())), ["<b>&  !"; 2]);
}

#[test]
fn the_picture_of_a_step_has_room_for_outside_clues() {
    let puzzle = puzzle("x-sum: 10 top 3\nsandwich: 5 right 4\n12..\n34..\n....\n....");
    let steps = Solver::new().explain(&puzzle).unwrap().steps;
    let svg = puzzle.picture_to_svg(&steps[0].picture);
    assert_eq!(cells_with(&svg, "10"), [(0, 3)]);
    assert_eq!(cells_with(&svg, "5"), [(4, 5)]);
}

#[test]
fn overlapping_cages_have_their_sums_in_cells_of_their_own() {
    let svg = drawing("cage: 12 r1c1 r1c2 r2c1\ncage: 20 r1c1 r1c2 r1c3");
    assert_eq!(cells_with(&svg, "12"), [(2, 1)]);
    assert_eq!(cells_with(&svg, "20"), [(1, 3)]);
}

#[test]
fn figures_on_scattered_cells_are_marked_and_explained() {
    let cage = "cage: 9 r1c1 r5c5";
    assert_eq!(cells_with(&drawing(cage), "9A"), [(1, 1), (5, 5)]);
    assert!(puzzle(cage).rules_in_words().concat().contains("same capital letter"));
    assert!(puzzle("thermo: r1c1 r1c5").rules_in_words().concat().contains("dotted arc"));
    assert!(!puzzle("thermo: r1c1 r2c2").rules_in_words().concat().contains("dotted arc"));
    assert_eq!(cells_with(&drawing("quad: 1 2 r4c1 r4c2 r4c3"), "has 1 2"), [(4, 1)]);
    assert_eq!(cells_with(&drawing("little-killer: 9 r8c3 DR"), "=9A"), [(8, 3), (9, 4)]);
}

#[test]
fn the_number_of_a_line_keeps_clear_of_signs() {
    let cases = [
        ("r4c1 r4c2 r4c3", "", (40.0, 140.0)),
        ("r4c1 r4c2 r4c3", "v: r4c1 r4c2", (80.0, 140.0)),
        ("r4c1 r4c2 r4c3", "minimum: r4c1", (80.0, 140.0)),
        ("r4c1 r5c2 r5c3", "quad: 1 r4c1 r4c2 r5c1 r5c2", (80.0, 180.0)),
        ("r4c1 r5c2 r5c3", "whisper: 4 r5c1 r4c2", (80.0, 180.0)),
    ];
    let place = |rules: String| {
        let mut texts = texts(&drawing(&format!("size: 6\n{rules}"))).into_iter();
        let (_, x, baseline) = texts.find(|(text, ..)| text == "2").unwrap();
        (x, (baseline - 3.2).round())
    };
    for (cells, other, wanted) in cases {
        assert_eq!(place(format!("{other}\nwhisper: 2 {cells}")), wanted, "{other}");
    }
    let (x, y) = place("modular: 2 r4c1 r4c2\nv: r4c1 r4c2".to_owned());
    assert!(x == 40.0 && (11.0..15.0).contains(&(y - 140.0).abs()), "{x} {y}");
}

/// The colour of the topmost background at a place.
fn background(svg: &str, x: f64, y: f64) -> String {
    let document = Document::parse(svg).unwrap();
    let rectangles = document.descendants().filter(|node| node.has_tag_name("rect"));
    let mut covering = rectangles.filter(|node| {
        let number = |name| node.attribute(name).and_then(|text| text.parse().ok()).unwrap_or(0.0);
        (0.0..number("width")).contains(&(x - number("x")))
            && (0.0..number("height")).contains(&(y - number("y")))
    });
    covering.next_back().and_then(|node| node.attribute("fill")).unwrap_or("white").to_owned()
}

#[test]
fn tinted_cells_neither_hide_a_window_nor_seem_part_of_one() {
    let windows = drawing("size: 9\nvariant: windoku");
    let grey = background(&windows, 60.0, 60.0);
    for name in ["minimum", "maximum", "column-index", "row-index", "clone"] {
        let svg = drawing(&format!("{name}: r2c2 r2c5\nvariant: windoku"));
        for left in [CELL, 4.0 * CELL] {
            assert_eq!(background(&svg, left + 2.0, 60.0), background(&windows, left + 2.0, 60.0));
            let tint = background(&svg, left + CELL / 2.0, 60.0);
            assert!(tint != grey && tint != "white", "{name}");
        }
    }
}

#[test]
fn a_ring_does_not_run_through_the_mark_of_its_set() {
    let svg = drawing("counting-circles: r1c1 r2c2\ncounting-circles: r4c4 r5c5");
    let (_, x, y) = texts(&svg).into_iter().find(|(text, ..)| text == "*2").unwrap();
    assert_eq!(background(&svg, x, y), "white");
    assert!(svg.rfind("stroke-dasharray") < svg.rfind("<rect"));
}

#[test]
fn a_player_is_told_the_numbers() {
    let cases = [
        ("whisper: r1c1 r1c2", "a green line differ by at least 5."),
        ("size: 6\nwhisper: r1c1 r1c2", "a green line differ by at least 3."),
        ("dutch-whisper: r1c1 r1c2", "a green line marked 4 differ by at least 4."),
        ("lockout: r1c1 r1c2 r1c3", "differ by at least 4."),
        ("entropic: r1c1 r1c2 r1c3", "1–3, 4–6 and 7–9."),
        ("size: 4\nentropic: r1c1 r1c2 r1c3", "1, 2–3 and 4."),
        ("ratio: 3 r1c1 r1c2", "marked 3, one is 3 times the other."),
        ("size: 6\nsandwich: 5 left 1", "between 1 and 6"),
        ("variant: no-boxes\nregion-sum: r1c3 r1c4 r1c5", "3x3 blocks cut"),
        ("cage: r1c1 r2c1", "with no number has no repeats."),
    ];
    for (rules, words) in cases {
        let told = puzzle(rules).rules_in_words().join(" ");
        assert!(told.contains(words), "{told}");
    }
    let two_kinds = "difference: r1c1 r1c2\ndifference: r2c1 r2c2\ndifference: 2 r3c1 r3c2";
    assert_eq!(puzzle(two_kinds).rules_in_words().len(), 3);
}

#[test]
fn a_picture_in_characters_lists_the_clue_of_its_step() {
    let puzzle = puzzle("size: 4\nthermo: r1c1 r1c2 r1c3 r1c4\ngreater: r4c1 r4c2");
    let steps = Solver::new().explain(&puzzle).unwrap().steps;
    let mut text = String::new();
    puzzle.draw_picture(&steps[0].picture, 80, |piece, _| text += piece);
    assert!(text.contains("\nthermo: r1c1 r1c2 r1c3 r1c4\n"), "{text}");
    assert!(!text.contains("greater"), "{text}");
}
