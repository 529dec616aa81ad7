//! Random numbers that are the same on every machine.

use rand::SeedableRng;

/// The generator behind every new puzzle.
pub type Random = rand_pcg::Pcg64;

/// The random numbers for one numbered piece of work. They depend on nothing else, so the pieces
/// can be done in any order, on any thread.
pub fn random(seed: u64, number: u64) -> Random {
    let state = u128::from(seed) << 64 | u128::from(number);
    let mut source = Random::new(state, number.into());
    // Neighbouring states give similar first outputs, so this one only seeds another.
    Random::from_rng(&mut source)
}

#[cfg(test)]
mod tests {
    use rand::Rng;

    use super::random;

    #[test]
    fn each_seed_and_number_has_its_own_sequence() {
        let first = |seed, number| random(seed, number).next_u64();
        assert_eq!(first(1, 2), first(1, 2));
        assert_ne!(first(1, 2), first(2, 1));
        assert_ne!(first(1, 2), first(1, 3));
    }
}
