//! Hints from a player's progress, and the words of steps.

use grizzly::{Extent, Flaw, Generator, Hint, Level, Progress, Puzzle, Solver, Verdict};
use proptest::prelude::*;

use crate::common::{seeded, with_clues};
use crate::random_clues;
use crate::step_checker::{assert_proved, findings, judge};

const PETS: &str = "name: Ann Ben Cy\npet: cat dog eel\nage: 7 8 9\n%%\n\
                    = Ann cat\n\n# A remark.\n! Ben dog\n= eel 7\n! Ann 8\n";

fn add(progress: &mut Progress, line: &str) -> Result<bool, Flaw> {
    progress.add_line(&progress.verifier().split(line).unwrap())
}

fn hint_after(text: &str, lines: &[&str]) -> Hint {
    let mut progress = Progress::new(Puzzle::parse(text).unwrap());
    for line in lines {
        assert_eq!(add(&mut progress, line), Ok(true), "{line}");
    }
    Solver::new().hint_from(&progress, Extent::Step).unwrap()
}

/// Adds each hint to the progress and asks again. Every step is proved, and every hint is news.
fn play_to_the_end(text: &str, extent: Extent) {
    let mut progress = Progress::new(Puzzle::parse(text).unwrap());
    let rows = with_clues(text, |_| false);
    let mut marks = String::new();
    loop {
        let Hint { mistake, explanation, .. } = Solver::new().hint_from(&progress, extent).unwrap();
        assert_eq!(mistake, None, "{text}");
        assert_proved(&explanation.steps, text, &marks);
        let Some(last) = explanation.steps.last() else {
            if let Verdict::Unique(_) = explanation.verdict {
                assert_eq!(judge(&(rows + &marks)), explanation.verdict, "{text}");
            }
            return;
        };
        if explanation.verdict == Verdict::None {
            return;
        }
        match extent {
            Extent::Step => assert_eq!(explanation.steps.len(), 1),
            _ => assert!(!last.same.is_empty(), "{text}"),
        }
        for finding in findings(last) {
            assert!(!marks.contains(&finding), "{finding} again in\n{text}");
            marks += &finding;
        }
        for line in progress.lines_for(last) {
            assert_eq!(add(&mut progress, &line), Ok(true), "{line}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn hints_lead_as_far_as_random_clues_go(text in random_clues::puzzle()) {
        play_to_the_end(&text, Extent::Step);
        play_to_the_end(&text, Extent::Match);

        let puzzle = Puzzle::parse(&text).unwrap();
        assert_proved(&Solver::new().hint(&puzzle).unwrap().steps, &text, "");
        let hint = Solver::new().hint_from(&Progress::with_plain_clues(puzzle), Extent::Step);
        assert_proved(&hint.unwrap().explanation.steps, &text, "");
    }
}

#[test]
fn hints_lead_to_the_end_at_every_level() {
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
        let generator = Generator::themed(4, 5, 2).unwrap().level(level);
        for number in 0..2 {
            let made = generator.puzzle(number, Solver::new()).unwrap().unwrap();
            play_to_the_end(&made.text, Extent::Step);
            play_to_the_end(&made.text, Extent::Match);
        }
    }
}

#[test]
fn a_mark_may_be_written_in_many_ways() {
    let wrong =
        |line| hint_after(PETS, &[line]).mistake.map(|wrong| (wrong.symbols, wrong.is_tick));
    let pair = |a: &str, b: &str| [a.to_owned(), b.to_owned()];
    for line in ["Ann dog", "Ann = dog", "= Ann dog", "ann goes with DOG.", "Ann = age 9 dog"] {
        assert_eq!(wrong(line), Some((pair("Ann", "dog"), true)), "{line}");
    }
    for line in ["Ann != cat", "Ann not dog cat", "! Ann cat", "Ann is not with dog or cat"] {
        assert_eq!(wrong(line), Some((pair("Ann", "cat"), false)), "{line}");
    }
    assert_eq!(wrong("Ann = Ben"), Some((pair("Ann", "Ben"), true)));
    assert_eq!(wrong("Ann != Ben"), None);
}

#[test]
fn a_line_that_could_be_misread_is_refused() {
    let mut progress = Progress::new(Puzzle::parse(PETS).unwrap());
    let lines =
        ["Ann not dog, Ben not cat", "Ann 9 not dog", "Ann is cat or dog", "Ann !=", "Ann != fox"];
    for line in lines {
        assert!(matches!(add(&mut progress, line), Err(Flaw::Unreadable(_))), "{line}");
    }
}

#[test]
fn a_symbol_is_never_taken_for_a_sign() {
    let text = "a b c\nnot \"!=\" is\n%%\n! a not\n! a is\n! b not\n";
    play_to_the_end(text, Extent::Step);
    assert_eq!(hint_after(text, &["c not"]).mistake, None);
}

#[test]
fn with_several_solutions_the_mark_that_leaves_none_is_wrong() {
    let text = "Ann Ben Cy\ncat dog eel\n%%\n! Ann cat\n";
    assert_eq!(hint_after(text, &["Ben dog"]).mistake, None);
    assert_eq!(hint_after(text, &["Cy eel"]).mistake, None);
    let mistake = hint_after(text, &["Ben dog", "Cy eel", "Ann != dog"]).mistake.unwrap();
    assert_eq!(mistake.symbols, ["Cy", "eel"]);
}

#[test]
fn clues_are_numbered_as_in_print() {
    let steps = Solver::new().explain(&Puzzle::parse(PETS).unwrap()).unwrap().steps;
    let step = steps.iter().find(|step| step.clues == [8]).unwrap();
    assert_eq!(step.text, "Clue 2, “Ben does not have the dog”: dog is not with Ben.");
}

#[test]
fn a_phrase_keeps_to_one_category() {
    let text = "Ann Ben Cy Di\ncat dog eel fox\nred tan ash jet\n%%\n\
                ? Ann != cat and Ann != dog and Ann != eel and Ann != red and Ann != tan and Ann != ash\n";
    let steps = Solver::new().explain(&Puzzle::parse(text).unwrap()).unwrap().steps;
    let words = "Ann is not with cat, dog or eel, nor with red, tan or ash.";
    assert!(steps[0].text.ends_with(words), "{}", steps[0].text);
}

#[test]
fn a_comparison_shows_both_lists() {
    let text = "1 2 3 4\na b c d\nw x y z\n%%\n! a 3 4\n! w 1 2\n! a y z\n";
    let progress = Progress::with_plain_clues(Puzzle::parse(text).unwrap());
    let hint = Solver::new().hint_from(&progress, Extent::Step).unwrap();
    assert_eq!(
        hint.explanation.steps[0].text,
        "a can only be with 1 or 2 (clue 1), and w only with 3 or 4 (clue 2). \
         The two lists have nothing in common, so a is not with w."
    );
}
