//! Noun phrases: who or what a sentence is about.

use super::link::find_link;
use super::list::{List, quantifier};
use super::mention::Mention;
use super::shape::Role;
use crate::english::lexicon::{Class, is_past, is_person_noun, is_plural};
use crate::english::read::claim::Claim;
use crate::english::read::problem::{Outcome, Problem};
use crate::english::read::reader::{Individual, Joiner, Reader};
use crate::english::read::token::{Token, Tokens, after, has, position, trimmed};
use crate::model::Symbol;

/// One individual, or a list of them.
pub(crate) struct Nouns {
    pub joiner: Joiner,
    pub members: Vec<Individual>,
    /// What their descriptions take for granted.
    pub given: Vec<Claim>,
}

impl Nouns {
    pub fn symbols(&self) -> Vec<Symbol> {
        self.members.iter().map(|member| member.symbol).collect()
    }
}

impl Reader<'_> {
    pub fn nouns<'t>(&self, words: Tokens<'t>) -> Outcome<'t, Nouns> {
        let words = trimmed(words);
        if !has("and or nor", words) && quantifier(words).is_err() {
            return self.noun(words);
        }
        let list = match self.noun_list(words) {
            Ok(list) => list,
            Err(problem) => return self.noun(words).map_err(|other| problem.or_deeper(other)),
        };
        // In "the cat owner who isn't Al or Bo", the list may be within the clause.
        let clause = words
            .iter()
            .position(|word| word.class == Class::Relative)
            .map(|start| &words[start..]);
        let may_be_within =
            clause.is_some_and(|clause| has("not never", clause) || has("or", clause));
        match may_be_within.then(|| self.noun(words)) {
            Some(Ok(one)) => self.choose(
                vec![one, list],
                words.iter().rfind(|word| word.is("and or nor")),
                |_| "this list may be part of the description before it, or hold it".to_owned(),
            ),
            _ => Ok(list),
        }
    }

    /// Two or more individuals with `and` between them.
    pub fn all_of<'t>(&self, words: Tokens<'t>) -> Outcome<'t, Nouns> {
        let list = self.noun_list(words)?;
        if list.joiner == Joiner::And { Ok(list) } else { Err(Problem::UNPARSED) }
    }

    /// Two or more individuals, or a group's members.
    fn noun_list<'t>(&self, words: Tokens<'t>) -> Outcome<'t, Nouns> {
        let (words, quantifier) = match quantifier(trimmed(words)) {
            Ok((rest, quantifier)) => (rest, Some(quantifier)),
            Err(_) => (words, None),
        };
        let list = List::of(trimmed(words), "and or nor", continues_noun);
        if let [only] = list.items[..] {
            let group = self.noun(only)?;
            if group.members.len() < 2 {
                return Err(Problem::UNPARSED);
            }
            return Ok(Nouns { joiner: quantifier.unwrap_or(group.joiner), ..group });
        }
        // Two with only a comma between them may be one, as in "Ann, the cat owner".
        let is_plain_list = list.joints.is_empty() && list.items.len() > 2;
        let joiner = list.joiner(quantifier.or(is_plain_list.then_some(Joiner::And)))?;
        let mut all = Nouns { joiner, members: Vec::new(), given: Vec::new() };
        for item in list.items {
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
        let quantity = head.first().filter(|first| first.is("no all every each"));
        let head = &head[usize::from(quantity.is_some())..];
        let mut mentions = self.mentions(head, Role::Noun, words)?;
        let (more, predicate) = self.split_clause(clause, words, mentions.is_empty())?;
        mentions.extend(more);

        let anchor = mentions.iter().find_map(|mention| match *mention {
            Mention::One(symbol) => Some(symbol),
            Mention::OneOf(_) => None,
        });
        let symbol = match (anchor, &mentions[..], quantity) {
            (Some(_), _, Some(word)) => return Err(Problem::unaccounted(word)),
            (Some(symbol), ..) => symbol,
            _ if !predicate.is_empty() => return Err(Problem::UNPARSED),
            (_, [Mention::OneOf(members)], _) => return Ok(group(members, quantity, head)),
            (_, [], _) => return Err(Problem::no_symbol(words)),
            _ => return Err(Problem::UNPARSED),
        };
        self.check_is_one_person(&words[..words.len() - predicate.len()])?;

        let individual = Individual { symbol, is_person: self.is_person(head, clause) };
        let mut given = Vec::from_iter(mentions.into_iter().map(|mention| mention.said_of(symbol)));
        given.retain(|claim| *claim != Claim::Same(symbol, symbol));
        if !predicate.is_empty() {
            given.push(self.predicate(individual, &[], predicate)?.into_claim());
        }
        Ok(Nouns { joiner: Joiner::And, members: vec![individual], given })
    }

    /// The symbols that a relative clause or an aside plainly mentions, and the part of it that has
    /// logic. That part needs some symbol to be said of.
    fn split_clause<'t>(
        &self,
        clause: Tokens<'t>,
        context: Tokens<'t>,
        needs_symbol: bool,
    ) -> Outcome<'t, (Vec<Mention>, Tokens<'t>)> {
        let is_aside = clause.first().is_some_and(|first| first.is(","));
        let (role, words) = match trimmed(clause) {
            [relative, rest @ ..] if relative.class == Class::Relative => (Role::Relative, rest),
            words => (Role::Noun, words),
        };
        match self.mentions(words, role, context) {
            // What is set off by commas is there to say something.
            Ok(none) if none.is_empty() && is_aside => return Err(Problem::no_symbol(words)),
            Ok(mentions) => return Ok((mentions, &[])),
            Err(problem) if !words.iter().any(|word| word.class == Class::Logical) => {
                return Err(problem);
            }
            Err(_) => {}
        }
        // In "the cat, the dog or the eel", what follows the comma is no aside.
        let starts_noun = words[0].is_mention() || words[0].class == Class::Determiner;
        if is_aside && role == Role::Noun && starts_noun {
            return Err(Problem::UNPARSED);
        }
        match position("and but", words).filter(|_| needs_symbol) {
            Some(joint) => {
                Ok((self.mentions(trimmed(&words[..joint]), role, context)?, &words[joint + 1..]))
            }
            None => Ok((Vec::new(), words)),
        }
    }

    fn is_person(&self, head: Tokens<'_>, clause: Tokens<'_>) -> bool {
        let is_name = matches!(head, [only] if self.is_name_of_person(only));
        let first_phrase = head.iter().take_while(|word| word.class != Class::Preposition);
        let is_described =
            first_phrase.chain(clause.first()).any(|word| is_person_noun(&word.word));
        is_name || (is_described && !has("'s", head))
    }

    pub fn is_name_of_person(&self, token: &Token<'_>) -> bool {
        token.class == Class::Name
            && !token.symbols.is_empty()
            && token.symbols.iter().all(|&symbol| self.setting.row_of(symbol).holds_names)
    }

    /// "The man who visited Ben" is not Ben.
    fn check_is_one_person<'t>(&self, words: Tokens<'t>) -> Outcome<'t, ()> {
        let noun = words.iter().position(|word| !word.is_mention() && is_person_noun(&word.word));
        let Some(noun) = noun else { return Ok(()) };
        let rest = &words[noun + 1..];
        for (index, pair) in rest.windows(2).enumerate() {
            let [link, name] = pair else { continue };
            let is_owner = rest.get(index + 2).is_some_and(|next| next.is("'s"));
            let says_same = link.is_copula() || link.is("named called , as");
            if self.is_name_of_person(name) && !is_owner && !says_same {
                return Err(Problem::unaccounted(link));
            }
        }
        Ok(())
    }
}

/// Whether a word after a comma or `and` goes on with the description before it.
fn continues_noun(word: &Token<'_>) -> bool {
    (word.class == Class::Relative && !word.is("where"))
        || word.is_finite()
        || (word.is_verb() && is_past(&word.word))
}

/// "a girl" is some member, "the girls" are all, and "no girl" is none.
fn group(members: &[Symbol], quantity: Option<&Token<'_>>, head: Tokens<'_>) -> Nouns {
    let is_many = head.iter().any(|word| word.group.is_some() && is_plural(&word.word));
    let joiner = match quantity {
        Some(word) if word.is("no") => Joiner::Nor,
        None if !is_many => Joiner::Or,
        _ => Joiner::And,
    };
    Nouns {
        joiner,
        members: members.iter().copied().map(Individual::thing).collect(),
        given: Vec::new(),
    }
}

/// How many of `words` come before a relative clause, an aside, or a phrase such as "next to Ben".
fn head_length(words: Tokens<'_>) -> usize {
    let head = words.iter().take_while(|word| word.class != Class::Relative && !word.is(","));
    let length = head.count();
    // Without an article, "Ann arrived before Ben" would be a noun phrase.
    if words.first().is_some_and(|first| first.class == Class::Determiner)
        && let Some(symbol) = words[..length].iter().position(Token::is_mention)
        && let Some((lead, ..)) = find_link(&words[symbol + 1..])
        && symbol + lead.len() < length
        && !lead.iter().any(|word| word.is_finite() || word.is_mention())
    {
        return symbol + 1;
    }
    length
}
