//! The exact cover against brute force, and the language's errors.

use grizzly::Puzzle;
use proptest::prelude::*;

use crate::common::{assert_placed_and_worded, assert_refused, seeded, solve};
use crate::random_clues;

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_cover_has_the_solutions_of_brute_force(text in random_clues::puzzle()) {
        solve(&text);
    }

    #[test]
    fn any_text_gives_a_puzzle_or_places(
        rows in "[abé:,\"“”# \n]{0,12}",
        clues in "([=!iX] [abé:,\"“”# ]{0,8}\n){0,2}",
    ) {
        let text = format!("{rows}\n%%\n{clues}");
        match Puzzle::parse(&text) {
            Ok(puzzle) => prop_assert!(puzzle.cover().is_ok()),
            Err(errors) => assert_placed_and_worded(&errors, &text),
        }
    }
}

#[test]
fn each_clue_type_means_what_the_manual_says() {
    for (clues, count) in [
        ("", 8),
        ("= x", 8),
        ("= a x p u", 1),
        ("! a x", 4),
        ("! a x p", 0),
        ("< a a", 0),
        ("< x p\n> u p", 0),
        ("> x p", 2),
        ("A x p", 4),
        ("1 a x", 4),
        ("i a x p", 4),
        ("= x p\ni a x p", 0),
        ("i a x x", 0),
        ("^ a x p u", 5),
        ("p a x p u", 2),
        ("X a x a p", 6),
    ] {
        assert_eq!(solve(&format!("a b\nx y\np q\nu v\n%%\n{clues}")).len(), count, "{clues}");
    }
}

#[test]
fn symbols_may_look_like_anything() {
    for (text, solution) in [
        ("#1 #2 #3\n! = <\n%%\n= #1 <\n< ! =\n", "#1 <\n#2 !\n#3 =\n"),
        ("# band\rZoë\t美咲 # two\r\rthé 茶\r%% # clues\r= Zoë 茶 # tea", "Zoë 茶\n美咲 thé\n"),
        ("a, b,\n“root beer”, 12\"\n%%\n= b, \"root beer\"", "a 12\"\nb \"root beer\"\n"),
        (
            "\"#\" \"%%\"\n\"x,\" \"say \"\"hi\"\"\"\n%%\n= \"#\" \"x,\"",
            "\"#\" \"x,\"\n\"%%\" \"say \"\"hi\"\"\"\n",
        ),
        ("name: Al Bo\nchild: Bo \"Al B\"\n%%\n= name:Bo child:\"Al B\"", "Al Bo\nBo \"Al B\"\n"),
        ("\"my name\": Al Bo\nchild: Bo Al\n%%\n= \"my name\":Bo child:Bo", "Al Al\nBo Bo\n"),
        ("t: 1 2\nu: t:1 x\n%%\n= t:1 2", "1 x\n2 t:1\n"),
    ] {
        assert_eq!(solve(text), [solution], "{text}");
    }
}

#[test]
fn errors_point_at_their_cause() {
    let with_clue = |clue: &str| format!("Ann Ben\noboe \"french horn\"\n%%\n{clue}");
    for (text, place, words) in [
        (with_clue("= Ben obeo"), "obeo", "did you mean `oboe`"),
        (with_clue("= Ben horn"), "horn", "`\"french horn\"`"),
        (with_clue("= Ben oboe #why"), "#why", "comment"),
        (with_clue("<= Ben oboe"), "<=", "unknown clue type"),
        (with_clue("< Ann Ben oboe # no"), "< Ann Ben oboe", "takes 2 symbols"),
        (with_clue("X Ann Ben oboe"), "X Ann Ben oboe", "even number"),
        (with_clue("="), "=", "1 or more"),
        (with_clue("= Ann \"french horn"), "\"french horn", "never closed"),
        (with_clue("= \"Ann\"x oboe"), "x", "closing quote"),
        ("a b c\nx y\n%%\n".into(), "x y", "2 symbols, but the first has 3"),
        ("a b\nkiwi kiwi\n%%\n".into(), "kiwi", "twice"),
        ("a b\nb c\n%%\n".into(), "b", "name both rows"),
        ("r: a b\ns: b c\n%%\n= b c".into(), "b", "`r:b` or `s:b`"),
        ("r: a b\nr: c d\n%%\n".into(), "r:", "two rows are named"),
        ("a b\nx y\n".into(), "x y", "no `%%`"),
        ("%%\n".into(), "%%", "no rows"),
    ] {
        assert_refused(&text, place, words);
    }
    let errors = Puzzle::parse(&with_clue("= Anne obo\nZ\n< Ann")).unwrap_err();
    assert_eq!(errors.len(), 4, "every error is reported: {errors:?}");
}
