//! Tells whether the lines below a heading, such as `Ruled out:`, are ticks or crosses.

const TICK_WORDS: &str = "answer answers certain confirmed correct grid known match matched \
    matches pairs progress puzzle solution solutions solved sure table tick ticked ticks together \
    true yes ✓ ✔";
const CROSS_WORDS: &str =
    "apart cross crossed crosses eliminated eliminations excluded exclusions ruled x xs ✗ ✘ ×";
const NEGATIONS: &str = "cannot false impossible never no non not wrong";
/// The words that a negation turns into a heading of crosses. `Not sure` is no such heading.
const NEGATABLE: &str = "match matches pairs together true";
/// These may stand beside any of the others, and change nothing.
const FILLERS: &str = "a add are far final for found have here i is my of off ones our out s so \
    the these this to what with your";

/// What a heading says of the lines below it that have no sign.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Heading {
    /// They are matches, as they are with no heading.
    #[default]
    Ticks,
    /// They are crosses.
    Crosses,
    /// It has a word that is not known here, so it may mean either.
    Unclear,
}

impl Heading {
    /// What `line` would say as a heading.
    pub fn of(line: &str) -> Self {
        let line = line.to_lowercase();
        let words = words(&line);
        let (negations, words): (Vec<&str>, Vec<&str>) =
            words.filter(|word| !is_in(FILLERS, word)).partition(|word| is_in(NEGATIONS, word));
        let are_all_in = |list: &str| words.iter().all(|word| is_in(list, word));
        match negations.len() {
            0 if words.is_empty() => Self::Unclear,
            0 if are_all_in(TICK_WORDS) => Self::Ticks,
            0 if are_all_in(CROSS_WORDS) => Self::Crosses,
            1 if are_all_in(NEGATABLE) => Self::Crosses,
            _ => Self::Unclear,
        }
    }

    /// Whether `line` has any word that a heading of crosses would have.
    pub fn may_be_of_crosses(line: &str) -> bool {
        words(&line.to_lowercase()).any(|word| is_in(CROSS_WORDS, word) || is_in(NEGATIONS, word))
    }
}

/// Numbers are left out.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|c: char| c.is_whitespace() || "#*_:.,-'’()".contains(c));
    words.filter(|word| !word.bytes().all(|byte| byte.is_ascii_digit()))
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|own| own == word)
}
