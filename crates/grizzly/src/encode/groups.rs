//! Joins the symbols that `=` and `1` hold at a fixed distance, so that one row places them all.

use std::ops::Range;

use crate::model::Puzzle;
use crate::model::{Kind, Rule, Symbol};

/// Symbols that move as one.
pub struct Group {
    /// Each symbol, with its distance to the right of the leftmost.
    pub members: Vec<(Symbol, usize)>,
    /// Where the leftmost can be. Empty if the clues that join the group contradict each other.
    pub starts: Range<usize>,
}

pub fn groups<'r>(puzzle: &Puzzle, rules: impl Iterator<Item = &'r Rule>) -> Vec<Group> {
    let mut ties: Vec<Vec<(Symbol, isize)>> = vec![Vec::new(); puzzle.symbols().len()];
    for rule in rules {
        if let Rule::Basic(kind @ (Kind::Together | Kind::DirectlyLeft), symbols) = rule {
            let distance = isize::from(*kind == Kind::DirectlyLeft);
            for pair in symbols.windows(2) {
                ties[pair[0]].push((pair[1], distance));
                ties[pair[1]].push((pair[0], -distance));
            }
        }
    }
    let mut offsets: Vec<Option<isize>> = vec![None; ties.len()];
    let mut groups = Vec::new();
    for leader in puzzle.symbols() {
        if offsets[leader].is_some() {
            continue;
        }
        offsets[leader] = Some(0);
        let (mut members, mut consistent, mut done) = (vec![(leader, 0)], true, 0);
        while let Some(&(symbol, offset)) = members.get(done) {
            for &(other, distance) in &ties[symbol] {
                if offsets[other].is_none() {
                    members.push((other, offset + distance));
                }
                consistent &= *offsets[other].get_or_insert(offset + distance) == offset + distance;
            }
            done += 1;
        }
        groups.push(place(puzzle.positions(), &members, consistent));
    }
    groups
}

fn place(width: usize, members: &[(Symbol, isize)], consistent: bool) -> Group {
    let leftmost = members.iter().map(|&(_, offset)| offset).min().unwrap_or(0);
    let members: Vec<_> =
        members.iter().map(|&(symbol, offset)| (symbol, offset.abs_diff(leftmost))).collect();
    let mut starts = 0..if consistent { width } else { 0 };
    for &(symbol, offset) in &members {
        // A symbol of the first category stays where it is written.
        let allowed = if symbol < width { symbol..symbol + 1 } else { 0..width };
        starts.start = starts.start.max(allowed.start.saturating_sub(offset));
        starts.end = starts.end.min(allowed.end.saturating_sub(offset));
    }
    Group { members, starts }
}
