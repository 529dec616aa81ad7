//! The words for suppositions: a line for each move, which names the earlier moves that force it.

use super::clues;
use super::lines::Lines;
use super::terms::{Terms, capitalised};
use crate::encode::Requirement;
use crate::model::and_list;
use crate::reason::clue::ClueId;
use crate::reason::deduction::{DeadEnd, Move, Narrowing, Single, Supposition};
use crate::reason::detail::{Brief, Detail};
use crate::reason::submatrix::{Column, Row, RowSet};

/// What a supposition has taken to be so, at some point of it.
#[derive(Clone)]
enum Fact {
    In(Row),
    Out(Row),
    /// A clue has ruled these out.
    Narrowed(RowSet),
}

pub(super) fn supposition(terms: &Terms<'_>, proof: &Supposition) -> Detail {
    Narrator { terms, facts: Vec::new() }.tell(proof)
}

fn brief(terms: &Terms<'_>, proof: &Supposition) -> Brief {
    /// Two denials take the room of one single with its place.
    const DENIALS_IN_AN_ENTRY: usize = 2;
    let name = |step: &Move| match step {
        Move::Single(Single { column, row }) => {
            Some(format!("{} ({})", terms.row(*row), terms.location(*column)))
        }
        Move::Refuted(inner) => Some(format!("{}*", terms.denial(inner.row))),
        Move::Narrowed(_) => None,
    };
    let runs = proof.moves.chunk_by(are_refuted).flat_map(|run| run.chunks(DENIALS_IN_AN_ENTRY));
    let entries = runs.map(|run| Vec::from_iter(run.iter().filter_map(name)).join(" "));
    let no_row = match proof.end {
        DeadEnd::Column(empty) => terms.no_row(empty),
        DeadEnd::Clue { clue, .. } => format!("{} is broken", clues::name(terms, clue)),
    };
    Brief {
        opening: format!("Suppose that {}.", terms.is(&[proof.row])),
        moves: entries.filter(|entry| !entry.is_empty()).collect(),
        closing: format!("Then {no_row}, so {}.", terms.is_not(&[proof.row])),
    }
}

fn are_refuted(step: &Move, next: &Move) -> bool {
    matches!((step, next), (Move::Refuted(_), Move::Refuted(_)))
}

/// The lines that suppose a row and draw some singles from it.
pub(super) fn singles(terms: &Terms<'_>, supposed: Row, singles: &[Single]) -> Lines {
    let mut narrator = Narrator { terms, facts: Vec::new() };
    let mut lines = narrator.suppose(supposed);
    for &single in singles {
        lines.item(&narrator.place(single));
    }
    lines
}

#[derive(Clone)]
struct Narrator<'a> {
    terms: &'a Terms<'a>,
    /// In order, from those of the outermost supposition on.
    facts: Vec<Fact>,
}

impl Narrator<'_> {
    fn tell(mut self, proof: &Supposition) -> Detail {
        let terms = self.terms;
        let mut lines = self.suppose(proof.row);
        let mut details = Vec::new();

        for run in proof.moves.chunk_by(are_refuted) {
            let mut denials = Vec::new();
            for step in run {
                match step {
                    &Move::Single(single) => lines.item(&self.place(single)),
                    Move::Narrowed(narrowing) => lines.item(&self.narrow(narrowing)),
                    Move::Refuted(inner) => {
                        denials.push(format!("{}*", terms.candidate(inner.row)));
                        details.push(self.clone().tell(inner));
                        self.facts.push(Fact::Out(inner.row));
                    }
                }
            }
            if !denials.is_empty() {
                lines.item(&format!("Further suppositions rule out {}.", and_list(denials)));
            }
        }

        lines.item(&match &proof.end {
            DeadEnd::Column(empty) => format!("{}.", self.leave(*empty, None)),
            DeadEnd::Clue { clue, needs } => {
                self.with(needs, *clue, |clue| format!("{clue} is broken"))
            }
        });
        lines.paragraph(format!("That cannot be, so {}.", terms.is_not(&[proof.row])));
        Detail { text: lines.into_text(), brief: Some(brief(terms, proof)), details }
    }

    fn suppose(&mut self, row: Row) -> Lines {
        self.facts.push(Fact::In(row));
        let mut lines = Lines::default();
        lines.paragraph(format!("Suppose that {}.", self.terms.is(&[row])));
        lines
    }

    /// Takes a single as a fact: `r5c6=4 leaves one place for 4 in row 4, so r4c2=4.`
    fn place(&mut self, Single { column, row }: Single) -> String {
        let why = self.leave(column, Some(row));
        self.facts.push(Fact::In(row));
        format!("{why}, so {}.", self.terms.row(row))
    }

    /// Takes what a clue rules out as a fact: `With r1c1=5, the arrow at r1c1 rules out 7 in r1c2.`
    fn narrow(&mut self, Narrowing { clue, out, needs }: &Narrowing) -> String {
        let eliminations = self.terms.eliminations(out);
        let text = self.with(needs, *clue, |clue| format!("{clue} rules out {eliminations}"));
        self.facts.push(Fact::Narrowed(out.clone()));
        text
    }

    /// A sentence with the facts that a clue `needs`, and a `claim` that is made from its name.
    fn with(&self, needs: &RowSet, clue: ClueId, claim: impl Fn(&str) -> String) -> String {
        let claim = claim(&clues::name(self.terms, clue));
        let causes = self.causes(needs & &self.terms.position.live);
        if causes.is_empty() {
            format!("{}.", capitalised(&claim))
        } else {
            format!("With {}, {claim}.", and_list(causes))
        }
    }

    /// That the facts leave a column only the row that is `kept`, or none.
    fn leave(&self, column: Column, kept: Option<Row>) -> String {
        let terms = self.terms;
        let phrases = &terms.phrases;
        let number = if kept.is_some() { "one" } else { "no" };
        let left = match terms.matrix().requirement(column) {
            Requirement::Cell(cell) => format!("{number} digit for {}", phrases.cell(cell)),
            Requirement::HouseDigit(house, digit) => {
                format!("{number} place for {} in {house}", phrases.digit(digit))
            }
            Requirement::Cage(cage) => format!("{number} combination for {}", phrases.cage(cage)),
            Requirement::CageDigit(cage, digit) => {
                let digit = phrases.digit(digit);
                let cage = phrases.cage(cage);
                if kept.is_some_and(|row| terms.matrix().placement(row).is_none()) {
                    format!("no place for {digit} in {cage}, and one combination without it")
                } else {
                    format!("only combinations with {digit} for {cage}, and {number} place for it")
                }
            }
            Requirement::PairDigit(..) => unreachable!("a pair's columns are optional"),
        };
        let mut lost = terms.position.rows_of_all([column]);
        if let Some(kept) = kept {
            lost.remove(kept);
        }
        let causes = self.causes(lost);
        let verb = if causes.len() == 1 { "leaves" } else { "leave" };
        let causes = and_list(causes);
        let causes = if causes.starts_with("the ") { capitalised(&causes) } else { causes };
        format!("{causes} {verb} {left}")
    }

    /// For each row that is `lost`, the first fact that rules it out or places it.
    fn causes(&self, mut lost: RowSet) -> Vec<String> {
        let matrix = self.terms.matrix();
        let mut narrowed = matrix.row_set([]);
        let mut causes = Vec::new();
        let mut refuted = Vec::new();
        for fact in &self.facts {
            match *fact {
                Fact::In(row) if lost.contains(row) || lost.intersects(matrix.conflicts(row)) => {
                    let rules = self.terms.by_rules(&[row], &lost);
                    lost.remove(row);
                    lost -= matrix.conflicts(row);
                    causes.push(format!("{}{rules}", self.terms.row(row)));
                }
                Fact::Narrowed(ref rows) => {
                    narrowed |= &(&lost & rows);
                    lost -= rows;
                }
                Fact::Out(row) if lost.contains(row) => {
                    lost.remove(row);
                    refuted.push(self.terms.candidate(row));
                }
                Fact::In(_) | Fact::Out(_) => {}
            }
        }
        if !narrowed.is_empty() {
            refuted.push(self.terms.eliminations(&narrowed));
        }
        if !refuted.is_empty() {
            causes.push(format!("the loss of {}", and_list(refuted)));
        }
        causes
    }
}
