//! Reads one line that has a keyword.

use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take_while, take_while1};
use nom::character::complete::{digit1, one_of};
use nom::combinator::{all_consuming, opt, recognize, value};
use nom::multi::separated_list1;
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

use super::fault::Fault;
use super::statement::{Form, Statement};
use crate::lattice::{Frame, Lattice};
use crate::model::Copies;
use crate::model::limits::MAX_COPIES;
use crate::sets::Set;

const KEYWORDS: [&str; 5] = ["board", "pieces", "piece", "lattice", "flip"];
const COPIES_HELP: &str = "write `x3` for three copies, `x0-2` for none to two, or `any`";
/// A name is shown in messages and drawings, and is repeated in every solution.
const LONGEST_NAME: usize = 100;

type Parsed<'t, T> = IResult<&'t str, T>;

/// Whether `code`, which is a line without its margin and comment, is meant for a statement.
pub(super) fn is_statement(code: &str) -> bool {
    code.contains(':') || keyword(first_word(code).0).is_some()
}

/// Reads `code`, which is not empty.
pub(super) fn statement(code: &str) -> Result<Statement<'_>, Fault<'_>> {
    let (word, rest) = first_word(code);
    let Some(keyword) = keyword(word) else {
        let at = if word.is_empty() { code } else { word };
        let help = "a line starts with `board`, `piece`, `pieces`, `lattice` or `flip`, or with `#` \
                    for a comment";
        return Err(Fault::new(at, format!("`{at}` is not a keyword"))
            .help(help)
            .suggesting(KEYWORDS));
    };
    let Some((head, value)) = rest.split_once(':') else {
        return Err(Fault::new(code, "this line has no colon").help(example(keyword)));
    };
    let head = head.trim();
    let value = value.trim();
    match keyword {
        "piece" if head.is_empty() => Err(Fault::new(word, "this piece has no name")
            .help("write `piece NAME:`, or `pieces:` for a built-in set")),
        "piece" => piece(head, value),
        _ if !head.is_empty() => {
            let message = format!("`{keyword}` takes nothing before its colon");
            Err(Fault::new(head, message).help(example(keyword)))
        }
        "board" => form(value).map(Statement::Board),
        _ if value.is_empty() => {
            Err(Fault::new(code, format!("nothing follows `{keyword}:`")).help(example(keyword)))
        }
        "pieces" => pieces(value),
        "lattice" => lattice(value),
        _ => flip(value),
    }
}

fn example(keyword: &str) -> &'static str {
    match keyword {
        "board" => "write `board: 6x10`, or `board:` with a picture below",
        "piece" => "write `piece NAME: 2x3`, or `piece NAME:` with a picture below",
        "pieces" => "write `pieces: pentominoes`, or `piece NAME:` for one of your own",
        "lattice" => "write `lattice:` and then `square`, `cube`, `hex` or `triangle`",
        _ => "write `flip: no` or `flip: yes`",
    }
}

fn keyword(word: &str) -> Option<&'static str> {
    KEYWORDS.into_iter().find(|keyword| keyword.eq_ignore_ascii_case(word))
}

/// The start of `text` up to any space or colon, and the rest.
fn first_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| c.is_whitespace() || c == ':').unwrap_or(text.len()))
}

fn lattice(value: &str) -> Result<Statement<'_>, Fault<'_>> {
    let named = Lattice::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(value));
    named.map(Statement::Lattice).ok_or_else(|| {
        let fault = Fault::new(value, format!("there is no lattice `{value}`"));
        fault.help(example("lattice")).suggesting(Lattice::ALL.map(Lattice::name))
    })
}

fn flip(value: &str) -> Result<Statement<'_>, Fault<'_>> {
    match value.to_ascii_lowercase().as_str() {
        "yes" | "true" => Ok(Statement::Flip(true)),
        "no" | "false" => Ok(Statement::Flip(false)),
        _ => {
            Err(Fault::new(value, format!("`{value}` is not `yes` or `no`")).help(example("flip")))
        }
    }
}

fn piece<'t>(head: &'t str, value: &'t str) -> Result<Statement<'t>, Fault<'t>> {
    let (name, rest) = first_word(head);
    if name.chars().count() > LONGEST_NAME {
        return Err(Fault::new(name, format!("a name may have at most {LONGEST_NAME} characters")));
    }
    let copies = copies(rest.trim(), &format!("a name is one word; after it, {COPIES_HELP}"))?;
    if ends_in_copies(value) {
        let help = format!("write them before it, as in `piece {name} x2:`");
        return Err(Fault::new(value, "the copies stand after the colon").help(help));
    }
    Ok(Statement::Piece { name, copies, form: form(value)? })
}

/// In `1x4 x2`, the change of spacing shows that `x2` is not a third side. In `1 x4 x2`, nothing does.
fn ends_in_copies(value: &str) -> bool {
    if whole(sides, value).is_none() {
        return value.split_whitespace().next_back().is_some_and(is_copies);
    }
    let between_numbers = value.split(|c: char| c.is_ascii_digit()).filter(|it| !it.is_empty());
    match between_numbers.collect::<Vec<_>>()[..] {
        [.., before, last] => last.starts_with(char::is_whitespace) && last != before,
        _ => false,
    }
}

fn is_copies(text: &str) -> bool {
    whole(range_of_copies, text).is_some()
}

fn pieces(value: &str) -> Result<Statement<'_>, Fault<'_>> {
    let name = take_while1(|c: char| c.is_alphanumeric() || c == '-' || c == '_');
    let names = separated_list1((tag(","), space), take_while1(char::is_alphanumeric));
    let chosen = preceded((space, tag(":"), space), recognize(names));
    let parsed: Parsed<'_, _> = (name, opt(chosen)).parse(value);
    let (rest, (name, chosen)) = parsed.unwrap_or(("", (value, None)));
    let set = set(name)?;
    if let Some(names) = chosen.filter(|&names| rest.is_empty() && is_copies(names)) {
        let help = "for copies, leave out the colon before it; for names, put `x1` after it";
        return Err(Fault::new(names, "this could be copies or the names of pieces").help(help));
    }
    let help = match chosen {
        Some(_) => format!("names run together or have commas between; after them, {COPIES_HELP}"),
        None => format!("each set has a line of its own; after it, {COPIES_HELP}"),
    };
    Ok(Statement::Pieces { set, chosen, copies: copies(rest.trim(), &help)? })
}

fn set(name: &str) -> Result<Set, Fault<'_>> {
    Set::all().find(|set| set.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
        let names: Vec<String> = Set::all().map(Set::name).collect();
        let help = "the sets are `monominoes` to `octominoes`, `tetracubes`, `pentacubes`, `soma`, \
                    `pentiamonds` to `heptiamonds`, `trihexes` to `pentahexes`, and such as \
                    `one-sided-pentominoes`";
        let fault = Fault::new(name, format!("there is no set `{name}`")).help(help);
        fault.suggesting(names.iter().map(String::as_str))
    })
}

fn copies<'t>(text: &'t str, help: &str) -> Result<Copies, Fault<'t>> {
    if text.is_empty() {
        return Ok(Copies::ONE);
    }
    let Some(copies) = whole(range_of_copies, text) else {
        return Err(Fault::new(text, format!("`{text}` is not a number of copies")).help(help));
    };
    match copies.most {
        Some(most) if most < copies.least => {
            Err(Fault::new(text, "this range runs backwards")
                .help("write the smaller number first"))
        }
        Some(most) if most > MAX_COPIES => {
            let message = format!("this is over the limit of {MAX_COPIES} copies");
            Err(Fault::new(text, message).help("`any` sets no limit"))
        }
        _ => Ok(copies),
    }
}

fn form(text: &str) -> Result<Form<'_>, Fault<'_>> {
    if text.is_empty() {
        return Ok(Form::Picture(Vec::new()));
    }
    let numbers = whole(sides, text).unwrap_or_default();
    let sides = match numbers[..] {
        [rows, columns] => Frame { rows, columns, layers: 1 },
        [rows, columns, layers] => Frame { rows, columns, layers },
        _ => {
            let help = "write two or three sides, such as `6x10` or `3x4x5`; a picture starts on \
                        the next line";
            return Err(Fault::new(text, format!("`{text}` is not the size of a box")).help(help));
        }
    };
    if numbers.contains(&0) {
        return Err(Fault::new(text, "a box cannot have a side of 0"));
    }
    Ok(Form::Box { sides, has_three_sides: numbers.len() == 3, text })
}

/// What `parser` makes of `text`, if it takes all of it.
fn whole<'t, T>(parser: fn(&'t str) -> Parsed<'t, T>, text: &'t str) -> Option<T> {
    all_consuming(parser).parse(text).ok().map(|(_, parsed)| parsed)
}

fn range_of_copies(text: &str) -> Parsed<'_, Copies> {
    let dash = delimited(space, alt((recognize(one_of("-–—−‐‑")), tag(".."))), space);
    let range = (times, number, opt(preceded(dash, number)))
        .map(|(_, least, most)| Copies { least, most: most.or(Some(least)) });
    alt((value(Copies::ANY, tag_no_case("any")), range)).parse(text)
}

fn sides(text: &str) -> Parsed<'_, Vec<usize>> {
    separated_list1(times, number).parse(text)
}

fn times(text: &str) -> Parsed<'_, char> {
    delimited(space, one_of("xX×*"), space).parse(text)
}

/// One that is too large to hold is past every limit.
fn number(text: &str) -> Parsed<'_, usize> {
    digit1.map(|digits: &str| digits.parse().unwrap_or(usize::MAX)).parse(text)
}

fn space(text: &str) -> Parsed<'_, &str> {
    take_while(char::is_whitespace).parse(text)
}
