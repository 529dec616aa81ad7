//! HTML booklets, read back by what a page shows.

use predicates::str::contains;
use roxmltree::{Document, Node, ParsingOptions};

use crate::run::{PLATINUM, SOLVED, fixture, json_lines, numbered, output, output_with_code, run};

const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const HOSTILE: &str = "</title></style><script>&\"'";

fn parse(html: &str) -> Document<'_> {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    Document::parse_with_options(html, options).unwrap()
}

fn tagged<'a>(node: Node<'a, 'a>, tag: &str) -> Vec<Node<'a, 'a>> {
    node.descendants().filter(|node| node.has_tag_name(tag)).collect()
}

fn of_class<'a>(node: Node<'a, 'a>, class: &str) -> Vec<Node<'a, 'a>> {
    let has_class = |classes: &str| classes.split(' ').any(|own| own == class);
    node.descendants().filter(|node| node.attribute("class").is_some_and(has_class)).collect()
}

fn text(node: Node<'_, '_>) -> String {
    let pieces = node.descendants().filter(Node::is_text).filter_map(|piece| piece.text());
    String::from_iter(pieces).trim().to_owned()
}

fn texts(node: Node<'_, '_>, tag: &str) -> Vec<String> {
    tagged(node, tag).into_iter().map(text).collect()
}

/// The digits of a figure, in reading order.
fn digits(figure: Node<'_, '_>) -> String {
    texts(figure, "text").concat()
}

#[test]
fn a_sudoku_booklet_has_numbered_levels_and_then_answers() {
    let html = output("suds draw --title Friday --solutions", format!("{EASY}\n{PLATINUM}\n"));
    let page = parse(&html);
    assert_eq!(texts(page.root(), "h1"), ["Friday"]);
    assert_eq!(
        texts(page.root(), "h3"),
        ["Puzzle 1 easy", "Puzzle 2 expert", "Solution 1", "Solution 2"]
    );
    assert_eq!(digits(of_class(page.root(), "puzzle")[1]), PLATINUM.replace('.', ""));
    let back = of_class(page.root(), "answers")[0];
    assert_eq!(digits(of_class(back, "answer")[1]), SOLVED);
    assert!(of_class(parse(&output("suds draw", EASY)).root(), "answers").is_empty());
}

#[test]
fn a_drawn_puzzle_has_the_level_that_it_was_set_at() {
    for tool in ["suds", "grizzly"] {
        let generate = format!("{tool} generate -n 8 --level easy,medium,hard,expert --seed 1");
        let records = output(&format!("{generate} --json"), "");
        let levels: Vec<_> = json_lines(&records).iter().map(|new| new["level"].clone()).collect();
        let drawn = output(&format!("{tool} draw"), records);
        for html in [drawn, output(&format!("{generate} --format html"), "")] {
            let labels =
                Vec::from_iter(of_class(parse(&html).root(), "level").into_iter().map(text));
            assert_eq!(levels, labels);
        }
    }
}

#[test]
fn a_sudokus_rules_and_pencil_marks_are_on_the_page() {
    let html = |name| output(&format!("suds draw tests/golden/suds/inputs/{name}.sud"), "");
    for (name, words) in [
        ("x", "Put 1 to 6 once"),
        ("x", "diagonals"),
        ("windoku", "shaded window"),
        ("anti-king", "touch"),
        ("anti-knight", "chess knight"),
        ("jigsaw", "column and region"),
        ("killer", "cage adds up"),
        ("twelve", "8 9 A B C"),
        ("marks", "small grey marks"),
    ] {
        assert_eq!(html(name).matches(words).count(), 1, "{name}");
    }
    let marks = html("marks");
    let page = parse(&marks);
    assert_eq!(digits(*tagged(page.root(), "g").last().unwrap()), "3434342413134241212313");
}

#[test]
fn a_puzzle_without_just_one_solution_gets_no_answer_and_a_bad_one_loses_no_other() {
    let several = "Ann Ben\nharp oboe\n%%\n";
    let none = format!("{several}= Ann harp\n! Ann harp\n");
    let unique = format!("{several}= Ann harp\n");
    let sudokus = [".".repeat(81), format!("55{}", ".".repeat(79)), EASY[1..].into(), EASY.into()];
    let grids = [several.into(), none, format!("{several}= Ann tuba\n"), unique];
    for (tool, puzzles) in [("suds", sudokus), ("grizzly", grids)] {
        let command = format!("{tool} draw --solutions");
        run(&command, &*puzzles[0]).code(0).stderr(contains("puzzle 1 has several solutions"));
        run(&command, &*puzzles[1]).code(1).stderr(contains("puzzle 1 has no solution"));
        let html = output_with_code(&command, puzzles.join("\n"), 2);
        let page = parse(&html);
        let headings = ["Puzzle 1 several solutions", "Puzzle 2 no solution", "Puzzle 3 easy"];
        assert_eq!(texts(page.root(), "h3")[..3], headings);
        let is_answered = |answer| tagged(answer, "p").is_empty();
        let answers = of_class(page.root(), "answer").into_iter().map(is_answered);
        assert_eq!(Vec::from_iter(answers), [false, false, true]);

        let svg = output_with_code(&format!("{command} --format svg"), puzzles.join("\n"), 2);
        assert_eq!(svg.matches(">Solution ").count(), 1);
        assert!(svg.contains(">Solution 3<"));
    }
}

#[test]
fn clues_are_in_order_by_their_sentences_and_the_answer_is_a_table() {
    let puzzle =
        "who: Ann Ben Cy\npet: cat dog eel\n%%\n# Aside.\n= Ann dog # אן והכלב.\n< eel cat\n";
    let html = output("grizzly draw --solutions", puzzle);
    let page = parse(&html);
    assert_eq!(
        texts(page.root(), "li"),
        [
            "אן והכלב.",
            "The person with the eel is somewhere before the person with the cat in the list."
        ]
    );
    let key = text(of_class(page.root(), "key")[0]);
    assert!(key.contains("The list is Ann, Ben, Cy, in that order."), "{key}");
    let answer = of_class(page.root(), "answer")[0];
    assert_eq!(texts(answer, "td"), ["Ann", "dog", "Ben", "eel", "Cy", "cat"]);
}

#[test]
fn a_clue_runs_in_the_direction_of_its_language_whatever_its_names() {
    let puzzle = "ann ben\nאבי דן\n%%\n\
        = ann אבי # ann גרה עם אבי.\n\
        < אבי דן # אבי is left of דן.\n\
        ^ אבי דן ben\n";
    let html = output("grizzly draw", puzzle);
    let page = parse(&html);
    let clues = tagged(page.root(), "li");
    let directions = clues.iter().map(|clue| clue.attribute("dir").unwrap());
    assert_eq!(Vec::from_iter(directions), ["rtl", "ltr", "ltr"]);
    assert!(text(clues[2]).starts_with("Of אבי\u{200e}, דן"));
}

#[test]
fn each_puzzle_of_a_file_has_its_own_story() {
    let puzzles = [fixture("bakery.gr"), "a b\nx y\n%%\n= a x\n".to_owned(), fixture("dinner.gr")];
    let html = output("grizzly draw", puzzles.join("\n"));
    let page = parse(&html);
    let stories = Vec::from_iter(of_class(page.root(), "story").into_iter().map(text));
    assert!(stories.len() == 2 && stories[0].starts_with("Saturday at the bakery."));
    assert_eq!(stories[1], "Six friends sit at a round table, with the seats numbered clockwise.");
    assert!(!html.contains("in a line"));
    assert!(output("grizzly draw --format svg", &*puzzles[2]).contains("numbered clockwise"));
}

#[test]
fn a_story_has_all_its_lines_and_no_solution() {
    let first = "# Pets.\n# Solution:\n#   a x\n#   b y\n# Enjoy.\na b\nx y\n%%\n= a x\n";
    let second = "#   Two drivers\n# race.\nc d\nv w\n%%\n= c v\n";
    let html = output("grizzly draw", format!("{first}\n{second}"));
    let page = parse(&html);
    let stories = Vec::from_iter(of_class(page.root(), "story").into_iter().map(text));
    assert_eq!(stories, ["Pets. Enjoy.", "Two drivers race."]);
}

#[test]
fn new_puzzles_are_printed_alike_by_generate_and_by_draw() {
    let generate = "grizzly generate -n 3 --seed 1 --solutions";
    let html = output("grizzly draw --solutions", output(generate, ""));
    assert_eq!(html, output(&format!("{generate} --format html"), ""));
    assert!(html.contains("from left to right"));
}

#[test]
fn a_list_with_a_level_out_of_reach_is_refused_before_any_puzzle_is_set() {
    for command in ["grizzly generate --rows 3 --columns 3", "suds generate --size 4"] {
        run(&format!("{command} --level easy,medium,hard -n 6"), "").code(2).stdout("");
    }
}

#[test]
fn clues_that_run_on_have_a_heading() {
    let html = output("grizzly draw", "a b\nx y\n%%\n".to_owned() + &"= a x\n".repeat(300));
    assert_eq!(text(of_class(parse(&html).root(), "head")[0]), "Clues of puzzle 1");
}

#[test]
fn logic_grids_of_different_shapes_have_one_scale() {
    let html = output("grizzly draw fixtures/bakery.gr fixtures/zebra.gr", "");
    let page = parse(&html);
    let sheets = of_class(page.root(), "puzzle");
    assert_eq!(sheets[0].attribute("style").unwrap(), sheets[1].attribute("style").unwrap());
}

#[test]
fn what_a_grid_cannot_show_is_listed_in_full() {
    let long_name = "n".repeat(70);
    let large: String = (0..12).map(|row| numbered(&format!("s{row}x"), 12) + "\n").collect();
    for (rows, symbol, grids) in
        [(format!("a b\nc {long_name}\n"), &*long_name, 1), (large, "s11x11", 0)]
    {
        let html = output("grizzly draw", rows + "%%\n");
        let page = parse(&html);
        assert_eq!(tagged(page.root(), "svg").len(), grids);
        assert_eq!(texts(page.root(), "bdi").last().unwrap(), symbol);
    }
}

#[test]
fn markup_in_a_title_or_a_puzzle_stays_text() {
    let grid = format!("\"<who>\": <b> R&D\nx y\n%%\n= <b> x # {HOSTILE}\n");
    for (tool, puzzle) in [("suds", EASY), ("grizzly", &*grid)] {
        for (format, tag) in [("html", "h1"), ("svg", "text")] {
            let command = format!("{tool} draw --solutions --format {format} --title {HOSTILE}");
            let document = output(&command, puzzle);
            let page = parse(&document);
            assert_eq!(texts(page.root(), tag)[0], HOSTILE);
            assert!(tagged(page.root(), "script").is_empty());
        }
    }
}

#[test]
fn solutions_are_a_web_page_too() {
    let html = output("suds --format html", PLATINUM);
    assert_eq!(digits(parse(&html).root()), SOLVED);
    let html = output("grizzly --format html", fixture("zebra.gr"));
    let cells = texts(parse(&html).root(), "td").join(" ");
    assert!(cells.contains("5 green Japanese zebra coffee Parliaments"), "{cells}");
}

#[test]
fn in_svg_logic_answers_come_after_every_puzzle() {
    let svg = output("grizzly generate -n 2 --seed 1 --level easy --solutions --format svg", "");
    let mut headings = texts(parse(&svg).root(), "text");
    headings.retain(|text| text.starts_with("Puzzle ") || text.starts_with("Solution "));
    assert_eq!(headings, ["Puzzle 1 · easy", "Puzzle 2 · easy", "Solution 1", "Solution 2"]);
}

#[test]
fn in_svg_the_last_page_has_sudokus_of_the_same_size() {
    let svg = output("suds generate -n 7 --seed 1 --format svg", "");
    let page = parse(&svg);
    let scale = |grid: &Node<'_, '_>| {
        grid.attribute("transform").unwrap().split_once("scale").unwrap().1.to_owned()
    };
    let grids = tagged(page.root(), "g");
    assert_eq!(scale(&grids[0]), scale(&grids[6]));
}

#[test]
fn a_stopped_booklet_is_whole_and_has_an_answer_for_each_puzzle() {
    for tool in ["suds", "grizzly"] {
        let command =
            format!("{tool} generate -n 100000000 --solutions --format html --timeout 1.5");
        let html = output_with_code(&command, "", 3);
        assert!(html.ends_with("</html>\n"));
        assert_eq!(html.matches("<h3>Puzzle").count(), html.matches("<h3>Solution").count());
    }
}

#[test]
fn flags_that_would_be_ignored_are_refused() {
    for tool in ["suds", "grizzly"] {
        run(&format!("{tool} generate --title Mine"), "").code(2).stderr(contains("a title needs"));
        run(&format!("{tool} draw --json"), "").code(2).stderr(contains("JSON"));
    }
}
