//! The table of units.

use std::sync::LazyLock;

use rust_decimal::Decimal;

/// What a unit measures. Amounts convert only within one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dimension {
    /// In the currency with this sign.
    Money(char),
    /// In seconds.
    Time,
    /// In months, which are no fixed number of seconds.
    Months,
    /// In metres.
    Length,
    /// In square metres.
    Area,
    /// In litres.
    Volume,
    /// In grams.
    Mass,
    /// In metres an hour.
    Speed,
    /// In bytes.
    Data,
    Percent,
    Degrees,
    /// Places in an order.
    Rank,
}

impl Dimension {
    /// What amounts of it are, for a message.
    pub fn describe(self) -> String {
        let amounts = match self {
            Self::Money(sign) => return format!("money in {sign}"),
            Self::Time => "lengths of time",
            Self::Months => "years or months",
            Self::Length => "lengths",
            Self::Area => "areas",
            Self::Volume => "volumes",
            Self::Mass => "weights",
            Self::Speed => "speeds",
            Self::Data => "sizes in bytes",
            Self::Percent => "percentages",
            Self::Degrees => "degrees",
            Self::Rank => "places in an order",
        };
        amounts.to_owned()
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Unit {
    pub dimension: Dimension,
    /// How many of the dimension's base unit it is, as an exact decimal.
    size: &'static str,
    /// The singular, the plural and then any others, with `|` between them.
    spellings: &'static str,
}

const fn unit(dimension: Dimension, size: &'static str, spellings: &'static str) -> Unit {
    Unit { dimension, size, spellings }
}

use Dimension::{
    Area, Data, Degrees, Length, Mass, Money, Months, Percent, Rank, Speed, Time, Volume,
};

/// Where two units share a spelling, the first is the likelier. Each dimension has one of size 1.
pub(super) const UNITS: &[Unit] = &[
    unit(Time, "604800", "week|weeks|wk|wks"),
    unit(Time, "1209600", "fortnight|fortnights"),
    unit(Time, "86400", "day|days"),
    unit(Time, "3600", "hour|hours|hr|hrs|h"),
    unit(Time, "60", "minute|minutes|min|mins"),
    unit(Time, "1", "second|seconds|sec|secs"),
    unit(Months, "12", "year|years|yr|yrs"),
    unit(Months, "1", "month|months"),
    unit(Months, "120", "decade|decades"),
    unit(Months, "1200", "century|centuries"),
    unit(Length, "1", "metre|metres|meter|meters|m"),
    unit(Length, "1000", "km|km|kilometre|kilometres|kilometer|kilometers"),
    unit(Length, "0.01", "cm|cm|centimetre|centimetres|centimeter|centimeters"),
    unit(Length, "0.001", "mm|mm|millimetre|millimetres|millimeter|millimeters"),
    unit(Length, "1609.344", "mile|miles|mi"),
    unit(Length, "9460730472580800", "light year|light years"),
    unit(Length, "0.9144", "yard|yards|yd|yds"),
    unit(Length, "0.3048", "foot|feet|ft|'|′|’"),
    unit(Length, "0.0254", "inch|inches|in|\"|″|”"),
    unit(Area, "1", "square metre|square metres|square meter|square meters|sq m|m²"),
    unit(Area, "0.09290304", "square foot|square feet|sq ft|sqft|ft²"),
    unit(Area, "1000000", "sq km|sq km|square kilometres|square kilometers|km²"),
    unit(Area, "2589988.110336", "square mile|square miles|sq mi"),
    unit(Area, "4046.8564224", "acre|acres"),
    unit(Area, "10000", "hectare|hectares"),
    unit(Volume, "1", "litre|litres|liter|liters|l"),
    unit(Volume, "0.001", "ml|ml|millilitres|milliliters|cc"),
    unit(Volume, "3.785411784", "gallon|gallons|gal"),
    unit(Mass, "1", "gram|grams|g"),
    unit(Mass, "1000", "kg|kg|kilo|kilos|kilogram|kilograms|kgs"),
    unit(Mass, "0.001", "mg|mg|milligram|milligrams"),
    unit(Mass, "1000000", "tonne|tonnes"),
    unit(Mass, "453.59237", "pound|pounds|lb|lbs"),
    unit(Mass, "28.349523125", "ounce|ounces|oz"),
    unit(Speed, "1609.344", "mph|mph|miles per hour|mile per hour|miles an hour"),
    unit(Speed, "1000", "km/h|km/h|kph|kilometres per hour|kilometers per hour"),
    unit(Speed, "1852", "knot|knots"),
    unit(Speed, "1", "metre per hour|metres per hour"),
    unit(Data, "1", "byte|bytes"),
    unit(Data, "1000", "kB|kB|kilobyte|kilobytes"),
    unit(Data, "1000000", "MB|MB|megabyte|megabytes"),
    unit(Data, "1000000000", "GB|GB|gigabyte|gigabytes"),
    unit(Data, "1000000000000", "TB|TB|terabyte|terabytes"),
    unit(Money('$'), "1", "dollar|dollars|$|bucks|usd"),
    unit(Money('$'), "0.01", "cent|cents|¢|c"),
    unit(Money('$'), "0.05", "nickel|nickels"),
    unit(Money('$'), "0.1", "dime|dimes"),
    unit(Money('£'), "1", "pound|pounds|£|quid|gbp"),
    unit(Money('£'), "0.01", "p|p|penny|pence"),
    unit(Money('€'), "1", "euro|euros|€|eur"),
    unit(Money('€'), "0.01", "cent|cents|c"),
    unit(Money('¥'), "1", "yen|yen|¥"),
    unit(Money('₹'), "1", "rupee|rupees|₹"),
    unit(Percent, "1", "percent|percent|%|per cent|percentage point|percentage points"),
    unit(Degrees, "1", "degree|degrees|°"),
    unit(Degrees, "1", "°C|°C"),
    unit(Degrees, "1", "°F|°F"),
    unit(Rank, "1", "place|places|position|positions|spot|spots|rank|ranks"),
];

/// Each spelling with its unit, in the order of the table.
static SPELLINGS: LazyLock<Vec<(&str, &Unit)>> = LazyLock::new(|| {
    UNITS.iter().flat_map(|unit| unit.spellings().map(move |spelling| (spelling, unit))).collect()
});

impl Unit {
    /// Every unit that has this spelling, which is one of the table's.
    pub fn spelt(spelling: &str) -> impl Iterator<Item = &'static Self> {
        SPELLINGS.iter().filter(move |&&(own, _)| own == spelling).map(|&(_, unit)| unit)
    }

    /// The units of a dimension, in the order of the table.
    pub fn of(dimension: Dimension) -> impl Iterator<Item = &'static Self> {
        UNITS.iter().filter(move |unit| unit.dimension == dimension)
    }

    /// The longest spelling that `text` starts with, and the text after it.
    pub fn read(text: &str) -> Option<(&'static str, &str)> {
        let first = text.as_bytes().first()?;
        let alike =
            SPELLINGS.iter().filter(|(own, _)| own.as_bytes()[0].eq_ignore_ascii_case(first));
        let found = alike.filter_map(|&(spelling, _)| Some((spelling, strip(spelling, text)?)));
        found.min_by_key(|(_, rest)| rest.len())
    }

    pub fn size(&self) -> Decimal {
        self.size.parse().expect("the table's sizes are decimals")
    }

    /// Whether sizes are all that differ from `other`, of its dimension. `°C` and `°F` have
    /// different zeros, though plain degrees may be either.
    pub fn converts_to(&self, other: &Self) -> bool {
        let is_scale = |unit: &Self| unit.spellings.starts_with('°');
        self == other || !is_scale(self) || !is_scale(other)
    }

    /// Its name after `number`.
    pub fn name(&self, number: Decimal) -> &'static str {
        let index = usize::from(number != Decimal::ONE);
        self.spellings().nth(index).expect("a unit has a singular and a plural")
    }

    fn spellings(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.spellings.split('|')
    }
}

/// `text` less `spelling`, in any case and with any full stops between its words: `Sq. Ft`.
fn strip<'t>(spelling: &str, text: &'t str) -> Option<&'t str> {
    let mut rest = text;
    for (index, part) in spelling.split(' ').enumerate() {
        if index > 0 {
            rest = rest.trim_start_matches(['.', ' ', '-']);
        }
        rest.get(..part.len()).filter(|start| start.eq_ignore_ascii_case(part))?;
        rest = &rest[part.len()..];
    }
    (!rest.starts_with(char::is_alphabetic)).then_some(rest)
}
