//! Breaks prose into lines.

use crate::Session;

const GLUE: &str = "\u{a0}";
const WIDEST: usize = 100;

impl Session {
    /// Lines of at most 100 columns, or fewer on a narrow terminal, each with its line end.
    pub fn wrap(&self, text: &str, first_indent: &str, indent: &str) -> String {
        let terminal = self.is_terminal().then(terminal_size::terminal_size).flatten();
        let width = terminal.map_or(WIDEST, |(width, _)| usize::from(width.0).clamp(40, WIDEST));
        let options =
            textwrap::Options::new(width).initial_indent(first_indent).subsequent_indent(indent);
        let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
        // A short bracket, such as `(row 1)`, stays whole and with the word before it.
        let glue = |piece: &str| match piece.split_once(')') {
            Some((inside, rest)) if inside.len() < 24 => {
                format!("{GLUE}({}){rest}", inside.replace(' ', GLUE))
            }
            _ => format!(" ({piece}"),
        };
        let mut pieces = text.split(" (");
        let glued: String =
            pieces.next().map(str::to_owned).into_iter().chain(pieces.map(glue)).collect();
        textwrap::fill(&glued, options).replace(GLUE, " ") + "\n"
    }
}
