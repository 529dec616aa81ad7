//! What a row is, as far as its name and its entries show.

use crate::english::lexicon::idioms::{Being, ENTRY, Idiom, noun_for, topic};
use crate::english::lexicon::nouns::{is_content_word, plural, singular};
use crate::english::lexicon::{Property, is_in, is_past, is_plural};
use crate::model::{Amount, Category, CategoryId, Measure, Notation};

/// A label such as that of `a1` or `No. 1` is too short to be a noun.
const LONGEST_CODE: usize = 2;

pub(super) struct Row<'p> {
    pub id: CategoryId,
    pub category: &'p Category,
    /// Its name as it would stand in a sentence, in the singular.
    pub noun: Option<String>,
    /// `None` if it has no order.
    pub property: Option<Property>,
}

impl<'p> Row<'p> {
    pub fn new(id: CategoryId, category: &'p Category) -> Self {
        let noun = category.name.as_deref().and_then(as_noun);
        Self { id, category, noun, property: Property::of_row(category, id == CategoryId::FIRST) }
    }

    pub fn measure(&self) -> Option<&'p Measure> {
        self.category.measure.as_ref()
    }

    pub fn notation(&self) -> Option<Notation> {
        self.measure().map(|measure| measure.notation)
    }

    /// The words that its entries have round their values.
    pub fn label(&self) -> &'p str {
        self.measure().map_or("", |measure| &measure.label)
    }

    /// The last word of its name.
    pub fn head(&self) -> &str {
        self.noun.as_deref().and_then(|noun| noun.rsplit(' ').next()).unwrap_or_default()
    }

    /// What to call one of its values, even if it has no name.
    pub fn value_noun(&self) -> String {
        let label = Some(self.label()).filter(|_| !self.has_codes()).and_then(as_noun);
        let name = self.noun.clone().filter(|_| self.participle().is_none());
        name.or(label).unwrap_or_else(|| self.noun_of_notation().to_owned())
    }

    /// What its entries alone show its values to be.
    pub fn noun_of_notation(&self) -> &'static str {
        match self.notation() {
            Some(Notation::Date(_)) => "date",
            Some(Notation::Weekday) => "day",
            Some(Notation::Month) => "month",
            Some(Notation::Season) => "season",
            _ => noun_for(self.property.unwrap_or(Property::Place)),
        }
    }

    /// "*at* 9am", "*on* Monday", "*in* May".
    pub fn preposition_of_time(&self) -> &'static str {
        match self.notation() {
            Some(Notation::Clock) => "at",
            Some(Notation::Date(_) | Notation::Weekday) => "on",
            _ => "in",
        }
    }

    /// Whether it is such as `bib: 7 8 9`, whose numbers only tell its entries apart.
    pub fn is_numbering(&self) -> bool {
        let mut steps = self.category.real_values().windows(2).map(|pair| pair[1] - pair[0]);
        self.property == Some(Property::Count)
            && self.has_bare_numbers()
            && steps.all(|step| step == 1)
    }

    /// `built`, for a row of times with a name such as `year built`.
    pub fn participle(&self) -> Option<String> {
        let is_of_times = matches!(self.property, Some(Property::Time | Property::Year));
        let topic = topic(self.noun.as_deref()?);
        (is_of_times && is_past(&topic) && !topic.contains(' ')).then_some(topic)
    }

    pub fn idiom(&self, being: Being) -> Option<&'static Idiom> {
        // Nobody "paid 5" or "is 150 tall".
        let needs_unit =
            |own: &Property| own.is_amount() && !matches!(own, Property::Age | Property::Score);
        let property = self.property.filter(|own| !(needs_unit(own) && self.has_bare_numbers()))?;
        let noun = self.noun.as_deref().unwrap_or_default();
        let is_unit = property.is_amount() && is_in("day month year", noun);
        Idiom::find(property, &topic(noun), being).filter(|_| !is_unit)
    }

    /// Whether its entries are numbers with no unit or label.
    pub fn has_bare_numbers(&self) -> bool {
        let has_unit = |word: &String| Amount::read(word).is_some_and(|(own, _)| own.has_unit());
        self.notation() == Some(Notation::Number)
            && self.label().is_empty()
            && !self.category.words.iter().any(has_unit)
    }

    /// Whether it is such as `a1 a2 a3`.
    pub fn has_codes(&self) -> bool {
        self.notation() == Some(Notation::Number)
            && (1..=LONGEST_CODE).contains(&self.label().len())
            && self.category.words[0].starts_with(char::is_alphabetic)
    }

    /// Whether its entries could be what people or things are called.
    pub fn has_proper_names(&self) -> bool {
        let is_capitalised = |word: &String| word.starts_with(char::is_uppercase);
        self.property.is_none() && self.category.words.iter().all(is_capitalised)
    }

    /// What its numbers count, in the plural: `kids` for `kids: 1 2` or `"1 kid" "2 kids"`.
    pub fn counted(&self) -> Option<String> {
        self.property.filter(|own| own.is_amount() && *own != Property::Age)?;
        if !self.has_bare_numbers() {
            let follows_number = Amount::read(&self.category.words[0]).is_some();
            let has_unit = self.measure()?.dimension().is_some();
            let label = as_noun(self.label()).filter(|_| follows_number && !has_unit)?;
            return Some(plural(&label));
        }
        let noun = self.noun.as_deref()?;
        let is_a_measure = self.head() == "number"
            || (Property::named_in(noun).is_some() && !is_in("point goal mark", self.head()));
        let name = self.category.name.as_deref()?.to_lowercase();
        let is_many = is_plural(name.rsplit(' ').next()?);
        let things = noun.strip_prefix("number of ");
        things.or((is_many && !is_a_measure).then_some(noun)).map(plural)
    }
}

/// `shirt color` for `Shirt_Colors`. `None` for a name such as `A` or `left`, which is no noun.
fn as_noun(name: &str) -> Option<String> {
    // In a phrase, the entry would be written into the middle of such a name.
    if name.contains(ENTRY) {
        return None;
    }
    // `BMW` and `iPhone` keep their capitals.
    let in_a_sentence = |word: &str| {
        let has_inner_capital = word.chars().skip(1).any(char::is_uppercase);
        if has_inner_capital { word.to_owned() } else { word.to_lowercase() }
    };
    let words = name.split([' ', '_']).filter(|word| !word.is_empty());
    let mut words = Vec::from_iter(words.map(in_a_sentence));
    let last = words.pop()?;
    if words.is_empty() && (last.chars().count() == 1 || !is_content_word(&last)) {
        return None;
    }
    words.push(singular(&last));
    Some(words.join(" "))
}
