//! Words the `?` clues of the usual shapes: a comparison of two symbols, or a list of those.
//! English has no parentheses, so anything deeper is left as it is written.

use super::gap::{Comparison, Gap, gaps_like};
use super::voice::Voice;
use crate::model::{Condition, Junction, Relation, Term, number_in_words};

/// A sentence without its full stop, if the condition has one of the usual shapes.
pub(super) fn condition(condition: &Condition, voice: &Voice<'_>) -> Option<String> {
    let one = |part: &Condition| comparison(part, voice);
    let each = |parts: &[Condition]| parts.iter().map(one).collect::<Option<Vec<String>>>();
    let of_these = |how_many: &str, parts: &[Condition]| {
        let verb = if how_many.ends_with("one") { "is" } else { "are" };
        Some(format!("Of these, {how_many} {verb} true: {}", each(parts)?.join("; ")))
    };
    match condition {
        Condition::Join(Junction::And, parts) => Some(each(parts)?.join("; and ")),
        Condition::Join(Junction::Or, parts) => match &parts[..] {
            [Condition::Not(premise), conclusion] => {
                Some(format!("If {}, then {}", one(premise)?, one(conclusion)?))
            }
            _ => between(parts, voice).or_else(|| of_these("at least one", parts)),
        },
        Condition::Join(Junction::Xor, parts) if parts.len() == 2 => of_these("exactly one", parts),
        Condition::Not(inner) => Some(format!("It is not true that {}", one(inner)?)),
        Condition::Compare(Term::Count(parts), rest) => {
            let [(relation, Term::Constant(count @ 1..))] = rest[..] else { return None };
            let bound = match relation {
                Relation::Equal => "exactly",
                Relation::AtMost => "at most",
                Relation::AtLeast => "at least",
                _ => return None,
            };
            of_these(&format!("{bound} {}", number_in_words(count.try_into().ok()?)), parts)
        }
        _ => one(condition),
    }
}

/// For `a < b < c` and `c < b < a`.
fn between(parts: &[Condition], voice: &Voice<'_>) -> Option<String> {
    let [Condition::Compare(a, forwards), Condition::Compare(c, backwards)] = parts else {
        return None;
    };
    let mut links = Vec::new();
    for (first, rest) in [(a, forwards), (c, backwards)] {
        let [(Relation::Less, middle), (Relation::Less, last)] = &rest[..] else { return None };
        links.push(Comparison::new(voice.puzzle, [first, middle], Relation::Less)?);
        links.push(Comparison::new(voice.puzzle, [middle, last], Relation::Less)?);
    }
    let (&[a, b], &[_, c]) = (&links[0].symbols[..], &links[1].symbols[..]) else { return None };
    let row = links[0].row;
    let mut expected = links.iter().zip([[a, b], [b, c], [c, b], [b, a]]);
    if !expected.all(|(link, symbols)| link.row == row && link.symbols == symbols) {
        return None;
    }
    let order = voice.orders(row).find(|order| {
        [true, false].into_iter().any(|is_greater| {
            links.iter().all(|link| {
                let gaps = gaps_like(&order.values, &|a, b| link.holds(a, b));
                gaps.contains(&Gap::Beyond { is_greater })
            })
        })
    })?;
    Some(order.between([a, b, c]))
}

fn comparison(condition: &Condition, voice: &Voice<'_>) -> Option<String> {
    let Condition::Compare(left, rest) = condition else { return None };
    let [(relation, right)] = &rest[..] else { return None };
    let comparison = Comparison::new(voice.puzzle, [left, right], *relation)?;
    let shape = voice.puzzle.shape();
    let indexes = || 0..shape.width;
    let &[a, b] = &comparison.symbols[..] else {
        // Such as `Ann = 2`: one entry fits, or all but one do.
        return [true, false].into_iter().find_map(|is_true| {
            let mut fitting = indexes().filter(|&index| comparison.holds(index, index) == is_true);
            let only = fitting.next().filter(|_| fitting.next().is_none())?;
            Some(voice.pairs(comparison.symbols[0], shape.symbol(comparison.row, only), is_true))
        });
    };
    let says_together = |is_true: bool| {
        indexes().all(|x| indexes().all(|y| comparison.holds(x, y) == ((x == y) == is_true)))
    };
    match [true, false].into_iter().find(|&is_true| says_together(is_true)) {
        Some(is_true) => Some(voice.pairs(a, b, is_true)),
        None => voice.compares(comparison.row, [a, b], &|x, y| comparison.holds(x, y)),
    }
}
