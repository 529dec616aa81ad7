//! A total cost, in the units in which the problem was written.

use std::fmt;

use dlx_core::Document;
use serde::ser::Error;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

/// An exact decimal, shown with as many places as its problem's costs need: `7`, `12.75`, `13.00`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    scaled: u128,
    decimals: u32,
}

impl Cost {
    /// `scaled` is a cost as the matrix of `document` counts it.
    pub(super) fn new(scaled: u128, document: &Document<'_>) -> Self {
        Self { scaled, decimals: document.cost_decimals() }
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.decimals == 0 {
            return write!(f, "{}", self.scaled);
        }
        let unit = 10_u128.pow(self.decimals);
        let places = self.decimals as usize;
        write!(f, "{}.{:0places$}", self.scaled / unit, self.scaled % unit)
    }
}

/// A bare JSON number with all its digits, which a float would not keep.
impl Serialize for Cost {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.decimals == 0 {
            return serializer.serialize_u128(self.scaled);
        }
        RawValue::from_string(self.to_string()).map_err(S::Error::custom)?.serialize(serializer)
    }
}
