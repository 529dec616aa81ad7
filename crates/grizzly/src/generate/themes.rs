//! The built-in themes: rows of symbols, and how to speak of them.

/// A row's name; the person with a symbol; having it; not having it; and the symbols.
/// In each phrase, `@` stands for the symbol.
pub(super) type Row = [&'static str; 5];

pub(super) struct Theme {
    /// What the numbered positions are, one and several.
    pub place: [&'static str; 2],
    /// What a person does there, and does not.
    pub verb: [&'static str; 2],
    pub preposition: &'static str,
    pub rows: &'static [Row],
}

/// The symbols that each row of a theme has.
pub(super) const WIDTH: usize = 12;

#[rustfmt::skip]
const NAMES: Row = ["name", "@", "is @", "is not @", "Ada Boris Chloe Dev Elena Femi Greta Hugo Ines Jun Kofi Lena"];

#[rustfmt::skip]
pub(super) const THEMES: &[Theme] = &[
    Theme {
        place: ["house", "houses"], verb: ["lives", "does not live"], preposition: "in",
        rows: &[
            NAMES,
            ["pet", "the @ owner", "keeps the @", "does not keep the @", "cat dog ferret gecko hamster parrot pony rabbit snake tortoise goat zebra"],
            ["drink", "the @ drinker", "drinks @", "does not drink @", "cider cocoa coffee cola juice kefir lemonade milk soda tea tonic water"],
            ["door", "the person with the @ door", "has the @ door", "does not have the @ door", "black blue brown green grey ivory pink purple red teal white yellow"],
            ["job", "the @", "is the @", "is not the @", "actor baker chemist dentist editor farmer judge lawyer nurse pilot tailor vet"],
            ["instrument", "the @ player", "plays the @", "does not play the @", "banjo cello drum flute guitar harp horn oboe piano sitar tuba violin"],
            ["tree", "the person with the @ tree", "has the @ tree", "does not have the @ tree", "apple beech birch cedar cherry elm fig maple oak pear plum willow"],
            ["sport", "the @ fan", "follows @", "does not follow @", "archery boxing cricket cycling fencing golf hockey judo polo rowing rugby tennis"],
            ["birthday", "the person born in @", "was born in @", "was not born in @", "January February March April May June July August September October November December"],
            ["hometown", "the person from @", "comes from @", "does not come from @", "Accra Bergen Cairo Delhi Graz Hanoi Kyoto Lima Oslo Porto Quito Riga"],
            ["collection", "the collector of @", "collects @", "does not collect @", "badges bells clocks coins dolls fossils hats keys maps shells spoons stamps"],
        ],
    },
    Theme {
        place: ["stall", "stalls"], verb: ["works", "does not work"], preposition: "at",
        rows: &[
            NAMES,
            ["goods", "the seller of @", "sells @", "does not sell @", "baskets books bread candles cheese flowers honey jam lamps pots rugs soap"],
            ["awning", "the trader with the @ awning", "has the @ awning", "does not have the @ awning", "amber coral cream crimson gold indigo jade lilac navy olive silver violet"],
            ["lunch", "the trader eating @", "eats @", "does not eat @", "curry dumplings falafel noodles paella pasta pizza salad soup stew sushi tacos"],
            ["transport", "the trader who came by @", "came by @", "did not come by @", "barge bicycle bus cart ferry lorry moped taxi tractor train tram van"],
            ["headwear", "the trader in the @", "wears the @", "does not wear the @", "bandana beanie beret boater bonnet bowler cap fedora fez hood turban visor"],
            ["sign", "the trader with the @ sign", "has the @ sign", "does not have the @ sign", "anchor bear crown dolphin eagle fox lion moon owl rose star swan"],
            ["music", "the @ lover", "loves @", "does not love @", "blues disco folk funk gospel jazz opera punk reggae salsa soul tango"],
        ],
    },
];
