//! What a step from a clue is called, and how hard it is.
//!
//! Sudoku Explainer has no such steps. They are placed beside the classic ones that take as much
//! looking: a glance at a clue beside hidden singles, the combinations of a few cells beside locked
//! candidates, and those of more cells beside subsets.

use super::cached::{Clue, Test};
use super::origin::Origin;
use crate::reason::rating::{Rating, Tenths};

/// By the number of open cells, from none. With more than these nobody would list the fillings.
const COMBINATIONS: [Tenths; 13] = [24, 24, 24, 25, 27, 33, 39, 45, 45, 45, 50, 50, 50];
/// The same for innies and outies, which must be found and added up first.
const RULE_OF_45: [Tenths; 7] = [24, 24, 26, 31, 37, 46, 55];
/// For a lone innie or outie: of one house, of a few, and of more. It is the first thing that people
/// look for. Other sums wait for the singles, even once they have one cell left.
const LONE_INNIE: [Tenths; 3] = [14, 18, 22];
/// By the number of open cells, for two rules that are taken together.
const COMBINED: [Tenths; 8] = [FIRST_COMBINED, FIRST_COMBINED, FIRST_COMBINED, 41, 43, 48, 54, 60];
pub(super) const FIRST_COMBINED: Tenths = 40;
/// It takes a further look to see that every filling has some digit.
const FOR_A_REQUIRED_DIGIT: Tenths = 2;
/// And one more to see that a house has that digit nowhere else.
const FOR_A_CONFINED_DIGIT: Tenths = 1;
/// Innies less outies are harder to hold in mind than either alone.
const FOR_A_DIFFERENCE: Tenths = 2;
/// Up to this many houses are added up at sight: a band of a 9×9 grid.
const FEW_HOUSES: usize = 3;

impl Clue {
    /// Of a step that narrows its own cells, when that many are `open`. `None` if they are too many.
    pub fn rating(&self, open: usize) -> Option<Rating> {
        if let Origin::Implied(implied) = &self.origin {
            let terms = &implied.sum.terms;
            let for_houses = match implied.houses.len() {
                1 => 0,
                2..=FEW_HOUSES => 1,
                _ => 2,
            };
            let is_difference = terms.iter().any(|term| term.weight != terms[0].weight);
            let for_signs = if is_difference { FOR_A_DIFFERENCE } else { 0 };
            let tenths = match terms.len() {
                0 | 1 => LONE_INNIE[usize::from(for_houses)],
                _ => RULE_OF_45.get(open)? + for_houses + for_signs,
            };
            return Some(Rating::new("rule of 45", tenths));
        }
        if let Origin::Combined(_) = self.origin {
            return Some(Rating::new("combined clues", *COMBINED.get(open)?));
        }
        Some(match &self.test {
            _ if open <= 1 && self.as_sum().is_some() => Rating::new("remainder", 14),
            Test::Relations(relations) if relations.has_only_restrictions() => {
                Rating::new("allowed digits", 13)
            }
            Test::Relations(_) => Rating::new("related cells", 15),
            Test::Bounds(_) => Rating::new("sum limits", 15),
            Test::Paths(_) => Rating::new("clue options", 24),
            Test::Search(_) => Rating::new("combinations", *COMBINATIONS.get(open)?),
        })
    }

    /// Of a step that finds a digit in every filling. `None` if the clue gives no such step.
    pub fn rating_of_required_digit(&self, open: usize) -> Option<Rating> {
        if open < 2 || !matches!(self.test, Test::Search(_)) {
            return None;
        }
        let rating = self.rating(open)?.plus(FOR_A_REQUIRED_DIGIT);
        Some(match self.origin {
            Origin::Implied(_) | Origin::Combined(_) => rating,
            Origin::Stated(_) => Rating::new("required digit", rating.tenths),
        })
    }

    /// Of a step that narrows its cells because a house has a digit only there.
    pub fn rating_of_confined_digit(&self, open: usize) -> Option<Rating> {
        let rating = self.rating_of_required_digit(open)?.plus(FOR_A_CONFINED_DIGIT);
        Some(match self.origin {
            Origin::Implied(_) | Origin::Combined(_) => rating,
            Origin::Stated(_) => Rating::new("confined digit", rating.tenths),
        })
    }
}
