//! How a column of the frontier is kept in a few bits of a state.

use crate::matrix::Bound;

/// The bits of a state, as wide as any can be.
pub(super) type Bits = u128;

/// The bits of one column.
#[derive(Clone, Copy)]
pub(super) struct Field {
    kind: Kind,
    bound: Bound,
    shift: u32,
}

#[derive(Clone, Copy)]
enum Kind {
    /// One bit, which says that a row was taken. A second may not be.
    Once,
    /// One bit, for a column that needs a row and cannot overflow.
    AtLeastOnce,
    /// The rows taken, in so many bits. Above them is a guard bit, which is clear between steps.
    /// Adding a bias carries into it just when the number has reached some mark.
    Counter { digits: u32 },
    /// Each colour sets half of so many bits, and a different half, so it clashes with a state just
    /// when one of the others is set. A row with no colour sets them all.
    Colour { width: u32 },
}

/// What taking a row does to a state.
#[derive(Clone, Copy, Default)]
pub(super) struct Effect<S> {
    /// It cannot be taken if any of these is set.
    pub clashes: S,
    pub sets: S,
    pub adds: S,
}

/// What a state must be like after a step.
#[derive(Clone, Copy, Default)]
pub(super) struct Test<S> {
    /// With this added, none of the `room_guards` may be set.
    pub room_bias: S,
    pub room_guards: S,
    /// With this added, all of the `need_guards` must be.
    pub need_bias: S,
    pub need_guards: S,
}

impl Field {
    /// Finds room, outside the bits that are `used`, for a column of `size` rows.
    pub fn place(bound: Bound, size: u32, used: Bits) -> Option<Self> {
        let kind = if bound.colours > 0 {
            let width = (2..).find(|&width| halves(width) >= u64::from(bound.colours))?;
            Kind::Colour { width }
        } else if bound.room == 1 && bound.need <= 1 {
            Kind::Once
        } else if bound.room == size && bound.need == 1 {
            Kind::AtLeastOnce
        } else {
            Kind::Counter { digits: bound.room.max(bound.need).ilog2() + 1 }
        };
        let lowest = Self { kind, bound, shift: 0 };
        let mut fields = (0..=Bits::BITS - lowest.width()).map(|shift| Self { shift, ..lowest });
        fields.find(|field| field.mask() & used == 0)
    }

    fn width(self) -> u32 {
        match self.kind {
            Kind::Once | Kind::AtLeastOnce => 1,
            Kind::Counter { digits } => digits + 1,
            Kind::Colour { width } => width,
        }
    }

    pub fn mask(self) -> Bits {
        ((1 << self.width()) - 1) << self.shift
    }

    /// Adds to `effect` what a row does to this column.
    pub fn add_effect(self, colour: Option<u32>, effect: &mut Effect<Bits>) {
        match (self.kind, colour) {
            (Kind::Colour { width }, Some(colour)) => {
                let code = nth_half(width, colour) << self.shift;
                effect.sets |= code;
                effect.clashes |= self.mask() & !code;
            }
            (Kind::Once | Kind::Colour { .. }, _) => {
                effect.sets |= self.mask();
                effect.clashes |= self.mask();
            }
            (Kind::AtLeastOnce, _) => effect.sets |= self.mask(),
            (Kind::Counter { .. }, _) => effect.adds |= 1 << self.shift,
        }
    }

    /// Adds to `test` what this column asks, when so many of its rows are still `undecided`.
    pub fn add_test(self, undecided: u32, test: &mut Test<Bits>) {
        let least = Bits::from(self.bound.need.saturating_sub(undecided));
        let Kind::Counter { digits } = self.kind else {
            test.need_guards |= least << self.shift;
            return;
        };
        let guard: Bits = 1 << digits;
        test.room_bias |= (guard - 1 - Bits::from(self.bound.room)) << self.shift;
        test.room_guards |= guard << self.shift;
        if least > 0 {
            test.need_bias |= (guard - least) << self.shift;
            test.need_guards |= guard << self.shift;
        }
    }
}

/// The number of ways to set half of `width` bits.
fn halves(width: u32) -> u64 {
    binomial(width, width / 2)
}

fn binomial(all: u32, some: u32) -> u64 {
    if some > all { 0 } else { num_integer::binomial(all.into(), some.into()) }
}

/// The way of that `rank`, in ascending order, to set half of `width` bits.
fn nth_half(width: u32, rank: u32) -> Bits {
    let mut rank = u64::from(rank);
    let mut to_set = width / 2;
    let mut code = 0;
    for bit in (0..width).rev() {
        let without_it = binomial(bit, to_set);
        if rank >= without_it {
            rank -= without_it;
            to_set -= 1;
            code |= 1 << bit;
        }
    }
    code
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_get_every_half_of_the_bits_in_order() {
        for width in 2..12 {
            let codes: Vec<Bits> = (0..halves(width)).map(|n| nth_half(width, n as u32)).collect();
            let is_half = |code: &Bits| code.count_ones() == width / 2;
            assert_eq!(codes, (0..1 << width).filter(is_half).collect::<Vec<_>>());
        }
    }
}
