//! What is said of several individuals together: that they differ, that they are neighbours, that
//! one is this and the other that.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{map, opt, value};

use super::claim::{Claim, Reading};
use super::comparison::Comparison;
use super::link::{Link, LinkKind, bound};
use super::noun::{Nouns, split_list};
use super::predicate::polarity;
use super::problem::{Outcome, Problem};
use super::reader::{Individual, Joiner, Reader};
use super::token::{
    Parsed, Token, Tokens, after, around, before, has, phrase, position, token_as, tokens_while,
    trimmed,
};
use crate::english::lexicon::{Class, is_plural};
use crate::model::{CategoryId, Relation, Symbol};

/// Each order of so many is written out, where their predicates are more than single symbols.
const MOST_PERMUTED: usize = 4;

const IN_ANY_ORDER: [&str; 2] =
    ["in some|either|any|no particular? order", "but? not necessarily in that order"];

impl Nouns {
    fn symbols(&self) -> Vec<Symbol> {
        self.members.iter().map(|member| member.symbol).collect()
    }
}

/// `words` less "in some order" at either end, if that is there.
fn without_any_order(words: Tokens<'_>) -> Option<Tokens<'_>> {
    IN_ANY_ORDER.into_iter().find_map(|pattern| {
        let verbs = words.iter().take_while(|token| token.is_verb()).count();
        before(pattern, words).or_else(|| after(pattern, trimmed(&words[verbs..])).map(trimmed))
    })
}

/// `two houses` or `no one`, as in "with two houses between them".
fn head_count(input: Tokens<'_>) -> Parsed<'_, (Relation, usize, Tokens<'_>)> {
    let count = alt((
        token_as(Token::count),
        value(1, phrase("a|an single?")),
        value(0, alt((phrase("no one?"), phrase("nobody")))),
    ));
    let nouns = tokens_while(|token| {
        token.is_content() || token.class == Class::Auxiliary || token.is("in other")
    });
    map((opt(bound), count, nouns), |(bound, count, nouns)| {
        (bound.unwrap_or(Relation::Equal), count, nouns)
    })
    .parse(input)
}

impl Reader<'_> {
    /// `None` unless `words` have a word that speaks of the list in `subject` as a whole.
    pub fn collective<'t>(
        &self,
        subject: Tokens<'t>,
        words: Tokens<'t>,
    ) -> Option<Outcome<'t, Reading>> {
        type Rule<'s, 't> = fn(&Reader<'s>, &Nouns, Tokens<'t>) -> Outcome<'t, Reading>;
        let (is_negated, body) = polarity(words);
        let has_other_side = |marker| {
            position(marker, body)
                .is_some_and(|index| body[index..].iter().any(|token| token.class == Class::Name))
        };
        let rule: Rule<'_, 't> = if has("respectively", body) || without_any_order(body).is_some() {
            Self::matched
        } else if has("different distinct same together", body)
            && !has_other_side("different distinct same")
        {
            Self::same_or_different
        } else if has("apart separated", body) && !has("from", body)
            || around("between them", body).is_some()
        {
            Self::at_a_distance
        } else if is_mutual_neighbours(body) {
            Self::neighbours
        } else {
            return None;
        };
        Some(self.noun_list(subject).and_then(|list| {
            if list.joiner != Joiner::And
                || (is_negated && (list.members.len() > 2 || has("and", body)))
            {
                return Err(Problem::UNPARSED);
            }
            let reading = rule(self, &list, body)?.granting(&list.given);
            Ok(if is_negated { reading.map(Claim::negated) } else { reading })
        }))
    }

    /// "are three different people", "live in the same house", "all go together".
    fn same_or_different<'t>(&self, list: &Nouns, words: Tokens<'t>) -> Outcome<'t, Reading> {
        let marker =
            position("different distinct same together", words).ok_or(Problem::UNPARSED)?;
        let symbols = list.symbols();
        let lead = &words[..marker];
        for (index, token) in lead.iter().enumerate() {
            match token.count() {
                Some(count) if count != symbols.len() && token.word != "one" => {
                    return Err(miscount(token, symbols.len()));
                }
                Some(_) => {}
                None if token.is("all each both and") => {}
                None => self.pass_over(lead, index)?,
            }
        }
        let nouns = &words[marker + 1..];
        let nouns = before("from each|one other|another", nouns).unwrap_or(nouns);
        let is_copular = !lead.iter().any(|token| {
            token.is_content() || token.class == Class::Preposition || token.is("has have had")
        });
        if is_copular
            && !nouns.iter().any(|noun| noun.is("sex sexes gender genders age height size"))
        {
            self.pass_over_all(nouns)?;
        } else {
            self.check_tells_individuals_apart(nouns)?;
        }
        if words[marker].is("different distinct") {
            return Ok(Claim::Different(symbols).into());
        }
        Ok(Claim::all(symbols[1..].iter().map(|&other| Claim::Same(symbols[0], other)).collect())
            .into())
    }

    fn neighbours<'t>(&self, list: &Nouns, words: Tokens<'t>) -> Outcome<'t, Reading> {
        const OWN_WORDS: &str = "next beside adjacent neighbors neighbours neighboring neighbouring consecutive adjoining";
        let place = words
            .iter()
            .find(|token| token.is(OWN_WORDS) || token.is("side"))
            .ok_or(Problem::UNPARSED)?;
        for (index, token) in words.iter().enumerate() {
            if !token.is(OWN_WORDS)
                && !token.is("directly immediately right each other another by")
                && token.word != "one"
            {
                self.pass_over(words, index)?;
            }
        }
        let link = Link { is_direct: true, ..Link::new(LinkKind::Near, place) };
        self.pair_apart(list, Comparison { link, lead: words, sides: [&[], &[]] }, None)
    }

    /// "are two houses apart", "are separated by one house", "have one house between them".
    fn at_a_distance<'t>(&self, list: &Nouns, words: Tokens<'t>) -> Outcome<'t, Reading> {
        let mut readings = Vec::new();
        // The two ways of saying it may both be there: "two houses apart, with one between them".
        for part in words.split(|token| token.is(",")) {
            let start = part.iter().position(|token| {
                token.amount.is_some()
                    || token.is("no nobody")
                    || bound(std::slice::from_ref(token)).is_ok()
                    || token.is("at more less fewer")
            });
            let start = start.or(position("a an", part)).ok_or(Problem::UNPARSED)?;
            let lead = &part[..start];
            let is_separated = has("separated", lead);
            self.pass_over_all(before("separated by", lead).unwrap_or(lead))?;
            let rest = &part[start..];
            if let Some(rest) = before("in? between them", rest).or(is_separated.then_some(rest)) {
                readings.push(self.with_between(list, rest, lead)?);
                continue;
            }
            let mut distance = (
                opt(bound),
                token_as(|token| token.amount.map(|_| token)),
                tokens_while(Token::is_content),
                phrase("apart"),
            );
            let Ok(([], (bound, amount, nouns, ()))) = distance.parse(rest) else {
                return Err(Problem::UNPARSED);
            };
            let link = Link {
                amount: Some(amount),
                bound: bound.unwrap_or(Relation::Equal),
                nouns: nouns.iter().collect(),
                ..Link::new(LinkKind::Near, &rest[rest.len() - 1])
            };
            readings.push(self.pair_apart(
                list,
                Comparison { link, lead, sides: [&[], &[]] },
                None,
            )?);
        }
        Ok(Reading::joined(readings, Claim::all))
    }

    /// That so many places as `words` say lie between the two of `list`.
    fn with_between<'t>(
        &self,
        list: &Nouns,
        words: Tokens<'t>,
        lead: Tokens<'t>,
    ) -> Outcome<'t, Reading> {
        let Ok(([], (relation, count, nouns))) = head_count(words) else {
            return Err(Problem::UNPARSED);
        };
        let link = Link {
            nouns: nouns.iter().filter(|noun| noun.is_content()).collect(),
            ..Link::new(LinkKind::Near, &words[0])
        };
        self.pair_apart(
            list,
            Comparison { link, lead, sides: [&[], &[]] },
            Some((relation, count.saturating_add(1))),
        )
    }

    /// `steps` is how many entries apart they are, unless the comparison says.
    fn pair_apart<'t>(
        &self,
        list: &Nouns,
        comparison: Comparison<'t>,
        steps: Option<(Relation, usize)>,
    ) -> Outcome<'t, Reading> {
        let place = comparison.link.place;
        let &[a, b] = &list.symbols()[..] else { return Err(Problem::unaccounted(place)) };
        let row = self.axis(&comparison.evidence())?.row;
        let extent = match steps {
            Some((relation, count)) => self.steps(row, relation, count, place)?,
            None => self.extent(row, &comparison)?,
        };
        Ok(self.apart([a, b], row, extent, place)?.into())
    }

    /// "are Ann and Ben, in some order", "have the cat and the dog respectively".
    fn matched<'t>(&self, list: &Nouns, words: Tokens<'t>) -> Outcome<'t, Reading> {
        let in_order = before("respectively", words);
        let words = in_order.or(without_any_order(words)).ok_or(Problem::UNPARSED)?;
        let predicates = split_list(words, "and", |token| token.class == Class::Relative).items;
        if predicates.len() != list.members.len() {
            return Err(Problem::UNPARSED);
        }
        if in_order.is_none() {
            return self.one_each(list, &predicates);
        }
        let readings = list
            .members
            .iter()
            .zip(predicates)
            .map(|(&member, words)| self.predicate(member, &[], words));
        Ok(Reading::joined(readings.collect::<Outcome<'t, _>>()?, Claim::all))
    }

    /// "There are two houses between Ann and Ben", "There are five houses", "The four dogs are…".
    pub fn existential<'t>(&self, words: Tokens<'t>) -> Option<Outcome<'t, Reading>> {
        let there = after("there is|are|was|were", words);
        if let Some((count, ends)) =
            around("in? between", there.unwrap_or(words)).filter(|(count, _)| {
                head_count(count).is_ok_and(|(rest, _)| rest.is_empty()) && !count[0].is("a an")
                    || there.is_some()
            })
        {
            return Some(self.noun_list(ends).and_then(|list| {
                if list.joiner != Joiner::And {
                    return Err(Problem::UNPARSED);
                }
                Ok(self.with_between(&list, count, &[])?.granting(&list.given))
            }));
        }
        if let Some([number, nouns @ ..]) = there {
            let is_width = number.count() == Some(self.setting.puzzle.positions());
            let all = self.setting.puzzle.shape().members(CategoryId::FIRST).collect();
            return is_width
                .then(|| self.pass_over_all(nouns).map(|()| Claim::Different(all).into()));
        }
        let [article, number, rest @ ..] = words else { return None };
        let count = number.count().filter(|_| article.is("the"))?;
        let verb = rest
            .iter()
            .position(|token| token.class == Class::Auxiliary || token.is("include included :"))?;
        if !rest[..verb].iter().any(|noun| is_plural(&noun.word))
            || self.pass_over_all(&rest[..verb]).is_err()
        {
            return None;
        }
        let list = after("will? are|were|be|include|included? :?", &rest[verb..])?;
        Some(self.noun_list(without_any_order(list).unwrap_or(list)).and_then(|list| {
            match list.joiner {
                Joiner::And if list.members.len() == count => {
                    Ok(Reading::from(Claim::Different(list.symbols())).granting(&list.given))
                }
                Joiner::And => Err(miscount(number, list.members.len())),
                _ => Err(Problem::UNPARSED),
            }
        }))
    }

    /// "Of Ann and Ben, one has the cat and the other drinks tea".
    pub fn of_them<'t>(&self, words: Tokens<'t>) -> Option<Outcome<'t, Reading>> {
        let starts_with_one = words.first().is_some_and(|first| first.word == "one")
            && around("the other", words).is_some();
        let rest = after("out? of|between|among|amongst", &words[usize::from(starts_with_one)..])?;
        let mut attempts = super::reader::Attempts::new();
        for start in 1..rest.len() {
            let (names, said) = rest.split_at(start);
            let is_start = if starts_with_one {
                said[0].is_verb()
            } else {
                said[0].word == "one" && !rest[start - 1].is("the most least exactly only just")
                    || rest[start - 1].is(",") && how_many(said).is_ok()
            };
            if is_start {
                attempts.add(self.noun_list(names).and_then(|list| {
                    if list.joiner != Joiner::And {
                        return Err(Problem::UNPARSED);
                    }
                    Ok(self.said_of_them(&list, said, starts_with_one)?.granting(&list.given))
                }));
            }
        }
        Some(self.settle(attempts))
    }

    fn said_of_them<'t>(
        &self,
        list: &Nouns,
        words: Tokens<'t>,
        lacks_one: bool,
    ) -> Outcome<'t, Reading> {
        let (first, joiner) = if lacks_one {
            (words, Joiner::Count(Relation::Equal, 1))
        } else {
            how_many(words).map_err(|_| Problem::UNPARSED)?
        };
        let predicates = split_at_ones(first);
        if predicates.len() == list.members.len() && joiner == Joiner::Count(Relation::Equal, 1) {
            return self.one_each(list, &predicates);
        }
        if predicates.len() > 1 {
            return Err(Problem::UNPARSED);
        }
        if joiner == Joiner::Count(Relation::AtMost, 1)
            && matches!(first, [_, _, two, or, more] if two.count() == Some(2) && or.is("or") && more.is("more") && first[0].is("person column"))
        {
            return Ok(Claim::AtMostOneShared(list.symbols()).into());
        }
        let readings = list.members.iter().map(|&member| self.predicate(member, &[], first));
        self.join(joiner, readings.collect::<Outcome<'t, _>>()?, None)
    }

    /// That the members of `list` differ, and that each has one of `predicates`.
    fn one_each<'t>(&self, list: &Nouns, predicates: &[Tokens<'t>]) -> Outcome<'t, Reading> {
        // "One is older than Cy and the other Di" leaves out more than a verb.
        let has_link =
            |words: &Tokens<'_>| super::link::find_link(words).is_some() || polarity(words).0;
        if predicates.iter().any(has_link)
            && !predicates.iter().all(|words| words.first().is_some_and(Token::is_verb))
        {
            return Err(Problem::UNPARSED);
        }
        let mut given = Vec::new();
        let mut table: Vec<Vec<Claim>> = Vec::new();
        for &member in &list.members {
            let readings = predicates.iter().map(|words| self.predicate(member, &[], words));
            let (claims, granted) = Reading::unzip(readings.collect::<Outcome<'t, _>>()?);
            table.push(claims);
            given.extend(granted);
        }
        let subjects = list.symbols();
        let object =
            |claim: &Claim| if let &Claim::Same(_, object) = claim { Some(object) } else { None };
        let objects: Option<Vec<Symbol>> = table[0].iter().map(object).collect();
        let mut parts = vec![Claim::Different(subjects.clone())];
        match (&subjects[..], objects.as_deref()) {
            (&[a, b], Some(&[c, d])) => parts = vec![Claim::Paired([a, b, c, d])],
            (_, Some(objects)) => {
                parts.push(Claim::Different(objects.to_vec()));
                parts.extend(objects.iter().map(|&object| Claim::among(object, subjects.clone())));
            }
            _ if subjects.len() <= MOST_PERMUTED => {
                parts.push(some_order(&table, &Vec::from_iter(0..subjects.len())))
            }
            _ => return Err(Problem::UNPARSED),
        }
        Ok(Reading { claim: Claim::all(parts), given })
    }
}

/// That each line of `table` has one of the `columns` true, and no two the same.
fn some_order(table: &[Vec<Claim>], columns: &[usize]) -> Claim {
    let Some((line, others)) = table.split_first() else { return Claim::All(Vec::new()) };
    let taking = |&column: &usize| {
        let left = Vec::from_iter(columns.iter().copied().filter(|&other| other != column));
        Claim::all(vec![line[column].clone(), some_order(others, &left)])
    };
    Claim::any(columns.iter().map(taking).collect())
}

/// `one`, `at most two`, `neither`.
fn how_many(input: Tokens<'_>) -> Parsed<'_, Joiner> {
    let counted =
        (opt(bound), token_as(|token| token.count().or((token.word == "one").then_some(1))));
    let joiner = alt((
        value(Joiner::Nor, phrase("neither|none one?")),
        value(Joiner::And, phrase("both|all")),
        map(counted, |(bound, count)| Joiner::Count(bound.unwrap_or(Relation::Equal), count)),
    ));
    map((joiner, opt(of_them)), |(joiner, _)| joiner).parse(input)
}

fn of_them(input: Tokens<'_>) -> Parsed<'_, ()> {
    phrase("of them")(input)
}

/// The predicates in "has the cat, one drinks tea, and the other is Ben".
fn split_at_ones(mut words: Tokens<'_>) -> Vec<Tokens<'_>> {
    let next_subject = |words| {
        let rest = after(",|;? and|but|while|whereas?", words)
            .filter(|rest| rest.len() < <[_]>::len(words))?;
        after("the other one?", rest).or(after("another|one", rest)).or_else(|| match rest {
            [article, third, rest @ ..]
                if article.is("the")
                    && third.word == "third"
                    && rest.first().is_some_and(Token::is_verb) =>
            {
                Some(rest)
            }
            _ => None,
        })
    };
    let mut predicates = Vec::new();
    while let Some((end, rest)) =
        (1..words.len()).find_map(|end| Some((end, next_subject(&words[end..])?)))
    {
        predicates.push(&words[..end]);
        words = rest;
    }
    predicates.push(words);
    predicates
}

fn is_mutual_neighbours(words: Tokens<'_>) -> bool {
    let is_mutual = around("each other", words).is_some() || has("another", words);
    let stands_last = words.last().is_some_and(|last| last.is("neighbors neighbours adjacent"));
    let is_of_plural = words.windows(2).any(|pair| {
        pair[0].is("adjacent neighboring neighbouring consecutive adjoining")
            && pair[1].is_content()
            && is_plural(&pair[1].word)
    });
    (is_mutual && has("next beside adjacent", words))
        || stands_last
        || is_of_plural
        || around("side by side", words).is_some()
}

fn miscount<'t>(number: &Token<'t>, listed: usize) -> Problem<'t> {
    Problem::meaning(number, format!("this says `{}`, but the list has {listed}", number.text))
}

impl From<Symbol> for Individual {
    fn from(symbol: Symbol) -> Self {
        Self { symbol, is_person: false }
    }
}
