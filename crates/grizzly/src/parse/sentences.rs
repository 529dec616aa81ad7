//! Has the clues in English translated, and reads the formal lines that come back.

use super::closing::may_hold_clue;
use super::entry::Entry;
use super::fault::{Fault, span};
use super::formal::{Formal, FormalReader};
use super::lines::Line;
use super::prose::{collapse_space, is_question};
use super::reader::Reader;
use super::story::story_sentences;
use super::vocabulary::Names;
use super::warnings::Warnings;
use crate::english::{self, LONGEST_SENTENCE, Translation};
use crate::model::{Clue, Puzzle, Rule};

/// Far more than are ever printed, and still read at once.
const MOST_SENTENCES: usize = 10_000;

impl<'t> Reader<'t> {
    /// `rows` has the categories, the groups and the story.
    pub(super) fn read_sentences(&mut self, rows: &Puzzle) {
        let waiting = std::mem::take(&mut self.sentences);
        if let Some(surplus) = waiting.get(MOST_SENTENCES) {
            let help = format!("the limit is {MOST_SENTENCES}");
            self.faults.push(Fault::new(surplus.text, "there are too many sentences", help));
            return;
        }
        let mut entries = Vec::new();
        for entry in waiting {
            match check_length(&entry) {
                Ok(()) => entries.push(entry),
                Err(fault) => self.faults.push(fault),
            }
        }
        if entries.is_empty() {
            return;
        }
        let texts: Vec<&str> = entries.iter().map(|entry| entry.text).collect();
        for (entry, result) in entries.iter().zip(english::translate(rows, &texts)) {
            match result {
                Ok(translation) => self.add_translation(entry, translation),
                Err(_) if self.is_full_of_faults() => {}
                Err(_) if is_one_bare_line(entry) && !english::is_prose(rows, entry.text) => {
                    self.read_formal(&Entry { text: entry.first.text, ..*entry });
                }
                Err(refusal) => {
                    self.faults.push(Fault::new(refusal.place, refusal.message, refusal.help));
                }
            }
        }
    }

    /// Warns of each sentence among the `lines` of the story that would be a clue.
    pub(super) fn check_story(&mut self, rows: &Puzzle, lines: &[Line<'t>]) {
        let mut sentences = story_sentences(self.text, lines);
        sentences.retain(|sentence| {
            sentence.len() <= LONGEST_SENTENCE
                && !self.row_sources.contains(sentence)
                && (!is_question(sentence) || may_hold_clue(sentence, &self.vocabulary))
                && self.vocabulary.mentions(sentence) > 1
        });
        sentences.truncate(MOST_SENTENCES);
        if sentences.is_empty() {
            return;
        }
        let names = Names::of(rows);
        let last_row =
            self.row_sources.iter().map(|row| span(self.text, row).start).max().unwrap_or(0);
        for (sentence, result) in sentences.iter().zip(english::translate(rows, &sentences)) {
            // Below the rows, even one that is not understood is more likely a clue than not.
            let is_below_rows = span(self.text, sentence).start > last_row;
            let has_two_rows = is_below_rows && self.vocabulary.rows_in(sentence).len() > 1;
            if result.is_ok() || has_two_rows || names.are_linked_in(sentence) {
                let message = "this is taken as part of the story, and not used as a clue";
                let help = "if it is a clue, move it among the others";
                self.warnings.add(Fault::new(sentence, message, help));
            }
        }
    }

    fn add_translation(&mut self, entry: &Entry<'t>, translation: Translation) {
        let Translation { formal, warning } = translation;
        let rule = match self.rule_of(&formal) {
            Ok(rule) => rule,
            Err(fault) => {
                self.faults.push(fault.moved_to(entry.text, &formal));
                return;
            }
        };
        if let Some(warning) = warning {
            self.warnings.add(Fault::new(entry.text, warning, format!("it is read as `{formal}`")));
        }
        let comment = Some(collapse_space(entry.text));
        let clue = self.clue(entry, rule, entry.text);
        self.clues.push(Clue { source: formal, comment, is_sentence: true, ..clue });
    }

    /// Warnings about a formal line are dropped, since the user did not write it.
    fn rule_of<'f>(&self, formal: &'f str) -> Result<Rule, Fault<'f>> {
        let mut faults = Vec::new();
        let mut warnings = Warnings::default();
        let mut reader = FormalReader {
            symbols: &self.symbols,
            groups: &self.groups,
            faults: &mut faults,
            warnings: &mut warnings,
        };
        let clue = reader.read(formal)?;
        match (clue, faults.into_iter().next()) {
            (_, Some(fault)) => Err(fault),
            (Some(Formal { rule, .. }), None) => Ok(rule),
            (None, None) => Err(Fault::new(formal, "it says nothing", "take it out")),
        }
    }
}

fn check_length<'t>(entry: &Entry<'t>) -> Result<(), Fault<'t>> {
    if entry.text.is_empty() {
        return Err(Fault::new(entry.first.text, "this clue has no words", "write them after it"));
    }
    if entry.text.len() > LONGEST_SENTENCE {
        let help = format!("the limit for a clue in words is {LONGEST_SENTENCE} bytes");
        return Err(Fault::new(entry.first.text, "this clue is too long", help));
    }
    Ok(())
}

/// Whether it may be a formal clue that is mistyped.
fn is_one_bare_line(entry: &Entry<'_>) -> bool {
    let is_bare = entry.marker.is_none() || entry.first.text.starts_with("1 ");
    is_bare && entry.first.number == entry.last.number
}
