//! Whatever could be a rule is honoured or refused, wherever it stands.

use suds::Reader;

use crate::common::PLATINUM;
use crate::texts::*;

const REGIONS: &str =
    "111122333111222333112222333444555666444555666444555666777888999777888999777888999";

#[test]
fn unknown_rules_are_refused_however_they_are_written() {
    for (rule, name) in [
        ("mystery line: r1c1 r1c2 r1c3", "mystery line"),
        ("Mystery: 15 R1C1 R2C2", "Mystery"),
        ("German whisper line r1c1 r2c2", "German whisper line"),
        ("spiral r1c1-r1c2", "spiral"),
        ("Anti-Knight: yes", "Anti-Knight"),
        ("Type: Killer", "Type"),
    ] {
        let text = format!("{rule}\n{}", grid(PLATINUM));
        assert_refused(&text, &format!("line 1: there is no rule `{name}`"));
        let below = format!("{}{rule}", grid(PLATINUM));
        assert_refused(&below, "line 10: no grid follows");
    }
}

#[test]
fn notes_that_are_somewhat_like_rules_stay_notes() {
    for note in [
        "Set by: the editor, 2024",
        "Naked pair: r1c1 and r1c2",
        "Hidden single r1c1=5",
        "Killer sudoku weekly: the classic",
        "Box 3 is hard",
        "Type: Newspaper",
    ] {
        assert_read_as(&format!("{note}\n{}{note}", grid(PLATINUM)), &[PLATINUM]);
    }
}

#[test]
fn a_rule_needs_no_colon() {
    let text = format!("variant x\ncage 11 r1c1 r1c2\n{PLATINUM}");
    assert_rules(&text, &["variant: x\ncage: 11 r1c1 r1c2\n"]);
}

#[test]
fn rules_may_follow_a_puzzle_on_its_line() {
    let text = format!(
        "{PLATINUM}\n{PLATINUM}\tvariant: x\tcage: 11 r1c1 r1c2\n{PLATINUM} variant: anti-king\n\
         {{'variants': ['x', 'windoku'], 'puzzle': '{PLATINUM}', 'cages': []}}\n{PLATINUM}"
    );
    let cage = "variant: x\ncage: 11 r1c1 r1c2\n";
    assert_rules(&text, &["", cage, "variant: anti-king\n", "variant: x windoku\n", ""]);

    assert_refused(&format!("{PLATINUM} samurai: r1c1 r1c2"), "line 1: there is no rule `samurai`");
    let cages = format!("{{'puzzle': '{PLATINUM}', 'cages': [{{'sum': 3}}]}}");
    assert_refused(&cages, "line 1: cannot read cages");
    let below = format!("{{'puzzle': '{PLATINUM}',\n 'variant': 'x'}}");
    assert_eq!(read(Reader::new(), &below), ["line 2: cannot tell which grid this rule is for"]);
}

#[test]
fn a_map_of_regions_is_neither_a_puzzle_nor_a_solution() {
    let map = "this grid looks like a map of regions";
    assert_refused(&format!("{PLATINUM},{REGIONS}"), &format!("line 1: {map}"));
    assert_refused(&format!("{}\n{}", grid(PLATINUM), grid(REGIONS)), &format!("line 11: {map}"));

    let stripes = "123456789".repeat(9);
    assert_read_as(&stripes, &[&stripes]);
}

#[test]
fn a_rule_may_be_marked_up() {
    for rule in ["**Variant:** X", "**variant**: x", "- variant: x", "* Variant: **X**"] {
        assert_rules(&format!("{rule}\n{}", grid(PLATINUM)), &["variant: x\n"]);
    }
    for note in [
        "- level: hard",
        "- Box: digits 1-9 once",
        "**Variant:** Classic",
        "- **Regions:** nine 3x3 boxes",
    ] {
        assert_rules(&format!("{note}\n{}", grid(PLATINUM)), &[""]);
    }
    assert_refused(&format!("- variant: thermo\n{}", grid(PLATINUM)), "line 1");
}

#[test]
fn a_title_that_is_a_variants_name_needs_its_rule() {
    for title in ["Sudoku X", "Diagonal Sudoku #12", "Anti-knight sudoku by Bob", "Killer Sudoku"] {
        assert_refused(&format!("{title}\n{}", grid(PLATINUM)), "line 1: this title names");
        assert_rules(&format!("{title}\nvariant: x\n{}", grid(PLATINUM)), &["variant: x\n"]);
    }
    for title in
        ["Sudoku", "Sudoku X-Wing example", "Sudoku 12: killer level", "# Sudoku X", "Sudoku 9 x 9"]
    {
        assert_rules(&format!("{title}\n{}", grid(PLATINUM)), &[""]);
    }
}

#[test]
fn a_rule_among_a_records_fields_does_not_go_to_the_next() {
    let text = format!("- grid: {PLATINUM}\n  variant: x\n- grid: {OTHER}");
    assert_eq!(
        read(Reader::new(), &text),
        ["line 2: cannot tell which grid this rule is for", OTHER]
    );
    let text = format!("variant: x\ngrid: {PLATINUM}\nvariant: windoku\ngrid: {OTHER}");
    assert_rules(&text, &["variant: x\n", "variant: windoku\n"]);
}
