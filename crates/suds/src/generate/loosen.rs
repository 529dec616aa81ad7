//! Makes a puzzle harder by as many of some changes as it can bear.

use crate::solve::Halt;

/// The first try takes one change in so many. A full grid nearly always bears the loss of an eighth
/// of its digits.
const FIRST_SHARE: usize = 8;

/// Tries each of `changes` in order, and keeps those after which `state` still `holds`. `apply`
/// makes one, or says that it does not apply.
///
/// Asking is what takes the time, and nearly all of the first changes do hold. So changes are tried
/// several at once: twice as many after two successes, and half as many after a failure.
pub(super) fn loosen<S: Clone, C>(
    state: &mut S,
    changes: &[C],
    apply: impl Fn(&mut S, &C) -> bool,
    mut holds: impl FnMut(&S) -> Result<bool, Halt>,
) -> Result<(), Halt> {
    let mut rest = changes;
    let mut stride = (changes.len() / FIRST_SHARE).max(1);
    let mut last_held = false;
    while !rest.is_empty() {
        let mut trial = state.clone();
        let mut used = 0;
        let mut applied = 0;
        while applied < stride && used < rest.len() {
            if apply(&mut trial, &rest[used]) {
                applied += 1;
            }
            used += 1;
        }
        let held = applied == 0 || holds(&trial)?;
        if held || applied == 1 {
            rest = &rest[used..];
        }
        if held {
            *state = trial;
            stride *= if last_held { 2 } else { 1 };
        } else {
            stride = (applied / 2).max(1);
        }
        last_held = held;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_keeps_what_one_change_at_a_time_would_and_asks_less_often() {
        let changes: Vec<usize> = (0..200).collect();
        let mut kept = Vec::new();
        let mut questions = 0;
        let apply = |kept: &mut Vec<usize>, &change: &usize| {
            let applies = change % 10 != 3;
            kept.extend(applies.then_some(change));
            applies
        };
        let holds = |kept: &Vec<usize>| {
            questions += 1;
            Ok(!kept.contains(&70) && !kept.contains(&199))
        };
        loosen(&mut kept, &changes, apply, holds).unwrap();
        let wanted = (0..199).filter(|change| change % 10 != 3 && *change != 70);
        assert_eq!(kept, Vec::from_iter(wanted));
        assert!(questions < 50, "{questions}");
    }
}
