//! XML. An element is a map of its attributes and children, and children of one name are a list.

use std::collections::HashMap;
use std::ops::Range;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::document::Document;
use super::value::{Content, Value};
use super::walk::MAX_DEPTH;
use crate::text::ReadError;

/// How the texts start that can only be XML. Any other tag may be a note.
const DECLARATIONS: [&str; 3] = ["<?xml", "<opensudoku", "<svg"];

pub(super) struct Node {
    place: Range<usize>,
    kind: Kind,
}

enum Kind {
    Text(String),
    List(Vec<Node>),
    Map(Vec<(String, Node)>),
}

/// An element whose end has not come.
#[derive(Default)]
struct Element {
    name: String,
    start: usize,
    text: String,
    fields: Vec<(String, Node)>,
}

/// Whether a text that starts with this line may be XML.
pub(super) fn may_start(line: &str) -> bool {
    let Some(tag) = line.trim_ascii_start().strip_prefix('<') else { return false };
    tag.starts_with(|c: char| c.is_ascii_alphabetic() || "?!".contains(c))
}

pub(super) fn is_declared(text: &str) -> bool {
    DECLARATIONS.iter().any(|start| text.trim_ascii_start().starts_with(start))
}

pub(super) fn parse(document: &Document) -> Result<Node, ReadError> {
    let mut reader = Reader::from_str(&document.text);
    // People write `&` in a title.
    reader.config_mut().allow_dangling_amp = true;
    reader.config_mut().expand_empty_elements = true;
    let invalid = |at: usize, cause: String| {
        document.error(at..at + 1, format!("this is not valid XML: {cause}"))
    };
    let mut parents = Vec::new();
    let mut element = Element::default();
    loop {
        let start = reader.buffer_position() as usize;
        let event = reader.read_event();
        let event = event.map_err(|e| invalid(reader.error_position() as usize, e.to_string()))?;
        let place = start..reader.buffer_position() as usize;
        match event {
            Event::Start(tag) if tag.local_name().as_ref() == "svg" => {
                let help = "give the puzzle as text";
                return Err(document.error(place, "this is an SVG drawing").with_help(help));
            }
            Event::Start(_) if parents.len() == MAX_DEPTH => {
                return Err(document.error(place, "these elements are nested too deeply"));
            }
            Event::Start(tag) => {
                let child = Element::open(&tag, place).map_err(|cause| invalid(start, cause))?;
                parents.push(element);
                element = child;
            }
            Event::End(_) => {
                let child = element;
                element = parents.pop().expect("the parser pairs each end with a start");
                element.fields.push((child.name.clone(), child.close(place.end)));
            }
            Event::Text(_) | Event::GeneralRef(_) => {
                element.text += &unescaped(&document.text[place]);
            }
            Event::CData(data) => element.text += &data,
            Event::Eof if parents.is_empty() => return Ok(element.close(place.end)),
            Event::Eof => return Err(invalid(element.start, "this element is not closed".into())),
            _ => {}
        }
    }
}

impl Element {
    fn open(tag: &BytesStart<'_>, place: Range<usize>) -> Result<Self, String> {
        let mut fields = Vec::new();
        // The check for repeated names takes quadratic time.
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(|error| error.to_string())?;
            let kind = Kind::Text(unescaped(&attribute.value));
            fields.push((attribute.key.as_ref().to_owned(), Node { place: place.clone(), kind }));
        }
        let name = tag.local_name().as_ref().to_owned();
        Ok(Self { name, start: place.start, text: String::new(), fields })
    }

    fn close(mut self, end: usize) -> Node {
        let place = self.start..end;
        if self.fields.is_empty() {
            return Node { place, kind: Kind::Text(self.text) };
        }
        if !self.text.trim().is_empty() {
            let text = Node { place: place.clone(), kind: Kind::Text(self.text) };
            self.fields.push((self.name, text));
        }
        Node { place, kind: Kind::Map(with_lists(self.fields)) }
    }
}

/// An entity that XML does not know, such as HTML's `&nbsp;`, is left as it stands.
fn unescaped(text: &str) -> String {
    unescape(text).unwrap_or(text.into()).into_owned()
}

/// Makes one list of the fields that have one name.
fn with_lists(fields: Vec<(String, Node)>) -> Vec<(String, Node)> {
    let mut by_name: HashMap<String, Vec<Node>> = HashMap::new();
    for (name, node) in fields {
        by_name.entry(name).or_default().push(node);
    }
    let mut fields = Vec::new();
    for (name, mut nodes) in by_name {
        let place = nodes[0].place.start..nodes[nodes.len() - 1].place.end;
        let node = if nodes.len() == 1 {
            nodes.remove(0)
        } else {
            Node { place, kind: Kind::List(nodes) }
        };
        fields.push((name, node));
    }
    fields.sort_by_cached_key(|(name, node)| (node.place.start, name.clone()));
    fields
}

impl Value for &Node {
    fn place(&self) -> Range<usize> {
        self.place.clone()
    }

    fn open(&self) -> Content<'_, Self> {
        match &self.kind {
            Kind::Text(text) => Content::Text(text.into()),
            Kind::List(items) => Content::List(items.iter().collect()),
            Kind::Map(fields) => {
                Content::Map(fields.iter().map(|(name, node)| (name.clone(), node)).collect())
            }
        }
    }
}
