//! The phrases that one puzzle's sentences are made of.

use foldhash::{HashMap, HashSet};

use super::cast::Cast;
use super::phrasing::Phrasing;
use super::row::Row;
use crate::english::lexicon::idioms::{Being, ENTRY};
use crate::english::lexicon::nouns::{is_content_word, plural, singular};
use crate::english::lexicon::{Property, is_in, is_title, stem};
use crate::model::{CategoryId, Kind, Puzzle, Symbol};

pub(crate) struct Voice<'p> {
    pub(super) puzzle: &'p Puzzle,
    words: Words<'p>,
    /// "lives", as in "lives next to".
    verb_of_place: &'static str,
}

struct Words<'p> {
    rows: Vec<Row<'p>>,
    cast: Cast,
    /// One for each row.
    phrasings: Vec<Phrasing>,
    /// The entries that are in more than one row.
    shared: HashSet<&'p str>,
}

impl<'p> Words<'p> {
    fn of(puzzle: &'p Puzzle) -> Self {
        let rows = puzzle.shape().categories().map(|id| Row::new(id, puzzle.category(id)));
        let rows = Vec::from_iter(rows);
        let mut counts: HashMap<&str, usize> = HashMap::default();
        for entry in puzzle.symbols().flatten() {
            *counts.entry(entry).or_default() += 1;
        }
        // A word of the wording's own must not be taken for a symbol.
        let stems = HashSet::from_iter(counts.keys().map(|entry| stem(&entry.to_lowercase())));
        let has_symbol = |phrase: &str| {
            phrase.split(' ').any(|word| is_content_word(word) && stems.contains(&stem(word)))
        };
        let mut cast = Cast::of(&rows);
        if has_symbol(&cast.noun) {
            cast.noun = "one".to_owned();
        }
        let phrasing = |row: &Row<'_>| {
            let natural = Phrasing::of(row, &cast);
            if has_symbol(&natural.has) { Phrasing::literal(row, &cast) } else { natural }
        };
        let phrasings = rows.iter().map(phrasing).collect();
        let shared = counts.into_iter().filter(|&(_, count)| count > 1).map(|(entry, _)| entry);
        Self { rows, cast, phrasings, shared: shared.collect() }
    }
}

/// What the generator needs.
impl<'p> Voice<'p> {
    pub fn new(puzzle: &'p Puzzle) -> Self {
        Self { puzzle, words: Words::of(puzzle), verb_of_place: "is" }
    }

    /// For people in a line of places, who have their names in the second row. There is one of
    /// `phrasings` for each row.
    pub fn themed(
        puzzle: &'p Puzzle,
        verb_of_place: &'static str,
        phrasings: Vec<Phrasing>,
    ) -> Self {
        let words =
            Words { cast: Cast::people(Some(CategoryId::new(1))), phrasings, ..Words::of(puzzle) };
        Self { puzzle, words, verb_of_place }
    }

    /// Whether its entries are places such as houses, and not values.
    pub fn is_of_places(&self, row: CategoryId) -> bool {
        self.row(row).property == Some(Property::Place)
    }
}

/// Phrases.
impl<'p> Voice<'p> {
    /// "the cat owner".
    pub(super) fn who(&self, symbol: Symbol) -> String {
        self.fill_in(&self.phrasing(symbol).who, symbol)
    }

    /// "keeps the cat".
    pub(super) fn has(&self, symbol: Symbol) -> String {
        self.fill_in(&self.phrasing(symbol).has, symbol)
    }

    /// "Ann's", but not "the person with the cat's".
    pub(super) fn possessive(&self, symbol: Symbol) -> Option<String> {
        let who = self.who(symbol);
        let is_short = self.phrasing(symbol).who.split(' ').count() <= 2 && !who.ends_with('"');
        is_short.then(|| format!("{who}'s"))
    }

    /// "Ada keeps the cat and drinks tea", unless nothing better can be said than "goes with".
    pub(super) fn has_all(&self, symbols: &[Symbol]) -> Option<String> {
        let mut symbols = symbols.to_vec();
        symbols.sort_by_key(|&symbol| self.rank(symbol));
        let predicates = Vec::from_iter(symbols[1..].iter().map(|&symbol| self.has(symbol)));
        let is_vague = predicates.iter().any(|predicate| predicate.starts_with("goes with"));
        (!is_vague).then(|| format!("{} {}", self.who(symbols[0]), predicates.join(" and ")))
    }

    /// "Ada keeps the cat", or that she does not.
    pub(super) fn pairs(&self, a: Symbol, b: Symbol, is_true: bool) -> String {
        let (subject, object) = if self.rank(b) < self.rank(a) { (b, a) } else { (a, b) };
        let Phrasing { who, has, lacks } = self.phrasing(object);
        let attribute = who.split_once(" whose ").filter(|_| self.phrasing(subject).who == "@");
        if let Some((_, attribute)) = attribute {
            let denial = attribute.replace(" is @", " is not @");
            let attribute = if is_true { attribute } else { &denial };
            return format!("{}'s {}", self.who(subject), self.fill_in(attribute, object));
        }
        format!(
            "{} {}",
            self.who(subject),
            self.fill_in(if is_true { &has } else { &lacks }, object)
        )
    }

    /// "has either the cat or the dog", for `a` and `b` of one row.
    pub(super) fn has_either(&self, a: Symbol, b: Symbol) -> String {
        let has = self.phrasing(a).has;
        if has != self.phrasing(b).has {
            return format!("either {} or {}", self.has(a), self.has(b));
        }
        let words = Vec::from_iter(has.split(' '));
        // A later preposition is part of a row's name, as in "has the @ pet at home".
        let starts_object = |word: &str| is_in("the a an", word) || word.contains(ENTRY);
        let mut lead = words.iter().copied().take_while(|word| !starts_object(word));
        let preposition = lead.position(|word| is_in("in on at to by from with", word));
        let (verb, object) = words.split_at(preposition.unwrap_or(0) + 1);
        let [a, b] = [a, b].map(|symbol| self.fill_in(&object.join(" "), symbol));
        format!("{} either {a} or {b}", verb.join(" "))
    }

    /// The symbol alone. It is in quotes if it could be taken for part of the sentence.
    pub(super) fn entry(&self, symbol: Symbol) -> String {
        let word = self.puzzle.word(symbol);
        let row = self.row_of(symbol);
        let is_plain = |part: &str| {
            let letters = part.strip_suffix('.').filter(|own| is_title(&own.to_lowercase()));
            let is_letter = |c: char| c.is_alphanumeric() || matches!(c, '-' | '\'' | '’' | '_');
            letters.unwrap_or(part).chars().all(is_letter) && is_content_word(part)
        };
        // A line that starts with `A` or `i` is a formal clue.
        let is_sign = word.len() == 1 && Kind::with_sign(word.as_bytes()[0].into()).is_some();
        let is_safe = row.measure().is_some()
            || (row.property.is_some() && word.len() == 1)
            || (word.split(' ').all(is_plain) && !is_sign && word != "group");
        if is_safe { word.to_owned() } else { format!("\"{word}\"") }
    }

    /// What the columns are, in the singular and the plural, if that is known.
    pub(super) fn individuals(&self) -> Option<[String; 2]> {
        let noun = &self.words.cast.noun;
        (noun != "one").then(|| [noun.clone(), plural(noun)])
    }

    /// A name makes the best subject, and a value the best object.
    fn rank(&self, symbol: Symbol) -> (bool, bool, bool) {
        let row = self.row_of(symbol);
        let has_values = row.property.is_some() && !row.has_codes();
        (self.words.cast.names != Some(row.id), has_values, self.is_of_places(row.id))
    }

    /// One that two rows share must have its row's name beside it.
    fn phrasing(&self, symbol: Symbol) -> Phrasing {
        let Words { cast, phrasings, shared, .. } = &self.words;
        let row = self.row_of(symbol);
        let usual = &phrasings[row.id.number()];
        let is_named = |noun: &String| {
            [noun.clone(), plural(noun)]
                .iter()
                .any(|own| usual.has.contains(own) && !usual.who.contains(" whose "))
        };
        if !shared.contains(self.puzzle.word(symbol)) || row.noun.as_ref().is_some_and(is_named) {
            return usual.clone();
        }
        Phrasing::naming_row(row, cast)
    }

    fn fill_in(&self, phrase: &str, symbol: Symbol) -> String {
        let entry = self.entry(symbol);
        let is_one = matches!(entry.as_str(), "1" | "one");
        let things = self.row_of(symbol).counted().filter(|_| is_one);
        let phrase = match things {
            Some(things) => phrase.replace(&things, &singular(&things)),
            None if is_one => phrase.replace("@ years", "@ year"),
            None => phrase.to_owned(),
        };
        phrase.replace(ENTRY, &entry)
    }
}

/// Parts.
impl<'p> Voice<'p> {
    pub(super) fn rows(&self) -> &[Row<'p>] {
        &self.words.rows
    }

    pub(super) fn row(&self, id: CategoryId) -> &Row<'p> {
        &self.rows()[id.number()]
    }

    pub(super) fn being(&self) -> Being {
        self.words.cast.being
    }

    pub(super) fn verb_of_place(&self) -> &'static str {
        self.verb_of_place
    }

    fn row_of(&self, symbol: Symbol) -> &Row<'p> {
        self.row(self.puzzle.shape().category_of(symbol))
    }
}
