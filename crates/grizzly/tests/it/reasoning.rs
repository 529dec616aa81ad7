//! Each step is proved by solving again from only what it cites; checks and new puzzles by brute force.

use grizzly::{Generator, Level, Puzzle, Solver, Step, Verdict};
use proptest::prelude::*;
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::expressions::{ROWS, condition};
use crate::solving::{by_brute_force, puzzle, seeded};

/// A puzzle's rows with some of its clues, by line.
fn with_lines(text: &str, keep: impl Fn(usize) -> bool) -> String {
    let divider = text.lines().position(|line| line == "%%").unwrap();
    text.lines()
        .enumerate()
        .filter(|&(index, _)| index <= divider || keep(index + 1))
        .map(|(_, line)| format!("{line}\n"))
        .collect()
}

fn count(text: &str) -> usize {
    by_brute_force(&Puzzle::parse(text).unwrap()).len()
}

fn fact(sign: &str, [a, b]: &[String; 2]) -> String {
    format!("{sign} \"{a}\" \"{b}\"\n")
}

fn explain_and_verify(text: &str) -> Vec<Step> {
    let (puzzle, solver) = (Puzzle::parse(text).unwrap(), Solver::new());
    let explanation = solver.explain(&puzzle).unwrap();
    let facts = |step: &Step| {
        step.same
            .iter()
            .map(|pair| fact("=", pair))
            .chain(step.apart.iter().map(|pair| fact("!", pair)))
            .collect::<String>()
    };
    let is_impossible =
        |text: &str| solver.judge(&Puzzle::parse(text).unwrap()).unwrap() == Verdict::None;
    for (number, step) in explanation.steps.iter().enumerate() {
        assert!(
            step.uses.iter().all(|&used| used < number)
                && (step.clues.len() <= 1 || !step.steps.is_empty())
        );
        let cited = with_lines(text, |line| step.clues.contains(&line))
            + &step.uses.iter().map(|&used| facts(&explanation.steps[used])).collect::<String>();
        let denials: Vec<_> = step
            .same
            .iter()
            .map(|pair| fact("!", pair))
            .chain(step.apart.iter().map(|pair| fact("=", pair)))
            .collect();
        assert!(
            denials.iter().all(|denial| is_impossible(&(cited.clone() + denial))),
            "{step:?}\n{text}"
        );
        assert!(!denials.is_empty() || is_impossible(&cited), "{step:?}\n{text}");
        let is_used = explanation.steps.iter().any(|later| later.uses.contains(&number));
        assert!(
            is_used || step.apart.is_empty() || !step.same.is_empty(),
            "{step:?} leads nowhere\n{text}"
        );
    }
    let reached =
        with_lines(text, |_| false) + &explanation.steps.iter().map(facts).collect::<String>();
    match &explanation.verdict {
        Verdict::Unique(_) => assert_eq!(
            solver.judge(&Puzzle::parse(&reached).unwrap()).unwrap(),
            explanation.verdict,
            "{text}"
        ),
        Verdict::None => {
            assert!(explanation.steps.last().is_some_and(|step| facts(step).is_empty()), "{text}")
        }
        Verdict::Multiple(_) => {}
    }
    explanation.steps
}

fn check_and_verify(text: &str) {
    let (puzzle, total) = (Puzzle::parse(text).unwrap(), count(text));
    let (check, lines) =
        (Solver::new().check(&puzzle).unwrap(), || puzzle.clues().map(|(line, ..)| line));
    let without = |dropped: usize| count(&with_lines(text, |line| line != dropped));
    assert_eq!(check.solutions, total.min(1000) as u64);
    if total == 0 {
        let among = |spared: usize| {
            count(&with_lines(text, |line| line != spared && check.conflict.contains(&line)))
        };
        assert!(among(0) == 0 && check.conflict.iter().all(|&spared| among(spared) > 0), "{text}");
        return assert!(lines().filter(|&line| without(line) > 0).eq(check.droppable), "{text}");
    }
    assert!(lines().filter(|&line| without(line) == total).eq(check.redundant), "{text}");
    let adding =
        |a: &String, b: &String| count(&format!("{text}\n{}", fact("=", &[a.clone(), b.clone()])));
    assert!(
        check
            .certain
            .iter()
            .all(|group| group.iter().all(|symbol| adding(symbol, &group[0]) == total)),
        "{text}"
    );
    for (symbol, places) in &check.open {
        let counts: Vec<_> = places.iter().map(|place| adding(symbol, place)).collect();
        assert!(!counts.contains(&0) && counts.iter().sum::<usize>() == total, "{text}");
    }
    assert_eq!(check.helpful.is_some(), total > 1);
    check
        .helpful
        .inspect(|(clue, left)| assert_eq!(count(&format!("{text}\n{clue}")) as u64, *left));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn random_clues_are_explained_and_checked(text in puzzle()) {
        explain_and_verify(&text);
        check_and_verify(&text);
    }

    #[test]
    fn random_expressions_are_explained_and_checked(seed: u64) {
        let random = &mut Pcg64::seed_from_u64(seed);
        let text = (0..3).fold(ROWS.to_owned(), |text, _| format!("{text}? {}\n", condition(1, random).0));
        explain_and_verify(&text);
        check_and_verify(&text);
    }
}

#[test]
fn new_puzzles_are_unique_lean_and_at_their_level() {
    for (level, number) in [Level::Easy, Level::Medium, Level::Hard, Level::Expert]
        .into_iter()
        .flat_map(|level| (0..6).map(move |number| (level, number)))
    {
        let generator = Generator::themed(4, 4 + number as usize % 2, 1)
            .unwrap()
            .level(level)
            .clues("=!<>A1ip?X^")
            .unwrap();
        let made = generator.puzzle(number, Solver::new()).unwrap().unwrap();
        assert_eq!(by_brute_force(&made.puzzle), [made.solution.to_string()]);
        assert!(Solver::new().check(&made.puzzle).unwrap().redundant.is_empty());
        let supposes = explain_and_verify(&made.text).iter().any(|step| !step.steps.is_empty());
        assert_eq!(supposes, level >= Level::Hard, "{}", made.text);
    }
}

#[test]
fn a_users_rows_survive_generation() {
    let model = Puzzle::parse(
        "cost: $1.50 $2.00 $4.25 $9\n\"my name\": and Al \"B, C\" 7\nkid: Al \"#\" x:y (z)\n%%",
    )
    .unwrap();
    for number in 0..30 {
        let made = Generator::with_rows(&model, 1)
            .unwrap()
            .clues("?,=")
            .unwrap()
            .puzzle(number, Solver::new())
            .unwrap()
            .unwrap();
        assert_eq!(by_brute_force(&made.puzzle), [made.solution.to_string()]);
        assert!(
            made.puzzle
                .clues()
                .all(|(_, clue, wording)| clue.starts_with(['?', '=']) && wording.is_some())
        );
    }
    assert!(
        Generator::themed(2, 2, 1)
            .unwrap()
            .level(Level::Expert)
            .puzzle(0, Solver::new())
            .unwrap()
            .is_none()
    );
}

#[test]
fn a_hint_gives_the_next_match_that_no_clue_states() {
    let hint = |text: &str| {
        Solver::new().hint(&Puzzle::parse(text).unwrap()).unwrap().steps.pop().map(|step| step.same)
    };
    let text = "Ann Ben Cy\nharp oboe tuba\n%%\n! Cy oboe\n= Ann tuba\n";
    assert_eq!(hint(text), Some(vec![["oboe", "Ben"].map(String::from)]));
    assert_eq!(hint(&format!("{text}= Ben oboe")), Some(vec![["Cy", "harp"].map(String::from)]));
    assert_eq!(hint(&format!("{text}= Ben oboe\n= Cy harp")), None);
}
