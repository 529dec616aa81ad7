//! What each technique is, for a player who is told its name and does not know it.

/// A technique has the meaning of the first of these words that its name holds, so each stands
/// before any that is more general. `X-wing` is also part of `finned X-wing`, for example.
const MEANINGS: &[(&[&str], &str)] = &[
    (&["hidden single"], "In some row, column or box, a digit has only one place left."),
    (&["naked single"], "Some cell has only one digit left."),
    (
        &["pointing"],
        "In a box, a digit can go in only one row or column. So it leaves the rest of that line.",
    ),
    (
        &["claiming"],
        "In a row or column, a digit can go in only one box. So it leaves the rest of that box.",
    ),
    (
        &["locked candidates"],
        "Every place that is left for a digit in some house rules out the same candidate.",
    ),
    (
        &["remote pair"],
        "In a chain of cells with the same two digits, the digits alternate. So its ends hold both.",
    ),
    (
        &["naked"],
        "Some cells of a row, column or box have only as many digits as there are cells. So those digits leave its other cells.",
    ),
    (
        &["hidden rectangle"],
        "A rectangle of two digits could be swapped to give a second solution, so the corner that would force it loses a digit.",
    ),
    (
        &["hidden"],
        "Some digits fit in only as many cells of a row, column or box as there are digits. So other digits leave those cells.",
    ),
    (
        &["finned", "sashimi"],
        "A digit would form a fish but for a few extra places, the fin. It leaves the cells that both the fish and the fin rule out.",
    ),
    (
        &["X-wing", "swordfish", "jellyfish"],
        "In some rows, a digit fits in only as many columns, or the other way round. So it leaves the rest of those columns.",
    ),
    (
        &["skyscraper", "kite", "turbot fish", "empty rectangle"],
        "A digit has two choices in each of two houses, and one choice of each cannot both hold. So it takes one of the other two.",
    ),
    (
        &["ALS"],
        "An almost locked set is some cells with one digit more than cells. If it loses one digit, it needs all the others.",
    ),
    (
        &["W-wing"],
        "Two cells have the same two digits, and cannot both hold one of them. So at least one holds the other.",
    ),
    (
        &["XY-wing", "XYZ-wing"],
        "Whichever digit a pivot cell takes, one cell of the pattern must hold a certain digit. So that leaves the cells that see them all.",
    ),
    (
        &["unique", "BUG"],
        "The puzzle has one solution, so it must avoid a pattern whose digits could be swapped to give a second.",
    ),
    (
        &["colouring"],
        "Where a digit has just two places in a house, they take opposite colours. One colour is true throughout.",
    ),
    (
        &["Sue de Coq"],
        "Cells where a box crosses a line, with helpers in each, have just as many digits as cells. So each of those digits is used there.",
    ),
    (
        &["forcing chain"],
        "Every choice that a cell, a house or a clue has left leads to the same result.",
    ),
    (&["X-chain"], "Follow one digit: if it is not at one end of the chain, it is at the other."),
    (
        &["XY-chain"],
        "Follow cells that have two digits each: if one end is not a certain digit, the other end is.",
    ),
    (
        &["loop", "X-cycle"],
        "A chain closes on itself, so of each two candidates that it links, exactly one is true.",
    ),
    (
        &["chain"],
        "Follow candidates that are false and true in turn: if one end of the chain is false, the other is true.",
    ),
    (
        &["nishio"],
        "Suppose a digit in a cell, and follow that digit alone until some house has no place for it.",
    ),
    (&["supposition"], "Suppose a digit in a cell, and follow it until something breaks."),
    (&["brute force"], "A proof would take too long to find, so this comes from the solver."),
    (&["allowed digits"], "A clue allows only some digits in its cell."),
    (&["remainder"], "A sum has one open cell left."),
    (
        &["rule of 45"],
        "Every row, column and box has the same total. Compare it with the sums that lie inside.",
    ),
    (&["cage sum", "line digits"], "A cage or a line has only one set of digits left."),
    (
        &["related cells"],
        "A rule between cells, such as a thermometer or a dot, limits the digits of each.",
    ),
    (&["sum limits"], "The least and the most that some cells can add up to limit another cell."),
    (
        &["combinations", "clue options"],
        "List the ways in which a clue can still be met. A digit that none of them has can go.",
    ),
    (
        &["required digit"],
        "Every way to meet a clue has a certain digit. So that leaves the cells that see all its places.",
    ),
    (&["confined digit"], "A house has a digit only within one clue, so the clue must use it."),
    (&["combined clues"], "List the ways in which two clues can be met together."),
];

pub fn meaning(technique: &str) -> Option<&'static str> {
    let is_about = |words: &[&str]| words.iter().any(|word| technique.contains(word));
    MEANINGS.iter().find(|(words, _)| is_about(words)).map(|&(_, meaning)| meaning)
}

#[cfg(test)]
mod tests {
    use super::meaning;

    #[test]
    fn every_technique_has_a_meaning() {
        for technique in suds::Technique::all() {
            assert!(meaning(&technique.to_string()).is_some(), "{technique}");
        }
    }

    #[test]
    fn a_longer_name_does_not_take_the_meaning_of_one_that_it_holds() {
        assert_ne!(meaning("finned X-wing"), meaning("X-wing"));
        assert_ne!(meaning("ALS-XY-wing"), meaning("XY-wing"));
        assert_ne!(meaning("hidden rectangle"), meaning("hidden pair"));
        assert_ne!(meaning("unique loop"), meaning("continuous loop"));
    }
}
