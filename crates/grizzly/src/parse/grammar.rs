//! The syntax of a `?` clue, by recursive descent from the loosest operator to the tightest.

use std::cell::Cell;

use nom::combinator::cut;
use nom::multi::many0;
use nom::sequence::{preceded, terminated};
use nom::{Finish, Parser};

use super::fault::{Fault, Parsed};
use super::field::{Context, Field, line_end, space};
use super::phrase::phrase;
use super::symbols::SymbolTable;
use super::syntax::{Chain, Form, Node, Operation};
use super::token::{
    AN_OPERATOR, Spellings, closing_parenthesis, is_number, keyword, operator, punctuation,
    unexpected, word,
};
use crate::model::quoting::{PUNCTUATION, is_syntax};
use crate::model::{Junction, Operator, Relation};

/// How deep parentheses, `not` and `if` may nest. All that walks the tree recurses, so this bounds
/// the stack.
const MAX_DEPTH: usize = 64;

const DISJUNCTIONS: Spellings<Junction> = &[("or", Junction::Or), ("xor", Junction::Xor)];
const CONJUNCTIONS: Spellings<Junction> = &[("and", Junction::And)];
const RELATIONS: Spellings<Relation> = &[
    ("=", Relation::Equal),
    ("==", Relation::Equal),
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
    pub condition: Node<'t>,
    pub comment: Option<&'t str>,
}

pub(super) fn clue<'t>(
    symbols: &SymbolTable,
    input: &'t str,
) -> Result<ConditionClue<'t>, Fault<'t>> {
    let grammar = Grammar { symbols, depth: Cell::new(0) };
    let (rest, condition) = grammar.expression(input).finish()?;
    let (_, comment) = line_end(rest).map_err(|_| unexpected(rest, AN_OPERATOR))?;
    Ok(ConditionClue { condition, comment })
}

struct Grammar<'s> {
    /// The names of rows decide how some fields are split.
    symbols: &'s SymbolTable,
    depth: Cell<usize>,
}

impl<'t> Grammar<'_> {
    fn expression(&self, input: &'t str) -> Parsed<'t, Node<'t>> {
        self.nested(input, || self.implication(input))
    }

    fn implication(&self, input: &'t str) -> Parsed<'t, Node<'t>> {
        let Ok((rest, _)) = keyword("if", input) else { return self.disjunction(input) };
        let (rest, premise) = self.disjunction(rest)?;
        let (rest, _) = keyword("then", rest).or_else(|_| unexpected(rest, "`then`").raise())?;
        let (rest, conclusion) = self.expression(rest)?;
        Ok((rest, Node::new(between(input, rest), Form::Implication { premise, conclusion })))
    }

    fn disjunction(&self, input: &'t str) -> Parsed<'t, Node<'t>> {
        self.chain(input, DISJUNCTIONS, Self::conjunction, Form::Join)
    }

    fn conjunction(&self, input: &'t str) -> Parsed<'t, Node<'t>> {
        self.chain(input, CONJUNCTIONS, Self::negation, Form::Join)
    }

    fn negation(&self, input: &'t str) -> Parsed<'t, Node<'t>> {
        let Ok((rest, _)) = keyword("not", input) else { return self.comparison(input) };
        let (rest, inner) = self.nested(input, || self.negation(rest))?;
        Ok((rest, Node::new(between(input, rest), Form::Not(inner))))
    }

    fn comparison(&self, input: &'t str) -> Parsed<'t, Node<'t>> {
        self.chain(input, RELATIONS, Self::sum, Form::Compare)
    }

    fn sum(&self, input: &'t str) -> Parsed<'t, Node<'t>> {
        self.chain(input, SUMS, Self::product, Form::Arithmetic)
    }

    fn product(&self, input: &'t str) -> Parsed<'t, Node<'t>> {
        self.chain(input, PRODUCTS, Self::primary, Form::Arithmetic)
    }

    /// An expression in parentheses, a call, a number, a quantity or a symbol.
    fn primary(&self, input: &'t str) -> Parsed<'t, Node<'t>> {
        if let Ok((rest, _)) = punctuation('(', input) {
            let (rest, inner) = self.expression(rest)?;
            let (rest, _) = closing_parenthesis(rest)?;
            return Ok((rest, Node { source: between(input, rest), ..inner }));
        }
        if let Some((rest, symbol)) = phrase(self.symbols, input) {
            return Ok((rest, Node::new(symbol.source, Form::Entry { row: None, symbol })));
        }
        let (rest, field) = self.field(input, "a symbol or a number")?;
        if let Ok((inside, _)) = punctuation('(', rest) {
            self.call(input, field, inside)
        } else if !field.is_quoted && is_number(field.source) {
            Ok((rest, Node::new(field.source, Form::Literal(field.source))))
        } else {
            Ok((rest, Node::new(field.source, Form::Entry { row: None, symbol: field })))
        }
    }

    /// `abs(…)`, `count(…)`, `value(…)` or `row(symbol)`. `input` starts at the `name`, and `inside`
    /// after `(`.
    fn call(&self, input: &'t str, name: Field<'t>, inside: &'t str) -> Parsed<'t, Node<'t>> {
        // A row may be named `count` or `value`. Then `count(symbol)` is its entry.
        let is_entry = || self.is_row(name.source) && self.lone_symbol(inside).is_ok();
        if name.source == "abs" {
            let (rest, arguments) = self.arguments(inside)?;
            Ok((rest, Node::new(between(input, rest), Form::Abs(arguments))))
        } else if name.source == "count" && !is_entry() {
            let (rest, arguments) = self.arguments(inside)?;
            Ok((rest, Node::new(between(input, rest), Form::Count(arguments))))
        } else if name.source == "value" && !is_entry() {
            let (rest, form) = self.value(inside)?;
            Ok((rest, Node::new(between(input, rest), form)))
        } else {
            let (rest, symbol) = self.lone_symbol(inside)?;
            Ok((rest, Node::new(between(input, rest), Form::Entry { row: Some(name), symbol })))
        }
    }

    /// `row(symbol)` or a symbol, and `)`.
    fn value(&self, input: &'t str) -> Parsed<'t, Form<'t>> {
        let (rest, first) = self.field(input, "a symbol, or a row's name")?;
        let (rest, form) = match punctuation('(', rest) {
            Ok((inside, _)) => {
                let (rest, symbol) = self.lone_symbol(inside)?;
                (rest, Form::Value { row: Some(first), symbol })
            }
            Err(_) => (rest, Form::Value { row: None, symbol: first }),
        };
        let (rest, _) = closing_parenthesis(rest)?;
        Ok((rest, form))
    }

    /// A symbol, and `)`.
    fn lone_symbol(&self, input: &'t str) -> Parsed<'t, Field<'t>> {
        terminated(|input| self.field(input, "a symbol"), closing_parenthesis).parse(input)
    }

    /// One or more expressions with commas between them, and `)`.
    fn arguments(&self, input: &'t str) -> Parsed<'t, Vec<Node<'t>>> {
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
        let context = Context { is_row: &|name| self.is_row(name), stops: &PUNCTUATION };
        preceded(space, |input| context.field(input)).parse(input)
    }

    /// An `operand`, and then any number of `operators` with theirs. If there are any, `form`
    /// makes one of them all.
    fn chain<T: Copy>(
        &self,
        input: &'t str,
        operators: Spellings<T>,
        operand: fn(&Self, &'t str) -> Parsed<'t, Node<'t>>,
        form: fn(Chain<'t, T>) -> Form<'t>,
    ) -> Parsed<'t, Node<'t>> {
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
        Ok((rest, Node::new(between(input, rest), form(Chain { first, operations }))))
    }

    fn is_row(&self, name: &str) -> bool {
        self.symbols.row_named(name).is_some()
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
