//! Reads a table's column of costs, which has one currency and one decimal mark throughout.
//!
//! `1.250` is a thousand and more in much of Europe. So each cost is read with either mark, and
//! one that is valid both ways goes by another that is valid in only one.

use super::currency;
use super::outline::Outline;
use crate::diagnostic::Diagnostic;
use crate::text::cost::{self, Decimal, DecimalMark, Fault};
use crate::text::lines::at;

pub(super) struct CostColumn<'o, 't> {
    outline: &'o Outline<'t>,
    /// The first that a cost has had.
    currency: Option<&'t str>,
    /// The decimal mark, and the cost that shows it.
    mark: Option<(DecimalMark, &'t str)>,
}

impl<'o, 't> CostColumn<'o, 't> {
    pub fn new(outline: &'o Outline<'t>) -> Self {
        Self { outline, currency: None, mark: None }
    }

    /// Reads `field`, which is at `place` in its row.
    pub fn read(&mut self, field: &'t str, place: usize) -> Result<Decimal, Diagnostic> {
        let (number, currency) = currency::split(field);
        if let Some(currency) = currency {
            self.check_currency(field, currency)?;
        }
        let cost = match Reading::of(number) {
            Reading::Same(cost) => cost,
            Reading::Only(mark) => {
                self.check_mark(field, mark)?;
                cost::read(number, mark)
            }
            Reading::Ambiguous => cost::read(number, self.find_mark(field, place)?),
        };
        cost.map_err(|fault| fault.at(self.outline.text, field, "12.50"))
    }

    fn check_currency(&mut self, field: &str, currency: &'t str) -> Result<(), Diagnostic> {
        let first = *self.currency.get_or_insert(currency);
        if currency.eq_ignore_ascii_case(first) {
            return Ok(());
        }
        let message = format!("this cost is in `{currency}`, and an earlier one is in `{first}`");
        Err(at(self.outline.text, field, message).with_help("give all costs in one currency"))
    }

    fn check_mark(&mut self, field: &'t str, mark: DecimalMark) -> Result<(), Diagnostic> {
        let (settled, witness) = *self.mark.get_or_insert((mark, field));
        if mark == settled {
            return Ok(());
        }
        let message = format!(
            "`{field}` needs the decimal mark to be a {}, and `{witness}` needs a {}",
            mark.name(),
            settled.name()
        );
        Err(at(self.outline.text, field, message).with_help("write all costs in one way"))
    }

    /// The decimal mark that some other cost shows, above the ambiguous `field` or below it.
    fn find_mark(&mut self, field: &str, place: usize) -> Result<DecimalMark, Diagnostic> {
        let shown_by = |other: &'t str| match Reading::of(currency::split(other).0) {
            Reading::Only(mark) => Some((mark, other)),
            Reading::Same(_) | Reading::Ambiguous => None,
        };
        self.mark = self.mark.or_else(|| self.outline.column(place).find_map(shown_by));
        let Some((mark, _)) = self.mark else { return Err(self.ambiguity(field)) };
        Ok(mark)
    }

    fn ambiguity(&self, field: &str) -> Diagnostic {
        let (number, _) = currency::split(field);
        let sign = if number.contains('.') { '.' } else { ',' };
        let message =
            format!("`{field}` is ambiguous: its `{sign}` could mark decimals or thousands");
        let help = format!(
            "no other cost shows which; write `{number}0` for the decimal, or `{}`",
            number.replace(sign, "")
        );
        at(self.outline.text, field, message).with_help(help)
    }
}

/// How a number depends on the decimal mark.
enum Reading {
    Same(Result<Decimal, Fault>),
    /// With the other mark, it is no number.
    Only(DecimalMark),
    Ambiguous,
}

impl Reading {
    fn of(number: &str) -> Self {
        let with_point = cost::read(number, DecimalMark::Point);
        let with_comma = cost::read(number, DecimalMark::Comma);
        match (with_point, with_comma) {
            _ if with_point == with_comma => Self::Same(with_point),
            (_, Err(Fault::Malformed)) => Self::Only(DecimalMark::Point),
            (Err(Fault::Malformed), _) => Self::Only(DecimalMark::Comma),
            _ => Self::Ambiguous,
        }
    }
}
