//! The built-in themes: rows of symbols, and how to speak of them.

/// The number of symbols that each row of a theme has.
pub(super) const SYMBOLS_IN_ROW: usize = 12;

/// People in a line of numbered places.
pub(super) struct Theme {
    /// What a position is, as in "house 3".
    pub place: &'static str,
    /// What a person does there.
    pub verb: &'static str,
    pub negated_verb: &'static str,
    /// What comes between the verb and the place.
    pub preposition: &'static str,
    /// The first is in every puzzle.
    pub rows: &'static [Row],
}

/// In its phrases, `@` stands for the symbol.
pub(super) struct Row {
    pub name: &'static str,
    /// The person who has a symbol.
    pub person: &'static str,
    /// That someone has it.
    pub has: &'static str,
    /// That someone does not.
    pub lacks: &'static str,
    /// With spaces between them.
    pub symbols: &'static str,
}

pub(super) const THEMES: &[Theme] = &[
    Theme {
        place: "house",
        verb: "lives",
        negated_verb: "does not live",
        preposition: "in",
        rows: STREET_ROWS,
    },
    Theme {
        place: "stall",
        verb: "works",
        negated_verb: "does not work",
        preposition: "at",
        rows: MARKET_ROWS,
    },
];

const NAMES: Row = Row {
    name: "name",
    person: "@",
    has: "is @",
    lacks: "is not @",
    symbols: "Ada Boris Chloe Dev Elena Femi Greta Hugo Ines Jun Kofi Lena",
};

const STREET_ROWS: &[Row] = &[
    NAMES,
    Row {
        name: "pet",
        person: "the @ owner",
        has: "keeps the @",
        lacks: "does not keep the @",
        symbols: "cat dog ferret gecko hamster parrot pony rabbit snake tortoise goat zebra",
    },
    Row {
        name: "drink",
        person: "the @ drinker",
        has: "drinks @",
        lacks: "does not drink @",
        symbols: "cider cocoa coffee cola juice kefir lemonade milk soda tea tonic water",
    },
    Row {
        name: "door",
        person: "the person with the @ door",
        has: "has the @ door",
        lacks: "does not have the @ door",
        symbols: "black blue brown green grey ivory pink purple red teal white yellow",
    },
    Row {
        name: "job",
        person: "the @",
        has: "is the @",
        lacks: "is not the @",
        symbols: "actor baker chemist dentist editor farmer judge lawyer nurse pilot tailor vet",
    },
    Row {
        name: "instrument",
        person: "the @ player",
        has: "plays the @",
        lacks: "does not play the @",
        symbols: "banjo cello drum flute guitar harp horn oboe piano sitar tuba violin",
    },
    Row {
        name: "tree",
        person: "the person with the @ tree",
        has: "has the @ tree",
        lacks: "does not have the @ tree",
        symbols: "apple beech birch cedar cherry elm fig maple oak pear plum willow",
    },
    Row {
        name: "sport",
        person: "the @ fan",
        has: "watches @",
        lacks: "does not watch @",
        symbols: "archery boxing cricket cycling fencing golf hockey judo polo rowing rugby tennis",
    },
    Row {
        name: "birthday",
        person: "the person born in @",
        has: "was born in @",
        lacks: "was not born in @",
        symbols: "January February March April May June July August September October \
                November December",
    },
    Row {
        name: "hometown",
        person: "the person from @",
        has: "comes from @",
        lacks: "does not come from @",
        symbols: "Accra Bergen Cairo Delhi Graz Hanoi Kyoto Lima Oslo Porto Quito Riga",
    },
    Row {
        name: "collection",
        person: "the collector of @",
        has: "collects @",
        lacks: "does not collect @",
        symbols: "badges bells clocks coins dolls fossils hats keys maps shells spoons stamps",
    },
];

const MARKET_ROWS: &[Row] = &[
    NAMES,
    Row {
        name: "goods",
        person: "the seller of @",
        has: "sells @",
        lacks: "does not sell @",
        symbols: "baskets books bread candles cheese flowers honey jam lamps pots rugs soap",
    },
    Row {
        name: "awning",
        person: "the trader with the @ awning",
        has: "has the @ awning",
        lacks: "does not have the @ awning",
        symbols: "amber coral cream crimson gold indigo jade lilac navy olive silver violet",
    },
    Row {
        name: "lunch",
        person: "the trader eating @",
        has: "eats @",
        lacks: "does not eat @",
        symbols: "curry dumplings falafel noodles paella pasta pizza salad soup stew sushi tacos",
    },
    Row {
        name: "transport",
        person: "the trader who came by @",
        has: "came by @",
        lacks: "did not come by @",
        symbols: "barge bicycle bus cart ferry lorry moped taxi tractor train tram van",
    },
    Row {
        name: "headwear",
        person: "the trader in the @",
        has: "wears the @",
        lacks: "does not wear the @",
        symbols: "bandana beanie beret boater bonnet bowler cap fedora fez hood turban visor",
    },
    Row {
        name: "sign",
        person: "the trader with the @ sign",
        has: "has the @ sign",
        lacks: "does not have the @ sign",
        symbols: "anchor bear crown dolphin eagle fox lion moon owl rose star swan",
    },
    Row {
        name: "music",
        person: "the @ lover",
        has: "loves @",
        lacks: "does not love @",
        symbols: "blues disco folk funk gospel jazz opera punk reggae salsa soul tango",
    },
];

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn rows_are_full_and_share_no_symbol() {
        for theme in THEMES {
            let mut seen = BTreeSet::new();
            for row in theme.rows {
                assert_eq!(row.symbols.split(' ').count(), SYMBOLS_IN_ROW, "{}", row.name);
                seen.extend(row.symbols.split(' '));
            }
            assert_eq!(seen.len(), theme.rows.len() * SYMBOLS_IN_ROW, "{}", theme.place);
        }
    }
}
