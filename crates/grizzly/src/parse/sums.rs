//! Finds the symbols that are amounts by their place in a sum, as `$2` is in `Ann = Ben + $2`.

use foldhash::HashMap;

use super::field::Field;
use super::syntax::{Chain, Form, Node};
use crate::model::{Operator, Quantity};

/// Where a field starts, which tells it from others that are spelt the same.
pub(super) type Start = *const u8;

pub(super) fn start(field: &Field<'_>) -> Start {
    field.source.as_ptr()
}

pub(super) struct Sums {
    /// The symbols that are added to a value.
    pub added: Vec<Start>,
    /// Those that are set against a difference of values: `Ann - Ben > $2`, `Ann = Ben - $2`.
    pub offsets: Vec<Start>,
}

struct Words<'q> {
    /// The words that are quantities for certain.
    certain: &'q HashMap<Start, Quantity>,
    /// The symbols that read as amounts.
    possible: &'q HashMap<Start, Quantity>,
}

/// What part of a comparison is made of.
#[derive(Default)]
struct Makeup {
    has_values: bool,
    /// The values that it adds, less those that it subtracts.
    balance: isize,
    /// The symbols that are added to a value.
    added: Vec<Start>,
    /// The symbols that may yet be amounts, each with its sign.
    undecided: Vec<(Start, isize)>,
}

impl Makeup {
    const VALUE: Self =
        Self { has_values: true, balance: 1, added: Vec::new(), undecided: Vec::new() };

    fn add(&mut self, other: &Self, sign: isize) {
        self.has_values |= other.has_values;
        self.balance += sign * other.balance;
        self.added.extend(&other.added);
        self.undecided.extend(other.undecided.iter().map(|&(start, own)| (start, sign * own)));
    }

    fn undecided_balance(&self) -> isize {
        self.undecided.iter().map(|&(_, sign)| sign).sum()
    }
}

impl Sums {
    pub fn of(
        sides: &[&Node<'_>],
        certain: &HashMap<Start, Quantity>,
        possible: &HashMap<Start, Quantity>,
    ) -> Self {
        let words = Words { certain, possible };
        let sides = Vec::from_iter(sides.iter().map(|side| words.makeup(side)));
        let added = sides.iter().flat_map(|side| &side.added).copied().collect();
        let mut sums = Self { added, offsets: Vec::new() };
        for pair in sides.windows(2) {
            let mut link = Makeup::default();
            link.add(&pair[0], 1);
            link.add(&pair[1], -1);
            let has_offset = !link.added.is_empty() || link.undecided_balance() != 0;
            if link.has_values && link.balance == 0 && has_offset {
                sums.offsets.extend(&link.added);
                sums.offsets.extend(link.undecided.iter().map(|&(start, _)| start));
            }
        }
        sums
    }
}

impl Words<'_> {
    fn makeup(&self, node: &Node<'_>) -> Makeup {
        match &*node.form {
            Form::Entry { row: None, symbol } => match self.certain.get(&start(symbol)) {
                Some(quantity) if !quantity.is_point => Makeup::default(),
                None if self.possible.contains_key(&start(symbol)) => {
                    Makeup { undecided: vec![(start(symbol), 1)], ..Makeup::default() }
                }
                _ => Makeup::VALUE,
            },
            Form::Entry { .. } | Form::Value { .. } => Makeup::VALUE,
            // In the distance `abs(Ann - $2)`, both are columns.
            Form::Abs(arguments) => {
                let inner = self.makeup(&arguments[0]);
                Makeup {
                    has_values: inner.has_values || !inner.undecided.is_empty(),
                    balance: inner.balance + inner.undecided_balance(),
                    added: inner.added,
                    undecided: Vec::new(),
                }
            }
            Form::Arithmetic(chain) => self.makeup_of_chain(chain),
            _ => Makeup::default(),
        }
    }

    fn makeup_of_chain(&self, chain: &Chain<'_, Operator>) -> Makeup {
        let operators = chain.operations.iter().map(|operation| operation.operator);
        let is_sum = operators.clone().all(|own| matches!(own, Operator::Add | Operator::Subtract));
        let signs = operators.map(|operator| if operator == Operator::Subtract { -1 } else { 1 });
        let mut parts = Vec::new();
        for (operand, sign) in chain.operands().zip([1].into_iter().chain(signs)) {
            parts.push((self.makeup(operand), sign));
        }
        let adds_value = parts.iter().any(|(part, sign)| part.has_values && *sign > 0);
        let mut total = Makeup::default();
        for (part, sign) in &parts {
            let is_only_amount = !part.has_values && part.undecided.len() == 1;
            if is_sum && adds_value && is_only_amount && *sign > 0 {
                total.added.push(part.undecided[0].0);
            } else {
                total.add(part, *sign);
            }
        }
        total
    }
}
