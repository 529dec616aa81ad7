//! Words the `?` clues of the usual shapes: a comparison of two symbols, or a list of those.
//! English has no parentheses, so anything deeper is left as it is written.

use super::basic::basic;
use super::voice::{Voice, in_words};
use crate::model::{
    CategoryId, Condition, Decimal, Junction, Kind, Measure, Notation, Operator, Relation, Symbol,
    Term,
};

/// The second of `symbols` lies between the others.
pub(crate) fn between(symbols: [Symbol; 3], voice: &impl Voice) -> String {
    let [a, middle, b] = symbols.map(|symbol| voice.who(symbol));
    format!("{middle} {} somewhere between {a} and {b}", voice.verb())
}

/// For a `distance` of two or more.
pub(crate) fn distance(a: Symbol, b: Symbol, distance: usize, voice: &impl Voice) -> String {
    let places = |count: usize| format!("{} {}", in_words(count), voice.places(count));
    let both = format!("{} and {}", voice.who(a), voice.who(b));
    format!(
        "{both} are exactly {} apart, with {} between them",
        places(distance),
        places(distance - 1)
    )
}

/// The value in `row` is greater for the first of `symbols`. `scaled` is as that row's values are.
pub(crate) fn difference(
    row: CategoryId,
    symbols: [Symbol; 2],
    scaled: i128,
    voice: &impl Voice,
) -> String {
    let row = voice.puzzle().category(row);
    let amount = Decimal { scaled, places: row.values.places };
    let quantity = row.name.as_deref().unwrap_or("value");
    let [greater, lesser] = symbols.map(|symbol| voice.who(symbol));
    format!("{greater}'s {quantity} is exactly {amount} more than {lesser}'s")
}

/// A sentence without its full stop, if the condition has one of the usual shapes.
pub(super) fn condition(condition: &Condition, voice: &impl Voice) -> Option<String> {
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
            _ => in_between(parts, voice).or_else(|| of_these("at least one", parts)),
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
            of_these(&format!("{bound} {}", in_words(count.try_into().ok()?)), parts)
        }
        _ => one(condition),
    }
}

/// For `a < b < c` and `c < b < a`.
fn in_between(parts: &[Condition], voice: &impl Voice) -> Option<String> {
    let chain = |part: &Condition| {
        let Condition::Compare(a, rest) = part else { return None };
        let [(Relation::Less, b), (Relation::Less, c)] = &rest[..] else { return None };
        Some([place_of(a)?, place_of(b)?, place_of(c)?])
    };
    let [forwards, backwards] = parts else { return None };
    let [a, b, c] = chain(forwards)?;
    (chain(backwards)? == [c, b, a] && ascends(voice)).then(|| between([a, b, c], voice))
}

fn comparison(condition: &Condition, voice: &impl Voice) -> Option<String> {
    let Condition::Compare(left, rest) = condition else { return None };
    let [(relation, right)] = &rest[..] else { return None };
    let of_places = comparison_of_places(left, *relation, right, voice);
    let of_real_values = || comparison_of_real_values(left, *relation, right, voice);
    of_places.or_else(of_real_values).or_else(|| match relation {
        Relation::Equal => gap(left, right, voice),
        Relation::Less => comparison_of_amounts(left, "less", right, voice),
        Relation::Greater => comparison_of_amounts(left, "more", right, voice),
        _ => None,
    })
}

/// For `Ann < Ben`, or `Ann = 2`.
fn comparison_of_places(
    left: &Term,
    relation: Relation,
    right: &Term,
    voice: &impl Voice,
) -> Option<String> {
    let puzzle = voice.puzzle();
    let with_value = || {
        let value = constant(right)?;
        let values = &puzzle.category(CategoryId::FIRST).values.scaled;
        let index = values.iter().position(|&own| own == value)?;
        Some(puzzle.shape().symbol(CategoryId::FIRST, index))
    };
    let kind = match relation {
        Relation::Equal => Kind::Together,
        Relation::Unequal => Kind::Apart,
        Relation::Less if ascends(voice) => Kind::Left,
        Relation::Greater if ascends(voice) => Kind::Right,
        _ => return None,
    };
    basic(kind, &[place_of(left)?, place_of(right).or_else(with_value)?], voice)
}

/// For `Ann = Ben + 40 minutes`, `abs(Ann - Ben) = 2 days` and `value(Ann) < value(Ben)`.
fn comparison_of_real_values(
    left: &Term,
    relation: Relation,
    right: &Term,
    voice: &impl Voice,
) -> Option<String> {
    let shifted = |operator| operands(right, operator).filter(|_| relation == Relation::Equal);
    if let Term::Abs(inner) = left {
        let (a, b) = operands(inner, Operator::Subtract).filter(|_| relation == Relation::Equal)?;
        let pair = RealPair::of(a, b, voice)?;
        Some(format!(
            "{} and {} are exactly {} apart",
            pair.first,
            pair.second,
            pair.amount(right)?
        ))
    } else if let Some((base, amount)) = shifted(Operator::Add) {
        let pair = RealPair::of(left, base, voice)?;
        pair.sentence(&format!("exactly {} ", pair.amount(amount)?), Relation::Greater)
    } else if let Some((base, amount)) = shifted(Operator::Subtract) {
        let pair = RealPair::of(left, base, voice)?;
        pair.sentence(&format!("exactly {} ", pair.amount(amount)?), Relation::Less)
    } else {
        RealPair::of(left, right, voice)?.sentence("", relation)
    }
}

/// The real values of two symbols in one row, which holds neither.
struct RealPair<'p> {
    measure: &'p Measure,
    /// "Ann's price".
    first: String,
    /// "Ben's".
    second: String,
}

impl<'p> RealPair<'p> {
    fn of(left: &Term, right: &Term, voice: &'p impl Voice) -> Option<Self> {
        let &Term::Real { category: row, symbol: a } = left else { return None };
        let &Term::Real { category: other_row, symbol: b } = right else { return None };
        let puzzle = voice.puzzle();
        if row != other_row || [a, b].iter().any(|&own| puzzle.shape().category_of(own) == row) {
            return None;
        }
        let measure = puzzle.category(row).measure.as_ref()?;
        let noun = match (puzzle.category(row).name.as_deref(), measure.notation) {
            (Some(name), _) => name,
            (None, Notation::Clock) => "time",
            (None, Notation::Date(_) | Notation::Weekday) => "day",
            (None, Notation::Month) => "month",
            (None, Notation::Season) => "season",
            (None, Notation::Ordinal) => "place",
            // Among several rows of numbers, "value" would not say which is meant.
            (None, Notation::Number) => (row == CategoryId::FIRST).then_some("value")?,
        };
        let first = format!("{}'s {noun}", voice.who(a));
        Some(Self { measure, first, second: format!("{}'s", voice.who(b)) })
    }

    /// A positive difference of the two, with its unit.
    fn amount(&self, term: &Term) -> Option<String> {
        self.measure.whole_in_words(constant(term).filter(|&amount| amount > 0)?)
    }

    /// `how_much` is empty, or ends in a space.
    fn sentence(&self, how_much: &str, relation: Relation) -> Option<String> {
        let direction = match (relation, self.measure.notation == Notation::Number) {
            (Relation::Less, true) => "less than",
            (Relation::Less, false) => "before",
            (Relation::Greater, true) => "more than",
            (Relation::Greater, false) => "after",
            _ => return None,
        };
        Some(format!("{} is {how_much}{direction} {}", self.first, self.second))
    }
}

/// For `fee(Ann) < fee(Ben)`. `how` is "less" or "more".
fn comparison_of_amounts(
    left: &Term,
    how: &str,
    right: &Term,
    voice: &impl Voice,
) -> Option<String> {
    let (row, [a, b]) = amounts(left, right, voice)?;
    let quantity = voice.puzzle().category(row).name.as_deref()?;
    Some(format!("{}'s {quantity} is {how} than {}'s", voice.who(a), voice.who(b)))
}

/// The row and the symbols of terms such as `fee(Ann)` and `fee(Ben)`, if that row is of numbers.
fn amounts(left: &Term, right: &Term, voice: &impl Voice) -> Option<(CategoryId, [Symbol; 2])> {
    let &Term::Entry { category: row, symbol: a } = left else { return None };
    let &Term::Entry { category: other_row, symbol: b } = right else { return None };
    let puzzle = voice.puzzle();
    let is_amount_itself = [a, b].iter().any(|&symbol| puzzle.shape().category_of(symbol) == row);
    let is_fit = row == other_row && puzzle.category(row).values.is_exact && !is_amount_itself;
    is_fit.then_some((row, [a, b]))
}

/// For `abs(Ann - Ben) = 2`, or `fee(Ann) = fee(Ben) + 3`.
fn gap(left: &Term, right: &Term, voice: &impl Voice) -> Option<String> {
    let puzzle = voice.puzzle();
    if let Term::Abs(inner) = left {
        let (a, b) = operands(inner, Operator::Subtract)?;
        let pair = [place_of(a)?, place_of(b)?];
        let values = &puzzle.category(CategoryId::FIRST).values.scaled;
        let counts_from_one = values.iter().zip(1..).all(|(&value, count)| value == count);
        return match usize::try_from(constant(right)?).ok().filter(|_| counts_from_one)? {
            0 => None,
            1 => basic(Kind::Adjacent, &pair, voice),
            far => Some(distance(pair[0], pair[1], far, voice)),
        };
    }
    let (base, amount) = operands(right, Operator::Add)?;
    let (row, symbols) = amounts(left, base, voice)?;
    let amount = constant(amount).filter(|&amount| amount > 0)?;
    Some(difference(row, symbols, amount, voice))
}

/// Whether a lower value of the first row is always further left.
fn ascends(voice: &impl Voice) -> bool {
    voice.puzzle().category(CategoryId::FIRST).values.scaled.is_sorted()
}

/// The symbol whose value in the first row `term` is.
fn place_of(term: &Term) -> Option<Symbol> {
    match *term {
        Term::Entry { category: CategoryId::FIRST, symbol } => Some(symbol),
        _ => None,
    }
}

/// The parser multiplies a number, to give it the decimal places of what it is compared with.
fn constant(term: &Term) -> Option<i128> {
    if let Term::Constant(value) = term {
        return Some(*value);
    }
    let (value, scale) = operands(term, Operator::Multiply)?;
    constant(value)?.checked_mul(constant(scale)?)
}

/// Both sides of a term that is just one use of `operator`.
fn operands(term: &Term, operator: Operator) -> Option<(&Term, &Term)> {
    let Term::Fold(first, rest) = term else { return None };
    let [(own, second)] = &rest[..] else { return None };
    (*own == operator).then_some((first, second))
}
