//! Finds the symbols, groups and rows that a sentence names, however it inflects or shortens them.

use foldhash::HashMap;

use crate::english::lexicon::{Class, agent_stem, is_person_noun, is_title, kindred, stem};
use crate::english::read::pieces::{Piece, pieces};
use crate::model::{CategoryId, Puzzle, Symbol};

/// No name of more words is looked for, which keeps the search at each word short.
const MOST_WORDS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Named {
    Symbol(Symbol),
    /// An index of the puzzle's groups.
    Group(usize),
    /// By a name of several words. Those of `last name` are no clue's logic.
    Row(CategoryId),
}

/// How a name is written in a sentence, the closest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Likeness {
    Exact,
    /// But for letter case.
    Caseless,
    Inflected,
    /// `Reid` for `Randy Reid`, or `dog` for `dog owner`.
    Shortened,
    /// `golfer` for `golf`, or the other way round.
    Derived,
}

pub(crate) struct Match {
    /// In pieces.
    pub length: usize,
    pub likeness: Likeness,
    /// Those that are equally like.
    pub named: Vec<Named>,
    /// Whether the name starts with a capital, and the sentence has none there.
    pub lacks_capital: bool,
    /// Whether the name is such as `swimming`.
    pub is_activity: bool,
}

/// One way to write a name.
struct Form {
    named: Named,
    /// As written, without full stops.
    texts: Vec<String>,
    /// The closest that this form can be to the name.
    best: Likeness,
}

/// Every form, by its stems with a space after each.
#[derive(Default)]
pub(crate) struct Names {
    forms: HashMap<String, Vec<Form>>,
    longest: usize,
    /// The symbols of one word, in lower case.
    single_words: Vec<String>,
}

impl Names {
    pub fn of(puzzle: &Puzzle) -> Self {
        let mut names = Self::default();
        for symbol in puzzle.shape().symbols() {
            names.add_symbol(symbol, &without_stops(puzzle.word(symbol)));
        }
        for (index, group) in puzzle.groups.iter().enumerate() {
            names.add(Named::Group(index), &without_stops(&group.name), Likeness::Exact);
        }
        for row in puzzle.shape().categories() {
            let name = without_stops(puzzle.category(row).name.as_deref().unwrap_or_default());
            if name.len() > 1 {
                names.add(Named::Row(row), &name, Likeness::Exact);
            }
        }
        names
    }

    fn add_symbol(&mut self, symbol: Symbol, words: &[Piece<'_>]) {
        let named = Named::Symbol(symbol);
        self.add(named, words, Likeness::Exact);
        if let [word] = words {
            self.single_words.push(word.word.clone());
            // "The Joneses".
            if word.is_capitalised() && word.word.ends_with('s') {
                self.add_derived(named, stem(&format!("{}es", word.word)), word);
            }
            for other in kindred(&word.word) {
                self.add_derived(named, stem(other), word);
            }
        }
        for part in short_forms(words) {
            self.add(named, part, Likeness::Shortened);
        }
        if let [word] = words
            && !word.is_capitalised()
            && let Some(stem) = agent_stem(&word.word)
        {
            self.add_derived(named, stem, word);
        }
    }

    fn add_derived(&mut self, named: Named, stem: String, word: &Piece<'_>) {
        let form = Form { named, texts: vec![word.text.to_owned()], best: Likeness::Derived };
        self.forms.entry(stem + " ").or_default().push(form);
    }

    fn add(&mut self, named: Named, words: &[Piece<'_>], best: Likeness) {
        if words.is_empty() || words.len() > MOST_WORDS {
            return;
        }
        self.longest = self.longest.max(words.len());
        let key = words.iter().map(|word| format!("{} ", word.stem)).collect();
        let texts = words.iter().map(|word| word.text.to_owned()).collect();
        self.forms.entry(key).or_default().push(Form { named, texts, best });
    }

    /// Whether a word in lower case is no symbol, but one slip of the fingers away from one.
    pub fn is_misspelt(&self, word: &str) -> bool {
        // Short words are often that near by chance, as `team` is to `tea`. Swapped letters are
        // not.
        const LONG: usize = 7;
        let is_near = |own: &String| {
            let may_be_slip = own.len() >= LONG
                || (own.len() == word.len() && strsim::hamming(own, word) == Ok(2));
            may_be_slip
                && own.len().abs_diff(word.len()) <= 1
                && strsim::osa_distance(own, word) == 1
        };
        self.single_words.iter().any(is_near)
    }

    /// The longest name that `pieces` start with.
    pub fn find(&self, pieces: &[Piece<'_>]) -> Option<Match> {
        let first = pieces.first().filter(|first| first.word != ".")?;
        let mut found = None;
        let mut key = String::new();
        let mut words = Vec::new();
        let numbered = pieces.iter().zip(1..).filter(|(piece, _)| piece.word != ".");
        for (piece, length) in numbered.take(self.longest) {
            key += &piece.stem;
            key += " ";
            words.push(piece);
            found = self.closest(&key, &words, length).or(found);
        }
        found.or_else(|| {
            let agent = self.closest(&(agent_stem(&first.word)? + " "), &[first], 1)?;
            Some(Match { likeness: Likeness::Derived, ..agent })
        })
    }

    fn closest(&self, key: &str, words: &[&Piece<'_>], length: usize) -> Option<Match> {
        let forms = self.forms.get(key)?;
        let likeness = forms.iter().map(|form| form.likeness(words)).min()?;
        let closest = Vec::from_iter(forms.iter().filter(|form| form.likeness(words) == likeness));
        let mut named = Vec::from_iter(closest.iter().map(|form| form.named));
        named.dedup();
        // A part that several symbols have, as `Street` may be, names none.
        if likeness >= Likeness::Shortened && named.len() > 1 {
            return None;
        }
        let has_capital = closest[0].texts[0].starts_with(char::is_uppercase);
        let lacks_capital = has_capital && !words[0].is_capitalised();
        let is_activity = closest[0].texts[0].ends_with("ing");
        Some(Match { length, likeness, named, lacks_capital, is_activity })
    }
}

impl Form {
    fn likeness(&self, words: &[&Piece<'_>]) -> Likeness {
        let pairs = || self.texts.iter().zip(words);
        let likeness = if pairs().all(|(own, word)| own == word.text) {
            Likeness::Exact
        } else if pairs().all(|(own, word)| own.to_lowercase() == word.text.to_lowercase()) {
            Likeness::Caseless
        } else {
            Likeness::Inflected
        };
        likeness.max(self.best)
    }
}

fn without_stops(text: &str) -> Vec<Piece<'_>> {
    let mut words = pieces(text);
    words.retain(|word| word.word != ".");
    words
}

/// The parts of a symbol that say all that it does. `tea` is no such part of `iced tea`, since a
/// clue about green tea would then be taken for it.
fn short_forms<'p, 't>(words: &'p [Piece<'t>]) -> Vec<&'p [Piece<'t>]> {
    let is_content = |word: &Piece<'_>| {
        matches!(word.class, Class::Open | Class::Verb)
            && word.word.starts_with(char::is_alphabetic)
    };
    let mut forms = Vec::new();
    match words {
        [first, rest @ ..] if first.class == Class::Determiner || is_title(&first.word) => {
            forms.push(rest);
        }
        [verb, article, rest @ ..] if verb.class == Class::Verb && article.is("a an the") => {
            forms.push(rest);
        }
        [_, of, rest @ ..] if of.word == "of" && !words[0].is_capitalised() => forms.push(rest),
        [rest @ .., role] if is_person_noun(&role.word) => forms.push(rest),
        [first, .., last] if words.iter().all(|word| word.is_capitalised() && is_content(word)) => {
            forms.extend([first, last].map(std::slice::from_ref));
        }
        _ => {}
    }
    forms.retain(|form| form.first().is_some_and(is_content));
    forms
}
