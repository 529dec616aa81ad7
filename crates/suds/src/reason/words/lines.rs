//! Lays out a long argument, as [`Detail::text`](crate::Detail::text) describes.

/// Sentences, with indented lines among them.
#[derive(Default)]
pub(super) struct Lines(Vec<String>);

impl Lines {
    pub fn paragraph(&mut self, text: impl Into<String>) {
        self.0.push(text.into());
    }

    /// One of a list, such as a link of a chain.
    pub fn item(&mut self, text: &str) {
        self.0.push(format!("  {text}"));
    }

    /// One of a list that belongs to the last item.
    pub fn subitem(&mut self, text: &str) {
        self.0.push(format!("    {text}"));
    }

    pub fn into_text(self) -> String {
        self.0.join("\n")
    }
}
