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

    /// Short entries in columns, to be read along each line.
    pub fn table(&mut self, entries: &[String]) {
        /// As many as fit a terminal of 80 columns.
        const ENTRIES_IN_A_LINE: usize = 4;
        let width = entries.iter().map(|entry| entry.chars().count()).max().unwrap_or_default();
        for line in entries.chunks(ENTRIES_IN_A_LINE) {
            let padded: Vec<String> = line.iter().map(|entry| format!("{entry:width$}")).collect();
            self.item(padded.join(" ").trim_end());
        }
    }

    pub fn into_text(self) -> String {
        self.0.join("\n")
    }
}
