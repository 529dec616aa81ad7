//! Words that stand for one another, though no ending shows it.

/// In each set, a country, its adjective and its people. Puzzles of the zebra family mix them.
const PEOPLES: &str = "\
    britain british brit briton, england english englishman, scotland scottish scot scotsman, \
    ireland irish irishman, wales welsh welshman, france french frenchman, \
    netherlands holland dutch dutchman, germany german, denmark danish dane, sweden swedish swede, \
    norway norwegian, finland finnish finn, spain spanish spaniard, portugal portuguese, \
    italy italian, greece greek, poland polish, russia russian, ukraine ukrainian, \
    turkey turkish turk, switzerland swiss, austria austrian, belgium belgian, china chinese, \
    japan japanese, korea korean, india indian, egypt egyptian, america american, canada canadian, \
    mexico mexican, brazil brazilian, australia australian";

/// The other words for a country or its people. `word` is in lower case.
pub(crate) fn kindred(word: &str) -> impl Iterator<Item = &'static str> {
    let set = PEOPLES.split(", ").find(|set| super::is_in(set, word));
    set.into_iter().flat_map(str::split_ascii_whitespace).filter(move |&other| other != word)
}

/// The verbs that say what a row with this noun in its name measures.
pub(crate) fn verbs_of_noun(noun: &str) -> &'static [&'static str] {
    match noun.trim_end_matches('s') {
        "departure" => &["depart", "leave"],
        "arrival" => &["arrive"],
        "graduation" => &["graduate"],
        "expiry" | "expiration" => &["expire"],
        "purchase" => &["buy"],
        _ => &[],
    }
}
