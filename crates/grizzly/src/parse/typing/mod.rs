//! Gives a `?` clue its meaning, and checks all that can be known without solving: that numbers and
//! conditions are not mixed, that values mean what they seem to, and that arithmetic cannot fail.
//!
//! After a fault it carries on with a stand-in, so that one run reports every fault.

use super::comparison::{Comparison, Side};
use super::fault::{Fault, MAX_FAULTS};
use super::field::Field;
use super::frame::Frame;
use super::groups::{self, Groups};
use super::number::{MAX_VALUE_DIGITS, least_common_multiple};
use super::symbols::SymbolTable;
use super::syntax::{Chain, Form, Node};
use super::warnings::Warnings;
use super::{pitfalls, units};
use crate::model::{Condition, Group, Junction, Kind, Relation, Term};

mod operands;

pub(super) struct Typer<'s, 't> {
    pub symbols: &'s SymbolTable,
    pub groups: &'s Groups,
    pub faults: &'s mut Vec<Fault<'t>>,
    pub warnings: &'s mut Warnings<'t>,
}

/// Conditions.
impl<'t> Typer<'_, 't> {
    /// What `node` says, where a condition is needed.
    pub fn condition(&mut self, node: &Node<'t>) -> Condition {
        let condition = match &*node.form {
            Form::Compare(chain) => self.compare(node.source, chain),
            Form::Not(inner) => Some(self.condition(inner).negated()),
            Form::Join(chain) => Some(self.join(chain)),
            Form::Implication { premise, conclusion } => {
                let parts = vec![self.condition(premise).negated(), self.condition(conclusion)];
                Some(Condition::Join(Junction::Or, parts))
            }
            _ => {
                if let Some(side) = self.number(node, &Frame::of(self.symbols, &[node])) {
                    let message = "this is a number, but a condition is needed";
                    let help = match side.lone_quantity() {
                        Some(_) => "`and` joins conditions; an amount is as in `1 hour 30 minutes`",
                        None => "compare it with something, as in `Ann = Ben + 1`",
                    };
                    self.report(Fault::new(node.source, message, help));
                }
                None
            }
        };
        condition.unwrap_or(Condition::all(Vec::new()))
    }

    fn join(&mut self, chain: &Chain<'t, Junction>) -> Condition {
        let junction = chain.operations[0].operator;
        if let Some(other) = chain.operations.iter().find(|other| other.operator != junction) {
            let help = "put parentheses round the part that comes first";
            self.report(Fault::new(other.source, "`or` and `xor` are mixed here", help));
        }
        Condition::Join(junction, chain.operands().map(|part| self.condition(part)).collect())
    }

    fn compare(&mut self, source: &'t str, chain: &Chain<'t, Relation>) -> Option<Condition> {
        if let Some(test) = self.group_test(chain) {
            let symbol = self.symbol(test.symbol)?;
            let rule = groups::rule(test.kind, &[symbol], &[test.group], source);
            return self.look_up(|_| rule).map(|rule| rule.condition());
        }
        let frame = Frame::of(self.symbols, &Vec::from_iter(chain.operands()));
        let sides: Vec<_> = chain.operands().map(|operand| self.number(operand, &frame)).collect();
        let sides: Vec<Side<'t>> = sides.into_iter().collect::<Option<_>>()?;
        let relations = chain.operations.iter().map(|operation| operation.operator);
        for (pair, relation) in sides.windows(2).zip(relations.clone()) {
            let comparison = Comparison {
                left: &pair[0],
                relation,
                right: &pair[1],
                named_rows: &frame.named_rows,
            };
            let fault = units::comparison_fault(self.symbols, &comparison, &frame);
            match fault.or_else(|| pitfalls::comparison_fault(self.symbols, &comparison)) {
                Some(fault) => self.report(fault),
                None => self.warnings.check_comparison(self.symbols, &comparison),
            }
        }
        let mut terms = self.unless_overflow(source, scaled_alike(sides))?;
        let first = terms.remove(0);
        Some(Condition::Compare(first, relations.zip(terms).collect()))
    }
}

/// `cat = girl` or `cat != girl`, either way round.
struct GroupTest<'n, 't> {
    symbol: &'n Field<'t>,
    kind: Kind,
    group: &'n Group,
}

/// Groups.
impl<'s, 't> Typer<'s, 't> {
    fn group_test<'n>(&self, chain: &'n Chain<'t, Relation>) -> Option<GroupTest<'n, 't>>
    where
        's: 'n,
    {
        let [link] = &chain.operations[..] else { return None };
        let kind = match link.operator {
            Relation::Equal => Kind::Together,
            Relation::Unequal => Kind::Apart,
            _ => return None,
        };
        let Form::Entry { row: None, symbol: left } = &*chain.first.form else { return None };
        let Form::Entry { row: None, symbol: right } = &*link.operand.form else { return None };
        match (self.group(left), self.group(right)) {
            (None, Some(group)) => Some(GroupTest { symbol: left, kind, group }),
            (Some(group), None) => Some(GroupTest { symbol: right, kind, group }),
            _ => None,
        }
    }

    fn group(&self, field: &Field<'_>) -> Option<&'s Group> {
        self.groups.named(field).filter(|_| !self.symbols.knows(field))
    }

    /// Reports a group that stands where a value is needed.
    fn refuse_group(&mut self, field: &Field<'t>) -> Option<()> {
        if self.group(field).is_none() {
            return Some(());
        }
        let name = field.source;
        let message = format!("`{name}` is a group, which has no one column or value");
        let help =
            format!("write `a = {name}` or `a != {name}`, of one symbol; or name its members");
        self.report(Fault::new(name, message, help));
        None
    }
}

/// Faults.
impl<'t> Typer<'_, 't> {
    /// Reports a `result` of `None` as an overflow in `source`.
    fn unless_overflow<T>(&mut self, source: &'t str, result: Option<T>) -> Option<T> {
        if result.is_none() {
            let help = format!(
                "the limit for any value is {MAX_VALUE_DIGITS} digits, decimal places included"
            );
            self.report(Fault::new(source, "this could overflow", help));
        }
        result
    }

    fn look_up<T>(&mut self, find: impl FnOnce(&SymbolTable) -> Result<T, Fault<'t>>) -> Option<T> {
        // Each unknown word costs a search for the nearest, and no more would be shown.
        if self.faults.len() >= MAX_FAULTS {
            return None;
        }
        match find(self.symbols) {
            Ok(value) => Some(value),
            Err(fault) => {
                self.report(fault);
                None
            }
        }
    }

    fn report(&mut self, fault: Fault<'t>) {
        if self.faults.len() < MAX_FAULTS {
            self.faults.push(fault);
        }
    }
}

/// The terms of `sides`, all over one denominator. `None` if that could overflow.
fn scaled_alike(sides: Vec<Side<'_>>) -> Option<Vec<Term>> {
    let mut denominators = sides.iter().map(|side| side.number.denominator);
    let common = denominators.try_fold(1, least_common_multiple)?;
    sides.into_iter().map(|side| Some(side.number.scaled_to(common)?.term)).collect()
}
