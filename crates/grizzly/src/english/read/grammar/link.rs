//! The phrases that link one thing to another: `two houses left of`, `$3 more than`, `next to`.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{map, opt, peek, value, verify};
use nom::sequence::{preceded, terminated};
use rust_decimal::Decimal;

use crate::english::lexicon::{
    ADVANCE, Class, Degree, Grade, Property, QUANTITY, SEQUENCE, SIDEWAYS, Scale, UPWARDS,
    is_plural,
};
use crate::english::read::token::{
    NO_MATCH, Parsed, Token, Tokens, before, phrase, token_as, tokens_while,
};
use crate::model::{Amount, Relation};

#[derive(Clone, Copy)]
pub(crate) struct Direction {
    pub scale: &'static Scale,
    pub is_up: bool,
}

impl From<Grade> for Direction {
    fn from(Grade { scale, is_up, .. }: Grade) -> Self {
        Self { scale, is_up }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum LinkKind {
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
pub(crate) struct Link<'t> {
    pub kind: LinkKind,
    /// The word to point at.
    pub place: &'t Token<'t>,
    pub amount: Option<&'t Token<'t>>,
    /// How the gap stands to the amount.
    pub bound: Relation,
    /// Whether it says `directly` or the like.
    pub is_direct: bool,
    /// Whether it says `somewhat` or the like.
    pub is_vague: bool,
    /// Those that say what is compared.
    pub nouns: Vec<&'t Token<'t>>,
}

impl<'t> Link<'t> {
    pub fn new(kind: LinkKind, place: &'t Token<'t>) -> Self {
        Self {
            kind,
            place,
            amount: None,
            bound: Relation::Equal,
            is_direct: false,
            is_vague: false,
            nouns: Vec::new(),
        }
    }

    pub fn with_nouns(mut self, nouns: Tokens<'t>) -> Self {
        self.nouns.extend(nouns);
        self
    }

    pub fn with_gap(self, Gap { bound, amount, nouns }: Gap<'t>) -> Self {
        Self { amount: Some(amount), bound, ..self.with_nouns(nouns) }
    }

    pub fn has_direction(&self) -> bool {
        matches!(self.kind, LinkKind::Beyond(_) | LinkKind::Than(_))
    }

    /// Its amount, whose unit may come after the comparative: "3 fewer *miles*".
    pub fn size(&self) -> Option<Amount> {
        let amount = self.amount?.amount?;
        match self.nouns.first().and_then(|noun| Amount::one(&noun.word)) {
            Some(mut with_unit) if !amount.has_unit() => {
                with_unit.number = amount.number;
                Some(with_unit)
            }
            _ => Some(amount),
        }
    }
}

/// How far apart: `at least two houses`, `$2 a share`.
#[derive(Clone, Copy)]
pub(crate) struct Gap<'t> {
    bound: Relation,
    amount: &'t Token<'t>,
    nouns: Tokens<'t>,
}

/// The words before the first link in `words`, the link, and its object.
pub(super) fn find_link<'t>(words: Tokens<'t>) -> Option<(Tokens<'t>, Link<'t>, Tokens<'t>)> {
    // Most phrases have no link, and this shows that much sooner than a parse.
    let has_amount = words.iter().any(|word| word.amount.is_some());
    let may_link = |word: &Token<'_>| match word.class {
        Class::Logical => !word.is(", and or nor not either neither all other different"),
        _ => word.is("double as") || (has_amount && (word.is("from times") || word.word == "half")),
    };
    if !words.iter().any(may_link) {
        return None;
    }
    (0..words.len()).find_map(|start| {
        let (lead, rest) = words.split_at(start);
        let (object, link) = alt((ratio, away, up_from, with_gap, without_gap, at_least, or_more))
            .parse(rest)
            .ok()?;
        // In "in house 2 left of Ben", the 2 is no distance.
        let follows_row =
            matches!(lead, [.., at, noun] if at.is("in at on") && !noun.rows.is_empty());
        // Nor is it in "one of the two houses left of Ben".
        let is_definite = lead.last().is_some_and(|word| word.is("the"));
        let is_a_place = (follows_row || is_definite)
            && link.amount.is_some()
            && !matches!(link.kind, LinkKind::Than(_));
        let is_a_noun = is_definite && matches!(link.kind, LinkKind::Times(..));
        (!is_a_place && !is_a_noun && !object.is_empty()).then_some((lead, link, object))
    })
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

pub(super) fn gap(input: Tokens<'_>) -> Parsed<'_, Gap<'_>> {
    let amount = token_as(|token| token.amount.map(|_| token));
    let nouns = tokens_while(|word| {
        let is_adjective = word.grade(Degree::Plain).is_some() && word.rows.is_empty();
        (word.is_content() && !is_adjective && !word.is("immediate direct"))
            || word.is("per of a an")
    });
    let gap = map((opt(bound), amount, nouns), |(bound, amount, nouns)| Gap {
        bound: bound.unwrap_or(Relation::Equal),
        amount,
        nouns,
    });
    // In "the one sitting left of Ann", `one` is a pronoun.
    let is_noun = |word: &Token<'_>| !word.is_verb() || !word.rows.is_empty();
    verify(gap, |gap| gap.amount.class == Class::Value || gap.nouns.iter().any(is_noun))
        .parse(input)
}

/// `two days before`.
fn with_gap(input: Tokens<'_>) -> Parsed<'_, Link<'_>> {
    map((gap, verify(without_gap, Link::has_direction)), |(gap, link)| link.with_gap(gap))
        .parse(input)
}

/// `two floors up from`.
fn up_from(input: Tokens<'_>) -> Parsed<'_, Link<'_>> {
    let is_up = alt((value(true, phrase("up from")), value(false, phrase("down from"))));
    map((gap, is_up), |(gap, is_up)| {
        Link::new(LinkKind::Beyond(Direction { scale: &UPWARDS, is_up }), gap.amount).with_gap(gap)
    })
    .parse(input)
}

/// `two houses away from`, `within two houses of`.
fn away(input: Tokens<'_>) -> Parsed<'_, Link<'_>> {
    let counts_places = |gap: &Gap<'_>| gap.nouns.iter().any(|noun| noun.suggests(Property::Place));
    // "2 medals from Paris" is no distance.
    let is_distance = move |gap: &Gap<'_>| gap.amount.symbols.is_empty() || counts_places(gap);
    let within = preceded(
        phrase("within"),
        (
            token_as(|token| token.amount.map(|_| token)),
            tokens_while(Token::is_content),
            phrase("of"),
        ),
    );
    let gap = alt((
        terminated(gap, phrase("away|apart|over|along from")),
        terminated(verify(gap, counts_places), phrase("up|down from")),
        terminated(verify(gap, is_distance), phrase("from")),
        map(within, |(amount, nouns, ())| Gap { bound: Relation::AtMost, amount, nouns }),
    ));
    map(gap, |gap| Link::new(LinkKind::Near, gap.amount).with_gap(gap)).parse(input)
}

fn without_gap(input: Tokens<'_>) -> Parsed<'_, Link<'_>> {
    let vague = alt((
        phrase("somewhere|anywhere|sometime|somewhat|much|slightly|shortly|soon|well|far"),
        phrase("at? some time|point"),
        phrase("a little|bit|lot bit?"),
    ));
    let direct = alt((
        phrase("directly|immediately|just|straight|exactly|precisely"),
        terminated(
            phrase("right"),
            peek(phrase("before|after|next|beside|behind|above|below|between|in")),
        ),
    ));
    let says_direct = opt(alt((value(false, vague), value(true, direct))));
    let link = alt((
        sideways,
        on_ones_side,
        comparative,
        as_much_as,
        preposition,
        neighbour,
        ones_neighbour,
    ));
    map((says_direct, link), |(says_direct, link)| Link {
        is_direct: says_direct == Some(true) || link.is_direct,
        is_vague: says_direct == Some(false),
        ..link
    })
    .parse(input)
}

/// `older`, or `less expensive`; and alike for a superlative.
pub(super) fn graded_direction<'t>(
    degree: Degree,
) -> impl Parser<Tokens<'t>, Output = Direction, Error = ()> {
    let grade = move |degree| token_as(move |token: &Token<'_>| token.grade(degree));
    let more_or_less = verify(grade(degree), |grade: &Grade| grade.scale.is(&QUANTITY));
    let with_adjective = map((more_or_less, grade(Degree::Plain)), |(more, adjective)| Direction {
        scale: adjective.scale,
        is_up: adjective.is_up == more.is_up,
    });
    alt((with_adjective, map(grade(degree), Direction::from)))
}

/// `older than`, `fewer gold medals than`.
fn comparative(input: Tokens<'_>) -> Parsed<'_, Link<'_>> {
    let words = (graded_direction(Degree::Comparative), filler, phrase("than"));
    map(words, |(direction, nouns, ())| {
        Link::new(LinkKind::Than(direction), &input[0]).with_nouns(nouns)
    })
    .parse(input)
}

/// The words between a comparative and its `than` or `as`.
fn filler(input: Tokens<'_>) -> Parsed<'_, Tokens<'_>> {
    use Class::{Adverb, Determiner, Preposition, Pronoun};
    tokens_while(|word| {
        let is_attaching = matches!(word.class, Preposition | Determiner | Adverb | Pronoun);
        word.is_content() || word.is("away") || (is_attaching && !word.is("as"))
    })(input)
}

/// `as old as`, `as many medals as`.
fn as_adjective_as(input: Tokens<'_>) -> Parsed<'_, (Direction, Tokens<'_>)> {
    let adjective = token_as(|token| token.grade(Degree::Plain));
    let words = (phrase("as|so"), adjective, filler, phrase("as"));
    map(words, |((), grade, nouns, ())| (grade.into(), nouns)).parse(input)
}

fn as_much_as(input: Tokens<'_>) -> Parsed<'_, Link<'_>> {
    map(preceded(opt(phrase("at least")), as_adjective_as), |(direction, nouns)| {
        Link::new(LinkKind::AtLeast(direction), &input[0]).with_nouns(nouns)
    })
    .parse(input)
}

/// `twice as old as`, `three times the price of`, `half what`.
fn ratio(input: Tokens<'_>) -> Parsed<'_, Link<'_>> {
    let number = token_as(|token| Some(token.amount.filter(|own| !own.has_unit())?.number));
    let half =
        token_as(|token| token.text.eq_ignore_ascii_case("half").then_some(Decimal::new(5, 1)));
    let factor = alt((
        value(Decimal::TWO, phrase("twice|double")),
        half,
        terminated(number, phrase("times")),
    ));
    let upwards = Direction { scale: &QUANTITY, is_up: true };
    let of_noun = (phrase("of? the"), tokens_while(Token::is_content), phrase("of"));
    // Unlike "3 times in May" or "the half marathon".
    let starts_noun = token_as(|word| (word.is("the") || word.class == Class::Name).then_some(()));
    let of_what = alt((
        as_adjective_as,
        map(of_noun, |((), nouns, ())| (upwards, nouns)),
        value((upwards, &[][..]), alt((phrase("of? what"), phrase("that of"), peek(starts_noun)))),
    ));
    map((phrase("exactly?"), factor, of_what), |((), factor, (direction, nouns))| {
        Link::new(LinkKind::Times(direction, factor), &input[0]).with_nouns(nouns)
    })
    .parse(input)
}

fn to_the_side<'t>(side: &'t Token<'t>, is_direct: bool) -> Link<'t> {
    let direction = Direction { scale: &SIDEWAYS, is_up: side.is("right") };
    Link { is_direct, ..Link::new(LinkKind::Beyond(direction), side) }
}

/// `to the immediate left of`, `further right than`.
fn sideways(input: Tokens<'_>) -> Parsed<'_, Link<'_>> {
    let side =
        token_as(|word| (word.class == Class::Logical && word.is("left right")).then_some(word));
    let words = (
        phrase("further|farther? to|on? the?"),
        opt(phrase("immediate|direct")),
        side,
        preceded(opt(phrase(", your left|right ,")), phrase("hand? side? of|from|than")),
    );
    map(words, |((), direct, side, ())| to_the_side(side, direct.is_some())).parse(input)
}

/// `on Ann's right`. What it leaves is its object, which is in its middle.
fn on_ones_side(input: Tokens<'_>) -> Parsed<'_, Link<'_>> {
    let (rest, ()) = phrase("to|on")(input)?;
    let direct = before("'s immediate|direct left|right", rest);
    let owner = direct.or(before("'s left|right", rest)).ok_or(NO_MATCH)?;
    Ok((owner, to_the_side(&input[input.len() - 1], direct.is_some())))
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
        value(LinkKind::Near, phrase("next|adjacent door? to")),
        value(LinkKind::Near, phrase("beside|adjoining|neighboring|neighbouring")),
        value(LinkKind::Between, phrase("in? between")),
    ));
    let is_logical =
        peek(token_as(|word| (word.class == Class::Logical || word.is("in")).then_some(())));
    map(preceded(is_logical, kind), |kind| Link::new(kind, &input[0])).parse(input)
}

const NEIGHBOUR: &str = "next? door? neighbor|neighbour|neighbors|neighbours";

/// `a neighbour of`, `neighbours with`, `a neighbour who`.
fn neighbour(input: Tokens<'_>) -> Parsed<'_, Link<'_>> {
    map((phrase(NEIGHBOUR), phrase("of|to|with?")), |_| Link::new(LinkKind::Near, &input[0]))
        .parse(input)
}

/// `Ann's neighbour`. What it leaves is its object, which comes first.
fn ones_neighbour(input: Tokens<'_>) -> Parsed<'_, Link<'_>> {
    let [first, .., last] = input else { return Err(NO_MATCH) };
    let starts_noun = first.is_mention() || first.class == Class::Determiner;
    let owner = before(NEIGHBOUR, input).and_then(|rest| before("'s", rest));
    let owner = owner.filter(|_| starts_noun && !is_plural(&last.word)).ok_or(NO_MATCH)?;
    Ok((owner, Link::new(LinkKind::Near, last)))
}

fn any_value(input: Tokens<'_>) -> Parsed<'_, ()> {
    token_as(|token| (token.class == Class::Value).then_some(()))(input)
}

/// `at least`, before a value.
fn at_least(input: Tokens<'_>) -> Parsed<'_, Link<'_>> {
    let is_inclusive = |bound: &Relation| matches!(bound, Relation::AtLeast | Relation::AtMost);
    map(terminated(verify(bound, is_inclusive), peek(any_value)), |bound| {
        let direction = Direction { scale: &QUANTITY, is_up: bound == Relation::AtLeast };
        Link::new(LinkKind::AtLeast(direction), &input[0])
    })
    .parse(input)
}

/// `30 or older`. What it leaves is its object, the value.
fn or_more(input: Tokens<'_>) -> Parsed<'_, Link<'_>> {
    let nouns = || tokens_while(Token::is_content);
    let comparative = token_as(|word| Some((word, word.grade(Degree::Comparative)?)));
    let mut words = (any_value, nouns(), phrase("or"), comparative, nouns());
    let ([], ((), inner, (), (word, grade), outer)) = words.parse(input)? else {
        return Err(NO_MATCH);
    };
    let link = Link::new(LinkKind::AtLeast(grade.into()), word);
    Ok((&input[..1], link.with_nouns(inner).with_nouns(outer)))
}
