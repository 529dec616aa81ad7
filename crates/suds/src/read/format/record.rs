//! Tells the puzzles among a record's fields from their solutions, answers and states.

use std::cmp::Reverse;

use crate::model::Grid;
use crate::read::settings::Purpose;
use crate::read::sheet::roles::Role;
use crate::read::sheet::{Answer, Sheet};
use crate::text::ReadError;

/// Grids, good and bad.
pub(super) type Grids = Vec<Result<Sheet, ReadError>>;

/// A field that has a grid or several, or is a blank answer.
pub(super) struct GridField {
    pub role: Role,
    pub grids: Grids,
}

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
    if purpose == Purpose::Answers {
        // The puzzles are in another text, so where a field is named as the answer, it is all.
        let named = |role| fields.iter().position(|field| field.role == role);
        if let Some(at) = named(Role::Answer).or(named(Role::Solution)) {
            return fields.swap_remove(at).grids;
        }
    }
    let with_grids = (0..fields.len()).filter(|&at| !fields[at].grids.is_empty());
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
        if field.goes_with(&lead) {
            companions.push(field);
        } else if !field.is_noise_beside(&lead) {
            if at < lead_at { &mut before } else { &mut after }.extend(field.grids);
        }
    }
    for state in companions.iter().filter(|field| field.role == Role::State) {
        lead.add_states(&state.grids);
    }
    if purpose != Purpose::Puzzles {
        lead.add_answers(companions);
    }
    before.into_iter().chain(lead.grids).chain(after).collect()
}

impl GridField {
    fn good(&self) -> impl Iterator<Item = &Grid> {
        self.grids.iter().flatten().map(|sheet| &sheet.givens)
    }

    /// Of two with one claim, the smaller grid is an id, and the fuller is a state.
    fn rank(&self) -> (Claim, usize, Reverse<usize>) {
        let is_bad = self.good().next().is_none();
        let is_open = self.good().any(|grid| !grid.is_full());
        let claim = match self.role {
            Role::Solution | Role::Answer | Role::State => Claim::Companion,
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
    fn goes_with(&self, lead: &Self) -> bool {
        let follows = |(mine, theirs): (&Result<Sheet, _>, &Result<Sheet, _>)| match (mine, theirs)
        {
            (Ok(mine), Ok(theirs)) => {
                let respelt = mine.givens.respelt(theirs.givens.symbols);
                (mine.is_full() && !theirs.is_full()) || respelt.extends(&theirs.givens)
            }
            (Ok(mine), Err(_)) => mine.is_full(),
            (Err(_), _) => false,
        };
        matches!(self.role, Role::Solution | Role::Answer | Role::State)
            || (self.grids.len() == lead.grids.len()
                && self.grids.iter().zip(&lead.grids).all(follows))
    }

    /// Whether it only happens to be like a grid: it is an id, a mask of the givens, or unreadable
    /// beside a field that is named as the puzzle.
    fn is_noise_beside(&self, lead: &Self) -> bool {
        let is_mask = |grid: &Grid| grid.digits().iter().all(|&digit| digit <= 1);
        match self.good().next() {
            None => lead.role == Role::Puzzle,
            Some(grid) => self.grids.len() == 1 && (grid.size() < lead.size() || is_mask(grid)),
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

    /// Someone's answer is tested rather than the setter's solution, if there are both.
    fn add_answers(&mut self, mut companions: Vec<Self>) {
        companions.retain(|field| match field.role {
            Role::Answer | Role::Solution => true,
            Role::State => false,
            _ => field.good().zip(self.good()).any(|(theirs, mine)| theirs != mine),
        });
        let precedence = |field: &Self| (field.role == Role::Answer, field.role == Role::Solution);
        let Some(best) = companions.iter().map(precedence).max() else { return };
        companions.retain(|field| precedence(field) == best && !field.grids.is_empty());
        if companions.is_empty() {
            return;
        }
        let is_clear = companions.len() == 1 && companions[0].grids.len() == self.grids.len();
        let mut answers = companions.remove(0).grids.into_iter();
        for sheet in &mut self.grids {
            let answer = answers.next();
            let Ok(sheet) = sheet else { continue };
            let answer = match answer {
                Some(Ok(answer)) if is_clear => {
                    Answer { line: answer.line, grid: Ok(answer.state()) }
                }
                Some(Err(error)) if is_clear => Answer { line: error.line(), grid: Err(error) },
                _ => {
                    let error = sheet.error("this record does not have one answer for each puzzle");
                    Answer { line: sheet.line, grid: Err(error) }
                }
            };
            sheet.answer = Some(Box::new(answer));
        }
    }
}
