//! Gathers a puzzle's pieces, and gives each a name of its own.

use std::collections::{HashMap, HashSet};

use super::fault::{Fault, too_many_cells};
use crate::lattice::{Lattice, Shape};
use crate::model::limits::{MAX_CELLS, MAX_PIECES};
use crate::model::words::{MOST_NAMED, listed};
use crate::model::{Copies, Piece};
use crate::sets::{Member, Set};

/// The pieces so far, each with the name of its set if it has one.
pub(super) struct Pieces {
    lattice: Lattice,
    pieces: Vec<(Piece, Option<String>)>,
    /// Each piece's set and name.
    taken: HashSet<(Option<String>, String)>,
    cells: usize,
}

impl Pieces {
    pub fn new(lattice: Lattice) -> Self {
        Self { lattice, pieces: Vec::new(), taken: HashSet::new(), cells: 0 }
    }

    pub fn add_own<'t>(
        &mut self,
        name: &'t str,
        shape: Shape,
        copies: Copies,
    ) -> Result<(), Fault<'t>> {
        self.add(Piece::new(name.to_owned(), shape, copies, self.lattice), None, name)
    }

    /// Adds the `chosen` pieces of `set`, or else all. Its statement is `at`.
    pub fn add_set<'t>(
        &mut self,
        set: Set,
        chosen: Option<&'t str>,
        copies: Copies,
        at: &'t str,
    ) -> Result<(), Fault<'t>> {
        let lattice = self.lattice;
        let is_flat_among_solids = set.lattice() == Lattice::Square && lattice == Lattice::Cube;
        if set.lattice() != lattice && !is_flat_among_solids {
            let message =
                format!("`{}` are not pieces of the {} lattice", set.name(), lattice.name());
            let help = format!("they need `lattice: {}`", set.lattice().name());
            return Err(Fault::new(at, message).help(help));
        }
        let members = set.members();
        let mut add = |Member { name, shape }: Member| {
            self.add(Piece::new(name, shape, copies, lattice), Some(set.name()), at)
        };
        match chosen {
            Some(names) => {
                split_names(names).try_for_each(|name| add(choose(name, set, &members)?))
            }
            None => members.into_iter().try_for_each(add),
        }
    }

    fn add<'t>(&mut self, piece: Piece, set: Option<String>, at: &'t str) -> Result<(), Fault<'t>> {
        if !self.taken.insert((set.clone(), piece.name.clone())) {
            let fault = Fault::new(at, format!("the piece `{}` is given twice", piece.name));
            return Err(
                fault.help("give it once, with `x2` for two copies; other pieces need other names")
            );
        }
        self.cells += piece.size();
        if self.cells > MAX_CELLS {
            return Err(too_many_cells(at).help("that is for all the different pieces together"));
        }
        if self.taken.len() > MAX_PIECES {
            return Err(Fault::new(at, format!("this is over the limit of {MAX_PIECES} pieces")));
        }
        self.pieces.push((piece, set));
        Ok(())
    }

    /// Whether every further piece would be refused as well.
    pub fn is_over_limit(&self) -> bool {
        self.cells > MAX_CELLS || self.taken.len() > MAX_PIECES
    }

    pub fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    /// Those that may be used. Where two have one name, a set's piece gets the set's name before its own.
    pub fn finish(self) -> Vec<Piece> {
        let mut bearers: HashMap<String, usize> = HashMap::new();
        for (piece, _) in &self.pieces {
            *bearers.entry(piece.name.clone()).or_default() += 1;
        }
        let named = |(piece, set): (Piece, Option<String>)| match set {
            Some(set) if bearers[&piece.name] > 1 => {
                Piece { name: format!("{set}:{}", piece.name), ..piece }
            }
            _ => piece,
        };
        self.pieces.into_iter().map(named).filter(|piece| piece.copies.most != Some(0)).collect()
    }
}

/// The one of the `members` of `set` that has this `name`, in either case if none has it exactly.
fn choose<'t>(name: &'t str, set: Set, members: &[Member]) -> Result<Member, Fault<'t>> {
    let exact = members.iter().find(|member| member.name == name);
    let in_other_case = || members.iter().find(|member| member.name.eq_ignore_ascii_case(name));
    exact.or_else(in_other_case).cloned().ok_or_else(|| unknown(name, set, members))
}

/// The names in `FLY` or `A2,B2`. Each is one letter, and perhaps some digits.
fn split_names(mut names: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        names = names.trim_start_matches(|c: char| !c.is_alphanumeric());
        let letter = names.chars().next()?;
        let rest = names[letter.len_utf8()..].trim_start_matches(|c: char| c.is_ascii_digit());
        let name = &names[..names.len() - rest.len()];
        names = rest;
        Some(name)
    })
}

fn unknown<'t>(name: &'t str, set: Set, members: &[Member]) -> Fault<'t> {
    let names: Vec<String> = members.iter().map(|member| member.name.clone()).collect();
    let help = if names.len() <= MOST_NAMED {
        format!("it has {}", listed(&names, "and"))
    } else {
        format!("its names run from {} to {}", names[0], names[names.len() - 1])
    };
    Fault::new(name, format!("the set `{}` has no piece `{name}`", set.name())).help(help)
}
