//! Clauses and cardinality constraints, as the columns of an exact cover.

use super::compact::{Compactor, MOST_LISTED};
use super::draft::{Added, Draft, Multiplicity};
use super::literal::Literal;

pub(super) struct Constraints {
    pub draft: Draft,
    /// It is there if long clauses are to be shortened with helpers.
    compactor: Option<Compactor>,
}

impl Constraints {
    /// Each clause is one column, however long. That is the fastest to search.
    pub fn direct(draft: Draft) -> Self {
        Self { draft, compactor: None }
    }

    /// Long clauses are shortened with helpers.
    pub fn compact(draft: Draft) -> Self {
        Self { draft, compactor: Some(Compactor::default()) }
    }

    pub fn at_most_one(&mut self, literals: &[Literal]) -> Added {
        let rows = self.ban_shared_rows(literals);
        let is_one_variable =
            literals.iter().all(|literal| literal.variable == literals[0].variable);
        if rows.len() < 2 || is_one_variable {
            return Ok(());
        }
        self.draft.add_column(&rows, Multiplicity::Optional)
    }

    pub fn exactly_one(&mut self, literals: &[Literal]) -> Added {
        let rows = self.ban_shared_rows(literals);
        self.draft.add_column(&rows, Multiplicity::ONCE)
    }

    /// Asks that at least one of `literals` hold.
    pub fn clause(&mut self, literals: impl IntoIterator<Item = Literal>) -> Added {
        let mut literals = merge_by_variable(literals.into_iter().collect());
        if literals.iter().any(|literal| literal.false_count() == 0) {
            return Ok(());
        }
        literals.retain(|literal| literal.true_count() > 0);
        if let Some(compactor) = &mut self.compactor
            && literals.len() > 1
        {
            literals = compactor.shorten(literals, &mut self.draft)?;
        }
        if self.is_better_denied(&literals) {
            let failures: Vec<Literal> = literals.into_iter().map(|literal| !literal).collect();
            self.not_all(&failures)
        } else {
            self.at_least_one(&literals)
        }
    }

    /// Each variable has one value, so "not all of them fail" says the same as a clause. That form
    /// takes a ban for one literal and an optional column for two. Past that, or where size
    /// matters, the smaller column wins.
    fn is_better_denied(&self, literals: &[Literal]) -> bool {
        let true_rows: usize = literals.iter().map(Literal::true_count).sum();
        let false_rows: usize = literals.iter().map(Literal::false_count).sum();
        let size_matters = self.compactor.is_some() && false_rows > MOST_LISTED;
        match literals.len() {
            1 => true,
            2 if !size_matters => true,
            _ => false_rows < true_rows,
        }
    }

    /// The literals are of different variables. With none, the column can never be covered.
    fn at_least_one(&mut self, literals: &[Literal]) -> Added {
        let max = literals.len().max(1) as u32;
        self.draft.add_constraint(literals, Multiplicity::Between { min: 1, max })
    }

    /// The literals are of different variables, and there is at least one.
    fn not_all(&mut self, literals: &[Literal]) -> Added {
        let multiplicity = match literals.len() {
            1 => {
                for row in self.draft.rows_of(literals) {
                    self.draft.ban(row);
                }
                return Ok(());
            }
            2 => Multiplicity::Optional,
            count => Multiplicity::Between { min: 0, max: count as u32 - 1 },
        };
        self.draft.add_constraint(literals, multiplicity)
    }

    /// Bans each row that two of `literals` share, since it would count twice. Returns their rows
    /// that are still allowed.
    fn ban_shared_rows(&mut self, literals: &[Literal]) -> Vec<usize> {
        let mut rows = self.draft.rows_of(literals);
        rows.sort_unstable();
        for pair in rows.windows(2) {
            if pair[0] == pair[1] {
                self.draft.ban(pair[0]);
            }
        }
        rows.retain(|&row| !self.draft.is_banned(row));
        rows
    }
}

/// Joins the literals of each variable with "or".
fn merge_by_variable(mut literals: Vec<Literal>) -> Vec<Literal> {
    literals.sort_by_key(|literal| literal.variable.number);
    literals.dedup_by(|next, kept| {
        if next.variable != kept.variable {
            return false;
        }
        *kept = kept.or(next);
        true
    });
    literals
}
