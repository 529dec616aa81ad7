//! A puzzle's level is that of the hardest step in its explanation.

use grizzly::{Generator, Level, Puzzle, Solver, Step};
use proptest::prelude::*;

use crate::common::{cases, seeded};
use crate::random_clues;

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

/// A step's level as a reader would tell it, from what the step cites and says.
fn level_shown(step: &Step) -> Level {
    if step.steps.is_empty() {
        let compares = step.clues.is_empty()
            && (step.text.contains("in common") || step.text.contains("etween them"));
        return if compares { Level::Medium } else { Level::Easy };
    }
    let uses_of_clues = step.steps.iter().filter(|inner| !inner.clues.is_empty()).count();
    let is_short = uses_of_clues <= 1 && hardest_shown(&step.steps) == Level::Easy;
    if is_short { Level::Hard } else { Level::Expert }
}

fn hardest_shown(steps: &[Step]) -> Level {
    steps.iter().map(level_shown).max().unwrap_or(Level::Easy)
}

fn explained_level(puzzle: &Puzzle) -> Level {
    hardest_shown(&Solver::new().explain(puzzle).unwrap().steps)
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_new_puzzle_shows_the_level_that_it_states(
        rows in 2..=5_usize,
        columns in 2..=5_usize,
        wanted in prop::option::of(prop::sample::select(&LEVELS)),
        seed: u64,
    ) {
        let mut generator = Generator::themed(rows, columns, seed).unwrap();
        if let Some(level) = wanted {
            generator = generator.level(level);
        }
        let Some(made) = generator.puzzle(0, Solver::new()).unwrap() else {
            prop_assert!(generator.check_level().is_err());
            return Ok(());
        };
        prop_assert!(wanted.is_none_or(|level| level == made.level));
        prop_assert_eq!(explained_level(&made.puzzle), made.level, "{}", made.text);
        prop_assert_eq!(Solver::new().level(&made.puzzle).unwrap(), Some(made.level));
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn only_a_unique_puzzle_has_a_level_and_shows_it(text in random_clues::puzzle()) {
        let puzzle = Puzzle::parse(&text).unwrap();
        let is_unique = Solver::new().judge(&puzzle).unwrap().name() == "unique";
        let shown = is_unique.then(|| explained_level(&puzzle));
        prop_assert_eq!(Solver::new().level(&puzzle).unwrap(), shown);
    }
}

#[test]
fn a_size_that_cannot_have_a_level_is_refused_with_the_reason() {
    let refusal = |rows, columns, level| {
        let generator = Generator::themed(rows, columns, 1).unwrap().level(level);
        generator.check_level().err().map(|reason| reason.to_string())
    };
    assert!(refusal(3, 3, Level::Medium).unwrap().contains("comparing options"));
    assert!(refusal(2, 2, Level::Hard).unwrap().contains("first mark"));
    assert_eq!(refusal(3, 3, Level::Hard), None);
    assert_eq!(refusal(3, 4, Level::Medium), None);
}

#[test]
fn a_small_grid_reaches_its_rare_levels() {
    let rare =
        [(2, 3, Level::Hard), (2, 4, Level::Medium), (2, 5, Level::Medium), (4, 3, Level::Expert)];
    for (rows, columns, level) in rare {
        for seed in 1..=u64::from(cases(4)) {
            let generator = Generator::themed(rows, columns, seed).unwrap().level(level);
            let made = generator.puzzle(0, Solver::new()).unwrap().unwrap();
            assert_eq!(explained_level(&made.puzzle), level, "{}", made.text);
            assert!(Solver::new().check(&made.puzzle).unwrap().redundant.is_empty());
        }
    }
}
