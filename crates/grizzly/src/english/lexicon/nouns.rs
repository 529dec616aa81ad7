//! What it takes to use a row's name in a sentence, and to tell a row of people from one of things.

use super::classes::{Class, class_of, is_person_noun, is_title};
use super::is_in;
use super::stem::{PLURAL, is_plural, stem};

/// These end in `s` however many there are.
const UNCHANGING: &str = "series species news lens canvas atlas alias tennis jeans trousers goods";
/// Their plurals only look like those of `hobby` and `box`.
const ENDING_IN_E: &str =
    "movie cookie brownie smoothie zombie hoodie calorie pie tie quiche niche";

const ROLES: &str = "\
    actor actress agent applicant artist astronaut athlete author baker camper candidate captain \
    chef child client competitor contestant cook cousin customer dancer diner doctor employee \
    entrant farmer friend gardener guest hiker kid member musician neighbor neighbour \
    nurse painter \
    participant passenger patient performer pilot pupil rider runner scientist shopper singer \
    speaker student suspect swimmer teacher tenant tourist traveler traveller visitor volunteer \
    winner witness worker writer";

/// One of these in a row is taken to show that all its entries are people.
const GIVEN_NAMES: &str = "\
    Ada Adam Al Alan Alex Ali Alice Amy Ana Andy Ann Anna Anne Arnold Bea Ben Beth Bill Bob Boris \
    Carl Carla Carlos Carol Chloe Chris Cy Dan Daniel Dave David Dev Di Ed Elena Ella Emily Emma \
    Eric Eva Eve Fay Frank Fred George Grace Greta Hannah Harry Helen Henry Hugo Ian Ivan Jack \
    James Jane Jill Jim Jo Joe John Julia Kate Kim Laura Lena Leo Liam Lisa Lucy Maria Mark Mary \
    Mia Mike Nina Noah Olga Omar Pam Pat Paul Peter Pia Priya Rosa Ruth Sam Sara Sarah Sue Ted Tim \
    Tina Tom Yusuf Zoe";

const COLOURS: &str = "\
    amber beige black blue brown crimson gold gray green grey indigo ivory maroon navy pink purple \
    red scarlet silver teal turquoise violet white yellow";

/// `hobby` for `hobbies`. Any other word is left as it is.
pub(crate) fn singular(noun: &str) -> String {
    if let Some(&irregular) = PLURAL.get(noun) {
        return irregular.to_owned();
    }
    let is_inflected = is_plural(noun) && !is_in(UNCHANGING, noun) && !noun.ends_with("sis");
    let Some(short) = noun.strip_suffix('s').filter(|_| is_inflected) else {
        return noun.to_owned();
    };
    if is_in(ENDING_IN_E, short) {
        return short.to_owned();
    }
    if let Some(root) = short.strip_suffix("ie") {
        return format!("{root}y");
    }
    let root = short.strip_suffix('e');
    let root = root.filter(|root| takes_es(root) || is_in("hero potato tomato volcano", root));
    root.unwrap_or(short).to_owned()
}

/// `hobbies` for `hobby`, and `lunch boxes` for `lunch box`.
pub(crate) fn plural(noun: &str) -> String {
    if let Some((qualifier, head)) = noun.rsplit_once(' ') {
        return format!("{qualifier} {}", plural(head));
    }
    if let Some((&irregular, _)) = PLURAL.iter().find(|&(_, &own)| own == noun) {
        return irregular.to_owned();
    }
    match noun.strip_suffix('y') {
        Some(root) if !root.ends_with(['a', 'e', 'o', 'u']) => format!("{root}ies"),
        _ if is_plural(noun) => noun.to_owned(),
        _ if takes_es(noun) || noun.ends_with('s') => format!("{noun}es"),
        _ => format!("{noun}s"),
    }
}

fn takes_es(noun: &str) -> bool {
    ["ss", "sh", "ch", "x", "zz"].iter().any(|ending| noun.ends_with(ending))
}

/// `an age`, `a price`.
pub(crate) fn with_article(phrase: &str) -> String {
    let starts_with_any = |starts: &[&str]| starts.iter().any(|start| phrase.starts_with(start));
    let starts_with_vowel = starts_with_any(&["a", "e", "i", "o", "u", "hour"])
        && !starts_with_any(&["uni", "us", "eu"]);
    format!("{} {phrase}", if starts_with_vowel { "an" } else { "a" })
}

/// Whether a word does nothing to a sentence's logic or its grammar.
pub(crate) fn is_content_word(word: &str) -> bool {
    let word = word.to_lowercase();
    matches!(class_of(&word, &stem(&word)), Class::Open | Class::Verb | Class::Kin)
}

/// Whether it is such as `guest`.
pub(crate) fn is_role(noun: &str) -> bool {
    is_in(ROLES, noun) || is_person_noun(noun)
}

/// Whether it is such as `Ann Lee` or `Mr Lee`.
pub(crate) fn is_name_of_person(entry: &str) -> bool {
    let first = entry.split([' ', '.']).next().unwrap_or(entry);
    is_in(GIVEN_NAMES, first) || (is_title(&first.to_lowercase()) && !is_in("St Mt", first))
}

pub(crate) fn is_colour(entry: &str) -> bool {
    is_in(COLOURS, &entry.to_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn singular_and_plural_undo_each_other() {
        let pairs = "hobby hobbies, movie movies, loaf loaves, dish dishes, prize prizes, \
            class classes, day days, child children, species species, house houses";
        for (one, many) in pairs.split(", ").filter_map(|pair| pair.split_once(' ')) {
            assert_eq!(singular(many), one);
            assert_eq!(singular(one), one);
            assert_eq!(plural(one), many);
        }
    }
}
