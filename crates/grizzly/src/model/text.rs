//! Writes a puzzle in the formal language.

use textwrap::{Options, WordSeparator, WordSplitter};

use super::clue::Clue;
use super::puzzle::{Category, Group, Puzzle};
use super::quoting::{quoted, quoted_in_row};

/// A comment that starts with one of these gives the answer away, and is no part of the story.
const SPOILERS: [&str; 3] = ["solution:", "answer:", "steps:"];
/// With its `# `, a line of the story fits a terminal of 80 columns.
const STORY_WIDTH: usize = 78;

impl Puzzle {
    /// Its text with only formal clues, which reads back as the same puzzle. The story and each
    /// sentence become comments.
    ///
    /// ```
    /// let puzzle = grizzly::Puzzle::parse("name: Ann, Mary Jo\npet: cat, dog\n= Ann cat").unwrap();
    /// assert_eq!(puzzle.formal_text(), "name: Ann \"Mary Jo\"\npet: cat dog\n%%\n= Ann cat\n");
    /// ```
    pub fn formal_text(&self) -> String {
        let mut lines = story_lines(&self.story);
        lines.extend(self.categories.iter().map(row_line));
        lines.push("%%".to_owned());
        lines.extend(self.groups.iter().map(|group| self.group_line(group)));
        let mut counted = self.clues.iter().zip(1..);
        let are_in_turn =
            counted.all(|(clue, count)| clue.number.is_none_or(|number| number == count));
        lines.extend(self.clues.iter().map(if are_in_turn { clue_line } else { numbered_line }));
        lines.join("\n") + "\n"
    }

    /// Its rows alone, each on a line.
    pub(crate) fn rows_text(&self) -> String {
        self.categories.iter().map(|row| row_line(row) + "\n").collect()
    }

    fn group_line(&self, group: &Group) -> String {
        let members: Vec<String> = group.members.iter().map(|&member| self.field(member)).collect();
        format!("group {}: {}", quoted(&group.name), members.join(" "))
    }
}

/// Whether the words of a comment start a solution or its steps.
pub(crate) fn is_spoiler(words: &str) -> bool {
    let lower = words.to_lowercase();
    SPOILERS.iter().any(|heading| lower.starts_with(heading))
}

fn story_lines(story: &str) -> Vec<String> {
    let options = Options::new(STORY_WIDTH)
        .break_words(false)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation);
    let mut lines: Vec<String> = Vec::new();
    for words in textwrap::wrap(story, options).iter().filter(|words| !words.is_empty()) {
        match lines.last_mut() {
            Some(last) if is_spoiler(words) => *last += &format!(" {words}"),
            _ => lines.push(format!("# {words}")),
        }
    }
    lines
}

fn row_line(row: &Category) -> String {
    let name = row.name.iter().map(|name| format!("{}:", quoted(name)).into());
    Vec::from_iter(name.chain(row.words.iter().map(|word| quoted_in_row(word)))).join(" ")
}

fn clue_line(clue: &Clue) -> String {
    let Some(comment) = &clue.comment else { return clue.source.clone() };
    match clue.number.filter(|_| clue.is_sentence) {
        Some(number) => format!("{}  # {number}. {comment}", clue.source),
        None => format!("{}  # {comment}", clue.source),
    }
}

/// A number that counting would not give is kept only if it stands before the clue.
fn numbered_line(clue: &Clue) -> String {
    let number = clue.number.map(|number| format!("{number}. ")).unwrap_or_default();
    let comment = clue.comment.as_ref().map(|comment| format!("  # {comment}")).unwrap_or_default();
    format!("{number}{}{comment}", clue.source)
}
