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
    fn items_of(mut self, text: &str) -> Vec<Self::Item> {
        let mut items = Vec::new();
        for line in text.lines() {
            self.push(line, &mut items);
        }
        self.finish(&mut items);
        items
    }

    /// The same, by a splitter that needs no settings.
    fn split(text: &str) -> Vec<Self::Item>
    where
        Self: Default,
    {
        Self::default().items_of(text)
    }
}
