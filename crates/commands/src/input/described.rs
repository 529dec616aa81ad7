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
/// Any answers below such a drawing have been taken for a part of it.
const STOPS_SHORT: &str = "this drawing stops short";

#[derive(Clone, Copy)]
pub(crate) struct Element {
    pub start: &'static str,
    pub end: &'static str,
}

impl Element {
    /// A bare tag such as `<html>` may be a symbol of a logic grid, so it opens only what its line also closes.
    fn is_opened_by(&self, content: &str) -> bool {
        let Some((start, rest)) = content.split_at_checked(self.start.len()) else { return false };
        let is_whole = rest.is_empty() || rest.starts_with([' ', '<']);
        let is_closed = rest.starts_with('>') && rest.contains(self.end);
        (is_whole || is_closed) && start.eq_ignore_ascii_case(self.start)
    }
}

/// A splitter that sees only the descriptions in a drawing. It gets a blank line for each other
/// line there, so the lines keep their numbers.
#[derive(Default)]
pub struct Described<S> {
    splitter: S,
    /// An XML declaration and the comments below it, until a line shows whether they start a drawing.
    prologue: Vec<String>,
    drawing: Option<Drawing>,
}

/// One that has not ended.
struct Drawing {
    root: Element,
    is_described: bool,
    /// Those that the splitter has had nothing for yet.
    lines_held: usize,
    description: Option<Element>,
}

impl<S: Splitter> Described<S> {
    /// Hands `splitter` all that is outside a drawing as it is.
    pub fn new(splitter: S) -> Self {
        Self { splitter, prologue: Vec::new(), drawing: None }
    }

    fn push_outside(&mut self, line: &str, items: &mut Vec<S::Item>) {
        let declared = after_declaration(line.trim());
        let content = declared.unwrap_or(line.trim());
        if let Some(root) = DRAWINGS.into_iter().find(|root| root.is_opened_by(content)) {
            let lines_held = std::mem::take(&mut self.prologue).len();
            self.drawing =
                Some(Drawing { root, is_described: false, lines_held, description: None });
            self.push_markup(content, items);
        } else if declared == Some("") || (!self.prologue.is_empty() && content.starts_with("<!")) {
            self.prologue.push(line.to_owned());
        } else {
            self.release_prologue(items);
            self.splitter.push(line, items);
        }
    }

    /// Takes a line of a drawing that is no part of a description's text.
    fn push_markup(&mut self, content: &str, items: &mut Vec<S::Item>) {
        let Some(drawing) = &mut self.drawing else { return };
        drawing.lines_held += 1;
        drawing.description = DESCRIPTIONS.into_iter().find(|it| it.start == content);
        if content.contains(drawing.root.end) {
            let fault = (!drawing.is_described).then_some("this drawing holds no solution");
            self.end_drawing(fault, items);
        }
    }

    fn release_prologue(&mut self, items: &mut Vec<S::Item>) {
        for line in self.prologue.drain(..) {
            self.splitter.push(&line, items);
        }
    }

    /// A `fault` is one bad item.
    fn end_drawing(&mut self, fault: Option<&str>, items: &mut Vec<S::Item>) {
        let Some(mut drawing) = self.drawing.take() else { return };
        if let Some(fault) = fault
            && self.splitter.push_unread(fault, items)
        {
            drawing.lines_held = drawing.lines_held.saturating_sub(1);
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
        if drawing.root.is_opened_by(content) {
            self.end_drawing(Some(STOPS_SHORT), items);
            self.push_outside(line, items);
        } else if drawing.description.is_some_and(|description| content != description.end) {
            drawing.is_described = true;
            drawing.release_lines(&mut self.splitter, items);
            // Text that was edited may have a bare `&`.
            let text = quick_xml::escape::unescape(line).unwrap_or(Cow::Borrowed(line));
            self.splitter.push(&text, items);
        } else {
            self.push_markup(content, items);
        }
    }

    fn push_unread(&mut self, reason: &str, items: &mut Vec<S::Item>) -> bool {
        self.release_prologue(items);
        self.splitter.push_unread(reason, items)
    }

    fn finish(mut self, items: &mut Vec<S::Item>) {
        self.release_prologue(items);
        self.end_drawing(Some(STOPS_SHORT), items);
        self.splitter.finish(items);
    }
}

/// The rest of a line that starts with an XML declaration.
fn after_declaration(content: &str) -> Option<&str> {
    let (_, rest) = content.strip_prefix("<?xml")?.split_once("?>")?;
    Some(rest.trim_start())
}
