//! A drawing or a web page of the tools' own keeps each solution as text too, so that it can be read back.

use std::borrow::Cow;

use super::splitter::Splitter;

/// How a drawing may start, in lower case, and the tag that then ends it.
const DRAWINGS: [Element; 3] = [
    Element { start: "<svg", end: "</svg>" },
    Element { start: "<!doctype html>", end: "</html>" },
    Element { start: "<html", end: "</html>" },
];
/// What holds a solution's text beside its table, on a web page.
pub(crate) const HIDDEN_SOLUTION: Element = Element { start: "<pre hidden=\"\">", end: "</pre>" };
/// Each tag of these has a line to itself.
const DESCRIPTIONS: [Element; 2] = [Element { start: "<desc>", end: "</desc>" }, HIDDEN_SOLUTION];

#[derive(Clone, Copy)]
pub(crate) struct Element {
    pub start: &'static str,
    pub end: &'static str,
}

impl Element {
    /// A bare tag such as `<html>` may be a symbol of a logic grid, so it opens only what its line also closes.
    fn is_opened_by(&self, content: &str) -> bool {
        let Some((start, rest)) = content.split_at_checked(self.start.len()) else { return false };
        start.eq_ignore_ascii_case(self.start)
            && (!rest.starts_with('>') || rest.ends_with(self.end))
    }
}

/// A splitter that sees only the descriptions in a drawing. It gets a blank line for each other
/// line there, so the lines keep their numbers.
#[derive(Default)]
pub struct Described<S> {
    splitter: S,
    /// An XML declaration, until the next line shows whether it is that of a drawing.
    declaration: Option<String>,
    drawing: Option<Drawing>,
}

/// One that has not ended.
struct Drawing {
    end_tag: &'static str,
    is_described: bool,
    /// Those that the splitter has had nothing for yet.
    lines_held: usize,
    description: Option<Element>,
}

impl<S: Splitter> Described<S> {
    /// Hands `splitter` all that is outside a drawing as it is.
    pub fn new(splitter: S) -> Self {
        Self { splitter, declaration: None, drawing: None }
    }

    fn push_outside(&mut self, line: &str, items: &mut Vec<S::Item>) {
        let content = line.trim();
        if let Some(drawing) = DRAWINGS.iter().find(|it| it.is_opened_by(content)) {
            self.drawing = Some(Drawing {
                end_tag: drawing.end,
                is_described: false,
                lines_held: usize::from(self.declaration.take().is_some()),
                description: None,
            });
            return self.push(line, items);
        }
        self.release_declaration(items);
        if content.starts_with("<?xml") && content.ends_with("?>") {
            self.declaration = Some(line.to_owned());
        } else {
            self.splitter.push(line, items);
        }
    }

    fn release_declaration(&mut self, items: &mut Vec<S::Item>) {
        if let Some(declaration) = self.declaration.take() {
            self.splitter.push(&declaration, items);
        }
    }

    /// A drawing with no description is one bad item.
    fn end_drawing(&mut self, items: &mut Vec<S::Item>) {
        let Some(mut drawing) = self.drawing.take() else { return };
        if !drawing.is_described
            && self.splitter.push_unread("this drawing holds no solution", items)
        {
            drawing.lines_held -= 1;
        }
        drawing.release_lines(&mut self.splitter, items);
    }
}

impl Drawing {
    fn release_lines<S: Splitter>(&mut self, splitter: &mut S, items: &mut Vec<S::Item>) {
        for _ in 0..std::mem::take(&mut self.lines_held) {
            splitter.push("", items);
        }
    }
}

impl<S: Splitter> Splitter for Described<S> {
    type Item = S::Item;

    fn push(&mut self, line: &str, items: &mut Vec<S::Item>) {
        let Some(drawing) = &mut self.drawing else { return self.push_outside(line, items) };
        let content = line.trim();
        if drawing.description.is_some_and(|description| content != description.end) {
            drawing.is_described = true;
            drawing.release_lines(&mut self.splitter, items);
            // Text that was edited may have a bare `&`.
            let text = quick_xml::escape::unescape(line).unwrap_or(Cow::Borrowed(line));
            return self.splitter.push(&text, items);
        }
        drawing.lines_held += 1;
        drawing.description = DESCRIPTIONS.into_iter().find(|it| it.start == content);
        if content.ends_with(drawing.end_tag) {
            self.end_drawing(items);
        }
    }

    fn push_unread(&mut self, reason: &str, items: &mut Vec<S::Item>) -> bool {
        self.release_declaration(items);
        self.splitter.push_unread(reason, items)
    }

    fn finish(mut self, items: &mut Vec<S::Item>) {
        self.release_declaration(items);
        self.end_drawing(items);
        self.splitter.finish(items);
    }
}
