//! Alternating chains, from the skyscraper up.
//!
//! A link is a column with two sides. If one side is off the other is on, which turns off a side of the
//! next link. So the first side or the last is in, and whatever conflicts with both is out. All chains
//! grow together, a link at a time, so the shortest are found first.

use std::cell::OnceCell;

use crate::encode::Constraint;
use crate::reason::bit_set::BitSet;
use crate::reason::deduction::{Findings, Group, Link, Reason, Tenths, for_length};
use crate::reason::position::Position;
use crate::reason::submatrix::{Column, ColumnKind, Row};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    /// One digit throughout.
    Digit,
    /// The same, but a side may be several cells where two houses meet.
    Grouped,
    /// Only cells with two candidates.
    Cells,
    /// A cell, a house, and a cell with the same candidates as the first.
    WWing,
    Any,
}

/// The links of a family, and which can follow which.
pub struct Graph {
    /// Each link is followed by its reverse.
    pub links: Vec<Link>,
    /// For each link, the rows that are out if its `off` side is in, and if its `on` side is.
    pub seen: Vec<[BitSet; 2]>,
    pub next: Vec<BitSet>,
}

impl Graph {
    fn new(position: &Position<'_>, family: Family) -> Self {
        let (matrix, one_digit) =
            (position.matrix, matches!(family, Family::Digit | Family::Grouped));
        let mut links = Vec::new();
        for (column, size) in position.open() {
            let kind = matrix.columns[column].kind;
            if one_digit && !kind.is_house() || family == Family::Cells && kind != ColumnKind::Cell
            {
                continue;
            } else if size == 2 {
                let rows: Group = position.rows(column).collect();
                links.push(Link { column, off: rows[..1].into(), on: rows[1..].into() });
            } else if family == Family::Grouped {
                add_grouped(position, column, &mut links);
            }
        }
        let links: Vec<Link> =
            links.into_iter().flat_map(|link| [link.clone(), link.reversed()]).collect();
        let mut by_digit = vec![matrix.set([]); matrix.rules.size + 1];
        position
            .live
            .iter()
            .filter(|_| one_digit)
            .for_each(|row| by_digit[usize::from(matrix.digit(row).unwrap_or(0))].insert(row));
        let seen_by = |side: &Group| {
            let seen = position.seen_by(side.iter().copied());
            if one_digit {
                &seen & &by_digit[usize::from(matrix.digit(side[0]).unwrap_or(0))]
            } else {
                seen
            }
        };
        let seen: Vec<_> =
            links.iter().map(|link| [seen_by(&link.off), seen_by(&link.on)]).collect();
        let mut starting_at = vec![Group::new(); matrix.rows.len()];
        links.iter().enumerate().for_each(|(index, link)| starting_at[link.off[0]].push(index));
        let starts = matrix.set(links.iter().map(|link| link.off[0]));
        let after = |(link, [_, seen]): (&Link, &[BitSet; 2])| {
            let follows = |&next: &usize| {
                links[next].column != link.column
                    && links[next].off[1..].iter().all(|&row| seen.contains(row))
            };
            BitSet::of(
                links.len(),
                seen.intersection(&starts)
                    .flat_map(|row| &starting_at[row])
                    .copied()
                    .filter(follows),
            )
        };
        Self { next: links.iter().zip(&seen).map(after).collect(), links, seen }
    }

    /// The links that can follow any of `links`.
    fn after(&self, links: &BitSet) -> BitSet {
        let mut after = BitSet::new(self.links.len());
        links.iter().for_each(|link| after |= &self.next[link]);
        after
    }

    /// The links by their distance from `first`, in up to `most` layers.
    pub fn layers(&self, first: BitSet, most: usize) -> Vec<BitSet> {
        let mut reached = first.clone();
        let next = |layer: &BitSet| {
            let next = &self.after(layer) - &reached;
            reached |= &next;
            (!next.is_empty()).then_some(next)
        };
        std::iter::successors(Some(first), next).take(most).collect()
    }

    /// A chain through one link of each layer, and then `last`.
    pub fn path(&self, layers: &[BitSet], last: usize) -> Vec<Link> {
        let mut path = vec![last];
        for layer in layers.iter().rev() {
            path.extend(layer.iter().find(|&link| self.next[link].contains(path[path.len() - 1])));
        }
        path.into_iter().rev().map(|link| self.links[link].clone()).collect()
    }
}

/// The graphs of one position, each made when it is first needed.
#[derive(Default)]
pub struct Graphs([OnceCell<Graph>; 5]);

impl Graphs {
    pub fn get(&self, position: &Position<'_>, family: Family) -> &Graph {
        let family = if family == Family::WWing { Family::Any } else { family };
        self.0[family as usize].get_or_init(|| Graph::new(position, family))
    }
}

impl Link {
    pub fn reversed(&self) -> Self {
        Self { column: self.column, off: self.on.clone(), on: self.off.clone() }
    }
}

/// Splits a column into the rows that lie in one other house, and the rest if they do too.
fn add_grouped(position: &Position<'_>, column: Column, links: &mut Vec<Link>) {
    let (matrix, start) = (position.matrix, links.len());
    // Two houses meet in no more cells than a box is wide.
    if position.size(column) > 2 * matrix.rules.shape.rows.max(matrix.rules.shape.columns) {
        return;
    }
    let others = |row: Row| {
        matrix
            .columns_of(row)
            .filter(move |&other| other != column && matrix.columns[other].kind.is_house())
    };
    for other in position.rows(column).flat_map(others) {
        if matrix.columns[other]
            .rows
            .intersection(&matrix.columns[column].rows)
            .filter(|&row| position.live.contains(row))
            .count()
            < 2
        {
            continue;
        }
        let (off, on): (Group, Group) =
            position.rows(column).partition(|&row| matrix.columns[other].rows.contains(row));
        let together = |&first: &Row| {
            others(first)
                .any(|house| on.iter().all(|&row| matrix.columns[house].rows.contains(row)))
        };
        if on.first().is_some_and(together)
            && links[start..].iter().all(|link| link.off != off && link.on != off)
        {
            links.push(Link { column, off, on });
        }
    }
}

/// The shortest chains of a family, with at most `longest` links.
pub fn chains(
    position: &Position<'_>,
    graph: &Graph,
    family: Family,
    longest: usize,
    found: &mut Findings,
) {
    let count = graph.links.len();
    // For each first link: the links that its chains end in now, and all that they have reached.
    let is_end = |link: usize| {
        family != Family::WWing
            || position.matrix.columns[graph.links[link].column].kind == ColumnKind::Cell
    };
    let starts = (0..count).filter(|&first| {
        is_end(first) && !graph.seen[first][0].is_empty() && !graph.next[first].is_empty()
    });
    let mut searches: Vec<_> = starts
        .map(|first| (first, BitSet::of(count, [first]), BitSet::of(count, [first])))
        .collect();
    // Many chains prove the same thing, and one is enough.
    let mut proved = position.matrix.set([]);
    for length in 2..=longest {
        if searches.is_empty() || !found.wants(rating(family, length)) {
            return;
        }
        searches.retain_mut(|(first, ends, reached)| {
            *ends = graph.after(ends);
            *ends -= reached;
            *reached |= ends;
            let seen = &graph.seen[*first][0];
            let wanted = if length > 2 { seen - &proved } else { seen.clone() };
            // A chain is also found backward, from its other end.
            for last in ends.iter().filter(|&last| {
                last ^ 1 >= *first && is_end(last) && wanted.intersects(&graph.seen[last][1])
            }) {
                let out = seen & &graph.seen[last][1];
                let links =
                    graph.path(&graph.layers(BitSet::of(count, [*first]), length - 1), last);
                if let Some((technique, extra)) = name(position, family, &links) {
                    proved |= &out;
                    found.remove(technique, rating(family, length) + extra, out, || {
                        Reason::Chain(links)
                    });
                }
            }
            !ends.is_empty()
        });
    }
}

fn rating(family: Family, links: usize) -> Tenths {
    match (family, links) {
        (Family::Digit | Family::Grouped, 2) => 40,
        (Family::Digit, 3) => 55,
        (Family::Grouped, 3) => 57,
        (Family::Digit, 4) => 59,
        (Family::Grouped, 4) => 61,
        (Family::WWing, _) => 44,
        (Family::Any | Family::Cells, _) => 70 + for_length(2 * links + 2),
        _ => 66 + for_length(2 * links + 2),
    }
}

/// A chain's name and what that adds to its rating, unless it is not of the family.
fn name(position: &Position<'_>, family: Family, links: &[Link]) -> Option<(&'static str, Tenths)> {
    let matrix = position.matrix;
    let kind = |link: &Link| matrix.columns[link.column].kind;
    let house = |link: &Link| {
        if let Constraint::House(house, _) = matrix.constraint(link.column) {
            Some(house.kind)
        } else {
            None
        }
    };
    let is_grouped = |link: &Link| link.off.len() + link.on.len() > 2;
    Some(match (family, links) {
        (Family::WWing, [a, b, c])
            if [kind(a), kind(c)] == [ColumnKind::Cell; 2] && kind(b).is_house() =>
        {
            let digits = [&a.off, &c.on, &a.on, &b.on, &c.off].map(|side| matrix.digit(side[0]));
            (digits[0] == digits[1] && digits[2..] == [digits[2]; 3]).then_some(("W-wing", 0))?
        }
        (Family::WWing, _) => return None,
        (Family::Grouped, [_, _])
            if links.iter().any(|link| is_grouped(link) && kind(link) == ColumnKind::Box) =>
        {
            ("empty rectangle", 3)
        }
        (Family::Grouped, [_, _]) if links.iter().any(is_grouped) => ("grouped turbot fish", 3),
        (Family::Grouped | Family::Digit, [a, b]) => match [kind(a), kind(b)] {
            [ColumnKind::Line, ColumnKind::Line] if house(a) == house(b) => ("skyscraper", 0),
            [ColumnKind::Line, ColumnKind::Line] => ("two-string kite", 1),
            _ => ("turbot fish", 1),
        },
        (Family::Grouped, _) => ("grouped X-chain", 0),
        (Family::Digit, _) => ("X-chain", 0),
        (Family::Cells, _) => ("XY-chain", 0),
        (Family::Any, _) => ("alternating chain", 0),
    })
}
