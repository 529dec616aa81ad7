//! The verifier against brute force, and against an evaluation that never sees the parser.

use grizzly::{Flaw, Puzzle, Verifier};
use proptest::prelude::*;
use rand::prelude::{RngExt, SeedableRng, SliceRandom};
use rand_pcg::Pcg64;

use crate::common::{by_brute_force, seeded, with_clues};
use crate::random_clues;
use crate::random_expressions::{ROWS, condition};

type Table = Vec<Vec<String>>;

fn verifier(text: &str) -> Verifier {
    Verifier::new(Puzzle::parse(text).unwrap())
}

fn solutions(text: &str) -> Vec<Table> {
    let verifier = verifier(text);
    let table =
        |solution: &String| solution.lines().flat_map(|line| verifier.split(line)).collect();
    by_brute_force(&Puzzle::parse(text).unwrap()).iter().map(table).collect()
}

/// Whether `whole` has together all that `partial` has.
fn extends(whole: &Table, partial: &Table) -> bool {
    let has = |line: &[String], part: &[String]| {
        part.iter().all(|word| word.is_empty() || line.contains(word))
    };
    partial.iter().all(|part| whole.iter().any(|line| has(line, part)))
}

/// Tests every arrangement, whole and then with some of its entries rubbed out.
fn check_arrangements(text: &str, random: &mut Pcg64) {
    let verifier = verifier(text);
    let right = solutions(text);
    for mut table in solutions(&with_clues(text, |_| false)) {
        let is_right = right.contains(&table);
        table.shuffle(random);
        match verifier.verify(&table) {
            Ok(()) => assert!(is_right, "{text}{table:?}"),
            Err(Flaw::Wrong(_)) => assert!(!is_right, "{text}{table:?}"),
            Err(flaw) => panic!("{flaw:?}: {text}{table:?}"),
        }

        table[0][0].clear();
        for word in table.iter_mut().flatten().filter(|_| random.random_bool(0.3)) {
            word.clear();
        }
        match verifier.verify(&table) {
            Err(Flaw::Incomplete(_)) => {}
            Err(Flaw::Wrong(_)) => {
                assert!(!right.iter().any(|whole| extends(whole, &table)), "{text}{table:?}");
            }
            other => panic!("{other:?}: {text}{table:?}"),
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn an_answer_is_wrong_only_if_no_solution_has_it(text in random_clues::puzzle(), seed: u64) {
        check_arrangements(&text, &mut Pcg64::seed_from_u64(seed));
    }

    #[test]
    fn a_condition_is_kept_where_its_written_meaning_holds(seed: u64) {
        let random = &mut Pcg64::seed_from_u64(seed);
        let clue = condition(2, random);
        let text = format!("{ROWS}? {}\n", clue.text);
        let verifier = verifier(&text);
        let kept = solutions(ROWS).into_iter().filter(|table| verifier.verify(table).is_ok());
        prop_assert_eq!(kept.count(), clue.solutions().len(), "{}", text);
        check_arrangements(&text, random);
    }
}

fn verify(text: &str, answer: &str) -> Result<(), Flaw> {
    let lines: Vec<Vec<&str>> = answer.split('/').map(|line| line.split(' ').collect()).collect();
    verifier(text).verify(&lines)
}

#[test]
fn a_partial_answer_is_wrong_as_soon_as_a_clue_is_lost() {
    let rows = "at: 1 2 3 4\nwho: p q r s\npet: u v w x\n%%\n";
    for (clue, lost, open) in [
        ("= p u", "p v", "q v"),
        ("= p u", "1 p/2 ? u", "1 p/? ? u"),
        ("! p u 3", "? p u", "1 p"),
        ("< p u", "4 p", "3 p"),
        ("1 p u", "1 p/2 ? v", "1 p/3 ? v"),
        ("A p u", "p u", "p v"),
        ("i p u v", "p w", "q u"),
        ("p p q u v", "p w", "p v"),
        ("X p u q v", "p u/q v", "p u"),
        ("^ p u q v", "1 p u/2 q v", "1 p u"),
        ("? p = u + 2", "2 p", "3 p"),
        ("? p != u", "p u", "q u"),
        ("? if p = 1 then q = 2", "1 p/3 q", "3 q"),
    ] {
        let text = format!("{rows}{clue}");
        assert_eq!(verify(&text, lost), Err(Flaw::Wrong(format!("breaks clue 1, line 5: {clue}"))));
        assert!(matches!(verify(&text, open), Err(Flaw::Incomplete(_))), "{clue}");
    }
}

#[test]
fn each_flaw_has_its_reason() {
    let text = "parent: Al Bo\nchild: Bo Cy\n%%\n= Al Cy # Cy is Al's.";
    for answer in [
        "Al Cy/Bo Bo",
        "child parent/Bo Bo/Cy Al",
        "child:Bo parent:Bo/Cy Al",
        "child: Cy Bo/parent: Al Bo",
        "child: Bo parent: Bo/al CY",
    ] {
        assert_eq!(verify(text, answer), Ok(()), "{answer}");
    }
    for (answer, expected) in [
        ("Al Bo/Bo Cy", r#"Wrong("breaks clue 1, line 4: = Al Cy  # Cy is Al's.")"#),
        ("Al Cy/Bo Cy", r#"Wrong("Cy is there twice")"#),
        ("Al parent:Bo", r#"Wrong("Al and parent:Bo are of one row"#),
        ("Al Cy/Bo Di", r#"Wrong("`Di` is no symbol"#),
        ("Al Cy/Bo ?", r#"Incomplete("not placed: child:Bo")"#),
        ("Al Cy/Bo", r#"Unreadable("`Bo` is in more than one row"#),
        ("Al has Cy", r#"Unreadable("`has` is no symbol"#),
        ("Al Cy/Bo Cy?", r#"Wrong("`Cy?` is no symbol"#),
        ("Al Cy/Bo Bobby", r#"Unreadable("`Bobby` is no symbol of the puzzle; is it `child:Bo`?"#),
        ("Al Cy parent:Bo child:Bo", r#"Unreadable("a line has more symbols"#),
        ("Al parent:Bo/child:Bo Cy", r#"Wrong("breaks clue 1, line 4"#),
        ("parent: Al Bo/child: Cy", r#"Unreadable("these rows differ in length"#),
    ] {
        let flaw = format!("{:?}", verify(text, answer).unwrap_err());
        assert!(flaw.starts_with(expected), "{answer}: {flaw}");
    }
}

#[test]
fn case_and_marks_count_where_they_tell_symbols_apart() {
    let text = "ab AB\n*x* x\n%%\n= ab x";
    assert_eq!(verify(text, "ab x/AB *x*"), Ok(()));
    assert!(matches!(verify(text, "AB x/ab *x*"), Err(Flaw::Wrong(_))));
    assert!(matches!(verify(text, "Ab x/AB *x*"), Err(Flaw::Unreadable(_))));
}

#[test]
fn rows_with_the_same_words_are_told_by_their_order() {
    let text = "house: 1 2\nfloor: 1 2\nname: Al Bo\n%%\n= Al house:1 floor:2";
    assert_eq!(verify(text, "1 2/2 1/Al Bo"), Ok(()));
}

#[test]
fn a_symbol_may_be_spelt_as_a_rows_name() {
    assert_eq!(verify("who: Pet\npet: elk\n%%", "Pet elk"), Ok(()));
    assert_eq!(verify("who: Pet Al\npet: elk yak\n%%", "who Pet Al/pet elk yak"), Ok(()));
}
