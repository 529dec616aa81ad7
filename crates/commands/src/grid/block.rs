//! What the readers of puzzles and of answers share: both gather lines into blocks.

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

    /// Cuts it before each of the lines `starts`, which ascend and count from its own first, as 1.
    pub fn split_at(self, starts: &[usize]) -> Vec<Self> {
        if starts.is_empty() || self.is_too_long {
            return vec![self];
        }
        let mut blocks = Vec::new();
        let mut block = Self::default();
        for ((number, line), own_number) in self.numbered_lines().zip(1..) {
            if starts.binary_search(&own_number).is_ok() {
                blocks.extend(block.take());
            }
            block.push(number, line);
        }
        blocks.push(block);
        blocks
    }

    pub fn numbered_lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (self.line..).zip(self.text.lines())
    }

    /// What to say if some of it was dropped.
    pub fn excess(&self) -> Option<String> {
        self.is_too_long.then(|| format!("this is over the limit of {MAX_GIB} GiB"))
    }
}

/// Whether a line is neither blank nor only a comment.
pub(super) fn has_content(line: &str) -> bool {
    line.split_whitespace().next().is_some_and(|first| first != "#")
}
