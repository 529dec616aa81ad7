//! The ways to compare: `older`, `cheaper`, `before`, `left`. Each suits some properties, and says
//! which way their values run.

use std::sync::LazyLock;

use foldhash::HashMap;

use super::property::Property::{self, *};
use Fit::{IfNamed, Possible, Usual};
use Sign::{Falls, Rises, Unclear};

/// What a row's values do, going up a scale. Going up `older`, ages rise and years of birth fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    Rises,
    Falls,
    Unclear,
}

/// How well a scale suits a property, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    Usual,
    /// If the puzzle has no row that is usual.
    Possible,
    /// Only if something else in the sentence points to the row.
    IfNamed,
}

pub(crate) struct Scale {
    /// The plain, comparative and superlative words that go up it, each a list.
    pub up: [&'static str; 3],
    pub down: [&'static str; 3],
    /// The first that has a property counts.
    senses: &'static [(Fit, Sign, &'static [Property])],
    /// Of two rows that it suits, it means the one with such a name.
    pub nouns: &'static str,
}

const AMOUNTS: &[Property] =
    &[Duration, Age, Money, Length, Weight, Size, Speed, Score, Temperature, Count, Unknown];
const ORDERS: &[Property] = &[Place, Level, Rank, Order, Time, Year];
const NO_WORDS: [&str; 3] = ["", "", ""];

pub(crate) static QUANTITY: Scale = Scale {
    up: ["much many", "more greater", "most greatest"],
    down: ["little", "less fewer lesser", "least fewest"],
    senses: &[(Usual, Rises, AMOUNTS), (IfNamed, Rises, &[Place, Level, Order])],
    nouns: "",
};
/// Also `after` and `before`.
pub(crate) static SEQUENCE: Scale = Scale {
    up: ["late recent recently", "later", "latest last"],
    down: ["early soon", "earlier sooner", "earliest soonest"],
    senses: &[
        (Usual, Rises, &[Time, Year, Rank, Order, Place]),
        (Possible, Rises, &[Duration, Level, Count, Unknown]),
        (IfNamed, Falls, &[Age]),
    ],
    nouns: "",
};
/// Also `above` and `below`.
pub(crate) static UPWARDS: Scale = Scale {
    up: ["high", "higher", "highest top"],
    down: ["low", "lower", "lowest bottom"],
    senses: &[
        (Usual, Rises, AMOUNTS),
        (Usual, Rises, &[Level]),
        (Usual, Falls, &[Rank]),
        (Possible, Unclear, &[Order]),
        (IfNamed, Rises, ORDERS),
    ],
    nouns: "",
};
/// `right of` and `left of`.
pub(crate) static SIDEWAYS: Scale = Scale {
    up: ["", "", "rightmost"],
    down: ["", "", "leftmost"],
    senses: &[(Usual, Rises, &[Place]), (Possible, Rises, &[Order]), (IfNamed, Rises, &[Rank])],
    nouns: "",
};
/// `ahead of` and `behind`.
pub(crate) static ADVANCE: Scale = Scale {
    up: NO_WORDS,
    down: NO_WORDS,
    senses: &[
        (Usual, Falls, &[Rank, Order, Time, Year]),
        (Possible, Falls, &[Duration, Place]),
        (Possible, Rises, &[Score]),
        (Possible, Unclear, &[Count, Unknown]),
        (IfNamed, Rises, &[Level]),
        (IfNamed, Unclear, &[Length, Money]),
    ],
    nouns: "",
};
/// `next to`, `apart` and `at one end`, which have no direction.
pub(crate) static NEAR: Scale = Scale {
    up: NO_WORDS,
    down: NO_WORDS,
    senses: &[
        (Usual, Rises, &[Place]),
        (Possible, Rises, &[Order, Rank, Level]),
        (IfNamed, Rises, ORDERS),
        (IfNamed, Rises, AMOUNTS),
    ],
    nouns: "",
};
pub(crate) static BETWEEN: Scale = Scale {
    up: NO_WORDS,
    down: NO_WORDS,
    senses: &[
        (Usual, Rises, &[Place, Order]),
        (Possible, Rises, ORDERS),
        (Possible, Rises, AMOUNTS),
    ],
    nouns: "",
};

static OTHERS: [Scale; 15] = [
    Scale {
        up: ["new", "newer", "newest"],
        down: NO_WORDS,
        senses: &[(Usual, Rises, &[Year, Time]), (Possible, Falls, &[Age])],
        nouns: "",
    },
    Scale {
        up: ["old", "older elder", "oldest eldest"],
        down: ["young", "younger", "youngest"],
        senses: &[
            (Usual, Rises, &[Age]),
            (Usual, Falls, &[Year]),
            (Possible, Rises, &[Unknown]),
            (IfNamed, Falls, &[Time]),
            (IfNamed, Rises, &[Duration]),
        ],
        nouns: "age born birth birthday",
    },
    Scale {
        up: [
            "expensive costly pricey dear valuable",
            "dearer pricier costlier",
            "dearest priciest",
        ],
        down: ["cheap cheaply inexpensive", "cheaper", "cheapest"],
        senses: &[(Usual, Rises, &[Money]), (Possible, Rises, &[Unknown])],
        nouns: "price cost",
    },
    Scale {
        up: ["rich wealthy", "richer wealthier", "richest wealthiest"],
        down: ["poor", "poorer", "poorest"],
        senses: &[(Usual, Rises, &[Money])],
        nouns: "",
    },
    Scale {
        up: ["tall", "taller", "tallest"],
        down: NO_WORDS,
        senses: &[
            (Usual, Rises, &[Length]),
            (Possible, Rises, &[Unknown, Level]),
            (IfNamed, Rises, &[Count]),
        ],
        nouns: "height",
    },
    Scale {
        up: ["long", "longer lengthier", "longest"],
        down: ["short", "shorter", "shortest"],
        senses: &[
            (Usual, Rises, &[Length, Duration]),
            (Possible, Rises, &[Count, Unknown]),
            (IfNamed, Rises, &[Level]),
        ],
        nouns: "length duration height",
    },
    Scale {
        up: ["wide broad thick", "wider broader thicker", "widest thickest"],
        down: ["narrow thin", "narrower thinner", "narrowest thinnest"],
        senses: &[(Usual, Rises, &[Length]), (Possible, Rises, &[Unknown])],
        nouns: "width diameter thickness",
    },
    Scale {
        up: ["deep", "deeper", "deepest"],
        down: ["shallow", "shallower", "shallowest"],
        senses: &[(Usual, Rises, &[Length]), (Possible, Rises, &[Unknown])],
        nouns: "depth",
    },
    Scale {
        up: ["far distant", "farther further", "farthest furthest"],
        down: ["", "closer nearer", "closest nearest"],
        senses: &[(Usual, Rises, &[Length])],
        nouns: "distance",
    },
    Scale {
        up: ["heavy", "heavier", "heaviest"],
        down: ["light", "lighter", "lightest"],
        senses: &[(Usual, Rises, &[Weight]), (Possible, Rises, &[Unknown])],
        nouns: "weight",
    },
    Scale {
        up: ["large big populous", "larger bigger", "largest biggest"],
        down: ["small", "smaller", "smallest"],
        senses: &[
            (Usual, Rises, &[Size]),
            (Possible, Rises, &[Count, Length, Weight, Unknown]),
            (IfNamed, Rises, AMOUNTS),
        ],
        nouns: "size",
    },
    Scale {
        up: ["fast quick quickly", "faster quicker", "fastest quickest"],
        down: ["slow slowly", "slower", "slowest"],
        senses: &[
            (Usual, Rises, &[Speed]),
            (Usual, Falls, &[Duration]),
            (Possible, Falls, &[Rank, Time]),
            (Possible, Unclear, &[Count, Unknown]),
        ],
        nouns: "",
    },
    Scale {
        up: ["hot warm", "hotter warmer", "hottest warmest"],
        down: ["cold cool", "colder cooler", "coldest coolest"],
        senses: &[(Usual, Rises, &[Temperature])],
        nouns: "",
    },
    Scale {
        up: ["good well", "better", "best"],
        down: ["bad badly", "worse", "worst"],
        // In golf, a lower score is better.
        senses: &[
            (Usual, Falls, &[Rank]),
            (Possible, Falls, &[Duration]),
            (Possible, Unclear, ORDERS),
            (Possible, Unclear, AMOUNTS),
        ],
        nouns: "",
    },
    Scale {
        up: [
            "strong powerful loud bright spicy steep busy hard difficult popular massive potent",
            "stronger louder brighter spicier steeper busier harder tougher denser sweeter",
            "strongest loudest brightest spiciest steepest busiest hardest toughest",
        ],
        down: [
            "weak quiet dim faint mild easy",
            "weaker quieter dimmer fainter milder easier softer",
            "weakest quietest dimmest faintest mildest easiest",
        ],
        senses: &[(Usual, Rises, &[Count, Unknown]), (IfNamed, Rises, AMOUNTS)],
        nouns: "strength power",
    },
];

impl Scale {
    /// How it suits a property, if it does.
    pub fn sense(&self, property: Property) -> Option<(Fit, Sign)> {
        let listed = self.senses.iter().find(|(.., own)| own.contains(&property));
        // "2 carats heavier" is by the carats, though the lexicon does not know them.
        let measures_amounts = |&(fit, sign, own): &(Fit, Sign, &[Property])| {
            fit == Usual && sign == Rises && own[0].is_amount()
        };
        let by_name = property == Count && self.senses.first().is_some_and(measures_amounts);
        listed.map(|&(fit, sign, _)| (fit, sign)).or(by_name.then_some((IfNamed, Rises)))
    }

    pub fn is(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Degree {
    Plain,
    Comparative,
    Superlative,
}

/// A word's place in a scale.
#[derive(Clone, Copy)]
pub(crate) struct Grade {
    pub scale: &'static Scale,
    pub is_up: bool,
    pub degree: Degree,
}

impl Grade {
    pub fn compares(self) -> bool {
        self.degree != Degree::Plain
    }
}

static GRADES: LazyLock<HashMap<&str, Grade>> = LazyLock::new(|| {
    let degrees = [Degree::Plain, Degree::Comparative, Degree::Superlative];
    let mut grades = HashMap::default();
    for scale in [&QUANTITY, &SEQUENCE, &UPWARDS, &SIDEWAYS].into_iter().chain(&OTHERS) {
        for (is_up, lists) in [(true, scale.up), (false, scale.down)] {
            for (degree, list) in degrees.into_iter().zip(lists) {
                let grade = Grade { scale, is_up, degree };
                grades.extend(list.split_ascii_whitespace().map(|word| (word, grade)));
            }
        }
    }
    grades
});

pub(crate) fn graded(word: &str) -> Option<Grade> {
    GRADES.get(word).copied()
}
