//! The syntax of a `?` clue, by recursive descent from the loosest operator to the tightest. Each
//! construct is handed to [`Typer`] as it is recognised.

use std::cell::Cell;

use nom::combinator::cut;
use nom::multi::many0;
use nom::sequence::{preceded, terminated};
use nom::{Finish, Parser};

use super::fault::{Fault, Parsed};
use super::field::{Context, Field, line_end, space};
use super::token::{
    AN_OPERATOR, Spellings, closing_parenthesis, is_number, keyword, operator, punctuation,
    unexpected, word,
};
use super::typing::{Chain, Operation, Typed, Typer};
use crate::model::quoting::{PUNCTUATION, is_syntax};
use crate::model::{Condition, Junction, Operator, Relation};

/// How deep parentheses, `not` and `if` may nest. All that walks the tree recurses, so this bounds
/// the stack.
const MAX_DEPTH: usize = 64;

const DISJUNCTIONS: Spellings<Junction> = &[("or", Junction::Or), ("xor", Junction::Xor)];
const CONJUNCTIONS: Spellings<Junction> = &[("and", Junction::And)];
const RELATIONS: Spellings<Relation> = &[
    ("=", Relation::Equal),
    ("!=", Relation::Unequal),
    ("<", Relation::Less),
    ("<=", Relation::AtMost),
    (">", Relation::Greater),
    (">=", Relation::AtLeast),
];
const SUMS: Spellings<Operator> = &[("+", Operator::Add), ("-", Operator::Subtract)];
const PRODUCTS: Spellings<Operator> = &[("*", Operator::Multiply), ("%", Operator::Remainder)];

/// What follows `?`.
pub(super) struct ConditionClue<'t> {
    pub condition: Condition,
    /// The condition as written.
    pub source: &'t str,
    pub comment: Option<&'t str>,
}

pub(super) fn clue<'t>(
    typer: &Typer<'_, 't>,
    input: &'t str,
) -> Result<ConditionClue<'t>, Fault<'t>> {
    let grammar = Grammar { typer, depth: Cell::new(0) };
    let (rest, whole) = grammar.expression(input).finish()?;
    let (_, comment) = line_end(rest).map_err(|_| unexpected(rest, AN_OPERATOR))?;
    let source = whole.source;
    Ok(ConditionClue { condition: typer.condition(whole), source, comment })
}

struct Grammar<'s, 't> {
    typer: &'s Typer<'s, 't>,
    depth: Cell<usize>,
}

impl<'s, 't> Grammar<'s, 't> {
    fn expression(&self, input: &'t str) -> Parsed<'t, Typed<'t>> {
        self.nested(input, || self.implication(input))
    }

    fn implication(&self, input: &'t str) -> Parsed<'t, Typed<'t>> {
        let Ok((rest, _)) = keyword("if", input) else { return self.disjunction(input) };
        let (rest, premise) = self.disjunction(rest)?;
        let (rest, _) = keyword("then", rest).or_else(|_| unexpected(rest, "`then`").raise())?;
        let (rest, conclusion) = self.expression(rest)?;
        Ok((rest, self.typer.implication(between(input, rest), premise, conclusion)))
    }

    fn disjunction(&self, input: &'t str) -> Parsed<'t, Typed<'t>> {
        self.chain(input, DISJUNCTIONS, Self::conjunction, Typer::join)
    }

    fn conjunction(&self, input: &'t str) -> Parsed<'t, Typed<'t>> {
        self.chain(input, CONJUNCTIONS, Self::negation, Typer::join)
    }

    fn negation(&self, input: &'t str) -> Parsed<'t, Typed<'t>> {
        let Ok((rest, _)) = keyword("not", input) else { return self.comparison(input) };
        let (rest, inner) = self.nested(input, || self.negation(rest))?;
        Ok((rest, self.typer.not(between(input, rest), inner)))
    }

    fn comparison(&self, input: &'t str) -> Parsed<'t, Typed<'t>> {
        self.chain(input, RELATIONS, Self::sum, Typer::compare)
    }

    fn sum(&self, input: &'t str) -> Parsed<'t, Typed<'t>> {
        self.chain(input, SUMS, Self::product, Typer::arithmetic)
    }

    fn product(&self, input: &'t str) -> Parsed<'t, Typed<'t>> {
        self.chain(input, PRODUCTS, Self::primary, Typer::arithmetic)
    }

    /// An expression in parentheses, a call, a number or a symbol.
    fn primary(&self, input: &'t str) -> Parsed<'t, Typed<'t>> {
        if let Ok((rest, _)) = punctuation('(', input) {
            let (rest, inner) = self.expression(rest)?;
            let (rest, _) = closing_parenthesis(rest)?;
            return Ok((rest, Typed { source: between(input, rest), ..inner }));
        }
        let (rest, field) = self.field(input, "a symbol or a number")?;
        if let Ok((inside, _)) = punctuation('(', rest) {
            self.call(input, &field, inside)
        } else if !field.is_quoted && is_number(field.source) {
            Ok((rest, self.typer.literal(field.source)))
        } else {
            Ok((rest, self.typer.entry(field.source, None, &field)))
        }
    }

    /// `abs(…)`, `count(…)` or `row(symbol)`. `input` starts at the `name`, and `inside` after `(`.
    fn call(&self, input: &'t str, name: &Field<'t>, inside: &'t str) -> Parsed<'t, Typed<'t>> {
        // A row may be named `count`. Then `count(symbol)` is its entry.
        let is_row_count = || self.typer.is_row("count") && self.lone_symbol(inside).is_ok();
        if name.source == "abs" {
            let (rest, arguments) = self.arguments(inside)?;
            Ok((rest, self.typer.abs(between(input, rest), arguments)))
        } else if name.source == "count" && !is_row_count() {
            let (rest, arguments) = self.arguments(inside)?;
            Ok((rest, self.typer.count(between(input, rest), arguments)))
        } else {
            let (rest, symbol) = self.lone_symbol(inside)?;
            Ok((rest, self.typer.entry(between(input, rest), Some(name), &symbol)))
        }
    }

    /// A symbol, and `)`.
    fn lone_symbol(&self, input: &'t str) -> Parsed<'t, Field<'t>> {
        terminated(|input| self.field(input, "a symbol"), closing_parenthesis).parse(input)
    }

    /// One or more expressions with commas between them, and `)`.
    fn arguments(&self, input: &'t str) -> Parsed<'t, Vec<Typed<'t>>> {
        let comma = |input| punctuation(',', input);
        let (rest, first) = self.expression(input)?;
        let (rest, mut arguments) =
            many0(preceded(comma, |input| self.expression(input))).parse(rest)?;
        let (rest, _) = closing_parenthesis(rest)?;
        arguments.insert(0, first);
        Ok((rest, arguments))
    }

    fn field(&self, input: &'t str, wanted: &str) -> Parsed<'t, Field<'t>> {
        let has_word = word(input).is_ok_and(|(_, word)| !is_syntax(word));
        if !has_word || line_end(input).is_ok() {
            return unexpected(input, wanted).raise();
        }
        let context = Context { is_row: &|name| self.typer.is_row(name), stops: &PUNCTUATION };
        preceded(space, |input| context.field(input)).parse(input)
    }

    /// An `operand`, and then any number of `operators` with theirs. If there are any, `build`
    /// makes one of them all.
    fn chain<T: Copy>(
        &self,
        input: &'t str,
        operators: Spellings<T>,
        operand: fn(&Self, &'t str) -> Parsed<'t, Typed<'t>>,
        build: fn(&Typer<'s, 't>, Chain<'t, T>) -> Typed<'t>,
    ) -> Parsed<'t, Typed<'t>> {
        let operation = |input| {
            let (rest, (source, operator)) = operator(operators, input)?;
            let (rest, operand) = cut(|input| operand(self, input)).parse(rest)?;
            Ok((rest, Operation { source, operator, operand }))
        };
        let (rest, first) = operand(self, input)?;
        let (rest, operations) = many0(operation).parse(rest)?;
        if operations.is_empty() {
            return Ok((rest, first));
        }
        let chain = Chain { source: between(input, rest), first, operations };
        Ok((rest, build(self.typer, chain)))
    }

    /// Runs `parse` one level deeper.
    fn nested<T>(&self, input: &'t str, parse: impl FnOnce() -> Parsed<'t, T>) -> Parsed<'t, T> {
        let depth = self.depth.get();
        if depth > MAX_DEPTH {
            let help = format!("the limit is {MAX_DEPTH} levels");
            return Fault::new(input.trim(), "this is nested too deeply", help).raise();
        }
        self.depth.set(depth + 1);
        let result = parse();
        self.depth.set(depth);
        result
    }
}

/// The text from the start of `input`, less its spaces, up to `rest`.
fn between<'t>(input: &'t str, rest: &'t str) -> &'t str {
    input[..input.len() - rest.len()].trim_start()
}
