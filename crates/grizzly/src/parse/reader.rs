//! Reads a puzzle's rows and then its clues, and gathers their faults.

use dlx_core::Diagnostic;

use super::closing::{drop_closing, drop_questions};
use super::clue_list::{ClueList, starts_with_sign};
use super::entry::{Entry, Form};
use super::falsehood;
use super::fault::{Fault, MAX_FAULTS, diagnostics, span};
use super::formal::{Formal, FormalReader, is_valid_basic};
use super::groups::Groups;
use super::lines::{BYTE_ORDER_MARK, Line};
use super::numbering::{self, Printed};
use super::rows::Row;
use super::story::story;
use super::symbols::SymbolTable;
use super::vocabulary::Vocabulary;
use super::warnings::Warnings;
use crate::model::{Clue, Puzzle, Rule};

#[derive(Default)]
pub(super) struct Reader<'t> {
    pub text: &'t str,
    pub symbols: SymbolTable,
    pub vocabulary: Vocabulary,
    /// The text that each row was read from.
    pub row_sources: Vec<&'t str>,
    pub has_faulty_rows: bool,
    pub groups: Groups,
    pub clues: Vec<Clue>,
    /// The clues that wait to be translated, all at once.
    pub sentences: Vec<Entry<'t>>,
    /// The numbers of all the clues, if some are printed.
    numbers: Option<Vec<usize>>,
    pub faults: Vec<Fault<'t>>,
    pub warnings: Warnings<'t>,
}

impl<'t> Reader<'t> {
    /// `rows` are in `text`.
    pub fn with_rows(text: &'t str, rows: &[Row<'t>]) -> Self {
        let mut reader = Self { text, ..Self::default() };
        for row in rows {
            row.add_to(&mut reader.symbols, &mut reader.faults);
        }
        reader.row_sources = rows.iter().map(|row| row.source).collect();
        reader.has_faulty_rows = !reader.faults.is_empty();
        reader
    }

    /// Reads the groups and the formal clues, and sets the sentences aside. A puzzle that
    /// `is_pasted` may have other text after its clues.
    pub fn read_clues(&mut self, rows: &[Row<'t>], lines: &[Line<'t>], is_pasted: bool) {
        // With an empty first row there are no positions for a clue to speak of.
        if self.symbols.shape().width == 0 {
            return;
        }
        // A file of formal clues is spared the work.
        let is_formal = |line: &Line<'_>| {
            starts_with_sign(line.text) || is_valid_basic(&self.symbols, line.text)
        };
        if is_pasted || !lines.iter().all(is_formal) {
            for row in rows {
                self.vocabulary.add_row(&row.fields);
            }
        }
        let list =
            ClueList { text: self.text, symbols: &self.symbols, vocabulary: &self.vocabulary };
        let mut entries = list.entries(lines);
        self.faults.extend(falsehood::check(list.headings(lines), &self.vocabulary).err());
        if is_pasted && let Some(warning) = drop_closing(&mut entries, &self.vocabulary) {
            self.warnings.add(warning);
        }
        for warning in drop_questions(self.text, &mut entries, &self.vocabulary) {
            self.warnings.add(warning);
        }
        for group in entries.extract_if(.., |entry| entry.form == Form::Group) {
            if !self.is_full_of_faults() {
                self.faults.extend(self.groups.read(&self.symbols, group.text).err());
            }
        }
        self.check_numbers(&entries);
        for entry in entries {
            if entry.form == Form::Words {
                self.sentences.push(entry);
            } else if !self.is_full_of_faults() {
                self.read_formal(&entry);
            }
        }
    }

    /// Translates the sentences, and makes the puzzle. `story_lines` are those that were pasted.
    pub fn finish(mut self, story_lines: &[Line<'t>]) -> Result<Puzzle, Vec<Diagnostic>> {
        let categories = self.symbols.categories();
        if categories.is_empty() || self.has_faulty_rows {
            return Err(diagnostics(self.text, self.faults));
        }
        let mut puzzle = Puzzle {
            categories: categories.into(),
            groups: self.groups.all.clone(),
            clues: Vec::new(),
            warnings: Vec::new(),
            story: story(self.text.trim_start_matches(BYTE_ORDER_MARK), story_lines),
        };
        // A group that is faulty has no members, and so no sentence about it can be read.
        if puzzle.groups.iter().all(|group| !group.members.is_empty()) {
            self.read_sentences(&puzzle);
        }
        if !self.faults.is_empty() {
            return Err(diagnostics(self.text, self.faults));
        }
        self.check_story(&puzzle, story_lines);
        self.clues.sort_by_key(Clue::place);
        for (clue, number) in self.clues.iter_mut().zip(self.numbers.unwrap_or_default()) {
            clue.number = Some(number);
        }
        puzzle.clues = self.clues;
        puzzle.warnings = diagnostics(self.text, self.warnings.found);
        Ok(puzzle)
    }

    pub fn is_full_of_faults(&self) -> bool {
        self.faults.len() >= MAX_FAULTS
    }

    pub fn read_formal(&mut self, entry: &Entry<'t>) {
        let Self { symbols, groups, faults, warnings, .. } = self;
        match (FormalReader { symbols, groups, faults, warnings }).read(entry.text) {
            Ok(Some(Formal { rule, source, comment })) => {
                let comment = comment.filter(|words| !words.is_empty()).map(str::to_owned);
                self.clues.push(Clue { comment, ..self.clue(entry, rule, source) });
            }
            Ok(None) => {}
            Err(fault) => self.faults.push(fault),
        }
    }

    /// The clue of `entry`, which is written as `source`.
    pub fn clue(&self, entry: &Entry<'t>, rule: Rule, source: &str) -> Clue {
        let span = span(self.text, source);
        Clue { span, line: entry.first.number, source: source.to_owned(), ..Clue::new(rule) }
    }

    fn check_numbers(&mut self, entries: &[Entry<'t>]) {
        let printed: Vec<Printed<'t>> =
            entries.iter().map(|entry| (entry.number(), entry.first.text)).collect();
        for warning in numbering::gaps(&printed) {
            self.warnings.add(warning);
        }
        self.numbers = numbering::numbers(&printed);
    }
}
