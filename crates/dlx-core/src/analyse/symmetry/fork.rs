//! Splits a subproblem so that symmetric children are searched only once.
//!
//! A fork decides a set of rows. Each *way* to take some of them and rule out the rest is a child.
//! A symmetry that keeps the set maps ways to ways, and children in one orbit have equally many
//! solutions. So one child stands for its orbit.
//!
//! The set is a column's rows, or in turn each orbit that meets a column. Every symmetry keeps an orbit, so none is lost.
//! But its ways are many unless it is small.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use foldhash::{HashMap, HashSet};
use typed_index_collections::{TiVec, ti_vec};

use crate::analyse::hash::hash_in_any_order;
use crate::fuel::Fuel;
use crate::matrix::{Cell, Compact, LocalColumn, LocalRow, Matrix, Residue};

/// A column that takes several rows is forked on only if that has at most this many ways, beyond one
/// for each row: enough for three rows out of thirty.
const MOST_WAYS_OF_A_COLUMN: usize = 4096;
/// An orbit is forked on only if it has at most this many: enough for any eight rows, which is the
/// most that a square board's symmetries make of one.
const MOST_WAYS_OF_AN_ORBIT: usize = 256;
/// Listing ways may try this many rows for each way that is allowed.
const TRIES_PER_WAY: usize = 32;
/// For each row that is mapped, or tried in a way.
const FUEL_PER_ROW: Fuel = 8;

/// Where a symmetry takes each row.
pub type Permutation = TiVec<LocalRow, LocalRow>;

/// Some of a fork's rows, by their places among them, in ascending order.
type Way = Vec<usize>;

#[derive(Default)]
pub struct Fork {
    /// The sets that it decides, end to end.
    rows: Vec<LocalRow>,
    pub children: Vec<Child>,
    /// Whether any symmetry moves its rows elsewhere. Two children may then hold images of one solution.
    pub loses_symmetry: bool,
}

/// One way, which stands for its orbit.
pub struct Child {
    taken: Vec<LocalRow>,
    /// So many of the fork's first rows are taken or ruled out.
    decided: usize,
    /// The number of ways in its orbit.
    pub images: u64,
}

impl Fork {
    /// What is left of `parent` in one of its children.
    pub fn residue(
        &self,
        child: &Child,
        matrix: &Matrix,
        parent: &Residue,
        compact: &Compact,
    ) -> Residue {
        let mut is_live: TiVec<LocalRow, bool> = ti_vec![true; compact.rows.len()];
        for &row in &self.rows[..child.decided] {
            is_live[row] = false;
        }
        let mut load = Load::new(compact);
        for &row in &child.taken {
            load.add(row);
        }
        let live = compact.rows.keys().filter(|&row| is_live[row] && load.admits(row));
        let taken: Vec<_> = child.taken.iter().map(|&row| compact.rows[row]).collect();
        parent.after(matrix, &taken, live.map(|row| compact.rows[row]).collect())
    }
}

/// Chooses the fork of one subproblem.
pub struct Forker<'f> {
    compact: &'f Compact,
    generators: &'f [Permutation],
    /// The least row of each row's orbit.
    leaders: TiVec<LocalRow, LocalRow>,
    /// The rows that it has mapped or tried.
    effort: usize,
}

impl<'f> Forker<'f> {
    pub fn new(compact: &'f Compact, generators: &'f [Permutation]) -> Self {
        let rows = compact.rows.len();
        let images = |row: usize| generators.iter().map(move |map| map.raw[row].index());
        let leaders = orbit_leaders(rows, images).into_iter().map(LocalRow::from).collect();
        Self { compact, generators, leaders, effort: rows * generators.len() / 4 }
    }

    pub fn fuel(&self) -> Fuel {
        FUEL_PER_ROW * self.effort as Fuel
    }

    /// A fork with few enough ways, if there is one. With `prefers_orbits`, it forks on orbits
    /// where a column would lose symmetries.
    pub fn fork(&mut self, prefers_orbits: bool) -> Option<Fork> {
        let column = self.best_column()?;
        let by_column = self.fork_on_column(column);
        match by_column {
            Some(fork) if !(fork.loses_symmetry && prefers_orbits) => Some(fork),
            _ => self.fork_on_orbits(column).or(by_column),
        }
    }

    /// Of the columns that backtracking might choose, one that looks like the fewest others.
    fn best_column(&mut self) -> Option<LocalColumn> {
        let compact = self.compact;
        let degree = |column: LocalColumn| {
            let need = compact.bounds[column].need;
            (need == 0, compact.size(column).saturating_sub(need))
        };
        let least = compact.bounds.keys().map(degree).min()?;
        let candidates = compact.bounds.keys().filter(|&column| degree(column) == least);
        let signature = |column: LocalColumn| {
            hash_in_any_order(compact.members[column].iter().map(|&row| self.leaders[row]))
        };
        let signed: Vec<_> = candidates.map(|column| (signature(column), column)).collect();
        let mut alike: HashMap<u64, usize> = HashMap::default();
        for &(signature, _) in &signed {
            *alike.entry(signature).or_default() += 1;
        }
        signed.into_iter().min_by_key(|(signature, _)| alike[signature]).map(|(_, column)| column)
    }

    fn fork_on_column(&mut self, column: LocalColumn) -> Option<Fork> {
        let rows = self.compact.members[column].to_vec();
        let bound = self.compact.bounds[column];
        let room = if bound.colours > 0 { rows.len() } else { bound.room as usize };
        let ways =
            self.ways(&rows, bound.need as usize..=room, MOST_WAYS_OF_A_COLUMN + rows.len())?;
        let mut fork = Fork::default();
        self.extend(&mut fork, &rows, ways);
        Some(fork)
    }

    /// Forks on each of the orbits that meet `column`, the largest first. A child takes rows of one, and
    /// none of those before. The last takes none at all.
    fn fork_on_orbits(&mut self, column: LocalColumn) -> Option<Fork> {
        let members = self.compact.members[column].iter();
        let mut orbits: BTreeMap<_, _> =
            members.map(|&row| (self.leaders[row], Vec::new())).collect();
        for (row, leader) in self.leaders.iter_enumerated() {
            if let Some(orbit) = orbits.get_mut(leader) {
                orbit.push(row);
            }
        }
        let mut orbits: Vec<Vec<LocalRow>> = orbits.into_values().collect();
        orbits.sort_by_key(|orbit| Reverse(orbit.len()));

        let mut fork = Fork::default();
        for orbit in orbits {
            let ways = self.ways(&orbit, 1..=orbit.len(), MOST_WAYS_OF_AN_ORBIT)?;
            self.extend(&mut fork, &orbit, ways);
        }
        fork.children.push(Child { taken: Vec::new(), decided: fork.rows.len(), images: 1 });
        Some(fork)
    }

    /// The sets of `rows` that have one of these `sizes` and overfill no column, unless there are
    /// more than the `most`.
    fn ways(
        &mut self,
        rows: &[LocalRow],
        sizes: RangeInclusive<usize>,
        most: usize,
    ) -> Option<Vec<Way>> {
        let (need, room) = sizes.into_inner();
        let mut load = Load::new(self.compact);
        let mut ways = Vec::new();
        let mut way = Way::new();
        let most_effort = self.effort + TRIES_PER_WAY * most;
        // The first place that may be added to `way`.
        let mut next = 0;
        if need == 0 {
            ways.push(Way::new());
        }
        while ways.len() <= most && self.effort <= most_effort {
            let needed_after = need.saturating_sub(way.len() + 1);
            let end = if way.len() < room { rows.len().saturating_sub(needed_after) } else { 0 };
            let Some(place) = (next..end).find(|&place| load.admits(rows[place])) else {
                self.effort += end.saturating_sub(next);
                let Some(last) = way.pop() else { return Some(ways) };
                load.remove(rows[last]);
                next = last + 1;
                continue;
            };
            self.effort += place + 1 - next;
            load.add(rows[place]);
            way.push(place);
            next = place + 1;
            if way.len() >= need {
                ways.push(way.clone());
            }
        }
        None
    }

    /// Has `fork` decide more `rows`, which are in ascending order, with a child for each orbit of `ways`.
    fn extend(&mut self, fork: &mut Fork, rows: &[LocalRow], ways: Vec<Way>) {
        let (stabiliser, is_whole_group) = self.stabiliser(rows);
        fork.loses_symmetry |= !is_whole_group;
        fork.rows.extend(rows);
        self.effort += stabiliser.len() * ways.iter().map(Vec::len).sum::<usize>();
        let places: HashMap<&Way, usize> = ways.iter().zip(0..).collect();
        // An image that is no way holds no solution, and then neither does the way.
        let images = |place: usize| {
            let way = &ways[place];
            stabiliser.iter().filter_map(|permutation| {
                let mut image: Way = way.iter().map(|&place| permutation[place]).collect();
                image.sort_unstable();
                places.get(&image).copied()
            })
        };
        let mut orbits = vec![0; ways.len()];
        for leader in orbit_leaders(ways.len(), images) {
            orbits[leader] += 1;
        }
        for (way, images) in ways.iter().zip(orbits).filter(|&(_, images)| images > 0) {
            let taken = way.iter().map(|&place| rows[place]).collect();
            fork.children.push(Child { taken, decided: fork.rows.len(), images });
        }
    }

    /// Generators of the symmetries that keep a set of `rows`, as permutations of their places, and
    /// whether those are all the symmetries.
    ///
    /// This is Schreier's lemma: go through the set's images, and whenever one comes up again, the two
    /// ways to it differ by such a symmetry.
    fn stabiliser(&mut self, rows: &[LocalRow]) -> (Vec<Vec<usize>>, bool) {
        // For each image, in ascending order: the place in `rows` that each of its rows came from.
        let mut origins: HashMap<Vec<LocalRow>, Vec<usize>> = HashMap::default();
        origins.insert(rows.to_vec(), (0..rows.len()).collect());
        let mut unfollowed = vec![rows.to_vec()];
        let mut permutations = HashSet::default();
        while let Some(sequence) = unfollowed.pop() {
            self.effort += 2 * rows.len() * self.generators.len();
            for generator in self.generators {
                let image: Vec<LocalRow> = sequence.iter().map(|&row| generator[row]).collect();
                let mut origin: Vec<usize> = (0..rows.len()).collect();
                origin.sort_unstable_by_key(|&place| image[place]);
                let set: Vec<LocalRow> = origin.iter().map(|&place| image[place]).collect();
                let Some(first_origin) = origins.get(&set) else {
                    origins.insert(set, origin);
                    unfollowed.push(image);
                    continue;
                };
                let mut permutation = vec![0; rows.len()];
                for (&from, &to) in origin.iter().zip(first_origin) {
                    permutation[from] = to;
                }
                permutations.insert(permutation);
            }
        }
        (permutations.into_iter().collect(), origins.len() == 1)
    }
}

/// For each of so many things, the least that its `images` lead to in any number of steps.
fn orbit_leaders<I: Iterator<Item = usize>>(
    things: usize,
    images: impl Fn(usize) -> I,
) -> Vec<usize> {
    let mut leaders = vec![None; things];
    let mut unfollowed = Vec::new();
    for leader in 0..things {
        if leaders[leader].is_some() {
            continue;
        }
        leaders[leader] = Some(leader);
        unfollowed.push(leader);
        while let Some(thing) = unfollowed.pop() {
            for image in images(thing) {
                if leaders[image].is_none() {
                    leaders[image] = Some(leader);
                    unfollowed.push(image);
                }
            }
        }
    }
    leaders.into_iter().flatten().collect()
}

/// How some rows use each column.
struct Load<'c> {
    compact: &'c Compact,
    times: TiVec<LocalColumn, u32>,
    /// That of the latest row to use it.
    colours: TiVec<LocalColumn, Option<u32>>,
}

impl<'c> Load<'c> {
    fn new(compact: &'c Compact) -> Self {
        let columns = compact.bounds.len();
        Self { compact, times: ti_vec![0; columns], colours: ti_vec![None; columns] }
    }

    fn admits(&self, row: LocalRow) -> bool {
        self.compact.cells[row].iter().all(|&Cell { column, colour }| {
            let has_room = self.times[column] < self.compact.bounds[column].room;
            has_room || (colour.is_some() && colour == self.colours[column])
        })
    }

    fn add(&mut self, row: LocalRow) {
        for cell in &self.compact.cells[row] {
            self.times[cell.column] += 1;
            self.colours[cell.column] = cell.colour;
        }
    }

    fn remove(&mut self, row: LocalRow) {
        for cell in &self.compact.cells[row] {
            self.times[cell.column] -= 1;
        }
    }
}
