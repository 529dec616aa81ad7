//! The numbers that a category's symbols stand for.

use nom::branch::alt;
use nom::bytes::complete::take_while_m_n;
use nom::character::complete::{char, digit1, one_of};
use nom::combinator::{not, opt, recognize};
use nom::multi::many1_count;
use nom::{IResult, Parser};

/// The most digits in a number, its decimal places included.
pub(crate) const MAX_DIGITS: usize = 18;

#[derive(Clone, Debug, Default)]
pub(crate) struct Values {
    /// For each symbol, its value times ten to the power `places`.
    pub scaled: Vec<i128>,
    pub places: u32,
    /// Whether they count 1, 2, 3 though the symbols suggest other numbers.
    pub in_doubt: bool,
}

impl Values {
    pub fn of(words: &[String]) -> Self {
        let counting = || (1..).take(words.len()).collect();
        Self::exact(words).unwrap_or_else(|| {
            let leading = |word: &'_ str| {
                let run = word[word.find(|c: char| c.is_ascii_digit())?..]
                    .split(|c: char| !c.is_ascii_digit() && !".,".contains(c))
                    .next()?;
                Some(run.trim_end_matches(['.', ',']).parse::<usize>().ok())
            };
            let leads: Option<Vec<_>> = words.iter().map(|word| leading(word)).collect();
            let in_doubt =
                leads.is_some_and(|leads| !leads.into_iter().eq((1..=words.len()).map(Some)));
            Self { scaled: counting(), places: 0, in_doubt }
        })
    }

    /// For different numbers with the same text before and after.
    fn exact(words: &[String]) -> Option<Self> {
        let parts: Vec<_> = words.iter().map(|word| split(word)).collect::<Option<_>>()?;
        let numbers: Vec<_> = parts
            .iter()
            .map(|[_, number, _]| decimal(&number.replace(',', "")))
            .collect::<Option<_>>()?;
        let places = numbers.iter().map(|&(_, places)| places).max()?;
        let scaled: Vec<i128> =
            numbers.iter().map(|(digits, own)| digits * 10_i128.pow(places - own)).collect();
        let alike =
            parts.iter().all(|[before, _, after]| (*before, *after) == (parts[0][0], parts[0][2]));
        let differ = (0..scaled.len()).all(|at| !scaled[..at].contains(&scaled[at]));
        (alike && differ).then_some(Self { scaled, places, in_doubt: false })
    }

    pub fn bounds(&self) -> [i128; 2] {
        [self.scaled.iter().min(), self.scaled.iter().max()]
            .map(|bound| bound.copied().unwrap_or(0))
    }
}

/// The text before a word's first number, the number, and the text after it.
fn split(word: &str) -> Option<[&str; 3]> {
    let mut before = &word[..word.find(|c: char| c.is_ascii_digit())?];
    // In `No.1` and `A-1` these marks belong to the text.
    for marks in [&['.'][..], &['-', '+', '−']] {
        before = before
            .strip_suffix(marks)
            .filter(|rest| !rest.ends_with(char::is_alphanumeric))
            .unwrap_or(before);
    }
    let digits = |count| take_while_m_n(count, 3, |c: char| c.is_ascii_digit());
    let whole = alt((recognize((digits(1), many1_count((char(','), digits(3))))), digit1));
    let number = recognize((
        opt(one_of("-+−")),
        opt(whole),
        opt((char('.'), digit1)),
        not((opt(one_of(",.")), digit1)),
    ));
    let result: IResult<&str, &str> = { number }.parse(&word[before.len()..]);
    result.ok().map(|(after, number)| [before, number, after])
}

/// A number's digits and decimal places, unless it has too many.
pub(crate) fn decimal(text: &str) -> Option<(i128, u32)> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let digits = format!("{}{fraction}", whole.replace('−', "-"));
    let fits = digits.bytes().filter(u8::is_ascii_digit).count() <= MAX_DIGITS;
    Some((digits.parse().ok().filter(|_| fits)?, fraction.len() as u32))
}

/// The reverse of [`decimal`].
pub(crate) fn written(scaled: i128, places: u32) -> String {
    let digits = format!("{:01$}", scaled.unsigned_abs(), places as usize + 1);
    let (whole, fraction) = digits.split_at(digits.len() - places as usize);
    format!(
        "{}{whole}{}{fraction}",
        if scaled < 0 { "-" } else { "" },
        if places > 0 { "." } else { "" }
    )
}
