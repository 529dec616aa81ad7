//! A document with a section for each puzzle.

use super::document::Document;
use super::text::escaped;

/// Sections one after another, which are headed by their names if there are several.
#[derive(Default)]
pub(crate) struct Sections(Vec<Section>);

struct Section {
    name: String,
    markup: String,
}

impl Sections {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn add(&mut self, name: &str, markup: String) {
        self.0.push(Section { name: name.to_owned(), markup });
    }

    /// The whole file, unless there are no sections.
    pub fn to_html(&self, title: &str, style: &str) -> Option<String> {
        let mut body = String::new();
        for Section { name, markup } in &self.0 {
            if self.count() > 1 {
                body += &format!("<h2 dir=\"auto\">{}</h2>\n", escaped(name));
            }
            body += markup;
        }
        (self.count() > 0).then(|| Document { title, style, body: &body }.to_html())
    }
}
