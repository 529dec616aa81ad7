//! The syntax of a `?` clue. Each construct is handed to [`Typer`] as it is recognised.

use std::cell::Cell;

use nom::bytes::complete::take_till1;
use nom::character::complete::{char, digit1, one_of};
use nom::combinator::{all_consuming, cut, map_opt, opt, recognize};
use nom::multi::many0;
use nom::sequence::preceded;
use nom::{Finish, Parser};

use super::fault::{Fault, Parsed};
use super::field::{Context, Field, line_end, space};
use super::typing::{Typed, Typer};
use crate::model::quoting::{PUNCTUATION, is_syntax};
use crate::model::{Condition, Junction, Operator, Relation};

/// How deep parentheses, `not` and `if` may nest.
pub(super) const MAX_DEPTH: usize = 64;

const RELATIONS: &[(&str, Relation)] = &[
    ("=", Relation::Equal),
    ("!=", Relation::Unequal),
    ("<", Relation::Less),
    ("<=", Relation::AtMost),
    (">", Relation::Greater),
    (">=", Relation::AtLeast),
];

pub(super) struct Grammar<'s, 't> {
    typer: &'s Typer<'s, 't>,
    depth: Cell<usize>,
}

/// Reads what follows `?`: the condition, its text, and the comment.
pub(super) fn clue<'t>(
    typer: &Typer<'_, 't>,
    input: &'t str,
) -> Result<(Condition, &'t str, Option<&'t str>), Fault<'t>> {
    let (rest, whole) = Grammar { typer, depth: Cell::new(0) }.implication(input).finish()?;
    let (_, comment) = line_end(rest).map_err(|_| unexpected(rest, "an operator"))?;
    let source = whole.source;
    Ok((typer.condition(whole), source, comment))
}

/// The next word, up to a space, a parenthesis or a comma.
fn word(input: &str) -> Parsed<'_, &str> {
    preceded(space, take_till1(|c: char| c.is_whitespace() || PUNCTUATION.contains(&c)))
        .parse(input)
}

fn keyword<'t, T: Copy>(
    table: &'static [(&'static str, T)],
) -> impl Fn(&'t str) -> Parsed<'t, (&'t str, T)> {
    move |input| {
        map_opt(word, |word| Some((word, table.iter().find(|(known, _)| *known == word)?.1)))
            .parse(input)
    }
}

fn punctuation<'t>(mark: char) -> impl Fn(&'t str) -> Parsed<'t, char> {
    move |input| preceded(space, char(mark)).parse(input)
}

fn is_number(word: &str) -> bool {
    let number = recognize((opt(one_of("-−")), digit1::<_, Fault<'_>>, opt((char('.'), digit1))));
    all_consuming(number).parse(word).is_ok()
}

/// The text from the start of `input`, less its spaces, up to `rest`.
fn between<'t>(input: &'t str, rest: &'t str) -> &'t str {
    input[..input.len() - rest.len()].trim_start()
}

fn unexpected<'t>(input: &'t str, wanted: &str) -> Fault<'t> {
    let input = input.trim_start();
    let mark = input.chars().next().map_or(0, char::len_utf8);
    let place = word(input).map_or(&input[..mark], |(_, word)| word);
    let help = match place {
        _ if line_end(input).is_ok() => {
            return Fault::new(
                &input[..0],
                format!("the clue ends where {wanted} should be"),
                EXAMPLE,
            );
        }
        "==" => "write `=`",
        "<>" | "≠" => "write `!=`",
        "&&" | "||" | "!" => "write `and`, `or` or `not`",
        "/" => "there is no division; multiply the other side",
        ")" => "this `)` has no `(`",
        "," => "a number has no thousands separator, and a symbol with a comma needs quotes",
        "if" | "not" => "put parentheses round it and its condition",
        _ if place.len() > 1 && place.contains(['=', '<', '>', '+', '-', '*', '%']) => {
            "operators need spaces round them"
        }
        _ if wanted == "an operator" => {
            "the operators are = != < <= > >= + - * % and or xor; a symbol with a space needs quotes"
        }
        _ => EXAMPLE,
    };
    Fault::new(place, format!("expected {wanted}, not `{place}`"), help)
}

const EXAMPLE: &str = "a condition looks like `abs(cat - dog) = 2`; a symbol that is spelt as an operator needs quotes";

impl<'t> Grammar<'_, 't> {
    fn nested<T>(&self, input: &'t str, parse: impl FnOnce() -> Parsed<'t, T>) -> Parsed<'t, T> {
        if self.depth.get() > MAX_DEPTH {
            return Fault::new(
                input.trim(),
                "this is nested too deeply",
                format!("the limit is {MAX_DEPTH} levels"),
            )
            .raise();
        }
        self.depth.set(self.depth.get() + 1);
        let result = parse();
        self.depth.set(self.depth.get() - 1);
        result
    }

    fn implication(&self, input: &'t str) -> Parsed<'t, Typed<'t>> {
        self.nested(input, || {
            let Ok((rest, _)) = keyword(&[("if", ())])(input) else {
                return self.disjunction(input);
            };
            let (rest, premise) = self.disjunction(rest)?;
            let (rest, _) =
                keyword(&[("then", ())])(rest).or_else(|_| unexpected(rest, "`then`").raise())?;
            let (rest, conclusion) = self.implication(rest)?;
            let denied = self.typer.not(premise.source, premise);
            Ok((
                rest,
                self.typer.join(between(input, rest), Junction::Or, vec![denied, conclusion]),
            ))
        })
    }

    /// An operand, and then any number of operators with theirs. `build` gets two operands or more.
    fn chain<T: Copy>(
        &self,
        input: &'t str,
        operators: &'static [(&'static str, T)],
        operand: fn(&Self, &'t str) -> Parsed<'t, Typed<'t>>,
        build: impl FnOnce(&'t str, Typed<'t>, Vec<((&'t str, T), Typed<'t>)>) -> Typed<'t>,
    ) -> Parsed<'t, Typed<'t>> {
        let operand = |input| operand(self, input);
        let (rest, (first, others)) =
            (operand, many0((keyword(operators), cut(operand)))).parse(input)?;
        Ok((
            rest,
            if others.is_empty() { first } else { build(between(input, rest), first, others) },
        ))
    }

    fn junction(
        &self,
        input: &'t str,
        operators: &'static [(&'static str, Junction)],
        operand: fn(&Self, &'t str) -> Parsed<'t, Typed<'t>>,
    ) -> Parsed<'t, Typed<'t>> {
        self.chain(input, operators, operand, |source, first, others| {
            let junction = others[0].0.1;
            if let Some(((place, _), _)) = others.iter().find(|((_, other), _)| *other != junction)
            {
                self.typer.fault(
                    place,
                    "`or` and `xor` are mixed here",
                    "put parentheses round the part that comes first",
                );
            }
            self.typer.join(
                source,
                junction,
                std::iter::once(first).chain(others.into_iter().map(|(_, part)| part)).collect(),
            )
        })
    }

    fn disjunction(&self, input: &'t str) -> Parsed<'t, Typed<'t>> {
        self.junction(input, &[("or", Junction::Or), ("xor", Junction::Xor)], Self::conjunction)
    }

    fn conjunction(&self, input: &'t str) -> Parsed<'t, Typed<'t>> {
        self.junction(input, &[("and", Junction::And)], Self::negation)
    }

    fn negation(&self, input: &'t str) -> Parsed<'t, Typed<'t>> {
        let Ok((rest, _)) = keyword(&[("not", ())])(input) else { return self.comparison(input) };
        let (rest, inner) = self.nested(input, || self.negation(rest))?;
        Ok((rest, self.typer.not(between(input, rest), inner)))
    }

    fn comparison(&self, input: &'t str) -> Parsed<'t, Typed<'t>> {
        self.chain(input, RELATIONS, Self::sum, |source, first, others| {
            self.typer.compare(source, first, others)
        })
    }

    fn sum(&self, input: &'t str) -> Parsed<'t, Typed<'t>> {
        let operators = &[("+", Operator::Add), ("-", Operator::Subtract)];
        self.chain(input, operators, Self::product, |source, first, others| {
            self.typer.fold(source, first, others)
        })
    }

    fn product(&self, input: &'t str) -> Parsed<'t, Typed<'t>> {
        let operators = &[("*", Operator::Multiply), ("%", Operator::Remainder)];
        self.chain(input, operators, Self::atom, |source, first, others| {
            self.typer.fold(source, first, others)
        })
    }

    fn close(&self, input: &'t str) -> Parsed<'t, char> {
        punctuation(')')(input).or_else(|_| unexpected(input, "`)`").raise())
    }

    fn atom(&self, input: &'t str) -> Parsed<'t, Typed<'t>> {
        if let Ok((rest, _)) = punctuation('(')(input) {
            let (rest, (inner, _)) =
                (|rest| self.implication(rest), |rest| self.close(rest)).parse(rest)?;
            return Ok((rest, Typed { source: between(input, rest), ..inner }));
        }
        let (rest, field) = self.field(input, "a symbol or a number")?;
        let Ok((inside, _)) = punctuation('(')(rest) else {
            let is_number = !field.is_quoted && is_number(field.source);
            return Ok((
                rest,
                if is_number {
                    self.typer.literal(field.source)
                } else {
                    self.typer.entry(field.source, None, &field)
                },
            ));
        };
        let lone_symbol =
            (|rest| self.field(rest, "a symbol"), |rest| self.close(rest)).parse(inside);
        if field.source != "abs"
            && (field.source != "count" || lone_symbol.is_ok() && self.typer.is_row("count"))
        {
            let (rest, (symbol, _)) = lone_symbol?;
            return Ok((rest, self.typer.entry(between(input, rest), Some(&field), &symbol)));
        }
        let argument = |rest| self.implication(rest);
        let (rest, (first, others, _)) =
            (argument, many0(preceded(punctuation(','), argument)), |rest| self.close(rest))
                .parse(inside)?;
        let (source, arguments) =
            (between(input, rest), std::iter::once(first).chain(others).collect());
        Ok((
            rest,
            if field.source == "abs" {
                self.typer.abs(source, arguments)
            } else {
                self.typer.count(source, arguments)
            },
        ))
    }

    fn field(&self, input: &'t str, wanted: &str) -> Parsed<'t, Field<'t>> {
        let context = Context { is_row: &|name| self.typer.is_row(name), stops: &PUNCTUATION };
        let is_missing =
            line_end(input).is_ok() || word(input).ok().is_none_or(|(_, word)| is_syntax(word));
        if is_missing {
            unexpected(input, wanted).raise()
        } else {
            preceded(space, |rest| context.field(rest)).parse(input)
        }
    }
}
