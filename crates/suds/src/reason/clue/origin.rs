//! Where a clue comes from, which is what its name and its words go by.

use crate::constraint::{Condition, Implied};
use crate::rule::{Rule, Rules};

pub enum Origin {
    /// One constraint from each of the rules that it draws on.
    Stated(Vec<Source>),
    /// The same for two rules that are taken together, though each is a clue by itself.
    Combined(Vec<Source>),
    /// The rule of 45.
    Implied(Implied),
}

/// A constraint, by its index among those of its kind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Condition(usize),
    Cage(usize),
}

impl Source {
    pub fn rule(self, rules: &Rules) -> Rule<'_> {
        match self {
            Self::Condition(index) => rules.rule_of_condition(index),
            Self::Cage(index) => rules.rule_of_cage(index),
        }
    }

    /// `the thermometer at r1c3`.
    pub fn name(self, rules: &Rules) -> String {
        match self {
            Self::Condition(index) => rules.name_of_condition(index),
            Self::Cage(index) => rules.constraints.cages[index].name(rules.geometry()),
        }
    }

    /// Whether they have one name. Each mark of a rule such as `minimum:` has its own, unless all
    /// that it does is restrict its cell.
    pub(super) fn shares_rule_with(self, other: Self, rules: &Rules) -> bool {
        let rule = self.rule(rules);
        if !std::ptr::eq(rule.arguments, other.rule(rules).arguments) {
            return false;
        }
        if !rule.is_of_marks() {
            return true;
        }
        let (Self::Condition(first), Self::Condition(second)) = (self, other) else { return true };
        let conditions = [first, second].map(|index| &rules.constraints.conditions[index]);
        matches!(conditions, [Condition::Restriction(_), Condition::Restriction(_)])
            || conditions[0].cells()[0] == conditions[1].cells()[0]
    }
}
