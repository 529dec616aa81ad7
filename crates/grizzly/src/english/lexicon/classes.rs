//! The class of a word.

use std::sync::LazyLock;

use foldhash::HashMap;

use super::scales::graded;
use super::stem::{has_stem, stem};
use super::{is_in, verbs};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    Determiner,
    /// One that only attaches a thing to its owner: `in`, `with`, `by`.
    Preposition,
    Auxiliary,
    /// `who`, `that`, `where`.
    Relative,
    /// `'s`.
    Possessive,
    /// One that changes nothing: `also`, `now`.
    Adverb,
    Pronoun,
    /// One that is known to be harmless. Many are nouns too.
    Verb,
    /// It is in no list, and so most likely a noun or an adjective.
    Open,
    /// `sister`, `rival`: someone else, when it has an owner.
    Kin,
    /// It bears logic, so some rule of the grammar must take it: `not`, `or`, `older`.
    Logical,
    /// It bears logic that no rule takes: `maybe`, `avoids`, `opposite`.
    Loaded,
    /// It names a symbol or a group.
    Name,
    /// A number, an amount, a time or a date.
    Value,
}

/// These are known by their spelling.
const FUNCTION_WORDS: &[(Class, &str)] = &[
    (Class::Determiner, "the a an some any this his her its their"),
    (
        Class::Preposition,
        "in on at with by for from to of during about around into onto upon per via through up out \
         off down as inside aboard along",
    ),
    (
        Class::Auxiliary,
        "is are was were am be been being has have had having do does did will shall must \
         would should",
    ),
    (Class::Relative, "who whom whose that which where"),
    (Class::Possessive, "'s"),
    (
        Class::Adverb,
        "also too now currently already always still definitely certainly surely actually indeed \
         really recently originally eventually finally today yesterday tomorrow tonight exactly \
         precisely only just often usually however meanwhile",
    ),
    (Class::Pronoun, "he she they it one someone somebody whoever himself herself themselves"),
    (
        Class::Logical,
        ", ; : . not never no none nobody neither nor either or and but yet while whereas both all \
         each every if then unless when whenever than same different distinct other another \
         between among before after prior ahead behind above below beneath underneath over under \
         left right next beside adjacent adjoining neighbor neighbour neighbors neighbours \
         neighboring neighbouring directly immediately somewhere sometime somewhat apart away \
         separated together respectively twice half middle center centre central ends far \
         leftmost rightmost even odd last top bottom can there true false consecutive \
         within these them",
    ),
    (
        Class::Loaded,
        "may might could ought maybe perhaps possibly probably likely unlikely apparently \
         allegedly supposedly sometimes seldom rarely hardly barely scarcely almost nearly \
         roughly approximately without besides unlike instead rather otherwise else nothing \
         nowhere anything anyone anybody everything everyone everybody several few others those \
         him non anti ex latter subsequent subsequently afterwards afterward beforehand whether \
         although though because since until till provided whichever whatever clockwise \
         anticlockwise counterclockwise diagonally upstairs downstairs alphabetically \
         alphabetical alphabet initials combined altogether sum difference plus minus thrice \
         similar identical alike vice correct correctly untrue unwilling predecessor successor \
         winner loser median penultimate eve elsewhere / = < > ≠ + * ! ?",
    ),
    // What is left of a `not` that is mistyped.
    (Class::Loaded, "n't nt nto aint dosnt doesent"),
    (Class::Loaded, OF_NEARNESS),
    (Class::Loaded, OF_DENIAL),
];

const OF_NEARNESS: &str = "\
    opposite across against near nearby alongside beyond outside toward towards past north south \
    east west vicinity proximity";
const OF_DENIAL: &str = "\
    wrong wrongly incorrect incorrectly unable allergic allergy afraid scared averse aversion \
    distaste hatred phobia intolerant enemy hater opponent former formerly previous previously \
    falsely mistakenly lied";

/// What a loaded word does, where some puzzles use it only to give an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Load {
    /// "Found *near* Ely".
    Nearness,
    /// "*Followed* the vegan diet".
    Succession,
    /// "Is *allergic* to nuts".
    Denial,
}

/// `None` for a word such as `perhaps` or `without`, which is loaded in any puzzle.
pub(crate) fn load_of(word: &str, its_stem: &str) -> Option<Load> {
    if is_in(OF_NEARNESS, word) {
        Some(Load::Nearness)
    } else if has_stem(verbs::OF_SUCCESSION, its_stem) {
        Some(Load::Succession)
    } else {
        let is_a_verb = !BY_SPELLING.contains_key(word) && !word.ends_with("est") && !is_sign(word);
        (is_in(OF_DENIAL, word) || is_a_verb).then_some(Load::Denial)
    }
}

const KIN: &str = "\
    sister brother sibling twin mother father mom mum dad parent son daughter child kid baby wife \
    husband spouse fiance fiancee fiancé fiancée girlfriend boyfriend partner aunt uncle niece \
    nephew cousin grandmother grandfather grandma grandpa grandson granddaughter grandchild \
    relative friend pal buddy rival roommate flatmate classmate teammate colleague coworker boss \
    companion";

/// These are known by their stem.
static BY_STEM: LazyLock<HashMap<String, Class>> = LazyLock::new(|| {
    let lists = [
        (Class::Verb, verbs::NEUTRAL),
        (Class::Loaded, verbs::OF_SUCCESSION),
        (Class::Loaded, verbs::OF_DENIAL),
        (Class::Kin, KIN),
    ];
    classified(&lists).map(|(word, class)| (stem(word), class)).collect()
});
static BY_SPELLING: LazyLock<HashMap<&str, Class>> =
    LazyLock::new(|| classified(FUNCTION_WORDS).collect());

fn classified<'l>(lists: &[(Class, &'l str)]) -> impl Iterator<Item = (&'l str, Class)> {
    let words = |&(class, list): &(Class, &'l str)| {
        list.split_ascii_whitespace().map(move |word| (word, class))
    };
    lists.iter().flat_map(words)
}

/// Nouns that only look like a superlative, or like a verb with a prefix that turns it round.
const LOOKALIKES: &str = "\
    forest rainforest contest conquest inquest protest priest honest modest tempest northwest \
    southwest midwest outfit outlet output outpost outbreak outlook discount disorder \
    unit outing outline outcome outfield \
    outback outdoor misfit unicycle undertaking disguise";

/// The class of a `word` in lower case, which has that `stem`.
pub(crate) fn class_of(word: &str, stem: &str) -> Class {
    if let Some(&class) = BY_SPELLING.get(word) {
        return class;
    }
    if is_sign(word) {
        return Class::Loaded;
    }
    if graded(word).is_some_and(|grade| grade.compares()) {
        return Class::Logical;
    }
    if let Some(&class) = BY_STEM.get(stem) {
        return class;
    }
    let is_lookalike = || is_in(LOOKALIKES, word.trim_end_matches('s'));
    if looks_loaded(word) && !is_lookalike() { Class::Loaded } else { Class::Open }
}

/// Whether it is a sign of mathematics or a cross, such as `≥`, `~` or `✗`.
fn is_sign(word: &str) -> bool {
    word.starts_with(|c| match c {
        // The grade `B−` has a minus sign.
        '−' => false,
        // Unicode's two blocks of mathematical operators.
        '\u{2200}'..='\u{22ff}' | '\u{2a00}'..='\u{2aff}' => true,
        _ => "~¬±×÷＜＞✗✘❌".contains(c),
    })
}

/// Whether it is such as `happiest`, `outscored` or `dislikes`.
fn looks_loaded(word: &str) -> bool {
    let is_verb = |rest: &str| BY_STEM.contains_key(&stem(rest));
    let mut unprefixed =
        ["out", "dis", "mis", "un"].into_iter().filter_map(|prefix| word.strip_prefix(prefix));
    // `guest` and `chest` are shorter than any superlative.
    (word.ends_with("est") && word.len() > "guest".len()) || unprefixed.any(is_verb)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gender {
    Female,
    Male,
}

pub(crate) fn gender_of(word: &str) -> Option<Gender> {
    if is_in("woman women girl girls lady ladies female she her ms mrs miss", word) {
        Some(Gender::Female)
    } else {
        is_in("man men boy boys gentleman male he his mr", word).then_some(Gender::Male)
    }
}

/// Whether a noun stands for a person whom some symbol describes: "the cat *owner*".
pub(crate) fn is_person_noun(word: &str) -> bool {
    const NOUNS: &str = "\
        person man woman boy girl lady gentleman guy individual someone somebody whoever who owner \
        keeper lover drinker eater smoker player reader driver wearer collector seller buyer fan \
        enthusiast fanatic buff resident";
    is_in(NOUNS, word)
}

/// Whether a row of this name holds what the people of the puzzle are called.
pub(crate) fn is_name_row_noun(word: &str) -> bool {
    is_in("name names surname surnames person persons people who", word)
}

/// Whether a noun is someone else when its owner is one of the puzzle's people: "Ann's *teacher*".
pub(crate) fn is_associate(word: &str) -> bool {
    const NOUNS: &str = "\
        teacher tutor coach doctor dentist lawyer student pupil client customer patient assistant \
        employer employee landlord tenant guest host";
    is_in(NOUNS, word)
}

/// Whether a word is harmless between `is` and a preposition: "is *home* to", "is *fond* of".
pub(crate) fn is_harmless_complement(word: &str) -> bool {
    const WORDS: &str = "\
        home part member owner fan fond partial keen famous responsible full native due available \
        ready busy expert skilled worth present guilty";
    is_in(WORDS, word)
}

pub(crate) fn is_title(word: &str) -> bool {
    is_in("mr mrs ms miss mx dr prof st mt sgt capt lt rev sir", word)
}

/// Whether a full stop after it need not end the sentence.
pub(crate) fn is_abbreviation(word: &str) -> bool {
    is_in("inc co ltd corp jr sr no nr ave rd blvd sq apt vol", word)
}
