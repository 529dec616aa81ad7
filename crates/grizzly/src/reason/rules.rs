//! The rules that need only the grid, and no clue.

use super::grid::Grid;
use super::mark::{Cause, Conflict, MarkId};
use super::mask::Mask;
use crate::model::{CategoryId, Fact, Symbol};

/// The most symbols whose options are compared at once, as [`Level::Medium`](super::Level::Medium)
/// promises.
const MAX_SUBSET: usize = 3;

/// Symbols that go together have all their marks in common. This copies what follows from the mark
/// `id` and the ticks of its symbols, or, if it is a tick, from their other marks.
pub(super) fn carry(grid: &mut Grid, id: MarkId) -> Result<(), Conflict> {
    let fact = grid[id].fact;
    let batch = grid.next_id();
    let own_categories = [grid.shape.category_of(fact.a), grid.shape.category_of(fact.b)];
    for category in grid.shape.categories() {
        if own_categories.contains(&category) {
            continue;
        }
        for Fact { a: from, b: to, is_tick } in fact.both_ways() {
            if let Some(partner) = grid.partner(from, category) {
                let partner_tick = grid.id(from, partner);
                let cause = Cause::Carried { tick: partner_tick, mark: id };
                grid.mark_in_batch(Fact { a: to, b: partner, is_tick }, cause, batch)?;
            } else if is_tick {
                let to_cross = grid.options(to, category) - grid.options(from, category);
                for other in grid.members(category, to_cross) {
                    let cause = Cause::Carried { tick: id, mark: grid.id(from, other) };
                    grid.mark_in_batch(Fact::cross(to, other), cause, batch)?;
                }
            }
        }
    }
    Ok(())
}

/// Ticks the last option in each line of the mark `id`, if only one is left.
pub(super) fn last_option(grid: &mut Grid, id: MarkId) -> Result<(), Conflict> {
    for Fact { a, b, .. } in grid[id].fact.both_ways() {
        let category = grid.shape.category_of(b);
        let options = grid.options(a, category);
        if options.is_empty() {
            return Err(Conflict::NoOption(a, category));
        }
        if options.is_single() {
            let last = grid.shape.symbol(category, options.lowest());
            grid.mark(Fact::tick(a, last), Cause::LastOption)?;
        }
    }
    Ok(())
}

/// Crosses `symbol` with the first other that has no option in common with it in some category.
pub(super) fn disjoint_options(grid: &mut Grid, symbol: Symbol) -> Result<(), Conflict> {
    // Two sets of options can miss each other only if one is at most half the category. A single
    // option is a tick, and has been carried.
    let useful_sizes = 2..=grid.shape.width / 2;
    for axis in grid.shape.categories() {
        let options = grid.options(symbol, axis);
        if !useful_sizes.contains(&options.len()) {
            continue;
        }
        for category in grid.shape.categories() {
            for other in grid.members(category, grid.options(symbol, category)) {
                if !options.overlaps(grid.options(other, axis)) {
                    return grid.mark(Fact::cross(symbol, other), Cause::Disjoint(axis));
                }
            }
        }
    }
    Ok(())
}

/// Two or three symbols of a category that have only as many options in another take those, and
/// the rest of their category lose them. This applies the first such subset that gives a cross.
pub(super) fn subset(grid: &mut Grid) -> Result<(), Conflict> {
    for own in grid.shape.categories() {
        for other in grid.shape.categories().filter(|&other| other != own) {
            let block = Block { grid, own, other };
            let Some(Subset { members, options, losers }) = block.find_subset() else { continue };
            let batch = grid.next_id();
            for a in grid.members(own, losers) {
                for b in grid.members(other, options & grid.options(a, other)) {
                    let cause = Cause::Subset { members, options };
                    grid.mark_in_batch(Fact::cross(a, b), cause, batch)?;
                }
            }
            return Ok(());
        }
    }
    Ok(())
}

/// The lines of one category's symbols in another.
struct Block<'g> {
    grid: &'g Grid,
    own: CategoryId,
    other: CategoryId,
}

struct Subset {
    members: Mask,
    /// All the options of the members, which are as many as they.
    options: Mask,
    /// The other symbols of their category that still have some of those options.
    losers: Mask,
}

impl Block<'_> {
    fn options(&self, index: usize) -> Mask {
        self.grid.options(self.grid.shape.symbol(self.own, index), self.other)
    }

    /// Among the members of a subset, some two have all its options between them.
    fn find_subset(&self) -> Option<Subset> {
        let has_few_options =
            |&index: &usize| (2..=MAX_SUBSET).contains(&self.options(index).len());
        let candidates: Mask = (0..self.grid.shape.width).filter(has_few_options).collect();
        for later in candidates.indices() {
            for earlier in candidates.indices().take_while(|&earlier| earlier < later) {
                let options = self.options(earlier) | self.options(later);
                if let Some(subset) = self.subset_taking(options, candidates) {
                    return Some(subset);
                }
            }
        }
        None
    }

    /// The first of the `candidates` that take up `options`, if that costs any other symbol one.
    fn subset_taking(&self, options: Mask, candidates: Mask) -> Option<Subset> {
        let size = options.len();
        if size > MAX_SUBSET {
            return None;
        }
        let confined = candidates.indices().filter(|&index| self.options(index).is_subset(options));
        let members: Mask = confined.take(size).collect();
        if members.len() < size {
            return None;
        }
        let others = (Mask::all(self.grid.shape.width) - members).indices();
        let losers: Mask = others.filter(|&index| self.options(index).overlaps(options)).collect();
        (!losers.is_empty()).then_some(Subset { members, options, losers })
    }
}
