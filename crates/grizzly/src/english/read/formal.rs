//! Writes a claim as a line of the grizzly language: a basic clue if one says it, and else a `?`
//! clue.

use rust_decimal::Decimal;

use super::claim::{Claim, Gap, Reading};
use super::setting::{Row, Setting};
use crate::english::lexicon::Property;
use crate::model::{CategoryId, Kind, Measure, Relation, Symbol, is_amount};

pub(super) fn formal(setting: &Setting<'_>, reading: Reading) -> String {
    let writer = Writer(setting);
    let claim = reading.into_claim();
    match writer.basic(&claim) {
        Some((kind, symbols)) => {
            let fields =
                Vec::from_iter(symbols.into_iter().map(|symbol| setting.puzzle.field(symbol)));
            format!("{} {}", kind.definition().sign, fields.join(" "))
        }
        None => format!("? {}", writer.condition(&claim)),
    }
}

struct Writer<'s>(&'s Setting<'s>);

/// Basic clues.
impl Writer<'_> {
    fn basic(&self, claim: &Claim) -> Option<(Kind, Vec<Symbol>)> {
        let shape = self.0.puzzle.shape();
        let in_one_row =
            |symbols: &[Symbol]| symbols.iter().all(|&own| shape.same_category(own, symbols[0]));
        Some(match claim {
            &Claim::Same(a, b) => (Kind::Together, vec![a, b]),
            Claim::Not(inner) => match **inner {
                Claim::Same(a, b) => (Kind::Apart, vec![a, b]),
                _ => return None,
            },
            Claim::Different(symbols) => (Kind::Apart, symbols.clone()),
            Claim::Paired(symbols) => (Kind::Paired, symbols.to_vec()),
            Claim::AtMostOneShared(symbols) => (Kind::AtMostOneShared, symbols.clone()),
            Claim::Among(symbol, others) if in_one_row(others) => {
                (Kind::OneOf, [&[*symbol], &others[..]].concat())
            }
            Claim::Count(Relation::Equal, 1, parts) => (Kind::OneOf, shared_first(parts)?),
            Claim::Any(parts) => (
                Kind::OneOf,
                shared_first(parts)
                    .filter(|symbols| in_one_row(&symbols[1..]) && all_differ(&symbols[1..]))?,
            ),
            Claim::Count(Relation::AtMost, 1, parts) => (
                Kind::AtMostOnePair,
                parts.iter().map(Claim::pair).collect::<Option<Vec<_>>>()?.concat(),
            ),
            Claim::All(_) => match Reading::from(claim.clone()).split() {
                (mut sets, others) if sets.len() == 1 && others.is_empty() => {
                    (Kind::Together, sets.remove(0))
                }
                _ => return None,
            },
            &Claim::Compare(row, [a, b], gap) if self.is_by_position(self.0.row(row), gap) => {
                match gap {
                    Gap::Less => (Kind::Left, vec![a, b]),
                    Gap::Greater => (Kind::Right, vec![a, b]),
                    Gap::Next => (Kind::DirectlyLeft, vec![b, a]),
                    Gap::Neighbours => (Kind::Adjacent, vec![a, b]),
                    _ => return None,
                }
            }
            _ => return None,
        })
    }

    /// Whether left and right say it. For prices they would, but a reader could not see that.
    fn is_by_position(&self, row: &Row<'_>, gap: Gap) -> bool {
        let is_of_places = row.property.is_none_or(|own| own == Property::Place);
        row.id == CategoryId::FIRST
            && row.values.is_sorted()
            && (is_of_places || matches!(gap, Gap::Next | Gap::Neighbours))
    }
}

/// `a b c` for "a goes with b" and "a goes with c".
fn shared_first(parts: &[Claim]) -> Option<Vec<Symbol>> {
    let shared = Claim::shared_symbol(parts)?;
    let others = parts.iter().filter_map(Claim::pair).map(|[a, b]| if a == shared { b } else { a });
    Some([shared].into_iter().chain(others).collect())
}

fn all_differ(symbols: &[Symbol]) -> bool {
    (0..symbols.len()).all(|index| !symbols[..index].contains(&symbols[index]))
}

/// Conditions.
impl Writer<'_> {
    fn condition(&self, claim: &Claim) -> String {
        let symbol = |symbol| self.0.puzzle.field_in_expression(symbol);
        let same = |a, b| Claim::Same(a, b);
        match claim {
            &Claim::Same(a, b) => format!("{} = {}", symbol(a), symbol(b)),
            Claim::Not(inner) => match **inner {
                Claim::Same(a, b) => format!("{} != {}", symbol(a), symbol(b)),
                _ => format!("not ({})", self.condition(inner)),
            },
            Claim::All(parts) => self.joined(parts, " and "),
            Claim::Any(parts) => match &parts[..] {
                [Claim::Not(premise), conclusion] => {
                    format!("if {} then {}", self.part(premise), self.part(conclusion))
                }
                _ => self.joined(parts, " or "),
            },
            Claim::Count(relation, count, parts) => {
                let parts = Vec::from_iter(parts.iter().map(|part| self.condition(part)));
                format!("count({}) {} {count}", parts.join(", "), sign(*relation))
            }
            &Claim::Compare(row, pair, gap) => self.comparison(self.0.row(row), pair, gap),
            &Claim::Ascending(row, symbols) => {
                symbols.map(|own| self.ordered(self.0.row(row), own)).join(" < ")
            }
            Claim::Among(one, others) => {
                self.condition(&Claim::any(others.iter().map(|&other| same(*one, other)).collect()))
            }
            Claim::Different(symbols) => {
                let pairs = (0..symbols.len()).flat_map(|later| {
                    (0..later).map(move |earlier| same(symbols[earlier], symbols[later]))
                });
                self.condition(&Claim::all(pairs.map(Claim::negated).collect()))
            }
            &Claim::Paired([a, b, c, d]) => {
                let ways = [[c, d], [d, c]]
                    .map(|[first, second]| Claim::All(vec![same(a, first), same(b, second)]));
                self.condition(&Claim::All(vec![same(a, b).negated(), Claim::Any(ways.into())]))
            }
            Claim::AtMostOneShared(symbols) => {
                // Each shared individual is counted at the second symbol that it has.
                let is_second = |index: usize| {
                    Claim::Count(
                        Relation::Equal,
                        1,
                        symbols[..index].iter().map(|&other| same(other, symbols[index])).collect(),
                    )
                };
                self.condition(&Claim::Count(
                    Relation::AtMost,
                    1,
                    (1..symbols.len()).map(is_second).collect(),
                ))
            }
        }
    }

    fn joined(&self, parts: &[Claim], word: &str) -> String {
        if parts.is_empty() {
            return "0 = 0".to_owned();
        }
        Vec::from_iter(parts.iter().map(|part| self.part(part))).join(word)
    }

    /// In parentheses, unless it is one comparison.
    fn part(&self, claim: &Claim) -> String {
        let text = self.condition(claim);
        let is_one_comparison = match claim {
            Claim::Compare(row, _, gap) => {
                !matches!(gap, Gap::Next | Gap::Neighbours) || self.0.row(*row).step().is_some()
            }
            claim => matches!(
                claim,
                Claim::Same(..) | Claim::Not(_) | Claim::Ascending(..) | Claim::Count(..)
            ),
        };
        if is_one_comparison { text } else { format!("({text})") }
    }

    fn comparison(&self, row: &Row<'_>, pair: [Symbol; 2], gap: Gap) -> String {
        let in_order = |relation| {
            let [a, b] = pair.map(|symbol| self.ordered(row, symbol));
            format!("{a} {} {b}", sign(relation))
        };
        match (gap, row.step()) {
            (Gap::Greater, _) => in_order(Relation::Greater),
            (Gap::Less, _) => in_order(Relation::Less),
            (Gap::Difference(relation, amount), _) if amount.is_zero() => in_order(relation),
            (Gap::Difference(relation, amount), _) => {
                let [a, b, amount] = self
                    .with_unit(row, pair, amount)
                    .unwrap_or_else(|| self.as_numbers(row, pair, amount));
                format!("{a} {} {b} + {amount}", sign(relation))
            }
            (Gap::Distance(relation, amount), _) => {
                let [a, b, amount] = self
                    .with_unit(row, pair, amount)
                    .filter(|_| !has_plain_values(row))
                    .unwrap_or_else(|| self.as_numbers(row, pair, amount));
                format!("abs({a} - {b}) {} {amount}", sign(relation))
            }
            (Gap::Times(factor), _) => {
                let [a, b] = pair.map(|symbol| self.number(row, symbol));
                format!("{a} = {} * {b}", factor.normalize())
            }
            (Gap::Next, Some(step)) => {
                self.comparison(row, pair, Gap::Difference(Relation::Equal, step))
            }
            (Gap::Neighbours, Some(step)) => {
                self.comparison(row, pair, Gap::Distance(Relation::Equal, step))
            }
            (Gap::Next, None) => self.condition(&Claim::any(self.steps_up(row, pair))),
            (Gap::Neighbours, None) => {
                let [a, b] = pair;
                let ways = [self.steps_up(row, [a, b]), self.steps_up(row, [b, a])].concat();
                self.condition(&Claim::any(ways))
            }
        }
    }

    /// The terms of two symbols, and an `amount` with its unit, if the row has one.
    fn with_unit(
        &self,
        row: &Row<'_>,
        [a, b]: [Symbol; 2],
        amount: Decimal,
    ) -> Option<[String; 3]> {
        let amount = row.measure()?.formal_amount(amount)?;
        Some([self.entry(row, a), self.entry(row, b), amount])
    }

    /// The same as plain numbers.
    fn as_numbers(&self, row: &Row<'_>, [a, b]: [Symbol; 2], amount: Decimal) -> [String; 3] {
        let unit_size = row.measure().map_or(Decimal::ONE, Measure::unit_size);
        // The parser refuses a number as long as the greatest.
        let count = amount.checked_div(unit_size).unwrap_or(Decimal::MAX);
        [self.number(row, a), self.number(row, b), count.normalize().to_string()]
    }

    /// Each way for `high` to have the next value up from that of `low`.
    fn steps_up(&self, row: &Row<'_>, [high, low]: [Symbol; 2]) -> Vec<Claim> {
        let entry = |index| self.0.puzzle.shape().symbol(row.id, index);
        let way = |step: &[usize]| {
            Claim::All(vec![Claim::Same(low, entry(step[0])), Claim::Same(high, entry(step[1]))])
        };
        row.ascending().windows(2).map(way).collect()
    }

    /// `price(Ann)`.
    fn entry(&self, row: &Row<'_>, symbol: Symbol) -> String {
        let name = self.0.puzzle.row_in_expression(row.id);
        format!("{name}({})", self.0.puzzle.field_in_expression(symbol))
    }

    /// The same, or only `Ann` where that is the same and is as clear.
    fn shortest_entry(&self, row: &Row<'_>, symbol: Symbol) -> String {
        let is_position =
            row.id == CategoryId::FIRST && row.property.is_none_or(|own| own == Property::Place);
        if is_position && !is_amount(self.0.puzzle.word(symbol)) {
            self.0.puzzle.field_in_expression(symbol)
        } else {
            self.entry(row, symbol)
        }
    }

    /// A term whose order is that of the row's real values.
    fn ordered(&self, row: &Row<'_>, symbol: Symbol) -> String {
        let bare = &row.category.values.scaled;
        let is_in_order = row.ascending().windows(2).all(|pair| bare[pair[0]] < bare[pair[1]]);
        if is_in_order {
            self.shortest_entry(row, symbol)
        } else {
            format!("value({})", self.entry(row, symbol))
        }
    }

    /// A term that is the real value, as a plain number in the row's unit.
    fn number(&self, row: &Row<'_>, symbol: Symbol) -> String {
        if has_plain_values(row) {
            self.shortest_entry(row, symbol)
        } else {
            format!("value({})", self.entry(row, symbol))
        }
    }
}

/// Whether bare numbers in `?` clues go by the row's real values.
fn has_plain_values(row: &Row<'_>) -> bool {
    row.measure().is_none() || row.category.has_plain_real_values()
}

fn sign(relation: Relation) -> &'static str {
    match relation {
        Relation::Equal => "=",
        Relation::Unequal => "!=",
        Relation::Less => "<",
        Relation::AtMost => "<=",
        Relation::Greater => ">",
        Relation::AtLeast => ">=",
    }
}
