//! Phrases that pick entries of a row by their order: `the oldest`, `second from the left`, `at one
//! end`, `an odd house`.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{map, opt, peek, value};
use nom::sequence::{preceded, terminated};
use rust_decimal::Decimal;

use super::link::{Direction, graded_direction};
use crate::english::lexicon::{
    BETWEEN, Class, Degree, NEAR, Property, QUANTITY, SEQUENCE, SIDEWAYS, Scale,
};
use crate::english::read::axis::{Axis, Evidence, times_named};
use crate::english::read::pieces::pieces;
use crate::english::read::problem::{Outcome, Problem};
use crate::english::read::reader::Reader;
use crate::english::read::setting::Row;
use crate::english::read::token::{Parsed, Token, Tokens, phrase, token_as};
use crate::model::{Notation, Symbol};

#[derive(Clone, Copy)]
pub(crate) enum Extreme {
    /// So many from the end of a scale that the direction leads to, counting from 1.
    Nth {
        end: Direction,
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

pub(super) fn extreme(input: Tokens<'_>) -> Parsed<'_, Extreme> {
    let nth = |end, count| Extreme::Nth { end, count };
    let noun = token_as(|word| word.is_content().then_some(()));
    let from_side = (ordinal, opt(noun), phrase("from|on|to the"), alt((side, top_or_bottom)));
    let far_side =
        alt((preceded(phrase("far|very|extreme"), side), terminated(side, phrase("most|end"))));
    let counted =
        (opt(terminated(ordinal, phrase("to|from? the?"))), graded_direction(Degree::Superlative));
    let one_end = preceded(token_as(|word| (word.word == "one").then_some(())), phrase("end"));
    alt((
        map(from_side, |(count, .., end)| nth(end, count)),
        map(terminated(far_side, phrase("end?")), |end| nth(end, 1)),
        value(nth(Direction { scale: &SEQUENCE, is_up: true }, 2), phrase("next to last")),
        map(counted, |(count, end)| nth(end, count.unwrap_or(1))),
        map(ordinal, Extreme::Ordinal),
        value(Extreme::Middle, logical("middle center centre central")),
        value(
            Extreme::EitherEnd,
            alt((phrase("one? of? the ends"), phrase("either|an|the end"), one_end)),
        ),
        value(Extreme::Parity { is_odd: true }, logical("odd")),
        // Nobody who "broke even" has an even number.
        value(
            Extreme::Parity { is_odd: false },
            terminated(logical("even"), peek(token_as(|noun| noun.is_content().then_some(())))),
        ),
    ))
    .parse(input)
}

fn logical<'t>(words: &'static str) -> impl Fn(Tokens<'t>) -> Parsed<'t, ()> {
    token_as(move |token| (token.class == Class::Logical && token.is(words)).then_some(()))
}

fn ordinal(input: Tokens<'_>) -> Parsed<'_, usize> {
    token_as(|token| token.ordinal?.try_into().ok().filter(|&count| count > 0))(input)
}

fn side(input: Tokens<'_>) -> Parsed<'_, Direction> {
    let is_right = alt((value(false, phrase("left")), value(true, phrase("right"))));
    map(is_right, |is_up| Direction { scale: &SIDEWAYS, is_up }).parse(input)
}

fn top_or_bottom(input: Tokens<'_>) -> Parsed<'_, Direction> {
    preceded(peek(phrase("top|bottom")), graded_direction(Degree::Superlative)).parse(input)
}

impl Extreme {
    fn scale(self) -> &'static Scale {
        match self {
            Self::Nth { end, .. } => end.scale,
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
        let place = own.iter().find(|word| word.class != Class::Determiner).unwrap_or(&own[0]);
        let following = rest.iter().take_while(|word| word.is_content() && !word.is_finite());
        let nouns = Vec::from_iter(
            own.iter().chain(following).filter(|word| word.is_content() && !word.is("end")),
        );
        if let Extreme::Ordinal(number) = extreme
            && let Some(symbol) = self.entry_written_as(place, number, &nouns)
        {
            return Ok(vec![symbol]);
        }
        // In "the oldest player" the noun says who, and not by what.
        let says_by_what = |noun: &&Token<'_>| {
            extreme.scale().is(&QUANTITY)
                || self.setting.any_is_ordered(&noun.rows)
                || !Property::suggested_by(&noun.stem).is_empty()
        };
        let mut evidence = Evidence::new(extreme.scale(), place);
        evidence.attached = nouns.into_iter().filter(says_by_what).collect();
        evidence.nearby = context.iter().filter(|word| word.is_content()).collect();
        let axis = self.axis(&evidence)?;
        // "A second home" is not the 2 in a row of wins.
        let is_unnamed_count = axis.row.property == Some(Property::Count)
            && times_named(axis.row, &evidence.attached) == 0;
        if is_unnamed_count && extreme.scale().is(&SEQUENCE) {
            return Err(Problem::unaccounted(place));
        }
        let indexes = self.indexes_at(extreme, axis, place)?;
        if indexes.is_empty() {
            let message = format!("`{}` fits no entry of {}", place.text, axis.row.describe());
            return Err(Problem::meaning(place, message));
        }
        let shape = self.setting.puzzle.shape();
        Ok(indexes.into_iter().map(|index| shape.symbol(axis.row.id, index)).collect())
    }

    /// The one entry that an `ordinal` plainly is: `third` itself, or a date for `the 3rd`.
    fn entry_written_as(
        &self,
        ordinal: &Token<'_>,
        number: usize,
        nouns: &[&Token<'_>],
    ) -> Option<Symbol> {
        if let [symbol] = ordinal.symbols[..] {
            let own_row = self.setting.row_of(symbol).id;
            let names_another = |noun: &&Token<'_>| {
                !noun.rows.contains(&own_row) && self.setting.any_is_ordered(&noun.rows)
            };
            return (!nouns.iter().any(names_another)).then_some(symbol);
        }
        let rows_of_dates = Vec::from_iter(self.setting.rows.iter().filter(|row| is_of_dates(row)));
        let [row] = rows_of_dates[..] else { return None };
        let [index] = showing(row, number)[..] else { return None };
        (nouns.is_empty() && is_in_figures(ordinal))
            .then(|| self.setting.puzzle.shape().symbol(row.id, index))
    }

    fn indexes_at<'t>(
        &self,
        extreme: Extreme,
        axis: Axis<'_>,
        place: &Token<'t>,
    ) -> Outcome<'t, Vec<usize>> {
        let mut order = axis.row.ascending();
        if !axis.rises {
            order.reverse();
        }
        let last = order.len() - 1;
        Ok(match extreme {
            Extreme::Nth { end, count } => {
                let index = if end.is_up { last.checked_sub(count - 1) } else { Some(count - 1) };
                Vec::from_iter(index.and_then(|index| order.get(index)).copied())
            }
            Extreme::Ordinal(count) => {
                Vec::from_iter(self.nth_entry(axis.row, &order, count, place)?)
            }
            // Where the number of entries is even, two are in the middle.
            Extreme::Middle => order[last / 2..=last.div_ceil(2)].to_vec(),
            Extreme::EitherEnd => {
                order.drain(1..last.max(1));
                order
            }
            Extreme::Parity { is_odd } => {
                let has_parity = |number: Decimal| {
                    number.abs() % Decimal::TWO == Decimal::from(u8::from(is_odd))
                };
                order.retain(|&index| shown_number(axis.row, index).is_some_and(has_parity));
                order
            }
        })
    }

    /// Among houses `2 4 6`, "the second" may be number 2 or the second of them.
    fn nth_entry<'t>(
        &self,
        row: &Row<'_>,
        order: &[usize],
        count: usize,
        place: &Token<'t>,
    ) -> Outcome<'t, Option<usize>> {
        use Property::{Count, Level, Order, Rank};
        let is_by_number = row.is(|own| matches!(own, Rank | Order | Level | Count))
            || (is_of_dates(row) && is_in_figures(place));
        let mut options = showing(row, count);
        options.extend(order.get(count - 1).filter(|_| !is_by_number));
        options.dedup();
        if options.is_empty() {
            return Ok(None);
        }
        let chosen = self.choose(options, Some(place), |options| {
            let words = Vec::from_iter(options.iter().map(|&index| &row.category.words[index][..]));
            format!("`{}` could be {}", place.text, words.join(" or "))
        });
        chosen.map(Some)
    }
}

fn is_in_figures(ordinal: &Token<'_>) -> bool {
    ordinal.text.starts_with(|c: char| c.is_ascii_digit())
}

fn is_of_dates(row: &Row<'_>) -> bool {
    matches!(row.notation(), Some(Notation::Date(_)))
}

/// The indexes of the entries that show this number.
fn showing(row: &Row<'_>, number: usize) -> Vec<usize> {
    (0..row.values.len()).filter(|&index| shown_number(row, index) == Some(number.into())).collect()
}

/// The number that a reader sees in an entry. For a date in words, that is its day of the month.
fn shown_number(row: &Row<'_>, index: usize) -> Option<Decimal> {
    if !row.is_of_moments() {
        return Some(row.values[index] / row.measure()?.unit_size());
    }
    let word = &row.category.words[index];
    let day = |piece: &str| piece.trim_end_matches(char::is_alphabetic).parse::<u8>().ok();
    let is_in_words = is_of_dates(row) && word.contains(char::is_alphabetic);
    pieces(word)
        .iter()
        .find_map(|piece| day(&piece.word))
        .filter(|_| is_in_words)
        .map(Decimal::from)
}
