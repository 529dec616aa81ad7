//! Noun phrases: who or what a sentence is about.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{map, opt, value};
use nom::sequence::terminated;

use super::claim::Claim;
use super::link::{bound, find_link};
use super::mention::{Mention, Role};
use super::problem::{Outcome, Problem};
use super::reader::{Individual, Joiner, Reader};
use super::token::{Parsed, Token, Tokens, after, has, phrase, position, token_as, trimmed};
use crate::english::lexicon::{Class, is_past, is_person_noun, is_plural};
use crate::model::Relation;

/// One individual, or a list of them.
pub(super) struct Nouns {
    pub joiner: Joiner,
    pub members: Vec<Individual>,
    /// What their descriptions take for granted.
    pub given: Vec<Claim>,
}

/// The items of a list, and the word that joins them.
pub(super) struct List<'t> {
    pub items: Vec<Tokens<'t>>,
    /// `None` if there are only commas.
    pub joiner: Option<&'t Token<'t>>,
}

/// Cuts `words` at commas and at `joiners`, but not before an item that `continues` the last.
pub(super) fn split_list<'t>(
    words: Tokens<'t>,
    joiners: &str,
    continues: impl Fn(&Token<'_>) -> bool,
) -> List<'t> {
    let separates = |token: &Token<'_>| token.is(", ;") || token.is(joiners);
    let mut list = List { items: Vec::new(), joiner: None };
    let mut start = 0;
    let mut index = 0;
    while index < words.len() {
        let gap = words[index..].iter().take_while(|token| separates(token)).count();
        let item = &words[start..index];
        let awaits_and = has("between", item) && !has("and", item);
        if gap > 0
            && !awaits_and
            && !item.is_empty()
            && words.get(index + gap).is_some_and(|next| !continues(next))
        {
            list.items.push(item);
            list.joiner =
                words[index..index + gap].iter().find(|token| token.is(joiners)).or(list.joiner);
            start = index + gap;
        }
        index += gap.max(1);
    }
    list.items.push(trimmed(&words[start..]));
    list
}

/// `neither`, `both`, `at least two of`.
pub(super) fn quantifier(input: Tokens<'_>) -> Parsed<'_, Joiner> {
    let counted = terminated((opt(bound), token_as(Token::count)), phrase("of"));
    alt((
        value(Joiner::Nor, alt((phrase("neither|none of"), phrase("neither")))),
        value(Joiner::EitherOr, phrase("either")),
        value(Joiner::And, alt((phrase("both|all|each of"), phrase("both")))),
        map(counted, |(bound, count)| Joiner::Count(bound.unwrap_or(Relation::Equal), count)),
    ))
    .parse(input)
}

/// The joiner of a list that starts with `quantifier` and has `word` between its items.
pub(super) fn joiner_of<'t>(
    quantifier: Option<Joiner>,
    word: Option<&'t Token<'t>>,
) -> Outcome<'t, Joiner> {
    let Some(word) = word else { return quantifier.ok_or(Problem::UNPARSED) };
    match (quantifier, word.word.as_str()) {
        (None | Some(Joiner::And), "and") => Ok(Joiner::And),
        (None, "or") => Ok(Joiner::Or),
        (Some(Joiner::EitherOr), "or") => Ok(Joiner::EitherOr),
        (Some(joiner @ (Joiner::Nor | Joiner::Count(..))), _) => Ok(joiner),
        _ => Err(Problem::unaccounted(word)),
    }
}

impl Reader<'_> {
    pub fn nouns<'t>(&self, words: Tokens<'t>) -> Outcome<'t, Nouns> {
        let words = trimmed(words);
        if position("and or nor", words).is_none() && quantifier(words).is_err() {
            return self.noun(words);
        }
        self.noun_list(words)
            .or_else(|problem| self.noun(words).map_err(|other| problem.or_deeper(other)))
    }

    /// Two or more individuals, or a group's members.
    pub fn noun_list<'t>(&self, words: Tokens<'t>) -> Outcome<'t, Nouns> {
        let words = trimmed(words);
        let (rest, quantifier) = opt(quantifier).parse(words).map_err(|_| Problem::UNPARSED)?;
        let continues = |token: &Token<'_>| {
            (token.class == Class::Relative && !token.is("where"))
                || token.is_finite()
                || (token.is_verb() && is_past(&token.word))
        };
        let List { items, joiner } = split_list(trimmed(rest), "and or nor", continues);
        if let [only] = items[..] {
            let group = self.noun(only)?;
            let joiner = quantifier.unwrap_or(group.joiner);
            return if group.members.len() > 1 {
                Ok(Nouns { joiner, ..group })
            } else {
                Err(Problem::UNPARSED)
            };
        }
        let kinds = rest.iter().filter(|token| {
            token.is("and or nor")
                && !items
                    .iter()
                    .any(|item| item.as_ptr_range().contains(&std::ptr::from_ref(token)))
        });
        if let Some(other) =
            kinds.into_iter().find(|token| joiner.is_some_and(|own| own.word != token.word))
        {
            return Err(Problem::unaccounted(other));
        }
        // Two with only a comma between them may be one, as in "Ann, the cat owner".
        let quantifier =
            quantifier.or((joiner.is_none() && items.len() > 2).then_some(Joiner::And));
        let mut all = Nouns {
            joiner: joiner_of(quantifier, joiner)?,
            members: Vec::new(),
            given: Vec::new(),
        };
        for item in items {
            let noun = self.noun(item)?;
            if noun.members.len() > 1 {
                return Err(Problem::UNPARSED);
            }
            all.members.extend(noun.members);
            all.given.extend(noun.given);
        }
        Ok(all)
    }

    /// One description, with any relative clause. It may be of a group.
    pub fn noun<'t>(&self, words: Tokens<'t>) -> Outcome<'t, Nouns> {
        // "Where Ann lives" is Ann's place.
        let words = after("where?", trimmed(words)).unwrap_or(words);
        let (head, clause) = words.split_at(head_length(words));
        let (quantity, head) = match head.split_first() {
            Some((first, rest)) if first.is("no all every each") => (Some(first), rest),
            _ => (None, head),
        };
        let mut mentions = self.mentions(head, Role::Noun, words)?;
        let (plain, predicate) = self.split_clause(clause, words, mentions.is_empty());
        mentions.extend(plain?);
        let anchor = mentions.iter().find_map(|mention| match *mention {
            Mention::One(symbol) => Some(symbol),
            Mention::OneOf(_) => None,
        });
        let Some(symbol) = anchor else {
            return match &mentions[..] {
                [Mention::OneOf(members)] if predicate.is_empty() => {
                    let is_many =
                        head.iter().any(|token| token.group.is_some() && is_plural(&token.word));
                    let joiner = match quantity {
                        Some(word) if word.is("no") => Joiner::Nor,
                        None if !is_many => Joiner::Or,
                        _ => Joiner::And,
                    };
                    let members = members
                        .iter()
                        .map(|&symbol| Individual { symbol, is_person: false })
                        .collect();
                    Ok(Nouns { joiner, members, given: Vec::new() })
                }
                [] if predicate.is_empty() => Err(Problem::no_symbol(words)),
                _ => Err(Problem::UNPARSED),
            };
        };
        if let Some(word) = quantity {
            return Err(Problem::unaccounted(word));
        }

        let individual = Individual { symbol, is_person: self.is_person(head, clause) };
        self.check_is_one_person(&words[..words.len() - predicate.len()])?;
        let mut given = Vec::new();
        for mention in mentions {
            match mention {
                Mention::One(other) if other == symbol => {}
                Mention::One(other) => given.push(Claim::Same(symbol, other)),
                Mention::OneOf(members) => given.push(Claim::among(symbol, members)),
            }
        }
        if !predicate.is_empty() {
            given.push(self.predicate(individual, &[], predicate)?.into_claim());
        }
        Ok(Nouns { joiner: Joiner::And, members: vec![individual], given })
    }

    /// The symbols that a relative clause plainly mentions, and the part of it that has logic.
    fn split_clause<'t>(
        &self,
        clause: Tokens<'t>,
        context: Tokens<'t>,
        needs_symbol: bool,
    ) -> (Outcome<'t, Vec<Mention>>, Tokens<'t>) {
        let (role, words) = match trimmed(clause) {
            [relative, rest @ ..] if relative.class == Class::Relative => (Role::Relative, rest),
            words => (Role::Noun, words),
        };
        let whole = self.mentions(words, role, context);
        if !words.iter().any(|token| token.class == Class::Logical) || whole.is_ok() {
            let is_empty = whole.as_ref().is_ok_and(Vec::is_empty)
                && clause.first().is_some_and(|first| first.is(","));
            // What is set off by commas is there to say something.
            return (if is_empty { Err(Problem::no_symbol(words)) } else { whole }, &[]);
        }
        let is_another_noun = role == Role::Noun
            && words
                .first()
                .is_some_and(|first| first.is_mention() || first.class == Class::Determiner)
            && clause[0].is(",");
        match position("and but", words).filter(|_| needs_symbol) {
            _ if is_another_noun => (Err(Problem::UNPARSED), &[]),
            Some(joint) => {
                (self.mentions(trimmed(&words[..joint]), role, context), &words[joint + 1..])
            }
            None => (Ok(Vec::new()), words),
        }
    }

    fn is_person(&self, head: Tokens<'_>, clause: Tokens<'_>) -> bool {
        let is_owner = head.iter().any(|token| token.class == Class::Possessive);
        let is_name = matches!(head, [only] if self.is_name_of_person(only));
        let first_phrase = head.iter().take_while(|token| token.class != Class::Preposition);
        let is_described =
            first_phrase.chain(clause.first()).any(|token| is_person_noun(&token.word));
        is_name || (is_described && !is_owner)
    }

    pub fn is_name_of_person(&self, token: &Token<'_>) -> bool {
        token.class == Class::Name
            && !token.symbols.is_empty()
            && token.symbols.iter().all(|&symbol| self.setting.row_of(symbol).holds_names)
    }

    /// "The man who visited Ben" is not Ben.
    fn check_is_one_person<'t>(&self, words: Tokens<'t>) -> Outcome<'t, ()> {
        let Some(person) =
            words.iter().position(|token| !token.is_mention() && is_person_noun(&token.word))
        else {
            return Ok(());
        };
        let Some(name) = words
            .iter()
            .rposition(|token| self.is_name_of_person(token))
            .filter(|&name| name > person + 1)
        else {
            return Ok(());
        };
        let link = &words[name - 1];
        let is_owner = words.get(name + 1).is_some_and(|next| next.class == Class::Possessive);
        if is_owner || link.is_copula() || link.is("named called , as") {
            Ok(())
        } else {
            Err(Problem::unaccounted(link))
        }
    }
}

/// How many of `words` come before a relative clause, an aside, or a phrase such as "next to Ben".
fn head_length(words: Tokens<'_>) -> usize {
    let clause = words.iter().position(|token| token.class == Class::Relative || token.is(","));
    let head = &words[..clause.unwrap_or(words.len())];
    let has_article = head.first().is_some_and(|first| first.class == Class::Determiner);
    let after_symbol =
        head.iter().position(Token::is_mention).map(|index| index + 1).filter(|_| has_article);
    let link = after_symbol.and_then(|start| {
        let (lead, ..) = find_link(&words[start..])?;
        let is_reduced = lead.len() + start <= head.len()
            && !lead.iter().any(|token| token.is_finite() || token.is_mention());
        is_reduced.then_some(start)
    });
    link.unwrap_or(head.len())
}
