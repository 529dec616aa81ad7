//! Turns a sentence into tokens. Here symbols and values are found, and a word with two classes
//! gets the one that its neighbours call for.

use rust_decimal::Decimal;

use super::names::{Likeness, Match, Named};
use super::pieces::{Piece, pieces};
use super::rows::Row;
use super::setting::Setting;
use super::token::Token;
use crate::english::lexicon::{Class, graded, is_abbreviation, is_in, is_title, stem};
use crate::model::{Amount, Notation, Symbol, read_ordinal};

/// Loaded verbs that are harmless as nouns: "the Aspen *trail*", "per *share*".
const ALSO_NOUNS: &str = "trail share pass face claim exchange switch suspect border escape chase";
/// After `last` or `next`, these make a time of the story and no comparison.
const OCCASIONS: &str = "night week weekend month year season spring summer autumn winter time";

pub(super) fn scan<'t>(setting: &Setting<'_>, text: &'t str) -> Vec<Token<'t>> {
    let pieces = pieces(text);
    let mut scanner = Scanner { setting, text, rest: &pieces, tokens: Vec::new() };
    while !scanner.rest.is_empty() {
        scanner.step();
    }
    scanner.tokens
}

struct Scanner<'s, 't> {
    setting: &'s Setting<'s>,
    text: &'t str,
    rest: &'s [Piece<'t>],
    tokens: Vec<Token<'t>>,
}

/// Whether words that look like a name are one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Yes,
    Perhaps,
    No,
}

impl<'s, 't> Scanner<'s, 't> {
    fn step(&mut self) {
        let name = self.setting.names.find(self.rest).map(|name| (self.verdict(&name), name));
        let name = name.filter(|(verdict, _)| *verdict != Verdict::No);
        let name_length = name.as_ref().map_or(0, |(_, name)| name.length);
        let value_length = self.value_length();
        let length = name_length.max(value_length).max(1);

        let mut token = self.plain_token(length);
        if let Some((verdict, name)) = name.filter(|_| name_length == length) {
            self.give_name(&mut token, &name, verdict);
        }
        let has_measure = |&symbol: &Symbol| {
            let row = self.setting.row_of(symbol);
            row.measure().is_some() && row.property.is_some()
        };
        if value_length == length || (token.symbols.iter().any(has_measure) && !token.may_be_plain)
        {
            self.give_value(&mut token);
        } else if name_length == 0 {
            self.settle_class(&mut token);
        }
        let is_kept = !(token.is(".") && self.is_abbreviating_stop());
        self.rest = &self.rest[length..];
        if is_kept {
            self.push(token);
        }
    }

    fn push(&mut self, token: Token<'t>) {
        // `and/or` is `or`.
        if token.is("or")
            && matches!(&self.tokens[..], [.., and, slash] if and.is("and") && slash.is("/"))
        {
            self.tokens.truncate(self.tokens.len() - 2);
        }
        self.tokens.push(token);
    }

    /// The next `length` pieces, as if they were one ordinary word.
    fn plain_token(&self, length: usize) -> Token<'t> {
        let last = &self.rest[length - 1];
        Token {
            text: &self.text[self.rest[0].span.start..last.span.end],
            word: last.word.clone(),
            stem: last.stem.clone(),
            class: last.class,
            symbols: Vec::new(),
            may_be_plain: false,
            may_be_verb: false,
            group: None,
            amount: None,
            ordinal: None,
            rows: self.setting.rows_called(&last.word, &last.stem),
            is_attested: self.setting.is_attested(&last.stem),
        }
    }

    fn previous(&self) -> Option<&Token<'t>> {
        self.tokens.last().filter(|token| !token.is("."))
    }

    fn follows(&self, words: &str) -> bool {
        self.previous().is_some_and(|token| token.is(words))
    }

    fn follows_class(&self, classes: &[Class]) -> bool {
        self.previous().is_some_and(|token| classes.contains(&token.class))
    }

    /// Whether the piece after this one is among `words`.
    fn precedes(&self, words: &str) -> bool {
        self.rest.get(1).is_some_and(|next| next.is(words))
    }
}

/// Names.
impl<'t> Scanner<'_, 't> {
    fn verdict(&self, name: &Match) -> Verdict {
        let words = &self.rest[..name.length];
        let first = &words[0];
        let is_loose = name.likeness >= Likeness::Inflected;
        if first.follows_quote {
            return Verdict::Yes;
        }
        let is_ordinary = |word: &Piece<'_>| word.class != Class::Open;
        if name.lacks_capital && name.length > 1 && words.iter().all(is_ordinary) {
            return Verdict::No;
        }
        if name.length > 1 {
            return Verdict::Yes;
        }
        let is_of_the_story = match name.likeness {
            Likeness::Shortened | Likeness::Derived => self.setting.is_attested(&first.stem),
            _ => !self.setting.rows_named(&first.stem).is_empty(),
        };
        let is_group = matches!(name.named[0], Named::Group(_));
        if is_loose && !is_group && (is_of_the_story || name.lacks_capital) {
            return Verdict::No;
        }
        match first.class {
            Class::Open | Class::Kin | Class::Verb => self.verdict_on_content_word(name),
            _ if is_loose => Verdict::No,
            _ if self.is_name_and_no_function_word(name) => Verdict::Yes,
            _ => Verdict::No,
        }
    }

    fn verdict_on_content_word(&self, name: &Match) -> Verdict {
        let word = &self.rest[0];
        let is_where_a_verb_goes = self.follows("will do does did not to must");
        let is_in_doubt = match word.class {
            _ if name.likeness == Likeness::Derived => true,
            Class::Verb if word.is_capitalised() => false,
            Class::Verb if self.follows_class(&[Class::Determiner]) => false,
            Class::Verb => {
                let is_loose = name.likeness >= Likeness::Inflected && !self.follows_verb();
                is_loose || is_where_a_verb_goes || name.lacks_capital
            }
            _ => false,
        };
        if is_in_doubt { Verdict::Perhaps } else { Verdict::Yes }
    }

    fn follows_verb(&self) -> bool {
        self.follows_class(&[Class::Verb, Class::Auxiliary, Class::Preposition])
    }

    /// For a name such as `A`, `Will` or `left`.
    fn is_name_and_no_function_word(&self, name: &Match) -> bool {
        let word = &self.rest[0];
        if name.likeness != Likeness::Exact {
            return word.class == Class::Loaded && !self.precedes("of") && self.follows_verb();
        }
        if word.is_capitalised() && self.previous().is_some() {
            return true;
        }
        match word.class {
            Class::Determiner => self.rest.get(1).is_none_or(|next| {
                let is_noun = next.class == Class::Verb && !next.word.ends_with('s');
                next.class != Class::Open && !is_noun
            }),
            Class::Auxiliary => word.is_capitalised(),
            Class::Loaded => !self.precedes("of"),
            Class::Logical => {
                let is_a_place = word.is("left right middle center centre top bottom last");
                (is_a_place || graded(&word.word).is_some()) && !self.precedes("of than to from")
            }
            _ => false,
        }
    }

    fn give_name(&self, token: &mut Token<'t>, name: &Match, verdict: Verdict) {
        token.rows.clear();
        for &named in &name.named {
            match named {
                Named::Symbol(symbol) => token.symbols.push(symbol),
                Named::Group(group) => token.group = Some(group),
                Named::Row(row) => token.rows.push(row),
            }
        }
        let first = &self.rest[0];
        if token.symbols.is_empty() && token.group.is_none() {
            token.class = if first.class == Class::Verb { Class::Verb } else { Class::Open };
        } else if verdict == Verdict::Perhaps {
            token.may_be_plain = true;
        } else {
            token.class = Class::Name;
            token.may_be_verb =
                matches!(first.class, Class::Verb | Class::Auxiliary) && !first.is_capitalised();
        }
    }
}

/// Values.
impl<'t> Scanner<'_, 't> {
    /// How many pieces the longest value here has.
    fn value_length(&self) -> usize {
        let first = &self.rest[0];
        let text = &self.text[first.span.start..];
        let amount = Amount::read(text).map(|(_, rest)| rest);
        let ordinal = read_ordinal(text).map(|(_, rest)| rest);
        let measures = self.setting.rows.iter().filter_map(Row::measure);
        let moments =
            measures.filter(|own| !matches!(own.notation, Notation::Number | Notation::Ordinal));
        let moments = moments.filter_map(|measure| Some(measure.read_value(text)?.1));
        let lengths =
            amount.into_iter().chain(ordinal).chain(moments).map(|rest| self.pieces_before(rest));
        lengths.max().filter(|&length| length > 0 && self.is_meant_as_value(length)).unwrap_or(0)
    }

    /// How many pieces there are up to `rest` of the text. None, if that would cut one.
    fn pieces_before(&self, rest: &str) -> usize {
        let end = self.text.len() - rest.len();
        let count = self.rest.iter().take_while(|piece| piece.span.start < end).count();
        if self.rest[..count].last().is_some_and(|last| last.span.end <= end) { count } else { 0 }
    }

    /// `one` is mostly a pronoun, `a place` mostly no amount, and `sat` mostly no weekday.
    fn is_meant_as_value(&self, length: usize) -> bool {
        let first = &self.rest[0];
        let next = self.rest.get(length);
        if first.is("a an") && length == 2 {
            return next
                .is_some_and(|next| next.class == Class::Logical && !next.is(", . ; and or but"));
        }
        if first.is("one") {
            return self.is_number_one(length);
        }
        if length == 1
            && !self.setting.rows_named(&first.stem).is_empty()
            && first.word.starts_with(char::is_alphabetic)
        {
            return false;
        }
        let is_ordinary_word =
            length == 1 && (first.class != Class::Open || first.is("sun wed mar"));
        !is_ordinary_word || first.is_capitalised() || self.follows("in on of")
    }

    /// For a value of so many pieces that starts with `one`.
    fn is_number_one(&self, length: usize) -> bool {
        if length > 1 {
            // "…, one places third".
            return !(self.follows(", ;") && self.rest[1].class == Class::Verb);
        }
        let follows_name_of_row = self.previous().is_some_and(|word| {
            word.rows.iter().any(|&row| self.setting.row(row).measure().is_some())
        });
        let is_object =
            self.follows_verb() || self.follows("exactly only just least most than number");
        (is_object || follows_name_of_row) && !self.precedes("of end who that")
    }

    fn give_value(&self, token: &mut Token<'t>) {
        token.class = Class::Value;
        token.may_be_plain = false;
        token.rows.clear();
        let start = self.rest[0].span.start;
        // The quote that ends `5'10"` is no piece.
        let through_mark = &self.text[start..];
        let ends_here =
            |rest: &str| through_mark.len() - rest.len() <= token.text.len() + "”".len();
        let is_of_ordinals = |&symbol: &Symbol| {
            self.setting
                .row_of(symbol)
                .measure()
                .is_some_and(|own| own.notation == Notation::Ordinal)
        };
        if let Some((number, rest)) = read_ordinal(token.text)
            && (rest.is_empty() || token.symbols.iter().any(is_of_ordinals))
        {
            token.ordinal = Some(number);
            return;
        }
        let amount = Amount::read(through_mark).filter(|(_, rest)| ends_here(rest));
        let covers = |rest: &str| through_mark.len() - rest.len() >= token.text.len();
        let is_whole_amount = amount.is_some_and(|(_, rest)| covers(rest));
        let has_label = |&symbol: &Symbol| {
            self.setting
                .row_of(symbol)
                .measure()
                .is_some_and(|own| own.notation == Notation::Number)
        };
        if is_whole_amount || token.symbols.iter().any(has_label) {
            token.amount = amount.map(|(amount, _)| amount);
        }
        for row in &self.setting.rows {
            let Some(value) = value_in(row, token) else { continue };
            let Some(index) = row.values.iter().position(|&own| own == value) else { continue };
            let symbol = self.setting.puzzle.shape().symbol(row.id, index);
            if !token.symbols.contains(&symbol) {
                token.symbols.push(symbol);
            }
        }
    }
}

/// What `token` would be as one of the row's values.
pub(super) fn value_in(row: &Row<'_>, token: &Token<'_>) -> Option<Decimal> {
    let measure = row.measure()?;
    if !matches!(measure.notation, Notation::Number | Notation::Ordinal) {
        return measure
            .read_value(token.text)
            .filter(|(_, rest)| rest.is_empty())
            .map(|(value, _)| value);
    }
    let has_other_label =
        Amount::read(token.text).is_some_and(|(_, rest)| rest.contains(char::is_alphabetic));
    if has_other_label && measure.label.is_empty() {
        return None;
    }
    difference_in(row, &token.amount?)
}

/// `amount` as the row's values count. A row of bare numbers takes any unit that it could be in.
pub(super) fn difference_in(row: &Row<'_>, amount: &Amount) -> Option<Decimal> {
    let property = row.property?;
    let measure = row.measure();
    if let Some(difference) = measure.and_then(|measure| measure.difference(amount)) {
        return Some(difference);
    }
    if measure.is_some_and(|measure| measure.dimension().is_some()) {
        return None;
    }
    if !amount.has_unit() {
        return Some(amount.number);
    }
    match amount.dimensions().find(|&dimension| property.can_be_in(dimension))? {
        money @ crate::model::Dimension::Money(_)
            if !amount.dimensions().any(|own| own == crate::model::Dimension::Mass) =>
        {
            amount.in_base_unit(money)
        }
        _ => Some(amount.number),
    }
}

/// Ordinary words.
impl<'t> Scanner<'_, 't> {
    fn settle_class(&self, token: &mut Token<'t>) {
        let word = &self.rest[0];
        let starts_noun = self.follows_class(&[Class::Determiner, Class::Possessive]);
        let is_proper = word.is_capitalised()
            && self.previous().is_some()
            && word.text.contains(char::is_lowercase);
        token.class = match word.word.as_str() {
            "'s" if self.precedes("not the a an either neither") => {
                token.word = "is".to_owned();
                Class::Auxiliary
            }
            "left" if self.is_verb_left() => {
                token.stem = stem("leave");
                token.word = "departed".to_owned();
                Class::Verb
            }
            "last"
                if self.follows("will does did")
                    || self.follows("not to") && self.precedes("for longer more less") =>
            {
                Class::Verb
            }
            "up" if self.follows("give gives gave given giving pass passed") => Class::Loaded,
            _ if word.stem == "stop"
                && self.rest.get(1).is_some_and(|next| next.word.ends_with("ing")) =>
            {
                Class::Loaded
            }
            "last" | "next" if self.precedes(OCCASIONS) && !starts_noun => Class::Adverb,
            "can" if self.precedes("not only") => Class::Auxiliary,
            "can"
                if starts_noun
                    || self.follows_class(&[Class::Name])
                        && !self.rest.get(1).is_some_and(|next| {
                            matches!(next.class, Class::Verb | Class::Auxiliary)
                        }) =>
            {
                Class::Open
            }
            "only" | "just" if self.follows("not") => Class::Loaded,
            "miss" if word.is_capitalised() => Class::Open,
            "ends" | "center" | "centre" | "top" if self.is_harmless_place_word() => Class::Verb,
            "one" => {
                token.amount = Amount::read("one").map(|(amount, _)| amount);
                Class::Pronoun
            }
            _ if word.class == Class::Loaded
                && (is_proper || self.is_harmless_loaded_word(token)) =>
            {
                if starts_noun || is_proper || is_in(ALSO_NOUNS, &word.word) {
                    Class::Open
                } else {
                    Class::Verb
                }
            }
            _ if word.word.contains(|c: char| c.is_ascii_digit()) && !token.is_attested => {
                Class::Value
            }
            _ => word.class,
        };
    }

    fn is_verb_left(&self) -> bool {
        let has_subject = self.follows_class(&[
            Class::Name,
            Class::Open,
            Class::Relative,
            Class::Pronoun,
            Class::Kin,
            Class::Adverb,
        ]);
        (has_subject || self.follows("has had have not other")) && !self.precedes("of")
    }

    /// "The film *ends* at 9", "a *top* speed of 90", "the red *top*".
    fn is_harmless_place_word(&self) -> bool {
        let names_amount = self.rest.get(1).is_some_and(|next| {
            let rows = self.setting.rows_named(&next.stem).iter();
            rows.filter_map(|&row| self.setting.row(row).property).any(|own| own.is_amount())
        });
        let is_of_a_row = !self.setting.rows_named(&self.rest[0].stem).is_empty();
        names_amount || is_of_a_row || self.follows_class(&[Class::Name, Class::Open])
    }

    /// A row named `dislikes` makes that the verb for its own symbols.
    fn is_harmless_loaded_word(&self, token: &Token<'t>) -> bool {
        let word = &self.rest[0];
        let is_in_noun_phrase = self.follows("per")
            || self.follows_class(&[
                Class::Determiner,
                Class::Possessive,
                Class::Name,
                Class::Value,
                Class::Open,
            ]);
        if is_in(ALSO_NOUNS, &word.word) && is_in_noun_phrase {
            return true;
        }
        if token.rows.is_empty() {
            return false;
        }
        let next_name =
            (1..self.rest.len()).find_map(|index| self.setting.names.find(&self.rest[index..]));
        let is_of_the_row = |named: &Named| matches!(*named, Named::Symbol(symbol) if token.rows.contains(&self.setting.row_of(symbol).id));
        self.follows_class(&[Class::Determiner, Class::Value])
            || next_name.is_some_and(|name| name.named.iter().any(is_of_the_row))
    }

    /// Whether the full stop here is that of `Mr.`, or of `ft.` in the middle of a sentence.
    fn is_abbreviating_stop(&self) -> bool {
        let Some(previous) = self.tokens.last() else { return true };
        let is_short_for = match previous.class {
            Class::Value => {
                previous.word.ends_with(char::is_alphabetic)
                    && previous.ordinal.is_none()
                    && previous.word.len() <= 4
            }
            Class::Name => {
                is_abbreviation(&previous.word)
                    || is_title(&previous.word)
                    || previous.word.len() == 1
            }
            _ if is_title(&previous.word) => return true,
            _ => is_abbreviation(&previous.word),
        };
        is_short_for
            && self.rest.get(1).is_some_and(|next| {
                !next.is_capitalised()
                    && (previous.class != Class::Value
                        || self.setting.names.find(&self.rest[1..]).is_none())
            })
    }
}
