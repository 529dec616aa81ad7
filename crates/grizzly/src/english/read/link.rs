//! The phrases that link one thing to another: `two houses left of`, `$3 more than`, `next to`.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{map, opt, peek, value, verify};
use nom::sequence::{preceded, terminated};
use rust_decimal::Decimal;

use super::token::{Parsed, Token, Tokens, before, phrase, token_as, tokens_while};
use crate::english::lexicon::{
    ADVANCE, Class, Degree, Property, QUANTITY, SEQUENCE, SIDEWAYS, Scale, UPWARDS, is_plural,
};
use crate::model::{Amount, Relation};

#[derive(Clone, Copy)]
pub(super) struct Direction {
    pub scale: &'static Scale,
    pub is_up: bool,
}

#[derive(Clone, Copy)]
pub(super) enum LinkKind {
    /// `before`, `left of`.
    Beyond(Direction),
    /// `older than`.
    Than(Direction),
    /// `at least as old as`, `at least`.
    AtLeast(Direction),
    /// `twice as old as`.
    Times(Direction, Decimal),
    /// `next to`, or with an amount, `away from`.
    Near,
    Between,
}

#[derive(Clone)]
pub(super) struct Link<'t> {
    pub kind: LinkKind,
    /// The word to point at.
    pub place: &'t Token<'t>,
    pub amount: Option<&'t Token<'t>>,
    /// How the gap stands to the amount.
    pub bound: Relation,
    /// Whether it says `directly` or the like.
    pub is_direct: bool,
    /// Those that say what is compared.
    pub nouns: Vec<&'t Token<'t>>,
}

/// The words before the first link in `words`, the link, and its object.
pub(super) fn find_link<'t>(words: Tokens<'t>) -> Option<(Tokens<'t>, Link<'t>, Tokens<'t>)> {
    if !words.iter().any(|token| {
        token.class == Class::Logical || token.is("from times double as") || token.word == "half"
    }) {
        return None;
    }
    (0..words.len()).find_map(|start| {
        let lead = &words[..start];
        let (object, link) = link(&words[start..]).ok()?;
        // In "in house 2 left of Ben", the 2 is no distance.
        let is_a_place = link.amount.is_some() && matches!(link.kind, LinkKind::Beyond(_) | LinkKind::Near)
            && matches!(lead, [.., preposition, noun] if preposition.is("in at on") && !noun.rows.is_empty());
        (!is_a_place && !object.is_empty()).then_some((lead, link, object))
    })
}

fn link(input: Tokens<'_>) -> Parsed<'_, Link<'_>> {
    alt((ratio, with_amount, within, without_amount, threshold)).parse(input)
}

/// `exactly`, `at least`, `more than`.
pub(super) fn bound(input: Tokens<'_>) -> Parsed<'_, Relation> {
    alt((
        value(Relation::Equal, phrase("exactly|precisely|just|only")),
        value(Relation::AtLeast, alt((phrase("at least"), phrase("no less|fewer than")))),
        value(Relation::AtMost, alt((phrase("at most"), phrase("no more than")))),
        value(Relation::Greater, alt((phrase("more than"), phrase("over")))),
        value(Relation::Less, alt((phrase("less|fewer than"), phrase("under")))),
    ))
    .parse(input)
}

fn amount<'t>(input: Tokens<'t>) -> Parsed<'t, &'t Token<'t>> {
    token_as(|token| token.amount.map(|_| token))(input)
}

/// The nouns after an amount: "2 *gold medals*", "$2 *per share*".
fn nouns(input: Tokens<'_>) -> Parsed<'_, Tokens<'_>> {
    tokens_while(|token| {
        (token.is_content()
            && token.grade(Degree::Plain).is_none()
            && !token.is("immediate direct"))
            || token.is("per of")
    })(input)
}

fn with_amount(input: Tokens<'_>) -> Parsed<'_, Link<'_>> {
    // A bare `one` is a pronoun in "the one left of Ann".
    let is_number = |(token, nouns): &(&Token<'_>, Tokens<'_>)| {
        token.class == Class::Value
            || nouns.iter().any(|noun| !noun.is_verb() || !noun.rows.is_empty())
    };
    let counted = verify((amount, nouns), is_number);
    let away = value(None, phrase("away|apart|down|along? from"));
    let (rest, (bound, (amount, nouns), marked)) =
        (opt(bound), counted, alt((map(without_amount, Some), away))).parse(input)?;
    let mut link = marked.unwrap_or_else(|| Link::new(LinkKind::Near, amount));
    let takes_amount = matches!(link.kind, LinkKind::Beyond(_) | LinkKind::Than(_))
        || std::ptr::eq(link.place, amount);
    let is_distance = !std::ptr::eq(link.place, amount)
        || amount.symbols.is_empty()
        || input.iter().any(|token| token.is("away apart down"))
        || nouns.iter().any(|noun| is_place_noun(noun));
    if !takes_amount || !is_distance {
        return Err(nom::Err::Error(()));
    }
    link.amount = Some(amount);
    link.bound = bound.unwrap_or(Relation::Equal);
    link.nouns.extend(nouns);
    Ok((rest, link))
}

fn is_place_noun(noun: &Token<'_>) -> bool {
    Property::suggested_by(&noun.stem).contains(&Property::Place)
}

/// `within two houses of`.
fn within(input: Tokens<'_>) -> Parsed<'_, Link<'_>> {
    let words = (phrase("within"), amount, tokens_while(Token::is_content), phrase("of"));
    map(words, |((), amount, nouns, ())| Link {
        amount: Some(amount),
        bound: Relation::AtMost,
        nouns: nouns.iter().collect(),
        ..Link::new(LinkKind::Near, &input[0])
    })
    .parse(input)
}

fn without_amount(input: Tokens<'_>) -> Parsed<'_, Link<'_>> {
    let vague = alt((
        phrase("somewhere|sometime|somewhat|much|slightly|shortly|soon|well|far"),
        phrase("at? some time|point"),
        phrase("a little|bit|lot bit?"),
    ));
    let direct = alt((
        phrase("directly|immediately|just|straight"),
        terminated(
            phrase("right"),
            peek(phrase("before|after|next|beside|behind|above|below|between|in")),
        ),
    ));
    let manner = opt(alt((value(false, vague), value(true, direct))));
    let (rest, (manner, mut link)) =
        (manner, alt((comparative, as_much_as, sideways, preposition, neighbour))).parse(input)?;
    link.is_direct |= manner == Some(true);
    Ok((rest, link))
}

/// `older than`, `more expensive than`, `fewer gold medals than`.
fn comparative(input: Tokens<'_>) -> Parsed<'_, Link<'_>> {
    let (rest, grade) = token_as(|token| token.grade(Degree::Comparative))(input)?;
    let mut direction = Direction { scale: grade.scale, is_up: grade.is_up };
    if let Ok((rest, link)) = sideways(rest).and_then(|found| {
        if input[0].is("further farther") { Ok(found) } else { Err(nom::Err::Error(())) }
    }) {
        return Ok((rest, link));
    }
    let (rest, plain) = opt(token_as(|token| token.grade(Degree::Plain))).parse(rest)?;
    if let Some(plain) = plain.filter(|_| grade.scale.is(&QUANTITY)) {
        direction = Direction { scale: plain.scale, is_up: plain.is_up == grade.is_up };
    }
    let (rest, words) = terminated(filler, phrase("than")).parse(rest)?;
    let nouns = words.iter().collect();
    Ok((rest, Link { nouns, ..Link::new(LinkKind::Than(direction), &input[0]) }))
}

/// The words between a comparative and its `than` or `as`.
fn filler(input: Tokens<'_>) -> Parsed<'_, Tokens<'_>> {
    tokens_while(|token| {
        let is_attaching = matches!(
            token.class,
            Class::Preposition | Class::Determiner | Class::Adverb | Class::Pronoun
        );
        token.is_content() || (is_attaching && !token.is("as"))
    })(input)
}

/// `as old as`, `as many medals as`.
fn as_plain_as(input: Tokens<'_>) -> Parsed<'_, (Direction, Tokens<'_>)> {
    let plain = token_as(|token| token.grade(Degree::Plain));
    let words = (phrase("as|so"), plain, filler, phrase("as"));
    map(words, |((), grade, nouns, ())| {
        (Direction { scale: grade.scale, is_up: grade.is_up }, nouns)
    })
    .parse(input)
}

fn as_much_as(input: Tokens<'_>) -> Parsed<'_, Link<'_>> {
    map(preceded(opt(phrase("at least")), as_plain_as), |(direction, nouns)| Link {
        nouns: nouns.iter().collect(),
        ..Link::new(LinkKind::AtLeast(direction), &input[0])
    })
    .parse(input)
}

/// `twice as old as`, `three times the price of`, `half what`.
fn ratio(input: Tokens<'_>) -> Parsed<'_, Link<'_>> {
    let number = token_as(|token| {
        token.amount.filter(|amount| !amount.has_unit()).map(|amount| amount.number)
    });
    let half = token_as(|token| (token.word == "half").then_some(Decimal::new(5, 1)));
    let factor = alt((
        value(Decimal::TWO, phrase("twice|double")),
        half,
        terminated(number, phrase("times")),
    ));
    let upwards = Direction { scale: &QUANTITY, is_up: true };
    let of_noun = (phrase("of? the"), tokens_while(Token::is_content), phrase("of"));
    let what = alt((
        as_plain_as,
        map(of_noun, |((), nouns, ())| (upwards, nouns)),
        value((upwards, &[][..]), phrase("of? what?")),
    ));
    map((opt(phrase("exactly")), factor, what), |(_, factor, (direction, nouns))| Link {
        nouns: nouns.iter().collect(),
        ..Link::new(LinkKind::Times(direction, factor), &input[0])
    })
    .parse(input)
}

/// `to the immediate left of`, or `on Ann's right`, whose object is in its middle.
fn sideways(input: Tokens<'_>) -> Parsed<'_, Link<'_>> {
    let side = || {
        token_as(|token| (token.class == Class::Logical && token.is("left right")).then_some(token))
    };
    let is_direct = || map(opt(phrase("immediate|direct")), |word| word.is_some());
    let plain = (phrase("to|on? the?"), is_direct(), side(), phrase("hand? side? of|from|than"))
        .parse(input);
    let (rest, is_direct, side) = match plain {
        Ok((rest, ((), is_direct, side, ()))) => (rest, is_direct, side),
        Err(error) => {
            let (rest, ()) = phrase("to|on")(input)?;
            let owner = before("'s immediate|direct? left|right", rest).ok_or(error)?;
            (owner, rest.len() - owner.len() > 2, &input[input.len() - 1])
        }
    };
    let direction = Direction { scale: &SIDEWAYS, is_up: side.is("right") };
    Ok((rest, Link { is_direct, ..Link::new(LinkKind::Beyond(direction), side) }))
}

fn preposition(input: Tokens<'_>) -> Parsed<'_, Link<'_>> {
    let beyond = |scale, is_up| LinkKind::Beyond(Direction { scale, is_up });
    let kind = alt((
        value(beyond(&SEQUENCE, true), phrase("after")),
        value(beyond(&SEQUENCE, false), alt((phrase("before"), phrase("prior to")))),
        value(beyond(&ADVANCE, true), alt((phrase("ahead of"), phrase("in front of")))),
        value(beyond(&ADVANCE, false), phrase("behind")),
        value(beyond(&UPWARDS, true), phrase("above|over")),
        value(beyond(&UPWARDS, false), phrase("below|beneath|under|underneath")),
        value(
            LinkKind::Near,
            alt((
                phrase("next|adjacent door? to"),
                phrase("beside|adjoining|neighboring|neighbouring"),
            )),
        ),
        value(LinkKind::Between, phrase("in? between")),
    ));
    map(kind, |kind| Link::new(kind, &input[0])).parse(input)
}

/// `a neighbour of`, `neighbours with`, `a neighbour who`, or `Ann's neighbour`.
fn neighbour(input: Tokens<'_>) -> Parsed<'_, Link<'_>> {
    const NOUN: &str = "next? door? neighbor|neighbour|neighbors|neighbours";
    let link = |place| Link::new(LinkKind::Near, place);
    if let Ok((rest, ())) = phrase(NOUN)(input) {
        let (rest, ()) = phrase("of|to|with?")(rest)?;
        return Ok((rest, link(&input[0])));
    }
    let starts_noun =
        input.first().is_some_and(|first| first.is_mention() || first.class == Class::Determiner);
    match before(NOUN, input) {
        Some([owner @ .., mark])
            if starts_noun
                && mark.class == Class::Possessive
                && !is_plural(&input[input.len() - 1].word) =>
        {
            Ok((owner, link(&input[input.len() - 1])))
        }
        _ => Err(nom::Err::Error(())),
    }
}

/// `at least $5`, or `30 or older`. Its object is the value.
fn threshold(input: Tokens<'_>) -> Parsed<'_, Link<'_>> {
    let at_least = |scale, is_up| LinkKind::AtLeast(Direction { scale, is_up });
    let is_value = |token: &Token<'_>| (token.class == Class::Value).then_some(());
    let prefix = alt((
        value(true, alt((phrase("at least"), phrase("no less|fewer than")))),
        value(false, alt((phrase("at most"), phrase("no more than")))),
    ));
    if let Ok((rest, is_up)) = terminated(prefix, peek(token_as(is_value))).parse(input) {
        return Ok((rest, Link::new(at_least(&QUANTITY, is_up), &input[0])));
    }
    let comparative = token_as(|token| token.grade(Degree::Comparative));
    let content = || tokens_while(Token::is_content);
    let (rest, ((), inner, (), grade, outer)) =
        (token_as(is_value), content(), phrase("or"), comparative, content()).parse(input)?;
    if !rest.is_empty() {
        return Err(nom::Err::Error(()));
    }
    let link = Link::new(at_least(grade.scale, grade.is_up), &input[inner.len() + 2]);
    Ok((&input[..1], Link { nouns: inner.iter().chain(outer).collect(), ..link }))
}

impl<'t> Link<'t> {
    /// Its amount, whose unit may come after the comparative: "3 fewer *miles*".
    pub fn size(&self) -> Option<Amount> {
        let amount = self.amount?.amount?;
        let unit = self
            .nouns
            .first()
            .filter(|_| !amount.has_unit())
            .and_then(|noun| Amount::one(&noun.word));
        Some(unit.map_or(amount, |mut unit| {
            unit.number = amount.number;
            unit
        }))
    }

    pub fn new(kind: LinkKind, place: &'t Token<'t>) -> Self {
        Self {
            kind,
            place,
            amount: None,
            bound: Relation::Equal,
            is_direct: false,
            nouns: Vec::new(),
        }
    }
}
