//! Tells the puzzles among a record's fields from their solutions, answers and states.

use std::cmp::Reverse;

use super::answers;
use super::field::{GridField, Grids};
use crate::model::Grid;
use crate::read::settings::Purpose;
use crate::read::sheet::Sheet;
use crate::read::sheet::roles::Role;
use crate::text::ReadError;

/// How likely a field is to be the puzzle, least first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    /// With nothing else, it is read as a puzzle.
    Companion,
    UnnamedFull,
    UnnamedBad,
    NamedFull,
    UnnamedOpen,
    NamedBad,
    NamedOpen,
}

/// The puzzles of some fields, in order.
pub(super) fn puzzles(mut fields: Vec<GridField>, purpose: Purpose) -> Grids {
    // The puzzles are in another text, so where a field is named as an answer, no puzzle is wanted.
    if purpose == Purpose::Answers && fields.iter().any(|field| field.source().is_some()) {
        fields.retain(|field| field.source().is_some() || field.role == Role::Other);
        return answers::choose(fields).unwrap_or_default();
    }
    let largest = fields.iter().map(GridField::size).max().unwrap_or(0);
    let is_id =
        |field: &GridField| field.role == Role::Other && (1..largest).contains(&field.size());
    let with_grids = (0..fields.len()).filter(|&at| !fields[at].is_gap() && !is_id(&fields[at]));
    let Some(lead_at) = with_grids.rev().max_by_key(|&at| fields[at].rank()) else {
        return Vec::new();
    };
    let mut lead = fields.remove(lead_at);
    let mut before = Vec::new();
    let mut after = Vec::new();
    let mut companions = Vec::new();
    for (at, field) in fields.into_iter().enumerate() {
        if let Some(error) = field.region_map() {
            return vec![Err(error)];
        }
        // A state stands after its puzzle, unless a name says which is which.
        let may_be_state = at >= lead_at || lead.role == Role::Puzzle;
        if field.goes_with(&lead, may_be_state) {
            lead.take_rules(&field);
            companions.push(field);
        } else if !field.is_noise_beside(&lead) {
            let side = if at < lead_at { &mut before } else { &mut after };
            side.extend(field.grids);
        }
    }
    for state in companions.iter().filter(|field| field.role == Role::State) {
        lead.add_states(&state.grids);
    }
    if purpose != Purpose::Puzzles {
        companions.retain(|field| field.may_answer(&lead));
        if let Some(answers) = answers::choose(companions) {
            lead.grids = answers::pair(lead.grids, answers);
        }
    }
    before.into_iter().chain(lead.grids).chain(after).collect()
}

impl GridField {
    /// Of two with one claim, the smaller grid is an id, and the fuller is a state.
    fn rank(&self) -> (Claim, usize, Reverse<usize>) {
        let is_bad = self.good().next().is_none();
        let is_open = self.good().any(|grid| !grid.is_full());
        let claim = match self.role {
            Role::Answer(_) | Role::State => Claim::Companion,
            Role::Puzzle if is_open => Claim::NamedOpen,
            Role::Puzzle if is_bad => Claim::NamedBad,
            Role::Puzzle => Claim::NamedFull,
            _ if is_open => Claim::UnnamedOpen,
            _ if is_bad => Claim::UnnamedBad,
            _ => Claim::UnnamedFull,
        };
        (claim, self.size(), Reverse(self.good().next().map_or(0, Grid::filled)))
    }

    fn size(&self) -> usize {
        self.good().next().map_or(0, Grid::size)
    }

    fn region_map(&self) -> Option<ReadError> {
        let mut unnamed = self.grids.iter().flatten().filter(|_| self.role == Role::Other);
        unnamed.find_map(|sheet| sheet.check_not_region_map().err())
    }

    /// Whether its name says that it is no puzzle, or each of its grids is a copy, a state or a
    /// solution of one of `lead`.
    fn goes_with(&self, lead: &Self, may_be_state: bool) -> bool {
        let follows = |pair: (&Result<Sheet, _>, &Result<Sheet, _>)| match pair {
            (Ok(mine), Ok(theirs)) => {
                let respelt = mine.givens.respelt(theirs.givens.symbols);
                let is_solution = mine.is_full() && !theirs.is_full();
                let is_state = may_be_state && respelt.extends(&theirs.givens);
                is_solution || is_state || respelt == theirs.givens
            }
            (Ok(mine), Err(_)) => mine.is_full(),
            (Err(_), _) => false,
        };
        matches!(self.role, Role::Answer(_) | Role::State)
            || (self.grids.len() == lead.grids.len()
                && self.grids.iter().zip(&lead.grids).all(follows))
    }

    /// Whether it only happens to be like a grid: it is an id, a mask of the givens, or unreadable
    /// beside a field that is named as the puzzle.
    fn is_noise_beside(&self, lead: &Self) -> bool {
        let is_mask = |grid: &Grid| grid.digits().iter().all(|&digit| digit <= 1);
        match self.good().next() {
            None => lead.role == Role::Puzzle || self.is_gap(),
            Some(grid) => self.grids.len() == 1 && (grid.size() < lead.size() || is_mask(grid)),
        }
    }

    /// A record may have its givens in one field, and in another a link that has their rules too.
    fn take_rules(&mut self, companion: &Self) {
        for (sheet, other) in self.grids.iter_mut().zip(&companion.grids) {
            if let (Ok(sheet), Ok(other)) = (sheet, other)
                && sheet.rules.is_empty()
                && other.notes.metadata.is_some()
                && other.givens.digits == sheet.givens.digits
            {
                sheet.rules.extend(&other.rules);
                sheet.notes.clone_from(&other.notes);
            }
        }
    }

    /// A state that changes the givens is no state of this puzzle, and is passed over.
    fn add_states(&mut self, states: &Grids) {
        for (sheet, state) in self.grids.iter_mut().zip(states) {
            if let (Ok(sheet), Ok(state)) = (sheet, state)
                && let Some(entries) = state.givens.entries_beyond(&sheet.givens)
            {
                sheet.notes.entries = entries;
            }
        }
    }

    /// Whether a field that goes with `lead` is more than a copy or a state of it.
    fn may_answer(&self, lead: &Self) -> bool {
        match self.role {
            Role::Answer(_) => true,
            Role::State => false,
            _ => self.good().zip(lead.good()).any(|(mine, theirs)| mine != theirs),
        }
    }
}
