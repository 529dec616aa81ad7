//! Runs a `bits` engine with the code that is compiled for its shape and for the processor.
//!
//! Each function here fixes one more type parameter of the cursor. An array is a set of that fixed
//! length, and a `Vec` is a set of any length.

use fearless_simd::{Simd, dispatch};

use super::bitset::Set;
use super::cursor::Cursor;
use super::shape::Shape;
use super::state::Bits;
use crate::matrix::{Demand, Row};
use crate::tree::walk::{Layer, Step, Stop, Walk};

impl Layer for Bits {
    fn run(&mut self, walk: &mut Walk, step: Step) -> Stop {
        match self.shape().words {
            1 => by_columns::<[u64; 1]>(self, walk, step),
            2 => by_columns::<[u64; 2]>(self, walk, step),
            4 => by_columns::<[u64; 4]>(self, walk, step),
            8 => by_columns::<[u64; 8]>(self, walk, step),
            _ => by_columns::<Vec<u64>>(self, walk, step),
        }
    }

    fn list_live(&self, live: &mut Vec<Row>) {
        live.clear();
        self.push_live(live);
    }

    fn list_demands(&self, demands: &mut Vec<Demand>) {
        demands.clear();
        if self.shape().has_bounds {
            self.push_bounded(demands);
        } else {
            self.push_needy(demands);
        }
    }
}

fn by_columns<Rows: Set<u64>>(bits: &mut Bits, walk: &mut Walk, step: Step) -> Stop {
    match bits.shape() {
        Shape { has_bounds: true, .. } => by_processor::<Rows, Vec<u32>, true>(bits, walk, step),
        Shape { blocks: 1, .. } => by_processor::<Rows, [u32; 1], false>(bits, walk, step),
        Shape { blocks: 2, .. } => by_processor::<Rows, [u32; 2], false>(bits, walk, step),
        Shape { .. } => by_processor::<Rows, Vec<u32>, false>(bits, walk, step),
    }
}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
fn by_processor<Rows: Set<u64>, Columns: Set<u32>, const BOUNDED: bool>(
    bits: &mut Bits,
    walk: &mut Walk,
    step: Step,
) -> Stop {
    use fearless_simd::Level;

    match bits.level {
        Level::Avx512(simd) => run::<_, Rows, Columns, BOUNDED>(simd, bits, walk, step),
        Level::Avx2(simd) => run::<_, Rows, Columns, BOUNDED>(simd, bits, walk, step),
        // An x86 without AVX2 is rare, and code for each of its shapes would double the build. So it
        // has code only for the smallest, where loops of any length would take most of the time.
        Level::Sse2(simd) if const { matches!(Rows::LENGTH, Some(..=2)) && !BOUNDED } => {
            run::<_, Rows, Columns, BOUNDED>(simd, bits, walk, step)
        }
        level => {
            dispatch!(level, simd => run::<_, Vec<u64>, Vec<u32>, BOUNDED>(simd, bits, walk, step))
        }
    }
}

#[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
fn by_processor<Rows: Set<u64>, Columns: Set<u32>, const BOUNDED: bool>(
    bits: &mut Bits,
    walk: &mut Walk,
    step: Step,
) -> Stop {
    dispatch!(bits.level, simd => run::<_, Rows, Columns, BOUNDED>(simd, bits, walk, step))
}

#[inline(never)]
fn run<S: Simd, Rows: Set<u64>, Columns: Set<u32>, const BOUNDED: bool>(
    simd: S,
    bits: &mut Bits,
    walk: &mut Walk,
    step: Step,
) -> Stop {
    simd.vectorize(
        #[inline(always)]
        || {
            let mut cursor = Cursor::<_, Rows, Columns, BOUNDED>::new(simd, bits);
            let stop = walk.run(&mut cursor, step);
            cursor.finish();
            stop
        },
    )
}
