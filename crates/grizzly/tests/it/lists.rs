//! Rows as people list them, and groups.

use grizzly::Puzzle;

use crate::common::{assert_refused, solve};

/// Each row as `name=a|b|c`.
pub fn rows(puzzle: &Puzzle) -> Vec<String> {
    let rows = puzzle.category_names().zip(puzzle.symbols());
    rows.map(|(name, symbols)| format!("{}={}", name.unwrap_or(""), symbols.join("|"))).collect()
}

#[test]
fn a_row_may_be_a_list() {
    for (line, row) in [
        ("last day: June 13, May 8, July 8", "last day=June 13|May 8|July 8"),
        ("crowd : 2,500, 5,000, 1,000,000.", "crowd=2,500|5,000|1,000,000"),
        ("depth : 14 ft., 17 ft., 20 ft..", "depth=14 ft.|17 ft.|20 ft."),
        ("depth: 14 ft., 17 ft., 20 ft.", "depth=14 ft.|17 ft.|20 ft."),
        ("firm: Acme, Bolt, Tall Ships Inc.", "firm=Acme|Bolt|Tall Ships Inc."),
        ("firm: Acme, Bolt, Tall Ships Inc..", "firm=Acme|Bolt|Tall Ships Inc."),
        ("time: 9 a.m., noon, 1 p.m.", "time=9 a.m.|noon|1 p.m."),
        ("pet: elk, yak and old gnu.", "pet=elk|yak|old gnu"),
        ("pet: elk, yak, or old gnu", "pet=elk|yak|old gnu"),
        ("pet: an elk, a yak and a gnu", "pet=elk|yak|gnu"),
        ("meal: stew, pie, fish and chips", "meal=stew|pie|fish and chips"),
        ("town: Ely, UK; Reno, NV; Oslo", "town=Ely, UK|Reno, NV|Oslo"),
        ("pet:\tred elk\tyak\tgnu", "pet=red elk|yak|gnu"),
        ("- **Pet kind:** elk, yak, gnu", "Pet kind=elk|yak|gnu"),
        ("• **Pet**: *elk*, *yak*, *gnu*", "Pet=elk|yak|gnu"),
        ("book: \"Go, Dog\", “Up”, 'Tom's Day'", "book=Go, Dog|Up|Tom's Day"),
        ("age: 20,30,40", "age=20|30|40"),
        ("start: 9:30 am, 10:30 am, 11:30 am # all on Monday", "start=9:30 am|10:30 am|11:30 am"),
        ("pet (tame): [elk, yak, gnu]", "pet (tame)=elk|yak|gnu"),
        ("pet: elk, yak, gnu (in some order)", "pet=elk|yak|gnu"),
        ("Pets – elk, yak, gnu", "Pets=elk|yak|gnu"),
        ("Each guest has a unique type of pet: `elk`, `yak`, `gnu`", "pet=elk|yak|gnu"),
        ("The three pets are: elk, yak, gnu", "pets=elk|yak|gnu"),
        ("old friend: Ida, Jo, Lou", "old friend=Ida|Jo|Lou"),
    ] {
        let text = format!("first name: Ida, Jo, Mary Kit\n{line}\n%%\n");
        let puzzle = Puzzle::parse(&text).unwrap_or_else(|errors| panic!("{line}: {errors:?}"));
        assert_eq!(rows(&puzzle), ["first name=Ida|Jo|Mary Kit", row]);
    }
}

#[test]
fn a_formal_puzzle_that_spaces_split_keeps_its_symbols() {
    let puzzle = Puzzle::parse("a: Ida, Jo.\nb: elk, yak.\n%%\n= Ida elk").unwrap();
    assert_eq!(rows(&puzzle), ["a=Ida|Jo.", "b=elk|yak."]);
    assert!(puzzle.warnings()[0].message().contains("full stop"));
    assert_eq!(solve("a: Ida, Jo.\nb: elk, yak.\n%%\n= Jo elk"), ["Ida yak\nJo elk\n"]);
}

#[test]
fn a_list_of_the_wrong_length_is_counted_as_a_list() {
    let short = "pet kind: red elk, old yak";
    assert_refused(&format!("first name: Ida, Jo, Kit\n{short}\n%%"), short, "has 2 symbols");
}

const GUESTS: &str = "name: Ida, Jo, Mary Kit\npet: elk, yak, gnu\n%%\n";

#[test]
fn a_group_stands_for_its_members() {
    let plainly = solve(&format!("{GUESTS}! Jo elk"));
    for group in ["Ida \"Mary Kit\"", "Ida, Mary Kit", "Ida and Mary Kit.", "name:Ida, Mary Kit"] {
        assert_eq!(
            solve(&format!("{GUESTS}= elk \"tall girl\"\ngroup tall girl: {group}")),
            plainly
        );
    }
    let girls = format!("{GUESTS}group girl: Ida, Mary Kit\ngroup wild: yak gnu\n");
    assert_eq!(solve(&format!("{girls}! elk girl")), solve(&format!("{GUESTS}= elk Jo")));
    assert_eq!(solve(&format!("{girls}= Jo wild")), plainly);
    assert_eq!(solve(&format!("{girls}= girl Ida yak")), solve(&format!("{GUESTS}= Ida yak")));
    assert_eq!(Puzzle::parse(&girls).unwrap().clues().len(), 0);
}

#[test]
fn a_faulty_group_is_refused() {
    for (lines, place, words) in [
        ("group girl: Ida Joe", "Joe", "did you mean `Jo`"),
        ("group girl: Ida, Mary Kat", "Mary Kat", "Mary Kit"),
        ("group girl: Ida Ida", "Ida", "twice"),
        ("group girl:", "group girl:", "no members"),
        ("group elk: Ida", "elk", "is a symbol"),
        ("group girl: Ida\ngroup girl: Jo", "girl", "two groups"),
        ("group girl Ida Jo", "group", "group girl: Ann Cy"),
        ("group girl: Ida\n< elk girl", "< elk girl", "no one meaning"),
        ("group girl: Ida\n! elk yak girl", "! elk yak girl", "no one meaning"),
    ] {
        assert_refused(&format!("{GUESTS}{lines}"), place, words);
    }
}
