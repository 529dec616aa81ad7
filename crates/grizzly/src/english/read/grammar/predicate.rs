//! Predicates, and lists of them: what is said of one individual.

use super::attribute::Frame;
use super::comparison::Comparison;
use super::link::{Link, LinkKind, find_link};
use super::list::{List, quantifier};
use super::verb_group::{is_negated, polarity, starts_with_verb, verb_group};
use crate::english::lexicon::{Class, is_past};
use crate::english::read::claim::{Claim, Reading};
use crate::english::read::problem::{Outcome, Problem};
use crate::english::read::reader::{Attempts, Individual, Joiner, Reader};
use crate::english::read::token::{Token, Tokens, after, has, trimmed};

impl Reader<'_> {
    pub fn predicate<'t>(
        &self,
        subject: Individual,
        subject_words: Tokens<'t>,
        words: Tokens<'t>,
    ) -> Outcome<'t, Reading> {
        let frame = Frame { subject, subject_words, words: trimmed(words), is_negated: false };
        self.nested(|| self.joined_predicates(frame))
    }

    /// One predicate, or several with `and`, `but` or a comma between them.
    fn joined_predicates<'t>(&self, frame: Frame<'t>) -> Outcome<'t, Reading> {
        let Frame { subject, subject_words, words, .. } = frame;
        let mut attempts = Attempts::new();
        attempts.add(self.single_predicate(frame, words));
        for (index, joint) in words.iter().enumerate().filter(|(_, word)| word.is(", and but yet"))
        {
            let left = trimmed(&words[..index]);
            let mut right = &words[index + 1..];
            // After "lives left of Ben and", a pronoun could be Ben.
            if find_link(left).is_none() {
                right = after("he|she|they", right).unwrap_or(right);
            }
            if !left.is_empty() && stands_alone(left, joint, right) {
                attempts.add(self.single_predicate(frame, left).and_then(|first| {
                    let second = self.predicate(subject, subject_words, right)?;
                    Ok(Reading::joined(vec![first, second], Claim::all))
                }));
            }
        }
        self.settle(attempts)
    }

    /// One with a single verb group, and so at most one `not`. It has the subject of `outer`.
    fn single_predicate<'t>(&self, outer: Frame<'t>, words: Tokens<'t>) -> Outcome<'t, Reading> {
        self.spend()?;
        self.check_verb_group(words)?;
        let (is_negated, body) = polarity(words);
        let frame = Frame { words, is_negated, ..outer };
        let mut attempts = Attempts::new();
        attempts.add(self.item(frame, body));
        if has("and or nor", body) {
            attempts.add(self.alternatives(frame, body));
        }
        let reading = self.settle(attempts)?;
        Ok(if is_negated { reading.map(Claim::negated) } else { reading })
    }

    /// "either has the cat or drinks tea", "is in neither Paris nor Rome", "has the cat and the
    /// hat".
    fn alternatives<'t>(&self, frame: Frame<'t>, words: Tokens<'t>) -> Outcome<'t, Reading> {
        let quantified =
            (0..words.len()).find_map(|start| Some((start, quantifier(&words[start..]).ok()?)));
        let (shared, rest, quantifier) = match quantified {
            Some((start, (rest, quantifier))) => (&words[..start], rest, Some(quantifier)),
            None => {
                let (shared, rest) = words.split_at(self.shared_length(words)?);
                (shared, rest, None)
            }
        };
        let mut parts = Vec::new();
        if shared.iter().any(Token::is_mention) && !frame.is_negated {
            parts.push(self.attribute(frame, shared)?);
        } else {
            self.pass_over_all(shared)?;
        }
        let joints = if has("or nor", rest) { "or nor" } else { "and" };
        let list = List::of(rest, joints, |word| word.class == Class::Relative);
        let &place = list.joints.last().ok_or(Problem::UNPARSED)?;
        let continues_denial = frame.is_negated && quantifier.is_none() && place.is("nor");
        let joiner = if continues_denial { Joiner::Or } else { list.joiner(quantifier)? };

        let mut readings = vec![self.alternative(frame, list.items[0])?];
        for pair in list.items.windows(2) {
            readings.push(self.later_alternative(frame, pair[0], pair[1])?);
        }
        let joiner = match joiner {
            Joiner::EitherOr if frame.is_negated => Joiner::Or,
            Joiner::And if frame.is_negated && quantifier.is_none() => {
                return Err(Problem::negated_and(rest));
            }
            Joiner::Nor if frame.is_negated => return Err(Problem::unaccounted(place)),
            joiner => joiner,
        };
        parts.push(self.join(joiner, readings, Some(place))?);
        Ok(Reading::joined(parts, Claim::all))
    }

    /// How many words the alternatives share: those of "made the soup", in "made the soup on Monday
    /// or Tuesday". It fails where that is not plain.
    fn shared_length<'t>(&self, words: Tokens<'t>) -> Outcome<'t, usize> {
        let items = List::of(words, "or", |word| word.class == Class::Relative).items;
        let mentions = |item: Tokens<'_>| {
            Vec::from_iter((0..item.len()).filter(|&index| item[index].is_mention()))
        };
        let [first, later, ..] = items[..] else { return Ok(0) };
        let ([.., earlier, last], [only]) = (&mentions(first)[..], &mentions(later)[..]) else {
            return Ok(0);
        };
        if !has("or", words) || starts_with_verb(later) {
            return Ok(0);
        }
        let row =
            |word: &Token<'_>| word.symbols.first().map(|&symbol| self.setting.row_of(symbol).id);
        let has_preposition =
            first[*earlier..*last].iter().any(|word| word.class == Class::Preposition);
        let is_plain = has_preposition
            && find_link(first).is_none()
            && row(&first[*last]) == row(&later[*only]);
        if is_plain { Ok(earlier + 1) } else { Err(Problem::UNPARSED) }
    }

    fn alternative<'t>(&self, frame: Frame<'t>, item: Tokens<'t>) -> Outcome<'t, Reading> {
        if !starts_with_verb(item) && !is_negated(item) {
            return self.item(frame, item);
        }
        if !frame.is_negated {
            return self.single_predicate(frame, item);
        }
        self.check_verb_group(item)?;
        self.item(Frame { words: item, ..frame }, item)
    }

    fn later_alternative<'t>(
        &self,
        frame: Frame<'t>,
        earlier: Tokens<'t>,
        item: Tokens<'t>,
    ) -> Outcome<'t, Reading> {
        // "…, nor does she drink tea".
        let inverted = after("is|was|does|did|will|has he|she|it|they", item);
        let item = inverted.filter(|_| frame.is_negated).unwrap_or(item);
        // In "doesn't have the cat or drinks tea", the `not` does not reach so far.
        let is_out_of_reach = frame.is_negated && item.first().is_some_and(Token::is_finite);
        if is_out_of_reach || share_more_than_a_verb(earlier, item) {
            return Err(Problem::UNPARSED);
        }
        self.alternative(frame, item)
    }

    /// A link to another individual, or else an attribute.
    fn item<'t>(&self, frame: Frame<'t>, words: Tokens<'t>) -> Outcome<'t, Reading> {
        match self.linked(frame, words) {
            Ok(reading) => Ok(reading),
            // A link that was found says best what is wrong.
            Err(problem) if problem.place.is_some() => {
                self.attribute(frame, words).or(Err(problem))
            }
            Err(_) => self.attribute(frame, words),
        }
    }

    /// "Made the soup before Ben" says two things, and so does "lives in the red house next to
    /// Ben". "Likes tea more than Ben", "ate the soup before the pie" and "the second house left of
    /// Ben" do not.
    fn is_attribute_and_link(&self, lead: Tokens<'_>, link: &Link<'_>, object: Tokens<'_>) -> bool {
        let Some(attribute) = lead.iter().rfind(|word| word.is_mention()) else { return false };
        let shape = self.setting.puzzle.shape();
        let first = object.iter().find(|word| word.is_mention());
        let pair = attribute.symbols.first().zip(first.and_then(|word| word.symbols.first()));
        let is_alike = pair.is_some_and(|(&a, &b)| shape.same_category(a, b));
        let is_of_place =
            matches!(link.kind, LinkKind::Beyond(_) | LinkKind::Near | LinkKind::Between);
        let is_counted = match lead {
            [.., article, number, _] => article.is("the") && number.count().is_some(),
            _ => false,
        };
        is_of_place
            && attribute.ordinal.is_none()
            && !is_counted
            && (has("in on at", lead) || !is_alike)
    }

    fn linked<'t>(&self, frame: Frame<'t>, words: Tokens<'t>) -> Outcome<'t, Reading> {
        let (lead, link, object) = find_link(words).ok_or(Problem::UNPARSED)?;
        let says_two_things = !frame.is_negated && self.is_attribute_and_link(lead, &link, object);
        let mut parts = Vec::new();
        if says_two_things {
            parts.push(self.attribute(frame, lead)?);
        } else {
            self.pass_over_all(lead)?;
        }
        // An item of a list has the verbs of the whole predicate.
        let lead = if lead.is_empty() { verb_group(frame.words) } else { lead };
        let comparison = Comparison { link, subject: frame.subject_words, lead, object };
        parts.push(self.compare(frame.subject.symbol, comparison, frame.is_negated)?);
        Ok(Reading::joined(parts, Claim::all))
    }
}

/// Whether it is only a noun phrase, which must borrow from the item before it.
fn is_bare(words: Tokens<'_>) -> bool {
    let starts_with_preposition =
        words.first().is_some_and(|first| first.class == Class::Preposition);
    let starts_with_link =
        find_link(words).is_some_and(|(lead, ..)| !lead.iter().any(Token::is_mention));
    !starts_with_verb(words) && !starts_with_preposition && !starts_with_link
}

/// As the items do in "left of Ann or Ben", and in "$1 or $2 more than Ben".
fn share_more_than_a_verb(earlier: Tokens<'_>, later: Tokens<'_>) -> bool {
    if find_link(earlier).is_some() {
        return is_bare(later);
    }
    let starts_with_gap =
        find_link(later).is_some_and(|(lead, link, _)| lead.is_empty() && link.amount.is_some());
    starts_with_gap && earlier.iter().any(|word| word.amount.is_some())
}

/// Whether `right` is a predicate of its own after `left`, out of reach of any `not` there.
fn stands_alone(left: Tokens<'_>, joint: &Token<'_>, right: Tokens<'_>) -> bool {
    let Some(first) = right.iter().find(|word| word.class != Class::Adverb) else { return false };
    if first.is("not") || (joint.is("but yet") && !first.is_finite()) {
        let (_, body) = polarity(right);
        return !share_more_than_a_verb(left, body);
    }
    // After "didn't", a past form cannot be part of what is denied.
    let is_tensed = first.is_finite()
        || first.is("never")
        || (is_past(&first.word) && has("do does did", left));
    starts_with_verb(right) && (is_tensed || !is_negated(left))
}
