//! The words by which other programs and people name rules.

use crate::rule::Variant;
use crate::text::ReadError;

/// A rule that a text names.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mention {
    /// One that needs only its name.
    Variant(Variant),
    Cages,
    Regions,
    /// One that needs lines with this key.
    Lines(&'static str),
    /// One that is not in the rule table.
    Foreign(&'static str),
}

/// Why some rules cannot be had, and what to do.
pub(crate) struct Refusal {
    pub message: String,
    pub help: String,
}

const VARIANTS: [(&str, Variant); 10] = [
    ("diagonal", Variant::X),
    ("diagonals", Variant::X),
    ("sudokux", Variant::X),
    ("xsudoku", Variant::X),
    ("windoku", Variant::Windoku),
    ("hyper", Variant::Windoku),
    ("antiknight", Variant::AntiKnight),
    ("antiking", Variant::AntiKing),
    ("disjoint", Variant::Disjoint),
    ("nonconsecutive", Variant::NonConsecutive),
];
const CAGES: &str = "cage cages killer killercage";
const REGIONS: &str = "irregular jigmap jigsaw nonomino squiggly";
/// The key of a rule's lines, and the words for it. Everyday words such as `sum` are left out, and
/// so is `skyscraper`, which is also a technique.
const LINES: &[(&str, &str)] = &[
    ("arrow", "arrow arrows"),
    ("between", "betweenline betweenlines"),
    ("counting-circles", "countingcircles"),
    ("difference", "kropki"),
    ("entropic", "entropic entropicline"),
    ("greater", "futoshiki greaterthan"),
    ("lockout", "lockout"),
    ("modular", "modularline modularlines"),
    ("nabner", "nabner"),
    ("numbered-room", "numberedroom numberedrooms"),
    ("palindrome", "palindrome palindromes"),
    ("quad", "quadruple"),
    ("region-sum", "regionsum regionsumline"),
    ("renban", "renban"),
    ("sandwich", "sandwich"),
    ("thermo", "thermo thermometer thermometers thermos"),
    ("whisper", "whisper whispers"),
    ("zipper", "zipper zipperline zippers"),
];
const FOREIGN: &str = "antidiagonal argyle coloursudoku consecutive evenodd kendoku kenken \
    kingmove kings knight oddeven samurai str8ts xv";

impl Refusal {
    /// `error` makes the error at the place that names the rules.
    pub fn at(self, error: impl FnOnce(String) -> ReadError) -> ReadError {
        error(self.message).with_help(self.help)
    }
}

impl Mention {
    /// What ipuz calls any further groups of cells.
    pub const ZONES: Self = Self::Foreign("zones");

    /// Why a puzzle that only names this rule is refused.
    pub fn refusal(self) -> Refusal {
        let (what, help) = match self {
            Self::Variant(variant) => (
                format!("the rule `{variant}`"),
                format!("if the puzzle has it, write `variant: {variant}` above the grid"),
            ),
            Self::Cages => ("cages".into(), "write a `cage:` line for each above the grid".into()),
            Self::Regions => ("regions".into(), "write a `regions:` line above the grid".into()),
            Self::Lines(key) => {
                (format!("the rule `{key}`"), format!("write its `{key}:` lines above the grid"))
            }
            Self::Foreign(name) => {
                let help = "if the puzzle is a classic one, give its grid alone";
                return Refusal {
                    message: format!("there is no rule `{name}`"),
                    help: help.into(),
                };
            }
        };
        Refusal { message: format!("cannot read {what} from this"), help }
    }
}

/// The rules that `text` names, however it joins their words: `anti-knight`, `antiKnight`,
/// `killersudoku`.
pub(crate) fn mentions(text: &str) -> Vec<Mention> {
    let words = words(text);
    let mut found = Vec::new();
    let mut rest = &words[..];
    while let [word, after @ ..] = rest {
        let pair = after.first().and_then(|next| named_by(&format!("{word}{next}")));
        found.extend(pair.or_else(|| named_by(word)));
        rest = if pair.is_some() { &after[1..] } else { after };
    }
    found
}

/// The rule, if `title` is its name and no more than a number and an author.
pub(crate) fn rule_named(title: &str) -> Option<Mention> {
    let words = words(title);
    let is_beside_name = |word: &&String| is_among("by no", word) || word.parse::<u64>().is_ok();
    let name = words.iter().skip_while(is_beside_name).take_while(|word| !is_beside_name(word));
    named_by(&name.map(String::as_str).collect::<String>())
}

fn named_by(word: &str) -> Option<Mention> {
    let bare = word.strip_prefix("sudoku").or(word.strip_suffix("sudoku")).unwrap_or(word);
    let is_it = |name: &str| name == word || name == bare;
    if let Some(&(_, variant)) = VARIANTS.iter().find(|(name, _)| is_it(name)) {
        Some(Mention::Variant(variant))
    } else if CAGES.split(' ').any(is_it) {
        Some(Mention::Cages)
    } else if REGIONS.split(' ').any(is_it) {
        Some(Mention::Regions)
    } else if let Some((key, _)) = LINES.iter().find(|(_, names)| names.split(' ').any(is_it)) {
        Some(Mention::Lines(key))
    } else {
        FOREIGN.split(' ').find(|name| is_it(name)).map(Mention::Foreign)
    }
}

/// Whether `word`, in either case, is one of those that spaces part in `list`.
pub(crate) fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

/// The words in lower case. A capital after a small letter starts one.
pub(crate) fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut previous = ' ';
    for c in text.chars() {
        let starts_word =
            !previous.is_alphanumeric() || (previous.is_lowercase() && c.is_uppercase());
        if c.is_alphanumeric() {
            match words.last_mut() {
                Some(word) if !starts_word => word.push(c.to_ascii_lowercase()),
                _ => words.push(c.to_ascii_lowercase().to_string()),
            }
        }
        previous = c;
    }
    words
}
