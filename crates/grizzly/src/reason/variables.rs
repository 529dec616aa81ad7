//! What is known of the variables of one part of a clue.

use smallvec::SmallVec;

use super::mask::Mask;

/// An index into a part's atoms. Its value is the index of a symbol in the atom's category.
pub(super) type Variable = usize;

/// A list that needs no allocation for a usual clue, which has up to six variables.
pub(super) type ShortVec<T> = SmallVec<[T; 6]>;

/// Marks between variables past this many are not used, so that a set of them is one word.
pub(super) const MAX_RELATED: usize = u64::BITS as usize;

#[derive(PartialEq, Eq, Hash)]
pub(super) struct Knowledge {
    /// For each variable, the values that it may have.
    pub domains: ShortVec<Mask>,
    /// For each variable, how it is known to compare with the others.
    pub relations: ShortVec<Relations>,
}

/// `SmallVec`'s own `clone` goes item by item, and this is cloned for every question.
impl Clone for Knowledge {
    fn clone(&self) -> Self {
        Self {
            domains: ShortVec::from_slice(&self.domains),
            relations: ShortVec::from_slice(&self.relations),
        }
    }
}

impl Knowledge {
    /// With no relation known.
    pub fn new(domains: ShortVec<Mask>) -> Self {
        let relations = ShortVec::from_elem(Relations::default(), domains.len());
        Self { domains, relations }
    }

    pub fn relate(&mut self, a: Variable, b: Variable, are_equal: bool) {
        self.relations[a].with_mut(are_equal).insert(b);
        self.relations[b].with_mut(are_equal).insert(a);
    }
}

/// The variables that equal some one variable, and those that differ from it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Relations {
    pub equal: VariableSet,
    pub different: VariableSet,
}

impl Relations {
    pub fn with(self, are_equal: bool) -> VariableSet {
        if are_equal { self.equal } else { self.different }
    }

    pub fn with_mut(&mut self, are_equal: bool) -> &mut VariableSet {
        if are_equal { &mut self.equal } else { &mut self.different }
    }
}

/// A set of variables below [`MAX_RELATED`].
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct VariableSet(u64);

impl VariableSet {
    pub fn contains(self, variable: Variable) -> bool {
        variable < MAX_RELATED && self.0 & (1 << variable) != 0
    }

    pub fn insert(&mut self, variable: Variable) {
        self.0 |= 1 << variable;
    }
}
