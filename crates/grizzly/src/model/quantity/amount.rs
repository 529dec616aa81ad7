//! A number with its unit: `$1.50`, `50p`, `a half-hour`, `5 ft 10 in`.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{one_of, space0};
use nom::combinator::{map_opt, opt, recognize, value, verify};
use nom::sequence::preceded;
use rust_decimal::Decimal;

use super::numeral::{MINUS_SIGNS, and_a_part, cardinal};
use super::spelling::{Read, gap, next_word, word};
use super::unit::{Dimension, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Amount {
    pub number: Decimal,
    /// How the table of units spells its unit. Only a row can say whether `pounds` are money.
    spelling: Option<&'static str>,
}

impl Amount {
    /// The amount at the start of `text`, with or without a unit, and the text after it.
    pub fn read(text: &str) -> Option<(Self, &str)> {
        let (rest, amount) =
            alt((with_currency_sign, abbreviated, with_units, plain)).parse(text).ok()?;
        Some((amount, rest))
    }

    /// One of the unit that `word` names, as in "the day after".
    pub fn one(word: &str) -> Option<Self> {
        let (spelling, _) = Unit::read(word).filter(|(_, rest)| rest.is_empty())?;
        Some(Self { number: Decimal::ONE, spelling: Some(spelling) })
    }

    pub fn has_unit(&self) -> bool {
        self.spelling.is_some()
    }

    /// Whether both have the same unit, or neither has any.
    pub(super) fn has_unit_of(&self, other: &Self) -> bool {
        self.units().eq(other.units())
    }

    /// What it may measure, the likeliest first.
    pub fn dimensions(&self) -> impl Iterator<Item = Dimension> {
        self.units().map(|unit| unit.dimension)
    }

    /// In the base unit of `dimension`, if it has a unit of that.
    pub fn in_base_unit(&self, dimension: Dimension) -> Option<Decimal> {
        self.number.checked_mul(self.unit_of(dimension)?.size())
    }

    pub(super) fn unit_of(&self, dimension: Dimension) -> Option<&'static Unit> {
        self.units().find(|unit| unit.dimension == dimension)
    }

    fn units(&self) -> impl Iterator<Item = &'static Unit> {
        self.spelling.into_iter().flat_map(Unit::spelt)
    }

    /// `90 minutes`, for `1 hour` and `30 minutes`.
    fn plus_smaller(self, smaller: Self) -> Option<Self> {
        let dimension = self.dimensions().find(|&own| smaller.unit_of(own).is_some())?;
        let larger_size = self.unit_of(dimension)?.size();
        let ratio = larger_size / smaller.unit_of(dimension)?.size();
        let is_a_part = ratio.is_integer()
            && ratio > Decimal::ONE
            && (Decimal::ZERO..ratio).contains(&smaller.number);
        let number = self.number.checked_mul(ratio)?.checked_add(smaller.number)?;
        is_a_part.then_some(Self { number, ..smaller })
    }
}

fn plain(input: &str) -> Read<'_, Amount> {
    cardinal.map(|number| Amount { number, spelling: None }).parse(input)
}

/// `40k` or `1.2M`. A small `m` is a metre.
fn abbreviated(input: &str) -> Read<'_, Amount> {
    let scale =
        alt((value(1_000, word("k")), value(1_000_000, verify(word("m"), |m: &str| m == "M"))));
    map_opt((cardinal, scale), |(number, scale)| {
        Some(Amount { number: number.checked_mul(scale.into())?, spelling: None })
    })
    .parse(input)
}

/// `$1.50`, `-$2` or `£5k`.
fn with_currency_sign(input: &str) -> Read<'_, Amount> {
    let scale = alt((value(1_000, word("k")), value(1_000_000, word("m"))));
    let parts =
        (opt(one_of(MINUS_SIGNS)), recognize(one_of("$£€¥₹")), space0, cardinal, opt(scale));
    map_opt(parts, |(minus, sign, _, number, scale)| {
        let size = number.checked_mul(scale.unwrap_or(1).into())?;
        let number = if minus.is_some() { -size } else { size };
        Some(Amount { number, ..Amount::one(sign)? })
    })
    .parse(input)
}

/// `2 weeks`, `1 hour and 30 minutes` or `an hour and a half`.
fn with_units(input: &str) -> Read<'_, Amount> {
    let (mut rest, mut total) = with_one_unit(input)?;
    // A sign is for all the parts together, even in `-0 hours 30 minutes`.
    total.number = total.number.abs();
    while let Ok((after, part)) = preceded((opt(next_word("and")), gap), with_one_unit).parse(rest)
        && let Some(sum) = total.plus_smaller(part)
    {
        total = sum;
        rest = after;
    }
    let (rest, part) = opt(and_a_part).parse(rest)?;
    total.number = total.number.saturating_add(part.unwrap_or_default());
    if input.starts_with(|c: char| MINUS_SIGNS.contains(c)) {
        total.number = -total.number;
    }
    Ok((rest, total))
}

fn with_one_unit(input: &str) -> Read<'_, Amount> {
    let article = value(Decimal::ONE, word("a an"));
    let (rest, number) = alt((cardinal, article)).parse(input)?;
    let (rest, space) = gap(rest)?;
    let is_in_figures = !input.starts_with(char::is_alphabetic);
    let is_meant = |&(spelling, after): &(&str, &str)| match spelling {
        // These are more often a preposition and quotation marks.
        "in" => is_in_figures && (space.is_empty() || !after.starts_with(' ')),
        "'" | "’" | "\"" | "”" => is_in_figures && space.is_empty(),
        _ => is_in_figures || spelling.len() > 1,
    };
    let (spelling, rest) = Unit::read(rest).filter(is_meant).ok_or(nom::Err::Error(()))?;
    Ok((rest, Amount { number, spelling: Some(spelling) }))
}
