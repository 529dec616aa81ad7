//! The grid at each step.

use grizzly::{Generator, Level, Picture, Puzzle, Role, Solver, Step};
use proptest::prelude::*;
use unicode_width::UnicodeWidthStr;

use crate::common::seeded;
use crate::random_clues;

fn pictures(text: &str) -> Vec<(Step, Picture)> {
    let mut pictures = Vec::new();
    let explanation = Solver::new().explain(&Puzzle::parse(text).unwrap()).unwrap();
    explanation.for_each_picture(|step, picture| pictures.push((step.clone(), picture)));
    pictures
}

fn drawn(picture: &Picture, width: usize) -> String {
    picture.to_characters(width).into_iter().map(|span| span.text).collect()
}

/// However narrow the terminal, each of a step's marks is drawn once.
fn assert_new_marks_are_drawn(text: &str) {
    for (step, picture) in pictures(text) {
        let is_inner = step.label.contains('.');
        let [tick, cross] = if is_inner { ["[✓?", "[×?"] } else { ["[✓]", "[×]"] };
        for width in [40, 200] {
            let drawing = drawn(&picture, width);
            assert_eq!(drawing.matches(tick).count(), step.same.len(), "{step:?}\n{drawing}");
            assert_eq!(drawing.matches(cross).count(), step.apart.len(), "{step:?}\n{drawing}");
            assert!(drawing.lines().all(|line| line.width() <= width), "{drawing}");
        }
        let supposed = [Role::Supposed, Role::SupposedPremise, Role::SupposedNew];
        assert!(is_inner || !supposed.iter().any(|&role| picture.shows(role)), "{step:?}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn random_clues_are_drawn(text in random_clues::puzzle()) {
        assert_new_marks_are_drawn(&text);
    }
}

#[test]
fn suppositions_and_wide_grids_are_drawn() {
    for (rows, columns, level) in [(4, 5, Level::Expert), (3, 13, Level::Easy)] {
        let generator = Generator::themed(rows, columns, 1).unwrap().level(level);
        assert_new_marks_are_drawn(&generator.puzzle(0, Solver::new()).unwrap().unwrap().text);
    }
}

#[test]
fn wide_letters_and_accents_keep_the_columns_straight() {
    let pictures = pictures("太郎 Zoe\u{301}\n猫 e\u{301}e\nx y\n%%\n! 太郎 猫\n= 猫 x\n");
    let (_, last) = pictures.iter().find(|(_, picture)| picture.shows(Role::Premise)).unwrap();
    let drawing = drawn(last, 80);
    let bars = |line: &str| {
        let lines = line.match_indices(['│', '┼', '┤', '┴', '┘']);
        Vec::from_iter(lines.map(|(index, _)| line[..index].width()))
    };
    assert!(drawing.lines().all(|line| [5, 12, 19].starts_with(&bars(line))), "{drawing}");
    assert!(drawing.contains("太郎 │(×)[✓]│"), "{drawing}");
}

#[test]
fn an_svg_has_each_mark_in_its_square_and_keeps_text_as_text() {
    let (_, picture) = &pictures("<b> R&D c\nx y z\n%%\n= R&D z\n")[0];
    let svg = picture.to_svg();
    assert!(svg.contains("&lt;b") && svg.contains("R&amp;D"), "{svg}");
    assert_eq!(svg.matches("url(#").count(), 1);
    assert!(svg.contains("<path d=\"M2 1h1\" stroke=\"url(#t"), "{svg}");
}

#[test]
fn a_mark_that_is_not_drawn_as_supposed_is_true() {
    let generator = Generator::themed(4, 5, 1).unwrap().level(Level::Expert);
    let pictures = pictures(&generator.puzzle(0, Solver::new()).unwrap().unwrap().text);
    let squares = |picture: &Picture| {
        let lines = Vec::from_iter(drawn(picture, 200).lines().map(str::to_owned));
        Vec::from_iter(lines.concat().chars())
    };
    let solved = squares(&pictures.last().unwrap().1);
    let mut supposed_premises = 0;
    for (step, picture) in &pictures {
        let drawing = squares(picture);
        for (pair, &truth) in drawing.windows(2).zip(&solved) {
            let is_proved = "✓×".contains(pair[0]) && pair[1] != '?';
            assert!(!is_proved || truth == '·' || truth == pair[0], "{step:?}");
        }
        supposed_premises += usize::from(picture.shows(Role::SupposedPremise));
    }
    assert!(supposed_premises > 0);
}
