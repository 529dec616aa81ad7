//! Gives each column of a table a label of its own, from its heading.

use std::borrow::Cow;

use foldhash::HashMap;

/// The labels of a table that has a header. Any other document has none.
#[derive(Clone, Debug, Default)]
pub(super) struct Labels {
    labels: Vec<String>,
    columns: HashMap<String, usize>,
}

impl Labels {
    /// There is a heading for each column, which may be empty or the same as another.
    pub fn of_headings(headings: &[Cow<'_, str>]) -> Self {
        let mut labels = Self { labels: vec![String::new(); headings.len()], ..Self::default() };
        // Numbers go first, since they have no other form, and made-up labels go last.
        for (column, heading) in headings.iter().enumerate() {
            if heading.is_empty() {
                labels.insert(column, column.to_string());
            }
        }
        let mut repeats = Vec::new();
        for (column, heading) in headings.iter().enumerate().filter(|(_, text)| !text.is_empty()) {
            if labels.column(heading).is_some() {
                repeats.push(column);
            } else {
                labels.insert(column, heading.to_string());
            }
        }
        for column in repeats {
            let mut label = format!("{} (column {column})", headings[column]);
            while labels.column(&label).is_some() {
                label.push('\'');
            }
            labels.insert(column, label);
        }
        labels
    }

    pub fn label(&self, column: usize) -> Option<&str> {
        self.labels.get(column).map(String::as_str)
    }

    pub fn column(&self, label: &str) -> Option<usize> {
        self.columns.get(label).copied()
    }

    fn insert(&mut self, column: usize, label: String) {
        self.labels[column].clone_from(&label);
        self.columns.insert(label, column);
    }
}
