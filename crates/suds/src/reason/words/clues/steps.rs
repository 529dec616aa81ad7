//! Whole steps from a clue. Of the arguments that would do, each takes the plainest.

use super::sums::{equation, weighted, worked_out};
use super::view::{View, grouped};
use super::{fillings, limits, relations};
use crate::model::{Digits, or_list};
use crate::reason::clue::{Bounds, ClueId, Domains, Places, Search, Source, Test};
use crate::reason::deduction::RequiredDigit;
use crate::reason::submatrix::{Column, Row, RowSet};
use crate::reason::words::lines::Lines;
use crate::reason::words::terms::{Terms, capitalised};
use crate::rule::Narrowing;

/// More clauses than this are set out as a list.
const MOST_IN_A_PARAGRAPH: usize = 3;

/// That a clue rules out some of its own candidates.
pub(in crate::reason::words) fn narrowing(terms: &Terms<'_>, clue: ClueId, out: &RowSet) -> String {
    let view = View::new(terms, clue);
    let mut after = view.domains.clone();
    for (place, &cell) in view.clue.cells.iter().enumerate() {
        after[place] = after[place] - terms.digits_in_cell(out, cell);
    }
    match &view.clue.test {
        Test::Relations(test) => match in_the_rules_words(&view, &after) {
            Some(clauses) => laid_out(None, &clauses),
            None => {
                let (opening, clauses) = relations::argument(&view, test);
                laid_out(Some(opening), &clauses)
            }
        },
        Test::Bounds(bounds) => laid_out(Some(view.opening()), &limits::clauses(&view, bounds)),
        Test::Paths(_) => {
            format!("{}, no arrangement has {}.", with_the_candidates(&view), terms.any_of(out))
        }
        Test::Search(search) => by_search(&view, search, &after, out),
    }
}

/// That a clue leaves its one open cell only the digit of `row`.
pub(in crate::reason::words) fn last_cell(terms: &Terms<'_>, clue: ClueId, row: Row) -> String {
    let view = View::new(terms, clue);
    let (Some((weights, total)), &[place]) = (view.clue.as_sum(), &view.open[..]) else {
        return last_cell_without_a_sum(&view, clue, row);
    };
    let sign = weights[place].signum();
    let mut numbers = vec![sign * total];
    for filled in view.filled() {
        numbers.push(-sign * weights[filled] * i32::from(view.domains[filled].lowest()));
    }
    let last = weighted(weights[place], &view.cell(place));
    let value = numbers.iter().sum::<i32>() / weights[place].abs();
    let mut result = worked_out(&numbers);
    if weights[place].abs() != 1 {
        result += &format!(", so {} is {value}", view.cell(place));
    }
    result += &terms.written(value);
    let claim = format!("{last} is {result}");
    match (view.placed(), view.source()) {
        (None, None) => view.opening(),
        (None, Some(source)) => {
            format!("{} has one cell, so {claim}.", capitalised(&source.name(terms.rules)))
        }
        (Some(_), Some(source @ Source::Cage(_))) => {
            format!("{last} is the last cell of {}, so it is {result}.", source.name(terms.rules))
        }
        (Some(placed), _) => format!("{} With {placed}, {claim}.", view.opening()),
    }
}

fn last_cell_without_a_sum(view: &View<'_>, clue: ClueId, row: Row) -> String {
    let terms = view.terms;
    let matrix = terms.matrix();
    let cell = matrix.placement(row).expect("a clue places a digit").cell;
    let mut others = terms.position.rows_of_all([matrix.cell_column(cell)]);
    others.remove(row);
    if others.is_empty() || !matches!(view.clue.test, Test::Relations(_)) {
        return format!("{} Only {} fits.", setting(view), terms.candidate(row));
    }
    let text = narrowing(terms, clue, &others);
    let is_told = text.ends_with(&format!("{}.", terms.is(&[row])));
    if is_told { text } else { format!("{text}{}That leaves {}.", gap(&text), terms.row(row)) }
}

/// That every way to fill a clue has a digit, and what that rules out.
pub(in crate::reason::words) fn required_digit(
    terms: &Terms<'_>,
    required: &RequiredDigit,
    out: &RowSet,
) -> String {
    let view = View::new(terms, required.clue);
    let rows = required.rows(terms.matrix());
    let conclusion = terms.one_of(&rows, out);
    let has_digit = |&place: &usize| view.domains[place].contains(required.digit);
    let is_anywhere = view.open.iter().copied().filter(has_digit).count() == rows.len();
    if let Test::Search(search) = &view.clue.test {
        if is_anywhere && let Some(combinations) = fillings::combinations(&view, search) {
            return format!("{}. So {conclusion}", can_only_be(&view, &combinations.text));
        }
        if let Some(ways) = fillings::in_order(&view, search) {
            return format!("{}, {ways}. So {conclusion}", with_the_candidates(&view));
        }
    }
    format!(
        "{}, every arrangement has {} in {}. This rules out {}{}.",
        with_the_candidates(&view),
        terms.digit(rows[0]),
        or_list(terms.cells(rows.iter().copied())),
        terms.eliminations(out),
        terms.by_rules(&rows, out)
    )
}

/// That a house has a digit only within a clue, and what the clue then rules out.
pub(in crate::reason::words) fn confined_digit(
    terms: &Terms<'_>,
    column: Column,
    required: &RequiredDigit,
    out: &RowSet,
) -> String {
    let view = View::new(terms, required.clue);
    let lost_in = |place: usize| terms.digits_in_cell(out, view.clue.cells[place]);
    let losses = view.open.iter().map(|&place| (lost_in(place), place));
    let losses = grouped(losses.filter(|(digits, _)| !digits.is_empty()));
    let denial = |(digits, places): &(Digits, Places)| {
        format!("{} cannot be {}", view.list(places), view.any_of(*digits))
    };
    format!(
        "{}. {}, and with that {}, {}.",
        terms.choices(column),
        with_the_candidates(&view),
        view.digit(required.digit),
        Vec::from_iter(losses.iter().map(denial)).join("; "),
    )
}

/// That a clue cannot be filled.
pub(in crate::reason::words) fn broken(terms: &Terms<'_>, clue: ClueId) -> String {
    let view = View::new(terms, clue);
    let all = terms.matrix().geometry().digits();
    let known = (0..view.domains.len()).filter(|&place| view.domains[place] != all);
    let known: Vec<String> = known.map(|place| view.has(place, view.domains[place])).collect();
    let why = if view.clue.cells.is_empty() {
        String::new()
    } else if known.is_empty() {
        " No digits can do that.".to_owned()
    } else {
        format!(" That cannot be done where {}.", known.join("; "))
    };
    let differences = match &view.clue.test {
        Test::Relations(test) => relations::differences(&view, test),
        _ if may_fail_by_a_repeat(&view) => " Cells that see each other differ.".to_owned(),
        _ => String::new(),
    };
    format!("{}{differences}{why} So there is no solution.", view.opening())
}

/// Whether a broken clue might be filled if repeats were allowed, which its demand does not forbid.
fn may_fail_by_a_repeat(view: &View<'_>) -> bool {
    let is_out_of_reach = view.clue.as_sum().is_some_and(|(weights, total)| {
        Bounds::new(weights.to_vec(), total, |_, _| false).narrow(&view.domains).is_none()
    });
    if is_out_of_reach || matches!(view.source(), Some(Source::Cage(_))) {
        return false;
    }
    let constraints = view.terms.matrix().constraints();
    let differ = |place: usize, other: usize| match &view.clue.test {
        Test::Search(search) => search.differ(place, other),
        // Nothing else could have put a sum out of reach.
        Test::Bounds(_) => true,
        _ => constraints.share_house([place, other].map(|it| view.clue.cells[it])),
    };
    view.open
        .iter()
        .any(|&place| view.open.iter().any(|&other| place < other && differ(place, other)))
}

fn by_search(view: &View<'_>, search: &Search, after: &Domains, out: &RowSet) -> String {
    let terms = view.terms;
    let combinations = fillings::combinations(view, search);
    let lost: Digits = terms.matrix().digits_of(out.iter());
    if let Some(combinations) = combinations.as_ref().filter(|it| (it.digits & lost).is_empty()) {
        return format!("{}. {}", can_only_be(view, &combinations.text), terms.rules_out(out));
    }
    if let Some((weights, total)) = search.as_sum() {
        let bounds =
            Bounds::new(weights.to_vec(), total, |place, other| search.differ(place, other));
        if bounds.narrow(&view.domains).as_ref() == Some(after) {
            return laid_out(Some(view.opening()), &limits::clauses(view, &bounds));
        }
    }
    if let Some(ways) = fillings::in_order(view, search) {
        return format!("{}, {ways}. {}", with_the_candidates(view), terms.rules_out(out));
    }
    if let Some(clauses) = fillings::repeats(view, search, after) {
        return laid_out(Some(view.opening()), &clauses);
    }
    match combinations {
        Some(combinations) => format!(
            "{}. With the candidates left, no arrangement of those has {}.",
            can_only_be(view, &combinations.text),
            terms.any_of(out),
        ),
        None => format!(
            "{}, and no repeats where cells see each other, no arrangement has {}.",
            with_the_candidates(view),
            terms.any_of(out)
        ),
    }
}

/// The start of an argument from the candidates, up to its first comma.
fn with_the_candidates(view: &View<'_>) -> String {
    match view.source() {
        Some(cage @ Source::Cage(_)) if view.clue.as_sum().is_some() => {
            let placed = view.placed().map(|placed| format!("{placed} and ")).unwrap_or_default();
            format!("With {placed}the candidates left in {}", cage.name(view.terms.rules))
        }
        _ => format!("{} With the candidates left", setting(view)),
    }
}

/// That the open cells hold one of some `combinations`, without a full stop.
fn can_only_be(view: &View<'_>, combinations: &str) -> String {
    match (view.source(), view.placed()) {
        (Some(cage @ Source::Cage(_)), None) => {
            format!("{} can only be {combinations}", capitalised(&cage.name(view.terms.rules)))
        }
        (Some(cage @ Source::Cage(_)), Some(placed)) => {
            let cage = cage.name(view.terms.rules);
            format!("With {placed}, the rest of {cage} can only be {combinations}")
        }
        _ => format!("{} That can only be {combinations}", setting(view)),
    }
}

/// The opening, with what the rule has to add, or what its filled cells leave of a sum.
fn setting(view: &View<'_>) -> String {
    let mut text = view.opening();
    if let (Some((weights, _)), Some(left), Some(placed)) =
        (view.clue.as_sum(), view.remainder(), view.placed())
    {
        let open: Vec<_> =
            view.open.iter().map(|&place| (weights[place], view.cell(place))).collect();
        text += &format!(" With {placed}, {}.", equation(&open, left));
    } else if let Some(remark) = view.rule().and_then(|rule| rule.remark()) {
        text += &format!(" {}.", capitalised(&remark));
    }
    text
}

fn in_the_rules_words(view: &View<'_>, after: &Domains) -> Option<Vec<String>> {
    let symbols = view.terms.symbols;
    view.rule()?.account(&Narrowing {
        cells: &view.clue.cells,
        before: &view.domains,
        after,
        symbols,
    })
}

/// What comes between some text and a further sentence.
fn gap(text: &str) -> &'static str {
    if text.contains('\n') { "\n" } else { " " }
}

fn laid_out(opening: Option<String>, clauses: &[String]) -> String {
    let sentences = clauses.iter().map(|clause| format!("{}.", capitalised(clause)));
    let mut sentences = opening.into_iter().chain(sentences);
    if clauses.len() <= MOST_IN_A_PARAGRAPH {
        return sentences.collect::<Vec<_>>().join(" ");
    }
    let mut lines = Lines::default();
    lines.paragraph(sentences.next().unwrap_or_default());
    for sentence in sentences {
        lines.item(&sentence);
    }
    lines.into_text()
}
