//! The keys of f-puzzles, and the rules that they stand for.

/// A key whose value is a list of rules of one kind.
pub(super) struct Key {
    pub name: &'static str,
    /// The name of the rule's lines.
    pub rule: &'static str,
    pub layout: Layout,
}

/// The fields of an item.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    /// `cells`, and perhaps a `value`.
    Cells,
    /// `lines`, each a rule of its own, and perhaps a `value`.
    Lines,
    /// One `cell`.
    Mark,
    /// A `cell` outside the grid, and a `value`.
    Outside,
    /// As `Outside`, with a `direction`.
    Diagonal,
    /// The `cells` of a circle or a pill, and `lines` that start inside it.
    Arrow,
    /// Two `cells`, and a `value` that is the rule's name.
    Letter,
    /// `cells`, and the `values` that they hold.
    Quadruple,
    /// `cells` and `cloneCells`.
    Clone,
}

pub(super) const EXTRA_REGION: &str = "extraregion";
pub(super) const REGION_SUM: &str = "regionsumline";

/// Of two keys for one rule, the first is written.
pub(super) const KEYS: &[Key] = &[
    key("killercage", "cage", Layout::Cells),
    key(EXTRA_REGION, "cage", Layout::Cells),
    key("difference", "difference", Layout::Cells),
    key("ratio", "ratio", Layout::Cells),
    key("rowindexer", "row-index", Layout::Cells),
    key("columnindexer", "column-index", Layout::Cells),
    key("xv", "x", Layout::Letter),
    key("quadruple", "quad", Layout::Quadruple),
    key("clone", "clone", Layout::Clone),
    key("thermometer", "thermo", Layout::Lines),
    key("slowthermometer", "slow-thermo", Layout::Lines),
    key("palindrome", "palindrome", Layout::Lines),
    key("betweenline", "between", Layout::Lines),
    key("renban", "renban", Layout::Lines),
    key("whispers", "whisper", Layout::Lines),
    key(REGION_SUM, "region-sum", Layout::Lines),
    key("entropicline", "entropic", Layout::Lines),
    key("modularline", "modular", Layout::Lines),
    key("zipperline", "zipper", Layout::Lines),
    key("nabner", "nabner", Layout::Lines),
    key("doublearrow", "double-arrow", Layout::Lines),
    key("lockout", "lockout", Layout::Lines),
    key("arrow", "arrow", Layout::Arrow),
    key("odd", "odd", Layout::Mark),
    key("even", "even", Layout::Mark),
    key("minimum", "minimum", Layout::Mark),
    key("maximum", "maximum", Layout::Mark),
    key("littlekillersum", "little-killer", Layout::Diagonal),
    key("sandwichsum", "sandwich", Layout::Outside),
    key("xsum", "x-sum", Layout::Outside),
    key("skyscraper", "skyscraper", Layout::Outside),
];

/// The keys that are true or false, each with its variant.
pub(super) const SWITCHES: [(&str, &str); 6] = [
    ("diagonal+", "diagonal+"),
    ("diagonal-", "diagonal-"),
    ("antiknight", "anti-knight"),
    ("antiking", "anti-king"),
    ("disjointgroups", "disjoint"),
    ("nonconsecutive", "non-consecutive"),
];

/// The words that `negative` may hold, each with its variant.
pub(super) const NEGATIVES: [(&str, &str); 2] = [("ratio", "all-ratios"), ("xv", "all-xv")];

pub(super) const DRAWINGS: [&str; 5] = ["line", "rectangle", "circle", "text", "cage"];
/// The fields that mark a drawing as the picture of a rule that has its own key.
pub(super) const MIRROR_MARKS: [&str; 3] = ["fromConstraint", "isNewConstraint", "isLLConstraint"];

/// The keys that are no list of rules or drawings, and are read by themselves.
pub(super) const OF_PUZZLE: [&str; 7] =
    ["size", "grid", "solution", "title", "author", "ruleset", "negative"];
pub(super) const SETTINGS: [&str; 6] = [
    "fogofwar",
    "foglight",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
];

/// The rules that have no key are written as rule lines in `ruleset`, below this line. There they
/// outlast an export from f-puzzles, as a key of our own would not.
pub(super) const RULE_LINES_HEADING: &str = "Rule lines for suds:";

impl Key {
    /// Whether f-puzzles and SudokuPad draw its rules. The other keys come from extensions, which
    /// add drawings of their own.
    pub fn is_drawn(&self) -> bool {
        match self.layout {
            Layout::Lines => matches!(self.rule, "thermo" | "palindrome" | "between"),
            Layout::Cells => !self.rule.ends_with("-index"),
            Layout::Outside => self.rule == "sandwich",
            _ => true,
        }
    }
}

const fn key(name: &'static str, rule: &'static str, layout: Layout) -> Key {
    Key { name, rule, layout }
}
