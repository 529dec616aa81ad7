//! All the clues of a puzzle.

use std::cell::OnceCell;

use super::bounds::Bounds;
use super::cached::{Clue, Test};
use super::difficulty::FIRST_COMBINED;
use super::origin::{Origin, Source};
use super::paths::Paths;
use super::peers::Peers;
use super::piece::Piece;
use super::relations::Relations;
use super::search::{Demands, Search};
use crate::constraint::{Condition, Implied};
use crate::model::{Cell, PerCell};
use crate::reason::bit_set::{BitSet, Member};
use crate::reason::rating::Tenths;
use crate::rule::Rules;

/// The most innies and outies in one sum. It is used only once few enough of them are open.
const MOST_IMPLIED_CELLS: usize = 8;
/// A rule with no more cells than this is as easy to search whole as in parts.
const SMALL_RULE: usize = 4;
/// Two rules are taken together only if they have no more cells than this.
const MOST_COMBINED_CELLS: usize = 14;
/// And only if they share a cell, or this many pairs of their cells must differ.
const FEWEST_TIES: usize = 4;
/// Thousands of rules that share a cell would make millions of pairs, at a kilobyte or more each.
/// This is every pair of 200 rules.
const MOST_COMBINED: usize = 20_000;

/// A clue's number among [`Clues`]. The plainer ones come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClueId(usize);

pub struct Clues<'r> {
    all: Vec<Clue>,
    /// These are numbered after the others. Most puzzles never need them.
    combined: OnceCell<Vec<Clue>>,
    /// What they are made from.
    builder: Builder<'r>,
    /// For each cell, the clues that it is in, but for combined ones.
    by_cell: PerCell<BitSet<ClueId>>,
    is_under_condition: PerCell<bool>,
}

struct Builder<'r> {
    rules: &'r Rules,
    peers: Peers,
    glances: Vec<Clue>,
    searches: Vec<Clue>,
    /// The parts of rules that are searched whole.
    components: Vec<Piece<'r>>,
}

impl Member for ClueId {
    fn from_index(index: usize) -> Self {
        Self(index)
    }

    fn index(self) -> usize {
        self.0
    }
}

impl<'r> Clues<'r> {
    /// `None` if there are no conditions and no cages.
    pub fn of(rules: &'r Rules) -> Option<Self> {
        let constraints = &rules.constraints;
        if constraints.conditions.is_empty() && constraints.cages.is_empty() {
            return None;
        }
        let peers = Peers::of(constraints);
        let mut builder = Builder {
            rules,
            peers,
            glances: Vec::new(),
            searches: Vec::new(),
            components: Vec::new(),
        };
        for piece in Piece::of_each_rule(rules) {
            builder.add_rule(piece);
        }
        builder.add_stars();
        builder.searches.sort_by_key(|clue| clue.cells.len());
        for implied in constraints.implied_sums(MOST_IMPLIED_CELLS) {
            builder.add_implied(implied);
        }
        let mut all = std::mem::take(&mut builder.glances);
        all.append(&mut builder.searches);

        let cell_count = constraints.geometry.cell_count();
        let mut by_cell = PerCell::filled(BitSet::new(all.len()), cell_count);
        for (index, clue) in all.iter().enumerate() {
            for &cell in &clue.cells {
                by_cell[cell].insert(ClueId(index));
            }
        }
        let mut is_under_condition = PerCell::filled(false, cell_count);
        for cell in constraints.conditions.iter().flat_map(Condition::cells) {
            is_under_condition[cell] = true;
        }
        Some(Self { all, combined: OnceCell::new(), builder, by_cell, is_under_condition })
    }

    /// Combined ones are not counted.
    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn get(&self, id: ClueId) -> &Clue {
        self.all.get(id.0).unwrap_or_else(|| &self.combined()[id.0 - self.all.len()])
    }

    fn combined(&self) -> &[Clue] {
        self.combined.get_or_init(|| self.builder.combinations())
    }

    /// At least those that may give a step that is rated up to `top`.
    pub fn up_to(&self, top: Tenths) -> impl Iterator<Item = (ClueId, &Clue)> {
        let combined = if top < FIRST_COMBINED { &[] } else { self.combined() };
        self.all.iter().chain(combined).enumerate().map(|(index, clue)| (ClueId(index), clue))
    }

    /// The clues that a cell is in.
    pub fn about(&self, cell: Cell) -> &BitSet<ClueId> {
        &self.by_cell[cell]
    }

    /// Whether something is demanded of a cell that the matrix's columns do not say.
    pub fn is_under_condition(&self, cell: Cell) -> bool {
        self.is_under_condition[cell]
    }
}

impl<'r> Builder<'r> {
    /// Every condition gets a test that takes a glance, and that is exact once its cells are full.
    fn add_rule(&mut self, piece: Piece<'r>) {
        if piece.conditions().any(is_restriction) && piece.conditions().all(is_restriction) {
            self.add_relations(&piece);
            return;
        }
        if piece.is_global() && piece.conditions().all(is_relation) {
            for star in piece.stars() {
                self.add_relations(&star);
            }
            return;
        }
        for component in piece.components() {
            if component.conditions().any(|it| is_restriction(it) || is_relation(it)) {
                self.add_relations(&component);
            }
            let has_parts = component.sources().len() > 1 && component.cells.len() > SMALL_RULE;
            for &source in component.sources() {
                let part = || Piece::new(self.rules, vec![source]);
                let (part, test) = match component.condition(source) {
                    Some(Condition::Sum(sum)) => {
                        let weights = sum.terms.iter().map(|term| term.weight).collect();
                        let differ = |place: usize, other: usize| {
                            self.peers.differ(sum.terms[place].cell, sum.terms[other].cell)
                        };
                        (part(), Test::Bounds(Bounds::new(weights, sum.total, differ)))
                    }
                    Some(Condition::Automaton(automaton)) => {
                        (part(), Test::Paths(Paths::new(&automaton.cells, automaton)))
                    }
                    _ => continue,
                };
                if has_parts {
                    self.add_search(&part);
                }
                self.glances.push(Clue::new(part.origin(), part.cells, test));
            }
            self.add_search(&component);
            self.components.push(component);
        }
    }

    /// A cell with those that it is related to, by whatever rules. It shows that a 4 cannot be inside
    /// a whisper between two cells that differ, however long the line is.
    fn add_stars(&mut self) {
        let count = self.rules.constraints.conditions.len();
        let every_condition = Piece::new(self.rules, (0..count).map(Source::Condition).collect());
        for star in every_condition.stars() {
            let is_small =
                |source: Source| (1..=SMALL_RULE).contains(&source.rule(self.rules).cells.len());
            let is_of_a_small_rule =
                matches!(star.one_source_a_rule()[..], [source] if is_small(source));
            if star.sources().len() > 1 && !is_of_a_small_rule {
                self.add_search(&star);
            }
        }
    }

    /// Each two components that bear on each other, up to [`MOST_COMBINED`] pairs.
    fn combinations(&self) -> Vec<Clue> {
        let is_small = |piece: &&Piece<'_>| piece.cells.len() <= MOST_COMBINED_CELLS;
        let pieces = Vec::from_iter(self.components.iter().filter(is_small));
        let pairs = pieces.iter().enumerate().flat_map(|(index, &later)| {
            pieces[..index].iter().map(move |&earlier| [earlier, later])
        });
        let tied = pairs.filter(|[earlier, later]| self.are_tied(&earlier.cells, &later.cells));
        let clues = tied.filter_map(|[earlier, later]| self.combined(earlier.joined(later)));
        clues.take(MOST_COMBINED).collect()
    }

    fn are_tied(&self, cells: &[Cell], others: &[Cell]) -> bool {
        let ties_of =
            |&cell: &Cell| others.iter().filter(|&&other| self.peers.differ(cell, other)).count();
        cells.iter().any(|cell| others.contains(cell))
            || cells.iter().map(ties_of).sum::<usize>() >= FEWEST_TIES
    }

    /// The clue for two components as one, unless they are of one rule or have too many cells.
    fn combined(&self, both: Piece<'r>) -> Option<Clue> {
        let sources = both.one_source_a_rule();
        if sources.len() == 1 || both.cells.len() > MOST_COMBINED_CELLS {
            return None;
        }
        let search = Search::new(self.rules.geometry(), &both.cells, &both.demands(), &self.peers);
        Some(Clue::new(Origin::Combined(sources), both.cells, Test::Search(search)))
    }

    fn add_relations(&mut self, piece: &Piece<'r>) {
        let conditions: Vec<&Condition> = piece.conditions().collect();
        let relations = Relations::new(self.rules.geometry(), &piece.cells, &conditions);
        self.glances.push(Clue::new(
            piece.origin(),
            piece.cells.clone(),
            Test::Relations(relations),
        ));
    }

    fn add_search(&mut self, piece: &Piece<'r>) {
        self.add_search_for(piece.origin(), piece.cells.clone(), &piece.demands());
    }

    fn add_implied(&mut self, implied: Implied) {
        let cells = implied.sum.terms.iter().map(|term| term.cell).collect();
        let demands = Demands { sums: vec![implied.sum.clone()], ..Demands::default() };
        self.add_search_for(Origin::Implied(implied), cells, &demands);
    }

    fn add_search_for(&mut self, origin: Origin, cells: Vec<Cell>, demands: &Demands<'r>) {
        let search = Search::new(self.rules.geometry(), &cells, demands, &self.peers);
        self.searches.push(Clue::new(origin, cells, Test::Search(search)));
    }
}

fn is_restriction(condition: &Condition) -> bool {
    matches!(condition, Condition::Restriction(_))
}

fn is_relation(condition: &Condition) -> bool {
    matches!(condition, Condition::Relation(_))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Puzzle;

    #[test]
    fn rules_that_share_a_cell_are_paired_up_to_a_limit() {
        let pairs_among = |rules: usize| {
            let puzzle = Puzzle::parse(&"sum: 10 r1c1 r5c5\n".repeat(rules)).unwrap();
            Clues::of(&puzzle.rules).unwrap().combined().len()
        };
        assert_eq!(pairs_among(10), 45);
        assert_eq!(pairs_among(300), MOST_COMBINED);
    }
}
