//! Phrases that pick values of a row by their order: `the oldest`, `second from the left`, `at one
//! end`, `an odd house`.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{map, opt, value};
use nom::sequence::{preceded, terminated};
use rust_decimal::Decimal;

use super::axis::{Axis, Evidence};
use super::pieces::pieces;
use super::problem::{Outcome, Problem};
use super::reader::Reader;
use super::rows::Row;
use super::token::{Parsed, Token, Tokens, phrase, token_as};
use crate::english::lexicon::{
    BETWEEN, Class, Degree, Grade, NEAR, Property, QUANTITY, SEQUENCE, SIDEWAYS, Scale,
};
use crate::model::{Notation, Symbol};

#[derive(Clone, Copy)]
pub(super) enum Extreme {
    /// So many from one end of a scale, counting from 1.
    Nth {
        scale: &'static Scale,
        from_top: bool,
        count: usize,
    },
    /// A bare `third`, which may be a value or a count.
    Ordinal(usize),
    Middle,
    EitherEnd,
    Parity {
        is_odd: bool,
    },
}

pub(super) fn extreme<'t>(input: Tokens<'t>) -> Parsed<'t, Extreme> {
    let counted = (opt(terminated(ordinal, phrase("to|from? the?"))), superlative);
    let from_side = (
        ordinal,
        opt(token_as(|noun| noun.is_content().then_some(()))),
        phrase("from|on|to the"),
        side,
    );
    let far_side =
        alt((preceded(phrase("far|very|extreme"), side), terminated(side, phrase("most|end"))));
    let sideways = |from_top, count| Extreme::Nth { scale: &SIDEWAYS, from_top, count };
    alt((
        map(from_side, |(count, .., is_right)| sideways(is_right, count)),
        map(terminated(far_side, phrase("end?")), |is_right| sideways(is_right, 1)),
        value(Extreme::Nth { scale: &SEQUENCE, from_top: true, count: 2 }, phrase("next to last")),
        map(counted, |(count, grade)| Extreme::Nth {
            scale: grade.scale,
            from_top: grade.is_up,
            count: count.unwrap_or(1),
        }),
        map(ordinal, Extreme::Ordinal),
        value(Extreme::Middle, logical("middle center centre central")),
        value(
            Extreme::EitherEnd,
            alt((phrase("one of the ends"), phrase("either|an|the end"), one_end)),
        ),
        value(Extreme::Parity { is_odd: true }, logical("odd")),
        value(Extreme::Parity { is_odd: false }, logical("even")),
    ))
    .parse(input)
}

fn logical<'t>(words: &'static str) -> impl Fn(Tokens<'t>) -> Parsed<'t, ()> {
    token_as(move |token| (token.class == Class::Logical && token.is(words)).then_some(()))
}

fn one_end(input: Tokens<'_>) -> Parsed<'_, ()> {
    preceded(token_as(|token| (token.word == "one").then_some(())), phrase("end")).parse(input)
}

fn ordinal(input: Tokens<'_>) -> Parsed<'_, usize> {
    token_as(|token| token.ordinal?.try_into().ok().filter(|&count| count > 0))(input)
}

/// True for the right.
fn side(input: Tokens<'_>) -> Parsed<'_, bool> {
    alt((value(false, phrase("left")), value(true, phrase("right")))).parse(input)
}

/// `oldest` or `least expensive`.
fn superlative(input: Tokens<'_>) -> Parsed<'_, Grade> {
    let (rest, grade) = token_as(|token| token.grade(Degree::Superlative))(input)?;
    match token_as(|token| token.grade(Degree::Plain))(rest) {
        Ok((rest, plain)) if grade.scale.is(&QUANTITY) => {
            Ok((rest, Grade { is_up: plain.is_up == grade.is_up, ..plain }))
        }
        _ => Ok((rest, grade)),
    }
}

impl Extreme {
    fn scale(self) -> &'static Scale {
        match self {
            Self::Nth { scale, .. } => scale,
            Self::Ordinal(_) => &SEQUENCE,
            Self::EitherEnd => &NEAR,
            Self::Middle | Self::Parity { .. } => &BETWEEN,
        }
    }
}

impl Reader<'_> {
    /// The symbols that `extreme` picks. It is written as `own`, before `rest` of its phrase.
    pub fn symbols_at<'t>(
        &self,
        extreme: Extreme,
        own: Tokens<'t>,
        rest: Tokens<'t>,
        context: Tokens<'t>,
    ) -> Outcome<'t, Vec<Symbol>> {
        let place = &own[0];
        let nouns = own
            .iter()
            .chain(rest.iter().take_while(|token| token.is_content() && !token.is_finite()));
        let mut evidence = Evidence::new(extreme.scale(), place);
        evidence.attached = nouns.filter(|token| token.is_content() && !token.is("end")).collect();
        evidence.nearby = context.iter().filter(|token| token.is_content()).collect();
        let names_ordered_row = |noun: &&Token<'_>| {
            let is_another =
                |&row| !place.symbols.iter().any(|&symbol| self.setting.row_of(symbol).id == row);
            !noun.rows.is_empty()
                && noun
                    .rows
                    .iter()
                    .all(|row| is_another(row) && self.setting.row(*row).property.is_some())
        };
        if let (Extreme::Ordinal(_), [symbol]) = (extreme, &place.symbols[..])
            && !evidence.attached.iter().any(names_ordered_row)
        {
            return Ok(vec![*symbol]);
        }
        if let Extreme::Ordinal(day) = extreme
            && evidence.attached.is_empty()
            && place.text.starts_with(|c: char| c.is_ascii_digit())
            && let [row] =
                Vec::from_iter(self.setting.rows.iter().filter(|row| is_of_dates(row)))[..]
            && let [index] = showing(row, day)[..]
        {
            return Ok(vec![self.setting.puzzle.shape().symbol(row.id, index)]);
        }
        // In "the oldest player" the noun says who, and not by what.
        let says_how = |noun: &&Token<'_>| {
            noun.rows.iter().any(|&row| self.setting.row(row).property.is_some())
                || extreme.scale().is(&QUANTITY)
                || !Property::suggested_by(&noun.stem).is_empty()
        };
        evidence.attached.retain(says_how);
        let axis = self.axis(&evidence)?;
        let indexes = self.indexes_at(extreme, axis, place)?;
        if indexes.is_empty() {
            let message = format!("`{}` fits no entry of {}", place.text, axis.row.describe());
            return Err(Problem::meaning(place, message));
        }
        let shape = self.setting.puzzle.shape();
        Ok(indexes.into_iter().map(|index| shape.symbol(axis.row.id, index)).collect())
    }

    fn indexes_at<'t>(
        &self,
        extreme: Extreme,
        axis: Axis<'_>,
        place: &'t Token<'t>,
    ) -> Outcome<'t, Vec<usize>> {
        let row = axis.row;
        let mut order = row.ascending();
        if !axis.rises {
            order.reverse();
        }
        let width = order.len();
        Ok(match extreme {
            Extreme::Nth { from_top: true, count, .. } => {
                Vec::from_iter(order.into_iter().nth_back(count - 1))
            }
            Extreme::Nth { count, .. } => Vec::from_iter(order.into_iter().nth(count - 1)),
            Extreme::Ordinal(count) => {
                let is_by_value = matches!(
                    row.property,
                    Some(Property::Rank | Property::Order | Property::Level)
                );
                let is_a_date =
                    is_of_dates(row) && place.text.starts_with(|c: char| c.is_ascii_digit());
                let by_count = order.get(count - 1).copied().filter(|_| !is_by_value && !is_a_date);
                let mut options = Vec::from_iter(showing(row, count).into_iter().chain(by_count));
                options.dedup();
                if options.is_empty() {
                    return Ok(options);
                }
                vec![self.choose(options, Some(place), |options| {
                    let words =
                        Vec::from_iter(options.iter().map(|&index| &row.category.words[index][..]));
                    format!("`{}` could be {}", place.text, words.join(" or "))
                })?]
            }
            // Where the number of entries is even, two are in the middle.
            Extreme::Middle => order[(width - 1) / 2..=width / 2].to_vec(),
            Extreme::EitherEnd if width == 1 => order,
            Extreme::EitherEnd => vec![order[0], order[width - 1]],
            Extreme::Parity { is_odd } => {
                let remainder = Decimal::from(u8::from(is_odd));
                order.retain(|&index| {
                    shown_number(row, index)
                        .is_some_and(|own| own.abs() % Decimal::TWO == remainder)
                });
                order
            }
        })
    }
}

fn is_of_dates(row: &Row<'_>) -> bool {
    row.measure().is_some_and(|measure| matches!(measure.notation, Notation::Date(_)))
}

/// The indexes of the entries that show this number.
fn showing(row: &Row<'_>, number: usize) -> Vec<usize> {
    (0..row.values.len()).filter(|&index| shown_number(row, index) == Some(number.into())).collect()
}

/// The number that a reader sees in an entry. For a date, that is its day of the month.
fn shown_number(row: &Row<'_>, index: usize) -> Option<Decimal> {
    let measure = row.measure()?;
    match measure.notation {
        Notation::Number | Notation::Ordinal => Some(row.values[index] / measure.unit_size()),
        Notation::Date(_) => pieces(&row.category.words[index]).iter().find_map(|piece| {
            let day: u8 = piece.word.trim_end_matches(char::is_alphabetic).parse().ok()?;
            Some(day.into())
        }),
        _ => None,
    }
}
