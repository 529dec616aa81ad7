//! An exact decimal number, and why a text may not be one.

use crate::diagnostic::Diagnostic;
use crate::text::lines::at;

/// The greatest power of ten that fits in a total's 128 bits.
const MOST_PLACES: u32 = u128::MAX.ilog10();

/// `digits` / 10<sup>`places`</sup>, with no more places than it needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Decimal {
    digits: u64,
    places: u32,
}

impl Decimal {
    pub fn whole(digits: u64) -> Self {
        Self { digits, places: 0 }
    }

    /// `digits` holds only digits, of which the last `places` are after the point.
    pub fn of_digits(digits: &str, places: usize) -> Result<Self, Fault> {
        let digits = digits.trim_start_matches('0');
        if digits.is_empty() {
            return Ok(Self::whole(0));
        }
        let final_zeros = digits.len() - digits.trim_end_matches('0').len();
        let needless = final_zeros.min(places);
        let places = u32::try_from(places - needless).map_err(|_| Fault::TooLong)?;
        match digits[..digits.len() - needless].parse() {
            Ok(digits) if places <= MOST_PLACES => Ok(Self { digits, places }),
            Err(_) if places == 0 => Err(Fault::TooLarge),
            _ => Err(Fault::TooLong),
        }
    }

    pub fn places(self) -> u32 {
        self.places
    }

    /// This times 10<sup>`places`</sup>, if that is whole and fits.
    pub fn scaled(self, places: u32) -> Option<u64> {
        shifted(self.digits, places.checked_sub(self.places)?)
    }

    pub fn checked_add(self, other: Self) -> Option<Self> {
        let mut places = self.places.max(other.places);
        let mut digits = self.scaled(places)?.checked_add(other.scaled(places)?)?;
        while places > 0 && digits.is_multiple_of(10) {
            digits /= 10;
            places -= 1;
        }
        Some(Self { digits, places })
    }
}

/// `number` with so many `zeros` after it, if that fits.
pub(super) fn shifted(number: u64, zeros: u32) -> Option<u64> {
    if number == 0 {
        return Some(0);
    }
    number.checked_mul(10_u64.checked_pow(zeros)?)
}

/// Why a field is not a cost.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    Empty,
    Malformed,
    Negative,
    /// Its digits stop short of the units, as those of a spreadsheet's `1.23E+15` do.
    Rounded,
    TooLarge,
    TooLong,
}

impl Fault {
    /// The error about `field`, which is a slice of `text`. `example` is a cost in that format.
    pub fn at(self, text: &str, field: &str, example: &str) -> Diagnostic {
        let (cause, help) = match self {
            Self::Empty => (": it is empty", "write 0 for a row that costs nothing".to_owned()),
            Self::Malformed => ("", format!("write a number, such as `{example}`")),
            Self::Negative => (": it is negative", "a cost is 0 or more".to_owned()),
            Self::Rounded => (": it may have been rounded", "write all its digits".to_owned()),
            Self::TooLarge => (": it is too large", format!("a row costs at most {}", u64::MAX)),
            Self::TooLong => (": it has too many digits", "round it to fewer places".to_owned()),
        };
        let message = match field {
            "" => "an empty field is not a cost".to_owned(),
            _ => format!("`{field}` is not a cost{cause}"),
        };
        at(text, field, message).with_help(help)
    }
}
