//! Finds the loaded words that are only this puzzle's way to give someone an entry. In a puzzle
//! about allergies, "Ann is *allergic* to nuts" is a plain match.

use foldhash::{HashMap, HashSet};

use crate::english::lexicon::{Class, Load, Property, load_of};
use crate::english::read::setting::{Row, Setting};
use crate::english::read::token::{Token, Tokens};
use crate::model::CategoryId;

/// A word's object is at most so many words after it: "near *the town of* Ely".
const REACH: usize = 4;
/// So many first letters make `allergic` and `allergies` one.
const ROOT_LENGTH: usize = 5;

const LOCATIONS: &str =
    "town city village location country state lake river park landmark site area";
const DISLIKES: &str = "fear phobia allergy dislike error mistake";

/// One use of a loaded word.
struct Use<'s> {
    sentence: usize,
    index: usize,
    load: Load,
    /// That of its object.
    row: &'s Row<'s>,
    /// Whether the object has its row's name after it: "the vegan *diet*".
    has_noun_of_row: bool,
}

/// Makes each such word of `sentences` an ordinary one.
pub(crate) fn mark_harmless(setting: &Setting<'_>, sentences: &mut [Vec<Token<'_>>]) {
    let mut uses = Vec::new();
    let mut sentences_with: HashMap<(String, CategoryId), usize> = HashMap::default();
    let mut describing: HashSet<(String, CategoryId)> = HashSet::default();
    for (sentence, words) in sentences.iter().enumerate() {
        for found in (0..words.len()).filter_map(|index| use_at(setting, words, sentence, index)) {
            let key = (words[found.index].stem.clone(), found.row.id);
            if is_in_description(&words[..found.index]) {
                describing.insert(key.clone());
            }
            *sentences_with.entry(key).or_default() += 1;
            uses.push(found);
        }
    }
    let has_places = setting.rows.iter().any(|row| row.is(Property::is_spatial));
    for found in uses {
        let word = &mut sentences[found.sentence][found.index];
        let key = (word.stem.clone(), found.row.id);
        // "The person who is allergic to nuts" is one person, so the word cannot be a denial.
        let describes = describing.contains(&key);
        let is_harmless = match found.load {
            Load::Nearness => !has_places && (describes || found.row.is_called(LOCATIONS)),
            Load::Succession => found.has_noun_of_row || shares_root(word, found.row),
            Load::Denial => {
                word.is_attested
                    || shares_root(word, found.row)
                    || found.row.is_called(DISLIKES)
                    || (describes && sentences_with[&key] > 1)
            }
        };
        if is_harmless && !found.row.holds_names {
            word.class =
                if found.load == Load::Nearness { Class::Preposition } else { Class::Verb };
        }
    }
}

fn use_at<'s>(
    setting: &'s Setting<'s>,
    words: Tokens<'_>,
    sentence: usize,
    index: usize,
) -> Option<Use<'s>> {
    let word = &words[index];
    let load = load_of(&word.word, &word.stem).filter(|_| word.class == Class::Loaded)?;
    let later =
        words[index + 1..].iter().take(REACH).take_while(|next| next.class != Class::Auxiliary);
    let object = later.zip(index + 1..).find(|(next, _)| next.is_mention()).map(|(_, at)| at);
    // "Got 26 Down *wrong*".
    let earlier = index.checked_sub(1).filter(|_| word.is("wrong incorrectly"));
    let object = earlier.filter(|&at| words[at].is_mention()).or(object)?;
    let row = setting.row_of(*words[object].symbols.first()?);
    let has_noun_of_row = words.get(object + 1).is_some_and(|noun| noun.rows.contains(&row.id));
    Some(Use { sentence, index, load, row, has_noun_of_row })
}

/// Whether `earlier` words end inside a description: "the person who is", "the one found".
fn is_in_description(earlier: Tokens<'_>) -> bool {
    let is_in_clause =
        |word: &&Token<'_>| word.is_verb() || word.is_mention() || word.class == Class::Adverb;
    let before_verbs = earlier.iter().rev().find(|word| !is_in_clause(word));
    let ends_in_noun = |words: Tokens<'_>| match words {
        [.., article, noun] => article.is("the") && !noun.is_mention(),
        _ => false,
    };
    let has_participle = earlier
        .split_last()
        .is_some_and(|(verb, rest)| verb.class == Class::Verb && ends_in_noun(rest));
    let is_reduced = ends_in_noun(earlier) || has_participle;
    is_reduced || before_verbs.is_some_and(|word| word.class == Class::Relative)
}

fn shares_root(word: &Token<'_>, row: &Row<'_>) -> bool {
    word.stem
        .get(..ROOT_LENGTH)
        .is_some_and(|root| row.stems.iter().any(|own| own.starts_with(root)))
}
