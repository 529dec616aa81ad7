//! Boolean variables and their literals.

use crate::id::define_id;

define_id! {
    /// A variable. The first ones stand for the live rows of a subproblem.
    pub struct Var;
}

define_id! {
    /// A variable or its negation: twice the variable's number, plus one if negated.
    pub struct Lit;
}

impl Var {
    /// Says that the variable is true.
    pub fn positive(self) -> Lit {
        Lit(2 * self.0)
    }

    /// Says that the variable is false.
    pub fn negative(self) -> Lit {
        !self.positive()
    }
}

impl Lit {
    pub fn var(self) -> Var {
        Var(self.0 / 2)
    }
}

impl std::ops::Not for Lit {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}
