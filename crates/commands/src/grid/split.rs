//! What the readers of puzzles and of answers share: both gather lines into blocks, and both know
//! JSON by its look.

/// An item is held whole, so it has the limit of a file that is.
const MAX_GIB: usize = 1;

/// Lines of a file that belong together.
#[derive(Debug, Default)]
pub(super) struct Block {
    /// The number of the first, from 1.
    pub line: usize,
    /// Each has its line end.
    pub text: String,
    is_too_long: bool,
}

impl Block {
    pub fn push(&mut self, number: usize, line: &str) {
        if self.text.is_empty() {
            self.line = number;
        }
        self.is_too_long |= self.text.len() + line.len() > MAX_GIB << 30;
        if !self.is_too_long {
            self.text += line;
            self.text += "\n";
        }
    }

    /// Moves it out, unless it has no line.
    pub fn take(&mut self) -> Option<Self> {
        Some(std::mem::take(self)).filter(|block| !block.text.is_empty())
    }

    pub fn numbered_lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (self.line..).zip(self.text.lines())
    }

    /// What to say if some of it was dropped.
    pub fn excess(&self) -> Option<String> {
        self.is_too_long.then(|| format!("this is over the limit of {MAX_GIB} GiB"))
    }
}

/// Gathers JSON values: one to a line, or indented over several.
#[derive(Default)]
pub(super) struct JsonValues {
    unfinished: Block,
}

impl JsonValues {
    /// The value that this line ends, if any.
    pub fn push(&mut self, number: usize, line: &str) -> Option<Block> {
        let is_first = self.unfinished.text.is_empty();
        if is_first && !has_content(line) {
            return None;
        }
        self.unfinished.push(number, line);
        let is_last =
            if is_first { !opens_block(line.trim()) } else { line.starts_with(['}', ']']) };
        if is_last { self.unfinished.take() } else { None }
    }

    pub fn finish(mut self) -> Option<Block> {
        self.unfinished.take()
    }
}

/// A symbol may start with a bracket too, as `{a}` and `[1]` do.
pub(super) fn looks_like_json(line: &str) -> bool {
    let line = line.trim();
    let inside = line.trim_start_matches(['{', '[', ' ']);
    let is_table = line.starts_with("[[") && inside.starts_with(|c: char| c.is_ascii_digit());
    opens_block(line) || is_table || (inside.len() < line.len() && inside.starts_with('"'))
}

fn opens_block(line: &str) -> bool {
    matches!(line, "{" | "[")
}

/// Whether a line is neither blank nor only a comment.
pub(super) fn has_content(line: &str) -> bool {
    line.split_whitespace().next().is_some_and(|first| first != "#")
}

/// What serde says, less the place, which it counts from the start of the value.
pub(super) fn json_fault(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let reason = message.rsplit_once(" at line ").map_or(&*message, |(reason, _)| reason);
    format!("this JSON cannot be read: {reason}")
}
