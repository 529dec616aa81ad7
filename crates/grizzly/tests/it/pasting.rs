//! Puzzles that are pasted whole. Their clues are formal here, so that only the layout is tested.

use grizzly::Puzzle;

use crate::common::{assert_refused, by_brute_force};
use crate::lists::rows;

const ROWS: &str = "Guests: Ida, Jo, Mary Kit\nPets: elk, yak, gnu\n";
const CLUES: &str = "1. = Ida elk\n2. ! Jo yak\n";

#[track_caller]
fn read(text: &str) -> Puzzle {
    Puzzle::parse(text).unwrap_or_else(|errors| panic!("{text}\n{errors:?}"))
}

fn warned(text: &str) -> Vec<&str> {
    read(text).warnings().iter().map(|warning| &text[warning.span()]).collect()
}

#[test]
fn rows_and_clues_are_found_in_any_usual_layout() {
    for text in [
        format!("{ROWS}{CLUES}"),
        format!("Categories: guests, pets, tea\n{ROWS}{CLUES}"),
        format!(
            "Pet Day\n\nIt rained: hard, long, and cold.\n\nA note: be quick.\n\n{ROWS}\nClues:\n{CLUES}"
        ),
        format!("Three came to tea: Ida, Jo and Mary Kit.\n{ROWS}{CLUES}\nWho has the gnu?"),
        format!(
            "# Pet Day\n\n## Categories\n\n{ROWS}\n---\n\n## Clues\n\n{CLUES}\n## Question\nWho has what?"
        ),
        format!(
            "Puzzle 7: The Pet Day\nDifficulty: easy\n{ROWS}Use these clues to solve it:\n{CLUES}"
        ),
        format!("Clues\n{CLUES}\n{ROWS}"),
        format!("Guests:\nIda, Jo, Mary Kit\n\nPets:\nelk, yak, gnu\n\n{CLUES}"),
        format!("**Guests**\n- Ida\n- Jo\n- Mary Kit\n\n**Pets**\n- elk\n- yak\n- gnu\n\n{CLUES}"),
        format!("Guests: Ida, Jo,\n  Mary Kit\nPets: elk, yak and\n  gnu\n{CLUES}"),
        format!("Guests:      Ida,    Jo,    Mary\nKit.\nPets: elk, yak, gnu.\n{CLUES}"),
        format!("1. Guests: Ida, Jo, Mary Kit\n2. Pets: elk, yak, gnu\n\n{CLUES}"),
        format!(
            "| Guests | Pets |\n|---|---|\n| Ida | elk |\n| Jo | yak |\n| Mary Kit | gnu |\n{CLUES}"
        ),
        format!(
            "| Row | Items |\n|--|--|\n| Guests | Ida, Jo, Mary Kit |\n| Pets | elk, yak, gnu |\n{CLUES}"
        ),
        "Guests: Ida Jo \"Mary Kit\"\nPets: elk yak gnu\n= Ida elk\n! Jo yak\n".to_owned(),
    ] {
        let puzzle = read(&text);
        assert_eq!(rows(&puzzle), ["Guests=Ida|Jo|Mary Kit", "Pets=elk|yak|gnu"], "{text}");
        let clues: Vec<&str> = puzzle.clues().map(|(_, source, _)| source).collect();
        assert_eq!(clues, ["= Ida elk", "! Jo yak"], "{text}");
        assert_eq!(warned(&text), [""; 0], "{text}");
    }
}

#[test]
fn numbers_and_bullets_are_no_part_of_a_clue() {
    for marker in ["1.", "1)", "(1)", "[1]", "1:", "Clue 1:", "**1.**", "#1.", "-", "•", "*", "a)"]
    {
        let puzzle = read(&format!("{ROWS}{marker} = Ida elk"));
        assert_eq!(Vec::from_iter(puzzle.clues()), [(3, "= Ida elk", None)], "{marker}");
    }
}

#[test]
fn rows_may_be_listed_inside_the_story() {
    for story in [
        "The guests are Ida, Jo and Mary Kit. Their pets are an elk, a yak and a gnu.",
        "Three guests (Ida, Jo and Mary Kit) came with pets (elk, yak, or gnu).",
        "The guests were, in some order, Ida, Jo and Mary Kit. They brought pets: elk, yak, gnu.",
        "The days were wet, cold and long. Its pets were elk, yak and gnu.\n\nguests: Ida, Jo, Mary Kit",
    ] {
        let puzzle = read(&format!("{story}\n\n{CLUES}"));
        assert_eq!(rows(&puzzle), ["guests=Ida|Jo|Mary Kit", "pets=elk|yak|gnu"], "{story}");
    }
}

#[test]
fn a_second_puzzle_is_not_read_as_clues_of_the_first() {
    let hats = "Hats: cap, fez\nDays: Monday, Friday\n";
    let text = format!("{ROWS}Clues:\n= Ida elk\n\n{hats}Clues:\n= cap Monday");
    assert_refused(&text, "Hats: cap, fez", "another puzzle");
}

#[test]
fn the_formal_text_reads_back_as_the_same_puzzle() {
    let story = format!("{}Answer: soon.", "word ".repeat(15));
    let awkward = "a b c: \"#x\", \"y, z\", %%\nno: 1,000, \"Ida\", \"end.\"\nwho: Ida, Jo, Ida Jo";
    for rows_and_clues in [
        format!(
            "{ROWS}group tall girl: Ida, Mary Kit\n1. = elk \"tall girl\" # She is tall.\n2. ! Jo yak"
        ),
        format!("{awkward}\n%%\ngroup pair: who:Ida, Jo\ngroup one: \"Ida Jo\"\n! \"#x\" pair"),
    ] {
        let puzzle = read(&format!("# {story}\n{rows_and_clues}"));
        let again = read(&puzzle.formal_text());
        assert_eq!(rows(&again), rows(&puzzle));
        assert_eq!(again.story(), puzzle.story());
        assert_eq!(again.formal_text(), puzzle.formal_text());
        assert_eq!(by_brute_force(&again), by_brute_force(&puzzle));
    }
}

#[test]
fn the_story_is_kept() {
    let text = format!("Pet Day\n\nThree guests\ncame.\n\nCategories:\n{ROWS}\nClues:\n{CLUES}");
    assert_eq!(read(&text).story(), "Pet Day. Three guests came.");
    let text = format!("Three guests came.\n\n{ROWS}%%\n{CLUES}");
    assert_eq!(read(&text).story(), "Three guests came.");
}

#[test]
fn the_story_may_give_the_row_of_positions() {
    let lists =
        " - Each guest has a unique name: `Ida`, `Jo`\n - They keep unique animals: `elk`, `yak`\n";
    let text = |story: &str| format!("{story} Each has its own:\n{lists}\n## Clues:\n{CLUES}");
    for (story, first) in [
        ("There are 2 huts, numbered 1 to 2 from left to right.", "hut=1|2"),
        ("Two friends live in two houses in a row.", "house=1|2"),
        ("Two friends stand in a line.", "position=1|2"),
        ("Two friends met.", "name=Ida|Jo"),
    ] {
        let rows = rows(&read(&text(story)));
        assert_eq!(rows[0], first);
        assert_eq!(rows[rows.len() - 1], "animals=elk|yak");
    }
    let story = "There are 2 huts, numbered 1 to 2 from right to left.";
    assert_refused(&text(story), story, "from the right");
    let own = format!("Three huts stand in a row.\nHut: A, B, C\n{ROWS}{CLUES}");
    assert_eq!(rows(&read(&own)).len(), 3);
}

#[test]
fn nothing_that_may_be_a_clue_is_dropped_in_silence() {
    assert_eq!(warned(&format!("{ROWS}1. = Ida elk\n3. ! Jo yak")), ["3. ! Jo yak"]);
    assert_eq!(warned(&format!("{ROWS}2. = Ida elk\n3. ! Jo yak")), ["2. = Ida elk"]);
    assert_eq!(warned(&format!("{ROWS}1. = Ida elk\n! Jo elk\n3. ! Jo yak")), [""; 0]);
    assert_eq!(warned(&format!("{ROWS}{CLUES}\nGood luck!")), ["Good luck!"]);
    assert_eq!(warned(&format!("{ROWS}{CLUES}Solution:\n1. = Jo elk")), ["1. = Jo elk"]);
    let question = "If Jo has the gnu, who has the yak?";
    assert_eq!(warned(&format!("{ROWS}{CLUES}{question}")), [question]);
    let stray = "Jo never met the elk.";
    assert_eq!(warned(&format!("{ROWS}{stray}\n{CLUES}")), [stray]);
}

#[test]
fn a_mistyped_clue_is_not_passed_over_as_a_question_or_a_heading() {
    assert_refused(&format!("{ROWS}%%\nA Ida elk?"), "elk?", "did you mean `elk`");
    assert_refused(&format!("{ROWS}%%\nA Ida rules"), "rules", "`rules`");
}

#[test]
fn a_text_with_no_rows_or_no_divider_is_told_so() {
    assert_refused("Ida has the elk.\nJo has the yak.", "Ida has the elk.", "name: Ann, Ben, Cy");
    assert_refused("Ida Jo\nelk yak\n= Ida elk", "= Ida elk", "no `%%`");
    assert_refused("1 2\n\nname: Ida Jo\npet: elk yak\n< Jo elk", "< Jo elk", "no `%%`");
    assert_refused(&format!("{ROWS}%\n= Ida elk"), "%", "no `%%`");
    assert_refused(&format!("{ROWS}Hats: cap, fez\n{CLUES}"), "Hats: cap, fez", "has 2 symbols");
    assert_eq!(
        rows(&read("1 2\nname: Ida Jo\nelk yak\n< Jo elk")),
        ["=1|2", "name=Ida|Jo", "=elk|yak"]
    );
}
