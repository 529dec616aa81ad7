//! Takes the endings off words, so that `swims`, `swam` and `swimming` are one.
//!
//! Only inflections go. A stemmer for searching would also make `animal` and `animation` one, and
//! find symbols where there are none.

use std::sync::LazyLock;

use foldhash::HashMap;

/// Each verb, and then its past forms.
const IRREGULAR_VERBS: &str = "\
    become became, begin began begun, bear bore born borne, bite bit bitten, blow blew blown, \
    break broke broken, breed bred, bring brought, build built, buy bought, catch caught, \
    choose chose chosen, come came, deal dealt, dig dug, dive dove, draw drew drawn, \
    drink drank drunk, drive drove driven, eat ate eaten, fall fell fallen, feed fed, feel felt, \
    fight fought, find found, fly flew flown, forget forgot forgotten, freeze froze frozen, \
    get got gotten, give gave given, go went gone goes, grow grew grown, hang hung, hear heard, \
    hide hid hidden, hold held, keep kept, know knew known, lay laid, lead led, leap leapt, \
    learn learnt, leave left, lend lent, light lit, lose lost, make made, meet met, pay paid, \
    ride rode ridden, ring rang rung, run ran, say said, see saw seen, seek sought, sell sold, \
    send sent, sew sewn, shake shook shaken, shoot shot, show shown, sing sang sung, \
    sink sank sunk, sit sat, sleep slept, slide slid, speak spoke spoken, speed sped, \
    spend spent, spin spun, stand stood, steal stole stolen, stick stuck, strike struck, \
    sweep swept, swim swam swum, swing swung, take took taken, teach taught, tell told, \
    think thought, throw threw thrown, wake woke woken, wear wore worn, weave wove woven, \
    win won, write wrote written";
const IRREGULAR_NOUNS: &str = "\
    child children, person people, man men, woman women, mouse mice, goose geese, foot feet, \
    tooth teeth, ox oxen, wolf wolves, knife knives, loaf loaves, scarf scarves, shelf shelves, \
    calf calves, wife wives, elf elves, cactus cacti, bus buses";

static PAST: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| bases(IRREGULAR_VERBS));
pub(super) static PLURAL: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| bases(IRREGULAR_NOUNS));

fn bases(table: &str) -> HashMap<&str, &str> {
    let entries = table.split(", ").filter_map(|entry| entry.split_once(' '));
    entries.flat_map(|(base, forms)| forms.split(' ').map(move |form| (form, base))).collect()
}

/// What all the forms of a word share. The word is in lower case.
pub(crate) fn stem(word: &str) -> String {
    // The `1990s` are not 1990.
    if word.starts_with(|c: char| c.is_ascii_digit()) {
        return word.to_owned();
    }
    let word = PAST.get(word).or(PLURAL.get(word)).copied().unwrap_or(word);
    let singular = if has_plural_ending(word) { &word[..word.len() - 1] } else { word };
    let tense = singular.strip_suffix("ing").or(singular.strip_suffix("ed"));
    match tense.filter(|rest| rest.contains(is_vowel) && !singular.ends_with("eed")) {
        Some(rest) => before_ending(rest),
        None => regular(singular),
    }
}

/// Whether one of `words`, which have spaces between them, has the stem `wanted`.
pub(crate) fn has_stem(words: &str, wanted: &str) -> bool {
    words.split_ascii_whitespace().any(|word| stem(word) == wanted)
}

/// The stem of `golf` for `golfer`, and of `piano` for `pianist`.
pub(crate) fn agent_stem(word: &str) -> Option<String> {
    let singular = word.strip_suffix('s').unwrap_or(word);
    let rest = ["er", "ist"].iter().find_map(|ending| singular.strip_suffix(ending))?;
    // Shorter ones are seldom agents: `beer`, `list`.
    (rest.len() >= 3).then(|| before_ending(rest))
}

pub(crate) fn is_plural(word: &str) -> bool {
    has_plural_ending(word) || PLURAL.contains_key(word)
}

/// Whether it has the form of a past tense or a past participle.
pub(crate) fn is_past(word: &str) -> bool {
    word.ends_with("ed") || (PAST.contains_key(word) && word != "goes")
}

fn has_plural_ending(word: &str) -> bool {
    word.len() > 3 && word.ends_with('s') && !["ss", "us"].iter().any(|end| word.ends_with(end))
}

/// The stem of what stood before an ending such as `ing`: `hat` is of `hate`, and `hatt` of `hat`.
fn before_ending(rest: &str) -> String {
    if is_short_syllable(rest) { format!("{rest}e") } else { regular(rest) }
}

/// Evens out the last letters, which endings change.
fn regular(word: &str) -> String {
    let is_silent = |rest: &&str| rest.len() > 1 && !is_short_syllable(rest);
    let word = word.strip_suffix('e').filter(is_silent).unwrap_or(word);
    let word = word.strip_suffix('o').filter(|rest| rest.len() > 3).unwrap_or(word);
    match word.as_bytes() {
        [_, .., b'y'] => format!("{}i", &word[..word.len() - 1]),
        [_, _, .., a, b] if a == b && b.is_ascii_alphabetic() => word[..word.len() - 1].to_owned(),
        _ => word.to_owned(),
    }
}

/// Whether it is one syllable that ends in a single vowel and a single consonant, as `hat` does.
fn is_short_syllable(word: &str) -> bool {
    let from_vowel = word.trim_start_matches(|c| !is_vowel(c));
    matches!(from_vowel.as_bytes(), &[_, last] if !is_vowel(last.into()) && !b"wx".contains(&last))
}

fn is_vowel(c: char) -> bool {
    matches!(c, 'a' | 'e' | 'i' | 'o' | 'u' | 'y')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_forms_of_a_word_have_one_stem_and_other_words_do_not() {
        let words = [
            "swim swims swam swimming",
            "hate hates hated hating",
            "hat hats",
            "wine wines",
            "win wins won winning",
            "lily lilies",
            "box boxes boxed",
            "potato potatoes",
            "kiwi kiwis",
            "use used using",
            "cycle cycles cycling",
            "study studies studied studying",
            "travel travelled traveling",
            "dress dresses dressed",
            "sell sells selling sold",
            "animal animals",
            "animation",
        ];
        let mut stems = Vec::new();
        for forms in words {
            let mut own = Vec::from_iter(forms.split(' ').map(stem));
            own.dedup();
            assert_eq!(own.len(), 1, "{own:?}");
            assert!(!stems.contains(&own), "{own:?}");
            stems.push(own);
        }
    }

    #[test]
    fn an_agent_has_the_stem_of_what_it_does() {
        let pairs = [("golfer", "golf"), ("swimmers", "swimming"), ("pianist", "piano")];
        for (agent, word) in pairs {
            assert_eq!(agent_stem(agent), Some(stem(word)));
        }
    }
}
