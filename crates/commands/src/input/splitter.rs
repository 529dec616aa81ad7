//! What takes a file a line at a time, and finds its puzzles or its answers.

/// Cuts a stream of lines into items.
pub trait Splitter: Sized {
    /// What it cuts out.
    type Item;

    /// Takes the next line, and appends to `items` whatever that completes.
    fn push(&mut self, line: &str, items: &mut Vec<Self::Item>);

    /// Takes the place of a line that could not be had for this reason, and says whether it can go
    /// on without it.
    fn push_unread(&mut self, _reason: &str, _items: &mut Vec<Self::Item>) -> bool {
        false
    }

    /// Appends what is left at the end of the stream.
    fn finish(self, items: &mut Vec<Self::Item>);

    /// The items of a whole text.
    fn split(text: &str) -> Vec<Self::Item>
    where
        Self: Default,
    {
        let mut splitter = Self::default();
        let mut items = Vec::new();
        for line in text.lines() {
            splitter.push(line, &mut items);
        }
        splitter.finish(&mut items);
        items
    }
}
