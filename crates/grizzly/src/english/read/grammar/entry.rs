//! Decides which entry a word or a number is, where several rows have it.

use crate::english::lexicon::{Class, Property, is_plural};
use crate::english::read::axis::{is_suggested, keep_best, times_named};
use crate::english::read::problem::{Outcome, Problem};
use crate::english::read::reader::Reader;
use crate::english::read::setting::Row;
use crate::english::read::token::{Token, Tokens};
use crate::model::Symbol;

/// So many words on each side of a number may say what it counts: "2 *Olympic gold medals*".
const NOUN_REACH: usize = 3;

impl Reader<'_> {
    pub fn symbol_at<'t>(
        &self,
        words: Tokens<'t>,
        index: usize,
        context: Tokens<'t>,
    ) -> Outcome<'t, Symbol> {
        let token = &words[index];
        if token.symbols.is_empty() {
            return Err(not_in_any_row(token));
        }
        let near = nouns_near(words, index);
        let symbols = self.likeliest(token, &near, context);
        let symbol = self.choose(symbols, Some(token), |symbols| {
            let rows = symbols.iter().map(|&symbol| self.setting.row_of(symbol).describe());
            format!("`{}` could be of {}", token.text, Vec::from_iter(rows).join(" or "))
        })?;
        if token.count().is_some() {
            self.check_bare_number(
                token,
                words.get(index + 1),
                self.setting.row_of(symbol),
                &near,
            )?;
        }
        Ok(symbol)
    }

    /// Those of the token's symbols that the words round it leave.
    fn likeliest(
        &self,
        token: &Token<'_>,
        near: &[&Token<'_>],
        context: Tokens<'_>,
    ) -> Vec<Symbol> {
        let wider = Vec::from_iter(context);
        let says_age = near.iter().any(|word| word.is("old aged"));
        let is_written_alike = |row: &Row<'_>| match token.amount {
            Some(amount) if amount.has_unit() => row.converts(&amount),
            _ => row.category.words.iter().any(|word| word == token.text),
        };
        let row = |&symbol: &Symbol| self.setting.row_of(symbol);
        let mut symbols = token.symbols.clone();
        keep_best(&mut symbols, |symbol| times_named(row(symbol), near));
        keep_best(&mut symbols, |symbol| says_age && row(symbol).property == Some(Property::Age));
        keep_best(&mut symbols, |symbol| is_suggested(row(symbol), near));
        keep_best(&mut symbols, |symbol| times_named(row(symbol), &wider));
        keep_best(&mut symbols, |symbol| is_written_alike(row(symbol)));
        keep_best(&mut symbols, |symbol| self.times_used(row(symbol), near) > 0);
        symbols
    }

    /// The 2 of "2 cats" is no house, even if only the houses have a 2.
    fn check_bare_number<'t>(
        &self,
        number: &Token<'t>,
        next: Option<&Token<'t>>,
        row: &Row<'_>,
        near: &[&Token<'t>],
    ) -> Outcome<'t, ()> {
        let has_label = number.text.contains(' ');
        if has_label || times_named(row, near) > 0 || row.property == Some(Property::Year) {
            return Ok(());
        }
        let counts_things = row.property.is_none_or(|own| {
            matches!(own, Property::Count | Property::Size | Property::Score | Property::Unknown)
        });
        let counted = next.filter(|noun| match noun.class {
            Class::Name => is_plural(&noun.word) || number.word == "one",
            Class::Open | Class::Kin => {
                is_plural(&noun.word) && !counts_things && !is_suggested(row, &[noun])
            }
            _ => false,
        });
        let of_other_row =
            near.iter().copied().find(|noun| self.setting.any_is_ordered(&noun.rows));
        let Some(noun) = counted.or(of_other_row) else { return Ok(()) };
        let row = row.describe();
        let message =
            format!("`{}` is in {row}, but here it goes with `{}`", number.text, noun.text);
        Err(Problem::meaning(number, message))
    }

    /// Whether a number only belongs to the story: "ran the *100-metre* dash", where no row is of
    /// lengths.
    pub fn is_idle_number(&self, words: Tokens<'_>, index: usize) -> bool {
        let number = &words[index];
        let could_be_a_value = self.setting.rows.iter().any(|row| row.value_of(number).is_some());
        let is_a_gap = words
            .get(index + 1)
            .is_some_and(|next| next.is("from") || next.class == Class::Logical);
        let is_foreign = (number.has_unit() && !could_be_a_value)
            || ((number.is_attested || number.text.ends_with('K'))
                && number.text.contains(char::is_alphabetic)
                && !number.has_unit());
        number.class == Class::Value && number.symbols.is_empty() && is_foreign && !is_a_gap
    }
}

/// The words that touch the one at `index`, and may say what it is a number of.
fn nouns_near<'t>(words: Tokens<'t>, index: usize) -> Vec<&'t Token<'t>> {
    let after = words[index + 1..].iter().take(NOUN_REACH);
    let before = words[..index].iter().rev().take(NOUN_REACH);
    let following = after.take_while(|word| word.is_content() || word.is("of in more fewer"));
    let preceding = before.take_while(|word| word.is_content() || word.is("of"));
    following.chain(preceding).collect()
}

pub(super) fn not_in_any_row<'t>(value: &Token<'t>) -> Problem<'t> {
    Problem::meaning(value, format!("`{}` is in no row", value.text))
}
