//! Sets of values and small numbers, one in each lane of a vector.

use fearless_simd::{Bytes, Select, Simd, SimdBase, SimdInt, SimdMask, u16x16, u32x16};

use super::network::{Values, places};

/// The nodes that are worked on at once. It is the same on every processor, since the order of
/// solutions depends on it. Twice as many were no faster with AVX2.
pub(super) const LANE_COUNT: usize = 16;

/// A bit for each lane.
pub(super) type Lanes = u32;

/// The word of one lane, and how many values it holds at most.
pub(super) trait Width: Sized + 'static {
    type Vector<S: Simd>: SimdInt<S, Element: Into<u32>>;

    const SIZE: usize;
    const BYTES: usize;
    /// A byte shuffle looks up 16 bytes, which is a word for each subset of this many values.
    const CHUNK: usize = (16 / Self::BYTES).ilog2() as usize;
    const CHUNKS: usize = Self::SIZE.div_ceil(Self::CHUNK);

    /// The low bits of `bits`.
    fn word<S: Simd>(bits: u32) -> <Self::Vector<S> as SimdBase<S>>::Element;
}

/// Words of 16 bits, for up to `SIZE` values.
pub(super) struct Narrow<const SIZE: usize>;

/// Words of 32 bits, for any number of values and for large sums.
pub(super) struct Wide;

impl<const SIZE: usize> Width for Narrow<SIZE> {
    type Vector<S: Simd> = u16x16<S>;

    const SIZE: usize = SIZE;
    const BYTES: usize = 2;

    #[inline(always)]
    fn word<S: Simd>(bits: u32) -> u16 {
        bits as u16
    }
}

impl Width for Wide {
    type Vector<S: Simd> = u32x16<S>;

    const SIZE: usize = super::Network::MAX_SIZE;
    const BYTES: usize = 4;

    #[inline(always)]
    fn word<S: Simd>(bits: u32) -> u32 {
        bits
    }
}

/// A word in each lane. It is a set of values, a signed number, or all ones for *true*.
pub(super) struct Vector<S: Simd, W: Width>(W::Vector<S>);

impl<S: Simd, W: Width> Clone for Vector<S, W> {
    #[inline(always)]
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: Simd, W: Width> Copy for Vector<S, W> {}

macro_rules! forward_operator {
    ($($operator:ident $method:ident $(, $assignment:ident $assign:ident)?;)*) => {$(
        impl<S: Simd, W: Width> std::ops::$operator for Vector<S, W> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(std::ops::$operator::$method(self.0, other.0))
            }
        }

        $(impl<S: Simd, W: Width> std::ops::$assignment for Vector<S, W> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = std::ops::$operator::$method(*self, other);
            }
        })?
    )*};
}

// Arithmetic wraps.
forward_operator! {
    BitAnd bitand, BitAndAssign bitand_assign;
    BitOr bitor, BitOrAssign bitor_assign;
    BitXor bitxor;
    Add add, AddAssign add_assign;
    Sub sub, SubAssign sub_assign;
    Mul mul;
}

impl<S: Simd, W: Width> std::ops::Not for Vector<S, W> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

type Mask<S, W> = <<W as Width>::Vector<S> as SimdBase<S>>::Mask;

impl<S: Simd, W: Width> Vector<S, W> {
    #[inline(always)]
    pub fn splat(simd: S, bits: u32) -> Self {
        Self(W::Vector::<S>::splat(simd, W::word::<S>(bits)))
    }

    /// The same bits in every lane.
    #[inline(always)]
    pub fn same(self, bits: u32) -> Self {
        Self::splat(self.simd(), bits)
    }

    #[inline(always)]
    fn simd(self) -> S {
        fearless_simd::ExtractToken::token(&self.0)
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> u32 {
        self.0.as_slice()[lane].into()
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, bits: u32) {
        self.0.as_mut_slice()[lane] = W::word::<S>(bits);
    }

    #[inline(always)]
    fn truth(self, mask: Mask<S, W>) -> Self {
        Self(mask.select(self.same(u32::MAX).0, self.same(0).0))
    }

    #[inline(always)]
    pub fn is_zero(self) -> Self {
        self.truth(self.0.simd_eq(self.same(0).0))
    }

    /// Compares signed numbers.
    #[inline(always)]
    pub fn exceeds(self, other: Self) -> Self {
        self.truth(self.0.cast_signed().simd_gt(other.0.cast_signed()))
    }

    /// The lanes that are 0.
    #[inline(always)]
    pub fn zero_lanes(self) -> Lanes {
        self.0.simd_eq(self.same(0).0).to_bitmask() as Lanes
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self.0.simd_eq(self.same(0).0).any_false()
    }

    /// True in these lanes.
    #[inline(always)]
    pub fn of_lanes(simd: S, lanes: Lanes) -> Self {
        Self::splat(simd, 0).truth(Mask::<S, W>::from_bitmask(simd, lanes.into()))
    }

    /// The lesser as unsigned words, so it is empty where either set is.
    #[inline(always)]
    pub fn lesser_set(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        Self(self.0.cast_signed().min(other.0.cast_signed()).bitcast())
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        Self(self.0.cast_signed().max(other.0.cast_signed()).bitcast())
    }

    #[inline(always)]
    pub fn without_lowest(self) -> Self {
        self & (self + self.same(u32::MAX))
    }

    #[inline(always)]
    pub fn lowest(self) -> Self {
        self & (self.same(0) - self)
    }

    /// The set where it has one value, and else nothing.
    #[inline(always)]
    pub fn single(self) -> Self {
        self & self.without_lowest().is_zero()
    }

    /// This set where it has a value, and else `other`.
    #[inline(always)]
    pub fn or_else(self, other: Self) -> Self {
        self | (other & self.is_zero())
    }

    /// 2 to the power of each number from 0 to 127, as far as it fits the word.
    #[inline(always)]
    pub fn power_of_two(self) -> Self {
        let simd = self.simd();
        let bytes = |byte: fn(usize) -> u8| SimdBase::from_fn(simd, byte);
        let powers: <W::Vector<S> as SimdBase<S>>::ByteVector =
            bytes(|index| 1u8.unbounded_shl(index as u32 % 16));
        let exponents = (self * self.same(0x0101_0101)).0.to_bytes();
        let within_byte = exponents - self.same(0x1810_0800).0.to_bytes();
        let indices = within_byte.min(self.same(0x0f0f_0f0f).0.to_bytes());
        Self(W::Vector::<S>::from_bytes(powers).swizzle_dyn_within_blocks(indices))
    }

    /// The number of values in the set.
    #[inline(always)]
    pub fn len(self) -> Self {
        Self(self.0.count_ones())
    }

    /// The entry of `table` for each number, or its last for a greater one. Its first must be 0.
    #[inline(always)]
    pub fn look_up(self, table: &[u8; 16]) -> Self {
        let table = <W::Vector<S> as SimdBase<S>>::ByteVector::from_fn(self.simd(), |index| {
            table[index % 16]
        });
        let indices = self.min(self.same(15)).0.to_bytes();
        Self(W::Vector::<S>::from_bytes(table).swizzle_dyn_within_blocks(indices))
    }

    /// `then` where this is true, and `otherwise` where it is false.
    #[inline(always)]
    pub fn pick(self, then: Self, otherwise: Self) -> Self {
        (self & then) | (!self & otherwise)
    }

    /// Where a [`Table`] has one chunk of this set.
    #[inline(always)]
    fn indices(self, chunk: usize) -> Self {
        let subset = Self(self.0 >> (chunk * W::CHUNK) as u32) & self.same((1 << W::CHUNK) - 1);
        subset * self.same(0x0101_0101 * W::BYTES as u32) + self.same(0x0302_0100)
    }
}

/// A word for each value, which can be added up or united over a set in a few shuffles.
pub(super) struct Table<S: Simd, W: Width>(Vec<Vector<S, W>>);

impl<S: Simd, W: Width> Table<S, W> {
    /// A table for [`union`](Self::union).
    pub fn of_sets(simd: S, sets: &[Values]) -> Self {
        Self::new(simd, sets, |left, right| left | right)
    }

    /// A table for [`total`](Self::total).
    pub fn of_numbers(simd: S, numbers: &[u32]) -> Self {
        Self::new(simd, numbers, |left, right| left + right)
    }

    fn new(simd: S, words: &[u32], combine: impl Fn(u32, u32) -> u32) -> Self {
        let mut chunks = vec![Vector::splat(simd, 0); W::CHUNKS];
        for (chunk, words) in chunks.iter_mut().zip(words.chunks(W::CHUNK)) {
            for lane in 0..LANE_COUNT {
                let subset = (lane % (1 << W::CHUNK)) as Values;
                let members = places(subset).filter_map(|place| words.get(place).copied());
                chunk.set(lane, members.fold(0, &combine));
            }
        }
        Self(chunks)
    }

    #[inline(always)]
    pub fn union(&self, set: Vector<S, W>) -> Vector<S, W> {
        let mut union = set.same(0);
        for (chunk, words) in self.0[..W::CHUNKS].iter().enumerate() {
            union |= Vector(words.0.swizzle_dyn_within_blocks(set.indices(chunk).0.to_bytes()));
        }
        union
    }

    #[inline(always)]
    pub fn total(&self, set: Vector<S, W>) -> Vector<S, W> {
        let mut total = set.same(0);
        for (chunk, words) in self.0[..W::CHUNKS].iter().enumerate() {
            total += Vector(words.0.swizzle_dyn_within_blocks(set.indices(chunk).0.to_bytes()));
        }
        total
    }
}
