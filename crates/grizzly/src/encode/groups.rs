//! Joins the symbols that `=` and `1` hold at a fixed distance, so that one row places them all.

use std::ops::Range;

use crate::model::{BySymbol, Clue, Kind, Rule, Shape, Symbol};

/// Symbols that move as one.
pub(super) struct Group {
    pub members: Vec<Member>,
    /// The position numbers that the leftmost can have. Empty if the clues that join the group
    /// contradict each other.
    pub starts: Range<usize>,
}

pub(super) struct Member {
    pub symbol: Symbol,
    /// How far it is to the right of the group's leftmost.
    pub offset: usize,
}

/// A symbol, and how far it is to the right of some other.
#[derive(Clone, Copy)]
struct Tie {
    symbol: Symbol,
    distance: isize,
}

/// The symbols that are tied to one, directly or not.
struct Component {
    /// With their distances from that one.
    ties: Vec<Tie>,
    /// Whether all the ways to reach a symbol give it the same distance.
    is_consistent: bool,
}

/// How far right of the one before it each symbol of such a clue is, if that is fixed.
pub(super) fn fixed_distance(kind: Kind) -> Option<isize> {
    match kind {
        Kind::Together => Some(0),
        Kind::DirectlyLeft => Some(1),
        _ => None,
    }
}

/// Every symbol is in one group, if only by itself.
pub(super) fn find_groups(shape: Shape, clues: &[&Clue]) -> Vec<Group> {
    let ties = direct_ties(shape, clues);
    let mut distances = BySymbol::filled(shape, None);
    let mut groups = Vec::new();
    for symbol in shape.symbols() {
        if distances[symbol].is_none() {
            let component = explore(symbol, &ties, &mut distances);
            groups.push(group(shape, &component));
        }
    }
    groups
}

fn direct_ties(shape: Shape, clues: &[&Clue]) -> BySymbol<Vec<Tie>> {
    let mut ties = BySymbol::filled(shape, Vec::new());
    for clue in clues {
        if let Rule::Basic(kind, symbols) = &clue.rule
            && let Some(distance) = fixed_distance(*kind)
        {
            for pair in symbols.windows(2) {
                ties[pair[0]].push(Tie { symbol: pair[1], distance });
                ties[pair[1]].push(Tie { symbol: pair[0], distance: -distance });
            }
        }
    }
    ties
}

/// Follows `ties` from `root`, breadth first, and enters the `distances` of all that it reaches.
fn explore(
    root: Symbol,
    ties: &BySymbol<Vec<Tie>>,
    distances: &mut BySymbol<Option<isize>>,
) -> Component {
    distances[root] = Some(0);
    let mut reached = vec![Tie { symbol: root, distance: 0 }];
    let mut is_consistent = true;
    let mut explored = 0;
    while let Some(&from) = reached.get(explored) {
        for tie in &ties[from.symbol] {
            let distance = from.distance + tie.distance;
            match distances[tie.symbol] {
                Some(known) => is_consistent &= known == distance,
                None => {
                    distances[tie.symbol] = Some(distance);
                    reached.push(Tie { symbol: tie.symbol, distance });
                }
            }
        }
        explored += 1;
    }
    Component { ties: reached, is_consistent }
}

fn group(shape: Shape, component: &Component) -> Group {
    let leftmost = component.ties.iter().map(|tie| tie.distance).min().unwrap_or(0);
    let member = |tie: &Tie| Member { symbol: tie.symbol, offset: tie.distance.abs_diff(leftmost) };
    let members: Vec<Member> = component.ties.iter().map(member).collect();
    let mut starts = if component.is_consistent { 0..shape.width } else { 0..0 };
    for member in &members {
        let allowed = match shape.fixed_position(member.symbol) {
            Some(position) => position.number()..position.number() + 1,
            None => 0..shape.width,
        };
        starts.start = starts.start.max(allowed.start.saturating_sub(member.offset));
        starts.end = starts.end.min(allowed.end.saturating_sub(member.offset));
    }
    Group { members, starts }
}
