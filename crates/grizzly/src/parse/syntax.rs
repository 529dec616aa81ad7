//! The tree of a `?` clue as it is written, before its words are looked up.

use std::iter;

use super::field::Field;
use crate::model::{Junction, Operator, Relation};

/// Part of an expression, with its text.
pub(super) struct Node<'t> {
    pub source: &'t str,
    pub form: Box<Form<'t>>,
}

pub(super) enum Form<'t> {
    /// A number, without any parentheses round it.
    Literal(&'t str),
    /// `row(symbol)`, or a bare symbol or quantity.
    Entry {
        row: Option<Field<'t>>,
        symbol: Field<'t>,
    },
    /// `value(row(symbol))` or `value(symbol)`.
    Value {
        row: Option<Field<'t>>,
        symbol: Field<'t>,
    },
    /// It has at least one argument.
    Abs(Vec<Node<'t>>),
    Count(Vec<Node<'t>>),
    Arithmetic(Chain<'t, Operator>),
    Compare(Chain<'t, Relation>),
    Not(Node<'t>),
    Join(Chain<'t, Junction>),
    Implication {
        premise: Node<'t>,
        conclusion: Node<'t>,
    },
}

impl<'t> Node<'t> {
    pub fn new(source: &'t str, form: Form<'t>) -> Self {
        Self { source, form: Box::new(form) }
    }
}

/// Two or more operands, with operators of one precedence between them.
pub(super) struct Chain<'t, T> {
    pub first: Node<'t>,
    pub operations: Vec<Operation<'t, T>>,
}

impl<'t, T> Chain<'t, T> {
    pub fn operands(&self) -> impl Iterator<Item = &Node<'t>> {
        iter::once(&self.first).chain(self.operations.iter().map(|operation| &operation.operand))
    }
}

/// An operator, and the operand on its right.
pub(super) struct Operation<'t, T> {
    /// The operator as written.
    pub source: &'t str,
    pub operator: T,
    pub operand: Node<'t>,
}
